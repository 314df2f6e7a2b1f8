//! Outside engines among guests.

use std::collections::HashSet;

use reqwest::Method;
use serde_json::{Value, json};
use sqlx::Executor;

use super::club;
use crate::on_both_databases;
use crate::support::web::path;
use crate::support::{Bot, Database, Visitor};

on_both_databases!(erasing_an_author_erases_their_engines);

/// The latest match of the visitor's first engine, once it has ended.
async fn ended_match(author: &Visitor) -> Value {
    let own = |all: &Value| {
        all.as_array().unwrap().iter().find(|it| it["is_yours"] == true).unwrap()["matches"][0]
            .clone()
    };
    own(&author.until("engines", |all| own(all)["is_running"] == false).await)
}

async fn status(visitor: &Visitor, path: &str) -> (u16, String) {
    let (status, answer) = visitor.call(Method::GET, path, Value::Null).await;
    (status, answer["code"].as_str().unwrap_or_default().into())
}

#[tokio::test]
async fn a_match_by_hand_needs_two_calls_and_no_rules() {
    let (_bot, ann, _) = club(&[]).await;
    let engine = ann.add_engine("My Bot").await;
    engine.has_no_turn().await;
    let (waiting, begun) = tokio::join!(
        engine.turn(),
        ann.post("engines/my-bot/match", json!({ "level": 10, "games": 2 }))
    );
    assert_eq!((&begun["opponent"], &begun["score"]), (&json!("Bot, level 10"), &Value::Null));
    assert_eq!(
        (&waiting["you"], &waiting["players"]["X"]["name"]),
        (&json!("X"), &json!("🤖 My-Bot"))
    );
    assert!(
        waiting["players"]["X"]["is_engine"] == true
            && waiting["milliseconds_left"].as_u64() > Some(20_000)
    );

    let game = engine.play(&waiting, "a3").await;
    assert_eq!(engine.play(&waiting, "a3").await["moves"], game["moves"]);
    for (cell, status, cause) in [("a3", 422, "taken"), ("z9", 422, "board"), ("?", 400, "cell")] {
        let order = json!({ "revision": game["revision"], "move": cell });
        let (found, problem) = engine.call(Method::POST, &path(&game, "moves"), order).await;
        assert!(
            found == status && problem["detail"].as_str().unwrap().contains(cause),
            "{problem}"
        );
        assert_eq!(problem["legal"], game["legal"]);
    }
    let undo = json!({ "revision": game["revision"], "action": "undo" });
    assert_eq!(engine.refused(&path(&game, "actions"), undo).await.1, "not-with-an-engine");

    let _playing = engine.keep_playing();
    let over = ended_match(&ann).await;
    assert_eq!((&over["losses"], &over["score"]["share"]), (&json!(2), &json!(0.0)));
    assert!(
        over["lines"][2].as_str().unwrap().ends_with("Score: 0% (95% interval: 0% to 66%)."),
        "{over}"
    );
    let (games, _) = engine.results("", 2).await;
    assert_eq!(
        Vec::from_iter(games.iter().map(|it| [&it["you"], &it["outcome"]])),
        [["X", "O"], ["O", "X"]]
    );

    let entries = ann.get("leaderboard/engines").await["entries"].clone();
    let (ranked, marks): (Vec<_>, Vec<_>) =
        entries.as_array().unwrap().iter().partition(|it| it["rank"] == 1);
    assert_eq!(
        Vec::from_iter(marks.iter().map(|it| it["rating"].as_i64().unwrap())),
        Vec::from_iter((3..=12).rev().map(|it| 200 * it))
    );
    assert!(
        ranked[0]["rating"].as_i64() < Some(1500)
            && ranked[0]["is_provisional"] == true
            && ranked[0]["author"] == "Ann"
    );
}

#[tokio::test]
#[ignore = "needs Python"]
async fn the_examples_play_and_alpha_beta_never_loses() {
    let (_bot, ann, ben) = club(&[]).await;
    let (perfect, random) = (ann.add_engine("perfect").await, ben.add_engine("random").await);
    let _programs = [perfect.run_example("alpha_beta"), random.run_example("engine")];
    ann.until("engines", |all| all[0]["is_online"] == true && all[1]["is_online"] == true).await;
    assert_eq!(
        ben.refused("games", json!({ "engine": "perfect", "variant": "gomoku" })).await.1,
        "engine-does-not-play"
    );

    ann.post("engines/perfect/match", json!({ "engine": "random", "games": 30 })).await;
    let over = ended_match(&ann).await;
    assert!(over["losses"] == 0 && over["wins"].as_u64() > Some(15), "{over}");
    ann.post("engines/perfect/match", json!({ "level": "expert", "games": 10 })).await;
    assert_eq!(ended_match(&ann).await["draws"], 10);
    for variant in ["connect-four", "ultimate", "renju", "vanishing"] {
        ben.post("engines/random/match", json!({ "level": 1, "variant": variant, "games": 2 }))
            .await;
        assert!(ended_match(&ben).await["lines"][1].as_str().unwrap().contains("is over (2/2)"));
    }
}

