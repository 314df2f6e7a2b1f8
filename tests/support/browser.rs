//! A person with a phone's browser, which `tests/browser/puppet.js` drives.

use std::process::Stdio;

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};

/// The browser closes when this is dropped, since its input then ends.
pub struct Browser {
    node: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Browser {
    pub fn start() -> Self {
        let mut node = Command::new("node");
        let node = node.arg("tests/browser/puppet.js").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut node = node.spawn().expect("Node is installed");
        Self { answers: BufReader::new(node.stdout.take().unwrap()).lines(), node }
    }

    /// Calls a method of `Person` in `tests/browser/support.js`, whose name comes first.
    pub async fn call(&mut self, call: Value) {
        self.node.stdin.as_mut().unwrap().write_all(format!("{call}\n").as_bytes()).await.unwrap();
        assert_eq!(self.answers.next_line().await.unwrap().as_deref(), Some("done"), "{call}");
    }

    /// Opens a link from chat, which must say that it is for `name`, and signs in.
    pub async fn sign_in(&mut self, link: &str, name: &str) {
        self.call(json!(["open", link])).await;
        self.sees("#question", name).await;
        self.call(json!(["isAccessible"])).await;
        self.call(json!(["press", "#sign-in"])).await;
    }

    pub async fn play(&mut self, cell: &str) {
        self.call(json!(["move", cell])).await;
    }

    pub async fn sees(&mut self, selector: &str, text: &str) {
        self.call(json!(["sees", selector, text])).await;
    }
}
