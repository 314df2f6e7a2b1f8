//! Turns a [`Request`] into a [`Reply`], the same way for every front end, and runs the jobs that
//! follow from it.
//!
//! [`Service`] only admits a request and guards its handler. Each feature has a module of handlers,
//! which share a [`Context`]. Every game is created, changed and ended through [`lifecycle`].

mod access;
mod admission;
mod board;
mod board_content;
mod cause;
mod challenge;
mod challenge_limits;
mod clock;
mod coach;
mod community;
mod context;
mod daily;
mod error;
mod fair_play;
mod front_end;
mod game;
mod history;
mod ladder;
mod leaderboard;
mod lifecycle;
pub mod metrics;
mod moderation;
mod notice;
mod notice_jobs;
mod pending_edits;
mod pictures;
mod preferences;
mod privacy;
mod puzzle;
mod rating;
mod rematch;
mod reply;
mod request;
mod router;
mod scheduler;
mod season;
mod seating;
mod settings;
mod stats;
mod tournament;
mod uptime;
mod workers;

use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;
use tracing::{Instrument, error_span, field};

pub use admission::RateLimit;
pub use board::Boards;
pub use board_content::BoardContent;
pub use community::Communities;
pub use error::Error;
pub use front_end::{Availability, BoardPost, DeliveryError, FrontEnd, Post, SHUTDOWN_GRACE};
pub use reply::{Content, Reply};
pub use request::{Audience, Request};
pub use workers::Thinking;

use crate::chat::view;
use crate::i18n::Phrasebook;
use crate::model::game::TournamentId;
use crate::model::language::Language;
use crate::model::place::{Community, MessageId, Place};
use crate::model::player::{Named, Player};
use crate::model::refusal::Refusal;
use crate::model::settings::Settings;
use crate::model::time::{TimeSource, Timestamp};
use crate::rules::notation::Notation;
use crate::service::metrics::Metrics;
pub use crate::store::Receipt;
use crate::store::{Store, games, read_positions};
use crate::util::panic::catch_panic;
use coach::Coach;
use context::Context;
use error::{Result, retry_conflicts};
use pictures::PicturePool;
use scheduler::Scheduler;

/// What the host has chosen, and what the service takes from its surroundings.
pub struct Options {
    /// The turn timeout of communities that have set none. `None` means that it is off.
    pub turn_timeout: Option<Duration>,
    pub thinking: Thinking,
    pub rate_limit: RateLimit,
    pub phrasebook: Phrasebook,
    pub time: TimeSource,
}

pub struct Service {
    pub phrasebook: Phrasebook,
    pub pictures: PicturePool,
    context: Context,
    coach: Coach,
}

impl Service {
    pub fn new(store: impl Into<Arc<Store>>, options: Options) -> Self {
        Self {
            phrasebook: options.phrasebook,
            pictures: PicturePool::default(),
            context: Context::new(
                store.into(),
                options.time,
                options.turn_timeout,
                options.thinking,
                options.rate_limit,
            ),
            coach: Coach::default(),
        }
    }

    /// Counts a request against its sender's rate limit. A front end does this before it parses one, so that
    /// nonsense counts too, and a flood costs little.
    pub fn admit(&self, player: &Player) -> std::result::Result<(), Refusal> {
        self.context.admission.admit(player)
    }

    /// Answers a request that was admitted. There is always a reply. Whatever it shows is on disk, and a
    /// fault is logged here, once.
    pub async fn handle(&self, request: &Request) -> Reply {
        let span = error_span!(
            "request",
            platform = request.place.platform.key(),
            command = request.command.name(),
            game = field::Empty
        );
        let is_flooding = self.context.admission.count_list(request);
        let content = match is_flooding && !request.place.platform.has_private_replies() {
            true => self.refuse(Refusal::Flooding),
            false => self.content_for(request).instrument(span).await,
        };
        let private = is_flooding || content.is_private() || request.command.is_private();
        let language = self.language_for(request, &content, private).await;
        let notation = match content.needs_notation() {
            true => Box::pin(self.notation_of(&request.place)).await,
            false => Notation::default(),
        };
        Reply { content, language, notation, private }
    }

    /// Like [`Self::handle`], for a front end that may meet an event again after a crash. An event
    /// that has changed a game already only shows that game, even if it ended it.
    pub async fn handle_once(&self, request: &Request) -> Reply {
        match game::changed_by(&self.context, request).await {
            Ok(Some(board)) => {
                let language = board.board.language();
                let notation = board.board.settings.notation;
                Reply { content: board.into(), language, notation, private: false }
            }
            // If the database is away, `handle` says so.
            Ok(None) | Err(_) => self.handle(request).await,
        }
    }

    /// Runs a front end, and the scheduler for its places, until `stop` or a fault that cannot heal.
    pub async fn host(
        &self,
        front_end: &impl FrontEnd,
        stop: &CancellationToken,
    ) -> anyhow::Result<()> {
        let scheduler = Scheduler::new(&self.context, front_end);
        // A job that is cut off here is still in the store, and runs after the next start.
        let schedule = async {
            stop.run_until_cancelled(scheduler.run()).await;
            pending().await
        };
        tokio::select! {
            result = front_end.serve(stop) => result,
            never = schedule => never,
        }
    }

