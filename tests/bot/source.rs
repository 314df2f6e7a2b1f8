//! Rules for the source itself.

use std::fs;
use std::path::{Path, PathBuf};

/// Each folder of `src` may import only from those after it.
const LAYERS: [&str; 13] = [
    "app", "frontend", "chat", "picture", "i18n", "service", "store", "model", "coach", "record",
    "engine", "rules", "util",
];
const MAX_LOOSE_FILES: usize = 6;

fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(path) } else { vec![path] }).collect()
}

/// The files of a folder that are part of the program, each with its code up to its tests.
fn code_in(folder: &str) -> Vec<(PathBuf, String)> {
    let is_code = |path: &PathBuf| {
        let name = path.to_str().unwrap();
        name.ends_with(".rs") && !name.contains("tests") && !name.ends_with("testing.rs")
    };
    let read = |path| {
        let text = fs::read_to_string(&path).unwrap();
        (path, text.split("#[cfg(test)]\nmod tests {").next().unwrap().into())
    };
    files_in(folder).into_iter().filter(is_code).map(read).collect()
}

#[test]
fn imports_point_down_the_layers() {
    let mut wrong = Vec::new();
    for (index, layer) in LAYERS.iter().enumerate() {
        for (path, code) in code_in(&format!("src/{layer}")) {
            let forbidden = LAYERS[..index].iter().map(|above| format!("crate::{above}"));
            let hiding = ["crate::{", "crate::*", "super::super"].map(String::from);
            let found = forbidden.chain(hiding).filter(|import| code.contains(import));
            wrong.extend(found.map(|import| format!("{} has {import}", path.display())));
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn every_folder_is_a_layer_and_few_files_are_loose() {
    let paths = fs::read_dir("src").unwrap().map(|entry| entry.unwrap().path());
    let (folders, files): (Vec<_>, Vec<_>) = paths.partition(|path| path.is_dir());
    assert_eq!(folders.len(), LAYERS.len(), "{folders:?}");
    assert!(files.len() <= MAX_LOOSE_FILES, "{files:?}");
}

fn camel_case(key: &str) -> String {
    key.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

/// A key is used if the code has it, as a string or as the name of a refusal, or has a format string such as `"leg-{leg}"` that can make it.
#[test]
fn every_message_is_used() {
    let mut code: String = code_in("src").into_iter().map(|(_, code)| code).collect();
    code.extend(files_in("templates").into_iter().map(|path| fs::read_to_string(path).unwrap()));
    let english = fs::read_to_string("locales/en/ttt.ftl").unwrap();
    let keys = english.lines().filter_map(|line| Some(line.split_once(" =")?.0));
    let keys = Vec::from_iter(keys.filter(|key| key.starts_with(char::is_lowercase)));
    let is_used = |key: &str| {
        let mut starts = key.match_indices('-').map(|(at, _)| &key[..=at]);
        code.contains(&format!("\"{key}\""))
            || english.contains(&format!("{{ {key} }}"))
            || code.contains(&format!("    {},\n", camel_case(key)))
            || ["(", " {"]
                .iter()
                .any(|next| code.contains(&format!("Refusal::{}{next}", camel_case(key))))
            || key.starts_with("command")
            || starts.any(|start| {
                code.contains(&format!("\"{start}{{"))
                    || code.contains(&format!("describe(\"{}\"", start.trim_end_matches('-')))
            })
    };
    assert!(keys.len() > 500, "{}", keys.len());
    assert_eq!(Vec::from_iter(keys.into_iter().filter(|key| !is_used(key))), [""; 0]);
}
