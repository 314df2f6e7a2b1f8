//! The web board, through its API and its pages.

mod browser;
mod games;
mod hosting;
mod limits;
mod members;
mod privacy;
mod puzzles;
mod safety;

use crate::support::{Bot, Visitor};

/// `ttt web`, and two guests.
async fn club(settings: &[(&str, &str)]) -> (Bot, Visitor, Visitor) {
    let mut bot = settings.iter().fold(Bot::offline(), |bot, (name, value)| bot.set(name, value));
    let server = bot.start_web().await;
    (bot, Visitor::guest(server, 1, "Ann").await, Visitor::guest(server, 2, "Ben").await)
}
