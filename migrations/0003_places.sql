-- Runs on SQLite and on PostgreSQL.

-- How many of a leaderboard's players are in each band of ten rating points. A band may be empty.
CREATE TABLE rating_bands (
    platform  TEXT   NOT NULL,
    community TEXT   NOT NULL,
    variant   TEXT   NOT NULL,
    band      BIGINT NOT NULL, -- merit / 10000000
    players   BIGINT NOT NULL,
    PRIMARY KEY (platform, community, variant, band)
);

INSERT INTO rating_bands (platform, community, variant, band, players)
SELECT platform, community, variant, merit / 10000000, COUNT(*) FROM ratings
GROUP BY platform, community, variant, merit / 10000000;
