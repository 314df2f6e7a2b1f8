//! Tells whether two positions of one variant are the same puzzle.

use crate::rules::symmetry::{Point, from_centre};
use crate::rules::{AnyPosition, Mark, Move, Position, Size};

/// What stays the same when a position is turned or reflected, or has X and O exchanged. On a large
/// board of K in a row, it also stays the same when all stones are shifted.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(Vec<(Point, Feature)>);

/// Something about one cell that bears on the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Feature {
    /// A mark, with its place in the order of vanishing if there is one.
    Mark { is_movers: bool, order: usize },
    /// The centre of the small board that the next move must go in.
    BoardInPlay,
}

impl Fingerprint {
    /// The board must have a middle column, and be square if it can be turned.
    pub fn of(position: &AnyPosition) -> Self {
        let size = position.size();
        let variant = position.variant();
        let may_shift = variant.line_length().is_some() && !size.is_small();
        let features = features(position);
        let images = variant.symmetries().iter().map(|&it| image(&features, size, it, may_shift));
        Self(images.min().unwrap_or_default())
    }
}

fn features(position: &AnyPosition) -> Vec<(Move, Feature)> {
    let order = |cell: Move, side: Mark| match position {
        AnyPosition::Vanishing(position) => {
            position.layout().marks(side).iter().position(|&it| it == Some(cell)).unwrap_or(0)
        }
        AnyPosition::Classic(_)
        | AnyPosition::Ultimate(_)
        | AnyPosition::KInARow(_)
        | AnyPosition::ConnectFour(_) => 0,
    };
    let mark = |(cell, side)| {
        (cell, Feature::Mark { is_movers: side == position.to_move(), order: order(cell, side) })
    };
    let mut features: Vec<_> = position.marks().map(mark).collect();
    if let AnyPosition::Ultimate(position) = position
        && let Some(board) = position.board_in_play()
    {
        features
            .push((Move { row: 3 * board.row + 1, col: 3 * board.col + 1 }, Feature::BoardInPlay));
    }
    features
}

/// The features under one symmetry, in order. With `shift`, the first is moved to the centre.
fn image(
    features: &[(Move, Feature)],
    size: Size,
    symmetry: fn(Point) -> Point,
    shift: bool,
) -> Vec<(Point, Feature)> {
    let place = |&(cell, feature): &(Move, Feature)| (symmetry(from_centre(cell, size)), feature);
    let mut image: Vec<_> = features.iter().map(place).collect();
    image.sort_unstable();
    if shift && let Some(&(first, _)) = image.first() {
        for (point, _) in &mut image {
            *point = (point.0 - first.0, point.1 - first.1);
        }
    }
    image
}
