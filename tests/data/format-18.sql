INSERT INTO engines (id, platform, community, name, name_key, author, author_name, token_hash, channel, variants, asked_at, is_missing) VALUES
('engine-1', 'discord', '7', 'My-Bot', 'my-bot', '1', 'Ann', '2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b', '{"id":"5","shard_key":3,"language":"de"}', 'classic,20x20:5', 9000, 1);
INSERT INTO engine_ratings (engine, variant, rating, deviation, volatility, opponents, wins, draws, losses, played_at) VALUES
('engine-1', 'classic', 1612500000, 90000000, 60000, 0, 3, 2, 1, 8000);
INSERT INTO games (id, revision, variant, x_seat, x_platform, x_user, o_seat, o_platform, o_user, moves, state, winner, rated, created_at, updated_at, details) VALUES
(1, 3, 'classic', 'person', 'discord', 'engine-1', 'person', 'discord', '2', '1,1 0,0', 'resigned', 'X', '{"no":"engine"}', 7000, 8000, '{}');
INSERT INTO matches (id, engine, level, rival, variant, wins, draws, losses, is_running, live_game, details) VALUES
(4, 'engine-1', 'hard', NULL, 'classic', 3, 2, 1, 1, 2, '{"clock":{"per-move":30000},"games":20,"latest":"00112233445566778899aabbccddeeff","updated_at":8000,"channel":{"id":"6","shard_key":3,"language":null}}');
INSERT INTO feeds (id, latest) VALUES ('engine-1', 6);
INSERT INTO results (feed, number, game) VALUES ('engine-1', 6, 1);
INSERT INTO jobs (kind, subject, due_at, attempts, platform, shard_key, channel, queue) VALUES
('advance-match', '4', 1, 0, 'discord', 0, '4', 'service'),
('announce-match', '4', 2, 0, 'discord', 3, '6', 'chat'),
('announce-missing', '"engine-1"', 3, 0, 'discord', 3, '5', 'chat');
