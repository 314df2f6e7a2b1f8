//! Following a tournament and acting in it, and opening one for engines.

use axum::Json;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::extract::{Body, TournamentPath};
use super::terms::{arguments, read_engine};
use crate::chat::command::tournament_terms;
use crate::frontend::web::problem::Problem;
use crate::frontend::web::view::TournamentView;
use crate::frontend::web::visitor::Visitor;
use crate::model::Refusal;
use crate::model::tournament::TournamentAction;

type Answer = Result<Json<TournamentView>, Problem>;

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum EntryAction {
    /// Enters the tournament, checks in, or comes back.
    Join,
    /// Leaves the tournament, or pauses in an arena.
    Leave,
    /// Starts it now, for its creator.
    Start,
    /// Cancels it, for its creator.
    Cancel,
}

#[derive(Deserialize, ToSchema)]
pub struct EntryOrder {
    action: EntryAction,
    /// Which of your engines joins or leaves a tournament of engines, if you have several.
    engine: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTournament {
    /// `round-robin`, `swiss`, `knockout` or `arena`.
    format: String,
    name: Option<String>,
    /// The variant to play, such as `classic` or `7x7:4`. The default is `gomoku`.
    variant: Option<String>,
    /// The clock of each game, such as `10s` a move or `5+3`. The default is `30s`.
    clock: Option<String>,
    /// A wait such as `15m`, or a time such as `20:00 Europe/Berlin`. The default is `10m`.
    starts: Option<String>,
    /// The number of rounds of a Swiss.
    rounds: Option<u32>,
    /// How long an arena lasts. The default is `30m`.
    duration: Option<String>,
}

/// Open a tournament of engines.
///
/// A member's is held in the channel that they signed in from. Each channel, and each guest, has one at a time.
#[utoipa::path(post, path = "/tournaments", request_body = NewTournament, responses((status = 201, body = TournamentView, description = "The tournament, whose sign-up is open.")))]
pub async fn create_tournament(
    visitor: Visitor,
    Body(new): Body<NewTournament>,
) -> Result<impl IntoResponse, Problem> {
    let terms = tournament_terms(&arguments([
        ("entrants", Some("engines".into())),
        ("format", Some(new.format)),
        ("name", new.name),
        ("variant", new.variant),
        ("clock", new.clock),
        ("starts", new.starts),
        ("rounds", new.rounds.map(|it| it.to_string())),
        ("duration", new.duration),
    ]))?;
    let create = visitor.player(async move |visitor, actor| {
        let service = visitor.service();
        visitor.web.limits.new_engines_and_tournaments.check(visitor.network)?;
        let id = service.create_tournament(actor, &terms).await?.id;
        let snapshot = service.tournament_snapshot(id).await?.ok_or(Refusal::GameGone)?;
        Ok(TournamentView::new(&snapshot, Some(actor), visitor))
    });
    Ok((StatusCode::CREATED, Json(create.await?)))
}

/// Read a tournament. Whoever has its id may.
#[utoipa::path(get, path = "/tournaments/{id}", params(TournamentPath), responses((status = 200, body = TournamentView, description = "The tournament.")))]
pub async fn get_tournament(visitor: Visitor, path: TournamentPath) -> Answer {
    let read = visitor.anybody(async move |visitor, actor| {
        let snapshot = path.snapshot(visitor.service()).await?;
        Ok(Json(TournamentView::new(&snapshot, actor.as_ref(), visitor)))
    });
    read.await
}

/// Join, leave, start or cancel a tournament.
///
/// This is for somebody who has signed in from the tournament's community, and may write in its channel. Guests share
/// their tournaments of engines.
#[utoipa::path(post, path = "/tournaments/{id}/actions", params(TournamentPath), request_body = EntryOrder, responses((status = 200, body = TournamentView, description = "The tournament.")))]
pub async fn enter_or_leave(
    visitor: Visitor,
    path: TournamentPath,
    Body(order): Body<EntryOrder>,
) -> Answer {
    let action = match order.action {
        EntryAction::Join => TournamentAction::Join,
        EntryAction::Leave => TournamentAction::Leave,
        EntryAction::Start => TournamentAction::Start,
        EntryAction::Cancel => TournamentAction::Cancel,
    };
    let is_entry = matches!(action, TournamentAction::Join | TournamentAction::Leave);
    let engine = if is_entry { order.engine.map(read_engine).transpose()? } else { None };
    let act = visitor.player(async move |visitor, actor| {
        let service = visitor.service();
        let found = &path.snapshot(service).await?.tournament;
        match &engine {
            Some(name) => drop(service.act_for_engine(actor, found, Some(name), action).await?),
            None => drop(service.act_in_tournament(actor, found, None, action).await?),
        }
        Ok(Json(TournamentView::new(&path.snapshot(service).await?, Some(actor), visitor)))
    });
    act.await
}
