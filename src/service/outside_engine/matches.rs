//! Matches. The end of each game counts it, and leaves a job that begins the next.

use std::time::Duration;

use super::{engines_are_on, own_engine};
use crate::model::job::{ChatJob, Next, ServiceJob};
use crate::model::outside_engine::{
    EngineName, MOVE_TIME, Match, MatchId, MatchTerms, OutsideEngine, Rival, TIME_TO_RETURN,
};
use crate::model::{
    Action, Ending, Game, Place, Rated, RatingPool, Refusal, Seat, Seats, Series, Shard,
    StoredGame, Tally, TimeControl, Unrated,
};
use crate::rules::Mark;
use crate::service::game::lifecycle;
use crate::service::game::seating::has_room;
use crate::service::{Actor, Result, Service};
use crate::store::{self, Db, Locks, Transaction, matches, outside_engine};

/// How long a match waits before it looks again at an engine that is missing or has too many games, or at a busy bot.
const LOOK_AGAIN: Duration = Duration::from_secs(1);

impl Service {
    /// Begins a match of one of the actor's engines, and stops any that it was playing. It also returns the engine.
    pub async fn start_match(
        &self,
        actor: &Actor,
        terms: &MatchTerms,
    ) -> Result<(Match, OutsideEngine)> {
        let actor = &self.confirm_author(actor).await?;
        let engine = self.authors_engine(actor, terms.engine.as_ref()).await?;
        let rival = match &terms.rival {
            &Rival::Bot(level) => Rival::Bot(level),
            Rival::Engine(name) => Rival::Engine(self.engine_named(actor, name).await?),
        };
        let start = async |tx: &mut Transaction| -> Result<Match> {
            let settings = self.check_may_use_engines(tx, actor).await?;
            outside_engine::by_id(tx, &engine.id).await?.ok_or(store::Error::Conflict)?;
            let variant = terms.variant.unwrap_or(engine.usual_variant(settings.variant));
            engine.check_plays(variant)?;
            let rival = match &rival {
                &Rival::Bot(level) => Rival::Bot(level),
                Rival::Engine(other) if other.id == engine.id => {
                    return Err(Refusal::ChallengedSelf.into());
                }
                Rival::Engine(other) if !other.is_online(self.now()) => {
                    return Err(Refusal::EngineIsOffline(other.name.clone()).into());
                }
                Rival::Engine(other) => {
                    other.check_plays(variant).map(|()| Rival::Engine(other.named()))?
                }
            };
            let new = Match {
                id: MatchId(self.new_id().0),
                engine: engine.named(),
                rival,
                variant,
                control: terms
                    .clock
                    .filter(|&it| it != TimeControl::Untimed)
                    .unwrap_or(TimeControl::PerMove(MOVE_TIME)),
                games: terms.games,
                tally: Tally::default(),
                is_running: true,
                live: None,
                latest: None,
                updated_at: self.now(),
                place: actor.answered_in().filter(|it| !it.replies_only && !it.is_muted).cloned(),
            };
            matches::stop(tx, &engine.id).await?;
            matches::save(tx, &new).await?;
            matches::keep_newest(tx, &engine.id).await?;
            self.schedule_next_game(tx, new.id).await?;
            Ok(new)
        };
        let started = self
            .store
            .transaction(Locks::players([&actor.player, &engine.player()]), start)
            .await?;
        Ok((started, engine))
    }

    /// Has the match of one of the actor's engines end with the game that is being played.
    pub async fn stop_match(&self, actor: &Actor, name: &EngineName) -> Result<()> {
        let engine = self.authors_engine(&actor.among_engines(), Some(name)).await?;
        let stop = async |tx: &mut Transaction| matches::stop(tx, &engine.id).await;
        Ok(self.store.transaction(Locks::players([&engine.player()]), stop).await?)
    }

    pub async fn engine_match(&self, id: MatchId) -> Result<Option<Match>> {
        Ok(self.store.run(async |db| matches::by_id(db, id).await).await?)
    }

