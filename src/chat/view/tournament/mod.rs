//! A tournament's messages: its overview, the answers to its commands, its notices and its end.

mod notices;
mod overview;
mod pictures;
mod standings;
mod wording;

use super::View;
use crate::chat::command::Button;
use crate::i18n::Phrase;
use crate::model::tournament::{State, Tournament, TournamentAction};
use crate::model::{Fixture, Named, Stage, Timestamp, Zone};
pub use notices::{reminder, sitting_out, situation, users};
pub use overview::overview;
pub use pictures::bracket;
pub use standings::legend;
use standings::with_standings;
use wording::{cancelled, headed, podium};
pub use wording::{champion, check_in, runners_up, stage, terms, title, why_cancelled};

/// A tournament, as the answer to a request.
#[derive(Clone, Debug)]
pub struct TournamentPage {
    pub tournament: Tournament,
    pub news: TournamentNews,
    pub asker: Named,
    /// The address of the tournament's page on the web, if it has one.
    pub url: Option<String>,
    pub now: Timestamp,
}

/// What a page is shown for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentNews {
    /// The page is the tournament's own message.
    Overview,
    /// The asker has joined. They may have a game in the channel, which typed moves will not reach.
    Joined {
        has_game: bool,
    },
    CheckedIn,
    Left,
    Starting,
    Moved,
    Removed(Named),
    Standings,
}

impl TournamentNews {
    /// Whether the overview says the same a moment later, so that the answer need not stay.
    pub fn is_temporary(&self) -> bool {
        matches!(self, Self::Joined { .. } | Self::CheckedIn | Self::Left | Self::Starting)
    }
}

pub fn page(page: &TournamentPage) -> View {
    let TournamentPage { tournament, asker, url, now, .. } = page;
    let seed = tournament.seed_of(&asker.user);
    let own = match seed {
        Some(seed) if !asker.user.is_engine() => tournament.situation(seed, *now).map(situation),
        _ => None,
    };
    let about_asker = |key: &'static str| Phrase::new(key).named("player", asker);
    match (&page.news, tournament.state) {
        (_, State::Cancelled) => cancelled(tournament),
        (TournamentNews::Joined { has_game }, _) => {
            let joined = about_asker("tournament-joined").text("count", tournament.entrants.len());
            let warning = has_game.then(|| Phrase::new("tournament-other-game"));
            Vec::from_iter([joined].into_iter().chain(own).chain(warning)).into()
        }
        (TournamentNews::CheckedIn, _) => about_asker("tournament-checked-in").into(),
        (TournamentNews::Left, State::Running) if tournament.is_arena() => {
            about_asker("arena-paused").command("join", "tournament join").into()
        }
        (TournamentNews::Left, _) => about_asker("tournament-left").into(),
        (TournamentNews::Starting, _) => Phrase::new("tournament-starting").into(),
        (TournamentNews::Moved, _) => {
            let start = wording::starts_soon(tournament, *now);
            let series =
                tournament.plan.repeat.as_ref().map(|_| Phrase::new("tournament-moved-once"));
            let moved = Phrase::new("tournament-moved").text("start", local_start(tournament));
            Vec::from_iter([moved, start].into_iter().chain(series)).into()
        }
        (TournamentNews::Removed(player), _) => {
            Phrase::new("tournament-removed").named("player", player).into()
        }
        (TournamentNews::Overview, _) | (TournamentNews::Standings, State::SignUp) => {
            overview(tournament, url.as_deref(), *now)
        }
        (TournamentNews::Standings, State::Finished) => {
            headed(tournament, with_standings(podium(tournament, false), tournament, seed))
        }
        (TournamentNews::Standings, State::Running) => {
            let opening = [wording::progress(tournament, *now)].into_iter().chain(own).collect();
            headed(tournament, with_standings(opening, tournament, seed))
        }
    }
}

/// The day and the time of the start in full, by which its creator can tell that it is the one that was meant.
fn local_start(Tournament { plan, starts_at, .. }: &Tournament) -> String {
    let zone = plan.zone.clone().unwrap_or(Zone::UTC);
    format!("{} {} ({})", zone.day_at(*starts_at), zone.time_at(*starts_at), zone.name())
}

/// The podium with the final standings, or the news that the tournament was called off.
pub fn end(tournament: &Tournament) -> View {
    let mut view = match tournament.state {
        State::Finished => {
            headed(tournament, with_standings(podium(tournament, true), tournament, None))
        }
        _ => cancelled(tournament),
    };
    view.lines.extend(tournament.ends_its_series().then(|| Phrase::new("tournament-series-over")));
    view
}

pub fn role_not_given(role: &str) -> Phrase {
    Phrase::new("tournament-role-failed").roles("role", &[role.to_owned()])
}

/// What a game is played for. The game's own `heading` is still to be added.
pub(super) fn fixture(fixture: Fixture) -> Phrase {
    let key = if fixture.stage == Stage::Arena { "fixture-arena" } else { "fixture" };
    with_fixture(Phrase::new(key), fixture)
}

/// Adds the arguments `stage` and `leg`.
pub fn with_fixture(phrase: Phrase, fixture: Fixture) -> Phrase {
    let leg = Phrase::new(format!("leg-{}", fixture.leg));
    phrase.phrase("stage", stage(fixture.stage)).phrase("leg", leg)
}

/// The buttons under a tournament's board: Standings once its game is over, and in an arena Pause.
pub(super) fn board_buttons(
    fixture: Fixture,
    is_over: bool,
) -> impl Iterator<Item = (Phrase, Button)> {
    let standings = is_over.then_some(("button-standings", TournamentAction::Standings));
    let pause =
        (fixture.stage == Stage::Arena).then_some(("button-pause", TournamentAction::Leave));
    let labelled =
        move |(key, action)| (Phrase::new(key), Button::Tournament(fixture.tournament, action));
    standings.into_iter().chain(pause).map(labelled)
}
