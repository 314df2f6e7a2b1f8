//! A view as a Discord message.

pub mod markdown;

use serde::Serialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, MessageFlags, ReactionType,
};

use self::markdown::Markdown;
use crate::chat::view::{File, Key, View};
use crate::frontend::discord::button_id;
use crate::i18n::{Phrase, Words};
use crate::model::UserId;
use crate::picture::{Cell, Picture, Png};
use crate::rules::Mark;

/// Discord refuses a button without a visible label.
const EMPTY_CELL: &str = "·";
const MAX_CONTENT: usize = 2000;
const MAX_LABEL: usize = 80;
const BUTTONS_PER_ROW: usize = 5;
const MAX_ALT_TEXT: usize = 1024;
const PICTURE_NAME: &str = "board.png";

#[derive(Clone)]
pub struct Message {
    content: String,
    components: Vec<CreateActionRow>,
    /// The picture, if there is one, and then any file that goes with it.
    attachments: Vec<Attachment>,
    is_private: bool,
    /// The people whom the message notifies.
    pinged: Vec<UserId>,
    /// The people whose mentions every reader's app must be able to show.
    mentioned: Vec<UserId>,
}

/// A message as a route takes it.
#[derive(Serialize)]
pub struct Body<'a> {
    content: &'a str,
    components: &'a [CreateActionRow],
    /// This is always sent, or an edit would go back to allowing every mention.
    allowed_mentions: CreateAllowedMentions,
    /// This is always sent, or an edit would keep the old picture beside the new one.
    attachments: &'a [Attachment],
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
}

#[derive(Clone, Serialize)]
pub struct Attachment {
    /// The index of the file in the upload.
    pub id: u8,
    pub filename: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    #[serde(skip)]
    pub media_type: &'static str,
    #[serde(skip)]
    pub bytes: Vec<u8>,
}

impl Message {
    /// Makes a message that everybody sees and that pings nobody. Without the `png` of the view's
    /// picture, a large board is drawn as text.
    pub fn new(view: &View, words: &Words, png: Option<Png>) -> Self {
        let picture =
            view.picture().zip(png).map(|(picture, png)| Attachment::picture(picture, png, words));
        let file = picture.as_ref().and(view.file.as_ref()).map(Attachment::file);
        let markup = Markdown { draws_large_grid: picture.is_none(), ..Markdown::TEXT };
        Self {
            content: content(view, words, &markup),
            components: rows(view, words, true),
            attachments: picture.into_iter().chain(file).collect(),
            is_private: false,
            pinged: Vec::new(),
            mentioned: Vec::new(),
        }
    }

    /// The same message without what a server can refuse: its picture, emoji that may have been
    /// deleted, and names that AutoMod may object to. It is `None` if that changes nothing.
    pub fn plain(&self, view: &View, words: &Words) -> Option<Self> {
        let markup = Markdown { writes_names: false, ..Markdown::TEXT };
        let content = content(view, words, &markup);
        let components = rows(view, words, false);
        let differs = !self.attachments.is_empty()
            || content != self.content
            || components != self.components;
        differs.then(|| Self { content, components, attachments: Vec::new(), ..self.clone() })
    }

    pub fn attachments(&self) -> &[Attachment] {
        &self.attachments
    }

    pub fn private(self) -> Self {
        Self { is_private: true, ..self }
    }

    pub fn is_private(&self) -> bool {
        self.is_private
    }

    pub fn pinging(self, pinged: Vec<UserId>) -> Self {
        Self { pinged, ..self }
    }

    pub fn pings(&self) -> bool {
        !self.pinged.is_empty()
    }

    /// Allows the mentions of these people, without a notification. Discord sends the name of a
    /// person along with a message only if their mention is allowed.
    pub fn mentioning(self, mentioned: Vec<UserId>) -> Self {
        Self { mentioned, ..self }
    }

    pub fn as_new(&self) -> Body<'_> {
        let is_silent = !self.pings() && !self.mentioned.is_empty();
        let flags = if self.is_private {
            Some(MessageFlags::EPHEMERAL)
        } else {
            is_silent.then_some(MessageFlags::SUPPRESS_NOTIFICATIONS)
        };
        Body { flags, ..self.as_edit() }
    }

    /// An edit notifies nobody, and may not say who sees the message: that is fixed when it is made.
    pub fn as_edit(&self) -> Body<'_> {
        let allowed = if self.pings() { &self.pinged } else { &self.mentioned };
        let ids = allowed.iter().filter_map(|user| user.0.parse::<serenity::all::UserId>().ok());
        Body {
            content: &self.content,
            components: &self.components,
            allowed_mentions: CreateAllowedMentions::new().users(ids),
            attachments: &self.attachments,
            flags: None,
        }
    }
}

impl Attachment {
    fn picture(picture: &dyn Picture, png: Png, words: &Words) -> Self {
        let description = clipped(words.say(&picture.description(), &Markdown::TEXT), MAX_ALT_TEXT);
        Self {
            id: 0,
            filename: PICTURE_NAME.into(),
            description: Some(description),
            media_type: "image/png",
            bytes: png.bytes,
        }
    }

    fn file(file: &File) -> Self {
        Self {
            id: 1,
            filename: file.name.clone(),
            description: None,
            media_type: file.media_type,
            bytes: file.text.clone().into(),
        }
    }
}

fn content(view: &View, words: &Words, markup: &Markdown) -> String {
    clipped(markdown::without_lists(&view.text(words, markup)), MAX_CONTENT)
}

fn rows(view: &View, words: &Words, with_emoji: bool) -> Vec<CreateActionRow> {
    let row = |row: &Vec<Key>| row.iter().map(|key| key_button(key, words, with_emoji)).collect();
    let style = if view.keys.is_empty() { ButtonStyle::Primary } else { ButtonStyle::Secondary };
    let actions = view.actions.iter().map(|(label, button)| {
        CreateButton::new(button_id::encode(*button)).label(labelled(label, words)).style(style)
    });
    let actions: Vec<_> = actions.collect();
    let rows = view.keys.iter().map(row).chain(actions.chunks(BUTTONS_PER_ROW).map(<[_]>::to_vec));
    rows.filter(|row| !row.is_empty()).map(CreateActionRow::Buttons).collect()
}

fn key_button(key: &Key, words: &Words, with_emoji: bool) -> CreateButton {
    let emoji = if with_emoji && key.label.is_none() { key.emoji.as_deref() } else { None };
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
