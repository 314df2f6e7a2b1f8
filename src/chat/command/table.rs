//! The players' commands. Registration, the text parser and `help` all read this one table.

use strum::VariantNames;

use super::engine_table::ENGINES;
use super::spec::Topic::{self, Coach, Commands, Records};
use super::spec::When::{With, Without};
use super::spec::{
    ANYWHERE, IN_CHAT, PRIVATE, PRIVATE_DRASTIC, PUBLIC, PUBLIC_DRASTIC, PUBLIC_LIST,
    TYPED_IN_CHAT, WITHOUT_BUTTONS, row,
};
use super::tournament_table::TOURNAMENT;
use super::{
    ADMIN, Arguments, Command, Group, Kind, MoveList, OptionSpec, ParseError, Properties,
    PuzzleCommand, Spec, TypedCell,
};
use crate::model::{Action, Difficulty, First, Notify, Proposal, Starter, Terms};
use crate::rules::{Choice, Coordinates};

pub const PLAY: Group = Group { name: "ttt", lead: "", page: Topic::Commands, commands: COMMANDS };

pub(super) const VARIANT: OptionSpec = OptionSpec::optional("variant", Kind::Variant);
const LEVEL: OptionSpec = OptionSpec::optional("level", Kind::Level);
pub(super) const SWITCH: OptionSpec = OptionSpec::choice("switch", || vec!["on", "off"]);
pub(super) const CONFIRMED: OptionSpec = OptionSpec::optional("confirm", Kind::Flag);
const DETAILS: OptionSpec = OptionSpec::optional("details", Kind::Flag);
const RETRY: OptionSpec = OptionSpec::optional("retry", Kind::Flag);
const MOVES: OptionSpec = OptionSpec::optional("moves", Kind::Moves);
const FIRST: OptionSpec = OptionSpec::choice("first", || First::VARIANTS.into());
const STARTERS: [(&str, Starter); 3] =
    [("me", Starter::Challenger), ("them", Starter::Opponent), ("random", Starter::Random)];
const STARTER: OptionSpec = OptionSpec::choice("first", || STARTERS.map(|(name, _)| name).into());
pub(super) const CLOCK: OptionSpec = OptionSpec::optional("clock", Kind::Clock).only_in_chat();
const RATED: OptionSpec = OptionSpec::choice("rated", || vec!["on", "off"]).only_in_chat();
const CELL: OptionSpec = OptionSpec::optional("cell", Kind::Cell).required();
const SIDE: OptionSpec =
    OptionSpec::choice("side", || Choice::ALL.map(Choice::name).into()).required();
const PAGE: OptionSpec = OptionSpec::optional("page", Kind::Integer);
const SEASON: OptionSpec = OptionSpec::optional("season", Kind::Integer);
const WHERE: OptionSpec = OptionSpec::choice("where", || Notify::VARIANTS.into()).required();
const REMOTE: OptionSpec = OptionSpec::choice("anywhere", || vec!["on", "off"]).only_in_chat();
const CODE: OptionSpec = OptionSpec::optional("code", Kind::Code).required();
const TOPIC: OptionSpec = OptionSpec::choice("topic", || Topic::VARIANTS.into());
const OPPONENT: OptionSpec = OptionSpec::optional("opponent", Kind::Person);
pub(super) const ENGINE: OptionSpec = OptionSpec::optional("engine", Kind::Engine).only_in_chat();
pub(super) const GAME: OptionSpec = OptionSpec::optional("game", Kind::Game);
pub(super) const PLAYER: OptionSpec = OptionSpec::optional("player", Kind::Person);
const ROW: OptionSpec = OptionSpec::optional("row", Kind::Integer).required();
const COL: OptionSpec = OptionSpec::optional("col", Kind::Integer).required();
const STEP: OptionSpec = OptionSpec::optional("move", Kind::Integer);
const KIND: OptionSpec = OptionSpec::choice("kind", || vec!["daily", "next"]);
const RANKED: OptionSpec =
    OptionSpec::choice("kind", || vec!["people", "puzzles", "engines"]).about("leaderboard-kind");
const YESTERDAY: OptionSpec = OptionSpec::optional("yesterday", Kind::Flag);
const SOLUTION: OptionSpec = OptionSpec::optional("solution", Kind::Flag);
const WEB_ACTION: OptionSpec =
    OptionSpec::choice("action", || vec!["open", "sign-out"]).about("web-action");
const SHARE: OptionSpec = OptionSpec::optional("share", Kind::Flag);