#[tokio::test]
async fn a_person_plays_an_engine_that_is_online_and_no_record_changes() {
    let (bot, ann, ben) = club(&[]).await;
    let engine = ann.add_engine("first").await;
    let challenge = json!({ "engine": "🤖 FIRST", "first": "them", "clock": "off" });
    assert_eq!(ben.refused("games", challenge.clone()).await.1, "engine-is-offline");
    engine.has_no_turn().await;
    assert_eq!(
        ben.refused("games", json!({ "engine": "first", "variant": "swap2" })).await.1,
        "engine-does-not-play"
    );

    let mut game = ben.post("games", challenge).await;
    for (own, reply) in [("a1", "b1"), ("a2", "b2")] {
        let turn = engine.turn().await;
        assert!(
            turn["milliseconds_left"].as_u64() <= Some(30_000)
                && turn["actions"] == json!(["resign"])
        );
        ben.play(&engine.play(&turn, own).await, reply).await;
    }
    game = engine.play(&engine.get(&path(&game, "")).await, "a3").await;
    assert_eq!(
        (&game["outcome"], &game["status"]["details"]),
        (&json!("X"), &json!(["Unrated, because the opponent is an engine."]))
    );
    let stored = Database::at(&bot.store()).dump().await;
    assert!(!stored.contains("ratings:") && !stored.contains("tallies:"), "{stored}");

    let rematch = ben.act(&game, "rematch").await;
    assert_eq!(
        (&rematch["you"], &rematch["is_rated"], &rematch["players"]["O"]["name"]),
        (&json!("X"), &json!(false), &json!("🤖 first"))
    );
}

#[tokio::test]
async fn a_token_opens_little_is_stored_hashed_and_ends() {
    let (bot, ann, ben) = club(&[]).await;
    let first = ann.add_engine("one").await;
    assert!(!Database::at(&bot.store()).dump().await.contains(first.token.as_ref().unwrap()));
    for path in ["engines", "games", "guests", "puzzles"] {
        assert_eq!(first.refused(path, json!({ "name": "x" })).await.0 / 100, 4, "{path}");
    }
    assert_eq!(first.call(Method::DELETE, "me", Value::Null).await.0, 403);
    assert_eq!(status(&ann, "results").await, (403, "wrong-token".into()));
    assert_eq!(status(&first, "results?after=7").await.0, 400);

    assert_eq!(ben.refused("engines", json!({ "name": "ONE" })).await.1, "engine-name-taken");
    assert_eq!(ben.refused("engines", json!({ "name": "<b>" })).await.0, 400);
    assert_eq!(ben.refused("engines/one/token", Value::Null).await.1, "not-your-engine");
    assert_eq!(ben.refused("engines/one/match", json!({ "level": 1 })).await.1, "not-your-engine");
    assert_eq!(ben.call(Method::DELETE, "engines/one", Value::Null).await.0, 403);
    for name in ["b", "c", "d", "e"] {
        ann.add_engine(name).await;
    }
    assert_eq!(ann.refused("engines", json!({ "name": "f" })).await.1, "too-many-engines");

    let second =
        ann.with_token(ann.post("engines/one/token", Value::Null).await["token"].as_str().unwrap());
    assert_eq!(status(&first, "turn").await.0, 401);
    second.has_no_turn().await;
    let game = ben.post("games", json!({ "engine": "one" })).await;
    assert_eq!(ann.call(Method::DELETE, "engines/one", Value::Null).await.0, 204);
    assert_eq!(status(&second, "turn").await.0, 401);
    assert_eq!(ben.get(&path(&game, "")).await["outcome"], "X");
}

#[tokio::test]
async fn a_guest_with_an_engine_does_not_expire() {
    let (mut bot, ann, ben) = club(&[]).await;
    let engine = ann.add_engine("kept").await;
    bot.stop().await;
    let database = Database::at(&bot.store());
    database.connect().await.execute("UPDATE sessions SET expires_at = 1").await.unwrap();
    bot.start_web().await;
    database.until_none("SELECT COUNT(*) FROM sessions WHERE name = 'Ben'").await;
    engine.has_no_turn().await;
    assert_eq!((status(&ann, "engines").await.0, status(&ben, "engines").await.0), (200, 401));
}

