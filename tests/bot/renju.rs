//! Renju's forbidden moves, on Discord and in `ttt analyze`.

use serde_json::{Value, json};

use crate::support::Bot;
use crate::support::discord::VIEW_CHANNEL;
use crate::table;

/// After these moves, h8 would give X two open threes.
const TWO_PAIRS: [&str; 8] = ["f8", "a1", "g8", "a3", "h9", "a5", "h10", "a7"];

#[tokio::test]
async fn a_forbidden_cell_is_marked_has_no_button_and_is_refused_with_its_reason() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    discord.state().permissions = VIEW_CHANNEL;
    let mut board = ben.press(&ann.show("challenge variant:renju").await, "Accept").await.public();
    for (person, cell) in [&ann, &ben].into_iter().cycle().zip(TWO_PAIRS) {
        board = person.show(&format!("play cell:{cell}")).await;
    }
    assert!(
        board.text().contains(" X X # . ") && board.text().contains("marked on the board: 7 7."),
        "{}",
        board.text()
    );
    assert!(!board.has("7 7"));
    ann.slash("play cell:h8").await.assert_private("two open threes");
    assert!(!ann.show("play cell:o1").await.text().contains('#'));
    assert!(ben.show("play cell:h8").await.text().contains("X X[O]"));
}

#[tokio::test]
async fn analyze_lists_the_forbidden_cells_when_x_is_to_move() {
    for (variant, count, expected) in
        [("renju", 8, json!([[7, 7]])), ("renju", 7, json!([])), ("gomoku", 8, Value::Null)]
    {
        let arguments = [
            "analyze",
            "--json",
            "--time",
            "1ms",
            "--variant",
            variant,
            "--moves",
            &TWO_PAIRS[..count].concat(),
        ];
        let report: Value =
            serde_json::from_str(&Bot::offline().run(&arguments, "").await.out).unwrap();
        assert_eq!(report["forbidden"], expected);
    }
}

#[tokio::test]
async fn a_pasted_problem_is_won_by_a_four_whose_block_is_forbidden() {
    let problem = "analyze (;GM[4]RU[Renju]AB[fh][gh][hg][hf][cm]AW[dl][ek][fj]PL[W])\n";
    let out = Bot::offline().run(&["play"], problem).await.out.replace('\n', " ");
    assert!(
        out.contains("O is to move, and wins in 3") && out.contains("7 7 is forbidden to X"),
        "{out}"
    );
}
