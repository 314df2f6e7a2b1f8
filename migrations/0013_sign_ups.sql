-- Runs on SQLite and on PostgreSQL.

-- The id of the message that shows a tournament's sign-up, where that has buttons and so is kept up to date.
ALTER TABLE tournaments ADD COLUMN sign_up TEXT;
