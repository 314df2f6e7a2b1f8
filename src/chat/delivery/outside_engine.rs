//! What is posted of outside engines: the score of a match, and that one has gone away.

use super::{Courier, key};
use crate::chat::view::{View, outside_engine as view};
use crate::chat::{FrontEnd, Post};
use crate::model::job::ChatJob;
use crate::model::outside_engine::MatchId;
use crate::model::{Place, Player, UserId};
use crate::service::Result;

impl<F: FrontEnd> Courier<'_, F> {
    pub(super) async fn announce_match(&self, job: &ChatJob, id: MatchId) -> Result<()> {
        if let Some(over) = self.service.engine_match(id).await?
            && let Some(place) = &over.place
        {
            self.front_end
                .post(self.post_in(place, view::match_over(&over), key(job)).await?)
                .await?;
        }
        Ok(())
    }

    /// Tells an author where they want their notices, or else in the channel where they added the engine.
    pub(super) async fn announce_missing(&self, job: &ChatJob, id: &UserId) -> Result<()> {
        let Some(engine) = self.service.engine(id).await?.filter(|it| it.is_missing) else {
            return Ok(());
        };
        let author = Player { user: engine.author.user.clone(), ..engine.player() };
        // Each time that it goes away has a notice of its own.
        let key = format!("{}-{}", key(job), engine.asked_at.0);
        let post = self.post_in(&engine.place, view::missing_notice(&engine).into(), key).await?;
        let post = Post { pings: vec![author.user.clone()], ..post };
        if self.notify_directly(&author, post.clone()).await?.wants_channel() {
            self.front_end.post(post).await?;
        }
        Ok(())
    }

    async fn post_in(&self, place: &Place, view: View, key: String) -> Result<Post> {
        let language = self.service.settings(place.community()).await?.language_in(place);
        Ok(Post::new(place.channel.clone(), View { language, ..view }, key))
    }
}
