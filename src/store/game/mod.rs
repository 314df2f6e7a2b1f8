//! Finding and reading games.

mod write;

use serde::Deserialize;

pub use self::write::*;
use super::db::{Params, among};
use super::game_row::{self, finished, select_game, unfinished};
use super::{Db, Error, Result};
use crate::model::{
    Community, EventId, GameId, JoinCode, Phase, Place, Player, RatingPool, Rematch, StoredGame,
    Timestamp, UserId, WebId,
};

/// The most rematches that are followed from an outdated message.
const MAX_REMATCHES: usize = 16;

/// A table `own` of the player's games, each with the channel and the community in which they play it. `$more`
/// continues the query for each side, after the condition that names the player `$1` and `$2`.
macro_rules! own_games {
    ($($more:expr),+) => {
        concat!(
            "(SELECT g.*, d.channel, COALESCE(d.community, pool_community) AS community, ",
            "COALESCE(d.created_at, g.created_at) AS joined_at FROM (SELECT * FROM (",
            "SELECT id, state, created_at, updated_at, last_event, rated_at, pool_community, 'X' AS side ",
            "FROM games WHERE x_platform = $1 AND x_user = $2 ", $($more),+, ") AS x UNION ALL SELECT * FROM (",
            "SELECT id, state, created_at, updated_at, last_event, rated_at, pool_community, 'O' AS side ",
            "FROM games WHERE o_platform = $1 AND o_user = $2 ", $($more),+, ") AS o) AS g ",
            "LEFT JOIN deliveries AS d ON d.game_id = g.id AND COALESCE(d.side, g.side) = g.side) AS own "
        )
    };
}

/// The player's games that are not finished.
macro_rules! unfinished_games {
    () => {
        own_games!("AND ", unfinished!())
    };
}

/// The player's newest 100 games on each side. The limit bounds the work.
macro_rules! recent_games {
    () => {
        own_games!("ORDER BY created_at DESC LIMIT 100")
    };
}

/// The open challenges `g` in the channel `$3` of the platform `$1`.
macro_rules! challenges_here {
    () => {
        concat!(
            "SELECT id FROM games AS g WHERE ",
            unfinished!(),
            " AND state = 'offered' AND x_platform = $1 ",
            "AND (SELECT channel FROM deliveries WHERE game_id = g.id AND number = 0) = $3 "
        )
    };
}

