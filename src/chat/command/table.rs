//! The players' commands. Registration, the text parser and `help` all read this one table.

use super::arguments::Arguments;
use super::cell::TypedCell;
use super::error::ParseError;
use super::model::{Command, Terms};
use super::move_list;
use super::option::{Kind, OptionSpec};
use super::puzzle::PuzzleCommand;
use super::setup::First;
use super::spec::{Controls, Group, Spec};
use super::topic::Topic;
use super::words::{normalize, without_final_stop};
use crate::model::game::{Action, Proposal, Starter};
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
const FIRST: OptionSpec = OptionSpec::choice("first", || First::ALL.map(First::name).into());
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
const WHERE: OptionSpec =
    OptionSpec::choice("where", || Notify::ALL.map(Notify::key).into()).required();
const ANYWHERE: OptionSpec = OptionSpec::choice("anywhere", || vec!["on", "off"]).only_in_chat();
const CODE: OptionSpec = OptionSpec::optional("code", Kind::Code).required();
const TOPIC: OptionSpec = OptionSpec::choice("topic", || Topic::NAMED.map(|(name, _)| name).into());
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
    Spec::new("start", &[VARIANT, LEVEL, FIRST, CONFIRMED], |given| {
        Ok(Command::Start {
            variant: given.variant(&VARIANT)?,
            level: given.choice(&LEVEL, Difficulty::named)?,
            first: given.choice(&FIRST, First::named)?.unwrap_or_default(),
            confirmed: given.flag(&CONFIRMED)?,
        })
    }),
    Spec::new("challenge", &[OPPONENT, VARIANT, CLOCK, STARTER, ANYWHERE, RATED], |given| {
        let terms = Terms {
            variant: given.variant(&VARIANT)?,
            clock: given.clock(&CLOCK)?,
            starter: given.one_of(&STARTER, &STARTERS)?.unwrap_or_default(),
            is_casual: given.switch(&RATED)? == Some(false),
            anywhere: given.switch(&ANYWHERE)?.unwrap_or(false),
        };
        Ok(Command::Challenge { opponent: given.person(&OPPONENT), terms })
    }),
    Spec::new("join", &[CODE], |given| Ok(Command::Join(CODE.require(given.code(&CODE))?)))
        .only_in_chat(),
    Spec::new("accept", &[PLAYER], |given| {
        Ok(Command::Answer { action: Action::Accept, challenger: given.person(&PLAYER) })
    })
    .only_with(Controls::Typed)
    .only_in_chat(),
    Spec::new("decline", &[PLAYER], |given| {
        Ok(Command::Answer { action: Action::Decline, challenger: given.person(&PLAYER) })
    })
    .only_with(Controls::Typed)
    .only_in_chat(),
    Spec::new("move", &[ROW, COL], |given| {
        let row = ROW.require(given.integer(&ROW))?;
        let col = COL.require(given.integer(&COL))?;
        Ok(Command::Move(TypedCell::Numbers(Coordinates { row, col })))
    }),
    Spec::new("play", &[CELL], |given| cell(given).map(Command::Move)),
    Spec::new("choose", &[SIDE], |given| {
        Ok(Command::Choose(SIDE.require(given.choice(&SIDE, Choice::named))?))
    })
    .only_with(Controls::Typed),
    Spec::new("board", &[PLAYER.about("whose-board")], |given| {
        Ok(given.person(&PLAYER).map_or(Command::Board, Command::Watch))
    }),
    Spec::new("undo", &[], |_| Ok(Command::Propose(Proposal::Undo))),
    Spec::new("draw", &[], |_| Ok(Command::Propose(Proposal::Draw))),
    Spec::new("resign", &[], |_| Ok(Command::Resign)),
    Spec::new("rematch", &[], |_| Ok(Command::Rematch)).only_with(Controls::Typed),
    Spec::new("hint", &[CONFIRMED], |given| {
        Ok(Command::Hint { confirmed: given.flag(&CONFIRMED)? })
    })
    .on_page(Topic::Coach),
    Spec::new("explain", &[DETAILS], |given| {
        Ok(Command::Explain { details: given.flag(&DETAILS)? })
    })
    .on_page(Topic::Coach),
    Spec::new("review", &[STEP, GAME, RETRY], |given| {
        let step = given.integer(&STEP)?.unwrap_or(0).max(0).try_into().unwrap_or(u16::MAX);
        let game = given.game(&GAME)?;
        Ok(match given.flag(&RETRY)? {
            true => Command::Retry { step, game },
            false => Command::Review { step, game },
        })
    })
    .on_page(Topic::Coach),
    Spec::new("analyze", &[MOVES, VARIANT], |given| {
        let (recorded, moves) = move_list::read(given.text(&MOVES).unwrap_or_default())?;
        match given.variant(&VARIANT)?.or(recorded) {
            None if moves.is_empty() => Err(MOVES.missing()),
            variant => Ok(Command::Analyze { variant, moves }),
        }
    })
    .on_page(Topic::Coach),
    Spec::new("export", &[GAME], |given| Ok(Command::Export(given.game(&GAME)?)))
        .on_page(Topic::Coach),
    Spec::new(
        "puzzle",
        &[KIND, VARIANT.about("puzzle-variant"), YESTERDAY, SOLUTION, SHARE],
        |given| {
            let variant = given.variant(&VARIANT)?;
            let is_next = given.one_of(&KIND, &[("daily", false), ("next", true)])?;
            Ok(Command::Puzzle(match is_next.unwrap_or(variant.is_some()) {
                _ if given.flag(&SOLUTION)? => PuzzleCommand::GiveUp,
                _ if given.flag(&SHARE)? => PuzzleCommand::Share,
                _ if given.flag(&YESTERDAY)? => PuzzleCommand::Yesterday,
                true => PuzzleCommand::Next(variant),
                false => PuzzleCommand::Today,
            }))
        },
    ),
    Spec::new("solve", &[CELL], |given| Ok(Command::Puzzle(PuzzleCommand::Move(cell(given)?))))
        .only_with(Controls::Typed),
    Spec::new("games", &[PLAYER.about("whose-games")], |given| {
        Ok(Command::Games(given.person(&PLAYER)))
    })
    .on_page(Topic::Records),
    Spec::new("stats", &[PLAYER], |given| Ok(Command::Stats(given.person(&PLAYER))))
        .on_page(Topic::Records),
    Spec::new("leaderboard", &[VARIANT, PAGE, SEASON], |given| {
        let page = given.integer(&PAGE)?.unwrap_or(1).max(1).try_into().unwrap_or(u16::MAX);
        let season = given.integer(&SEASON)?.map(|season| season.try_into().unwrap_or(0));
        Ok(Command::Leaderboard { variant: given.variant(&VARIANT)?, page, season })
    })
    .only_in_chat()
    .on_page(Topic::Records),
    Spec::new("notify", &[WHERE], |given| {
        Ok(Command::Notify(WHERE.require(given.choice(&WHERE, Notify::from_key))?))
    })
    .only_in_chat()
    .on_page(Topic::Records),
    Spec::new("challenges", &[SWITCH, PLAYER.about("whom-to-block")], |given| {
        let is_allowed = SWITCH.require(given.switch(&SWITCH))?;
        Ok(Command::Challenges { is_allowed, by: given.person(&PLAYER) })
    })
    .only_in_chat()
    .on_page(Topic::Records),
    Spec::new("forget", &[CONFIRMED], |given| {
        Ok(Command::Forget { confirmed: given.flag(&CONFIRMED)? })
    })
    .on_page(Topic::Records),
    Spec::new("help", &[TOPIC], |given| {
        Ok(Command::Help(given.one_of(&TOPIC, &Topic::NAMED)?.unwrap_or_default()))
    }),
];

fn cell(given: &Arguments) -> Result<TypedCell, ParseError> {
    let typed = CELL.require(Ok(given.text(&CELL)))?;
    let cell = TypedCell::parse(&without_final_stop(normalize(typed)));
    cell.ok_or_else(|| ParseError::NotACell(typed.into()))
}
