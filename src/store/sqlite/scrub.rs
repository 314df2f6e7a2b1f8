//! Overwrites the stale copies of rows that SQLite leaves in the unused middle of its pages.
//!
//! `secure_delete` overwrites a row where it stands. But a row that has moved to another page may have
//! left a copy behind, and only `VACUUM` removes that, by rewriting the whole store. This takes one
//! read of the file. The format is at <https://sqlite.org/fileformat.html#b_tree_pages>.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;

const FILE_HEADER: usize = 100;
/// The number of bytes that are read at a time, which is a multiple of every page size.
const CHUNK: u64 = 1 << 18;
/// A page that is no b-tree page begins with the number of another. Below this many pages, the first
/// byte of that number cannot be taken for a b-tree page's type.
const MAX_PAGES: u64 = 1 << 25;

/// Reads the whole file, so that a [`scrub`] right afterwards does not wait for the disk.
pub fn preload(mut file: &File) -> io::Result<()> {
    file.rewind()?;
    io::copy(&mut io::BufReader::with_capacity(CHUNK as usize, file), &mut io::sink()).map(drop)
}

/// Zeroes the unused space of every b-tree page. The log must be empty, and the write lock held. No
/// byte that SQLite reads is changed, so readers and a power cut do no harm.
pub fn scrub(mut file: &File) -> io::Result<()> {
    let page_size = page_size(file)?;
    let mut chunk = Vec::new();
    for start in (0..file.metadata()?.len()).step_by(CHUNK as usize) {
        chunk.clear();
        file.seek(SeekFrom::Start(start))?;
        file.take(CHUNK).read_to_end(&mut chunk)?;
        let mut has_changed = false;
        // The first page has only the schema.
        for page in chunk.chunks_exact_mut(page_size).skip(usize::from(start == 0)) {
            if let Some(unused) = unused_range(page).and_then(|range| page.get_mut(range))
                && unused.iter().fold(0, |bits, byte| bits | byte) != 0
            {
                unused.fill(0);
                has_changed = true;
            }
        }
        if has_changed {
            file.seek(SeekFrom::Start(start))?;
            file.write_all(&chunk)?;
        }
    }
    Ok(())
}

/// Returns the size of a page, if the first byte of each tells whether it is a b-tree page.
fn page_size(mut file: &File) -> io::Result<usize> {
    let mut header = [0; FILE_HEADER];
    file.rewind()?;
    file.read_exact(&mut header)?;
    let size = match number_at(&header, 16) {
        ..512 => 1 << 16,
        size => size,
    };
    let has_pointer_maps = header[52..56] != [0; 4];
    if has_pointer_maps || file.metadata()?.len() / size as u64 >= MAX_PAGES {
        return Err(io::Error::other("the store has auto_vacuum on, or over 33 million pages"));
    }
    Ok(size)
}

/// The bytes between a b-tree page's list of cells and the cells themselves.
fn unused_range(page: &[u8]) -> Option<Range<usize>> {
    let header = match page[0] {
        2 | 5 => 12,
        10 | 13 => 8,
        _ => return None,
    };
    Some(header + 2 * number_at(page, 3)..number_at(page, 5))
}

fn number_at(bytes: &[u8], at: usize) -> usize {
    u16::from_be_bytes([bytes[at], bytes[at + 1]]).into()
}
