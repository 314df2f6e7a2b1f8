//! The three names under which commands stand.

use super::admin_table::ADMIN;
use super::spec::Group;
use super::table::PLAY;
use super::tournament_table::TOURNAMENT;

pub const GROUPS: [&Group; 3] = [&PLAY, &ADMIN, &TOURNAMENT];

/// Writes a typed line under the name of its group: `admin view` becomes `ttt-admin view`.
pub fn with_group(words: &str) -> String {
    let under = |group: &Group| Some(format!("{} {}", group.name, words.strip_prefix(group.lead)?));
    GROUPS.into_iter().rev().find_map(under).unwrap_or_default()
}
