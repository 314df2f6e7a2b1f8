//! Outside engines: one that a test moves by hand, and the example programs.

use std::process::Stdio;

use reqwest::Method;
use serde_json::{Value, json};
use tokio::process::{Child, Command};
use tokio::time::timeout;

use super::Visitor;
use super::discord::PATIENCE;

/// The token in a chat's message.
pub fn token_in(message: &str) -> &str {
    message
        .split_whitespace()
        .find(|word| word.len() > 40 && word.starts_with("ttt"))
        .expect(message)
}

impl Visitor {
    /// A program at the same address.
    pub fn with_token(&self, token: &str) -> Self {
        Self { token: Some(token.into()), ..self.clone() }
    }

    pub async fn add_engine(&self, name: &str) -> Self {
        self.with_token(
            self.post("engines", json!({ "name": name })).await["token"].as_str().unwrap(),
        )
    }

    /// Asks for a turn that is not there, which brings an engine online.
    pub async fn has_no_turn(&self) {
        assert_eq!(self.call(Method::GET, "turn", Value::Null).await.0, 204);
    }

    pub async fn turn(&self) -> Value {
        self.get("turn?wait=30").await
    }

    /// Reads on from `cursor` until `count` games have ended, and gives them with the next cursor.
    pub async fn results(&self, cursor: &str, count: usize) -> (Vec<Value>, String) {
        let (mut games, mut cursor) = (Vec::new(), cursor.to_owned());
        while games.len() < count {
            let page = self.get(&format!("results?after={cursor}&wait=30")).await;
            assert_ne!(
                page["games"],
                json!([]),
                "only {} of {count} games have ended",
                games.len()
            );
            games.extend_from_slice(page["games"].as_array().unwrap());
            cursor = page["cursor"].as_str().unwrap().into();
        }
        (games, cursor)
    }

    /// Asks for `path` until the answer `is_wanted`, at a pace that a person is allowed.
    pub async fn until(&self, path: &str, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let wait = async {
            loop {
                let answer = self.get(path).await;
                if is_wanted(&answer) {
                    return answer;
                }
                tokio::time::sleep(std::time::Duration::from_millis(200)).await;
            }
        };
        timeout(2 * PATIENCE, wait).await.expect(path)
    }

    /// Runs one of the programs in `examples` with this engine's token, until the result is dropped.
    pub fn run_example(&self, name: &str) -> Child {
        Command::new("python3")
            .args([format!("examples/{name}.py"), format!("http://{}", self.server)])
            .env("TTT_ENGINE_TOKEN", self.token.as_ref().unwrap())
            .env("no_proxy", "*")
            .stdout(Stdio::null())
            .kill_on_drop(true)
            .spawn()
            .expect("Python is installed")
    }

    /// Plays the first legal move of every turn, through any outage, until the result is dropped.
    pub fn keep_playing(&self) -> impl Drop + use<> {
        let engine = self.clone();
        tokio_util::task::AbortOnDropHandle::new(tokio::spawn(async move {
            loop {
                match engine.try_call(Method::GET, "turn?wait=25", Value::Null).await {
                    Ok((200, game)) => {
                        let order =
                            json!({ "revision": game["revision"], "move": game["legal"][0] });
                        let _ = engine
                            .try_call(Method::POST, &super::web::path(&game, "moves"), order)
                            .await;
                    }
                    _ => tokio::time::sleep(std::time::Duration::from_millis(50)).await,
                }
            }
        }))
    }
}