#[tokio::test]
async fn only_an_abandoned_engine_gives_way_when_the_guests_have_no_place_left() {
    let (bot, ann, _) = club(&[]).await;
    let mut db = Database::at(&bot.store()).connect().await;
    let fill = "WITH RECURSIVE n (i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 500) \
        INSERT INTO engines (id, platform, community, name, name_key, author, token_hash, channel, asked_at) \
        SELECT 'engine-' || i, 'web', 'guests', 'e' || i, 'e' || i, 'gone', i, '{\"id\": \"gone\", \"shard_key\": 0}', \
        (i > 1) * unixepoch() * 1000 FROM n";
    db.execute(fill).await.unwrap();
    ann.add_engine("new").await;
    assert_eq!(ann.refused("engines", json!({ "name": "newer" })).await.1, "list-full");
}

#[tokio::test]
async fn nobody_keeps_an_engine_to_themselves_or_takes_its_points_with_a_short_clock() {
    let (_bot, ann, ben) = club(&[]).await;
    let (own, other) = (ann.add_engine("own").await, ben.add_engine("other").await);
    other.has_no_turn().await;
    for _ in 0..3 {
        ann.post("games", json!({ "engine": "other" })).await;
    }
    assert_eq!(ann.refused("games", json!({ "engine": "other" })).await.1, "engine-is-busy");
    ben.post("games", json!({ "engine": "other" })).await;

    ann.post("engines/own/match", json!({ "engine": "other", "clock": "5s" })).await;
    assert_eq!(own.turn().await["is_rated"], false);
}

#[tokio::test]
async fn an_engine_that_goes_away_loses_on_time_and_its_match_stops() {
    let (_bot, ann, _) = club(&[]).await;
    let engine = ann.add_engine("gone").await;
    ann.post("engines/gone/match", json!({ "level": 1, "clock": "5s" })).await;
    engine.turn().await;
    let stopped = ended_match(&ann).await;
    assert!(
        stopped["losses"] == 1 && stopped["lines"][1] == "The match was stopped early (1/20).",
        "{stopped}"
    );
    let listed = ann.get("engines").await[0].clone();
    assert!(
        listed["is_online"] == false
            && listed["notice"].as_str().unwrap().contains("lost a game on time")
    );
    engine.has_no_turn().await;
    assert_eq!(ann.get("engines").await[0]["notice"], Value::Null);
}

#[tokio::test]
async fn an_engine_that_floods_is_refused_and_leaves_its_address_alone() {
    let (_bot, ann, _) = club(&[]).await;
    let (flooder, neighbour) = (ann.add_engine("flooder").await, ann.add_engine("neighbour").await);
    let calls = (0..40).map(|_| status(&flooder, "turn?wait=2"));
    let others = async {
        crate::pause(500).await;
        neighbour.has_no_turn().await;
        ann.post("games", json!({ "level": 1 })).await
    };
    let (answers, _) = tokio::join!(futures_util::future::join_all(calls), others);
    assert_eq!(HashSet::from_iter(answers.into_iter().map(|it| it.0)), HashSet::from([204, 429]));
}

/// Five engines in a tournament that has begun, and the tournament's path in the API.
async fn tournament(author: &Visitor, terms: Value) -> (Vec<Visitor>, String) {
    let created = author.post("tournaments", terms).await;
    let (at, mut engines) =
        (format!("tournaments/{}", created["id"].as_str().unwrap()), Vec::new());
    for name in ["a", "b", "c", "d", "e"] {
        engines.push(author.add_engine(name).await);
        author.post(&format!("{at}/actions"), json!({ "action": "join", "engine": name })).await;
    }
    assert_eq!(
        author.refused(&format!("{at}/actions"), json!({ "action": "join" })).await.1,
        "which-engine"
    );
    author.post(&format!("{at}/actions"), json!({ "action": "start" })).await;
    (engines, at)
}

#[tokio::test]
async fn a_round_robin_loses_no_game_to_a_kill() {
    let (mut bot, ann, _) = club(&[]).await;
    let (engines, at) =
        tournament(&ann, json!({ "format": "round-robin", "variant": "5x5" })).await;
    ann.until(&at, |it| it["state"] == "running").await;
    let cancel = json!({ "action": "cancel" });
    assert_eq!(ann.refused(&format!("{at}/actions"), cancel).await.1, "own-result");
    let _playing = Vec::from_iter(engines.iter().map(Visitor::keep_playing));
    let (mut games, cursor) = engines[0].results("", 1).await;
    bot.kill().await;
    bot.start_web().await;

    let over = ann.until(&at, |it| it["state"] == "finished").await;
    assert!(over["standings"].as_array().unwrap().iter().all(|it| it["points"] == "4"), "{over}");
    games.extend(engines[0].results(&cursor, 8 - games.len()).await.0);
    assert_eq!(HashSet::<&Value>::from_iter(games.iter().map(|it| &it["id"])).len(), 8);
    assert!(games.iter().all(|it| it["winning"] != json!([])));
    Database::at(&bot.store())
        .until_none("SELECT COUNT(*) FROM jobs WHERE queue <> 'service'")
        .await;
}

