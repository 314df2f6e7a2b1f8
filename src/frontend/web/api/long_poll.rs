//! The two calls that wait for news: a program's turn, and the games that have ended.

use std::time::Duration;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, timeout_at};
use utoipa::{IntoParams, ToSchema};

use super::extract::Parameters;
use super::games::snapshot_with_web_id;
use super::terms::read_variant;
use crate::frontend::web::problem::Problem;
use crate::frontend::web::view::{GameView, ResultView};
use crate::frontend::web::visitor::Visitor;
use crate::rules::Variant;
use crate::service::Alarm;

/// The longest wait, which is well within the minute after which a proxy gives up.
const LONGEST_WAIT: u64 = 30;
const MAX_VARIANTS: usize = 20;
/// The cursor that stands for the latest result.
const NOW: &str = "now";

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TurnQuery {
    /// The seconds to wait for a turn. The default is 0, and more than 30 count as 30.
    wait: Option<u64>,
    /// The variants that an engine plays, parted by commas. Without any, it may be given any but Swap2.
    variants: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ResultsQuery {
    /// The `cursor` of the last answer. Leave it out to begin with the oldest game, or give `now` to skip all so far.
    after: Option<String>,
    /// The seconds to wait for a game to end, if none has. The default is 0, and more than 30 count as 30.
    wait: Option<u64>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Results)]
pub struct ResultsView {
    /// Up to 50 games, in the order in which they ended.
    games: Vec<ResultView>,
    /// What to give as `after` next time.
    cursor: String,
}

/// Wait for your turn.
///
/// Of several games, this gives the one whose time runs out first. It gives the same again until you have moved.
/// An engine is online for as long as it keeps asking.
#[utoipa::path(get, path = "/turn", params(TurnQuery), responses(
    (status = 200, body = GameView, description = "A game in which it is your turn."),
    (status = 204, description = "It was your turn in no game."),
))]
pub async fn get_turn(
    visitor: Visitor,
    Parameters(query): Parameters<TurnQuery>,
) -> Result<Response, Problem> {
    let (deadline, variants) = (deadline(query.wait), read_variants(query.variants)?);
    loop {
        let variants = variants.clone();
        let ask = visitor.clone().or_engine().player(async move |visitor, actor| {
            let (turn, alarm) = visitor.service().turn(actor, &variants).await?;
            let Some(stored) = turn else { return Ok((None, alarm)) };
            let snapshot = snapshot_with_web_id(visitor.service(), stored).await?;
            Ok((Some(GameView::answer(visitor, Some(actor), &snapshot)), alarm))
        });
        let (game, alarm) = ask.await?;
        if let Some(game) = game {
            return Ok(Json(game).into_response());
        }
        if !rings_by(alarm, deadline).await {
            return Ok(StatusCode::NO_CONTENT.into_response());
        }
    }
}

/// Read the games that have ended.
///
/// An engine's token gives that engine's games, and a manager's token for results gives the community's. Whoever
/// passes each `cursor` on gets each game once, as long as they stay within the latest 10,000.
#[utoipa::path(get, path = "/results", params(ResultsQuery), responses((status = 200, body = ResultsView, description = "The games after the cursor, of which there may be none.")))]
pub async fn get_results(
    visitor: Visitor,
    Parameters(query): Parameters<ResultsQuery>,
) -> Result<Json<ResultsView>, Problem> {
    let (deadline, mut after) = (deadline(query.wait), query.after.unwrap_or_default());
    loop {
        let ask = visitor.clone().call(async move |visitor| read_results(visitor, &after).await);
        let (results, alarm) = ask.await?;
        if !results.games.is_empty() || !rings_by(alarm, deadline).await {
            return Ok(Json(results));
        }
        after = results.cursor;
    }
}

async fn read_results(visitor: &Visitor, after: &str) -> Result<(ResultsView, Alarm), Problem> {
    let (service, feed) = (visitor.service(), visitor.feed().await?);
    let cursor = match after.trim() {
        "" => Some(0),
        NOW => Some(feed.latest),
        number => number.parse().ok().filter(|it| (0..=feed.latest).contains(it)),
    };
    let cursor =
        cursor.ok_or_else(|| Problem::unreadable("`after` is no cursor of these results"))?;
    let read = async {
        let (results, mut games) = (service.results(&feed, cursor).await?, Vec::new());
        for stored in results.games {
            games.push(ResultView::new(
                &snapshot_with_web_id(service, stored).await?,
                &feed,
                visitor,
            ));
        }
        Ok((ResultsView { games, cursor: results.cursor.to_string() }, results.alarm))
    };
    Ok(service.guard(read).await?)
}

fn read_variants(typed: Option<String>) -> Result<Vec<Variant>, Problem> {
    let typed = typed.unwrap_or_default();
    let read = typed.split(',').filter_map(|name| read_variant(Some(name.into())).transpose());
    let variants: Vec<_> = read.collect::<Result<_, _>>()?;
    if variants.len() > MAX_VARIANTS {
        return Err(Problem::unreadable(format!("name at most {MAX_VARIANTS} variants")));
    }
    Ok(variants)
}

fn deadline(wait: Option<u64>) -> Instant {
    Instant::now() + Duration::from_secs(wait.unwrap_or(0).min(LONGEST_WAIT))
}

/// The wait is in the request's own future, so it ends when the client hangs up, and holds up no shutdown.
async fn rings_by(alarm: Alarm, deadline: Instant) -> bool {
    Instant::now() < deadline && timeout_at(deadline, alarm.rings()).await.is_ok()
}
