-- One of everything that the store's seventeenth format added. Never edit these rows.
INSERT INTO tournaments (id, platform, community, channel, shard_key, format, variant, clock, starts_at, state, pairings,
    message, revision, web_id, details)
VALUES (9, 'discord', '7', '5', 0, 'arena', 'classic', '{"per-move":30000}', 9000, 'running',
    '[[{"first":0,"second":1,"scores":[],"played":0,"live":1,"last_game":[2,9500]}]]', '51', 4, '00112233445566778899aabbccddeeff',
    '{"duration":600000,"zone":"Europe/Berlin","repeat":{"frequency":"weekly","time":1200,"zone":"Europe/Berlin","day":20889,"unattended":1},"reminder":{"due_at":null,"last":{"at":8000,"check_in_opened_at":0}},"pairs_at":11000,"ends_at":609000,"fixed_rounds":1}');
INSERT INTO entrants (tournament, seed, platform, person, name, status, details) VALUES
(9, 0, 'discord', '1', 'Ann', 'active',
    '{"joined_at":5000,"is_on_web":true,"sheet":{"points":8,"games":3,"wins":3,"recent":[2,2,4],"wins_in_a_row":3,"side_balance":1,"has_moved":true,"last_game":{"opponent":1,"has_opened":true,"ended_at":9500}}}'),
(9, 1, 'discord', '2', NULL, 'withdrawn', '{}');
INSERT INTO games (id, revision, variant, x_seat, x_platform, x_user, o_seat, o_platform, o_user, moves, state, created_at, updated_at, details)
VALUES (1, 0, 'classic', 'person', 'discord', '1', 'person', 'discord', '2', '', 'playing', 1000, 2000,
    '{"fixture":{"tournament":9,"stage":"arena","leg":"only"},"via":["web","called"]}');
INSERT INTO puzzle_attempts (platform, person, kind, number, line, misses, state, channel, shown_at, hints, is_shared)
VALUES ('discord', '1', 'daily', 20833, '', '', 'open', '5', 1000, '0bc', 1);
INSERT INTO puzzlers (platform, community, person, name) VALUES ('discord', '7', '1', 'Ann');
INSERT INTO jobs (kind, subject, due_at, attempts, platform, shard_key, channel, queue) VALUES
('remind-entrants', '9', 1, 0, 'discord', 0, '5', 'chat'), ('update-daily', '"7"', 2, 0, 'discord', 0, '5', 'daily');
