//! Registering the commands, whatever the application has already.

use serde_json::json;

use crate::support::{Bot, Discord, Effect};
use crate::table;

#[tokio::test]
async fn the_applications_other_commands_are_kept_and_left_to_their_owner() {
    let discord = Discord::start().await;
    let command = |name: &str, kind: u8| json!({ "name": name, "description": "Old", "type": kind, "integration_types": [0] });
    discord.state().commands = vec![command("launch", 4), command("ping", 1)];
    let _bot = Bot::of(&discord).started().await;
    let names: Vec<_> = discord.state().commands.iter().map(|it| it["name"].clone()).collect();
    assert_eq!(names, ["ttt", "ttt-admin", "ttt-tournament", "ttt-engine", "launch", "ping"]);

    let ann = discord.person(1);
    let mut ping = ann.command("help");
    ping["data"] = json!({ "id": "2", "name": "ping", "type": 1 });
    drop(ann.fire(&ping));
    ann.show("start").await;
    assert_eq!(discord.calls("/callback"), 1);
}

#[tokio::test]
async fn a_refused_registration_is_explained_and_the_last_commands_go_on_working() {
    let (discord, mut bot, ann, _) = table(&[]).await;
    bot.kill().await;
    discord.inject("PUT", usize::MAX, Effect::RefuseField("0.options.3.description"));
    bot.spawn();
    bot.logs("0.options.3.description BASE_TYPE_BAD_LENGTH").await;
    bot.logs("is connected").await;
    ann.show("start").await;
    assert_eq!(discord.calls("PUT"), 2);
}

#[tokio::test]
async fn a_ban_by_the_firewall_is_not_blamed_on_the_network() {
    let discord = Discord::start().await;
    discord.inject("GET", usize::MAX, Effect::Block(3600));
    let mut bot = Bot::of(&discord);
    bot.spawn();
    bot.logs("(Cloudflare) blocks this machine's address for 60 min").await;
    assert_eq!(discord.calls("GET"), 1);
}
