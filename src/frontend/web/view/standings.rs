//! A tournament's table and its bracket.

use serde::Serialize;
use utoipa::ToSchema;

use crate::chat::view::tournament as view;
use crate::frontend::web::voice::Voice;
use crate::model::Timestamp;
use crate::model::tournament::{Format, Seed, Situation, Standing, State, Status, Tournament};
use crate::picture::Row;

#[derive(Serialize, ToSchema)]
#[schema(as = Standing)]
pub struct StandingView {
    place: usize,
    name: String,
    /// The id of their page. Only a member of the same community is shown it.
    player: Option<String>,
    is_you: bool,
    points: String,
    /// The Sonneborn-Berger score, or in an arena the number of wins.
    tie_break: String,
    /// The points of their latest games in an arena, the oldest first.
    recent: Vec<u32>,
    /// Whether their next game in an arena counts double.
    is_on_a_streak: bool,
    /// Whether they are still being paired, or were to the end.
    is_in: bool,
    /// What they are doing, if there is something to say.
    remark: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Round)]
pub struct RoundView {
    name: String,
    /// There are two for each pairing. One is null for a bye, or until it is known.
    slots: Vec<Option<Slot>>,
}

#[derive(Serialize, ToSchema)]
struct Slot {
    name: String,
    points: String,
    is_you: bool,
    is_through: bool,
    is_out: bool,
}

impl StandingView {
    /// `you` is the reader's seed.
    pub fn new(
        tournament: &Tournament,
        standing: &Standing,
        you: Option<Seed>,
        is_member: bool,
        now: Timestamp,
        voice: Voice<'_>,
    ) -> Self {
        let entrant = tournament.entrant(standing.seed);
        let has_paused = tournament.is_arena() && entrant.status == Status::Withdrawn;
        let remark = match (tournament.situation(standing.seed, now), entrant.status) {
            (Some(Situation::Playing(_)), _) => Some("web-is-playing"),
            (Some(Situation::MustCheckIn), _) => Some("web-not-checked-in"),
            _ if has_paused => (tournament.state == State::Running).then_some("web-is-paused"),
            (_, Status::Withdrawn | Status::Disqualified) => Some("web-is-withdrawn"),
            (_, Status::Active) => None,
        };
        let has_gone = entrant.status != Status::Active && remark.is_some();
        Self {
            place: standing.place,
            name: name(tournament, standing.seed, voice),
            player: entrant
                .user()
                .filter(|user| is_member && !user.is_engine())
                .map(|user| user.0.clone()),
            is_you: you == Some(standing.seed),
            points: standing.points.to_string(),
            tie_break: standing.tie_break.to_string(),
            recent: entrant.sheet.recent.clone(),
            is_on_a_streak: tournament.is_on_a_streak(standing.seed),
            is_in: !has_gone && standing.out_in.is_none(),
            remark: remark.map(|key| voice.word(key)),
        }
    }
}

impl RoundView {
    /// The rounds of a knockout's bracket, once that can be drawn.
    pub fn all(tournament: &Tournament, you: Option<Seed>, voice: Voice<'_>) -> Vec<Self> {
        let is_drawn = tournament.plan.format == Format::Knockout && !tournament.rounds.is_empty();
        let Some(bracket) = is_drawn.then(|| view::bracket(tournament)).flatten() else {
            return Vec::new();
        };
        let slot = |row: Row| {
            let seed = Seed(row.seed - 1);
            Slot {
                name: name(tournament, seed, voice),
                points: row.score,
                is_you: you == Some(seed),
                is_through: row.is_ahead,
                is_out: row.is_out,
            }
        };
        let first = (tournament.round_count() + 1).saturating_sub(bracket.rounds.len());
        let round = |(number, rows): (usize, Vec<Option<Row>>)| Self {
            name: voice.say(&view::stage(tournament.stage(number))),
            slots: rows.into_iter().map(|row| row.map(slot)).collect(),
        };
        (first..).zip(bracket.rounds).map(round).collect()
    }
}

fn name(tournament: &Tournament, seed: Seed, voice: Voice<'_>) -> String {
    match &tournament.entrant(seed).person {
        Some(person) => super::person_name(person, voice),
        None => voice.word("forgotten"),
    }
}
