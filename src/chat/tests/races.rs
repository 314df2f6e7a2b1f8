//! Requests that cross, in two processes on one store.

use futures_util::future::join_all;

use crate::chat::Request;
use crate::chat::testing::*;
use crate::store::Location;
use crate::store::testing::on_both;

on_both!(
    two_starts_at_once_cannot_both_pass_a_cooldown,
    two_opponents_can_be_forgotten_at_once,
    forget_leaves_stats_that_match_the_games_stored,
    a_command_that_is_older_than_its_game_is_ignored,
    a_resignation_from_before_an_acceptance_is_ignored,
    a_move_made_in_time_does_not_lose_in_another_process,
);

const ANN_BEATS_BEN: &str =
    "ann challenge ben; ben accept; ann 0 0; ben 1 0; ann 0 1; ben 1 1; ann 0 2";

async fn two_starts_at_once_cannot_both_pass_a_cooldown(location: Location) {
    let first = Process::start(location, DAY).await;
    let second = first.second_copy().await;
    first.say("ann", "club", "admin cooldown 1h").await;
    for who in ["ann", "ben", "cy", "dee", "ed"] {
        let starts = [(&first, "a"), (&second, "b"), (&first, "c"), (&second, "d")];
        let replies = join_all(starts.map(async |(bot, channel)| {
            let mut start = request(who, "club", "start");
            start.place.channel = channel.into();
            bot.send(&start).await
        }));
        let refused = replies.await.iter().filter(|reply| reply.contains("cooldown")).count();
        assert_eq!(refused, 3);
    }
}

async fn two_opponents_can_be_forgotten_at_once(location: Location) {
    let first = Process::start(location, DAY).await;
    let second = first.second_copy().await;
    for _ in 0..20 {
        for room in ["north", "south"] {
            first.script(room, ANN_BEATS_BEN).await;
            first.script(room, "ben challenge ann; ann accept").await;
        }
        let replies = tokio::join!(
            first.say("ann", "north", "forget confirm"),
            second.say("ben", "south", "forget confirm")
        );
        assert_eq!(replies.0, replies.1);
        assert_has(&replies.0, "erased");
        let left = "SELECT (SELECT COUNT(*) FROM games) + (SELECT COUNT(*) FROM tallies) \
                    + (SELECT COUNT(*) FROM ratings) + (SELECT COUNT(*) FROM head_to_head)";
        assert_eq!(first.count(left).await, 0);
    }
}

async fn forget_leaves_stats_that_match_the_games_stored(location: Location) {
    let first = Process::start(location, DAY).await;
    let second = first.second_copy().await;
    for _ in 0..20 {
        let play = first.script("club", "ann start; ann resign; ann start; ann resign");
        tokio::join!(play, second.script("club", "ann help; ann stats; ann forget confirm"));
        let counted = first.count("SELECT CAST(COALESCE(SUM(losses), 0) AS BIGINT) FROM tallies");
        let stored = first.count("SELECT COUNT(*) FROM games WHERE state = 'resigned'");
        assert_eq!(counted.await, stored.await);
    }
}

async fn a_command_that_is_older_than_its_game_is_ignored(location: Location) {
    let prompt = Process::start(location, DAY).await;
    let lagging = prompt.second_copy().await;
    let commands: Vec<Request> = (1..)
        .zip(["start", "1 1", "hint", "resign", "start"])
        .map(|(sequence, line)| Request {
            sequence: Some(sequence),
            ..request("ann", "club", line)
        })
        .collect();
    for command in &commands {
        prompt.send(command).await;
    }
    let game = "SELECT id + revision FROM games WHERE state = 'playing' AND hinted IS NULL";
    let before = prompt.count(game).await;
    for command in &commands[..4] {
        lagging.send(command).await;
    }
    assert_eq!(prompt.count(game).await, before);
}

/// The process that has the move holds nothing in the store while the bot thinks.
async fn a_resignation_from_before_an_acceptance_is_ignored(location: Location) {
    let bot = Process::start(location, DAY).await;
    for (sequence, who, line) in
        [(1, "ann", "challenge ben"), (3, "ben", "accept"), (2, "ben", "resign")]
    {
        bot.send(&Request { sequence: Some(sequence), ..request(who, "club", line) }).await;
    }
    assert_eq!(bot.live_games().await, 1);
}

async fn a_move_made_in_time_does_not_lose_in_another_process(location: Location) {
    let first = Process::start(location, MINUTE).await;
    let second = first.second_copy().await;
    first.say("ann", "club", "start ultimate").await;
    second.wait(MINUTE + SECOND).await;
    assert_eq!(second.live_games().await, 1);
    second.wait(SECOND).await;
    assert_eq!(second.live_games().await, 0);
}
