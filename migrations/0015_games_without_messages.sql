-- Runs on SQLite and on PostgreSQL. A game gets what its messages held for it, and the columns of words
-- become JSON. Neither database splits text as the other does, so rtrim takes a last number off.

ALTER TABLE boards RENAME TO deliveries;

-- The community whose ratings a game between people can change.
ALTER TABLE games ADD COLUMN pool_platform TEXT;
ALTER TABLE games ADD COLUMN pool_community TEXT;
-- When the clock of whoever must act began to run. It is NULL while their board has yet to be shown.
ALTER TABLE games ADD COLUMN turn_started_at BIGINT;

UPDATE games SET turn_started_at = (SELECT MAX(shown_at) FROM deliveries WHERE game_id = id)
WHERE state IN ('playing', 'offered', 'declined', 'withdrawn', 'lapsed')
  AND NOT EXISTS (SELECT 1 FROM deliveries WHERE game_id = id AND shown_revision IS DISTINCT FROM revision);

-- A tournament has a time control, and no time that is left.
UPDATE tournaments SET clock = (
    SELECT CASE substr(control, 1, 4)
        WHEN 'move' THEN '{"per-move":' || substr(control, 6) || '}'
        WHEN 'bank' THEN '{"bank":{"initial":' || replace(substr(control, 6), ' ', ',"increment":') || '}}'
        ELSE '"' || control || '"' END
    FROM (SELECT rtrim(rtrim(rtrim(rtrim(clock, '0123456789'), ' '), '0123456789'), ' ') AS control) AS parts
);

-- The clock's column becomes that of all the details by which no query selects. What has its default is left
-- out. A game with no clock becomes untimed, since the host's turn timeout is not known here.
UPDATE games SET
    clock = (
        SELECT '{' || substr(
            COALESCE(',"clock":{"control":' || CASE substr(control, 1, 4)
                    WHEN 'move' THEN '{"per-move":' || substr(control, 6) || '}'
                    WHEN 'bank' THEN '{"bank":{"initial":' || replace(substr(control, 6), ' ', ',"increment":') || '}}'
                    ELSE '"' || control || '"' END
                || ',"left":[' || replace(substr(clock, length(control) + 2), ' ', ',') || ']}', '')
            || COALESCE(',"offers":{"untaken":[' || replace(substr(offers, 1, 3), ' ', ',') || '],"open":'
                || CASE WHEN length(offers) = 3 THEN 'null'
                   ELSE '{"proposal":"' || replace(substr(offers, 5), ' ', '","by":"') || '"}' END || '}', '')
            || COALESCE(',"turn_revision":' || turn_revision, '')
            || COALESCE(',"starter":"' || starter || '"', '')
            || COALESCE(',"series":{"wins":[' || replace(wins, ' ', ',') || '],"draws":'
                || substr(series, length(wins) + 2) || '}', '')
            || COALESCE(',"swap2":' || CASE WHEN swap2 IN ('open', 'extended') THEN '"' || swap2 || '"'
                ELSE '{"settled":{"stones":' || substr(swap2, 1, 1) || ',"swapped":'
                    || CASE WHEN swap2 LIKE '% swapped' THEN 'true' ELSE 'false' END || '}}' END, '')
            || COALESCE(',"preset":' || preset, '')
            || COALESCE(',"fixture":{"tournament":' || substr(fixture, 1, length(fixture) - length(leg_and_stage) - 1)
                || ',"leg":"' || substr(leg_and_stage, 1, length(leg_and_stage) - length(stage) - 1) || '","stage":'
                || CASE WHEN stage LIKE '%final' THEN '"' || stage || '"'
                   ELSE '{"round":{"number":' || replace(stage, ' ', ',"of":') || '}}' END || '}', '')
            || CASE WHEN has_undone IS NULL THEN '' ELSE ',"has_undone":true' END
            || CASE WHEN is_auto IS NULL THEN '' ELSE ',"is_auto":true' END
            || CASE WHEN is_best_win IS NULL THEN '' ELSE ',"is_best_win":true' END,
        2) || '}'
        FROM (
            SELECT rtrim(rtrim(rtrim(rtrim(clock, '0123456789'), ' '), '0123456789'), ' ') AS control,
                   rtrim(rtrim(series, '0123456789'), ' ') AS wins,
                   substr(ltrim(fixture, '0123456789'), 2) AS leg_and_stage,
                   substr(ltrim(substr(ltrim(fixture, '0123456789'), 2), 'abcdefghijklmnopqrstuvwxyz'), 2) AS stage
        ) AS parts
    ),
    -- Three reasons for being unrated no longer arise. A live game that has one stays unrated.
    rated = (
        SELECT CASE
            WHEN rated LIKE '% %' THEN '{"yes":{"x":{"before":' || replace(of_x, ' ', ',"after":')
                || '},"o":{"before":' || replace(substr(rated, length(of_x) + 2), ' ', ',"after":') || '}}}'
            WHEN rated IN ('casual', 'voided', 'remote') THEN '{"no":"' || rated || '"}'
            WHEN rated IS NOT NULL AND state = 'playing' THEN '{"no":"casual"}' END
        FROM (SELECT rtrim(rtrim(rtrim(rtrim(rated, '-0123456789'), ' '), '-0123456789'), ' ') AS of_x) AS parts
    ),
    -- From now on, only a game that counts in its players' ratings has this time.
    rated_at = CASE WHEN rated LIKE '% %' THEN COALESCE(rated_at, created_at) END,
    (pool_platform, pool_community) = (
        SELECT platform, community FROM deliveries
        WHERE game_id = id AND number = 0 AND side IS NULL AND community IS NOT NULL AND level IS NULL
    );

