//! The words for each no.

use std::slice;

use super::help::{EXAMPLE_MOVE, EXAMPLE_SIZE, how_to_move};
use super::variants::allowed_sizes;
use crate::chat::command::{MAX_LINE, ParseError, Topic};
use crate::i18n::Phrase;
use crate::model::puzzle;
use crate::model::refusal::Refusal;
use crate::model::tournament::SWISS_ROUNDS;
use crate::picture::small_board;
use crate::rules::notation::Notation;
use crate::rules::{Illegal, IllegalMove, Move, Size, Variant};

pub fn refusal(refusal: &Refusal, notation: Notation) -> Phrase {
    let say =
        |key: &'static str| Phrase::new(key).commands(&["start", "challenge", "board", "resign"]);
    match refusal {
        Refusal::NoGame => say("no-game"),
        Refusal::GameGone => say("game-gone"),
        Refusal::Outdated => say("outdated"),
        Refusal::UnknownButton => say("unknown-button"),
        Refusal::NotYourGame => say("not-your-game"),
        Refusal::NotYourTurn => say("not-your-turn"),
        Refusal::ChooseFirst => say("choose-first"),
        Refusal::NothingToChoose => say("nothing-to-choose"),
        Refusal::Illegal(Illegal::GameOver, _) => say("game-over"),
        Refusal::Illegal(Illegal::OffBoard(size), _) => off_board(*size, notation),
        Refusal::Illegal(Illegal::Taken(cell), size) => {
            say("taken").text("cell", notation.on(*size).cell(*cell))
        }
        Refusal::Illegal(Illegal::WrongBoard { in_play }, size) => {
            say("wrong-board").phrase("board", small_board(*in_play, notation.on(*size)))
        }
        Refusal::Illegal(Illegal::ClosedBoard, _) => say("closed-board"),
        Refusal::ChallengedSelf => say("challenged-self"),
        Refusal::ChallengedBot => say("challenged-bot"),
        Refusal::NobodyToChallenge => say("nobody-to-challenge"),
        Refusal::RepliesAreHidden => say("replies-are-hidden"),
        Refusal::ChallengeStillOpen => say("challenge-still-open"),
        Refusal::NotYourChallenge => say("not-your-challenge"),
        Refusal::OwnChallenge => say("own-challenge"),
        Refusal::NotTheChallenger => say("not-the-challenger"),
        Refusal::ChallengeClosed => say("challenge-closed"),
        Refusal::RematchAlreadyAsked => say("rematch-already-asked").button("rematch"),
        Refusal::YouArePlaying => say("you-are-playing"),
        Refusal::TheyArePlaying(user) => say("they-are-playing").person("player", user),
        Refusal::YouHaveTooManyGames { most } => {
            say("you-have-too-many-games").number("most", *most)
        }
        Refusal::TheyHaveTooManyGames(user) => {
            say("they-have-too-many-games").person("player", user)
        }
        Refusal::RemoteOpponentIsBusy => say("remote-opponent-is-busy"),
        Refusal::UnknownCode => say("unknown-code").command("anywhere", "challenge anywhere:on"),
        Refusal::CannotShowRemoteGame => say("cannot-post-here"),
        Refusal::NoChallenge => say("no-challenge"),
        Refusal::TakesNoChallenges(user) => say("takes-no-challenges").person("player", user),
        Refusal::TheyDeclined(user, left) => {
            say("they-declined").person("player", user).duration("left", *left)
        }
        Refusal::TooManyChallenges { most } => say("too-many-challenges").number("most", *most),
        Refusal::TheyMayNotPlay(user) => say("they-may-not-play").person("player", user),
        Refusal::Banned => say("banned"),
        Refusal::TheyHaveNoGame(user) => {
            say("they-have-no-game").person("player", user).commands(&["games"])
        }
        Refusal::UnknownGame => say("unknown-game").commands(&["games"]),
        Refusal::OwnResult => say("own-result"),
        Refusal::NothingToVoid => say("nothing-to-void"),
        Refusal::NothingToUndo => say("nothing-to-undo"),
        Refusal::NoDrawWithBot => say("no-draw-with-bot").commands(&["undo"]),
        Refusal::OfferStillOpen => say("offer-still-open"),
        Refusal::TooManyOffers { most } => say("too-many-offers").number("most", *most),
        Refusal::NoOffer => say("no-offer"),
        Refusal::NoFinishedGame => say("no-finished-game"),
        Refusal::NothingToExplain => say("nothing-to-explain"),
        Refusal::OnlySetUp => say("only-set-up"),
        Refusal::HintsAreOff => say("hints-are-off").commands(&["review"]),
        Refusal::NoHelpInRatedGame => say("no-help-in-rated-game"),
        Refusal::NoAdviceInRatedGame(variant) => {
            say("no-advice-in-rated-game").text("variant", variant)
        }
        &Refusal::IllegalInList(IllegalMove { number, why, .. }, variant) => {
            let why = match why {
                Illegal::GameOver => Phrase::new("after-the-end"),
                _ => self::refusal(&Refusal::Illegal(why, variant.size()), notation),
            };
            let refusal = say("illegal-in-list").number("number", number as u64);
            refusal.text("variant", variant).phrase("why", why)
        }
        Refusal::NothingToRetry => say("nothing-to-retry").commands(&["review"]),
        Refusal::NoPuzzle => say("no-puzzle").commands(&["puzzle"]),
        Refusal::NotAllowedInPuzzle => say("not-in-a-puzzle"),
        Refusal::NoSuchPuzzles(variant) => {
            let choices = puzzle::VARIANTS.map(|it| it.to_string()).join(", ");
            say("no-such-puzzles").text("variant", variant).text("choices", choices)
        }
        Refusal::NoMorePuzzles => say("no-more-puzzles").commands(&["puzzle"]),
        Refusal::PuzzleTriedAlready => say("puzzle-tried-already").command("next", "puzzle next"),
        Refusal::NothingToShare => say("nothing-to-share").commands(&["puzzle"]),
        Refusal::NoHelpWithPuzzle => say("no-help-with-puzzle").commands(&["puzzle"]),
        &Refusal::PuzzleNeedsDirectChat { is_todays } => {
            let words = if is_todays { "puzzle" } else { "puzzle yesterday" };
            say("puzzle-in-direct-chat").command("puzzle", words)
        }
        Refusal::CannotPostThere(channel) => {
            say("cannot-post-there").channels("channel", slice::from_ref(channel))
        }
        Refusal::NoTournament => say("no-tournament").command("create", "tournament create"),
        Refusal::TournamentHere => {
            say("tournament-here").command("standings", "tournament standings")
        }
        Refusal::TooManyTournaments { most } => say("too-many-tournaments").text("most", most),
        Refusal::TournamentFull { most } => say("tournament-full").text("most", most),
        Refusal::TournamentClosed => {
            say("tournament-closed").command("standings", "tournament standings")
        }
        Refusal::AlreadyJoined => say("already-joined"),
        Refusal::NotJoined => say("not-joined"),
        Refusal::StartHasPassed => say("start-has-passed"),
        Refusal::StartIsTooFar => say("start-out-of-range"),
        Refusal::NotYourTournament => say("not-your-tournament"),
        Refusal::TooFewPlayers => say("too-few-players"),
        Refusal::NotAllowedInTournament => say("not-in-a-tournament"),
        Refusal::RoleIsNotYours => say("role-is-not-yours"),
        Refusal::RoleHasPermissions => say("role-has-permissions"),
        Refusal::RoleIsOutOfReach => say("role-is-out-of-reach"),
        Refusal::SeasonIsEmpty => say("season-is-empty"),
        Refusal::SeasonIsOver => say("season-is-over"),
        Refusal::NoSuchSeason { present } => say("no-such-season").text("present", present),
        Refusal::NotAPerson => say("not-a-person"),
        Refusal::BotsHaveNoRecord => say("bots-have-no-record"),
        Refusal::NotInThisChannel(allowed) => {
            say("not-in-this-channel").channels("channels", allowed)
        }
        Refusal::NotWithYourRoles(allowed) => say("not-with-your-roles").roles("roles", allowed),
        Refusal::CoolingDown(left) => say("cooling-down").duration("left", *left),
        Refusal::OnlyInAServer => say("only-in-a-server"),
        Refusal::OnlyForManagers => say("only-for-managers"),
        Refusal::ListFull { most } => say("list-full").text("most", most),
        Refusal::NotListed => say("not-listed").command("view", "admin view"),
        Refusal::SameEmoji => say("same-emoji"),
        Refusal::TooFast => say("too-fast"),
        Refusal::Flooding => say("flooding"),
        Refusal::Overloaded => say("overloaded"),
    }
}

