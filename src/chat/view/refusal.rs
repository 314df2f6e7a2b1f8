//! The wording of refusals and parse errors.

use std::slice;

use super::help::{EXAMPLE_MOVE, how_to_move};
use super::variants::allowed_sizes;
use crate::chat::command::{MAX_LINE, ParseError, Topic};
use crate::i18n::Phrase;
use crate::model::outside_engine::{GAME_COUNTS, MAX_NAME_LENGTH};
use crate::model::tournament::{DURATIONS, SWISS_ROUNDS};
use crate::model::{Refusal, puzzle};
use crate::picture::small_board;
use crate::rules::{self, Forbidden, Illegal, IllegalMove, Move, Notation, Variant};

pub fn refusal(refusal: &Refusal, notation: Notation) -> Phrase {
    use Refusal::*;

    // Any refusal may name these commands.
    let commands = [
        "start",
        "challenge",
        "board",
        "resign",
        "games",
        "undo",
        "review",
        "puzzle",
        "web",
        "lobby",
    ];
    let phrase = Phrase::new(<&str>::from(refusal)).commands(&commands);
    match refusal {
        &Illegal(why, variant) => illegal(why, variant, notation),
        &IllegalInList(IllegalMove { number, why, .. }, variant) => {
            let why = match why {
                rules::Illegal::GameOver => Phrase::new("after-the-end"),
                _ => illegal(why, variant, notation),
            };
            phrase.number("number", number as u64).text("variant", variant).phrase("why", why)
        }
        TheyArePlaying(user)
        | TheyHaveTooManyGames(user)
        | TakesNoChallenges(user)
        | TheyMayNotPlay(user)
        | TheyHaveNotJoined(user)
        | TheyHaveNoGame(user) => phrase.person("player", user),
        TheyDeclined(user, left) => phrase.person("player", user).duration("left", *left),
        CoolingDown(left) => phrase.duration("left", *left),
        YouHaveTooManyGames { most } => phrase.number("most", *most),
        TooManyChallenges { most } | TooManyOffers { most } => phrase.number("most", *most),
        TooManyTournaments { most } | TooManyEngines { most } => phrase.text("most", most),
        TournamentFull { most } | ListFull { most } => phrase.text("most", most),
        NoSuchSeason { present } => phrase.text("present", present),
        NoAdviceInRatedGame(variant) => phrase.text("variant", variant),
        NoSuchPuzzles(variant) => {
            let choices = puzzle::VARIANTS.map(|it| it.to_string()).join(", ");
            phrase.text("variant", variant).text("choices", choices)
        }
        PuzzleInDirectChat { is_todays: false } => phrase.command("puzzle", "puzzle yesterday"),
        CannotPostThere(channel) => phrase.channels("channel", slice::from_ref(channel)),
        NotInThisChannel(allowed) => phrase.channels("channels", allowed),
        NotWithYourRoles(allowed) => phrase.roles("roles", allowed),
        RematchAlreadyAsked => phrase.button("rematch"),
        UnknownCode => phrase.command("anywhere", "challenge anywhere:on"),
        PuzzleTriedAlready => phrase.command("next", "puzzle next"),
        NoTournament => phrase.command("create", "tournament create"),
        TournamentHere | TournamentClosed => phrase.command("standings", "tournament standings"),
        EnginesAreOff => phrase.command("allow", "admin engines switch:on"),
        NoEngine => phrase.command("add", "engine add"),
        NoSuchEngine(name) | EngineNameTaken(name) | EngineIsOffline(name) | EngineIsBusy(name) => {
            phrase.quote("engine", &name.to_string())
        }
        EngineDoesNotPlay(name, variant) => {
            phrase.quote("engine", &name.to_string()).text("variant", variant)
        }
        WhichEngine(names) => {
            let quoted = names.iter().map(|name| Phrase::quoted(&name.to_string()));
            phrase.phrase_list("engines", quoted.collect(), names.len())
        }
        NotListed => phrase.command("view", "admin view"),
        _ => phrase,
    }
}

fn illegal(why: Illegal, variant: Variant, notation: Notation) -> Phrase {
    let labels = notation.on(variant);
    let at = |key: &'static str, cell: Move| Phrase::new(key).text("cell", labels.cell(cell));
    match why {
        Illegal::GameOver => Phrase::new("game-over").commands(&["start"]),
        Illegal::OffBoard => off_board(variant, notation),
        Illegal::NoRow => half_a_move(notation),
        Illegal::Taken(cell) => at("taken", cell),
        Illegal::WrongBoard { in_play } => {
            Phrase::new("wrong-board").phrase("board", small_board(in_play, labels))
        }
        Illegal::ClosedBoard => Phrase::new("closed-board"),
        Illegal::FullColumn(cell) => Phrase::new("full-column").text("cell", labels.col(cell.col)),
        Illegal::LandsOn(cell) => Phrase::new("disc-falls").command("move", labels.command(cell)),
        Illegal::Forbidden(cell, Forbidden::DoubleThree) => at("forbidden-double-three", cell),
        Illegal::Forbidden(cell, Forbidden::DoubleFour) => at("forbidden-double-four", cell),
        Illegal::Forbidden(cell, Forbidden::Overline) => at("forbidden-overline", cell),
    }
}

