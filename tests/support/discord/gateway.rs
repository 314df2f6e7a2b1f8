//! The WebSocket side.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::handshake::server::{Request, Response};
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::state::Shard;
use super::{APPLICATION, State, TOKEN, people};

/// What happens to an identify or a resume.
#[derive(Clone, Copy, Debug)]
pub enum Handshake {
    Accept,
    Close(u16),
    Ignore,
    /// Heartbeats are answered at once, but the handshake only after this long.
    Delay(Duration),
}

/// Something for one connection to do.
#[derive(Clone, Debug)]
pub enum Order {
    Interact(Value),
    Dispatch(&'static str, Value),
    Send(Value),
    Close(Option<u16>),
    /// Ends the TCP connection without a close frame.
    Drop,
    /// Keeps the socket open, and never sends anything again.
    Mute,
}

pub async fn serve(state: Arc<Mutex<State>>, listener: TcpListener) {
    while let Ok((stream, _)) = listener.accept().await {
        stream.set_nodelay(true).unwrap();
        tokio::spawn(converse(state.clone(), stream));
    }
}

async fn converse(state: Arc<Mutex<State>>, stream: TcpStream) -> Option<()> {
    let mut path = String::new();
    #[allow(clippy::result_large_err, reason = "tungstenite sets this signature")]
    let note_path = |request: &Request, response: Response| {
        path = request.uri().path().into();
        Ok(response)
    };
    let mut socket = tokio_tungstenite::accept_hdr_async(stream, note_path).await.ok()?;
    let (orders, mut inbox) = mpsc::unbounded_channel();
    let hello =
        json!({ "op": 10, "d": { "heartbeat_interval": state.lock().unwrap().heartbeat_ms } });
    orders.send(Order::Send(hello)).ok()?;
    let mut sequence = 0;
    let mut muted = false;
    loop {
        let order = tokio::select! {
            order = inbox.recv() => order?,
            frame = socket.next() => {
                if let Ok(packet) = serde_json::from_slice(&frame?.ok()?.into_data()) {
                    state.lock().unwrap().hear(&packet, &path, &orders, &mut sequence);
                }
                continue;
            }
        };
        let mut dispatch = |name: &str, data: Value| {
            sequence += 1;
            json!({ "op": 0, "s": sequence, "t": name, "d": data })
        };
        let packet = match order {
            Order::Interact(_) | Order::Dispatch(..) | Order::Send(_) if muted => continue,
            Order::Interact(event) => dispatch("INTERACTION_CREATE", event),
            Order::Dispatch(name, data) => dispatch(name, data),
            Order::Send(packet) => packet,
            Order::Close(code) => {
                inbox.close();
                let frame = code.map(|code| CloseFrame { code: code.into(), reason: "".into() });
                socket.close(frame).await.ok()?;
                while socket.next().await?.is_ok() {}
                return None;
            }
            Order::Drop => return None,
            Order::Mute => {
                muted = true;
                continue;
            }
        };
        socket.send(packet.to_string().into()).await.ok()?;
    }
}

impl State {
    fn hear(
        &mut self,
        packet: &Value,
        path: &str,
        orders: &mpsc::UnboundedSender<Order>,
        sequence: &mut u64,
    ) {
        let data = &packet["d"];
        let send = |order: Order| drop(orders.send(order));
        let (handshake, [index, count], welcome): (_, [u64; 2], _) = match packet["op"].as_u64() {
            Some(1) => return send(Order::Send(json!({ "op": 11 }))),
            Some(2) => {
                self.identifies.push(Instant::now());
                self.missed.clear();
                self.violations
                    .extend((data["intents"] != 1).then(|| "the bot needs GUILDS alone".into()));
                let guilds = self
                    .guilds
                    .iter()
                    .map(|id| json!({ "id": id.to_string(), "unavailable": true }));
                let guilds: Vec<_> = guilds.collect();
                let mut ready = json!({
                    "v": 10, "user": people::user(APPLICATION), "guilds": guilds, "shard": data["shard"],
                    "session_id": data["shard"].to_string(),
                    "resume_gateway_url": format!("{}/resume", self.gateway_url),
                    "application": { "id": APPLICATION.to_string(), "flags": 0 },
                });
                people::lay_over(&mut ready, &self.ready_extras);
                let shard = serde_json::from_value(data["shard"].clone()).unwrap();
                (self.on_identify, shard, Order::Dispatch("READY", ready))
            }
            Some(6) => {
                self.resumes.push((Instant::now(), path.into()));
                *sequence = data["seq"].as_u64().unwrap();
                let shard = serde_json::from_str(data["session_id"].as_str().unwrap()).unwrap();
                (self.on_resume, shard, Order::Dispatch("RESUMED", json!({})))
            }
            _ => return,
        };
        match handshake {
            _ if !data["token"].as_str().unwrap().ends_with(TOKEN) => {
                send(Order::Close(Some(4004)))
            }
            Handshake::Close(code) => send(Order::Close(Some(code))),
            Handshake::Ignore => send(Order::Mute),
            Handshake::Delay(span) => {
                self.shards.insert(index, Shard { count, orders: orders.clone() });
                let orders = orders.clone();
                tokio::spawn(async move {
                    tokio::time::sleep(span).await;
                    orders.send(welcome)
                });
            }
            Handshake::Accept => {
                self.missed.drain(..).map(Order::Interact).chain([welcome]).for_each(send);
                self.shards.retain(|_, shard| shard.count == count);
                self.shards.insert(index, Shard { count, orders: orders.clone() });
            }
        }
    }
}
