//! Letter notation, wherever a cell is named.

use crate::chat::testing::*;
use crate::model::Language;
use crate::store::Location;
use crate::store::testing::on_both;

on_both!(
    the_setting_applies_at_once_and_only_in_its_community,
    refusals_and_prompts_use_letters,
    the_coach_names_no_cell_by_numbers,
    large_boards_are_labelled_with_letters,
    every_language_says_how_to_move,
);

async fn with_letters(location: Location) -> Process {
    let bot = Process::start(location, HOUR).await;
    bot.say("ann", "club", "admin notation letters").await;
    bot
}

async fn the_setting_applies_at_once_and_only_in_its_community(location: Location) {
    let bot = Process::start(location, HOUR).await;
    let offer = bot.say("ann", "club", "challenge anywhere").await;
    bot.say("ben", "den", &format!("join {}", code_in(&offer))).await;
    assert_has(&bot.say("ann", "club", "admin view").await, "Notation: numbers");
    let changed = bot.say("ann", "club", "admin notation letters").await;
    assert_eq!(changed, "I have changed this setting:\n• Notation: letters");
    assert_has(&bot.say("ann", "club", "admin notation letters").await, "as it was");
    assert_has(&bot.say("ann", "club", "admin view").await, "Notation: letters");

    let board = bot.say("ann", "club", "a1").await;
    assert_has(&board, "     a     b     c\n");
    assert_has(&board, "1 | [X] |");
    assert_has(&bot.say("ben", "den", "board").await, "2 | [X] |");
    assert_has(&bot.say("ben", "den", "a1").await, "2 0 is already taken");
}

async fn refusals_and_prompts_use_letters(location: Location) {
    let bot = with_letters(location).await;
    assert_has(&bot.say("ann", "club", "help").await, "`play b2`");
    assert_has(&bot.say("ann", "club", "start").await, "`play b2`");
    assert_has(&bot.say("ann", "club", "b2").await, "The bot played a3.");
    assert_has(&bot.say("ann", "club", "0 0").await, "a3 is already taken");
    assert_has(&bot.say("ann", "club", "d1").await, "from a to c and a row from 1 to 3");

    bot.script("club", "cy challenge dee ultimate; dee accept").await;
    let sent = "bottom left board (rows 1-3, columns a-c)";
    assert_has(&bot.say("cy", "club", "d4").await, sent);
    assert_has(&bot.say("dee", "club", "i9").await, sent);

    bot.script("club", "eve challenge fay vanishing; fay accept").await;
    bot.script("club", "eve a1; fay b1; eve c1; fay a2; eve b3").await;
    assert_has(&bot.say("fay", "club", "c2").await, "yours at a1 vanishes");
}

async fn the_coach_names_no_cell_by_numbers(location: Location) {
    let bot = with_letters(location).await;
    for (variant, cell) in [("classic", "b3"), ("9x9:5", "e5"), ("ultimate", "e5")] {
        bot.script("club", &format!("ann start {variant}; ann {cell}")).await;
        let mut said = vec![bot.say("ann", "club", "hint").await];
        said.push(bot.say("ann", "club", "explain").await);
        bot.say("ann", "club", "resign").await;
        said.push(bot.say("ann", "club", "review").await);
        said.push(bot.say("ann", "club", "review 1").await);
        said.push(bot.say("ann", "club", "explain details").await);
        said.push(bot.say("ann", "club", &format!("analyze {variant} {cell}")).await);
        assert_has(&said[0], "Hint for X: play ");
        assert_has(&said[1], "Why the bot (O) played ");
        assert_has(&said[3], &format!("X played {cell}."));
        // A row of the board begins with its label, or with a space.
        let lines = said.iter().flat_map(|text| text.lines());
        for line in lines.filter(|line| line.starts_with(char::is_alphabetic)) {
            let is_cell = |it: &[u8]| matches!(it, [b' ', b'0'..=b'9', b' ', b'0'..=b'9']);
            assert!(!line.as_bytes().windows(4).any(is_cell), "{line}");
        }
        bot.wait(SECOND).await;
    }
}

async fn large_boards_are_labelled_with_letters(location: Location) {
    let bot = with_letters(location).await;
    bot.say("ann", "club", "challenge ben gomoku").await;
    assert_has(&bot.say("ben", "club", "accept").await, "`play h8`");
    let board = bot.say("ann", "club", "5 9").await;
    assert_has(&board, "O: ben\n   a b c d e f g h i j k l m n o\n15 . .");
    assert_has(&board, "\n10 . . . . . . . . .[X].");
}

async fn every_language_says_how_to_move(location: Location) {
    let bot = with_letters(location).await;
    bot.say("ann", "club", "start").await;
    for language in Language::all() {
        bot.say("ann", "club", &format!("admin language {}", language.tag())).await;
        assert_has(&bot.say("ann", "club", "admin view").await, "letters");
        assert_has(&bot.say("ann", "club", "board").await, "`play b2`");
        assert_has(&bot.say("ann", "club", "help").await, "`play b2`");
        assert_has(&bot.say("ann", "club", "z9").await, "3");
    }
}
