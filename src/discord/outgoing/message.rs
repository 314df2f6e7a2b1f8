//! A view as a Discord message.

use serde::Serialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, MessageFlags, ReactionType,
};

use super::markdown::Markdown;
use crate::discord::button_id;
use crate::player::UserId;
use crate::rules::Mark;
use crate::view::{Cell, Key, Phrase, Picture, Png, View, Words};

/// Discord refuses a button without a visible label.
const EMPTY_CELL: &str = "·";
const MAX_CONTENT: usize = 2000;
const MAX_LABEL: usize = 80;
const MAX_ALT_TEXT: usize = 1024;
pub const PICTURE_NAME: &str = "board.png";

/// The body that every route takes, whether it posts or edits.
#[derive(Clone, Serialize)]
pub struct Message {
    content: String,
    components: Vec<CreateActionRow>,
    /// This is always sent, or an edit would go back to pinging everybody named.
    allowed_mentions: CreateAllowedMentions,
    /// This is always sent, or an edit would keep the old picture beside the new one.
    attachments: Vec<Attachment>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    /// The buttons without a server's emoji, if they have any.
    #[serde(skip)]
    plain_components: Option<Vec<CreateActionRow>>,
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

impl Message {
    /// Makes a message that everybody sees and that pings nobody. Without the `png` of the view's
    /// picture, a large board is drawn as text.
    pub fn new(view: &View, words: &Words, png: Option<Png>) -> Self {
        let picture =
            view.picture().zip(png).map(|(picture, png)| Attachment::new(picture, png, words));
        let markup = Markdown { draws_large_grid: picture.is_none() };
        let has_emoji = view.keys.iter().flatten().any(|key| key.emoji.is_some());
        Self {
            content: clipped(view.text(words, &markup), MAX_CONTENT),
            components: rows(view, words, true),
            plain_components: has_emoji.then(|| rows(view, words, false)),
            allowed_mentions: CreateAllowedMentions::new(),
            attachments: picture.into_iter().collect(),
            flags: None,
        }
    }

    pub fn picture(&self) -> Option<&[u8]> {
        self.attachments.first().map(|attachment| attachment.png.as_slice())
    }

    /// The message with plain marks, to send if Discord refuses it. An emoji may have been deleted.
    pub fn without_emoji(&self) -> Option<Self> {
        let components = self.plain_components.clone()?;
        Some(Self { components, plain_components: None, ..self.clone() })
    }

    pub fn private(self) -> Self {
        Self { flags: Some(MessageFlags::EPHEMERAL), ..self }
    }

    pub fn is_private(&self) -> bool {
        self.flags.is_some()
    }

    /// The message as an edit, which may not say who sees it: that is fixed when it is made.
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
    fn new(picture: &dyn Picture, png: Png, words: &Words) -> Self {
        let description = clipped(words.say(&picture.description(), &Markdown::TEXT), MAX_ALT_TEXT);
        Self { id: 0, filename: PICTURE_NAME, description, png: png.bytes }
    }
}

fn rows(view: &View, words: &Words, with_emoji: bool) -> Vec<CreateActionRow> {
    let row = |row: &Vec<Key>| row.iter().map(|key| key_button(key, words, with_emoji)).collect();
    let style = if view.keys.is_empty() { ButtonStyle::Primary } else { ButtonStyle::Secondary };
    let actions = view.actions.iter().map(|(label, button)| {
        CreateButton::new(button_id::encode(*button)).label(labelled(label, words)).style(style)
    });
    let rows = view.keys.iter().map(row).chain([actions.collect::<Vec<_>>()]);
    rows.filter(|row| !row.is_empty()).map(CreateActionRow::Buttons).collect()
}

fn key_button(key: &Key, words: &Words, with_emoji: bool) -> CreateButton {
    let emoji = key.emoji.as_deref().filter(|_| with_emoji && key.label.is_none());
    let emoji = emoji.and_then(|emoji| ReactionType::try_from(emoji).ok());
    let style = match key.cell {
        Some(Cell { winning: true, .. }) => ButtonStyle::Success,
        // A red cross would not show on red.
        _ if emoji.is_some() => ButtonStyle::Secondary,
        Some(Cell { mark: Some(Mark::X), fading: false, .. }) => ButtonStyle::Primary,
        Some(Cell { mark: Some(Mark::O), fading: false, .. }) => ButtonStyle::Danger,
        _ => ButtonStyle::Secondary,
    };
    let button =
        CreateButton::new(button_id::encode(key.button)).style(style).disabled(!key.enabled);
    match (&key.label, key.cell, emoji) {
        (Some(label), ..) => button.label(labelled(label, words)),
        (None, Some(Cell { mark: Some(mark), fading: true, .. }), _) => {
            button.label(format!("({mark})"))
        }
        (None, _, Some(emoji)) => button.emoji(emoji),
        (None, cell, None) => {
            button.label(cell.and_then(|cell| cell.mark).map_or(EMPTY_CELL, Mark::name))
        }
    }
}

fn labelled(label: &Phrase, words: &Words) -> String {
    clipped(words.say(label, &Markdown::TEXT), MAX_LABEL)
}

/// Cuts `text` to `most` UTF-16 units, as Discord counts. Built-in texts fit, but a host's may not.
pub fn clipped(text: String, most: usize) -> String {
    if text.encode_utf16().count() <= most {
        return text;
    }
    let mut units = 0;
    let fitting = text.chars().take_while(|c| {
        units += c.len_utf16();
        units < most
    });
    fitting.chain(['…']).collect()
}

#[cfg(test)]
mod language_tests;
#[cfg(test)]
mod tests;
