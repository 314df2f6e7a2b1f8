//! The few calls that come before the SDK has a device, and that `doctor` makes without one.

use std::time::Duration;

use anyhow::Result;
use matrix_sdk::config::RequestConfig;
use matrix_sdk::reqwest::{self, Method, RequestBuilder, header, redirect};
use matrix_sdk::ruma::api::EndpointError;
use matrix_sdk::ruma::api::error::Error as ApiError;
use matrix_sdk::ruma::exports::http;
use matrix_sdk::ruma::{OwnedDeviceId, OwnedUserId};
use matrix_sdk::{Client, ClientBuilder};
use rustls::{ClientConfig, RootCertStore};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};

use super::{CallError, Login};
use crate::frontend::matrix::Secret;

const TIMEOUT: Duration = Duration::from_secs(20);
const MAX_ANSWER_BYTES: usize = 1 << 20;
const MAX_IDLE_CONNECTIONS: usize = 8;

/// A homeserver is an address, with the HTTP client for all calls to it.
pub struct Homeserver {
    address: String,
    http: reqwest::Client,
}

/// An identity says whose a token is.
#[derive(Deserialize)]
pub struct Identity {
    pub user_id: OwnedUserId,
    /// An application service's token has no device.
    pub device_id: Option<OwnedDeviceId>,
}

/// What other people see of a login's keys.
pub struct PublishedKeys {
    /// This is the device's signing key, if it has published one.
    pub device: Option<String>,
    /// This is the account's master key, if it has a cross-signing identity.
    pub identity: Option<String>,
    pub is_cross_signed: bool,
}

impl Homeserver {
    pub fn new(address: &str) -> Result<Self> {
        // Built-in roots spare the image a package; the system's admit a host's own authority.
        let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.into() };
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        // With the SDK, rustls has two providers and no default.
        let provider = rustls::crypto::aws_lc_rs::default_provider();
        let tls = ClientConfig::builder_with_provider(provider.into())
            .with_safe_default_protocol_versions()?
            .with_root_certificates(roots)
            .with_no_client_auth();
        let http = reqwest::Client::builder()
            .tls_backend_preconfigured(tls)
            // A redirect could take the password to another host.
            .redirect(redirect::Policy::none())
            .user_agent(concat!("ttt-bot/", env!("CARGO_PKG_VERSION")))
            .pool_max_idle_per_host(MAX_IDLE_CONNECTIONS);
        Ok(Self { address: address.into(), http: http.build()? })
    }

    /// Begins an SDK client that calls this address only, and leaves retries to its caller.
    pub fn client_builder(&self) -> ClientBuilder {
        Client::builder()
            .homeserver_url(&self.address)
            .http_client(self.http.clone())
            .respect_login_well_known(false)
            .request_config(RequestConfig::new().disable_retry().timeout(TIMEOUT))
    }

    /// Succeeds if this is a homeserver at all, so that no secret goes to something else.
    pub async fn probe(&self) -> Result<(), CallError> {
        match send::<Value>(self.request(Method::GET, "versions")).await {
            Ok(answer) if answer["versions"].is_array() => Ok(()),
            Ok(_) | Err(CallError::Refused { .. } | CallError::LoggedOut { .. }) => {
                Err(CallError::NotMatrix)
            }
            Err(error) => Err(error),
        }
    }

    /// Logs in as `device`, or else as a new device.
    pub async fn log_in(
        &self,
        user: &str,
        password: &Secret,
        device: Option<&OwnedDeviceId>,
    ) -> Result<Login, CallError> {
        let mut body = json!({
            "type": "m.login.password",
            "identifier": { "type": "m.id.user", "user": user },
            "password": password.expose(),
            "initial_device_display_name": "ttt-bot",
        });
        if let Some(device) = device {
            body["device_id"] = device.as_str().into();
        }
        send(self.post("v3/login", &body)).await
    }

    pub async fn log_out(&self, login: &Login) -> Result<(), CallError> {
        let request = self.post("v3/logout", &json!({})).bearer_auth(&login.access_token);
        send::<IgnoredAny>(request).await.map(drop)
    }

    pub async fn identify(&self, token: &str) -> Result<Identity, CallError> {
        send(self.request(Method::GET, "v3/account/whoami").bearer_auth(token)).await
    }

    /// Fetches what others see of this login's keys.
    pub async fn published_keys(&self, login: &Login) -> Result<PublishedKeys, CallError> {
        let user = login.user_id.as_str();
        let device = login.device_id.as_str();
        let request = self.post("v3/keys/query", &json!({ "device_keys": { user: [device] } }));
        let answer: Value = send(request.bearer_auth(&login.access_token)).await?;
        let own = &answer["device_keys"][user][device];
        let signers = answer["self_signing_keys"][user]["keys"].as_object();
        Ok(PublishedKeys {
            device: own["keys"][format!("ed25519:{device}")].as_str().map(String::from),
            identity: answer["master_keys"][user]["keys"]
                .as_object()
                .and_then(|keys| Some(keys.values().next()?.as_str()?.into())),
            is_cross_signed: signers.is_some_and(|keys| {
                keys.keys().any(|key| own["signatures"][user][key].is_string())
            }),
        })
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http
            .request(method, format!("{}/_matrix/client/{path}", self.address))
            .timeout(TIMEOUT)
    }

    fn post(&self, path: &str, body: &Value) -> RequestBuilder {
        let request = self.request(Method::POST, path);
        request.header(header::CONTENT_TYPE, "application/json").body(body.to_string())
    }
}

/// Sends a request, and parses an answer of bounded size.
async fn send<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, CallError> {
    let mut response = request.send().await.map_err(|error| CallError::from(&error))?;
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(|error| CallError::from(&error))? {
        body.extend(chunk);
        if body.len() > MAX_ANSWER_BYTES {
            return Err(CallError::NotMatrix);
        }
    }
    if response.status().is_success() {
        return serde_json::from_slice(&body).map_err(|_| CallError::NotMatrix);
    }
    let mut refusal = http::Response::new(body);
    *refusal.status_mut() = response.status();
    *refusal.headers_mut() = response.headers().clone();
    Err((&ApiError::from_http_response(refusal)).into())
}
