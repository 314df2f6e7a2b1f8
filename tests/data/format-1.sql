-- One game in each state, in the store's first format. Never edit these rows.
INSERT INTO games VALUES
(1, 2, 'discord', '7', '1', 0, 'classic', '1', NULL, 'expert', '1,1 0,0', 'playing', NULL, NULL, NULL, 1000, 2000, '51', '61', 901000, NULL),
(2, 7, 'discord', '8388609', '2', 2, 'classic', '1', '2', NULL, '0,0 1,0 0,1 1,1 0,2', 'won', 'X', 'O', NULL, 1000, 2000, '52', '62', NULL, 3),
(3, 10, 'discord', NULL, '3', 0, 'classic', '1', NULL, 'hard', '1,1 0,0 0,2 2,0 1,0 1,2 2,1 0,1 2,2', 'drawn', NULL, NULL, 4, 1000, 2000, '53', '63', NULL, NULL),
(4, 2, 'discord', NULL, '3', 0, 'classic', NULL, '1', 'hard', '2,2', 'resigned', 'X', NULL, NULL, 1000, 2000, '53', '64', NULL, NULL),
(5, 1, 'terminal', NULL, 'keyboard', 0, 'classic', '1', NULL, 'easy', '', 'timed-out', 'O', NULL, NULL, 1000, 2000, NULL, NULL, NULL, NULL),
(6, 0, 'discord', '7', '1', 0, 'classic', '3', NULL, NULL, '', 'offered', NULL, NULL, NULL, 1000, 1000, '56', '66', 901000, NULL),
(7, 1, 'discord', '7', '1', 0, 'classic', '3', '1', NULL, '', 'declined', NULL, NULL, NULL, 1000, 2000, '57', '67', 902000, NULL),
(8, 1, 'discord', '7', '1', 0, 'classic', '3', '2', NULL, '', 'withdrawn', NULL, NULL, NULL, 1000, 2000, '58', '68', 902000, NULL);
INSERT INTO seats VALUES ('discord', '1', '1', 1);
