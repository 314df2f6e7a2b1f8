//! Tournaments in a room.

use std::time::Instant;

use crate::world::{Chat, Posted, Table};

/// A room with Ann and three guests, who have all joined a tournament on these terms. It gives its message too.
async fn four_join(table: &Table, terms: &str) -> (Chat, Vec<Chat>, Posted) {
    let mut chat = table.room().await;
    let mut players = vec![Chat::new(&table.ann, &chat.room, &table.me.id, None)];
    for name in ["ben", "cy", "dee"] {
        players.push(chat.admit(&table.synapse.account(name).await).await);
    }
    let overview = chat.ask(&format!("!ttt-tournament create {terms} name: Friday night")).await;
    overview.says("Friday night").says("`!ttt-tournament join`");
    for player in &players {
        player.say("!ttt tournament join").await;
        chat.next().await.says("has joined");
    }
    (chat, players, overview)
}

/// Answers a board that asks for a move. Whoever joined first plays the top row, and the other a row with a gap.
async fn play(board: &Posted, players: &[Chat]) {
    if !board.text().contains("Your move") {
        return;
    }
    let seed_of = |side: usize| {
        let id = &board.content["ttt_bot.players"][side];
        players.iter().position(|it| *id == *it.person.id).unwrap()
    };
    let cells = board.cells();
    let side = cells.matches(['X', 'O']).count() % 2;
    let wanted = if seed_of(side) < seed_of(1 - side) { [0, 1, 2] } else { [3, 4, 8] };
    let cell = wanted.into_iter().find(|&cell| cells.as_bytes()[cell] == b'.').unwrap();
    players[seed_of(side)].say(&format!("!ttt {} {}", cell / 3, cell % 3)).await;
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn four_finish_a_knockout() {
    let table = Table::new(&[]).await;
    let (mut chat, players, _) = four_join(&table, "knockout classic").await;
    chat.ask("!ttt-tournament start").await.says("begins now");

    let mut pinged = Vec::new();
    let podium = loop {
        let message = chat.next().await;
        pinged.extend(message.pings().into_iter().map(String::from));
        if message.text().contains("The champion is") {
            break message;
        }
        play(&message, &players).await;
    };
    assert_eq!(podium.says("🥈").says("🥉").pings(), [&table.ann.id]);
    let pings = players.iter().map(|it| pinged.iter().filter(|&id| *id == it.person.id).count());
    assert_eq!(Vec::from_iter(pings), [5, 4, 2, 2]);
    chat.ask("!ttt stats").await.says("Tournaments: 🥇 1");
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn four_finish_an_arena_inside_the_homeservers_rate_limit() {
    let table = Table::new(&[]).await;
    let (mut chat, players, overview) = four_join(&table, "arena classic 1+0 duration: 2m").await;
    table.synapse.restore_limit(&table.me).await;
    chat.ask("!ttt-tournament start").await.says("begins now");

    let (began, mut wins) = (Instant::now(), 0);
    let last_edit = loop {
        assert!(began.elapsed().as_secs() < 300, "the arena never ends");
        let message = chat.next_or_edit().await;
        if message.is_edit() {
            assert_eq!(message.content["m.relates_to"]["event_id"], overview.id);
            if message.text().contains("The champion is") {
                break message;
            }
            continue;
        }
        assert!(
            !message.text().contains("time") || message.text().contains("Your move"),
            "{}",
            message.text()
        );
        wins += usize::from(message.text().contains(") wins"));
        play(&message, &players).await;
    };
    assert!(wins >= 3 && !last_edit.text().contains("of 0"), "{wins}\n{}", last_edit.text());
    println!("{wins} games\n{}", last_edit.text());
}
