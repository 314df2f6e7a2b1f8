//! A button's `custom_id`, which is `1:GAME:REVISION:WHAT`.
//!
//! 1 is the format's version, and `WHAT` is `ROW,COL`, `#PART`, `@STEP.SLOT` or a word. A button that
//! concerns no game has zeros. Old messages keep their ids for ever, so all must stay readable.

use crate::command::{Button, Confirmation, GameButton, Intent};
use crate::game::{Action, GameId};
use crate::rules::Coordinates;

pub fn encode(button: Button) -> String {
    let GameButton { game, revision, intent } = match button {
        Button::Game(button) => button,
        Button::Confirm(Confirmation::Forget) => return "1:0:0:forget".into(),
        Button::Confirm(Confirmation::ResetLeaderboard) => return "1:0:0:reset".into(),
    };
    let word = match intent {
        Intent::Act(Action::Play(Coordinates { row, col })) => {
            return format!("1:{game}:{revision}:{row},{col}");
        }
        Intent::Act(Action::Resign) => "resign",
        Intent::Act(Action::Accept) => "accept",
        Intent::Act(Action::Decline) => "decline",
        Intent::Act(Action::Withdraw) => "withdraw",
        Intent::Focus(Some(part)) => return format!("1:{game}:{revision}:#{part}"),
        Intent::Focus(None) => "back",
        Intent::Rematch => "rematch",
        Intent::Review => "review",
        Intent::Step { step, slot } => return format!("1:{game}:{revision}:@{step}.{slot}"),
    };
    format!("1:{game}:{revision}:{word}")
}

pub fn decode(id: &str) -> Option<Button> {
    let (game, rest) = id.strip_prefix("1:")?.split_once(':')?;
    let (revision, what) = rest.split_once(':')?;
    let game = GameId(game.parse().ok()?);
    let revision = revision.parse().ok()?;
    let intent = match what {
        "resign" => Intent::Act(Action::Resign),
        "accept" => Intent::Act(Action::Accept),
        "decline" => Intent::Act(Action::Decline),
        "withdraw" => Intent::Act(Action::Withdraw),
        "rematch" => Intent::Rematch,
        "back" => Intent::Focus(None),
        "review" => Intent::Review,
        "forget" => return Some(Button::Confirm(Confirmation::Forget)),
        "reset" => return Some(Button::Confirm(Confirmation::ResetLeaderboard)),
        _ if let Some(page) = what.strip_prefix('@') => {
            let (step, slot) = page.split_once('.')?;
            Intent::Step { step: step.parse().ok()?, slot: slot.parse().ok()? }
        }
        _ if let Some(part) = what.strip_prefix('#') => Intent::Focus(Some(part.parse().ok()?)),
        cell => {
            let (row, col) = cell.split_once(',')?;
            Intent::Act(Action::Play(Coordinates {
                row: row.parse().ok()?,
                col: col.parse().ok()?,
            }))
        }
    };
    Some(Button::Game(GameButton { game, revision, intent }))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const WELL_FORMED: &str = "1:[-+]?[0-9]{1,18}:[0-9]{1,9}:(-?[0-9]{1,9},-?[0-9]{1,9}|#[0-9]{1,2}|\
        @[0-9]{1,4}\\.[0-9]|resign|accept|decline|withdraw|rematch|back|review|forget|reset)";

    #[test]
    fn released_ids_keep_their_meaning() {
        for (id, intent) in [
            ("1:77:4:2,0", Intent::Act(Action::Play(Coordinates { row: 2, col: 0 }))),
            ("1:77:4:resign", Intent::Act(Action::Resign)),
            ("1:77:4:accept", Intent::Act(Action::Accept)),
            ("1:77:4:decline", Intent::Act(Action::Decline)),
            ("1:77:4:withdraw", Intent::Act(Action::Withdraw)),
            ("1:77:4:rematch", Intent::Rematch),
            ("1:77:4:#14", Intent::Focus(Some(14))),
            ("1:77:4:back", Intent::Focus(None)),
            ("1:77:4:review", Intent::Review),
            ("1:77:4:@12.3", Intent::Step { step: 12, slot: 3 }),
        ] {
            let button = Button::Game(GameButton { game: GameId(77), revision: 4, intent });
            assert_eq!((decode(id), encode(button).as_str()), (Some(button), id));
        }
        for (id, confirmation) in [
            ("1:0:0:forget", Confirmation::Forget),
            ("1:0:0:reset", Confirmation::ResetLeaderboard),
        ] {
            let button = Button::Confirm(confirmation);
            assert_eq!((decode(id), encode(button).as_str()), (Some(button), id));
        }
        for id in ["", "2:77:4:resign", "1:77:resign", "1:77:-4:1,1", "1:77:4:1,1,1"] {
            assert_eq!(decode(id), None, "{id}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(1024))]

        #[test]
        fn any_move_fits_discord_and_comes_back(game: i64, revision: u32, row: i64, col: i64) {
            let intent = Intent::Act(Action::Play(Coordinates { row, col }));
            let button = Button::Game(GameButton { game: GameId(game), revision, intent });
            prop_assert!(encode(button).len() <= 100);
            prop_assert_eq!(decode(&encode(button)), Some(button));
        }

        #[test]
        fn a_well_formed_id_means_one_thing(id in WELL_FORMED) {
            let button = decode(&id).unwrap();
            prop_assert_eq!(decode(&encode(button)), Some(button));
        }

        #[test]
        fn an_id_with_a_stray_character_is_refused(
            id in WELL_FORMED,
            at: prop::sample::Index,
            stray in "[: _/%A-Z\u{80}-\u{2fff}]",
        ) {
            let mut forged = id;
            forged.insert_str(at.index(forged.len() + 1), &stray);
            prop_assert_eq!(decode(&forged), None);
        }
    }
}
