//! Tells a whole backup from one that was cut short or has a changed byte.
//!
//! SQLite notices neither if its structure stays sound. So a backup carries a CRC-32 of its pages, in
//! the two fields that SQLite's header keeps for applications: <https://sqlite.org/fileformat.html>.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, Write};

use super::OpenError;

const HEADER: usize = 100;
/// The offset of `user_version`, which holds the checksum.
const CHECKSUM_AT: usize = 60;
/// The offset of `application_id`, which holds the header's [`stamp`] as it was for that checksum.
const STAMP_AT: usize = 68;

/// Writes the checksum into a new backup.
pub fn add(mut file: &File) -> io::Result<()> {
    let mut header = read_header(file)?;
    let (checksum, stamp) = (of_rest(file)?, stamp(&header));
    header[CHECKSUM_AT..][..4].copy_from_slice(&checksum.to_be_bytes());
    header[STAMP_AT..][..4].copy_from_slice(&stamp.to_be_bytes());
    file.rewind()?;
    file.write_all(&header)
}

/// Checks a backup's length, and its checksum unless it has none or SQLite has written to it since.
pub fn check(file: &File) -> Result<(), OpenError> {
    let damaged = |why: &str| OpenError::Damaged(why.into());
    let header = read_header(file).ok().filter(|header| header.starts_with(b"SQLite format 3\0"));
    let header = header.ok_or_else(|| damaged("it is no SQLite file"))?;
    let field = |at: usize| u32::from_be_bytes([0, 1, 2, 3].map(|index| header[at + index]));
    // A page size of 1 stands for 65,536.
    let page_size = u64::from(header[16]) << 8 | u64::from(header[17]) << 16;
    if file.metadata()?.len() < page_size * u64::from(field(28)) {
        return Err(damaged("its end is missing"));
    }
    if field(STAMP_AT) == stamp(&header) && field(CHECKSUM_AT) != of_rest(file)? {
        return Err(damaged("its checksum is wrong"));
    }
    Ok(())
}

/// A hash of the header's journal mode and change counter, one of which any write by SQLite changes.
fn stamp(header: &[u8; HEADER]) -> u32 {
    crc32fast::hash(&header[18..28])
}

fn read_header(mut file: &File) -> io::Result<[u8; HEADER]> {
    let mut header = [0; HEADER];
    file.rewind()?;
    file.read_exact(&mut header).map(|()| header)
}

fn of_rest(file: &File) -> io::Result<u32> {
    let mut reader = BufReader::new(file);
    let mut hasher = crc32fast::Hasher::new();
    while let bytes @ [_, ..] = reader.fill_buf()? {
        hasher.update(bytes);
        let length = bytes.len();
        reader.consume(length);
    }
    Ok(hasher.finalize())
}
