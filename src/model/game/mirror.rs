//! Recognising a position that was copied from a game, however it is disguised.

use std::collections::HashMap;

use crate::rules::symmetry::{Point, from_centre};
use crate::rules::{AnyPosition, Mark, Move, Position, Variant};

/// The most marks of an opening. Honest games often share that many.
const OPENING_MARKS: usize = 6;
/// The marks that a copy may always have beyond the game's, such as a move to try or a decoy.
const EXTRA_MARKS: usize = 4;

/// Whether `position` is one that a game with the moves `played` has had after its opening, or is
/// nearly its `latest`. It may be turned or reflected, and have X and O exchanged. In K in a row it may also be
/// shifted, or stand on another size of board. A small board has too few positions to tell a copy from
/// chance.
pub fn is_mirror(position: &AnyPosition, latest: &AnyPosition, played: &[Move]) -> bool {
    let Some(comparison) = Comparison::new(position, latest) else { return false };
    let marks = &comparison.marks;
    // No mark ever leaves these boards, so their number tells which earlier position to compare with.
    let earlier = played.get(..marks.len()).filter(|moves| moves.len() > OPENING_MARKS);
    // The longer a game is, the less likely a near copy of it is to come about by chance.
    let length = played.len();
    let is_near =
        length > OPENING_MARKS && marks.len() <= length + EXTRA_MARKS.max(length - OPENING_MARKS);
    earlier.is_some_and(|moves| comparison.contains(moves, 0))
        || is_near && comparison.contains(played, (length - OPENING_MARKS) / 4)
}

/// Whether advice on `position` would help in a game with the moves `played`. That is so for a mirror, and
/// also for a copy of its opening. On a small board it is so for every position that is won by a line of the
/// same length, since a larger board has room for any copy.
pub fn would_help(position: &AnyPosition, latest: &AnyPosition, played: &[Move]) -> bool {
    if latest.size().has_few_positions() {
        return position.variant().line_length() == latest.variant().line_length();
    }
    let has_opening = |it: Comparison| {
        it.marks.len() <= played.len() + EXTRA_MARKS
            && (played.is_empty() || it.contains(played, 0))
    };
    is_mirror(position, latest, played)
        || played.len() <= OPENING_MARKS
            && Comparison::new(position, latest).is_some_and(has_opening)
}

/// The marks of a position, set beside a game of the same kind on a large board.
struct Comparison {
    marks: HashMap<Point, Mark>,
    /// The variant of the game.
    variant: Variant,
}

impl Comparison {
    fn new(position: &AnyPosition, latest: &AnyPosition) -> Option<Self> {
        let (own, variant) = (position.variant(), latest.variant());
        let is_same_kind = own.rules == variant.rules && own.line_length() == variant.line_length();
        if !is_same_kind || variant.size().has_few_positions() {
            return None;
        }
        let marks = position.marks().map(|(cell, mark)| (from_centre(cell, position.size()), mark));
        Some(Self { marks: marks.collect(), variant })
    }

    /// Whether the position has all but `most_missing` of the game's `moves`, in any symmetry.
    fn contains(&self, moves: &[Move], most_missing: usize) -> bool {
        let may_shift = self.variant.line_length().is_some();
        self.variant.symmetries().iter().any(|symmetry| {
            let place = |&cell: &Move| symmetry(from_centre(cell, self.variant.size()));
            has_copy(&self.marks, &Vec::from_iter(moves.iter().map(place)), most_missing, may_shift)
        })
    }
}

