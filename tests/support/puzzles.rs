//! Puzzles and the daily post, from outside.

use std::time::SystemTime;

use serde_json::Value;

use super::Bot;

/// Every puzzle, as `ttt puzzles --json` lists it.
pub async fn listed() -> Vec<Value> {
    let run = Bot::offline().run(&["puzzles", "--json"], "").await;
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The present minute in UTC, at which a post is due at once.
pub async fn this_minute() -> String {
    let seconds = || SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
    // The minute must not be over by the time that the bot reads it.
    while seconds() % 60 > 45 {
        tokio::time::sleep(std::time::Duration::from_millis(500)).await;
    }
    format!("{:02}:{:02}", seconds() / 3600 % 24, seconds() / 60 % 60)
}

/// The solver's moves in the text of a finished puzzle, such as `["1 1", "0 2"]`.
pub fn solution_in(text: &str) -> Vec<String> {
    let line = text.split_once("The solution: ").unwrap().1.lines().next().unwrap();
    line.split(" → ").step_by(2).map(|step| step[2..].to_owned()).collect()
}
