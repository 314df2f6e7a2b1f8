//! What every request passes on its way in, and every response on its way out.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::time::sleep;

use super::listener::Peer;
use super::problem::Problem;
use super::visitor::{Credential, Visitor, text_of};
use super::{Web, api, pages};
use crate::model::Refusal;

/// How long a program waits for an error, so that one which tries again at once, for ever, costs little.
const ERROR_DELAY: Duration = Duration::from_millis(250);

/// The headers of every response that does not set them itself.
const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'self'",
    ),
    // A game's address is its secret.
    (header::REFERRER_POLICY, "no-referrer"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::CACHE_CONTROL, "no-store"),
];

pub async fn guard(
    State(web): State<Arc<Web>>,
    Extension(peer): Extension<Arc<Peer>>,
    mut request: Request,
    next: Next,
) -> Response {
    let is_for_a_program = request.uri().path().starts_with(api::PREFIX);
    let mut visitor = Visitor::of(web, peer.address, request.headers());
    let mut response = match admit(&mut visitor, &request) {
        Ok(()) => {
            request.extensions_mut().insert(visitor.clone());
            next.run(request).await
        }
        Err(problem) => problem.into_response(),
    };
    if let Some(problem) = response.extensions_mut().remove::<Problem>() {
        response = if is_for_a_program {
            problem.to_response(visitor.voice())
        } else {
            pages::problem(&visitor, &problem)
        };
    }
    let is_client_at_fault =
        response.status().is_client_error() && response.status() != StatusCode::CONFLICT;
    if is_client_at_fault && visitor.program_token().is_some() {
        sleep(ERROR_DELAY).await;
    }
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn admit(visitor: &mut Visitor, request: &Request) -> Result<(), Problem> {
    count(visitor).inspect_err(|refusal| visitor.service().count_refusal(refusal))?;
    let site = &visitor.web.site;
    if !site.answers_to(&visitor.host) {
        return Err(Problem::wrong_host());
    }
    let only_reads = request.method().is_safe() && !request.headers().contains_key(header::UPGRADE);
    if only_reads || matches!(visitor.credential, Some(Credential::Bearer(_))) {
        return Ok(());
    }
    // A browser adds the cookie by itself, whichever site makes the request, but it also names that site.
    match text_of(request.headers(), header::ORIGIN).next() {
        Some(origin) if site.is_own_origin(origin, &visitor.host) => {}
        Some(_) => return Err(Problem::wrong_origin()),
        None => visitor.credential = None,
    }
    Ok(())
}

/// Counts a request against its limits. If a program has too many under way, it is refused before it counts against
/// its address.
fn count(visitor: &mut Visitor) -> Result<(), Refusal> {
    let limits = &visitor.web.limits;
    let Some(token) = visitor.program_token() else {
        return limits.requests.check(visitor.network);
    };
    visitor.slot =
        Some(limits.requests_of_program.take(token.hash()).map_err(|_| Refusal::TooFast)?.into());
    limits.program_requests.check(visitor.network)
}
