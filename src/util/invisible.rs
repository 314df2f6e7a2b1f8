//! The characters that people cannot see in what they type or are called.

/// Whether `c` takes no room, or only sets the direction of text. Such characters come along with
/// pasted text, and from keyboards for right-to-left scripts.
pub fn is_invisible(c: char) -> bool {
    let has_no_width = matches!(c, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}');
    let is_direction_mark = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}');
    let is_direction_control = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    has_no_width || is_direction_mark || is_direction_control
}
