-- Rows of the store's third format that the fifth treats apart. Never edit these rows.
INSERT INTO communities VALUES ('matrix', '!room', 0, 0, NULL, NULL), ('matrix', '!left', 0, 0, NULL, 5000);
INSERT INTO games VALUES
(1, 2, 'matrix', '!room', '!room', 0, 'classic', '@a:b', NULL, 'easy', '1,1 0,0', 'playing', NULL, NULL, NULL, 1000, 2000, '$root', '$1', 901000, NULL, NULL, NULL, NULL, NULL),
(2, 2, 'matrix', '!room', '!room', 0, 'classic', '@c:b', NULL, 'easy', '1,1 0,0', 'playing', NULL, NULL, NULL, 1000, 2000, '', '$2', 902000, NULL, NULL, NULL, NULL, NULL),
(3, 2, 'matrix', '!room', '!room', 0, 'classic', '@d:b', NULL, 'easy', '9,9', 'playing', NULL, NULL, NULL, 1000, 2000, NULL, '$3', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO seats VALUES ('matrix', '@a:b', '!room', 1), ('matrix', '@c:b', '!room', 2);
