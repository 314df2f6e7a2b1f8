//! Sentences before they are put into a language.

use std::borrow::Cow;
use std::time::Duration;

use crate::model::{Delivery, DisplayName, MessageId, Named, Place, Timestamp, UserId};

/// The most characters of a person's own input that are quoted back.
const MAX_QUOTE: usize = 32;
/// The key of a phrase that has no message, and is written as its arguments alone.
pub(super) const VERBATIM: &str = "";

/// A Fluent key with its arguments: a sentence in no language yet.
#[derive(Clone, Debug)]
pub struct Phrase {
    pub key: Cow<'static, str>,
    pub(super) args: Vec<(&'static str, Arg)>,
    /// What a view says in place of this line, where its picture is not shown.
    pub without_picture: Option<Box<Self>>,
}

#[derive(Clone, Debug)]
pub(super) enum Arg {
    Text(String),
    Number(u64),
    Person(UserId),
    Named(UserId, DisplayName),
    Command(String),
    /// A button's label, and the command that does the same.
    Button(Phrase, &'static str),
    Channel(String),
    Role(String),
    List(Vec<Arg>),
    Quote(String),
    Phrase(Phrase),
    Sentences(Vec<Phrase>),
    Countdown(Timestamp),
    /// A link to a channel, or to a message in it.
    Link(Place, Option<MessageId>),
    /// An address that the bot has made.
    Url(String),
}

impl From<&Named> for Arg {
    fn from(Named { user, name }: &Named) -> Self {
        match name {
            // No platform knows an outside engine.
            Some(name) if user.is_engine() => Self::Quote(name.to_string()),
            Some(name) => Self::Named(user.clone(), name.clone()),
            None => Self::Person(user.clone()),
        }
    }
}

impl Phrase {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), args: Vec::new(), without_picture: None }
    }

    /// Text of the bot's own that is the same in every language.
    pub fn verbatim(text: impl ToString) -> Self {
        Self::new(VERBATIM).text("text", text)
    }

    /// The name of a person or an engine, with no words around it.
    pub fn name_of(person: &Named) -> Self {
        Self::new(VERBATIM).named("name", person)
    }

    /// What somebody typed, with no words around it.
    pub fn quoted(typed: &str) -> Self {
        Self::new(VERBATIM).quote("quote", typed)
    }

    /// Gives a line that speaks of a picture its stand-in.
    pub fn or_without_picture(self, stand_in: Self) -> Self {
        Self { without_picture: Some(Box::new(stand_in)), ..self }
    }

    /// Adds text of the bot's own. A person's goes through [`Self::quote`].
    pub fn text(self, name: &'static str, text: impl ToString) -> Self {
        self.with(name, Arg::Text(text.to_string()))
    }

    pub fn number(self, name: &'static str, number: impl Into<u64>) -> Self {
        self.with(name, Arg::Number(number.into()))
    }

    pub fn person(self, name: &'static str, user: &UserId) -> Self {
        self.with(name, Arg::Person(user.clone()))
    }

    /// Adds a person whom the readers may never have met.
    pub fn named(self, name: &'static str, person: &Named) -> Self {
        self.with(name, person.into())
    }

    /// Adds a command without its prefix, such as `move 1 1`.
    pub fn command(self, name: &'static str, words: impl Into<String>) -> Self {
        self.with(name, Arg::Command(words.into()))
    }

    /// Adds commands that go by their own names.
    pub fn commands(self, names: &[&'static str]) -> Self {
        names.iter().fold(self, |phrase, &name| phrase.command(name, name))
    }

    pub fn command_list(self, name: &'static str, commands: Vec<String>) -> Self {
        self.with(name, Arg::List(commands.into_iter().map(Arg::Command).collect()))
    }

    /// Adds the button labelled `button-NAME`, or where there are none, the command `NAME`.
    pub fn button(self, name: &'static str) -> Self {
        self.button_for(name, name)
    }

    /// Adds the button labelled `button-NAME`, or where there are none, the command in `words`.
    pub fn button_for(self, name: &'static str, words: &'static str) -> Self {
        self.with(name, Arg::Button(Self::new(format!("button-{name}")), words))
    }

    /// Adds a list of people, each in the way that can notify them.
    pub fn mentions(self, name: &'static str, users: &[UserId]) -> Self {
        self.with(name, Arg::List(users.iter().cloned().map(Arg::Person).collect()))
    }

    /// Adds a list of people, cut to the first `most`, as `people`. The result says how many more there are.
    pub fn listing(self, people: &[&Named], most: usize) -> Self {
        let people = people.iter().map(|person| Arg::from(&person.in_a_list()));
        self.cut_list("people", people, most)
    }

    /// Adds a list of phrases, cut to the first `most`. The result says how many more there are.
    pub fn phrase_list(self, name: &'static str, phrases: Vec<Self>, most: usize) -> Self {
        self.cut_list(name, phrases.into_iter().map(Arg::Phrase), most)
    }

    fn cut_list(
        self,
        name: &'static str,
        all: impl ExactSizeIterator<Item = Arg>,
        most: usize,
    ) -> Self {
        let more = all.len().saturating_sub(most);
        let line = self.with(name, Arg::List(all.take(most).collect()));
        if more == 0 {
            line
        } else {
            Self::new("list-more").phrase("row", line).text("count", more)
        }
    }

    pub fn channels(self, name: &'static str, ids: &[String]) -> Self {
        self.with(name, Arg::List(ids.iter().cloned().map(Arg::Channel).collect()))
    }

    pub fn roles(self, name: &'static str, ids: &[String]) -> Self {
        self.with(name, Arg::List(ids.iter().cloned().map(Arg::Role).collect()))
    }

    /// Adds a duration, rounded up to seconds, and then down to a larger unit if that is long.
    pub fn duration(self, name: &'static str, span: Duration) -> Self {
        let (unit, count) = match span.as_millis().div_ceil(1000).try_into().unwrap_or(u64::MAX) {
            seconds @ ..120 => ("seconds", seconds),
            seconds @ ..7200 => ("minutes", seconds / 60),
            seconds if seconds.is_multiple_of(86_400) || seconds > 259_200 => {
                ("days", seconds / 86_400)
            }
            seconds => ("hours", seconds / 3600),
        };
        self.phrase(name, Self::new(unit).number("count", count))
    }

    /// Adds a duration in the largest unit that needs no rounding.
    pub fn exact_duration(self, name: &'static str, span: Duration) -> Self {
        let seconds = span.as_secs();
        let mut units = [("days", 86_400), ("hours", 3600), ("minutes", 60)].into_iter();
        let (unit, length) =
            units.find(|&(_, length)| seconds.is_multiple_of(length)).unwrap_or(("seconds", 1));
        self.phrase(name, Self::new(unit).number("count", seconds / length))
    }

    /// Adds what somebody typed, cut short and without control characters.
    pub fn quote(self, name: &'static str, typed: &str) -> Self {
        let mut characters = typed.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
        let mut shown: String = characters.by_ref().take(MAX_QUOTE).collect();
        if characters.next().is_some() {
            shown.push('…');
        }
        self.with(name, Arg::Quote(shown))
    }

    pub fn phrase(self, name: &'static str, inner: Self) -> Self {
        self.with(name, Arg::Phrase(inner))
    }

    pub fn sentences(self, name: &'static str, sentences: Vec<Self>) -> Self {
        self.with(name, Arg::Sentences(sentences))
    }

    pub fn countdown(self, name: &'static str, to: Timestamp) -> Self {
        self.with(name, Arg::Countdown(to))
    }

    pub fn link(self, name: &'static str, delivery: &Delivery) -> Self {
        self.with(name, Arg::Link(delivery.place.clone(), delivery.message.clone()))
    }

    pub fn place(self, name: &'static str, place: &Place) -> Self {
        self.with(name, Arg::Link(place.clone(), None))
    }

    pub fn url(self, name: &'static str, url: &str) -> Self {
        self.with(name, Arg::Url(url.into()))
    }

    fn with(mut self, name: &'static str, value: Arg) -> Self {
        self.args.push((name, value));
        self
    }
}
