//! The way in: from a sync to the one answer to each event.
//!
//! [`sync`] records each sync in the [`ledger`], and starts a [`reader`] for each room with new
//! events. The reader passes them, in order, to [`dispatch`].

mod addressee;
pub mod commands;
pub mod decryption;
pub mod dispatch;
mod event;
mod filter;
mod ledger;
mod line;
pub mod reader;
pub mod stored_ledger;
pub mod sync;
