//! Discord may leave out, null or retype any field that the bot does not use.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::support::discord::lay_over;
use crate::support::{Bot, Discord, Order, Person};
use crate::table;

/// The ends of the paths that it takes to play, as JSON pointers. All others may be anything.
const NEEDED: [&str; 15] = [
    "/id",
    "/application_id",
    "/token",
    "/type",
    "/guild_id",
    "/channel_id",
    "/member/user/id",
    "/message/id",
    "/data/custom_id",
    "/data/name",
    "/data/options/0/name",
    "/data/options/0/options/0/name",
    "/data/options/0/options/0/value",
    "/data/options/0/options/1/name",
    "/data/options/0/options/1/value",
];

/// A way to spoil a field: `None` removes it.
type Damage = Option<Value>;

/// Fields that Discord documents, beside those that every test sends.
fn with_every_field(mut event: Value) -> Value {
    let extras = json!({
        "channel": { "id": event["channel_id"], "type": 0, "name": "games", "flags": 0 },
        "guild": { "id": event["guild_id"], "locale": "en-US", "features": [] },
        "entitlements": [{ "id": "1", "sku_id": "2", "application_id": "100", "type": 8 }],
        "member.nick": "Ann",
        "member.premium_since": "2025-01-02T03:04:05Z",
        "member.user.public_flags": 1_u64 << 52,
        "member.user.avatar_decoration_data": { "asset": "a".repeat(32), "sku_id": "3" },
        "member.user.primary_guild": { "identity_guild_id": "7", "tag": "TTT" },
        "member.user.collectibles": { "nameplate": { "sku_id": "4", "palette": "sky" } },
    });
    lay_over(&mut event, &extras);
    event
}

/// Lists the pointer of each field that is neither needed nor on the way to one that is.
fn unused(value: &Value, pointer: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
        // The items of a list are all alike, except for a command's options.
        Value::Array(items) => (0..2).map(|at| at.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    let mut found = Vec::new();
    for (key, child) in children {
        let pointer = format!("{pointer}/{key}");
        found.extend(unused(child, &pointer));
        let leads_on = |needed: &&str| format!("{needed}/").starts_with(&format!("{pointer}/"));
        if !NEEDED.iter().any(leads_on) {
            found.push(pointer);
        }
    }
    found
}

fn another_type(value: &Value, rng: &mut StdRng) -> Value {
    let mut others = vec![json!("?"), json!(-1.5), json!(true), json!([null]), json!({ "a": [] })];
    others.retain(|other| std::mem::discriminant(other) != std::mem::discriminant(value));
    others.choose(rng).unwrap().clone()
}

fn spoil(event: &mut Value, pointer: &str, damage: Damage) {
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    match (event.pointer_mut(parent), damage) {
        (Some(Value::Object(fields)), None) => drop(fields.remove(key)),
        (Some(Value::Array(items)), None) => items.truncate(key.parse().unwrap_or(usize::MAX)),
        (_, Some(value)) => {
            event.pointer_mut(pointer).into_iter().for_each(|it| *it = value.clone())
        }
        _ => {}
    }
}

/// Starts a game in a channel of its own, and returns the event of its first move.
async fn first_move(discord: &Discord, number: u64, is_typed: bool) -> (Person, Value) {
    let person = discord.person(1000 + number).in_channel(1000 + number);
    let board = person.show("start level:easy").await;
    let event =
        if is_typed { person.command("move row:1 col:1") } else { person.tapping(&board, 4) };
    (person, with_every_field(event))
}

#[tokio::test]
async fn every_move_is_played_whatever_becomes_of_the_unused_fields() {
    let (discord, bot, ..) = table(&[]).await;
    let mut rng = StdRng::seed_from_u64(1);
    let mut numbers = 0..;
    for is_typed in [true, false] {
        let (_, sample) = first_move(&discord, numbers.next().unwrap(), is_typed).await;
        let pointers = unused(&sample, "");
        assert!(pointers.len() > 40, "{pointers:?}");
        let mut damages = Vec::new();
        for pointer in &pointers {
            let retyped = another_type(sample.pointer(pointer).unwrap(), &mut rng);
            damages.extend([None, Some(Value::Null), Some(retyped)].map(|it| (pointer, it)));
        }
        // Each damage is done alone, and then random ones together.
        let mut cases: Vec<Vec<_>> = damages.iter().map(|damage| vec![damage]).collect();
        for _ in 0..30 {
            let count = rng.random_range(2..30);
            cases.push(damages.choose_multiple(&mut rng, count).collect());
        }
        for (case, number) in cases.into_iter().zip(&mut numbers) {
            let (person, mut event) = first_move(&discord, number, is_typed).await;
            for (pointer, damage) in &case {
                spoil(&mut event, pointer, damage.clone());
            }
            let board = person.send(&event).await.message;
            assert_eq!((board.cells().find('X'), board.marks()), (Some(4), 2), "{case:?}");
        }
    }
    assert!(!bot.log().contains("ERROR"));
}

#[tokio::test]
async fn a_ready_that_serenity_refuses_still_begins_a_session_that_can_be_resumed() {
    let discord = Discord::start().await;
    discord.state().ready_extras = json!({
        "user.avatar_decoration_data": { "asset": 7, "sku_id": null },
        "application.flags": 1_u64 << 52,
        "v": null,
    });
    let bot = Bot::of(&discord).started().await;
    discord.order(Order::Drop);
    bot.logs("has resumed").await;
    discord.person(1).show("start").await;
    assert_eq!(discord.state().identifies.len(), 1);
}

#[tokio::test]
async fn a_needed_field_that_cannot_be_read_is_named_in_the_log() {
    let (_discord, bot, ann, _) = table(&[]).await;
    let mut event = ann.command("move row:1 col:1");
    event["data"]["options"][0]["options"][1]["value"] = json!(["secret-value"]);
    ann.send(&event).await.assert_private("Sorry");
    bot.logs("cannot read: data.options.0.options.1.value").await;
}
