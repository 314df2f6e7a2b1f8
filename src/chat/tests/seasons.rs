//! Ending a season, and looking back at one.

use crate::chat::testing::*;
use crate::store::Location;
use crate::store::testing::on_both;

on_both!(a_season_is_announced_and_kept, a_season_keeps_the_rating_of_somebody_who_is_banned);

async fn a_season_keeps_the_rating_of_somebody_who_is_banned(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.script("club", "ann challenge ben; ben accept; ann 0 0; ben 1 1; ben resign").await;
    bot.script("club", "host admin ban add ann; host admin season confirm").await;
    let past = bot.say("host", "club", "leaderboard season:1").await;
    assert!(past.contains("#1 ben") && !past.contains("ann"), "{past}");
    bot.say("host", "club", "admin ban remove ann").await;
    let past = bot.say("host", "club", "leaderboard season:1").await;
    assert!(past.contains("#1 ann") && past.contains("1662") && past.contains("#2 ben"), "{past}");
}

async fn a_season_is_announced_and_kept(location: Location) {
    let bot = Process::start(location, HOUR).await;
    assert_has(&bot.say("ann", "club", "admin season confirm").await, "nothing to end");
    for (variant, x, o) in
        [("classic", "ann", "ben"), ("classic", "ann", "cy"), ("5x5", "ben", "cy")]
    {
        bot.script(
            "club",
            &format!("{x} challenge {o} {variant}; {o} accept; {x} 0 0; {o} 1 1; {o} resign"),
        )
        .await;
    }
    let mut shown = Vec::new();
    for line in [
        "admin season",
        "admin season confirm",
        "admin season confirm",
        "leaderboard",
        "leaderboard season:1",
        "leaderboard gomoku season 1",
        "leaderboard season:2",
        "leaderboard season:3",
    ] {
        shown.push(bot.say("ann", "club", line).await);
    }
    insta::assert_snapshot!("season", shown.join("\n\n"));

    assert_has(
        &bot.say("cy", "club", "stats ben").await,
        "Trophies: 🥇 5x5 (season 1), 🥉 classic (season 1)",
    );
    assert!(!bot.say("ben", "den", "stats").await.contains("Trophies"));

    bot.script("club", "ben forget confirm; ann admin ban add cy").await;
    let past = bot.say("ann", "club", "leaderboard season:1").await;
    assert!(past.contains("ann") && !past.contains("ben") && !past.contains("cy"), "{past}");
    assert_eq!(bot.count("SELECT COUNT(*) FROM season_ratings WHERE person = 'ben'").await, 0);
}
