//! The daily puzzle, where nothing in a room is private.

use crate::support::Database;
use crate::support::puzzles::{solution_in, this_minute};
use crate::world::Table;

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn the_daily_is_posted_in_the_room_and_solved_in_a_direct_chat() {
    let database = Database::sqlite().await;
    let table = Table::new(&[("DATABASE_URL", &database.url)]).await;
    let ben = table.synapse.account("ben").await;
    let mut chat = table.room().await;
    chat.admit(&ben).await;
    chat.ask(&format!("!ttt-admin daily {} UTC", this_minute().await)).await.says("each day at");
    let post = chat.next().await;
    assert_eq!(post.says("Daily puzzle").says("in a direct chat").pings(), [""; 0]);
    chat.ask("!ttt puzzle").await.says("Everybody here would see");
    assert_eq!(table.ann.invitations().await.len(), 1);

    let peeked = crate::support::Bot::offline().run(&["play"], "puzzle\nresign").await;
    let mut direct = table.room().await;
    let mut board = direct.ask("puzzle").await;
    for cell in solution_in(&peeked.out) {
        board = direct.ask(&cell).await;
    }
    board.says("Solved!");
    let dump = database.dump().await;
    let entry = dump.lines().find(|line| line.starts_with("daily_entries")).unwrap();
    assert!(entry.contains(&chat.room) && entry.contains(&table.ann.id), "{entry}");
    chat.ask("!ttt puzzle share").await.says("solved it! 🟩");
}
