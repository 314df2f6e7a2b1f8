//! The kinds of game, with the names that people type and the store keeps.

use std::fmt;

use super::symmetry::{SYMMETRIES, Symmetry};
use super::{LineRule, Shape, Size, connect_four};

/// A kind of game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Variant {
    pub rules: Rules,
    pub shape: Shape,
    pub opening: Opening,
}

/// Which type of position generates a variant's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Classic,
    Vanishing,
    Ultimate,
    KInARow,
    ConnectFour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Free,
    Swap2,
}

impl Variant {
    pub const CLASSIC: Self = Self::new(Rules::Classic, Shape::square(3, 3));
    pub const VANISHING: Self = Self::new(Rules::Vanishing, Shape::square(3, 3));
    pub const FIVE_BY_FIVE: Self = Self::k_in_a_row(Shape::square(5, 4));
    pub const ULTIMATE: Self = Self::new(Rules::Ultimate, Shape::square(9, 3));
    pub const GOMOKU: Self = Self::k_in_a_row(Shape::GOMOKU);
    pub const EXACT_FIVE: Self = Self::k_in_a_row(Shape::EXACT_FIVE);
    pub const SWAP2: Self = Self { opening: Opening::Swap2, ..Self::EXACT_FIVE };
    pub const RENJU: Self = Self::k_in_a_row(Shape::RENJU);
    pub const CONNECT_FOUR: Self = Self::new(Rules::ConnectFour, Shape::of(connect_four::SIZE, 4));

    /// The variants with names of their own. Any other goes by `ROWSxCOLS:K`. Games, ratings and buttons
    /// are stored under these names, so none may ever change.
    pub const NAMED: [(&'static str, Self); 9] = [
        ("classic", Self::CLASSIC),
        ("vanishing", Self::VANISHING),
        ("5x5", Self::FIVE_BY_FIVE),
        ("connect-four", Self::CONNECT_FOUR),
        ("ultimate", Self::ULTIMATE),
        ("gomoku", Self::GOMOKU),
        ("exact-five", Self::EXACT_FIVE),
        ("swap2", Self::SWAP2),
        ("renju", Self::RENJU),
    ];

    const fn new(rules: Rules, shape: Shape) -> Self {
        Self { rules, shape, opening: Opening::Free }
    }

    pub const fn k_in_a_row(shape: Shape) -> Self {
        Self::new(Rules::KInARow, shape)
    }

    /// Reads a name as people type it: also with capitals, spaces or `×`, and a size without its K.
    pub fn named(typed: &str) -> Option<Self> {
        let name = Self::normalize(typed);
        match name.as_str() {
            "exactfive" | "exact5" | "exact-5" => Some(Self::EXACT_FIVE),
            "connectfour" | "connect4" | "connect-4" => Some(Self::CONNECT_FOUR),
            "swap-2" => Some(Self::SWAP2),
            name if let Some(variant) = Self::find_named(name) => Some(variant),
            size => match parse_shape(size).or_else(|| with_usual_k(size))? {
                shape if shape == Self::CLASSIC.shape => Some(Self::CLASSIC),
                shape => Some(Self::k_in_a_row(shape)),
            },
        }
    }

    /// Reads exactly what `Display` writes, and no other spelling.
    pub fn from_key(key: &str) -> Option<Self> {
        let variant = Self::find_named(key).or_else(|| parse_shape(key).map(Self::k_in_a_row))?;
        (variant.to_string() == key).then_some(variant)
    }

    /// Spells a name, or the start of one, as `Display` would.
    pub fn normalize(typed: &str) -> String {
        typed.to_lowercase().replace(['×', '*'], "x").replace(char::is_whitespace, "")
    }

    pub const fn size(self) -> Size {
        self.shape.size()
    }

    /// Whether a mark falls to the lowest empty cell of its column, so that a move is just a column.
    pub const fn has_gravity(self) -> bool {
        matches!(self.rules, Rules::ConnectFour)
    }

    /// Whether there are so few moves that the coach weighs each one, and seldom fails to prove the best.
    pub fn has_few_moves(self) -> bool {
        self.has_gravity() || self.size().is_small()
    }

    /// Whether a chat message has room for a button for each move.
    pub fn fits_keypad(self) -> bool {
        self.has_gravity() || self.size().rows.max(self.size().cols) <= 5
    }

    /// The turns and reflections of the board that leave the rules as they are.
    pub fn symmetries(self) -> &'static [Symmetry] {
        match self.rules {
            Rules::Classic | Rules::Vanishing | Rules::Ultimate | Rules::KInARow => &SYMMETRIES,
            Rules::ConnectFour => &SYMMETRIES[..2],
        }
    }