/// Whether `marks` has all but `most_missing` of `moves`, which the two sides made in turn.
fn has_copy(
    marks: &HashMap<Point, Mark>,
    moves: &[Point],
    most_missing: usize,
    may_shift: bool,
) -> bool {
    // One of the first few moves must be there, and may have become any of the marks.
    moves.iter().take(most_missing + 1).enumerate().any(|(index, origin)| {
        marks.iter().any(|(image, &mark)| {
            let shift = (image.0 - origin.0, image.1 - origin.1);
            let turns = [mark, mark.other()].into_iter().cycle().skip(index % 2);
            let is_missing = |(at, mark): &(&Point, Mark)| {
                marks.get(&(at.0 + shift.0, at.1 + shift.1)) != Some(mark)
            };
            (may_shift || shift == (0, 0))
                && moves.iter().zip(turns).filter(is_missing).nth(most_missing).is_none()
        })
    })
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::engine::{self, Budget, Level, Variety};
    use crate::model::Game;
    use crate::model::game::testing::duel;
    use crate::rules::testing::moves;
    use crate::rules::{ConnectFour, Variant};

    fn position(name: &str, played: &[Move]) -> AnyPosition {
        Variant::named(name).unwrap().initial_position().replay(played.to_vec()).unwrap().1
    }

    fn game(name: &str, played: &[Move]) -> Game {
        Game { position: position(name, played), moves: played.to_vec(), ..duel("") }
    }

    fn is_copy(position: &AnyPosition, game: &Game) -> bool {
        is_mirror(position, &game.position, &game.moves)
    }

    #[test]
    fn a_copy_is_known_in_every_symmetry_once_the_opening_is_over() {
        for (name, last, played) in [
            ("gomoku", 14, "77 86 88 66 76 75 87 97 64"),
            ("ultimate", 8, "44 33 00 01 04 15 37 05 07"),
        ] {
            let played = moves(played);
            let live = game(name, &played);
            for (turns, is_flipped) in (0..4).flat_map(|turns| [(turns, false), (turns, true)]) {
                let turn = |Move { row, col }, _| Move { row: col, col: last - row };
                let flip = |cell: Move| {
                    if is_flipped { Move { row: cell.col, col: cell.row } } else { cell }
                };
                let copy: Vec<Move> =
                    played.iter().map(|&it| flip((0..turns).fold(it, turn))).collect();
                for length in 0..=copy.len() {
                    assert_eq!(is_copy(&position(name, &copy[..length]), &live), length > 6);
                }
            }
        }
    }

    #[test]
    fn connect_four_is_known_in_its_mirror_image() {
        let of = |columns| AnyPosition::ConnectFour(ConnectFour::from_columns(columns).unwrap());
        let live = game("connect-four", &moves("53 43 54 52 44 33 55 56 34"));
        assert_eq!(live.position, of("445354675"));
        assert!(is_copy(&of("443534213"), &live));
        assert!(!is_copy(&of("444444332"), &live));
    }

    #[test]
    fn a_shift_another_board_another_order_or_a_decoy_hides_nothing() {
        let live = game("gomoku", &moves("77 86 88 66 76 75 87"));
        for (name, copy) in [
            ("gomoku", "66 75 77 55 65 64 76"),
            ("exact-five", "87 75 76 66 88 86 77"),
            ("12x12:5", "77 86 88 66 76 75 87 00 09"),
            ("gomoku", "00 77 86 88 66 76 75 87"),
        ] {
            assert!(is_copy(&position(name, &moves(copy)), &live), "{copy}");
        }
        assert!(!is_copy(&position("gomoku", &moves("77 86 88 66 76 75 55")), &live));
        let gone_on = game("gomoku", &moves("77 86 88 66 76 75 87 97 64"));
        assert!(!is_copy(&position("gomoku", &moves("77 86 88 66 76 75 87 67")), &gone_on));
    }

    #[test]
    fn a_longer_game_is_known_with_more_marks_added_or_left_out() {
        let played = moves("77 86 88 66 76 75 87 97 64 98 96 57 84 48");
        let live = game("gomoku", &played);
        assert!(is_copy(&position("gomoku", &played[2..]), &live));
        assert!(is_copy(
            &position("gomoku", &[played, moves("00 09 02 07 20 29 90 11")].concat()),
            &live
        ));
    }

    #[test]
    fn a_small_board_is_never_a_copy() {
        let played = moves("00 01 02 03 10 11 12 13");
        assert!(!is_copy(&position("5x5", &played), &game("5x5", &played)));
    }

    #[test]
    fn advice_helps_in_an_opening_and_on_any_board_that_could_copy_a_small_one() {
        let helps = |asked: &str, asked_moves, live: &str, played| {
            let live = game(live, &moves(played));
            would_help(&position(asked, &moves(asked_moves)), &live.position, &live.moves)
        };
        assert!(helps("classic", "22", "classic", "00 11") && helps("5x4:4", "", "4x5:4", "00"));
        assert!(helps("vanishing", "00 11", "classic", "00 11") && !helps("gomoku", "", "5x5", ""));
        assert!(helps("6x6:4", "22", "5x5", "22") && helps("5x5", "22 12", "6x6:4", "22 12"));
        assert!(
            helps("gomoku", "66 75 77", "gomoku", "77 86 88") && helps("gomoku", "", "gomoku", "")
        );
        assert!(
            !helps("gomoku", "77 78 00", "gomoku", "77 86 88")
                && !helps("ultimate", "", "gomoku", "")
        );
    }

    #[test]
    fn honest_games_are_seldom_taken_for_copies() {
        let rng = &mut StdRng::seed_from_u64(1);
        let mut play = || {
            let mut live = game("gomoku", &[]);
            let budget = &mut Budget::of_nodes(0);
            while let Some(cell) =
                engine::of(&live.position).choose(Level::MEDIUM, Variety::On, budget, rng)
            {
                live.position = live.position.after(cell);
                live.moves.push(cell);
            }
            live
        };
        let meets_a_copy = |_: &u32| {
            let [rated, other] = [play(), play()];
            (0..other.moves.len())
                .any(|length| is_copy(&position("gomoku", &other.moves[..length]), &rated))
        };
        let count = (0..200).filter(meets_a_copy).count();
        assert!(count <= 4, "{count}");
    }
}
