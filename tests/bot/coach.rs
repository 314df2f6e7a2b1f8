//! Hints, explanations and reviews in chat.

use futures_util::future::join_all;

use crate::records::{assert_says, nearly_won};
use crate::support::Bot;
use crate::table;

#[tokio::test]
async fn a_hint_is_private_marks_the_game_and_the_opponent_is_told_once() {
    let (discord, bot, ann, ben) = table(&[]).await;
    ann.slash("hint").await.assert_private("no game here");
    let board = nearly_won(&ann, &ben).await;
    ben.slash("hint").await.assert_private("not your turn");
    let question = ann.slash("hint").await.message;
    ann.press(&question, "Show the hint").await.assert_private("0 2");
    ann.slash("hint").await.assert_private("0 2");
    let told = |state: &crate::support::discord::State| {
        state.messages.values().filter(|sent| sent["content"] == "<@1> (X) used a hint.").count()
    };
    discord.until("the opponent is told", |state| told(state) > 0).await;

    // The buttons from before the hint still work.
    let over = ann.tap(&board, 2).await.public();
    assert_says(&over, "<@1> 1500 (+0)  ·  <@2> 1500 (+0)\n<@1> (X) used a hint.");
    assert_eq!(told(&discord.state()), 1);

    discord.state().permissions = 0;
    ann.in_channel(2).duel(&ben.in_channel(2)).await;
    let question = ann.in_channel(2).slash("hint").await.message;
    ann.in_channel(2).press(&question, "Show the hint").await.assert_private("Hint");
    bot.until_delivered().await;
    assert_eq!(discord.calls("/channels/2/"), 0);

    ann.as_manager().slash("admin hints switch:off").await;
    ann.show("start").await;
    ann.slash("hint").await.assert_private("turned off");
}

#[tokio::test]
async fn a_hints_button_plays_it_once_on_a_public_board() {
    let (_discord, _bot, ann, _) = table(&[("TTT_VARIETY", "off")]).await;
    ann.tap(&ann.show("start").await, 4).await;
    ann.show("move row:0 col:1").await;
    let hint = ann.slash("hint").await.message;
    let id = hint.buttons()[0]["custom_id"].clone();
    let board = ann.send(&ann.pressing(&hint, &id)).await.public();
    assert!(board.id() != hint.id() && board.marks() == 6);
    assert_eq!(ann.send(&ann.pressing(&hint, &id)).await.public().marks(), 6);
}

#[tokio::test]
async fn a_review_names_the_losing_move_and_steps_in_place() {
    let (discord, _bot, ann, ben) = table(&[("TTT_VARIETY", "off")]).await;
    let mut board = ann.show("start").await;
    ann.slash("explain").await.assert_private("no move against you");
    for cell in [4, 1, 5] {
        board = ann.tap(&board, cell).await.public();
    }
    ann.slash("review").await.assert_private("finished no game");
    let id = board.buttons()[0]["custom_id"].as_str().unwrap().replace("0,0", "review");
    ann.send(&ann.pressing(&board, &id.into())).await.assert_private("no finished game");
    let board = ann.tap(&board, 2).await.public();

    let summary = ben.press(&board, "Review").await.message;
    assert!(summary.is_private() && discord.current(&board).unwrap().is_over());
    assert_eq!(ann.slash("review").await.message.text(), summary.text());
    let mut pages = vec![summary.text().to_owned()];
    for label in ["First move", "Next", "Next mistake", "Previous", "Summary"] {
        let page = ben.press(&discord.current(&summary).unwrap(), label).await.message;
        assert!(page.id() == summary.id() && page.is_private());
        pages.push(page.text().into());
    }
    assert_eq!(pages.pop().as_ref(), pages.first());
    insta::assert_snapshot!(pages.join("\n\n"));
    assert!(!ann.slash("review move:999").await.message.has("Next"));
}

#[tokio::test]
async fn sharing_and_trying_again_post_new_messages_and_leave_the_review() {
    let (discord, _bot, ann, ben) = table(&[("TTT_VARIETY", "off")]).await;
    let mut board = ann.show("start").await;
    for cell in [4, 1, 5, 2] {
        board = ann.tap(&board, cell).await.public();
    }
    let summary = ann.press(&board, "Review").await.message;
    let shared = ann.press(&summary, "Share").await.public();
    assert!(shared.id() != summary.id() && shared.text() == summary.text());
    ben.press(&shared, "Review").await.assert_private("changed at move 7");

    let practice = ann.press(&summary, "Try again").await.public();
    assert_eq!(practice.marks(), 6);
    let wrong = ann.tap(&practice, 8).await.public();
    assert_says(&wrong, "Your try: 2 2. It loses a game that could be saved.");
    let practice = ann.press(&summary, "Try again").await.public();
    let right = ann.tap(&practice, 6).await.public();
    assert_says(&right, "Your try: 2 0. No move had a better result.");
    assert_eq!(right.marks(), 8);
    assert_eq!(discord.current(&summary).unwrap().text(), summary.text());
    assert!(discord.current(&board).unwrap().is_over());
}

#[tokio::test]
async fn every_variant_is_coached() {
    let (_discord, _bot, ann, _) = table(&[("TTT_THINK_TIME", "20ms")]).await;
    for variant in ["classic", "vanishing", "5x5", "ultimate", "gomoku", "4x7:4"] {
        ann.show(&format!("start variant:{variant} level:easy")).await;
        ann.show("move row:1 col:1").await;
        ann.slash("hint").await.assert_private("Hint");
        let explanation = ann.slash("explain").await;
        explanation.assert_private("Why the bot");
        let details = ann.press(&explanation.message, "Details").await;
        details.assert_private("Chosen ");
        assert!(details.message.picture().is_some());
        ann.slash(&format!("analyze variant:{variant} moves:b2")).await.assert_private("Best move");
        let over = ann.show("resign").await;
        assert_says(&over, "used a hint");
        ann.press(&over, "Review").await.assert_private("Review of 2 moves");
        ann.slash("explain").await.assert_private("Why the bot");
    }
}

#[tokio::test]
async fn one_person_gets_one_lesson_at_a_time() {
    let (_discord, _bot, ann, ben) = table(&[("TTT_THINK_TIME", "20ms")]).await;
    ann.show("start variant:gomoku level:expert").await;
    ann.show("move row:7 col:7").await;
    let board = ben.show("start").await;
    let lessons = join_all([(); 4].map(|()| ann.slash("explain")));
    let (answers, moved) = tokio::join!(lessons, ben.tap(&board, 4));
    assert!(answers.iter().any(|answer| answer.message.text().contains("too fast")));
    assert!(answers.iter().any(|answer| answer.message.picture().is_some()));
    assert_eq!(moved.public().marks(), 2);
}

#[tokio::test]
async fn the_terminal_coaches_too() {
    let input = "1 1\nhint\nexplain\nexplain details\n0 1\n1 2\n0 2\nreview\nreview 7\nreview 7 retry\n2 0\nanalyze b2 b3\nstats\n";
    let run = Bot::offline().set("TTT_VARIETY", "off").run(&["play"], input).await;
    assert!(run.ok);
    insta::assert_snapshot!(run.out);
}