#[tokio::test]
async fn every_other_format_runs_without_pauses() {
    for format in ["swiss", "knockout", "arena"] {
        let (_bot, ann, _) = club(&[]).await;
        let (engines, at) =
            tournament(&ann, json!({ "format": format, "variant": "classic" })).await;
        let _playing = Vec::from_iter(engines.iter().map(Visitor::keep_playing));
        if format == "arena" {
            engines[0].results("", 20).await;
        } else {
            let over = ann.until(&at, |it| it["state"] == "finished").await;
            assert!(over["headline"].as_str().unwrap().contains("🤖"), "{over}");
        }
    }
}

async fn erasing_an_author_erases_their_engines(database: Database) {
    let (_bot, ann, ben) = club(&[("DATABASE_URL", &database.url)]).await;
    let (engines, _) =
        tournament(&ann, json!({ "format": "arena", "variant": "classic", "name": "Ann's cup" }))
            .await;
    let rival = ben.add_engine("rival").await;
    let _playing = Vec::from_iter(engines.iter().chain([&rival]).map(Visitor::keep_playing));
    ben.until("engines", |all| all[0]["is_online"] == true).await;
    ben.post("engines/rival/match", json!({ "engine": "a", "games": 1000 })).await;
    ann.post("engines/b/match", json!({ "level": 1, "games": 1000 })).await;
    rival.results("", 3).await;

    assert_eq!(ann.call(Method::DELETE, "me", Value::Null).await.0, 204);
    assert_eq!(status(&engines[0], "turn").await.0, 401);
    assert_eq!(ended_match(&ben).await["opponent"], "a former player");
    assert_eq!(rival.results("", 3).await.0[0]["players"]["O"]["name"], "a former player");
    let stored = database.dump().await;
    assert!(
        !stored.contains("Ann")
            && stored.lines().all(|it| !it.contains('🤖') || it.contains("🤖 rival")),
        "{stored}"
    );
    assert!(
        stored.lines().filter(|it| it.starts_with("games:")).all(|it| it.contains("🤖 rival")),
        "{stored}"
    );
}

#[tokio::test]
async fn a_full_feed_drops_its_oldest_games() {
    let (bot, ann, _) = club(&[]).await;
    let engine = ann.add_engine("busy").await;
    let _playing = engine.keep_playing();
    let play_one = async |cursor| {
        ann.post("engines/busy/match", json!({ "level": 1, "games": 1 })).await;
        engine.results(cursor, 1).await.0.remove(0)
    };
    let oldest = play_one("").await;
    Database::at(&bot.store())
        .connect()
        .await
        .execute("UPDATE feeds SET latest = 10000")
        .await
        .unwrap();
    let newest = play_one("1").await;
    assert_eq!(engine.results("", 1).await.0[0]["id"], newest["id"]);
    assert_eq!(status(&ann, &path(&oldest, "")).await.0, 404);
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_POSTGRES_URL"]
async fn two_processes_give_each_result_once() {
    let database = Database::postgres().await;
    let (_one, ann, ben) = club(&[("DATABASE_URL", &database.url)]).await;
    let mut other = Bot::offline().set("DATABASE_URL", &database.url);
    let server = other.start_web().await;
    let target = ann.add_engine("target").await;
    let elsewhere = Visitor { server, ..target.clone() };
    let mut playing = vec![target.keep_playing(), elsewhere.keep_playing()];
    ann.until("engines", |all| all[0]["is_online"] == true).await;
    for (name, server) in [("a", ann.server), ("b", server), ("c", ann.server), ("d", server)] {
        playing.push(Visitor { server, ..ben.add_engine(name).await }.keep_playing());
        ben.post(&format!("engines/{name}/match"), json!({ "engine": "target", "games": 10 }))
            .await;
    }
    let (mut ids, mut cursor) = (Vec::new(), String::new());
    for reader in [&target, &elsewhere].into_iter().cycle() {
        let (games, next) = reader.results(&cursor, 1).await;
        ids.extend(games.iter().map(|it| it["id"].clone()));
        cursor = next;
        if cursor == "40" {
            break;
        }
    }
    assert_eq!((ids.len(), HashSet::<&Value>::from_iter(&ids).len()), (40, 40));
}
