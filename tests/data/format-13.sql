-- One of everything that the store's thirteenth format added. Never edit these rows.
INSERT INTO tournaments (id, platform, community, channel, shard_key, format, variant, clock, starts_at, state, pairings, sign_up)
VALUES (9, 'discord', '7', '5', 0, 'swiss', 'classic', 'bank 120000 3000 120000 120000', 9000, 'sign-up', '[]', '51');
INSERT INTO jobs (kind, subject, due_at, attempts, platform, shard_key, channel) VALUES ('show-sign-up', '9', 1000, 0, 'discord', 0, '5');
