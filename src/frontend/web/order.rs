//! A move or an action, which comes the same over HTTP and over a socket.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::visitor::Visitor;
use crate::chat::command::{ParseError, TypedCell};
use crate::model::{Action, EventId, Game, Phase, Proposal, Refusal, StoredGame};
use crate::rules::{Choice, Mark, Position};
use crate::service::{Actor, Result};

#[derive(Deserialize, ToSchema)]
pub struct MoveOrder {
    /// The revision of the game that the move is meant for.
    revision: u32,
    /// A letter and a number such as `b2`, or a row and a column from 0 such as `1 1`.
    r#move: String,
}

#[derive(Deserialize, ToSchema)]
pub struct ActionOrder {
    /// The revision of the game that the action is meant for. Resigning and a rematch work with any.
    revision: u32,
    action: ActionName,
}

/// What a player can do beside moving. `x`, `o` and `more` are the choices of a Swap2 opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = Action)]
pub enum ActionName {
    Resign,
    Withdraw,
    Draw,
    Undo,
    Accept,
    Decline,
    Rematch,
    X,
    O,
    More,
}

impl From<Choice> for ActionName {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Take(Mark::X) => Self::X,
            Choice::Take(Mark::O) => Self::O,
            Choice::TwoMore => Self::More,
        }
    }
}

/// An order that has been read.
#[derive(Clone, Copy)]
pub enum Order {
    Move(u32, TypedCell),
    Action(u32, ActionName),
}

impl TryFrom<MoveOrder> for Order {
    type Error = ParseError;

    fn try_from(order: MoveOrder) -> std::result::Result<Self, ParseError> {
        Ok(Self::Move(order.revision, read_cell(order.r#move)?))
    }
}

impl From<ActionOrder> for Order {
    fn from(order: ActionOrder) -> Self {
        Self::Action(order.revision, order.action)
    }
}

pub fn read_cell(typed: String) -> std::result::Result<TypedCell, ParseError> {
    TypedCell::read(&typed).ok_or(ParseError::NotACell(typed))
}

impl Order {
    /// Carries the order out in `game`, which may be an older revision. A rematch that begins is returned in
    /// its place.
    pub async fn carry_out(
        self,
        visitor: &Visitor,
        actor: &Actor,
        game: &Game,
    ) -> Result<StoredGame> {
        let service = visitor.service();
        let (Self::Move(revision, _) | Self::Action(revision, _)) = self;
        let action = self.action(game);
        // The same order from the same player is the same event, which makes it harmless to send again.
        let event = EventId(format!("{} {revision} {action:?}", actor.player.user.0));
        let actor = &Actor { event: Some(event), ..actor.clone() };
        match action {
            Some(action @ Action::Resign) => service.act(actor, game.id, None, action).await,
            Some(action) => service.act(actor, game.id, Some(revision), action).await,
            None => {
                visitor.web.limits.new_games.check(visitor.network)?;
                let old = service.game(game.id).await?.ok_or(Refusal::GameGone)?;
                old.game.ending().ok_or(Refusal::UnknownGame)?;
                service.play_again(actor, old, None).await
            }
        }
    }

    /// What the order does in `game`, or `None` if it asks for a rematch.
    fn action(self, game: &Game) -> Option<Action> {
        let name = match self {
            Self::Move(_, cell) => return Some(Action::Play(cell.on(game.position.size()))),
            Self::Action(_, name) => name,
        };
        Some(match name {
            ActionName::Resign if game.phase == Phase::Offered => Action::Withdraw,
            ActionName::Resign => Action::Resign,
            ActionName::Withdraw => Action::Withdraw,
            ActionName::Draw => Action::Propose(Proposal::Draw),
            ActionName::Undo => Action::Propose(Proposal::Undo),
            ActionName::Accept => Action::Accept,
            ActionName::Decline => Action::Decline,
            ActionName::Rematch => return None,
            ActionName::X => Action::Choose(Choice::Take(Mark::X)),
            ActionName::O => Action::Choose(Choice::Take(Mark::O)),
            ActionName::More => Action::Choose(Choice::TwoMore),
        })
    }
}
