//! The players' commands. Registration, the text parser and `help` all read this one table.

use super::spec::CONFIRM;
use super::{Command, Controls, First, Kind, OptionSpec, Spec, Topic};
use crate::engine::Level;
use crate::game::Action;
use crate::rules::Coordinates;

pub(super) const VARIANT: OptionSpec = OptionSpec::optional("variant", Kind::Variant);
pub(super) const LEVEL: OptionSpec = choice("level", || Level::ALL.map(Level::name).into());
pub(super) const SWITCH: OptionSpec = choice("switch", || vec!["on", "off"]).required();
pub(super) const CONFIRMED: OptionSpec = OptionSpec::optional(CONFIRM, Kind::Confirmation);
const FIRST: OptionSpec = choice("first", || First::NAMED.map(|(name, _)| name).into());
const TOPIC: OptionSpec = choice("topic", || Topic::NAMED.map(|(name, _)| name).into());
const OPPONENT: OptionSpec = OptionSpec::optional("opponent", Kind::Person);
const PLAYER: OptionSpec = OptionSpec::optional("player", Kind::Person);
const ROW: OptionSpec = OptionSpec::optional("row", Kind::Integer).required();
const COL: OptionSpec = OptionSpec::optional("col", Kind::Integer).required();
const STEP: OptionSpec = OptionSpec::optional("move", Kind::Integer);

pub(super) const COMMANDS: &[Spec] = &[
    Spec::new("start", &[VARIANT, LEVEL, FIRST], |given| {
        Ok(Command::Start {
            variant: given.variant(&VARIANT)?,
            level: given.choice(&LEVEL, Level::named)?,
            first: given.one_of(&FIRST, &First::NAMED)?.unwrap_or_default(),
        })
    }),
    Spec::new("challenge", &[OPPONENT, VARIANT], |given| {
        let variant = given.variant(&VARIANT)?;
        Ok(Command::Challenge { opponent: given.person(&OPPONENT), variant })
    }),
    Spec::new("accept", &[PLAYER], |given| {
        Ok(Command::Answer { action: Action::Accept, challenger: given.person(&PLAYER) })
    })
    .only_with(Controls::Typed),
    Spec::new("decline", &[PLAYER], |given| {
        Ok(Command::Answer { action: Action::Decline, challenger: given.person(&PLAYER) })
    })
    .only_with(Controls::Typed),
    Spec::new("move", &[ROW, COL], |given| {
        let (row, col) = (ROW.demand(given.integer(&ROW))?, COL.demand(given.integer(&COL))?);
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
    Spec::new("challenges", &[SWITCH], |given| Ok(Command::Challenges(given.switch(&SWITCH)?))),
    Spec::new("forget", &[CONFIRMED], |given| {
        Ok(Command::Forget { confirmed: given.confirms(&CONFIRMED)? })
    }),
    Spec::new("help", &[TOPIC], |given| {
        Ok(Command::Help(given.one_of(&TOPIC, &Topic::NAMED)?.unwrap_or_default()))
    }),
];

pub(super) const fn choice(name: &'static str, choices: fn() -> Vec<&'static str>) -> OptionSpec {
    OptionSpec::optional(name, Kind::Choice(choices))
}
