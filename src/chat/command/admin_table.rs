//! The table of commands for those who manage a community.

use std::ops::RangeInclusive;
use std::time::Duration;

use strum::VariantNames;

use super::option::AUTOMATIC;
use super::spec::When::{With, Without};
use super::spec::{IN_CHAT, PRIVATE, PRIVATE_DRASTIC, PUBLIC, TYPED_IN_CHAT, WITH_BUTTONS, row};
use super::table::{CONFIRMED, GAME, PLAYER, SWITCH, VARIANT};
use super::words::plain;
use super::{
    Admin, Arguments, Command, Group, Kind, OptionSpec, ParseError, Properties, Spec, Topic, emoji,
    time_of_day,
};
use crate::model::time::parse_duration;
use crate::model::{
    DailyEdit, Difficulty, Edit, Emoji, Language, ListEdit, Setting, Timeout, Zone,
};
use crate::rules::Notation;

pub const ADMIN: Group =
    Group { name: "ttt-admin", lead: "admin ", page: PAGE, commands: COMMANDS };

const TIMES: RangeInclusive<Duration> = Duration::from_secs(1)..=Duration::from_hours(30 * 24);

/// The value that brings a setting back to what it is if nobody sets it.
const DEFAULT: &str = "default";

const ACTION: OptionSpec = OptionSpec::choice("action", || vec!["add", "remove", "clear"]);
const RESET: OptionSpec = OptionSpec::choice("action", || vec!["reset"]).about("reset-marks");
const LEVEL: OptionSpec =
    OptionSpec::choice("level", || [Difficulty::choices(), vec![DEFAULT]].concat());
const BAN_ACTION: OptionSpec =
    OptionSpec::choice("action", || vec!["add", "remove"]).required().about("ban-action");
const CHANNEL: OptionSpec = OptionSpec::optional("channel", Kind::Channel);
const DAILY_CHANNEL: OptionSpec =
    OptionSpec::optional("channel", Kind::WritableChannel).about("daily-channel");
const ROLE: OptionSpec = OptionSpec::optional("role", Kind::Role);
const TIME: OptionSpec = OptionSpec::optional("time", Kind::Text);
const LANGUAGE: OptionSpec = OptionSpec::optional("language", Kind::Language);
const NOTATION: OptionSpec = OptionSpec::choice("notation", || Notation::VARIANTS.into());
const TIME_OF_DAY: OptionSpec = OptionSpec::optional("time", Kind::TimeOfDay).about("time-of-day");
const ZONE: OptionSpec = OptionSpec::optional("zone", Kind::Zone);
const X: OptionSpec = OptionSpec::optional("x", Kind::Text);
const O: OptionSpec = OptionSpec::optional("o", Kind::Text);
const EMPTY: OptionSpec = OptionSpec::optional("empty", Kind::Text);

