//! Jobs: whatever must happen later. Each is stored in the same transaction as its cause, so that
//! no crash can lose it, and each is harmless if it runs twice.

use crate::model::delivery::DeliveryRevision;
use crate::model::game::{GameId, TournamentId};
use crate::model::place::MessageId;
use crate::model::time::Timestamp;
use crate::rules::Mark;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    /// Looks at a game's clock: reminds the player, ends the game, or waits longer.
    CheckClock(GameId),
    /// Brings a board up to date, unless that has happened meanwhile. With `ping`, the message
    /// notifies the person who is challenged.
    ShowBoard { board: DeliveryRevision, ping: bool },
    /// Tells the player at a board that a game has begun without them, and that they move first.
    AnnounceStart(DeliveryRevision),
    /// Tells the player at a board that it is their turn, unless they have moved.
    Remind(DeliveryRevision),
    /// Tells the player at a board that their time is nearly up, unless they have moved.
    Warn(DeliveryRevision),
    /// Tells the player at a board that they have run out of time.
    AnnounceLoss(DeliveryRevision),
    /// Tells the challenger, who plays `side`, that their challenge has been accepted.
    AnnounceAcceptance { board: DeliveryRevision, side: Mark },
    /// Tells a board's channel that `side` has used a hint.
    AnnounceHint { board: DeliveryRevision, side: Mark },
    /// Deletes a board that shows no game any more, or a notice that has done its work.
    RemoveMessage(MessageId),
    /// Erases the data of the community with this id, unless the bot has returned to it.
    EraseCommunity(String),
    /// Makes the daily post of the community with this id, and then waits for the next day.
    PostDaily(String),
    /// Brings a tournament up to date: begins it, takes in results, starts games and ends it.
    AdvanceTournament(TournamentId),
    /// Brings the message of a tournament's sign-up up to date.
    ShowSignUp(TournamentId),
    /// Posts that the round of this number, from 1, has begun.
    AnnounceRound(TournamentId, u8),
    /// Posts the podium, or that too few have joined.
    AnnounceEnd(TournamentId),
    /// Gives a tournament's role to its champion, and takes it from the one before.
    PassRole(TournamentId),
}

/// The queue that a job waits in. Each is read by itself, so a crowd in one never delays the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Queue {
    /// These jobs run as soon as they are due, since somebody may be waiting for them.
    Prompt,
    /// These are the daily posts, which fall due by the thousand, and so run at a steady pace.
    Paced,
}

/// What becomes of a job once it has run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Done,
    /// The job runs again at this time.
    At(Timestamp),
}

impl Job {
    /// The job that brings a board up to date, and notifies nobody.
    pub const fn show_board(board: DeliveryRevision) -> Self {
        Self::ShowBoard { board, ping: false }
    }

