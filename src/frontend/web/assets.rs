//! The scripts, styles and icon in `web/`, which are built into the program.

use std::sync::LazyLock;

use axum::Router;
use axum::extract::Path;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;
use rust_embed::Embed;

use super::problem::Problem;

#[derive(Embed)]
#[folder = "web"]
struct Assets;

/// A checksum of all the files. It is part of their path, so a browser may keep them for ever.
pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = crc32fast::Hasher::new();
    Assets::iter().filter_map(|name| Assets::get(&name)).for_each(|file| hasher.update(&file.data));
    format!("{:08x}", hasher.finalize())
});

pub fn routes() -> Router {
    Router::new().route("/assets/{version}/{*name}", get(asset))
}

async fn asset(
    Path((version, name)): Path<(String, String)>,
) -> Result<impl IntoResponse, Problem> {
    let media_type = match name.rsplit_once('.') {
        Some((_, "js")) => "text/javascript; charset=utf-8",
        Some((_, "css")) => "text/css; charset=utf-8",
        Some((_, "svg")) => "image/svg+xml",
        _ => return Err(Problem::not_found()),
    };
    let file = Assets::get(&name).ok_or_else(Problem::not_found)?;
    // During an upgrade, one process may be asked for the files of another's page.
    let caching = if version == *VERSION { "max-age=31536000, immutable" } else { "no-store" };
    Ok(([(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, caching)], file.data))
}
