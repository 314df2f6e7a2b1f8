//! Outside engines, their matches and their leaderboard.

use serde::Serialize;
use utoipa::ToSchema;

use super::{bot_name, person_name, variant_name};
use crate::chat::view::outside_engine as view;
use crate::frontend::web::voice::Voice;
use crate::model::outside_engine::{
    EngineLeaderboard, Match, OutsideEngine, OwnEngine, Rival, Rung,
};
use crate::model::{Platform, Timestamp};
use crate::service::Actor;

#[derive(Serialize, ToSchema)]
#[schema(as = Engine)]
pub struct EngineView {
    /// The name by which it is challenged.
    pub name: String,
    /// The name as it is shown, with the sign of an engine.
    pub label: String,
    /// The name of whoever has added it.
    pub author: String,
    pub is_online: bool,
    /// The variants that it has said that it plays. With none, it may be given any but Swap2.
    pub variants: Vec<String>,
    pub is_yours: bool,
    /// The news, for its author, that it has lost on time and has not come back.
    pub notice: Option<String>,
    /// Its latest matches, the newest first. Only its author is shown them.
    pub matches: Vec<MatchView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Match)]
pub struct MatchView {
    /// The name of the level or the other engine.
    pub opponent: String,
    variant: String,
    /// The number of games that were asked for.
    games: u16,
    wins: i64,
    draws: i64,
    losses: i64,
    /// It is null until a game has ended.
    score: Option<Score>,
    pub is_running: bool,
    /// The id of the latest game.
    pub game: Option<String>,
    /// The variant and how the match stands, in the reader's language.
    pub lines: Vec<String>,
}

/// An engine's share of the points from 0 to 1, with its 95% interval.
#[derive(Serialize, ToSchema)]
struct Score {
    share: f64,
    low: f64,
    high: f64,
}

#[derive(Serialize, ToSchema)]
#[schema(as = EngineLeaderboard)]
pub struct EngineLeaderboardView {
    pub variant: String,
    /// The variants in which any engine has a rating.
    pub variants: Vec<String>,
    /// The engines and the bot's levels, the best first.
    pub entries: Vec<EngineEntry>,
}

#[derive(Default, Serialize, ToSchema)]
#[schema(as = EngineRanking)]
pub struct EngineEntry {
    /// It is null for one of the bot's levels, which is a fixed mark.
    pub rank: Option<usize>,
    pub name: String,
    pub author: Option<String>,
    pub is_yours: bool,
    pub rating: i64,
    /// Whether the rating rests on few games.
    pub is_provisional: bool,
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

impl EngineView {
    /// The engines of a community, as the author of the `own` ones sees them.
    pub fn all(
        all: &[OutsideEngine],
        own: &[OwnEngine],
        now: Timestamp,
        voice: Voice<'_>,
    ) -> Vec<Self> {
        let view = |engine: &OutsideEngine| {
            let matches = own.iter().find(|it| it.engine.id == engine.id).map(|it| &it.matches);
            Self {
                name: engine.name.to_string(),
                label: person_name(&engine.named(), voice),
                author: author(engine, voice),
                is_online: engine.is_online(now),
                variants: engine.variants.iter().map(ToString::to_string).collect(),
                is_yours: matches.is_some(),
                notice: (matches.is_some() && engine.is_missing)
                    .then(|| voice.say(&view::missing(engine))),
                matches: matches
                    .into_iter()
                    .flatten()
                    .map(|it| MatchView::new(it, voice))
                    .collect(),
            }
        };
        all.iter().map(view).collect()
    }
}

impl MatchView {
    pub fn new(of: &Match, voice: Voice<'_>) -> Self {
        Self {
            opponent: match &of.rival {
                Rival::Bot(level) => bot_name(*level, voice),
                Rival::Engine(named) => {
                    named.name.as_ref().map_or_else(|| voice.word("forgotten"), ToString::to_string)
                }
            },
            variant: of.variant.to_string(),
            games: of.games,
            wins: of.tally.wins,
            draws: of.tally.draws,
            losses: of.tally.losses,
            score: of.score().map(|[share, low, high]| Score { share, low, high }),
            is_running: of.is_running && !of.is_complete(),
            game: of.latest.map(|id| id.to_string()),
            lines: voice
                .say_all(&[vec![variant_name(of.variant)], view::match_progress(of)].concat()),
        }
    }
}

impl EngineLeaderboardView {
    pub fn new(leaderboard: &EngineLeaderboard, reader: Option<&Actor>, voice: Voice<'_>) -> Self {
        let entry = |rung: &Rung| match rung {
            Rung::Engine { rank, engine, rating, is_provisional } => EngineEntry {
                rank: Some(*rank),
                name: person_name(&engine.named(), voice),
                author: Some(author(engine, voice)),
                is_yours: reader.is_some_and(|it| it.player.user == engine.author.user),
                rating: rating.points(),
                is_provisional: *is_provisional,
                wins: rating.tally.wins,
                draws: rating.tally.draws,
                losses: rating.tally.losses,
            },
            &Rung::Level(level, rating) => {
                EngineEntry { name: bot_name(level, voice), rating, ..EngineEntry::default() }
            }
        };
        Self {
            variant: leaderboard.variant.to_string(),
            variants: leaderboard.variants.iter().map(ToString::to_string).collect(),
            entries: leaderboard.rungs.iter().map(entry).collect(),
        }
    }
}

fn author(engine: &OutsideEngine, voice: Voice<'_>) -> String {
    match engine.author.name {
        None if engine.place.platform == Platform::Web => voice.word("web-guest"),
        _ => person_name(&engine.author, voice),
    }
}
