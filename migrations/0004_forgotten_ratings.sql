-- Runs on SQLite and on PostgreSQL.

-- A game keeps no rating once either of its players has asked to be forgotten.
UPDATE games SET rated = NULL WHERE rated IS NOT NULL AND (x_user = '' OR o_user = '');
