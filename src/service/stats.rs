//! The `stats` command.

use super::context::Context;
use super::error::Result;
use super::reply::Content;
use super::request::Request;
use super::{access, puzzle};
use crate::chat::command::Mention;
use crate::model::stats::Stats;
use crate::store::{ladder, stats, tournaments};

/// Shows the sender's stats, or somebody else's together with the sender's results against them.
pub async fn show(cx: &Context, request: &Request, of: Option<&Mention>) -> Result<Content> {
    let settings = cx.settings(&request.place).await?;
    access::check_channel(request, &settings)?;
    let asker = &request.player;
    let (player, named) = request.subject(of)?;
    let puzzles = puzzle::stats(cx, request, &player).await?;
    let read = cx.store.run(async |db| {
        let records = stats::records(db, &player).await?;
        let best_wins = ladder::best_wins(db, &player).await?;
        let medals = tournaments::medals(db, &player).await?;
        let mut head_to_head = None;
        if player != *asker {
            let tally = stats::head_to_head(db, asker, &player.user).await?;
            head_to_head = Some((request.sender(), tally));
        }
        Ok(Stats { player: named, records, best_wins, puzzles, medals, head_to_head })
    });
    Ok(Content::Stats(Box::new(read.await?)))
}
