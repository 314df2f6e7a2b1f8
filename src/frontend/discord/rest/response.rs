//! Reads a response: its body, or why the call was refused.

use std::time::Duration;

use reqwest::header::{RETRY_AFTER, VIA};
use reqwest::{Response, StatusCode};
use serde::Deserialize;
use serde_json::Value;

use super::Cause;

const MAX_BYTES: usize = 1 << 20;
/// The most faulty fields of one request that are named.
const MAX_FIELDS: usize = 5;
/// Discord's code for a request that its firewall has stopped.
const BLOCKED: i64 = 40333;
/// How long a block is taken to last if the firewall does not say.
const DEFAULT_BLOCK: Duration = Duration::from_mins(1);

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: i64,
    message: String,
    errors: Value,
    retry_after: Option<f64>,
    global: bool,
}

pub async fn read(mut response: Response) -> Result<Vec<u8>, Cause> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        if body.len() + chunk.len() > MAX_BYTES {
            return Err(Cause::Malformed("a response of over 1 MiB".into()));
        }
        body.extend_from_slice(&chunk);
    }
    if response.status().is_success() {
        return Ok(body);
    }
    Err(refusal(&response, serde_json::from_slice(&body).unwrap_or_default()))
}

fn refusal(response: &Response, body: ErrorBody) -> Cause {
    let status = response.status();
    let headers = response.headers();
    // The body has fractions of a second; the header is rounded up.
    let seconds =
        body.retry_after.or_else(|| headers.get(RETRY_AFTER)?.to_str().ok()?.parse().ok());
    let retry_after = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    // A 429 from Discord itself has come through its gateway, and says in its body how long to wait.
    let is_from_firewall = status == StatusCode::TOO_MANY_REQUESTS
        && !headers.contains_key(VIA)
        && body.retry_after.is_none();
    if is_from_firewall || body.code == BLOCKED {
        return Cause::Blocked { retry_after: retry_after.unwrap_or(DEFAULT_BLOCK) };
    }
    let mut fields = Vec::new();
    collect_fields(&body.errors, &mut Vec::new(), &mut fields);
    fields.truncate(MAX_FIELDS);
    Cause::Status {
        status,
        code: body.code,
        message: body.message,
        fields,
        retry_after: retry_after.unwrap_or_default(),
        is_global: body.global,
    }
}

/// Lists the leaves of Discord's tree of errors, each as `0.description BASE_TYPE_BAD_LENGTH`.
fn collect_fields<'a>(tree: &'a Value, path: &mut Vec<&'a str>, fields: &mut Vec<String>) {
    for (key, branch) in tree.as_object().into_iter().flatten() {
        if key == "_errors" {
            let codes =
                branch.as_array().into_iter().flatten().filter_map(|it| it["code"].as_str());
            fields.extend(codes.map(|code| format!("{} {code}", path.join("."))));
        } else {
            path.push(key);
            collect_fields(branch, path, fields);
            path.pop();
        }
    }
}
