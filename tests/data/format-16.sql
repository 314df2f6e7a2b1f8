-- One of everything that the store's sixteenth format added. Never edit these rows.
INSERT INTO games (id, revision, variant, x_seat, x_platform, x_user, o_seat, o_platform, o_user, moves, state,
    created_at, updated_at, turn_started_at, details, web_id, invitation) VALUES
(1, 2, 'classic', 'person', 'web', 'a1', 'person', 'web', 'b2', '1,1', 'playing', 1000, 2000, 2000, '{}',
    '00112233445566778899aabbccddeeff', '0123456789');
-- The token is "secret".
INSERT INTO sessions (token_hash, platform, person, name, expires_at) VALUES
('2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b', 'web', 'a1', 'Ann', 9000);
