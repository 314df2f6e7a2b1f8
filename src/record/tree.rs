//! The parser for a typed tree, such as `((3 2 1) (0 -1 a))`, `[[3.5, 2], [−∞, 4]]` or
//! `max(min(3, 2), min(1, x))`.

use anyhow::{Error, Result, anyhow, ensure};
use unicode_normalization::UnicodeNormalization;

use crate::engine::textbook::{Side, Tip, Typed};

const MAX_CHARACTERS: usize = 4096;
const MAX_LEVELS: usize = 16;
/// The largest size of a finite leaf. Every whole number up to it is exact.
const LARGEST_LEAF: f64 = 1e15;
const LONGEST_NAME: usize = 12;
/// The number of characters that an error shows on each side of the fault.
const CONTEXT: usize = 30;
const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

/// Reads a tree. If it says `max` or `min` anywhere, the side at its root is returned too.
pub fn parse(text: &str) -> Result<(Typed, Option<Side>)> {
    let text: Vec<char> = text.chars().map(plain).collect();
    ensure!(text.len() <= MAX_CHARACTERS, "too long: the limit is {MAX_CHARACTERS} characters.");
    let mut reader = Reader { text, at: 0, root: None };
    let tree = reader.tree(0)?;
    match reader.peek() {
        None => Ok((tree, reader.root)),
        Some(c) if is_closing(c) => Err(reader.error(reader.at, "this bracket closes nothing")),
        Some(_) => Err(reader.error(
            reader.at,
            "the tree has ended; put brackets around all of it, and name no inner node",
        )),
    }
}

/// Reads the value of a leaf, such as `3`, `-0.5`, `∞` or `-inf`.
pub fn number(word: &str) -> Option<f64> {
    let word: String = word.trim().chars().map(plain).collect();
    let value: f64 = word.replace('∞', "inf").parse().ok()?;
    let is_infinity = value.is_infinite() && !word.contains(|c: char| c.is_ascii_digit());
    // Adding zero turns a negative zero into the plain one.
    (value.abs() <= LARGEST_LEAF || is_infinity).then_some(value + 0.0)
}

