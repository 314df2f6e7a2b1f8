-- Runs on SQLite and on PostgreSQL.

-- The secret by which the web board knows a game. Only a game that is shown there has one.
ALTER TABLE games ADD COLUMN web_id TEXT;
CREATE UNIQUE INDEX games_by_web_id ON games (web_id) WHERE web_id IS NOT NULL;

-- The code of a challenge that was made on the web. It outlasts join_code, so that its link leads to the game.
ALTER TABLE games ADD COLUMN invitation TEXT;
CREATE UNIQUE INDEX games_by_invitation ON games (invitation) WHERE invitation IS NOT NULL;

-- Whom each browser or program stands for. A guest has one session, and lasts as long as it does.
CREATE TABLE sessions (
    token_hash TEXT NOT NULL PRIMARY KEY,
    platform TEXT NOT NULL,
    person TEXT NOT NULL,
    name TEXT,
    expires_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_person ON sessions (platform, person);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

-- What each process tells the others of who is connected to it: JSON with the sides and the number of
-- onlookers of each game.
CREATE TABLE presence (
    process BIGINT NOT NULL PRIMARY KEY,
    games TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
