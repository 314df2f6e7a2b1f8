//! The players' commands. Registration, the text parser and `help` all read this one table.

use strum::VariantNames;

use super::arguments::Arguments;
use super::cell::TypedCell;
use super::error::ParseError;
use super::model::Command;
use super::move_list;
use super::option::{Kind, OptionSpec};
use super::puzzle::PuzzleCommand;
use super::spec::When::{Always, Never, With, Without};
use super::spec::{ANYWHERE, Group, IN_CHAT, Properties, Spec, TYPED_IN_CHAT, WITHOUT_BUTTONS};
use super::topic::Topic;
use super::words::{normalize, without_final_stop};
use crate::model::game::{Action, First, Proposal, Starter, Terms};
use crate::model::ladder::Difficulty;
use crate::model::preferences::Notify;
use crate::rules::{Choice, Coordinates};

pub const PLAY: Group = Group { name: "ttt", lead: "", page: Topic::Commands, commands: COMMANDS };

pub(super) const VARIANT: OptionSpec = OptionSpec::optional("variant", Kind::Variant);
pub(super) const LEVEL: OptionSpec = OptionSpec::optional("level", Kind::Level);
pub(super) const SWITCH: OptionSpec = OptionSpec::choice("switch", || vec!["on", "off"]).required();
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
pub(super) const GAME: OptionSpec = OptionSpec::optional("game", Kind::Game);
pub(super) const PLAYER: OptionSpec = OptionSpec::optional("player", Kind::Person);
const ROW: OptionSpec = OptionSpec::optional("row", Kind::Integer).required();
const COL: OptionSpec = OptionSpec::optional("col", Kind::Integer).required();
const STEP: OptionSpec = OptionSpec::optional("move", Kind::Integer);
const KIND: OptionSpec = OptionSpec::choice("kind", || vec!["daily", "next"]);
const YESTERDAY: OptionSpec = OptionSpec::optional("yesterday", Kind::Flag);
const SOLUTION: OptionSpec = OptionSpec::optional("solution", Kind::Flag);
const SHARE: OptionSpec = OptionSpec::optional("share", Kind::Flag);

