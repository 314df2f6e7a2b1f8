//! A view as a Discord message.

use serde::Serialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, MessageFlags,
};

use super::button_id;
use crate::game::UserId;
use crate::rules::Mark;
use crate::view::{Cell, Grid, Key, Markup, Picture, View, Words};

/// Discord refuses a button without a visible label.
const EMPTY_CELL: &str = "·";
pub const PICTURE_NAME: &str = "board.png";

/// The body that every route takes, whether it posts or edits.
#[derive(Clone, Serialize)]
pub struct Message {
    content: String,
    components: Vec<CreateActionRow>,
    /// Always sent: without it, an edit would go back to pinging everybody named.
    allowed_mentions: CreateAllowedMentions,
    /// Always sent: without it, an edit would keep the old picture beside the new one.
    attachments: Vec<Attachment>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
}

#[derive(Clone, Serialize)]
struct Attachment {
    /// The index of the file in the upload.
    id: u8,
    filename: &'static str,
    description: String,
    #[serde(skip)]
    png: Vec<u8>,
}

/// How to show a board that is larger than 5x5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LargeBoards {
    Picture,
    Text,
}

impl Message {
    /// Seen by everybody, and pinging nobody.
    pub fn new(view: &View, words: &Words, large: LargeBoards) -> Self {
        let picture = view.picture().filter(|_| large == LargeBoards::Picture);
        let picture = picture.and_then(|picture| Attachment::of(picture, words));
        let markup = Markdown { draws_large_grid: picture.is_none() };
        let keys =
            view.keys.iter().map(|row| row.iter().map(|key| key_button(key, words)).collect());
        let actions = view.actions.iter().map(|(label, button)| {
            let style =
                if view.keys.is_empty() { ButtonStyle::Primary } else { ButtonStyle::Secondary };
            CreateButton::new(button_id::encode(*button))
                .label(words.say(label, &markup))
                .style(style)
        });
        let rows = keys.chain([actions.collect::<Vec<_>>()]).filter(|row| !row.is_empty());
        Self {
            content: view.text(words, &markup),
            components: rows.map(CreateActionRow::Buttons).collect(),
            allowed_mentions: CreateAllowedMentions::new(),
            attachments: picture.into_iter().collect(),
            flags: None,
        }
    }

    pub fn picture(&self) -> Option<&[u8]> {
        self.attachments.first().map(|attachment| attachment.png.as_slice())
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

impl Attachment {
    /// If it cannot be drawn, the board is shown as text.
    fn of(picture: &dyn Picture, words: &Words) -> Option<Self> {
        let png = picture
            .draw()
            .inspect_err(|error| tracing::error!("cannot draw a board: {error}"))
            .ok()?;
        let description = words.say(&picture.description(), &Markdown::TEXT);
        Some(Self { id: 0, filename: PICTURE_NAME, description, png: png.bytes })
    }
}

fn key_button(key: &Key, words: &Words) -> CreateButton {
    let style = match key.cell {
        Some(Cell { winning: true, .. }) => ButtonStyle::Success,
        Some(Cell { mark: Some(Mark::X), fading: false, .. }) => ButtonStyle::Primary,
        Some(Cell { mark: Some(Mark::O), fading: false, .. }) => ButtonStyle::Danger,
        _ => ButtonStyle::Secondary,
    };
    let label = match (&key.label, key.cell) {
        (Some(label), _) => words.say(label, &Markdown::TEXT),
        (None, Some(Cell { mark: Some(mark), fading: true, .. })) => format!("({mark})"),
        (None, cell) => cell.and_then(|cell| cell.mark).map_or(EMPTY_CELL, Mark::name).into(),
    };
    CreateButton::new(button_id::encode(key.button))
        .label(label)
        .style(style)
        .disabled(!key.enabled)
}

pub struct Markdown {
    draws_large_grid: bool,
}

impl Markdown {
    pub const TEXT: Self = Self { draws_large_grid: true };
}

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

    fn grid(&self, grid: &Grid) -> Option<String> {
        (self.draws_large_grid || grid.is_small()).then(|| format!("```\n{}\n```", grid.plain()))
    }
}

#[cfg(test)]
mod tests;
