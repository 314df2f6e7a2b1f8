//! Makes the message for a view, in its language and with its picture.

use super::message::Message;
use crate::service::Service;
use crate::view::View;

/// A message with the view's picture, if it has one. If that cannot be drawn, the board is text.
pub async fn with_picture(service: &Service, view: &View) -> Message {
    if view.picture().is_none() {
        return as_text(service, view);
    }
    let png = Box::pin(service.pictures.draw(view)).await.map_err(|error| service.report(error));
    Message::new(view, service.phrasebook.words(view.language), png.ok())
}

pub fn as_text(service: &Service, view: &View) -> Message {
    Message::new(view, service.phrasebook.words(view.language), None)
}
