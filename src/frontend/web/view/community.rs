//! What a member sees of their community: its lobby and its leaderboards.

use serde::Serialize;
use utoipa::ToSchema;

use super::{player_name, variant_name};
use crate::chat::view::{self, TournamentNews, TournamentPage};
use crate::frontend::web::voice::Voice;
use crate::i18n::Phrase;
use crate::model::tournament::Tournament;
use crate::model::{Leaderboard, Lobby, Ranked, StoredGame, Timestamp};
use crate::rules::{Mark, Variant};
use crate::service::Actor;

#[derive(Serialize, ToSchema)]
#[schema(as = Lobby)]
pub struct LobbyView {
    /// The challenges that the reader may accept.
    pub challenges: Vec<Listing>,
    /// The live games of others.
    pub games: Vec<Listing>,
    pub tournaments: Vec<TournamentListing>,
}

/// A tournament that is open or running, in the reader's language.
#[derive(Serialize, ToSchema)]
pub struct TournamentListing {
    pub title: String,
    /// Its standings or, before it has begun, its terms and entrants.
    pub lines: Vec<String>,
}

/// A game or a challenge in the lobby. Its words are in the reader's language.
#[derive(Serialize, ToSchema)]
pub struct Listing {
    pub id: String,
    pub revision: u32,
    pub variant: String,
    pub clock: String,
    pub is_rated: bool,
    /// The challenger, or both players.
    pub players: Vec<String>,
}

impl LobbyView {
    pub fn new(lobby: &Lobby, reader: &Actor, now: Timestamp, voice: Voice<'_>) -> Self {
        let challenges =
            lobby.challenges.iter().filter(|it| reader.side_in(&it.game) != Some(Mark::X));
        let games = lobby.games.iter().filter(|it| reader.side_in(&it.game).is_none());
        Self {
            challenges: challenges.filter_map(|it| Listing::new(it, &[Mark::X], voice)).collect(),
            games: games.filter_map(|it| Listing::new(it, &Mark::BOTH, voice)).collect(),
            tournaments: lobby
                .tournaments
                .iter()
                .map(|it| TournamentListing::new(it, reader, now, voice))
                .collect(),
        }
    }
}

impl TournamentListing {
    fn new(tournament: &Tournament, reader: &Actor, now: Timestamp, voice: Voice<'_>) -> Self {
        let page = TournamentPage {
            tournament: tournament.clone(),
            news: TournamentNews::Standings,
            asker: reader.named(),
            now,
        };
        let say = |line: &Phrase| voice.say(line.without_picture.as_deref().unwrap_or(line));
        Self {
            title: voice.say(&view::tournament_title(tournament)),
            lines: view::tournament(&page).lines.iter().map(say).collect(),
        }
    }
}

impl Listing {
    fn new(stored: &StoredGame, sides: &[Mark], voice: Voice<'_>) -> Option<Self> {
        let game = &stored.game;
        Some(Self {
            id: stored.web_id?.to_string(),
            revision: game.revision,
            variant: voice.say(&variant_name(game.variant())),
            clock: voice.say(&view::time_control(game.clock.control)),
            is_rated: game.is_rated(),
            players: sides.iter().map(|&side| player_name(stored, side, voice)).collect(),
        })
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Leaderboard)]
pub struct LeaderboardView {
    pub variant: String,
    /// The variants in which the community has ratings, the one with most players first.
    pub variants: Vec<String>,
    /// The number of this page, from 1.
    pub page: u16,
    pub has_next_page: bool,
    /// The entries of this page, and then the reader's own if it is on another.
    pub entries: Vec<Entry>,
}

#[derive(Serialize, ToSchema)]
pub struct Entry {
    pub rank: i64,
    pub name: String,
    pub rating: i64,
    /// Whether the player has met too few opponents for the rating to be trusted.
    pub is_provisional: bool,
    pub is_you: bool,
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

impl LeaderboardView {
    pub fn new(
        leaderboard: &Leaderboard,
        variants: &[Variant],
        reader: &Actor,
        voice: Voice<'_>,
    ) -> Self {
        let Leaderboard { variant, page, has_next_page, top, own, .. } = leaderboard;
        let is_you = |it: &Ranked| it.player.user == reader.player.user;
        let entry = |it @ Ranked { rank, player, rating }: &Ranked| Entry {
            rank: *rank,
            name: player
                .name
                .as_ref()
                .map_or_else(|| voice.word("remote-player"), ToString::to_string),
            rating: rating.points(),
            is_provisional: !rating.is_established(),
            is_you: is_you(it),
            wins: rating.tally.wins,
            draws: rating.tally.draws,
            losses: rating.tally.losses,
        };
        let own = own.iter().filter(|_| !top.iter().any(is_you));
        Self {
            variant: variant.to_string(),
            variants: variants.iter().map(ToString::to_string).collect(),
            page: *page,
            has_next_page: *has_next_page,
            entries: top.iter().chain(own).map(entry).collect(),
        }
    }
}
