//! The real binary, from outside. Everything here talks to loopback only.

#![cfg(unix)]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "../support/mod.rs"]
mod support;

mod analyze;
mod application;
mod backups;
mod challenges;
mod coach;
mod command_line;
mod connect_four;
mod database;
mod doctor;
mod duels;
mod fleet;
mod games;
mod gateway;
mod gomocup;
mod hosting;
mod languages;
mod lesson;
mod limits;
mod lobby;
mod names;
mod newcomers;
mod operators;
mod postgres;
mod privacy;
mod puzzles;
mod records;
mod remote;
mod renju;
mod rest;
mod settings;
mod source;
mod sqlite;
mod swap2;
mod terminal;
mod timeouts;
mod tournaments;
mod unused_fields;
mod variants;
mod web;

use support::{Bot, Discord, Person};

/// A Discord with the bot connected, and two people in one channel.
async fn table(settings: &[(&str, &str)]) -> (Discord, Bot, Person, Person) {
    let discord = Discord::start().await;
    let bot = Bot::of(&discord).set_all(settings);
    let ann = discord.person(1);
    let ben = discord.person(2);
    (discord, bot.started().await, ann, ben)
}

/// Lets time pass, where that is what a test is about, or between two looks at a condition.
async fn pause(milliseconds: u64) {
    tokio::time::sleep(std::time::Duration::from_millis(milliseconds)).await;
}
