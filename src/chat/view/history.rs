//! Lists of games, and where a game is.

use super::View;
use super::game::result;
use super::names::Names;
use crate::i18n::Phrase;
use crate::model::{Delivery, History, Named, Player, StoredGame, Timestamp};

/// A link is long, so only this many live games fit one message.
const MAX_LIVE: usize = 8;
const MAX_GAMES: usize = 12;

pub fn history(History { player, live, finished }: &History, named: &Named) -> View {
    if live.is_empty() && finished.is_empty() {
        return Phrase::new("games-none").named("player", named).commands(&["start"]).into();
    }
    let mut lines = vec![Phrase::new("games").named("player", named)];
    lines.extend(live.iter().take(MAX_LIVE).filter_map(|stored| entry(stored, player)));
    if live.len() > MAX_LIVE {
        lines.push(Phrase::new("games-more").text("count", live.len() - MAX_LIVE));
    }
    let room = MAX_GAMES - live.len().min(MAX_LIVE);
    lines.extend(finished.iter().take(room).filter_map(|stored| entry(stored, player)));
    if !finished.is_empty() {
        lines.push(Phrase::new("games-review").commands(&["review"]));
    }
    lines.into()
}

pub fn game_elsewhere(delivery: &Delivery) -> Phrase {
    Phrase::new("game-elsewhere").link("where", delivery).commands(&["games"])
}

pub fn game_just_ended(stored: &StoredGame, delivery: &Delivery) -> Phrase {
    let lines = result(&stored.game, Names::new(stored, delivery));
    Phrase::new("game-just-ended").sentences("result", lines).commands(&["start", "challenge"])
}

fn entry(stored: &StoredGame, player: &Player) -> Option<Phrase> {
    let game = &stored.game;
    let side = game.seats.side_of_player(player)?;
    let key = match game.ending().map(|ending| ending.winner()) {
        None if game.to_move() == side => "games-to-move",
        None => "games-waiting",
        Some(None) => "games-drawn",
        Some(Some(winner)) if winner == side => "games-won",
        Some(Some(_)) => "games-lost",
    };
    let entry = Phrase::new(key).text("variant", game.variant()).quote("id", &game.id.to_string());
    Some(match stored.delivery_of(side) {
        Some(delivery) => Names::new(stored, delivery).both(entry, side).link("where", delivery),
        None => Names::on_the_web(stored).both(entry, side).command("where", "web"),
    })
}

/// A finished game of `player` in a few words, by which they can tell it from their others.
pub fn recent_game(stored: &StoredGame, player: &Player, now: Timestamp) -> Option<Phrase> {
    let game = &stored.game;
    let side = game.seats.side_of_player(player)?;
    let result = match game.ending()?.winner() {
        Some(winner) if winner == side => "web-won",
        Some(_) => "web-lost",
        None => "web-drawn",
    };
    let line = Names::on_the_web(stored)
        .both(Phrase::new("recent-game"), side)
        .phrase("result", Phrase::new(result));
    Some(line.text("variant", game.variant()).duration("time", now.since(game.updated_at)))
}
