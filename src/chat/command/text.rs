//! Commands as people type them.

use super::words::without_final_stop;
use super::{
    Argument, Arguments, Command, Controls, GROUPS, Group, Invocation, Kind, MAX_LINE, OptionSpec,
    PLAY, ParseError, Spec, Topic, TypedCell, normalize,
};
use crate::model::Zone;
use crate::model::outside_engine::ENGINE_LABEL;
use crate::record::sgf;
use crate::rules::Variant;

/// The most words of one value, as in `clock: 1 hour 30 minutes`.
const MAX_VALUE_WORDS: usize = 8;
/// The most words among which such a value is looked for. No command has that many, and all talk is parsed.
const MAX_OPTION_WORDS: usize = 40;

pub fn parse(line: &str) -> Result<Command, ParseError> {
    parse_invocation(line).map(|invocation| invocation.command)
}

/// Reads a typed line. One with no words asks for help. One that starts with a number is a move, and
/// so is a cell in letter notation.
pub fn parse_invocation(line: &str) -> Result<Invocation, ParseError> {
    let shortcut = |name, command| {
        let row = PLAY.find(name, Controls::Typed)?;
        Ok(Invocation { command, name, properties: row.properties(&Arguments::default()) })
    };
    if line.chars().count() > MAX_LINE {
        return Err(ParseError::TooLong);
    }
    // Brackets and semicolons part other words, so a pasted record is kept whole.
    let (line, record) = line.split_at(sgf::start(line).unwrap_or(line.len()));
    let mut words = without_final_stop(normalize(line));
    words.extend((!record.is_empty()).then(|| record.to_owned()));
    let is_named = words.first().is_some_and(|word| word.eq_ignore_ascii_case("move"));
    if let Some(cell) = TypedCell::parse(&words[usize::from(is_named)..]) {
        return shortcut("move", Command::Move(cell));
    }
    let (group, name, values) = match words.as_slice() {
        [] => return shortcut("help", Command::Help(Topic::Basics)),
        [first, rest @ ..] if let Some(group) = group_named(first) => match rest {
            [name, values @ ..] if !name.eq_ignore_ascii_case("help") => {
                (group, name.as_str(), values)
            }
            _ => return shortcut("help", Command::Help(group.page)),
        },
        [first, ..] if begins_a_move(first) => (&PLAY, "move", words.as_slice()),
        [first, values @ ..] if first.eq_ignore_ascii_case("analyse") => (&PLAY, "analyze", values),
        [name, values @ ..] => (&PLAY, name.as_str(), values),
    };
    let spec = group.find(name, Controls::Typed)?;
    group.invoke(spec, &assign(group, spec, values)?)
}

/// The group other than the players' own that `word` leads to, such as `admin` or `ttt-admin`.
fn group_named(word: &str) -> Option<&'static Group> {
    let is_named =
        |it: &&Group| [it.lead.trim(), it.name].iter().any(|name| name.eq_ignore_ascii_case(word));
    GROUPS.into_iter().filter(|group| !group.lead.is_empty()).find(is_named)
}

fn begins_a_move(word: &str) -> bool {
    let name = word.split_once([':', '=']).map(|(name, _)| name.to_lowercase());
    word.starts_with(|c: char| c.is_numeric() || c == '-')
        || matches!(name.as_deref(), Some("row" | "col"))
}

/// Gives each word to an option. Values may be named (`level:hard`, `level: hard`, `level=hard`), or
/// bare and in any order. A switch is also turned on by its name alone.
fn assign(group: &Group, spec: &Spec, words: &[String]) -> Result<Arguments, ParseError> {
    let mut given = Arguments::default();
    if let [option @ OptionSpec { kind: Kind::Code | Kind::Cell | Kind::Name | Kind::Engine, .. }] =
        spec.options
        && !words.is_empty()
    {
        let typed = words.join(" ");
        give(&mut given, option, named(spec, &typed).map_or(&typed, |(_, value)| value));
        return Ok(given);
    }
    let words = with_moves_joined(spec, with_values_joined(spec, &with_name_joined(spec, words)));
    let mut bare = Vec::new();
    // An engine's name may have been copied with its label.
    let mut words = words
        .iter()
        .map(|word| word.trim_end_matches(ENGINE_LABEL))
        .filter(|word| !word.is_empty())
        .peekable();
    while let Some(word) = words.next() {
        match named(spec, word) {
            Some((option, _)) if given.get(option).is_some() => {
                return Err(unexpected(group, spec, word));
            }
            Some((option, "")) => {
                let value = words.next().ok_or_else(|| option.missing())?;
                give(&mut given, option, value);
            }
            Some((option, value)) => give(&mut given, option, value),
            None if let Some(switch) = switch_named(spec, word) => {
                let value = words.next_if(|next| switch.claims(next));
                give(&mut given, switch, value.unwrap_or("on"));
            }
            // This is a name without its colon, as in `level 5`.
            None if let Some(option) = option_named(spec, word)
                && let Some(value) = words.next_if(|next| option.claims(next)) =>
            {
                give(&mut given, option, value);
            }
            None => bare.push(word),
        }
    }
    for word in bare {
        let free = || spec.options.iter().filter(|option| given.get(option).is_none());
        let claimed = free().find(|option| option.claims(word));
        let option = claimed.or_else(|| free().find(|option| option.choices().is_empty()));
        give(&mut given, option.ok_or_else(|| unexpected(group, spec, word))?, word);
    }
    Ok(given)
}

