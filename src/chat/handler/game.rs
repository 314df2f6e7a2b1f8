//! Starting games and challenges, and acting in them by command or by button.

use std::time::Duration;

use tracing::Span;

use super::Handler;
use crate::chat::board::Remark;
use crate::chat::command::{GameButton, Intent, Mention, Panel, TypedCell};
use crate::chat::{Audience, BoardContent, Content, Request, view};
use crate::i18n::Phrase;
use crate::model::{
    Action, Delivery, Difficulty, First, GameId, JoinCode, Phase, Refusal, Seat, Setup, StoredGame,
    Terms, TimeControl,
};
use crate::rules::{Position, Variant};
use crate::service::{Error, Opponent, Result};
use crate::store::game::{self, Lookup};

/// For this long after a game, a player who has none is told how it ended.
const JUST_ENDED: Duration = Duration::from_hours(24);

impl Handler<'_> {
    /// Starts a game against the bot, with the community's defaults for what is left out.
    pub(super) async fn start(
        &self,
        variant: Option<Variant>,
        level: Option<Difficulty>,
        first: First,
        clock: Option<TimeControl>,
        confirmed: bool,
    ) -> Result<Content> {
        let usual = self.service.settings(self.actor.community()).await?;
        let is_named = variant.is_some() || level.is_some();
        let variant = variant.unwrap_or(usual.variant);
        let setup = Setup { variant, level: level.unwrap_or(usual.level_for(variant)), first };
        if confirmed && let Some(old) = self.find(Lookup::Playing).await? {
            return self.play_again(old, Some(setup)).await;
        }
        let started = self.service.start(&self.actor, setup, clock).await;
        self.show_started(started, is_named.then_some(setup)).await
    }

    /// Shows a new game, or else the one under way that stood in its way. If that is against the bot, and the
    /// sender has `named` another variant or level, it offers a switch.
    pub(super) async fn show_started(
        &self,
        started: Result<StoredGame>,
        named: Option<Setup>,
    ) -> Result<Content> {
        let Err(Error::Refused(Refusal::YouArePlaying)) = started else {
            return Ok(self.board(started?).await?.into());
        };
        let mut board =
            self.board(self.find(Lookup::Playing).await?.ok_or(Refusal::YouArePlaying)?).await?;
        let game = &board.stored.game;
        match named.zip(game.difficulty()) {
            Some((setup, level)) if (setup.variant, setup.level) != (game.variant(), level) => {
                board.panel = Panel::Switch(setup)
            }
            _ => board.remark = Some(Remark::UnderWay),
        }
        Ok(board.into())
    }

    pub(super) async fn challenge(
        &self,
        opponent: Option<&Mention>,
        terms: Terms,
    ) -> Result<Content> {
        let player =
            opponent.map(|who| self.person(who)).transpose().map_err(|_| Refusal::ChallengedBot)?;
        let roles = self.request.others_roles.clone();
        let opponent = player.map(|(player, named)| Opponent { player, roles, name: named.name });
        match self.request.audience {
            Audience::Alone if !terms.anywhere => return Err(Refusal::NobodyToChallenge.into()),
            Audience::Hidden if !terms.anywhere => return Err(Refusal::RepliesAreHidden.into()),
            _ => {}
        }
        let (stored, ping) = self.service.challenge(&self.actor, opponent.as_ref(), terms).await?;
        Ok(BoardContent { ping, ..self.board(stored).await? }.into())
    }

    pub(super) async fn join(&self, code: &JoinCode) -> Result<Content> {
        match self.service.join(&self.actor, code).await {
            Err(Error::Refused(Refusal::UnknownCode)) => {
                Ok(self.changed_already().await?.ok_or(Refusal::UnknownCode)?.into())
            }
            joined => Ok(self.board(joined?).await?.into()),
        }
    }

    /// Accepts or declines the offer in the sender's game, or else a challenge in this channel.
    pub(super) async fn answer(
        &self,
        action: Action,
        challenger: Option<&Mention>,
    ) -> Result<Content> {
        let challenger =
            challenger.map(|who| self.person(who)).transpose().map_err(|_| Refusal::NoChallenge)?;
        let challenger = challenger.as_ref().map(|(player, _)| &player.user);
        let stored = match self.find(Lookup::Playing).await? {
            Some(own) if challenger.is_none() && own.game.offers.open.is_some() => Some(own),
            _ => self.find(Lookup::ChallengeFrom(challenger)).await?,
        };
        let stored = stored.filter(|it| action == Action::Accept || it.game.seats.o != Seat::Open);
        let game = stored.ok_or(Refusal::NoChallenge)?.game;
        self.act(game.id, Some(game.revision), action, None).await
    }

    pub(super) async fn typed_move(&self, cell: TypedCell) -> Result<Content> {
        let stored = self.playing().await?;
        let game = &stored.game;
        if game.check_turn(&self.actor.seat()).is_ok() && self.cover_puzzles(game).await? {
            return self.catch_up(game.id, Some(Remark::AfterPuzzle)).await;
        }
        self.act(game.id, Some(game.revision), Action::Play(cell.on(game.position.size())), None)
            .await
    }

    pub(super) async fn act_here(&self, action: Action) -> Result<Content> {
        self.act(self.playing().await?.game.id, None, action, None).await
    }

    /// Resigns the sender's game, or else withdraws their open challenge.
    pub(super) async fn resign(&self) -> Result<Content> {
        let game = self.playing_or_offered().await?.game;
        let action = if game.phase == Phase::Offered { Action::Withdraw } else { Action::Resign };
        self.act(game.id, None, action, None).await
    }

    /// Shows the sender's game again, or else their open challenge.
    pub(super) async fn show(&self) -> Result<Content> {
        let stored = self.playing_or_offered().await?;
        self.cover_puzzles(&stored.game).await?;
        Ok(self.board(stored).await?.into())
    }

    /// Shows a copy of the game that somebody is playing in this channel.
    pub(super) async fn watch(&self, who: &Mention) -> Result<Content> {
        let ((player, _), place) = (self.person(who)?, &self.request.place);
        let found = self
            .service
            .find_game(async |db| game::in_channel(db, place, &player, Lookup::Playing).await);
        let stored = found.await?.ok_or(Refusal::TheyHaveNoGame(player.user))?;
        let delivery = stored.delivery_in(place).ok_or(Refusal::GameGone)?.clone();
        self.copy(stored, delivery).await
    }

    /// Shows an onlooker the game as `delivery` shows it, and where they can follow it live.
    pub(super) async fn copy(&self, stored: StoredGame, delivery: Delivery) -> Result<Content> {
        let board = BoardContent::new(stored, delivery).completed(self.service).await?;
        let mut copy = view::copy(&board.stored, &board.delivery, board.deadline);
        copy.lines.extend(
            self.service.game_url(&board.stored).await?.as_deref().map(view::watch_on_the_web),
        );
        Ok(Content::AboutGame(copy.into(), board.mentioned()))
    }

    pub(super) async fn play_again(
        &self,
        old: StoredGame,
        setup: Option<Setup>,
    ) -> Result<Content> {
        Ok(self.board(self.service.play_again(&self.actor, old, setup).await?).await?.into())
    }

    /// The game that this very event has changed already, if there is one.
    pub async fn changed_already(&self) -> Result<Option<BoardContent>> {
        let Some(event) = &self.request.event else { return Ok(None) };
        let Some(stored) = self.find(Lookup::ChangedBy(event)).await? else { return Ok(None) };
        self.board(stored).await.map(Some)
    }

    pub(super) async fn press(&self, button: GameButton) -> Result<Content> {
        Span::current().record("game", button.game.0);
        let Intent::Act(action) = button.intent else {
            return Box::pin(self.press_other(button)).await;
        };
        let remark = matches!(action, Action::Play(_)).then_some(Remark::Outdated);
        self.act(button.game, Some(button.revision), action, remark).await
    }

    /// Handles a button that is no plain action.
    async fn press_other(&self, button: GameButton) -> Result<Content> {
        let GameButton { game: id, revision, intent } = button;
        // A review may have been opened by its id, in any channel.
        match intent {
            Intent::Review => return self.review(self.finished(Some(id)).await?, 0, false).await,
            Intent::Step { step, .. } => {
                return self.review(self.finished(Some(id)).await?, step, false).await;
            }
            Intent::Share => return self.share_review(self.finished(Some(id)).await?).await,
            Intent::Retry { step } => {
                return self.retry(&self.finished(Some(id)).await?, step).await;
            }
            _ => {}
        }
        let stored = self.service.game(id).await?.ok_or(Refusal::GameGone)?;
        self.actor.check_delivery(&stored)?;
        let side = self.actor.side_in(&stored.game).ok_or(Refusal::NotYourGame)?;
        let panel = match intent {
            Intent::Details { step } => return self.explain(&stored.game, step.into(), true).await,
            Intent::Hint { confirmed } => return self.hint(&stored, confirmed).await,
            // Two people may ask for a rematch at once, so here the revision does not matter.
            Intent::Rematch => return self.play_again(stored, None).await,
            Intent::FollowHint(at) => {
                return self
                    .act(id, Some(revision), Action::Play(at), Some(Remark::Outdated))
                    .await;
            }
            // The question is on a message of its own, which a move of the opponent does not outdate.
            Intent::ConfirmResign => return self.act(id, None, Action::Resign, None).await,
            _ if !stored.game.is_in_turn_of(revision) => return self.catch_up(id, None).await,
            Intent::Start(setup) | Intent::Switch(setup) => {
                return self.play_again(stored, Some(setup)).await;
            }
            Intent::Resign(asked) if asked == side => {
                return self.act(id, Some(revision), Action::Resign, None).await;
            }
            // A player who presses the other's confirmation is asked for themselves.
            Intent::AskResign | Intent::Resign(_) => Panel::Resign(side),
            _ => intent.panel().ok_or(Refusal::UnknownButton)?,
        };
        self.show_panel(stored, panel).await
    }

    /// Shows other buttons under a board. Where two people share it, its buttons belong to whoever is to move.
    async fn show_panel(&self, stored: StoredGame, panel: Panel) -> Result<Content> {
        let board = self.board(stored).await?;
        let BoardContent { stored, delivery, .. } = &board;
        let is_shared = stored.game.phase == Phase::Playing && board.players().len() == 2;
        if is_shared && let Panel::Resign(side) = panel {
            return Ok(Content::Aside(view::confirm_resign(stored, delivery, side).into()));
        }
        if is_shared || matches!(panel, Panel::Rows | Panel::Part(_)) {
            stored.game.check_turn(&self.actor.seat())?;
        }
        Ok(BoardContent { panel, ..board }.into())
    }

    /// Does `action`. If the game has gone on since `revision`, it shows the game instead, with `remark`.
    async fn act(
        &self,
        id: GameId,
        revision: Option<u32>,
        action: Action,
        remark: Option<Remark>,
    ) -> Result<Content> {
        match self.service.act(&self.actor, id, revision, action).await {
            Err(Error::Refused(Refusal::Outdated)) => self.catch_up(id, remark).await,
            Ok(stored) if matches!(action, Action::Play(_)) && stored.game.is_first_try() => {
                let verdict = Box::pin(self.practice_verdict(&stored.game)).await;
                Ok(BoardContent { verdict, ..self.board(stored).await? }.into())
            }
            acted => Ok(self.board(acted?).await?.into()),
        }
    }

    /// Shows what an outdated message of a game should show by now.
    async fn catch_up(&self, id: GameId, remark: Option<Remark>) -> Result<Content> {
        let latest = self.service.find_game(async |db| game::latest_rematch(db, id).await).await?;
        Ok(BoardContent { remark, ..self.board(latest.ok_or(Refusal::GameGone)?).await? }.into())
    }

    /// Tells a sender who has no game here of their wait in a tournament, of their game elsewhere, or of how
    /// their last one here ended.
    pub async fn explain_no_game(&self) -> Result<Option<Phrase>> {
        let Request { place, player, audience, .. } = self.request;
        if let Some(wait) = self.wait_in_tournament().await? {
            return Ok(Some(wait));
        }
        let last = self.find(Lookup::LastFinished).await?;
        let ended = last.filter(|last| self.service.now().since(last.game.updated_at) < JUST_ENDED);
        if place.platform.has_private_replies() || *audience == Audience::Alone {
            let live = self.service.playing_games(player).await?;
            // A game elsewhere that has gone on since says more than the one that ended here.
            let ended_at = ended.as_ref().map(|it| it.game.updated_at);
            let newer = live.iter().find(|it| Some(it.game.updated_at) > ended_at);
            if let Some(delivery) = newer.and_then(|it| it.delivery_of_player(player)) {
                return Ok(Some(view::game_elsewhere(delivery)));
            }
        }
        Ok(ended.and_then(|ended| Some(view::game_just_ended(&ended, ended.delivery_in(place)?))))
    }

    async fn playing_or_offered(&self) -> Result<StoredGame> {
        match self.find(Lookup::Playing).await? {
            Some(stored) => Ok(stored),
            None => Ok(self.find(Lookup::OwnChallenge).await?.ok_or(Refusal::NoGame)?),
        }
    }
}
