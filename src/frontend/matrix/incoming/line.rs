//! The line that a message means for the parser, with each mention as a user id.

use ruma_html::{Html, NodeRef};
use serde_json::Value;

use crate::chat::command::{self, GROUPS, MAX_LINE, ParseError};
use crate::frontend::matrix::names::linked_user;

/// This much HTML holds a line of mentions. Beyond it, only the plain body is read.
const MAX_HTML_BYTES: usize = 4096;
/// People put these marks around a command, as Markdown or because they have copied it so.
const WRAPPERS: [char; 12] = ['`', '*', '_', '"', '\'', '“', '”', '‘', '’', '„', '«', '»'];
/// A longer line that only begins like a command is taken for a sentence.
const MAX_ATTEMPT_WORDS: usize = 3;

/// A line is the text of a message that may be meant for the bot.
#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    /// The line begins with the bot's prefix.
    Command(String),
    /// The line has the prefix inside quotes or backticks, so its sender may only be showing it.
    Quoted(String),
    /// The line looks like a command, perhaps after a name, but may be no more than talk.
    Unprefixed(String),
}

/// Reads the line in a message's content. The result is `None` for what can only be talk.
pub fn read(content: &Value, is_reply: bool) -> Option<Line> {
    // Older apps begin a reply with a copy of what it answers.
    let lines = content["body"].as_str()?.lines();
    let lines =
        lines.skip_while(|line| is_reply && line.starts_with('>') || line.trim().is_empty());
    // This keeps one character too many, so that the parser refuses what is cut here.
    let characters = lines.flat_map(|line| line.chars().chain([' '])).take(MAX_LINE + 2);
    let mut body: String = characters.collect();
    body.pop();
    if body.starts_with('>') {
        return None;
    }
    let with_ids = content["formatted_body"].as_str().and_then(with_mentions_as_ids);
    // The two bodies need not agree, and the room must be able to see what was asked. So a prefix
    // counts only if the plain body has it.
    match (classify(&body), with_ids.as_deref().and_then(classify)) {
        (Some(Line::Command(_)), Some(line @ Line::Command(_))) => Some(line),
        (None | Some(Line::Unprefixed(_)), Some(line @ Line::Unprefixed(_))) => Some(line),
        (line, _) => line,
    }
}

/// Returns each way to read `line` as a name and then a command, such as `Noughts: start`. A
/// mention with nothing after it counts too, and asks for help.
pub fn addressed(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let after_word = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let splits = [Some(after_word), line.split_once(": "), line.split_once(", ")];
    splits.into_iter().flatten().filter_map(|(name, rest)| {
        let name = name.trim().trim_end_matches([':', ',']);
        let rest = unwrapped(rest.trim_start().trim_start_matches([':', ',']));
        let is_lone_mention = rest.is_empty() && name.starts_with('@');
        (is_lone_mention || has_prefix(rest) || is_attempt(rest)).then_some((name, rest))
    })
}

/// Returns whether `line` is a whole command, or a few words that begin with a command's name.
pub fn is_attempt(line: &str) -> bool {
    if !line.contains(char::is_alphanumeric) {
        return false;
    }
    match command::parse(line) {
        Ok(_) => true,
        Err(ParseError::UnknownCommand { .. } | ParseError::TooLong) => false,
        Err(_) => {
            let words = command::normalize(line);
            let is_named = words.first().is_some_and(|word| word.starts_with(char::is_alphabetic));
            is_named && words.len() <= MAX_ATTEMPT_WORDS
        }
    }
}

fn classify(text: &str) -> Option<Line> {
    let plain = command::plain(text);
    if text.chars().count() > MAX_LINE {
        // Tidied, a line that has been cut might pass for a whole one.
        return has_prefix(&plain).then(|| Line::Command(text.into()));
    }
    let line = unwrapped(&plain);
    // Backticks around only a part are a command if all the rest fits, and else a quotation.
    let is_partly_code = has_prefix(line.trim_start_matches('`')) && command::parse(line).is_ok();
    if has_prefix(line) || is_partly_code {
        let is_quoted = plain.trim_start().starts_with(WRAPPERS);
        return Some(if is_quoted {
            Line::Quoted(line.into())
        } else {
            Line::Command(line.into())
        });
    }
    let may_be_meant = is_attempt(line) || addressed(line).next().is_some();
    may_be_meant.then(|| Line::Unprefixed(line.into()))
}

/// Returns `line` without the marks that stand on both sides of all of it.
fn unwrapped(line: &str) -> &str {
    let line = line.trim();
    let inner = line.trim_matches(WRAPPERS);
    let is_wrapped = line.starts_with(WRAPPERS) && line.ends_with(WRAPPERS);
    if is_wrapped && !inner.contains('`') { inner.trim() } else { line }
}

/// Returns whether `line` begins with `!ttt`, or with the name of another group. Phones put a space and a capital
/// after the `!`, and people who know the bot from Discord type a `/`.
fn has_prefix(line: &str) -> bool {
    let Some(rest) = line.trim_start().strip_prefix(['!', '/']) else { return false };
    let word = rest.split_whitespace().next().unwrap_or_default();
    let name = word.trim_end_matches([',', '.', '?', ':', '`']);
    GROUPS.iter().any(|group| name.eq_ignore_ascii_case(group.name))
}

