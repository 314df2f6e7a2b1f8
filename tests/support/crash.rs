//! Kills the bot at random moments under load, and checks that every move that was shown is kept.

use std::time::Duration;

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::{Bot, Database, Discord, Message, Person};

const PLAYERS: u64 = 40;

/// Returns the number of answers that were shown.
pub async fn rounds(database: &Database, rounds: u64) -> usize {
    let discord = Discord::start().await;
    let mut bot = Bot::of(&discord).set("DATABASE_URL", &database.url).started().await;
    let people: Vec<_> =
        (0..PLAYERS).map(|n| discord.person(1000 + n).in_channel(1 + n % 4)).collect();
    let mut boards = join_all(people.iter().map(|person| person.show("start level:easy"))).await;
    let mut answers = 0;
    for round in 0..rounds {
        let killed = CancellationToken::new();
        discord.state().calls.clear();
        let kill = async {
            discord.until("the load is on", |state| !state.calls.is_empty()).await;
            sleep(Duration::from_millis(StdRng::seed_from_u64(round).random_range(20..250))).await;
            bot.kill().await;
            // Answers that were already on the wire count as shown.
            sleep(Duration::from_millis(50)).await;
            killed.cancel();
        };
        let playing = people
            .iter()
            .zip(&boards)
            .map(|(person, board)| play(&discord, person, board, round, &killed));
        let (played, ()) = tokio::join!(join_all(playing), kill);
        answers += played.iter().sum::<usize>();
        bot.start().await;
        boards = join_all(
            people.iter().zip(&boards).map(|(person, board)| check(&discord, person, board)),
        )
        .await;
    }
    answers
}

async fn play(
    discord: &Discord,
    person: &Person,
    board: &Message,
    round: u64,
    killed: &CancellationToken,
) -> usize {
    let mut rng = StdRng::seed_from_u64(round * PLAYERS + person.id);
    for answers in 0.. {
        let board = discord.current(board).unwrap();
        let event = match board.free().choose(&mut rng) {
            Some(&cell) => person.tapping(&board, cell),
            None => person.pressing(&board, &board.buttons()[9]["custom_id"]),
        };
        if killed.run_until_cancelled(person.fire(&event)).await.is_none() {
            return answers;
        }
    }
    unreachable!()
}

/// A press from a revision that never was makes no move, and shows what the store holds.
async fn check(discord: &Discord, person: &Person, board: &Message) -> Message {
    let shown = discord.current(board).unwrap();
    let game = |message: &Message| {
        message.buttons()[0]["custom_id"].as_str().unwrap().split(':').nth(1).unwrap().to_owned()
    };
    let ask = person.pressing(&shown, &format!("1:{}:999:0,0", game(&shown)).into());
    let stored = person.send(&ask).await.public();
    if game(&stored) == game(&shown) {
        let kept = shown
            .cells()
            .chars()
            .zip(stored.cells().chars())
            .all(|(was, is)| was == '.' || was == is);
        assert!(kept, "{} was shown, but {} is stored", shown.cells(), stored.cells());
        // At most the one press that was under way, with the bot's reply, is there and unshown.
        assert!(stored.marks() <= shown.marks() + 2);
    } else {
        assert!(shown.is_over() && stored.marks() <= 1, "only a rematch leads to another game");
    }
    stored
}
