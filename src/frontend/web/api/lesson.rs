//! The lesson on minimax and alpha-beta. It gives no advice that a textbook would not, so it needs no session.

use axum::Json;
use serde::Deserialize;
use utoipa::ToSchema;

use super::analysis::Line;
use super::extract::Body;
use crate::engine::textbook::{Exercise, Side};
use crate::frontend::web::problem::Problem;
use crate::frontend::web::view::{LessonView, search_game};
use crate::frontend::web::visitor::Visitor;
use crate::model::Refusal;
use crate::record;
use crate::rules::Variant;

/// The most leaves of a typed tree.
const MAX_LEAVES: usize = 128;

#[derive(Deserialize, ToSchema)]
pub struct LessonRequest {
    /// A tree, such as `((3 12 8) (2 4 6))`.
    tree: Option<String>,
    /// Without a tree, the moves of a classic game so far.
    #[serde(default)]
    moves: String,
}

/// Step through minimax and alpha-beta.
#[utoipa::path(post, path = "/lesson", request_body = LessonRequest, responses((status = 200, body = LessonView, description = "The tree, and the steps of both searches.")))]
pub async fn get_lesson(
    visitor: Visitor,
    Body(request): Body<LessonRequest>,
) -> Result<Json<LessonView>, Problem> {
    let teach = visitor.call(async move |visitor| {
        visitor.web.limits.exports.check(visitor.network)?;
        let Some(typed) = request.tree else {
            let position = Line::read(Some(Variant::CLASSIC), "", &request.moves)?.position();
            let root = position.clone();
            let searched =
                visitor.service().search_for_lesson(move |budget| search_game(&root, budget));
            return Ok(LessonView::of_game(
                &position,
                searched.await?.ok_or(Refusal::Overloaded)?,
                visitor.voice(),
            ));
        };
        let (tree, root) = record::tree::parse(&typed).map_err(|error| {
            Problem::not_a_tree(MAX_LEAVES, error.to_string().split(":\n").next())
        })?;
        if tree.tips(None).len() > MAX_LEAVES {
            return Err(Problem::not_a_tree(MAX_LEAVES, None));
        }
        LessonView::of_typed(&Exercise::new(tree, root.unwrap_or(Side::Max)), visitor.voice())
            .ok_or_else(|| Problem::not_a_tree(MAX_LEAVES, None))
    });
    teach.await.map(Json)
}
