//! The limit on the number of rooms, which invitations and upgrades both keep to.

use matrix_sdk::Client;

pub const MAX_ROOMS: usize = 2000;

/// Returns whether the bot is in too many rooms to join another.
pub fn is_full(client: &Client) -> bool {
    client.joined_rooms().len() >= MAX_ROOMS
}
