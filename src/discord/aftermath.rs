//! After an answer that shows a game: sees to it that one message shows it, and shows it as it is.

use anyhow::Result;
use serenity::all::MessageId;

use super::Discord;
use super::delivery::{Delivery, Landed};
use super::rest_error::RestError;
use crate::game::{self, Timestamp};
use crate::service::{Notice, Showing};

impl Discord {
    pub(super) async fn settle(
        &self,
        delivery: &Delivery<'_>,
        landed: Result<Landed, RestError>,
        mut showing: Showing,
    ) {
        let landed = match landed {
            Err(error) if error.was_answered_by_another() => return,
            Err(error) if delivery.sees_channel => {
                self.fall_back(delivery, &error, &mut showing).await
            }
            landed => landed,
        };
        let notices = self.consequences(landed, &showing).await.unwrap_or_else(|error| {
            self.service.report(&error);
            Vec::new()
        });
        // Elsewhere each would earn a 403, and enough of those get the host's address banned.
        if delivery.sees_channel {
            notices
                .into_iter()
                .chain(showing.afterwards)
                .for_each(|notice| self.announce_later(notice));
        }
    }

    /// Shows the game through the channel, since the interaction can no longer be answered.
    async fn fall_back(
        &self,
        delivery: &Delivery<'_>,
        error: &RestError,
        showing: &mut Showing,
    ) -> Result<Landed, RestError> {
        self.undelivered(error);
        // The answer may have been seen after all, and played on.
        if let Ok(Some(newer)) = self.service.newer_than(&showing.game).await {
            (showing.game, showing.focus) = (newer, None);
        }
        // As text, in case it was the picture that Discord would not take.
        let message = self.compose_text(&showing.view());
        let message = message.pinging(showing.ping.as_ref().filter(|_| !error.maybe_done));
        let Ok(channel) = showing.game.place.channel.parse() else { return Ok(Landed::Unknown) };
        delivery.show_in_channel(channel, &message).await
    }

    async fn consequences(
        &self,
        landed: Result<Landed, RestError>,
        Showing { game, .. }: &Showing,
    ) -> Result<Vec<Notice>> {
        let stored = |id: MessageId| game::MessageId(id.to_string());
        match landed {
            Ok(Landed::InPlace | Landed::Unknown) => Ok(Vec::new()),
            Ok(Landed::Late(id)) => {
                Ok(self.service.edited_late(game, stored(id)).await?.into_iter().collect())
            }
            Ok(Landed::At(id)) => self.service.posted(game, stored(id)).await,
            Err(error) => {
                self.undelivered(&error);
                if error.cause.may_pass() {
                    self.rest.standing.note_outage(Timestamp::now());
                }
                self.service.never_shown(game).await.map(|()| Vec::new())
            }
        }
    }
}
