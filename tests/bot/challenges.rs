use futures_util::future::join_all;

use crate::table;

#[tokio::test]
async fn a_challenge_pings_its_target_once_however_it_is_repeated() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    let answers = join_all((0..4).map(|_| ann.slash("challenge opponent:2"))).await;
    let (refused, shown): (Vec<_>, Vec<_>) =
        answers.into_iter().partition(|a| a.message.is_private());
    assert_eq!(shown.len(), 1);
    refused[0].assert_private("still open");

    assert!(ann.press(&shown[0].message, "Withdraw").await.public().buttons().is_empty());
    let again = ann.show("challenge opponent:2").await;
    assert!(ben.press(&again, "Decline").await.public().text().contains("<@2> declined"));
    ann.in_channel(2).slash("challenge opponent:2").await.assert_private("just declined");
    let ann = ann.in_guild(Some(8)).in_channel(3);
    ann.show("challenge opponent:2").await;
    assert!(ann.show("board").await.has("Accept"));
    assert!(ann.show("resign").await.text().contains("withdrew"));
    assert_eq!(discord.state().pings, [2]);
}

#[tokio::test]
async fn only_the_right_people_can_answer() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    ann.slash("challenge opponent:1").await.assert_private("can't challenge yourself");
    ann.slash("challenge opponent:90").await.assert_private("Bots can't accept");
    ann.in_guild(None).slash("challenge").await.assert_private("Nobody else can see");
    let offer = ann.show("challenge opponent:2").await;
    ann.press(&offer, "Accept").await.assert_private("your own challenge");
    ben.press(&offer, "Withdraw").await.assert_private("Only the challenger");
    for label in ["Accept", "Decline"] {
        discord.person(3).press(&offer, label).await.assert_private("for someone else");
    }
    assert!(ben.press(&offer, "Accept").await.public().text().contains("Your move, <@1>"));
}

#[tokio::test]
async fn challenging_the_bot_itself_starts_a_game() {
    let (_discord, _bot, ann, _) = table(&[]).await;
    assert!(ann.show("challenge opponent:100").await.text().contains("O: the bot (expert)"));
}

#[tokio::test]
async fn one_of_many_gets_an_open_challenge() {
    let (discord, _bot, ann, _) = table(&[]).await;
    let offer = ann.show("challenge").await;
    let others: Vec<_> = (2..10).map(|id| discord.person(id)).collect();
    let answers = join_all(others.iter().map(|other| other.press(&offer, "Accept"))).await;
    assert_eq!(answers.iter().filter(|answer| !answer.message.is_private()).count(), 1);
    discord.until("the challenger is told", |state| state.pings == [1]).await;
}

#[tokio::test]
async fn a_challenge_stops_nobody_from_playing() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    let offer = ann.show("challenge opponent:2").await;
    let anns = ann.tap(&ann.show("start").await, 4).await.public();
    let bens = ben.show("start").await;
    ben.press(&offer, "Accept").await.assert_private("<@1> is in another game");
    ann.slash("challenge opponent:3").await.assert_private("You already have a game");
    ann.resign(&anns).await;
    assert_eq!(ben.press(&offer, "Accept").await.public().marks(), 0);
    discord.until_deleted(&bens).await;
}

#[tokio::test]
async fn an_unanswered_challenge_lapses() {
    let (discord, _bot, ann, ben) = table(&[("TTT_TURN_TIMEOUT", "1s")]).await;
    let offer = ann.show("challenge opponent:2").await;
    assert!(discord.until_shown(&offer, "lapsed").await.buttons().is_empty());
    let late = ben.press(&offer, "Accept").await.public();
    assert!(late.text().contains("lapsed") && late.buttons().is_empty());
}