/// Text that is copied from a book has all kinds of dashes, and may be in full width.
fn plain(c: char) -> char {
    match c {
        '−' | '–' | '—' | '‑' => '-',
        '！'..='～' => c.nfkc().next().unwrap_or(c),
        '\u{feff}' | '\u{200b}' => ' ',
        _ => c,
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
    /// The side at the root, once a `max` or a `min` has told.
    root: Option<Side>,
}

impl Reader {
    /// Skips any separators, and returns the next character without consuming it.
    fn peek(&mut self) -> Option<char> {
        self.at += self.text.iter().skip(self.at).take_while(|&&c| is_separator(c)).count();
        self.text.get(self.at).copied()
    }

    fn tree(&mut self, level: usize) -> Result<Typed> {
        self.side(level)?;
        let Some(closer) = self.peek().and_then(closer_of) else {
            return self.tip().map(Typed::Tip);
        };
        let opened = self.at;
        let mut children = Vec::new();
        if level == MAX_LEVELS {
            return Err(self.error(opened, &format!("too deep: the limit is {MAX_LEVELS} levels")));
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
        self.check_commas(opened + 1)?;
        Ok(Typed::Inner(children))
    }

    /// Reads a `max` or a `min`, if one stands here before a bracket.
    fn side(&mut self, level: usize) -> Result<()> {
        self.peek();
        let word = self.word();
        let side = match word.to_lowercase().as_str() {
            "max" => Side::Max,
            "min" => Side::Min,
            _ => return Ok(()),
        };
        let end = self.at + word.chars().count();
        if self.text[end..]
            .iter()
            .find(|c| !c.is_whitespace())
            .and_then(|&c| closer_of(c))
            .is_none()
        {
            return Ok(());
        }
        if *self.root.get_or_insert(side.below(level)) != side.below(level) {
            return Err(self.error(self.at, "max and min must take turns, level by level"));
        }
        self.at = end;
        Ok(())
    }

    /// Refuses a list that began at `start` and has just ended, if it is like `0,5 0,7`, whose commas
    /// may be decimal ones. A list such as `3,2,1` or `3,2, 1` is not in doubt.
    fn check_commas(&self, start: usize) -> Result<()> {
        let mut depth = 0;
        let outside_brackets = |&c: &char| {
            depth += usize::from(closer_of(c).is_some());
            let is_outside = depth == 0;
            depth -= usize::from(is_closing(c));
            if is_outside { c } else { '_' }
        };
        let text: String = self.text[start..self.at - 1].iter().map(outside_brackets).collect();
        let runs: Vec<&str> = text.split(|c: char| c.is_whitespace() || c == ';').collect();
        let runs: Vec<&str> = runs.into_iter().filter(|run| run.contains(|c| c != ',')).collect();
        let is_decimal = |run: &&str| {
            let run = run.trim_matches(',');
            run.matches(',').count() == 1 && number(&run.replace(',', ".")).is_some()
        };
        let has_only_commas = runs.windows(2).all(|pair| pair[0].ends_with(','));
        let decimals = runs.iter().copied().filter(|run| is_decimal(run)).count();
        let is_in_doubt = runs.len() > 1 && (!has_only_commas || decimals > 1);
        match runs
            .iter()
            .find(|run| is_in_doubt && is_decimal(run))
            .map(|run| run.trim_matches(','))
        {
            Some(run) => {
                let decimal = run.replace(',', ".");
                let two = run.replace(',', " ");
                let what = format!("{run} may be one leaf or two; write {decimal} or {two}");
                Err(self.error(start, &what))
            }
            None => Ok(()),
        }
    }

    /// The characters from here up to the next separator or bracket.
    fn word(&self) -> String {
        let in_word =
            |c: &&char| !is_separator(**c) && !is_closing(**c) && closer_of(**c).is_none();
        self.text.iter().skip(self.at).take_while(in_word).collect()
    }

    fn tip(&mut self) -> Result<Tip> {
        let word = self.word();
        let start = self.at;
        let length = word.chars().count();
        self.at += length;
        let is_name =
            word.starts_with(char::is_alphabetic) && word.chars().all(char::is_alphanumeric);
        match number(&word) {
            Some(number) => Ok(Tip::Number(number)),
            _ if word == "?" || is_name && length <= LONGEST_NAME => Ok(Tip::Name(word)),
            _ => {
                let expected = format!(
                    "expected an opening bracket, a number within ±{LARGEST_LEAF:e}, or a name of up \
                     to {LONGEST_NAME} letters"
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
            "((3.0 -2.)(a 0.4e1))",
            "((3,-2),(a,4))",
        ] {
            assert_eq!(parse(text).unwrap(), expected, "{text}");
        }
    }

    #[test]
    fn max_and_min_say_who_is_at_the_root() {
        let (tree, _) = parse("((3 2 1) (0 x))").unwrap();
        for (text, root) in [
            ("((3,2, 1),(0,x))", None),
            ("max(min(3,2,1),min(0,x))", Some(Side::Max)),
            ("MIN [ max {3 2 1}, (0 x) ]", Some(Side::Min)),
            ("(max(3 2 1) max(0 x))", Some(Side::Min)),
        ] {
            assert_eq!(parse(text).unwrap(), (tree.clone(), root), "{text}");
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
            ("(1 2.5.1)", 4, "a number"),
            ("(1 -1e999)", 4, "1e15"),
            ("((0,5 0,7)(0,2 0,9))", 3, "0,5 may be one leaf or two"),
            ("(1,5; 2)", 2, "write 1.5 or 1 5"),
            ("[0,5, -0,7]", 2, "one leaf or two"),
            ("(0,5 0,7 (1 2))", 2, "one leaf or two"),
            ("((0,5, 1, 0,7) (2 3))", 3, "one leaf or two"),
            ("max(max(1,2),3)", 5, "take turns"),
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