/// Makes one word of a list of moves, which is all that no other option has a claim to.
fn with_moves_joined(spec: &Spec, words: Vec<String>) -> Vec<String> {
    let is_list = |option: &OptionSpec| matches!(option.kind, Kind::Moves);
    let Some(list) = spec.options().find(|option| is_list(option)) else { return words };
    let mut others = Vec::new();
    let mut moves = Vec::new();
    let mut words = words.iter();
    while let Some(word) = words.next() {
        match named(spec, word) {
            Some((option, value)) if is_list(option) => moves.push(value),
            Some((_, "")) => others.extend([word].into_iter().chain(words.next()).cloned()),
            Some(_) => others.push(word.clone()),
            None if spec.options().any(|option| option.claims(word)) => others.push(word.clone()),
            None => moves.push(word),
        }
    }
    others.push(format!("{}: {}", list.name, moves.join(" ")));
    others
}

/// Makes one word of a name, which runs from `name:` to the next option that is named.
fn with_name_joined(spec: &Spec, words: &[String]) -> Vec<String> {
    let begins_it =
        |word: &String| named(spec, word).is_some_and(|(it, _)| matches!(it.kind, Kind::Name));
    let Some(start) = words.iter().position(begins_it) else { return words.to_vec() };
    let end = start
        + 1
        + words[start + 1..].iter().take_while(|word| named(spec, word).is_none()).count();
    [&words[..start], &[words[start..end].join(" ")], &words[end..]].concat()
}

/// Makes one word of each value that was typed in several, such as `5 + 3`, `6 pm` or `New York`.
fn with_values_joined(spec: &Spec, words: &[String]) -> Vec<String> {
    let may_be_several = |it: &&OptionSpec| {
        matches!(
            it.kind,
            Kind::Clock
                | Kind::TimeOfDay
                | Kind::Zone
                | Kind::Start
                | Kind::Duration
                | Kind::Format
                | Kind::Variant
        )
    };
    let options = spec.options().filter(may_be_several);
    options.fold(words.to_vec(), |words, option| with_value_joined(spec, option, words))
}

fn with_value_joined(spec: &Spec, option: &OptionSpec, mut words: Vec<String>) -> Vec<String> {
    let is_value = |run: &[String]| {
        let typed = run.join(" ");
        let value = named(spec, &typed).map_or(typed.as_str(), |(_, value)| value);
        match option.kind {
            Kind::Zone => Zone::named(value).is_some(),
            Kind::Variant => Variant::named(value).is_some() && !run.windows(2).any(are_numbers),
            _ => option.claims(value),
        }
    };
    let count = words.len().min(MAX_OPTION_WORDS);
    let mut longest_first = (0..count).flat_map(|start| {
        (start + 2..=count.min(start + MAX_VALUE_WORDS)).rev().map(move |end| start..end)
    });
    if let Some(run) = longest_first.find(|run| is_value(&words[run.clone()])) {
        let joined = words[run.clone()].join(" ");
        words.splice(run, [joined]);
    }
    words
}

/// Whether two words would run together into one number, as a level and a size do in `1 5x5`.
fn are_numbers(pair: &[String]) -> bool {
    pair[0].ends_with(char::is_numeric) && pair[1].starts_with(char::is_numeric)
}

fn named<'a>(spec: &Spec, word: &'a str) -> Option<(&'static OptionSpec, &'a str)> {
    let (name, value) = word.split_once([':', '='])?;
    Some((option_named(spec, name)?, value))
}

fn option_named(spec: &Spec, name: &str) -> Option<&'static OptionSpec> {
    spec.options.iter().find(|option| option.name.eq_ignore_ascii_case(name))
}

/// The optional on/off option that `word` names.
fn switch_named(spec: &Spec, word: &str) -> Option<&'static OptionSpec> {
    let option = option_named(spec, word)?;
    (!option.required && option.choices() == ["on", "off"]).then_some(option)
}

