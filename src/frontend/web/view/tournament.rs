//! A tournament, as one reader sees it.

use std::time::Duration;

use serde::Serialize;
use utoipa::ToSchema;

use super::standings::{RoundView, StandingView};
use super::variant_name;
use crate::chat::view::tournament as view;
use crate::frontend::web::api::tournaments::EntryAction;
use crate::frontend::web::visitor::Visitor;
use crate::frontend::web::voice::Voice;
use crate::i18n::Phrase;
use crate::model::Timestamp;
use crate::model::tournament::{Seed, Situation, State, Tournament};
use crate::service::{Actor, TournamentSnapshot};

/// The most players who are listed, beside the reader.
const MAX_STANDINGS: usize = 50;
/// The most games that are offered for watching.
const MAX_GAMES: usize = 6;

/// A tournament. Its words are in the reader's language.
#[derive(Serialize, ToSchema)]
#[schema(as = Tournament)]
pub struct TournamentView {
    /// The tournament's secret id. Whoever has it may follow it, and watch its games.
    pub id: String,
    /// A number that rises with each change.
    revision: u32,
    /// It is `arena`, `knockout`, `swiss` or `round-robin`.
    format: String,
    state: StateView,
    /// Whether outside engines play in it, and no people.
    pub is_for_engines: bool,
    pub name: String,
    /// The format and the variant.
    pub summary: String,
    /// How far it has come.
    pub headline: String,
    /// The time until what the headline names: the start, the next round, or an arena's end.
    milliseconds_left: Option<u64>,
    /// The runners-up, once it is over.
    podium: Vec<String>,
    /// How it is played.
    terms: Vec<String>,
    /// The first players, and then the reader if they stand lower. Before the start, they are in the order of joining.
    standings: Vec<StandingView>,
    /// What there is to say under the standings.
    notes: Vec<String>,
    /// A knockout's rounds, from the last sixteen on.
    bracket: Vec<RoundView>,
    /// The ids of the live games of the best-placed players.
    games: Vec<String>,
    you: You,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = TournamentState)]
enum StateView {
    SignUp,
    Running,
    Finished,
    Cancelled,
}

/// What the reader is to a tournament.
#[derive(Default, Serialize, ToSchema)]
#[schema(as = Participation)]
struct You {
    /// What they are waiting for, or how they could take part.
    situation: Option<String>,
    /// The id of the game that they are playing in it.
    game: Option<String>,
    actions: Vec<Offer>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = EntryOffer)]
struct Offer {
    action: EntryAction,
    label: String,
    /// What to ask first, if the action cannot be undone.
    question: Option<String>,
}

impl TournamentView {
    pub fn new(snapshot: &TournamentSnapshot, reader: Option<&Actor>, visitor: &Visitor) -> Self {
        let TournamentSnapshot { tournament, standings, games } = snapshot;
        let (now, voice) = (visitor.service().now(), visitor.voice());
        let is_member = reader.is_some_and(|it| it.is_in_community_of(tournament));
        let seed = reader.and_then(|it| it.seed_in(tournament));
        let (headline, until) = headline(tournament);
        let podium = (tournament.state == State::Finished).then(|| view::runners_up(tournament));

        let listed = standings.iter().enumerate();
        let listed = listed.filter(|&(index, it)| index < MAX_STANDINGS || Some(it.seed) == seed);
        let listed = Vec::from_iter(
            listed.map(|(_, it)| StandingView::new(tournament, it, seed, is_member, now, voice)),
        );
        let further = standings.len() - listed.len();
        let mut notes =
            Vec::from_iter(standings.is_empty().then(|| Phrase::new("tournament-nobody")));
        notes.extend((further > 0).then(|| Phrase::new("standings-more").text("count", further)));
        if !standings.is_empty() && !tournament.rounds.is_empty() {
            notes.extend(view::legend(tournament));
        }
        let mut terms = view::terms(tournament);
        if seed.is_none() {
            terms.extend(view::check_in(tournament, now));
        }
        let open = tournament.open_pairings(standings).into_iter();
        let top_games = open.filter_map(|pairing| games.get(&pairing.live?)).take(MAX_GAMES);
        Self {
            id: tournament.web_id.map(|id| id.to_string()).unwrap_or_default(),
            revision: tournament.revision,
            format: tournament.plan.format.to_string(),
            state: match tournament.state {
                State::SignUp => StateView::SignUp,
                State::Running => StateView::Running,
                State::Finished => StateView::Finished,
                State::Cancelled => StateView::Cancelled,
            },
            is_for_engines: tournament.plan.is_for_engines(),
            name: name(tournament, voice),
            summary: summary(tournament, voice),
            headline: voice.say(&headline),
            milliseconds_left: until.map(|it| it.since(now).as_millis() as u64),
            podium: voice.say_all(&podium.unwrap_or_default()),
            terms: voice.say_all(&terms),
            standings: listed,
            notes: voice.say_all(&notes),
            bracket: RoundView::all(tournament, seed, voice),
            games: top_games.map(ToString::to_string).collect(),
            you: match seed {
                Some(seed) => You::entrant(snapshot, seed, now, voice),
                None if tournament.plan.is_for_engines() => You::default(),
                None => You::onlooker(tournament, is_member, voice),
            },
        }
    }

