//! The pages of help, from the command table.

use super::variants::{allowed_sizes, rules};
use super::{Phrase, View};
use crate::command::{ADMIN, Controls, Group, OptionSpec, PLAY, Spec, Topic};
use crate::engine::Level;
use crate::rules::{Move, Variant};

pub(super) const EXAMPLE_MOVE: &str = "move 1 1";

pub fn help(topic: Topic, controls: Controls) -> View {
    let mut lines = Vec::new();
    match topic {
        Topic::Commands => {
            lines.extend([Phrase::new("help-rules"), how_to_move(Move { row: 1, col: 1 })]);
            lines.extend(commands(&PLAY, controls));
            lines.push(
                Phrase::new("help-more")
                    .text("variants", Variant::NAMED.map(|(name, _)| name).join(", "))
                    .text("levels", Level::ALL.map(Level::name).join(", "))
                    .command("rules", "help rules"),
            );
        }
        Topic::Rules => {
            lines.push(Phrase::new("help-rules"));
            lines.extend(Variant::NAMED.map(|(name, variant)| {
                Phrase::new("help-variant").text("name", name).phrase("rules", rules(variant))
            }));
            lines.push(allowed_sizes());
        }
        Topic::Admin => {
            lines.push(describe_group(&ADMIN));
            lines.extend(commands(&ADMIN, controls));
        }
    }
    lines.into()
}

fn commands(group: &Group, controls: Controls) -> impl Iterator<Item = Phrase> {
    group.commands(controls).map(|spec| {
        let line = Phrase::new("help-command").command("usage", group.usage(spec));
        line.phrase("description", describe_command(group, spec))
    })
}

pub fn describe_group(group: &Group) -> Phrase {
    Phrase::new(format!("command{}", group.name.trim_start_matches(PLAY.name)))
}

pub fn describe_command(group: &Group, spec: &Spec) -> Phrase {
    Phrase::new(format!("{}-{}", describe_group(group).key, spec.name))
}

pub fn describe_option(option: &OptionSpec) -> Phrase {
    Phrase::new(format!("option-{}", option.topic))
}

pub(super) fn how_to_move(example: Move) -> Phrase {
    Phrase::new("how-to-move").command("move", format!("move {example}"))
}
