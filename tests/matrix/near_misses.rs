//! Commands that are not typed quite as the help says, and talk that only looks like them.

use serde_json::{Value, json};

use crate::world::{Chat, Posted, Table};

/// Returns what an app attaches to a message in a thread, when its writer replies to nobody.
fn in_thread(root: &str, latest: &str) -> Value {
    json!({
        "rel_type": "m.thread",
        "event_id": root,
        "is_falling_back": true,
        "m.in_reply_to": { "event_id": latest },
    })
}

#[track_caller]
fn assert_x_at(board: &Posted, cell: usize) {
    assert_eq!(board.cells().chars().nth(cell), Some('X'), "{}", board.text());
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn among_people_a_prefix_or_the_bots_name_makes_a_command() {
    let table = Table::new(&[]).await;
    table.me.rename("Noughts and Crosses").await;
    let ben = table.synapse.account("ben").await;
    let mut chat = table.room().await;
    chat.admit(&ben).await;
    chat.ask("! Ttt start").await.says("Your move");

    for line in [
        "`!ttt board`".into(),
        "\u{200f}!ttt board\u{200e}".into(),
        "/ttt board.".into(),
        "Noughts and Crosses: !ttt board".into(),
        "noughts and crosses, board".into(),
        format!("{} board", table.me.name()),
        format!("{}: board", table.me.id),
    ] {
        chat.ask(&line).await.says("Your move");
    }
    let pill = format!("<a href=\"https://matrix.to/#/{}\">Old name</a>", table.me.id);
    chat.say_with_html("Old name: !ttt 1 1", &format!("{pill}: !ttt 1 1")).await;
    assert_x_at(&chat.next().await, 4);
    chat.say_with_html("Old name", &pill).await;
    chat.next().await.says("Take turns to place your mark");
    chat.ask("!ttt resign").await.says("resigned");

    // The third is how a relay bridge passes on the words of somebody who has no account here.
    for talk in ["start", "b2", "Carl: !ttt start", "ttt start", "`!ttt start` is how you begin"] {
        chat.say(talk).await;
    }
    chat.say(&format!("{}: start", ben.id)).await;
    chat.say_with_html("Old name is too good", &format!("{pill} is too good")).await;
    let link = format!("https://matrix.to/#/{}?via=localhost", ben.id);
    assert_eq!(chat.ask(&format!("!ttt challenge {link}")).await.pings(), [&ben.id]);
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn alone_with_the_bot_no_command_needs_a_prefix() {
    let table = Table::new(&[("TTT_VARIETY", "off")]).await;
    let mut chat = table.room().await;
    chat.ask("Help").await.says("Take turns to place your mark");
    chat.ask("start gomuko").await.says("gomuko");
    assert_eq!(chat.ask("start").await.cells(), ".........");
    assert_eq!(chat.ask("b2").await.cells(), "O...X....");
    assert_eq!(chat.ask("2 2.").await.cells(), "O.O.X...X");
    chat.ask("d1").await.says("off the board");
    assert_x_at(&chat.ask("A1").await, 6);

    for talk in ["thanks!", "2 cats", "...", "help me think of a good move"] {
        chat.say(talk).await;
    }
    chat.ask("stats").await.says("1 lost");
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_move_in_the_thread_of_ones_game_or_a_reply_to_its_board_needs_no_prefix() {
    let table = Table::new(&[("TTT_VARIETY", "off")]).await;
    let ben = table.synapse.account("ben").await;
    let mut chat = table.room().await;
    let bens = chat.admit(&ben).await;
    let root = chat.say("a game").await;
    let other = chat.say("last night's football").await;
    chat.say_related("!ttt start", in_thread(&root, &root)).await;
    let board = chat.next().await;

    chat.say_related("2 1", in_thread(&other, &other)).await;
    chat.say_related("board", in_thread(&root, &board.id)).await;
    bens.say_related("board", board.reply()).await;
    let advice = bens.say_related("0 0", in_thread(&root, &board.id)).await;
    chat.say_related("1 1", in_thread(&root, &advice)).await;
    let board = chat.next().await;
    assert_eq!(board.cells(), "O...X....");
    chat.say_related("board", board.reply()).await;
    assert_eq!(chat.next().await.cells(), "O...X....");
    chat.ask("!ttt resign").await.says("resigned");

    let challenge = chat.ask("!ttt challenge").await;
    bens.say_related("Accept!", challenge.reply()).await;
    let board = chat.next().await;
    chat.next().await.says("has accepted");
    chat.say_related("0 2", in_thread(&board.id, &board.id)).await;
    assert_x_at(&chat.next().await, 2);
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn one_bot_does_not_answer_the_ping_of_another() {
    let first = Table::new(&[]).await;
    let second = Table::new(&[]).await;
    let mut chat = first.room().await;
    let ben = first.synapse.account("ben").await;
    ben.rename("!ttt help").await;
    chat.admit(&ben).await;
    chat.act("invite", json!({ "user_id": second.me.id })).await;
    let mut seconds = Chat::new(&first.ann, &chat.room, &second.me.id, None);
    seconds.next().await.says("I play tic-tac-toe");

    // The words of a challenge begin with the name of its person, which here reads as a command.
    let challenge = chat.ask(&format!("{}: challenge {}", first.me.id, ben.id)).await;
    assert!(
        challenge.text().starts_with("🔔 !ttt help") && challenge.content["msgtype"] == "m.text"
    );
    chat.say(&format!("{}: board", second.me.id)).await;
    seconds.next().await.says("no game");
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_command_that_is_quoted_or_asked_about_does_nothing_drastic() {
    let table = Table::new(&[]).await;
    let mut chat = table.room().await;
    let board = chat.ask("!ttt start").await;
    chat.say("resign?").await;
    chat.admit(&table.synapse.account("ben").await).await;
    chat.say_related("Resign", board.reply()).await;
    for talk in
        ["`!ttt forget confirm`", "\"!ttt resign\"", "!ttt resign?", "`!ttt-admin hints off`"]
    {
        chat.say(talk).await;
    }
    chat.ask("`!ttt board`?").await.says("Your move");
    chat.ask(&format!("{}: resign", table.me.id)).await.says("called off");
}
