//! A community's data when the bot leaves, and when a room is replaced.

use std::collections::HashSet;

use crate::chat::testing::*;
use crate::model::Shard;
use crate::store::Location;
use crate::store::testing::on_both;

on_both!(
    a_communitys_data_goes_a_month_after_the_bot,
    a_community_without_the_bot_keeps_its_data_for_a_year_after_its_last_use,
    a_new_room_takes_over_all_that_fits
);

/// These steps leave a setting, a rated game, two live games and an open challenge.
const FURNISH: &str = "ann admin level easy; ann challenge ben; ben accept; ann 0 0; ben 1 0; \
                       ann 0 1; ben 1 1; ann 0 2; ann start; ann 1 1; cy start; dee challenge";

async fn kept(bot: &Process, room: &str) -> Vec<bool> {
    let mut kept = Vec::new();
    for (who, line, sign) in [
        ("ann", "admin view", "easy"),
        ("ann", "leaderboard", "1662"),
        ("ben", "review", "|"),
        ("ann", "board", "The bot played"),
        ("dee", "board", "Anyone may accept"),
    ] {
        kept.push(bot.say(who, room, line).await.contains(sign));
    }
    kept
}

async fn a_communitys_data_goes_a_month_after_the_bot(location: Location) {
    let bot = Process::start(location, 365 * DAY).await;
    for name in ["left", "stayed", "came back"] {
        bot.script(name, FURNISH).await;
    }
    for name in ["left", "came back"] {
        bot.service.left_community(room(name).community().unwrap()).await.unwrap();
    }
    bot.wait(29 * DAY).await;
    assert_eq!(kept(&bot, "left").await, [true; 5]);

    // The bot is added again while it is away, and hears of that just after it has started.
    let bot = bot.crash_for(2 * DAY).await;
    assert_eq!(kept(&bot, "left").await, [true; 5]);
    bot.service.joined_community(room("came back").community().unwrap()).await.unwrap();
    bot.wait(5 * MINUTE).await;
    assert_eq!(kept(&bot, "left").await, [false; 5]);
    assert_eq!([kept(&bot, "stayed").await, kept(&bot, "came back").await], [[true; 5]; 2]);
    assert_eq!(bot.live_games().await, 4);
    assert_has(&bot.say("ann", "stayed", "stats").await, "3 won");
}

async fn a_community_without_the_bot_keeps_its_data_for_a_year_after_its_last_use(
    location: Location,
) {
    let mut bot = Process::start(location, DAY).await;
    let place = room("guest");
    bot.script("guest", "ann admin level easy").await;
    bot.service.left_community(place.community().unwrap()).await.unwrap();
    bot.service.used_without_bot(place.community().unwrap()).await.unwrap();
    let shard = Shard { platform: place.platform, index: 0, count: 1 };
    for (days, is_kept) in [(360, true), (10, true), (31, false)] {
        bot = bot.crash_for(days * DAY).await;
        bot.service.refresh_communities(shard, &HashSet::new()).await.unwrap();
        bot.wait(5 * MINUTE).await;
        assert_eq!(bot.say("ann", "guest", "admin view").await.contains("easy"), is_kept);
    }
}

async fn a_new_room_takes_over_all_that_fits(location: Location) {
    let bot = Process::start(location, DAY).await;
    bot.script("old", FURNISH).await;
    bot.say("cy", "new", "start gomoku").await;
    for _ in 0..2 {
        bot.service.replace_room(&room("old"), &room("new")).await.unwrap();
        assert_eq!(kept(&bot, "new").await, [true; 5]);
    }
    assert_has(&bot.say("cy", "new", "board").await, "15x15");
    assert_has(&bot.say("cy", "old", "board").await, "|-----|");
    assert_has(&bot.say("ann", "new", "resign").await, "resigned");
    assert_eq!(bot.live_games().await, 2);
}