fn off_board(size: Size, notation: Notation) -> Phrase {
    let last = Move { row: size.rows - 1, col: size.cols - 1 };
    match notation {
        Notation::Numbers => {
            Phrase::new("off-board").number("last-row", last.row).number("last-col", last.col)
        }
        Notation::Letters => Phrase::new("off-board-letters")
            .number("last-row", size.rows)
            .text("last-col", notation.on(size).col(last.col)),
    }
}

pub fn parse_error(parse_error: &ParseError, notation: Notation) -> Phrase {
    let labels = notation.on(EXAMPLE_SIZE);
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
        ParseError::NotATime(given) => say("not-a-time").quote("given", given),
        ParseError::NotATimeOfDay(given) => say("not-a-time-of-day").quote("given", given),
        ParseError::NotAZone(given) => say("not-a-zone").quote("given", given),
        ParseError::NotACode(given) => say("not-a-code").quote("given", given),
        ParseError::NotACell(given) => say("not-a-cell").quote("given", given),
        ParseError::NotAClock(given) => say("not-a-clock").quote("given", given),
        ParseError::NotAGame => refusal(&Refusal::UnknownGame, notation),
        ParseError::NotARecord => say("not-a-record"),
        ParseError::NotAnEmoji(given) => say("not-an-emoji").quote("given", given),
        ParseError::Missing { option: "row" | "col", .. }
        | ParseError::NotANumber { option: "row" | "col", .. }
            if notation == Notation::Letters =>
        {
            how_to_move(EXAMPLE_MOVE, labels)
        }
        ParseError::Missing { option: "row" | "col", .. } => say("half-a-move"),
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

/// The one answer to any fault.
pub fn apology() -> Phrase {
    Phrase::new("apology")
}
