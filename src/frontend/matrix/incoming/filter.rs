//! The filters that keep the homeserver from sending what the bot has no use for.

use matrix_sdk::ruma::api::client::filter::{
    Filter, FilterDefinition, LazyLoadOptions, RoomEventFilter,
};

use super::ledger::PAGE_SIZE;

/// These types are what the bot reads, and what encryption needs. There are no others because the
/// SDK stores any state that it is sent.
const EVENT_TYPES: [&str; 10] = [
    "m.room.create",
    "m.room.encrypted",
    "m.room.encryption",
    "m.room.history_visibility",
    "m.room.join_rules",
    "m.room.member",
    "m.room.message",
    "m.room.power_levels",
    "m.room.redaction",
    "m.room.tombstone",
];

/// Returns the filter for a room's events, in a sync or in its history.
pub fn room_events() -> RoomEventFilter {
    let mut filter = RoomEventFilter::default();
    filter.types = Some(EVENT_TYPES.map(String::from).into());
    filter
}

/// Returns the filter for a whole sync.
pub fn sync() -> FilterDefinition {
    let mut filter = FilterDefinition::default();
    filter.presence = Filter::ignore_all();
    filter.account_data = Filter::ignore_all();
    let room = &mut filter.room;
    room.ephemeral = RoomEventFilter::ignore_all();
    room.account_data = RoomEventFilter::ignore_all();
    room.state = room_events();
    room.state.lazy_load_options = LazyLoadOptions::Enabled { include_redundant_members: false };
    room.timeline = room_events();
    room.timeline.limit = Some(PAGE_SIZE.into());
    filter
}
