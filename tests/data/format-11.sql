-- One of everything that the store's eleventh format added. Never edit these rows.
INSERT INTO puzzle_attempts (platform, person, kind, number, line, misses, state, rating_before, rating_after, channel, shown_at) VALUES
('discord', '1', 'daily', 20816, '', '0aa 0ab', 'solved', 1100, 950, '5', 1000),
('discord', '1', 'practice', 1093, '', '', 'open', NULL, NULL, '5', 2000);
INSERT INTO puzzle_ratings (platform, person, rating, deviation, volatility) VALUES ('discord', '1', 950000000, 250000000, 60000);
INSERT INTO daily_posts (platform, community, channel, shard_key, language, minute, zone, is_on, since, posted_day, sending_since, unanswered, is_lost, streak, streak_day)
VALUES ('discord', '7', '5', 0, 'de', 570, 'Europe/Berlin', 1, 1000, 20816, NULL, 2, 1, 12, 20815);
INSERT INTO daily_entries (platform, community, day, person, name) VALUES ('discord', '7', 20816, '1', 'Ann');
