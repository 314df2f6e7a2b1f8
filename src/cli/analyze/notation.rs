//! The parser for a typed tree, such as `((3 2 1) (0 -1 a))` or `[[3, 2], [−1, 4]]`.

use anyhow::{Error, Result, anyhow, ensure};
use unicode_normalization::UnicodeNormalization;

use crate::engine::textbook::{Points, Tip, Typed};

const MOST_CHARACTERS: usize = 4096;
const MOST_LEVELS: usize = 16;
const LARGEST_LEAF: Points = 1_000_000;
const LONGEST_NAME: usize = 12;
/// The number of characters that an error shows on each side of the fault.
const CONTEXT: usize = 30;
const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

pub fn parse(text: &str) -> Result<Typed> {
    // Text that is copied from a book has all kinds of dashes, and may be in full width.
    let plain = |c: char| match c {
        '−' | '–' | '—' | '‑' => '-',
        '！'..='～' => c.nfkc().next().unwrap_or(c),
        _ => c,
    };
    let text: Vec<char> = text.chars().map(plain).collect();
    ensure!(text.len() <= MOST_CHARACTERS, "too long: the limit is {MOST_CHARACTERS} characters.");
    let mut reader = Reader { text, at: 0 };
    let tree = reader.tree(0)?;
    match reader.peek() {
        None => Ok(tree),
        Some(c) if is_closing(c) => Err(reader.error(reader.at, "this bracket closes nothing")),
        Some(_) => {
            Err(reader.error(reader.at, "the tree has ended; put brackets around all of it"))
        }
    }
}

fn is_closing(c: char) -> bool {
    BRACKETS.iter().any(|&(_, closing)| c == closing)
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';')
}

fn closer_of(c: char) -> Option<char> {
    BRACKETS.iter().find(|&&(opening, _)| c == opening).map(|&(_, closing)| closing)
}

struct Reader {
    text: Vec<char>,
    at: usize,
}

impl Reader {
    /// Skips any separators, and returns the next character without consuming it.
    fn peek(&mut self) -> Option<char> {
        self.at += self.text.iter().skip(self.at).take_while(|&&c| is_separator(c)).count();
        self.text.get(self.at).copied()
    }

    fn tree(&mut self, level: usize) -> Result<Typed> {
        let Some(closer) = self.peek().and_then(closer_of) else {
            return self.tip().map(Typed::Tip);
        };
        let opened = self.at;
        let mut children = Vec::new();
        if level == MOST_LEVELS {
            return Err(self.error(opened, &format!("too deep: the limit is {MOST_LEVELS} levels")));
        }
        self.at += 1;
        loop {
            match self.peek() {
                None => return Err(self.error(opened, "this bracket is never closed")),
                Some(c) if c == closer => break,
                Some(c) if is_closing(c) => {
                    return Err(self.error(self.at, &format!("expected {closer} here")));
                }
                Some(_) => children.push(self.tree(level + 1)?),
            }
        }
        self.at += 1;
        if children.is_empty() {
            return Err(self.error(opened, "these brackets are empty; a node needs a branch"));
        }
        Ok(Typed::Fork(children))
    }

    fn tip(&mut self) -> Result<Tip> {
        let in_word =
            |c: &&char| !is_separator(**c) && !is_closing(**c) && closer_of(**c).is_none();
        let word: String = self.text.iter().skip(self.at).take_while(in_word).collect();
        let start = self.at;
        let length = word.chars().count();
        self.at += length;
        let is_name =
            word.starts_with(char::is_alphabetic) && word.chars().all(char::is_alphanumeric);
        match word.parse::<Points>() {
            Ok(number) if (-LARGEST_LEAF..=LARGEST_LEAF).contains(&number) => {
                Ok(Tip::Number(number))
            }
            _ if word == "?" || is_name && length <= LONGEST_NAME => Ok(Tip::Name(word)),
            _ => {
                let expected = format!(
                    "expected an opening bracket, a whole number from -{LARGEST_LEAF} to \
                     {LARGEST_LEAF}, or a name of up to {LONGEST_NAME} letters"
                );
                Err(self.error(start, &expected))
            }
        }
    }

    fn error(&self, at: usize, what: &str) -> Error {
        let from = at.saturating_sub(CONTEXT);
        let near = self.text.iter().take(at + CONTEXT).skip(from);
        let shown: String = near.map(|&c| if c.is_control() { ' ' } else { c }).collect();
        anyhow!("at character {}, {what}:\n  {shown}\n  {}^", at + 1, " ".repeat(at - from))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn reads_the_spellings_that_books_use() {
        let expected = parse("((3 -2) (a 4))").unwrap();
        for text in [
            "[[3, −2], [a, +4]]",
            "{(3;–2)[a 4]}",
            "（（３，－２），（a，４））",
            " ( (3\n-2),(a\t4,) ) ",
        ] {
            assert_eq!(parse(text).unwrap(), expected, "{text}");
        }
    }

    #[test]
    fn an_error_points_at_the_place() {
        let deep = "(".repeat(17);
        for (text, place, cause) in [
            ("", 1, "expected an opening bracket"),
            ("((1 2) (3 4)", 1, "never closed"),
            ("(1 2))", 6, "closes nothing"),
            ("(1 2) (3)", 7, "has ended"),
            ("(1 [2 3))", 8, "expected ]"),
            ("(1 ())", 4, "empty"),
            ("(1 2.5)", 4, "whole number"),
            ("(1 -2147483648)", 4, "1000000"),
            (&deep, 17, "16 levels"),
        ] {
            let error = parse(text).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
            assert!(error.ends_with(&format!("\n  {text}\n  {:>place$}", "^")), "{error}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(500))]

        #[test]
        fn no_text_causes_a_panic(text in "[\\[\\]() ,0-9a−é\\x1b-]{0,40}") {
            if let Err(error) = parse(&text) {
                prop_assert!(!error.to_string().contains('\x1b'));
            }
        }
    }
}
