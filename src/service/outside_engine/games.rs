//! An engine's games: a person's challenge, and what the end of any game does to an engine.

use super::{check_engines_are_on, engines_are_on};
use crate::model::job::ChatJob;
use crate::model::outside_engine::{EngineName, TIME_TO_RETURN, rating_of_level};
use crate::model::{
    Ending, Game, Player, Rated, RatedSide, RatingChange, RatingPool, Refusal, Seat, Seats,
    Starter, StoredGame, Terms, TimeControl, Unrated, rating,
};
use crate::rules::Mark;
use crate::service::challenge::check_can_post;
use crate::service::game::seating::has_room;
use crate::service::{Actor, Result, Service};
use crate::store::{Transaction, game, job, outside_engine};

/// The most games of one person against one engine at once, so that nobody can keep it from the others.
const MAX_WITH_A_PERSON: usize = 3;

impl Service {
    /// Begins a game against an engine, which needs no answer. It changes nobody's rating.
    pub async fn challenge_engine(
        &self,
        actor: &Actor,
        name: &EngineName,
        terms: Terms,
    ) -> Result<StoredGame> {
        let actor = &*self.confirm_member(actor, None).await?;
        if actor.answered_in().is_some() {
            check_can_post(actor)?;
        }
        let member = actor.among_engines();
        let community = member.community().ok_or(Refusal::OnlyInAServer)?;
        let settings = self.settings(Some(community)).await?;
        check_engines_are_on(community, &settings)?;
        let engine = self.engine_named(&member, name).await?;
        let variant = terms.variant.unwrap_or(engine.usual_variant(settings.variant));
        let seats = Seats { x: actor.seat(), o: Seat::Player(engine.player()) };
        let seats = match terms.starter {
            Starter::Opponent => seats.swapped(),
            Starter::Random if rand::random() => seats.swapped(),
            Starter::Challenger | Starter::Random => seats,
        };
        let control = terms.clock.unwrap_or(TimeControl::Untimed);
        let game = Game {
            pool: Some(RatingPool::new(community, variant)),
            rated: Some(Rated::No(Unrated::Engine)),
            is_clock_chosen: control != TimeControl::Untimed,
            ..Game::new(self.new_id(), variant, seats, self.now()).timed(control)
        };
        self.begin(actor, game, terms.clock.is_some()).await
    }

    /// Checks that the engine in a person's new game can play it now, and gives the game its name.
    pub(in crate::service) async fn seat_engine(
        &self,
        tx: &mut Transaction,
        stored: &mut StoredGame,
    ) -> Result<()> {
        let Some(player) = stored.game.seats.engines().next().map(|(_, it)| it.clone()) else {
            return Ok(());
        };
        let engine = outside_engine::by_id(tx, &player.user).await?.ok_or(Refusal::GameGone)?;
        if !engines_are_on(tx, engine.place.community()).await? {
            return Err(Refusal::EnginesAreOff.into());
        }
        if !engine.is_online(self.now()) {
            return Err(Refusal::EngineIsOffline(engine.name).into());
        }
        engine.check_plays(stored.game.variant())?;
        let mut shared = game::unfinished(tx, &player).await?;
        for (_, seated) in stored.game.seats.players() {
            shared.retain(|it| it.game.seats.side_of_player(seated).is_some());
        }
        if shared.len() >= MAX_WITH_A_PERSON || !has_room(tx, &player).await? {
            return Err(Refusal::EngineIsBusy(engine.name).into());
        }
        stored.set_name(&player, engine.name.labelled().as_ref());
        Ok(())
    }

    /// Rates an engine's game that has just ended, and counts it in its match. An engine that has lost on time is
    /// marked as missing.
    pub(in crate::service) async fn end_engines_game(
        &self,
        tx: &mut Transaction,
        game: &mut Game,
        ending: Ending,
    ) -> Result<()> {
        // While engines are off, none can move, which is no fault of theirs.
        let are_on = engines_are_on(tx, game.pool_community()).await?;
        if game.is_rated() && game.has_begun() {
            game.rated = Some(if are_on {
                rate(tx, game, ending).await?
            } else {
                Rated::No(Unrated::Voided)
            });
        }
        if are_on
            && let Ending::TimedOut { winner } = ending
            && let Some((_, loser)) = game.seats.engines().find(|&(side, _)| side != winner)
        {
            self.mark_missing(tx, loser).await?;
        }
        self.count_in_match(tx, game, ending).await
    }

    /// Takes an engine offline. Unless it soon comes back, its author is told, once.
    async fn mark_missing(&self, tx: &mut Transaction, player: &Player) -> Result<()> {
        if let Some(engine) = outside_engine::mark_missing(tx, &player.user).await?
            && engine.place.platform.is_chat()
        {
            let due_at = self.now() + TIME_TO_RETURN;
            job::schedule(tx, ChatJob::AnnounceMissing(engine.id), &engine.place, due_at).await?;
        }
        Ok(())
    }
}

/// Changes the ratings of the engines in a game. That of one of the bot's levels stays as it is.
async fn rate(tx: &mut Transaction, game: &Game, ending: Ending) -> Result<Rated> {
    let (variant, now) = (game.variant(), game.updated_at);
    let fixed = game.seats.level().map(|level| rating_of_level(level, now));
    let mut before = [RatedSide { rating: fixed, has_met: true }; 2];
    for (side, engine) in game.seats.engines() {
        before[side.index()].rating = outside_engine::rating(tx, &engine.user, variant).await?;
    }
    let (after, mut rated) = rating::rate(before, ending, &[], now);
    for (side, engine) in game.seats.engines() {
        if let Some(new) = after[side.index()].rating {
            outside_engine::save_rating(tx, &engine.user, variant, new).await?;
        }
    }
    if let (Some(fixed), Rated::Yes { x, o }) = (fixed, &mut rated) {
        let of_bot = if game.seats.of(Mark::X).level().is_some() { x } else { o };
        *of_bot = RatingChange { before: fixed.points(), after: fixed.points() };
    }
    Ok(rated)
}
