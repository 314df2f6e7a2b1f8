//! Piskvork's psq: a header with the size, a line `x,y,milliseconds` for each move, counted from 1,
//! and then the players' names and perhaps the rule.

use anyhow::{Context, Result, bail};

use super::{Record, Setup, variant_of_rule};
use crate::rules::{Coordinates, Size};

pub fn read(text: &str) -> Result<Record> {
    let text = text.replace("\r\n", "\n");
    let lines = text.split(['\r', '\n']).map(str::trim);
    let mut lines = (1..).zip(lines).filter(|(_, line)| !line.is_empty());
    let size = lines.next().and_then(|(_, header)| size(header));
    let size = size.context("Line 1 gives no size, as in \"Piskvorky 15x15, 11:11, 0\".")?;
    let lines: Vec<(usize, &str)> = lines.collect();
    let moves: Vec<_> = lines.iter().map_while(|(_, line)| cell(line)).collect();
    let trailer = &lines[moves.len()..];
    let looks_like_a_move = |line: &str| {
        line.starts_with(|c: char| c.is_ascii_digit()) && line.matches(',').count() >= 2
    };
    if let [(number, line), ..] = trailer
        && trailer.iter().any(|(_, line)| looks_like_a_move(line))
    {
        bail!("Line {number}, {line:.32?}, is not a move such as \"8,8,0\".");
    }
    let rule = trailer.last().and_then(|(_, line)| line.split_once(','));
    let rule = rule.filter(|(number, _)| number.parse::<i32>().is_ok());
    let variant = rule.map_or(Ok(None), |(_, name)| variant_of_rule(name))?;
    Ok(Record { size, variant, setup: Setup::default(), moves })
}

fn size(header: &str) -> Option<Size> {
    let (cols, rows) = header.split([' ', ',']).find_map(|word| word.split_once('x'))?;
    Some(Size { rows: rows.parse().ok()?, cols: cols.parse().ok()? })
}

fn cell(line: &str) -> Option<Coordinates> {
    let mut numbers = line.split(',').map(|number| number.trim().parse::<i32>().ok());
    let (x, y) = (numbers.next()??, numbers.next()??);
    Some(Coordinates { row: i64::from(y) - 1, col: i64::from(x) - 1 })
}
