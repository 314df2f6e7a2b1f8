-- One of everything that the store's twelfth format added. Never edit these rows.
INSERT INTO games (id, revision, variant, x_seat, x_platform, x_user, o_seat, o_platform, o_user, moves, state, created_at, updated_at, fixture) VALUES
(1, 0, 'classic', 'person', 'discord', '2', 'person', 'discord', '1', '', 'playing', 1000, 2000, '9 decider semi-final'),
(2, 0, 'classic', 'person', 'discord', '3', 'person', 'discord', '4', '', 'playing', 1000, 2000, '8 first 2 5');
INSERT INTO boards (game_id, number, platform, channel, shard_key, replies_only, created_at)
SELECT id, 0, 'discord', '5', 0, 0, 1000 FROM games;
INSERT INTO tournaments (id, platform, community, channel, shard_key, language, creator, name, format, variant, clock, rounds, role, starts_at, state, pairings)
VALUES (9, 'discord', '7', '5', 0, 'de', '1', 'Cup', 'knockout', 'classic', 'bank 120000 3000 120000 120000', 2, '6', 1000, 'running',
'[[{"first":0,"second":null,"scores":[],"played":0},{"first":1,"second":2,"scores":["first","second"],"played":2,"live":1}]]');
INSERT INTO entrants (tournament, seed, platform, person, name, status, place) VALUES
(9, 0, 'discord', NULL, NULL, 'disqualified', NULL), (9, 1, 'discord', '1', 'Ann', 'active', NULL), (9, 2, 'discord', '2', NULL, 'withdrawn', NULL);
INSERT INTO season_ratings (platform, community, season, variant, person, name, place, rating, deviation, volatility, wins, draws, losses, opponents, played_at)
VALUES ('discord', '7', 1, 'classic', '1', 'Ann', 1, 1662000000, 290000000, 60000, 1, 0, 0, 1, 1000);
