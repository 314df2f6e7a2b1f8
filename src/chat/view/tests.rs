//! Snapshots of every view.

use std::time::Duration;

use super::*;
use crate::chat::command::{Controls, MoveList, Panel, Topic, parse};
use crate::engine::Level;
use crate::i18n::{Markup, Phrase, Words};
use crate::model::delivery::testing::{remote, stored};
use crate::model::game::testing::{self, NOON, against_bot, duel, person, user};
use crate::model::{Action, Game, GameId, JoinCode, Rated, Refusal, Seat, Unrated, UserId};
use crate::picture::{Grid, Picture};
use crate::rules::notation::Notation::Numbers;
use crate::rules::{Forbidden, Illegal, Mark, Move, Variant};

pub struct Plain;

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
}

impl Layout for Plain {
    fn grid(&self, grid: &Grid) -> Option<String> {
        Some(grid.plain())
    }

    fn shows_picture(&self) -> bool {
        true
    }
}

/// Live cells show as `+`, disabled ones as `-`.
pub fn shown(views: impl IntoIterator<Item = impl Into<View>>, gap: &str) -> String {
    let words = Words::english();
    let show = |view: View| {
        let key = |key: &Key| {
            let label = key.label.as_ref().map_or(String::new(), |label| words.say(label, &Plain));
            label + if key.enabled { "+" } else { "-" }
        };
        let row = |row: &Vec<Key>| row.iter().map(key).collect();
        let labels = view.actions.iter().map(|(label, _)| words.say(label, &Plain));
        let buttons: Vec<String> = view.keys.iter().map(row).chain(labels).collect();
        let buttons = if buttons.is_empty() { String::new() } else { format!("\n{buttons:?}") };
        view.text(&words, &Plain) + buttons.as_str()
    };
    views.into_iter().map(|view| show(view.into())).collect::<Vec<_>>().join(gap)
}

/// The view of a game at its only board.
pub fn view_of(shown: &Game, focus: Option<u8>) -> View {
    let stored = stored(shown.clone());
    game(&stored, &stored.deliveries[0], focus.map_or(Panel::Usual, Panel::Part), None)
}

fn after(game: &Game, name: &str, action: Action) -> Game {
    game.apply(&person(name), action, NOON).unwrap()
}

#[test]
fn games() {
    let won = duel("00 11 02 01 21 10 12 20 22");
    let games = [
        against_bot(""),
        testing::game(Seat::Bot(Level::EASY), person("ann"), "02"),
        against_bot("11 00"),
        against_bot("11 00 01 21 12 10 02 20"),
        against_bot("11 00 02 20 10 12 21 01 22"),
        after(&against_bot("11 00"), "ann", Action::Resign),
        duel("11"),
        duel("11").expired(NOON),
        won.ask_rematch(&person("ben"), GameId(2), NOON).unwrap().0,
        won,
    ];
    insta::assert_snapshot!(shown(games.iter().map(|shown| view_of(shown, None)), "\n\n"));
}

fn variant(name: &str, played: &str) -> Game {
    let new = Game { position: Variant::named(name).unwrap().initial_position(), ..duel("") };
    MoveList::of(played).on(new.position.variant()).unwrap().into_iter().fold(new, |game, at| {
        game.apply(game.seat_to_move().unwrap(), Action::Play(at), NOON).unwrap()
    })
}

#[test]
fn variants() {
    let free_move = variant("ultimate", "3,3 1,1 3,4 1,4 3,5 1,7");
    let alt_text = view_of(&free_move, None).grid.unwrap().description();
    assert!(
        shown([alt_text], "")
            .ends_with("1: 1 4 7. X has won the centre board (rows 3-5, columns 3-5).")
    );
    let gomoku = variant("gomoku", "7,7 14,14 7,8 0,10 7,9 0,0 7,10");
    let games = [
        (variant("gomoku", "").offered(), None),
        (variant("vanishing", "0,0 1,1 0,1 0,2 2,0 1,0"), None),
        (variant("vanishing", "0,0 1,1 0,1 0,2 2,0 1,0 1,2"), None),
        (variant("5x5", "2,2"), None),
        (variant("5x5", "0,0 4,4 1,0 4,3 2,0 4,2 3,0"), None),
        (variant("3x4:3", "1,1 0,3"), None),
        (variant("ultimate", "4,5"), None),
        (free_move.clone(), None),
        (free_move, Some(8)),
        (gomoku.clone(), None),
        (gomoku, Some(7)),
        (variant("6x6:3", "1,1 5,5 1,2 5,4 1,3"), None),
    ];
    insta::assert_snapshot!(shown(
        games.iter().map(|(shown, focus)| view_of(shown, *focus)),
        "\n\n"
    ));
}

