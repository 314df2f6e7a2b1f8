//! Becoming a guest, and erasing oneself.

use axum::Json;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::extract::Body;
use crate::frontend::web::problem::Problem;
use crate::frontend::web::visitor::Visitor;
use crate::model::DisplayName;

#[derive(Deserialize, ToSchema)]
pub struct NewGuest {
    /// The name that opponents and onlookers see. Its first 32 characters are kept.
    name: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Guest {
    /// The secret for `Authorization: Bearer`. It is shown only once.
    token: Option<String>,
}

/// Become a guest.
///
/// Somebody who is a guest already stays the same one, and takes the name if one is given.
#[utoipa::path(post, path = "/guests", request_body = NewGuest, responses(
    (status = 201, body = Guest, description = "A new guest. A browser gets the token as a cookie too."),
    (status = 200, body = Guest, description = "The same guest."),
))]
pub async fn become_guest(
    visitor: Visitor,
    Body(guest): Body<NewGuest>,
) -> Result<impl IntoResponse, Problem> {
    if !visitor.web.site.has_guests {
        return Err(Problem::guests_are_off());
    }
    let enter = visitor.anybody(async move |visitor, actor| {
        let (service, name) = (visitor.service(), guest.name.as_deref().map(DisplayName::new));
        let Some(actor) = actor else {
            visitor.web.limits.new_guests.check(visitor.network)?;
            let token = service.add_guest(name.flatten()).await?;
            let cookie = visitor.session_cookie(Some(&token));
            return Ok((StatusCode::CREATED, Some(cookie), Json(Guest { token: Some(token.0) })));
        };
        if let Some(name) = name.filter(|name| *name != actor.name) {
            service.admission.admit(&actor.player)?;
            service.rename_guest(&actor, name.as_ref()).await?;
        }
        Ok((StatusCode::OK, None, Json(Guest { token: None })))
    });
    enter.await
}

/// Erase your data.
///
/// This resigns your games, and ends your session. Your opponents keep their results, without your name.
#[utoipa::path(delete, path = "/me", responses((status = 204, description = "The data is erased.")))]
pub async fn erase_me(visitor: Visitor) -> Result<impl IntoResponse, Problem> {
    let erase = visitor.player(async |visitor, actor| {
        visitor.service().forget(actor).await?;
        Ok((StatusCode::NO_CONTENT, visitor.session_cookie(None)))
    });
    erase.await
}
