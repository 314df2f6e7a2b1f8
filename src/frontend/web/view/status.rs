//! The sentences that say how a game stands.

use serde::Serialize;
use utoipa::ToSchema;

use super::NOTATION;
use super::titles::distinct_names;
use crate::chat::view::{self, Names, swap2};
use crate::frontend::web::voice::Voice;
use crate::i18n::Phrase;
use crate::model::{Ending, Game, Offer, Phase, Proposal, Rematch, Seat, Starter};
use crate::rules::{Mark, Position, Task};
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
        let names = distinct_names(&snapshot.stored, voice);
        let names = Names::given(&game.seats, names.each_ref().map(Option::as_ref));
        let (headline, mut details) = match game.phase {
            Phase::Offered => offered(game, names, you),
            Phase::Declined => (names.both(Phrase::new("declined"), Mark::X), Vec::new()),
            Phase::Withdrawn => (names.about("withdrawn", Mark::X), Vec::new()),
            Phase::Lapsed => (names.about("lapsed", Mark::X), Vec::new()),
            Phase::Playing => playing(game, names, you),
            Phase::Over(ending, _) => over(game, names, you, ending),
        };
        if let Some(fixture) = game.fixture
            && !game.is_in_an_arena()
        {
            details.push(view::tournament::with_fixture(Phrase::new("web-fixture"), fixture));
        }
        let hinted = game.hinted.iter().filter(|&&side| you != Some(side));
        details.extend(hinted.map(|&side| names.about("hinted", side)));
        Self {
            headline: voice.say(&headline),
            details: voice.say_all(&details),
            request: request(game, names, you).map(|line| voice.say(&line)),
            last_move: last_move(game).map(|line| voice.say(&line)),
        }
    }
}

fn offered(game: &Game, names: Names<'_>, you: Option<Mark>) -> (Phrase, Vec<Phrase>) {
    let mut details = vec![match (game.starter, you) {
        (Starter::Challenger, Some(Mark::X)) => Phrase::new("web-you-begin"),
        _ => view::who_begins(game, names),
    }];
    details.extend(game.is_rated().then(|| Phrase::new("game-is-rated")));
    if you != Some(Mark::X)
        && (you.is_some() || game.join_code.is_none() && game.seats.o == Seat::Open)
    {
        return (names.about("web-invites-you", Mark::X), details);
    }
    details.extend(game.join_code.is_none().then(|| Phrase::new("web-challenge-is-posted")));
    (Phrase::new("web-waiting-for-friend"), details)
}

fn playing(game: &Game, names: Names<'_>, you: Option<Mark>) -> (Phrase, Vec<Phrase>) {
    let to_move = game.to_move();
    let is_yours = you == Some(to_move);
    let mut details = Vec::from_iter(swap2::last_choice(game, names));
    if let Some((_, task)) = game.opening_task() {
        details.extend(if is_yours {
            Some(own_task(game, task))
        } else {
            swap2::prompt(game, names)
        });
        return (Phrase::new(if is_yours { "web-your-turn" } else { "web-opening" }), details);
    }
    if game.moves.len() < 2 {
        details.extend(view::series(names, game.series));
        details.extend(game.is_rated().then(|| Phrase::new("game-is-rated")));
    }
    if game.is_untouched() {
        details.extend(game.is_practice().then(|| Phrase::new("practice")));
        details.extend(game.is_auto.then(|| Phrase::new("auto-level")));
    }
    if !is_yours {
        return (names.about("waiting", to_move), details);
    }
    details.extend(view::first_move(game));
    let labels = NOTATION.on(game.variant());
    details.extend(view::where_to_play(&game.position, labels));
    let fading = view::fading(&game.position);
    details.extend(fading.map(|cell| Phrase::new("web-fading").text("cell", labels.cell(cell))));
    (Phrase::new("web-your-move").text("mark", to_move), details)
}

/// What a Swap2 opening asks of the reader.
fn own_task(game: &Game, task: Task) -> Phrase {
    match task {
        Task::Place { left } => {
            Phrase::new("web-you-place").text("mark", game.position.to_move()).text("left", left)
        }
        Task::Choose { may_extend: true } => Phrase::new("web-you-choose-or-extend"),
        Task::Choose { may_extend: false } => Phrase::new("web-you-choose"),
    }
}

fn over(game: &Game, names: Names<'_>, you: Option<Mark>, ending: Ending) -> (Phrase, Vec<Phrase>) {
    let mut details = view::result(game, names);
    let verdict = details.pop().unwrap_or_else(|| Phrase::new("draw"));
    if you.is_some() {
        details.extend(view::best_win(game));
    }
    if ending != Ending::Aborted {
        details.extend(game.rated.map(|rated| view::rated(names, rated)));
    }
    if game.series != Default::default() {
        details.extend(view::series(names, game.series.after(ending)));
    }
    let have_won = you.is_some() && you == ending.winner();
    (if have_won { Phrase::new("web-you-win") } else { verdict }, details)
}

fn request(game: &Game, names: Names<'_>, you: Option<Mark>) -> Option<Phrase> {
    let (by, own, theirs) = match (game.phase, game.offers.open) {
        (Phase::Over(_, Rematch::WantedBy(by)), _) => {
            (by, "web-you-want-rematch", "web-wants-rematch")
        }
        (Phase::Playing, Some(Offer { proposal: Proposal::Draw, by })) => {
            (by, "web-you-offer-draw", "web-offers-draw")
        }
        (Phase::Playing, Some(Offer { proposal: Proposal::Undo, by })) => {
            (by, "web-you-ask-undo", "web-asks-undo")
        }
        _ => return None,
    };
    Some(if you == Some(by) { Phrase::new(own) } else { names.about(theirs, by) })
}

fn last_move(game: &Game) -> Option<Phrase> {
    let cell = NOTATION.on(game.variant()).cell(*game.moves.last()?);
    Some(Phrase::new("web-played").text("mark", game.position.to_move().other()).text("cell", cell))
}
