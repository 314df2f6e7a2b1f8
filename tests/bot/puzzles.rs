//! Puzzles by buttons and in the terminal, and the daily post.

use serde_json::json;

use crate::support::discord::{APPLICATION, GUILD, SEND_MESSAGES, VIEW_CHANNEL, eventually};
use crate::support::puzzles::{listed, solution_in, this_minute};
use crate::support::{Bot, Database, Effect, Message, Person};
use crate::{on_both_databases, table};

on_both_databases!(a_post_appears_once_though_the_bot_dies_as_it_is_sent);

/// Plays `cell` in a puzzle by buttons, through the rows or the small boards if need be.
async fn press_cell(person: &Person, board: &Message, cell: &str) -> Message {
    let (row, col) = cell.split_once(' ').unwrap();
    let [row, col]: [u8; 2] = [row, col].map(|number| number.parse().unwrap());
    let part = if board.text().contains("·  ultimate") { row / 3 * 3 + col / 3 } else { row };
    let endings = [format!("/{row},{col}"), format!("/#{part}"), "/rows".into()];
    let mut board = board.clone();
    loop {
        let ends = |ending: &String| {
            let ids = board.buttons().into_iter().map(|button| button["custom_id"].clone());
            Some((
                ids.into_iter().find(|id| id.as_str().unwrap().ends_with(ending))?,
                ending.contains(','),
            ))
        };
        let (id, is_cell) = endings.iter().find_map(ends).expect(cell);
        let next = person.send(&person.pressing(&board, &id)).await.message;
        assert!(next.is_private() && next.id() == board.id());
        if is_cell {
            return next;
        }
        board = next;
    }
}

#[tokio::test]
async fn a_week_is_solved_by_buttons_and_shared_without_spoilers() {
    let (discord, _bot, ann, _) = table(&[]).await;
    let today = ann.slash("puzzle").await.message;
    let id = today.buttons()[0]["custom_id"].as_str().unwrap();
    let day: u64 = id.split('/').nth(2).unwrap().parse().unwrap();
    for day in day - 6..=day {
        let [peeker, solver] =
            [1000, 2000].map(|first| discord.person(first + day % 7).in_channel(day));
        let old = |what: String| json!(format!("1:0:0:puzzle/{what}"));
        let opened =
            peeker.send(&peeker.pressing(&today, &old(format!("solve/{day}")))).await.message;
        let given_up =
            peeker.send(&peeker.pressing(&opened, &old(format!("daily/{day}/0/resign")))).await;
        let solution = solution_in(given_up.message.text());

        let mut board =
            solver.send(&solver.pressing(&today, &old(format!("solve/{day}")))).await.message;
        assert!(board.is_private() && board.id() != today.id());
        for cell in &solution {
            board = press_cell(&solver, &board, cell).await;
        }
        assert!(board.text().contains("Solved! 🟩⬜⬜ 1/3"), "{}", board.text());
        let shared = solver.press(&board, "Share").await.public();
        assert!(
            shared.has("Solve") && shared.picture().is_none() && shared.text().lines().count() == 2
        );
        assert!(solver.press(&board, "Next puzzle").await.message.text().starts_with("Puzzle "));
    }
    assert_eq!(discord.state().pings, [0; 0]);
}

#[tokio::test]
async fn the_terminal_moves_in_whatever_is_on_the_screen() {
    let bot = Bot::offline();
    let solution = solution_in(&bot.run(&["play"], "puzzle\nresign").await.out).join("\n");
    let run = bot.run(&["play"], format!("puzzle\n{solution}\nstats\nboard\n1 1")).await;
    for text in ["Solved!", "solved: 1", "The bot played"] {
        assert_eq!(run.out.matches(text).count(), 1, "{text} in {}", run.out);
    }
    let hidden = bot.run(&["play"], "challenge\n1 1\n0 0\npuzzle\ndraw\nboard\n2 2").await.out;
    assert!(hidden.contains("A puzzle has no") && !hidden.contains("agreement"), "{hidden}");
}

