//! The daily post.

use std::time::Duration;

use crate::chat::Request;
use crate::chat::testing::*;
use crate::model::{Day, TimeOfDay, Zone};
use crate::store::Location;
use crate::store::testing::on_both;

on_both!(
    a_community_goes_through_forty_days,
    a_post_that_fails_is_made_later_or_reported,
    a_slip_loses_no_streak_and_a_new_time_posts_no_day_twice,
    a_direct_chat_counts_for_the_persons_rooms,
    the_post_moves_and_goes_with_its_community,
    the_post_names_its_solvers_as_the_day_goes_on,
);

/// 10 March 2027. Berlin's clocks go forward on the 28th, which is day 18 from here.
const FIRST_DAY: Day = Day(20_887);

/// The time until Berlin's clocks show `minutes` past midnight on `day`.
fn until(bot: &Process, day: Day, minutes: i64) -> Duration {
    let berlin = Zone::named("Europe/Berlin").unwrap();
    berlin.moment(day, TimeOfDay::from_minutes(minutes).unwrap()).since(bot.service.now())
}

async fn a_community_goes_through_forty_days(location: Location) {
    const NINE: i64 = 9 * 60;
    let mut bot = Process::start(location, HOUR).await;
    bot.wait(until(&bot, FIRST_DAY, 0)).await;
    assert_has(&bot.say("ann", "club", "admin daily 9:00 Berlin").await, "next post: 9 hours");
    let mut diary = Vec::new();
    for (number, day) in (0..40).map(|number| (number, FIRST_DAY + number)) {
        match number {
            // The bot is down over the hour, and later for two whole days.
            6 => bot = bot.crash_for(HOUR * 23).await,
            12 | 13 => continue,
            14 => {
                let outage = until(&bot, day, NINE - 60);
                bot = bot.crash_for(outage).await;
            }
            _ => {}
        }
        if number != 6 {
            bot.wait(until(&bot, day, NINE - 1)).await;
            assert_eq!(bot.delivered("club"), "", "day {number}");
        }
        let other = bot.second_copy().await;
        bot.front_end.advance(until(&bot, day, NINE));
        tokio::join!(bot.run_jobs(), other.run_jobs());
        bot.wait(MINUTE).await;
        let post = bot.delivered("club") + other.delivered("club").as_str();
        drop(other);
        assert!(post.is_empty() || post.matches(&format!("Daily puzzle  ·  {day}")).count() == 1);
        assert!(post.matches("Daily puzzle").count() <= 1, "{post}");
        let is_result =
            |line: &&str| ["try", "row with", "Nobody"].iter().any(|it| line.contains(it));
        let results: Vec<&str> = post.lines().filter(is_result).collect();
        diary.push(format!(
            "{number} {}: {}",
            if post.is_empty() { "paused" } else { "posted" },
            results.join(" | ")
        ));

        bot.wait(until(&bot, day, 12 * 60)).await;
        let players: &[(&str, usize)] = match number {
            0..=2 => &[("ann", 1), ("ben", 0), ("cy", 1)],
            8 | 22..=30 => &[],
            20 => &[("ben", 0), ("cy", 1)],
            _ => &[("ann", 0)],
        };
        for &(who, misses) in players {
            bot.solve(who, "club", "puzzle", misses).await;
        }
        if number == 20 {
            bot.say("ben", "club", "forget confirm").await;
            assert_eq!(
                bot.count("SELECT COUNT(*) FROM daily_entries WHERE person = 'ben'").await,
                0
            );
        }
        if number == 29 {
            assert_has(&bot.say("ann", "club", "admin view").await, "is paused");
        }
    }
    insta::assert_snapshot!("forty_days", diary.join("\n"));
    assert_eq!(bot.count("SELECT COUNT(*) FROM daily_entries").await, 2);
}

