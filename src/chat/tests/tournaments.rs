//! Tournaments, from the sign-up to the podium.

use crate::chat::Request;
use crate::chat::testing::*;
use crate::store::Location;
use crate::store::testing::on_both;

on_both!(
    a_knockout_runs_by_itself_to_its_podium,
    a_no_show_is_withdrawn_and_may_come_back,
    leaving_a_ban_and_forget_hold_up_no_round,
    a_casual_game_stays_and_waits,
    only_its_creator_or_a_manager_starts_or_cancels_it,
    a_damaged_game_holds_up_no_round,
    a_channel_that_is_lost_gets_no_champion,
    nobody_gets_a_medal_without_playing,
    a_player_cannot_cancel_it_and_begun_games_go_on,
    a_banned_creator_has_no_say,
    a_swap2_opener_who_has_placed_a_stone_is_no_no_show,
    two_processes_pair_a_round_once,
    a_swap2_pairing_goes_to_whoever_won_after_the_swap,
);

/// Creates a tournament in the club, with these players, and starts it.
async fn begin(bot: &Process, terms: &str, players: &str) {
    bot.say("host", "club", &format!("tournament create {terms}")).await;
    for who in players.split(' ') {
        assert_has(&bot.say(who, "club", "tournament join").await, "has joined");
    }
    bot.say("host", "club", "tournament start").await;
    bot.wait(SECOND).await;
}

/// Plays a classic game that X wins.
async fn x_wins(bot: &Process, x: &str, o: &str) {
    bot.script("club", &format!("{x} 0 0; {o} 1 0; {x} 0 1; {o} 1 1")).await;
    assert_has(&bot.say(x, "club", "0 2").await, &format!("{x} (X) wins"));
    rest(bot).await;
}

/// Plays a classic game that O wins.
async fn o_wins(bot: &Process, x: &str, o: &str) {
    bot.script("club", &format!("{x} 0 0; {o} 1 0; {x} resign")).await;
    rest(bot).await;
}

/// Waits out the rest between two games, or the break between two rounds.
async fn rest(bot: &Process) {
    bot.run_jobs().await;
    bot.wait(15 * SECOND).await;
}

/// What has been delivered, without the boards' grids.
fn news(bot: &Process) -> String {
    let delivered = bot.delivered("club");
    delivered
        .lines()
        .filter(|line| !line.contains('|') && !line.starts_with("   "))
        .collect::<Vec<_>>()
        .join("\n")
}

async fn a_knockout_runs_by_itself_to_its_podium(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "cy challenge ann; ann accept").await;
    x_wins(&bot, "cy", "ann").await;
    bot.delivered("club");
    let mut shown = vec![
        bot.say("host", "club", "tournament create knockout classic starts:15m name: Friday night")
            .await,
    ];
    for who in ["ann", "ben", "cy"] {
        shown.push(bot.say(who, "club", "tournament join").await);
    }
    bot.wait(11 * MINUTE).await;
    assert_eq!(news(&bot), "");
    bot.wait(MINUTE).await;
    bot.wait(3 * MINUTE).await;
    bot.wait(3 * SECOND).await;
    shown.extend([bot.edited("club"), bot.say("cy", "club", "board").await]);
    for line in ["hint", "undo"] {
        assert_has(&bot.say("ben", "club", line).await, "no hints, takebacks");
    }
    x_wins(&bot, "ben", "ann").await;
    o_wins(&bot, "ann", "ben").await;
    assert_has(&bot.say("ann", "club", "rematch").await, "no hints, takebacks");
    assert_has(&bot.say("dee", "club", "tournament join").await, "too late");
    x_wins(&bot, "cy", "ben").await;
    let bot = {
        shown.push(news(&bot));
        bot.crash_for(SECOND).await
    };
    x_wins(&bot, "ben", "cy").await;
    bot.script("club", "ben 1 1; cy 0 0; ben draw").await;
    shown.push(bot.say("cy", "club", "draw").await);
    bot.wait(SECOND).await;
    shown.push(news(&bot));
    shown.push(bot.say("ben", "club", "stats").await);
    insta::assert_snapshot!("knockout", shown.join("\n\n"));
    assert_has(&bot.say("ann", "club", "tournament standings").await, "The champion is cy!");
    assert_has(&bot.say("ann", "club", "tournament create swiss").await, "Swiss  ·  gomoku");
}

