//! Snapshots of every view.

use std::time::Duration;

use super::*;
use crate::command::parse;
use crate::engine::Level;
use crate::game::testing::{self, NOON, against_bot, duel, person, user};
use crate::game::{Action, Game, GameId, Refusal, Seat, UserId};
use crate::rules::{Illegal, Move, Size};

struct Plain;

impl Markup for Plain {
    fn person(&self, user: &UserId) -> String {
        format!("@{}", user.0)
    }

    fn command(&self, words: &str) -> String {
        format!("`{words}`")
    }

    fn quote(&self, typed: &str) -> String {
        format!("'{typed}'")
    }

    fn grid(&self, grid: &Grid) -> String {
        grid.plain()
    }
}

/// Live cells show as `+`, disabled ones as `-`.
fn shown(views: impl IntoIterator<Item = impl Into<View>>, gap: &str) -> String {
    let words = Words::english().unwrap();
    let show = |view: View| {
        let row =
            |row: &Vec<CellButton>| row.iter().map(|c| if c.enabled { '+' } else { '-' }).collect();
        let labels = view.actions.iter().map(|(label, _)| words.say(label, &Plain));
        let buttons: Vec<String> = view.cells.iter().map(row).chain(labels).collect();
        let buttons = if buttons.is_empty() { String::new() } else { format!("\n{buttons:?}") };
        view.text(&words, &Plain) + &buttons
    };
    let text = views.into_iter().map(|view| show(view.into())).collect::<Vec<_>>().join(gap);
    assert!(!text.contains('{'), "an argument is missing in:\n{text}");
    text
}

fn after(game: &Game, name: &str, action: Action) -> Game {
    game.apply(&person(name), action, NOON).unwrap()
}

#[test]
fn games() {
    let won = duel("00 11 02 01 21 10 12 20 22");
    let games = [
        against_bot(""),
        testing::game(Seat::Bot(Level::Easy), person("ann"), "02"),
        against_bot("11 00"),
        against_bot("11 00 01 21 12 10 02 20"),
        against_bot("11 00 02 20 10 12 21 01 22"),
        after(&against_bot("11 00"), "ann", Action::Resign),
        duel("11"),
        duel("11").expired(NOON),
        won.ask_rematch(&person("ben"), GameId(2), NOON).unwrap().0,
        won,
    ];
    insta::assert_snapshot!(shown(games.iter().map(game), "\n\n"));
}

#[test]
fn challenges() {
    let offer = duel("").offered();
    let challenges = [
        testing::game(person("ann"), Seat::Open, "").offered(),
        after(&offer, "ben", Action::Decline),
        after(&offer, "ann", Action::Withdraw),
        offer.expired(NOON),
        offer,
    ];
    insta::assert_snapshot!(shown(challenges.iter().map(game), "\n\n"));
}

#[test]
fn notes() {
    let reminders = [1, 45, 450, 43_200].map(|s| reminder(&user("ben"), Duration::from_secs(s)));
    let others = [under_way().into(), apology().into(), help()];
    insta::assert_snapshot!(shown(reminders.into_iter().chain(others), "\n\n"));
}

#[test]
fn refusals() {
    let refusals = [
        Refusal::NoGame,
        Refusal::GameGone,
        Refusal::UnknownButton,
        Refusal::NotYourGame,
        Refusal::NotYourTurn,
        Illegal::GameOver.into(),
        Illegal::OffBoard(Size { rows: 3, cols: 3 }).into(),
        Illegal::Taken(Move { row: 1, col: 2 }).into(),
        Refusal::ChallengedSelf,
        Refusal::ChallengedBot,
        Refusal::NobodyToChallenge,
        Refusal::ChallengeStillOpen,
        Refusal::NotYourChallenge,
        Refusal::OwnChallenge,
        Refusal::NotTheChallenger,
        Refusal::ChallengeClosed,
        Refusal::RematchAlreadyAsked,
        Refusal::YouArePlaying,
        Refusal::TheyArePlaying(user("ben")),
        Refusal::YouHaveTooManyGames { most: 25 },
        Refusal::TheyHaveTooManyGames(user("ben")),
        Refusal::TooFast,
        Refusal::Overloaded,
    ];
    insta::assert_snapshot!(shown(refusals.iter().map(refusal), "\n"));
}

#[test]
fn misread_lines() {
    let (long, word) = ("1".repeat(300), "la".repeat(40));
    let lines = [&long, &word, "\x1b", "1", "move a 1", "start level:epic", "start epic", "1 1 1"];
    insta::assert_snapshot!(shown(lines.map(|line| misread(&parse(line).unwrap_err())), "\n"));
}
