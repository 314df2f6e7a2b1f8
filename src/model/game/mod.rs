//! A game between two seats, and its pure transitions. A game does not know where it is shown.

mod clock;
mod countdown;
mod export;
mod fixture;
mod id;
mod mirror;
mod offer;
mod phase;
mod rematch;
mod seat;
mod setup;
#[cfg(test)]
pub mod testing;

use std::time::Duration;

pub use clock::{Clock, TimeControl};
pub use countdown::{Countdown, reminder_delay};
pub use export::to_sgf;
pub use fixture::{Fixture, Leg, Stage, TournamentId};
pub use id::{GameId, JoinCode, WebId};
pub use mirror::{is_mirror, would_help};
pub use offer::{Offer, Offers, Proposal};
pub use phase::{Ending, Phase, Rated, RatingChange, Rematch, Series, Starter, Unrated};
pub use seat::{Seat, Seats, Via};
pub use setup::{First, Setup, Terms};

use super::outside_engine::MOVE_TIME;
use super::tournament::FIRST_MOVE;
use super::{Community, Difficulty, RatingPool, Refusal, Timestamp};
use crate::engine::Level;
use crate::rules::{
    AnyPosition, Choice, Illegal, Mark, Move, Opening, Outcome, Position, Swap2, Target, Task,
    Variant,
};

/// How long a challenge lasts when the turn timeout is off.
const UNTIMED_CHALLENGE: Duration = Duration::from_mins(15);

/// A game, or the challenge that may become one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    /// A counter that rises with every change that a player can see.
    pub revision: u32,
    /// The revision at which the present turn began. Offers and their answers raise only
    /// `revision`, so a button from before them still shows the right position.
    pub turn_revision: u32,
    /// The two sides. In a challenge, X is the challenger, and in a Swap2 opening the opener.
    pub seats: Seats,
    pub moves: Vec<Move>,
    /// The position after `moves`.
    pub position: AnyPosition,
    /// The opening, in a game of Swap2.
    pub swap2: Option<Swap2>,
    pub phase: Phase,
    /// The code of an open challenge that may be accepted from another channel.
    pub join_code: Option<JoinCode>,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
    /// When the clock of whoever must act began to run. It is `None` while their board has yet to be shown.
    pub turn_started_at: Option<Timestamp>,
    /// The ratings that the game can change. Only a game between the people or the engines of one community has any.
    pub pool: Option<RatingPool>,
    /// The sides that have used a hint. A hint changes no revision, so buttons stay valid.
    pub hinted: Vec<Mark>,
    /// What the result did to the players' ratings, where it could have changed them. Before the
    /// end, it is set only if the game is known to be unrated.
    pub rated: Option<Rated>,
    pub clock: Clock,
    pub starter: Starter,
    pub offers: Offers,
    /// Whether a move was taken back after both sides had moved.
    pub has_undone: bool,
    /// The score of the earlier games, if this is a rematch.
    pub series: Series,
    /// In a practice game, which counts in no record, the number of moves that it took over from
    /// another.
    pub preset: Option<usize>,
    /// Whether the bot's level was picked to match the player.
    pub is_auto: bool,
    /// Whether the player won without help, against a higher level than ever before.
    pub is_best_win: bool,
    /// What the game is played for, if it is a tournament's.
    pub fixture: Option<Fixture>,
    /// This says, for X and then O, whether that player was in chat or on the web at the latest change.
    pub via: [Via; 2],
    /// Whether somebody asked for this clock. Otherwise it is only the turn timeout.
    pub is_clock_chosen: bool,
    /// The game that this one has followed in its place, if that can be reviewed.
    pub previous: Option<GameId>,
}

/// Something that a person or the bot does to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Target),
    /// Makes a choice of the Swap2 opening.
    Choose(Choice),
    Resign,
    /// Accepts a challenge.
    Accept,
    /// Declines a challenge, or the open offer of a game.
    Decline,
    Withdraw,
    /// Makes an offer, or agrees to the same one from the other side.
    Propose(Proposal),
}

impl Game {
    pub fn new(id: GameId, variant: Variant, seats: Seats, now: Timestamp) -> Self {
        Self {
            id,
            revision: 0,
            turn_revision: 0,
            seats,
            moves: Vec::new(),
            position: variant.initial_position(),
            swap2: (variant.opening == Opening::Swap2).then_some(Swap2::Open),
            phase: Phase::Playing,
            join_code: None,
            created_at: now,
            updated_at: now,
            turn_started_at: Some(now),
            pool: None,
            hinted: Vec::new(),
            rated: None,
            clock: Clock::default(),
            starter: Starter::Challenger,
            offers: Offers::default(),
            has_undone: false,
            series: Series::default(),
            preset: None,
            is_auto: false,
            is_best_win: false,
            fixture: None,
            via: Default::default(),
            is_clock_chosen: false,
            previous: None,
        }
    }