const COMMANDS: &[Spec] = &[
    row(
        "start",
        Commands,
        ANYWHERE,
        Properties { is_drastic: With(&CONFIRMED), ..PUBLIC },
        &[VARIANT, LEVEL, FIRST, CONFIRMED],
        |given| {
            Ok(Command::Start {
                variant: given.variant(&VARIANT)?,
                level: given.choice(&LEVEL, Difficulty::named)?,
                first: given.parsed(&FIRST)?.unwrap_or_default(),
                confirmed: given.flag(&CONFIRMED)?,
            })
        },
    ),
    row(
        "challenge",
        Commands,
        ANYWHERE,
        PUBLIC,
        &[OPPONENT, VARIANT, CLOCK, STARTER, REMOTE, RATED, ENGINE],
        |given| {
            let terms = Terms {
                variant: given.variant(&VARIANT)?,
                clock: given.clock(&CLOCK)?,
                starter: given.one_of(&STARTER, &STARTERS)?.unwrap_or_default(),
                is_casual: given.switch(&RATED)? == Some(false),
                anywhere: given.switch(&REMOTE)?.unwrap_or(false),
            };
            match (given.person(&OPPONENT), given.engine(&ENGINE)?) {
                (opponent, None) => Ok(Command::Challenge { opponent, terms }),
                (None, Some(engine)) => Ok(Command::ChallengeEngine(engine, terms)),
                (Some(_), Some(_)) => Err(ParseError::NotOneRival),
            }
        },
    ),
    row("join", Commands, IN_CHAT, PUBLIC, &[CODE], |given| {
        Ok(Command::Join(CODE.require(given.code(&CODE))?))
    }),
    row("lobby", Commands, IN_CHAT, PRIVATE, &[], |_| Ok(Command::Lobby)),
    row("web", Commands, IN_CHAT, PRIVATE_DRASTIC, &[WEB_ACTION], |given| {
        let signs_out = given.one_of(&WEB_ACTION, &[("open", false), ("sign-out", true)])?;
        Ok(if signs_out == Some(true) { Command::SignOut } else { Command::OpenWeb })
    }),
    row("accept", Commands, TYPED_IN_CHAT, PUBLIC, &[PLAYER], |given| {
        Ok(Command::Answer { action: Action::Accept, challenger: given.person(&PLAYER) })
    }),
    row("decline", Commands, TYPED_IN_CHAT, PUBLIC, &[PLAYER], |given| {
        Ok(Command::Answer { action: Action::Decline, challenger: given.person(&PLAYER) })
    }),
    row("move", Commands, ANYWHERE, PUBLIC, &[ROW, COL], |given| {
        let row = ROW.require(given.integer(&ROW))?;
        let col = COL.require(given.integer(&COL))?;
        Ok(Command::Move(TypedCell::Numbers(Coordinates { row, col })))
    }),
    row("play", Commands, ANYWHERE, PUBLIC, &[CELL], |given| cell(given).map(Command::Move)),
    row("choose", Commands, WITHOUT_BUTTONS, PUBLIC_DRASTIC, &[SIDE], |given| {
        Ok(Command::Choose(SIDE.require(given.choice(&SIDE, Choice::named))?))
    }),
    row(
        "board",
        Commands,
        ANYWHERE,
        Properties { is_private: With(&PLAYER), ..PUBLIC },
        &[PLAYER.about("whose-board")],
        |given| Ok(given.person(&PLAYER).map_or(Command::Board, Command::Watch)),
    ),
    row("undo", Commands, ANYWHERE, PUBLIC_DRASTIC, &[], |_| Ok(Command::Propose(Proposal::Undo))),
    row("draw", Commands, ANYWHERE, PUBLIC_DRASTIC, &[], |_| Ok(Command::Propose(Proposal::Draw))),
    row("resign", Commands, ANYWHERE, PUBLIC_DRASTIC, &[], |_| Ok(Command::Resign)),
    row("rematch", Commands, WITHOUT_BUTTONS, PUBLIC, &[], |_| Ok(Command::Rematch)),
    row("hint", Coach, ANYWHERE, PRIVATE_DRASTIC, &[CONFIRMED], |given| {
        Ok(Command::Hint { confirmed: given.flag(&CONFIRMED)? })
    }),
    row("explain", Coach, ANYWHERE, PRIVATE, &[DETAILS], |given| {
        Ok(Command::Explain { details: given.flag(&DETAILS)? })
    }),
    row(
        "review",
        Coach,
        ANYWHERE,
        Properties { is_private: Without(&RETRY), ..PUBLIC },
        &[STEP, GAME, RETRY],
        |given| {
            let step = given.integer(&STEP)?.unwrap_or(0).max(0).try_into().unwrap_or(u16::MAX);
            let game = given.game(&GAME)?;
            Ok(if given.flag(&RETRY)? {
                Command::Retry { step, game }
            } else {
                Command::Review { step, game }
            })
        },
    ),
    row("analyze", Coach, ANYWHERE, PRIVATE, &[MOVES, VARIANT], |given| {
        let (recorded, moves) = MoveList::read(given.text(&MOVES).unwrap_or_default())?;
        match given.variant(&VARIANT)?.or(recorded) {
            None if moves.is_empty() => Err(MOVES.missing()),
            variant => Ok(Command::Analyze { variant, moves }),
        }
    }),
    row("export", Coach, ANYWHERE, PRIVATE, &[GAME], |given| {
        Ok(Command::Export(given.game(&GAME)?))
    }),
    row(
        "puzzle",
        Commands,
        ANYWHERE,
        Properties { is_private: Without(&SHARE), is_drastic: With(&SOLUTION), ..PUBLIC },
        &[KIND, VARIANT.about("puzzle-variant"), YESTERDAY, SOLUTION, SHARE],
        |given| {
            let variant = given.variant(&VARIANT)?;
            let is_next = given.one_of(&KIND, &[("daily", false), ("next", true)])?;
            Ok(Command::Puzzle(match (is_next, variant) {
                _ if given.flag(&SHARE)? => PuzzleCommand::Share,
                _ if given.flag(&SOLUTION)? => PuzzleCommand::GiveUp,
                _ if given.flag(&YESTERDAY)? => PuzzleCommand::Yesterday,
                (Some(true), _) => PuzzleCommand::Next(variant),
                (None, Some(variant)) => PuzzleCommand::Practise(variant),
                _ => PuzzleCommand::Today,
            }))
        },
    ),
    row("solve", Commands, WITHOUT_BUTTONS, PRIVATE_DRASTIC, &[CELL], |given| {
        Ok(Command::Puzzle(PuzzleCommand::Move(cell(given)?)))
    }),
    row("games", Records, ANYWHERE, PRIVATE, &[PLAYER.about("whose-games")], |given| {
        Ok(Command::Games(given.person(&PLAYER)))
    }),
    row("stats", Records, ANYWHERE, PUBLIC_LIST, &[PLAYER], |given| {
        Ok(Command::Stats(given.person(&PLAYER)))
    }),
    row("leaderboard", Records, IN_CHAT, PUBLIC_LIST, &[VARIANT, PAGE, SEASON, RANKED], |given| {
        let page = given.integer(&PAGE)?.unwrap_or(1).max(1).try_into().unwrap_or(u16::MAX);
        let variant = given.variant(&VARIANT)?;
        let season = given.integer(&SEASON)?.map(|season| season.try_into().unwrap_or(0));
        let of_kind = |kind: &str| match kind {
            "people" => Some(Command::Leaderboard { variant, page, season }),
            "puzzles" => Some(Command::PuzzleLeaderboard { page }),
            "engines" => Some(Command::EngineLeaderboard { variant, page }),
            _ => None,
        };
        Ok(given.choice(&RANKED, of_kind)?.unwrap_or(Command::Leaderboard {
            variant,
            page,
            season,
        }))
    }),
    row("notify", Records, IN_CHAT, PRIVATE_DRASTIC, &[WHERE], |given| {
        Ok(Command::Notify(WHERE.require(given.parsed(&WHERE))?))
    }),
    row(
        "challenges",
        Records,
        IN_CHAT,
        PRIVATE_DRASTIC,
        &[SWITCH.required(), PLAYER.about("whom-to-block")],
        |given| {
            let is_allowed = SWITCH.require(given.switch(&SWITCH))?;
            Ok(Command::Challenges { is_allowed, by: given.person(&PLAYER) })
        },
    ),
    row(
        "forget",
        Records,
        ANYWHERE,
        Properties { is_drastic: With(&CONFIRMED), ..PRIVATE },
        &[CONFIRMED],
        |given| Ok(Command::Forget { confirmed: given.flag(&CONFIRMED)? }),
    ),
    row("help", Commands, ANYWHERE, PRIVATE, &[TOPIC], |given| {
        Ok(Command::Help(given.parsed(&TOPIC)?.unwrap_or_default()))
    }),
];

fn cell(given: &Arguments) -> Result<TypedCell, ParseError> {
    let typed = CELL.require(Ok(given.text(&CELL)))?;
    TypedCell::read(typed).ok_or_else(|| ParseError::NotACell(typed.into()))
}

pub const GROUPS: [&Group; 4] = [&PLAY, &ADMIN, &TOURNAMENT, &ENGINES];

/// Writes a typed line under the name of its group: `admin view` becomes `ttt-admin view`.
pub fn with_group(words: &str) -> String {
    let under = |group: &Group| Some(format!("{} {}", group.name, words.strip_prefix(group.lead)?));
    GROUPS.into_iter().rev().find_map(under).unwrap_or_default()
}
