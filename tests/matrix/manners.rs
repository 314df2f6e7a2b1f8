//! Clocks, notices and offers in a room.

use crate::world::Table;

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_bank_an_offer_and_a_notice_that_goes_with_the_move() {
    let mut table = Table::new(&[]).await;
    let ben = table.synapse.account("ben").await;
    let mut chat = table.room().await;
    let bens = chat.admit(&ben).await;
    chat.ask(&format!("!ttt challenge {} 3+30", ben.id)).await.says("3 min each, plus 30 s");
    bens.say("!ttt accept").await;
    chat.next().await.says("X 3:00");
    let notice = chat.next().await;
    assert_eq!(notice.says("has accepted").pings(), [&table.ann.id]);
    chat.ask("!ttt b2").await.says("X 3:");
    let path = format!("rooms/{}/event/{}", chat.room, notice.id);
    let is_redacted = async {
        while table.ann.get(&path).await["content"]["body"].is_string() {
            tokio::time::sleep(std::time::Duration::from_millis(100)).await;
        }
    };
    tokio::time::timeout(crate::support::discord::PATIENCE, is_redacted).await.unwrap();

    // An offer and the move that crosses it both come while the bot is away.
    table.bot.kill().await;
    chat.say("!ttt undo").await;
    bens.say("!ttt 0 0").await;
    table.start().await;
    chat.next().await.says("asks to take back");
    assert_eq!(chat.next().await.cells(), "O...X....");
    chat.ask("!ttt draw").await.says("`!ttt accept`");
    bens.say("!ttt accept").await;
    chat.next().await.says("draw by agreement");
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_notice_goes_to_a_direct_chat_if_there_is_one() {
    let table = Table::new(&[]).await;
    let ben = table.synapse.account("ben").await;
    let mut direct = table.room().await;
    direct.ask("notify dm").await.says("by direct message");
    let mut chat = table.room().await;
    let bens = chat.admit(&ben).await;
    chat.ask("!ttt challenge 2d").await.says("2 days for each move");
    bens.say("!ttt accept").await;
    direct.next().await.says("has accepted").says("https://matrix.to/#/");
    direct.ask("games").await.says("To move: classic");
}
