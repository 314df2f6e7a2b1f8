//! A statement with its values. Unlike sqlx's own queries, several can be joined into one.

use sqlx::any::AnyArguments;
use sqlx::{Any, AssertSqlSafe};

pub type Query = sqlx::query::Query<'static, Any, AnyArguments>;

pub struct Statement {
    sql: &'static str,
    values: Vec<Value>,
}

/// The two types that both databases share.
pub enum Value {
    Text(Option<String>),
    Number(Option<i64>),
}

impl Statement {
    pub fn new(sql: &'static str) -> Self {
        Self { sql, values: Vec::new() }
    }

    /// The next of `$1`, `$2` and so on.
    pub fn bind(mut self, value: impl Into<Value>) -> Self {
        self.values.push(value.into());
        self
    }

    pub fn into_query(self) -> Query {
        with_values(sqlx::query(self.sql), self.values)
    }

    /// One text, in which each statement's `$1` follows the last value of the one before.
    pub fn join(statements: impl Iterator<Item = Self>) -> Query {
        let (mut sql, mut values) = (String::new(), Vec::new());
        for statement in statements {
            let mut pieces = statement.sql.split('$');
            sql.extend(pieces.next());
            for piece in pieces {
                let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
                let number: usize = piece[..piece.len() - rest.len()].parse().unwrap_or_default();
                sql.extend(["$", &(values.len() + number).to_string(), rest]);
            }
            sql.push(';');
            values.extend(statement.values);
        }
        // Made of constant texts and numbers only.
        with_values(sqlx::query(AssertSqlSafe(sql)), values)
    }
}

fn with_values(query: Query, values: Vec<Value>) -> Query {
    values.into_iter().fold(query, |query, value| match value {
        Value::Text(text) => query.bind(text),
        Value::Number(number) => query.bind(number),
    })
}

macro_rules! values {
    ($($from:ty => $kind:ident($convert:expr),)+) => {$(
        impl From<$from> for Value {
            fn from(value: $from) -> Self {
                Self::$kind($convert(value))
            }
        }
    )+};
}

values! {
    i64 => Number(Some),
    Option<i64> => Number(std::convert::identity),
    String => Text(Some),
    Option<String> => Text(std::convert::identity),
    &str => Text(|text: &str| Some(text.into())),
    &String => Text(|text: &String| Some(text.clone())),
    Option<&str> => Text(|text: Option<&str>| text.map(String::from)),
}
