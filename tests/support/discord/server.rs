//! The HTTP side: sockets, authorisation and injected faults.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio_rustls::TlsAcceptor;

use super::rate_limits::IN_A_CHANNEL;
use super::{State, TOKEN};

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    /// An HTTP status and Discord's error code.
    Refuse(u16, u64),
    /// Error 50035, which finds fault with the field at this path.
    RefuseField(&'static str),
    /// A 429 that asks for this many seconds.
    RateLimit(f64),
    /// Cloudflare's 429, which bans the address for this many seconds.
    Block(u64),
    Delay(Duration),
    Hang,
    Reset,
    /// The call is carried out, but its response is lost.
    ResetAfter,
    /// The call is carried out, but its response never comes.
    HangAfter,
}

pub async fn serve(state: Arc<Mutex<State>>, listener: TcpListener, tls: Option<TlsAcceptor>) {
    while let Ok((stream, _)) = listener.accept().await {
        stream.set_nodelay(true).unwrap();
        let state = state.clone();
        let tls = tls.clone();
        tokio::spawn(async move {
            match tls {
                Some(tls) => converse(&state, tls.accept(stream).await.unwrap()).await,
                None => converse(&state, stream).await,
            }
        });
    }
}

async fn converse(state: &Mutex<State>, stream: impl AsyncRead + AsyncWrite + Unpin) {
    let service = service_fn(|request| respond(state, request));
    let _ = http1::Builder::new().serve_connection(TokioIo::new(stream), service).await;
}

/// An error closes the connection without a response.
async fn respond(
    state: &Mutex<State>,
    request: Request<Incoming>,
) -> Result<Response<String>, &'static str> {
    let (head, body) = request.into_parts();
    let body = body.collect().await.map_err(|_| "cut short")?.to_bytes();
    let method = head.method.as_str();
    let path = head.uri.path();
    let effect = state.lock().unwrap().note_call(format!("{method} {path}"));
    let allowance =
        state.lock().unwrap().rate_limits.as_mut().map_or(Ok(None), |it| it.count(path));
    let effect = allowance.err().map(|wait| Effect::RateLimit(wait.as_secs_f64())).or(effect);
    match effect {
        Some(Effect::Refuse(status, code)) => return Ok(refusal(status, code)),
        Some(Effect::RefuseField(path)) => return Ok(field_refusal(path)),
        Some(Effect::Block(seconds)) => {
            let response = Response::builder().status(429).header("retry-after", seconds);
            return Ok(response.body("error code: 1015".into()).unwrap());
        }
        Some(Effect::RateLimit(seconds)) => {
            let response =
                Response::builder().status(429).header("retry-after", seconds.ceil().to_string());
            return Ok(response
                .body(json!({ "message": "slow down", "retry_after": seconds }).to_string())
                .unwrap());
        }
        Some(Effect::Delay(span)) => tokio::time::sleep(span).await,
        Some(Effect::Hang) => std::future::pending().await,
        Some(Effect::Reset) => return Err("reset"),
        Some(Effect::ResetAfter | Effect::HangAfter) | None => {}
    }
    if head.headers.get("authorization").is_none_or(|given| *given != format!("Bot {TOKEN}")) {
        return Ok(refusal(401, 0));
    }
    let boundary = head
        .headers
        .get("content-type")
        .and_then(|kind| kind.to_str().ok()?.split_once("boundary="));
    let body = match boundary {
        Some((_, boundary)) => multipart(&body, boundary),
        None => serde_json::from_slice(&body).unwrap_or(Value::Null),
    };
    let done = state.lock().unwrap().route(method, path, head.uri.query().unwrap_or(""), &body);
    match done {
        _ if matches!(effect, Some(Effect::HangAfter)) => std::future::pending().await,
        _ if matches!(effect, Some(Effect::ResetAfter)) => Err("reset"),
        Ok(body) => {
            let mut response = Response::builder();
            if let Ok(Some((left, wait))) = allowance {
                response = response
                    .header("x-ratelimit-limit", IN_A_CHANNEL.0)
                    .header("x-ratelimit-remaining", left)
                    .header(
                        "x-ratelimit-reset-after",
                        format!("{:.3}", wait.as_secs_f64() + 0.001),
                    );
            }
            let response = if body.is_null() {
                response.status(204).body(String::new())
            } else {
                response.body(body.to_string())
            };
            Ok(response.unwrap())
        }
        Err((status, code)) => Ok(refusal(status, code)),
    }
}

/// The JSON part, with the size of each upload added to the attachment that names it, and the
/// text of one that is no PNG.
fn multipart(body: &[u8], boundary: &str) -> Value {
    // One character a byte, so that a picture stays whole.
    let text: String = body.iter().map(|&byte| char::from(byte)).collect();
    let delimiter = format!("--{boundary}");
    let part = |name: &str| {
        let mut parts = text.split(&delimiter).filter_map(|part| part.split_once("\r\n\r\n"));
        let (_, content) = parts.find(|(head, _)| head.contains(&format!("name=\"{name}\"")))?;
        Some(content.strip_suffix("\r\n")?.chars().map(|c| c as u8).collect::<Vec<u8>>())
    };
    let mut payload: Value = serde_json::from_slice(&part("payload_json").unwrap()).unwrap();
    let message = if payload["data"].is_object() { &mut payload["data"] } else { &mut payload };
    for attachment in message["attachments"].as_array_mut().unwrap() {
        let is_picture = attachment["filename"].as_str().unwrap().ends_with(".png");
        let file = part(&format!("files[{}]", attachment["id"]))
            .filter(|file| file.starts_with(b"\x89PNG") == is_picture);
        attachment["size"] = file.as_ref().map(Vec::len).into();
        attachment["text"] = file.and_then(|file| String::from_utf8(file).ok()).into();
    }
    payload
}

fn refusal(status: u16, code: u64) -> Response<String> {
    Response::builder()
        .status(status)
        .body(json!({ "code": code, "message": "refused" }).to_string())
        .unwrap()
}

fn field_refusal(path: &str) -> Response<String> {
    let leaf = json!({ "_errors": [{ "code": "BASE_TYPE_BAD_LENGTH", "message": "Too long." }] });
    let errors = path.rsplit('.').fold(leaf, |inner, key| json!({ key: inner }));
    let body = json!({ "code": 50035, "message": "Invalid Form Body", "errors": errors });
    Response::builder().status(400).body(body.to_string()).unwrap()
}

impl State {
    fn note_call(&mut self, call: String) -> Option<Effect> {
        let rule = self
            .injected
            .iter_mut()
            .find(|(pattern, times, _)| *times > 0 && call.contains(pattern));
        self.calls.push(call);
        let (_, times, effect) = rule?;
        *times -= 1;
        Some(*effect)
    }
}
