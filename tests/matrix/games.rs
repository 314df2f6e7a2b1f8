//! Playing, in plain rooms.

use futures_util::future::join_all;
use serde_json::json;

use crate::support::Database;
use crate::world::Table;
use crate::{PNG, metric};

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn whole_games_in_several_rooms_at_once() {
    let table = Table::new(&[]).await;
    let games = (0..4).map(|_| async {
        let mut chat = table.room().await;
        let moves = chat.play_a_game().await;
        chat.hears_no_more().await;
        u64::from(moves)
    });
    let moves: u64 = join_all(games).await.iter().sum();
    assert_eq!(metric(&table.bot, "ttt_moves_total").await, moves);
    assert_eq!(metric(&table.bot, "ttt_matrix_rooms").await, 4);
    assert_eq!(table.bot.get("/healthz").await.0, 200);
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn each_command_gets_one_event_in_its_thread_and_talk_gets_none() {
    let table = Table::new(&[]).await;
    let mut chat = table.room().await;
    let start = chat.say("!ttt start").await;
    let board = chat.next().await;
    assert_eq!((&board.content["msgtype"], board.pings()), (&json!("m.notice"), vec![]));
    assert!(board.says("|-----|").html().contains("<pre><code>     0     1     2\n  |-----|"));

    chat.say("nice board").await;
    chat.send(json!({ "msgtype": "m.notice", "body": "!ttt move 0 0" })).await;
    chat.say_related("!ttt move 0 1", json!({ "rel_type": "m.replace", "event_id": start })).await;
    chat.say_related("1 1", json!({ "rel_type": "m.thread", "event_id": start })).await;
    let board = chat.next().await;
    assert_eq!((board.cells().find('X'), board.cells().matches('X').count()), (Some(4), 1));
    let relation = &board.content["m.relates_to"];
    assert!(relation["rel_type"] == "m.thread" && relation["event_id"] == start);

    let explanation = chat.ask("!ttt explain").await;
    assert!(explanation.says("explain details").html().contains("<pre>"));
    assert_eq!(chat.ask("!ttt explain details").await.content["msgtype"], "m.image");
    chat.ask("!ttt resign").await.says("resigned");
    let picture = chat.ask("!ttt start gomoku").await;
    assert!(picture.says("Your move").content["msgtype"] == "m.image");
    assert!(table.ann.download(&picture.content["url"]).await.starts_with(PNG));
    chat.hears_no_more().await;
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn the_coach_analyses_reviews_and_tries_a_move_again() {
    let table = Table::new(&[]).await;
    let mut chat = table.room().await;
    let analysis = chat.ask("!ttt analyze h8 a1 i9 a15 j10 o1 k11").await;
    assert_eq!(analysis.says("O is to move, and loses").content["msgtype"], "m.image");

    chat.ask("!ttt start 9x9:5 auto").await.says("the bot (medium)");
    chat.ask("!ttt e5").await.says("The bot played");
    chat.ask("!ttt resign").await.says("resigned");
    let review = chat.ask("!ttt review").await;
    assert!(
        table.ann.download(&review.says("The graph shows").content["url"]).await.starts_with(PNG)
    );
    chat.ask("!ttt review 2 retry").await.says("This is practice");
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn two_people_play_by_mention_and_by_reply() {
    let table = Table::new(&[]).await;
    let ben = table.synapse.account("ben").await;
    ben.rename("<b>Ben</b> & @room").await;
    let mut chat = table.room().await;
    let bens = chat.admit(&ben).await;

    chat.ask("!ttt challenge @nobody:localhost").await.says("I can't find");
    let pill = format!("!ttt challenge <a href=\"https://matrix.to/#/{}\">Ben B</a>", ben.id);
    chat.send(
        json!({ "msgtype": "m.text", "body": "!ttt challenge Ben B", "formatted_body": pill }),
    )
    .await;
    let offer = chat.next().await;
    assert_eq!(offer.pings(), [&ben.id]);
    assert!(offer.html().contains("&lt;b&gt;Ben&lt;/b&gt; &amp;"), "{}", offer.html());
    assert!(!offer.text().contains("@room"));

    let mut board = chat.accepted_by(&bens).await;
    chat.say("2 2").await;
    for (turn, cell) in ["0 0", "1 0", "0 1", "1 1", "0 2"].into_iter().enumerate() {
        [&chat, &bens][turn % 2].say_related(cell, board.reply()).await;
        board = chat.next().await;
        assert!(board.pings().is_empty());
    }
    assert_eq!(board.says("(X) wins").cells(), "XXXOO....");

    // A reply to somebody else's board is talk, even from one who has a game.
    chat.say("!ttt start").await;
    let anns_board = chat.next().await;
    bens.say("!ttt start").await;
    chat.next().await;
    bens.say_related("1 1", anns_board.reply()).await;
    chat.hears_no_more().await;
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn refusals_are_one_line_and_dry_up() {
    let table = Table::new(&[]).await;
    let mut chat = table.room().await;
    for _ in 0..20 {
        chat.say("!ttt <i>dance</i>").await;
    }
    chat.say("!ttt start").await;
    let mut refusals = 0;
    while let answer = chat.next().await
        && answer.cells().is_empty()
    {
        assert!(answer.text().lines().count() == 1 && !answer.html().contains("<i>"));
        refusals += 1;
    }
    assert!((5..10).contains(&refusals), "{refusals}");
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn idle_games_and_challenges_end_in_sight() {
    let table = Table::new(&[("TTT_TURN_TIMEOUT", "3s")]).await;
    let mut game = table.room().await;
    let mut challenge = table.room().await;
    challenge.admit(&table.synapse.account("ben").await).await;
    challenge.ask("!ttt challenge").await.says("Anyone may accept");
    let root = game.say("a thread").await;
    game.say_related("!ttt start", json!({ "rel_type": "m.thread", "event_id": root })).await;
    game.next().await.says("Your move");

    assert_eq!(game.next().await.says("called off").content["m.relates_to"]["event_id"], root);
    challenge.next().await.says("lapsed");
    game.hears_no_more().await;
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn only_challenges_and_notices_notify_and_only_their_person() {
    let table = Table::new(&[("TTT_TURN_TIMEOUT", "16s")]).await;
    let ben = table.synapse.account("ben").await;
    let mut chat = table.room().await;
    let bens = chat.admit(&ben).await;

    // Without `m.mentions`, Ann's own message would highlight the name in it.
    let body = format!("!ttt challenge {}", ben.id);
    chat.send(json!({ "msgtype": "m.text", "body": body, "m.mentions": {} })).await;
    let challenge = chat.next().await;
    assert_eq!((chat.highlights().await, bens.highlights().await), (0, 1));
    chat.accepted_by(&bens).await;
    assert_eq!((chat.highlights().await, bens.highlights().await), (1, 1));
    chat.ask("!ttt 1 1").await;
    let reminder = chat.next().await;
    reminder.says("it's your move");
    assert_eq!(bens.highlights().await, 2);
    // To the other person, a notice is an ordinary message. The boards are silent.
    let notified = ben.notifications_from(&table.me).await;
    assert!(
        notified.len() <= 3 && notified[0] == challenge.id && notified.ends_with(&[reminder.id])
    );
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse, .ci/with-postgres and --features matrix"]
async fn a_rated_game_on_postgres_outlives_a_kill() {
    let database = Database::postgres().await;
    let mut table = Table::new(&[("DATABASE_URL", &database.url)]).await;
    let ben = table.synapse.account("ben").await;
    let mut chat = table.room().await;
    let bens = chat.admit(&ben).await;
    chat.ask(&format!("!ttt challenge {}", ben.id)).await;
    chat.accepted_by(&bens).await;
    for (turn, cell) in ["0 0", "1 0", "0 1", "1 1"].into_iter().enumerate() {
        [&chat, &bens][turn % 2].say(&format!("!ttt {cell}")).await;
        chat.next().await;
    }

    table.bot.kill().await;
    chat.say("!ttt 0 2").await;
    table.start().await;
    assert_eq!(chat.next().await.says("(X) wins").cells(), "XXXOO....");
    chat.ask("!ttt stats").await.says("1 won, 0 drawn, 0 lost");
    chat.ask("!ttt leaderboard").await.says(table.ann.name());
    assert!(!table.bot.store().exists());
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_room_can_choose_letter_notation() {
    let table = Table::new(&[("TTT_VARIETY", "off")]).await;
    let mut chat = table.room().await;
    chat.ask("!ttt-admin notation letters").await.says("Notation: letters");
    chat.ask("!ttt start").await.says("a     b     c").says("`!ttt play b2`");
    chat.ask("b2").await.says("The bot played a3.");
    chat.ask("!ttt 2").await.says("`!ttt play b2`");
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_game_of_swap2_is_typed_and_exported_as_a_picture_and_a_file() {
    let table = Table::new(&[]).await;
    let mut chat = table.room().await;
    chat.ask("!ttt start swap2 easy bot").await.says("`!ttt choose more`");
    chat.ask("!ttt choose x").await.says("O: the bot (easy)").says("The bot played");
    chat.ask("!ttt resign").await.says("resigned");

    let picture = chat.ask("!ttt export").await;
    assert!(table.ann.download(&picture.says("Moves: ").content["url"]).await.starts_with(PNG));
    let file = chat.next().await;
    assert!(file.says(".sgf").content["msgtype"] == "m.file");
    assert!(table.ann.download(&file.content["url"]).await.starts_with(b"(;FF[4]GM[4]"));
    chat.hears_no_more().await;
}
