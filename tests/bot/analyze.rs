use serde_json::json;

use crate::support::Bot;

#[tokio::test]
async fn it_reports_in_json_and_in_words() {
    let bot = Bot::offline();
    let mut shown = String::new();
    for moves in [
        "",
        "1,1 0,1",
        "0,0 0,1 1,1",
        "0,0 1,0 0,1 1,1",
        "0,0 1,0 0,1 1,1 0,2",
        "1,1 0,0 0,2 2,0 1,0 1,2 2,1 0,1 2,2",
    ] {
        shown.push_str(
            &bot.run(&["analyze", "--moves", moves, "--time", "1s", "--json"], "").await.out,
        );
        shown.push_str(
            &(bot.run(&["analyze", "--variant", "Classic", "--moves", moves], "").await.out + "\n"),
        );
    }
    shown.push_str(
        &bot.run(&["analyze", "--moves", "0,0 1,0 0,1 1,1", "--level", "easy"], "").await.out,
    );
    insta::assert_snapshot!(shown);
}

#[tokio::test]
async fn bad_input_names_its_cause() {
    for (option, value, cause) in [
        ("--moves", "1,1 1,1", "move 2 (1,1): 1 1 is already taken"),
        ("--moves", "-1,3", "row from 0 to 2"),
        ("--moves", "0,0 1,0 0,1 1,1 0,2 2,2", "after the game is over"),
        ("--moves", "1,1 mid", "\"mid\" is not part of a move"),
        ("--moves", &"1,1 ".repeat(2000), "too long"),
        ("--variant", "chess", "classic"),
        ("--variant", "16x16:5", "sides from 3 to 15"),
        ("--level", "epic", "medium"),
        ("--time", "300", "with a unit"),
    ] {
        let run = Bot::offline().run(&["analyze", "--json", option, value], "").await;
        assert!(!run.ok && run.out.is_empty() && run.err.contains(cause), "{}", run.err);
    }
}

async fn json(arguments: &[&str]) -> serde_json::Value {
    let run = Bot::offline().run(&[&["analyze", "--json"], arguments].concat(), "").await;
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}", run.err))
}

#[tokio::test]
async fn the_textbook_searches_visit_the_known_number_of_positions() {
    for (search, moves, nodes) in [
        ("minimax", "", 549_946),
        ("alpha-beta", "", 18_297),
        ("minimax", "1,1", 55_505),
        ("alpha-beta", "1,1", 2_316),
    ] {
        let report = json(&["--search", search, "--moves", moves, "--time", "1ms"]).await;
        let found = json!([report["nodes"], report["value"], report["best"]]);
        assert_eq!(found, json!([nodes, "draw", [0, 0]]));
    }
}

#[tokio::test]
async fn a_search_that_stops_early_proves_only_what_it_saw() {
    for (moves, depth, value) in [
        ("", "2", "unknown"),
        ("", "9", "draw"),
        ("0,0 1,0 1,2 2,0", "2", "unknown"),
        ("0,0 1,0 1,2 2,0", "3", "win"),
        ("0,0 1,0 1,2 2,0 0,2", "2", "loss"),
    ] {
        assert_eq!(json(&["--moves", moves, "--depth", depth]).await["value"], value, "{moves}");
    }
}

#[tokio::test]
async fn it_searches_the_teaching_trees() {
    assert_eq!(
        json(&["--tree", "((3 2 1) (0 -1 -2) (1 0 0))"]).await,
        json!({"value": 1, "branch": 1, "nodes": 9, "read": [3, 2, 1, 0, 1], "pruned": [-1, -2, 0, 0]})
    );
    let report = json(&["--tree", "((3 2 1) ((0 -1 2) (3 a b) (-2 1 3)) (0 -3 4))"]).await;
    assert_eq!(json!([report["value"], report["pruned"]]), json!([2, ["a", "b", -3, 4]]));
}

#[tokio::test]
async fn a_search_that_cannot_be_done_says_why() {
    let wide = format!("({})", "1 ".repeat(65));
    for (arguments, cause) in [
        (&["--variant", "4x4:4", "--search", "minimax"][..], "--depth 5"),
        (&["--tree", "((1 2) (3 a))"], "must read the leaf a"),
        (&["--tree", "((1 2) (3"], "character 8"),
        (&["--tree", &"1 ".repeat(3000)], "4096"),
        (&["--tree", &wide, "--picture", "tree.png"], "64 leaves"),
        (&["--tree", "(1 2)", "--moves", "1,1"], "cannot be used with"),
        (&["--search", "minimax", "--with", "table"], "needs --search alpha-beta"),
        (&["--depth", "0"], "1..=225"),
        (&["--picture", "missing/tree.png"], "cannot write missing/tree.png"),
    ] {
        let run = Bot::offline().run(&[&["analyze"], arguments].concat(), "").await;
        assert!(!run.ok && run.out.is_empty() && run.err.contains(cause), "{}", run.err);
    }
}

#[tokio::test]
async fn a_picture_is_not_saved_under_another_formats_name() {
    let bot = Bot::offline();
    let run = bot.run(&["analyze", "--tree", "(1 2)", "--picture", "tree.svg"], "").await;
    assert!(!run.ok && run.err.contains(".png") && !bot.folder.path().join("tree.svg").exists());
}
