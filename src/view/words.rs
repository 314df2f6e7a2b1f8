//! Turns phrases into text.

use anyhow::{Result, anyhow};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::phrase::Arg;
use super::{Grid, Phrase};
use crate::game::UserId;

/// How one front end writes what is not plain prose.
pub trait Markup {
    fn person(&self, user: &UserId) -> String;

    /// `words` is a command without its prefix, such as `move 1 1`.
    fn command(&self, words: &str) -> String;

    /// `typed` came from a person, and must stay text.
    fn quote(&self, typed: &str) -> String;

    /// `None` if the board is shown in some other way.
    fn grid(&self, grid: &Grid) -> Option<String>;
}

/// The messages of one language.
pub struct Words(FluentBundle<FluentResource>);

impl Words {
    pub fn english() -> Result<Self> {
        let source = include_str!("../../locales/en/ttt.ftl");
        let resource = FluentResource::try_new(source.into())
            .map_err(|(_, errors)| anyhow!("the English messages do not parse: {errors:?}"))?;
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse()?]);
        // Isolation marks would be copied along with commands, and terminals print them.
        bundle.set_use_isolating(false);
        bundle
            .add_resource(resource)
            .map_err(|errors| anyhow!("the English messages repeat a key: {errors:?}"))?;
        Ok(Self(bundle))
    }

    pub fn say(&self, phrase: &Phrase, markup: &dyn Markup) -> String {
        let value = |arg: &Arg| -> FluentValue<'static> {
            match arg {
                Arg::Text(text) => text.clone().into(),
                Arg::Number(number) => number.into(),
                Arg::Person(user) => markup.person(user).into(),
                Arg::Command(words) => markup.command(words).into(),
                Arg::Quote(typed) => markup.quote(typed).into(),
                Arg::Phrase(inner) => self.say(inner, markup).into(),
            }
        };
        let args: FluentArgs = phrase.args.iter().map(|(name, arg)| (*name, value(arg))).collect();
        let pattern = self.0.get_message(&phrase.key).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| self.0.format_pattern(pattern, Some(&args), &mut errors));
        if text.is_none() || !errors.is_empty() {
            tracing::error!(key = %phrase.key, ?errors, "a message is missing or incomplete");
        }
        text.unwrap_or_else(|| phrase.key.clone()).into_owned()
    }
}
