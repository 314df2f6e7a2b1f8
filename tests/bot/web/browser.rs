//! Runs the tests in `tests/browser`, which drive a real Chromium.

fn run(file: &str) {
    let output = std::process::Command::new("node")
        .args(["--test", "--test-reporter=spec", &format!("tests/browser/{file}.test.js")])
        .env("TTT_PROGRAM", env!("CARGO_BIN_EXE_ttt"))
        .output()
        .expect("Node is installed");
    let report = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{report}");
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci`"]
fn every_variant_is_played_to_its_end() {
    run("variants");
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci`"]
fn the_game_page_has_all_that_chat_has() {
    run("game");
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci`"]
fn nothing_is_lost_or_doubled() {
    run("outages");
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci`"]
fn every_page_is_accessible() {
    run("pages");
}

#[test]
#[ignore = "needs Chromium, Node, `npm ci`, Python and curl"]
fn an_engine_is_added_and_plays() {
    run("engines");
}

#[test]
#[ignore = "needs Node and `npm ci`"]
fn the_api_is_as_it_is_described() {
    run("api");
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci`"]
fn positions_and_searches_are_studied() {
    run("study");
}
