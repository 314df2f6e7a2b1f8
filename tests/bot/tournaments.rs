//! Tournaments by buttons, their roles, and their way through crashes.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use serde_json::json;
use tokio::time::timeout;

use crate::support::discord::{APPLICATION, SEND_MESSAGES, VIEW_CHANNEL, eventually};
use crate::support::{Bot, Database, Discord, Message};
use crate::{pause, table};

const MANAGE_ROLES: u64 = 1 << 28;

/// The cells that a player tries in turn, by which the better of two wins.
pub fn cells_of(is_better: bool) -> [usize; 3] {
    if is_better { [0, 1, 2] } else { [3, 4, 8] }
}

/// Makes a move on each live classic board in channel 1 whose player `is_in_chat`, such that the lower id wins. A
/// press may be lost.
pub async fn play_a_move_everywhere(discord: &Discord, is_in_chat: fn(u64) -> bool) {
    let play = async |board: Message| {
        let id_after =
            |lead: &str| board.text().split_once(lead)?.1.split('>').next()?.parse::<u64>().ok();
        let mover = id_after("Your move, <@").filter(|&id| is_in_chat(id))?;
        let is_better = mover == id_after("X: <@")?.min(id_after("O: <@")?);
        let cell = cells_of(is_better).into_iter().find(|it| board.free().contains(it))?;
        let person = discord.person(mover);
        timeout(Duration::from_secs(2), person.fire(&person.tapping(&board, cell))).await.ok()
    };
    join_all(discord.messages_in(1).into_iter().map(play)).await;
    pause(50).await;
}

pub fn podiums(discord: &Discord) -> Vec<Message> {
    discord
        .messages_in(1)
        .into_iter()
        .filter(|it| it.text().contains("The champion is <@"))
        .collect()
}

pub async fn play_until(discord: &Discord, count: usize) -> Message {
    let began = Instant::now();
    while podiums(discord).len() < count {
        assert!(began.elapsed() < Duration::from_mins(10), "the tournament never ends");
        play_a_move_everywhere(discord, |_| true).await;
    }
    podiums(discord).pop().unwrap()
}

#[tokio::test]
async fn an_old_confirmation_does_not_end_a_later_season() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    let manager = discord.person(9).as_manager();
    let mut questions = Vec::new();
    for _ in 0..2 {
        questions.push(manager.slash("admin season").await.message);
    }
    for (question, is_stale) in questions.iter().zip([false, true]) {
        let offer = ann.show("challenge").await;
        ben.press(&offer, "Accept").await;
        ann.slash("move row:0 col:0").await;
        ben.slash("move row:1 col:1").await;
        ann.slash("resign").await;
        let answer = manager.press(question, "End the season").await;
        if is_stale {
            answer.assert_private("ended already");
        } else {
            assert!(answer.public().text().contains("Season 1 is over"));
        }
    }
}

#[tokio::test]
async fn a_knockout_by_buttons_calls_each_player_once_a_game() {
    let (discord, _bot, ann, _) = table(&[]).await;
    let sign_up =
        ann.show("tournament create format:knockout variant:classic name:@everyone").await;
    assert!(sign_up.text().contains("`@everyone`") && sign_up.text().contains("It begins <t:"));
    for id in [1, 2, 3, 4, 5] {
        let shown = discord.person(id).press(&sign_up, "Join").await.public();
        assert!(shown.id() == sign_up.id() && shown.text().contains(&format!("Players ({id})")));
    }
    assert!(
        discord.person(5).press(&sign_up, "Leave").await.public().text().contains("Players (4)")
    );
    discord.person(2).press(&sign_up, "Start now").await.assert_private("creator or a manager");
    let begun = ann.press(&sign_up, "Start now").await.public();

    // A board that is deleted is posted again when its player asks for it.
    let is_anns = |it: &Message| it.text().contains("Your move, <@1>");
    let board = eventually("a board", || discord.messages_in(1).into_iter().find(is_anns)).await;
    assert!(board.text().starts_with("🏆 Semi-final  ·  game 1 of 2") && !board.has("Undo"));
    let stray = ann.press(&sign_up, "Leave").await.public();
    assert!(stray.text().contains("Being played: `User 1`") && !stray.has("Leave"));
    discord.state().messages.remove(&board.id());
    ann.show("board").await;

    let podium = play_until(&discord, 1).await;
    assert!(podium.text().contains("The champion is <@1>!"), "{}", podium.text());
    assert!(
        podium.picture().unwrap().ends_with("#1 (2) – #4 (0), #2 (2) – #3 (0); #1 (2) – #2 (0)")
    );
    let mut pings = discord.state().pings.clone();
    pings.sort_unstable();
    assert_eq!(pings, [1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 4]);
    ann.press(&begun, "Standings").await.assert_private("🥉 `User 3`, `User 4`");
    ann.press(&sign_up, "Join").await.assert_private("No tournament is open");
}

