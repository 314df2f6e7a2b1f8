//! The players' commands. Registration, the text parser and `help` all read this one table.

use super::model::{Command, First, Topic};
use super::option::{CONFIRM, Kind, OptionSpec};
use super::spec::{Controls, Group, Spec};
use crate::engine::Level;
use crate::game::Action;
use crate::rules::Coordinates;

pub const PLAY: Group = Group { name: "ttt", lead: "", commands: COMMANDS };

pub(super) const VARIANT: OptionSpec = OptionSpec::optional("variant", Kind::Variant);
pub(super) const LEVEL: OptionSpec =
    OptionSpec::choice("level", || Level::ALL.map(Level::name).into());
pub(super) const SWITCH: OptionSpec = OptionSpec::choice("switch", || vec!["on", "off"]).required();
pub(super) const CONFIRMED: OptionSpec = OptionSpec::optional(CONFIRM, Kind::Confirmation);
const FIRST: OptionSpec = OptionSpec::choice("first", || First::NAMED.map(|(name, _)| name).into());
const ANYWHERE: OptionSpec = OptionSpec::choice("anywhere", || vec!["on", "off"]);
const CODE: OptionSpec = OptionSpec::optional("code", Kind::Code).required();
const TOPIC: OptionSpec = OptionSpec::choice("topic", || Topic::NAMED.map(|(name, _)| name).into());
const OPPONENT: OptionSpec = OptionSpec::optional("opponent", Kind::Person);
const PLAYER: OptionSpec = OptionSpec::optional("player", Kind::Person);
const ROW: OptionSpec = OptionSpec::optional("row", Kind::Integer).required();
const COL: OptionSpec = OptionSpec::optional("col", Kind::Integer).required();
const STEP: OptionSpec = OptionSpec::optional("move", Kind::Integer);

const COMMANDS: &[Spec] = &[
    Spec::new("start", &[VARIANT, LEVEL, FIRST], |given| {
        Ok(Command::Start {
            variant: given.variant(&VARIANT)?,
            level: given.choice(&LEVEL, Level::named)?,
            first: given.one_of(&FIRST, &First::NAMED)?.unwrap_or_default(),
        })
    }),
    Spec::new("challenge", &[OPPONENT, VARIANT, ANYWHERE], |given| {
        Ok(Command::Challenge {
            opponent: given.person(&OPPONENT),
            variant: given.variant(&VARIANT)?,
            anywhere: given.switch(&ANYWHERE)?.unwrap_or(false),
        })
    }),
    Spec::new("join", &[CODE], |given| Ok(Command::Join(CODE.require(given.code(&CODE))?))),
    Spec::new("accept", &[PLAYER], |given| {
        Ok(Command::Answer { action: Action::Accept, challenger: given.person(&PLAYER) })
    })
    .only_with(Controls::Typed),
    Spec::new("decline", &[PLAYER], |given| {
        Ok(Command::Answer { action: Action::Decline, challenger: given.person(&PLAYER) })
    })
    .only_with(Controls::Typed),
    Spec::new("move", &[ROW, COL], |given| {
        let row = ROW.require(given.integer(&ROW))?;
        let col = COL.require(given.integer(&COL))?;
        Ok(Command::Move(Coordinates { row, col }))
    }),
    Spec::new("board", &[], |_| Ok(Command::Board)),
    Spec::new("resign", &[], |_| Ok(Command::Resign)),
    Spec::new("rematch", &[], |_| Ok(Command::Rematch)).only_with(Controls::Typed),
    Spec::new("hint", &[], |_| Ok(Command::Hint)),
    Spec::new("explain", &[], |_| Ok(Command::Explain)),
    Spec::new("review", &[STEP], |given| {
        let step = given.integer(&STEP)?.unwrap_or(0).max(0);
        Ok(Command::Review { step: step.try_into().unwrap_or(u16::MAX) })
    }),
    Spec::new("stats", &[PLAYER], |given| Ok(Command::Stats(given.person(&PLAYER)))),
    Spec::new("leaderboard", &[VARIANT], |given| {
        Ok(Command::Leaderboard(given.variant(&VARIANT)?))
    }),
    Spec::new("challenges", &[SWITCH], |given| {
        Ok(Command::Challenges(SWITCH.require(given.switch(&SWITCH))?))
    }),
    Spec::new("forget", &[CONFIRMED], |given| {
        Ok(Command::Forget { confirmed: given.confirms(&CONFIRMED)? })
    }),
    Spec::new("help", &[TOPIC], |given| {
        Ok(Command::Help(given.one_of(&TOPIC, &Topic::NAMED)?.unwrap_or_default()))
    }),
];
