//! A server's data when the bot leaves, and when a room is replaced.

use std::time::Duration;

use tokio::sync::mpsc;

use super::*;
use crate::command::{Controls, parse};
use crate::engine::Variety;
use crate::game::Place;
use crate::game::testing::{place, user};
use crate::store::tests::on_both;
use crate::store::{Location, Shard};
use crate::view::Plain;

on_both!(a_servers_data_goes_a_month_after_the_bot, a_new_room_takes_over_all_that_fits);

const DAY: Duration = Duration::from_hours(24);

struct Room<'a>(&'a Service, Place);

impl<'a> Room<'a> {
    fn new(service: &'a Service, name: &str) -> Self {
        Self(service, Place { community: Some(name.into()), ..place(name) })
    }

    async fn say(&self, who: &str, line: &str) -> String {
        let request = Request::new(user(who), self.1.clone(), parse(line).unwrap());
        let reply = self.0.handle(&Request { is_manager: true, ..request }).await;
        let words = self.0.phrasebook.words(Language::default());
        reply.view(Controls::Typed).text(words, &Plain(words))
    }

    /// Leaves a setting, a rated game, a live game and an open challenge.
    async fn furnish(&self) {
        let script = "ann admin level easy; ann challenge ben; ben accept; ann 0 0; ben 1 0; \
                      ann 0 1; ben 1 1; ann 0 2; ann start; ann 1 1; cy start; dee challenge";
        for (who, line) in script.split("; ").map(|step| step.split_once(' ').unwrap()) {
            self.say(who, line).await;
        }
    }

    async fn kept(&self) -> Vec<bool> {
        let mut kept = Vec::new();
        for (who, line, sign) in [
            ("ann", "admin view", "easy"),
            ("ann", "leaderboard", "1662"),
            ("ben", "review", "|"),
            ("ann", "board", "The bot played"),
            ("dee", "board", "Anyone may accept"),
        ] {
            kept.push(self.say(who, line).await.contains(sign));
        }
        kept
    }
}

async fn service(location: Location) -> Service {
    let clock = Clock { turn_timeout: Some(365 * DAY) };
    let thinking = Thinking { time: Duration::from_millis(1), variety: Variety::Off };
    Service::new(Store::open(&location).await.unwrap(), clock, thinking, Pace::Unlimited)
}

async fn a_servers_data_goes_a_month_after_the_bot(location: Location) {
    let service = service(location).await;
    let rooms = ["left", "stayed", "came back"].map(|name| Room::new(&service, name));
    for room in &rooms {
        room.furnish().await;
    }
    service.removed_from(&rooms[0].1).await.unwrap();
    service.removed_from(&rooms[2].1).await.unwrap();
    service.added_to(&rooms[2].1).await.unwrap();

    let shard = Shard { platform: place("").platform, index: 0, count: 1 };
    let (today, (outbox, _notices)) = (Timestamp::now(), mpsc::channel(8));
    for (connected_at, days, kept) in [(0, 29, true), (31, 31, true), (0, 31, false)] {
        let (since, now) = (today + connected_at * DAY, today + days * DAY);
        let watch = Watch { shard: shard.clone(), since, until: now };
        while service.sweep(&watch, now, &outbox).await.unwrap() == Sweep::More {}
        assert_eq!(rooms[0].kept().await, [kept; 5], "after {days} days");
    }
    assert_eq!([rooms[1].kept().await, rooms[2].kept().await], [[true; 5]; 2]);
    assert_eq!(service.store.count_live_games().await.unwrap(), 4);
    assert!(rooms[1].say("ann", "stats").await.contains("3 won"));
}

async fn a_new_room_takes_over_all_that_fits(location: Location) {
    let service = service(location).await;
    let [old, new] = ["old", "new"].map(|name| Room::new(&service, name));
    old.furnish().await;
    new.say("cy", "start gomoku").await;
    for _ in 0..2 {
        service.moved(&old.1, &new.1).await.unwrap();
        assert_eq!(new.kept().await, [true; 5]);
    }
    assert!(new.say("cy", "board").await.contains("15x15"));
    assert!(old.say("cy", "board").await.contains("|-----|"));
    assert!(new.say("ann", "resign").await.contains("resigned"));
    assert_eq!(service.store.count_live_games().await.unwrap(), 2);
}
