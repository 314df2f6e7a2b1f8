//! Jobs: whatever must happen later. Each is stored in the same transaction as its cause, so that
//! no crash can lose it, and each is harmless if it runs twice.
//!
//! The store keeps a job as its case's name and its fields as JSON, so neither may change without a migration.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::outside_engine::MatchId;
use super::{DeliveryRevision, GameId, MessageId, Timestamp, TournamentId, UserId};
use crate::rules::Mark;

/// The jobs of one queue. Each queue is read by itself, so a crowd in one never delays another.
pub trait Job: Serialize + DeserializeOwned + Sync {
    const QUEUE: &'static str;
}

/// What the service does by itself. None of these waits for a message to be sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ServiceJob {
    /// Looks at a game's clock: reminds the player, ends the game, or waits longer.
    CheckClock(GameId),
    /// Brings a tournament up to date: begins it, takes in results, starts games and ends it.
    AdvanceTournament(TournamentId),
    /// Begins the next game of an engine's match, or ends the match.
    AdvanceMatch(MatchId),
    /// Erases the data of the community with this id, unless the bot has returned to it.
    EraseCommunity(String),
}

/// What a chat front end does in a channel, as soon as it is due.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ChatJob {
    /// Brings a board up to date, unless that has happened meanwhile.
    ShowBoard(DeliveryRevision),
    /// Does the same, and notifies the person who is challenged.
    ShowChallenge(DeliveryRevision),
    /// Tells a player that a game has begun without them, and that they move first.
    AnnounceStart(DeliveryRevision),
    /// Tells a player that it is their turn, unless they have moved.
    Remind(DeliveryRevision),
    /// Tells a player that their time is nearly up, unless they have moved.
    Warn(DeliveryRevision),
    /// Tells a player that they have run out of time.
    AnnounceLoss(DeliveryRevision),
    /// Tells the challenger, who plays this side, that their challenge has been accepted.
    AnnounceAcceptance(DeliveryRevision, Mark),
    /// Tells a channel that this side has used a hint.
    AnnounceHint(DeliveryRevision, Mark),
    /// Deletes a board that shows no game any more, or a notice that has done its work.
    RemoveMessage(MessageId),
    /// Brings a tournament's own message up to date, or posts it if it has none.
    ShowTournament(TournamentId),
    /// Tells the entrants that the start is near.
    RemindEntrants(TournamentId),
    /// Tells those who have no game in the round of this number, from 1, what they are waiting for.
    AnnounceRound(TournamentId, u8),
    /// Posts the podium, or that too few have joined.
    AnnounceEnd(TournamentId),
    /// Gives a tournament's role to its champion, and takes it from the one before.
    PassRole(TournamentId),
    /// Posts the score of an engine's match.
    AnnounceMatch(MatchId),
    /// Tells the author of this engine that it has gone away, unless it is back.
    AnnounceMissing(UserId),
}

/// The edits by which a channel follows a game that is played on the web. Nobody waits for them, so they run
/// at a slow pace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FollowJob {
    /// Shows the latest position at the game's delivery of this number.
    FollowBoard(GameId, u8),
}

/// The daily posts, which fall due by the thousand, and so run at a steady pace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DailyJob {
    /// Makes the daily post of the community with this id, and then waits for the next day.
    PostDaily(String),
    /// Edits the latest daily post of that community, so that it names those who have solved its puzzle.
    UpdateDaily(String),
}

impl Job for ServiceJob {
    const QUEUE: &'static str = "service";
}

impl Job for ChatJob {
    const QUEUE: &'static str = "chat";
}

impl Job for FollowJob {
    const QUEUE: &'static str = "follow";
}

impl Job for DailyJob {
    const QUEUE: &'static str = "daily";
}

/// What becomes of a job once it has run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Done,
    /// The job runs again at this time.
    At(Timestamp),
}
