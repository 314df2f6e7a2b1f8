-- Runs on SQLite and on PostgreSQL.

-- The number of moves that a practice game took over from another.
ALTER TABLE games ADD COLUMN preset BIGINT;
-- 1 if the bot's level was picked to match the player.
ALTER TABLE games ADD COLUMN is_auto BIGINT;
-- 1 if the player won without help, against a higher level than ever before.
ALTER TABLE games ADD COLUMN is_best_win BIGINT;

-- How each person has done against the bot in each variant.
CREATE TABLE progress (
    platform TEXT NOT NULL,
    person   TEXT NOT NULL,
    variant  TEXT NOT NULL,
    recent   TEXT NOT NULL, -- the levels of the latest games, the newest first, with + for a win: "5 4+"
    best     BIGINT,        -- the highest level beaten without help
    PRIMARY KEY (platform, person, variant)
);

-- The wins that are stored already count too.
INSERT INTO progress (platform, person, variant, recent, best)
SELECT COALESCE(x_platform, o_platform), COALESCE(x_user, o_user), variant, '',
       MAX(CASE level WHEN 'easy' THEN 1 WHEN 'medium' THEN 4 WHEN 'hard' THEN 7 ELSE 10 END)
FROM games
WHERE state = 'won' AND COALESCE(hinted, '') = '' AND has_undone IS NULL
  AND (winner = 'X' AND x_seat = 'person' AND o_seat = 'bot'
       OR winner = 'O' AND o_seat = 'person' AND x_seat = 'bot')
GROUP BY COALESCE(x_platform, o_platform), COALESCE(x_user, o_user), variant;
