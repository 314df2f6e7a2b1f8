use super::variants::{allowed_sizes, rules};
use super::{Phrase, View};
use crate::command::{COMMANDS, Kind, OptionSpec, Spec};
use crate::rules::{Move, Variant};

pub(super) const EXAMPLE_MOVE: &str = "move 1 1";

pub fn help() -> View {
    let mut lines = vec![Phrase::new("help-rules"), how_to_move(Move { row: 1, col: 1 })];
    lines.extend(COMMANDS.iter().map(|spec| {
        let line = Phrase::new("help-command").command("usage", spec.usage());
        line.phrase("description", describe_command(spec))
    }));
    let mut listed: Vec<&str> = Vec::new();
    for option in COMMANDS.iter().flat_map(|spec| spec.options) {
        let choices = option.choices().join(", ");
        if matches!(option.kind, Kind::Choice(_)) && !listed.contains(&option.name) {
            listed.push(option.name);
            lines.push(
                Phrase::new("help-choices").text("option", option.name).text("choices", choices),
            );
        }
    }
    lines.push(Phrase::new("help-variants"));
    lines.extend(Variant::NAMED.map(|(name, variant)| {
        Phrase::new("help-variant").text("name", name).phrase("rules", rules(variant))
    }));
    lines.push(allowed_sizes());
    View { lines, ..View::default() }
}

pub fn describe_command(spec: &Spec) -> Phrase {
    Phrase::new(format!("command-{}", spec.name))
}

pub fn describe_option(option: &OptionSpec) -> Phrase {
    Phrase::new(format!("option-{}", option.name))
}

pub(super) fn how_to_move(example: Move) -> Phrase {
    Phrase::new("how-to-move").command("move", format!("move {example}"))
}
