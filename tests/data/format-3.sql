-- One of everything that the store's third format added. Never edit these rows.
INSERT INTO ratings VALUES
('discord', '1', '7', 'classic', 1662310894, 290318964, 60000, 1, 0, 0, 1, 2000, 1662310894, 2000),
('discord', '2', '7', 'classic', 1337689106, 290318964, 60000, 0, 0, 1, 1, 2000, 1337689106, 2000);
INSERT INTO rating_bands VALUES ('discord', '7', 'classic', 166, 1), ('discord', '7', 'classic', 150, 0), ('discord', '7', 'classic', 133, 1);
