//! The web board, through its API and its pages.

mod browser;
mod connect;
mod engines;
mod engines_in_chat;
mod games;
mod hosting;
mod limits;
mod members;
mod privacy;
mod puzzles;
mod safety;
mod tournaments;

use serde_json::Value;

use crate::support::discord::{SEND_MESSAGES, VIEW_CHANNEL};
use crate::support::{Bot, Discord, Person, Visitor};

/// `ttt web`, and two guests.
async fn club(settings: &[(&str, &str)]) -> (Bot, Visitor, Visitor) {
    let mut bot = Bot::offline().set_all(settings);
    let server = bot.start_web().await;
    (bot, Visitor::guest(server, 1, "Ann").await, Visitor::guest(server, 2, "Ben").await)
}

/// A Discord with the bot and its web board, and two members in one channel.
async fn community(settings: &[(&str, &str)]) -> (Discord, Bot, Person, Person) {
    let discord = Discord::start().await;
    discord.let_everyone(VIEW_CHANNEL | SEND_MESSAGES);
    discord.state().nicknames.extend([(1, "Ann".into()), (2, "Ben".into()), (3, "Cy".into())]);
    let bot = Bot::of(&discord).with_web().set_all(settings);
    let (ann, ben) = (discord.person(1), discord.person(2));
    (discord, bot.started().await, ann, ben)
}

/// Signs in with the command `web`, and gives the game that the link was to.
async fn on_web(person: &Person) -> (Visitor, Value) {
    let answer = person.slash("web").await;
    answer.assert_private("keep it to yourself");
    Visitor::member(answer.message.text(), person.id as u16).await
}
