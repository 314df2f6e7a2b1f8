//! Stats, ratings and leaderboards.

use futures_util::future::join_all;

use crate::support::{Database, Message, Person};
use crate::{on_both_databases, table};

on_both_databases!(
    stats_count_every_ending_and_keep_streaks,
    a_rated_game_shows_its_change_and_fills_the_leaderboard,
    one_friend_cannot_buy_the_top_place,
    a_friend_who_comes_back_is_no_new_opponent,
    games_that_end_at_once_are_each_rated_once
);

/// The board just before `winner`, as X, takes the top row with cell 2.
pub async fn nearly_won(winner: &Person, loser: &Person) -> Message {
    let mut board = winner.duel(loser).await;
    for (who, cell) in [(winner, 0), (loser, 3), (winner, 1), (loser, 4)] {
        board = who.tap(&board, cell).await.public();
    }
    board
}

pub async fn beat(winner: &Person, loser: &Person) -> Message {
    winner.tap(&nearly_won(winner, loser).await, 2).await.public()
}

#[track_caller]
pub fn assert_says(message: &Message, text: &str) {
    assert!(message.text().contains(text), "no {text:?} in:\n{}", message.text());
}

async fn stats_count_every_ending_and_keep_streaks(database: Database) {
    let settings = [("DATABASE_URL", database.url.as_str()), ("TTT_VARIETY", "off")];
    let (discord, _bot, ann, ben) = table(&settings).await;
    assert_says(&ann.show("stats").await, "finished no game");
    for (winner, loser) in [(&ann, &ben), (&ann, &ben), (&ben, &ann), (&ann, &discord.person(3))] {
        beat(winner, loser).await;
    }
    let mut board = ann.show("start").await;
    for cell in [4, 2, 3, 7, 8] {
        board = ann.tap(&board, cell).await.public();
    }
    ann.show("start variant:gomoku level:easy").await;
    ann.show("play cell:h8").await;
    ann.show("resign").await;

    let expected = "All games of `User 1`: 3 won, 1 drawn, 2 lost\n\
        • classic against people: 3 won, 0 drawn, 1 lost · win streak 1, best 2\n\
        • classic against the bot (expert): 0 won, 1 drawn, 0 lost\n\
        • gomoku against the bot (easy): 0 won, 0 drawn, 1 lost";
    assert_eq!(ann.in_guild(None).show("stats").await.text(), expected);
    let seen_by_ben = format!("{expected}\n`User 2` against `User 1`: 1 won, 0 drawn, 2 lost");
    assert_eq!(ben.show("stats player:1").await.text(), seen_by_ben);
    for bot in ["stats player:91", "stats player:100"] {
        ben.slash(bot).await.assert_private("Bots have no record");
    }
}

async fn a_rated_game_shows_its_change_and_fills_the_leaderboard(database: Database) {
    let (discord, _bot, ann, ben) = table(&[("DATABASE_URL", &database.url)]).await;
    ann.duel(&ben).await;
    assert_says(&ben.show("resign").await, "counts for nobody");
    assert_says(&ann.show("leaderboard").await, "Nobody here has a rating");

    let board = nearly_won(&ann, &ben).await;
    let winning_move = ann.tapping(&board, 2);
    let again = ann.tapping(&board, 2);
    for event in [winning_move, again] {
        assert_says(&ann.send(&event).await.public(), "<@1> 1662 (+162)  ·  <@2> 1338 (-162)");
    }
    for number in 10..20 {
        beat(&discord.person(number), &discord.person(number + 10)).await;
    }
    let leaderboard = ben.show("leaderboard").await;
    assert_eq!(leaderboard.text().matches("\n#1 ").count(), 10);
    assert_says(&leaderboard, "Your place: #12 `User 2` · 1338? · 0 won, 0 drawn, 1 lost");
    assert_says(&ann.show("leaderboard variant:gomoku").await, "Nobody here");
    assert_says(&ann.in_guild(Some(8)).show("leaderboard").await, "Nobody here");
    ann.in_guild(None).slash("leaderboard").await.assert_private("only in a server");

    let admin = ben.as_manager();
    let question = admin.slash("admin reset-leaderboard").await.message;
    // The right is checked again at the press.
    ben.press(&question, "Reset the leaderboard").await.assert_private("Only those who manage");
    assert_says(&ann.in_channel(2).show("leaderboard").await, "1662");
    admin.press(&question, "Reset the leaderboard").await.assert_private("empty again");
    assert_says(&ann.in_channel(2).show("leaderboard").await, "Nobody here");
    assert_says(&ann.in_channel(2).show("stats").await, "1 won");
}

async fn one_friend_cannot_buy_the_top_place(database: Database) {
    let (discord, _bot, farmer, friend) = table(&[("DATABASE_URL", &database.url)]).await;
    let honest = discord.person(3);
    for opponent in 4..7 {
        beat(&honest, &discord.person(opponent)).await;
    }
    for _ in 0..7 {
        assert_says(&beat(&farmer, &friend).await, "Ratings");
    }
    let leaderboard = farmer.show("leaderboard").await;
    assert_says(&leaderboard, "#1 `User 3` · 1809 · 3 won");
    assert_says(&leaderboard, "? · 7 won");
}

async fn a_friend_who_comes_back_is_no_new_opponent(database: Database) {
    let (discord, _bot, farmer, friend) = table(&[("DATABASE_URL", &database.url)]).await;
    for _ in 0..3 {
        beat(&friend, &farmer).await;
        friend.forget().await;
    }
    assert_says(&farmer.show("leaderboard").await, "? · 0 won, 0 drawn, 3 lost");
    for stranger in 3..5 {
        beat(&farmer, &discord.person(stranger)).await;
    }
    assert!(!farmer.show("leaderboard").await.text().contains("? · 2 won"));
}

async fn games_that_end_at_once_are_each_rated_once(database: Database) {
    let (discord, _bot, ann, _) = table(&[("DATABASE_URL", &database.url)]).await;
    let mut games = Vec::new();
    for channel in 10..16 {
        let ann = ann.in_channel(channel);
        let other = discord.person(channel).in_channel(channel);
        games.push((nearly_won(&ann, &other).await, ann));
    }
    for answer in join_all(games.iter().map(|(board, ann)| ann.tap(board, 2))).await {
        assert_says(&answer.public(), "Ratings");
    }
    let pattern = "`User 1` · 1914 · 6 won, 0 drawn, 0 lost";
    assert_says(&ann.show("leaderboard").await, pattern);
}

#[tokio::test]
async fn running_out_of_time_is_rated_like_any_loss() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    ann.as_manager().slash("admin timeout time:4s").await.assert_private("timeout: 4s");
    let board = nearly_won(&ann, &ben).await;
    discord.until_shown(&board, "<@1> 1338 (-162)").await;
}
