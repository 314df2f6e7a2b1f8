//! Tests of what the coach's views say, and that each fits a message.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::explanation::explanation;
use super::*;
use crate::chat::command::MoveList;
use crate::chat::view::View;
use crate::chat::view::tests::{Plain, shown};
use crate::coach;
use crate::engine::{Budget, Level};
use crate::i18n::Words;
use crate::rules::notation::Notation::Numbers;
use crate::rules::testing::{moves, play};
use crate::rules::{Move, Position, Variant};

/// The most characters of text. Discord takes 2,000, and other languages need more room than
/// English.
const MAX_TEXT: usize = 1_500;
/// The most characters of alt text, of which Discord takes 1,024.
const MAX_ALT_TEXT: usize = 900;

fn budget() -> Budget {
    Budget::of_nodes(600_000)
}

fn variant(name: &str) -> Variant {
    Variant::named(name).unwrap()
}

fn assert_fits(view: View) {
    if let Some(picture) = view.picture() {
        let alt_text = Words::english().say(&picture.description(), &Plain);
        // The text of a nearly full board beyond 15x15 is clipped.
        let is_huge = view.grid.as_ref().is_some_and(|grid| grid.size.cols > 15);
        assert!(is_huge || alt_text.chars().count() < MAX_ALT_TEXT, "{alt_text}");
        assert!(!alt_text.contains('{'), "{alt_text}");
        assert!(picture.draw().unwrap().width < 900);
    }
    let text = shown([view], "");
    assert!(text.chars().count() <= MAX_TEXT, "{text}");
}

#[test]
fn hints() {
    let views = [
        ("classic", "00"),
        ("classic", "00 10 12 20"),
        ("classic", "00 01 11"),
        ("vanishing", "01 11 00 02 20 10"),
        ("ultimate", "11 33 01 03"),
    ]
    .map(|(name, text)| {
        hint(
            &coach::hint(&play(variant(name).initial_position(), text), &mut budget()).unwrap(),
            Numbers,
        )
    });
    insta::assert_snapshot!(shown(views, "\n\n"));
}

#[test]
fn explanations() {
    let views = [
        ("classic", "11 00", Level::EXPERT),
        ("classic", "11 01", Level::EASY),
        ("5x5", "22 00", Level::MEDIUM),
        ("9x9:5", "44 33 45 00", Level::EASY),
    ]
    .map(|(name, text, level)| {
        let explained = coach::explain(variant(name), &moves(text), level, &mut budget()).unwrap();
        let view = explanation(&explained, Numbers);
        [view, search_details(&coach::search_details(explained, &mut budget()), Numbers)]
    })
    .concat();
    views.iter().cloned().for_each(assert_fits);
    insta::assert_snapshot!(shown(views, "\n\n"));
}

#[test]
fn analyses() {
    let views = [("classic", "11 01"), ("classic", "00 10 01 11 02"), ("9x9:5", "44 33 45")].map(
        |(name, text)| {
            let analysis = coach::analyze(
                &play(variant(name).initial_position(), text),
                &mut Budget::of_nodes(20_000),
            );
            analysis_page(&analysis, moves(text).last().copied(), false, Numbers)
        },
    );
    insta::assert_snapshot!(shown(views, "\n\n"));
}

#[test]
fn reviews() {
    let of = |name, text| coach::review(variant(name), &moves(text), &mut budget());
    let lost = of("classic", "11 00 01 21 12 10 02 20");
    let unplayed = of("classic", "");
    let steps = [None, Some(0), Some(7), Some(usize::MAX)].map(|step| review(&lost, step, Numbers));
    let others = [of("classic", "11 00"), of("9x9:5", "44 33 45 34 46 00 43"), unplayed.clone()];
    let views = steps.into_iter().chain(others.iter().map(|it| review(it, None, Numbers)));
    insta::assert_snapshot!(shown(views.chain([review(&unplayed, Some(1), Numbers)]), "\n\n"));
}

#[test]
fn connect_four() {
    let game = |text| {
        Variant::CONNECT_FOUR
            .initial_position()
            .replay(MoveList::of(text).on(Variant::CONNECT_FOUR).unwrap())
            .unwrap()
    };
    let hints = ["", "444444326"]
        .map(|text| hint(&coach::hint(&game(text).1, &mut budget()).unwrap(), Numbers));
    let explained = ["445531", "44443365"].map(|text| {
        explanation(
            &coach::explain(Variant::CONNECT_FOUR, &game(text).0, Level::EASY, &mut budget())
                .unwrap(),
            Numbers,
        )
    });
    let reviews = ["445561227", "44444431215"].map(|text| {
        review(&coach::review(Variant::CONNECT_FOUR, &game(text).0, &mut budget()), None, Numbers)
    });
    insta::assert_snapshot!(shown(hints.into_iter().chain(explained).chain(reviews), "\n\n"));
}

#[test]
fn every_view_of_a_random_game_fits_a_message() {
    let mut rng = StdRng::seed_from_u64(5);
    let scant = || Budget::of_nodes(5_000);
    for name in [
        "classic",
        "vanishing",
        "5x5",
        "3x5:4",
        "3x15:5",
        "ultimate",
        "gomoku",
        "connect-four",
        "renju",
        "20x20:5",
    ] {
        let mut position = variant(name).initial_position();
        let mut game = Vec::new();
        while let Some(cell) = position.legal_moves().choose(&mut rng) {
            game.push(cell);
            if game.len().is_power_of_two() || position.after(cell).outcome().is_some() {
                assert_fits(hint(&coach::hint(&position, &mut scant()).unwrap(), Numbers));
                let explained = coach::explain(variant(name), &game, Level::EASY, &mut scant());
                let explained = explained.unwrap();
                assert_fits(explanation(&explained, Numbers));
                assert_fits(search_details(
                    &coach::search_details(explained, &mut scant()),
                    Numbers,
                ));
                assert_fits(position_analysis(
                    &coach::analyze(&position, &mut scant()),
                    None,
                    Numbers,
                ));
            }
            position = position.after(cell);
        }
        let reviewed = coach::review(variant(name), &game, &mut scant());
        [None, Some(1), Some(game.len())]
            .into_iter()
            .for_each(|at| assert_fits(review(&reviewed, at, Numbers)));
    }
}

#[test]
fn the_review_of_a_full_gomoku_board_fits_a_message() {
    // Pairs that shift by two in each row never make five.
    let cells = variant("gomoku").initial_position().size().cells();
    let (x, o): (Vec<Move>, Vec<Move>) = cells.partition(|at| (at.col + 2 * at.row) % 4 < 2);
    let game: Vec<Move> = (0..225).map(|turn| [&x, &o][turn % 2][turn / 2]).collect();
    let reviewed = coach::review(variant("gomoku"), &game, &mut Budget::of_nodes(200_000));
    assert_eq!(reviewed.moves.len(), 225);
    assert_fits(review(&reviewed, None, Numbers));
}

#[test]
fn the_legend_goes_only_with_its_picture() {
    let explained = coach::explain(Variant::CLASSIC, &moves("11 00"), Level::EXPERT, &mut budget());
    let view = search_details(&coach::search_details(explained.unwrap(), &mut budget()), Numbers);
    let words = Words::english();
    assert!(view.text(&words, &Plain).contains('✂'));
    assert!(!view.text(&words, &crate::chat::view::Plain(&words)).contains('✂'));
}
