//! A row of either database, which serde reads by the names of its columns.

use std::sync::Arc;

use serde::de::value::MapDeserializer;
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::Result;
use crate::engine::Level;
use crate::model::outside_engine::EngineName;
use crate::model::{DisplayName, Named, Platform, UserId, WebId, puzzle, tournament};
use crate::rules::Variant;

pub struct Row {
    pub names: Arc<[String]>,
    pub values: Vec<Value>,
}

impl Row {
    /// Reads the columns that `T` has fields for.
    pub fn decode<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        let columns = self.names.iter().map(String::as_str).zip(&self.values);
        T::deserialize(MapDeserializer::new(columns))
    }

    pub fn get<T: DeserializeOwned>(&self, index: usize) -> Result<T> {
        Ok(T::deserialize(self.values.get(index).unwrap_or(&Value::Null))?)
    }

    /// Reads the columns `person` and `name`.
    pub fn person(&self) -> Result<Option<Named>> {
        #[derive(Deserialize)]
        struct Columns {
            person: Option<UserId>,
            name: Option<String>,
        }
        let Columns { person, name } = self.decode()?;
        Ok(person.map(|user| Named { user, name: name.as_deref().and_then(DisplayName::new) }))
    }
}

macro_rules! read_from_text {
    ($($type:ty => $read:expr;)+) => {$(
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(column: D) -> std::result::Result<Self, D::Error> {
                let unknown = || D::Error::custom(concat!("unknown ", stringify!($type)));
                $read(&String::deserialize(column)?).ok_or_else(unknown)
            }
        }
    )+};
}

read_from_text! {
    EngineName => EngineName::parse;
    Level => Level::named;
    Platform => parse;
    Variant => Variant::from_key;
    WebId => WebId::parse;
    puzzle::State => parse;
    tournament::Format => tournament::Format::named;
    tournament::State => parse;
    tournament::Status => parse;
}

fn parse<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}
