use proptest::prelude::*;

use super::*;
use crate::frontend::discord::ShardRange;

pub fn read(file: impl AsRef<[u8]>) -> Config {
    Config::read(
        env_file::parse(&crate::util::text::decode(file.as_ref())).unwrap().into_iter().collect(),
    )
}

fn token(config: &Config) -> Option<Token> {
    config.discord.as_ref().map(|discord| discord.token.clone())
}

#[test]
fn a_name_in_lower_case_can_be_substituted() {
    let entries = env_file::parse("db_password=x\ndatabase_url=a:${db_password}@b").unwrap();
    assert_eq!(entries[1], ("DATABASE_URL".into(), "a:x@b".into()));
}

#[test]
fn the_example_file_holds_the_defaults_and_every_line_of_it_is_a_setting() {
    let example = include_str!("../../../.env.example");
    assert_eq!(format!("{:?}", read(example)), format!("{:?}", read("")));
    let uncommented = read(example.replace("\n# ", "\n## ").replace("\n#", "\n"));
    assert!(uncommented.problems.is_empty(), "{:?}", uncommented.problems);
    assert!(uncommented.unknown.is_empty(), "{:?}", uncommented.unknown);
    assert_eq!(uncommented.turn_timeout, Some(DEFAULT_TURN_TIMEOUT));
}

#[test]
fn values_are_read_as_people_write_them() {
    for (text, seconds) in
        [("90s", 90), ("15M", 900), ("15 min", 900), ("1h 30m", 5400), ("1.5 hours", 5400)]
    {
        let config = read(format!("TTT_TURN_TIMEOUT={text}"));
        assert_eq!(config.turn_timeout, Some(Duration::from_secs(seconds)), "{text}");
    }
    assert_eq!(read("TTT_TURN_TIMEOUT=OFF").turn_timeout, None);
    assert_eq!(
        read(r"TTT_DATA_DIR=C:\new games\ttt").store(),
        Location::Folder(r"C:\new games\ttt".into())
    );
    assert_eq!(read("DATABASE_URL=sqlite://a.db?mode=rwc").store(), Location::File("a.db".into()));
    let url = read("WORD=w\nDATABASE_URL=postgres://u:pa$s${WORD}@db/ttt # mine").store();
    assert!(url == Location::Postgres("postgres://u:pa$sw@db/ttt".into()));
    assert_eq!(
        read("TTT_DATA_DIR=~/games").store(),
        Location::Folder(std::env::home_dir().unwrap().join("games"))
    );
    assert_eq!(read("TTT_HTTP_ADDR=:80").http_address, "0.0.0.0:80".parse().ok());

    let discord =
        read("DISCORD_TOKEN=t\nDISCORD_SHARDS=0 - 3 / 8\nDISCORD_API_URL=http://proxy/api/v10/")
            .discord
            .unwrap();
    assert_eq!(
        (discord.shards, discord.api_url),
        (ShardRange::new(0, 3, 8), Some("http://proxy".into()))
    );
}

#[test]
fn a_bad_value_is_one_problem_that_names_its_variable() {
    for line in [
        "DISCORD_TOKEN=two words",
        "DISCORD_API_URL=localhost:3000",
        "DISCORD_SHARDS=8/8",
        "DISCORD_SHARDS=3-1/8",
        "DISCORD_TOKEN_FILE=no-such-file",
        "DATABASE_URL=mysql://db",
        "TTT_TURN_TIMEOUT=900",
        "TTT_TURN_TIMEOUT=0s",
        "TTT_THINK_TIME=off",
        "TTT_VARIETY=sometimes",
        "TTT_HTTP_ADDR=8080",
        "RUST_LOG=ttt=loud",
    ] {
        let problems = read(line).problems;
        assert!(
            problems.len() == 1 && problems[0].text.starts_with(line.split('=').next().unwrap()),
            "{line}"
        );
    }
}

#[test]
fn a_bad_proxy_address_leaves_no_way_to_discord() {
    assert!(read("DISCORD_TOKEN=t\nDISCORD_API_URL=oops").discord.is_none());
}

#[test]
fn a_secret_may_be_in_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "\u{feff}Bot abc\r\n").unwrap();
    let config = read(format!("DISCORD_TOKEN=\nDISCORD_TOKEN_FILE={}", file.path().display()));
    assert_eq!(token(&config), Some(Token::new("abc")));
}

