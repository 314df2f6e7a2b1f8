//! What the web calls variants and players where they stand alone, outside a sentence.

use crate::frontend::web::voice::Voice;
use crate::i18n::Phrase;
use crate::model::{Platform, Seat};
use crate::rules::{Mark, Size, Variant};
use crate::service::Snapshot;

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

pub fn player_name(snapshot: &Snapshot, side: Mark, voice: Voice<'_>) -> String {
    match (snapshot.stored.game.seats.of(side), &snapshot.names[side.index()]) {
        (Seat::Person(_), Some(name)) => name.to_string(),
        (Seat::Person(player), None) if player.platform == Platform::Web => voice.word("web-guest"),
        (Seat::Person(_), None) => voice.word("remote-player"),
        (Seat::Bot(level), _) => voice.say(&Phrase::new("web-bot").text("number", level.number())),
        (Seat::Forgotten, _) => voice.word("forgotten"),
        (Seat::Open, _) => voice.word("web-open-seat"),
    }
}
