//! The page of a community's outside engines, and the example programs that it offers.

use askama::Template;
use axum::http::header;
use axum::response::IntoResponse;
use strum::VariantNames;

use super::{Answer, Page, render};
use crate::engine::Level;
use crate::frontend::web::api::engines::VariantQuery;
use crate::frontend::web::api::extract::{Parameters, Segment};
use crate::frontend::web::api::terms::read_variant;
use crate::frontend::web::problem::Problem;
use crate::frontend::web::view::{EngineLeaderboardView, EngineView, TournamentView, bot_name};
use crate::frontend::web::visitor::Visitor;
use crate::i18n::Phrase;
use crate::model::outside_engine::{GAME_COUNTS, OutsideEngine, OwnEngine, USUAL_GAMES};
use crate::model::tournament::{Format, MIN_PLAYERS, State, Tournament};
use crate::model::{Platform, Player, UserId};
use crate::rules::Variant;
use crate::service::Actor;

#[derive(Template)]
#[template(path = "engines.html")]
struct EnginesPage<'a> {
    page: Page<'a>,
    engines: Vec<EngineView>,
    board: EngineLeaderboardView,
    tournaments: Vec<ListedTournament>,
}

struct ListedTournament {
    view: TournamentView,
    entrants: usize,
    /// The name of each of the reader's engines that could join or leave, and whether it is in.
    entries: Vec<(String, bool)>,
    may_start: bool,
    may_cancel: bool,
}

impl EnginesPage<'_> {
    fn has(&self, is_wanted: fn(&EngineView) -> bool) -> bool {
        self.engines.iter().any(is_wanted)
    }

    fn has_own(&self) -> bool {
        self.has(|it| it.is_yours)
    }

    fn has_online(&self) -> bool {
        self.has(|it| it.is_online)
    }

    /// The keys of the variants that an engine has named, or else of all that it may be given.
    fn variants(&self, named: &[String]) -> Vec<String> {
        if !named.is_empty() {
            return named.to_vec();
        }
        let free =
            Variant::NAMED.into_iter().filter(|(_, it)| OutsideEngine::is_played_by_any(*it));
        free.map(|(_, variant)| variant.to_string()).collect()
    }

    fn levels(&self) -> Vec<(u8, String)> {
        Level::all().map(|level| (level.number(), bot_name(level, self.page.voice))).collect()
    }

    fn formats(&self) -> Vec<(&'static str, String)> {
        let name = |key| self.page.voice.say(&Phrase::new(format!("format-{key}")));
        Format::VARIANTS.iter().rev().map(|&key| (key, name(key))).collect()
    }

    /// The usual and the greatest number of games in a match.
    fn games(&self) -> (u16, u16) {
        (USUAL_GAMES, *GAME_COUNTS.end())
    }
}

pub async fn engines(visitor: Visitor, Parameters(query): Parameters<VariantQuery>) -> Answer {
    let variant = read_variant(query.variant)?;
    let show = visitor.anybody(async move |visitor, actor| {
        let (service, voice, page) =
            (visitor.service(), visitor.voice(), Page::new(visitor, actor.as_ref()));
        if !page.may_play {
            return Ok(None);
        }
        // Somebody who could become a guest sees what a new one would.
        let actor = &actor
            .unwrap_or(Actor::new(Player { platform: Platform::Web, user: UserId(String::new()) }));
        let (all, own) = (service.engines(actor).await?, service.own_engines(actor).await?);
        let mut tournaments = Vec::new();
        for tournament in service.engine_tournaments(actor).await? {
            if let Some(snapshot) = service.tournament_snapshot(tournament.id).await? {
                tournaments.push(ListedTournament::new(
                    TournamentView::new(&snapshot, None, visitor),
                    &tournament,
                    actor,
                    &own,
                ));
            }
        }
        let page = EnginesPage {
            page,
            engines: EngineView::all(&all, &own, service.now(), voice),
            board: EngineLeaderboardView::new(
                &service.engine_leaderboard(actor, variant).await?,
                Some(actor),
                voice,
            ),
            tournaments,
        };
        render(&page).map(Some)
    });
    show.await?.ok_or_else(Problem::guests_are_off)
}

impl ListedTournament {
    fn new(
        view: TournamentView,
        tournament: &Tournament,
        reader: &Actor,
        own: &[OwnEngine],
    ) -> Self {
        let entry = |OwnEngine { engine, .. }: &OwnEngine| {
            let seed = tournament.seed_of(&engine.id);
            let is_in = seed.is_some_and(|seed| tournament.is_active(seed));
            let may_join =
                seed.map_or(tournament.takes_newcomers(), |seed| tournament.may_return(seed));
            (tournament.state.is_live() && (is_in || may_join))
                .then(|| (engine.name.to_string(), is_in))
        };
        let is_creator = tournament.creator.as_ref() == Some(&reader.player.user);
        Self {
            view,
            entrants: tournament.entrants.len(),
            entries: own.iter().filter_map(entry).collect(),
            may_start: is_creator
                && tournament.state == State::SignUp
                && tournament.entrants.len() >= MIN_PLAYERS,
            may_cancel: is_creator && tournament.state.is_live(),
        }
    }
}

/// A program to start from, for somebody who has no copy of the source.
pub async fn example(Segment(name): Segment) -> Result<impl IntoResponse, Problem> {
    let source = match name.as_str() {
        "engine.py" => include_str!("../../../../examples/engine.py"),
        "alpha_beta.py" => include_str!("../../../../examples/alpha_beta.py"),
        _ => return Err(Problem::not_found()),
    };
    Ok(([(header::CONTENT_TYPE, "text/plain; charset=utf-8")], source))
}
