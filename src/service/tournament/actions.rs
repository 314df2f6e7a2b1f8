//! Creating a tournament, and joining, leaving, starting or cancelling one.

use crate::model::job::ServiceJob;
use crate::model::tournament::{
    MIN_PLAYERS, Plan, State, Tournament, TournamentAction, TournamentTerms,
};
use crate::model::{Refusal, TournamentId};
use crate::service::{Actor, Result, Service, daily};
use crate::store::kept_limits::{KeptLimits, Limit};
use crate::store::{Locks, Transaction, community, job, tournament};

/// The most live tournaments that somebody who is no manager may have made.
const MAX_PER_CREATOR: u8 = 3;

impl Service {
    /// Creates a tournament in the actor's channel.
    pub async fn create_tournament(
        &self,
        actor: &Actor,
        terms: &TournamentTerms,
    ) -> Result<Tournament> {
        let (community, place) =
            actor.community().zip(actor.place()).ok_or(Refusal::OnlyInAServer)?;
        if place.is_muted || place.replies_only {
            return Err(Refusal::CannotPostThere(place.channel.clone()).into());
        }
        let (player, zone) = (&actor.player, daily::zone_of(&self.daily_posts(actor).await?));
        let create = async |tx: &mut Transaction| {
            let now = self.now();
            let settings = community::register(tx, place).await?;
            actor.check_may_play(&settings)?;
            let latest = tournament::latest_in(tx, community, &place.channel).await?;
            if latest.as_ref().is_some_and(|it| it.state.is_live()) {
                return Err(Refusal::TournamentHere.into());
            }
            let kept = KeptLimits::read(tx, player, now).await?;
            let made = tournament::live_by(tx, player).await?.len() + kept.count_created();
            if !actor.is_manager && made >= MAX_PER_CREATOR.into() {
                return Err(Refusal::TooManyTournaments { most: MAX_PER_CREATOR }.into());
            }
            let variant = terms.variant.unwrap_or(Plan::usual_variant(settings.variant));
            let plan = Plan {
                format: terms.format,
                variant,
                control: terms.clock.unwrap_or(Plan::usual_control(variant)),
                rounds: terms.rounds,
                name: terms.name.clone(),
                role: terms.role.clone(),
            };
            let starts_at = match &terms.start {
                Some(start) => start.moment(now, &zone)?,
                None => now + plan.usual_sign_up(),
            };
            // The latest of a channel is the one with the highest id, whatever the processes' clocks say.
            let least_id = latest.map_or(0, |it| it.id.0.saturating_add(1));
            let tournament = Tournament {
                id: TournamentId(self.new_id().0.max(least_id)),
                place: place.clone(),
                creator: Some(player.user.clone()),
                starts_at,
                plan,
                state: State::SignUp,
                entrants: Vec::new(),
                rounds: Vec::new(),
            };
            tournament::insert(tx, &tournament).await?;
            job::schedule(tx, ServiceJob::AdvanceTournament(tournament.id), place, starts_at)
                .await?;
            Ok(tournament)
        };
        self.store
            .transaction(Locks::players([player]).and_community(Some(community)), create)
            .await
    }

    /// Does `action` to a live tournament of the actor's community. If it is meant only for one `state`, it
    /// changes nothing in another.
    pub async fn act_in_tournament(
        &self,
        actor: &Actor,
        id: TournamentId,
        state: Option<State>,
        action: TournamentAction,
    ) -> Result<Tournament> {
        let community = actor.community().ok_or(Refusal::OnlyInAServer)?;
        let change = async |tx: &mut Transaction| {
            let found = tournament::by_id(tx, id).await?;
            let before = found
                .filter(|it| it.state.is_live() && it.place.is_in(community))
                .ok_or(Refusal::NoTournament)?;
            if state.is_some_and(|state| state != before.state) {
                return Ok(before);
            }
            let mut tournament = before.clone();
            self.apply(tx, actor, &mut tournament, action).await?;
            tournament::update(tx, &before.entrants, &tournament).await?;
            self.schedule_advance(tx, &tournament).await?;
            self.schedule_sign_up(tx, &tournament).await?;
            Ok(tournament)
        };
        self.store
            .transaction(Locks::players([&actor.player]).and_community(Some(community)), change)
            .await
    }

    async fn apply(
        &self,
        tx: &mut Transaction,
        actor: &Actor,
        tournament: &mut Tournament,
        action: TournamentAction,
    ) -> Result<()> {
        use TournamentAction::{Cancel, Join, Leave, Standings, Start};

        let user = &actor.player.user;
        let settings = community::settings(tx, actor.community()).await?;
        let refusal = match action {
            Join => {
                actor.check_may_play(&settings)?;
                if KeptLimits::read(tx, &actor.player, self.now())
                    .await?
                    .has(Limit::Entered(tournament.id))
                {
                    return Err(Refusal::TournamentClosed.into());
                }
                return Ok(tournament.join(actor.named())?);
            }
            Leave => return Ok(tournament.leave(user)?),
            Standings => return Ok(()),
            Start | Cancel if !actor.is_manager && tournament.creator.as_ref() != Some(user) => {
                Refusal::NotYourTournament
            }
            Start | Cancel if !actor.is_manager && settings.bans(user) => Refusal::Banned,
            Cancel if tournament.state == State::Running && tournament.seed_of(user).is_some() => {
                Refusal::OwnResult
            }
            Start if tournament.state != State::SignUp => Refusal::TournamentClosed,
            Start if tournament.entrants.len() < MIN_PLAYERS => Refusal::TooFewPlayers,
            Start => {
                tournament.starts_at = self.now();
                return Ok(());
            }
            Cancel => {
                tournament.state = State::Cancelled;
                return Ok(());
            }
        };
        Err(refusal.into())
    }
}
