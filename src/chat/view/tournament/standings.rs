//! The standings in text, which has the names in any script and serves screen readers.

use std::sync::Arc;

use super::pictures::{self, MAX_ROWS};
use super::wording::{stage, with_player};
use crate::chat::view::View;
use crate::i18n::Phrase;
use crate::model::tournament::{Format, MIN_PLAYERS, Seed, Standing, Status, Tournament};
use crate::picture::Picture;

/// Some `opening` lines, and then the standings with their picture.
pub(super) fn with_standings(
    opening: Vec<Phrase>,
    tournament: &Tournament,
    asker: Option<Seed>,
) -> View {
    let all = tournament.standings();
    let lines = [opening, lines(tournament, &all, MAX_ROWS, asker), legend(tournament)].concat();
    View { illustration: picture(tournament, &listed(&all, MAX_ROWS, asker)), ..lines.into() }
}

/// A line for each of the first `most` of `all`, and for the asker.
pub(super) fn lines(
    tournament: &Tournament,
    all: &[Standing],
    most: usize,
    asker: Option<Seed>,
) -> Vec<Phrase> {
    let mut lines = Vec::from_iter(listed(all, most, asker).iter().map(|it| line(tournament, it)));
    let further = all.len() - lines.len();
    lines.extend((further > 0).then(|| Phrase::new("standings-more").text("count", further)));
    lines
}

pub(super) fn picture(tournament: &Tournament, listed: &[Standing]) -> Option<Arc<dyn Picture>> {
    match tournament.plan.format {
        Format::Arena => None,
        Format::Knockout => pictures::bracket(tournament).map(|it| Arc::new(it) as _),
        Format::Swiss | Format::RoundRobin => Some(pictures::table(tournament, listed)),
    }
}

/// How the table is to be read.
pub fn legend(tournament: &Tournament) -> Vec<Phrase> {
    let has_streak = tournament.seeds().any(|seed| tournament.is_on_a_streak(seed));
    let keys: &[&'static str] = match tournament.plan.format {
        _ if tournament.entrants.len() < MIN_PLAYERS => &[],
        Format::Arena if has_streak => &["arena-streak", "arena-tie-breaks"],
        Format::Arena => &["arena-tie-breaks"],
        Format::Knockout => &[],
        Format::Swiss | Format::RoundRobin => &["standings-tie-breaks"],
    };
    keys.iter().copied().map(Phrase::new).collect()
}

fn listed(all: &[Standing], most: usize, asker: Option<Seed>) -> Vec<Standing> {
    let is_listed = |&(index, it): &(usize, &Standing)| index < most || Some(it.seed) == asker;
    all.iter().enumerate().filter(is_listed).map(|(_, &it)| it).collect()
}

fn line(tournament: &Tournament, standing: &Standing) -> Phrase {
    let entrant = tournament.entrant(standing.seed);
    let line = match standing.out_in {
        Some(round) => Phrase::new("standing-out").phrase("stage", stage(tournament.stage(round))),
        None if tournament.plan.format == Format::Knockout => Phrase::new("standing-in"),
        None if tournament.is_arena() => {
            let is_hot = tournament.is_on_a_streak(standing.seed);
            Phrase::new("arena-standing")
                .text("points", format!("{}{}", standing.points, if is_hot { " 🔥" } else { "" }))
                .text("wins", entrant.sheet.wins)
                .text("games", entrant.sheet.games)
        }
        None => Phrase::new("standing")
            .text("points", standing.points)
            .text("tie-break", standing.tie_break),
    };
    let line = line.text("place", standing.place).text("seed", standing.seed.number());
    let line = with_player(line, "player", tournament, standing.seed);
    let remark = match entrant.status {
        Status::Active => return line,
        _ if standing.out_in.is_some() => return line,
        Status::Withdrawn if tournament.is_arena() && !tournament.state.is_live() => return line,
        Status::Withdrawn if tournament.is_arena() => "standing-paused",
        Status::Withdrawn | Status::Disqualified => "standing-withdrawn",
    };
    Phrase::new(remark).phrase("line", line)
}
