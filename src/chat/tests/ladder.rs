//! The ten levels, `auto`, and the highest level beaten.

use crate::chat::testing::*;
use crate::store::Location;
use crate::store::testing::on_both;

on_both!(
    auto_follows_the_results_of_each_variant,
    only_a_first_win_without_help_is_announced,
    forget_erases_progress,
);

/// Has Ann win a classic game against `level` after the commands in `help`, and returns its last board.
async fn win(bot: &Process, level: &str, help: &[&str]) -> String {
    bot.wait(SECOND).await;
    bot.say("ann", "club", &format!("start {level}")).await;
    bot.say("ann", "club", "0 0").await;
    for line in help {
        bot.say("ann", "club", line).await;
    }
    bot.execute("UPDATE games SET moves = '0,0 1,0 0,1 1,1' WHERE state = 'playing'").await;
    let over = bot.say("ann", "club", "0 2").await;
    assert_has(&over, "ann (X) wins");
    over
}

async fn auto_follows_the_results_of_each_variant(location: Location) {
    let bot = Process::start(location, HOUR).await;
    assert_has(&win(&bot, "auto", &[]).await, "the bot (medium)");
    let rematch = bot.say("ann", "club", "rematch").await;
    assert_has(&rematch, "X: the bot (6/10)");
    assert_has(&rematch, "follows your results");

    bot.say("ann", "club", "admin level auto").await;
    assert_has(&bot.say("ann", "club", "start gomoku").await, "the bot (medium)");
    bot.script("club", "ann 7 7; ann resign").await;
    bot.wait(SECOND).await;
    assert_has(&bot.say("ann", "club", "start gomoku").await, "the bot (2/10)");
}

async fn only_a_first_win_without_help_is_announced(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let first = win(&bot, "5", &[]).await;
    assert_has(&first, "A new best");
    assert_has(&first, "`start classic medium`, `start classic 6`");
    for (level, help) in [("5", &[][..]), ("easy", &[]), ("hard", &["hint"]), ("8", &["undo"])] {
        assert!(!win(&bot, level, help).await.contains("A new best"), "{level}");
    }
    assert_has(&bot.say("ann", "club", "stats").await, "without help: classic 5/10");
    assert_has(&win(&bot, "7", &[]).await, "A new best");
    assert_has(&bot.say("ann", "club", "stats").await, "without help: classic hard");
}

async fn forget_erases_progress(location: Location) {
    let bot = Process::start(location, HOUR).await;
    win(&bot, "9", &[]).await;
    assert_eq!(bot.count("SELECT COUNT(*) FROM progress").await, 1);
    bot.say("ann", "club", "forget confirm").await;
    assert_eq!(bot.count("SELECT COUNT(*) FROM progress").await, 0);
}
