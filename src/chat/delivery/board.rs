//! Keeps each board up to date, and to one message.

use std::time::Duration;

use super::{Courier, post_at};
use crate::chat::{BoardContent, BoardPost, Chat, FrontEnd, Post};
use crate::model::job::{ChatJob, Next};
use crate::model::{Delivery, DeliveryRevision, MessageId, Phase, Place, Player, StoredGame, Via};
use crate::service::{DeliveryError, Result, Service, player_locks, retry_conflicts};
use crate::store::delivery::{self, Edit, Receipt};
use crate::store::game::{self, Lookup};
use crate::store::{Db, Transaction, job};

/// How long a board that was shown behind its game waits for the reply to the newer change, which
/// is usually on its way.
const NEWER_REPLY_GRACE: Duration = Duration::from_secs(1);

/// What became of a reply that shows a board.
pub enum Outcome {
    /// The board's own message was edited promptly, as after nearly every press.
    Edited,
    /// It was shown in a new message, in an old one, or so late that it may have undone a quicker edit.
    Shown(Receipt),
    Failed,
}

impl Chat {
    /// Records what became of a reply. The clock of whoever must act starts once their board is shown.
    pub async fn record(&self, board: &BoardContent, outcome: Outcome) {
        let service = &*self.service;
        let recorded = match outcome {
            Outcome::Edited => {
                let turn_started_at =
                    board.delivery.serves(board.stored.game.to_move()).then(|| service.now());
                let message = board.delivery.message.clone();
                let edit = Edit { shown: board.revision(), message, turn_started_at };
                return service.pending_edits.add(edit);
            }
            Outcome::Shown(receipt) => Box::pin(record_shown(service, board, receipt)).await,
            Outcome::Failed => Box::pin(record_failure(service, board)).await,
        };
        recorded.unwrap_or_else(|error| service.report(error));
    }

    /// Returns the thread that shows the game which `player` is playing in `place`, if one does.
    pub async fn thread_of(&self, player: &Player, place: &Place) -> Result<Option<MessageId>> {
        let found = self
            .service
            .find_game(async |db| game::in_channel(db, place, player, Lookup::Playing).await);
        Ok(found.await?.and_then(|stored| stored.delivery_in(place)?.thread.clone()))
    }
}

impl<F: FrontEnd> Courier<'_, F> {
    pub(super) async fn show_board(&self, target: DeliveryRevision, ping: bool) -> Result<Next> {
        let Some(stored) = self.service.game(target.game).await? else { return Ok(Next::Done) };
        let game = &stored.game;
        // A later revision than the target has a reply or a job of its own to show it.
        let is_due = |it: &&Delivery| it.shown < Some(target.revision) && it.is_behind(game);
        let Some(delivery) = stored.delivery(target.number).filter(is_due).cloned() else {
            return Ok(Next::Done);
        };
        match stored.show_from(&delivery) {
            Some(from) if from <= self.service.now() => {}
            later => return Ok(later.map_or(Next::Done, Next::At)),
        }
        if stored.calls_players() && delivery.message.is_some() {
            self.call_to_same_board(&stored, &delivery).await?;
        }
        let ping = ping && game.phase == Phase::Offered;
        let is_on_the_web = game.via.contains(&Via::Web);
        // Only a game that the system has ended, and that was played in one channel, has nobody waiting for its board.
        let was_elsewhere = stored.is_remote() || game.ending().is_some() && is_on_the_web;
        let is_awaited = game.phase.is_live() || was_elsewhere || stored.last_event.is_some();
        let board = BoardContent { ping, ..BoardContent::new(stored, delivery) }
            .completed(self.service)
            .await?;

        let job = ChatJob::ShowBoard(board.revision());
        let post = post_at(&board.stored, &board.delivery, &job, board.view());
        let (post, message) =
            (Post { pings: board.pinged(), ..post }, board.delivery.message.clone());
        let post =
            BoardPost { post, message, is_awaited, is_on_the_web, mentioned: board.mentioned() };
        let shown = self.front_end.show_board(post).await;
        if let Err(DeliveryError::Permanent { .. }) = shown {
            discard_if_never_shown(self.service, target).await?;
        }
        record_shown(self.service, &board, shown?).await.map(|()| Next::Done)
    }
}

