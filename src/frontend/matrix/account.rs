//! The bot's Matrix account, as the host configures it.

use std::fmt;
use std::path::PathBuf;

use matrix_sdk::ruma::{ServerName, UserId};

/// An account says where and as whom the bot logs in, and who may invite it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    /// The base address of the client API, with no slash at its end.
    pub homeserver: String,
    /// A whole user id, or only the name in one.
    pub user: String,
    pub credential: Credential,
    /// Only these may invite the bot. With `None`, anyone may.
    pub inviters: Option<Inviters>,
    pub data_dir: PathBuf,
}

/// A credential proves that the account is the bot's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Credential {
    Password(Secret),
    Token(Secret),
}

/// A secret is text that cannot be printed, so that it never reaches a log.
#[derive(Clone, PartialEq, Eq)]
pub struct Secret(String);

/// The inviters are the user ids and server names whose invitations the bot accepts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inviters(Vec<String>);

impl Account {
    /// Returns whether `text` is a valid value for [`Self::user`].
    pub fn is_valid_user(text: &str) -> bool {
        let is_name = !text.contains(['@', ':']);
        text.chars().all(|c| c.is_ascii_graphic()) && (is_name || UserId::parse(text).is_ok())
    }

    /// Returns whether `user` is this account.
    pub(super) fn matches(&self, user: &UserId) -> bool {
        [user.as_str(), user.localpart()].iter().any(|name| name.eq_ignore_ascii_case(&self.user))
    }
}

impl Secret {
    pub fn new(text: &str) -> Self {
        Self(text.into())
    }

    /// Returns the text, which must go to the homeserver only.
    pub(super) fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

impl Inviters {
    /// Parses a list with commas, semicolons or spaces between its entries.
    pub fn parse(list: &str) -> Option<Self> {
        let entries = list.split([',', ';', ' ', '\t']).filter(|entry| !entry.is_empty());
        let entries: Vec<String> = entries.map(String::from).collect();
        let is_valid =
            |entry: &String| UserId::parse(entry).is_ok() || ServerName::parse(entry).is_ok();
        (!entries.is_empty() && entries.iter().all(is_valid)).then_some(Self(entries))
    }

    pub(super) fn include(&self, user: &UserId) -> bool {
        let server = user.server_name().as_str();
        self.0.iter().any(|entry| entry == user.as_str() || entry.eq_ignore_ascii_case(server))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inviter_matches_by_its_whole_id_or_its_whole_server() {
        let inviters = Inviters::parse("@ann:a.org, B.org").unwrap();
        let include = |user: &str| inviters.include(&UserId::parse(user).unwrap());
        assert!(include("@ann:a.org") && include("@ben:b.org"));
        for user in ["@ben:a.org", "@ann:a.org.example", "@ben:sub.b.org", "@b.org:c.org"] {
            assert!(!include(user), "{user}");
        }
    }
}
