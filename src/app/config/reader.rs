//! Reads variables one by one, and gathers what is wrong with them.

use super::rewordings::Rewordings;
use super::values::{self, Parsed};
use super::variables::Variables;

/// A variable whose value cannot be used.
#[derive(Debug)]
pub struct Problem {
    pub topic: Topic,
    /// A sentence that names the variable and the fix.
    pub text: String,
}

/// What a variable configures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The bot's account on Discord or Matrix.
    Account,
    Database,
    Other,
}

pub struct Reader {
    pub variables: Variables,
    pub problems: Vec<Problem>,
    /// The topic of the variables that are being read.
    pub topic: Topic,
}

impl Reader {
    pub fn value<T>(&mut self, name: &str, parse: fn(&str) -> Parsed<T>) -> Option<T> {
        let text = self.variables.take(name)?;
        self.check(name, &text, parse)
    }

    /// Reads a value that may also be given in a file.
    pub fn secret<T>(&mut self, name: &str, parse: fn(&str) -> Parsed<T>) -> Option<T> {
        let found = self.variables.take_secret(name);
        let text = found.map_err(|problem| self.report(problem)).ok()??;
        self.check(name, &text, parse)
    }

    pub fn rewordings(&mut self) -> Option<Rewordings> {
        let found = Rewordings::read(&self.value("TTT_LOCALES_DIR", values::path)?);
        found.map_err(|problem| self.report(problem)).ok()
    }

    pub fn report(&mut self, problem: impl ToString) {
        self.problems.push(Problem { topic: self.topic, text: problem.to_string() });
    }

    fn check<T>(&mut self, name: &str, text: &str, parse: fn(&str) -> Parsed<T>) -> Option<T> {
        let parsed = if text.contains(char::REPLACEMENT_CHARACTER) {
            Err("is not valid text. Save the file that it comes from as UTF-8.")
        } else {
            parse(text)
        };
        parsed.map_err(|fix| self.report(format!("{name} {fix}"))).ok()
    }
}
