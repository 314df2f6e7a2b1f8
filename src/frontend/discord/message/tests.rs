//! Every message fits Discord, for every size and at every stage of a game.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::*;
use crate::chat::command::{Button, Intent, Panel};
use crate::chat::view;
use crate::chat::view::tests::view_of;
use crate::model::game::testing::{NOON, duel, person};
use crate::model::{Action, Game, GameId, Seats};
use crate::rules::testing::every_variant;
use crate::rules::{Position, Target, Variant};

use crate::support::discord::limits;

/// The positions of a long game between the people with the longest ids. Nobody wins unless forced to.
pub fn stages(variant: Variant) -> Vec<Game> {
    let seats = Seats { x: person(&u64::MAX.to_string()), o: person(&(u64::MAX - 1).to_string()) };
    let mut games = vec![Game {
        id: GameId(i64::MAX),
        seats,
        position: variant.initial_position(),
        ..duel("")
    }];
    let mut cells: Vec<_> = variant.size().cells().collect();
    cells.shuffle(&mut StdRng::seed_from_u64(1));
    while let Some((game, mover)) = games.last().and_then(|game| Some((game, game.seat_to_move()?)))
    {
        let legal = || cells.iter().filter(|&&cell| game.position.check(cell.into()).is_ok());
        let cell =
            legal().find(|&&cell| game.position.after(cell).outcome().is_none()).or(legal().next());
        games.push(game.apply(mover, Action::Play((*cell.unwrap()).into()), NOON).unwrap());
    }
    games
}

/// Whole: a message would cut off what is too long.
pub fn assert_fits(view: &View, words: &Words) {
    let message = serde_json::to_value(Message::new(view, words, None).as_new()).unwrap();
    assert_eq!(limits::message(&message, &message), [""; 0], "{message}");
    assert_eq!(message["content"], markdown::without_lists(&view.text(words, &Markdown::TEXT)));
    assert!(!message["components"].to_string().contains('…'), "{message}");
    // Beyond 15 columns only the picture fits a phone, and the alt text of a nearly full board is clipped.
    let is_huge = view.grid.as_ref().is_some_and(|grid| grid.size.rows.max(grid.size.cols) > 15);
    if let Some(picture) = view.picture() {
        let beside = view.text(words, &Markdown { draws_large_grid: false, ..Markdown::TEXT });
        assert!(beside.encode_utf16().count() <= MAX_CONTENT, "{beside}");
        let alt_text = words.say(&picture.description(), &Markdown::TEXT);
        assert!(is_huge || alt_text.encode_utf16().count() <= MAX_ALT_TEXT, "{alt_text}");
    }
    if let Some(grid) = view.grid.as_ref().filter(|_| !is_huge) {
        assert!(
            grid.plain().lines().all(|line| line.chars().count() <= 33),
            "too wide for a phone"
        );
    }
}

#[test]
fn every_size_fits_early_and_late() {
    let words = Words::english();
    for variant in every_variant() {
        let games = stages(variant);
        let [first, .., late, over] = games.as_slice() else { panic!() };
        let asked = over.ask_rematch(&over.seats.x, GameId(1), NOON).unwrap().0;
        for game in [first, &first.clone().offered(), late, &late.expired(NOON), &asked] {
            for focus in [None, Some(1)] {
                let mut view = view_of(game, focus);
                view.lines.push(Phrase::new("under-way").commands(&["resign"]));
                assert_fits(&view, &words);
            }
        }
    }
}

#[test]
fn every_move_of_the_named_games_fits_and_can_be_made_by_buttons() {
    let words = Words::english();
    let intent = |key: &Key| match key.button {
        Button::Game(button) => button.intent,
        other => panic!("{other:?}"),
    };
    for (_, variant) in Variant::NAMED {
        for game in stages(variant) {
            let first = view_of(&game, None);
            assert_fits(&first, &words);
            let mut reachable = Vec::new();
            let stored = crate::model::delivery::testing::stored(game.clone());
            let rows = view::game(&stored, &stored.deliveries[0], Panel::Rows, None);
            assert_fits(&rows, &words);
            for key in rows.keys.iter().flatten().filter(|key| key.enabled) {
                let keys = match intent(key) {
                    Intent::Focus(part) => view_of(&game, part).keys.concat(),
                    _ => vec![key.clone()],
                };
                reachable.extend(keys.iter().filter(|key| key.enabled).map(intent));
            }
            let legal: Vec<_> = game
                .position
                .legal_moves()
                .map(|cell| {
                    if variant.has_gravity() {
                        Target::Column(cell.col.into())
                    } else {
                        cell.into()
                    }
                })
                .map(|target| Intent::Act(Action::Play(target)))
                .collect();
            assert!(
                reachable.len() == legal.len()
                    && legal.iter().all(|intent| reachable.contains(intent))
            );
        }
    }
}

#[test]
fn a_picture_is_a_small_png_of_any_shape() {
    let words = Words::english();
    for name in ["gomoku", "ultimate", "3x15:3", "15x3:5", "6x6:4"] {
        let view = view_of(stages(Variant::named(name).unwrap()).last().unwrap(), None);
        let message = Message::new(&view, &words, view.picture().unwrap().draw().ok());
        let png = &message.attachments()[0].bytes;
        let info = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap().info().size();
        assert!(
            info.0.max(info.1) <= 700 && png.len() < 1 << 20 && !message.content.contains("```")
        );
    }
}
