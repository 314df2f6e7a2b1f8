//! `/ttt-admin`, turning challenges off, and playing through somebody's own install.

use serde_json::json;

use crate::records::assert_says;
use crate::support::discord::{DELETED_EMOJI, PATIENCE, SEND_MESSAGES, USE_EXTERNAL_APPS};
use crate::support::{Bot, Database, Discord, Person};
use crate::{on_both_databases, pause, table};

on_both_databases!(a_cooldown_spans_the_server);

const TEXT_CHANNEL: u8 = 0;
const THREAD: u8 = 11;

/// The same person, in a channel of this kind that belongs to `parent`.
fn under(person: &Person, kind: u8, parent: u64) -> Person {
    let id = person.channel.to_string();
    person.with("channel", json!({ "id": id, "type": kind, "parent_id": parent.to_string() }))
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_POSTGRES_URL"]
async fn a_change_applies_at_once_in_another_process() {
    let database = Database::postgres().await;
    let (_discord, _bot, ann, _) = table(&[("DATABASE_URL", &database.url)]).await;
    let (_other_discord, _other_bot, _, ben) = table(&[("DATABASE_URL", &database.url)]).await;
    let admin = ann.as_manager();
    let board = ben.show("start").await;
    for words in ["marks x:🐱 empty:⬜", "variant variant:5x5", "level level:easy"] {
        assert!(admin.slash(&format!("admin {words}")).await.message.is_private());
    }
    let board = ben.tap(&board, 4).await.public();
    assert_eq!(board.buttons()[4]["emoji"]["name"], "🐱");
    assert_eq!(board.buttons()[board.free()[0]]["emoji"]["name"], "⬜");
    assert!(board.has("O"));

    let board = ben.in_channel(2).show("start").await;
    assert!(board.cells().len() == 25 && board.text().contains("(easy)"));
    assert_says(&board, "X is 🐱 and O is O");
    assert_eq!(ben.in_channel(3).show("start variant:classic").await.cells().len(), 9);
    assert!(ben.in_channel(4).in_guild(Some(8)).show("start").await.text().contains("(expert)"));
}

async fn a_cooldown_spans_the_server(database: Database) {
    let (_discord, _bot, ann, ben) = table(&[("DATABASE_URL", &database.url)]).await;
    ann.as_manager().slash("admin cooldown time:1h").await.assert_private("games: 1h");
    ann.show("start").await;
    let over = ann.show("resign").await;
    ann.in_channel(2).slash("start").await.assert_private("minutes");
    ann.slash("challenge").await.assert_private("cooldown");
    ann.press(&over, "Rematch").await.assert_private("cooldown");
    ann.in_channel(3).in_guild(Some(8)).show("start").await;
    ben.duel(&ann).await;
    ann.as_manager().slash("admin cooldown time:off").await.assert_private("games: off");
    ann.in_channel(2).show("start").await;
}

#[tokio::test]
async fn only_managers_see_or_change_settings() {
    let (_discord, _bot, ann, _) = table(&[]).await;
    for words in ["admin view", "admin hints switch:off", "admin reset-leaderboard"] {
        ann.slash(words).await.assert_private("Only those who manage");
        ann.in_guild(None).slash(words).await.assert_private("only in a server");
    }
    let administrator = ann.with("member.permissions", "8");
    administrator.slash("admin cooldown time:soon").await.assert_private("not a time");
    insta::assert_snapshot!(administrator.slash("admin view").await.message.text());
}

#[tokio::test]
async fn channels_and_roles_limit_new_games_and_never_the_admins() {
    let (_discord, _bot, ann, ben) = table(&[]).await;
    let admin = ann.as_manager();
    let board = ann.show("start").await;
    let offer = ben.show("challenge").await;
    admin.slash("admin channels action:add").await.assert_private("channel is missing");
    admin.slash("admin channels action:add channel:5").await.assert_private("Channels: <#5>");
    for words in ["start", "challenge", "stats", "leaderboard"] {
        ben.in_channel(2).slash(words).await.assert_private("Try: <#5>");
    }
    ann.press(&offer, "Accept").await.assert_private("Try: <#5>");
    assert_eq!(ann.tap(&board, 4).await.public().marks(), 2);
    under(&ben.in_channel(6), THREAD, 5).show("start").await;

    admin.slash("admin channels action:remove channel:6").await.assert_private("not on the list");
    admin.slash("admin channels action:clear").await.assert_private("Channels: all");
    admin.slash("admin roles action:add role:30").await.assert_private("Roles: <@&30>");
    ben.in_channel(2).slash("start").await.assert_private("one of these roles: <@&30>");
    ben.in_channel(2).with("member.roles", json!(["29", "30"])).show("start").await;
    admin.slash("admin roles action:add role:7").await.assert_private("<@&30>, <@&7>");
    ben.in_channel(3).show("start").await;
}

#[tokio::test]
async fn an_allowed_category_covers_its_channels_and_their_threads() {
    let (discord, _bot, ann, _) = table(&[]).await;
    discord.state().categories.extend([(2, 50), (3, 51)]);
    ann.as_manager().slash("admin channels action:add channel:50").await.assert_private("<#50>");
    under(&ann.in_channel(2), TEXT_CHANNEL, 50).show("start").await;
    under(&ann.in_channel(20), THREAD, 2).show("start").await;
    for outside in
        [under(&ann.in_channel(3), TEXT_CHANNEL, 51), under(&ann.in_channel(30), THREAD, 3)]
    {
        outside.slash("start").await.assert_private("Try: <#50>");
    }
}

#[tokio::test]
async fn no_emoji_can_break_a_board() {
    let (discord, _bot, ann, _) = table(&[]).await;
    let admin = ann.as_manager();
    admin.slash("admin marks x:cat").await.assert_private("not one emoji");
    admin.slash("admin marks x:🐱 o:🐱").await.assert_private("look different");
    admin.slash(&format!("admin marks empty:<:gone:{DELETED_EMOJI}>")).await.assert_private("gone");
    let board = ann.tap(&ann.show("start").await, 4).await.public();
    assert!(board.marks() == 2 && board.has("·"));
    admin.slash("admin timeout time:1s").await.assert_private("1s");
    discord.until_shown(&ann.in_channel(2).show("start").await, "called off").await;
    admin.slash("admin marks action:reset").await.assert_private("an empty cell is ·");
}

#[tokio::test]
async fn a_server_can_turn_off_the_hosts_timeout() {
    let (discord, _bot, ann, _) = table(&[("TTT_TURN_TIMEOUT", "1s")]).await;
    ann.as_manager().slash("admin timeout time:off").await.assert_private("timeout: off");
    let patient = ann.show("start").await;
    let hurried = ann.in_channel(2).in_guild(Some(8)).show("start").await;
    discord.until_shown(&hurried, "called off").await;
    assert!(!discord.current(&patient).unwrap().is_over());
    ann.as_manager().slash("admin timeout time:default").await.assert_private("timeout: 1s");
    discord.until_shown(&ann.in_channel(3).show("start").await, "called off").await;
    assert!(!discord.current(&patient).unwrap().is_over(), "a game keeps its clock");
}

#[tokio::test]
async fn anyone_can_turn_off_challenges() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    ben.slash("challenges switch:off").await.assert_private("Nobody can challenge you");
    ann.in_guild(Some(8))
        .slash("challenge opponent:2")
        .await
        .assert_private("turned challenges off");
    assert_eq!(discord.state().pings, [0; 0]);
    ben.in_channel(2).duel(&ann.in_channel(2)).await;
    ben.slash("challenges switch:on").await.assert_private("can challenge you");
    ann.duel(&ben).await;
}

