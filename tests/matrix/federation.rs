//! People on another homeserver than the bot's.

use crate::world::{Keys, OwnSynapse, Table};

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn people_on_two_homeservers_play_each_other_and_the_bot() {
    let [mut near, mut far] = OwnSynapse::federated().await;
    let (near, far) = tokio::join!(near.start(), far.start());
    let mut table = Table::unstarted(near, &[]).await;
    table.start().await;
    let ben = far.account("ben").await;

    // The room is on Ben's homeserver, so the invitation and every answer cross over.
    let mut bens = ben.create_room(&table.me, None).await;
    bens.next().await.says("I play tic-tac-toe");
    let anns = bens.admit(&table.ann).await;
    let challenge = bens.ask(&format!("!ttt challenge {}", table.ann.id)).await;
    assert_eq!(challenge.pings(), [&table.ann.id]);
    let mut board = bens.accepted_by(&anns).await;
    for (turn, cell) in ["0 0", "1 0", "0 1", "1 1", "0 2"].into_iter().enumerate() {
        [&bens, &anns][turn % 2].say_related(cell, board.reply()).await;
        board = bens.next().await;
    }
    assert_eq!(board.says("(X) wins").cells(), "XXXOO....");

    let keys = Keys::of(&ben, &ben.url).await;
    let mut encrypted = ben.create_room(&table.me, Some(&keys)).await;
    encrypted.next().await.says("I play tic-tac-toe");
    encrypted.play_a_game().await;
}