#[test]
fn suggestions_follow_what_is_typed() {
    let names =
        |typed| suggestions(typed).iter().map(|(v, _)| v.to_string()).collect::<Vec<_>>().join(" ");
    assert_eq!(
        names(""),
        "classic vanishing 5x5 connect-four ultimate gomoku exact-five swap2 renju"
    );
    assert_eq!(names(" Go"), "gomoku");
    assert_eq!(names("7 × 9"), "7x9:5 7x9:4 7x9:3");
    assert!(names("5").starts_with("5x5 5x5:5 5x5:3 5x3:5") && suggestions("1").len() == 25);
    assert_eq!(names("21x21"), "");
}

#[test]
fn connect_four_and_renju() {
    let games = [
        variant("connect-four", ""),
        variant("connect-four", "44444453"),
        variant("connect-four", "12234334544"),
        variant("renju", "f8 a1 g8 a3 h9 a5 h10 a7"),
    ];
    insta::assert_snapshot!(shown(games.iter().map(|shown| view_of(shown, None)), "\n\n"));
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
    insta::assert_snapshot!(shown(challenges.iter().map(|shown| view_of(shown, None)), "\n\n"));
}

#[test]
fn remote_games() {
    let join_code = JoinCode::parse("AB01CD23EF");
    let offer = Game { join_code, ..testing::game(person("ann"), Seat::Open, "").offered() };
    let won = Game { rated: Some(Rated::No(Unrated::Remote)), ..duel("00 10 01 11 02") };
    let games = [duel("11"), won].map(|played| remote(played, ["Ann Lee", "Ben"]));
    let deliveries = games
        .iter()
        .flat_map(|stored| stored.deliveries.iter().map(|it| game(stored, it, Panel::Usual, None)));
    insta::assert_snapshot!(shown([view_of(&offer, None)].into_iter().chain(deliveries), "\n\n"));
}

#[test]
fn notes() {
    let slow = stored(duel("11"));
    let remind =
        |s| notice(&slow, &slow.deliveries[0], Mark::O, News::Turn, Duration::from_secs(s));
    let reminders = [1, 45, 450, 43_200, 172_800].map(remind);
    let others = [
        Phrase::new("under-way").commands(&["resign"]).into(),
        Phrase::new("apology").into(),
        help(Topic::Basics, Controls::Buttons, Numbers),
        help(Topic::Records, Controls::Typed, Numbers),
        help(Topic::Tournaments, Controls::Buttons, Numbers),
        help(Topic::Commands, Controls::Buttons, Numbers),
        help(Topic::Rules, Controls::Buttons, Numbers),
        help(Topic::Admin, Controls::Typed, Numbers),
    ];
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
        Refusal::Illegal(Illegal::GameOver, Variant::ULTIMATE),
        Refusal::Illegal(Illegal::OffBoard, Variant::CLASSIC),
        Refusal::Illegal(Illegal::Taken(Move { row: 1, col: 2 }), Variant::ULTIMATE),
        Refusal::Illegal(
            Illegal::WrongBoard { in_play: Move { row: 2, col: 0 } },
            Variant::ULTIMATE,
        ),
        Refusal::Illegal(Illegal::ClosedBoard, Variant::ULTIMATE),
        Refusal::Illegal(Illegal::NoRow, Variant::CLASSIC),
        Refusal::Illegal(Illegal::OffBoard, Variant::CONNECT_FOUR),
        Refusal::Illegal(Illegal::FullColumn(Move { row: 0, col: 3 }), Variant::CONNECT_FOUR),
        Refusal::Illegal(Illegal::LandsOn(Move { row: 5, col: 3 }), Variant::CONNECT_FOUR),
        Refusal::Illegal(
            Illegal::Forbidden(Move { row: 7, col: 7 }, Forbidden::DoubleThree),
            Variant::RENJU,
        ),
        Refusal::Illegal(
            Illegal::Forbidden(Move { row: 7, col: 7 }, Forbidden::DoubleFour),
            Variant::RENJU,
        ),
        Refusal::Illegal(
            Illegal::Forbidden(Move { row: 7, col: 7 }, Forbidden::Overline),
            Variant::RENJU,
        ),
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
        Refusal::RemoteOpponentIsBusy,
        Refusal::UnknownCode,
        Refusal::CannotPostHere,
        Refusal::TooFast,
        Refusal::Overloaded,
    ];
    insta::assert_snapshot!(shown(refusals.iter().map(|it| refusal(it, Numbers)), "\n"));
}

#[test]
fn misread_lines() {
    let long = "1".repeat(crate::chat::command::MAX_LINE + 1);
    let word = "la".repeat(40);
    let lines = [
        &long,
        &word,
        "\x1b",
        "row:1",
        "move one 1",
        "start level:epic",
        "start epic",
        "1 1 1",
        "start 2x2:2",
        "challenge clock:soon",
        "play x",
        "start level:",
        "join ABC",
    ];
    insta::assert_snapshot!(shown(
        lines.map(|line| parse_error(&parse(line).unwrap_err(), Numbers)),
        "\n"
    ));
}

#[test]
fn every_refusal_has_a_message() {
    let english = include_str!("../../../locales/en/ttt.ftl");
    for name in <Refusal as strum::VariantNames>::VARIANTS {
        assert!(*name == "illegal" || english.contains(&format!("\n{name} =")), "{name}");
    }
}