#[tokio::test]
async fn through_a_user_install_a_friend_plays_by_buttons_and_no_channel_is_touched() {
    let discord = Discord::start().await;
    discord.state().application["integration_types_config"] = json!({ "0": {}, "1": {} });
    let bot = Bot::of(&discord).set("TTT_TURN_TIMEOUT", "3s").started().await;
    let [play, admin] = [0, 1].map(|index| discord.state().commands[index].clone());
    assert_eq!(
        (&play["integration_types"], &play["contexts"]),
        (&json!([0, 1]), &json!([0, 1, 2]))
    );
    assert_eq!(admin["integration_types"], json!([0]));

    for (channel, guild, context) in [(1, None, 2), (2, Some(8), 0)] {
        let [ann, ben] = [1, 2].map(|id| {
            let person = discord.person(id).in_channel(channel).in_guild(guild);
            person
                .with("context", context)
                .with("authorizing_integration_owners", json!({ "1": "1" }))
                .with("member.permissions", (SEND_MESSAGES | USE_EXTERNAL_APPS).to_string())
        });
        ann.duel(&ben).await;
        let board = ann.show("move row:1 col:1").await;
        assert_eq!(ben.tap(&board, 0).await.public().marks(), 2);
        ann.slash("leaderboard").await.assert_private("only in a server");
    }
    let ben = discord.person(2);
    let both_time_out = async {
        while !ben.slash("stats").await.message.text().contains("2 won") {
            pause(500).await;
        }
    };
    tokio::time::timeout(PATIENCE, both_time_out).await.unwrap();
    bot.until_delivered().await;
    assert_eq!(discord.calls("/channels/"), 0);
}

#[tokio::test]
async fn no_challenge_is_made_where_only_its_sender_would_see_it() {
    let (_discord, _bot, ann, _) = table(&[]).await;
    let ann = ann.with("authorizing_integration_owners", json!({ "1": "1" }));
    let ann = ann.with("member.permissions", SEND_MESSAGES.to_string());
    ann.slash("challenge opponent:2").await.assert_private("only to you");
    assert!(ann.slash("start").await.message.has("Resign"));
}

#[tokio::test]
async fn letter_notation_names_the_buttons_and_describes_the_picture() {
    let (_discord, _bot, ann, ben) = table(&[]).await;
    let admin = ann.as_manager();
    admin.slash("admin notation notation:letters").await.assert_private("Notation: letters");
    let offer = ann.show("challenge variant:gomoku").await;
    let board = ben.press(&offer, "Accept").await.public();
    assert_says(&board, "`/ttt play h8`");
    let board = ann.press(&board, "h8").await.public();
    let rows = ben.press(&board, "Other cell").await.public();
    assert!(rows.has("Row 15") && !rows.has("Row 0"));
    let row = ben.press(&rows, "Row 1").await.public();
    let board = ben.press(&row, "o1").await.public();
    let description = board.picture().unwrap();
    assert!(description.contains("8: h.") && description.contains("1: o."), "{description}");
    ann.slash("move row:14 col:14").await.assert_private("o1 is already taken");
}
