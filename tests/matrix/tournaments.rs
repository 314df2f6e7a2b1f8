//! A tournament in a room.

use crate::world::Table;

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn four_finish_a_knockout() {
    let table = Table::new(&[]).await;
    let mut chat = table.room().await;
    let mut guests = Vec::new();
    for name in ["ben", "cy", "dee"] {
        let account = table.synapse.account(name).await;
        guests.push((account.id.clone(), chat.admit(&account).await));
    }
    chat.ask("!ttt-tournament create knockout classic name: Friday night")
        .await
        .says("Friday night")
        .says("`!ttt-tournament join`");
    chat.ask("!ttt-tournament join").await.says("Players: 1");
    for (_, guest) in &guests {
        guest.say("!ttt tournament join").await;
        chat.next().await.says("has joined");
    }
    chat.ask("!ttt-tournament start").await.says("begins now");
    assert_eq!(chat.next().await.says("Now playing: Semi-final").content["msgtype"], "m.image");

    // Whoever is to move plays their row. The better seed's comes first, and the other's has a gap.
    let seeds: Vec<&str> = [table.ann.id.as_str()]
        .into_iter()
        .chain(guests.iter().map(|(id, _)| id.as_str()))
        .collect();
    let mut pinged = Vec::new();
    let podium = loop {
        let message = chat.next().await;
        pinged.extend(message.pings().into_iter().map(String::from));
        if message.text().contains("The champion is") {
            break message;
        }
        if !message.text().contains("Your move") {
            continue;
        }
        let seed_of = |side: usize| {
            seeds.iter().position(|&id| message.content["ttt_bot.players"][side] == id).unwrap()
        };
        let cells = message.cells();
        let side = cells.matches(['X', 'O']).count() % 2;
        let wanted = if seed_of(side) < seed_of(1 - side) { [0, 1, 2] } else { [3, 4, 8] };
        let cell = wanted.into_iter().find(|&cell| cells.as_bytes()[cell] == b'.').unwrap();
        let mover = seed_of(side).checked_sub(1).map_or(&chat, |guest| &guests[guest].1);
        mover.say(&format!("!ttt {} {}", cell / 3, cell % 3)).await;
    };
    assert_eq!(podium.says("🥈").says("🥉").pings(), [seeds[0]]);
    assert_eq!(
        Vec::from_iter(seeds.iter().map(|&id| pinged.iter().filter(|&it| it == id).count())),
        [3, 2, 1, 1]
    );
    chat.ask("!ttt stats").await.says("Tournaments: 🥇 1");
}
