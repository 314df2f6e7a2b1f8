//! Playing on Discord.

use futures_util::future::join_all;

use crate::table;

#[tokio::test]
async fn typed_moves_play_a_textbook_game_and_leave_one_board() {
    let (discord, _bot, ann, _) = table(&[("TTT_VARIETY", "off")]).await;
    let mut board = ann.show("start").await;
    for (row, col) in [(1, 1), (0, 1), (1, 2), (0, 2)] {
        let next = ann.show(&format!("move row:{row} col:{col}")).await;
        discord.until_deleted(&board).await;
        board = next;
    }
    assert_eq!(discord.state().messages.len(), 1);
    assert_eq!((board.cells().as_str(), board.free()), ("OXXOXXOO.", vec![]));
    insta::assert_snapshot!(board.text());
}

#[tokio::test]
async fn a_game_by_buttons_costs_one_call_per_press_plus_one() {
    let (discord, bot, ann, _) = table(&[]).await;
    discord.state().calls.clear();
    let mut board = ann.show("start first:bot").await;
    let mut presses = 0;
    while let Some(&cell) = board.free().first() {
        let answer = ann.tap(&board, cell).await;
        assert_eq!((answer.callback, answer.message.id()), (7, board.id()));
        assert_eq!(
            (&answer.message.cells()[cell..=cell], answer.message.marks()),
            ("O", board.marks() + 2)
        );
        (board, presses) = (answer.public(), presses + 1);
    }
    bot.until_delivered().await;
    assert_eq!(discord.calls(""), presses + 1);
}

#[tokio::test]
async fn games_in_other_channels_and_direct_messages_are_separate() {
    let (_discord, _bot, ann, ben) = table(&[("TTT_VARIETY", "off")]).await;
    let people = [ann.in_channel(2), ann.in_channel(3).in_guild(None), ann, ben];
    let boards = join_all(people.iter().map(|person| person.show("start"))).await;
    join_all((0..4).map(|n| people[n].tap(&boards[n], n))).await;
    let boards = join_all(people.iter().map(|person| person.show("board"))).await;
    let cells: Vec<_> = boards.iter().map(|board| board.cells()).collect();
    assert_eq!(cells, ["X...O....", "OX.......", "..X.O....", "O..X....."]);
}

#[tokio::test]
async fn refusals_and_help_are_private_and_change_nothing() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    for command in ["move row:1 col:1", "board", "resign"] {
        ann.slash(command).await.assert_private("You have no game here");
    }
    let board = ann.duel(&ben).await;
    ben.tap(&board, 0).await.assert_private("not your turn");
    let board = ann.tap(&board, 4).await.public();
    discord.person(3).tap(&board, 0).await.assert_private("not your game");
    discord.person(3).press(&board, "Resign").await.assert_private("not your game");
    ben.in_channel(2).tap(&board, 0).await.assert_private("no longer open");
    ben.slash("move row:1 col:1").await.assert_private("1 1 is already taken");
    ben.slash("move row:3 col:-1").await.assert_private("row from 0 to 2");
    ben.send(&ben.pressing(&board, &"not ours".into()))
        .await
        .assert_private("don't know that button");
    ben.slash("start level:`@everyone").await.assert_private("`'@everyone` is not a choice");
    let help = ben.slash("help").await.message;
    assert!(help.is_private() && help.text().starts_with("`/ttt start`"));
    let page = ben.press(&help, "Playing").await.message;
    assert!(page.id() == help.id() && page.text().contains("`/ttt move row col`"));
    assert_eq!(ann.show("board").await.cells(), "....X....");
}

#[tokio::test]
async fn start_replaces_an_untouched_game_and_shows_any_other() {
    let (discord, _bot, ann, _) = table(&[]).await;
    let first = ann.show("start first:bot").await;
    let second = ann.show("start level:easy").await;
    assert!(second.text().contains("easy") && second.marks() == 0);
    discord.until_deleted(&first).await;
    ann.tap(&first, first.free()[0]).await.assert_private("no longer open");

    let played = ann.tap(&second, 4).await.public();
    let again = ann.show("start").await;
    assert!(again.cells() == played.cells() && again.text().contains("`/ttt resign`"));
    discord.until_deleted(&played).await;
    assert!(ann.show("resign").await.text().contains("<@1> (X) resigned"));
    assert_eq!(ann.show("start").await.marks(), 0);
}

#[tokio::test]
async fn a_press_on_an_outdated_board_makes_no_move_and_updates_it() {
    let (_discord, _bot, ann, _) = table(&[]).await;
    let old = ann.show("start").await;
    let now = ann.tap(&old, 4).await.public();
    for answer in [ann.tap(&old, now.free()[0]).await, ann.press(&old, "Resign").await] {
        assert!(answer.callback == 7 && answer.public().text().starts_with(now.text()));
    }
}

#[tokio::test]
async fn a_deleted_board_harms_nothing() {
    let (discord, _bot, ann, _) = table(&[]).await;
    let board = ann.show("start").await;
    discord.state().messages.clear();
    let pressed_as_it_went = ann.tap(&board, 4).await.public();
    assert_eq!(pressed_as_it_went.marks(), 2);
    discord.state().messages.clear();
    assert_eq!(ann.show("board").await.cells(), pressed_as_it_went.cells());
}

#[tokio::test]
async fn a_rematch_with_the_bot_swaps_sides_once() {
    let (_discord, _bot, ann, ben) = table(&[]).await;
    let over = ann.resign(&ann.show("start level:hard").await).await;
    ben.press(&over, "Rematch").await.assert_private("not your game");
    let (one, two) = tokio::join!(ann.press(&over, "Rematch"), ann.press(&over, "Rematch"));
    let one = one.public();
    let two = two.public();
    assert!(
        one.text().starts_with("classic  ·  X: the bot (hard)  ·  O: <@1>") && one.marks() == 1
    );
    assert_eq!(one.buttons(), two.buttons());
}

#[tokio::test]
async fn a_rematch_between_people_takes_both() {
    let (_discord, _bot, ann, ben) = table(&[]).await;
    let over = ben.resign(&ann.duel(&ben).await).await;
    let asked = ann.press(&over, "Rematch").await.public();
    assert!(asked.is_over() && asked.text().contains("<@1> wants a rematch"));
    ann.press(&asked, "Rematch").await.assert_private("Wait for your opponent");
    let board = ben.press(&over, "Rematch").await.public();
    assert!(board.text().starts_with("classic  ·  X: <@2>  ·  O: <@1>"));
    assert_eq!(ben.tap(&board, 0).await.public().cells(), "X........");
}
