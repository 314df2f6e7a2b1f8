//! People are named so that every reader's app can show who they are.

use sqlx::Executor;

use crate::records::{assert_says, beat};
use crate::support::{Database, Person};
use crate::{on_both_databases, table};

on_both_databases!(
    a_leaderboard_has_the_names_last_seen_of_its_people_only,
    a_name_that_was_never_kept_is_looked_up_once
);

fn called(person: &Person, name: &str) -> Person {
    person.with("member.nick", name)
}

async fn a_leaderboard_has_the_names_last_seen_of_its_people_only(database: Database) {
    let (discord, _bot, ann, ben) = table(&[("DATABASE_URL", &database.url)]).await;
    let onlooker = called(&discord.person(3), "Onlooker");
    onlooker.show("start").await;
    beat(&called(&ann, "Ann"), &ben).await;
    called(&ben, "Ben").show("stats").await;
    called(&ann, "Elsewhere").in_guild(Some(8)).show("stats").await;
    database.until_holds("name=Ben").await;

    let leaderboard = onlooker.show("leaderboard").await;
    assert_says(&leaderboard, "#1 `Ann` · 1662");
    assert_says(&leaderboard, "#2 `Ben` · 1338");
    assert!(leaderboard.mentioned().is_empty());
    let stored = database.dump().await;
    assert!(!stored.contains("Onlooker") && !stored.contains("Elsewhere"), "{stored}");
}

async fn a_name_that_was_never_kept_is_looked_up_once(database: Database) {
    let (discord, _bot, ann, ben) = table(&[("DATABASE_URL", &database.url)]).await;
    beat(&ann, &ben).await;
    database.until_holds("name=User 1").await;
    database.connect().await.execute("UPDATE ratings SET name = NULL").await.unwrap();
    // Ann is still a member, and Ben has left the server.
    discord.state().nicknames.insert(1, "Annie".into());
    for _ in 0..2 {
        let leaderboard = discord.person(3).show("leaderboard").await;
        assert_says(&leaderboard, "#1 `Annie`");
        assert_says(&leaderboard, "#2 `User 2`");
    }
    assert_eq!([discord.calls("/members/"), discord.calls("/users/")], [2, 1]);
}

#[tokio::test]
async fn no_name_pings_links_or_breaks_the_layout() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    beat(&ann, &ben).await;
    for (name, shown) in [
        ("@everyone <@2>", "`@everyone <@2>`"),
        ("[win](https://a.example)", "`[win](https://a.example)`"),
        ("``` ` **x", "`''' ' **x`"),
        ("a\n# b", "`a # b`"),
        ("\u{202e}שלום", "\u{2068}`שלום`\u{2069}"),
        ("\u{3164}", "`User 1`"),
    ] {
        let leaderboard = called(&ann, name).show("leaderboard").await;
        assert_says(&leaderboard, &format!("\n#1 {shown} · 1662"));
        assert!(leaderboard.mentioned().is_empty());
    }
    assert_eq!(discord.state().pings.iter().filter(|&&user| user == 2).count(), 1);
}

#[tokio::test]
async fn a_name_that_automod_refuses_gives_way_to_a_mention() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    beat(&ann, &ben).await;
    discord.state().banned_word = Some("Rude");
    assert_says(&called(&ann, "Rude").show("leaderboard").await, "#1 <@1>");
}

#[tokio::test]
async fn a_board_brings_its_players_names_along_without_a_sound() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    assert_eq!(ann.duel(&ben).await.mentioned(), ["1", "2"]);
    discord.until("the acceptance is told", |state| state.pings == [2, 1]).await;
    // Discord itself names the sender above the reply to a command.
    let board = ann.show("move row:1 col:1").await;
    assert_eq!(board.mentioned(), ["2"]);
    assert_eq!(ben.tap(&board, 0).await.public().mentioned(), ["1", "2"]);
    assert_eq!(discord.state().pings, [2, 1]);
}
