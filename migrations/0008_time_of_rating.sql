-- Runs on SQLite and on PostgreSQL. Times are in milliseconds.

-- When the game changed its players' ratings. A request for a rematch moves updated_at, so that
-- cannot say whether the leaderboard has been reset since.
ALTER TABLE games ADD COLUMN rated_at BIGINT;

-- Only a pair of ratings has a space in it. Where a rematch has hidden the end, the start stands in
-- for it, since too early a time can only keep a game from being voided.
UPDATE games
SET rated_at = CASE WHEN rematch_by IS NULL AND rematch_id IS NULL THEN updated_at ELSE created_at END
WHERE rated LIKE '% %';
