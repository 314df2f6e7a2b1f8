//! The line that a message means for the parser, with each mention as a user id.

use matrix_sdk::ruma::matrix_uri::MatrixId;
use matrix_sdk::ruma::{MatrixToUri, MatrixUri};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::command::{self, ADMIN, Command, MAX_LINE, PLAY};

/// This much HTML holds a line of mentions. Beyond it, only the plain body is read.
const MAX_HTML_BYTES: usize = 4096;

/// A line is the text of a message that may be meant for the bot.
#[derive(Debug)]
pub enum Line {
    /// The line begins with the bot's prefix.
    Command(String),
    /// The line is two numbers, which may be no more than talk.
    BareMove(String),
}

/// Reads the line in a message's content. The result is `None` for other talk.
pub fn read(content: &Value, is_reply: bool) -> Option<Line> {
    // Older apps begin a reply with a copy of what it answers.
    let lines = content["body"].as_str()?.lines();
    let lines =
        lines.skip_while(|line| is_reply && line.starts_with('>') || line.trim().is_empty());
    // This keeps one character too many, so that the parser refuses what is cut here.
    let characters = lines.flat_map(|line| line.chars().chain([' '])).take(MAX_LINE + 2);
    let mut line: String = characters.collect();
    line.pop();
    if has_prefix(&line) {
        let with_ids = content["formatted_body"].as_str().and_then(with_mentions_as_ids);
        // The two bodies need not agree, and the room must be able to see what was asked.
        return Some(Line::Command(with_ids.filter(|line| has_prefix(line)).unwrap_or(line)));
    }
    let is_move = command::normalize(&line).len() == 2
        && matches!(command::parse(&line), Ok(Command::Move(_)));
    is_move.then_some(Line::BareMove(line))
}

fn has_prefix(line: &str) -> bool {
    let first: String = line.split_whitespace().next().unwrap_or_default().nfkc().collect();
    let first = first.trim_matches(['\u{feff}', '\u{200b}', '\u{2060}']);
    let name = first.strip_prefix('!').unwrap_or_default();
    [PLAY.name, ADMIN.name].iter().any(|group| name.eq_ignore_ascii_case(group))
}

/// Returns the text of `html`, if it has a mention. In the plain body that is only a display name.
fn with_mentions_as_ids(html: &str) -> Option<String> {
    let html = html.rsplit("</mx-reply>").next().filter(|html| html.len() <= MAX_HTML_BYTES)?;
    let mut parts = html.split('<');
    let mut text = parts.next()?.to_owned();
    let mut has_mention = false;
    let mut in_mention = false;
    for part in parts {
        let (tag, after) = part.split_once('>')?;
        if let Some(user) = tag.strip_prefix("a ").and_then(linked_user) {
            text.push_str(&format!(" {user} "));
            has_mention = true;
            in_mention = true;
        } else if tag == "/a" {
            in_mention = false;
        } else if tag.starts_with("br") {
            text.push(' ');
        }
        if !in_mention {
            text += after;
        }
    }
    has_mention.then(|| text.replace("&nbsp;", " ").trim().chars().take(MAX_LINE + 1).collect())
}

fn linked_user(attributes: &str) -> Option<String> {
    let link = attributes.split_once("href=")?.1.split(['"', '\'']).nth(1)?;
    let target = MatrixToUri::parse(link).map(|uri| uri.id().clone());
    match target.or_else(|_| MatrixUri::parse(link).map(|uri| uri.id().clone())).ok()? {
        MatrixId::User(user) => Some(user.into()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;
    use crate::command::Misread;

    fn command(body: &str, html: &str) -> Option<String> {
        match read(&json!({ "body": body, "formatted_body": html }), true)? {
            Line::Command(line) => Some(line),
            Line::BareMove(_) => None,
        }
    }

    #[test]
    fn a_command_begins_with_the_whole_prefix() {
        for body in ["!ttt", " !TTT start", "！ｔｔｔ\u{3000}1 1", "> <@a:b> hi\n\n!ttt-admin x"]
        {
            assert!(command(body, "").is_some(), "{body}");
        }
        for body in ["!tttt", "ttt start", "try !ttt start", "> !ttt start\n\nlike that", ""] {
            assert!(read(&json!({ "body": body }), true).is_none(), "{body}");
        }
        let long = command(&format!("!ttt move 1 1{}2", " ".repeat(60_000)), "").unwrap();
        assert_eq!(command::parse(&long), Err(Misread::TooLong));
    }

    #[test]
    fn only_two_numbers_are_a_bare_move() {
        let is_move =
            |body| matches!(read(&json!({ "body": body }), false), Some(Line::BareMove(_)));
        assert!(is_move("1 1") && is_move("(0, 2)"));
        assert!(!["1", "1 1 1", "2 cats", "move 1 1", "> 1 1"].into_iter().any(is_move));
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