fn give(given: &mut Arguments, option: &OptionSpec, value: &str) {
    given.0.push((option.name.into(), Argument::Text(value.into())));
}

fn unexpected(group: &Group, spec: &Spec, word: &str) -> ParseError {
    let choices = spec.options().flat_map(OptionSpec::choices).collect();
    ParseError::Unexpected {
        given: word.into(),
        usage: group.usage(spec, Controls::Typed),
        choices,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chat::command::{Admin, Mention};
    use crate::engine::Level;
    use crate::model::game::testing::user;
    use crate::model::{Difficulty, Edit, First, JoinCode, Terms, Timeout};
    use crate::rules::{Coordinates, Size};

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
            "! Ttt 1 2.",
            "`!ttt move 1 2`",
            "1 2 !",
            "1-2",
            "row:1 col:2",
            "play 1 2",
            "play cell:1-2",
            "١، ٢",
            "१ २",
            "１、２。",
            "\u{200f}!ttt \u{2066}1\u{2069} \u{202a}2\u{202c}",
        ] {
            assert_eq!(
                parse(line),
                Ok(Command::Move(TypedCell::Numbers(Coordinates { row: 1, col: 2 }))),
                "{line}"
            );
        }
    }

    #[test]
    fn letter_notation_counts_its_rows_from_the_bottom() {
        for (line, side, row, col) in [
            ("a1", 3, 2, 0),
            ("!ttt B3.", 3, 0, 1),
            ("move h8", 15, 7, 7),
            ("j10", 15, 5, 9),
            ("H 8", 15, 7, 7),
        ] {
            let Ok(Command::Move(cell)) = parse(line) else { panic!("{line}") };
            assert_eq!(cell.on(Size { rows: side, cols: side }), Coordinates { row, col }.into());
        }
        for line in ["b", "b+2", "b2b", "é2", "b2000", "b2 c3"] {
            assert!(parse(line).is_err(), "{line}");
        }
    }

    #[test]
    fn options_come_named_or_bare_in_any_order() {
        let start = Command::Start {
            variant: Some(Variant::CLASSIC),
            level: Some(Difficulty::Fixed(Level::HARD)),
            first: First::Bot,
            confirmed: false,
        };
        for line in [
            "START Bot classic HARD",
            "start 3x3 first:bot Level=Hard",
            "start 7 bot 3x3",
            "start classic level 7 first bot",
            "start 7/10 classic bot",
            "start ٧ classic bot",
        ] {
            assert_eq!(parse(line).as_ref(), Ok(&start), "{line}");
        }
        let opponent = Some(Mention::Person(user("Sam")));
        let challenge = Command::Challenge {
            opponent,
            terms: Terms { variant: Some(Variant::CLASSIC), ..Terms::default() },
        };
        assert_eq!(parse("challenge classic Sam"), Ok(challenge));
    }

    #[test]
    fn a_clock_may_be_several_words_and_have_any_digits() {
        for (typed, plain) in [
            ("5 + 3", "5+3"),
            ("Sam clock: 5 +3 gomoku", "Sam gomoku 5+3"),
            ("clock:2 days Sam", "Sam 2d"),
            ("5x5 1h 30m", "5x5 90m"),
            ("1 hour 30 minutes", "90m"),
            ("٥+٣", "5+3"),
        ] {
            let [read, expected] = [typed, plain].map(|it| parse(&format!("challenge {it}")));
            let Ok(Command::Challenge { terms, .. }) = &read else { panic!("{typed}: {read:?}") };
            assert!(terms.clock.is_some() && read == expected, "{typed}: {read:?}");
        }
        assert_eq!(parse("challenge Sam clock:1,5h").ok(), None);
    }

    #[test]
    fn a_switch_is_turned_on_by_its_name_alone() {
        for (words, anywhere) in [
            ("anywhere", true),
            ("Anywhere ON", true),
            ("anywhere:on", true),
            ("anywhere off", false),
        ] {
            let challenge = Command::Challenge {
                opponent: None,
                terms: Terms { anywhere, ..Terms::default() },
            };
            assert_eq!(parse(&format!("challenge {words}")), Ok(challenge), "{words}");
        }
    }

    #[test]
    fn a_code_is_read_as_people_type_and_paste_it() {
        let join = Command::Join(JoinCode::parse("AB01CD23EF").unwrap());
        for code in [
            "AB01CD23EF",
            "abol-cd23-ef.",
            "AB01C D23EF",
            "code: `AB01CD23EF`",
            "code=AB01CD23EF",
            "ＡＢ０１ＣＤ２３ＥＦ",
            "/ttt join code:AB01CD23EF",
            "Use `/ttt join AB01CD23EF` there.",
            "\u{2068}AB01CD23EF\u{2069}",
        ] {
            assert_eq!(parse(&format!("join {code}")).as_ref(), Ok(&join), "{code}");
        }
        assert_eq!(parse("join AB01"), Err(ParseError::NotACode("AB01".into())));
        assert_eq!(parse("join"), Err(ParseError::Missing { option: "code", choices: vec![] }));
    }

    #[test]
    fn a_column_is_read_as_people_type_it() {
        for line in ["4", "4.", "↓4", "↓ 4", "play 4", "move 4", "Column 4", "drop 4", "play col 4"]
        {
            assert_eq!(parse(line), Ok(Command::Move(TypedCell::Column(4))), "{line}");
        }
    }

    #[test]
    fn a_variant_may_be_typed_in_several_words() {
        for (line, plain) in [
            ("start Connect Four hard", "start connect-four hard"),
            ("start hard variant:connect 4", "start connect-four hard"),
            ("start exact five 5", "start exact-five level:5"),
            ("start 7 x 7 4", "start 7x7:4 level:4"),
            ("start 1 5x5", "start 5x5 level:1"),
            ("analyze 0 1 5x5", "analyze variant:5x5 moves:0 1"),
            ("analyze connect 4 4 4 5", "analyze variant:connect-four moves:4 4 5"),
        ] {
            assert_eq!(parse(line).unwrap(), parse(plain).unwrap(), "{line}");
        }
    }

    #[test]
    fn a_size_is_a_variant_and_never_a_name() {
        let variant = Variant::named("7x7:4");
        for line in ["challenge 7x7:4", "challenge variant:7X7:4", "challenge ７×７：４"] {
            assert_eq!(
                parse(line),
                Ok(Command::Challenge {
                    opponent: None,
                    terms: Terms { variant, ..Terms::default() }
                }),
                "{line}"
            );
        }
        assert_eq!(parse("challenge 21x21:5"), Err(ParseError::NotAVariant("21x21:5".into())));
    }

    #[test]
    fn admin_commands_are_typed_like_any_other() {
        let ten_minutes = Edit::Timeout(Timeout::After(std::time::Duration::from_mins(10)));
        for line in ["!ttt-admin timeout 10m", "!ttt Admin TIMEOUT time:10M", "admin timeout 600s"]
        {
            assert_eq!(parse(line), Ok(Command::Admin(Admin::Edit(ten_minutes.clone()))), "{line}");
        }
        for time in ["10", "31d", "1ms", "soon"] {
            assert_eq!(
                parse(&format!("admin timeout {time}")),
                Err(ParseError::NotATime(time.into()))
            );
        }
        assert_eq!(parse("!ttt-admin"), Ok(Command::Help(Topic::Admin)));
        assert_eq!(parse("forget"), Ok(Command::Forget { confirmed: false }));
        assert!(parse("forget it").is_err() && parse("forget confirm:no").is_err());
    }

    #[test]
    fn a_bad_line_names_its_cause() {
        assert_eq!(parse("row:1"), Err(ParseError::Missing { option: "col", choices: vec![] }));
        assert_eq!(parse("move"), Err(ParseError::Missing { option: "row", choices: vec![] }));
        assert_eq!(
            parse("1.5 1"),
            Err(ParseError::NotANumber { option: "row", given: "1.5".into() })
        );
        assert_eq!(
            parse("dance"),
            Err(ParseError::UnknownCommand { given: "dance".into(), page: Topic::Commands })
        );
        assert_eq!(parse(&"1".repeat(MAX_LINE + 1)), Err(ParseError::TooLong));
        assert!(matches!(
            parse("start level:epic"),
            Err(ParseError::NotAChoice { option: "level", .. })
        ));
        for line in ["1 1 1", "start easy hard", "start level:easy level:hard", "resign now"] {
            assert!(matches!(parse(line), Err(ParseError::Unexpected { .. })), "{line}");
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
            prop_assert_eq!(parse(&line), Ok(Command::Move(TypedCell::Numbers(Coordinates { row, col }))));
        }

        #[test]
        fn a_move_is_never_made_up(line in "(move|start|row:|col=|[0-9 ,(-]|\\PC){0,12}") {
            if let Ok(Command::Move(TypedCell::Numbers(at))) = parse(&line) {
                let plain = normalize(&line).join(" ");
                for number in [at.row, at.col] {
                    prop_assert!(!plain.is_ascii() || plain.contains(&number.to_string()), "{plain} gave {at:?}");
                }
            }
        }
    }
}
