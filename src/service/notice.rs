//! Notices: the messages that call a player to their game, in the way that they have chosen.

use std::time::Duration;

use super::board::post_at;
use super::context::Context;
use super::error::Result;
use super::front_end::{DeliveryError, FrontEnd, Post};
use super::{clock, lifecycle, notice_jobs};
use crate::chat::view::{self, News};
use crate::model::delivery::{Delivery, DeliveryRevision};
use crate::model::game::{Game, Phase};
use crate::model::job::Job;
use crate::model::place::Posted;
use crate::model::player::Player;
use crate::model::preferences::Notify;
use crate::store::{Transaction, games, notices, preferences};

/// Runs `job`, which has `news` for a player at the board `target`.
pub async fn send(
    cx: &Context,
    front_end: &impl FrontEnd,
    job: &Job,
    target: DeliveryRevision,
    news: News,
) -> Result<()> {
    let Some(stored) = cx.game(target.game).await? else { return Ok(()) };
    let game = &stored.game;
    let side = if let News::Accepted(side) = news { side } else { game.to_move() };
    let board = stored.delivery(target.number).filter(|_| is_current(news, game, target));
    let Some((player, board)) = game.seats.of(side).player().zip(board) else { return Ok(()) };

    let left = clock::time_left(cx, &stored).await?.max(Duration::from_secs(1));
    let post = post_at(&stored, board, job, view::notice(&stored, board, side, news, left));
    let post = Post { pings: vec![player.user.clone()], ..post };
    let posted = deliver(cx, front_end, player, board, post).await?;
    let Some(posted) = posted.filter(|_| news != News::LostOnTime) else { return Ok(()) };

    let record = async |tx: &mut Transaction<'_>| {
        notice_jobs::withdraw_notice(cx, tx, &stored, side).await?;
        match games::by_id(tx, game.id).await? {
            Some(latest) if is_current(news, &latest.game, target) => {
                Ok(notices::save(tx, game.id, side, &posted).await?)
            }
            // The player has moved while the notice was on its way.
            _ => notice_jobs::remove_notice(cx, tx, board, posted).await,
        }
    };
    cx.store.transaction(lifecycle::player_locks(&stored), record).await
}

/// Whether the player has yet to do what the news would ask of them.
fn is_current(news: News, game: &Game, target: DeliveryRevision) -> bool {
    match news {
        News::LostOnTime => true,
        _ if game.phase != Phase::Playing => false,
        News::Accepted(side) => game.moves_to_undo(side).is_none(),
        News::Turn | News::LastWarning => target.revision >= game.turn_revision,
    }
}

/// Posts a notice where its player wants it. A closed inbox falls back to the game's channel.
async fn deliver(
    cx: &Context,
    front_end: &impl FrontEnd,
    player: &Player,
    board: &Delivery,
    post: Post,
) -> Result<Option<Posted>> {
    let notify = cx.store.run(async |db| preferences::notify(db, player).await).await?;
    if notify == Notify::DirectMessage {
        let direct = async {
            let channel = front_end.direct_channel(&player.user).await?;
            front_end.post(Post { channel, thread: None, ..post.clone() }).await
        };
        match direct.await {
            Err(DeliveryError::Permanent { .. }) => {}
            result => return Ok(Some(result?)),
        }
    }
    if notify == Notify::Off || board.place.is_muted || board.place.replies_only {
        return Ok(None);
    }
    Ok(Some(front_end.post(post).await?))
}
