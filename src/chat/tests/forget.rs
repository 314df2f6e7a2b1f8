//! `forget` lifts no limit, and keeps each only for as long as it lasts.

use crate::chat::testing::*;
use crate::store::Location;
use crate::store::testing::on_both;

on_both!(
    the_limits_on_challenges_go_on,
    a_cooldown_goes_on,
    tournaments_and_a_place_in_one_go_on_counting,
    the_days_puzzle_is_not_tried_afresh,
    one_friend_cannot_come_back_as_three_opponents,
);

const FORGET: &str = "forget confirm";

/// Lets `time` pass, and checks that the hashes have gone with it.
async fn assert_nothing_is_kept_after(bot: &Process, time: std::time::Duration) {
    let kept = "SELECT COUNT(*) FROM kept_limits";
    assert!(bot.count(kept).await > 0);
    let named = "SELECT COUNT(*) FROM kept_limits WHERE person || subject LIKE '%ann%'";
    assert_eq!(bot.count(named).await, 0);
    bot.wait(time).await;
    assert_eq!(bot.count(kept).await, 0);
}

async fn the_limits_on_challenges_go_on(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ann challenge zed; zed decline").await;
    for target in ["a", "b", "c", "d", "e"] {
        bot.say("ann", "club", &format!("challenge {target}")).await;
    }
    bot.say("ann", "club", FORGET).await;
    assert_has(&bot.say("ann", "club", "challenge zed").await, "zed has just declined");
    assert_has(&bot.say("ann", "club", "challenge f").await, "challenged 5 people");
    let again = bot.chat.handle(&request("ann", "club", "challenge a")).await;
    assert!(matches!(again.content, crate::chat::Content::Board(board) if !board.ping));
    assert_nothing_is_kept_after(&bot, HOUR + MINUTE).await;
}

async fn a_cooldown_goes_on(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "host admin cooldown 10m; ann start; ann forget confirm").await;
    assert_has(&bot.say("ann", "club", "start").await, "cooldown");
    assert_has(&bot.say("ann", "den", "start").await, "Your move");
    assert_nothing_is_kept_after(&bot, 11 * MINUTE).await;
    assert_has(&bot.say("ann", "club", "start").await, "Your move");
}

async fn tournaments_and_a_place_in_one_go_on_counting(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let member = async |room, line| bot.say("ann", room, line).await;
    for room in ["a", "b", "club"] {
        member(room, "tournament create swiss classic 2d").await;
    }
    for who in ["ann", "ben", "cy", "dee"] {
        bot.say(who, "club", "tournament join").await;
    }
    member("club", "tournament start").await;
    bot.wait(SECOND).await;
    member("club", FORGET).await;
    assert_has(&member("c", "tournament create swiss").await, "which is the limit");
    assert_has(&member("club", "tournament join").await, "too late");

    for room in ["a", "b", "club"] {
        bot.say("host", room, "tournament cancel").await;
    }
    assert_nothing_is_kept_after(&bot, MINUTE).await;
}

async fn the_days_puzzle_is_not_tried_afresh(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.solve("ann", "club", "puzzle", 3).await;
    bot.say("ann", "club", FORGET).await;
    assert_has(&bot.say("ann", "club", "puzzle").await, "already tried");
    assert_has(&bot.say("ann", "club", "puzzle next").await, "Tries left: 3");
    bot.wait(DAY).await;
    assert_has(&bot.say("ann", "club", "puzzle").await, "Daily puzzle");
    assert_nothing_is_kept_after(&bot, 2 * DAY).await;
}

async fn one_friend_cannot_come_back_as_three_opponents(location: Location) {
    let bot = Process::start(location, HOUR).await;
    for _ in 0..3 {
        let steps =
            "ben challenge ann; ann accept; ben 0 0; ann 1 1; ann resign; ann forget confirm";
        bot.script("club", steps).await;
    }
    assert_eq!(bot.count("SELECT opponents FROM ratings WHERE person = 'ben'").await, 1);
    assert_eq!(
        bot.count("SELECT COUNT(*) FROM opponents WHERE 'ann' IN (person, opponent)").await,
        0
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_POSTGRES_URL"]
async fn it_waits_for_nobody_elses_rows() {
    let bot = Process::start(crate::store::testing::postgres().await, HOUR).await;
    bot.script("club", "ann start; ann 1 1").await;
    let (ben, den) = (crate::model::game::testing::player("ben"), room("den"));
    let locks = crate::store::Locks::players([&ben]).and_community(den.community());
    let meanwhile = bot.service.store.transaction(locks, async |_| {
        Ok::<_, crate::store::Error>(bot.say("ann", "club", FORGET).await)
    });
    assert_has(&meanwhile.await.unwrap(), "erased");
}
