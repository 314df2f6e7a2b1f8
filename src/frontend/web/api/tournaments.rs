//! Following a tournament, and joining or leaving it.

use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::extract::{Body, TournamentPath};
use crate::frontend::web::problem::Problem;
use crate::frontend::web::view::TournamentView;
use crate::frontend::web::visitor::Visitor;
use crate::model::tournament::TournamentAction;

type Answer = Result<Json<TournamentView>, Problem>;

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum EntryAction {
    /// Enters the tournament, checks in, or comes back.
    Join,
    /// Leaves the tournament, or pauses in an arena.
    Leave,
}

#[derive(Deserialize, ToSchema)]
pub struct EntryOrder {
    action: EntryAction,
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

/// Join or leave a tournament.
///
/// This is for somebody who has signed in from the tournament's community, and may write in its channel.
#[utoipa::path(post, path = "/tournaments/{id}/actions", params(TournamentPath), request_body = EntryOrder, responses((status = 200, body = TournamentView, description = "The tournament.")))]
pub async fn enter_or_leave(
    visitor: Visitor,
    path: TournamentPath,
    Body(order): Body<EntryOrder>,
) -> Answer {
    let action = match order.action {
        EntryAction::Join => TournamentAction::Join,
        EntryAction::Leave => TournamentAction::Leave,
    };
    let act = visitor.player(async move |visitor, actor| {
        let service = visitor.service();
        service
            .act_in_tournament(actor, &path.snapshot(service).await?.tournament, None, action)
            .await?;
        Ok(Json(TournamentView::new(&path.snapshot(service).await?, Some(actor), visitor)))
    });
    act.await
}