#[tokio::test]
async fn the_listed_puzzles_are_wins_for_analyze_too() {
    let puzzles = listed().await;
    assert!(puzzles.len() >= 3_000);
    for (index, puzzle) in puzzles.iter().enumerate().step_by(400) {
        assert!(puzzle["id"] == index + 1 && puzzle["rating"].is_u64());
        assert_eq!(puzzle["plies"].as_u64().unwrap() % 2, 1);
        let [variant, moves] = ["variant", "moves"].map(|field| puzzle[field].as_str().unwrap());
        let arguments =
            ["analyze", "--variant", variant, "--moves", moves, "--time", "5s", "--json"];
        let found: serde_json::Value =
            serde_json::from_str(&Bot::offline().run(&arguments, "").await.out).unwrap();
        assert!(found["value"] == "win" && puzzle["solutions"][0][1].is_u64(), "{puzzle} {found}");
    }
}

#[tokio::test]
async fn a_channel_is_checked_without_a_post_and_zones_are_suggested() {
    let (discord, _bot, ann, _) = table(&[]).await;
    let manager = ann.as_manager();
    assert_eq!(manager.suggestions("admin daily zone:tok").await[0]["value"], "Asia/Tokyo");
    ann.slash("admin daily channel:5").await.assert_private("Only those who manage");
    assert_eq!(discord.calls("channels/5"), 0);
    discord.let_everyone(VIEW_CHANNEL | SEND_MESSAGES);
    let mute = json!({ "id": GUILD.to_string(), "allow": "0", "deny": SEND_MESSAGES.to_string() });
    let exception =
        json!({ "id": APPLICATION.to_string(), "allow": SEND_MESSAGES.to_string(), "deny": "0" });
    discord.state().channels.extend([
        (4, json!({ "type": 0, "permission_overwrites": [mute] })),
        (5, json!({ "type": 0, "permission_overwrites": [exception, mute] })),
    ]);
    manager.slash("admin daily channel:4").await.assert_private("I can't post in <#4>");
    manager.slash("admin daily zone:Mars").await.assert_private("not a time zone");
    manager.slash("admin daily zone:CST").await.assert_private("several time zones");
    manager.slash("admin daily time:25:00").await.assert_private("not a time of day");
    manager.slash("admin view").await.assert_private("Daily puzzle: off");
    manager
        .slash("admin daily channel:5 zone:tokyo")
        .await
        .assert_private("09:00 (Asia/Tokyo), in <#5>");
    assert_eq!(discord.calls("POST /api/v10/channels/"), 0);
}

async fn a_post_appears_once_though_the_bot_dies_as_it_is_sent(database: Database) {
    let (discord, mut bot, ann, ben) = table(&[("DATABASE_URL", &database.url)]).await;
    let manager = ann.as_manager();
    manager.slash("admin channels action:add channel:2").await;
    discord.inject("POST /api/v10/channels/1/", 1, Effect::HangAfter);
    manager
        .slash(&format!("admin daily time:{}", this_minute().await))
        .await
        .assert_private("in <#1>");
    let post = eventually("the post", || discord.messages_in(1).pop()).await;
    bot.kill().await;

    // This Discord ignores nonces, as the real one does after a few minutes.
    sqlx::query("UPDATE jobs SET due_at = 0").execute(&mut database.connect().await).await.unwrap();
    bot.start().await;
    database.until_holds("unanswered=#1").await;
    assert_eq!(
        (discord.messages_in(1).len(), discord.calls("GET /api/v10/channels/1/messages")),
        (1, 1)
    );
    assert_eq!(discord.state().pings, [0; 0]);
    assert_eq!(post.buttons()[0]["label"], "Solve");
    ben.press(&post, "Solve").await.assert_private("Tries left: 3");
    assert_eq!(discord.current(&post).unwrap().text(), post.text());
}
