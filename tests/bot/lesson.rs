//! Runs every command in the lesson. With `INSTA_UPDATE=always`, rewrites its output and pictures.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::support::Bot;

/// Processors may round the edges of shapes differently.
const TOLERANCE: u8 = 16;

fn docs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("docs")
}

/// Splits as a shell would, where only double quotes are used.
fn words(command: &str) -> Vec<&str> {
    let parts = command.split('"').zip([false, true].into_iter().cycle());
    let split = parts
        .map(|(part, quoted)| if quoted { vec![part] } else { part.split_whitespace().collect() });
    split.flatten().collect()
}

async fn output(bot: &Bot, command: &str) -> String {
    let run = bot.run(&words(command), "").await;
    assert!(run.ok, "ttt {command}: {}", run.err);
    run.out
}

/// The lesson with fresh output after each command, and a fresh count in each row of its table.
async fn rewritten(lesson: &str, bot: &Bot) -> String {
    let mut text = String::new();
    let mut is_output = false;
    for line in lesson.lines() {
        is_output &= line != "```";
        if let Some(command) = line.strip_prefix("$ ttt ") {
            text.push_str(&format!("{line}\n{}", output(bot, command).await));
            is_output = true;
        } else if let ["", step, options, _, _, ""] = line.split('|').collect::<Vec<_>>()[..]
            && let Some(search) = options.split('`').nth(1)
        {
            text.push_str(&format!("|{step}|{options}|"));
            for moves in ["0,0 1,0 1,2 2,0", ""] {
                let report =
                    output(bot, &format!("analyze --json --moves \"{moves}\" {search}")).await;
                let report: serde_json::Value = serde_json::from_str(&report).unwrap();
                text.push_str(&format!(" {} |", report["nodes"]));
            }
            text += "\n";
        } else if !is_output {
            text.push_str(&format!("{line}\n"));
        }
    }
    text
}

fn pixels(file: &Path) -> Vec<u8> {
    let mut reader = png::Decoder::new(Cursor::new(fs::read(file).unwrap())).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

#[tokio::test]
async fn the_lesson_shows_what_the_program_does() {
    let bot = Bot::offline();
    let page = docs().join("how-it-thinks.md");
    let is_update = env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always");
    let lesson = fs::read_to_string(&page).unwrap();
    let fresh = rewritten(&lesson, &bot).await;
    if is_update {
        fs::write(&page, &fresh).unwrap();
    } else {
        let drift = lesson.lines().zip(fresh.lines()).find(|(old, new)| old != new);
        assert!(lesson == fresh, "the lesson has drifted: {drift:#?}");
    }
    let links = lesson.split("](how-it-thinks/").skip(1);
    let names: Vec<&str> = links.filter_map(|rest| rest.split(')').next()).collect();
    assert_eq!(names.len(), lesson.matches(" --picture ").count());
    for name in names {
        let drawn = bot.folder.path().join(name);
        let kept = docs().join("how-it-thinks").join(name);
        if is_update {
            fs::copy(&drawn, &kept).unwrap();
        }
        let drawn = pixels(&drawn);
        let kept = pixels(&kept);
        let is_close = drawn.iter().zip(&kept).all(|(new, old)| new.abs_diff(*old) <= TOLERANCE);
        assert!(drawn.len() == kept.len() && is_close, "{name} has drifted");
    }
}
