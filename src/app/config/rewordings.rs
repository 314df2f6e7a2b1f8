//! A host's own Fluent files: `LANGUAGE/ANY-NAME.ftl` in one folder, as in `locales/`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, anyhow, ensure};

use crate::i18n::Phrasebook;
use crate::i18n::proofread::proofread;
use crate::model::Language;
use crate::util::text::read_file;

/// The size limit of one file, which has room for every message twice over in any script.
const MAX_BYTES: u64 = 128 * 1024;
const MAX_FILES: usize = 100;

#[derive(Debug, Default)]
pub struct Rewordings {
    texts: Vec<(Language, String)>,
    /// A sentence for each thing that is ignored, with the reason. No flaw stops the bot, since an
    /// upgrade may retire a message.
    pub flaws: Vec<String>,
}

impl Rewordings {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut found = Self::default();
        for entry in entries(folder).map_err(|error| unreadable(folder, &error))? {
            let name = entry.file_name().unwrap_or_default().to_string_lossy();
            match Language::of_locale(&name) {
                Some(language) if entry.is_dir() => found.read_language(language, &entry)?,
                _ if entry.is_dir() || name.ends_with(".ftl") => {
                    found.flag(&entry, "it is not in, or is not, a language's folder, such as en/");
                }
                _ => {}
            }
        }
        if found.texts.is_empty() && found.flaws.is_empty() {
            found.flag(folder, "it has no file such as en/ttt.ftl");
        }
        Ok(found)
    }

    pub fn phrasebook(&self) -> Phrasebook {
        Phrasebook::reworded(self.texts.clone())
    }

    fn read_language(&mut self, language: Language, folder: &Path) -> Result<()> {
        for file in entries(folder).map_err(|error| unreadable(folder, &error))? {
            if !file.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("ftl")) {
                self.flag(&file, "its name does not end in .ftl");
                continue;
            }
            ensure!(self.texts.len() < MAX_FILES, "TTT_LOCALES_DIR has over {MAX_FILES} files.");
            let text = read_file(&file, MAX_BYTES).map_err(|error| unreadable(&file, &error))?;
            let text = text.replace("\r\n", "\n").replace('\r', "\n");
            let text = text.replace(['\u{feff}', '\u{1a}'], "");
            if text.contains(char::REPLACEMENT_CHARACTER) {
                self.flag(&file, "it is not saved as UTF-8");
                continue;
            }
            proofread(&text).iter().for_each(|flaw| self.flag(&file, flaw));
            self.texts.push((language, text));
        }
        Ok(())
    }

    fn flag(&mut self, path: &Path, flaw: &str) {
        self.flaws
            .push(format!("TTT_LOCALES_DIR: {}: {flaw}, so that is ignored.", path.display()));
    }
}

/// The entries of a folder, sorted by name and without the hidden ones.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn unreadable(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!(
        "TTT_LOCALES_DIR: cannot read {}: {error}. Check the path and its owner.",
        path.display()
    )
}
