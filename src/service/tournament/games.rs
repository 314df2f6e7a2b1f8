//! A tournament's games: starting them, taking their results, and calling them off.

use anyhow::Context as _;

use crate::model::delivery::LONGEST_CLOCK_HOLD;
use crate::model::tournament::{DueGame, Pairing, Report, Seed, State, Tournament};
use crate::model::{
    Delivery, Game, GameId, Phase, Player, RatingPool, Seat, Seats, Settings, StoredGame, Via,
};
use crate::service::{Actor, Result, Service, retry_conflicts};
use crate::store::{Transaction, game};

impl Service {
    /// Records that a player whom the web has called to a game has opened it, so that their clock may run and
    /// their chat need not call them.
    pub async fn answer_call(&self, actor: &Actor, id: GameId) -> Result<()> {
        let answer = async || {
            let Some(stored) = self.game(id).await?.filter(|it| it.is_calling(&actor.player))
            else {
                return Ok(());
            };
            let resumed = stored.game.resumed(self.time_left(&stored).await?, self.now());
            self.save(&stored, stored.with_game(resumed), Some(actor)).await.map(drop)
        };
        retry_conflicts(answer).await
    }

    /// Records the games that have ended, after resigning for whoever has gone. It cancels the tournament if a
    /// board could not be posted before its time ran out, since nobody could win that fairly.
    pub(super) async fn take_results(
        &self,
        tx: &mut Transaction,
        tournament: &mut Tournament,
    ) -> Result<()> {
        let going_on = game::being_played(tx, &tournament.live_games()).await?;
        for (index, pairing) in tournament.pairings().to_vec().into_iter().enumerate() {
            let are_both_in = pairing.players().all(|seed| tournament.is_active(seed));
            let Some(id) = pairing.live.filter(|id| !(are_both_in && going_on.contains(id))) else {
                continue;
            };
            let stored = self.resign_for_absent(tx, tournament, &pairing, id).await?;
            let is_unseen = |it: &StoredGame| {
                let was_given_up =
                    |board: &Delivery| it.game.updated_at >= board.created_at + LONGEST_CLOCK_HOLD;
                it.is_unannounced() && it.awaited_delivery().is_some_and(was_given_up)
            };
            let report = match &stored {
                Some(stored) => Report::of(&stored.game),
                // A game that is lost to the store must not hold up the round, and counts as drawn.
                None => Some(Report::played(None, self.now())),
            };
            match report {
                Some(Report { is_no_show: true, .. }) if stored.as_ref().is_some_and(is_unseen) => {
                    // A series would fare no better in that channel.
                    (tournament.state, tournament.plan.repeat) = (State::Cancelled, None);
                }
                Some(report) => tournament.record(index, report),
                None => {}
            }
        }
        Ok(())
    }

    /// Returns the game `id` of a pairing, after resigning it for a player who forfeits it.
    async fn resign_for_absent(
        &self,
        tx: &mut Transaction,
        tournament: &Tournament,
        pairing: &Pairing,
        id: GameId,
    ) -> Result<Option<StoredGame>> {
        let Some(stored) = game::by_id_if_sound(tx, id).await? else { return Ok(None) };
        let game = &stored.game;
        let forfeits = |seed: Seed| {
            let seat = Seat::Player(player(tournament, seed)?);
            let has_moved = game.has_moved(game.seats.side_of(&seat)?);
            tournament.forfeits_game(seed, has_moved).then_some(seat)
        };
        match pairing.players().find_map(forfeits) {
            Some(seat) if game.phase == Phase::Playing => {
                self.resign(tx, &stored, &seat).await.map(Some)
            }
            _ => Ok(Some(stored)),
        }
    }

    /// Starts a game in the tournament's channel. Those of engines get no board there. It needs no free seat,
    /// since a round waits for nothing else.
    pub(super) async fn start_game(
        &self,
        tx: &mut Transaction,
        tournament: &mut Tournament,
        settings: &Settings,
        due: DueGame,
    ) -> Result<()> {
        let (id, now) = (self.new_id(), self.now());
        let [x, o] = due.players.map(|seed| player(tournament, seed).map(Seat::Player));
        let (x, o) = x.zip(o).context("somebody who was forgotten is paired")?;
        let is_on_web = self.web_url.is_some()
            && due.players.iter().all(|&seed| tournament.entrant(seed).is_on_web);
        let pool = Some(pool(tournament)?);
        let round = tournament.rounds.last_mut();
        let pairing = round.and_then(|it| it.get_mut(due.pairing)).context("no such pairing")?;
        pairing.live = Some(id);
        let game = Game {
            pool,
            fixture: Some(due.fixture),
            series: pairing.series(due.players[0]),
            via: if is_on_web { [Via::Called; 2] } else { Default::default() },
            ..Game::new(id, tournament.plan.variant, Seats { x, o }, now)
                .timed(tournament.plan.control)
        };
        let delivery = match due.previous {
            Some(previous) => self.take_over(tx, previous, id).await?,
            None => None,
        };
        let delivery = delivery
            .unwrap_or_else(|| Delivery::new(tournament.place.clone(), settings.clone(), now));
        let deliveries = if tournament.plan.is_for_engines() { Vec::new() } else { vec![delivery] };
        let mut stored = StoredGame::new(game, deliveries);
        for seed in due.players {
            let name = tournament.entrant(seed).person.as_ref().and_then(|it| it.name.as_ref());
            if let Some(player) = player(tournament, seed) {
                stored.set_name(&player, name);
            }
        }
        self.create(tx, stored, None).await.map(drop)
    }

    /// Lets the game `next` of a pairing take the place of the `previous` one, and returns the delivery for it.
    async fn take_over(
        &self,
        tx: &mut Transaction,
        previous: GameId,
        next: GameId,
    ) -> Result<Option<Delivery>> {
        let Some(old) = game::by_id_if_sound(tx, previous).await? else { return Ok(None) };
        let Some(followed) = old.game.followed_by(next, self.now()) else { return Ok(None) };
        self.update(tx, &old, old.with_game(followed), None).await?;
        Ok(old.deliveries.first().map(|it| it.taken_over(&old.game, self.now())))
    }

    /// Calls off the games of a tournament that has ended before they began. The others are rated, and go on.
    pub(super) async fn call_off_games(
        &self,
        tx: &mut Transaction,
        tournament: &Tournament,
    ) -> Result<()> {
        let is_unplayed =
            |it: &&StoredGame| it.game.phase == Phase::Playing && !it.game.has_begun();
        for stored in game::by_ids(tx, tournament.live_games()).await?.iter().filter(is_unplayed) {
            let called_off = stored.with_game(stored.game.called_off(self.now()));
            self.update(tx, stored, called_off, None).await?;
        }
        Ok(())
    }
}

pub(super) fn pool(tournament: &Tournament) -> Result<RatingPool> {
    let community = tournament.place.community().context("a tournament has no community")?;
    Ok(RatingPool::new(community, tournament.plan.variant))
}

pub(super) fn players(tournament: &Tournament) -> Vec<Player> {
    tournament.seeds().filter_map(|seed| player(tournament, seed)).collect()
}

fn player(tournament: &Tournament, seed: Seed) -> Option<Player> {
    let user = tournament.entrant(seed).user()?.clone();
    Some(Player { platform: tournament.place.platform, user })
}
