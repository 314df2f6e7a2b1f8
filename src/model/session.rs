//! Sessions, by which the web board knows a browser or a program again.

use std::fmt;

use rand::CryptoRng;
use rand::distr::{Alphanumeric, SampleString};
use sha2::{Digest, Sha256};

use super::puzzle::PuzzleKey;
use super::{DisplayName, Place, Player, Timestamp, WebId};

/// This many letters and digits hold over 230 bits.
const TOKEN_LENGTH: usize = 40;

#[derive(Clone, Debug)]
pub struct Session {
    pub player: Player,
    pub name: Option<DisplayName>,
    pub expires_at: Timestamp,
    /// The origin is the chat channel in which the person asked for their sign-in link. A guest has none.
    pub origin: Option<Origin>,
}

/// The channel in which somebody asked for a link, and what their platform vouched for there.
#[derive(Clone, Debug)]
pub struct Origin {
    pub place: Place,
    /// The ids of what the place is inside.
    pub parents: Vec<String>,
    /// Whether nobody else would see a challenge there.
    pub is_alone: bool,
    pub roles: Vec<String>,
    /// When the platform last confirmed that the person is a member.
    pub confirmed_at: Timestamp,
    pub destination: Destination,
}

/// What a link opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Home,
    Game(WebId),
    Puzzle(PuzzleKey),
    Tournament(WebId),
}

/// The secret that stands for a session or for a program. The key of a link is one too.
#[derive(Clone)]
pub struct Token(pub String);

/// What a program's token is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TokenKind {
    Engine,
    /// It reads a community's results.
    Results,
}

impl TokenKind {
    /// What such a token begins with. It has only letters, so that a double click selects the whole token.
    const fn prefix(self) -> &'static str {
        match self {
            Self::Engine => "tttengine",
            Self::Results => "tttresults",
        }
    }
}

/// This hides the token, so that it cannot reach the log.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token")
    }
}

impl Token {
    pub fn generate(rng: &mut impl CryptoRng) -> Self {
        Self(Alphanumeric.sample_string(rng, TOKEN_LENGTH))
    }

    pub fn of_kind(kind: TokenKind, rng: &mut impl CryptoRng) -> Self {
        Self(format!("{}{}", kind.prefix(), Self::generate(rng).0))
    }

    /// What the token claims to be for, unless it claims to be a session's.
    pub fn kind(&self) -> Option<TokenKind> {
        [TokenKind::Engine, TokenKind::Results]
            .into_iter()
            .find(|kind| self.0.starts_with(kind.prefix()))
    }

    /// The form in which the store keeps a token, so that a copy of the store signs nobody in.
    pub fn hash(&self) -> String {
        Sha256::digest(&self.0).iter().map(|byte| format!("{byte:02x}")).collect()
    }
}