async fn a_no_show_is_withdrawn_and_may_come_back(location: Location) {
    let bot = Process::start(location, HOUR).await;
    begin(&bot, "swiss classic 1+0 rounds:3", "ann ben cy dee").await;
    x_wins(&bot, "ben", "dee").await;
    o_wins(&bot, "dee", "ben").await;
    for _ in 0..3 {
        bot.wait(MINUTE / 2).await;
    }
    rest(&bot).await;
    // This notice is due at the same moment as the round's board, so either may come first.
    let delivered = news(&bot);
    let (notice, others): (Vec<&str>, Vec<&str>) =
        delivered.split("\n\n").partition(|it| it.contains("No game in this round"));
    insta::assert_snapshot!(
        "no_show",
        [others, notice, vec![&bot.edited("club")]].concat().join("\n\n")
    );
    assert_has(&bot.say("ann", "club", "stats").await, "finished no game");
    assert_has(&bot.say("ann", "club", "tournament join").await, "has joined");
    assert_has(&bot.say("eve", "club", "tournament join").await, "too late");
    x_wins(&bot, "cy", "ben").await;
    x_wins(&bot, "ben", "cy").await;
    assert_has(&news(&bot), "O: ann");
}

async fn leaving_a_ban_and_forget_hold_up_no_round(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script(
        "club",
        "host tournament create round robin classic; eve tournament join; fay tournament join",
    )
    .await;
    bot.script("club", "host admin ban add eve; fay forget confirm").await;
    bot.wait(SECOND).await;
    assert_has(&bot.say("eve", "club", "tournament join").await, "banned");
    assert_has(&bot.say("ann", "club", "tournament standings").await, "Nobody has joined");
    begin(&bot, "swiss", "ann ben cy dee").await;
    bot.script("club", "ann tournament leave; host admin ban add ben; cy forget confirm").await;
    bot.wait(SECOND).await;
    let news = news(&bot);
    assert_has(&news, "1. dee");
    assert_has(&news, "a former player (#3) · 0 · SB 0 · withdrawn");
    assert_eq!(bot.live_games().await, 0);
    assert_eq!(
        bot.count("SELECT COUNT(*) FROM entrants WHERE person = 'cy' OR name = 'CY'").await,
        0
    );
    assert!(!bot.say("ben", "club", "stats").await.contains("Tournaments"));

    bot.service.left_community(room("club").community().unwrap()).await.unwrap();
    bot.wait(31 * DAY).await;
    assert_eq!(
        bot.count("SELECT (SELECT COUNT(*) FROM entrants) + COUNT(*) FROM tournaments").await,
        0
    );
}

async fn a_casual_game_stays_and_waits(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ann challenge zed; zed accept; ann 2 2; zed 2 1").await;
    bot.wait(SECOND).await;
    begin(&bot, "knockout classic", "ann ben").await;
    // The game that `start` tells them to resign is the one that `resign` would end.
    let refusal = bot.say("ann", "club", "start").await;
    assert_has(&refusal, "already have a game");
    assert_has(&refusal, "🏆 Final");
    x_wins(&bot, "ann", "ben").await;
    o_wins(&bot, "ben", "ann").await;
    assert_has(&news(&bot), "The champion is ann!");
    assert_has(&bot.say("ann", "club", "1 1").await, "Your move, zed");
}

async fn only_its_creator_or_a_manager_starts_or_cancels_it(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let member = async |who, room, line| {
        bot.send(&Request { is_manager: false, ..request(who, room, line) }).await
    };
    assert_has(&member("ann", "club", "tournament join").await, "No tournament is open");
    for room in ["a", "b", "club"] {
        assert_has(&member("ann", room, "tournament create swiss 2d").await, "begins");
    }
    assert_has(&member("ann", "c", "tournament create swiss").await, "which is the limit");
    assert_has(&member("ben", "club", "tournament create swiss").await, "a tournament already");
    assert_has(&member("ann", "club", "tournament start").await, "at least two");
    bot.script("club", "ben tournament join; cy tournament join").await;
    assert_has(&member("ben", "club", "tournament join").await, "already");
    for line in ["tournament start", "tournament cancel"] {
        assert_has(&member("ben", "club", line).await, "creator or a manager");
    }
    bot.wait(DAY).await;
    assert_has(&bot.delivered("a"), "fewer than two");
    assert_eq!(bot.live_games().await, 1);
    assert_has(&member("ann", "club", "tournament cancel").await, "was cancelled");
    bot.say("ben", "club", "tournament create knockout").await;
    bot.wait(SECOND).await;
    assert_eq!(bot.live_games().await, 0);
    assert_has(&news(&bot), "count for nobody");
}

