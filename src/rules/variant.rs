//! The kinds of game, with the names that people use and the keys that the store keeps.

use std::fmt;

use super::{Shape, Size};

/// A kind of game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    #[default]
    Classic,
    Vanishing,
    Ultimate,
    KInARow(Shape),
    /// Exactly five in a row, with the Swap2 opening.
    Swap2,
}

impl Variant {
    /// The variants with names of their own. Any other goes by `ROWSxCOLS:K`.
    pub const NAMED: [(&'static str, Self); 7] = [
        ("classic", Self::Classic),
        ("vanishing", Self::Vanishing),
        ("5x5", Self::KInARow(Shape::FIVE_BY_FIVE)),
        ("ultimate", Self::Ultimate),
        ("gomoku", Self::KInARow(Shape::GOMOKU)),
        ("exact-five", Self::KInARow(Shape::EXACT_FIVE)),
        ("swap2", Self::Swap2),
    ];

    /// Reads what `Display` writes, also with capitals, spaces or `×`, and a size without its K.
    pub fn named(name: &str) -> Option<Self> {
        let name = Self::normalize(name);
        match (Self::NAMED.into_iter().find(|&(known, _)| known == name), name.as_str()) {
            (Some((_, variant)), _) => Some(variant),
            (None, "3x3" | "3x3:3") => Some(Self::Classic),
            (None, "exactfive" | "exact5" | "exact-5") => Some(Self::KInARow(Shape::EXACT_FIVE)),
            (None, "swap-2") => Some(Self::Swap2),
            (None, size) => parse_shape(size).or_else(|| with_usual_k(size)).map(Self::KInARow),
        }
    }

    /// The text under which the store keeps this variant's games and ratings. It must never change,
    /// so it is independent of the names that people see.
    pub fn key(self) -> String {
        match self {
            Self::Classic => "classic".into(),
            Self::Vanishing => "vanishing".into(),
            Self::Ultimate => "ultimate".into(),
            Self::Swap2 => "swap2".into(),
            Self::KInARow(Shape::EXACT_FIVE) => "exact-five".into(),
            Self::KInARow(shape) => match (shape.size().rows, shape.size().cols, shape.k()) {
                (5, 5, 4) => "5x5".into(),
                (15, 15, 5) => "gomoku".into(),
                (rows, cols, k) => format!("{rows}x{cols}:{k}"),
            },
        }
    }

    /// Reads exactly what [`Self::key`] writes, and no other spelling.
    pub fn from_key(key: &str) -> Option<Self> {
        let variant = match key {
            "classic" => Self::Classic,
            "vanishing" => Self::Vanishing,
            "ultimate" => Self::Ultimate,
            "5x5" => Self::KInARow(Shape::new(5, 5, 4)?),
            "gomoku" => Self::KInARow(Shape::new(15, 15, 5)?),
            "exact-five" => Self::KInARow(Shape::EXACT_FIVE),
            "swap2" => Self::Swap2,
            size => Self::KInARow(parse_shape(size)?),
        };
        (variant.key() == key).then_some(variant)
    }

    /// Spells a name, or the start of one, as `Display` would.
    pub fn normalize(typed: &str) -> String {
        typed.to_lowercase().replace(['×', '*'], "x").replace(char::is_whitespace, "")
    }

    pub fn own_name(self) -> Option<&'static str> {
        Self::NAMED.into_iter().find_map(|(name, variant)| (variant == self).then_some(name))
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

/// Writes the name that people type and read. The store keeps [`Variant::key`] instead.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Classic => f.write_str("classic"),
            Self::Vanishing => f.write_str("vanishing"),
            Self::Ultimate => f.write_str("ultimate"),
            Self::Swap2 => f.write_str("swap2"),
            Self::KInARow(shape) => match self.own_name() {
                Some(name) => f.write_str(name),
                None => {
                    let Size { rows, cols } = shape.size();
                    write!(f, "{rows}x{cols}:{}", shape.k())
                }
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::every_variant;

    #[test]
    fn every_name_comes_back() {
        let variants = every_variant();
        // 13 x 13 x 3 sizes, less the 5 whose line does not fit, and the four that have no size.
        assert_eq!(variants.len(), 13 * 13 * 3 - 5 + 4);
        for variant in variants {
            assert_eq!(Variant::named(&variant.to_string()), Some(variant));
        }
    }

    #[test]
    fn storage_keys_never_change() {
        let sized = |rows, cols, k| Variant::KInARow(Shape::new(rows, cols, k).unwrap());
        for (variant, key) in [
            (Variant::Classic, "classic"),
            (Variant::Vanishing, "vanishing"),
            (Variant::Ultimate, "ultimate"),
            (sized(5, 5, 4), "5x5"),
            (sized(15, 15, 5), "gomoku"),
            (Variant::KInARow(Shape::EXACT_FIVE), "exact-five"),
            (Variant::Swap2, "swap2"),
            (sized(5, 5, 5), "5x5:5"),
            (sized(15, 15, 4), "15x15:4"),
            (sized(3, 7, 5), "3x7:5"),
        ] {
            assert_eq!(variant.key(), key);
            assert_eq!(Variant::from_key(key), Some(variant));
        }
    }

    #[test]
    fn every_key_comes_back_and_no_other_spelling_is_read() {
        for variant in every_variant() {
            assert_eq!(Variant::from_key(&variant.key()), Some(variant));
        }
        for text in ["", "Classic", "3x3", "5x5:4", "15x15:5", "04x4:4", "4 x 4:4", "16x3:3"] {
            assert_eq!(Variant::from_key(text), None, "{text}");
        }
    }

    #[test]
    fn sizes_are_read_as_people_write_them() {
        for (typed, name) in [
            ("15 × 15 : 5", "gomoku"),
            ("5X5:4", "5x5"),
            ("3x3", "classic"),
            ("3x7:5", "3x7:5"),
            ("4x4", "4x4:4"),
            ("3x9", "3x9:3"),
            ("15x15", "gomoku"),
            ("Exact Five", "exact-five"),
            ("Swap 2", "swap2"),
        ] {
            assert_eq!(Variant::named(typed).unwrap().to_string(), name);
        }
        for typed in ["2x3:3", "16x3:3", "4x4:5", "9x9:6", "9x9:2", "2x2", "300x3:3", "chess", ""] {
            assert_eq!(Variant::named(typed), None, "{typed}");
        }
    }
}