const PAGE: Topic = Topic::Admin;
const COMMANDS: &[Spec] = &[
    row("view", PAGE, IN_CHAT, PRIVATE, &[], |_| Ok(Command::Admin(Admin::View))),
    row("channels", PAGE, WITH_BUTTONS, PRIVATE_DRASTIC, &[ACTION, CHANNEL], |given| {
        edit(Setting::Channels, list_edit(given, &CHANNEL)?.map(Edit::Channels))
    }),
    row("roles", PAGE, WITH_BUTTONS, PRIVATE_DRASTIC, &[ACTION, ROLE], |given| {
        edit(Setting::Roles, list_edit(given, &ROLE)?.map(Edit::Roles))
    }),
    row("cooldown", PAGE, IN_CHAT, PRIVATE_DRASTIC, &[TIME], |given| {
        let cooldown = |time| match time {
            Timeout::After(span) => Some(span),
            Timeout::Off | Timeout::HostDefault => None,
        };
        edit(
            Setting::Cooldown,
            given.text(&TIME).map(time).transpose()?.map(cooldown).map(Edit::Cooldown),
        )
    }),
    row("variant", PAGE, IN_CHAT, PRIVATE_DRASTIC, &[VARIANT], |given| {
        edit(Setting::Defaults, given.variant(&VARIANT)?.map(Edit::Variant))
    }),
    row("level", PAGE, IN_CHAT, PRIVATE_DRASTIC, &[LEVEL], |given| {
        let named = |name: &str| {
            if name == DEFAULT { Some(None) } else { Difficulty::named(name).map(Some) }
        };
        edit(Setting::Defaults, given.choice(&LEVEL, named)?.map(Edit::Level))
    }),
    row("timeout", PAGE, IN_CHAT, PRIVATE_DRASTIC, &[TIME], |given| {
        edit(Setting::Timeout, given.text(&TIME).map(time).transpose()?.map(Edit::Timeout))
    }),
    row("marks", PAGE, WITH_BUTTONS, PRIVATE_DRASTIC, &[X, O, EMPTY, RESET], |given| {
        let read = |option: &OptionSpec| given.text(option).map(emoji::read).transpose();
        let emoji = Emoji { x: read(&X)?, o: read(&O)?, empty: read(&EMPTY)? };
        let is_edit = given.get(&RESET).is_some() || emoji != Emoji::default();
        edit(Setting::Marks, is_edit.then_some(Edit::Emoji(emoji)))
    }),
    row("language", PAGE, IN_CHAT, PRIVATE_DRASTIC, &[LANGUAGE], |given| {
        let named = |name: &str| match name {
            AUTOMATIC => Some(None),
            _ => Language::of_locale(name).map(Some),
        };
        edit(Setting::Language, given.choice(&LANGUAGE, named)?.map(Edit::Language))
    }),
    row("hints", PAGE, IN_CHAT, PRIVATE_DRASTIC, &[SWITCH], |given| {
        edit(Setting::Hints, given.switch(&SWITCH)?.map(Edit::Hints))
    }),
    row("engines", PAGE, IN_CHAT, PRIVATE_DRASTIC, &[SWITCH], |given| {
        edit(Setting::Engines, given.switch(&SWITCH)?.map(Edit::Engines))
    }),
    row("results", PAGE, IN_CHAT, PRIVATE_DRASTIC, &[SWITCH], |given| {
        Ok(Command::Admin(Admin::Results(given.switch(&SWITCH)?)))
    }),
    row("notation", PAGE, IN_CHAT, PRIVATE_DRASTIC, &[NOTATION], |given| {
        edit(Setting::Notation, given.parsed(&NOTATION)?.map(Edit::Notation))
    }),
    row(
        "daily",
        PAGE,
        WITH_BUTTONS,
        PRIVATE_DRASTIC,
        &[DAILY_CHANNEL, TIME_OF_DAY, ZONE, SWITCH],
        daily,
    ),
    row("daily", PAGE, TYPED_IN_CHAT, PRIVATE_DRASTIC, &[TIME_OF_DAY, ZONE, SWITCH], daily),
    row(
        "ban",
        PAGE,
        IN_CHAT,
        PRIVATE_DRASTIC,
        &[BAN_ACTION, PLAYER.required().about("whom-to-ban")],
        |given| {
            let action = given.one_of(&BAN_ACTION, &[("add", true), ("remove", false)]);
            let is_banned = BAN_ACTION.require(action)?;
            let player = PLAYER.require(Ok(given.person(&PLAYER)))?;
            Ok(Command::Admin(Admin::Ban { player, is_banned }))
        },
    ),
    row("void", PAGE, IN_CHAT, PRIVATE_DRASTIC, &[GAME.required()], |given| {
        Ok(Command::Admin(Admin::Void(GAME.require(given.game(&GAME))?)))
    }),
    row(
        "season",
        PAGE,
        IN_CHAT,
        Properties { is_private: Without(&CONFIRMED), is_drastic: With(&CONFIRMED), ..PUBLIC },
        &[CONFIRMED],
        |given| Ok(Command::Admin(Admin::EndSeason { confirmed: given.flag(&CONFIRMED)? })),
    ),
    row(
        "reset-leaderboard",
        PAGE,
        IN_CHAT,
        Properties { is_drastic: With(&CONFIRMED), ..PRIVATE },
        &[CONFIRMED],
        |given| Ok(Command::Admin(Admin::ResetLeaderboard { confirmed: given.flag(&CONFIRMED)? })),
    ),
];

/// A setting that is given no value is shown.
fn edit(setting: Setting, edit: Option<Edit>) -> Result<Command, ParseError> {
    Ok(Command::Admin(edit.map_or(Admin::Show(setting), Admin::Edit)))
}

fn daily(given: &Arguments) -> Result<Command, ParseError> {
    if given.0.is_empty() {
        return Ok(Command::Admin(Admin::ShowDaily));
    }
    let time =
        |typed: &str| time_of_day::parse(typed).ok_or(ParseError::NotATimeOfDay(typed.into()));
    let zone = |typed: &str| {
        if Zone::is_ambiguous(typed) {
            Err(ParseError::AmbiguousZone(typed.into()))
        } else {
            Zone::named(&plain(typed)).ok_or(ParseError::NotAZone(typed.into()))
        }
    };
    let edit = match given.text(&TIME_OF_DAY) {
        Some(typed) if typed.trim().eq_ignore_ascii_case("off") => {
            DailyEdit { turns_off: true, ..DailyEdit::default() }
        }
        typed => DailyEdit {
            turns_off: given.switch(&SWITCH)? == Some(false),
            channel: given.text(&DAILY_CHANNEL).map(String::from),
            time: typed.map(time).transpose()?,
            zone: given.text(&ZONE).map(zone).transpose()?,
        },
    };
    Ok(Command::Admin(Admin::Daily(edit)))
}

fn list_edit(given: &Arguments, item: &OptionSpec) -> Result<Option<ListEdit>, ParseError> {
    let id = || item.require(Ok(given.text(item).map(String::from)));
    Ok(Some(match given.text(&ACTION) {
        None if given.get(item).is_none() => return Ok(None),
        None => return Err(ACTION.missing()),
        Some("add") => ListEdit::Add(id()?),
        Some("remove") => ListEdit::Remove(id()?),
        Some("clear") => ListEdit::Clear,
        Some(other) => return Err(ACTION.not_a_choice(other)),
    }))
}

fn time(typed: &str) -> Result<Timeout, ParseError> {
    match typed.trim().to_lowercase().as_str() {
        "off" | "0" | "none" => Ok(Timeout::Off),
        DEFAULT | AUTOMATIC => Ok(Timeout::HostDefault),
        span => match parse_duration(span) {
            Some(span) if TIMES.contains(&span) => Ok(Timeout::After(span)),
            _ => Err(ParseError::NotATime(typed.into())),
        },
    }
}
