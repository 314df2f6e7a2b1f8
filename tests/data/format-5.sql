-- One of everything that the store's fifth format added. Never edit these rows.
INSERT INTO games VALUES
(1, 2, 'classic', 'person', 'discord', '1', 'person', 'matrix', '@ben:b.org', NULL, '1,1', 'playing', NULL, NULL, NULL, NULL, NULL, NULL, 1000, 2000, '61', 2),
(2, 0, 'gomoku', 'person', 'discord', '1', 'open', NULL, NULL, NULL, '', 'offered', NULL, NULL, NULL, 'AB01CD23EF', NULL, NULL, 1000, 1000, '62', NULL),
(3, 3, '5x5', 'forgotten', NULL, NULL, 'person', 'discord', '1', NULL, '', 'resigned', 'O', NULL, NULL, NULL, NULL, 'remote', 1000, 2000, NULL, NULL);
INSERT INTO boards VALUES
(1, 0, 'X', 'discord', '7', '1', 0, 'de', 0, 'Ann', '51', NULL, 2, 2100, 1000, 60),
(1, 1, 'O', 'matrix', '!room', '!room', 0, NULL, 0, 'Ben', NULL, '$root', 1, 1600, 1500, NULL),
(2, 0, NULL, 'discord', NULL, '2', 0, NULL, 0, 'Ann', NULL, NULL, NULL, NULL, 1000, 62),
(3, 1, 'O', 'discord', '7', '3', 0, NULL, 1, 'Ann', '53', NULL, 3, 2000, 1000, NULL);
INSERT INTO jobs VALUES ('show-board', '1 1 2', 2000, 1, 'matrix', 0, '!room');
INSERT INTO uptime VALUES ('matrix', 1, 0, 500, 2500);
