use super::{Phrase, View};
use crate::command::{COMMANDS, OptionSpec, Spec};

pub(super) const EXAMPLE_MOVE: &str = "move 1 1";

pub fn help() -> View {
    let mut lines = vec![Phrase::new("help-rules"), how_to_move()];
    lines.extend(COMMANDS.iter().map(|spec| {
        let line = Phrase::new("help-command").command("usage", spec.usage());
        line.phrase("description", describe_command(spec))
    }));
    let mut listed: Vec<&str> = Vec::new();
    for option in COMMANDS.iter().flat_map(|spec| spec.options) {
        let choices = option.choices().join(", ");
        if !choices.is_empty() && !listed.contains(&option.name) {
            listed.push(option.name);
            lines.push(
                Phrase::new("help-choices").text("option", option.name).text("choices", choices),
            );
        }
    }
    View { lines, ..View::default() }
}

pub fn describe_command(spec: &Spec) -> Phrase {
    Phrase::new(format!("command-{}", spec.name))
}

pub fn describe_option(option: &OptionSpec) -> Phrase {
    Phrase::new(format!("option-{}", option.name))
}

pub(super) fn how_to_move() -> Phrase {
    Phrase::new("how-to-move").command("move", EXAMPLE_MOVE)
}
