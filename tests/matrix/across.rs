//! A Discord player against a Matrix player.

use serde_json::json;

use crate::support::discord::eventually;
use crate::support::{Bot, Database, Discord};
use crate::world::Table;

#[tokio::test]
#[ignore = "needs .ci/with-synapse, .ci/with-postgres and --features matrix"]
async fn discord_plays_matrix_in_two_processes_that_are_both_killed_on_the_way() {
    let database = Database::postgres().await;
    let discord = Discord::start().await;
    let mut discord_bot = Bot::of(&discord).set("DATABASE_URL", &database.url).started().await;
    let mut matrix = Table::new(&[("DATABASE_URL", &database.url)]).await;
    matrix.ann.rename("<b>Ann</b> @everyone").await;
    let mut room = matrix.room().await;
    let ben = discord.person(2).with("member.nick", "<i>Ben</i> @room");

    let board = ben.show("challenge anywhere:on").await;
    let root = room.say("a thread").await;
    let in_thread = json!({ "rel_type": "m.thread", "event_id": root });
    room.say_related(&format!("!ttt join {}", board.join_code()), in_thread).await;
    let joined = room.next().await;
    assert!(joined.says("Waiting for").html().contains("&lt;i&gt;Ben&lt;/i&gt;"));
    assert!(!joined.text().contains("@room") && joined.pings().is_empty());
    let with_marks = async |marks: usize| {
        let current =
            || discord.current(&board).filter(|now| now.marks() == marks && !now.has("Accept"));
        eventually("Ben's board is up to date", current).await
    };
    assert!(with_marks(0).await.text().contains("O: `<b>Ann</b> @everyone`"));
    discord.until("Ben is pinged", |state| !state.pings.is_empty()).await;

    ben.tap(&with_marks(0).await, 0).await.public();
    let shown = room.next().await;
    assert_eq!(shown.says("Your move").cells(), "X........");
    assert_eq!(shown.content["m.relates_to"]["event_id"], root);

    // Each move is made while the process that must show it is dead.
    discord_bot.kill().await;
    assert_eq!(room.ask("1 0").await.cells(), "X..O.....");
    discord_bot.start().await;
    let board = with_marks(2).await;
    matrix.bot.kill().await;
    ben.tap(&board, 1).await.public();
    matrix.start().await;
    assert_eq!(room.next().await.cells(), "XX.O.....");

    room.ask("1 1").await;
    assert!(ben.tap(&with_marks(4).await, 2).await.public().text().contains("<@2> (X) wins"));
    room.next().await.says("(X) wins").says("Unrated");
    room.ask("!ttt stats").await.says("0 won, 0 drawn, 1 lost");
    assert!(ben.show("stats").await.text().contains("1 won, 0 drawn, 0 lost"));
    room.hears_no_more().await;
    assert_eq!(discord.state().pings, [ben.id]);
}
