//! The lobby of a member's community.

use serde::Serialize;
use utoipa::ToSchema;

use super::{player_name, tournament, variant_name};
use crate::chat::view;
use crate::chat::view::tournament::{TournamentNews, TournamentPage};
use crate::frontend::web::voice::Voice;
use crate::i18n::Phrase;
use crate::model::tournament::Tournament;
use crate::model::{Lobby, StoredGame, Timestamp};
use crate::rules::Mark;
use crate::service::Actor;

#[derive(Serialize, ToSchema)]
#[schema(as = Lobby)]
pub struct LobbyView {
    /// The challenges that the reader may accept.
    pub challenges: Vec<Listing>,
    /// The live games of others.
    pub games: Vec<Listing>,
    pub tournaments: Vec<TournamentListing>,
    /// The names of the engines that are online.
    pub engines: Vec<String>,
}

/// A tournament that is open or running, in the reader's language.
#[derive(Serialize, ToSchema)]
pub struct TournamentListing {
    /// The id of its page. It is null only for a moment after an upgrade.
    pub id: Option<String>,
    title: String,
    /// Its name alone.
    pub name: String,
    /// Its format and its variant.
    pub summary: String,
    /// Its standings or, before it has begun, its terms and entrants.
    lines: Vec<String>,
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
            engines: lobby.engines.iter().map(|it| it.name.to_string()).collect(),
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
            url: None,
            now,
        };
        let say = |line: &Phrase| voice.say(line.without_picture.as_deref().unwrap_or(line));
        Self {
            id: tournament.web_id.map(|id| id.to_string()),
            title: voice.say(&view::tournament::title(tournament)),
            name: tournament::name(tournament, voice),
            summary: tournament::summary(tournament, voice),
            lines: view::tournament::page(&page).lines.iter().map(say).collect(),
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
