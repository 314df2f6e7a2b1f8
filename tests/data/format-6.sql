-- One of everything that the store's sixth format added. Never edit these rows.
INSERT INTO games VALUES
(1, 1, 'classic', 'person', 'discord', '1', 'person', 'discord', '2', NULL, '', 'playing', NULL, NULL, NULL, NULL, NULL, NULL, 1000, 2000, '61', NULL);
INSERT INTO boards VALUES (1, 0, NULL, 'discord', '7', '1', 0, NULL, 0, NULL, '51', NULL, 1, 2100, 1000, 60, 1);
INSERT INTO ratings VALUES
('discord', '1', '7', 'classic', 1662000000, 290000000, 60000, 1, 0, 0, 1, 2000, 1662000000, 2000, 'Ann');
INSERT INTO communities VALUES ('discord', '7', 0, NULL, NULL, 3000);
