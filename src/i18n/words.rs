//! Turns phrases into text.

use std::sync::Arc;
use std::time::UNIX_EPOCH;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Phrase;
use super::phrase::{Arg, VERBATIM};
use crate::model::{DisplayName, MessageId, Place, Timestamp, UserId};

/// How one front end writes what is not plain prose.
pub trait Markup {
    fn person(&self, user: &UserId) -> String;

    /// Writes a person whose name is known, in case the platform cannot supply it.
    fn named(&self, user: &UserId, _name: &DisplayName) -> String {
        self.person(user)
    }

    /// Writes a command. `words` is the command without its prefix, such as `move 1 1`.
    fn command(&self, words: &str) -> String;

    /// Writes what `typed` holds. It came from a person, and must stay text.
    fn quote(&self, typed: &str) -> String;

    /// Writes a button with this label, or where there are none, the command in `words`.
    fn button(&self, _label: String, words: &str) -> String {
        self.command(words)
    }

    fn channel(&self, id: &str) -> String {
        self.quote(id)
    }

    /// Writes a link to a board's message, or else to its channel.
    fn link(&self, place: &Place, _message: Option<&MessageId>) -> String {
        self.channel(&place.channel)
    }

    /// Writes an address of the bot's own.
    fn url(&self, url: &str) -> String {
        url.into()
    }

    /// Writes a moment, as a countdown if the platform has those.
    fn countdown(&self, to: Timestamp) -> String {
        humantime::format_rfc3339_seconds(UNIX_EPOCH + to.since(Timestamp(0))).to_string()
    }

    fn role(&self, id: &str) -> String {
        self.quote(id)
    }
}

pub(super) type Bundle = FluentBundle<FluentResource>;

/// The messages of one language. A phrase comes from the first bundle that formats it without an error.
pub struct Words(pub(super) Vec<Arc<Bundle>>);

impl Words {
    pub fn say(&self, phrase: &Phrase, markup: &dyn Markup) -> String {
        if phrase.key == VERBATIM {
            return phrase.args.iter().map(|(_, arg)| self.text(arg, markup)).collect();
        }
        let args = phrase.args.iter().map(|(name, arg)| (*name, self.value(arg, markup)));
        let args: FluentArgs = args.collect();
        let said = self.0.iter().find_map(|bundle| {
            let pattern = bundle.get_message(&phrase.key)?.value()?;
            let mut errors = Vec::new();
            let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
            (errors.is_empty() && !text.trim().is_empty()).then(|| text.into_owned())
        });
        said.unwrap_or_else(|| {
            debug_assert!(false, "{phrase:?} is missing or incomplete");
            tracing::error!("the message {} is missing or incomplete", phrase.key);
            phrase.key.to_string()
        })
    }

    fn value(&self, arg: &Arg, markup: &dyn Markup) -> FluentValue<'static> {
        match arg {
            Arg::Number(number) => number.into(),
            other => self.text(other, markup).into(),
        }
    }

    fn text(&self, arg: &Arg, markup: &dyn Markup) -> String {
        match arg {
            Arg::Text(text) => text.clone(),
            Arg::Number(number) => number.to_string(),
            Arg::Person(user) => markup.person(user),
            Arg::Named(user, name) => markup.named(user, name),
            Arg::Command(words) => markup.command(words),
            Arg::Button(label, words) => markup.button(self.say(label, markup), words),
            Arg::Channel(id) => markup.channel(id),
            Arg::Role(id) => markup.role(id),
            Arg::Quote(typed) => markup.quote(typed),
            Arg::Phrase(inner) => self.say(inner, markup),
            Arg::Sentences(sentences) => {
                sentences.iter().map(|it| self.say(it, markup)).collect::<Vec<_>>().join(" ")
            }
            Arg::Countdown(to) => markup.countdown(*to),
            Arg::Link(place, message) => markup.link(place, message.as_ref()),
            Arg::Url(url) => markup.url(url),
            Arg::List(items) => {
                items.iter().map(|item| self.text(item, markup)).collect::<Vec<_>>().join(", ")
            }
        }
    }
}
