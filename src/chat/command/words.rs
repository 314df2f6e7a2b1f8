//! Splits a typed line into its words, and reads those that hold digits.

use std::num::IntErrorKind;

use unicode_normalization::UnicodeNormalization;

use crate::model::TimeControl;
use crate::rules::notation::DROP;
use crate::util::text::is_invisible;

/// The longest line that is read as a command, in characters. The moves of a full gomoku board fit.
pub const MAX_LINE: usize = 1_500;
const SEPARATORS: [char; 10] = [',', '،', ';', '(', ')', '[', ']', '、', '`', DROP];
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

/// Reads a clock in the digits of any common script.
pub fn time_control(text: &str) -> Option<TimeControl> {
    TimeControl::parse(&with_ascii_digits(&plain(text)))
}

/// Reads a whole number in the digits of any common script. One that is too large to hold is off
/// the board like any other large one.
pub(super) fn whole_number(text: &str) -> Option<i64> {
    match with_ascii_digits(text).parse::<i64>().map_err(|error| *error.kind()) {
        Ok(number) => Some(number),
        Err(IntErrorKind::PosOverflow) => Some(i64::MAX),
        Err(IntErrorKind::NegOverflow) => Some(i64::MIN),
        Err(_) => None,
    }
}

pub(super) fn with_ascii_digits(text: &str) -> String {
    text.chars().map(ascii_digit).collect()
}

/// Returns the ASCII form of a digit, and any other character as it is.
fn ascii_digit(c: char) -> char {
    // These are the zeros of Arabic, Persian, Devanagari, Bengali, Gurmukhi, Gujarati, Tamil, Telugu,
    // Kannada, Malayalam, Thai, Lao, Myanmar and Khmer. The other digits follow each.
    const ZEROS: [u32; 14] = [
        0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xbe6, 0xc66, 0xce6, 0xd66, 0xe50, 0xed0, 0x1040,
        0x17e0,
    ];
    let digit = |zero: u32| char::from_digit(u32::from(c).checked_sub(zero)?, 10);
    ZEROS.into_iter().find_map(digit).unwrap_or(c)
}
