//! What gets people to a tournament: its reminder and check-in, its series, and its director's changes.

use std::time::Duration;

use crate::chat::Request;
use crate::chat::testing::*;
use crate::model::{Day, TimeOfDay, Zone};
use crate::store::Location;
use crate::store::testing::on_both;

on_both!(
    whoever_does_not_check_in_is_left_out_of_the_first_round,
    some_tournaments_need_no_check_in,
    an_outage_leaves_nobody_out,
    a_weekly_event_starts_once_a_week_across_summer_time_and_an_outage,
    a_series_ends_when_it_is_cancelled_or_nobody_comes,
    its_director_moves_the_start,
    a_new_start_keeps_the_day_and_the_zone,
    its_director_removes_an_entrant,
    a_creator_who_plays_removes_no_rival,
);

async fn sign_up(bot: &Process, room: &str, terms: &str, players: &str) {
    bot.say("host", room, &format!("tournament create {terms}")).await;
    for who in players.split(' ') {
        assert_has(&bot.say(who, room, "tournament join").await, "has joined");
    }
}

async fn whoever_does_not_check_in_is_left_out_of_the_first_round(location: Location) {
    let bot = Process::start(location, HOUR).await;
    sign_up(&bot, "club", "swiss classic starts:2h", "ann ben cy dee eve").await;
    bot.script("club", "dee notify dm; eve notify off").await;
    assert_has(&bot.say("ann", "club", "tournament join").await, "already");
    bot.wait(95 * MINUTE).await;
    assert_has(&bot.say("ann", "club", "tournament join").await, "ann has checked in");
    bot.say("fay", "club", "tournament join").await;
    assert_eq!(bot.delivered("club"), "");

    bot.wait(10 * MINUTE).await;
    let shown = [bot.delivered("club"), bot.delivered("inbox of dee")];
    bot.script("club", "ben tournament join; dee tournament join").await;
    bot.wait(14 * MINUTE).await;
    insta::assert_snapshot!("check_in", [&shown[..], &[bot.edited("club")]].concat().join("\n\n"));
    assert_eq!(bot.delivered("club"), "");

    bot.wait(MINUTE).await;
    let boards = bot.delivered("club");
    assert!(
        bot.live_games().await == 2 && !boards.contains("cy") && !boards.contains(": eve"),
        "{boards}"
    );
    assert_eq!(*bot.front_end.removed.borrow(), ["club"]);
    assert_has(&bot.say("cy", "club", "tournament join").await, "waiting for the next round");
}

async fn some_tournaments_need_no_check_in(location: Location) {
    let bot = Process::start(location, HOUR).await;
    for (room, terms) in
        [("arena", "arena"), ("league", "swiss 2d"), ("hand", "swiss"), ("old", "swiss")]
    {
        sign_up(&bot, room, &format!("{terms} starts:2h"), "ann ben").await;
    }
    bot.execute("UPDATE tournaments SET details = '{}' WHERE channel = 'old'").await;
    bot.wait(105 * MINUTE).await;
    assert_has(&bot.delivered("arena"), "Get ready: ann, ben");
    bot.wait(10 * MINUTE).await;
    bot.say("host", "hand", "tournament start").await;
    bot.wait(5 * MINUTE).await;
    assert_eq!(bot.live_games().await, 4);
}

async fn an_outage_leaves_nobody_out(location: Location) {
    let bot = Process::start(location, HOUR).await;
    sign_up(&bot, "club", "knockout starts:2h", "ann ben").await;
    bot.wait(105 * MINUTE).await;
    assert_has(&bot.delivered("club"), "Check in now");
    let bot = bot.crash_for(15 * MINUTE).await;
    assert_eq!(bot.live_games().await, 1);
}

/// The time until eight in the evening in Berlin, on a Friday from 12 March 2027. Its clocks go forward on the 28th.
fn until_friday(bot: &Process, week: i32) -> Duration {
    let (berlin, eight) =
        (Zone::named("Europe/Berlin").unwrap(), TimeOfDay::from_minutes(1200).unwrap());
    berlin.moment(Day(20_889 + 7 * week), eight).since(bot.service.now())
}

async fn a_weekly_event_starts_once_a_week_across_summer_time_and_an_outage(location: Location) {
    const STARTED: &str = "SELECT COUNT(*) FROM tournaments WHERE state <> 'sign-up'";
    let mut bot = Process::start(location, HOUR).await;
    bot.wait(until_friday(&bot, 0) - DAY).await;
    let create = "tournament create arena classic weekly duration:10m starts: friday 20:00 Berlin";
    assert_has(&bot.say("host", "club", create).await, "at 20:00 (Europe/Berlin)");
    let mut hours_in_utc = Vec::new();
    for week in 0..6 {
        bot.script("club", "ann tournament join; ben tournament join").await;
        bot.wait(until_friday(&bot, week) - SECOND).await;
        assert_eq!(bot.count(STARTED).await, i64::from(week));
        if week == 3 {
            bot = bot.crash_for(2 * HOUR).await;
        } else {
            let other = bot.second_copy().await;
            bot.front_end.advance(SECOND);
            tokio::join!(bot.run_jobs(), other.run_jobs());
        }
        assert_eq!((bot.count(STARTED).await, bot.live_games().await), (i64::from(week) + 1, 1));
        hours_in_utc.push(bot.service.now().0 / 3_600_000 % 24);
        bot.script("club", "ann 0 0; ben 1 1; ann resign; ben 0 0; ann 1 1; ben resign").await;
        bot.wait(10 * MINUTE).await;
        bot.wait(MINUTE).await;
        let news = bot.delivered("club");
        assert!(
            news.contains("The champion is") && news.contains("Nobody has joined yet"),
            "{news}"
        );
    }
    assert_eq!(hours_in_utc, [19, 19, 19, 19, 18, 18]);
}

