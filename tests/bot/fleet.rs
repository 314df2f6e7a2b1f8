//! Shards, and several processes on one database.

use futures_util::future::join_all;
use serde_json::json;

use crate::pause;
use crate::support::discord::poll_until;
use crate::support::{Answer, Bot, Database, Discord, Effect, Order, Person};

async fn process(discord: &Discord, database: &Database, shards: &str, timeout: &str) -> Bot {
    let bot = Bot::of(discord).set("DATABASE_URL", &database.url).set("DISCORD_SHARDS", shards);
    bot.set("TTT_TURN_TIMEOUT", timeout).started().await
}

/// A person in a server whose shard is `key` modulo the number of shards.
fn member(discord: &Discord, id: u64, key: u64) -> Person {
    discord.person(id).in_guild(Some(key << 22 | 1)).in_channel(10 + key)
}

#[tokio::test]
async fn one_process_runs_all_the_shards_that_discord_recommends() {
    let discord = Discord::start().await;
    discord.state().recommended_shards = 3;
    let _bot = Bot::of(&discord).started().await;
    discord.until("three shards", |state| state.shards.len() == 3).await;
    for key in 0..3 {
        assert_eq!(member(&discord, 1, key).show("start first:bot").await.marks(), 1);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_POSTGRES_URL"]
async fn each_timeout_is_handled_once() {
    let database = Database::postgres().await;
    let discord = Discord::start().await;
    // As in a rolling upgrade, two processes have shard 0.
    let _first = process(&discord, &database, "0/2", "4s").await;
    let _others =
        join_all(["0/2", "1/2"].map(|shards| process(&discord, &database, shards, "4s"))).await;
    // Before a process first records its uptime, it shows again whatever board seems to be behind.
    let recorded = async || database.dump().await.matches("uptime: platform=discord").count();
    poll_until("all three record their uptime", async || recorded().await >= 3).await;
    let pairs: Vec<_> =
        (0..12).map(|n| (member(&discord, 200 + n, n), member(&discord, 300 + n, n))).collect();
    let challenge = async |(one, other): &(Person, Person)| {
        one.show(&format!("challenge opponent:{}", other.id)).await
    };
    let offers = join_all(pairs.iter().map(challenge)).await;
    // A press that overtakes the receipt of its message may cost another edit.
    database.until_none("SELECT COUNT(*) FROM deliveries WHERE message IS NULL").await;
    let accepts = pairs.iter().zip(&offers).map(|((_, other), offer)| other.press(offer, "Accept"));
    for board in join_all(accepts).await.into_iter().map(Answer::public) {
        discord.until_shown(&board, "called off").await;
    }
    database.until_delivered().await;
    assert_eq!(
        (discord.calls("POST /api/v10/channels"), discord.calls("PATCH /api/v10/channels")),
        // Each game has a notice of its acceptance, and one of its turn.
        (24, 12)
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_POSTGRES_URL"]
async fn a_dead_process_forfeits_nothing() {
    let database = Database::postgres().await;
    let discord = Discord::start().await;
    let _zero = process(&discord, &database, "0/2", "3s").await;
    let mut one = process(&discord, &database, "1/2", "3s").await;
    let ann = member(&discord, 1, 0);
    let ben = member(&discord, 2, 1);
    let bens = ben.tap(&ben.show("start").await, 4).await.public();
    one.kill().await;
    discord.until_shown(&ann.show("start").await, "called off").await;
    pause(1500).await;
    one.start().await;
    assert_eq!(ben.tap(&bens, bens.free()[0]).await.public().marks(), 4);
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_POSTGRES_URL"]
async fn games_follow_their_server() {
    let database = Database::postgres().await;
    let discord = Discord::start().await;
    let mut whole = process(&discord, &database, "0/1", "12s").await;
    let people: Vec<_> = (0..3).map(|key| member(&discord, 1, key)).collect();
    let boards = join_all(people.iter().map(|person| person.show("start"))).await;
    whole.kill().await;

    let _split =
        join_all(["0-1/3", "2/3"].map(|shards| process(&discord, &database, shards, "4s"))).await;
    discord.until("three shards", |state| state.shards.len() == 3).await;
    for (person, board) in people.iter().zip(&boards) {
        assert_eq!(person.tap(board, 4).await.public().marks(), 2);
    }
    for board in &boards {
        discord.until_shown(board, "Nobody moved").await;
    }
}

#[tokio::test]
async fn a_second_copy_ignores_an_old_resign_and_warns_the_host() {
    let discord = Discord::start().await;
    let bot = Bot::of(&discord).started().await;
    let ann = discord.person(1);
    let resign = ann.command("resign");
    ann.show("start").await;
    ann.send(&resign).await.assert_private("no longer open");

    // Discord says this to whichever copy answers second.
    discord.inject("/callback", 2, Effect::Refuse(400, 40060));
    for _ in 0..2 {
        drop(ann.fire(&ann.command("help")));
    }
    bot.logs("Another copy of the bot is answering").await;
    assert!(!ann.show("board").await.is_over());
    assert_eq!(bot.log().matches("Another copy").count(), 1);
}

/// Shard 0 is told of its servers, as after every new session, while somebody plays on shard 1.
#[tokio::test]
async fn a_busy_shard_starves_no_other() {
    let discord = Discord::start().await;
    discord.state().recommended_shards = 2;
    let _bot = Bot::of(&discord).started().await;
    discord.until("two shards", |state| state.shards.len() == 2).await;
    let server = json!({ "id": "8", "channels": vec![json!({ "topic": "x".repeat(80) }); 200] });
    for _ in 0..1000 {
        discord.order(Order::Dispatch("GUILD_CREATE", server.clone()));
    }
    let behind_them = member(&discord, 1, 0);
    let mut last_on_shard_0 = behind_them.fire(&behind_them.command("help"));
    member(&discord, 2, 1).show("start").await;
    assert!(last_on_shard_0.try_recv().is_err(), "shard 1 waited for all of shard 0's events");
}