    /// The headline with the time that it counts down, for a page that has no countdown.
    pub fn progress(&self, voice: &Voice<'_>) -> String {
        let Some(left) = self.milliseconds_left else { return self.headline.clone() };
        let line = Phrase::new("labelled").text("label", &self.headline);
        voice.say(&line.duration("text", Duration::from_millis(left)))
    }
}

impl You {
    fn entrant(
        snapshot: &TournamentSnapshot,
        seed: Seed,
        now: Timestamp,
        voice: Voice<'_>,
    ) -> Self {
        let tournament = &snapshot.tournament;
        let Some(situation) = tournament.situation(seed, now) else { return Self::default() };
        let join = match situation {
            Situation::MustCheckIn => Some("button-check-in"),
            _ => tournament.may_return(seed).then_some("button-join"),
        };
        let may_leave = tournament.is_active(seed) && situation != Situation::Out;
        let leave = may_leave.then(|| match tournament.state {
            State::Running if tournament.is_arena() => {
                Offer::new(EntryAction::Leave, "button-pause", voice)
            }
            State::Running => Offer {
                question: Some(voice.word("web-leave-confirm")),
                ..Offer::new(EntryAction::Leave, "button-leave", voice)
            },
            _ => Offer::new(EntryAction::Leave, "button-leave", voice),
        });
        let game =
            if let Situation::Playing(id) = situation { snapshot.games.get(&id) } else { None };
        Self {
            situation: Some(voice.say(&view::situation(situation))),
            game: game.map(ToString::to_string),
            actions: join
                .map(|label| Offer::new(EntryAction::Join, label, voice))
                .into_iter()
                .chain(leave)
                .collect(),
        }
    }

    fn onlooker(tournament: &Tournament, is_member: bool, voice: Voice<'_>) -> Self {
        match (tournament.takes_newcomers(), is_member) {
            (false, _) => Self::default(),
            (true, true) => Self {
                actions: vec![Offer::new(EntryAction::Join, "button-join", voice)],
                ..Self::default()
            },
            (true, false) => {
                Self { situation: Some(voice.word("web-join-from-chat")), ..Self::default() }
            }
        }
    }
}

impl Offer {
    fn new(action: EntryAction, label: &'static str, voice: Voice<'_>) -> Self {
        Self { action, label: voice.word(label), question: None }
    }
}

pub fn name(tournament: &Tournament, voice: Voice<'_>) -> String {
    tournament
        .plan
        .name
        .as_ref()
        .map_or_else(|| voice.word("tournament-unnamed"), ToString::to_string)
}

pub fn summary(tournament: &Tournament, voice: Voice<'_>) -> String {
    let format = Phrase::new(format!("format-{}", tournament.plan.format));
    voice.say_all(&[variant_name(tournament.plan.variant), format]).join(" · ")
}

/// How far a tournament has come, and the moment to which that counts down.
fn headline(tournament: &Tournament) -> (Phrase, Option<Timestamp>) {
    let stage = |round| view::stage(tournament.stage(round));
    match (tournament.state, tournament.break_ends_at()) {
        (State::SignUp, _) => (Phrase::new("web-begins-in"), Some(tournament.starts_at)),
        (State::Running, _) if tournament.is_arena() => {
            (Phrase::new("web-ends-in"), tournament.ends_at)
        }
        (State::Running, Some(end)) => {
            let next = stage(tournament.rounds.len() + 1);
            (Phrase::new("tournament-break").phrase("stage", next), Some(end))
        }
        (State::Running, None) => (stage(tournament.rounds.len()), None),
        (State::Finished, _) => (view::champion(tournament, false), None),
        (State::Cancelled, _) => (view::why_cancelled(tournament), None),
    }
}
