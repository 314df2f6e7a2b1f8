//! Arenas, as their players meet them.

use crate::chat::testing::*;
use crate::store::Location;
use crate::store::testing::on_both;

on_both!(
    people_drift_in_and_out_of_an_arena,
    a_missed_game_pauses_its_player_after_a_minute,
    a_pause_lets_a_begun_game_go_on,
    an_outage_is_given_back,
);

async fn begin(bot: &Process, terms: &str, players: &str) {
    bot.say("host", "club", &format!("tournament create arena classic {terms}")).await;
    for who in players.split(' ') {
        bot.say(who, "club", "tournament join").await;
    }
    bot.say("host", "club", "tournament start").await;
    bot.wait(SECOND).await;
}

/// Plays a game that `loser` resigns, and waits for the next.
async fn lose(bot: &Process, [x, o]: [&str; 2], loser: &str) {
    bot.script("club", &format!("{x} 0 0; {o} 1 1")).await;
    assert_has(&bot.say(loser, "club", "resign").await, "you will be called");
    bot.wait(6 * SECOND).await;
}

async fn people_drift_in_and_out_of_an_arena(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let create = "tournament create arena classic duration: 20 minutes name: Friday night";
    let mut shown = vec![bot.say("host", "club", create).await];
    shown.push(bot.say("ann", "club", "tournament join").await);
    bot.wait(10 * MINUTE).await;
    shown.push(bot.say("ann", "club", "board").await);
    bot.say("ben", "club", "tournament join").await;
    bot.wait(SECOND).await;
    for players in [["ann", "ben"], ["ben", "ann"], ["ann", "ben"]] {
        lose(&bot, players, "ben").await;
    }
    shown.push(bot.say("cy", "club", "tournament join").await);
    bot.wait(5 * SECOND).await;
    shown.push(bot.edited("club"));

    // A quick draw earns nothing, and ends the streak.
    bot.script("club", "ben 0 0; ann 1 1; ben draw; ann draw").await;
    shown.push(bot.say("ben", "club", "tournament leave").await);
    bot.wait(6 * SECOND).await;
    shown.push(bot.say("ben", "club", "tournament standings").await);
    bot.script("club", "cy 0 0; ann 1 1").await;
    bot.say("ann", "club", "tournament leave").await;
    bot.say("cy", "club", "resign").await;
    bot.delivered("club");
    bot.wait(20 * MINUTE).await;
    bot.wait(5 * SECOND).await;
    shown.extend([bot.delivered("club"), bot.edited("club")]);
    insta::assert_snapshot!("arena", shown.join("\n\n"));
    assert_has(&bot.say("ann", "club", "stats").await, "Tournaments: 🥇 1");
}

async fn a_missed_game_pauses_its_player_after_a_minute(location: Location) {
    let bot = Process::start(location, HOUR).await;
    begin(&bot, "3+0", "ann ben").await;
    assert_has(&bot.delivered("club"), "within 1 minute");
    bot.wait(20 * SECOND).await;
    assert_has(&bot.say("ann", "club", "0 0").await, "X 2:40  ·  O 3:00");
    for _ in 0..2 {
        bot.wait(31 * SECOND).await;
    }
    assert_has(&bot.delivered("club"), "ben (O) made no move in time, and is paused");
    bot.wait(MINUTE).await;
    assert_eq!(bot.live_games().await, 0);
    assert_has(&bot.say("ben", "club", "board").await, "`tournament join` brings you back");
    assert_has(&bot.say("ben", "club", "stats").await, "finished no game");
    bot.say("ben", "club", "tournament join").await;
    bot.wait(SECOND).await;
    assert_has(&bot.say("ben", "club", "board").await, "Your move, ben");
}

async fn a_pause_lets_a_begun_game_go_on(location: Location) {
    let bot = Process::start(location, HOUR).await;
    begin(&bot, "", "ann ben cy dee").await;
    bot.script("club", "ann 0 0; ann tournament leave; dee tournament leave").await;
    bot.wait(SECOND).await;
    assert_has(&bot.say("ben", "club", "1 1").await, "Your move, ann");
    let standings = bot.say("cy", "club", "tournament standings").await;
    assert_has(&standings, "1. cy · 2 · won 1 of 1");
    assert_has(&standings, "dee · 0 · won 0 of 1 · paused");
}

async fn an_outage_is_given_back(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.say("host", "club", "tournament create arena duration:10m starts:1m").await;
    assert_has(&bot.say("host", "club", "tournament start").await, "two");
    bot.wait(MINUTE).await;
    bot.wait(4 * MINUTE).await;
    let bot = bot.crash_for(HOUR).await;
    bot.wait(6 * MINUTE - SECOND).await;
    assert_eq!(bot.delivered("club"), "");
    bot.wait(SECOND).await;
    assert_has(&bot.delivered("club"), "there is no champion");
}
