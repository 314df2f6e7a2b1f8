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
        ("--variant", "21x21:5", "sides from 3 to 20"),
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
async fn it_reads_exercises_as_students_type_them() {
    for (arguments, value) in [
        (&["((3.0 12.0)(5.0 4.0))"][..], json!(4)),
        (&["((0.5 -0.2)(0.1 0.7))"], json!(0.1)),
        (&["(3,2,1)"], json!(3)),
        (&["((∞ 7) (-inf 9))"], json!(7)),
        (&["(+∞ a)"], json!("inf")),
        (&["((3 12) (5 4))", "--root", "min"], json!(5)),
        (&["max(min(3,12,8),min(2,x,y))"], json!(3)),
        (&["min(max(3,1),max(4,x))"], json!(3)),
    ] {
        assert_eq!(json(&[&["--tree"], arguments].concat()).await["value"], value, "{arguments:?}");
    }
    let run =
        Bot::offline().run(&["analyze", "--trace", "--tree", "min((1.5 -inf) (2 x))"], "").await;
    assert!(run.out.starts_with("Min α=−∞ β=+∞ → 1.5\n├─ 1  Max "), "{}", run.out);
}

#[tokio::test]
async fn an_answer_is_checked_and_not_given_away() {
    for (arguments, is_right, said) in [
        (["--tree", "((1.5 2) (0 9))", "--answer", "1.50"], true, "Right"),
        (["--tree", "((1.5 2) (0 9))", "--answer", "2"], false, "not the value"),
        (["--moves", "0,0", "--answer", "b2"], true, "1 1 draws"),
        (["--moves", "0,0", "--answer", "2,2"], false, "2 2 loses"),
        (["--moves", "0,0", "--answer", "0,0"], false, "not a legal move"),
        (["--variant", "ultimate", "--answer", "4,4"], false, "not proven"),
    ] {
        let run = Bot::offline().run(&[&["analyze"][..], &arguments].concat(), "").await;
        let text = run.out + &run.err;
        assert!(run.ok == is_right && text.contains(said) && !text.contains("1.5"), "{text}");
    }
}

#[tokio::test]
async fn a_large_game_gets_a_chance_a_line_and_ranked_candidates() {
    for (variant, moves) in [("gomoku", "h8i9"), ("ultimate", "4,4")] {
        let report = json(&["--variant", variant, "--moves", moves, "--time", "100ms"]).await;
        let candidates = report["candidates"].as_array().unwrap();
        assert!(
            candidates.len() == 4 && (0.01..=0.99).contains(&report["chance"].as_f64().unwrap())
        );
        assert!(candidates.is_sorted_by(|a, b| a["chance"].as_f64() >= b["chance"].as_f64()));
        assert!(report["best"] == candidates[0]["move"] && report["best"] == report["line"][0]);
    }
}

#[tokio::test]
async fn a_picture_of_a_large_game_picks_a_depth_and_says_so() {
    let bot = Bot::offline();
    let run = bot.run(&["analyze", "--variant", "gomoku", "--picture", "tree.png"], "").await;
    assert!(run.ok && run.err.contains("--depth 2") && bot.folder.path().join("tree.png").exists());
}

#[tokio::test]
async fn a_search_that_cannot_be_done_says_why() {
    let wide = format!("({})", "1 ".repeat(65));
    for (arguments, cause) in [
        (&["--variant", "4x4:4", "--search", "minimax"][..], "--depth 5"),
        (&["--tree", "((1 2) (3 a))"], "must read the leaf a"),
        (&["--tree", "((0,5 0,7)(0,2 0,9))"], "one leaf or two"),
        (&["--tree", "max(1, 2)", "--root", "min"], "--root names one side"),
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
