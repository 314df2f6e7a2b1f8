//! A client of the web API.

use std::net::{Ipv4Addr, SocketAddr};

use futures_util::{SinkExt, StreamExt};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use tokio::net::{TcpSocket, TcpStream};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async};

use super::discord::PATIENCE;

#[derive(Clone)]
pub struct Visitor {
    pub server: SocketAddr,
    pub token: Option<String>,
    pub source: Ipv4Addr,
    pub http: reqwest::Client,
}

pub struct Socket(pub WebSocketStream<TcpStream>);

impl Visitor {
    /// Somebody with no session. Each `number` has a loopback address of its own.
    pub fn new(server: SocketAddr, number: u16) -> Self {
        let source = Ipv4Addr::new(127, 1, (number / 250) as u8, (number % 250) as u8 + 1);
        let http = reqwest::Client::builder()
            .no_proxy()
            .redirect(reqwest::redirect::Policy::none())
            .pool_max_idle_per_host(0)
            .local_address(Some(source.into()));
        Self { server, token: None, source, http: http.build().unwrap() }
    }

    pub async fn guest(server: SocketAddr, number: u16, name: &str) -> Self {
        let visitor = Self::new(server, number);
        let guest = visitor.post("guests", json!({ "name": name })).await;
        Self { token: Some(guest["token"].as_str().unwrap().into()), ..visitor }
    }

    /// Signs in with the link in a chat's `message`. It also gives the game that the link was to, or null.
    pub async fn member(message: &str, number: u16) -> (Self, Value) {
        let (server, key) =
            link_in(message).trim_start_matches("http://").split_once("/login#").unwrap();
        let visitor = Self::new(server.parse().unwrap(), number);
        let session = visitor.post("sessions", json!({ "key": key })).await;
        let member = Self { token: Some(session["token"].as_str().unwrap().into()), ..visitor };
        let game = match session["game"].as_str() {
            Some(id) => member.get(&format!("games/{id}")).await,
            None => Value::Null,
        };
        (member, game)
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.http.request(method, format!("http://{}{path}", self.server));
        match &self.token {
            Some(token) => request.bearer_auth(token),
            None => request,
        }
    }

    /// The status and the JSON of the answer, which is null if it has none.
    pub async fn call(&self, method: Method, path: &str, body: Value) -> (u16, Value) {
        self.try_call(method, path, body).await.unwrap()
    }

    pub async fn try_call(
        &self,
        method: Method,
        path: &str,
        body: Value,
    ) -> reqwest::Result<(u16, Value)> {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let response = self.request(method, &format!("/api/v1/{path}")).body(body).send().await?;
        let status = response.status().as_u16();
        Ok((status, serde_json::from_str(&response.text().await?).unwrap_or_default()))
    }

    pub async fn post(&self, path: &str, body: Value) -> Value {
        let (status, answer) = self.call(Method::POST, path, body).await;
        assert!(status < 300, "{path}: {answer}");
        answer
    }

    pub async fn get(&self, path: &str) -> Value {
        let (status, answer) = self.call(Method::GET, path, Value::Null).await;
        assert_eq!(status, 200, "{path}: {answer}");
        answer
    }

    /// The status and the code of a POST that is turned down.
    pub async fn refused(&self, path: &str, body: Value) -> (u16, String) {
        let (status, problem) = self.call(Method::POST, path, body).await;
        (status, problem["code"].as_str().unwrap_or_else(|| panic!("{problem}")).into())
    }

    pub async fn page(&self, path: &str) -> (u16, String) {
        let response = self.request(Method::GET, path).send().await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    }

    /// Makes a challenge on these terms, which `other` accepts.
    pub async fn duel(&self, other: &Self, terms: Value) -> Value {
        other.post("join", json!({ "code": self.post("games", terms).await["code"] })).await
    }

    pub async fn play(&self, game: &Value, cell: &str) -> Value {
        self.post(&path(game, "moves"), json!({ "revision": game["revision"], "move": cell })).await
    }

    pub async fn act(&self, game: &Value, action: &str) -> Value {
        self.post(&path(game, "actions"), json!({ "revision": game["revision"], "action": action }))
            .await
    }

    pub async fn connect(&self) -> TcpStream {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind((self.source, 0).into()).unwrap();
        let stream = socket.connect(self.server).await.unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    pub async fn watch(&self, game: &Value) -> Socket {
        self.try_watch(game, &[]).await.unwrap()
    }

    /// Opens a game's socket with further `headers`, or gives the status with which that is refused.
    pub async fn try_watch(
        &self,
        game: &Value,
        headers: &[(&'static str, &str)],
    ) -> Result<Socket, u16> {
        self.open_socket(&path(game, "socket"), headers).await
    }

    pub async fn open_socket(
        &self,
        path: &str,
        headers: &[(&'static str, &str)],
    ) -> Result<Socket, u16> {
        let url = format!("ws://{}/api/v1/{path}", self.server);
        let mut request = url.into_client_request().unwrap();
        let bearer = self.token.as_ref().map(|token| format!("Bearer {token}"));
        for &(name, value) in
            headers.iter().chain(&bearer.as_deref().map(|it| ("authorization", it)))
        {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        match client_async(request, self.connect().await).await {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(Error::Http(response)) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }
}

/// The sign-in link in a chat's message.
pub fn link_in(message: &str) -> &str {
    message.split(['<', '>', ' ', '\n']).find(|word| word.contains("/login#")).expect(message)
}

/// The API's path of a part of `game`.
pub fn path(game: &Value, part: &str) -> String {
    format!("games/{}/{part}", game["id"].as_str().unwrap()).trim_end_matches('/').into()
}

impl Socket {
    pub async fn send(&mut self, order: Value) {
        self.0.send(Message::Text(order.to_string())).await.unwrap();
    }

    /// The next text frame, or `None` once the socket has closed.
    pub async fn next(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) =
                timeout(PATIENCE, self.0.next()).await.expect("a frame")?.ok()?
            {
                return Some(serde_json::from_str(&text).unwrap());
            }
        }
    }

    pub async fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let frame = self.next().await.expect("the socket stays open");
            if is_wanted(&frame) {
                return frame;
            }
        }
    }

    pub async fn until_moves(&mut self, count: usize) -> Value {
        self.until(|game| game["moves"].as_array().is_some_and(|moves| moves.len() == count)).await
    }
}
