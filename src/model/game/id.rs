//! The ways to refer to a game: its id, its secret id on the web, and the code with which a challenge is joined.

use std::fmt;

use rand::seq::IndexedRandom;
use rand::{CryptoRng, Rng};
use serde::{Deserialize, Serialize};

use crate::model::Timestamp;

/// Crockford's base 32, which leaves out the letters that look like digits.
const CODE_ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Ten characters hold 50 bits, and one person may try five codes a second.
const CODE_LENGTH: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(pub i64);

impl GameId {
    /// Makes an id from the time and 21 random bits. Processes need not agree on ids, and new rows
    /// stay together at the end of the index. A clash is retried like any other conflict.
    pub fn generate(now: Timestamp, rng: &mut impl Rng) -> Self {
        Self((now.0 << 21 | rng.random_range(0..1 << 21)) & i64::MAX)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The id of a game or a tournament on the web. Whoever has it may watch, so it is 128 random bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WebId(u128);

impl WebId {
    pub fn generate(rng: &mut impl CryptoRng) -> Self {
        Self(rng.random())
    }

    /// Reads what `Display` writes, in either case.
    pub fn parse(text: &str) -> Option<Self> {
        u128::from_str_radix(text, 16).ok().map(Self)
    }
}

impl fmt::Display for WebId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

/// The secret with which a challenge can be accepted from another channel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JoinCode(String);

impl JoinCode {
    pub fn generate(rng: &mut impl CryptoRng) -> Self {
        let characters = (0..CODE_LENGTH).filter_map(|_| CODE_ALPHABET.choose(rng));
        Self(characters.map(|&byte| char::from(byte)).collect())
    }

    /// Reads a code in either case, with O for 0 and I or L for 1, ignoring any punctuation.
    pub fn parse(typed: &str) -> Option<Self> {
        let characters = typed.chars().filter(|c| c.is_alphanumeric());
        let code: String = characters
            .map(|c| match c.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            })
            .collect();
        let is_valid =
            code.len() == CODE_LENGTH && code.bytes().all(|byte| CODE_ALPHABET.contains(&byte));
        is_valid.then_some(Self(code))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    #[test]
    fn every_position_of_a_code_uses_the_whole_alphabet() {
        let mut rng = StdRng::seed_from_u64(1);
        let codes: Vec<_> = (0..1000).map(|_| JoinCode::generate(&mut rng)).collect();
        for index in 0..CODE_LENGTH {
            let seen: HashSet<_> = codes.iter().map(|code| code.0.as_bytes()[index]).collect();
            assert_eq!(seen.len(), 32);
        }
        assert!(codes.iter().all(|code| JoinCode::parse(&code.0).as_ref() == Some(code)));
    }
}
