-- One of everything that the store's second format added. Never edit these rows.
INSERT INTO communities VALUES ('discord', '7', 0, 3, '{"channels":["1"],"roles":["30"],"cooldown":{"secs":60,"nanos":0},"variant":"7x7:4","level":"hard","timeout":{"secs":0,"nanos":0},"timeout_set_at":1500,"emoji":["🐱","<:dog:12>",null],"language":"en","hints_off":true}', NULL);
INSERT INTO games VALUES
(1, 6, 'discord', '7', '1', 0, 'classic', '1', '', NULL, '0,0 1,0 0,1 1,1 0,2', 'won', 'X', NULL, NULL, 1000, 2000, '51', NULL, NULL, NULL, NULL, '1500 1662 1500 1338', 'de', NULL),
(2, 3, 'discord', NULL, '2', 0, 'classic', '1', '2', NULL, '1,1', 'resigned', 'O', NULL, NULL, 1000, 2000, '52', '62', NULL, NULL, 'XO', 'hinted', NULL, 1);
INSERT INTO declines_challenges VALUES ('discord', '1');
INSERT INTO tallies VALUES ('discord', '1', 'classic', '', 1, 0, 1, 0, 1), ('discord', '1', 'gomoku', 'easy', 5, 4, 3, 2, 3);
INSERT INTO head_to_head VALUES ('discord', '1', '2', 0, 0, 1), ('discord', '2', '1', 1, 0, 0);
INSERT INTO ratings VALUES ('discord', '1', '7', 'classic', 1662310894, 290318964, 60000, 1, 0, 0, 1, 2000, 1662310894, 2000);
INSERT INTO points_taken VALUES ('discord', '1', '?81', '7', 'classic', 162310894, 3000);
