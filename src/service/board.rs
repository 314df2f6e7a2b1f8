//! Keeps each board up to date, and to one message.

use std::time::Duration;

use super::board_content::BoardContent;
use super::clock;
use super::context::Context;
use super::error::{Result, retry_conflicts};
use super::front_end::{BoardPost, DeliveryError, FrontEnd, Post};
use super::lifecycle::{self, REPLY_GRACE};
use crate::chat::view::View;
use crate::model::delivery::{Delivery, DeliveryRevision, StoredGame};
use crate::model::game::{Phase, Rematch};
use crate::model::job::Job;
use crate::model::place::{MessageId, Place, Shard};
use crate::model::player::Player;
use crate::store::boards::Edit;
use crate::store::{self, Db, Receipt, Transaction, boards, games, jobs};

const EDITS_PER_STATEMENT: usize = 256;
/// The most rematches that are followed from an outdated message.
const MAX_REMATCHES: usize = 16;
/// How long a board that was shown behind its game waits for the reply to the newer change, which
/// is usually on its way.
const NEWER_REPLY_GRACE: Duration = Duration::from_secs(1);

/// Takes a front end's news of how its replies fared.
pub struct Boards<'a>(pub(super) &'a Context);

impl Boards<'_> {
    /// Notes that the board's own message was edited promptly. This is what follows nearly every
    /// press, so such edits are gathered, and stored together by [`Self::flush`].
    pub fn edited(&self, content: &BoardContent) {
        let (board, message) = (content.board_revision(), content.board.message.clone());
        self.0.pending_edits.add(Edit { board, message, at: self.0.now() });
    }

    /// Stores the edits that have been gathered, and cancels the jobs that stood by for them. If
    /// that fails, they stay for the next call.
    pub async fn flush(&self) -> Result<()> {
        let cx = self.0;
        for edits in cx.pending_edits.unstored().chunks(EDITS_PER_STATEMENT) {
            let store = async |db: &mut Db| {
                let standing_by =
                    boards::mark_edited(db, edits).await?.into_iter().map(Job::show_board);
                jobs::cancel_all(db, &standing_by.collect::<Vec<_>>()).await
            };
            retry_conflicts(async || Ok(cx.store.run(store).await?)).await?;
            cx.pending_edits.mark_stored(edits);
        }
        Ok(())
    }

    /// Records that a board was shown in some other way: in a new message, in an old one, or so
    /// late that it may have undone a quicker edit. Of two messages, the older one is removed.
    pub async fn shown(&self, content: &BoardContent, receipt: Receipt) -> Result<()> {
        let cx = self.0;
        let shown = content.board_revision();
        let mark = cx
            .store
            .run(async |db| boards::mark_shown_if_current(db, shown, &receipt, cx.now()).await);
        if mark.await? {
            return Ok(());
        }
        // An edit that is still pending would otherwise be stored after this one, and hide it.
        self.flush().await?;
        cx.pending_edits.forget(shown);
        let locks = lifecycle::player_locks(&content.stored);
        retry_conflicts(async || {
            let reconcile =
                async |tx: &mut Transaction<'_>| reconcile(cx, tx, content, &receipt).await;
            cx.store.transaction(locks.clone(), reconcile).await
        })
        .await
    }

    /// Has the scheduler show a board that a reply could not.
    pub async fn not_shown(&self, content: &BoardContent) -> Result<()> {
        let cx = self.0;
        if !content.can_post {
            return discard_if_never_shown(cx, content.board_revision()).await;
        }
        let job = Job::ShowBoard { board: content.board_revision(), ping: content.ping };
        Ok(cx.store.run(async |db| cx.schedule_now(db, &job, &content.board.place).await).await?)
    }

    /// Returns the thread that shows the game which `player` is playing in `place`, if one does.
    pub async fn thread_of(&self, player: &Player, place: &Place) -> Result<Option<MessageId>> {
        let stored =
            self.0.find_game(async |db| games::playing_in(db, place, player).await).await?;
        Ok(stored.and_then(|stored| stored.delivery_in(place)?.thread.clone()))
    }
}

/// Runs [`Job::ShowBoard`].
pub async fn show(
    cx: &Context,
    front_end: &impl FrontEnd,
    target: DeliveryRevision,
    ping: bool,
) -> Result<()> {
    let Some(stored) = cx.game(target.game).await? else { return Ok(()) };
    // A later revision than the target has a reply or a job of its own to show it.
    let lacks_target =
        |board: &&Delivery| board.shown.is_none_or(|it| it.revision < target.revision);
    let board = stored.delivery(target.number).filter(lacks_target);
    let board = board.filter(|board| board.is_behind(&stored.game));
    let Some(board) = board.cloned() else { return Ok(()) };
    // The first board of a pairing is what calls its players, whichever job gets to show it.
    let opens_a_pairing = stored.game.fixture.is_some_and(|fixture| fixture.leg.opens_a_pairing());
    let calls_players = opens_a_pairing && board.shown.is_none() && stored.game.phase.is_live();
    let ping = calls_players || ping && stored.game.phase == Phase::Offered;
    let mut content = BoardContent { ping, ..BoardContent::new(stored, board) };
    clock::add_deadline(cx, &mut content).await?;

    let BoardContent { stored, board, .. } = &content;
    let job = Job::show_board(content.board_revision());
    let post = Post { pings: content.pinged(), ..post_at(stored, board, &job, content.view()) };
    // Only a game that the system has ended, in one channel, has nobody waiting for its board.
    let is_awaited =
        stored.game.phase.is_live() || stored.is_remote() || stored.last_event.is_some();
    let message = board.message.clone();
    let post = BoardPost { post, message, is_awaited, mentioned: content.mentioned() };
    match front_end.show_board(post).await {
        Ok(receipt) => Boards(cx).shown(&content, receipt).await,
        Err(error) => {
            if let DeliveryError::Permanent { .. } = error {
                discard_if_never_shown(cx, target).await?;
            }
            Err(error.into())
        }
    }
}

