//! Outside engines: their tokens, their matches and their leaderboard.

use url::Url;

use super::View;
use super::message::typed_buttons;
use super::rating::rating_text;
use super::stats::tally;
use crate::i18n::Phrase;
use crate::model::outside_engine::{
    EngineLeaderboard, Match, OutsideEngine, OwnEngine, Rival, Rung,
};
use crate::model::{Named, Timestamp, Token};

/// With long names and the longest language, this many engines fit one message.
const PAGE_LENGTH: usize = 10;

pub fn token(engine: &OutsideEngine, token: &Token, url: &Url) -> View {
    let first_program = Phrase::new("engine-first-program")
        .url("link", &format!("{url}engines/engine.py"))
        .url("address", url.as_str());
    let token = about("engine-token", engine).text("token", &token.0);
    vec![token, Phrase::new("token-terms"), first_program].into()
}

pub fn removed(engine: &OutsideEngine) -> Phrase {
    about("engine-removed", engine)
}

/// A person's `own` engines, each with its latest match, and those of `all` that are online.
pub fn list(own: &[OwnEngine], all: &[OutsideEngine], now: Timestamp) -> View {
    let heading = Phrase::new(if own.is_empty() { "no-engine" } else { "engines-yours" });
    let mut lines = vec![heading.command("add", "engine add")];
    for OwnEngine { engine, matches } in own {
        lines.push(about("engine-line", engine).phrase("state", state(engine, now)));
        lines.extend(matches.first().map(match_in_a_line));
    }
    lines.extend(online(&Vec::from_iter(all.iter().filter(|it| it.is_online(now)))));
    lines.into()
}

pub fn state(engine: &OutsideEngine, now: Timestamp) -> Phrase {
    Phrase::new(if engine.is_online(now) { "engine-online" } else { "engine-offline" })
}

/// The `engines` that are online, and how to play the first.
pub(super) fn online(engines: &[&OutsideEngine]) -> Vec<Phrase> {
    let Some(first) = engines.first() else { return Vec::new() };
    let names = engines.iter().map(|it| with_name(&it.named())).collect();
    vec![
        Phrase::new("engines-online").phrase_list("engines", names, PAGE_LENGTH / 2),
        typed_buttons(vec![format!("challenge engine:{}", first.name)]),
    ]
}

pub fn missing(engine: &OutsideEngine) -> Phrase {
    about("engine-missing", engine)
}

/// The same news in a message that calls the engine's author.
pub fn missing_notice(engine: &OutsideEngine) -> Phrase {
    Phrase::new("labelled").person("label", &engine.author.user).phrase("text", missing(engine))
}

pub fn match_begun(begun: &Match, is_online: bool) -> View {
    let mut lines = vec![match_title(begun), Phrase::new("match-begun").text("games", begun.games)];
    lines.extend(
        (!is_online).then(|| Phrase::new("match-awaits-program").named("engine", &begun.engine)),
    );
    lines.into()
}

pub fn match_over(over: &Match) -> View {
    [vec![match_title(over)], match_progress(over)].concat().into()
}

fn match_in_a_line(of: &Match) -> Phrase {
    Phrase::new("match-line")
        .phrase("title", match_title(of))
        .sentences("progress", match_progress(of))
}

pub fn match_title(of: &Match) -> Phrase {
    let rival = match &of.rival {
        Rival::Bot(level) => Phrase::new("bot").text("level", level),
        Rival::Engine(named) => with_name(named),
    };
    Phrase::new("match-title")
        .named("engine", &of.engine)
        .phrase("other", rival)
        .text("variant", of.variant)
}

/// How far a match has come, and its score.
pub fn match_progress(of: &Match) -> Vec<Phrase> {
    let key = match (of.is_complete(), of.is_running) {
        (true, _) => "match-over",
        (false, true) => "match-running",
        (false, false) => "match-stopped",
    };
    let mut lines = vec![Phrase::new(key).text("played", of.tally.games()).text("games", of.games)];
    if let Some(shares) = of.score() {
        let [score, low, high] = shares.map(|share| format!("{:.0}%", 100.0 * share));
        let line = Phrase::new("match-score").phrase("tally", tally(of.tally)).text("score", score);
        lines.push(line.text("low", low).text("high", high));
    }
    lines
}

/// A `page` beyond the end shows the last.
pub fn leaderboard(leaderboard: &EngineLeaderboard, page: u16) -> View {
    let (variant, pages) = (leaderboard.variant, leaderboard.pages(PAGE_LENGTH));
    let page = usize::from(page).clamp(1, pages.len());
    let line = |rung: &Rung| match rung {
        Rung::Engine { rank, engine, rating, is_provisional } => Phrase::new("leaderboard-entry")
            .text("place", rank)
            .named("player", &engine.named())
            .text("rating", rating_text(rating.points(), !is_provisional))
            .phrase("tally", tally(rating.tally)),
        Rung::Level(level, points) => {
            let level = Phrase::new("web-level").text("number", level.number());
            Phrase::new("engines-mark").phrase("level", level).text("rating", points)
        }
    };
    let mut lines = vec![Phrase::new("engines-leaderboard").text("variant", variant)];
    lines.extend((page > 1).then(|| Phrase::new("leaderboard-page").text("page", page)));
    lines.extend(pages[page - 1].iter().map(line));
    lines.push(Phrase::new("engines-legend"));
    if page < pages.len() {
        let next = format!("leaderboard kind:engines variant:{variant} page:{}", page + 1);
        lines.push(typed_buttons(vec![next]));
    }
    lines.into()
}

fn about(key: &'static str, engine: &OutsideEngine) -> Phrase {
    Phrase::new(key).named("engine", &engine.named())
}

fn with_name(engine: &Named) -> Phrase {
    match engine.name {
        Some(_) => Phrase::name_of(engine),
        None => Phrase::new("forgotten"),
    }
}