    /// Runs [`ServiceJob::AdvanceMatch`].
    pub(in crate::service) async fn advance_match(&self, id: MatchId) -> Result<Next> {
        let Some(seen) =
            self.engine_match(id).await?.filter(|it| it.is_running && it.live.is_none())
        else {
            return Ok(Next::Done);
        };
        let Some(own) = self.engine(&seen.engine.user).await? else { return Ok(Next::Done) };
        let rival = match &seen.rival {
            &Rival::Bot(level) => Rival::Bot(level),
            Rival::Engine(named) => match self.engine(&named.user).await? {
                Some(other) => Rival::Engine(other),
                None => return self.end_match(&own, id).await,
            },
        };
        let engines = match &rival {
            Rival::Bot(_) => vec![&own],
            Rival::Engine(other) => vec![&own, other],
        };
        let are_on = self.store.run(async |db| engines_are_on(db, own.place.community()).await);
        let can_go_on = are_on.await? && engines.iter().all(|it| it.plays(seen.variant));
        // An author may begin a match first, and the engine's program after it.
        let is_held = seen.tally.games() > 0 && engines.iter().any(|it| it.is_missing);
        let is_given_up = is_held && self.now() > seen.updated_at + TIME_TO_RETURN;
        if seen.is_complete() || !can_go_on || is_given_up {
            return self.end_match(&own, id).await;
        }
        let (game, later) =
            (self.next_game(&seen, &own, &rival)?, Next::At(self.now() + LOOK_AGAIN));
        // A job that waited for the bot would hold up the checks of people's clocks.
        if is_held
            || self.workers.would_keep_engine_waiting(&game)
            || !self.store.run(async |db| have_room(db, &engines).await).await?
        {
            return Ok(later);
        }
        let mut stored = StoredGame::new(self.workers.reply_to(game).await?, Vec::new());
        for engine in &engines {
            stored.set_name(&engine.player(), engine.name.labelled().as_ref());
        }
        let locks = lifecycle::player_locks(&stored);
        let begin = async |tx: &mut Transaction| {
            if matches::by_id(tx, id).await?.as_ref() != Some(&seen) {
                return Err(store::Error::Conflict.into());
            }
            if !have_room(tx, &engines).await? {
                return Ok(later);
            }
            // The engine's time must not include the bot's.
            stored.game.updated_at = self.now();
            let begun = self.create(tx, stored, None).await?;
            matches::save(tx, &Match { live: Some(begun.game.id), latest: begun.web_id, ..seen })
                .await?;
            Ok(Next::Done)
        };
        self.store.transaction(locks, begin).await
    }

    /// Counts a game that has just ended, if it is a match's.
    pub(super) async fn count_in_match(
        &self,
        tx: &mut Transaction,
        game: &Game,
        ending: Ending,
    ) -> Result<()> {
        if let Some(mut played) = matches::by_game(tx, game.id).await?
            && let Some((side, _)) =
                game.seats.engines().find(|(_, it)| it.user == played.engine.user)
        {
            played.record(ending, side, self.now());
            matches::save(tx, &played).await?;
            self.schedule_next_game(tx, played.id).await?;
        }
        Ok(())
    }

    fn next_game(
        &self,
        of: &Match,
        own: &OutsideEngine,
        rival: &Rival<OutsideEngine>,
    ) -> Result<Game> {
        // A short clock must not be a way to take points from another author's engine.
        let is_fair = of.control == TimeControl::PerMove(MOVE_TIME)
            || !matches!(rival, Rival::Engine(other) if other.author.user != own.author.user);
        let rival = match rival {
            &Rival::Bot(level) => Seat::Bot(level),
            Rival::Engine(other) => Seat::Player(other.player()),
        };
        let seats = Seats { x: Seat::Player(own.player()), o: rival };
        let count = |number: i64| u32::try_from(number).unwrap_or_default();
        let series = Series {
            wins: [of.tally.wins, of.tally.losses].map(count),
            draws: count(of.tally.draws),
        };
        let (seats, series) = if of.side() == Mark::X {
            (seats, series)
        } else {
            (seats.swapped(), series.swapped())
        };
        let game = Game {
            pool: own.place.community().map(|community| RatingPool::new(community, of.variant)),
            rated: (!is_fair).then_some(Rated::No(Unrated::Casual)),
            is_clock_chosen: true,
            series,
            ..Game::new(self.new_id(), of.variant, seats, self.now()).timed(of.control)
        };
        let Some(opening) = of.opening() else { return Ok(game) };
        Ok(game.apply(&game.seats.x, Action::Play(opening.into()), self.now())?)
    }

    async fn end_match(&self, engine: &OutsideEngine, id: MatchId) -> Result<Next> {
        let end = async |tx: &mut Transaction| {
            let Some(ended) = matches::by_id(tx, id).await?.filter(|it| it.is_running) else {
                return Ok(());
            };
            if let Some(place) = &ended.place {
                self.schedule_now(tx, ChatJob::AnnounceMatch(id), place).await?;
            }
            Ok(matches::save(tx, &Match { is_running: false, ..ended }).await?)
        };
        self.store.transaction(Locks::players([&engine.player()]), end).await.map(|()| Next::Done)
    }

    async fn schedule_next_game(&self, db: &mut Db, id: MatchId) -> Result<()> {
        let place = Place::new(Shard::DIRECT.platform, None, id.0.to_string());
        Ok(self.schedule_now(db, ServiceJob::AdvanceMatch(id), &place).await?)
    }

    async fn authors_engine(
        &self,
        actor: &Actor,
        name: Option<&EngineName>,
    ) -> Result<OutsideEngine> {
        self.store.run(async |db| Ok(own_engine(db, actor, name).await)).await?
    }
}

async fn have_room(db: &mut Db, engines: &[&OutsideEngine]) -> store::Result<bool> {
    for engine in engines {
        if !has_room(db, &engine.player()).await? {
            return Ok(false);
        }
    }
    Ok(true)
}