fn off_board(variant: Variant, notation: Notation) -> Phrase {
    let size = variant.size();
    let last = Move { row: size.rows - 1, col: size.cols - 1 };
    match notation {
        _ if variant.has_gravity() => Phrase::new("off-board-column").number("last-col", size.cols),
        Notation::Numbers => {
            Phrase::new("off-board").number("last-row", last.row).number("last-col", last.col)
        }
        Notation::Letters => Phrase::new("off-board-letters")
            .number("last-row", size.rows)
            .text("last-col", notation.on(variant).col(last.col)),
    }
}

fn half_a_move(notation: Notation) -> Phrase {
    let labels = notation.on(Variant::CLASSIC);
    match notation {
        Notation::Numbers => {
            Phrase::new("half-a-move").command("move", labels.command(EXAMPLE_MOVE))
        }
        Notation::Letters => how_to_move(EXAMPLE_MOVE, labels),
    }
}

pub fn parse_error(parse_error: &ParseError, notation: Notation) -> Phrase {
    let labels = notation.on(Variant::CLASSIC);
    let say = |key: &'static str| {
        Phrase::new(key).commands(&["help"]).command("move", labels.command(EXAMPLE_MOVE))
    };
    match parse_error {
        ParseError::TooLong => say("too-long").text("most", MAX_LINE),
        ParseError::UnknownCommand { given, page: Topic::Admin } => {
            Phrase::new("unknown-setting").quote("given", given).command("help", "help admin")
        }
        ParseError::UnknownCommand { given, page } => {
            let unknown = Phrase::new("unknown-command").quote("given", given);
            unknown.command("move", labels.command(EXAMPLE_MOVE)).command("help", page.command())
        }
        ParseError::NotAStart(given) => say("not-a-start").quote("given", given),
        ParseError::AmbiguousStart(given) => say("ambiguous-start").quote("given", given),
        ParseError::AmbiguousZone(given) => say("ambiguous-zone").quote("given", given),
        ParseError::NotRounds => say("not-rounds").text("most", SWISS_ROUNDS.end()),
        ParseError::NotADuration => say("not-a-duration")
            .exact_duration("least", *DURATIONS.start())
            .exact_duration("most", *DURATIONS.end()),
        ParseError::ClockOrDuration(given) => say("clock-or-duration").quote("given", given),
        ParseError::NotATime(given) => say("not-a-time").quote("given", given),
        ParseError::NotATimeOfDay(given) => say("not-a-time-of-day").quote("given", given),
        ParseError::NotAZone(given) => say("not-a-zone").quote("given", given),
        ParseError::NotACode(given) => say("not-a-code").quote("given", given),
        ParseError::NotACell(given) => say("not-a-cell").quote("given", given),
        ParseError::NotAClock(given) => say("not-a-clock").quote("given", given),
        ParseError::NotAGame => refusal(&Refusal::UnknownGame, notation),
        ParseError::NotAnEngineName(given) => {
            say("not-an-engine-name").quote("given", given).text("most", MAX_NAME_LENGTH)
        }
        ParseError::NotAGameCount => say("not-a-game-count").text("most", GAME_COUNTS.end()),
        ParseError::NotOneRival => say("not-one-rival"),
        ParseError::RoleForEngines => say("role-for-engines"),
        ParseError::NotARecord => say("not-a-record"),
        ParseError::NotAnEmoji(given) => say("not-an-emoji").quote("given", given),
        ParseError::NotANumber { option: "row" | "col", .. } if notation == Notation::Letters => {
            half_a_move(notation)
        }
        ParseError::Missing { option: "row" | "col", .. } => half_a_move(notation),
        ParseError::NotAVariant(given) => {
            let names = Variant::NAMED.map(|(name, _)| name).join(", ");
            say("not-a-variant")
                .quote("given", given)
                .text("choices", names)
                .phrase("sizes", allowed_sizes())
        }
        ParseError::Missing { option, choices } => {
            let key = if choices.is_empty() { "missing-option" } else { "missing-choice" };
            Phrase::new(key).text("option", option).text("choices", choices.join(", "))
        }
        ParseError::NotANumber { option: "move", given } => {
            Phrase::new("not-a-move-number").quote("given", given).command("review", "review 3")
        }
        ParseError::NotANumber { option, given } => {
            say("not-a-number").text("option", option).quote("given", given)
        }
        ParseError::NotAChoice { option, given, choices } => say("not-a-choice")
            .text("option", option)
            .quote("given", given)
            .text("choices", choices.join(", ")),
        ParseError::Unexpected { given, usage, choices } => {
            say(if choices.is_empty() { "unexpected" } else { "unexpected-choice" })
                .quote("given", given)
                .command("usage", usage)
                .text("choices", choices.join(", "))
        }
    }
}
