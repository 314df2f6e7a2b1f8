-- Runs on SQLite and on PostgreSQL.

-- Each person's attempt at each puzzle. A cell is two letters, for its row and its column, with "a" for 0.
CREATE TABLE puzzle_attempts (
    platform      TEXT NOT NULL,
    person        TEXT NOT NULL,
    kind          TEXT NOT NULL,   -- daily or practice
    number        BIGINT NOT NULL, -- the days since 1970 for a daily puzzle, and else the puzzle's id
    line          TEXT NOT NULL,   -- the right moves and their replies: "hhhiii"
    misses        TEXT NOT NULL,   -- each wrong move, after the length that the line had: "0gg 2hj"
    state         TEXT NOT NULL,   -- open, solved, solved-late or failed
    rating_before BIGINT,
    rating_after  BIGINT,
    channel       TEXT NOT NULL,   -- where it was last shown, which is where typed moves reach it
    shown_at      BIGINT NOT NULL,
    PRIMARY KEY (platform, person, kind, number)
);

-- Each person's Glicko-2 rating against the puzzles, in millionths.
CREATE TABLE puzzle_ratings (
    platform   TEXT NOT NULL,
    person     TEXT NOT NULL,
    rating     BIGINT NOT NULL,
    deviation  BIGINT NOT NULL,
    volatility BIGINT NOT NULL,
    PRIMARY KEY (platform, person)
);

-- Each community's daily post. A day is counted from 1970.
CREATE TABLE daily_posts (
    platform      TEXT NOT NULL,
    community     TEXT NOT NULL,
    channel       TEXT NOT NULL,
    shard_key     BIGINT NOT NULL,
    language      TEXT,
    minute        BIGINT NOT NULL, -- since midnight
    zone          TEXT NOT NULL,
    is_on         BIGINT NOT NULL,
    since         BIGINT NOT NULL,
    posted_day    BIGINT,
    sending_since BIGINT,
    unanswered    BIGINT NOT NULL,
    is_lost       BIGINT NOT NULL,
    streak        BIGINT NOT NULL,
    streak_day    BIGINT,
    PRIMARY KEY (platform, community)
);

-- Who has taken up a day's puzzle for a community. A row lasts until the next day's post.
CREATE TABLE daily_entries (
    platform  TEXT NOT NULL,
    community TEXT NOT NULL,
    day       BIGINT NOT NULL,
    person    TEXT NOT NULL,
    name      TEXT,
    PRIMARY KEY (platform, community, day, person)
);
CREATE INDEX daily_entries_of_person ON daily_entries (person);

-- Thousands of posts may be due at once, and must not lie in the way of other jobs.
DROP INDEX jobs_due;
CREATE INDEX prompt_jobs_due ON jobs (platform, due_at) WHERE kind <> 'post-daily';
CREATE INDEX paced_jobs_due ON jobs (platform, due_at) WHERE kind = 'post-daily';