#[tokio::test]
async fn a_sign_up_follows_what_happens_without_its_buttons() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    let says = async |sign_up: &Message, part: &str| {
        let is_edited = |it: &Message| it.id() == sign_up.id() && it.text().contains(part);
        eventually(part, || discord.messages_in(1).into_iter().find(is_edited)).await
    };
    let create = "tournament create format:knockout variant:classic";
    let sign_up = ann.show(create).await;
    ann.show("tournament join").await;
    ben.show("tournament join").await;
    assert!(says(&sign_up, "Players (2): `User 1`, `User 2`").await.has("Join"));
    ann.show("tournament start").await;
    assert!(!says(&sign_up, "Final").await.has("Join"));
    play_until(&discord, 1).await;
    assert!(says(&sign_up, "The champion is `User 1`").await.has("Standings"));

    let cancelled = ann.show(create).await;
    ann.show("tournament cancel").await;
    let too_few = ann.show(&format!("{create} starts:1s")).await;
    for (sign_up, end) in [(cancelled, "was cancelled"), (too_few, "fewer than two")] {
        assert!(!says(&sign_up, end).await.has("Join"));
    }
}

#[tokio::test]
async fn a_swiss_of_eight_leaves_one_message_a_pairing_and_two_more() {
    let (discord, _bot, ann, _) = table(&[]).await;
    let overview = ann.show("tournament create format:swiss variant:classic rounds:2").await;
    for id in 1..=8 {
        discord.person(id).show("tournament join").await;
    }
    ann.press(&overview, "Start now").await;
    play_until(&discord, 1).await;
    discord.until_shown(&overview, "The champion is `User 1`").await;
    let left = eventually("the notices are gone", || {
        Some(discord.messages_in(1)).filter(|all| all.len() == 2 * 4 + 2)
    });
    assert_eq!(left.await.iter().filter(|it| it.text().contains("game 2 of 2")).count(), 2 * 4);
}

#[tokio::test]
async fn a_private_thread_must_have_the_bot_as_a_member() {
    let (discord, _bot, ann, _) = table(&[]).await;
    discord.let_everyone(VIEW_CHANNEL | SEND_MESSAGES);
    let thread = json!({ "id": "3", "type": 12, "parent_id": "1" });
    discord.state().channels.insert(3, thread.clone());
    let inside = ann.as_manager().in_channel(3).with("channel", thread);
    for words in ["tournament create format:swiss", "admin daily time:09:00"] {
        inside.slash(words).await.assert_private("mention me first");
    }
    discord.state().channels.get_mut(&3).unwrap()["member"] = json!({});
    inside.show("tournament create format:swiss").await;
}

