//! Swap2 by buttons, and exporting and importing a game.

use crate::records::assert_says;
use crate::support::Bot;
use crate::table;

#[tokio::test]
async fn two_people_open_by_buttons_and_export_their_game() {
    let (_discord, _bot, ann, ben) = table(&[]).await;
    let offer = ann.show("challenge variant:swap2").await;
    let mut board = ben.press(&offer, "Accept").await.public();
    let mut seen = vec![board.clone()];
    for (person, label) in [
        (&ann, "7 7"),
        (&ann, "6 8"),
        (&ann, "6 7"),
        (&ben, "Place two more"),
        (&ben, "5 7"),
        (&ben, "6 6"),
        (&ann, "Play O"),
        (&ann, "5 6"),
    ] {
        board = person.press(&board, label).await.public();
        seen.push(board.clone());
    }
    assert_says(&board, "X: <@2>  ·  O: <@1>");
    ann.press(&seen[6], "Play X").await.public();
    assert_says(&ben.resign(&board).await, "<@1> (O) wins");

    let export = ben.slash("export").await.message;
    assert!(export.is_private());
    let files = export.0["attachments"].as_array().unwrap();
    assert!(files[1]["filename"].as_str().unwrap().ends_with(".sgf"));
    let moves = export.text().split_once("Moves: ").unwrap().1;
    assert_eq!(moves, "h8i9h9h10g9g10");
    let bot = Bot::offline();
    std::fs::write(bot.folder.path().join("game.sgf"), files[1]["text"].as_str().unwrap()).unwrap();
    for arguments in [&["--game", "game.sgf"][..], &["--variant", "swap2", "--moves", moves]] {
        let run = bot.run(&[&["analyze", "--json", "--time", "1ms"], arguments].concat(), "").await;
        assert!(run.out.starts_with(r#"{"to_move":"X","outcome":null,"legal":219"#), "{}", run.err);
    }

    let text = |message: &crate::support::Message| {
        let labels = message.buttons().into_iter().filter_map(|it| it["label"].as_str());
        let actions: Vec<_> =
            labels.filter(|label| label.starts_with(char::is_alphabetic)).collect();
        let lines = message.text().lines().filter(|line| !line.starts_with("Time runs out"));
        format!("{}\n{actions:?}\n", lines.collect::<Vec<_>>().join("\n"))
    };
    insta::assert_snapshot!(seen.iter().chain([&export]).map(text).collect::<Vec<_>>().join("\n"));
}

#[tokio::test]
async fn without_uploads_an_export_holds_its_sgf_as_text() {
    let (discord, _bot, ann, _) = table(&[]).await;
    ann.show("start").await;
    ann.resign(&ann.show("move row:1 col:1").await).await;
    discord.state().upload_refusal = Some((403, 400_001));
    ann.slash("export").await.assert_private("SZ[3]RU[classic]");
}

#[tokio::test]
async fn a_record_is_read_in_any_unicode_form_and_a_bad_one_names_its_move() {
    let bot = Bot::offline();
    let analyze = async |bytes: &[u8]| {
        std::fs::write(bot.folder.path().join("game"), bytes).unwrap();
        bot.run(&["analyze", "--json", "--time", "1ms", "--game", "game"], "").await
    };
    let psq = "\u{feff}Piskvorky 9x7, 1:1, 0\r\n9,7,0\r\n1,1,0\r\n2,2,0\r\n";
    let utf16: Vec<u8> = psq.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [psq.as_bytes(), &utf16, b"(;GM[4]SZ[9:7]PB[J\xfcrgen];B[ig];W[aa];B[bb])"] {
        assert!(analyze(bytes).await.out.contains(r#""legal":60"#));
    }
    for (text, cause) in [
        ("(;GM[4]SZ[15];B[hh];W[hh])", "--game game: move 2 (7,7): 7 7 is already taken"),
        ("Piskvorky 21x21, 1:1, 0\n1,1,0", "Its board is 21x21"),
    ] {
        let run = analyze(text.as_bytes()).await;
        assert!(!run.ok && run.err.contains(cause), "{}", run.err);
    }
}
