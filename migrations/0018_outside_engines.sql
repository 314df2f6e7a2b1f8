-- Runs on SQLite and on PostgreSQL.

-- The programs that members run on their own machines. An engine's id stands where a person's would, in games
-- and among entrants.
CREATE TABLE engines (
    id          TEXT NOT NULL PRIMARY KEY,
    platform    TEXT NOT NULL,
    community   TEXT NOT NULL,
    name        TEXT NOT NULL,
    -- The name in lower case, by which it is looked up.
    name_key    TEXT NOT NULL,
    author      TEXT NOT NULL,
    author_name TEXT,
    token_hash  TEXT NOT NULL UNIQUE,
    -- JSON with the channel in which it was added.
    channel     TEXT NOT NULL,
    -- The variants that it has said that it plays, parted by commas.
    variants    TEXT NOT NULL DEFAULT '',
    asked_at    BIGINT NOT NULL DEFAULT 0,
    -- Whether it has lost on time, and not asked for a turn since.
    is_missing  BIGINT NOT NULL DEFAULT 0,
    UNIQUE (platform, community, name_key)
);
CREATE INDEX engines_by_author ON engines (author);

-- Real numbers are in millionths.
CREATE TABLE engine_ratings (
    engine     TEXT NOT NULL REFERENCES engines (id) ON DELETE CASCADE,
    variant    TEXT NOT NULL,
    rating     BIGINT NOT NULL,
    deviation  BIGINT NOT NULL,
    volatility BIGINT NOT NULL,
    opponents  BIGINT NOT NULL,
    wins       BIGINT NOT NULL,
    draws      BIGINT NOT NULL,
    losses     BIGINT NOT NULL,
    played_at  BIGINT NOT NULL,
    PRIMARY KEY (engine, variant)
);

-- An engine's latest matches, each against a level of the bot or against another engine.
CREATE TABLE matches (
    id         BIGINT NOT NULL PRIMARY KEY,
    engine     TEXT NOT NULL REFERENCES engines (id) ON DELETE CASCADE,
    level      TEXT,
    rival      TEXT,
    variant    TEXT NOT NULL,
    wins       BIGINT NOT NULL,
    draws      BIGINT NOT NULL,
    losses     BIGINT NOT NULL,
    is_running BIGINT NOT NULL,
    live_game  BIGINT,
    -- JSON with the parts by which no query selects.
    details    TEXT NOT NULL
);
CREATE INDEX matches_of_engine ON matches (engine);
CREATE INDEX matches_by_game ON matches (live_game) WHERE live_game IS NOT NULL;

-- Each engine has a feed of results, under its own id and with no community. A community's has a token while it
-- is on. Whoever adds a result raises latest first, which locks the row, so results commit in their order.
CREATE TABLE feeds (
    id         TEXT NOT NULL PRIMARY KEY,
    platform   TEXT,
    community  TEXT,
    token_hash TEXT UNIQUE,
    latest     BIGINT NOT NULL DEFAULT 0,
    UNIQUE (platform, community)
);

CREATE TABLE results (
    feed   TEXT NOT NULL REFERENCES feeds (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    game   BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    PRIMARY KEY (feed, number)
);
CREATE INDEX results_by_game ON results (game);
