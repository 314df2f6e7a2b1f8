//! A rank on a leaderboard is what a plain count gives, whatever has happened to the ratings.

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::chat::testing::*;
use crate::model::game::testing::user;
use crate::model::{Named, RatingPool};
use crate::rules::Variant;
use crate::store::testing::on_both;
use crate::store::{Location, rating};

on_both!(ranks_stay_true);

const PEOPLE: [&str; 7] = ["ann", "ben", "cy", "dee", "ed", "flo", "gus"];
const ROOMS: [&str; 2] = ["north", "south"];

#[derive(Debug)]
enum Event {
    /// The first beats the second.
    Game([&'static str; 2]),
    Forget(&'static str),
    Reset,
    MoveFrom(&'static str),
}

fn some_event(rng: &mut StdRng) -> (&'static str, Event) {
    let pair = PEOPLE.choose_multiple_array(rng).unwrap();
    let [here, other] = ROOMS.choose_multiple_array(rng).unwrap();
    let event = match rng.random_range(0..40) {
        0 => Event::Reset,
        1 => Event::MoveFrom(other),
        2..5 => Event::Forget(pair[0]),
        _ => Event::Game(pair),
    };
    (here, event)
}

async fn apply(bot: &Process, (here, event): &(&str, Event)) {
    let steps = match *event {
        Event::MoveFrom(old) => {
            return bot.service.replace_room(&room(old), &room(here)).await.unwrap();
        }
        Event::Forget(who) => format!("{who} forget confirm"),
        Event::Reset => "ann admin reset-leaderboard confirm".into(),
        Event::Game([x, o]) => {
            format!(
                "{x} challenge {o}; {o} accept {x}; {x} 0 0; {o} 1 0; {x} 0 1; {o} 1 1; {o} resign"
            )
        }
    };
    bot.script(here, &steps).await;
}

/// Returns the lowest rank. A full page is numbered by its order, and an empty one must count.
async fn check(bot: &Process, name: &str, after: &[(&str, Event)]) -> i64 {
    let place = room(name);
    let pool = &RatingPool::new(place.community().unwrap(), Variant::CLASSIC);
    let check = bot.service.store.run(async |db| {
        let page =
            rating::leaderboard(db, pool, &Named { user: user(""), name: None }, 1, 100).await?.top;
        for listed in &page {
            let own = rating::leaderboard(db, pool, &listed.player, 1, 0).await?.own.unwrap();
            assert_eq!(own.rank, listed.rank, "{listed:?} after {after:?}");
        }
        Ok(page.last().map_or(0, |last| last.rank))
    });
    check.await.unwrap()
}

async fn ranks_stay_true(location: Location) {
    let bot = Process::start(location, DAY).await;
    let mut rng = StdRng::seed_from_u64(0x777);
    let mut lowest = 0;
    for _ in 0..60 {
        let events = [(); 3].map(|()| some_event(&mut rng));
        join_all(events.iter().map(|event| apply(&bot, event))).await;
        for room in ROOMS {
            lowest = lowest.max(check(&bot, room, &events).await);
        }
    }
    assert_eq!(lowest, PEOPLE.len() as i64);
}
