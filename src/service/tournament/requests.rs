//! Creating a tournament, and joining, leaving, starting, cancelling or looking at one.

use super::advance::schedule_advance;
use super::sign_up;
use crate::chat::command::{TournamentAction, TournamentTerms};
use crate::chat::view::{TournamentNews, TournamentPage};
use crate::model::game::{GameId, TournamentId};
use crate::model::job::Job;
use crate::model::place::Community;
use crate::model::refusal::Refusal;
use crate::model::tournament::{MIN_PLAYERS, Plan, State, Tournament};
use crate::service::context::Context;
use crate::service::error::Result;
use crate::service::reply::Content;
use crate::service::request::{Audience, Request};
use crate::service::{access, daily};
use crate::store::kept_limits::{KeptLimits, Limit};
use crate::store::{Db, Locks, Transaction, communities, games, jobs, tournaments};

/// The most live tournaments that somebody who is no manager may have made.
const MAX_PER_CREATOR: u8 = 3;

pub async fn create(cx: &Context, request: &Request, terms: &TournamentTerms) -> Result<Content> {
    let Request { place, player, .. } = request;
    let community = place.community().ok_or(Refusal::OnlyInAServer)?;
    if request.audience == Audience::Alone {
        return Err(Refusal::NobodyToChallenge.into());
    }
    if place.is_muted || place.replies_only {
        return Err(Refusal::CannotPostThere(place.channel.clone()).into());
    }
    let zone = daily::zone_of(&daily::posts_for(cx, request).await?);
    let create = async |tx: &mut Transaction<'_>| {
        let now = cx.now();
        let settings = communities::register(tx, place).await?;
        access::check_may_play(request, &settings)?;
        let latest = tournaments::latest_in(tx, community, &place.channel).await?;
        if latest.as_ref().is_some_and(|it| it.state.is_live()) {
            return Err(Refusal::TournamentHere.into());
        }
        let kept = KeptLimits::read(tx, player, now).await?;
        let made = tournaments::live_by(tx, player).await?.len() + kept.count_created();
        if !request.is_manager && made >= MAX_PER_CREATOR.into() {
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
            id: TournamentId(GameId::generate(now, &mut rand::rng()).0.max(least_id)),
            place: place.clone(),
            creator: Some(player.user.clone()),
            starts_at,
            plan,
            state: State::SignUp,
            entrants: Vec::new(),
            rounds: Vec::new(),
        };
        tournaments::insert(tx, &tournament).await?;
        jobs::schedule(tx, &Job::AdvanceTournament(tournament.id), place, tournament.starts_at)
            .await?;
        Ok(page(cx, request, tournament, TournamentNews::SignUp))
    };
    cx.store.transaction(Locks::players([player]).and_community(Some(community)), create).await
}

/// Does `action` to the tournament whose button was `pressed`, or else to that of the channel.
pub async fn act(
    cx: &Context,
    request: &Request,
    pressed: Option<TournamentId>,
    action: TournamentAction,
) -> Result<Content> {
    let community = request.place.community().ok_or(Refusal::OnlyInAServer)?;
    if action == TournamentAction::Standings {
        let found = cx.store.run(async |db| find(db, request, community, pressed).await).await?;
        return Ok(page(
            cx,
            request,
            found.ok_or(Refusal::NoTournament)?,
            TournamentNews::Standings,
        ));
    }
    let change = async |tx: &mut Transaction<'_>| {
        let before = find(tx, request, community, pressed).await?.filter(|it| it.state.is_live());
        let before = before.ok_or(Refusal::NoTournament)?;
        // Leaving now would forfeit, so a stray press only brings the sign-up up to date.
        if pressed.is_some() && action == TournamentAction::Leave && before.state == State::Running
        {
            return Ok(page(cx, request, before, TournamentNews::SignUp));
        }
        let mut tournament = before.clone();
        let news = apply(cx, tx, request, &mut tournament, action).await?;
        tournaments::update(tx, &before.entrants, &tournament).await?;
        schedule_advance(cx, tx, &tournament).await?;
        sign_up::schedule_edit(cx, tx, &tournament).await?;
        // A press is answered in the sign-up's own message.
        Ok(page(
            cx,
            request,
            tournament,
            if pressed.is_some() { TournamentNews::SignUp } else { news },
        ))
    };
    cx.store
        .transaction(Locks::players([&request.player]).and_community(Some(community)), change)
        .await
}

async fn apply(
    cx: &Context,
    tx: &mut Transaction<'_>,
    request: &Request,
    tournament: &mut Tournament,
    action: TournamentAction,
) -> Result<TournamentNews> {
    let Request { place, player, .. } = request;
    let is_organiser = request.is_manager || tournament.creator.as_ref() == Some(&player.user);
    let settings = communities::settings(tx, place).await?;
    Ok(match action {
        TournamentAction::Join => {
            access::check_may_play(request, &settings)?;
            if KeptLimits::read(tx, player, cx.now()).await?.has(Limit::Entered(tournament.id)) {
                return Err(Refusal::TournamentClosed.into());
            }
            tournament.join(request.sender())?;
            // Where there are buttons, the other game can still be played by those.
            let game =
                games::playing_in(tx, place, player).await?.filter(|it| it.game.fixture.is_none());
            TournamentNews::Joined { has_game: game.is_some() && !place.platform.is_interactive() }
        }
        TournamentAction::Leave => {
            tournament.leave(&player.user)?;
            TournamentNews::Left
        }
        TournamentAction::Standings => TournamentNews::Standings,
        TournamentAction::Start | TournamentAction::Cancel if !is_organiser => {
            return Err(Refusal::NotYourTournament.into());
        }
        TournamentAction::Start | TournamentAction::Cancel
            if !request.is_manager && settings.bans(&player.user) =>
        {
            return Err(Refusal::Banned.into());
        }
        TournamentAction::Cancel
            if tournament.state == State::Running && tournament.seed_of(&player.user).is_some() =>
        {
            return Err(Refusal::OwnResult.into());
        }
        TournamentAction::Start if tournament.state != State::SignUp => {
            return Err(Refusal::TournamentClosed.into());
        }
        TournamentAction::Start if tournament.entrants.len() < MIN_PLAYERS => {
            return Err(Refusal::TooFewPlayers.into());
        }
        TournamentAction::Start => {
            tournament.starts_at = cx.now();
            TournamentNews::Starting
        }
        TournamentAction::Cancel => {
            tournament.state = State::Cancelled;
            TournamentNews::Standings
        }
    })
}

async fn find(
    db: &mut Db,
    request: &Request,
    community: Community<'_>,
    pressed: Option<TournamentId>,
) -> crate::store::Result<Option<Tournament>> {
    let found = match pressed {
        Some(id) => tournaments::by_id(db, id).await?,
        None => tournaments::latest_in(db, community, &request.place.channel).await?,
    };
    Ok(found.filter(|it| it.place.is_same_channel(&request.place)))
}

fn page(cx: &Context, request: &Request, tournament: Tournament, news: TournamentNews) -> Content {
    Content::Tournament(Box::new(TournamentPage {
        tournament,
        news,
        asker: request.sender(),
        now: cx.now(),
    }))
}
