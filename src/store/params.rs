//! The parameters of statements. Both databases agree only on integers and text.

use serde::Serialize;

use crate::engine::Level;
use crate::model::{
    Community, Day, DeliveryRevision, DisplayName, EventId, GameId, Language, MessageId, Platform,
    Player, RatingPool, Shard, Tally, Timestamp, TournamentId, UserId, WebId,
};
use crate::rules::{Mark, Variant};

/// A value or a null. PostgreSQL must be told the type of a null too.
#[derive(Clone, Debug)]
pub enum Param {
    Integer(Option<i64>),
    Text(Option<String>),
}

/// What stands for the next parameter of a statement, or for the next few.
pub trait Bind: Sync {
    fn bind(&self, params: &mut Vec<Param>);
}

/// What fills one column.
pub trait Column: Sync {
    const NULL: Param;

    fn param(&self) -> Param;
}

macro_rules! columns {
    ($case:ident, $it:ident: $($type:ty => $value:expr;)+) => {$(
        impl Column for $type {
            const NULL: Param = Param::$case(None);

            fn param(&self) -> Param {
                let $it = self;
                Param::$case(Some($value.into()))
            }
        }
    )+};
}

columns! { Integer, it:
    i64 => *it; u32 => *it; u16 => *it; u8 => *it; bool => *it;
    Day => it.0; GameId => it.0; Timestamp => it.0; TournamentId => it.0;
}

columns! { Text, it:
    str => it; String => it.as_str(); DisplayName => it.as_str();
    EventId => it.0.as_str(); MessageId => it.0.as_str(); UserId => it.0.as_str();
    Language => it.tag(); Level => it.key(); Mark => it.name();
    Platform => it.to_string(); Variant => it.to_string(); WebId => it.to_string();
}

impl<T: Column> Column for Option<T> {
    const NULL: Param = T::NULL;

    fn param(&self) -> Param {
        self.as_ref().map_or(T::NULL, T::param)
    }
}

impl<T: Column + ?Sized> Column for &T {
    const NULL: Param = T::NULL;

    fn param(&self) -> Param {
        T::param(self)
    }
}

/// A value that is kept as JSON.
pub struct Json<T>(pub T);

impl<T: Serialize + Sync> Column for Json<T> {
    const NULL: Param = Param::Text(None);

    fn param(&self) -> Param {
        // Only a map with keys that are not text can fail, and none is stored.
        Param::Text(serde_json::to_string(&self.0).ok())
    }
}

impl<T: Column> Bind for T {
    fn bind(&self, params: &mut Vec<Param>) {
        params.push(self.param());
    }
}

impl Bind for Vec<Param> {
    fn bind(&self, params: &mut Vec<Param>) {
        params.extend_from_slice(self);
    }
}

macro_rules! bind_fields {
    ($($type:ty: $($field:ident),+;)+) => {$(
        impl Bind for $type {
            fn bind(&self, params: &mut Vec<Param>) {
                params.extend([$(self.$field.param()),+]);
            }
        }
    )+};
}

bind_fields! {
    DeliveryRevision: game, number, revision;
    Player: platform, user;
    Community<'_>: platform, id;
    RatingPool: platform, community, variant;
    Tally: wins, draws, losses;
    Shard: platform, count, index;
}
