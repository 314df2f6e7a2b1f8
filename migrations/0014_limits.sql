-- Runs on SQLite and on PostgreSQL.

-- Who has met whom in a rated game. Each pair stands twice. An opponent who was forgotten stands as a keyed hash.
CREATE TABLE opponents (
    platform  TEXT NOT NULL,
    person    TEXT NOT NULL,
    opponent  TEXT NOT NULL,
    community TEXT NOT NULL,
    variant   TEXT NOT NULL,
    PRIMARY KEY (platform, person, opponent, community, variant)
);
CREATE INDEX opponents_in_community ON opponents (platform, community);
CREATE INDEX opponents_by_opponent ON opponents (opponent);

-- The points between two players limit nothing now. A rating has its own count of opponents, forgotten ones included.
INSERT INTO opponents (platform, person, opponent, community, variant)
SELECT platform, person, opponent, community, variant FROM points_taken WHERE forgotten_at IS NULL;
DROP TABLE points_taken;

-- The limits of people who were forgotten. Each lasts until its time, or for as long as its tournament is live.
CREATE TABLE kept_limits (
    person     TEXT NOT NULL, -- a keyed hash
    kind       TEXT NOT NULL,
    subject    TEXT NOT NULL,
    expires_at BIGINT,
    tournament BIGINT,
    PRIMARY KEY (person, kind, subject)
);

-- The key of those hashes, which is made when somebody is first forgotten.
CREATE TABLE hash_key (
    id     BIGINT PRIMARY KEY, -- always 0
    secret TEXT NOT NULL
);

-- It is 1 once the person has been shown their game's board after this puzzle.
ALTER TABLE puzzle_attempts ADD COLUMN is_covered BIGINT;

-- A record against one person would tell who an opponent in another chat was, so those games come out of it.
CREATE TEMPORARY TABLE remote_games AS
SELECT x_platform AS platform, x_user, o_user, winner FROM games
WHERE x_platform = o_platform AND state IN ('won', 'drawn', 'resigned', 'timed-out', 'agreed')
  AND id IN (SELECT game_id FROM boards WHERE side IS NOT NULL);

UPDATE head_to_head
SET wins = head_to_head.wins - remote.wins, draws = head_to_head.draws - remote.draws,
    losses = head_to_head.losses - remote.losses
FROM (
    SELECT platform, person, opponent, COUNT(*) FILTER (WHERE winner = side) AS wins,
           COUNT(*) FILTER (WHERE winner IS NULL) AS draws, COUNT(*) FILTER (WHERE winner <> side) AS losses
    FROM (
        SELECT platform, x_user AS person, o_user AS opponent, winner, 'X' AS side FROM remote_games
        UNION ALL
        SELECT platform, o_user, x_user, winner, 'O' FROM remote_games
    ) AS sides
    GROUP BY platform, person, opponent
) AS remote
WHERE head_to_head.platform = remote.platform AND head_to_head.person = remote.person
  AND head_to_head.opponent = remote.opponent
  AND head_to_head.wins >= remote.wins AND head_to_head.draws >= remote.draws AND head_to_head.losses >= remote.losses;

DELETE FROM head_to_head WHERE wins + draws + losses = 0;
DROP TABLE remote_games;

-- How far each chat account has read, where its front end keeps that. An older copy of its own files is behind this.
CREATE TABLE read_positions (
    account  TEXT PRIMARY KEY,
    position TEXT NOT NULL -- the front end's own JSON
);