ALTER TABLE games RENAME COLUMN clock TO details;
ALTER TABLE games DROP COLUMN offers;
ALTER TABLE games DROP COLUMN turn_revision;
ALTER TABLE games DROP COLUMN starter;
ALTER TABLE games DROP COLUMN has_undone;
ALTER TABLE games DROP COLUMN series;
ALTER TABLE games DROP COLUMN swap2;
ALTER TABLE games DROP COLUMN preset;
ALTER TABLE games DROP COLUMN is_auto;
ALTER TABLE games DROP COLUMN is_best_win;
ALTER TABLE games DROP COLUMN fixture;
ALTER TABLE deliveries DROP COLUMN shown_at;
CREATE INDEX games_of_pool ON games (pool_community) WHERE pool_community IS NOT NULL;

-- A job waits in the queue of whoever runs it: service, chat or daily. Its subject is JSON.
ALTER TABLE jobs ADD COLUMN queue TEXT NOT NULL DEFAULT 'chat';
UPDATE jobs SET queue = 'service' WHERE kind IN ('check-clock', 'advance-tournament', 'erase-community');
UPDATE jobs SET queue = 'daily' WHERE kind = 'post-daily';

UPDATE jobs SET subject = '"' || replace(replace(subject, '\', '\\'), '"', '\"') || '"'
WHERE kind IN ('remove-message', 'erase-community', 'post-daily');
UPDATE jobs SET subject = '[' || replace(subject, ' ', ',') || ']' WHERE kind = 'announce-round';
UPDATE jobs
SET subject = '{"game":' || replace(replace(subject, ' 0 ', ',"number":0,"revision":'), ' 1 ', ',"number":1,"revision":') || '}'
WHERE subject NOT LIKE '"%' AND subject LIKE '% % %';
UPDATE jobs
SET subject = '[' || subject || ',"' || upper(substr(kind, length(kind))) || '"]', kind = substr(kind, 1, length(kind) - 2)
WHERE kind LIKE '%-x' OR kind LIKE '%-o';

DROP INDEX prompt_jobs_due;
DROP INDEX paced_jobs_due;
CREATE INDEX jobs_due ON jobs (platform, queue, due_at);
