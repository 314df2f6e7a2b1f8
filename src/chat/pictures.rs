//! The picture pool, which every front end shares.

use anyhow::{Context, Result};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use crate::chat::view::View;
use crate::picture::Png;

/// Each picture takes about 2 MiB while it is drawn.
const MAX_DRAWING: usize = 2;

/// Draws pictures a few at a time, off the thread that answers people.
pub struct PicturePool(Semaphore);

impl Default for PicturePool {
    fn default() -> Self {
        Self(Semaphore::new(MAX_DRAWING))
    }
}

impl PicturePool {
    /// Draws the picture of `view`. It fails if the view has none.
    pub async fn draw(&self, view: &View) -> Result<Png> {
        let _permit = self.0.acquire().await?;
        let view = view.clone();
        spawn_blocking(move || view.picture().context("the view has no picture")?.draw()).await?
    }
}