    /// The same new game, which goes on from these legal moves.
    pub fn with_preset(self, moves: &[Move]) -> Self {
        let position = self.position.after_all(moves);
        Self { moves: moves.to_vec(), position, preset: Some(moves.len()), ..self }
    }

    /// The same new game against the bot, at another level.
    pub fn at_level(self, level: Level) -> Self {
        let seat = |seat: Seat| if seat.level().is_some() { Seat::Bot(level) } else { seat };
        Self { seats: Seats { x: seat(self.seats.x), o: seat(self.seats.o) }, ..self }
    }

    /// The opponent that was asked for, if that is the bot.
    pub fn difficulty(&self) -> Option<Difficulty> {
        let level = self.seats.level()?;
        Some(if self.is_auto { Difficulty::Auto } else { Difficulty::Fixed(level) })
    }

    pub fn is_practice(&self) -> bool {
        self.preset.is_some()
    }

    pub fn timed(self, control: TimeControl) -> Self {
        Self { clock: Clock::new(control), ..self }
    }

    /// Whether a game that is being played will change ratings. That is settled when it begins.
    pub fn is_rated(&self) -> bool {
        self.pool.is_some() && self.rated.is_none()
    }

    /// The community that the game's rating pool belongs to.
    pub fn pool_community(&self) -> Option<Community<'_>> {
        self.pool.as_ref().map(RatingPool::community)
    }

    /// The position in which the move of this number was made, counted from 1.
    pub fn position_before(&self, number: usize) -> Option<AnyPosition> {
        let (_, earlier) = self.moves.get(..number)?.split_last()?;
        Some(self.variant().initial_position().after_all(earlier))
    }

    /// Whether this is a practice game in which only its first move and the bot's answer have been made.
    pub fn is_first_try(&self) -> bool {
        self.preset.is_some_and(|preset| (preset + 1..=preset + 2).contains(&self.moves.len()))
    }

    /// Whether somebody who was shown `revision` has seen the present turn.
    pub fn is_in_turn_of(&self, revision: u32) -> bool {
        (self.turn_revision..=self.revision).contains(&revision)
    }

    /// The time that whoever must act had at the latest change. A challenge lasts for its community's `timeout`.
    pub fn turn_length(&self, timeout: Option<Duration>) -> Duration {
        match self.phase {
            Phase::Playing => self.clock.left_for(self.to_move()) - self.reserve(),
            _ => timeout.unwrap_or(UNTIMED_CHALLENGE),
        }
    }

    /// The same game, in which the side to move has only `left` for its turn.
    pub fn with_time_left(self, left: Duration) -> Self {
        Self { clock: self.clock.with_left(self.to_move(), left + self.reserve()), ..self }
    }

    /// The part of their clock that whoever must act cannot spend on this turn. An arena limits each first move,
    /// and an engine does not get the long turn timeout that is meant for people.
    pub fn reserve(&self) -> Duration {
        let side = self.to_move();
        let is_engine = self.seats.of(side).is_engine();
        let limit = if is_engine && !self.is_clock_chosen && self.fixture.is_none() {
            MOVE_TIME
        } else if self.is_in_an_arena() && !self.has_moved(side) {
            FIRST_MOVE
        } else {
            return Duration::ZERO;
        };
        self.clock.control.first_turn().saturating_sub(limit).min(self.clock.left_for(side))
    }

    pub fn is_in_an_arena(&self) -> bool {
        self.fixture.is_some_and(|fixture| fixture.stage == Stage::Arena)
    }

    /// The same game as a challenge, which O has yet to accept.
    pub fn offered(self) -> Self {
        Self { phase: Phase::Offered, ..self }
    }

    pub fn variant(&self) -> Variant {
        let opening = if self.swap2.is_some() { Opening::Swap2 } else { Opening::Free };
        Variant { opening, ..self.position.variant() }
    }

    /// The side whose player must act. In a Swap2 opening that need not be the mark of the next
    /// stone.
    pub fn to_move(&self) -> Mark {
        self.opening_task().map_or(self.position.to_move(), |(side, _)| side)
    }

    /// What the Swap2 opening asks, and of which side, until the sides are settled.
    pub fn opening_task(&self) -> Option<(Mark, Task)> {
        self.swap2?.task(self.moves.len())
    }

    /// The number of moves that only set the game up: those of a Swap2 opening, or the preset ones.
    pub fn opening_stones(&self) -> usize {
        match self.opening_task() {
            Some(_) => self.moves.len(),
            None => self.fixed_moves(),
        }
    }

    /// The number of moves that nobody can take back.
    fn fixed_moves(&self) -> usize {
        self.swap2.map(Swap2::fixed_stones).or(self.preset).unwrap_or(0)
    }

    /// Whether the player who began now plays O.
    pub fn has_swapped(&self) -> bool {
        self.swap2.is_some_and(Swap2::has_swapped)
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Over(ending, _) => Some(ending),
            _ => None,
        }
    }

    /// The seat that has to move, while the game is being played.
    pub fn seat_to_move(&self) -> Option<&Seat> {
        (self.phase == Phase::Playing).then(|| self.seats.of(self.to_move()))
    }

    pub fn is_against_bot(&self) -> bool {
        self.seats.level().is_some()
    }

    /// Whether the player to move is told of their turn. That is only when a person is kept waiting.
    pub fn has_reminders(&self) -> bool {
        self.phase == Phase::Playing && self.seats.people().is_some()
    }

    /// Whether this is a game against the bot in which the person has not moved, so that nothing
    /// is lost if it is replaced.
    pub fn is_untouched(&self) -> bool {
        let has_moved = self.has_begun()
            || self.seats.x.level().is_none() && self.moves.len() > self.fixed_moves();
        self.phase == Phase::Playing && self.is_against_bot() && !has_moved
    }

    /// Whether this is a tournament's game whose loser ran out of time before their first move.
    pub fn is_no_show(&self) -> bool {
        self.fixture.is_some()
            && matches!(self.ending(), Some(Ending::TimedOut { .. }))
            && !self.has_moved(self.to_move())
    }

    /// Whether the player of `side` has moved, in a game that began on an empty board. For a Swap2 opener, one of
    /// their three stones is enough.
    pub fn has_moved(&self, side: Mark) -> bool {
        self.has_begun() || side == Mark::X && !self.moves.is_empty()
    }

    /// Whether both sides have moved, so that the result counts.
    pub fn has_begun(&self) -> bool {
        match self.swap2 {
            Some(opening) => opening != Swap2::Open,
            None => self.moves.len() > self.preset.unwrap_or(1) || self.has_undone,
        }
    }

    /// The game after `actor`, a person or the bot, has done `action`.
    pub fn apply(&self, actor: &Seat, action: Action, now: Timestamp) -> Result<Self, Refusal> {
        let mut next = self.next_revision(now);
        match action {
            Action::Play(at) => next.play(actor, at)?,
            Action::Choose(choice) => next.choose(actor, choice)?,
            Action::Resign => next.resign(actor)?,
            Action::Accept => next.accept(actor)?,
            Action::Decline if self.phase == Phase::Playing => next.decline_offer(actor, self)?,
            Action::Decline => next.decline(actor)?,
            Action::Propose(proposal) => next.propose(actor, proposal, self)?,
            Action::Withdraw => next.withdraw(actor)?,
        }
        Ok(next)
    }

    /// The game after whoever had to act has run out of time.
    pub fn expired(&self, now: Timestamp) -> Self {
        let mut next = self.next_revision(now);
        match self.phase {
            Phase::Offered => next.phase = Phase::Lapsed,
            Phase::Playing => next.end(Ending::TimedOut { winner: self.to_move().other() }),
            Phase::Declined | Phase::Withdrawn | Phase::Lapsed | Phase::Over(..) => {}
        }
        next
    }

    /// The next revision, in which the same turn goes on with `left`, as it does after an outage.
    pub fn resumed(&self, left: Duration, now: Timestamp) -> Self {
        let Self { turn_revision, offers, .. } = *self;
        Self { turn_revision, offers, ..self.next_revision(now) }.with_time_left(left)
    }

    /// Whether running out of time means only that the player has walked away from the bot.
    pub fn closes_when_idle(&self) -> bool {
        self.is_against_bot() && !self.is_clock_chosen && !self.clock.has_banks()
    }

    /// Whether this is a game against the bot that was closed because nobody played on.
    pub fn was_left_idle(&self) -> bool {
        self.ending() == Some(Ending::Aborted) && self.is_against_bot() && self.has_begun()
    }

    /// The game ended with no result, because it was left idle or its tournament ended before it began.
    pub fn called_off(&self, now: Timestamp) -> Self {
        Self { phase: Phase::Over(Ending::Aborted, Rematch::Unasked), ..self.next_revision(now) }
    }

    pub fn check_turn(&self, actor: &Seat) -> Result<(), Refusal> {
        if self.playing_side(actor)? != self.to_move() {
            return Err(Refusal::NotYourTurn);
        }
        Ok(())
    }

    /// Any change to a challenge closes it, so a join code never outlives its first revision.
    /// Likewise, an offer never outlives the position in which it was made.
    fn next_revision(&self, now: Timestamp) -> Self {
        let revision = self.revision.wrapping_add(1);
        Self {
            revision,
            turn_revision: revision,
            updated_at: now,
            turn_started_at: Some(now),
            join_code: None,
            offers: Offers { open: None, ..self.offers },
            ..self.clone()
        }
    }

    fn refuse(&self, illegal: Illegal) -> Refusal {
        Refusal::Illegal(illegal, self.variant())
    }

    /// The actor's side in a game that is being played.
    fn playing_side(&self, actor: &Seat) -> Result<Mark, Refusal> {
        let side = self.seats.side_of(actor).ok_or(Refusal::NotYourGame)?;
        match self.phase {
            Phase::Playing => Ok(side),
            Phase::Over(..) => Err(self.refuse(Illegal::GameOver)),
            _ => Err(Refusal::NoGame),
        }
    }

    /// The actor's side, if they have one, in a challenge that is still open.
    fn offered_side(&self, actor: &Seat) -> Result<Option<Mark>, Refusal> {
        match self.phase {
            Phase::Offered => Ok(self.seats.side_of(actor)),
            _ => Err(Refusal::ChallengeClosed),
        }
    }

    fn play(&mut self, actor: &Seat, at: Target) -> Result<(), Refusal> {
        self.check_turn(actor)?;
        if let Some((_, Task::Choose { .. })) = self.opening_task() {
            return Err(Refusal::ChooseFirst);
        }
        let cell = self.position.check(at).map_err(|illegal| self.refuse(illegal))?;
        self.clock = self.clock.after_move(self.to_move());
        self.position = self.position.after(cell);
        self.moves.push(cell);
        match self.position.outcome() {
            Some(Outcome::Win(winner)) => self.end(Ending::Line { winner }),
            Some(Outcome::Draw) => self.end(Ending::Draw),
            None => {}
        }
        Ok(())
    }

    fn choose(&mut self, actor: &Seat, choice: Choice) -> Result<(), Refusal> {
        self.check_turn(actor)?;
        let opening = self.swap2.and_then(|opening| opening.after(choice, self.moves.len()));
        let is_due = matches!(self.opening_task(), Some((_, Task::Choose { .. })));
        let opening =
            opening.ok_or(if is_due { Refusal::ChooseFirst } else { Refusal::NothingToChoose })?;
        self.clock = self.clock.after_move(self.to_move());
        self.swap2 = Some(opening);
        if opening.has_swapped() {
            self.swap_sides();
        }
        Ok(())
    }

    /// Gives each player the other side, with all that is theirs.
    fn swap_sides(&mut self) {
        self.seats = self.seats.swapped();
        self.series = self.series.swapped();
        self.offers.untaken.reverse();
        self.hinted.iter_mut().for_each(|side| *side = side.other());
        self.clock.left.reverse();
        self.via.reverse();
    }

    fn resign(&mut self, actor: &Seat) -> Result<(), Refusal> {
        let winner = self.playing_side(actor)?.other();
        self.end(Ending::Resigned { winner });
        Ok(())
    }

    fn end(&mut self, ending: Ending) {
        // A tournament or a match must go on, so there a game that has not begun is a forfeit.
        let has_engine_lost =
            ending.winner().is_some_and(|it| self.seats.of(it.other()).is_engine());
        let counts = self.has_begun() || self.fixture.is_some() || has_engine_lost;
        let ending = if counts { ending } else { Ending::Aborted };
        self.phase = Phase::Over(ending, Rematch::Unasked);
    }

    fn accept(&mut self, actor: &Seat) -> Result<(), Refusal> {
        match self.offered_side(actor)? {
            Some(Mark::X) => return Err(Refusal::OwnChallenge),
            None if self.seats.o != Seat::Open => return Err(Refusal::NotYourChallenge),
            Some(Mark::O) | None => self.seats.o = actor.clone(),
        }
        self.phase = Phase::Playing;
        Ok(())
    }

    fn decline(&mut self, actor: &Seat) -> Result<(), Refusal> {
        self.phase = match self.offered_side(actor)?.ok_or(Refusal::NotYourChallenge)? {
            Mark::X => Phase::Withdrawn,
            Mark::O => Phase::Declined,
        };
        Ok(())
    }

    fn withdraw(&mut self, actor: &Seat) -> Result<(), Refusal> {
        if self.offered_side(actor)? != Some(Mark::X) {
            return Err(Refusal::NotTheChallenger);
        }
        self.phase = Phase::Withdrawn;
        Ok(())
    }
}
