//! Erasing all that the store holds of one player.

use super::game_row::finished;
use super::{Db, Result, Transaction, bands, game, outside_engine, rating, session, tournament};
use crate::model::Player;

/// The statements that take the player `$1`, `$2` out of the games in which they had one side.
///
/// A finished game with another person is also that person's, so it stays, without the player's id,
/// name, rating or own delivery. Every other game goes, and so does one that only the player could still see.
macro_rules! leave_games {
    ($own:literal, $mark:literal, $other:literal) => {
        leave_games!(@ $own, $mark, $other, concat!($own, "_platform = $1 AND ", $own, "_user = $2"))
    };
    (@ $own:literal, $mark:literal, $other:literal, $is_theirs:expr) => {
        [
            concat!(
                "DELETE FROM games WHERE ", $is_theirs, " AND (NOT (", $other, "_seat = 'person' AND ", finished!(),
                ") OR web_id IS NULL AND (SELECT COUNT(*) = 1 AND MAX(side) = '", $mark, "' FROM deliveries WHERE game_id = id)) ",
                "RETURNING id"
            ),
            concat!(
                "DELETE FROM deliveries WHERE side = '", $mark, "' ",
                "AND game_id IN (SELECT id FROM games WHERE ", $is_theirs, ")"
            ),
            concat!(
                "UPDATE deliveries SET first_sequence = NULL ",
                "WHERE game_id IN (SELECT id FROM games WHERE ", $is_theirs, ")"
            ),
            concat!(
                "UPDATE games SET ", $own, "_seat = 'forgotten', ", $own, "_platform = NULL, ",
                $own, "_user = NULL, ", $own, "_name = NULL, rated = NULL, rated_at = NULL, last_event = NULL, ",
                "revision = revision + 1 WHERE ", $is_theirs, " RETURNING id, revision"
            ),
        ]
    };
}

const ERASE_RECORDS: [&str; 18] = [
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
    "DELETE FROM puzzlers WHERE platform = $1 AND person = $2",
    "DELETE FROM daily_entries WHERE platform = $1 AND person = $2",
    "DELETE FROM season_ratings WHERE platform = $1 AND person = $2",
    "UPDATE entrants SET person = NULL, name = NULL WHERE platform = $1 AND person = $2",
    "UPDATE tournaments SET creator = NULL, name = NULL WHERE platform = $1 AND creator = $2",
    // The tournaments of a guest are held under their id, in place of a channel.
    "UPDATE tournaments SET channel = community WHERE platform = $1 AND community = 'guests' AND channel = $2",
];

/// The statement that has the pages of the player's tournaments shown again.
const REVISE_TOURNAMENTS: &str = "UPDATE tournaments SET revision = revision + 1 WHERE id IN \
    (SELECT tournament FROM entrants WHERE platform = $1 AND person = $2 \
    UNION SELECT id FROM tournaments WHERE platform || '' = $1 AND creator = $2) RETURNING id, revision";

/// The ids of the communities whose leaderboards or live tournaments erasing `player` would change.
pub async fn communities(db: &mut Db, player: &Player) -> Result<Vec<String>> {
    let sql = "SELECT community FROM ratings WHERE platform = $1 AND person = $2 \
               UNION SELECT community FROM entrants JOIN tournaments ON id = tournament \
               WHERE entrants.platform = $1 AND person = $2 AND state IN ('sign-up', 'running') \
               UNION SELECT community FROM tournaments \
               WHERE platform || '' = $1 AND creator = $2 AND state IN ('sign-up', 'running')";
    db.column(sql, &[player]).await
}

/// Erases `player`. The transaction must lock them and their [`communities`], and must have ended
/// their live games.
pub async fn forget(tx: &mut Transaction, player: &Player) -> Result<()> {
    session::end(tx, player, None).await?;
    bands::remove_everywhere(tx, player).await?;
    rating::keep_as_opponent(tx, player).await?;
    tournament::write_many(tx, REVISE_TOURNAMENTS, &[player]).await?;
    let leave_games = [leave_games!("x", "X", "o"), leave_games!("o", "O", "x")];
    for sql in leave_games.into_iter().flatten().chain(ERASE_RECORDS) {
        game::write_many(tx, sql, &[player]).await?;
    }
    if player.is_engine() {
        outside_engine::delete(tx, &player.user).await?;
    }
    Ok(())
}