    /// The name that the store keeps and the log shows.
    pub const fn kind(&self) -> &'static str {
        match self {
            Self::CheckClock(_) => "check-clock",
            Self::ShowBoard { ping: false, .. } => "show-board",
            Self::ShowBoard { ping: true, .. } => "show-challenge",
            Self::AnnounceStart(_) => "announce-start",
            Self::Remind(_) => "remind",
            Self::Warn(_) => "warn",
            Self::AnnounceLoss(_) => "announce-loss",
            Self::AnnounceAcceptance { side: Mark::X, .. } => "announce-acceptance-x",
            Self::AnnounceAcceptance { side: Mark::O, .. } => "announce-acceptance-o",
            Self::AnnounceHint { side: Mark::X, .. } => "announce-hint-x",
            Self::AnnounceHint { side: Mark::O, .. } => "announce-hint-o",
            Self::RemoveMessage(_) => "remove-message",
            Self::EraseCommunity(_) => "erase-community",
            Self::PostDaily(_) => "post-daily",
            Self::AdvanceTournament(_) => "advance-tournament",
            Self::ShowSignUp(_) => "show-sign-up",
            Self::AnnounceRound(..) => "announce-round",
            Self::AnnounceEnd(_) => "announce-end",
            Self::PassRole(_) => "pass-role",
        }
    }

    /// What the job is about, as text. The store holds one job for each kind and subject.
    pub fn subject(&self) -> String {
        match self {
            Self::CheckClock(game) => game.to_string(),
            Self::ShowBoard { board, .. }
            | Self::AnnounceStart(board)
            | Self::Remind(board)
            | Self::Warn(board)
            | Self::AnnounceLoss(board)
            | Self::AnnounceAcceptance { board, .. }
            | Self::AnnounceHint { board, .. } => {
                format!("{} {} {}", board.game, board.number, board.revision)
            }
            Self::AdvanceTournament(id)
            | Self::ShowSignUp(id)
            | Self::AnnounceEnd(id)
            | Self::PassRole(id) => id.to_string(),
            Self::AnnounceRound(id, round) => format!("{id} {round}"),
            Self::RemoveMessage(MessageId(id)) | Self::EraseCommunity(id) | Self::PostDaily(id) => {
                id.clone()
            }
        }
    }

    /// The idempotency key of the message that the job sends.
    pub fn key(&self) -> String {
        format!("{} {}", self.kind(), self.subject()).replace(' ', "-")
    }

    /// The game that the job is about, if there is one.
    pub const fn game(&self) -> Option<GameId> {
        match self {
            Self::CheckClock(game) => Some(*game),
            Self::ShowBoard { board, .. }
            | Self::AnnounceStart(board)
            | Self::Remind(board)
            | Self::Warn(board)
            | Self::AnnounceLoss(board)
            | Self::AnnounceAcceptance { board, .. }
            | Self::AnnounceHint { board, .. } => Some(board.game),
            Self::RemoveMessage(_)
            | Self::EraseCommunity(_)
            | Self::PostDaily(_)
            | Self::AdvanceTournament(_)
            | Self::ShowSignUp(_)
            | Self::AnnounceRound(..)
            | Self::AnnounceEnd(_)
            | Self::PassRole(_) => None,
        }
    }

    /// Reads what [`Self::kind`] and [`Self::subject`] wrote.
    pub fn parse(kind: &str, subject: &str) -> Option<Self> {
        let mut numbers = subject.split(' ');
        let mut board = || {
            Some(DeliveryRevision {
                game: GameId(numbers.next()?.parse().ok()?),
                number: numbers.next()?.parse().ok()?,
                revision: numbers.next()?.parse().ok()?,
            })
        };
        Some(match kind {
            "check-clock" => Self::CheckClock(GameId(subject.parse().ok()?)),
            "show-board" => Self::ShowBoard { board: board()?, ping: false },
            "show-challenge" => Self::ShowBoard { board: board()?, ping: true },
            "announce-start" => Self::AnnounceStart(board()?),
            "remind" => Self::Remind(board()?),
            "warn" => Self::Warn(board()?),
            "announce-loss" => Self::AnnounceLoss(board()?),
            "announce-acceptance-x" => Self::AnnounceAcceptance { board: board()?, side: Mark::X },
            "announce-acceptance-o" => Self::AnnounceAcceptance { board: board()?, side: Mark::O },
            "announce-hint-x" => Self::AnnounceHint { board: board()?, side: Mark::X },
            "announce-hint-o" => Self::AnnounceHint { board: board()?, side: Mark::O },
            "remove-message" => Self::RemoveMessage(MessageId(subject.into())),
            "erase-community" => Self::EraseCommunity(subject.into()),
            "post-daily" => Self::PostDaily(subject.into()),
            "advance-tournament" => Self::AdvanceTournament(TournamentId(subject.parse().ok()?)),
            "show-sign-up" => Self::ShowSignUp(TournamentId(subject.parse().ok()?)),
            "announce-round" => {
                let (id, round) = subject.split_once(' ')?;
                Self::AnnounceRound(TournamentId(id.parse().ok()?), round.parse().ok()?)
            }
            "announce-end" => Self::AnnounceEnd(TournamentId(subject.parse().ok()?)),
            "pass-role" => Self::PassRole(TournamentId(subject.parse().ok()?)),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_jobs_keep_their_meaning() {
        let board = DeliveryRevision { game: GameId(77), number: 1, revision: 4 };
        for (kind, subject, job) in [
            ("check-clock", "77", Job::CheckClock(GameId(77))),
            ("show-board", "77 1 4", Job::ShowBoard { board, ping: false }),
            ("show-challenge", "77 1 4", Job::ShowBoard { board, ping: true }),
            ("announce-start", "77 1 4", Job::AnnounceStart(board)),
            ("remind", "77 1 4", Job::Remind(board)),
            ("warn", "77 1 4", Job::Warn(board)),
            ("announce-loss", "77 1 4", Job::AnnounceLoss(board)),
            ("announce-acceptance-x", "77 1 4", Job::AnnounceAcceptance { board, side: Mark::X }),
            ("announce-acceptance-o", "77 1 4", Job::AnnounceAcceptance { board, side: Mark::O }),
            ("announce-hint-x", "77 1 4", Job::AnnounceHint { board, side: Mark::X }),
            ("announce-hint-o", "77 1 4", Job::AnnounceHint { board, side: Mark::O }),
            ("remove-message", "51", Job::RemoveMessage(MessageId("51".into()))),
            ("erase-community", "!a b:c", Job::EraseCommunity("!a b:c".into())),
            ("post-daily", "7", Job::PostDaily("7".into())),
            ("advance-tournament", "9", Job::AdvanceTournament(TournamentId(9))),
            ("show-sign-up", "9", Job::ShowSignUp(TournamentId(9))),
            ("announce-round", "9 2", Job::AnnounceRound(TournamentId(9), 2)),
            ("announce-end", "9", Job::AnnounceEnd(TournamentId(9))),
            ("pass-role", "9", Job::PassRole(TournamentId(9))),
        ] {
            assert_eq!((job.kind(), job.subject().as_str()), (kind, subject));
            assert_eq!(Job::parse(kind, subject), Some(job));
        }
    }
}
