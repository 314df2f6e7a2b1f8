//! What the web calls variants and players where they stand alone, outside a sentence.

use crate::engine::Level;
use crate::frontend::web::voice::Voice;
use crate::i18n::Phrase;
use crate::model::{DisplayName, Named, Platform, Seat, StoredGame};
use crate::rules::{Mark, Size, Variant};

pub fn variant_name(variant: Variant) -> Phrase {
    if Variant::NAMED.iter().any(|&(_, named)| named == variant) {
        return Phrase::new(format!("web-name-{variant}"));
    }
    let Size { rows, cols } = variant.size();
    Phrase::new("web-name-k-in-a-row")
        .number("rows", rows)
        .number("cols", cols)
        .number("k", variant.shape.k())
}

/// The names of X and O. Two people who would be called the same, as unnamed guests are, get the letters A and B.
/// Each keeps their letter when the sides change, in a Swap2 opening or a rematch.
pub fn distinct_names(stored: &StoredGame, voice: Voice<'_>) -> [Option<DisplayName>; 2] {
    let seats = Mark::BOTH.map(|side| stored.game.seats.of(side));
    let names = Mark::BOTH.map(|side| stored.name_of(side));
    let [name, other] = [0, 1].map(|side| seat_name(seats[side], names[side], voice));
    match seats.map(Seat::player) {
        [Some(x), Some(o)] if name == other => {
            let letters = if x.user.0 < o.user.0 { ['A', 'B'] } else { ['B', 'A'] };
            letters.map(|letter| DisplayName::new(&format!("{name} {letter}")))
        }
        _ => names.map(|name| name.cloned()),
    }
}

pub fn player_name(stored: &StoredGame, side: Mark, voice: Voice<'_>) -> String {
    seat_name(
        stored.game.seats.of(side),
        distinct_names(stored, voice)[side.index()].as_ref(),
        voice,
    )
}

pub fn person_name(person: &Named, voice: Voice<'_>) -> String {
    person.name.as_ref().map_or_else(|| voice.word("remote-player"), ToString::to_string)
}

pub fn bot_name(level: Level, voice: Voice<'_>) -> String {
    voice.say(&Phrase::new("web-bot").text("number", level.number()))
}

fn seat_name(seat: &Seat, name: Option<&DisplayName>, voice: Voice<'_>) -> String {
    match (seat, name) {
        (Seat::Player(_), Some(name)) => name.to_string(),
        (Seat::Player(player), None) if player.platform == Platform::Web => voice.word("web-guest"),
        (Seat::Player(_), None) => voice.word("remote-player"),
        (Seat::Bot(level), _) => bot_name(*level, voice),
        (Seat::Forgotten, _) => voice.word("forgotten"),
        (Seat::Open, _) => voice.word("web-open-seat"),
    }
}
