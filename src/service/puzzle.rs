//! Opening puzzles, playing in them and sharing a result. A puzzle is no game: it takes no seat and
//! has no clock.

use anyhow::Context as _;

use super::context::Context;
use super::error::{Error, Result};
use super::reply::Content;
use super::request::Request;
use super::{access, daily, game};
use crate::chat::command::{Command, Intent, Panel, PuzzleButton, PuzzleCommand};
use crate::chat::view::PuzzlePage;
use crate::model::calendar::{Day, TimeOfDay, Zone};
use crate::model::game::{Action, Proposal};
use crate::model::player::Player;
use crate::model::puzzle::{self, Attempt, PuzzleKey, PuzzleStats, State, VARIANTS};
use crate::model::refusal::Refusal;
use crate::model::settings::Settings;
use crate::model::time::Timestamp;
use crate::rules::{AnyPosition, Coordinates, Position, Variant};
use crate::store::kept_limits::{self, KeptLimits, Limit};
use crate::store::{self, Locks, Transaction, games};

/// The number of days after its own, by UTC, for which a daily puzzle may count for somebody.
const DAYS_OPEN: i32 = 2;

pub async fn command(cx: &Context, request: &Request, command: PuzzleCommand) -> Result<Content> {
    let solving = Solving::admit(cx, request).await?;
    match command {
        PuzzleCommand::Today => solving.open_daily(solving.today(), "puzzle").await,
        PuzzleCommand::Yesterday => {
            solving.open_daily(solving.today() - 1, "puzzle yesterday").await
        }
        PuzzleCommand::Next(variant) => solving.open_practice(variant).await,
        PuzzleCommand::Move(cell) => {
            let (attempt, _) = open_here(cx, request).await?.ok_or(Refusal::NoPuzzle)?;
            let at = cell.on(attempt.position().size());
            solving.play(attempt, at).await
        }
        PuzzleCommand::GiveUp => {
            let (attempt, _) = open_here(cx, request).await?.ok_or(Refusal::NoPuzzle)?;
            solving.give_up(attempt).await
        }
        PuzzleCommand::Share => {
            let last =
                cx.store.run(async |db| store::puzzle::last_daily(db, &request.player).await);
            solving.share(last.await?).await
        }
    }
}

pub async fn press(cx: &Context, request: &Request, button: PuzzleButton) -> Result<Content> {
    let solving = Solving::admit(cx, request).await?;
    let (key, ply, intent) = match button {
        PuzzleButton::Solve(day) => return solving.open_daily(day, "puzzle").await,
        PuzzleButton::Next(variant) => return solving.open_practice(variant).await,
        PuzzleButton::Share(day) => {
            return solving.share(find(cx, &request.player, PuzzleKey::Daily(day)).await?).await;
        }
        PuzzleButton::Board { key, ply, intent } => (key, ply, intent),
    };
    let attempt = find(cx, &request.player, key).await?.ok_or(Refusal::NoPuzzle)?;
    let is_outdated = attempt.state != State::Open || attempt.ply() != ply;
    let panel = match intent {
        _ if is_outdated => Panel::Usual,
        Intent::Act(Action::Play(at)) => return solving.play(attempt, at).await,
        Intent::Act(Action::Resign) => return solving.give_up(attempt).await,
        Intent::Focus(part) => part.map_or(Panel::Usual, Panel::Part),
        Intent::Rows => Panel::Rows,
        _ => return Err(Refusal::UnknownButton.into()),
    };
    Ok(PuzzlePage { panel, ..solving.page(attempt).await? }.into())
}

/// Takes a command for a game from somebody who has none here. It is for their open puzzle, unless a
/// game of theirs has ended here since they last saw that.
pub async fn instead_of_a_game(cx: &Context, request: &Request) -> Result<Content> {
    let (attempt, shown_at) = open_here(cx, request).await?.ok_or(Refusal::NoGame)?;
    let Request { place, player, .. } = request;
    let ended = cx.store.run(async |db| games::last_finished(db, place, player).await).await?;
    if ended.is_some_and(|stored| stored.game.updated_at > shown_at) {
        return Err(Refusal::NoGame.into());
    }
    match request.command {
        Command::Move(cell) => command(cx, request, PuzzleCommand::Move(cell)).await,
        Command::Board => Solving::admit(cx, request).await?.open(attempt.key).await,
        Command::Hint { .. } | Command::Propose(Proposal::Undo) => {
            Err(Refusal::NotAllowedInPuzzle.into())
        }
        _ => Err(Refusal::NoGame.into()),
    }
}

