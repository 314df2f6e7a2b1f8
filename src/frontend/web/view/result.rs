//! A game that has ended, as a feed of results gives it.

use serde::Serialize;
use utoipa::ToSchema;

use super::{GameView, Role};
use crate::frontend::web::visitor::Visitor;
use crate::model::{Feed, Presence};
use crate::rules::Mark;
use crate::service::Snapshot;

#[derive(Serialize, ToSchema)]
#[schema(as = EndedGame)]
pub struct ResultView {
    #[serde(flatten)]
    game: GameView,
    members: Members,
}

/// The ids that the players have in their chat. Only a community's token gets those, and only of its own members.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "UPPERCASE")]
struct Members {
    x: Option<String>,
    o: Option<String>,
}

impl ResultView {
    pub fn new(snapshot: &Snapshot, feed: &Feed, visitor: &Visitor) -> Self {
        let (stored, now) = (&snapshot.stored, visitor.service().now());
        let [x, o] = Mark::BOTH.map(|side| feed.member(stored, side).map(|user| user.0.clone()));
        let role = Role::on(feed.side_in(stored));
        Self {
            game: GameView::new(snapshot, role, &Presence::default(), now, visitor.voice()),
            members: Members { x, o },
        }
    }
}
