//! The sentences that say how a game stands.

use serde::Serialize;
use utoipa::ToSchema;

use super::{NOTATION, cell_name};
use crate::chat::view::{self, Names, swap2};
use crate::frontend::web::voice::Voice;
use crate::i18n::Phrase;
use crate::model::{Ending, Game, Offer, Phase, Proposal, Rematch};
use crate::rules::{AnyPosition, Mark, Position};
use crate::service::Snapshot;

/// How the game stands, in the reader's language.
#[derive(Serialize, ToSchema)]
pub struct Status {
    /// Whose turn it is, or the result.
    pub headline: String,
    /// Whatever else there is to know.
    details: Vec<String>,
    /// What a player has asked the other for.
    request: Option<String>,
    /// The last move, for those who cannot see the board.
    last_move: Option<String>,
}

impl Status {
    pub fn new(snapshot: &Snapshot, you: Option<Mark>, voice: Voice<'_>) -> Self {
        let game = &snapshot.stored.game;
        let names = Names::on_the_web(&game.seats, &snapshot.names);
        let (headline, details) = match game.phase {
            Phase::Offered => {
                (Phrase::new("web-waiting-for-friend"), vec![view::who_begins(game, names)])
            }
            Phase::Declined => (names.both(Phrase::new("declined"), Mark::X), Vec::new()),
            Phase::Withdrawn => (names.about("withdrawn", Mark::X), Vec::new()),
            Phase::Lapsed => (names.about("lapsed", Mark::X), Vec::new()),
            Phase::Playing => playing(game, names, you),
            Phase::Over(ending, _) => over(game, names, you, ending),
        };
        let hints = game.hinted.iter().filter(|&&side| you != Some(side));
        let details = details.into_iter().chain(hints.map(|&side| names.about("hinted", side)));
        Self {
            headline: voice.say(&headline),
            details: details.map(|line| voice.say(&line)).collect(),
            request: request(game, names).map(|line| voice.say(&line)),
            last_move: last_move(game).map(|line| voice.say(&line)),
        }
    }
}

fn playing(game: &Game, names: Names<'_>, you: Option<Mark>) -> (Phrase, Vec<Phrase>) {
    let to_move = game.to_move();
    let is_yours = you == Some(to_move);
    let mut details = Vec::from_iter(swap2::last_choice(game, names));
    if let Some(prompt) = swap2::prompt(game, names) {
        details.push(prompt);
        return (Phrase::new(if is_yours { "web-your-turn" } else { "web-opening" }), details);
    }
    if game.moves.len() < 2 {
        details.extend(view::series(names, game.series));
    }
    if game.is_untouched() {
        details.extend(game.is_practice().then(|| Phrase::new("practice")));
        details.extend(game.is_auto.then(|| Phrase::new("auto-level")));
    }
    if !is_yours {
        return (names.about("waiting", to_move), details);
    }
    let labels = NOTATION.on(game.position.size());
    details.extend(match &game.position {
        AnyPosition::Ultimate(position) => Some(view::where_to_play(position, labels)),
        AnyPosition::Vanishing(position) => position
            .next_to_vanish(to_move)
            .map(|cell| Phrase::new("web-fading").text("cell", labels.cell(cell))),
        AnyPosition::Classic(_) | AnyPosition::KInARow(_) => None,
    });
    (Phrase::new("web-your-move").text("mark", to_move), details)
}

fn over(game: &Game, names: Names<'_>, you: Option<Mark>, ending: Ending) -> (Phrase, Vec<Phrase>) {
    let mut details = view::result(game, names);
    let verdict = details.pop().unwrap_or_else(|| Phrase::new("draw"));
    details.extend(view::best_win(game).filter(|_| you.is_some()));
    if game.series != Default::default() {
        details.extend(view::series(names, game.series.after(ending)));
    }
    let have_won = you.is_some() && you == ending.winner();
    (if have_won { Phrase::new("web-you-win") } else { verdict }, details)
}

fn request(game: &Game, names: Names<'_>) -> Option<Phrase> {
    match (game.phase, game.offers.open) {
        (Phase::Over(_, Rematch::WantedBy(by)), _) => Some(names.about("web-wants-rematch", by)),
        (Phase::Playing, Some(Offer { proposal: Proposal::Draw, by })) => {
            Some(names.about("web-offers-draw", by))
        }
        (Phase::Playing, Some(Offer { proposal: Proposal::Undo, by })) => {
            Some(names.about("web-asks-undo", by))
        }
        _ => None,
    }
}

fn last_move(game: &Game) -> Option<Phrase> {
    let cell = cell_name(game.position.size(), *game.moves.last()?);
    Some(Phrase::new("web-played").text("mark", game.position.to_move().other()).text("cell", cell))
}
