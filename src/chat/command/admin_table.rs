//! The table of commands for those who manage a community.

use std::ops::RangeInclusive;
use std::time::Duration;

use strum::VariantNames;

use super::option::AUTOMATIC;
use super::spec::When::{With, Without};
use super::spec::{IN_CHAT, PRIVATE, PRIVATE_DRASTIC, PUBLIC, TYPED_IN_CHAT, WITH_BUTTONS, row};
use super::table::{CONFIRMED, GAME, LEVEL, PLAYER, SWITCH, VARIANT};
use super::words::plain;
use super::{
    Admin, Arguments, Command, Group, Kind, OptionSpec, ParseError, Properties, Spec, Topic, emoji,
    time_of_day,
};
use crate::model::time::parse_duration;
use crate::model::{DailyEdit, Difficulty, Edit, Emoji, Language, ListEdit, Timeout, Zone};
use crate::rules::Notation;

pub const ADMIN: Group =
    Group { name: "ttt-admin", lead: "admin ", page: PAGE, commands: COMMANDS };

const TIMES: RangeInclusive<Duration> = Duration::from_secs(1)..=Duration::from_hours(30 * 24);

const ACTION: OptionSpec =
    OptionSpec::choice("action", || vec!["add", "remove", "clear"]).required();
const BAN_ACTION: OptionSpec =
    OptionSpec::choice("action", || vec!["add", "remove"]).required().about("ban-action");
const CHANNEL: OptionSpec = OptionSpec::optional("channel", Kind::Channel);
const DAILY_CHANNEL: OptionSpec =
    OptionSpec::optional("channel", Kind::WritableChannel).about("daily-channel");
const ROLE: OptionSpec = OptionSpec::optional("role", Kind::Role);
const TIME: OptionSpec = OptionSpec::optional("time", Kind::Text).required();
const LANGUAGE: OptionSpec = OptionSpec::optional("language", Kind::Language).required();
const NOTATION: OptionSpec =
    OptionSpec::choice("notation", || Notation::VARIANTS.into()).required();
const TIME_OF_DAY: OptionSpec = OptionSpec::optional("time", Kind::TimeOfDay).about("time-of-day");
const ZONE: OptionSpec = OptionSpec::optional("zone", Kind::Zone);
const X: OptionSpec = OptionSpec::optional("x", Kind::Text);
const O: OptionSpec = OptionSpec::optional("o", Kind::Text);
const EMPTY: OptionSpec = OptionSpec::optional("empty", Kind::Text);

const PAGE: Topic = Topic::Admin;
const COMMANDS: &[Spec] = &[
    row("view", PAGE, IN_CHAT, PRIVATE, &[], |_| Ok(Command::Admin(Admin::View))),
    row("channels", PAGE, WITH_BUTTONS, PRIVATE_DRASTIC, &[ACTION, CHANNEL], |given| {
        edit(Edit::Channels(list_edit(given, &CHANNEL)?))
    }),
    row("roles", PAGE, WITH_BUTTONS, PRIVATE_DRASTIC, &[ACTION, ROLE], |given| {
        edit(Edit::Roles(list_edit(given, &ROLE)?))
    }),
    row("cooldown", PAGE, IN_CHAT, PRIVATE_DRASTIC, &[TIME], |given| {
        edit(Edit::Cooldown(match time(given)? {
            Timeout::After(span) => Some(span),
            Timeout::Off | Timeout::HostDefault => None,
        }))
    }),
    row("variant", PAGE, IN_CHAT, PRIVATE_DRASTIC, &[VARIANT.required()], |given| {
        edit(Edit::Variant(VARIANT.require(given.variant(&VARIANT))?))
    }),
    row("level", PAGE, IN_CHAT, PRIVATE_DRASTIC, &[LEVEL.required()], |given| {
        edit(Edit::Level(LEVEL.require(given.choice(&LEVEL, Difficulty::named))?))
    }),
    row("timeout", PAGE, IN_CHAT, PRIVATE_DRASTIC, &[TIME], |given| {
        edit(Edit::Timeout(time(given)?))
    }),
    row("marks", PAGE, WITH_BUTTONS, PRIVATE_DRASTIC, &[X, O, EMPTY], |given| {
        let read = |option: &OptionSpec| given.text(option).map(emoji::read).transpose();
        edit(Edit::Emoji(Emoji { x: read(&X)?, o: read(&O)?, empty: read(&EMPTY)? }))
    }),
    row("language", PAGE, IN_CHAT, PRIVATE_DRASTIC, &[LANGUAGE], |given| {
        let named = |name: &str| match name {
            AUTOMATIC => Some(None),
            _ => Language::of_locale(name).map(Some),
        };
        edit(Edit::Language(LANGUAGE.require(given.choice(&LANGUAGE, named))?))
    }),
    row("hints", PAGE, IN_CHAT, PRIVATE_DRASTIC, &[SWITCH], |given| {
        edit(Edit::Hints(SWITCH.require(given.switch(&SWITCH))?))
    }),
    row("notation", PAGE, IN_CHAT, PRIVATE_DRASTIC, &[NOTATION], |given| {
        edit(Edit::Notation(NOTATION.require(given.parsed(&NOTATION))?))
    }),
    row("daily", PAGE, WITH_BUTTONS, PRIVATE_DRASTIC, &[DAILY_CHANNEL, TIME_OF_DAY, ZONE], daily),
    row("daily", PAGE, TYPED_IN_CHAT, PRIVATE_DRASTIC, &[TIME_OF_DAY, ZONE], daily),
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

fn edit(edit: Edit) -> Result<Command, ParseError> {
    Ok(Command::Admin(Admin::Edit(edit)))
}

fn daily(given: &Arguments) -> Result<Command, ParseError> {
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
        Some(typed) if typed.trim().eq_ignore_ascii_case("off") => DailyEdit::default(),
        typed => DailyEdit {
            channel: given.text(&DAILY_CHANNEL).map(String::from),
            time: typed.map(time).transpose()?,
            zone: given.text(&ZONE).map(zone).transpose()?,
        },
    };
    Ok(Command::Admin(Admin::Daily(edit)))
}

fn list_edit(given: &Arguments, item: &OptionSpec) -> Result<ListEdit, ParseError> {
    let id = || item.require(Ok(given.text(item).map(String::from)));
    match ACTION.require(Ok(given.text(&ACTION)))? {
        "add" => id().map(ListEdit::Add),
        "remove" => id().map(ListEdit::Remove),
        "clear" => Ok(ListEdit::Clear),
        other => Err(ACTION.not_a_choice(other)),
    }
}

fn time(given: &Arguments) -> Result<Timeout, ParseError> {
    let typed = TIME.require(Ok(given.text(&TIME)))?;
    match typed.trim().to_lowercase().as_str() {
        "off" | "0" | "none" => Ok(Timeout::Off),
        "default" | AUTOMATIC => Ok(Timeout::HostDefault),
        span => match parse_duration(span) {
            Some(span) if TIMES.contains(&span) => Ok(Timeout::After(span)),
            _ => Err(ParseError::NotATime(typed.into())),
        },
    }
}
