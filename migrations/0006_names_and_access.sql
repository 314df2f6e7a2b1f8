-- Runs on SQLite and on PostgreSQL.

-- The name last seen, for a platform that cannot name everybody on a leaderboard.
ALTER TABLE ratings ADD COLUMN name TEXT;

-- 1 where the bot may edit and remove its messages, but post no new one.
ALTER TABLE boards ADD COLUMN is_muted BIGINT NOT NULL DEFAULT 0;

-- When a community that has installed the commands without the bot last used them, to the day.
ALTER TABLE communities ADD COLUMN used_without_bot_at BIGINT;
