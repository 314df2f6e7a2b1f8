//! Keeps the message of a sign-up up to date, where it has buttons.
//!
//! A press updates that message by itself. Typed commands, bans and the passing of time do not, and the
//! replies to two presses may arrive in either order.

use std::time::Duration;

use super::announce::{post, read};
use crate::chat::view;
use crate::model::game::TournamentId;
use crate::model::job::Job;
use crate::model::place::MessageId;
use crate::model::tournament::Tournament;
use crate::service::context::Context;
use crate::service::error::Result;
use crate::service::front_end::{BoardPost, FrontEnd};
use crate::store::{Db, jobs, tournaments};

/// The wait before an edit, which makes one edit of a burst of changes.
const EDIT_DELAY: Duration = Duration::from_secs(2);

/// Records the message in which a new tournament's sign-up was posted.
pub async fn record(cx: &Context, id: TournamentId, message: &MessageId) -> Result<()> {
    Ok(cx.store.run(async |db| tournaments::set_sign_up(db, id, message).await).await?)
}

/// Has the sign-up edited, after a change to who is in or to the tournament's state.
pub async fn schedule_edit(cx: &Context, db: &mut Db, tournament: &Tournament) -> Result<()> {
    if tournament.place.platform.is_interactive() {
        let job = Job::ShowSignUp(tournament.id);
        jobs::schedule_by(db, &job, &tournament.place, cx.now() + EDIT_DELAY).await?;
    }
    Ok(())
}

/// Runs [`Job::ShowSignUp`]. A sign-up that somebody has deleted is not posted again.
pub async fn show(cx: &Context, front_end: &impl FrontEnd, id: TournamentId) -> Result<()> {
    let message = cx.store.run(async |db| tournaments::sign_up(db, id).await).await?;
    let Some((tournament, message)) = read(cx, id).await?.zip(message) else { return Ok(()) };
    let view = view::sign_up(&tournament, cx.now());
    let post = post(cx, &tournament, &Job::ShowSignUp(id), view).await?;
    let edit = BoardPost { post, message: Some(message), is_awaited: false, mentioned: Vec::new() };
    front_end.show_board(edit).await?;
    Ok(())
}
