//! The rooms that the bot is in: how it enters and leaves them, and who else is there.

mod capacity;
pub mod direct_chats;
pub mod invitations;
pub mod members;
pub mod membership;
pub mod pending_upgrades;
pub mod upgrades;

pub use membership::Membership;
pub use pending_upgrades::PendingUpgrades;
pub use upgrades::Upgrades;
