//! Commands as people type them.

use unicode_normalization::UnicodeNormalization;

use super::arguments::whole_number;
use super::{Argument, Arguments, Command, Misread, OptionSpec, Spec};
use crate::rules::Coordinates;

/// The longest line that is read as a command, in characters.
pub const MAX_LINE: usize = 200;

const SEPARATORS: [char; 7] = [',', ';', '(', ')', '[', ']', '、'];
/// Byte-order marks and zero-width spaces come along with pasted text.
const INVISIBLE: [char; 3] = ['\u{feff}', '\u{200b}', '\u{2060}'];

/// The words of a line, without any `/ttt` before them. Full-width characters become plain ones.
pub fn normalize(line: &str) -> Vec<String> {
    let plain: String = line.nfkc().filter(|c| !INVISIBLE.contains(c)).collect();
    let plain = plain.trim_start().trim_start_matches(['/', '!']);
    let words = plain.split(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    words.next_if(|word| word.eq_ignore_ascii_case("ttt"));
    words.map(String::from).collect()
}

/// A line with no words asks for help; one that starts with a number is a move.
pub fn parse(line: &str) -> Result<Command, Misread> {
    if line.chars().count() > MAX_LINE {
        return Err(Misread::TooLong);
    }
    let words = normalize(line);
    let (spec, values) = match words.split_first() {
        None => return Ok(Command::Help),
        Some((first, _)) if first.starts_with(|c: char| c.is_ascii_digit() || c == '-') => {
            (Spec::named("move")?, words.as_slice())
        }
        Some((name, values)) => (Spec::named(name)?, values),
    };
    (spec.build)(&assign(spec, values)?)
}

/// A list of moves, such as `1,1 0,1`. The error is the word at which it stops being one.
pub fn parse_moves(text: &str) -> Result<Vec<Coordinates>, String> {
    let number = |word: &String| whole_number(word).ok_or_else(|| word.clone());
    let pair = |words: &[String]| match words {
        [row, col] => Ok(Coordinates { row: number(row)?, col: number(col)? }),
        _ => Err(words.concat()),
    };
    normalize(text).chunks(2).map(pair).collect()
}

/// Values may be named (`level:hard`, `level: hard`, `level=hard`), or bare and in any order.
fn assign(spec: &Spec, words: &[String]) -> Result<Arguments, Misread> {
    let (mut given, mut bare) = (Arguments::default(), Vec::new());
    let mut words = words.iter().map(String::as_str);
    while let Some(word) = words.next() {
        match named(spec, word) {
            Some((option, _)) if given.get(option).is_some() => return Err(unexpected(spec, word)),
            Some((option, "")) => {
                let value = words.next().ok_or(Misread::Missing { option: option.name })?;
                give(&mut given, option, value);
            }
            Some((option, value)) => give(&mut given, option, value),
            None => bare.push(word),
        }
    }
    for word in bare {
        let free = || spec.options.iter().filter(|option| given.get(option).is_none());
        let claimed = free().find(|option| option.claims(word));
        let option = claimed.or_else(|| free().find(|option| option.choices().is_empty()));
        give(&mut given, option.ok_or_else(|| unexpected(spec, word))?, word);
    }
    Ok(given)
}

fn named<'a>(spec: &Spec, word: &'a str) -> Option<(&'static OptionSpec, &'a str)> {
    let (name, value) = word.split_once([':', '='])?;
    Some((spec.options.iter().find(|option| option.name.eq_ignore_ascii_case(name))?, value))
}

fn give(given: &mut Arguments, option: &OptionSpec, value: &str) {
    given.0.push((option.name.into(), Argument::Text(value.into())));
}

fn unexpected(spec: &Spec, word: &str) -> Misread {
    let choices = spec.options.iter().flat_map(OptionSpec::choices).collect();
    Misread::Unexpected { given: word.into(), usage: spec.usage(), choices }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::command::{First, Opponent};
    use crate::engine::Level;
    use crate::game::testing::user;
    use crate::rules::Variant;

    #[test]
    fn moves_are_read_as_people_type_them() {
        for line in [
            "1 2",
            "1,2",
            "(1, 2)",
            "[1;2]",
            "move 1 2",
            "/ttt move 1 2",
            "!ttt 1 2",
            "/move 1 2",
            "  /TTT Move\t1  2\r",
            "（１，２）",
            "\u{feff}１\u{3000}２",
            "/ttt move row: 1 col: 2",
            "move col=2 1",
        ] {
            assert_eq!(parse(line), Ok(Command::Move(Coordinates { row: 1, col: 2 })), "{line}");
        }
    }

    #[test]
    fn options_come_named_or_bare_in_any_order() {
        let start =
            Command::Start { variant: Variant::Classic, level: Level::Hard, first: First::Bot };
        for line in ["start hard bot", "START Bot classic HARD", "start first:bot Level=Hard"] {
            assert_eq!(parse(line).as_ref(), Ok(&start), "{line}");
        }
        let opponent = Some(Opponent::Person(user("Sam")));
        let challenge = Command::Challenge { opponent, variant: Variant::Classic };
        assert_eq!(parse("challenge classic Sam"), Ok(challenge));
    }

    #[test]
    fn a_size_is_a_variant_and_never_a_name() {
        let variant = Variant::named("7x7:4").unwrap();
        for line in ["challenge 7x7:4", "challenge variant:7X7:4", "challenge ７×７：４"] {
            assert_eq!(parse(line), Ok(Command::Challenge { opponent: None, variant }), "{line}");
        }
        assert_eq!(parse("challenge 20x20:5"), Err(Misread::NotAVariant("20x20:5".into())));
    }

    #[test]
    fn a_bad_line_names_its_cause() {
        assert_eq!(parse("1"), Err(Misread::Missing { option: "col" }));
        assert_eq!(parse("move"), Err(Misread::Missing { option: "row" }));
        assert_eq!(parse("1.5 1"), Err(Misread::NotANumber { option: "row", given: "1.5".into() }));
        assert_eq!(parse("dance"), Err(Misread::UnknownCommand("dance".into())));
        assert_eq!(parse(&"1".repeat(MAX_LINE + 1)), Err(Misread::TooLong));
        assert!(matches!(
            parse("start level:epic"),
            Err(Misread::NotAChoice { option: "level", .. })
        ));
        for line in ["1 1 1", "start easy hard", "start level:easy level:hard", "board now"] {
            assert!(matches!(parse(line), Err(Misread::Unexpected { .. })), "{line}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(1024))]

        #[test]
        fn every_spelling_of_a_move_reads_the_same(
            (row, col) in (-20..20i64, -20..20i64),
            before in "(?i-u) {0,2}([/!]ttt {1,2})?(move )?\\(?",
            between in " {1,3}| ?[,;] ?",
            after in "\\)? ?\r?",
            full_width: bool,
        ) {
            let widen = |c: char| match c {
                '!'..='~' if full_width => char::from_u32(c as u32 + 0xfee0).unwrap(),
                _ => c,
            };
            let line: String = format!("{before}{row}{between}{col}{after}").chars().map(widen).collect();
            prop_assert_eq!(parse(&line), Ok(Command::Move(Coordinates { row, col })));
        }

        #[test]
        fn a_move_is_never_made_up(line in "(move|start|row:|col=|[0-9 ,(-]|\\PC){0,12}") {
            if let Ok(Command::Move(at)) = parse(&line) {
                let plain = normalize(&line).join(" ");
                for number in [at.row, at.col] {
                    prop_assert!(plain.contains(&number.to_string()), "{plain} gave {at:?}");
                }
            }
        }
    }
}
