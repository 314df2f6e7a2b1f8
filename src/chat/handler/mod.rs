//! Handlers: each turns one kind of command into calls of the service, and the result into content.

mod admin;
mod coach;
mod game;
mod lobby;
mod outside_engine;
mod puzzle;
mod records;
mod tournament;
mod web;

use super::command::{Admin, Button, Command, Confirmation, Mention};
use super::{BoardContent, Chat, Content, Request, view};
use crate::model::{Action, First, Named, Player, Refusal, Starter, StoredGame};
use crate::rules::Notation;
use crate::service::{Actor, Error, Result, Service};
use crate::store::game::{Lookup, in_channel};

/// The handling of one request.
pub struct Handler<'a> {
    chat: &'a Chat,
    service: &'a Service,
    request: &'a Request,
    actor: Actor,
}

impl<'a> Handler<'a> {
    pub fn new(chat: &'a Chat, request: &'a Request) -> Self {
        Self { chat, service: &chat.service, request, actor: request.actor() }
    }

    pub async fn run(&self) -> Result<Content> {
        // A future is as large as its largest branch, so the box keeps that of a move small.
        match self.request.command {
            Command::Press(Button::Game(button)) => self.press(button).await,
            _ => Box::pin(self.run_command()).await,
        }
    }

    async fn run_command(&self) -> Result<Content> {
        match self.route().await {
            Err(Error::Refused(Refusal::NoGame)) => self.puzzle_instead_of_a_game().await,
            result => result,
        }
    }

    async fn route(&self) -> Result<Content> {
        match &self.request.command {
            &Command::Start { variant, level, first, confirmed } => {
                self.start(variant, level, first, None, confirmed).await
            }
            Command::Challenge { opponent: Some(Mention::ThisBot), terms } => {
                let first = match terms.starter {
                    Starter::Challenger => First::Me,
                    Starter::Opponent => First::Bot,
                    Starter::Random => First::Random,
                };
                self.start(terms.variant, None, first, terms.clock, false).await
            }
            Command::Challenge { opponent, terms } => {
                self.challenge(opponent.as_ref(), *terms).await
            }
            Command::ChallengeEngine(name, terms) => self.challenge_engine(name, *terms).await,
            Command::Join(code) => self.join(code).await,
            Command::Answer { action, challenger } => {
                self.answer(*action, challenger.as_ref()).await
            }
            &Command::Move(cell) => self.typed_move(cell).await,
            &Command::Choose(choice) => self.act_here(Action::Choose(choice)).await,
            &Command::Propose(proposal) => self.act_here(Action::Propose(proposal)).await,
            Command::Board => self.show().await,
            Command::Watch(player) => self.watch(player).await,
            Command::Resign => self.resign().await,
            Command::Rematch => self.play_again(self.finished(None).await?, None).await,
            &Command::Press(Button::Game(button)) => self.press(button).await,

            Command::Lobby => self.lobby().await,
            &Command::Press(Button::Lobby(button)) => self.press_in_lobby(button).await,
            Command::OpenWeb => self.open_web().await,
            &Command::Press(Button::OpenBoard(target)) => self.open_board(target).await,
            Command::SignOut => self.sign_out().await,

            &Command::Hint { confirmed } => self.hint_here(confirmed).await,
            &Command::Explain { details } => self.explain_last_move(details).await,
            Command::Analyze { variant, moves } => self.analyze(*variant, moves).await,
            &Command::Review { step, game } => {
                self.review(self.finished(game).await?, step, game.is_some()).await
            }
            &Command::Retry { step, game } => self.retry(&self.finished(game).await?, step).await,
            &Command::Export(game) => Ok(self.export(self.finished(game).await?)),

            &Command::Puzzle(command) => self.puzzle(command).await,
            &Command::Press(Button::Puzzle(button)) => self.press_in_puzzle(button).await,

            Command::Games(player) => self.games(player.as_ref()).await,
            Command::Stats(player) => self.stats(player.as_ref()).await,
            &Command::Leaderboard { variant, page, season } => {
                self.leaderboard(variant, page, season).await
            }
            &Command::Press(Button::Leaderboard { variant, page, season }) => {
                self.leaderboard(Some(variant), page, season).await
            }
            &Command::PuzzleLeaderboard { page }
            | &Command::Press(Button::PuzzleLeaderboard { page }) => {
                self.puzzle_leaderboard(page).await
            }
            &Command::EngineLeaderboard { variant, page } => {
                self.engine_leaderboard(variant, page).await
            }
            &Command::Notify(notify) => self.set_notify(notify).await,
            Command::Challenges { is_allowed, by } => {
                self.allow_challenges(by.as_ref(), *is_allowed).await
            }
            &Command::Forget { confirmed } => self.forget(confirmed).await,
            Command::Press(Button::Confirm(Confirmation::Forget)) => self.forget(true).await,

            Command::Engine(command) => self.engine(command).await,

            Command::CreateTournament(terms) => self.create_tournament(terms).await,
            &Command::Tournament(action) => self.tournament(action).await,
            Command::ForEngine(action, name) => {
                let found = self.find_tournament(None).await?;
                Ok(self.act_for_engine(found, Some(name), *action).await?.into())
            }
            Command::MoveStart(start) => self.move_start(start).await,
            Command::RemoveEntrant(player) => self.remove_entrant(player).await,
            &Command::Press(Button::Tournament(id, action)) => {
                self.press_in_tournament(id, action).await
            }

            Command::Admin(command) => self.admin(command).await,
            Command::Press(Button::Confirm(Confirmation::ResetLeaderboard)) => {
                self.admin(&Admin::ResetLeaderboard { confirmed: true }).await
            }
            &Command::Press(Button::Confirm(Confirmation::EndSeason(season))) => {
                self.end_season(Some(season)).await
            }
            &Command::Help(topic) | &Command::Press(Button::Help(topic)) => {
                Ok(Content::page(view::help(topic, self.request.controls, self.notation().await)))
            }
        }
    }

    /// Finds a game of the sender in this channel.
    async fn find(&self, lookup: Lookup<'_>) -> Result<Option<StoredGame>> {
        let Request { place, player, .. } = self.request;
        self.service.find_game(async |db| in_channel(db, place, player, lookup).await).await
    }

    async fn playing(&self) -> Result<StoredGame> {
        Ok(self.find(Lookup::Playing).await?.ok_or(Refusal::NoGame)?)
    }

    /// The game as its board in this channel shows it.
    async fn board(&self, stored: StoredGame) -> Result<BoardContent> {
        let place = &self.request.place;
        let delivery = stored.delivery_in(place).ok_or(Refusal::GameGone)?.clone();
        let board =
            BoardContent { can_post: !place.replies_only, ..BoardContent::new(stored, delivery) };
        board.completed(self.service).await
    }

    async fn notation(&self) -> Notation {
        self.chat.settings_of(&self.request.place).await.notation
    }

    /// The person whom the command names, who must be no bot.
    fn person(&self, who: &Mention) -> Result<(Player, Named)> {
        let Mention::Person(user) = who else { return Err(Refusal::NotAPerson.into()) };
        let Request { player, name, others_name, .. } = self.request;
        let name = if *user == player.user { name } else { others_name };
        let named = Named { user: user.clone(), name: name.clone() };
        Ok((Player { user: user.clone(), ..*player }, named))
    }
}