async fn a_series_ends_when_it_is_cancelled_or_nobody_comes(location: Location) {
    let bot = Process::start(location, HOUR).await;
    for room in ["club", "den"] {
        bot.say("host", room, "tournament create swiss classic daily starts:1h").await;
    }
    assert_has(&bot.say("host", "den", "tournament cancel").await, "not come back");
    let mut ends = Vec::new();
    for day in 0..7 {
        if day == 2 {
            bot.script("club", "ann tournament join; ben tournament join; host tournament start")
                .await;
            bot.wait(SECOND).await;
            bot.script("club", "ann 0 0; ben 1 1; ben tournament leave").await;
        }
        bot.wait(2 * HOUR).await;
        bot.wait(22 * HOUR).await;
        let news = bot.delivered("club");
        ends.push(
            ["fewer than two", "champion is", "not come back"]
                .map(|it| u8::from(news.contains(it))),
        );
    }
    assert_eq!(ends, [[1, 0, 0], [1, 0, 0], [0, 1, 0], [1, 0, 0], [1, 0, 0], [1, 0, 1], [0, 0, 0]]);
    assert_eq!(bot.count("SELECT COUNT(*) FROM tournaments WHERE state = 'sign-up'").await, 0);
}

async fn its_director_moves_the_start(location: Location) {
    let bot = Process::start(location, HOUR).await;
    sign_up(&bot, "club", "knockout classic daily starts:14:00", "ann ben cy").await;
    assert_has(&bot.say("ann", "club", "tournament edit 3h").await, "creator or a manager");
    bot.wait(until_today(&bot, 13 * 60 + 35)).await;
    bot.say("ann", "club", "tournament join").await;
    bot.wait(15 * MINUTE).await;
    assert_has(&bot.delivered("club"), "Check in now");
    bot.say("ben", "club", "tournament join").await;
    bot.say("host", "club", "tournament edit 3h").await;
    assert_has(
        &bot.say("host", "club", "tournament edit starts: 14:30").await,
        "keep their usual time",
    );
    bot.wait(39 * MINUTE).await;
    assert_eq!(bot.delivered("club"), "", "a short delay calls nobody again");
    bot.wait(MINUTE).await;
    assert_has(&bot.delivered("club"), "Final");
    assert_has(&bot.say("host", "club", "tournament edit 1h").await, "too late");

    bot.script("club", "ann 0 0; ben 1 1; ben tournament leave").await;
    bot.wait(SECOND).await;
    assert_has(
        &bot.say("ann", "club", "tournament standings").await,
        "begins 2027-01-16T14:00:00Z",
    );
}

async fn a_new_start_keeps_the_day_and_the_zone(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.say("host", "club", "tournament create swiss starts: sunday 8pm New York").await;
    for (typed, start) in [
        ("21:00", "2027-01-17 21:00 (America/New_York)"),
        ("21:00 Berlin", "2027-01-17 15:00"),
        ("today 11:30pm", "2027-01-15 23:30"),
        ("00:15", "2027-01-16 00:15"),
    ] {
        assert_has(&bot.say("host", "club", &format!("tournament edit {typed}")).await, start);
    }
}

fn until_today(bot: &Process, minutes: i64) -> Duration {
    let now = bot.service.now();
    Zone::UTC.moment(Zone::UTC.day_at(now), TimeOfDay::from_minutes(minutes).unwrap()).since(now)
}

async fn its_director_removes_an_entrant(location: Location) {
    let bot = Process::start(location, HOUR).await;
    sign_up(&bot, "club", "swiss classic", "ann ben cy dee eve").await;
    assert_has(&bot.say("ann", "club", "tournament remove eve").await, "creator or a manager");
    assert_has(&bot.say("host", "club", "tournament remove zed").await, "zed is not in");
    assert_has(&bot.say("host", "club", "tournament remove eve").await, "eve has been removed");
    bot.say("eve", "club", "forget confirm").await;
    assert_has(&bot.say("eve", "club", "tournament join").await, "cannot join it again");
    bot.say("host", "club", "tournament start").await;
    bot.wait(SECOND).await;

    // Nobody else's decision costs a rated game.
    bot.script("club", "ann 0 0; cy 1 1; host tournament remove cy").await;
    bot.send(&Request { is_manager: true, ..request("ann", "club", "tournament remove dee") })
        .await;
    bot.wait(SECOND).await;
    assert_eq!(bot.live_games().await, 1);
    assert_has(&bot.say("ann", "club", "2 2").await, "Your move, cy");
    assert_has(&bot.say("ben", "club", "board").await, "still being played: 1");
}

async fn a_creator_who_plays_removes_no_rival(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ben tournament create arena; ben tournament join; ann tournament join")
        .await;
    bot.say("ben", "club", "tournament start").await;
    bot.wait(SECOND).await;
    assert_has(&bot.say("ben", "club", "tournament remove ann").await, "Ask another manager");
}
