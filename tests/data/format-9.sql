-- One of everything that the store's ninth format added. Never edit these rows.
INSERT INTO games (id, revision, variant, x_seat, x_platform, x_user, o_seat, o_platform, o_user, moves, state, created_at, updated_at, swap2) VALUES
(1, 1, 'swap2', 'person', 'discord', '1', 'person', 'discord', '2', '7,7', 'playing', 1000, 2000, 'open'),
(2, 5, 'swap2', 'person', 'discord', '1', 'person', 'discord', '2', '7,7 7,8 9,9 1,1', 'playing', 1000, 2000, 'extended'),
(3, 4, 'swap2', 'person', 'discord', '1', 'person', 'discord', '2', '7,7 7,8 9,9', 'playing', 1000, 2000, '3 swapped'),
(4, 7, 'swap2', 'person', 'discord', '1', 'person', 'discord', '2', '7,7 7,8 9,9 1,1 2,2', 'playing', 1000, 2000, '5 kept'),
(5, 1, 'exact-five', 'person', 'discord', '1', 'person', 'discord', '2', '7,7', 'playing', 1000, 2000, NULL);
INSERT INTO boards (game_id, number, platform, channel, shard_key, replies_only, created_at)
SELECT id, 0, 'discord', CAST(id AS TEXT), 0, 0, 1000 FROM games;
