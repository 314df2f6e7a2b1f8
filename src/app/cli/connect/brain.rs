//! A running program that speaks the Gomocup protocol, which calls it a brain.

use std::ffi::OsString;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};
use tokio::time::{sleep, timeout};

use super::client::TOKEN_VARIABLE;
use crate::rules::{Move, Size, Variant};

/// How long a program may take to start, which may include loading a network.
const TIME_TO_START: Duration = Duration::from_secs(30);
/// How much longer than it was told a program may think.
const GRACE: Duration = Duration::from_secs(5);
/// Some programs ignore a command that comes just after their move, while their search is still winding down.
const PAUSE: Duration = Duration::from_millis(20);
const MAX_LINE_BYTES: u64 = 65_536;

pub struct Brain {
    pub variant: Variant,
    /// The program is killed when this is dropped.
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Brain {
    pub async fn start(command: &[OsString], variant: Variant) -> Result<Self> {
        let (program, arguments) = command.split_first().context("Name a program after --")?;
        let mut process = Command::new(program)
            .args(arguments)
            .env_remove(TOKEN_VARIABLE)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .with_context(|| format!("Cannot start {}", program.display()))?;
        let (input, output) =
            process.stdin.take().zip(process.stdout.take()).context("There is no pipe")?;
        let mut brain = Self { variant, process, input, output: BufReader::new(output) };
        let Size { rows, cols } = variant.size();
        let start =
            if rows == cols { format!("START {rows}") } else { format!("RECTSTART {cols},{rows}") };
        let is_ready = |line: &str| line.eq_ignore_ascii_case("OK").then_some(());
        brain.ask(&start, &format!("{start}\r\n"), TIME_TO_START, is_ready).await?;
        Ok(brain)
    }

    /// Asks for a move after `moves`. The whole board is sent each time, so that one program can play many games.
    pub async fn think(&mut self, moves: &[Move], time: Duration, left: Duration) -> Result<Move> {
        let mut lines = vec![
            format!("INFO rule {}", self.variant.shape.rule().number()),
            format!("INFO timeout_turn {}", time.as_millis()),
            "INFO timeout_match 0".into(),
            format!("INFO time_left {}", i32::MAX),
            "BOARD".into(),
        ];
        let owner = |index: usize| if (moves.len() - index).is_multiple_of(2) { 1 } else { 2 };
        lines.extend(
            moves
                .iter()
                .enumerate()
                .map(|(index, it)| format!("{},{},{}", it.col, it.row, owner(index))),
        );
        lines.push("DONE\r\n".into());
        let read = |line: &str| {
            let (x, y) = line.split_once(',')?;
            Some((x.trim().parse::<i64>().ok()?, y.trim().parse::<i64>().ok()?))
        };
        sleep(PAUSE).await;
        let (x, y) =
            self.ask("BOARD", &lines.join("\r\n"), (time + GRACE).min(left / 2), read).await?;
        let Size { rows, cols } = self.variant.size();
        let within = |number: i64, count: u8| u8::try_from(number).ok().filter(|&it| it < count);
        let cell = within(y, rows).zip(within(x, cols)).map(|(row, col)| Move { row, col });
        cell.with_context(|| format!("The program played {x},{y}, which is off the board"))
    }

    /// Sends `text`, and waits for a line that `read` takes. Any other line is ignored, unless it reports an error.
    async fn ask<T>(
        &mut self,
        name: &str,
        text: &str,
        time_limit: Duration,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T> {
        let exchange = async {
            // If the program has ended, the read below says so.
            let _ = self.input.write_all(text.as_bytes()).await;
            loop {
                let mut bytes = Vec::new();
                if (&mut self.output).take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).await? == 0
                {
                    bail!(
                        "The program ended before it answered {name}, with {}",
                        self.process.wait().await?
                    );
                }
                let line = String::from_utf8_lossy(&bytes);
                let line = line.trim();
                if line.starts_with("ERROR") || line.starts_with("UNKNOWN") {
                    bail!("The program answered {name} with {line:.200?}");
                }
                if let Some(answer) = read(line) {
                    return Ok(answer);
                }
            }
        };
        let silence = || {
            anyhow!(
                "The program did not answer {name} within {time_limit:.1?}, as the Gomocup protocol asks"
            )
        };
        timeout(time_limit, exchange).await.map_err(|_| silence())?
    }
}
