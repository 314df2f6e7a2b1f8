//! Tournaments on the web board, beside their chat.

use std::collections::HashMap;
use std::net::SocketAddr;

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use reqwest::Method;
use serde_json::{Value, json};

use super::{community, on_web};
use crate::pause;
use crate::support::discord::{SEND_MESSAGES, VIEW_CHANNEL, eventually};
use crate::support::web::{Socket, link_in, path};
use crate::support::{Bot, Browser, Database, Discord, Message, Visitor};
use crate::tournaments::{cells_of, play_a_move_everywhere, podiums};

const CELLS: [&str; 9] = ["a3", "b3", "c3", "a2", "b2", "c2", "a1", "b1", "c1"];

/// The API's path of the tournament to which its message links.
fn path_in(overview: &Message) -> String {
    let id = overview.text().split_once("/tournament/").unwrap().1;
    format!("tournaments/{}", id.split(['>', ')', ' ', '\n']).next().unwrap())
}

async fn join(visitor: &Visitor, tournament: &str) -> Value {
    visitor.post(&format!("{tournament}/actions"), json!({ "action": "join" })).await
}

async fn follow(visitor: &Visitor, tournament: &str) -> Socket {
    visitor.open_socket(&format!("{tournament}/socket"), &[]).await.unwrap()
}

/// Waits until the tournament names a game for the visitor, and opens that as a page does.
async fn take_up_game(visitor: &Visitor, tournament: &mut Socket) -> (Value, Socket) {
    let called = tournament.until(|it| it["you"]["game"].is_string()).await;
    let mut socket = visitor.watch(&json!({ "id": called["you"]["game"] })).await;
    (socket.next().await.unwrap(), socket)
}

#[tokio::test]
async fn a_game_that_both_take_up_on_the_web_posts_nothing_and_any_other_is_called_in_chat() {
    let (discord, _bot, ann, ben) = community(&[]).await;
    let tournament = path_in(&ann.show("tournament create format:arena variant:classic").await);
    let ((x, _), (o, _)) = (on_web(&ann).await, on_web(&ben).await);
    let mut pages = [follow(&x, &tournament).await, follow(&o, &tournament).await];
    join(&x, &tournament).await;
    join(&o, &tournament).await;
    ann.press(&discord.messages_in(1)[0], "Start now").await;
    let boards = (take_up_game(&x, &mut pages[0]).await, take_up_game(&o, &mut pages[1]).await);
    pause(11_000).await;
    let mut game = x.get(&path(&boards.0.0, "")).await;
    for (index, cell) in ["a1", "b1", "a2", "b2", "a3"].into_iter().enumerate() {
        game = [&x, &o][index % 2].play(&game, cell).await;
    }
    let scored = pages[0].until(|it| it["standings"][0]["points"] == "2").await;
    assert!(scored["standings"][0]["is_you"] == true && scored["you"]["game"].is_null());
    discord.until_shown(&discord.messages_in(1)[0], "`User 1` · 2").await;
    assert_eq!((discord.messages_in(1).len(), discord.state().pings.len()), (1, 0));

    // Ben is to open the next game, and has walked away from his page.
    let _board = take_up_game(&x, &mut pages[0]).await;
    let board = eventually("a board", || discord.messages_in(1).into_iter().nth(1)).await;
    assert!(board.text().contains("Your move, <@2>") && discord.state().pings.contains(&2));
}

#[tokio::test]
async fn whoever_has_the_link_may_follow_and_only_a_member_may_join() {
    let (_discord, bot, ann, ben) = community(&[]).await;
    let tournament = path_in(&ann.show("tournament create format:swiss name:<b>").await);
    let (stranger, (member, _)) = (Visitor::new(bot.web_address(), 9), on_web(&ben).await);
    let mut pages = [follow(&stranger, &tournament).await, follow(&member, &tournament).await];
    ann.show("tournament join").await;
    let mut seen = Vec::new();
    for page in &mut pages {
        let frame = page.until(|it| it["standings"][0]["name"] == "User 1").await;
        seen.push([
            frame["standings"][0]["player"].clone(),
            frame["you"]["actions"][0]["action"].clone(),
        ]);
    }
    assert_eq!(json!(seen), json!([[null, null], ["1", "join"]]));
    let order = json!({ "action": "join" });
    assert_eq!(stranger.refused(&format!("{tournament}/actions"), order).await.0, 401);
    assert_eq!(join(&member, &tournament).await["you"]["actions"][0]["action"], "leave");

    let (status, page) = stranger.page(&tournament.replace("tournaments/", "/tournament/")).await;
    assert!(status == 200 && !page.contains("<b>"));
    for (reader, id, status) in
        [(&member, "1", 200), (&member, "7", 404), (&member, "%00", 404), (&stranger, "1", 401)]
    {
        assert_eq!(reader.page(&format!("/player/{id}")).await.0, status, "{id}");
    }
    ben.as_manager().slash("admin ban action:add player:1").await;
    assert_eq!(member.page("/player/1").await.0, 404);
}

