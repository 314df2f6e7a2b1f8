//! Text from outside: reading it within a limit, and the characters in it that nobody can see.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

/// Reads a whole file, or fails if it is larger than `max_bytes`.
pub fn read_file(path: impl AsRef<Path>, max_bytes: u64) -> io::Result<String> {
    Ok(decode(&read_bytes(path, max_bytes)?))
}

/// Like [`read_file`], for a format that names its own encoding.
pub fn read_bytes(path: impl AsRef<Path>, max_bytes: u64) -> io::Result<Vec<u8>> {
    read_all(File::open(path)?, max_bytes)
}

/// Reads to the end, or fails if there is more than `max_bytes`.
pub fn read_all(input: impl Read, max_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let size = input.take(max_bytes + 1).read_to_end(&mut bytes)?;
    if size as u64 > max_bytes {
        return Err(io::Error::other(format!("it is larger than {} KiB", max_bytes >> 10)));
    }
    Ok(bytes)
}

/// Decodes UTF-8, or UTF-16 with a byte order mark. Whatever is not valid becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Reads a line without its ending, or `None` at the end of input. It drops what is beyond `max_bytes`.
pub fn read_line(input: &mut impl BufRead, max_bytes: u64) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let size = input.by_ref().take(max_bytes).read_until(b'\n', &mut bytes)?;
    if size as u64 == max_bytes && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((size > 0).then(|| String::from_utf8_lossy(&bytes).trim_end_matches(['\r', '\n']).into()))
}

/// Whether `c` takes no room, or only sets the direction of text. Such characters come along with
/// pasted text, and from keyboards for right-to-left scripts.
pub fn is_invisible(c: char) -> bool {
    let has_no_width = matches!(c, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}');
    let is_direction_mark = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}');
    let is_direction_control = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    has_no_width || is_direction_mark || is_direction_control
}
