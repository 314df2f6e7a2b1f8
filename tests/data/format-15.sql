-- One of everything that the store's fifteenth format added. The first game has no delivery. Never edit these rows.
INSERT INTO games (id, revision, variant, x_seat, x_platform, x_user, o_seat, o_platform, o_user, moves, state, winner,
    created_at, updated_at, pool_platform, pool_community, turn_started_at, rated, details) VALUES
(1, 3, 'classic', 'person', 'discord', '1', 'person', 'discord', '2', '1,1', 'playing', NULL, 1000, 2000, 'discord', '7', 2500, NULL,
    '{"clock":{"control":{"bank":{"initial":300000,"increment":3000}},"left":[290000,300000]},"offers":{"untaken":[1,0],"open":{"proposal":"draw","by":"X"}},"turn_revision":2,"starter":"random","series":{"wins":[2,1],"draws":3},"has_undone":true}'),
(2, 9, 'swap2', 'person', 'discord', '1', 'person', 'discord', '2', '7,7 7,8 8,8', 'resigned', 'O', 1000, 2000, 'discord', '7', NULL,
    '{"yes":{"x":{"before":1500,"after":1480},"o":{"before":1500,"after":1520}}}',
    '{"clock":{"control":{"per-move":60000},"left":[60000,60000]},"swap2":{"settled":{"stones":3,"swapped":true}},"fixture":{"tournament":9,"leg":"first","stage":{"round":{"number":2,"of":5}}}}');
INSERT INTO deliveries (game_id, number, platform, community, channel, shard_key, replies_only, shown_revision, created_at)
VALUES (2, 0, 'discord', '7', '5', 0, 0, 9, 1000);
