//! One emoji, as somebody typed or picked it. Only the platform knows for sure whether it can show
//! one, so this checks the form, and a front end must be ready for a refusal.

use unicode_properties::UnicodeEmoji;
use unicode_segmentation::UnicodeSegmentation;

use super::ParseError;

/// The most bytes in an emoji. The longest family or flag takes 35, and a server's own emoji 58.
const LONGEST: usize = 64;
const KEYCAP: char = '\u{20e3}';

pub fn read(typed: &str) -> Result<String, ParseError> {
    let emoji = typed.trim();
    let fits = emoji.len() <= LONGEST && (is_unicode(emoji) || is_custom(emoji));
    fits.then(|| emoji.into()).ok_or_else(|| ParseError::NotAnEmoji(typed.into()))
}

fn is_unicode(text: &str) -> bool {
    // Unicode counts plain digits as emoji, since they begin keycaps.
    text.graphemes(true).count() == 1
        && text
            .starts_with(|c: char| c.is_emoji_char() && (!c.is_ascii() || text.ends_with(KEYCAP)))
}

/// Whether `text` is a server's own emoji: `<:name:id>`, or `<a:name:id>` if it is animated.
fn is_custom(text: &str) -> bool {
    let inside = text.strip_prefix("<:").or(text.strip_prefix("<a:"));
    inside.and_then(|inside| inside.strip_suffix('>')?.split_once(':')).is_some_and(|(name, id)| {
        (2..=32).contains(&name.len())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
            && id.parse::<u64>().is_ok_and(|id| id > 0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_emoji_of_any_kind_and_nothing_else() {
        for good in ["❌", " 🐱 ", "❤️", "👍🏽", "🇺🇦", "1️⃣", "👨‍👩‍👧‍👦", "<:cat:12>", "<a:spin_2:9>"]
        {
            assert_eq!(read(good).as_deref(), Ok(good.trim()));
        }
        for bad in
            ["", "X", "1", "#", "🐱🐶", ":cat:", "<:cat:0>", "<:cat:x>", "<@1>", "<:@everyone:1>"]
        {
            assert_eq!(read(bad), Err(ParseError::NotAnEmoji(bad.into())));
        }
    }
}
