-- Runs on SQLite and on PostgreSQL.

-- A tournament's sign-up has become the one message that follows it to its end.
ALTER TABLE tournaments RENAME COLUMN sign_up TO message;
UPDATE jobs SET kind = 'show-tournament' WHERE kind = 'show-sign-up';

-- A counter of a tournament's changes, and the secret by which the web board knows it. A live tournament gets
-- that when its job next runs, which is now.
ALTER TABLE tournaments ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN web_id TEXT;
CREATE UNIQUE INDEX tournaments_by_web_id ON tournaments (web_id) WHERE web_id IS NOT NULL;
UPDATE jobs SET due_at = 0 WHERE kind = 'advance-tournament';

-- JSON with the parts by which no query selects: the times of an arena, of a break and of the reminder, and how
-- the tournament repeats; and when an entrant joined, and their score sheet.
ALTER TABLE tournaments ADD COLUMN details TEXT NOT NULL DEFAULT '{}';
ALTER TABLE entrants ADD COLUMN details TEXT NOT NULL DEFAULT '{}';

-- The hints of an attempt, written as its misses are, and whether its result has been shared.
ALTER TABLE puzzle_attempts ADD COLUMN hints TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzle_attempts ADD COLUMN is_shared BIGINT NOT NULL DEFAULT 0;

-- The message of the latest daily post, which is edited as people solve its puzzle.
ALTER TABLE daily_posts ADD COLUMN message TEXT;

-- Who has opened a puzzle for a community, and so stands on its leaderboard of puzzles.
CREATE TABLE puzzlers (
    platform  TEXT NOT NULL,
    community TEXT NOT NULL,
    person    TEXT NOT NULL,
    name      TEXT,
    PRIMARY KEY (platform, community, person)
);
CREATE INDEX puzzlers_by_person ON puzzlers (person);
INSERT INTO puzzlers (platform, community, person, name)
SELECT platform, community, person, MAX(name) FROM daily_entries GROUP BY platform, community, person;
