//! What all commands of the program have in common: help, standard input and output, and misspelt settings.

use serde_json::Value;

use crate::support::Bot;

async fn bytes_from(bot: &Bot, arguments: &[&str]) -> Vec<u8> {
    let output = bot.spawn_with(arguments).wait_with_output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

#[tokio::test]
async fn each_help_has_an_example_of_its_command() {
    let bot = Bot::offline();
    let help = bot.run(&["--help"], "").await.out;
    let listed = help
        .lines()
        .skip_while(|it| *it != "Commands:")
        .skip(1)
        .map_while(|it| it.split_whitespace().next());
    let commands = Vec::from_iter(listed.filter(|&it| it != "help"));
    assert!(commands.len() > 10, "{help}");
    for command in commands {
        let help = bot.run(&[command, "--help"], "").await.out;
        assert!(
            help.split_once("\nExample").unwrap().1.contains(&format!("ttt {command}")),
            "{help}"
        );
    }
}

#[tokio::test]
async fn play_starts_the_game_that_is_named() {
    let run =
        Bot::offline().run(&["play", "Gomoku", "--level", "3"], "h8\nchallenge Sam Smith").await;
    assert!(
        run.out.contains("gomoku") && run.out.contains("3/10") && !run.out.contains("classic"),
        "{}",
        run.out
    );
    assert!(run.out.contains("Smith") && !run.out.contains("clock") && !run.ok, "{}", run.out);
}

#[tokio::test]
async fn analyze_takes_its_position_from_words_or_standard_input() {
    let bot = Bot::offline();
    let won = "h8 a1 i8 a2 j8 a3 k8 b9";
    let record = "\u{feff}(;GM[4]SZ[15];B[hh];W[ao];B[ih];W[an];B[jh];W[am];B[kh];W[bg])\r\n";
    for (arguments, input) in [
        (Vec::from_iter(won.split(' ')), ""),
        (vec!["--moves", "-"], "h8a1i8a2\r\nj8a3k8b9\r\n"),
        (vec!["-"], won),
        (vec!["--game", "-"], record),
    ] {
        let run = bot.run(&[&["analyze", "--json"], &arguments[..]].concat(), input).await;
        let report: Value = serde_json::from_str(&run.out).expect(&run.err);
        assert_eq!([&report["legal"], &report["plies"]], [217, 1], "{arguments:?}");
    }
    assert!(bot.run(&["analyze"], won).await.err.contains("--moves -"));
}

#[tokio::test]
async fn a_picture_and_a_backup_go_to_standard_output_whole() {
    let bot = Bot::offline().set("TTT_DATA_DIR", "first");
    let png = bytes_from(&bot, &["analyze", "--tree", "(1 2)", "--picture", "-"]).await;
    assert!(png.starts_with(b"\x89PNG") && png.ends_with(b"IEND\xaeB`\x82"));

    bot.run(&["play", "5x5"], "2 2").await;
    let backup = bytes_from(&bot, &["backup", "-"]).await;
    assert!(!bot.folder.path().join("-").exists());
    let successor = Bot::offline().set("TTT_DATA_DIR", "second");
    assert!(successor.run(&["restore", "-"], backup).await.ok);
    assert!(successor.run(&["play"], "").await.out.contains("5x5"));
}

#[tokio::test]
async fn a_misspelt_setting_is_named_and_never_leads_to_another_store() {
    for (typed, meant) in [("TTT_DATADIR", "TTT_DATA_DIR"), ("DATABASE_URI", "DATABASE_URL")] {
        let bot = Bot::offline().set(typed, "elsewhere");
        for command in ["backup", "restore"] {
            let run = bot.run(&[command, "copy.db"], "").await;
            assert!(!run.ok && run.err.contains(&format!("Rename it to {meant}")), "{}", run.err);
        }
        let report = bot.run(&["doctor", "--json"], "").await.out;
        let first: Value = serde_json::from_str(report.lines().next().unwrap()).unwrap();
        assert_eq!(first["result"], "problem");
        assert!(first["text"].as_str().unwrap().ends_with(&format!("Did you mean {meant}?")));
    }
}

#[tokio::test]
async fn puzzles_are_filtered() {
    let filter =
        ["puzzles", "--json", "--variant", "renju", "--min-rating", "1000", "--max-rating", "1600"];
    let listed = Bot::offline().run(&filter, "").await.out;
    assert!(listed.lines().count() > 10);
    for puzzle in listed.lines().map(|it| serde_json::from_str::<Value>(it).unwrap()) {
        assert!(
            puzzle["variant"] == "renju"
                && (1000..=1600).contains(&puzzle["rating"].as_u64().unwrap())
        );
    }
    assert!(
        Bot::offline()
            .run(&["puzzles", "--variant", "7x7:4"], "")
            .await
            .err
            .contains("has no puzzles")
    );
}
