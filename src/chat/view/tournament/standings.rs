//! The standings in text, which has the names in any script and serves screen readers.

use super::pictures::{self, MAX_ROWS};
use super::wording::stage;
use crate::chat::view::View;
use crate::i18n::Phrase;
use crate::model::tournament::{Format, Seed, Standing, Status, Tournament};

/// Some `lines`, and then the standings with their picture.
pub(super) fn with_standings(
    mut lines: Vec<Phrase>,
    tournament: &Tournament,
    asker: Option<Seed>,
) -> View {
    let all = tournament.standings();
    let is_listed = |&(index, it): &(usize, &Standing)| index < MAX_ROWS || Some(it.seed) == asker;
    let listed: Vec<Standing> =
        all.iter().enumerate().filter(is_listed).map(|(_, &it)| it).collect();
    lines.extend(listed.iter().map(|standing| line(tournament, standing)));
    if all.len() > listed.len() {
        lines.push(Phrase::new("standings-more").text("count", all.len() - listed.len()));
    }
    let illustration = match tournament.plan.format {
        Format::Knockout => pictures::bracket(tournament),
        Format::Swiss | Format::RoundRobin => {
            lines.push(Phrase::new("standings-tie-breaks"));
            Some(pictures::table(tournament, &listed))
        }
    };
    View { illustration, ..lines.into() }
}

fn line(tournament: &Tournament, standing: &Standing) -> Phrase {
    let entrant = tournament.entrant(standing.seed);
    let line = match standing.out_in {
        Some(round) => Phrase::new("standing-out").phrase("stage", stage(tournament.stage(round))),
        None if tournament.plan.format == Format::Knockout => Phrase::new("standing-in"),
        None => Phrase::new("standing")
            .text("place", standing.place)
            .text("points", standing.points)
            .text("tie-break", standing.tie_break),
    };
    let line = line.text("seed", standing.seed.number());
    let line = match &entrant.person {
        Some(person) => line.named("player", &person.in_a_list()),
        None => line.phrase("player", Phrase::new("forgotten")),
    };
    let has_gone = entrant.status != Status::Active && standing.out_in.is_none();
    if has_gone { Phrase::new("standing-withdrawn").phrase("line", line) } else { line }
}