/// Returns the text of `html`, if it has a mention. In the plain body that is only a display name.
fn with_mentions_as_ids(html: &str) -> Option<String> {
    let html = html.rsplit("</mx-reply>").next().filter(|html| html.len() <= MAX_HTML_BYTES)?;
    let mut text = String::new();
    let has_mention = append_text(Html::parse(html).children(), &mut text);
    has_mention.then(|| text.trim().chars().take(MAX_LINE + 1).collect())
}

/// Appends the text of `nodes`, with each mention as its user id, and returns whether there was one.
fn append_text(nodes: impl Iterator<Item = NodeRef>, text: &mut String) -> bool {
    let mut has_mention = false;
    for node in nodes {
        let Some(element) = node.as_element() else {
            text.extend(node.as_text().map(|it| it.borrow().to_string()));
            continue;
        };
        let attributes = element.attrs.borrow();
        let href = attributes.iter().find(|it| &*it.name.local == "href");
        match (&*element.name.local, href.and_then(|it| linked_user(&it.value))) {
            ("a", Some(user)) => {
                text.push_str(&format!(" {user} "));
                has_mention = true;
            }
            ("br", _) => text.push(' '),
            _ => has_mention |= append_text(node.children(), text),
        }
    }
    has_mention
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    fn command(body: &str, html: &str) -> Option<String> {
        match read(&json!({ "body": body, "formatted_body": html }), true)? {
            Line::Command(line) | Line::Quoted(line) => Some(line),
            Line::Unprefixed(_) => None,
        }
    }

    #[test]
    fn a_prefix_is_read_as_people_and_phones_type_it() {
        for body in [
            " !TTT start",
            "! Ttt start.",
            "/ttt start",
            "!ttt, start",
            "！ｔｔｔ\u{3000}start",
            "> <@a:b> hi\n\n!ttt start",
            "\u{200f}!ttt\u{200e} start",
            "`!ttt start`",
            "`!ttt start`.",
            "`!ttt` `start`",
            "```\n!ttt start\n```",
            "**!ttt start**",
            "“!ttt start”",
            "«!ttt start»",
            "!ttt: start",
        ] {
            let parsed = command(body, "").map(|line| command::parse(&line));
            assert_eq!(parsed, Some(command::parse("start")), "{body}");
        }
        for padding in [" ", "\u{200b}"] {
            let long = command(&format!("!ttt move 1 1{}2", padding.repeat(60_000)), "").unwrap();
            assert_eq!(command::parse(&long), Err(ParseError::TooLong));
        }
    }

    #[test]
    fn what_only_looks_like_a_command_is_left_to_its_context() {
        let read = |body: &str| read(&json!({ "body": body }), false);
        for body in
            ["1 1.", "(0, 2)", "b2", "4", "Help", "start gomuko", "ttt start", "try !ttt start"]
        {
            assert_eq!(read(body), Some(Line::Unprefixed(body.into())));
        }
        for body in [
            "",
            "...",
            "2 cats",
            "!tttt",
            "thanks",
            "> 1 1",
            "> !ttt start",
            "help me carry this sofa",
            "`!ttt start` is how you begin",
            "`!ttt start` or `!ttt help`",
        ] {
            assert_eq!(read(body), None, "{body}");
        }
    }

    #[test]
    fn a_name_is_parted_from_its_command() {
        for (line, name, rest) in [
            ("bot start", "bot", "start"),
            ("Noughts and Crosses: `!ttt x`", "Noughts and Crosses", "!ttt x"),
            ("Mr Bot, 1, 1", "Mr Bot", "1, 1"),
            ("@bot:a.org : move row: 1 col: 2", "@bot:a.org", "move row: 1 col: 2"),
            ("@bot:a.org:", "@bot:a.org", ""),
        ] {
            assert!(addressed(line).any(|split| split == (name, rest)), "{line}");
        }
        assert_eq!(addressed("@bot:a.org is good at this").next(), None);
    }

    #[test]
    fn a_mention_becomes_its_user_id() {
        for html in [
            r#"!ttt challenge <a href="https://matrix.to/#/@ben:b.org">Ben Hur</a> gomoku"#,
            r#"<p>!ttt challenge <a class='x' href='https://matrix.to/#/%40ben%3Ab.org'><b>B</b>en</a>&nbsp;gomoku</p>"#,
            r#"<mx-reply><a href="matrix:u/a:b">A</a></mx-reply>!ttt challenge <a href="matrix:u/ben:b.org">Ben</a><br/>gomoku"#,
        ] {
            let line = command("!ttt challenge Ben Hur gomoku", html).unwrap();
            assert_eq!(command::normalize(&line), ["challenge", "@ben:b.org", "gomoku"], "{html}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(512))]

        #[test]
        fn any_html_gives_a_line_of_bounded_length(
            html in "!ttt (<a href=\"(https://matrix.to/#/|matrix:u/)(@a:b|a:b|[/%@:!$?]|\\PC){0,4}\">|</a>|</mx-reply>|[<>\"']|\\PC{0,40}){0,12}",
        ) {
            prop_assert!(command("!ttt x", &html).unwrap().chars().count() <= MAX_LINE + 1);
        }
    }
}