    /// What a front end tells about the boards that it has shown.
    pub fn boards(&self) -> Boards<'_> {
        Boards(&self.context)
    }

    /// What a front end tells about the communities that the bot is in.
    pub fn communities(&self) -> Communities<'_> {
        Communities(&self.context)
    }

    /// Keeps a person's name with their ratings in a community, for a platform that cannot name
    /// everybody on a leaderboard. Nothing is kept of somebody who has no rating there.
    pub async fn record_name(&self, community: Community<'_>, person: &Named) -> Result<()> {
        leaderboard::record_name(&self.context, community, person).await
    }

    /// Keeps the message in which a new tournament's sign-up was posted, so that it can be edited.
    pub async fn record_sign_up(&self, id: TournamentId, message: &MessageId) -> Result<()> {
        tournament::sign_up::record(&self.context, id, message).await
    }

    /// Whether the sender has an unfinished puzzle in this channel. While the database is away, nobody has.
    pub async fn has_open_puzzle(&self, request: &Request) -> bool {
        puzzle::open_here(&self.context, request).await.is_ok_and(|open| open.is_some())
    }

    /// How far a chat account had read when its front end last said.
    pub async fn read_position(&self, account: &str) -> Result<Option<String>> {
        Ok(self.context.store.run(async |db| read_positions::find(db, account).await).await?)
    }

    pub async fn save_read_position(&self, account: &str, position: &str) -> Result<()> {
        Ok(self
            .context
            .store
            .run(async |db| read_positions::save(db, account, position).await)
            .await?)
    }

    pub fn now(&self) -> Timestamp {
        self.context.now()
    }

    pub fn metrics(&self) -> &Metrics {
        &self.context.metrics
    }

    /// Logs and counts a fault.
    pub fn report(&self, error: impl Into<Error>) {
        self.context.report(&error.into());
    }

    /// Counts a refusal, and returns it as the content of a reply.
    pub fn refuse(&self, refusal: Refusal) -> Content {
        self.metrics().refused(&view::refusal(&refusal, Notation::default()).key);
        Content::Refused(refusal)
    }

    /// The language that everybody in `place` reads. While the database is away, it is the one
    /// that the platform reports.
    pub async fn language_of(&self, place: &Place) -> Language {
        self.settings_of(place).await.language_in(place)
    }

    /// The notation in which cells are named in `place`.
    pub async fn notation_of(&self, place: &Place) -> Notation {
        self.settings_of(place).await.notation
    }

    pub async fn is_store_writable(&self) -> bool {
        self.context.store.check_writable().await.is_ok()
    }

    /// The number of games being played in the whole store.
    pub async fn count_playing(&self) -> Result<i64> {
        Ok(self.context.store.run(games::count_playing).await?)
    }

    pub async fn close(&self) {
        if let Err(error) = self.boards().flush().await {
            self.report(error);
        }
        self.context.store.close().await;
    }

    /// The settings in force in `place`, or the defaults while the database is away.
    async fn settings_of(&self, place: &Place) -> Settings {
        self.context.settings(place).await.unwrap_or_default()
    }

    async fn content_for(&self, request: &Request) -> Content {
        let work = async {
            let _permit = self.context.admission.enter(&request.player, self.now())?;
            let route = async || router::route(&self.context, &self.coach, request).await;
            let mut content = retry_conflicts(route).await?;
            if let Content::Board(board) | Content::Copy(board) = &mut content {
                clock::add_deadline(&self.context, board).await?;
            }
            Ok(content)
        };
        match catch_panic("a handler", work).await.unwrap_or_else(|panic| Err(panic.into())) {
            Ok(content) => content,
            Err(Error::Refused(Refusal::NoGame)) => {
                let refused = self.refuse(Refusal::NoGame);
                // If the store fails here, the plain refusal is still true.
                let found = Box::pin(history::whereabouts(&self.context, request)).await;
                found.ok().flatten().map_or(refused, |found| Content::NoGame(Box::new(found)))
            }
            Err(Error::Refused(refusal)) => self.refuse(refusal),
            Err(error) if error.is_conflict() => self.refuse(Refusal::Overloaded),
            Err(fault) => {
                Box::pin(self.context.handle_fault(&fault)).await;
                Content::Apology
            }
        }
    }

    /// A private reply is in the sender's language, and a shared one in the community's.
    async fn language_for(&self, request: &Request, content: &Content, private: bool) -> Language {
        match (content, request.locale.filter(|_| private)) {
            (Content::Board(board), _) => board.board.language(),
            (_, Some(own)) => own,
            // These must neither wait for the database nor add to its load.
            (Content::Apology | Content::Refused(Refusal::TooFast | Refusal::Overloaded), _) => {
                request.place.language.unwrap_or_default()
            }
            _ => Box::pin(self.language_of(&request.place)).await,
        }
    }
}
