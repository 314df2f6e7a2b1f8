//! Keeps each game to one live message.

use anyhow::Result;

use super::{MAX_ATTEMPTS, Notice, Service};
use crate::game::{Game, MessageId, Phase, Rematch};
use crate::store::Change;

impl Service {
    /// Records that a new `message` shows `shown`, and says what must follow from that.
    pub async fn posted(&self, shown: &Game, message: MessageId) -> Result<Vec<Notice>> {
        let remove = |message: MessageId| Notice::Remove(shown.place.clone(), message);
        let mut game = shown.clone();
        for _ in 0..MAX_ATTEMPTS {
            if game.message.as_ref() == Some(&message) {
                break;
            }
            if self.store.set_message(&game, &message).await? {
                let mut notices: Vec<Notice> =
                    game.message.clone().map(remove).into_iter().collect();
                if game.revision != shown.revision {
                    notices.push(Notice::Refresh(Game { message: Some(message), ..game }.into()));
                }
                return Ok(notices);
            }
            match self.store.game(shown.id).await? {
                Some(newer) => game = newer,
                // It was replaced while the message was on its way.
                None => return Ok(vec![remove(message)]),
            }
        }
        Ok(Vec::new())
    }

    /// What a message that shows `shown` should show by now, if that is something else.
    pub async fn newer_than(&self, shown: &Game) -> Result<Option<Game>> {
        let Some(game) = self.store.game(shown.id).await? else { return Ok(None) };
        let game = self.follow_rematch(game).await?;
        Ok(game.filter(|game| (game.id, game.revision) != (shown.id, shown.revision)))
    }

    /// The rematch of `game` if one has begun, since it takes over the message; else `game` itself.
    pub(super) async fn follow_rematch(&self, game: Game) -> Result<Option<Game>> {
        match game.phase {
            Phase::Over(_, Rematch::Started(id)) => self.store.game(id).await,
            _ => Ok(Some(game)),
        }
    }

    /// An edit that was slow may have undone a quicker one.
    pub async fn edited_late(&self, shown: &Game, message: MessageId) -> Result<Option<Notice>> {
        let newer = self.newer_than(shown).await?;
        Ok(newer.map(|game| Notice::Refresh(Game { message: Some(message), ..game }.into())))
    }

    /// Drops a new game or challenge that could not be posted, so that it is in nobody's way.
    pub async fn never_shown(&self, game: &Game) -> Result<()> {
        if game.message.is_none() && (game.phase == Phase::Offered || game.is_untouched()) {
            // If this loses a race, somebody has acted on the game, and so can see it.
            let _ = self.store.save(&[Change::Delete(game)], self.clock).await?;
        }
        Ok(())
    }
}
