//! The pages on which one studies: the analysis board, and the lesson.

use askama::Template;

use super::{Answer, Page, render};
use crate::frontend::web::view::variant_name;
use crate::frontend::web::visitor::Visitor;
use crate::rules::{Opening, Variant};

#[derive(Template)]
#[template(path = "analysis.html")]
struct AnalysisPage<'a> {
    page: Page<'a>,
    /// The key and the name of each variant to choose from.
    variants: Vec<(&'static str, String)>,
}

#[derive(Template)]
#[template(path = "learn.html")]
struct LessonPage<'a> {
    page: Page<'a>,
}

pub async fn analysis(visitor: Visitor) -> Answer {
    let show = visitor.anybody(async |visitor, actor| {
        let page = Page::new(visitor, actor.as_ref());
        // One who moves for both sides has no side to choose.
        let free = Variant::NAMED.into_iter().filter(|(_, it)| it.opening == Opening::Free);
        let variants = free.map(|(key, it)| (key, page.voice.say(&variant_name(it)))).collect();
        render(&AnalysisPage { page, variants })
    });
    show.await
}

pub async fn lesson(visitor: Visitor) -> Answer {
    visitor
        .anybody(async |visitor, actor| {
            render(&LessonPage { page: Page::new(visitor, actor.as_ref()) })
        })
        .await
}
