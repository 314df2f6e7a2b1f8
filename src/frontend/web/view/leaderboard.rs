//! The leaderboards of a member's community.

use serde::Serialize;
use utoipa::ToSchema;

use super::person_name;
use crate::frontend::web::voice::Voice;
use crate::model::puzzle::{PuzzleLeaderboard, RankedPuzzler};
use crate::model::{Leaderboard, Named, Ranked};
use crate::rules::Variant;
use crate::service::Actor;

#[derive(Serialize, ToSchema)]
#[schema(as = Leaderboard)]
pub struct LeaderboardView {
    pub variant: String,
    /// The variants in which the community has ratings, the one with most players first.
    pub variants: Vec<String>,
    /// The season, if it is one that has ended.
    pub season: Option<u16>,
    /// The number of this page, from 1.
    pub page: u16,
    pub has_next_page: bool,
    /// The entries of this page, and then the reader's own if it is on another.
    pub entries: Vec<Entry>,
}

#[derive(Serialize, ToSchema)]
pub struct Entry {
    #[serde(flatten)]
    pub ranking: Ranking,
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

#[derive(Serialize, ToSchema)]
#[schema(as = PuzzleLeaderboard)]
pub struct PuzzleLeaderboardView {
    /// The number of this page, from 1.
    pub page: u16,
    pub has_next_page: bool,
    /// The entries of this page, and then the reader's own if it is on another.
    pub entries: Vec<PuzzleEntry>,
}

#[derive(Serialize, ToSchema)]
pub struct PuzzleEntry {
    #[serde(flatten)]
    pub ranking: Ranking,
    pub solved: i64,
}

/// One player's place on a leaderboard.
#[derive(Serialize, ToSchema)]
pub struct Ranking {
    pub rank: i64,
    /// The id of their page.
    pub player: String,
    pub name: String,
    pub rating: i64,
    /// Whether the rating rests on too little to be trusted.
    pub is_provisional: bool,
    pub is_you: bool,
}

impl LeaderboardView {
    pub fn new(
        leaderboard: &Leaderboard,
        variants: &[Variant],
        reader: &Actor,
        voice: Voice<'_>,
    ) -> Self {
        let &Leaderboard { variant, season, page, has_next_page, ref top, ref own } = leaderboard;
        let entry = |Ranked { rank, player, rating }: &Ranked| Entry {
            ranking: Ranking::new(
                *rank,
                player,
                rating.points(),
                rating.is_established(),
                reader,
                voice,
            ),
            wins: rating.tally.wins,
            draws: rating.tally.draws,
            losses: rating.tally.losses,
        };
        let own = own.iter().filter(|own| top.iter().all(|it| it.player.user != own.player.user));
        Self {
            variant: variant.to_string(),
            variants: variants.iter().map(ToString::to_string).collect(),
            season,
            page,
            has_next_page,
            entries: top.iter().chain(own).map(entry).collect(),
        }
    }
}

impl PuzzleLeaderboardView {
    pub fn new(leaderboard: &PuzzleLeaderboard, reader: &Actor, voice: Voice<'_>) -> Self {
        let &PuzzleLeaderboard { page, has_next_page, ref top, ref own } = leaderboard;
        let entry = |it: &RankedPuzzler| PuzzleEntry {
            ranking: Ranking::new(it.rank, &it.player, it.rating, it.is_established, reader, voice),
            solved: it.solved,
        };
        let own = own.iter().filter(|own| top.iter().all(|it| it.player.user != own.player.user));
        Self { page, has_next_page, entries: top.iter().chain(own).map(entry).collect() }
    }
}

impl Ranking {
    fn new(
        rank: i64,
        player: &Named,
        rating: i64,
        is_established: bool,
        reader: &Actor,
        voice: Voice<'_>,
    ) -> Self {
        Self {
            rank,
            player: player.user.0.clone(),
            name: person_name(player, voice),
            rating,
            is_provisional: !is_established,
            is_you: player.user == reader.player.user,
        }
    }
}
