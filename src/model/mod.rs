//! The plain data of every feature, and its pure transitions. There is no tokio, SQL or wording here.

pub mod calendar;
pub mod daily;
pub mod delivery;
pub mod feed;
pub mod game;
pub mod job;
pub mod ladder;
pub mod language;
pub mod lobby;
pub mod outside_engine;
pub mod place;
pub mod player;
pub mod presence;
pub mod puzzle;
pub mod rating;
pub mod refusal;
pub mod session;
pub mod settings;
pub mod stats;
pub mod time;
pub mod tournament;

pub use calendar::{Day, TimeOfDay, Zone};
pub use daily::{DailyEdit, DailyPost, Solver};
pub use delivery::{Delivery, DeliveryRevision, StoredGame};
pub use feed::Feed;
pub use game::{
    Action, Clock, Countdown, Ending, First, Fixture, Game, GameId, JoinCode, Leg, Offer, Offers,
    Phase, Proposal, Rated, RatingChange, Rematch, Seat, Seats, Series, Setup, Stage, Starter,
    Terms, TimeControl, TournamentId, Unrated, Via, WebId,
};
pub use ladder::{Difficulty, GameResult, Progress};
pub use language::Language;
pub use lobby::Lobby;
pub use place::{Community, EventId, MessageId, Place, Posted, Shard};
pub use player::{DisplayName, Named, Notify, Platform, Player, UserId};
pub use presence::Presence;
pub use rating::{Leaderboard, Ranked, RatedSide, Rating, RatingHistory, RatingPool};
pub use refusal::Refusal;
pub use session::{Destination, Origin, Session, Token, TokenKind};
pub use settings::{Edit, Emoji, ListEdit, Setting, Settings, Timeout};
pub use stats::{History, Medals, Profile, Record, Stats, Tally, Trophy};
pub use time::{Period, TimeSource, Timestamp};
