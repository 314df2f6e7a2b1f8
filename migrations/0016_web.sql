-- Runs on SQLite and on PostgreSQL.

-- The secret by which the web board knows a game. Only a game that is shown there has one.
ALTER TABLE games ADD COLUMN web_id TEXT;
CREATE UNIQUE INDEX games_by_web_id ON games (web_id) WHERE web_id IS NOT NULL;

-- The code of a challenge that was made on the web. It outlasts join_code, so that its link leads to the game.
ALTER TABLE games ADD COLUMN invitation TEXT;
CREATE UNIQUE INDEX games_by_invitation ON games (invitation) WHERE invitation IS NOT NULL;

-- The players' names, which are kept only for a game that is shown on the web.
ALTER TABLE games ADD COLUMN x_name TEXT;
ALTER TABLE games ADD COLUMN o_name TEXT;

-- Whom each browser or program stands for. A guest has one session, and lasts as long as it does. A row with
-- is_key is a link from a chat that has yet to be used, and becomes a session when it is.
CREATE TABLE sessions (
    token_hash TEXT NOT NULL PRIMARY KEY,
    platform TEXT NOT NULL,
    person TEXT NOT NULL,
    name TEXT,
    expires_at BIGINT NOT NULL,
    is_key BIGINT NOT NULL DEFAULT 0,
    -- The rest is where a link was asked for, and is NULL for a guest. The details are JSON.
    community TEXT,
    channel TEXT,
    details TEXT
);
CREATE INDEX sessions_by_person ON sessions (platform, person);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

-- A community's level was stored even if nobody had chosen one, and the default was expert.
UPDATE communities SET settings = replace(settings, '"level":"expert"', '"level":""');

-- What each process tells the others of who is connected to it: JSON with the players and the number
-- of onlookers of each game.
CREATE TABLE presence (
    process BIGINT NOT NULL PRIMARY KEY,
    games TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
