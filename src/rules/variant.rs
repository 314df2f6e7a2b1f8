//! The kinds of game, with the names that people use and the keys that the store keeps.

use std::fmt;

use super::{AnyPosition, Classic, KInARow, Shape, Size, Ultimate, Vanishing};

/// A kind of game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    #[default]
    Classic,
    Vanishing,
    Ultimate,
    KInARow(Shape),
}

impl Variant {
    /// The variants with names of their own. Any other goes by `ROWSxCOLS:K`.
    pub const NAMED: [(&'static str, Self); 5] = [
        ("classic", Self::Classic),
        ("vanishing", Self::Vanishing),
        ("5x5", Self::KInARow(Shape::FIVE_BY_FIVE)),
        ("ultimate", Self::Ultimate),
        ("gomoku", Self::KInARow(Shape::GOMOKU)),
    ];

    /// Reads what `Display` writes, also with capitals, spaces or `×`.
    pub fn named(name: &str) -> Option<Self> {
        let name = Self::normalize(name);
        match (Self::NAMED.into_iter().find(|&(known, _)| known == name), name.as_str()) {
            (Some((_, variant)), _) => Some(variant),
            (None, "3x3" | "3x3:3") => Some(Self::Classic),
            (None, size) => {
                let (rows, rest) = size.split_once('x')?;
                let (cols, k) = rest.split_once(':')?;
                Shape::new(rows.parse().ok()?, cols.parse().ok()?, k.parse().ok()?)
                    .map(Self::KInARow)
            }
        }
    }

    /// Spells a name, or the start of one, as `Display` would.
    pub fn normalize(typed: &str) -> String {
        typed.to_lowercase().replace(['×', '*'], "x").replace(char::is_whitespace, "")
    }

    pub fn own_name(self) -> Option<&'static str> {
        Self::NAMED.into_iter().find_map(|(name, variant)| (variant == self).then_some(name))
    }

    pub fn initial_position(self) -> AnyPosition {
        match self {
            Self::Classic => AnyPosition::Classic(Classic::default()),
            Self::Vanishing => AnyPosition::Vanishing(Vanishing::default()),
            Self::Ultimate => AnyPosition::Ultimate(Ultimate::default()),
            Self::KInARow(shape) => AnyPosition::KInARow(KInARow::new(shape)),
        }
    }
}

/// Writes the name that people type and read. The store keeps [`Variant::key`] instead.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.own_name(), self) {
            (None, Self::KInARow(shape)) => {
                let Size { rows, cols } = shape.size();
                write!(f, "{rows}x{cols}:{}", shape.k())
            }
            (name, _) => f.write_str(name.unwrap_or_default()),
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
        // 13 x 13 x 3 sizes, less the 5 whose line does not fit, and vanishing and ultimate.
        assert_eq!(variants.len(), 13 * 13 * 3 - 5 + 2);
        for variant in variants {
            assert_eq!(Variant::named(&variant.to_string()), Some(variant));
        }
    }

    #[test]
    fn sizes_are_read_as_people_write_them() {
        for (typed, name) in
            [("15 × 15 : 5", "gomoku"), ("5X5:4", "5x5"), ("3x3", "classic"), ("3x7:5", "3x7:5")]
        {
            assert_eq!(Variant::named(typed).unwrap().to_string(), name);
        }
        for typed in ["2x3:3", "16x3:3", "4x4:5", "9x9:6", "9x9:2", "4x4", "300x3:3", "chess", ""] {
            assert_eq!(Variant::named(typed), None, "{typed}");
        }
    }
}
