-- Runs on SQLite and on PostgreSQL. In games, a user of '' is somebody who asked to be forgotten.

ALTER TABLE games ADD COLUMN hinted   TEXT;   -- the sides that used a hint: "X", "O", "XO", "OX"
ALTER TABLE games ADD COLUMN rated    TEXT;   -- X's and O's ratings before and after, or why not
ALTER TABLE games ADD COLUMN language TEXT;   -- the place's own, when the game began
ALTER TABLE games ADD COLUMN guest    BIGINT; -- 1 where the bot can only answer

CREATE INDEX games_of_x ON games (x_user, created_at) WHERE x_user IS NOT NULL;
CREATE INDEX games_of_o ON games (o_user, created_at) WHERE o_user IS NOT NULL;
CREATE INDEX games_of_community ON games (community) WHERE community IS NOT NULL;
CREATE INDEX open_challenges ON games (channel) WHERE state = 'offered';

-- Every server or room that has data here.
CREATE TABLE communities (
    platform  TEXT   NOT NULL,
    id        TEXT   NOT NULL,
    shard_key BIGINT NOT NULL,
    revision  BIGINT NOT NULL,
    settings  TEXT,            -- JSON
    gone_at   BIGINT,          -- when the bot was removed
    PRIMARY KEY (platform, id)
);

CREATE INDEX communities_gone ON communities (gone_at) WHERE gone_at IS NOT NULL;

CREATE TABLE declines_challenges (
    platform TEXT NOT NULL,
    person   TEXT NOT NULL,
    PRIMARY KEY (platform, person)
);

CREATE TABLE tallies (
    platform    TEXT   NOT NULL,
    person      TEXT   NOT NULL,
    variant     TEXT   NOT NULL,
    level       TEXT   NOT NULL, -- '' against people
    wins        BIGINT NOT NULL,
    draws       BIGINT NOT NULL,
    losses      BIGINT NOT NULL,
    streak      BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    PRIMARY KEY (platform, person, variant, level)
);

-- Each pair stands twice, once from each side.
CREATE TABLE head_to_head (
    platform TEXT   NOT NULL,
    person   TEXT   NOT NULL,
    opponent TEXT   NOT NULL,
    wins     BIGINT NOT NULL,
    draws    BIGINT NOT NULL,
    losses   BIGINT NOT NULL,
    PRIMARY KEY (platform, person, opponent)
);

-- Ratings, deviations, volatilities and points taken are in millionths.
CREATE TABLE ratings (
    platform   TEXT   NOT NULL,
    person     TEXT   NOT NULL,
    community  TEXT   NOT NULL,
    variant    TEXT   NOT NULL,
    rating     BIGINT NOT NULL,
    deviation  BIGINT NOT NULL,
    volatility BIGINT NOT NULL,
    wins       BIGINT NOT NULL,
    draws      BIGINT NOT NULL,
    losses     BIGINT NOT NULL,
    opponents  BIGINT NOT NULL,
    played_at  BIGINT NOT NULL,
    merit      BIGINT NOT NULL, -- the leaderboard's order: established players first, then rating
    began_at   BIGINT NOT NULL,
    PRIMARY KEY (platform, person, community, variant)
);

CREATE INDEX leaderboards ON ratings (platform, community, variant, merit);

-- Each pair stands twice. An opponent who was forgotten has a random name, and the time.
CREATE TABLE points_taken (
    platform     TEXT   NOT NULL,
    person       TEXT   NOT NULL,
    opponent     TEXT   NOT NULL,
    community    TEXT   NOT NULL,
    variant      TEXT   NOT NULL,
    taken        BIGINT NOT NULL,
    forgotten_at BIGINT,
    PRIMARY KEY (platform, person, opponent, community, variant)
);

CREATE INDEX points_taken_in_community ON points_taken (platform, community);

-- The games that are stored already count too.

INSERT INTO communities (platform, id, shard_key, revision)
SELECT platform, community, MAX(shard_key), 0 FROM games WHERE community IS NOT NULL
GROUP BY platform, community;

CREATE TEMPORARY TABLE sides AS
SELECT platform, x_user AS person, o_user AS opponent, variant, COALESCE(level, '') AS level,
       created_at, id, CASE winner WHEN 'X' THEN 1 WHEN 'O' THEN -1 ELSE 0 END AS score
FROM games WHERE x_user IS NOT NULL AND state IN ('won', 'drawn', 'resigned', 'timed-out')
UNION ALL
SELECT platform, o_user, x_user, variant, COALESCE(level, ''),
       created_at, id, CASE winner WHEN 'O' THEN 1 WHEN 'X' THEN -1 ELSE 0 END
FROM games WHERE o_user IS NOT NULL AND state IN ('won', 'drawn', 'resigned', 'timed-out');

-- Counted from the newest game back, the wins between two breaks are one streak.
INSERT INTO tallies (platform, person, variant, level, wins, draws, losses, streak, best_streak)
SELECT platform, person, variant, level, SUM(wins), SUM(draws), SUM(losses),
       MAX(CASE breaks WHEN 0 THEN wins ELSE 0 END), MAX(wins)
FROM (
    SELECT platform, person, variant, level, breaks,
           COUNT(*) FILTER (WHERE score = 1)  AS wins,
           COUNT(*) FILTER (WHERE score = 0)  AS draws,
           COUNT(*) FILTER (WHERE score = -1) AS losses
    FROM (
        SELECT platform, person, variant, level, score,
               COUNT(*) FILTER (WHERE score < 1) OVER (
                   PARTITION BY platform, person, variant, level ORDER BY created_at DESC, id DESC
               ) AS breaks
        FROM sides
    ) AS numbered
    GROUP BY platform, person, variant, level, breaks
) AS streaks
GROUP BY platform, person, variant, level;

INSERT INTO head_to_head (platform, person, opponent, wins, draws, losses)
SELECT platform, person, opponent, COUNT(*) FILTER (WHERE score = 1),
       COUNT(*) FILTER (WHERE score = 0), COUNT(*) FILTER (WHERE score = -1)
FROM sides WHERE opponent IS NOT NULL
GROUP BY platform, person, opponent;

DROP TABLE sides;
