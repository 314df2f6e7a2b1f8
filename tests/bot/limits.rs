use futures_util::future::join_all;

use crate::support::discord::poll_until;
use crate::support::{Database, Effect};
use crate::{on_both_databases, pause, table};

on_both_databases!(a_person_has_25_games_at_most);

async fn a_person_has_25_games_at_most(database: Database) {
    let (_discord, _bot, ann, ben) = table(&[("DATABASE_URL", &database.url)]).await;
    let places: Vec<_> = (1..=40).map(|channel| ann.in_channel(channel)).collect();
    let answers = join_all(places.iter().map(|ann| ann.slash("start"))).await;
    let (refused, started): (Vec<_>, Vec<_>) =
        places.iter().zip(answers).partition(|(_, a)| a.message.is_private());
    assert_eq!(started.len(), 25);
    let (elsewhere, refusal) = &refused[0];
    refusal.assert_private("You have 25 games");
    elsewhere.slash("challenge").await.assert_private("You have 25 games");
    let offer = ben.in_channel(elsewhere.channel).show("challenge").await;
    elsewhere.press(&offer, "Accept").await.assert_private("You have 25 games");

    started[0].0.show("start level:easy").await;
    started[0].0.show("resign").await;
    elsewhere.press(&offer, "Accept").await.public();
}

#[tokio::test]
async fn a_request_that_cannot_be_read_counts_against_the_limit() {
    let (_discord, _bot, ann, _) = table(&[]).await;
    let answers = join_all((0..120).map(|_| ann.slash("challenge clock:soon"))).await;
    assert!(answers[0].message.text().contains("soon"));
    assert!(answers.iter().any(|answer| answer.message.text().contains("too fast")));
}

#[tokio::test]
async fn work_that_waits_for_a_slow_discord_is_bounded() {
    let (discord, bot, ..) = table(&[("TTT_HTTP_ADDR", "127.0.0.1:0")]).await;
    discord.inject("/callback", usize::MAX, Effect::Hang);
    for person in (1000..2000).map(|id| discord.person(id)) {
        drop(person.fire(&person.command("help")));
    }
    discord.until("the calls pile up", |state| state.calls.len() >= 256).await;
    let none_dropped = r#"ttt_errors_total{kind="dropped"} 0"#;
    poll_until("work is dropped", async || !bot.get("/metrics").await.1.contains(none_dropped))
        .await;
    assert!(bot.get("/metrics").await.1.contains(r#"ttt_errors_total{kind="dropped"}"#));
}

#[tokio::test]
async fn a_person_gets_a_burst_of_60_and_then_5_a_second() {
    let (_discord, _bot, ann, ben) = table(&[]).await;
    let began = std::time::Instant::now();
    let answers = join_all((0..120).map(|_| ann.slash("help"))).await;
    let served =
        answers.iter().filter(|answer| !answer.message.text().contains("too fast")).count();
    assert!(served >= 60 && served <= 61 + began.elapsed().as_millis() as usize / 200, "{served}");
    assert!(answers.iter().all(|answer| answer.message.is_private()));
    ben.show("start").await;
    pause(400).await;
    ann.show("start").await;
}