#[tokio::test]
#[ignore = "needs Chromium, Node and `npm ci`"]
async fn a_player_and_a_shared_screen_follow_an_arena_from_its_page() {
    let (discord, bot, ann, ben) = community(&[]).await;
    let origin = format!("http://{}", bot.web_address());
    let overview =
        ann.show("tournament create format:arena variant:classic duration:2m name:Friday").await;
    let address = format!("{origin}/{}", path_in(&overview).replace("tournaments/", "tournament/"));
    let (mut phone, mut screen) = (Browser::start(), Browser::start());
    screen.call(json!(["open", address])).await;
    phone.sign_in(link_in(ann.press(&overview, "Open board").await.message.text()), "User 1").await;
    phone.sees("#name", "Friday").await;
    phone.call(json!(["press", "[data-entry=join]"])).await;
    screen.sees("#rows", "User 1").await;
    phone.call(json!(["isAccessible"])).await;
    ben.press(&overview, "Join").await;
    ann.press(&overview, "Start now").await;

    let is_bens_turn = |it: &Message| it.text().contains("Your move, <@2>");
    let bens_turn = async |marks: usize| {
        let find = || {
            discord.messages_in(1).into_iter().find(|it| is_bens_turn(it) && it.marks() == marks)
        };
        eventually("Ben's turn", find).await
    };
    phone.play("a3").await;
    screen.sees("#boards", "User 2").await;
    screen.call(json!(["isAccessible"])).await;
    ben.tap(&bens_turn(1).await, 3).await;
    phone.play("b3").await;
    ben.tap(&bens_turn(3).await, 4).await;
    phone.play("c3").await;
    screen.sees("#rows tr:first-child .points", "2").await;

    // The next game comes by itself, and a pause in it leaves it to be played out.
    ben.tap(&bens_turn(0).await, 3).await;
    phone.call(json!(["seesMoves", 1])).await;
    phone.play("a3").await;
    phone.call(json!(["press", "[data-entry=leave]"])).await;
    phone.sees("[data-entry=join]", "Join").await;
    phone.call(json!(["isAccessible"])).await;
    ben.tap(&bens_turn(2).await, 4).await;
    ben.slash("resign").await;
    screen.sees("#rows tr:first-child", "paused").await;
    while podiums(&discord).is_empty() {
        pause(500).await;
    }
    screen.sees("#headline", "The champion is \u{2068}User 1").await;

    ann.as_manager()
        .press(&ann.as_manager().slash("admin season").await.message, "End the season")
        .await;
    ben.press(&ann.show("challenge").await, "Accept").await;
    for (person, words) in
        [(&ann, "move row:0 col:0"), (&ben, "move row:1 col:1"), (&ben, "resign")]
    {
        person.slash(words).await;
    }
    phone.call(json!(["open", format!("{origin}/player/me")])).await;
    phone.sees(".trophies", "Season 1").await;
    phone.sees(".rating", "1662").await;
    phone.call(json!(["isAccessible"])).await;
    phone.call(json!(["open", format!("{origin}/leaderboard/puzzles")])).await;
    phone.call(json!(["isAccessible"])).await;
}

