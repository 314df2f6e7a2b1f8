//! Who reads which language, and a host's own wording.

use std::fs;

use crate::records::assert_says;
use crate::support::{Bot, Discord};
use crate::table;

/// A built-in message that has no arguments.
fn text(tag: &str, key: &str) -> String {
    let file = format!("{}/locales/{tag}/ttt.ftl", env!("CARGO_MANIFEST_DIR"));
    let messages = fs::read_to_string(file).unwrap();
    let start = format!("{key} = ");
    messages.lines().find_map(|line| line.strip_prefix(&start)).unwrap().into()
}

#[tokio::test]
async fn private_answers_follow_the_person_and_boards_the_server() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    let ann = ann.with("guild_locale", "de").with("locale", "ja");
    let ben = ben.with("guild_locale", "de").with("locale", "sv-SE");
    let offer = ann.show("challenge").await;
    ann.press(&offer, &text("de", "button-accept"))
        .await
        .assert_private(&text("ja", "own-challenge"));
    let board = ben.press(&offer, &text("de", "button-accept")).await.public();
    ben.tap(&board, 0).await.assert_private(&text("de", "not-your-turn"));
    assert!(
        ann.suggestions("start variant:ult").await[0]
            .to_string()
            .contains(&text("ja", "summary-ultimate"))
    );

    ann.as_manager()
        .slash("admin language language:ar")
        .await
        .assert_private(&text("ja", "settings-changed"));
    let board = ann.tap(&board, 0).await.public();
    assert!(board.has(&text("ar", "button-resign")) && board.cells() == "X........");
    ben.slash("admin view").await.assert_private(&text("ar", "only-for-managers"));

    // With no interaction to tell the language, the game remembers it.
    ann.as_manager().slash("admin language language:auto").await;
    ann.as_manager().slash("admin timeout time:1s").await;
    let board = ann.in_channel(2).show("start").await;
    discord.until_shown(&board, &text("de", "aborted")).await;

    let alone = discord.person(3).in_channel(3).in_guild(None).with("locale", "es-419");
    assert!(alone.show("start").await.has(&text("es", "button-resign")));
}

#[tokio::test]
async fn descriptions_are_translated_and_names_are_not() {
    let (discord, ..) = table(&[]).await;
    let start = discord.state().commands[0]["options"][0].clone();
    let translated = start["description_localizations"].as_object().unwrap();
    // These are all languages but English and Arabic, with Spanish under two locales.
    assert_eq!(translated.len(), 18);
    assert_eq!(translated["es-419"], text("es", "command-start"));
    assert!(start["name"] == "start" && start["name_localizations"].is_null());
}

#[tokio::test]
async fn the_terminal_follows_the_system_and_keeps_its_board_aligned() {
    let play = async |locale| {
        Bot::offline()
            .set("TTT_VARIETY", "off")
            .set("LANG", locale)
            .run(&["play"], "１，１\n")
            .await
            .out
    };
    let chinese = play("zh_CN.UTF-8").await;
    let english = play("C").await;
    assert!(chinese.contains(&text("zh-CN", "terminal-goodbye")) && english.contains("Thanks"));
    let board = |out: &str| out.lines().filter(|line| line.contains('|')).collect::<String>();
    assert!(board(&chinese) == board(&english) && board(&chinese).contains("[O]"));
}

#[tokio::test]
async fn a_host_rewords_messages_and_a_bad_one_breaks_nothing() {
    let discord = Discord::start().await;
    let bot = Bot::of(&discord).set("TTT_LOCALES_DIR", "wording");
    let run = bot.run(&["serve"], "").await;
    assert!(!run.ok && run.err.contains("TTT_LOCALES_DIR: cannot read"), "{}", run.err);

    let folder = bot.folder.path().join("wording/en");
    fs::create_dir_all(&folder).unwrap();
    let long = "la ".repeat(1000);
    let saved = format!(
        "\u{feff}turn = Go on, {{ $player }}!\r\nbot-played = I chose {{ $square }}\r\nplayers = }}\r\n\
         no-such-key = ?\r\nbutton-resign = {long}\r\ncommand-start = {long}\r\nhelp-rules = {long}\r\n"
    );
    fs::write(folder.join("mine.ftl"), saved).unwrap();
    let doctor = bot.run(&["doctor"], "").await.out;
    for flaw in
        ["bot-played has no argument $square", "line 3 is not Fluent", "no message no-such-key"]
    {
        assert!(doctor.contains(flaw), "{doctor}");
    }

    let bot = bot.started().await;
    let ann = discord.person(1);
    let board = ann.tap(&ann.show("start").await, 4).await.public();
    for said in ["X: <@1>", "The bot played", "Go on, <@1>!"] {
        assert_says(&board, said);
    }
    ann.slash("help").await.assert_private("la la");
    assert!(bot.log().contains("no-such-key"));
}
