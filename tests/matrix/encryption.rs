//! Encrypted rooms, and the keys that they need.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use serde_json::{Value, json};

use crate::world::{Keys, PASSWORD, Relay, Synapse, Table, Treatment};
use crate::{PNG, metric};

const GOSSIP: &str = "the butler did it";
const APPROVAL_URL: &str = "https://account.invalid/?action=org.matrix.cross_signing_reset";
/// This is how a Synapse that logs in through OAuth refuses new cross-signing keys.
const NEEDS_APPROVAL: &str = r#"{
    "session": "dummy",
    "flows": [{ "stages": ["m.oauth"] }],
    "params": {
        "m.oauth": { "url": "https://account.invalid/?action=org.matrix.cross_signing_reset" }
    }
}"#;

fn holds(path: &Path, text: &str) -> bool {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().any(|entry| holds(&entry.path(), text)),
        Err(_) => String::from_utf8_lossy(&fs::read(path).unwrap()).contains(text),
    }
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_whole_game_and_a_picture_leave_no_text_or_secret_behind() {
    let mut table = Table::new(&[("RUST_LOG", "trace")]).await;
    let keys = Keys::of(&table.ann, &table.ann.url).await;
    let mut chat = table.encrypted_room(&keys).await;
    let mut plain = table.room().await;
    for room in [&mut chat, &mut plain] {
        room.say(GOSSIP).await;
        room.ask(&format!("!ttt {}", GOSSIP.replace(' ', "-"))).await.says("butler");
    }
    chat.play_a_game().await;
    let picture = chat.ask("!ttt start gomoku").await.content;
    assert!(keys.download(&picture["file"]).await.starts_with(PNG) && picture["url"].is_null());
    assert!(!table.ann.download(&picture["file"]["url"]).await.starts_with(PNG));

    table.bot.kill().await;
    let data = table.bot.folder.path().join("data");
    assert!(holds(&data.join("matrix"), &table.ann.id));
    assert!(!holds(&data, "butler") && !holds(&data, "secret-password"));
    let mode = |name: &str| fs::metadata(data.join(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!((mode("matrix"), mode("matrix/login.json")), (0o700, 0o600));
    let login: Value =
        serde_json::from_slice(&fs::read(data.join("matrix/login.json")).unwrap()).unwrap();
    let log = table.bot.log();
    assert!(!log.contains(login["access_token"].as_str().unwrap()) && !log.contains("butler"));

    chat.say("7 7").await;
    table.start().await;
    chat.next().await.says("The bot played");
    let device = login["device_id"].as_str().unwrap();
    assert_eq!(table.me.devices_with_keys().await, [(device.into(), true)]);
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_late_key_is_waited_for_and_a_missing_one_is_owned_up_to_once() {
    let table = Table::new(&[]).await;
    let relay = Relay::to(&table.synapse).await;
    let keys = Keys::of(&table.ann, &relay.url).await;
    let mut chat = table.encrypted_room(&keys).await;

    relay.treat("/sendToDevice/", Treatment::Hold);
    chat.say("!ttt start").await;
    while metric(&table.bot, "ttt_matrix_waiting_rooms").await == 0 {
        let lost = metric(&table.bot, "ttt_errors_total{kind=\"undecryptable\"}").await;
        assert_eq!(lost + metric(&table.bot, "ttt_live_games").await, 0);
        tokio::time::sleep(std::time::Duration::from_millis(100)).await;
    }
    relay.release().await;
    chat.next().await.says("Your move");

    keys.discard(&chat.room).await;
    relay.treat("/sendToDevice/", Treatment::Answer(200, "{}"));
    chat.say("1 1").await;
    chat.say("1 1").await;
    chat.next().await.says("couldn't decrypt");
    relay.release().await;
    keys.discard(&chat.room).await;
    chat.hears_no_more().await;
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn lost_keys_and_a_logout_each_end_in_a_new_signed_device() {
    let mut table = Table::new(&[]).await;
    let keys = Keys::of(&table.ann, &table.ann.url).await;
    let mut chat = table.encrypted_room(&keys).await;
    chat.ask("!ttt start").await;
    let mut devices = table.me.devices_with_keys().await;

    table.bot.kill().await;
    let folder = table.bot.folder.path().join("data/matrix");
    fs::remove_dir_all(folder.join(format!("device-{}", devices[0].0))).unwrap();
    table.start().await;
    assert_eq!(chat.ask("1 1").await.cells().find('X'), Some(4));
    devices.extend(table.me.devices_with_keys().await);

    table.me.call("POST", "logout/all", json!({})).await;
    let connections = || table.bot.log().matches("Matrix is connected").count();
    crate::support::discord::eventually("a new login", || (connections() == 2).then_some(())).await;
    assert_eq!(chat.ask("!ttt board").await.cells().find('X'), Some(4));
    devices.extend(table.me.on_another_device().await.devices_with_keys().await);
    devices.dedup();
    assert!(devices.len() == 3 && devices.iter().all(|(_, signed)| *signed), "{devices:?}");
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_device_is_signed_as_soon_as_a_person_has_approved_it() {
    // The first device gives the account an identity, which the second has to replace.
    let (mut table, relay) = Table::relayed(&[]).await;
    table.bot.kill().await;
    let me = table.me.on_another_device().await;
    let bot = me.bot().set("MATRIX_HOMESERVER", &relay.url).set("MATRIX_PASSWORD", "");
    table.bot = bot.set("MATRIX_ACCESS_TOKEN", &me.token);
    let is_signed = async || me.devices_with_keys().await.contains(&(me.device.clone(), true));

    relay.treat("/device_signing/upload", Treatment::Answer(401, NEEDS_APPROVAL));
    table.start().await;
    table.bot.logs(APPROVAL_URL).await;
    let doctor = table.bot.run(&["doctor"], "").await;
    assert!(!doctor.ok && doctor.out.contains(APPROVAL_URL), "{}", doctor.out);
    let keys = Keys::of(&table.ann, &table.ann.url).await;
    let mut chat = table.encrypted_room(&keys).await;
    relay.has_treated(3).await;
    assert!(!is_signed().await);

    let user = json!({ "type": "m.id.user", "user": me.id });
    let auth = json!({ "type": "m.login.password", "identifier": user, "password": PASSWORD });
    relay.treat("/device_signing/upload", Treatment::Approve(auth));
    table.bot.logs("Cross-signed the Matrix device").await;
    assert!(is_signed().await);
    assert!(table.bot.run(&["doctor"], "").await.ok);
    chat.ask("!ttt start").await.says("Your move");
    table.bot.stop().await;
    assert_eq!(table.bot.log().matches(APPROVAL_URL).count(), 1);
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn an_identity_that_the_bot_did_not_make_stays_until_the_host_says_otherwise() {
    let mut table = Table::unstarted(Synapse::shared(), &[]).await;
    let me = table.me.clone();
    Keys::of(&me, &me.url).await.make_identity().await;
    let identity = async || {
        let keys = me.call("POST", "keys/query", json!({ "device_keys": { &me.id: [] } })).await;
        keys["master_keys"][&me.id]["keys"].as_object().unwrap().values().next().unwrap().clone()
    };
    let before = identity().await;
    table.start().await;
    table.bot.logs(before.as_str().unwrap()).await;
    let keys = Keys::of(&table.ann, &table.ann.url).await;
    table.encrypted_room(&keys).await.ask("!ttt start").await.says("Your move");
    assert_eq!(identity().await, before);

    // This is what docs/matrix.md tells hosts to do.
    table.bot.stop().await;
    let path = format!("user/{}/account_data/ttt-bot.identity", me.id);
    me.call("PUT", &path, json!({ "master_key": before })).await;
    table.start().await;
    table.bot.logs("Cross-signed the Matrix device").await;
    assert_ne!(identity().await, before);
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn the_folder_keeps_nothing_of_people_and_rooms_that_are_gone() {
    let mut table = Table::new(&[]).await;
    let (ben, cy) = (table.synapse.account("ben").await, table.synapse.account("cy").await);
    let keys = Keys::of(&table.ann, &table.ann.url).await;
    let mut chat = table.encrypted_room(&keys).await;
    let _bens_keys = Keys::of(&ben, &ben.url).await;
    let bens = chat.admit(&ben).await;
    chat.ask("!ttt start").await;
    let mut cys = cy.create_room(&table.me, Some(&Keys::of(&cy, &cy.url).await)).await;
    cys.next().await;
    cys.hears_no_more().await;

    let folder = table.bot.folder.path().join("data/matrix");
    let published = cy.call("POST", "keys/query", json!({ "device_keys": { &cy.id: [] } })).await;
    let (id, device) = published["device_keys"][&cy.id].as_object().unwrap().iter().next().unwrap();
    let cys_key = device["keys"][format!("curve25519:{id}")].as_str().unwrap();
    let traces = || [ben.name(), cy.name(), &cys.room, cys_key].map(|trace| holds(&folder, trace));
    assert_eq!(traces(), [true; 4]);
    bens.act("leave", json!({})).await;
    cys.act("leave", json!({})).await;
    table.bot.logs(&format!("No longer in {}", cys.room)).await;
    chat.hears_no_more().await;
    table.bot.stop().await;
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
    table.start().await;
    assert_eq!(chat.ask("1 1").await.cells().find('X'), Some(4));
    table.bot.stop().await;
    assert_eq!(traces(), [false; 4]);
    assert_eq!(fs::metadata(&folder).unwrap().permissions().mode() & 0o777, 0o700);
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn an_older_copy_of_the_folder_replays_no_command() {
    let mut table = Table::new(&[]).await;
    let mut chat = table.room().await;
    let [folder, copy] = ["data/matrix", "copy"].map(|name| table.bot.folder.path().join(name));
    table.bot.stop().await;
    assert!(
        std::process::Command::new("cp")
            .arg("-a")
            .args([&folder, &copy])
            .status()
            .unwrap()
            .success()
    );
    table.start().await;
    for line in ["!ttt start", "!ttt resign", "!ttt start", "1 1"] {
        chat.ask(line).await;
    }

    table.bot.stop().await;
    fs::remove_dir_all(&folder).unwrap();
    fs::rename(&copy, &folder).unwrap();
    table.start().await;
    assert_eq!(chat.ask("!ttt board").await.says("Your move").cells().find('X'), Some(4));
    chat.hears_no_more().await;
}