/// Makes the visitor's next move, if they have one and the server lives long enough, such that the lower id wins.
async fn play_a_move(visitor: Visitor, tournament: &str) -> Option<()> {
    let get =
        async |path: &str| Some(visitor.try_call(Method::GET, path, Value::Null).await.ok()?.1);
    let id = get(tournament).await?["you"]["game"].take();
    let game = get(&format!("games/{}", id.as_str()?)).await?;
    let side = game["you"].as_str().filter(|&side| game["to_move"] == side)?;
    let name = |side: &str| game["players"][side]["name"].as_str();
    let is_better = name(side) == name("X").min(name("O"));
    let moves = game["moves"].to_string();
    let cell =
        cells_of(is_better).map(|it| CELLS[it]).into_iter().find(|it| !moves.contains(it))?;
    let order = json!({ "revision": game["revision"], "move": cell });
    visitor.try_call(Method::POST, &path(&game, "moves"), order).await.ok().map(drop)
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_POSTGRES_URL"]
async fn sixty_four_finish_an_arena_in_chat_and_on_the_web_while_two_processes_are_killed_in_turn()
{
    let database = Database::postgres().await;
    let discord = Discord::start().await;
    discord.let_everyone(VIEW_CHANNEL | SEND_MESSAGES);
    discord.state().nicknames.extend((1001..=1064).map(|id| (id, format!("User {id}"))));
    let start = || Bot::of(&discord).with_web().set("DATABASE_URL", &database.url).started();
    let mut bots = [start().await, start().await];
    let servers: [SocketAddr; 2] = bots.each_ref().map(Bot::web_address);
    let host = discord.person(1);
    let overview =
        host.show("tournament create format:arena variant:classic clock:1h duration:1m").await;
    let tournament = path_in(&overview);
    let is_in_chat: fn(u64) -> bool = |id| id % 4 < 2;
    let mut visitors = Vec::new();
    for id in 1001..=1064 {
        if is_in_chat(id) {
            discord.person(id).press(&overview, "Join").await.public();
        } else {
            join(visitors.push_mut(on_web(&discord.person(id)).await.0), &tournament).await;
        }
    }
    host.press(&overview, "Start now").await;

    let mut kills = 0;
    let kill = async {
        let rng = &mut StdRng::seed_from_u64(1);
        loop {
            pause(rng.random_range(2_000..6_000)).await;
            bots[kills % 2].kill().await;
            bots[kills % 2].start().await;
            kills += 1;
        }
    };
    let play_on_the_web = async {
        for server in servers.into_iter().cycle() {
            let play = |it: &Visitor| play_a_move(Visitor { server, ..it.clone() }, &tournament);
            join_all(visitors.iter().map(play)).await;
            pause(500).await;
        }
    };
    let play_in_chat = async {
        let began = std::time::Instant::now();
        while podiums(&discord).is_empty() {
            assert!(began.elapsed().as_secs() < 300, "the arena never ends");
            play_a_move_everywhere(&discord, is_in_chat).await;
        }
    };
    tokio::select! {
        () = play_in_chat => {}
        () = play_on_the_web => unreachable!(),
        () = kill => unreachable!(),
    }
    assert!(kills >= 5, "{kills}");

    let connection = &mut database.connect().await;
    let sql = "SELECT x_user, o_user, created_at, updated_at, state = 'won' \
               AND updated_at <= (SELECT (details::json ->> 'ends_at')::bigint FROM tournaments) \
               FROM games ORDER BY created_at";
    let games: Vec<(String, String, i64, i64, bool)> =
        sqlx::query_as(sql).fetch_all(&mut *connection).await.unwrap();
    #[derive(Default)]
    struct Recount {
        free_at: i64,
        streak: u32,
        points: i64,
        games: i64,
    }
    let mut recounts = HashMap::<&str, Recount>::new();
    for (x, o, began_at, ended_at, counts) in &games {
        for (user, is_winner) in [(x, x < o), (o, o < x)] {
            let recount = recounts.entry(user).or_default();
            assert!(recount.free_at <= *began_at, "{user} was in two games");
            recount.free_at = if *counts { *ended_at } else { i64::MAX };
            if *counts {
                recount.points += i64::from(is_winner) * if recount.streak >= 2 { 4 } else { 2 };
                recount.streak = if is_winner { recount.streak + 1 } else { 0 };
                recount.games += 1;
            }
        }
    }
    let sql = "SELECT person, (details::json #>> '{sheet,points}')::bigint, \
               (details::json #>> '{sheet,games}')::bigint FROM entrants";
    let sheets: Vec<(String, i64, i64)> = sqlx::query_as(sql).fetch_all(connection).await.unwrap();
    assert_eq!(sheets.len(), 64);
    for (user, points, played) in sheets {
        let recount = &recounts[&*user];
        assert!(
            played > 0 && (points, played) == (recount.points, recount.games),
            "{user}: {points} in {played}"
        );
    }
    println!("{} games, {kills} kills", games.len());
}
