//! How Discord writes names, commands and boards.

use crate::command::with_group;
use crate::place::{MessageId, Place};
use crate::player::{DisplayName, UserId};
use crate::time::Timestamp;
use crate::view::{Grid, Markup};

pub struct Markdown {
    pub draws_large_grid: bool,
    /// Whether people whose names are known go by those, and not by mentions.
    pub writes_names: bool,
}

impl Markdown {
    pub const TEXT: Self = Self { draws_large_grid: true, writes_names: true };
}

impl Markup for Markdown {
    /// Discord fills in the name of a mention, so it can neither ping nor break the markup.
    fn person(&self, user: &UserId) -> String {
        format!("<@{}>", user.0)
    }

    /// An app that has not met a person shows their mention as "@unknown-user".
    fn named(&self, user: &UserId, name: &DisplayName) -> String {
        match name.as_str() {
            _ if !self.writes_names => self.person(user),
            name if name.is_ascii() => self.quote(name),
            // Without these marks, a name that runs from right to left would reorder its line.
            name => format!("\u{2068}{}\u{2069}", self.quote(name)),
        }
    }

    fn command(&self, words: &str) -> String {
        format!("`/{}`", with_group(words))
    }

    /// Inside a code span, nothing becomes a link, a mention or markup.
    fn quote(&self, typed: &str) -> String {
        format!("`{}`", typed.replace('`', "'"))
    }

    fn grid(&self, grid: &Grid) -> Option<String> {
        (self.draws_large_grid || grid.is_small()).then(|| format!("```\n{}\n```", grid.plain()))
    }

    fn shows_picture(&self) -> bool {
        !self.draws_large_grid
    }

    fn button(&self, label: String, _: &str) -> String {
        format!("**{label}**")
    }

    fn channel(&self, id: &str) -> String {
        format!("<#{id}>")
    }

    fn link(&self, place: &Place, message: Option<&MessageId>) -> String {
        // Where the bot only replies, a place does not say which server it is in.
        let Some(MessageId(message)) = message.filter(|_| !place.replies_only) else {
            return self.channel(&place.channel);
        };
        let server = place.community.as_deref().unwrap_or("@me");
        format!("https://discord.com/channels/{server}/{}/{message}", place.channel)
    }

    fn countdown(&self, to: Timestamp) -> String {
        format!("<t:{}:R>", to.0 / 1000)
    }

    fn role(&self, id: &str) -> String {
        format!("<@&{id}>")
    }
}
