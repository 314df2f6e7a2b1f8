//! The analysis board. Anybody may move on it, but the engine's values need a session.

use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::extract::Body;
use super::terms::read_variant;
use crate::chat::command::{MoveList, ParseError};
use crate::frontend::web::problem::Problem;
use crate::frontend::web::view::{
    AnalysisView, BoardView, NOTATION, Side, cell_name, variant_name,
};
use crate::frontend::web::visitor::Visitor;
use crate::model::Refusal;
use crate::picture::Grid;
use crate::record::Record;
use crate::rules::{AnyPosition, Move, Position, Variant};

#[derive(Deserialize, ToSchema)]
pub struct LineRequest {
    /// The default is that of the record, or else whichever the moves fit.
    variant: Option<String>,
    /// A game or a problem to start from, in SGF or psq, or as moves in any notation.
    #[serde(default)]
    record: String,
    /// The moves after that, in any notation.
    #[serde(default)]
    moves: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Line)]
pub struct LineView {
    variant: String,
    /// The variant's name in the reader's language.
    name: String,
    /// Whether the record sets stones up, so that the moves mean something only after it.
    needs_record: bool,
    moves: Vec<String>,
    /// The position after them.
    position: BoardView,
    /// The side to move, unless the game is over.
    to_move: Option<Side>,
}

/// Legal moves from some position.
pub(super) struct Line {
    start: AnyPosition,
    is_set_up: bool,
    moves: Vec<Move>,
}

impl Line {
    pub(super) fn read(
        variant: Option<Variant>,
        record: &str,
        moves: &str,
    ) -> Result<Self, Problem> {
        let (named, first) = match Record::read(record) {
            Ok(record) => MoveList::of_record(record)?,
            Err(_) => MoveList::read(record)?,
        };
        let (usual, then) = (variant.unwrap_or_default(), MoveList::of(moves));
        let guess = if variant.is_some() && first.is_empty() {
            None
        } else {
            first.guess(usual).or(then.guess(usual))
        };
        let variant = named.or(guess).unwrap_or(usual);
        let replay = |start: AnyPosition, list: &MoveList| -> Result<_, Problem> {
            let targets = list.on(variant).map_err(ParseError::NotACell)?;
            Ok(start.replay(targets).map_err(|it| Refusal::IllegalInList(it, variant))?)
        };
        let start = first.setup.position(variant).map_err(|_| ParseError::NotARecord)?;
        let is_set_up = start != variant.initial_position();
        let (earlier, reached) = replay(start.clone(), &first)?;
        let (moves, _) = replay(reached.clone(), &then)?;
        Ok(if is_set_up {
            Self { start: reached, is_set_up, moves }
        } else {
            Self { start, is_set_up, moves: [earlier, moves].concat() }
        })
    }

    pub(super) fn position(&self) -> AnyPosition {
        self.start.clone().after_all(&self.moves)
    }
}

impl LineRequest {
    fn read(self) -> Result<(Variant, Line), Problem> {
        let line = Line::read(read_variant(self.variant)?, &self.record, &self.moves)?;
        Ok((line.start.variant(), line))
    }
}

/// Play moves on a board that is nobody's game.
#[utoipa::path(post, path = "/line", request_body = LineRequest, responses((status = 200, body = LineView, description = "The moves, and the position after them.")))]
pub async fn play_line(
    visitor: Visitor,
    Body(request): Body<LineRequest>,
) -> Result<Json<LineView>, Problem> {
    let (variant, line) = request.read()?;
    let position = line.position();
    Ok(Json(LineView {
        variant: variant.to_string(),
        name: visitor.voice().say(&variant_name(variant)),
        needs_record: line.is_set_up,
        moves: line.moves.iter().map(|&cell| cell_name(variant.size(), cell)).collect(),
        position: BoardView::from(&Grid::new(
            &position,
            line.moves.last().copied(),
            true,
            NOTATION,
        )),
        to_move: position.outcome().is_none().then(|| position.to_move().into()),
    }))
}

/// Ask the engine about a position.
///
/// It is turned down if it would help in a rated game that you are playing.
#[utoipa::path(post, path = "/analysis", request_body = LineRequest, responses((status = 200, body = AnalysisView, description = "The analysis of the position after the moves.")))]
pub async fn get_analysis(
    visitor: Visitor,
    Body(request): Body<LineRequest>,
) -> Result<Json<AnalysisView>, Problem> {
    let position = request.read()?.1.position();
    let analyze = visitor.player(async move |visitor, actor| {
        let analysis = visitor.service().analyze(actor, position.clone()).await?;
        Ok(Json(AnalysisView::new(&analysis, visitor.voice())))
    });
    analyze.await
}
