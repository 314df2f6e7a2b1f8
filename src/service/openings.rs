//! The ways in which a game begins.

use super::step::{Step, Stop};
use super::{Request, Service, Showing};
use crate::command::First;
use crate::engine::Level;
use crate::game::{Game, GameId, Phase, Refusal, Rematch, Seat, Seats, Settings, Timestamp};
use crate::rules::Variant;
use crate::store::Change;

pub(super) fn new_game(
    request: &Request,
    variant: Variant,
    seats: Seats,
    settings: Settings,
) -> Game {
    let now = Timestamp::now();
    let id = GameId::new(now, rand::random());
    let game = Game::new(id, request.place.clone(), variant, seats, now);
    request.sign(Game { settings: settings.into(), ..game })
}

impl Service {
    pub(super) async fn start(
        &self,
        request: &Request,
        variant: Option<Variant>,
        level: Option<Level>,
        first: First,
    ) -> Step<Showing> {
        let replaced = match self.store.live_game(&request.place, &request.who).await? {
            Some(game) if request.already_changed(&game) => return Ok(Showing::of(game)),
            Some(game) if !game.is_untouched() => {
                return Ok(Showing { under_way: true, ..Showing::of(game) });
            }
            untouched => untouched,
        };
        let settings = self.store.enter(&request.place).await?.settings;
        self.check_start(request, &settings).await?;
        let (variant, level) =
            (variant.unwrap_or(settings.variant), level.unwrap_or(settings.level));
        let seats = Seats { x: request.seat(), o: Seat::Bot(level) };
        let bot_first = first == First::Bot || first == First::Random && rand::random();
        let seats = if bot_first { seats.swapped() } else { seats };
        let game = self.thinker.answer(new_game(request, variant, seats, settings)).await?;
        self.save(request, replaced.as_slice(), &[Change::Insert(&game)]).await?;
        Ok(Showing::replacing(game, &replaced))
    }

    pub(super) async fn rematch(&self, request: &Request, old: Game) -> Step<Showing> {
        if request.already_changed(&old) || matches!(old.phase, Phase::Over(_, Rematch::Started(_)))
        {
            return self.catch_up(old).await;
        }
        let now = Timestamp::now();
        let (asked, game) =
            old.ask_rematch(&request.seat(), GameId::new(now, rand::random()), now)?;
        self.check_start(request, &old.settings).await?;
        let asked = request.sign(asked);
        let record = Change::Update { from: &old, to: &asked };
        let Some(game) = game else {
            self.save(request, &[], &[record]).await?;
            return Ok(Showing::replacing(asked, [&old]));
        };
        let replaced = self.make_room(request, &game.seats, &old).await?;
        let game = self.thinker.answer(request.sign(game)).await?;
        self.save(request, &replaced, &[record, Change::Insert(&game)]).await?;
        Ok(Showing::replacing(game, replaced.iter().chain([&old])))
    }

    /// The untouched games that must go before `seats` can be taken, on the strength of `origin`:
    /// a challenge or a finished game.
    pub(super) async fn make_room(
        &self,
        request: &Request,
        seats: &Seats,
        origin: &Game,
    ) -> Step<Vec<Game>> {
        let mut replaced = Vec::new();
        for person in seats.people() {
            match self.store.live_game(&request.place, person).await? {
                None => {}
                // It may be the very game that another press has just made of `origin`.
                Some(_) if self.has_changed(origin).await? => return Err(Stop::Raced),
                Some(game) if game.is_untouched() => replaced.push(game),
                Some(_) if *person == request.who => return Err(Refusal::YouArePlaying.into()),
                Some(_) => return Err(Refusal::TheyArePlaying(person.clone()).into()),
            }
        }
        Ok(replaced)
    }

    pub(super) async fn has_changed(&self, game: &Game) -> Step<bool> {
        Ok(self.store.game(game.id).await?.is_none_or(|now| now.revision != game.revision))
    }
}
