//! The command table as Discord's `/ttt`.

use serenity::all::{
    CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
};

use super::message::Markdown;
use crate::command::{COMMANDS, Kind, OptionSpec, Spec};
use crate::view::{self, Phrase, Words};

pub const COMMAND: &str = "ttt";

pub fn commands(words: &Words) -> Vec<CreateCommand> {
    let command = CreateCommand::new(COMMAND)
        .description(words.say(&Phrase::new("command"), &Markdown::TEXT))
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
        .set_options(COMMANDS.iter().map(|spec| subcommand(spec, words)).collect());
    vec![command]
}

fn subcommand(spec: &Spec, words: &Words) -> CreateCommandOption {
    let description = words.say(&view::describe_command(spec), &Markdown::TEXT);
    CreateCommandOption::new(CommandOptionType::SubCommand, spec.name, description)
        .set_sub_options(spec.options.iter().map(|spec| option(spec, words)))
}

fn option(spec: &OptionSpec, words: &Words) -> CreateCommandOption {
    let kind = match spec.kind {
        Kind::Integer => CommandOptionType::Integer,
        Kind::Person => CommandOptionType::User,
        Kind::Choice(_) | Kind::Variant => CommandOptionType::String,
    };
    let description = words.say(&view::describe_option(spec), &Markdown::TEXT);
    let option = CreateCommandOption::new(kind, spec.name, description).required(spec.required);
    if matches!(spec.kind, Kind::Variant) {
        return option.set_autocomplete(true);
    }
    spec.choices()
        .into_iter()
        .fold(option, |option, choice| option.add_string_choice(choice, choice))
}
