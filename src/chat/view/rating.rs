//! Leaderboards and rating changes.

use super::View;
use super::names::Names;
use super::stats::{MEDALS, tally};
use crate::chat::command::Button;
use crate::i18n::Phrase;
use crate::model::puzzle::{PuzzleLeaderboard, RankedPuzzler};
use crate::model::rating::ESTABLISHED_AFTER;
use crate::model::{Leaderboard, Ranked, Rated, RatingChange, UserId};

/// The most variants whose podiums fit one message.
const MAX_PODIUMS: usize = 9;

pub fn leaderboard(leaderboard: &Leaderboard) -> View {
    let &Leaderboard { variant, season, page, has_next_page, ref top, ref own } = leaderboard;
    if top.is_empty() && page == 1 {
        let empty = match season {
            Some(season) => Phrase::new("season-had-none").text("season", season),
            None => Phrase::new("leaderboard-empty"),
        };
        return empty
            .text("variant", variant)
            .command("challenge", format!("challenge {variant}"))
            .into();
    }
    let mut lines = vec![Phrase::new("leaderboard").text("variant", variant)];
    lines.extend(season.map(|season| Phrase::new("leaderboard-season").text("season", season)));
    if page > 1 {
        lines.push(Phrase::new("leaderboard-page").text("page", page));
    }
    // A season's line takes room, which shorter names make up for.
    lines.extend(top.iter().map(|it| match season {
        Some(_) => entry(&Ranked { player: it.player.in_a_list(), ..it.clone() }),
        None => entry(it),
    }));
    lines.extend(match own {
        Some(own) => Some(Phrase::new("leaderboard-own").phrase("entry", entry(own))),
        None => season.is_none().then(|| Phrase::new("leaderboard-unplaced")),
    });
    if top.iter().chain(own).any(|entry| !entry.rating.is_established()) {
        lines.push(Phrase::new("leaderboard-provisional").text("count", ESTABLISHED_AFTER));
    }
    let button = |page| Button::Leaderboard { variant, page, season };
    View { actions: page_turns(page, top.is_empty(), has_next_page, button), ..lines.into() }
}

pub fn puzzle_leaderboard(leaderboard: &PuzzleLeaderboard) -> View {
    let &PuzzleLeaderboard { page, has_next_page, ref top, ref own } = leaderboard;
    if top.is_empty() && page == 1 {
        return Phrase::new("puzzlers-empty").commands(&["puzzle"]).into();
    }
    let entry = |it: &RankedPuzzler| {
        Phrase::new("puzzlers-entry")
            .text("place", it.rank)
            .named("player", &it.player)
            .text("rating", rating_text(it.rating, it.is_established))
            .text("solved", it.solved)
    };
    let mut lines = vec![Phrase::new("puzzlers")];
    lines.extend((page > 1).then(|| Phrase::new("leaderboard-page").text("page", page)));
    lines.extend(top.iter().map(entry));
    lines.push(match own {
        Some(own) => Phrase::new("leaderboard-own").phrase("entry", entry(own)),
        None => Phrase::new("puzzlers-unplaced").commands(&["puzzle"]),
    });
    if top.iter().chain(own).any(|entry| !entry.is_established) {
        lines.push(Phrase::new("puzzlers-provisional"));
    }
    let button = |page| Button::PuzzleLeaderboard { page };
    View { actions: page_turns(page, top.is_empty(), has_next_page, button), ..lines.into() }
}

/// Previous and Next. A page that `is_beyond` the end leads back to the first.
fn page_turns(
    page: u16,
    is_beyond: bool,
    has_next_page: bool,
    button: impl Fn(u16) -> Button,
) -> Vec<(Phrase, Button)> {
    let previous = (page > 1).then(|| if is_beyond { 1 } else { page - 1 });
    let next = if has_next_page { page.checked_add(1) } else { None };
    let turns = [("button-previous", previous), ("button-next", next)].into_iter();
    turns.filter_map(|(label, page)| Some((Phrase::new(label), button(page?)))).collect()
}

/// A rating, with a question mark while it is provisional.
pub(super) fn rating_text(rating: i64, is_established: bool) -> String {
    format!("{rating}{}", if is_established { "" } else { "?" })
}

/// The news that a season is over, with the best three of each variant.
pub fn season_over(season: u16, podiums: &[Leaderboard]) -> View {
    let medallist = |Ranked { rank, player, rating }: &Ranked| {
        let medal = MEDALS.get(usize::try_from(rank - 1).ok()?)?;
        let entry = Phrase::new("season-medallist")
            .text("medal", medal)
            .named("player", &player.in_a_list());
        Some(entry.text("rating", rating.points()))
    };
    let podium = |it: &Leaderboard| {
        let best = it.top.iter().filter_map(medallist).collect();
        Phrase::new("season-podium").text("variant", it.variant).sentences("best", best)
    };
    let mut lines = vec![Phrase::new("season-over").text("season", season)];
    lines.extend(podiums.iter().take(MAX_PODIUMS).map(podium));
    let variant = podiums.first().map(|it| it.variant).unwrap_or_default();
    lines.push(
        Phrase::new("season-afresh")
            .command("leaderboard", format!("leaderboard variant:{variant} season:{season}")),
    );
    lines.into()
}

/// Says what voiding a game has done to X's player and to O's, given what the game had done.
pub fn voided([(x, x_change), (o, o_change)]: &[(UserId, RatingChange); 2]) -> Phrase {
    let reversed = |change: &RatingChange| format!("{:+}", change.before - change.after);
    let players = Phrase::new("voided").person("x", x).person("o", o);
    players.text("x-change", reversed(x_change)).text("o-change", reversed(o_change))
}

fn entry(Ranked { rank, player, rating }: &Ranked) -> Phrase {
    Phrase::new("leaderboard-entry")
        .text("place", rank)
        .named("player", player)
        .text("rating", rating_text(rating.points(), rating.is_established()))
        .phrase("tally", tally(rating.tally))
}

pub fn rated(names: Names<'_>, rated: Rated) -> Phrase {
    match rated {
        Rated::No(why) => Phrase::new(format!("unrated-{why}")),
        Rated::Yes { x, o } => names
            .x_and_o(Phrase::new("rated"))
            .text("x-rating", change(x))
            .text("o-rating", change(o)),
    }
}

/// A new rating with its change, such as `1662 (+162)`.
pub(super) fn change(RatingChange { before, after }: RatingChange) -> String {
    format!("{after} ({:+})", after - before)
}
