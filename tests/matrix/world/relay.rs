//! A proxy in front of a homeserver, with which a test injects faults into chosen calls.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex};

use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::http::request::Parts;
use hyper::server::conn::http1;
use hyper::{Request, Response};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use url::Url;

use super::Synapse;
use crate::support::discord::eventually;

#[derive(Clone)]
pub enum Treatment {
    /// The homeserver never sees the call.
    Answer(u16, &'static str),
    Redirect(String),
    /// The homeserver acts on the call, and the caller gets a 502.
    LoseAnswer,
    /// The caller is told that all is well, and the homeserver waits for [`Relay::release`].
    Hold,
    /// The call goes on with this as its `auth`, as if a person had approved it.
    Approve(Value),
    /// Paging stops short of the last event before `to`. Conduit's does if that is exactly at `to`.
    ExcludeTo,
    /// Paging goes on past `to`. Conduit's does if the room has no event exactly there.
    IgnoreTo,
}

#[derive(Clone)]
pub struct Relay {
    pub url: String,
    /// `None` for a server that is no homeserver.
    target: Option<String>,
    http: reqwest::Client,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    rule: Option<(&'static str, Treatment)>,
    treated: usize,
    held: Vec<reqwest::RequestBuilder>,
}

impl Relay {
    pub async fn to(synapse: &Synapse) -> Self {
        Self::listen(Some(synapse.url.clone())).await
    }

    pub async fn always(treatment: Treatment) -> Self {
        let relay = Self::listen(None).await;
        relay.treat("/", treatment);
        relay
    }

    async fn listen(target: Option<String>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let http = reqwest::Client::builder().no_proxy().build().unwrap();
        let relay = Self { url, target, http, state: Arc::default() };
        let shared = relay.clone();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                let relay = shared.clone();
                let service =
                    hyper::service::service_fn(move |request| relay.clone().pass(request));
                tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
            }
        });
        relay
    }

    /// From now on, for every call whose path has `part` in it.
    pub fn treat(&self, part: &'static str, treatment: Treatment) {
        let mut state = self.state.lock().unwrap();
        (state.rule, state.treated) = (Some((part, treatment)), 0);
    }

    pub fn treated(&self) -> usize {
        self.state.lock().unwrap().treated
    }

    pub async fn has_treated(&self, calls: usize) {
        eventually("the call is made", || (self.treated() >= calls).then_some(())).await;
    }

    /// Lets everything through again.
    pub async fn release(&self) {
        let state = std::mem::take(&mut *self.state.lock().unwrap());
        for request in state.held {
            request.send().await.unwrap().error_for_status().unwrap();
        }
    }

    async fn pass(self, request: Request<Incoming>) -> Result<Response<Full<Bytes>>, Infallible> {
        let (head, body) = request.into_parts();
        let body = body.collect().await.map(|body| body.to_bytes()).unwrap_or_default();
        let onward = || {
            let url = format!("{}{}", self.target.as_ref().unwrap(), head.uri);
            let mut headers = head.headers.clone();
            headers.remove("accept-encoding");
            headers.remove("content-length");
            self.http.request(head.method.clone(), url).headers(headers).body(body.clone())
        };
        let rule = self.state.lock().unwrap().rule.clone();
        let treatment = rule.filter(|(part, _)| head.uri.path().contains(part)).map(|rule| rule.1);
        let mut response = Response::builder();
        let (status, body) = match treatment.clone() {
            Some(Treatment::Answer(status, body)) => (status, body.into()),
            Some(Treatment::Redirect(url)) => {
                response = response.header("location", format!("{url}{}", head.uri));
                (307, Bytes::new())
            }
            Some(Treatment::LoseAnswer) => {
                onward().send().await.unwrap().error_for_status().unwrap();
                (502, Bytes::new())
            }
            Some(Treatment::Hold) => {
                self.state.lock().unwrap().held.push(onward());
                (200, "{}".into())
            }
            Some(Treatment::Approve(auth)) => {
                let mut body: Value = serde_json::from_slice(&body).unwrap();
                body["auth"] = auth;
                forward(onward().body(body.to_string())).await
            }
            Some(Treatment::ExcludeTo) => {
                (200, self.page_short_of_to(&head).await.to_string().into())
            }
            Some(Treatment::IgnoreTo) => {
                let mut query = query_of(&head);
                query.remove("to");
                (200, self.page(&head, &query).await.to_string().into())
            }
            None => forward(onward()).await,
        };
        self.state.lock().unwrap().treated += usize::from(treatment.is_some());
        Ok(response.status(status).body(Full::new(body)).unwrap())
    }

    /// Fetches a page of history, and leaves out its last event if no other follows before `to`.
    async fn page_short_of_to(&self, head: &Parts) -> Value {
        let mut query = query_of(head);
        let page = self.page(head, &query).await;
        let length = page["chunk"].as_array().unwrap().len();
        if length == 0 || !query.contains_key("to") {
            return page;
        }
        let mut next = query.clone();
        next.insert("from".into(), page["end"].as_str().unwrap().into());
        if self.page(head, &next).await["chunk"] != json!([]) {
            return page;
        }
        if length == 1 {
            return json!({ "start": page["start"], "chunk": [] });
        }
        query.insert("limit".into(), (length - 1).to_string());
        self.page(head, &query).await
    }

    /// Makes the call in `head` with another query.
    async fn page(&self, head: &Parts, query: &HashMap<String, String>) -> Value {
        let url = format!("{}{}", self.target.as_ref().unwrap(), head.uri.path());
        let request = self.http.get(Url::parse_with_params(&url, query).unwrap());
        let request = request.header("authorization", &head.headers["authorization"]);
        serde_json::from_slice(&forward(request).await.1).unwrap()
    }
}

async fn forward(request: reqwest::RequestBuilder) -> (u16, Bytes) {
    let answer = request.send().await.unwrap();
    (answer.status().as_u16(), answer.bytes().await.unwrap())
}

fn query_of(head: &Parts) -> HashMap<String, String> {
    url::form_urlencoded::parse(head.uri.query().unwrap().as_bytes()).into_owned().collect()
}
