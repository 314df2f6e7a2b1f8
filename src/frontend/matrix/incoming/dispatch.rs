//! The choice of what acts on each kind of event.

use std::rc::Rc;
use std::time::Instant;

use matrix_sdk::Room;

use super::commands::Commands;
use super::decryption::Decryptor;
use super::event::{Event, Kind};
use crate::frontend::matrix::rooms::{Membership, Upgrades};

/// The dispatcher has an event decrypted, and passes it to the part that acts on it.
pub struct Dispatcher {
    decryptor: Decryptor,
    commands: Commands,
    membership: Rc<Membership>,
    upgrades: Rc<Upgrades>,
}

impl Dispatcher {
    pub fn new(
        decryptor: Decryptor,
        commands: Commands,
        membership: Rc<Membership>,
        upgrades: Rc<Upgrades>,
    ) -> Self {
        Self { decryptor, commands, membership, upgrades }
    }

    /// Acts on an event that came at `received`, and waits until `keys_due` if its key is missing.
    pub async fn dispatch(&self, room: &Room, event: Event, received: Instant, keys_due: Instant) {
        let Some(event) = self.decryptor.decrypt(room, event, keys_due).await else { return };
        match &event.kind {
            Kind::Message(line) => self.commands.answer(room, &event, line, received).await,
            Kind::Encrypted { key_id, .. } => {
                self.decryptor.report_missing_key(room, &event, key_id).await;
            }
            Kind::BotJoined => self.membership.on_join(room, event.answer_envelope()).await,
            Kind::MemberLeft => self.membership.leave_if_alone(room).await,
            Kind::RoomUpgraded => self.upgrades.follow(room, event.sender.server_name()).await,
        }
    }
}
