//! Starting a game against the bot, and acting in any game.

mod history;
pub mod lifecycle;
mod rematch;
pub mod seating;
pub mod snapshot;
mod turn;

use tracing::Span;

use self::seating::OtherGames;
use super::{Actor, Result, Service, retry_conflicts};
use crate::model::{
    Action, Delivery, Difficulty, First, Game, GameId, Phase, Refusal, Seat, Seats, Setup,
    StoredGame, TimeControl,
};
use crate::store::{self, Db, Locks, Transaction, game};

impl Service {
    pub async fn game(&self, id: GameId) -> Result<Option<StoredGame>> {
        self.find_game(async |db| game::by_id(db, id).await).await
    }

    /// Reads a game with `query`, and names it in the log.
    pub async fn find_game(
        &self,
        query: impl AsyncFnOnce(&mut Db) -> store::Result<Option<StoredGame>>,
    ) -> Result<Option<StoredGame>> {
        let mut found = self.store.run(query).await?;
        if let Some(stored) = &mut found {
            self.pending_edits.apply(stored);
            Span::current().record("game", stored.game.id.0);
        }
        Ok(found)
    }

    /// The number of games being played in the whole store.
    pub async fn count_playing(&self) -> Result<i64> {
        Ok(self.store.run(game::count_playing).await?)
    }

    /// Starts a game against the bot. Without a `clock`, it gets the community's turn timeout.
    pub async fn start(
        &self,
        actor: &Actor,
        setup: Setup,
        clock: Option<TimeControl>,
    ) -> Result<StoredGame> {
        let actor = &*self.confirm_member(actor, None).await?;
        let game = self.against_bot(actor, self.new_id(), setup).await?;
        let game =
            Game { is_clock_chosen: clock.is_some_and(|it| it != TimeControl::Untimed), ..game };
        let game = self.workers.reply_to(game.timed(clock.unwrap_or(TimeControl::Untimed))).await?;
        self.begin(actor, game, clock.is_some()).await
    }

    /// Does `action` in a game or a challenge, and returns it as it is stored then. With a `revision`, the action
    /// is meant only for what that showed, and is refused as [`Refusal::Outdated`] if the game has gone on.
    ///
    /// The person's move and the bot's reply are one write, so no stored game ever waits on the bot.
    pub async fn act(
        &self,
        actor: &Actor,
        id: GameId,
        revision: Option<u32>,
        action: Action,
    ) -> Result<StoredGame> {
        retry_conflicts(async || self.try_act(actor, id, revision, action).await).await
    }

    async fn try_act(
        &self,
        actor: &Actor,
        id: GameId,
        revision: Option<u32>,
        action: Action,
    ) -> Result<StoredGame> {
        let stored = self.game(id).await?.ok_or(Refusal::GameGone)?;
        actor.check_delivery(&stored)?;
        if actor.already_changed(&stored) {
            return Ok(stored);
        }
        let game = &stored.game;
        let is_seated = actor.side_in(game).is_some();
        // An answer is meant for the very offer that was shown, but a move only for its position.
        let is_outdated = |shown: u32| match action {
            Action::Accept | Action::Decline => shown != game.revision,
            _ => !game.is_in_turn_of(shown),
        };
        if is_seated && revision.is_some_and(is_outdated) {
            return Err(Refusal::Outdated.into());
        }
        if actor.predates(&stored) {
            return Err(Refusal::GameGone.into());
        }
        let action = match action {
            Action::Accept if is_seated && game.phase == Phase::Playing => {
                Action::Propose(game.offers.open.ok_or(Refusal::NoOffer)?.proposal)
            }
            Action::Accept if actor.is_with(&stored) => return self.accept(actor, stored).await,
            Action::Accept => return Err(Refusal::NotYourChallenge.into()),
            other => other,
        };
        if let Some(expired) = self.expire_if_late(actor, &stored).await? {
            return Ok(expired);
        }
        let game =
            self.charge(actor, &stored, action).await?.apply(&actor.seat(), action, self.now())?;
        if let Some(Seat::Bot(_)) = game.seat_to_move() {
            self.check_bot_move(&actor.player, &game).await?;
        }
        let after = stored.with_game(self.workers.reply_to(game).await?);
        let saved = self.save(&stored, after, Some(actor)).await?;
        if let Action::Play(_) = action {
            self.metrics.moves.inc();
        }
        Ok(saved)
    }

    /// Stores a new game against the bot or an engine, in place of one in the actor's channel that they have not moved in.
    /// One that begins on the web is nobody else's business, and is shown in no channel.
    pub(super) async fn begin(
        &self,
        actor: &Actor,
        game: Game,
        has_clock: bool,
    ) -> Result<StoredGame> {
        let locks = Locks::players(game.seats.players().map(|(_, player)| player));
        let store = async |tx: &mut Transaction| {
            let mut others =
                OtherGames::read(tx, &actor.player, actor.answered_in(), game.id).await?;
            if let Some(here) =
                others.here.take_if(|it| actor.already_changed(it) || actor.predates(it))
            {
                return Ok(here);
            }
            if others.is_playing_here() {
                return Err(Refusal::YouArePlaying.into());
            }
            let settings = self.check_may_start(tx, actor).await?;
            if let Some(obstacle) = self.make_room(tx, others, Some(actor)).await? {
                return Err(obstacle.for_actor().into());
            }
            let game = if has_clock { game } else { game.timed(self.usual_control(&settings)) };
            let deliveries = if actor.answered_in().is_some() {
                // An engine plays from elsewhere.
                let side = if game.seats.has_engine() { actor.side_in(&game) } else { None };
                let delivery = actor.new_delivery(settings, game.created_at);
                Vec::from_iter(delivery.map(|it| Delivery { side, ..it }))
            } else {
                self.start_cooldown(tx, actor, &settings).await?;
                Vec::new()
            };
            let mut stored = StoredGame::new(game, deliveries);
            self.seat_engine(tx, &mut stored).await?;
            self.create(tx, stored, Some(actor)).await
        };
        self.store.transaction(locks, store).await
    }

    /// A new game of the actor against the bot, in which the bot has not moved yet.
    pub(super) async fn against_bot(
        &self,
        actor: &Actor,
        id: GameId,
        setup: Setup,
    ) -> Result<Game> {
        let level = self.level_for(&actor.player, setup.variant, setup.level).await?;
        let seats = Seats { x: actor.seat(), o: Seat::Bot(level) };
        let seats = match setup.first {
            First::Bot => seats.swapped(),
            First::Random if rand::random() => seats.swapped(),
            First::Me | First::Random => seats,
        };
        let game = Game::new(id, setup.variant, seats, self.now());
        Ok(Game { is_auto: setup.level == Difficulty::Auto, ..game })
    }

    pub(super) fn new_id(&self) -> GameId {
        GameId::generate(self.now(), &mut rand::rng())
    }
}
