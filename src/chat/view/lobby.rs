//! The lobby: a numbered line and a button for each challenge, game and tournament.

use super::View;
use super::challenge::time_control;
use super::names::Names;
use super::{outside_engine, tournament};
use crate::chat::command::{Button, LobbyButton};
use crate::i18n::Phrase;
use crate::model::{Community, Delivery, Lobby, Place, Player, StoredGame};
use crate::rules::Mark;

/// With long names and the longest language, this many fit one message.
const MAX_CHALLENGES: usize = 5;
const MAX_GAMES: usize = 4;
const MAX_GAMES_BESIDE_ENGINES: usize = 2;
const MAX_TOURNAMENTS: usize = 2;

pub fn lobby(lobby: &Lobby, asker: &Player, community: Community<'_>) -> View {
    if lobby.is_empty() {
        return Phrase::new("lobby-empty").commands(&["challenge", "start"]).into();
    }
    let challenges = lobby.challenges.iter().filter_map(|stored| {
        let (game, line) = (&stored.game, about(stored, community, "lobby-challenge")?);
        let accept = (game.seats.x.player() != Some(asker))
            .then_some(("accept", LobbyButton::Accept(game.id)));
        Some((line.phrase("clock", time_control(game.clock.control)), accept))
    });
    let games = lobby.games.iter().filter_map(|stored| {
        Some((
            about(stored, community, "lobby-game")?,
            Some(("watch", LobbyButton::Watch(stored.game.id))),
        ))
    });
    let tournaments = lobby.tournaments.iter().map(|it| {
        let line = Phrase::new("lobby-tournament")
            .phrase("title", tournament::title(it))
            .place("where", &it.place);
        (line, Some(("standings", LobbyButton::Standings(it.id))))
    });
    let mut view = View::default();
    add_section(&mut view, "lobby-challenges", challenges.collect(), MAX_CHALLENGES);
    let most = if lobby.engines.is_empty() { MAX_GAMES } else { MAX_GAMES_BESIDE_ENGINES };
    add_section(&mut view, "lobby-games", games.collect(), most);
    add_section(&mut view, "lobby-tournaments", tournaments.collect(), MAX_TOURNAMENTS);
    view.lines.extend(outside_engine::online(&Vec::from_iter(&lobby.engines)));
    view
}

/// A line, with the name of its button's label and that button.
type Entry = (Phrase, Option<(&'static str, LobbyButton)>);

fn add_section(view: &mut View, heading: &'static str, entries: Vec<Entry>, most: usize) {
    let left_out = entries.len().saturating_sub(most);
    view.lines.extend((!entries.is_empty()).then(|| Phrase::new(heading)));
    for (line, button) in entries.into_iter().take(most) {
        let Some((name, button)) = button else {
            view.lines.push(Phrase::new("lobby-own").phrase("text", line));
            continue;
        };
        let number = view.actions.len() + 1;
        let numbered =
            |text| Phrase::new("lobby-numbered").text("number", number).phrase("text", text);
        view.lines.push(numbered(line));
        view.actions.push((numbered(Phrase::new(format!("button-{name}"))), Button::Lobby(button)));
    }
    view.lines.extend((left_out > 0).then(|| Phrase::new("lobby-more").text("count", left_out)));
}

/// Of a game across chats, only this community's side is named with its channel.
fn about(stored: &StoredGame, community: Community<'_>, key: &'static str) -> Option<Phrase> {
    let delivery = stored.deliveries.iter().find(|it| it.place.is_in(community))?;
    let line = Names::in_a_list(stored, delivery).both(Phrase::new(key), Mark::X);
    Some(line.text("variant", stored.game.variant()).place("where", &delivery.place))
}

pub fn begun_elsewhere(delivery: &Delivery) -> Phrase {
    Phrase::new("lobby-begun").link("where", delivery)
}

pub fn held_in(place: &Place) -> Phrase {
    Phrase::new("lobby-held-in").place("where", place)
}
