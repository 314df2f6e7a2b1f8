//! How Discord writes names, commands and boards.

use crate::chat::command::with_group;
use crate::chat::view::Layout;
use crate::i18n::Markup;
use crate::model::{DisplayName, MessageId, Place, Timestamp, UserId};
use crate::picture::Grid;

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

    fn button(&self, label: String, _: &str) -> String {
        format!("**{label}**")
    }

    fn channel(&self, id: &str) -> String {
        format!("<#{id}>")
    }

    fn link(&self, place: &Place, message: Option<&MessageId>) -> String {
        // Where the bot only replies, a place does not say which server it is in.
        let (Some(MessageId(message)), false) = (message, place.replies_only) else {
            return self.channel(&place.channel);
        };
        let server = place.community.as_deref().unwrap_or("@me");
        format!("https://discord.com/channels/{server}/{}/{message}", place.channel)
    }

    /// The brackets keep Discord from adding a preview.
    fn url(&self, url: &str) -> String {
        format!("<{url}>")
    }

    fn countdown(&self, to: Timestamp) -> String {
        format!("<t:{}:R>", to.0 / 1000)
    }

    fn role(&self, id: &str) -> String {
        format!("<@&{id}>")
    }
}

impl Layout for Markdown {
    fn grid(&self, grid: &Grid) -> Option<String> {
        (self.draws_large_grid || grid.fits_keypad()).then(|| format!("```\n{}\n```", grid.plain()))
    }

    fn shows_picture(&self) -> bool {
        !self.draws_large_grid
    }
}

/// Escapes the stop in each line that begins like `24. `. Discord would make a list of such lines, and number
/// them one after another.
pub fn without_lists(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let (number, rest) = line.split_at(line.bytes().take_while(u8::is_ascii_digit).count());
        let escape = if !number.is_empty() && rest.starts_with(". ") { "\\" } else { "" };
        escaped.extend([number, escape, rest]);
    }
    escaped
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_place_in_the_standings_keeps_its_number() {
        let escaped = super::without_lists("16. Ann\n24. Ben\n1.5 each\n0 | X |");
        assert_eq!(escaped, "16\\. Ann\n24\\. Ben\n1.5 each\n0 | X |");
    }
}
