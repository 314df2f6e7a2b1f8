//! Lines from standard input.

use std::io::{self, BufRead, Read};
use std::thread;

use tokio::sync::mpsc;

use crate::command::MAX_LINE;

/// Enough for one character too many, so that a line which is cut here is refused as too long.
const MAX_BYTES: u64 = 4 * (MAX_LINE as u64 + 1);

/// Reads on a thread of its own, since a read from a terminal cannot be interrupted. The channel
/// closes at the end of input.
pub fn lines() -> mpsc::Receiver<String> {
    let (sender, receiver) = mpsc::channel(1);
    thread::spawn(move || {
        let mut stdin = io::stdin().lock();
        while let Ok(Some(line)) = read_line(&mut stdin)
            && sender.blocking_send(line).is_ok()
        {}
    });
    receiver
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let size = input.by_ref().take(MAX_BYTES).read_until(b'\n', &mut bytes)?;
    if size as u64 == MAX_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((size > 0).then(|| String::from_utf8_lossy(&bytes).trim_end_matches(['\r', '\n']).into()))
}
