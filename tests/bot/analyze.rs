use crate::support::Bot;

#[tokio::test]
async fn it_reports_in_json_and_in_words() {
    let (bot, mut shown) = (Bot::offline(), String::new());
    for moves in [
        "",
        "1,1 0,1",
        "0,0 0,1 1,1",
        "0,0 1,0 0,1 1,1",
        "0,0 1,0 0,1 1,1 0,2",
        "1,1 0,0 0,2 2,0 1,0 1,2 2,1 0,1 2,2",
    ] {
        shown += &bot.run(&["analyze", "--moves", moves, "--time", "1s", "--json"], "").await.out;
        shown +=
            &(bot.run(&["analyze", "--variant", "Classic", "--moves", moves], "").await.out + "\n");
    }
    shown += &bot.run(&["analyze", "--moves", "0,0 1,0 0,1 1,1", "--level", "easy"], "").await.out;
    insta::assert_snapshot!(shown);
}

#[tokio::test]
async fn bad_input_names_its_cause() {
    for (option, value, cause) in [
        ("--moves", "1,1 1,1", "move 2 (1,1): 1 1 is already taken"),
        ("--moves", "-1,3", "row from 0 to 2"),
        ("--moves", "0,0 1,0 0,1 1,1 0,2 2,2", "after the game is over"),
        ("--moves", "1,1 b2", "\"b2\" is not part of a move"),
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