    /// The number of marks in a row that win anywhere on the board, unless more than that decides the
    /// game. Such a position means much the same when it is shifted, or put on another size of board.
    pub fn line_length(self) -> Option<u8> {
        match self.rules {
            Rules::Classic | Rules::Vanishing | Rules::KInARow => Some(self.shape.k()),
            Rules::Ultimate | Rules::ConnectFour => None,
        }
    }

    fn find_named(name: &str) -> Option<Self> {
        Self::NAMED.into_iter().find_map(|(known, variant)| (known == name).then_some(variant))
    }
}

/// Reads a shape that is written as `ROWSxCOLS:K`.
fn parse_shape(text: &str) -> Option<Shape> {
    let (rows, rest) = text.split_once('x')?;
    let (cols, k) = rest.split_once(':')?;
    Shape::new(rows.parse().ok()?, cols.parse().ok()?, k.parse().ok()?)
}

/// Reads a size without its K. That is four in a row up to 9x9, and five on a larger board, but
/// never more than the shorter side.
fn with_usual_k(size: &str) -> Option<Shape> {
    let (rows, cols) = size.split_once('x')?;
    let [rows, cols]: [u8; 2] = [rows.parse().ok()?, cols.parse().ok()?];
    let side = rows.min(cols);
    Shape::new(rows, cols, if side < 10 { side.min(4) } else { 5 })
}

impl Default for Variant {
    fn default() -> Self {
        Self::CLASSIC
    }
}

/// Writes the name that people read, which is also the key that the store keeps.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = Self::NAMED.into_iter().find(|(_, named)| named == self) {
            return f.write_str(name);
        }
        let Size { rows, cols } = self.size();
        let rule = match self.shape.rule() {
            LineRule::Freestyle => "",
            LineRule::Exact => ":exact",
            LineRule::Renju => ":renju",
        };
        write!(f, "{rows}x{cols}:{}{rule}", self.shape.k())
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::every_variant;

    #[test]
    fn every_name_comes_back() {
        let variants = every_variant();
        // 18 x 18 x 3 sizes, less the 5 whose line does not fit, and the six that have no size.
        assert_eq!(variants.len(), 18 * 18 * 3 - 5 + 6);
        for variant in variants {
            assert_eq!(Variant::named(&variant.to_string()), Some(variant));
        }
    }

    #[test]
    fn storage_keys_never_change() {
        let sized = |rows, cols, k| Variant::k_in_a_row(Shape::new(rows, cols, k).unwrap());
        for (variant, key) in [
            (Variant::CLASSIC, "classic"),
            (Variant::VANISHING, "vanishing"),
            (Variant::ULTIMATE, "ultimate"),
            (sized(5, 5, 4), "5x5"),
            (sized(15, 15, 5), "gomoku"),
            (Variant::EXACT_FIVE, "exact-five"),
            (Variant::SWAP2, "swap2"),
            (Variant::RENJU, "renju"),
            (Variant::CONNECT_FOUR, "connect-four"),
            (sized(6, 7, 4), "6x7:4"),
            (sized(20, 20, 5), "20x20:5"),
            (sized(5, 5, 5), "5x5:5"),
            (sized(15, 15, 4), "15x15:4"),
            (sized(3, 7, 5), "3x7:5"),
        ] {
            assert_eq!(variant.to_string(), key);
            assert_eq!(Variant::from_key(key), Some(variant));
        }
    }

    #[test]
    fn every_key_comes_back_and_no_other_spelling_is_read() {
        for variant in every_variant() {
            assert_eq!(Variant::from_key(&variant.to_string()), Some(variant));
        }
        for text in ["", "Classic", "3x3", "5x5:4", "15x15:5", "04x4:4", "4 x 4:4", "21x3:3"] {
            assert_eq!(Variant::from_key(text), None, "{text}");
        }
    }

    #[test]
    fn sizes_are_read_as_people_write_them() {
        for (typed, name) in [
            ("15 × 15 : 5", "gomoku"),
            ("5X5:4", "5x5"),
            ("3x3", "classic"),
            ("03x3", "classic"),
            ("3x7:5", "3x7:5"),
            ("4x4", "4x4:4"),
            ("3x9", "3x9:3"),
            ("15x15", "gomoku"),
            ("Exact Five", "exact-five"),
            ("Swap 2", "swap2"),
            ("Connect 4", "connect-four"),
            ("Connect Four", "connect-four"),
            ("20x20", "20x20:5"),
        ] {
            assert_eq!(Variant::named(typed).unwrap().to_string(), name);
        }
        for typed in ["2x3:3", "21x3:3", "4x4:5", "9x9:6", "9x9:2", "2x2", "300x3:3", "chess", ""] {
            assert_eq!(Variant::named(typed), None, "{typed}");
        }
    }
}