const COMMANDS: &[Spec] = &[
    Spec {
        name: "start",
        options: &[VARIANT, LEVEL, FIRST, CONFIRMED],
        offered: ANYWHERE,
        page: Topic::Commands,
        properties: Properties { is_private: Never, is_drastic: With(&CONFIRMED), is_list: Never },
        build: |given| {
            Ok(Command::Start {
                variant: given.variant(&VARIANT)?,
                level: given.choice(&LEVEL, Difficulty::named)?,
                first: given.parsed(&FIRST)?.unwrap_or_default(),
                confirmed: given.flag(&CONFIRMED)?,
            })
        },
    },
    Spec {
        name: "challenge",
        options: &[OPPONENT, VARIANT, CLOCK, STARTER, REMOTE, RATED],
        offered: ANYWHERE,
        page: Topic::Commands,
        properties: Properties { is_private: Never, is_drastic: Never, is_list: Never },
        build: |given| {
            let terms = Terms {
                variant: given.variant(&VARIANT)?,
                clock: given.clock(&CLOCK)?,
                starter: given.one_of(&STARTER, &STARTERS)?.unwrap_or_default(),
                is_casual: given.switch(&RATED)? == Some(false),
                anywhere: given.switch(&REMOTE)?.unwrap_or(false),
            };
            Ok(Command::Challenge { opponent: given.person(&OPPONENT), terms })
        },
    },
    Spec {
        name: "join",
        options: &[CODE],
        offered: IN_CHAT,
        page: Topic::Commands,
        properties: Properties { is_private: Never, is_drastic: Never, is_list: Never },
        build: |given| Ok(Command::Join(CODE.require(given.code(&CODE))?)),
    },
    Spec {
        name: "accept",
        options: &[PLAYER],
        offered: TYPED_IN_CHAT,
        page: Topic::Commands,
        properties: Properties { is_private: Never, is_drastic: Never, is_list: Never },
        build: |given| {
            Ok(Command::Answer { action: Action::Accept, challenger: given.person(&PLAYER) })
        },
    },
    Spec {
        name: "decline",
        options: &[PLAYER],
        offered: TYPED_IN_CHAT,
        page: Topic::Commands,
        properties: Properties { is_private: Never, is_drastic: Never, is_list: Never },
        build: |given| {
            Ok(Command::Answer { action: Action::Decline, challenger: given.person(&PLAYER) })
        },
    },
    Spec {
        name: "move",
        options: &[ROW, COL],
        offered: ANYWHERE,
        page: Topic::Commands,
        properties: Properties { is_private: Never, is_drastic: Never, is_list: Never },
        build: |given| {
            let row = ROW.require(given.integer(&ROW))?;
            let col = COL.require(given.integer(&COL))?;
            Ok(Command::Move(TypedCell::Numbers(Coordinates { row, col })))
        },
    },
    Spec {
        name: "play",
        options: &[CELL],
        offered: ANYWHERE,
        page: Topic::Commands,
        properties: Properties { is_private: Never, is_drastic: Never, is_list: Never },
        build: |given| cell(given).map(Command::Move),
    },
    Spec {
        name: "choose",
        options: &[SIDE],
        offered: WITHOUT_BUTTONS,
        page: Topic::Commands,
        properties: Properties { is_private: Never, is_drastic: Always, is_list: Never },
        build: |given| Ok(Command::Choose(SIDE.require(given.choice(&SIDE, Choice::named))?)),
    },
    Spec {
        name: "board",
        options: &[PLAYER.about("whose-board")],
        offered: ANYWHERE,
        page: Topic::Commands,
        properties: Properties { is_private: With(&PLAYER), is_drastic: Never, is_list: Never },
        build: |given| Ok(given.person(&PLAYER).map_or(Command::Board, Command::Watch)),
    },
    Spec {
        name: "undo",
        options: &[],
        offered: ANYWHERE,
        page: Topic::Commands,
        properties: Properties { is_private: Never, is_drastic: Always, is_list: Never },
        build: |_| Ok(Command::Propose(Proposal::Undo)),
    },
    Spec {
        name: "draw",
        options: &[],
        offered: ANYWHERE,
        page: Topic::Commands,
        properties: Properties { is_private: Never, is_drastic: Always, is_list: Never },
        build: |_| Ok(Command::Propose(Proposal::Draw)),
    },
    Spec {
        name: "resign",
        options: &[],
        offered: ANYWHERE,
        page: Topic::Commands,
        properties: Properties { is_private: Never, is_drastic: Always, is_list: Never },
        build: |_| Ok(Command::Resign),
    },
    Spec {
        name: "rematch",
        options: &[],
        offered: WITHOUT_BUTTONS,
        page: Topic::Commands,
        properties: Properties { is_private: Never, is_drastic: Never, is_list: Never },
        build: |_| Ok(Command::Rematch),
    },
    Spec {
        name: "hint",
        options: &[CONFIRMED],
        offered: ANYWHERE,
        page: Topic::Coach,
        properties: Properties { is_private: Always, is_drastic: Always, is_list: Never },
        build: |given| Ok(Command::Hint { confirmed: given.flag(&CONFIRMED)? }),
    },
    Spec {
        name: "explain",
        options: &[DETAILS],
        offered: ANYWHERE,
        page: Topic::Coach,
        properties: Properties { is_private: Always, is_drastic: Never, is_list: Never },
        build: |given| Ok(Command::Explain { details: given.flag(&DETAILS)? }),
    },
    Spec {
        name: "review",
        options: &[STEP, GAME, RETRY],
        offered: ANYWHERE,
        page: Topic::Coach,
        properties: Properties { is_private: Without(&RETRY), is_drastic: Never, is_list: Never },
        build: |given| {
            let step = given.integer(&STEP)?.unwrap_or(0).max(0).try_into().unwrap_or(u16::MAX);
            let game = given.game(&GAME)?;
            Ok(match given.flag(&RETRY)? {
                true => Command::Retry { step, game },
                false => Command::Review { step, game },
            })
        },
    },
    Spec {
        name: "analyze",
        options: &[MOVES, VARIANT],
        offered: ANYWHERE,
        page: Topic::Coach,
        properties: Properties { is_private: Always, is_drastic: Never, is_list: Never },
        build: |given| {
            let (recorded, moves) = move_list::read(given.text(&MOVES).unwrap_or_default())?;
            match given.variant(&VARIANT)?.or(recorded) {
                None if moves.is_empty() => Err(MOVES.missing()),
                variant => Ok(Command::Analyze { variant, moves }),
            }
        },
    },
    Spec {
        name: "export",
        options: &[GAME],
        offered: ANYWHERE,
        page: Topic::Coach,
        properties: Properties { is_private: Always, is_drastic: Never, is_list: Never },
        build: |given| Ok(Command::Export(given.game(&GAME)?)),
    },
    Spec {
        name: "puzzle",
        options: &[KIND, VARIANT.about("puzzle-variant"), YESTERDAY, SOLUTION, SHARE],
        offered: ANYWHERE,
        page: Topic::Commands,
        properties: Properties {
            is_private: Without(&SHARE),
            is_drastic: With(&SOLUTION),
            is_list: With(&SHARE),
        },
        build: |given| {
            let variant = given.variant(&VARIANT)?;
            let is_next = given.one_of(&KIND, &[("daily", false), ("next", true)])?;
            Ok(Command::Puzzle(match is_next.unwrap_or(variant.is_some()) {
                _ if given.flag(&SHARE)? => PuzzleCommand::Share,
                _ if given.flag(&SOLUTION)? => PuzzleCommand::GiveUp,
                _ if given.flag(&YESTERDAY)? => PuzzleCommand::Yesterday,
                true => PuzzleCommand::Next(variant),
                false => PuzzleCommand::Today,
            }))
        },
    },
    Spec {
        name: "solve",
        options: &[CELL],
        offered: WITHOUT_BUTTONS,
        page: Topic::Commands,
        properties: Properties { is_private: Always, is_drastic: Always, is_list: Never },
        build: |given| Ok(Command::Puzzle(PuzzleCommand::Move(cell(given)?))),
    },
    Spec {
        name: "games",
        options: &[PLAYER.about("whose-games")],
        offered: ANYWHERE,
        page: Topic::Records,
        properties: Properties { is_private: Always, is_drastic: Never, is_list: Never },
        build: |given| Ok(Command::Games(given.person(&PLAYER))),
    },
    Spec {
        name: "stats",
        options: &[PLAYER],
        offered: ANYWHERE,
        page: Topic::Records,
        properties: Properties { is_private: Never, is_drastic: Never, is_list: Always },
        build: |given| Ok(Command::Stats(given.person(&PLAYER))),
    },
    Spec {
        name: "leaderboard",
        options: &[VARIANT, PAGE, SEASON],
        offered: IN_CHAT,
        page: Topic::Records,
        properties: Properties { is_private: Never, is_drastic: Never, is_list: Always },
        build: |given| {
            let page = given.integer(&PAGE)?.unwrap_or(1).max(1).try_into().unwrap_or(u16::MAX);
            let season = given.integer(&SEASON)?.map(|season| season.try_into().unwrap_or(0));
            Ok(Command::Leaderboard { variant: given.variant(&VARIANT)?, page, season })
        },
    },
    Spec {
        name: "notify",
        options: &[WHERE],
        offered: IN_CHAT,
        page: Topic::Records,
        properties: Properties { is_private: Always, is_drastic: Always, is_list: Never },
        build: |given| Ok(Command::Notify(WHERE.require(given.parsed(&WHERE))?)),
    },
    Spec {
        name: "challenges",
        options: &[SWITCH, PLAYER.about("whom-to-block")],
        offered: IN_CHAT,
        page: Topic::Records,
        properties: Properties { is_private: Always, is_drastic: Always, is_list: Never },
        build: |given| {
            let is_allowed = SWITCH.require(given.switch(&SWITCH))?;
            Ok(Command::Challenges { is_allowed, by: given.person(&PLAYER) })
        },
    },
    Spec {
        name: "forget",
        options: &[CONFIRMED],
        offered: ANYWHERE,
        page: Topic::Records,
        properties: Properties { is_private: Always, is_drastic: With(&CONFIRMED), is_list: Never },
        build: |given| Ok(Command::Forget { confirmed: given.flag(&CONFIRMED)? }),
    },
    Spec {
        name: "help",
        options: &[TOPIC],
        offered: ANYWHERE,
        page: Topic::Commands,
        properties: Properties { is_private: Always, is_drastic: Never, is_list: Never },
        build: |given| Ok(Command::Help(given.parsed(&TOPIC)?.unwrap_or_default())),
    },
];

fn cell(given: &Arguments) -> Result<TypedCell, ParseError> {
    let typed = CELL.require(Ok(given.text(&CELL)))?;
    let cell = TypedCell::parse(&without_final_stop(normalize(typed)));
    cell.ok_or_else(|| ParseError::NotACell(typed.into()))
}
