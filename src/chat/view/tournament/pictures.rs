//! What a tournament's bracket and table show.

use std::sync::Arc;

use crate::model::tournament::{Pairing, Seed, Standing, Status, Tournament};
use crate::picture::{Bracket, Picture, Row, Table};

/// The most players who are listed and drawn, beside the one who asks.
pub(super) const MAX_ROWS: usize = 16;

pub(super) fn table(tournament: &Tournament, standings: &[Standing]) -> Arc<dyn Picture> {
    let row = |it: &Standing| {
        let row = Row {
            score: it.points.to_string(),
            is_ahead: it.place == 1,
            is_out: tournament.entrant(it.seed).status != Status::Active,
            ..row(tournament, it.seed)
        };
        (it.place, row, it.tie_break.to_string())
    };
    Arc::new(Table { rows: standings.iter().map(row).collect() })
}

/// The bracket from the last sixteen on, once those are known.
pub fn bracket(tournament: &Tournament) -> Option<Bracket> {
    let begun = tournament.rounds.iter().filter(|round| 2 * round.len() <= MAX_ROWS);
    let mut rounds: Vec<Vec<Option<Row>>> = Vec::new();
    for round in begun {
        rounds.push(round.iter().flat_map(|pairing| rows(tournament, pairing)).collect());
    }
    // The rounds to come show whoever is through already.
    let through = |it: &Pairing| it.is_over(&tournament.plan).then(|| row(tournament, it.leader()));
    let mut next: Vec<Option<Row>> = tournament.pairings().iter().map(through).collect();
    while next.len() > 1 {
        let later = vec![None; next.len() / 2];
        rounds.push(std::mem::replace(&mut next, later));
    }
    let is_reached = 2 * tournament.pairings().len() <= MAX_ROWS;
    is_reached.then_some(Bracket { rounds })
}

fn rows(tournament: &Tournament, pairing: &Pairing) -> [Option<Row>; 2] {
    let is_over = pairing.is_over(&tournament.plan);
    let row = |seed: Seed| Row {
        score: if pairing.scores.is_empty() {
            String::new()
        } else {
            pairing.points_of(seed).to_string()
        },
        is_ahead: is_over && pairing.leader() == seed,
        is_out: is_over && pairing.leader() != seed,
        ..row(tournament, seed)
    };
    [Some(row(pairing.first)), pairing.second.map(row)]
}

fn row(tournament: &Tournament, seed: Seed) -> Row {
    let name = tournament.entrant(seed).person.as_ref().and_then(|person| person.name.as_ref());
    Row {
        seed: seed.number(),
        name: name.map(ToString::to_string).unwrap_or_default(),
        ..Row::default()
    }
}
