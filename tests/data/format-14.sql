-- One of everything that the store's fourteenth format added. The hashes are of the Discord user 1. Never edit these rows.
INSERT INTO hash_key VALUES (0, '0123456789abcdef0123456789abcdef');
INSERT INTO kept_limits VALUES ('c3fb5b927494cb6982fd89596358254a', 'cooldown', '176095215474faaf97477b65f4c1e16d', 9000, NULL);
INSERT INTO ratings VALUES ('discord', '2', '7', 'classic', 1500000000, 1, 1, 1, 0, 0, 1, 0, 1500000000, 0, NULL);
INSERT INTO opponents VALUES ('discord', '2', 'd4ab2ca0b762df3bb4c52ec0138aa206', '7', 'classic');
INSERT INTO read_positions VALUES ('@ttt:example.org', '{}');
