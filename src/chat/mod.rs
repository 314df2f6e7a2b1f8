//! Chat: commands, buttons, wording and delivery, the same for every chat platform.
//!
//! A front end gives [`Chat`] a [`Request`], and shows the [`Reply`]. In between, a [`handler`] calls the service
//! and picks the [`view`]. What no reply can show is sent by the jobs of [`delivery`].

mod board;
pub mod command;
mod delivery;
mod front_end;
mod handler;
mod pictures;
mod reply;
mod request;
mod suggestions;
pub mod view;

use std::num::NonZeroU32;
use std::sync::Arc;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tracing::{Instrument, error_span, field};

pub use board::BoardContent;
pub use delivery::Outcome;
pub use front_end::{BoardPost, FrontEnd, Post, SHUTDOWN_GRACE};
pub use pictures::PicturePool;
pub use reply::{Content, Reply};
pub use request::{Audience, Request};
pub use suggestions::{Suggestion, Typing};

use crate::i18n::Phrasebook;
use crate::model::{Language, Place, Refusal, Settings};
use crate::rules::Notation;
use crate::service::{Error, Options, RateLimit, Service};
use crate::store::Store;
use handler::Handler;

/// A channel is shown this many stats, leaderboards and shared results at once, and as many in each minute.
const LISTS: NonZeroU32 = NonZeroU32::new(6).unwrap();

pub struct Chat {
    pub service: Arc<Service>,
    pub phrasebook: Phrasebook,
    pub pictures: PicturePool,
    /// The limit on the lists that each channel is shown.
    lists: Option<DefaultKeyedRateLimiter<String>>,
}

impl Chat {
    pub fn new(store: impl Into<Arc<Store>>, options: Options, phrasebook: Phrasebook) -> Self {
        let is_limited = options.rate_limit == RateLimit::PerPlayer;
        Self {
            service: Arc::new(Service::new(store, options)),
            phrasebook,
            pictures: PicturePool::default(),
            lists: is_limited.then(|| RateLimiter::keyed(Quota::per_minute(LISTS))),
        }
    }

    /// Answers a request that was admitted. There is always a reply, and whatever it shows is on disk.
    pub async fn handle(&self, request: &Request) -> Reply {
        let Request { place, properties, .. } = request;
        let platform = place.platform.to_string();
        let span =
            error_span!("request", platform, command = request.command_name, game = field::Empty);
        let is_flooding = self.count_list(request);
        let content = if is_flooding && !place.platform.has_private_replies() {
            self.refuse(Refusal::Flooding)
        } else {
            self.content_for(request).instrument(span).await
        };
        let private = is_flooding || content.is_private() || properties.is_private;
        let language = self.language_for(request, &content, private).await;
        let notation = match content {
            Content::Refused(Refusal::Illegal(..) | Refusal::IllegalInList(..)) => {
                self.settings_of(place).await.notation
            }
            _ => Notation::default(),
        };
        Reply { content, language, notation, private }
    }

    /// Like [`Self::handle`], for a front end that may meet an event again after a crash. An event
    /// that has changed a game already only shows that game, even if it ended it.
    pub async fn handle_once(&self, request: &Request) -> Reply {
        match Handler::new(self, request).changed_already().await {
            Ok(Some(board)) => {
                let language = board.delivery.language();
                Reply { private: false, ..Reply::private(board.into(), language) }
            }
            // If the database is away, `handle` says so.
            Ok(None) | Err(_) => self.handle(request).await,
        }
    }

    /// Whether the sender has an unfinished puzzle in this channel. While the database is away, nobody has.
    pub async fn has_open_puzzle(&self, request: &Request) -> bool {
        Handler::new(self, request).open_puzzle().await.is_ok_and(|open| open.is_some())
    }

    /// Counts a refusal, and returns it as the content of a reply.
    pub fn refuse(&self, refusal: Refusal) -> Content {
        self.service.count_refusal(&refusal);
        Content::Refused(refusal)
    }

    /// The settings in force in `place`, or the defaults while the database is away.
    pub async fn settings_of(&self, place: &Place) -> Settings {
        self.service.settings(place.community()).await.unwrap_or_default()
    }

    /// Counts a request for a list, and returns whether its channel has been shown too many lately.
    fn count_list(&self, request: &Request) -> bool {
        let Some(lists) = &self.lists else { return false };
        if !request.properties.is_list || request.audience != Audience::Company {
            return false;
        }
        lists.retain_recent();
        lists.check_key(&request.place.channel).is_err()
    }

    async fn content_for(&self, request: &Request) -> Content {
        let handler = Handler::new(self, request);
        match self.service.attend(&request.player, async || handler.run().await).await {
            Ok(content) => content,
            Err(Error::Refused(Refusal::NoGame)) => match Box::pin(handler.explain_no_game()).await
            {
                Ok(Some(phrase)) => Content::NoGame(phrase),
                // If the store fails here, the plain refusal is still true.
                Ok(None) | Err(_) => Content::Refused(Refusal::NoGame),
            },
            Err(Error::Refused(refusal)) => Content::Refused(refusal),
            Err(_) => Content::Apology,
        }
    }

    /// A private reply is in the sender's language, and a shared one in the community's.
    async fn language_for(&self, request: &Request, content: &Content, private: bool) -> Language {
        match (content, request.locale) {
            (Content::Board(board), _) => board.delivery.language(),
            (_, Some(own)) if private => own,
            // These must neither wait for the database nor add to its load.
            (Content::Apology | Content::Refused(Refusal::TooFast | Refusal::Overloaded), _) => {
                request.place.language.unwrap_or_default()
            }
            _ => self.settings_of(&request.place).await.language_in(&request.place),
        }
    }
}

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
