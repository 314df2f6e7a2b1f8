//! What people ask of a tournament: to create it, to join or leave it, and to direct it.

use crate::model::outside_engine::MOVE_TIME;
use crate::model::tournament::{
    Entrant, Entrants, Format, MIN_PLAYERS, Plan, Repeat, Start, State, Tournament,
    TournamentAction, TournamentTerms, USUAL_DURATION,
};
use crate::model::{Player, Refusal, Settings, TimeControl, TournamentId, UserId, Zone};
use crate::service::{Access, Actor, Result, Service, daily};
use crate::store::kept_limits::{self, KeptLimits, Limit};
use crate::store::{Locks, Transaction, community, outside_engine, tournament};

/// The most live tournaments that somebody who is no manager may have made.
const MAX_PER_CREATOR: u8 = 3;

impl Service {
    /// Creates a tournament in the actor's channel.
    pub async fn create_tournament(
        &self,
        actor: &Actor,
        terms: &TournamentTerms,
    ) -> Result<Tournament> {
        let is_for_engines = terms.entrants == Entrants::Engines;
        let actor = &if is_for_engines { actor.among_engines() } else { actor.clone() };
        let writes = actor.place().map(|place| (&*place.channel, Access::Write));
        let actor = &*self.confirm_member(actor, writes).await?;
        let (community, place) =
            actor.community().zip(actor.place()).ok_or(Refusal::OnlyInAServer)?;
        if place.is_muted || place.replies_only {
            return Err(Refusal::CannotPostThere(place.channel.clone()).into());
        }
        let (player, zone) = (&actor.player, self.usual_zone(actor).await?);
        let create = async |tx: &mut Transaction| {
            let now = self.now();
            let settings = community::register(tx, place).await?;
            actor.check_may_play(&settings)?;
            if is_for_engines {
                self.check_may_use_engines(tx, actor).await?;
            }
            let latest = tournament::latest_in(tx, community, &place.channel).await?;
            if latest.as_ref().is_some_and(|it| it.state.is_live()) {
                return Err(Refusal::TournamentHere.into());
            }
            let kept = KeptLimits::read(tx, player, now).await?;
            let made = tournament::live_by(tx, player).await?.len() + kept.count_created();
            if !actor.is_manager && made >= MAX_PER_CREATOR.into() {
                return Err(Refusal::TooManyTournaments { most: MAX_PER_CREATOR }.into());
            }
            let mut plan = plan(terms, &settings);
            let starts_at = match &terms.start {
                Some(start) => start.moment(now, &zone)?,
                None => now + plan.usual_sign_up(),
            };
            let zone = terms.start.as_ref().and_then(Start::zone).unwrap_or(&zone);
            plan.repeat = terms.repeat.map(|it| Repeat::new(it, starts_at, zone.clone()));
            plan.zone = Some(zone.clone());
            let id = self.tournament_id_after(latest.as_ref());
            let new = Tournament::new(id, place.clone(), plan, starts_at, now);
            let opened = self
                .open_sign_up(tx, Tournament { creator: Some(player.user.clone()), ..new })
                .await?;
            if actor.answered_in().is_none() {
                self.schedule_edit(tx, &opened).await?;
            }
            Ok(opened)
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
        found: &Tournament,
        state: Option<State>,
        action: TournamentAction,
    ) -> Result<Tournament> {
        use TournamentAction::{Cancel, CheckIn, Join, Leave, Standings, Start};

        let is_meant = state.is_none_or(|state| state == found.state);
        if found.plan.is_for_engines() && matches!(action, Join | CheckIn | Leave) && is_meant {
            return Ok(self.act_for_engine(actor, found, None, action).await?.0);
        }
        let actor = match action {
            Join | CheckIn => {
                &*self.confirm_member(actor, Some((&found.place.channel, Access::Write))).await?
            }
            _ => actor,
        };
        let apply = async |tx: &mut Transaction, tournament: &mut Tournament| match action {
            _ if state.is_some_and(|state| state != tournament.state) => Ok(()),
            Join | CheckIn => self.enter(tx, actor, tournament).await,
            Leave => Ok(tournament.leave(&actor.player.user)?),
            Standings => Ok(()),
            Start => {
                check_may_direct(tx, actor, tournament).await?;
                check_has_not_begun(tournament)?;
                if tournament.entrants.len() < MIN_PLAYERS {
                    return Err(Refusal::TooFewPlayers.into());
                }
                tournament.start_by_hand(self.now());
                Ok(())
            }
            Cancel => {
                check_may_direct(tx, actor, tournament).await?;
                check_is_impartial(tx, actor, tournament).await?;
                tournament.state = State::Cancelled;
                Ok(())
            }
        };
        self.change_tournament(actor, found.id, apply).await
    }

    /// Moves the start of a tournament, but not that of the later ones in its series.
    pub async fn move_start(
        &self,
        actor: &Actor,
        id: TournamentId,
        start: &Start,
    ) -> Result<Tournament> {
        let usual_zone = self.usual_zone(actor).await?;
        let apply = async |tx: &mut Transaction, tournament: &mut Tournament| {
            check_may_direct(tx, actor, tournament).await?;
            check_has_not_begun(tournament)?;
            let (now, zone) = (self.now(), &*tournament.plan.zone.get_or_insert(usual_zone));
            let starts_at = start.instead_of(tournament.starts_at, now, zone).moment(now, zone)?;
            tournament.move_start(starts_at, now);
            Ok(())
        };
        self.change_tournament(actor, id, apply).await
    }

    /// Takes a person out for good, or their engines.
    pub async fn remove_entrant(
        &self,
        actor: &Actor,
        id: TournamentId,
        player: &Player,
    ) -> Result<Tournament> {
        let apply = async |tx: &mut Transaction, tournament: &mut Tournament| {
            check_may_direct(tx, actor, tournament).await?;
            // A manager could also ban them, to the same effect.
            if !actor.is_manager {
                check_is_impartial(tx, actor, tournament).await?;
            }
            let theirs = outside_engine::with_author(tx, player).await?;
            let is_theirs = |it: &UserId| theirs.contains(it);
            if !tournament.entrants.iter().filter_map(Entrant::user).any(is_theirs) {
                return Err(Refusal::TheyHaveNotJoined(player.user.clone()).into());
            }
            tournament.disqualify(is_theirs);
            Ok(kept_limits::keep(tx, player, Limit::Removed(id), None).await?)
        };
        self.change_tournament(actor, id, apply).await
    }

    /// Records that an entrant has the tournament's page open, from which they are taken to their games.
    pub async fn attend_on_the_web(&self, actor: &Actor, id: TournamentId) -> Result<()> {
        let apply = async |_: &mut Transaction, tournament: &mut Tournament| {
            let seed = tournament.seed_of(&actor.player.user).ok_or(Refusal::NotJoined)?;
            tournament.entrants[seed.0].is_on_web = true;
            Ok(())
        };
        self.change_tournament(actor, id, apply).await.map(drop)
    }

    /// Changes a live tournament of the actor's community, and returns it as it is stored then.
    pub(super) async fn change_tournament(
        &self,
        actor: &Actor,
        id: TournamentId,
        apply: impl AsyncFnOnce(&mut Transaction, &mut Tournament) -> Result<()>,
    ) -> Result<Tournament> {
        let member = actor.among_engines();
        let community = member.community().ok_or(Refusal::OnlyInAServer)?;
        let change = async |tx: &mut Transaction| {
            let found = tournament::by_id(tx, id).await?;
            let before = found
                .filter(|it| it.state.is_live() && it.place.is_in(community))
                .ok_or(Refusal::NoTournament)?;
            let mut tournament = before.clone();
            apply(tx, &mut tournament).await?;
            if tournament != before {
                tournament::update(tx, &before.entrants, &mut tournament).await?;
                self.schedule_advance(tx, &tournament).await?;
                self.schedule_edit(tx, &tournament).await?;
            }
            Ok(tournament)
        };
        self.store
            .transaction(Locks::players([&actor.player]).and_community(Some(community)), change)
            .await
    }

    async fn enter(
        &self,
        tx: &mut Transaction,
        actor: &Actor,
        tournament: &mut Tournament,
    ) -> Result<()> {
        if let Some(token) = &actor.token {
            self.live_session(tx, token).await?;
        }
        actor.check_may_play(&community::settings(tx, actor.community()).await?)?;
        let kept = KeptLimits::read(tx, &actor.player, self.now()).await?;
        if kept.has(Limit::Removed(tournament.id)) {
            return Err(Refusal::Disqualified.into());
        }
        if kept.has(Limit::Entered(tournament.id)) {
            return Err(Refusal::TournamentClosed.into());
        }
        let seed = tournament.join(actor.named(), self.now())?;
        tournament.entrants[seed.0].is_on_web = actor.token.is_some();
        Ok(())
    }

    /// The zone of a time that names none.
    async fn usual_zone(&self, actor: &Actor) -> Result<Zone> {
        Ok(daily::zone_of(&self.daily_posts(actor).await?))
    }
}

/// The plan of a tournament that does not repeat, with the defaults for whatever `terms` leave out.
fn plan(terms: &TournamentTerms, settings: &Settings) -> Plan {
    let variant = terms.variant.unwrap_or(Plan::usual_variant(settings.variant));
    Plan {
        format: terms.format,
        entrants: terms.entrants,
        variant,
        control: terms.clock.unwrap_or(match terms.entrants {
            Entrants::People => Plan::usual_control(variant),
            Entrants::Engines => TimeControl::PerMove(MOVE_TIME),
        }),
        rounds: terms.rounds,
        duration: (terms.format == Format::Arena).then(|| terms.duration.unwrap_or(USUAL_DURATION)),
        zone: None,
        repeat: None,
        name: terms.name.clone(),
        role: terms.role.clone(),
    }
}

/// Checks that the actor is a manager, or the tournament's creator and not banned.
async fn check_may_direct(tx: &mut Transaction, actor: &Actor, it: &Tournament) -> Result<()> {
    let user = &actor.player.user;
    if actor.is_manager {
        return Ok(());
    }
    if it.creator.as_ref() != Some(user) {
        return Err(Refusal::NotYourTournament.into());
    }
    if community::settings(tx, actor.community()).await?.bans(user) {
        return Err(Refusal::Banned.into());
    }
    Ok(())
}

/// Checks that the actor has no result of their own at stake.
async fn check_is_impartial(tx: &mut Transaction, actor: &Actor, it: &Tournament) -> Result<()> {
    let own = outside_engine::with_author(tx, &actor.player).await?;
    let is_playing = it.state == State::Running && own.iter().any(|id| it.seed_of(id).is_some());
    if is_playing { Err(Refusal::OwnResult.into()) } else { Ok(()) }
}

fn check_has_not_begun(it: &Tournament) -> Result<()> {
    if it.state == State::SignUp { Ok(()) } else { Err(Refusal::TournamentClosed.into()) }
}