/// What `stats` shows of the puzzles of `player`, if they have tried any.
pub async fn stats(
    cx: &Context,
    request: &Request,
    player: &Player,
) -> Result<Option<PuzzleStats>> {
    let today = daily::zone_of(&daily::posts_for(cx, request).await?).day_at(cx.now());
    let read = cx.store.run(async |db| {
        let Some(rating) = store::puzzle::rating(db, player).await? else { return Ok(None) };
        let streak = store::puzzle::streak(db, player).await?;
        Ok(Some(PuzzleStats {
            rating: rating.points(),
            solved: store::puzzle::count_solved(db, player).await?,
            streak: streak.length_on(today),
            best_streak: streak.best,
        }))
    });
    Ok(read.await?)
}

/// Checks that advice on `positions` would spoil no daily puzzle that still counts in some zone.
/// Somebody who has finished it may ask, where nobody else sees the answer.
pub async fn check_no_spoiler(
    cx: &Context,
    request: &Request,
    positions: &[AnyPosition],
) -> Result<()> {
    for key in open_days(cx).map(PuzzleKey::Daily) {
        let Some(daily) = key.puzzle() else { continue };
        let size = daily.variant.initial_position().size();
        if positions.iter().all(|it| it.size() != size && (size.is_small() || it.size().is_small()))
        {
            continue;
        }
        let asked = positions.to_vec();
        if !cx.workers.run(&request.player, move || puzzle::gives_away(&daily, &asked)).await? {
            continue;
        }
        let attempt = find(cx, &request.player, key).await?;
        if !(request.is_answered_in_private() && attempt.is_some_and(|it| it.state != State::Open))
        {
            return Err(Refusal::NoHelpWithPuzzle.into());
        }
    }
    Ok(())
}

/// Keeps the tries that `player` has used on the daily puzzles, since their attempts are about to be erased.
pub async fn keep_limits(cx: &Context, tx: &mut Transaction<'_>, player: &Player) -> Result<()> {
    for day in open_days(cx) {
        let attempt = store::puzzle::attempt(tx, player, PuzzleKey::Daily(day)).await?;
        if attempt.is_some_and(|it| it.state != State::Open || !it.misses.is_empty()) {
            let end = Zone::UTC.moment(day + DAYS_OPEN + 1, TimeOfDay::MIDNIGHT);
            kept_limits::keep(tx, player, Limit::Puzzle(day), Some(end)).await?;
        }
    }
    Ok(())
}

/// The days whose puzzles still count in some zone.
fn open_days(cx: &Context) -> impl Iterator<Item = Day> {
    let today = Zone::UTC.day_at(cx.now());
    (-DAYS_OPEN..=1).map(move |days| today + days)
}

async fn find(cx: &Context, player: &Player, key: PuzzleKey) -> Result<Option<Attempt>> {
    Ok(cx.store.run(async |db| store::puzzle::attempt(db, player, key).await).await?)
}

/// The puzzle that the sender was last shown in this channel, and when, unless it is over.
pub async fn open_here(cx: &Context, request: &Request) -> Result<Option<(Attempt, Timestamp)>> {
    let Request { player, place, .. } = request;
    let last = cx.store.run(async |db| store::puzzle::last_shown(db, player, &place.channel).await);
    Ok(last.await?.filter(|(attempt, _)| attempt.state == State::Open))
}

/// One request about a puzzle, from somebody who may solve puzzles where they are.
struct Solving<'a> {
    cx: &'a Context,
    request: &'a Request,
    settings: Settings,
    /// The zone in which their days begin.
    zone: Zone,
}

impl<'a> Solving<'a> {
    /// Applies the community's rules. The channel of its daily post is always allowed.
    async fn admit(cx: &'a Context, request: &'a Request) -> Result<Self> {
        let settings = cx.settings(&request.place).await?;
        let posts = daily::posts_for(cx, request).await?;
        if !posts.iter().any(|post| post.place.is_same_channel(&request.place)) {
            access::check_channel(request, &settings)?;
        }
        access::check_person(request, &settings)?;
        Ok(Self { cx, request, settings, zone: daily::zone_of(&posts) })
    }

    fn today(&self) -> Day {
        self.zone.day_at(self.cx.now())
    }

    /// Opens the puzzle of `day`, which these typed `words` ask for.
    async fn open_daily(&self, day: Day, words: &'static str) -> Result<Content> {
        if !self.request.is_answered_in_private() {
            return Err(Refusal::PuzzleNeedsDirectChat(words).into());
        }
        // A result may be shared from a zone that is a day ahead.
        if day > self.today() + 1 {
            return Err(Refusal::UnknownButton.into());
        }
        let (player, now) = (&self.request.player, self.cx.now());
        let kept = self.cx.store.run(async |db| KeptLimits::read(db, player, now).await).await?;
        if kept.has(Limit::Puzzle(day)) {
            return Err(Refusal::PuzzleTriedAlready.into());
        }
        daily::enter(self.cx, self.request, day).await?;
        self.open(PuzzleKey::Daily(day)).await
    }

