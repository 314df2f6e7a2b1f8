//! Where settings come from: the environment first, then `.env`.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::path::Path;

use anyhow::{Result, anyhow, bail};

use super::{env_file, values};
use crate::util::text::read_file;

/// What editors and file managers make of the name `.env`.
const MISNAMED: [&str; 3] = [".env.txt", "env.txt", ".env.rtf"];
/// The variables that only `compose.yaml` or an outside engine reads. Compose passes them on with the rest of `.env`.
const FOR_OTHERS: [&str; 4] = ["TTT_IMAGE", "TTT_FEATURES", "TTT_REPLICAS", "TTT_ENGINE_TOKEN"];

/// A name that is no more than this many edits from a setting's is taken for a misspelling of it.
const MAX_EDITS: usize = 2;

/// A variable with an empty value counts as unset.
pub struct Variables {
    /// Those that nothing has read yet.
    unread: BTreeMap<String, String>,
    /// The names that have been looked for, and not found.
    unset: Vec<String>,
}

/// A variable that looks like a setting and is none.
#[derive(Debug)]
pub struct Unknown {
    pub name: String,
    /// The setting that was probably meant.
    pub meant: Option<String>,
}

impl Variables {
    /// The variables of `.env` that the environment does not override.
    pub fn of_file() -> Result<Self> {
        let saved = match read_file(".env", env_file::MAX_BYTES) {
            Ok(text) => env_file::parse(&text)?,
            // Python's virtual environments are often a folder of that name.
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::IsADirectory
                ) =>
            {
                Vec::new()
            }
            Err(error) => bail!(".env cannot be read: {error}. Check the file and its owner."),
        };
        let inherited = Self::of_environment().unread;
        let saved = saved.into_iter().filter(|(name, value)| {
            !inherited.contains_key(name) && !env_file::unquote(value).is_empty()
        });
        Ok(Self { unread: saved.collect(), unset: Vec::new() })
    }

    pub fn of_environment() -> Self {
        let text = |text: OsString| text.to_string_lossy().into();
        std::env::vars_os().map(|(name, value)| (text(name), text(value))).collect()
    }

    pub fn contains(&self, name: &str) -> bool {
        self.unread.contains_key(name)
    }

    /// Puts these variables into the environment.
    pub fn export(&self) -> Result<()> {
        self.unread.iter().try_for_each(|(name, value)| env_file::export(name, value))
    }

    pub fn take(&mut self, name: &str) -> Option<String> {
        let value = self.unread.remove(name);
        self.unset.extend(value.is_none().then(|| name.to_owned()));
        value
    }

    /// Takes a value that may instead be in the file that `NAME_FILE` names.
    pub fn take_secret(&mut self, name: &str) -> Result<Option<String>> {
        match (self.take(name), self.take(&format!("{name}_FILE"))) {
            (value, None) => Ok(value),
            (Some(_), Some(_)) => bail!("{name} and {name}_FILE are both set. Keep one of them."),
            (None, Some(path)) => {
                let path = values::path(&path).map_err(|fix| anyhow!("{name}_FILE {fix}"))?;
                let text = read_file(&path, env_file::MAX_BYTES).map_err(|error| {
                    anyhow!(
                        "{name}_FILE cannot be read: {error}. Name a file that this user can read."
                    )
                })?;
                match env_file::unquote(&text) {
                    "" => bail!("{name}_FILE names an empty file. Put the value of {name} in it."),
                    value => Ok(Some(value.into())),
                }
            }
        }
    }

    /// The names that look like ours but that nothing read, which are probably typing mistakes.
    pub fn unknown(self) -> Vec<Unknown> {
        let check = |name: String| {
            let edits =
                |setting: &&String| strsim::damerau_levenshtein(&name.to_uppercase(), setting);
            let near = self.unset.iter().filter(|it| is_setting(it) && edits(it) <= MAX_EDITS);
            let meant = near.min_by_key(edits).cloned();
            let is_suspect =
                (has_our_prefix(&name) || meant.is_some()) && !FOR_OTHERS.contains(&name.as_str());
            is_suspect.then_some(Unknown { name, meant })
        };
        self.unread.into_keys().filter_map(check).collect()
    }
}

fn has_our_prefix(name: &str) -> bool {
    ["TTT_", "DISCORD_", "MATRIX_"].iter().any(|prefix| name.starts_with(prefix))
}

/// Whether a name is this program's own, unlike `RUST_LOG`, whose neighbours belong to other programs.
fn is_setting(name: &str) -> bool {
    has_our_prefix(name) || name.starts_with("DATABASE_URL")
}

/// Collects variables, where a later value replaces an earlier one of the same name.
impl FromIterator<(String, String)> for Variables {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(entries: I) -> Self {
        let entries =
            entries.into_iter().map(|(name, value)| (name, env_file::unquote(&value).to_owned()));
        let mut values = BTreeMap::new();
        values.extend(entries.filter(|(_, value)| !value.is_empty()));
        Self { unread: values, unset: Vec::new() }
    }
}

/// A file in the working folder that was probably meant to be `.env`.
pub fn misnamed_file() -> Option<&'static str> {
    MISNAMED.into_iter().find(|name| Path::new(name).is_file())
}
