//! The lines of `ttt doctor`'s report.

use std::fmt;

use serde::Serialize;

/// The result of one check.
#[derive(Debug, Serialize)]
#[serde(tag = "result", content = "text", rename_all = "lowercase")]
pub enum Diagnosis {
    #[serde(rename = "ok")]
    Fine(String),
    /// Something that the host should know, and that may be as it should.
    Note(String),
    /// What is wrong, and how to mend it.
    Problem(String),
}

impl Diagnosis {
    pub fn is_problem(&self) -> bool {
        matches!(self, Self::Problem(_))
    }
}

impl From<anyhow::Result<String>> for Diagnosis {
    fn from(result: anyhow::Result<String>) -> Self {
        result.map_or_else(|error| Self::Problem(format!("{error:#}")), Self::Fine)
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fine(text) => write!(f, "ok       {text}"),
            Self::Note(text) => write!(f, "note     {text}"),
            Self::Problem(text) => write!(f, "PROBLEM  {text}"),
        }
    }
}
