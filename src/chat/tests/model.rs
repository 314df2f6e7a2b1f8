//! Random commands and presses from several people, against a model that knows only the rules as a
//! player would state them.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::Index;

use crate::chat::command::{
    Button, Command, Controls, GameButton, Intent, TypedCell, parse_invocation,
};
use crate::chat::{Chat, Content, Reply, Request, testing};
use crate::model::delivery::testing::place;
use crate::model::game::testing::{player, user};
use crate::model::{Action, Ending, Game, GameId, Phase, Player, Proposal, Seat, StoredGame};
use crate::rules::{Coordinates, Move, Position, Target};
use crate::store::game::{Lookup, in_channel};
use crate::store::testing::postgres;
use crate::store::{Location, Store};

const PEOPLE: [&str; 3] = ["ann", "ben", "cy"];
const CHANNELS: [&str; 2] = ["lobby", "garden"];
const LINES: [[u8; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

#[derive(Clone, Debug)]
enum Input {
    Line(String),
    /// A button of one of the last few messages, outdated or not.
    Press {
        messages_ago: usize,
        button: Index,
    },
}

fn input() -> impl Strategy<Value = (usize, usize, Input)> {
    let input = prop_oneof![
        8 => "[0-3] [0-2]".prop_map(Input::Line),
        3 => "start( easy)?( bot)?|challenge( ann| ben| cy)?|board|resign|accept|decline|rematch|undo|draw".prop_map(Input::Line),
        8 => (0..3usize, any::<Index>()).prop_map(|(messages_ago, button)| Input::Press { messages_ago, button }),
    ];
    (0..PEOPLE.len(), prop_oneof![4 => Just(0), 1 => Just(1)], input)
}

/// Every game as it was last shown.
#[derive(Default)]
struct Model(HashMap<GameId, StoredGame>);

fn is_finished(moves: &[Move]) -> bool {
    let holds = |side, cell| moves.iter().skip(side).step_by(2).any(|m| m.row * 3 + m.col == cell);
    moves.len() == 9
        || (0..2).any(|side| LINES.iter().any(|line| line.iter().all(|&cell| holds(side, cell))))
}

/// Checks a change that is no move. It may take moves back or draw only with both sides' consent.
fn check_without_move(before: &Game, after: &Game, request: &Request) {
    let side = before.seats.side_of(&request.actor().seat());
    let asked_by_other = |proposal| {
        before.offers.open.filter(|open| open.proposal == proposal && Some(open.by) != side)
    };
    if before.moves != after.moves {
        let asker = if before.is_against_bot() {
            side
        } else {
            asked_by_other(Proposal::Undo).map(|open| open.by)
        };
        assert!(
            before.moves.starts_with(&after.moves) && before.moves.len() - after.moves.len() <= 2,
            "{:?} made {:?} of {:?}",
            request.command,
            after.moves,
            before.moves
        );
        assert_eq!(Some(after.position.to_move()), asker, "a takeback is the asker's move");
    }
    if before.ending().is_none()
        && let Some(ending) = after.ending()
    {
        assert!(ending != Ending::Agreed || asked_by_other(Proposal::Draw).is_some());
        assert_eq!(
            ending == Ending::Aborted,
            before.moves.len() <= before.preset.unwrap_or(1) && !before.has_undone
        );
    }
}

impl Model {
    fn live(&self, who: &Player, channel: &str) -> Option<&Game> {
        let here = self.0.values().filter(|stored| stored.deliveries[0].place.channel == channel);
        let sits = |game: &&Game| game.seats.players().any(|(_, player)| player == who);
        here.map(|stored| &stored.game).filter(|game| game.phase == Phase::Playing).find(sits)
    }

    /// The move that the request must make. Any other request must make none.
    fn due_move(&self, request: &Request) -> Option<(GameId, Move)> {
        let game = self.live(&request.player, &request.place.channel)?;
        let Coordinates { row, col } = match request.command {
            Command::Move(TypedCell::Numbers(at)) => at,
            Command::Press(Button::Game(GameButton {
                game: id,
                revision,
                intent:
                    Intent::Act(Action::Play(Target::Cell(at))) | Intent::FollowHint(Target::Cell(at)),
            })) if id == game.id && revision >= game.turn_revision => at,
            _ => return None,
        };
        let cell = Move { row: row as u8, col: col as u8 };
        let mover = if game.moves.len() % 2 == 0 { &game.seats.x } else { &game.seats.o };
        (row < 3 && !game.moves.contains(&cell) && *mover == request.actor().seat())
            .then_some((game.id, cell))
    }

    fn observe(&mut self, request: &Request, reply: &Reply) {
        let due = self.due_move(request);
        let stored = match &reply.content {
            Content::Board(board) => &board.stored,
            _ if request.properties.is_private => {
                return assert!(!matches!(reply.content, Content::Apology));
            }
            Content::AboutGame(..) | Content::Aside(_) => return,
            Content::Refused(_) | Content::NoGame(_) => {
                return assert_eq!(due, None, "a good move was refused");
            }
            other => panic!("{other:?}"),
        };
        let game = &stored.game;
        let against_bot = game.seats.level().is_some();
        match (self.0.get(&game.id).map(|before| &before.game), due) {
            (Some(before), Some((id, cell))) => {
                let played = [before.moves.as_slice(), &[cell]].concat();
                let answered = usize::from(against_bot && !is_finished(&played));
                assert!(id == game.id && game.moves.starts_with(&played));
                assert_eq!(game.moves.len(), played.len() + answered);
            }
            (Some(before), None) => check_without_move(before, game, request),
            (None, None) if game.is_practice() => {
                assert!(self.0.values().any(|old| old.game.moves.starts_with(&game.moves)));
                assert_eq!(game.seat_to_move(), Some(&request.actor().seat()));
            }
            (None, due) => assert_eq!(
                (due, game.moves.len()),
                (None, usize::from(matches!(game.seats.x, Seat::Bot(_))))
            ),
        }
        assert!(
            (1..game.moves.len()).all(
                |n| !is_finished(&game.moves[..n]) && !game.moves[..n].contains(&game.moves[n])
            )
        );
        assert!(!is_finished(&game.moves) || matches!(game.phase, Phase::Over(..)));
        assert!(
            stored.deliveries[0].place == request.place
                && game.seats.side_of(&request.actor().seat()).is_some()
        );

        for (_, person) in game.seats.players() {
            let live = self.live(person, &request.place.channel).cloned();
            if game.phase == Phase::Playing
                && let Some(other) = live.filter(|it| it.id != game.id)
            {
                let peoples_moves = other.moves.len()
                    - other.preset.unwrap_or(matches!(other.seats.x, Seat::Bot(_)).into());
                let is_switch = matches!(
                    request.command,
                    Command::Press(Button::Game(GameButton { intent: Intent::Switch(_), .. }))
                );
                assert!(
                    other.seats.level().is_some() && (peoples_moves == 0 || is_switch),
                    "a real game was replaced"
                );
                self.0.remove(&other.id);
            }
        }
        self.0.insert(game.id, stored.clone());
    }
}

async fn check(location: Location, inputs: Vec<(usize, usize, Input)>) {
    let chat =
        Chat::new(Store::open(&location).await.unwrap(), testing::options(), Default::default());
    let mut model = Model::default();
    let mut messages: Vec<Vec<Button>> = Vec::new();
    for (who, channel, input) in inputs {
        let command = match input {
            Input::Line(line) => parse_invocation(&line).unwrap(),
            Input::Press { messages_ago, button } => {
                match messages.iter().rev().nth(messages_ago) {
                    Some(buttons) => (*button.get(buttons)).into(),
                    None => continue,
                }
            }
        };
        let request = Request::new(user(PEOPLE[who]), place(CHANNELS[channel]), command);
        let reply = chat.handle(&request).await;
        model.observe(&request, &reply);

        let view = reply.view(Controls::Buttons);
        let cells = view.keys.iter().flatten().filter(|cell| cell.enabled).map(|cell| cell.button);
        let mut buttons: Vec<_> =
            cells.chain(view.actions.iter().map(|&(_, button)| button)).collect();
        // The model knows only the rules of classic.
        buttons.retain(|it| !matches!(it, Button::Game(it) if it.intent == Intent::Variants));
        if !buttons.is_empty() {
            messages.push(buttons);
        }
        for who in PEOPLE.map(player) {
            let find =
                async |db: &mut _| in_channel(db, &request.place, &who, Lookup::Playing).await;
            // A hint marks the game without showing its board.
            let unmarked = |game: Game| Game { hinted: Vec::new(), ..game };
            let stored =
                chat.service.store.run(find).await.unwrap().map(|stored| unmarked(stored.game));
            assert_eq!(stored, model.live(&who, &request.place.channel).cloned().map(unmarked));
        }
    }
    chat.service.close().await;
}

fn block_on(test: impl Future<Output = ()>) {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(test);
}

proptest! {
    #![proptest_config(crate::seeded(16))]

    #[test]
    fn the_service_agrees_with_the_model_on_sqlite(inputs in prop::collection::vec(input(), 100..300)) {
        block_on(check(Location::Memory, inputs));
    }

    #[test]
    #[ignore = "needs PostgreSQL at TEST_POSTGRES_URL"]
    fn the_service_agrees_with_the_model_on_postgres(inputs in prop::collection::vec(input(), 100..300)) {
        block_on(async { check(postgres().await, inputs).await });
    }
}
