-- One of everything that the store's seventh format added. Never edit these rows.
INSERT INTO games VALUES
(1, 5, 'classic', 'person', 'discord', '1', 'person', 'discord', '2', NULL, '1,1 0,0', 'playing', NULL, NULL, NULL, NULL, NULL, 'casual', 1000, 2000, NULL, 4, 'bank 300000 3000 281000 299000', '1 2 draw O', 4, NULL, 1, '2 1 3'),
(2, 0, 'classic', 'person', 'discord', '1', 'open', NULL, NULL, NULL, '', 'offered', NULL, NULL, NULL, NULL, NULL, NULL, 1000, 1000, NULL, NULL, 'move 30000 30000 30000', NULL, NULL, 'random', NULL, NULL),
(3, 4, 'classic', 'person', 'discord', '1', 'person', 'discord', '2', NULL, '1,1 0,0', 'agreed', NULL, NULL, NULL, NULL, NULL, 'voided', 1000, 2000, NULL, NULL, 'untimed 2592000000 2592000000', '0 0', NULL, 'opponent', NULL, NULL),
(4, 2, 'classic', 'person', 'discord', '1', 'person', 'discord', '2', NULL, '', 'aborted', NULL, NULL, NULL, NULL, NULL, NULL, 1000, 2000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO boards SELECT id, 0, NULL, 'discord', '7', '1', 0, NULL, 0, NULL, '51', NULL, 1, 2100, 1000, 60, 0 FROM games;
INSERT INTO communities VALUES ('discord', '7', 0, '{"banned":["9"]}', NULL, NULL);
INSERT INTO points_taken VALUES ('discord', '1', '2', '7', 'classic', 162000000, NULL, 2000);
INSERT INTO notices VALUES (1, 'X', '8', '52');
INSERT INTO preferences VALUES ('discord', '1', 'dm');
INSERT INTO blocks VALUES ('discord', '1', '9');
