-- One of everything that the store's eighth format added. Never edit these rows.
INSERT INTO games VALUES
(1, 5, 'classic', 'person', 'discord', '1', 'person', 'discord', '2', NULL, '1,1 0,0', 'resigned', 'X', 'O', NULL, NULL, NULL, '1500 1662 1500 1338', 1000, 3000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2000);
INSERT INTO boards VALUES (1, 0, NULL, 'discord', '7', '1', 0, NULL, 0, NULL, '51', NULL, 5, 3100, 1000, 60, 0);
INSERT INTO communities VALUES ('discord', '7', 0, '{"notation":"letters"}', NULL, NULL);