/// The message with which `job` shows `view` beside a board, in that board's language.
pub fn post_at(stored: &StoredGame, board: &Delivery, job: &Job, view: View) -> Post {
    let view = View { language: board.language(), ..view };
    Post {
        thread: board.thread.clone(),
        players: stored.users_at(board),
        ..Post::new(board.place.channel.clone(), view, job.key())
    }
}

/// Has the scheduler show the boards of a shard that an outage has left behind.
pub async fn recover(cx: &Context, shard: Shard) -> Result<()> {
    for behind in cx.store.run(async |db| boards::behind(db, shard).await).await? {
        let schedule = cx.store.run(async |db| {
            // The check of its clock will report a damaged game.
            let stored = games::by_id_unless_damaged(db, behind.game).await?;
            let Some(board) = stored.as_ref().and_then(|stored| stored.delivery(behind.number))
            else {
                return Ok(());
            };
            // The reply to a command that came in during the outage may be on its way.
            let job = Job::show_board(behind);
            jobs::schedule_by(db, &job, &board.place, cx.now() + REPLY_GRACE).await
        });
        schedule.await?;
    }
    Ok(())
}

/// The game that has the messages of `stored` by now, since a rematch takes over its game's.
pub async fn follow_rematches(
    db: &mut Db,
    mut stored: StoredGame,
) -> store::Result<Option<StoredGame>> {
    for _ in 0..MAX_REMATCHES {
        let Phase::Over(_, Rematch::Started(id)) = stored.game.phase else { break };
        match games::by_id(db, id).await? {
            Some(rematch) => stored = rematch,
            None => return Ok(None),
        }
    }
    Ok(Some(stored))
}

/// Squares the store with a message that shows `content`, when the game or its board has changed.
async fn reconcile(
    cx: &Context,
    tx: &mut Transaction<'_>,
    content: &BoardContent,
    receipt: &Receipt,
) -> Result<()> {
    let shown = content.board_revision();
    let latest = match games::by_id(tx, shown.game).await? {
        Some(stored) => follow_rematches(tx, stored).await?,
        None => None,
    };
    let Some((game, board)) =
        latest.as_ref().and_then(|it| Some((&it.game, it.delivery(shown.number)?)))
    else {
        // The game was replaced while the message was on its way.
        return remove(cx, tx, content, receipt.message.as_ref()).await;
    };
    let messages = board.message.as_ref().zip(receipt.message.as_ref());
    let is_new_message = content.board.message != receipt.message;
    let shows_newer = board.shown.is_some_and(|it| it.revision > shown.revision);
    if is_new_message && shows_newer && messages.is_some_and(|(known, new)| known == new) {
        // A press on the new message has been answered and recorded first.
        return Ok(());
    }
    let is_behind = if messages.is_some_and(|(known, new)| new.is_older_than(known)) {
        remove(cx, tx, content, receipt.message.as_ref()).await?;
        board.is_behind(game)
    } else {
        let superseded = messages.filter(|(known, new)| known != new).map(|(known, _)| known);
        remove(cx, tx, content, superseded).await?;
        boards::mark_shown(tx, DeliveryRevision { game: game.id, ..shown }, receipt, cx.now())
            .await?;
        if game.id != shown.game {
            boards::mark_not_shown(tx, game.id, board.number).await?;
        }
        board.at(game) != shown
    };
    if is_behind && content.can_post {
        let job = Job::show_board(board.at(game));
        jobs::schedule_by(tx, &job, &board.place, cx.now() + NEWER_REPLY_GRACE).await?;
    }
    Ok(())
}

/// Has a message removed, where the bot may do that. Elsewhere each try would earn a 403, and
/// enough of those get the host's address banned.
async fn remove(
    cx: &Context,
    db: &mut Db,
    content: &BoardContent,
    message: Option<&MessageId>,
) -> Result<()> {
    if let Some(message) = message.filter(|_| content.can_post) {
        cx.schedule_now(db, &Job::RemoveMessage(message.clone()), &content.board.place).await?;
    }
    Ok(())
}

/// Deletes a new game or challenge that could not be shown at all, so that it is in nobody's way.
async fn discard_if_never_shown(cx: &Context, target: DeliveryRevision) -> Result<()> {
    let Some(stored) = cx.game(target.game).await? else { return Ok(()) };
    let is_new = stored.game.phase == Phase::Offered || stored.game.is_untouched();
    if !is_new || stored.was_ever_shown() {
        return Ok(());
    }
    match lifecycle::discard(cx, &stored).await {
        // Somebody has acted on the game, and so can see it.
        Err(error) if error.is_conflict() => Ok(()),
        result => result,
    }
}
