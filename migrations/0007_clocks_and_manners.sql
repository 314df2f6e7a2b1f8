-- Runs on SQLite and on PostgreSQL. Times are in milliseconds.

-- "move TIME", "bank INITIAL INCREMENT" or "untimed", then the time that X and O have left. A game
-- without one follows its community's turn timeout.
ALTER TABLE games ADD COLUMN clock TEXT;
-- The untaken offers of X and of O, then any open one: "1 0 draw X".
ALTER TABLE games ADD COLUMN offers TEXT;
-- The revision at which the present turn began, if offers have raised the revision since.
ALTER TABLE games ADD COLUMN turn_revision BIGINT;
-- Who will move first in a challenge, unless the challenger: "opponent" or "random".
ALTER TABLE games ADD COLUMN starter TEXT;
-- 1 once a move has been taken back after both sides had moved.
ALTER TABLE games ADD COLUMN has_undone BIGINT;
-- In a rematch, the earlier wins of X's player and of O's, and the draws: "2 1 0".
ALTER TABLE games ADD COLUMN series TEXT;

-- Until now a hint made a game unrated, and the games under way have been told so.
UPDATE games SET rated = 'hinted' WHERE state = 'playing' AND hinted <> '' AND level IS NULL;

-- When the pair last played a rated game.
ALTER TABLE points_taken ADD COLUMN played_at BIGINT;
UPDATE points_taken SET played_at = (
    SELECT played_at FROM ratings
    WHERE ratings.platform = points_taken.platform AND ratings.person = points_taken.person
      AND ratings.community = points_taken.community AND ratings.variant = points_taken.variant
);

-- The message that has told a player of their turn, which is removed when they move.
CREATE TABLE notices (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    side    TEXT   NOT NULL,
    channel TEXT   NOT NULL,
    message TEXT   NOT NULL,
    PRIMARY KEY (game_id, side)
);

-- A player has a row only once they have chosen something other than the default.
CREATE TABLE preferences (
    platform TEXT NOT NULL,
    person   TEXT NOT NULL,
    notify   TEXT NOT NULL, -- dm or off
    PRIMARY KEY (platform, person)
);

-- The people from whom a player takes no challenges.
CREATE TABLE blocks (
    platform TEXT NOT NULL,
    person   TEXT NOT NULL,
    blocked  TEXT NOT NULL,
    PRIMARY KEY (platform, person, blocked)
);