    /// Opens a practice puzzle. An unfinished one comes first, so that none can be skipped unrated.
    async fn open_practice(&self, variant: Option<Variant>) -> Result<Content> {
        if let Some(other) = variant.filter(|variant| !VARIANTS.contains(variant)) {
            return Err(Refusal::NoSuchPuzzles(other).into());
        }
        let player = &self.request.player;
        let store = &self.cx.store;
        let open = store.run(async |db| store::puzzle::open_practice(db, player).await).await?;
        if let Some(open) =
            open.iter().find(|it| variant.is_none_or(|wanted| wanted == it.puzzle.variant))
        {
            return self.open(open.key).await;
        }
        let rating = store.run(async |db| store::puzzle::rating(db, player).await).await?;
        let seen = store.run(async |db| store::puzzle::seen(db, player).await).await?;
        let id = puzzle::pick_near(
            rating.unwrap_or_default().points(),
            variant,
            &seen,
            &mut rand::rng(),
        );
        self.open(PuzzleKey::Practice(id.ok_or(Refusal::NoMorePuzzles)?)).await
    }

    async fn open(&self, key: PuzzleKey) -> Result<Content> {
        let before = find(self.cx, &self.request.player, key).await?;
        let attempt =
            before.clone().or_else(|| Attempt::new(key)).context("a puzzle is missing")?;
        Ok(self.save(before, attempt).await?.into())
    }

    async fn play(&self, before: Attempt, at: Coordinates) -> Result<Content> {
        let position = before.position();
        let cell = position.check(at).map_err(|why| Refusal::Illegal(why, position.size()))?;
        let (attempt, today) = (before.clone(), self.today());
        let judge = self.cx.workers.run(&self.request.player, move || attempt.play(cell, today));
        let (attempt, verdict) = judge.await?;
        let page = match self.save(Some(before.clone()), attempt).await {
            // Starting over would play the move in a position that the solver has not seen.
            Err(error) if error.is_conflict() => return self.open(before.key).await,
            saved => saved?,
        };
        let is_repeat = page.attempt == before;
        Ok(PuzzlePage { judged: Some((position, cell, verdict)), is_repeat, ..page }.into())
    }

    async fn give_up(&self, before: Attempt) -> Result<Content> {
        let attempt = before.clone();
        let attempt = self.cx.workers.run(&self.request.player, move || attempt.give_up()).await?;
        Ok(self.save(Some(before), attempt).await?.into())
    }

    async fn share(&self, attempt: Option<Attempt>) -> Result<Content> {
        let attempt =
            attempt.filter(|it| it.state != State::Open).ok_or(Refusal::NothingToShare)?;
        let page = Box::new(self.page(attempt).await?);
        Ok(Content::SharedPuzzle { page, solver: self.request.sender() })
    }

    /// Stores an attempt, unless the stored one is no longer `before`. The end of its first try is rated.
    async fn save(&self, before: Option<Attempt>, attempt: Attempt) -> Result<PuzzlePage> {
        let Request { player, place, .. } = self.request;
        let write = async |tx: &mut Transaction<'_>| {
            if store::puzzle::attempt(tx, player, attempt.key).await? != before {
                return Err(store::Error::Conflict.into());
            }
            let mut attempt = attempt;
            if let Some(is_solved) = attempt.first_try().filter(|_| attempt.rated.is_none()) {
                let rating = store::puzzle::rating(tx, player).await?.unwrap_or_default();
                let (rating, change) = rating.after(&attempt.puzzle, is_solved);
                store::puzzle::save_rating(tx, player, rating).await?;
                attempt.rated = Some(change);
            }
            store::puzzle::save(tx, player, &attempt, &place.channel, self.cx.now()).await?;
            Ok::<_, Error>(attempt)
        };
        self.page(self.cx.store.transaction(Locks::players([player]), write).await?).await
    }

    async fn page(&self, attempt: Attempt) -> Result<PuzzlePage> {
        let Self { cx, request, .. } = *self;
        let is_open = attempt.state == State::Open;
        let read = cx.store.run(async |db| {
            let rating = store::puzzle::rating(db, &request.player).await?.unwrap_or_default();
            Ok((rating, store::puzzle::streak(db, &request.player).await?))
        });
        let (rating, streak) = read.await?;
        let today = self.today();
        Ok(PuzzlePage {
            attempt,
            judged: None,
            is_repeat: false,
            rating: rating.points(),
            panel: Panel::Usual,
            settings: self.settings.clone(),
            has_game: is_open && game::playing(cx, request).await?.is_some(),
            streak: streak.length_on(today),
            until_tomorrow: self.zone.moment(today + 1, TimeOfDay::MIDNIGHT).since(cx.now()),
        })
    }
}
