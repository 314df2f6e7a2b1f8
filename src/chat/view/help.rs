//! The pages of help, from the command table.

use strum::VariantArray;

use super::View;
use super::variants::{allowed_sizes, rules};
use crate::chat::command::{ADMIN, Button, Controls, GROUPS, Group, OptionSpec, PLAY, Spec, Topic};
use crate::engine::Level;
use crate::i18n::Phrase;
use crate::model::Difficulty;
use crate::rules::{AnyPosition, Labels, Move, Notation, Position, Size, Variant};

/// The commands that a newcomer needs.
const BASICS: [&str; 3] = ["start", "challenge", "puzzle"];
/// The cell that is named where no game is at hand, which is the centre of the classic board.
pub(super) const EXAMPLE_MOVE: Move = Move { row: 1, col: 1 };

pub fn help(topic: Topic, controls: Controls, notation: Notation) -> View {
    let how_to_move = how_to_move(EXAMPLE_MOVE, notation.on(Variant::CLASSIC));
    let mut lines = Vec::new();
    match topic {
        _ if !is_of_use(topic, controls) => lines.push(Phrase::new("only-in-a-server")),
        Topic::Basics => {
            let basics = BASICS.into_iter().filter_map(|name| PLAY.find(name, controls).ok());
            lines.extend(basics.map(|spec| entry(&PLAY, spec, spec.name.into())));
            lines.extend([Phrase::new("help-rules"), how_to_move]);
        }
        Topic::Commands => {
            lines.extend(commands(topic, controls));
            let levels = Level::NAMED.map(Level::key).join(", ");
            let more = Phrase::new("help-more")
                .text("variants", Variant::NAMED.map(|(name, _)| name).join(", "))
                .text("levels", format!("{levels}, 1-10, {}", Difficulty::Auto));
            lines.push(more.command("rules", Topic::Rules.command()));
        }
        Topic::Rules => {
            lines.push(Phrase::new("help-rules"));
            lines.extend(Variant::NAMED.map(|(name, variant)| {
                Phrase::new("help-variant").text("name", name).phrase("rules", rules(variant))
            }));
            lines.push(allowed_sizes());
        }
        Topic::Levels => {
            lines.push(
                Phrase::new("help-levels").command("start", "start level:5").commands(&["stats"]),
            );
        }
        Topic::Coach => {
            lines.extend(commands(topic, controls));
            lines.push(Phrase::new("help-coach").command("analyze", "analyze moves:h8 i9 j10"));
        }
        Topic::Records => lines.extend(commands(topic, controls)),
        Topic::Tournaments => {
            lines.extend(commands(topic, controls));
            lines.push(
                Phrase::new("help-tournaments")
                    .command("create", "tournament create format:arena duration:30m"),
            );
        }
        Topic::Engines => {
            lines.extend(commands(topic, controls));
            lines.push(
                Phrase::new("help-engines")
                    .command("allow", "admin engines switch:on")
                    .commands(&["challenge"]),
            );
        }
        Topic::Admin => {
            lines.push(describe_group(&ADMIN));
            lines.extend(commands(topic, controls));
        }
    }
    // Where pages are typed, only the first lists the others.
    let lists_pages = controls == Controls::Buttons || topic == Topic::Basics;
    let pages =
        Topic::VARIANTS.iter().filter(|&&it| lists_pages && it != topic && is_of_use(it, controls));
    let actions =
        pages.map(|&page| (Phrase::new(format!("button-help-{page}")), Button::Help(page)));
    View { actions: actions.collect(), ..lines.into() }
}

fn is_of_use(page: Topic, controls: Controls) -> bool {
    controls != Controls::Terminal
        || !matches!(page, Topic::Tournaments | Topic::Engines | Topic::Admin)
}

/// A line for each command that `page` lists.
fn commands(page: Topic, controls: Controls) -> impl Iterator<Item = Phrase> {
    GROUPS.into_iter().flat_map(move |group| {
        let listed = group.commands(controls).filter(move |spec| spec.page == page);
        listed.map(move |spec| entry(group, spec, group.usage(spec, controls)))
    })
}

fn entry(group: &Group, spec: &Spec, usage: String) -> Phrase {
    Phrase::new("help-command")
        .command("usage", usage)
        .phrase("description", describe_command(group, spec))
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

/// The legal move that is nearest to the centre, for showing what a move looks like.
pub(super) fn example_move(position: &AnyPosition) -> Option<Move> {
    let Size { rows, cols } = position.size();
    position.legal_moves().min_by_key(|it| it.row.abs_diff(rows / 2) + it.col.abs_diff(cols / 2))
}

pub(super) fn how_to_move(example: Move, labels: Labels) -> Phrase {
    let key = match labels.notation {
        _ if labels.is_by_column => "how-to-move-column",
        Notation::Numbers => "how-to-move",
        Notation::Letters => "how-to-move-letters",
    };
    Phrase::new(key).command("move", labels.command(example))
}

/// How to move on a board that has a button for each move.
pub(super) fn press_a_cell(example: Move, labels: Labels) -> Phrase {
    let key = match labels.notation {
        _ if labels.is_by_column => "press-a-column",
        Notation::Numbers => "press-a-cell",
        Notation::Letters => "press-a-cell-letters",
    };
    Phrase::new(key).command("move", labels.command(example))
}