async fn a_damaged_game_holds_up_no_round(location: Location) {
    let bot = Process::start(location, HOUR).await;
    begin(&bot, "knockout classic", "ann ben").await;
    bot.execute("UPDATE games SET moves = 'nonsense'").await;
    bot.wait(11 * MINUTE).await;
    rest(&bot).await;
    assert_has(&news(&bot), "game 2 of 2");
}

async fn a_channel_that_is_lost_gets_no_champion(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.front_end.troubles.borrow_mut().insert("club", Trouble::Permanent);
    begin(&bot, "knockout classic", "ann ben cy dee").await;
    for _ in 0..15 {
        bot.wait(5 * MINUTE).await;
    }
    assert_eq!(bot.live_games().await, 0);
    assert_has(&bot.say("ann", "club", "tournament standings").await, "was cancelled");
}

async fn nobody_gets_a_medal_without_playing(location: Location) {
    let bot = Process::start(location, HOUR).await;
    for (has_opened, ending) in [(false, "there is no champion"), (true, "The champion is ann!")] {
        begin(&bot, "knockout classic", "ann ben").await;
        if has_opened {
            bot.say("ann", "club", "1 1").await;
        }
        for _ in 0..5 {
            bot.wait(MINUTE).await;
        }
        let news = news(&bot);
        assert_has(&news, ending);
        assert!(
            !news.contains('🥈') && !bot.say("ben", "club", "stats").await.contains("Tournaments")
        );
    }
}

async fn a_player_cannot_cancel_it_and_begun_games_go_on(location: Location) {
    let bot = Process::start(location, HOUR).await;
    begin(&bot, "knockout classic", "ann ben cy dee").await;
    bot.script("club", "ann 0 0; dee 1 1").await;
    for line in ["tournament cancel", "admin ban add ben"] {
        let as_manager = Request { is_manager: true, ..request("ann", "club", line) };
        assert_has(&bot.send(&as_manager).await, "Ask another manager");
    }
    assert_has(&bot.say("host", "club", "tournament cancel").await, "was cancelled");
    bot.wait(SECOND).await;
    assert_eq!(bot.live_games().await, 1);
    assert_has(&bot.say("ann", "club", "resign").await, "ann 1338 (-162)");
}

async fn a_banned_creator_has_no_say(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let troll = async |line| {
        bot.send(&Request { is_manager: false, ..request("troll", "club", line) }).await
    };
    troll("tournament create swiss").await;
    bot.script("club", "ann tournament join; ben tournament join; host admin ban add troll").await;
    for line in ["tournament start", "tournament cancel"] {
        assert_has(&troll(line).await, "banned you");
    }
}

async fn two_processes_pair_a_round_once(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let other = bot.second_copy().await;
    bot.say("host", "club", "tournament create swiss").await;
    for number in 0..128 {
        bot.say(&number.to_string(), "club", "tournament join").await;
    }
    assert_has(&bot.say("late", "club", "tournament join").await, "full");
    bot.front_end.advance(HOUR);
    tokio::join!(bot.run_jobs(), other.run_jobs());
    assert_eq!(bot.live_games().await, 64);
    assert_has(&bot.say("100", "club", "tournament standings").await, "101. Player 100 (#101)");
}

async fn a_swap2_pairing_goes_to_whoever_won_after_the_swap(location: Location) {
    let bot = Process::start(location, HOUR).await;
    begin(&bot, "knockout swap2", "ann ben").await;
    bot.script("club", "ann h8; ann a1; ann o1; ben choose x; ann resign").await;
    bot.wait(SECOND).await;
    assert_has(&news(&bot), "The champion is ben!");
}

async fn a_swap2_opener_who_has_placed_a_stone_is_no_no_show(location: Location) {
    let bot = Process::start(location, HOUR).await;
    begin(&bot, "knockout swap2 clock:1m", "ann ben").await;
    bot.say("ann", "club", "h8").await;
    bot.wait(2 * MINUTE).await;
    bot.wait(SECOND).await;
    let news = news(&bot);
    assert!(news.contains("🥈 ann") && !news.contains("withdrawn"), "{news}");
}
