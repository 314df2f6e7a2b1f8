//! Puzzles, and whether a typed move is for a puzzle or for a game: it is for the one that was shown last.

use std::time::Duration;

use super::Handler;
use crate::chat::command::{Command, Intent, Panel, PuzzleButton, PuzzleCommand};
use crate::chat::view::{self, PuzzlePage};
use crate::chat::{Content, Request};
use crate::model::puzzle::{Attempt, PuzzleKey, PuzzleStatus, State};
use crate::model::{Action, Game, Proposal, Refusal, Timestamp};
use crate::rules::Position;
use crate::service::{PuzzleSession, Result};
use crate::store::game::Lookup;
use crate::store::puzzle;

/// For this long after a practice puzzle was shown, asking for the next one skips it. Later it is shown again, since
/// its solver may have forgotten it.
const SKIP_WINDOW: Duration = Duration::from_hours(1);

impl Handler<'_> {
    pub(super) async fn puzzle(&self, command: PuzzleCommand) -> Result<Content> {
        let session = self.service.puzzles(&self.actor).await?;
        let open = async || Result::Ok(self.open_puzzle().await?.ok_or(Refusal::NoPuzzle)?.0);
        let status = match command {
            PuzzleCommand::Today => session.open_daily(session.today).await,
            PuzzleCommand::Yesterday => session.open_daily(session.today - 1).await,
            PuzzleCommand::Practise(variant) => session.open_practice(Some(variant)).await,
            PuzzleCommand::Next(variant) => {
                let is_to_skip = |(attempt, shown_at): &(Attempt, Timestamp)| {
                    self.service.now().since(*shown_at) < SKIP_WINDOW
                        && variant.is_none_or(|it| it == attempt.puzzle.variant)
                };
                match self.open_puzzle().await?.filter(is_to_skip) {
                    Some((attempt, _)) => session.skip(attempt, variant).await,
                    None => session.open_practice(variant).await,
                }
            }
            PuzzleCommand::Hint => session.hint(open().await?).await,
            PuzzleCommand::Move(cell) => {
                let attempt = open().await?;
                let at = cell.on(attempt.position().size());
                session.play(attempt, at).await
            }
            PuzzleCommand::GiveUp => session.give_up(open().await?).await,
            PuzzleCommand::Share => {
                let player = &self.actor.player;
                let last = self.service.store.run(async |db| puzzle::last_daily(db, player).await);
                return self.share_puzzle(&session, last.await?).await;
            }
        };
        self.puzzle_page(session, status?, Panel::Usual).await
    }

    pub(super) async fn press_in_puzzle(&self, button: PuzzleButton) -> Result<Content> {
        let session = self.service.puzzles(&self.actor).await?;
        let find = async |key| self.service.attempt(&self.actor.player, key).await;
        let mut panel = Panel::Usual;
        let status = match button {
            PuzzleButton::Solve(day) => session.open_daily(day).await,
            PuzzleButton::Next(variant) => session.open_practice(variant).await,
            PuzzleButton::Skip(key) => {
                let attempt = find(key).await?.ok_or(Refusal::NoPuzzle)?;
                let variant = attempt.puzzle.variant;
                session.skip(attempt, Some(variant)).await
            }
            PuzzleButton::Share(day) => {
                return self.share_puzzle(&session, find(PuzzleKey::Daily(day)).await?).await;
            }
            PuzzleButton::Board { key, ply, intent } => {
                let attempt = find(key).await?.ok_or(Refusal::NoPuzzle)?;
                match intent {
                    _ if attempt.state != State::Open || attempt.ply() != ply => {
                        session.status(attempt).await
                    }
                    Intent::Act(Action::Play(at)) => session.play(attempt, at).await,
                    Intent::Act(Action::Resign) => session.give_up(attempt).await,
                    Intent::Hint { .. } => session.hint(attempt).await,
                    _ => {
                        panel = intent.panel().ok_or(Refusal::UnknownButton)?;
                        session.status(attempt).await
                    }
                }
            }
        };
        self.puzzle_page(session, status?, panel).await
    }

    /// Gives a hint in the sender's game, or in their puzzle if they have been shown that since its last move.
    pub(super) async fn hint_here(&self, confirmed: bool) -> Result<Content> {
        let (Request { player, place, .. }, stored) = (self.request, self.playing().await?);
        let since = stored.game.updated_at;
        let check = async |db: &mut _| puzzle::is_in_front(db, player, &place.channel, since).await;
        if self.open_puzzle().await?.is_some() && self.service.store.run(check).await? {
            return self.puzzle(PuzzleCommand::Hint).await;
        }
        self.hint(&stored, confirmed).await
    }

    /// Takes a command for a game from somebody who has none here. It is for their open puzzle, unless a
    /// game of theirs has ended here since they last saw that.
    pub(super) async fn puzzle_instead_of_a_game(&self) -> Result<Content> {
        let (attempt, shown_at) = self.open_puzzle().await?.ok_or(Refusal::NoGame)?;
        if self.find(Lookup::LastFinished).await?.is_some_and(|it| it.game.updated_at > shown_at) {
            return Err(Refusal::NoGame.into());
        }
        match self.request.command {
            Command::Move(cell) => self.puzzle(PuzzleCommand::Move(cell)).await,
            Command::Board => {
                let session = self.service.puzzles(&self.actor).await?;
                let status = session.open(attempt.key).await?;
                self.puzzle_page(session, status, Panel::Usual).await
            }
            Command::Hint { .. } => self.puzzle(PuzzleCommand::Hint).await,
            Command::Propose(Proposal::Undo) => Err(Refusal::NotInAPuzzle.into()),
            _ => Err(Refusal::NoGame.into()),
        }
    }

    /// The puzzle that the sender was last shown in this channel, and when, unless it is over.
    pub async fn open_puzzle(&self) -> Result<Option<(Attempt, Timestamp)>> {
        let Request { player, place, .. } = self.request;
        let last =
            self.service.store.run(async |db| puzzle::last_shown(db, player, &place.channel).await);
        Ok(last.await?.filter(|(attempt, _)| attempt.state == State::Open))
    }

    /// Records that the sender is being shown `game`, and returns whether a puzzle was their last board.
    pub(super) async fn cover_puzzles(&self, game: &Game) -> Result<bool> {
        let Request { player, place, .. } = self.request;
        // Where a board is edited in place, the opponent's move does not bring it in front of the puzzle.
        let since = if place.platform.is_interactive() { game.created_at } else { game.updated_at };
        let cover = async |db: &mut _| puzzle::cover(db, player, &place.channel, since).await;
        Ok(self.service.store.run(cover).await?)
    }

    async fn share_puzzle(
        &self,
        session: &PuzzleSession<'_>,
        attempt: Option<Attempt>,
    ) -> Result<Content> {
        let attempt = attempt.ok_or(Refusal::NothingToShare)?;
        let PuzzleStatus { attempt, streak, .. } = session.share(attempt).await?;
        Ok(Content::page(view::shared_puzzle(&attempt, &self.actor.named(), streak)))
    }

    async fn puzzle_page(
        &self,
        session: PuzzleSession<'_>,
        status: PuzzleStatus,
        panel: Panel,
    ) -> Result<Content> {
        let has_game = self.find(Lookup::Playing).await?.is_some();
        let has_web = self.service.web_url.is_some();
        Ok(Content::Puzzle(
            PuzzlePage { status, panel, settings: session.settings, has_game, has_web }.into(),
        ))
    }
}
