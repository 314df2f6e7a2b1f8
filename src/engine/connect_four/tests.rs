use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::*;
use crate::engine::Value;
use crate::rules::connect_four::COLUMNS;

fn solve(solver: &mut Solver, position: ConnectFour) -> Score {
    solver.solve(position, &mut Budget::of_nodes(u64::MAX)).unwrap()
}

#[test]
fn values_and_distances_from_eight_plies_on_are_those_of_another_solver() {
    let solver = &mut Solver::new(16 << 20);
    let rows = include_str!("../../../tests/data/connect-four-values.csv").lines().skip(1);
    let rows = rows.map(|row| Vec::from_iter(row.split(','))).filter(|row| row[0].len() >= 8);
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
