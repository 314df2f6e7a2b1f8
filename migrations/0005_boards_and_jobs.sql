-- Runs on SQLite and on PostgreSQL. A game is parted from the places where it is shown, and what
-- must happen later becomes a job.

DROP INDEX games_to_look_at;
DROP INDEX one_challenge_per_target;
DROP INDEX games_of_x;
DROP INDEX games_of_o;
DROP INDEX games_of_community;
DROP INDEX open_challenges;
ALTER TABLE games RENAME TO placed_games;

-- Games and challenges.
CREATE TABLE games (
    id          BIGINT NOT NULL PRIMARY KEY,
    revision    BIGINT NOT NULL,
    variant     TEXT   NOT NULL,
    x_seat      TEXT   NOT NULL, -- person, bot, open or forgotten
    x_platform  TEXT,            -- the platform and the user are set for a person only
    x_user      TEXT,
    o_seat      TEXT   NOT NULL,
    o_platform  TEXT,
    o_user      TEXT,
    level       TEXT,            -- the bot's, if it plays
    moves       TEXT   NOT NULL, -- "1,1 0,0"
    state       TEXT   NOT NULL,
    winner      TEXT,            -- X or O
    rematch_by  TEXT,            -- X or O
    rematch_id  BIGINT,
    join_code   TEXT,
    hinted      TEXT,            -- the sides that used a hint: "X", "O", "XO", "OX"
    rated       TEXT,            -- X's and O's ratings before and after, or why not
    created_at  BIGINT NOT NULL,
    updated_at  BIGINT NOT NULL,
    last_event  TEXT,
    reminded_at_revision BIGINT
);

-- The places where each game is shown.
CREATE TABLE boards (
    game_id        BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number         BIGINT NOT NULL,
    side           TEXT,            -- X or O; NULL if both play here
    platform       TEXT   NOT NULL,
    community      TEXT,
    channel        TEXT   NOT NULL,
    shard_key      BIGINT NOT NULL,
    language       TEXT,
    replies_only   BIGINT NOT NULL, -- 1 where the bot cannot post of its own accord
    player_name    TEXT,            -- kept only for an opponent in another channel
    message        TEXT,
    thread         TEXT,
    shown_revision BIGINT,
    shown_at       BIGINT,
    created_at     BIGINT NOT NULL,
    first_sequence BIGINT,          -- the number of the command that began the game here
    PRIMARY KEY (game_id, number)
);

-- Timers and messages that are yet to be sent. Only a process that hears the place runs a job.
CREATE TABLE jobs (
    kind      TEXT   NOT NULL,
    subject   TEXT   NOT NULL,
    due_at    BIGINT NOT NULL,
    attempts  BIGINT NOT NULL,
    platform  TEXT   NOT NULL,
    shard_key BIGINT NOT NULL,
    channel   TEXT   NOT NULL,
    PRIMARY KEY (kind, subject)
);

-- The periods in which a shard was heard. Clocks run only inside them.
CREATE TABLE uptime (
    platform    TEXT   NOT NULL,
    shard_count BIGINT NOT NULL,
    shard_index BIGINT NOT NULL,
    started_at  BIGINT NOT NULL,
    ended_at    BIGINT NOT NULL,
    PRIMARY KEY (platform, shard_count, shard_index, started_at)
);

-- An unfinished game with nothing due was set aside because it could not be read.
INSERT INTO games (id, revision, variant, x_seat, x_platform, x_user, o_seat, o_platform, o_user,
                   level, moves, state, winner, rematch_by, rematch_id, hinted, rated,
                   created_at, updated_at, last_event, reminded_at_revision)
SELECT id, revision, variant,
       CASE WHEN x_user = '' THEN 'forgotten' WHEN x_user IS NOT NULL THEN 'person'
            WHEN level IS NOT NULL THEN 'bot' ELSE 'open' END,
       CASE WHEN x_user <> '' THEN platform END, NULLIF(x_user, ''),
       CASE WHEN o_user = '' THEN 'forgotten' WHEN o_user IS NOT NULL THEN 'person'
            WHEN level IS NOT NULL THEN 'bot' ELSE 'open' END,
       CASE WHEN o_user <> '' THEN platform END, NULLIF(o_user, ''),
       level, moves,
       CASE WHEN look_at IS NULL AND state IN ('playing', 'offered', 'declined', 'withdrawn')
            THEN 'damaged' ELSE state END,
       winner, rematch_by, rematch_id, hinted, rated, created_at, updated_at, last_event,
       reminded_at_revision
FROM placed_games;

-- On Matrix, the message was the root of the game's thread, or '' outside any.
INSERT INTO boards (game_id, number, platform, community, channel, shard_key, language,
                    replies_only, message, thread, shown_revision, shown_at, created_at)
SELECT id, 0, platform, community, channel, shard_key, language,
       CASE WHEN guest IS NOT NULL OR platform = 'terminal' THEN 1 ELSE 0 END,
       CASE WHEN platform <> 'matrix' THEN message END,
       CASE WHEN platform = 'matrix' THEN NULLIF(message, '') END,
       revision, updated_at, created_at
FROM placed_games;

INSERT INTO jobs (kind, subject, due_at, attempts, platform, shard_key, channel)
SELECT 'check-clock', CAST(id AS TEXT), look_at, 0, platform, shard_key, channel
FROM placed_games WHERE look_at IS NOT NULL;

-- A community's data is kept for 30 days after the bot has left it.
INSERT INTO jobs (kind, subject, due_at, attempts, platform, shard_key, channel)
SELECT 'erase-community', id, gone_at + 2592000000, 0, platform, shard_key, id
FROM communities WHERE gone_at IS NOT NULL;

DROP TABLE placed_games;
DROP TABLE seats;
DROP TABLE turnstiles;
DROP INDEX communities_gone;
ALTER TABLE communities DROP COLUMN revision;

CREATE INDEX games_of_x ON games (x_user, created_at) WHERE x_user IS NOT NULL;
CREATE INDEX games_of_o ON games (o_user, created_at) WHERE o_user IS NOT NULL;

-- A closed challenge stays for a while, so that repeating it pings nobody.
CREATE INDEX unfinished_games_of_x ON games (x_user, x_platform)
    WHERE state IN ('playing', 'offered', 'declined', 'withdrawn');
CREATE INDEX unfinished_games_of_o ON games (o_user, o_platform)
    WHERE state IN ('playing', 'offered', 'declined', 'withdrawn');

CREATE UNIQUE INDEX games_by_join_code ON games (join_code) WHERE join_code IS NOT NULL;
CREATE INDEX boards_of_community ON boards (community) WHERE community IS NOT NULL;
CREATE INDEX jobs_due ON jobs (platform, due_at);

-- One row, which a health check rewrites to find out whether the database takes writes.
CREATE TABLE health_checks (
    id    BIGINT NOT NULL PRIMARY KEY,
    count BIGINT NOT NULL
);

INSERT INTO health_checks (id, count) VALUES (0, 0);