async fn a_post_that_fails_is_made_later_or_reported(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let mut muted = request("ann", "club", "admin daily 13:00");
    muted.place.is_muted = true;
    assert_has(&bot.send(&muted).await, "I can't post in");
    assert_has(&bot.say("ann", "club", "admin view").await, "Daily puzzle: off");

    bot.say("ann", "club", "admin daily 13:00").await;
    bot.front_end.troubles.borrow_mut().insert("club", Trouble::Transient);
    // These are more attempts than the scheduler would make for another job.
    for _ in 0..200 {
        bot.wait(10 * MINUTE).await;
    }
    bot.front_end.troubles.borrow_mut().clear();
    bot.wait(10 * MINUTE).await;
    assert_eq!(bot.delivered("club").matches("Daily puzzle").count(), 1);

    bot.front_end.troubles.borrow_mut().insert("club", Trouble::Permanent);
    bot.wait(DAY).await;
    assert_has(&bot.say("ann", "club", "admin view").await, "could not post");
    bot.front_end.troubles.borrow_mut().clear();
    bot.wait(DAY).await;
    assert_has(&bot.delivered("club"), "Daily puzzle");
    assert_has(&bot.say("ann", "club", "admin view").await, "next post");
}

async fn a_slip_loses_no_streak_and_a_new_time_posts_no_day_twice(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.say("ann", "club", "admin daily 12:00").await;
    bot.run_jobs().await;
    assert_has(&bot.delivered("club"), "2027-01-15");
    bot.solve("ann", "club", "puzzle", 0).await;
    assert_has(&bot.say("ann", "club", "admin daily switch:off").await, "Daily puzzle: off");
    assert_has(&bot.say("ann", "club", "admin daily 1 pm").await, "13:00 (UTC)");
    bot.wait(2 * HOUR).await;
    assert_eq!(bot.delivered("club"), "");
    bot.wait(DAY).await;
    assert_has(&bot.delivered("club"), "with a solver here: 1");

    bot.solve("ann", "club", "puzzle", 0).await;
    bot.say("ann", "club", "admin daily off").await;
    bot.wait(DAY).await;
    assert_eq!(bot.delivered("club"), "");
    let left = "SELECT (SELECT COUNT(*) FROM daily_posts) + (SELECT COUNT(*) FROM daily_entries) \
                + (SELECT COUNT(*) FROM jobs)";
    assert_eq!(bot.count(left).await, 0);
}

async fn a_direct_chat_counts_for_the_persons_rooms(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.say("ann", "club", "admin daily zone: Pacific/Auckland").await;
    let direct =
        Request { other_communities: vec!["club".into()], ..request("ann", "direct", "puzzle") };
    assert_has(&bot.send(&direct).await, "2027-01-16");
    bot.solve("ann", "club", "puzzle", 0).await;
    bot.execute("DELETE FROM daily_entries").await;
    assert_has(&bot.send(&direct).await, "Solved!");
    bot.wait(DAY + 8 * HOUR).await;
    assert_has(&bot.delivered("club"), "👑 First try: ann");
}

async fn the_post_moves_and_goes_with_its_community(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.say("ann", "old", "admin daily 9").await;
    bot.solve("ann", "old", "puzzle", 0).await;
    bot.service.replace_room(&room("old"), &room("new")).await.unwrap();
    bot.wait(DAY).await;
    assert_eq!(bot.delivered("old"), "");
    assert_has(&bot.delivered("new"), "First try: ann");

    bot.say("ann", "new", "puzzle").await;
    bot.service.left_community(room("new").community().unwrap()).await.unwrap();
    bot.wait(31 * DAY).await;
    let left = "SELECT (SELECT COUNT(*) FROM daily_posts) + (SELECT COUNT(*) FROM daily_entries)";
    assert_eq!(bot.count(left).await, 0);
}

async fn the_post_names_its_solvers_as_the_day_goes_on(location: Location) {
    let bot = Process::start(location, HOUR).await;
    bot.say("ann", "club", "admin daily 12:00").await;
    bot.run_jobs().await;
    bot.solve("ann", "club", "puzzle", 0).await;
    bot.wait(DAY).await;
    let posted = bot.delivered("club");
    let posted = &posted[posted.rfind("Daily puzzle").unwrap()..];

    for (who, misses) in [("ben", 1), ("cy", 3), ("dee", 0)] {
        bot.solve(who, "club", "puzzle", misses).await;
        bot.wait(5 * SECOND).await;
    }
    // The list is all that is new, so nothing of the solution is given away.
    assert_eq!(bot.edited("club").replace("✅ Solved today (2): dee, ben\n", ""), posted);
    bot.say("dee", "club", "forget confirm").await;
    bot.wait(5 * SECOND).await;
    assert_has(&bot.edited("club"), "Solved today (1): ben\n");
    assert_eq!(bot.delivered("club"), "");
}
