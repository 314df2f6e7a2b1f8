//! The JSON API, which serves the pages and other programs alike, and its description.

mod analysis;
mod coach;
pub mod community;
pub mod engines;
pub mod extract;
mod games;
mod lesson;
mod long_poll;
mod puzzles;
mod sessions;
pub mod terms;
pub mod tournaments;

use axum::routing::get;
use axum::{Json, Router};
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{self, Content, Ref, ResponseBuilder};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use games::list;

use super::problem::{self, ProblemView};
use super::socket;

pub const PREFIX: &str = "/api/v1";

#[derive(OpenApi)]
#[openapi(
    info(
        title = "ttt-bot",
        description = "Play and watch games of tic-tac-toe, gomoku and their kin. A program gets its token from `POST /guests`, `POST /sessions` or `POST /engines`."
    ),
    servers((url = "/api/v1")),
    security(("token" = []), ()),
    components(schemas(ProblemView))
)]
struct Description;

pub fn routes() -> Router {
    let describe = get(async || Json(with_common_parts(operations().into_openapi())));
    Router::new().nest(PREFIX, Router::from(operations()).route("/openapi.json", describe))
}

fn operations() -> OpenApiRouter {
    OpenApiRouter::with_openapi(Description::openapi())
        .routes(routes!(sessions::become_guest))
        .routes(routes!(sessions::sign_in, sessions::sign_out))
        .routes(routes!(sessions::preview_session))
        .routes(routes!(sessions::erase_me))
        .routes(routes!(community::get_lobby))
        .routes(routes!(community::get_leaderboard))
        .routes(routes!(community::get_puzzle_leaderboard))
        .routes(routes!(engines::get_engine_leaderboard))
        .routes(routes!(engines::list_engines, engines::add_engine))
        .routes(routes!(engines::remove_engine))
        .routes(routes!(engines::replace_token))
        .routes(routes!(engines::start_match, engines::stop_match))
        .routes(routes!(long_poll::get_turn))
        .routes(routes!(long_poll::get_results))
        .routes(routes!(games::start_game, games::list_games))
        .routes(routes!(games::join_game))
        .routes(routes!(games::get_game))
        .routes(routes!(games::make_move))
        .routes(routes!(games::take_action))
        .routes(routes!(socket::game::open_socket))
        .routes(routes!(games::get_positions))
        .routes(routes!(games::export_record))
        .routes(routes!(games::export_picture))
        .routes(routes!(coach::get_hint))
        .routes(routes!(coach::get_review))
        .routes(routes!(coach::try_move))
        .routes(routes!(coach::retry_move))
        .routes(routes!(analysis::play_line))
        .routes(routes!(analysis::get_analysis))
        .routes(routes!(lesson::get_lesson))
        .routes(routes!(puzzles::open_puzzle))
        .routes(routes!(puzzles::move_in_puzzle))
        .routes(routes!(puzzles::hint_in_puzzle))
        .routes(routes!(puzzles::give_up_puzzle))
        .routes(routes!(puzzles::skip_puzzle))
        .routes(routes!(tournaments::create_tournament))
        .routes(routes!(tournaments::get_tournament))
        .routes(routes!(tournaments::enter_or_leave))
        .routes(routes!(socket::tournament::open_tournament_socket))
}

/// Adds what holds for every operation: the token, and the answer when it is turned down.
fn with_common_parts(mut description: openapi::OpenApi) -> openapi::OpenApi {
    let token = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", token);
    let refusal = ResponseBuilder::new()
        .description("The request was turned down.")
        .content(problem::MEDIA_TYPE, Content::new(Some(Ref::from_schema_name("Problem"))))
        .build();
    for path in description.paths.paths.values_mut() {
        for operation in [&mut path.get, &mut path.post, &mut path.delete].into_iter().flatten() {
            operation.responses.responses.insert("default".into(), refusal.clone().into());
            operation.tags = None;
        }
    }
    description
}