/// Records that a board was shown. Of two messages, the older one is removed.
async fn record_shown(service: &Service, board: &BoardContent, receipt: Receipt) -> Result<()> {
    let shown = board.revision();
    // If a power cut loses this, the board is only shown once more.
    let mark = service.store.run_unsynced(async |db| {
        if board.delivery.serves(board.stored.game.to_move()) {
            delivery::start_turn(db, shown, service.now()).await?;
        }
        delivery::mark_shown_if_current(db, shown, &receipt).await
    });
    if mark.await? {
        return Ok(());
    }
    // An edit that is still pending would otherwise be stored after this one, and hide it.
    service.flush_edits().await?;
    service.pending_edits.forget(shown);
    let reconcile = async |tx: &mut Transaction| reconcile(service, tx, board, &receipt).await;
    retry_conflicts(async || {
        service.store.transaction(player_locks(&board.stored), reconcile).await
    })
    .await
}

/// Has a job show a board that a reply could not.
async fn record_failure(service: &Service, board: &BoardContent) -> Result<()> {
    if !board.can_post {
        return discard_if_never_shown(service, board.revision()).await;
    }
    let show =
        if board.ping { ChatJob::ShowChallenge } else { ChatJob::ShowBoard }(board.revision());
    let place = &board.delivery.place;
    Ok(service.store.run(async |db| service.schedule_now(db, show, place).await).await?)
}

/// Records a message that shows `board`, when the game or its message has changed since the board was made.
async fn reconcile(
    service: &Service,
    tx: &mut Transaction,
    board: &BoardContent,
    receipt: &Receipt,
) -> Result<()> {
    let shown = board.revision();
    let latest = game::latest_rematch(tx, shown.game).await?;
    let Some((stored @ StoredGame { game, .. }, delivery)) =
        latest.as_ref().and_then(|it| Some((it, it.delivery(shown.number)?)))
    else {
        // The game was replaced while the message was on its way.
        return remove(service, tx, board, receipt.message.as_ref()).await;
    };
    let messages = delivery.message.as_ref().zip(receipt.message.as_ref());
    let is_new_message = board.delivery.message != receipt.message;
    let shows_newer = delivery.shown > Some(shown.revision);
    if is_new_message && shows_newer && messages.is_some_and(|(known, new)| known == new) {
        // A press on the new message has been answered and recorded first.
        return Ok(());
    }
    let is_behind = if messages.is_some_and(|(known, new)| new.is_older_than(known)) {
        remove(service, tx, board, receipt.message.as_ref()).await?;
        delivery.is_behind(game)
    } else {
        let superseded = messages.filter(|(known, new)| known != new).map(|(known, _)| known);
        remove(service, tx, board, superseded).await?;
        delivery::mark_shown(tx, DeliveryRevision { game: game.id, ..shown }, receipt).await?;
        if game.id != shown.game {
            delivery::mark_not_shown(tx, game.id, delivery.number).await?;
        }
        delivery.at(game) != shown
    };
    if is_behind && stored.is_only_followed_at(delivery) {
        return service.follow(tx, stored, delivery).await;
    }
    if is_behind && stored.awaited_delivery() == Some(delivery) {
        game::hold_turn(tx, game).await?;
    }
    if is_behind && board.can_post {
        let show = ChatJob::ShowBoard(delivery.at(game));
        job::schedule_by(tx, show, &delivery.place, service.now() + NEWER_REPLY_GRACE).await?;
    }
    Ok(())
}

/// Has a message removed, where the bot may do that. Elsewhere each try would earn a 403, and
/// enough of those get the host's address banned.
async fn remove(
    service: &Service,
    db: &mut Db,
    board: &BoardContent,
    message: Option<&MessageId>,
) -> Result<()> {
    if board.can_post
        && let Some(message) = message
    {
        service
            .schedule_now(db, ChatJob::RemoveMessage(message.clone()), &board.delivery.place)
            .await?;
    }
    Ok(())
}

/// Deletes a new game or challenge that could not be shown at all, so that it is in nobody's way.
async fn discard_if_never_shown(service: &Service, target: DeliveryRevision) -> Result<()> {
    let Some(stored) = service.game(target.game).await? else { return Ok(()) };
    let is_new = stored.game.phase == Phase::Offered || stored.game.is_untouched();
    if !is_new || stored.was_ever_shown() {
        return Ok(());
    }
    match service.discard(&stored).await {
        // Somebody has acted on the game, and so can see it.
        Err(error) if error.is_conflict() => Ok(()),
        result => result,
    }
}
