//! The page of a tournament.

use askama::Template;

use super::{Answer, Page, render};
use crate::frontend::web::api::extract::TournamentPath;
use crate::frontend::web::view::TournamentView;
use crate::frontend::web::visitor::Visitor;

#[derive(Template)]
#[template(path = "tournament.html")]
struct TournamentPage<'a> {
    page: Page<'a>,
    tournament: TournamentView,
}

pub async fn tournament(visitor: Visitor, path: TournamentPath) -> Answer {
    let show = visitor.anybody(async move |visitor, actor| {
        let snapshot = path.snapshot(visitor.service()).await?;
        let tournament = TournamentView::new(&snapshot, actor.as_ref(), visitor);
        render(&TournamentPage { page: Page::new(visitor, actor.as_ref()), tournament })
    });
    show.await
}
