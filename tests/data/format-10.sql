-- One of everything that the store's tenth format added. Never edit these rows.
INSERT INTO games (id, revision, variant, x_seat, x_platform, x_user, o_seat, level, moves, state, winner, created_at, updated_at, preset, is_auto, is_best_win) VALUES
(1, 0, 'classic', 'person', 'discord', '1', 'bot', '5', '1,1 0,0', 'playing', NULL, 1000, 2000, 2, NULL, NULL),
(2, 5, 'classic', 'person', 'discord', '1', 'bot', '5', '0,0 1,0 0,1 1,1 0,2', 'won', 'X', 1000, 2000, NULL, 1, 1);
INSERT INTO boards (game_id, number, platform, channel, shard_key, replies_only, created_at)
SELECT id, 0, 'discord', CAST(id AS TEXT), 0, 0, 1000 FROM games;
INSERT INTO progress (platform, person, variant, recent, best) VALUES ('discord', '1', 'classic', '5+ 7', 5);