#[tokio::test]
async fn a_role_must_be_harmless_and_passes_from_champion_to_champion() {
    let (discord, _bot, ann, _) = table(&[]).await;
    let role = |id: u64, position: u64, permissions: &str| json!({ "id": id.to_string(), "position": position, "permissions": permissions, "managed": false });
    {
        let mut state = discord.state();
        // Role 11 is as high as the bot's, but newer. Role 12 has only a permission that is newer than serenity.
        state.roles = vec![
            role(11, 1, "0"),
            role(12, 0, &(1_u64 << 51).to_string()),
            role(10, 1, "0"),
            role(14, 4, "0"),
            role(15, 5, &MANAGE_ROLES.to_string()),
        ];
        state.nicknames.insert(APPLICATION, "ttt".into());
        state.held_roles.push((APPLICATION, 10));
    }
    let create =
        |role: u64| format!("tournament create format:knockout variant:classic role:{role}");
    // In a channel's overwrites, the same bit means Manage Permissions.
    let channel_keeper = ann
        .with("member.permissions", MANAGE_ROLES.to_string())
        .with("member.roles", json!(["14"]));
    channel_keeper.slash(&create(11)).await.assert_private("you need Manage Roles");
    let keeper = channel_keeper.with("member.roles", json!(["15"]));
    keeper.slash(&create(11)).await.assert_private("I can't give that role");
    discord.state().roles[2] = role(10, 1, &MANAGE_ROLES.to_string());
    for (role, refusal) in
        [(12, "has permissions"), (14, "I can't give"), (15, "of your own above it")]
    {
        keeper.slash(&create(role)).await.assert_private(refusal);
    }

    for (count, players) in [(1, [2, 3]), (2, [3, 4]), (3, [5, 6])] {
        let sign_up = keeper.show(&create(11)).await;
        for id in players {
            discord.person(id).press(&sign_up, "Join").await;
        }
        keeper.show("tournament start").await;
        if count == 3 {
            discord.state().roles[0] = role(11, 1, "8");
        }
        play_until(&discord, count).await;
        if count < 3 {
            discord
                .until("the role is passed on", |it| {
                    it.held_roles == [(APPLICATION, 10), (players[0], 11)]
                })
                .await;
        }
    }
    eventually("an excuse", || {
        discord
            .messages_in(1)
            .into_iter()
            .find(|it| it.text().contains("could not give") && it.text().contains("2FA"))
    })
    .await;
    assert!(!discord.state().held_roles.contains(&(5, 11)));
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_POSTGRES_URL"]
async fn sixty_four_finish_a_swiss_while_two_processes_are_killed_in_turn() {
    const ROUNDS: usize = 4;
    let database = Database::postgres().await;
    let discord = Discord::start().await;
    let start = || Bot::of(&discord).set("DATABASE_URL", &database.url).started();
    // Both hear the same shard, so both run its jobs. The one that connected last gets the presses.
    let mut bots = [start().await, start().await];
    let words = format!(
        "tournament create format:swiss variant:classic clock:1h rounds:{ROUNDS} starts:15s"
    );
    let sign_up = discord.person(1).show(&words).await;
    for id in 1001..=1064 {
        discord.person(id).press(&sign_up, "Join").await.public();
    }

    let mut kills = 0;
    let kill = async {
        let rng = &mut StdRng::seed_from_u64(1);
        loop {
            pause(rng.random_range(1_500..4_000)).await;
            bots[kills % 2].kill().await;
            bots[kills % 2].start().await;
            kills += 1;
        }
    };
    let podium = tokio::select! {
        podium = play_until(&discord, 1) => podium,
        () = kill => unreachable!(),
    };
    assert!(
        kills >= 5 && podium.text().contains("1\\. `User 1001` (#1) · 8"),
        "{kills} {}",
        podium.text()
    );

    let sql = "SELECT details, x_user, o_user FROM games WHERE state = 'won'";
    let games: Vec<(String, String, String)> =
        sqlx::query_as(sql).fetch_all(&mut database.connect().await).await.unwrap();
    let fixture =
        |details: &str| details.parse::<serde_json::Value>().unwrap()["fixture"].to_string();
    let seats: HashSet<_> = games
        .iter()
        .flat_map(|(details, x, o)| [x, o].map(|user| (fixture(details), user)))
        .collect();
    let meetings: HashSet<_> = games.iter().map(|(_, x, o)| (x, o)).collect();
    assert_eq!([games.len(), meetings.len(), seats.len() / 2], [64 * ROUNDS; 3]);
    assert_eq!(database.dump().await.matches("\ngames: ").count(), games.len());
}
