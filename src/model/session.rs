//! Sessions, by which the web board knows a browser or a program again.

use rand::CryptoRng;
use rand::distr::{Alphanumeric, SampleString};
use sha2::{Digest, Sha256};

use super::{DisplayName, Player, Timestamp};

/// This many letters and digits hold over 230 bits.
const TOKEN_LENGTH: usize = 40;

#[derive(Clone, Debug)]
pub struct Session {
    pub player: Player,
    pub name: Option<DisplayName>,
    pub expires_at: Timestamp,
}

/// The secret that stands for a session. It has no `Debug`, so that it cannot reach the log.
#[derive(Clone)]
pub struct Token(pub String);

impl Token {
    pub fn generate(rng: &mut impl CryptoRng) -> Self {
        Self(Alphanumeric.sample_string(rng, TOKEN_LENGTH))
    }

    /// The form in which the store keeps a token, so that a copy of the store signs nobody in.
    pub fn hash(&self) -> String {
        Sha256::digest(&self.0).iter().map(|byte| format!("{byte:02x}")).collect()
    }
}
