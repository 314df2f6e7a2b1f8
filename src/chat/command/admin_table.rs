//! The table of commands for those who manage a community.

use std::ops::RangeInclusive;
use std::time::Duration;

use strum::VariantNames;

use super::arguments::Arguments;
use super::error::ParseError;
use super::model::{Admin, Command};
use super::option::{AUTOMATIC, Kind, OptionSpec};
use super::spec::When::{Always, Never, With, Without};
use super::spec::{Group, IN_CHAT, Properties, Spec, TYPED_IN_CHAT, WITH_BUTTONS};
use super::table::{CONFIRMED, GAME, LEVEL, PLAYER, SWITCH, VARIANT};
use super::topic::Topic;
use super::words::plain;
use super::{emoji, time_of_day};
use crate::model::calendar::Zone;
use crate::model::daily::DailyEdit;
use crate::model::ladder::Difficulty;
use crate::model::language::Language;
use crate::model::settings::{Edit, Emoji, ListEdit, Timeout};
use crate::model::time::parse_duration;
use crate::rules::notation::Notation;

pub const ADMIN: Group =
    Group { name: "ttt-admin", lead: "admin ", page: Topic::Admin, commands: COMMANDS };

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

const COMMANDS: &[Spec] = &[
    Spec {
        name: "view",
        options: &[],
        offered: IN_CHAT,
        page: Topic::Admin,
        properties: Properties { is_private: Always, is_drastic: Never, is_list: Never },
        build: |_| Ok(Command::Admin(Admin::View)),
    },
    Spec {
        name: "channels",
        options: &[ACTION, CHANNEL],
        offered: WITH_BUTTONS,
        page: Topic::Admin,
        properties: Properties { is_private: Always, is_drastic: Always, is_list: Never },
        build: |given| edit(Edit::Channels(list_edit(given, &CHANNEL)?)),
    },
    Spec {
        name: "roles",
        options: &[ACTION, ROLE],
        offered: WITH_BUTTONS,
        page: Topic::Admin,
        properties: Properties { is_private: Always, is_drastic: Always, is_list: Never },
        build: |given| edit(Edit::Roles(list_edit(given, &ROLE)?)),
    },
    Spec {
        name: "cooldown",
        options: &[TIME],
        offered: IN_CHAT,
        page: Topic::Admin,
        properties: Properties { is_private: Always, is_drastic: Always, is_list: Never },
        build: |given| {
            edit(Edit::Cooldown(match time(given)? {
                Timeout::After(span) => Some(span),
                Timeout::Off | Timeout::HostDefault => None,
            }))
        },
    },
    Spec {
        name: "variant",
        options: &[VARIANT.required()],
        offered: IN_CHAT,
        page: Topic::Admin,
        properties: Properties { is_private: Always, is_drastic: Always, is_list: Never },
        build: |given| edit(Edit::Variant(VARIANT.require(given.variant(&VARIANT))?)),
    },
    Spec {
        name: "level",
        options: &[LEVEL.required()],
        offered: IN_CHAT,
        page: Topic::Admin,
        properties: Properties { is_private: Always, is_drastic: Always, is_list: Never },
        build: |given| edit(Edit::Level(LEVEL.require(given.choice(&LEVEL, Difficulty::named))?)),
    },
    Spec {
        name: "timeout",
        options: &[TIME],
        offered: IN_CHAT,
        page: Topic::Admin,
        properties: Properties { is_private: Always, is_drastic: Always, is_list: Never },
        build: |given| edit(Edit::Timeout(time(given)?)),
    },
    Spec {
        name: "marks",
        options: &[X, O, EMPTY],
        offered: WITH_BUTTONS,
        page: Topic::Admin,
        properties: Properties { is_private: Always, is_drastic: Always, is_list: Never },
        build: |given| {
            let read = |option: &OptionSpec| given.text(option).map(emoji::read).transpose();
            edit(Edit::Emoji(Emoji { x: read(&X)?, o: read(&O)?, empty: read(&EMPTY)? }))
        },
    },
    Spec {
        name: "language",
        options: &[LANGUAGE],
        offered: IN_CHAT,
        page: Topic::Admin,
        properties: Properties { is_private: Always, is_drastic: Always, is_list: Never },
        build: |given| {
            let named = |name: &str| match name {
                AUTOMATIC => Some(None),
                _ => Language::of_locale(name).map(Some),
            };
            edit(Edit::Language(LANGUAGE.require(given.choice(&LANGUAGE, named))?))
        },
    },
    Spec {
        name: "hints",
        options: &[SWITCH],
        offered: IN_CHAT,
        page: Topic::Admin,
        properties: Properties { is_private: Always, is_drastic: Always, is_list: Never },
        build: |given| edit(Edit::Hints(SWITCH.require(given.switch(&SWITCH))?)),
    },
    Spec {
        name: "notation",
        options: &[NOTATION],
        offered: IN_CHAT,
        page: Topic::Admin,
        properties: Properties { is_private: Always, is_drastic: Always, is_list: Never },
        build: |given| edit(Edit::Notation(NOTATION.require(given.parsed(&NOTATION))?)),
    },
    Spec {
        name: "daily",
        options: &[DAILY_CHANNEL, TIME_OF_DAY, ZONE],
        offered: WITH_BUTTONS,
        page: Topic::Admin,
        properties: Properties { is_private: Always, is_drastic: Always, is_list: Never },
        build: daily,
    },
    Spec {
        name: "daily",
        options: &[TIME_OF_DAY, ZONE],
        offered: TYPED_IN_CHAT,
        page: Topic::Admin,
        properties: Properties { is_private: Always, is_drastic: Always, is_list: Never },
        build: daily,
    },
    Spec {
        name: "ban",
        options: &[BAN_ACTION, PLAYER.required().about("whom-to-ban")],
        offered: IN_CHAT,
        page: Topic::Admin,
        properties: Properties { is_private: Always, is_drastic: Always, is_list: Never },
        build: |given| {
            let action = given.one_of(&BAN_ACTION, &[("add", true), ("remove", false)]);
            let is_banned = BAN_ACTION.require(action)?;
            let player = PLAYER.require(Ok(given.person(&PLAYER)))?;
            Ok(Command::Admin(Admin::Ban { player, is_banned }))
        },
    },
    Spec {
        name: "void",
        options: &[GAME.required()],
        offered: IN_CHAT,
        page: Topic::Admin,
        properties: Properties { is_private: Always, is_drastic: Always, is_list: Never },
        build: |given| Ok(Command::Admin(Admin::Void(GAME.require(given.game(&GAME))?))),
    },
    Spec {
        name: "season",
        options: &[CONFIRMED],
        offered: IN_CHAT,
        page: Topic::Admin,
        properties: Properties {
            is_private: Without(&CONFIRMED),
            is_drastic: With(&CONFIRMED),
            is_list: Never,
        },
        build: |given| Ok(Command::Admin(Admin::EndSeason { confirmed: given.flag(&CONFIRMED)? })),
    },
    Spec {
        name: "reset-leaderboard",
        options: &[CONFIRMED],
        offered: IN_CHAT,
        page: Topic::Admin,
        properties: Properties { is_private: Always, is_drastic: With(&CONFIRMED), is_list: Never },
        build: |given| {
            Ok(Command::Admin(Admin::ResetLeaderboard { confirmed: given.flag(&CONFIRMED)? }))
        },
    },
];

fn edit(edit: Edit) -> Result<Command, ParseError> {
    Ok(Command::Admin(Admin::Edit(edit)))
}

fn daily(given: &Arguments) -> Result<Command, ParseError> {
    let time =
        |typed: &str| time_of_day::parse(typed).ok_or(ParseError::NotATimeOfDay(typed.into()));
    let zone = |typed: &str| match Zone::is_ambiguous(typed) {
        true => Err(ParseError::AmbiguousZone(typed.into())),
        false => Zone::named(&plain(typed)).ok_or(ParseError::NotAZone(typed.into())),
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
