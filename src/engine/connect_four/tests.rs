use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};

use super::book::Book;
use super::*;
use crate::engine::{Score, Value, mate};
use crate::rules::{Mark, Outcome};

fn unlimited() -> Budget {
    Budget::of_nodes(u64::MAX)
}

fn after(columns: &str) -> ConnectFour {
    ConnectFour::from_columns(columns).unwrap()
}

/// Each row has a position, its value and plies, its best columns and those that keep the value.
fn known_values() -> impl Iterator<Item = Vec<&'static str>> {
    include_str!("../../../tests/data/connect-four-values.csv")
        .lines()
        .skip(1)
        .map(|row| row.split(',').collect())
}

fn solve(solver: &mut Solver, position: ConnectFour) -> Score {
    solver.solve(position, &mut unlimited()).unwrap()
}

#[test]
fn values_and_distances_from_eight_plies_on_are_those_of_another_solver() {
    let solver = &mut Solver::new(16 << 20);
    let rows = known_values().filter(|row| row[0].len() >= 8);
    let check = |row: &Vec<&str>| {
        let score = solve(solver, ConnectFour::from_columns(row[0]).unwrap());
        let value = format!("{:?}", score.value()).to_lowercase();
        assert_eq!((&*value, score.plies()), (row[1], row[2].parse().ok()), "{}", row[0]);
    };
    assert_eq!(rows.inspect(check).count(), 464);
}

fn minimax(position: ConnectFour) -> Score {
    let children = (0..COLUMNS).filter_map(|index| position.dropped(index));
    match position.outcome() {
        Some(outcome) => Score::of_ending(outcome, position.to_move(), 0),
        None => children.map(|child| (-minimax(child)).delayed(1)).max().unwrap(),
    }
}

#[test]
fn endings_have_the_score_of_plain_minimax_with_a_table_of_any_size() {
    let rng = &mut StdRng::seed_from_u64(4);
    let mut solvers = [0, 1 << 20].map(Solver::new);
    let mut values = Vec::new();
    while values.len() < 3000 {
        let mut position = ConnectFour::default();
        // A move that ends the game is taken only at last, so that most games get far.
        for attempt in 0..200 {
            let Some(next) = position.dropped(rng.random_range(0..COLUMNS)) else { continue };
            if next.outcome().is_some() && attempt < 150 {
                continue;
            }
            position = next;
            if position.empty().count_ones() <= 11 {
                let expected = minimax(position);
                assert_eq!(
                    solvers.each_mut().map(|it| solve(it, position)),
                    [expected; 2],
                    "{position:?}"
                );
                values.push(expected.value());
            }
        }
    }
    assert!([Value::Win, Value::Draw, Value::Loss].iter().all(|it| values.contains(it)));
}

#[test]
fn a_search_that_runs_out_leaves_nothing_wrong_behind() {
    let (solver, position) =
        (&mut Solver::new(1 << 20), ConnectFour::from_columns("56763463").unwrap());
    let mut attempts = (8..).map(|power| solver.solve(position, &mut Budget::of_nodes(1 << power)));
    assert_eq!(attempts.next(), Some(None));
    assert_eq!(attempts.flatten().next(), Some(Score::loss_at(32)));
}

#[test]
fn an_analysis_from_the_book_or_the_solver_has_the_best_columns_of_another_solver() {
    let is_quick =
        |row: &Vec<&str>| row[0].len() >= 16 || Book::BUILT_IN.get(after(row[0])).is_some();
    let check = |row: &Vec<&str>| {
        let found = after(row[0]).analyze(&mut Tables::default(), &mut unlimited());
        let value = format!("{:?}", found.value.unwrap()).to_lowercase();
        assert_eq!((&*value, found.plies), (row[1], row[2].parse().ok()), "{row:?}");
        assert!(
            found.best.iter().all(|cell| row[3].contains(char::from(b'1' + cell.col))),
            "{row:?} {found:?}"
        );
    };
    assert!(
        known_values().filter(is_quick).inspect(check).filter(|row| row[0].len() <= 4).count() > 30
    );
}

#[test]
fn with_too_little_time_an_analysis_claims_less_and_nothing_false() {
    let position = after("56763463");
    let found = |nodes| position.analyze(&mut Tables::default(), &mut Budget::of_nodes(nodes));
    assert!(matches!(found(0), Analysis { value: None, plies: None, estimate: Some(_), .. }));
    let claims: Vec<_> =
        (12..22).map(|power| found(1 << power)).map(|it| (it.value, it.plies)).collect();
    assert!(
        claims.iter().all(|it| matches!(it, (None, None) | (Some(Value::Loss), None | Some(32)))),
        "{claims:?}"
    );
    assert_eq!(claims.last(), Some(&(Some(Value::Loss), Some(32))));
}

