//! The rooms that the bot is in: how it enters and leaves them, and who else is there.

mod capacity;
pub mod direct_chats;
pub mod invitations;
mod leaving;
pub mod members;
pub mod membership;
pub mod pending_upgrades;
pub mod upgrades;
