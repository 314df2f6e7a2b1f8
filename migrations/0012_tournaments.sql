-- Runs on SQLite and on PostgreSQL.

-- What a tournament's game is played for: the tournament's id, the leg and the stage, as in "77 first 2 5" or "77 decider final".
ALTER TABLE games ADD COLUMN fixture TEXT;

CREATE TABLE tournaments (
    id        BIGINT PRIMARY KEY,
    platform  TEXT NOT NULL,
    community TEXT NOT NULL,
    channel   TEXT NOT NULL,
    shard_key BIGINT NOT NULL,
    language  TEXT,
    creator   TEXT,
    name      TEXT,
    format    TEXT NOT NULL,
    variant   TEXT NOT NULL,
    clock     TEXT NOT NULL,   -- as in games
    rounds    BIGINT,
    role      TEXT,
    starts_at BIGINT NOT NULL,
    state     TEXT NOT NULL,   -- sign-up, running, finished or cancelled
    pairings  TEXT NOT NULL    -- JSON: a list of rounds, each a list of pairings, whose players go by their seeds
);
CREATE INDEX tournaments_of_community ON tournaments (platform, community, channel, id);
CREATE INDEX tournaments_of_creator ON tournaments (creator);

-- The players of each tournament. One who was forgotten keeps the row, without the person or the name.
CREATE TABLE entrants (
    tournament BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    seed       BIGINT NOT NULL, -- from 0
    platform   TEXT NOT NULL,
    person     TEXT,
    name       TEXT,
    status     TEXT NOT NULL,   -- active, withdrawn or disqualified
    place      BIGINT,          -- once the tournament has finished, unless they were disqualified
    PRIMARY KEY (tournament, seed)
);
CREATE INDEX entrants_by_person ON entrants (person);

-- The final leaderboards of each season that has ended. The columns are those of ratings.
CREATE TABLE season_ratings (
    platform   TEXT NOT NULL,
    community  TEXT NOT NULL,
    season     BIGINT NOT NULL,
    variant    TEXT NOT NULL,
    person     TEXT NOT NULL,
    name       TEXT,
    place      BIGINT NOT NULL,
    rating     BIGINT NOT NULL,
    deviation  BIGINT NOT NULL,
    volatility BIGINT NOT NULL,
    wins       BIGINT NOT NULL,
    draws      BIGINT NOT NULL,
    losses     BIGINT NOT NULL,
    opponents  BIGINT NOT NULL,
    played_at  BIGINT NOT NULL,
    PRIMARY KEY (platform, person, community, season, variant)
);
CREATE INDEX season_leaderboards ON season_ratings (platform, community, season, variant, place);