/// Which of a player's games in a channel is wanted.
#[derive(Clone, Copy)]
pub enum Lookup<'a> {
    /// The one that they are playing. Only a tournament can give them a second, and then that one counts.
    Playing,
    LastFinished,
    /// The newest game or challenge whose latest change was this event.
    ChangedBy(&'a EventId),
    /// The newest open challenge that they have made.
    OwnChallenge,
    /// The newest challenge that they can answer, from this person if one is named. Those that name the player
    /// come before those that are open to anyone.
    ChallengeFrom(Option<&'a UserId>),
}

/// A game that counts towards a player's limit: one that they play, or a challenge of theirs.
#[derive(Clone, Debug, Deserialize)]
pub struct LiveGame {
    pub id: GameId,
    /// The channel in which the player is shown the game.
    pub channel: Option<String>,
    state: String,
}

impl LiveGame {
    pub fn is_playing(&self) -> bool {
        self.state == "playing"
    }
}

pub async fn by_id(db: &mut Db, id: GameId) -> Result<Option<StoredGame>> {
    find(db, select_game!("$1"), &[&id]).await
}

/// Like [`by_id`], but a damaged game counts as missing.
pub async fn by_id_if_sound(db: &mut Db, id: GameId) -> Result<Option<StoredGame>> {
    match by_id(db, id).await {
        Err(Error::Damaged { .. }) => Ok(None),
        result => result,
    }
}

/// Reads those of these games that are there and sound, so that a damaged one stops no work on many.
pub async fn by_ids(db: &mut Db, ids: Vec<GameId>) -> Result<Vec<StoredGame>> {
    let mut found = Vec::new();
    for id in ids {
        found.extend(by_id_if_sound(db, id).await?);
    }
    Ok(found)
}

pub async fn by_join_code(db: &mut Db, code: &JoinCode) -> Result<Option<StoredGame>> {
    find(db, select_game!("SELECT id FROM games WHERE join_code = $1"), &[&code.as_str()]).await
}

pub async fn by_web_id(db: &mut Db, id: WebId) -> Result<Option<StoredGame>> {
    find(db, select_game!("SELECT id FROM games WHERE web_id = $1"), &[&id]).await
}

/// The challenge that has this code, or the game that began as a challenge on the web with it.
pub async fn by_invitation(db: &mut Db, code: &JoinCode) -> Result<Option<StoredGame>> {
    let sql = select_game!(
        "SELECT id FROM games WHERE invitation = $1 UNION SELECT id FROM games WHERE join_code = $1"
    );
    find(db, sql, &[&code.as_str()]).await
}

/// The game `id`, or the latest of its rematches, which has taken over its messages.
pub async fn latest_rematch(db: &mut Db, id: GameId) -> Result<Option<StoredGame>> {
    let mut found = by_id(db, id).await?;
    for _ in 0..MAX_REMATCHES {
        let Some(Phase::Over(_, Rematch::Started(id))) = found.as_ref().map(|it| it.game.phase)
        else {
            break;
        };
        found = by_id(db, id).await?;
    }
    Ok(found)
}

pub async fn in_channel(
    db: &mut Db,
    place: &Place,
    player: &Player,
    lookup: Lookup<'_>,
) -> Result<Option<StoredGame>> {
    let sql = match lookup {
        Lookup::Playing => select_game!(
            "SELECT id FROM ",
            unfinished_games!(),
            "WHERE state = 'playing' AND channel = $3 ORDER BY created_at DESC LIMIT 1"
        ),
        Lookup::LastFinished => select_game!(
            "SELECT id FROM ",
            recent_games!(),
            "WHERE channel = $3 AND ",
            finished!(),
            " ORDER BY joined_at DESC, updated_at DESC LIMIT 1"
        ),
        Lookup::OwnChallenge => {
            select_game!(challenges_here!(), "AND x_user = $2 ORDER BY created_at + 0 DESC LIMIT 1")
        }
        Lookup::ChangedBy(event) => {
            let sql = select_game!(
                "SELECT id FROM ",
                recent_games!(),
                "WHERE channel = $3 AND last_event = $4 ORDER BY created_at DESC LIMIT 1"
            );
            return find(db, sql, &[player, &place.channel, event]).await;
        }
        Lookup::ChallengeFrom(challenger) => {
            let sql = select_game!(
                challenges_here!(),
                "AND x_user <> $2 AND COALESCE(o_user, $2) = $2 AND COALESCE($4, x_user) = x_user ",
                "ORDER BY o_user IS NULL, created_at DESC LIMIT 1"
            );
            return find(db, sql, &[player, &place.channel, &challenger]).await;
        }
    };
    find(db, sql, &[player, &place.channel]).await
}

/// The challenges of `player` that are open or lately closed, anywhere.
pub async fn challenges(db: &mut Db, player: &Player) -> Result<Vec<StoredGame>> {
    let sql = concat!(
        "SELECT id FROM games WHERE x_platform = $1 AND x_user = $2 AND state <> 'playing' AND ",
        unfinished!()
    );
    find_all(db, sql, &[player]).await
}

/// The challenges in this channel that anybody there may accept, the oldest first.
pub async fn open_challenges_in(
    db: &mut Db,
    place: &Place,
    other_than: &Player,
) -> Result<Vec<StoredGame>> {
    let sql = concat!(
        challenges_here!(),
        "AND x_user <> $2 AND o_user IS NULL AND join_code IS NULL ORDER BY created_at + 0 LIMIT 50"
    );
    find_all(db, sql, &[other_than, &place.channel]).await
}

/// Up to `most` of a community's live games and challenges without a code. Challenges come first, then those
/// of `channel`, and then games between people.
pub async fn live_in(
    db: &mut Db,
    community: Community<'_>,
    channel: &str,
    most: u32,
) -> Result<Vec<StoredGame>> {
    let sql = concat!(
        "SELECT id FROM games JOIN deliveries ON game_id = id + 0 WHERE ",
        unfinished!(),
        " AND state IN ('offered', 'playing') AND join_code IS NULL AND platform = $1 AND community || '' = $2 ",
        "ORDER BY state, channel <> $3, level IS NOT NULL, updated_at DESC LIMIT $4"
    );
    find_all(db, sql, &[&community, &channel, &most]).await
}

/// The last `most` games that `player` has played to a result, the newest first. With a
/// `channel`, only those that they played there count, and the rated ones of any `community`.
pub async fn finished(
    db: &mut Db,
    player: &Player,
    community: Option<&str>,
    channel: Option<&str>,
    most: u32,
) -> Result<Vec<StoredGame>> {
    let sql = concat!(
        "SELECT id FROM ",
        recent_games!(),
        "WHERE state <> 'aborted' AND ",
        finished!(),
        " AND ($4 IS NULL OR channel = $4 OR community = $3 AND rated_at IS NOT NULL) ",
        "ORDER BY created_at DESC LIMIT $5"
    );
    find_all(db, sql, &[player, &community, &channel, &most]).await
}

/// The unfinished games and challenges in which `player` has either side.
pub async fn unfinished(db: &mut Db, player: &Player) -> Result<Vec<StoredGame>> {
    find_all(db, concat!("SELECT id FROM ", unfinished_games!()), &[player]).await
}

/// The remote games that are being played with a delivery in this community.
pub async fn remote(db: &mut Db, community: Community<'_>) -> Result<Vec<StoredGame>> {
    let sql = "SELECT DISTINCT id FROM deliveries JOIN games ON id = game_id \
               WHERE platform = $1 AND community = $2 AND side IS NOT NULL AND state = 'playing'";
    find_all(db, sql, &[&community]).await
}

/// The games that `player` is playing anywhere, and the challenges that they have open, the newest first.
pub async fn live(db: &mut Db, player: &Player) -> Result<Vec<LiveGame>> {
    let sql = concat!(
        "SELECT id, state, channel FROM ",
        unfinished_games!(),
        "WHERE state = 'playing' OR state = 'offered' AND side = 'X' ORDER BY created_at DESC"
    );
    db.all(sql, &[player]).await
}

/// The number of games between two players that count in their present ratings.
pub async fn count_rated(
    db: &mut Db,
    pool: &RatingPool,
    [one, other]: [&UserId; 2],
) -> Result<i64> {
    let sql = "SELECT COUNT(*) FROM games WHERE pool_platform = $1 AND pool_community || '' = $2 AND variant = $3 \
               AND (x_user = $4 AND o_user = $5 OR x_user = $5 AND o_user = $4) \
               AND rated_at >= (SELECT MAX(began_at) FROM ratings WHERE platform = $1 \
               AND community || '' = $2 AND ratings.variant = $3 AND person IN ($4, $5))";
    db.count(sql, &[pool, one, other]).await
}

/// When a game changed its players' ratings, if it counts in them.
pub async fn rated_at(db: &mut Db, id: GameId) -> Result<Option<Timestamp>> {
    db.value("SELECT rated_at FROM games WHERE id = $1", &[&id]).await
}

/// When `player` last began a game or made a challenge in this community.
pub async fn last_start(
    db: &mut Db,
    community: &str,
    player: &Player,
) -> Result<Option<Timestamp>> {
    let sql = concat!(
        "SELECT MAX(joined_at) FROM ",
        recent_games!(),
        "WHERE community = $3 AND (side = 'X' OR state = 'playing' OR ",
        finished!(),
        ")"
    );
    db.value(sql, &[player, &community]).await
}

/// The ids of the communities in which `player` has played lately.
pub async fn recent_communities(db: &mut Db, player: &Player) -> Result<Vec<String>> {
    let sql =
        concat!("SELECT DISTINCT community FROM ", recent_games!(), "WHERE community IS NOT NULL");
    db.column(sql, &[player]).await
}

/// The revision of each of these games that is there.
pub async fn revisions(db: &mut Db, ids: &[GameId]) -> Result<Vec<(GameId, u32)>> {
    db.pairs(among("SELECT id, revision FROM games WHERE", ids), &[]).await
}

/// The id on the web of each of these games that has one.
pub async fn web_ids(db: &mut Db, ids: &[GameId]) -> Result<Vec<(GameId, WebId)>> {
    db.pairs(among("SELECT id, web_id FROM games WHERE web_id IS NOT NULL AND", ids), &[]).await
}

/// Those of these games that are being played.
pub async fn being_played(db: &mut Db, ids: &[GameId]) -> Result<Vec<GameId>> {
    db.column(among("SELECT id FROM games WHERE state || '' = 'playing' AND", ids), &[]).await
}

/// The number of games being played in the whole store.
pub async fn count_playing(db: &mut Db) -> Result<i64> {
    db.count(concat!("SELECT COUNT(*) FROM games WHERE state = 'playing' AND ", unfinished!()), &[])
        .await
}

/// The number of unfinished games and challenges that cannot be read.
pub async fn count_unreadable(db: &mut Db) -> Result<usize> {
    let mut count = 0;
    for id in db.column(concat!("SELECT id FROM games WHERE ", unfinished!()), &[]).await? {
        count += usize::from(by_id_if_sound(db, id).await?.is_none());
    }
    Ok(count)
}

async fn find(db: &mut Db, sql: &'static str, params: Params<'_>) -> Result<Option<StoredGame>> {
    game_row::decode(&db.rows(sql, params).await?)
}

/// Reads the games whose ids `sql` gives.
async fn find_all(db: &mut Db, sql: &'static str, params: Params<'_>) -> Result<Vec<StoredGame>> {
    let ids = db.column(sql, params).await?;
    by_ids(db, ids).await
}