/// The positions with `expert` to move that it can meet as either side, up to the end of the book's repertoire.
fn repertoire() -> Vec<ConnectFour> {
    let replies =
        |position: ConnectFour| (0..COLUMNS).filter_map(move |column| position.dropped(column));
    let mut pending =
        Vec::from_iter(replies(ConnectFour::default()).chain([ConnectFour::default()]));
    let mut found = Vec::new();
    while let Some(position) = pending.pop() {
        if position.marks().count() <= Book::REPERTOIRE_PLIES && !position.can_win(1) {
            found.push(position);
            let entry = Book::BUILT_IN
                .get(position)
                .unwrap_or_else(|| panic!("the book lacks {position:?}"));
            pending.extend(
                replies(position.dropped(entry.column).unwrap())
                    .filter(|it| it.outcome().is_none()),
            );
        }
    }
    found
}

#[test]
fn the_book_is_small_has_every_line_of_expert_and_a_sample_of_it_is_right() {
    assert!(size_of_val(Book::BUILT_IN.0) < 1 << 20);
    let mut positions = repertoire();
    positions.retain(|position| position.marks().count() >= 8);
    let solver = &mut Solver::new(16 << 20);
    for &position in positions.choose_multiple(&mut StdRng::seed_from_u64(1), 40) {
        let entry = Book::BUILT_IN.get(position).unwrap();
        assert_eq!(solve(solver, position), entry.score, "{position:?}");
        assert_eq!(
            -solve(solver, position.dropped(entry.column).unwrap()).delayed(1),
            entry.score,
            "{position:?}"
        );
    }
}

fn play_out(mut mover: impl FnMut(ConnectFour) -> Option<Move>) -> Outcome {
    let mut position = ConnectFour::default();
    while position.outcome().is_none() {
        position = position.after(position.check(mover(position).unwrap().into()).unwrap());
    }
    position.outcome().unwrap()
}

#[test]
fn expert_wins_as_x_with_no_time_at_all() {
    let rng = &mut StdRng::seed_from_u64(1);
    for opponent in Level::all().chain(Level::all().skip(6)) {
        let outcome = play_out(|position| match position.to_move() {
            Mark::X => position.choose(Level::EXPERT, Variety::On, &mut Budget::of_nodes(0), rng),
            Mark::O => position.choose(opponent, Variety::On, &mut Budget::of_nodes(20_000), rng),
        });
        assert_eq!(outcome, Outcome::Win(Mark::X), "{opponent}");
    }
}

#[test]
fn expert_keeps_the_value_with_no_time_and_is_quickest_with_enough() {
    let rng = &mut StdRng::seed_from_u64(1);
    for row in known_values().filter(|row| row[0].len() >= 14) {
        for (nodes, columns) in [(0, row[4]), (u64::MAX, row[3])] {
            let cell = after(row[0])
                .choose(Level::EXPERT, Variety::On, &mut Budget::of_nodes(nodes), rng)
                .unwrap();
            assert!(
                columns.contains(char::from(b'1' + cell.col)),
                "{row:?} {cell} with {nodes} nodes"
            );
        }
    }
}

#[test]
fn each_named_level_beats_the_one_below() {
    let rng = &mut StdRng::seed_from_u64(1);
    for pair in Level::NAMED[..3].windows(2) {
        let wins = Mark::BOTH.into_iter().cycle().take(20).filter(|&stronger| {
            let level = |position: ConnectFour| pair[usize::from(position.to_move() == stronger)];
            play_out(|it| it.choose(level(it), Variety::On, &mut unlimited(), rng))
                == Outcome::Win(stronger)
        });
        assert!(wins.count() >= 15, "{pair:?}");
    }
}

#[test]
fn a_low_level_overlooks_a_diagonal_more_often_than_a_row_and_never_its_own_win() {
    let rng = &mut StdRng::seed_from_u64(1);
    let mut times = |columns, wanted: u8| {
        let mut play = || {
            after(columns).choose(Level::numbered(2).unwrap(), Variety::On, &mut unlimited(), rng)
        };
        (0..200).filter(|_| play().unwrap().col == wanted).count()
    };
    let (row, diagonal, win) = (times("43526", 6), times("45563667727", 6), times("435261", 6));
    assert!(row > diagonal + 60, "{row} {diagonal}");
    assert_eq!((win, times("121212", 0)), (200, 200));
}

#[test]
fn the_mate_search_agrees_with_trying_every_move() {
    let rng = &mut StdRng::seed_from_u64(1);
    let mut wins = 0;
    for _ in 0..10 {
        let next = |it: &ConnectFour| Some(it.after(it.legal_moves().choose(rng)?));
        for position in std::iter::successors(Some(ConnectFour::default()), next) {
            for moves in 0..=3 {
                assert_eq!(
                    position.must_lose(moves),
                    mate::defence_fails(&position, moves),
                    "{position:?}"
                );
                let can_win = moves > 0 && position.outcome().is_none() && position.can_win(moves);
                assert_eq!(can_win, mate::attack(&position, moves), "{position:?}");
                wins += usize::from(can_win);
            }
        }
    }
    assert!(wins > 50, "{wins}");
}
