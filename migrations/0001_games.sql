-- Runs on SQLite and on PostgreSQL. Times are milliseconds since 1970.

-- Games and challenges.
CREATE TABLE games (
    id          BIGINT NOT NULL PRIMARY KEY,
    revision    BIGINT NOT NULL,
    platform    TEXT   NOT NULL,
    community   TEXT,
    channel     TEXT   NOT NULL,
    shard_key   BIGINT NOT NULL,
    variant     TEXT   NOT NULL,
    x_user      TEXT,            -- NULL: the bot, or without a level, whoever accepts
    o_user      TEXT,
    level       TEXT,            -- NULL between people
    moves       TEXT   NOT NULL, -- "1,1 0,0"
    state       TEXT   NOT NULL,
    winner      TEXT,            -- X or O
    rematch_by  TEXT,            -- X or O
    rematch_id  BIGINT,
    created_at  BIGINT NOT NULL,
    updated_at  BIGINT NOT NULL,
    message     TEXT,
    last_event  TEXT,
    look_at     BIGINT,          -- nothing is due before this; NULL once the game is over
    reminded_at_revision BIGINT
);

CREATE INDEX games_to_look_at ON games (look_at) WHERE look_at IS NOT NULL;

-- A closed challenge stays for a while, so that repeating it pings nobody.
CREATE UNIQUE INDEX one_challenge_per_target
    ON games (platform, x_user, channel, (COALESCE(o_user, '')))
    WHERE state IN ('offered', 'declined', 'withdrawn');

-- The people in live games. The key is the rule: one live game per person and channel.
CREATE TABLE seats (
    platform TEXT   NOT NULL,
    person   TEXT   NOT NULL,
    channel  TEXT   NOT NULL,
    game_id  BIGINT NOT NULL,
    PRIMARY KEY (platform, person, channel)
);

-- Rows to lock, at most 256, so that two transactions never count one person's games at once.
CREATE TABLE turnstiles (
    id    BIGINT NOT NULL PRIMARY KEY,
    turns BIGINT NOT NULL
);
