//! The real binary on a pseudo-terminal.

use std::fs::File;
use std::io::{BufReader, Read, Write};
use std::process::ExitStatus;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use rustix::fs::{Mode, OFlags, open};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use tokio::process::Child;
use tokio::time::timeout;

use super::Bot;
use super::discord::PATIENCE;

pub struct Terminal {
    child: Child,
    master: File,
    output: Receiver<u8>,
}

impl Terminal {
    pub fn run(bot: &Bot, arguments: &[&str]) -> Self {
        let master = File::from(openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
        fcntl_setfd(&master, FdFlags::CLOEXEC).unwrap();
        grantpt(&master).unwrap();
        unlockpt(&master).unwrap();
        let name = ptsname(&master, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = || open(&name, flags, Mode::empty()).unwrap();
        let child = bot.command(arguments).stdin(slave()).stdout(slave()).stderr(slave()).spawn();

        // A plain read cannot time out, so a thread does the reading until the program ends.
        let (sender, output) = mpsc::channel();
        let bytes = BufReader::new(master.try_clone().unwrap()).bytes();
        thread::spawn(move || bytes.map_while(Result::ok).try_for_each(|byte| sender.send(byte)));
        Self { child: child.unwrap(), master, output }
    }

    pub fn press(&mut self, keys: &str) {
        self.master.write_all(keys.as_bytes()).unwrap();
    }

    /// Reads the output up to the end of the next `text`.
    #[track_caller]
    pub fn shows(&self, text: &str) -> &Self {
        let mut read = Vec::new();
        while !read.ends_with(text.as_bytes()) {
            let Ok(byte) = self.output.recv_timeout(PATIENCE) else {
                panic!("no {text:?} in {:?}", String::from_utf8_lossy(&read));
            };
            read.push(byte);
        }
        self
    }

    pub async fn exit(mut self) -> ExitStatus {
        timeout(PATIENCE, self.child.wait()).await.expect("it ends").unwrap()
    }
}
