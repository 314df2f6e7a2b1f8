//! Erasing all that the store holds of one player.

use sqlx::Row;

use super::db::{Db, Transaction};
use super::error::Result;
use super::row::finished;
use super::{bands, bind, ratings};
use crate::model::player::Player;

/// The statements that take the player `$1`, `$2` out of the games in which they had one side.
///
/// A finished game with another person is also that person's, so it stays, without the player's id,
/// name, rating or own board. Every other game goes.
macro_rules! leave_games {
    ($own:literal, $mark:literal, $other:literal) => {
        leave_games!(@ $own, $mark, $other, concat!($own, "_platform = $1 AND ", $own, "_user = $2"))
    };
    (@ $own:literal, $mark:literal, $other:literal, $is_theirs:expr) => {
        [
            concat!(
                "DELETE FROM boards WHERE side = '", $mark, "' ",
                "AND game_id IN (SELECT id FROM games WHERE ", $is_theirs, ")"
            ),
            concat!(
                "DELETE FROM games WHERE ", $is_theirs, " AND NOT (", $other, "_seat = 'person' ",
                "AND ", finished!(), " AND EXISTS (SELECT 1 FROM boards WHERE game_id = id))"
            ),
            concat!(
                "UPDATE boards SET first_sequence = NULL ",
                "WHERE game_id IN (SELECT id FROM games WHERE ", $is_theirs, ")"
            ),
            concat!(
                "UPDATE games SET ", $own, "_seat = 'forgotten', ", $own, "_platform = NULL, ",
                $own, "_user = NULL, rated = NULL, last_event = NULL, revision = revision + 1 ",
                "WHERE ", $is_theirs
            ),
        ]
    };
}

const ERASE_RECORDS: [&str; 16] = [
    "DELETE FROM head_to_head WHERE platform = $1 AND opponent = $2 AND person IN \
     (SELECT opponent FROM head_to_head WHERE platform = $1 AND person = $2)",
    "DELETE FROM opponents WHERE platform = $1 AND person = $2",
    "DELETE FROM opponents WHERE platform || '' = $1 AND opponent = $2",
    "DELETE FROM head_to_head WHERE platform = $1 AND person = $2",
    "DELETE FROM ratings WHERE platform = $1 AND person = $2",
    "DELETE FROM tallies WHERE platform = $1 AND person = $2",
    "DELETE FROM progress WHERE platform = $1 AND person = $2",
    "DELETE FROM declines_challenges WHERE platform = $1 AND person = $2",
    "DELETE FROM preferences WHERE platform = $1 AND person = $2",
    "DELETE FROM blocks WHERE platform = $1 AND person = $2",
    "DELETE FROM puzzle_attempts WHERE platform = $1 AND person = $2",
    "DELETE FROM puzzle_ratings WHERE platform = $1 AND person = $2",
    "DELETE FROM daily_entries WHERE platform = $1 AND person = $2",
    "DELETE FROM season_ratings WHERE platform = $1 AND person = $2",
    "UPDATE entrants SET person = NULL, name = NULL WHERE platform = $1 AND person = $2",
    "UPDATE tournaments SET creator = NULL, name = NULL WHERE platform = $1 AND creator = $2",
];

/// The ids of the communities whose leaderboards or live tournaments erasing `player` would change.
pub async fn communities(db: &mut Db, player: &Player) -> Result<Vec<String>> {
    let sql = "SELECT community FROM ratings WHERE platform = $1 AND person = $2 \
               UNION SELECT community FROM entrants JOIN tournaments ON id = tournament \
               WHERE entrants.platform = $1 AND person = $2 AND state IN ('sign-up', 'running')";
    let rows = bind::player(sql, player).fetch_all(db).await?;
    rows.iter().map(|row| Ok(row.try_get(0)?)).collect()
}

/// Erases `player`. The transaction must lock them and their [`communities`], and must have ended
/// their live games.
pub async fn forget(tx: &mut Transaction<'_>, player: &Player) -> Result<()> {
    bands::remove_everywhere(tx, player).await?;
    ratings::keep_as_opponent(tx, player).await?;
    let leave_games = [leave_games!("x", "X", "o"), leave_games!("o", "O", "x")];
    for sql in leave_games.into_iter().flatten().chain(ERASE_RECORDS) {
        bind::player(sql, player).execute(&mut **tx).await?;
    }
    Ok(())
}
