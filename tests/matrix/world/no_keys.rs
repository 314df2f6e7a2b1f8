//! Lets the tests compile, and so show as ignored, without the feature `matrix`.

use serde_json::Value;

use super::Account;

#[derive(Clone)]
pub struct Keys(std::convert::Infallible);

impl Keys {
    pub async fn of(_: &Account, _: &str) -> Self {
        panic!("this needs --features matrix")
    }

    pub async fn send(&self, _: &str, _: Value) -> String {
        match self.0 {}
    }

    pub async fn decrypt(&self, _: &str, _: &Value) -> Value {
        match self.0 {}
    }

    pub async fn download(&self, _: &Value) -> Vec<u8> {
        match self.0 {}
    }

    pub async fn make_identity(&self) {
        match self.0 {}
    }

    pub async fn discard(&self, _: &str) {}
}
