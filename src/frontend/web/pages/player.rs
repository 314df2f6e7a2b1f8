//! The page of a player: their trophies, their ratings over time, and their stats.

use askama::Template;

use super::{Answer, Page, render};
use crate::chat::view::{self, MEDALS};
use crate::frontend::web::api::extract::Segment;
use crate::frontend::web::view::{person_name, variant_name};
use crate::frontend::web::visitor::Visitor;
use crate::frontend::web::voice::Voice;
use crate::i18n::Phrase;
use crate::model::{DisplayName, Profile, RatingHistory, Trophy, UserId};

/// The id that stands for whoever reads the page.
const OWN_ID: &str = "me";
/// A graph's scale begins and ends at a multiple of this.
const SCALE_STEP: i64 = 50;

#[derive(Template)]
#[template(path = "player.html")]
struct PlayerPage<'a> {
    page: Page<'a>,
    name: String,
    trophies: Vec<TrophyCard>,
    graphs: Vec<Graph>,
    stats: Vec<String>,
}

struct TrophyCard {
    medal: &'static str,
    variant: String,
    season: String,
    /// The address of the season's final leaderboard.
    href: String,
}

/// One rating over its games, in a box from 0 to 100 each way.
struct Graph {
    variant: String,
    rating: i64,
    bottom: i64,
    top: i64,
    points: String,
    description: String,
}

impl TrophyCard {
    fn new(&Trophy { season, variant, place }: &Trophy, voice: Voice<'_>) -> Option<Self> {
        Some(Self {
            medal: MEDALS.get(place.checked_sub(1)?)?,
            variant: voice.say(&variant_name(variant)),
            season: voice.say(&Phrase::new("web-season").text("season", season)),
            href: format!("/leaderboard?variant={variant}&season={season}"),
        })
    }
}

impl Graph {
    fn new(RatingHistory { variant, points }: &RatingHistory, voice: Voice<'_>) -> Option<Self> {
        let (first, rating) = (*points.first()?, *points.last()?);
        let bottom = (points.iter().min()? - 1).div_euclid(SCALE_STEP) * SCALE_STEP;
        let top = (points.iter().max()?.div_euclid(SCALE_STEP) + 1) * SCALE_STEP;
        let point = |(index, value): (usize, &i64)| {
            let x = 100.0 * index as f64 / (points.len() - 1).max(1) as f64;
            let y = 100.0 * (top - value) as f64 / (top - bottom) as f64;
            format!("{x:.1},{y:.1}")
        };
        let description = Phrase::new("web-rating-graph").text("first", first).text("last", rating);
        Some(Self {
            variant: voice.say(&variant_name(*variant)),
            rating,
            bottom,
            top,
            points: Vec::from_iter(points.iter().enumerate().map(point)).join(" "),
            description: voice.say(&description),
        })
    }
}

pub async fn player(visitor: Visitor, Segment(id): Segment) -> Answer {
    let show = visitor.player(async move |visitor, actor| {
        let user = if id == OWN_ID { actor.player.user.clone() } else { UserId(id.clone()) };
        let (voice, Profile { mut stats, ratings }) =
            (visitor.voice(), visitor.service().profile(actor, &user).await?);
        if actor.is_guest() && stats.player.name.is_none() {
            stats.player.name = DisplayName::new(&voice.word("web-guest"));
        }
        let trophies = std::mem::take(&mut stats.trophies);
        render(&PlayerPage {
            page: Page::new(visitor, Some(actor)),
            name: person_name(&stats.player, voice),
            trophies: trophies.iter().filter_map(|it| TrophyCard::new(it, voice)).collect(),
            graphs: ratings.iter().filter_map(|it| Graph::new(it, voice)).collect(),
            stats: voice.say_all(&view::stats(&stats).lines),
        })
    });
    show.await
}
