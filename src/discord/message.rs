//! A view as a Discord message.

use serde::Serialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, MessageFlags,
};

use super::button_id;
use crate::game::UserId;
use crate::rules::Mark;
use crate::view::{CellButton, Grid, Markup, View, Words};

/// Discord refuses a button without a visible label.
const EMPTY_CELL: &str = "·";

/// The body that every route takes, whether it posts or edits.
#[derive(Clone, Serialize)]
pub struct Message {
    content: String,
    components: Vec<CreateActionRow>,
    /// Always sent: without it, an edit would go back to pinging everybody named.
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
}

impl Message {
    /// Seen by everybody, and pinging nobody.
    pub fn new(view: &View, words: &Words) -> Self {
        let cells = view.cells.iter().map(|row| row.iter().map(cell_button).collect());
        let actions = view.actions.iter().map(|(label, button)| {
            let style =
                if view.cells.is_empty() { ButtonStyle::Primary } else { ButtonStyle::Secondary };
            CreateButton::new(button_id::encode(*button))
                .label(words.say(label, &Markdown))
                .style(style)
        });
        let rows = cells.chain([actions.collect::<Vec<_>>()]).filter(|row| !row.is_empty());
        Self {
            content: view.text(words, &Markdown),
            components: rows.map(CreateActionRow::Buttons).collect(),
            allowed_mentions: CreateAllowedMentions::new(),
            flags: None,
        }
    }

    pub fn private(self) -> Self {
        Self { flags: Some(MessageFlags::EPHEMERAL), ..self }
    }

    pub fn is_private(&self) -> bool {
        self.flags.is_some()
    }

    /// Who sees a message is fixed when it is made, and an edit may not say.
    pub fn as_edit(&self) -> Self {
        Self { flags: None, ..self.clone() }
    }

    pub fn pings(&self) -> bool {
        self.allowed_mentions != CreateAllowedMentions::new()
    }

    pub fn pinging(self, user: Option<&UserId>) -> Self {
        let user = user.and_then(|user| user.0.parse::<serenity::all::UserId>().ok());
        Self { allowed_mentions: CreateAllowedMentions::new().users(user), ..self }
    }
}

fn cell_button(cell: &CellButton) -> CreateButton {
    let style = match cell.cell.mark {
        _ if cell.cell.winning => ButtonStyle::Success,
        Some(Mark::X) => ButtonStyle::Primary,
        Some(Mark::O) => ButtonStyle::Danger,
        None => ButtonStyle::Secondary,
    };
    CreateButton::new(button_id::encode(cell.button))
        .label(cell.cell.mark.map_or(EMPTY_CELL, Mark::name))
        .style(style)
        .disabled(!cell.enabled)
}

pub struct Markdown;

impl Markup for Markdown {
    /// Discord fills in the name, so no name ever passes through the bot to ping or to break markup.
    fn person(&self, user: &UserId) -> String {
        format!("<@{}>", user.0)
    }

    fn command(&self, words: &str) -> String {
        format!("`/ttt {words}`")
    }

    fn quote(&self, typed: &str) -> String {
        format!("`{}`", typed.replace('`', "'"))
    }

    fn grid(&self, grid: &Grid) -> String {
        format!("```\n{}\n```", grid.plain())
    }
}
