//! Puzzles over the API.

use serde_json::{Value, json};

use super::club;

#[tokio::test]
async fn a_solution_that_one_guest_is_shown_solves_the_daily_puzzle_for_another() {
    let (_bot, ann, ben) = club(&[]).await;
    let daily = ann.post("puzzles", Value::Null).await;
    let id = daily["id"].as_str().unwrap();
    let given_up = ann.post(&format!("puzzles/{id}/solution"), Value::Null).await;
    assert_eq!(given_up["state"], "failed");

    let mut puzzle = ben.post("puzzles", Value::Null).await;
    let line = given_up["position"]["notes"].as_array().unwrap();
    for step in line.iter().filter(|step| step["mark"] == daily["you"]) {
        let order = json!({ "ply": puzzle["ply"], "move": step["cell"] });
        puzzle = ben.post(&format!("puzzles/{id}/moves"), order.clone()).await;
        assert_eq!(puzzle["is_right"], true);
        let repeated = ben.post(&format!("puzzles/{id}/moves"), order).await;
        assert_eq!((&repeated["ply"], &repeated["misses"]), (&puzzle["ply"], &json!(0)));
    }
    assert_eq!(puzzle["state"], "solved");
}

#[tokio::test]
async fn an_id_opens_no_puzzle_of_a_day_to_come() {
    let (_bot, ann, _) = club(&[]).await;
    let practice = ann.post("puzzles", json!({ "puzzle": "next", "variant": "gomoku" })).await;
    assert_eq!(practice["variant"], "gomoku");
    for id in ["practice-1", "daily-40000", practice["id"].as_str().unwrap()] {
        assert_eq!(ann.post("puzzles", json!({ "puzzle": id })).await["id"], practice["id"]);
    }
    assert_eq!(ann.refused("puzzles/practice-1/solution", Value::Null).await.0, 404);
}

#[tokio::test]
async fn a_hint_and_a_skip_each_count_against_the_attempt() {
    let (_bot, ann, _) = club(&[]).await;
    let skipped = ann.post("puzzles", json!({ "puzzle": "next", "variant": "gomoku" })).await;
    let route =
        |puzzle: &Value, part: &str| format!("puzzles/{}/{part}", puzzle["id"].as_str().unwrap());
    let next = ann.post(&route(&skipped, "skip"), Value::Null).await;
    assert_ne!(next["id"], skipped["id"]);
    assert_eq!(ann.post(&route(&skipped, "solution"), Value::Null).await["state"], "failed");
    let hinted = ann.post(&route(&next, "hint"), Value::Null).await.to_string();
    assert!(hinted.contains("Hint: play") && hinted.contains("Tries left: 2"), "{hinted}");
}
