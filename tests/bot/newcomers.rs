//! What a newcomer meets, and the small things that lead to another game.

use crate::support::{Message, Person};
use crate::table;

async fn lose(person: &Person, mut board: Message) -> Message {
    while !board.is_over() {
        board = person.tap(&board, board.free()[0]).await.public();
    }
    board
}

#[tokio::test]
async fn classic_says_that_it_cannot_be_beaten_and_the_other_games_match_the_player() {
    let (_discord, _bot, ann, ben) = table(&[]).await;
    let board = ann.show("start").await;
    assert!(board.text().contains("cannot be beaten"));
    let easier = ann.press(&board, "Play a bot that can lose").await.public();
    assert!(easier.text().contains("(medium)") && !easier.text().contains("cannot be beaten"));

    assert!(ben.show("start variant:gomoku").await.text().contains("follows your results"));
    ben.as_manager().slash("admin level level:hard").await;
    assert!(ben.show("start variant:ultimate").await.text().contains("(hard)"));
    ben.as_manager().slash("admin level level:default").await;
    assert!(ben.show("start variant:5x5").await.text().contains("follows your results"));
}

#[tokio::test]
async fn a_loss_offers_a_matching_level_and_a_rematch_keeps_its_review_within_reach() {
    let (_discord, _bot, ann, _) = table(&[]).await;
    let lost = lose(&ann, ann.show("start level:9").await).await;
    assert!(lost.has("Match my level") && !lost.has("Harder"));
    let rematch = ann.press(&lost, "Rematch").await.public();
    let review = ann.press(&rematch, "Review the last game").await.message;
    assert!(review.is_private() && review.text().contains("Review of"), "{}", review.text());

    let [suggested] = &ann.suggestions("review game:").await[..] else { panic!("not one game") };
    assert!(
        suggested["name"].as_str().unwrap().starts_with("Lost: classic against the bot (9/10)")
    );
    let by_id = ann.slash(&format!("review game:{}", suggested["value"].as_str().unwrap())).await;
    assert_eq!(by_id.message.text(), review.text());
}

#[tokio::test]
async fn what_is_suggested_can_be_used() {
    let (_discord, _bot, ann, _) = table(&[]).await;
    for clock in ann.suggestions("challenge clock:").await {
        let mut event = ann.command("challenge clock:1m");
        event["data"]["options"][0]["options"][0]["value"] = clock["name"].clone();
        assert!(ann.send(&event).await.public().has("Accept"), "{clock}");
    }
    assert_eq!(ann.suggestions("challenge clock:7+7").await[0]["value"], "7+7");
    let puzzles = ann.suggestions("puzzle variant:").await;
    assert!(!puzzles.is_empty());
    for variant in puzzles {
        ann.slash(&format!("puzzle variant:{}", variant["value"].as_str().unwrap()))
            .await
            .assert_private("to play");
    }
}

#[tokio::test]
async fn a_setting_that_is_given_no_value_is_shown_and_stays() {
    let (_discord, _bot, ann, _) = table(&[]).await;
    let manager = ann.as_manager();
    manager.slash("admin daily time:18:30").await;
    manager.slash("admin marks x:🐱").await;
    let before = manager.slash("admin view").await.message;
    for setting in
        "channels roles cooldown variant level timeout marks language hints notation daily"
            .split(' ')
    {
        let shown = manager.slash(&format!("admin {setting}")).await.message;
        assert!(before.text().contains(shown.text().lines().next().unwrap()), "{}", shown.text());
    }
    manager.slash("admin daily").await.assert_private("18:30");
    manager.slash("admin marks").await.assert_private("🐱");
    manager.slash("admin daily switch:off").await.assert_private("turns it on");
    manager.slash("admin daily switch:on").await.assert_private("18:30");
    assert!(!manager.slash("admin marks action:reset").await.message.text().contains("🐱"));
}