#[test]
fn a_broken_line_is_named_and_not_quoted() {
    for line in ["hunter2", "DISCORD_TOKEN: hunter2", "DISCORD_TOKEN=\"hunter2", "hunter2 x=1"] {
        let error = format!("{:#}", env_file::parse(&format!("A=1\r\n{line}")).unwrap_err());
        assert!(error.starts_with(".env, line 2") && !error.contains("hunter2"), "{error}");
    }
}

#[test]
fn a_value_that_is_not_valid_text_is_refused_by_name() {
    // This is Windows-1252. In a comment, it does no harm.
    let problems = read(b"# f\xfcr uns\nTTT_DATA_DIR=Spielst\xe4nde").problems;
    let [problem] = problems.as_slice() else { panic!("{problems:?}") };
    assert!(problem.text.starts_with("TTT_DATA_DIR is not valid text"));
}

#[test]
fn values_that_double_are_stopped_early() {
    let file = format!("A=x\n{}", "A=${A}${A}\n".repeat(40));
    let error = format!("{:#}", env_file::parse(&file).unwrap_err());
    assert!(error.starts_with(".env, line 18: A grows"), "{error}");
}

#[test]
fn a_password_in_single_quotes_is_taken_as_it_is() {
    let entries = env_file::parse(r"MATRIX_PASSWORD='pa$$word ${HOME} $x #1\'").unwrap();
    assert_eq!(entries[0].1, r"pa$$word ${HOME} $x #1\");
}

proptest! {
    #![proptest_config(crate::seeded(512))]

    #[test]
    fn however_the_file_is_saved_the_token_is_the_same(
        secret in "[A-Za-z0-9._-]{20,72}",
        name in "\u{feff}? ?(export )?(DISCORD_TOKEN|discord_token)[ \t]?=[ \u{a0}]?",
        (open, close) in prop::sample::select(&[("", ""), ("\"", "\""), ("'", "'"), ("“", "”")][..]),
        prefix in "(Bot |bot  )?",
        end in " {0,2}( # the bot's token)?(\n|\r\n|\r)(DISCORD_TOKEN=\n)?",
        utf16: bool,
    ) {
        let text = format!("{name}{open}{prefix}{secret}{close}{end}");
        let wide = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
        let config = read(if utf16 { wide } else { text.into_bytes() });
        prop_assert_eq!(token(&config), Some(Token::new(&secret)));
    }

    #[test]
    fn no_file_panics_or_gets_a_value_into_a_message(
        name in "DISCORD_(TOKEN|API_URL|SHARDS)|DATABASE_URL|TTT_(TURN_TIMEOUT|THINK_TIME|VARIETY|HTTP_ADDR)|RUST_LOG",
        value in "([-/:$#{}'\"\\\\ =0-9smh]|\\PC){0,8}(hunter2)?([-/:$#{}'\"\\\\ 0-9smh]|\\PC){0,8}",
    ) {
        let said = match env_file::parse(&format!("{name}={value}")) {
            Ok(entries) => format!("{:?}", Config::read(entries.into_iter().collect()).problems),
            Err(error) => format!("{error:#}"),
        };
        prop_assert!(!said.contains("hunter2"));
    }
}

#[test]
fn the_web_settings_are_read_as_people_write_them() {
    for (text, address) in [
        ("9000", "127.0.0.1:9000"),
        (":9000", "0.0.0.0:9000"),
        ("0.0.0.0", "0.0.0.0:8777"),
        ("LOCALHOST", "127.0.0.1:8777"),
        ("[::]:80", "[::]:80"),
    ] {
        assert_eq!(read(format!("TTT_WEB_ADDR={text}")).web.address.to_string(), address);
    }
    let web =
        read("TTT_WEB_URL=HTTPS://Games.Example:443\nTTT_WEB_PROXY=localhost, 10.0.0.0/8").web;
    assert_eq!((web.url.unwrap().as_str(), web.proxies.len()), ("https://games.example/", 3));
    assert!(!web.has_guests && read("").web.has_guests);
    for bad in [
        "TTT_WEB_URL=games.example",
        "TTT_WEB_URL=https://example.org/games",
        "TTT_WEB_PROXY=caddy",
        "TTT_WEB_ADDR=:8080\nTTT_HTTP_ADDR=127.0.0.1:8080",
    ] {
        let problems = read(bad).problems;
        assert!(problems.len() == 1 && problems[0].text.starts_with(&bad[..11]), "{problems:?}");
    }
}
