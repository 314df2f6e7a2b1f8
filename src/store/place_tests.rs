//! A place on a leaderboard is what a plain count gives, whatever has happened to the ratings.

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::tests::on_both;
use super::*;
use crate::game::testing::{NOON, game, person, place, user};
use crate::game::{Clock, Ending, Place};
use crate::records;
use crate::rules::{Mark, Variant};

on_both!(places_stay_true);

const PEOPLE: [&str; 7] = ["ann", "ben", "cy", "dee", "ed", "flo", "gus"];
const ROOMS: [&str; 2] = ["north", "south"];

#[derive(Debug)]
enum Event {
    Game([&'static str; 2], Ending),
    Forget(&'static str),
    Reset,
    MoveFrom(&'static str),
}

fn room(name: &str) -> Place {
    Place { community: Some(name.into()), ..place(name) }
}

fn ladder(room: &Place) -> Ladder<'_> {
    Ladder { community: Community::of(room).unwrap(), variant: Variant::Classic }
}

fn some_event(dice: &mut StdRng) -> (&'static str, Event) {
    let (pair, [here, other]) =
        (PEOPLE.choose_multiple_array(dice).unwrap(), ROOMS.choose_multiple_array(dice).unwrap());
    let event = match dice.random_range(0..40) {
        0 => Event::Reset,
        1 => Event::MoveFrom(other),
        2..5 => Event::Forget(pair[0]),
        5..20 => Event::Game(pair, Ending::Draw),
        _ => Event::Game(pair, Ending::Line { winner: Mark::X }),
    };
    (here, event)
}

async fn apply(store: &Store, (here, event): &(&str, Event)) {
    let here = room(here);
    let ladder = ladder(&here);
    match *event {
        Event::Forget(who) => store.forget(&here.platform, &user(who), NOON).await.unwrap(),
        Event::Reset => store.reset_ratings(ladder.community).await.unwrap(),
        Event::MoveFrom(id) => {
            store.move_community(Community { id, ..ladder.community }, &here).await.unwrap();
        }
        Event::Game([x, o], ending) => {
            let from = store.contenders(ladder, [&user(x), &user(o)]).await.unwrap();
            let Ok((to, _)) = records::rate(from, ending, NOON) else { return };
            let game = game(person(x), person(o), "");
            let change = Change::Rate(Rerating { ladder, game: &game, from: &from, to: &to });
            // Losing a race must leave the places true as well.
            let _ = store.save(&[change], Clock { turn_timeout: None }).await.unwrap();
        }
    }
}

/// Gives the lowest place. A full page is numbered by its order; an empty one must count.
async fn check(store: &Store, room: &Place, after: &[(&str, Event)]) -> i64 {
    let page = store.leaderboard(ladder(room), &user(""), 100).await.unwrap().top;
    for listed in &page {
        let own = store.leaderboard(ladder(room), &listed.player, 0).await.unwrap().own.unwrap();
        assert_eq!(own.place, listed.place, "{listed:?} after {after:?}");
    }
    page.last().map_or(0, |last| last.place)
}

async fn places_stay_true(location: Location) {
    let (store, rooms) = (Store::open(&location).await.unwrap(), ROOMS.map(room));
    for room in &rooms {
        store.enter(room).await.unwrap();
    }
    let (mut dice, mut lowest) = (StdRng::seed_from_u64(0x777), 0);
    for _ in 0..60 {
        let events = [(); 3].map(|()| some_event(&mut dice));
        // Games and resets race. Nobody plays while they are forgotten, or while their room moves.
        let races = |(_, event): &&(&str, Event)| matches!(event, Event::Game(..) | Event::Reset);
        let (together, alone): (Vec<_>, Vec<_>) = events.iter().partition(races);
        join_all(together.into_iter().map(|event| apply(&store, event))).await;
        for event in alone {
            apply(&store, event).await;
        }
        for room in &rooms {
            lowest = lowest.max(check(&store, room, &events).await);
        }
    }
    assert_eq!(lowest, PEOPLE.len() as i64);
}
