-- Runs on SQLite and on PostgreSQL.

-- How far the opening of a Swap2 game has come: "open", "extended", or the number of its stones and
-- whether the seats were "kept" or "swapped". It is NULL in every other game.
ALTER TABLE games ADD COLUMN swap2 TEXT;
