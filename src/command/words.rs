//! Splits a typed line into its words.

use unicode_normalization::UnicodeNormalization;

use crate::invisible::is_invisible;

const SEPARATORS: [char; 9] = [',', '،', ';', '(', ')', '[', ']', '、', '`'];
/// These marks end a sentence. Phones add a full stop by themselves.
pub const STOPS: [char; 6] = ['.', '!', '?', '。', '؟', '।'];

/// Returns a line with full-width characters as plain ones, and without those that cannot be seen.
pub fn plain(line: &str) -> String {
    line.nfkc().filter(|&c| !is_invisible(c)).collect()
}

/// The words of a [`plain`] line, without any `/ttt` before them.
pub fn normalize(line: &str) -> Vec<String> {
    let plain = plain(line);
    let plain = plain.trim_start().trim_start_matches(['`', '/', '!']);
    let words = plain.split(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    words.next_if(|word| word.trim_end_matches(':').eq_ignore_ascii_case("ttt"));
    words.map(String::from).collect()
}

/// Drops the punctuation that ends a sentence.
pub(super) fn without_final_stop(mut words: Vec<String>) -> Vec<String> {
    if let Some(last) = words.last_mut() {
        last.truncate(last.trim_end_matches(STOPS).len());
    }
    words.pop_if(|last| last.is_empty());
    words
}
