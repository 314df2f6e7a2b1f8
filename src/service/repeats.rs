//! For a front end that may meet an event again after a crash.

use super::{Reply, Request, Service, Showing};

impl Service {
    /// Like [`Self::handle`], but an event that has changed a game already only shows that game,
    /// even if it ended the game, or closed a challenge.
    pub async fn handle_once(&self, request: &Request) -> Reply {
        let Some(event) = &request.event else { return self.handle(request).await };
        match self.store.game_changed_by(&request.place, &request.who, event).await {
            Ok(Some(game)) => {
                let language = game.language();
                Reply { content: Showing::of(game).into(), language, private: false }
            }
            // If the database is away, `handle` says so.
            Ok(None) | Err(_) => self.handle(request).await,
        }
    }
}
