//! Reads the parts of a request, and turns down what cannot be read with a [`Problem`].

use axum::body::to_bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use serde::de::DeserializeOwned;
use tokio::time::timeout;
use utoipa::IntoParams;

use crate::frontend::web::limits::{CLIENT_TIMEOUT, MAX_BODY_BYTES};
use crate::frontend::web::problem::Problem;
use crate::model::outside_engine::EngineName;
use crate::model::{Refusal, StoredGame, WebId};
use crate::service::{self, Service, Snapshot, TournamentSnapshot};
use crate::util::text::decode;

/// A body of JSON, whatever media type it claims. An empty one counts as an empty object.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self, Problem> {
        let bytes = timeout(CLIENT_TIMEOUT, to_bytes(request.into_body(), MAX_BODY_BYTES)).await;
        let bytes = bytes.map_err(Problem::unreadable)?.map_err(|_| Problem::too_large())?;
        let text = decode(&bytes);
        let json = if text.trim().is_empty() { "{}" } else { &text };
        serde_json::from_str(json).map(Self).map_err(Problem::unreadable)
    }
}

/// The parameters of a query.
pub struct Parameters<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Parameters<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        Query::try_from_uri(&parts.uri).map(|Query(query)| Self(query)).map_err(Problem::unreadable)
    }
}

/// The one parameter of a path. It has no control characters, which no id has and PostgreSQL may refuse.
pub struct Segment(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Segment {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        match Path::<String>::from_request_parts(parts, state).await {
            Ok(Path(segment)) if !segment.contains(char::is_control) => Ok(Self(segment)),
            _ => Err(Problem::not_found()),
        }
    }
}

impl Segment {
    fn web_id(&self) -> Result<WebId, Problem> {
        WebId::parse(&self.0).ok_or_else(Problem::not_found)
    }
}

#[derive(Clone, Copy, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct GamePath {
    /// The game's id.
    #[param(value_type = String)]
    id: WebId,
}

impl<S: Send + Sync> FromRequestParts<S> for GamePath {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        Ok(Self { id: Segment::from_request_parts(parts, state).await?.web_id()? })
    }
}

impl GamePath {
    pub async fn game(self, service: &Service) -> service::Result<StoredGame> {
        Ok(service.game_on_web(self.id).await?.ok_or(Refusal::GameGone)?)
    }

    pub async fn snapshot(self, service: &Service) -> service::Result<Snapshot> {
        service.snapshot(self.game(service).await?).await
    }
}

#[derive(Clone, Copy, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct TournamentPath {
    /// The tournament's id.
    #[param(value_type = String)]
    id: WebId,
}

impl<S: Send + Sync> FromRequestParts<S> for TournamentPath {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        Ok(Self { id: Segment::from_request_parts(parts, state).await?.web_id()? })
    }
}

impl TournamentPath {
    pub async fn snapshot(self, service: &Service) -> service::Result<TournamentSnapshot> {
        let id = service.tournament_on_web(self.id).await?.ok_or(Refusal::GameGone)?;
        Ok(service.tournament_snapshot(id).await?.ok_or(Refusal::GameGone)?)
    }
}

#[derive(Clone, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct EnginePath {
    /// The engine's name.
    #[param(value_type = String)]
    pub name: EngineName,
}

impl<S: Send + Sync> FromRequestParts<S> for EnginePath {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let Segment(name) = Segment::from_request_parts(parts, state).await?;
        Ok(Self { name: EngineName::parse(&name).ok_or_else(Problem::not_found)? })
    }
}
