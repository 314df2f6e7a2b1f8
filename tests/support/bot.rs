//! The real binary, as a process.

use std::fs;
use std::net::SocketAddr;
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, Command};
use tokio::task::JoinHandle;
use tokio::time::timeout;

use super::Discord;
use super::discord::{PATIENCE, TOKEN, eventually};

pub struct Bot {
    pub folder: TempDir,
    pub program: std::path::PathBuf,
    settings: Vec<(String, String)>,
    process: Option<(Child, JoinHandle<()>)>,
    log: Arc<Mutex<String>>,
}

pub struct Output {
    pub ok: bool,
    pub out: String,
    pub err: String,
}

impl Bot {
    /// With no token, it cannot reach any Discord.
    pub fn offline() -> Self {
        Self {
            folder: TempDir::new().unwrap(),
            program: env!("CARGO_BIN_EXE_ttt").into(),
            settings: Vec::new(),
            process: None,
            log: Arc::default(),
        }
    }

    /// The token is only ever given together with a loopback address.
    pub fn of(discord: &Discord) -> Self {
        Self::offline().set("DISCORD_API_URL", &discord.url).set("DISCORD_TOKEN", TOKEN)
    }

    pub fn set(mut self, name: &str, value: impl ToString) -> Self {
        self.settings.push((name.into(), value.to_string()));
        self
    }

    pub fn set_all(self, settings: &[(&str, &str)]) -> Self {
        settings.iter().fold(self, |bot, (name, value)| bot.set(name, value))
    }

    /// Gives `ttt serve` a public address, on a port that is free just now.
    pub fn with_web(self) -> Self {
        let address = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        self.set("TTT_WEB_ADDR", address).set("TTT_WEB_URL", format!("http://{address}"))
    }

    pub fn web_address(&self) -> SocketAddr {
        self.settings.iter().rfind(|(name, _)| name == "TTT_WEB_ADDR").unwrap().1.parse().unwrap()
    }

    pub async fn until_delivered(&self) {
        super::Database::at(&self.store()).until_delivered().await;
    }

    pub fn store(&self) -> std::path::PathBuf {
        self.folder.path().join("data/ttt.db")
    }

    pub(super) fn command(&self, arguments: &[&str]) -> Command {
        // With SIGXFSZ ignored, a limit on file size acts like a full disk.
        let mut command = Command::new("/bin/sh");
        command.args(["-c", "trap '' XFSZ; exec \"$0\" \"$@\""]).arg(&self.program).args(arguments);
        command.env_clear().envs(self.settings.iter().cloned()).current_dir(self.folder.path());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true);
        command
    }

    /// Runs one command to its end.
    pub async fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
        let mut child = self.spawn_with(arguments);
        let mut stdin = child.stdin.take().unwrap();
        let input = input.as_ref().to_vec();
        tokio::spawn(async move { stdin.write_all(&input).await });
        let output = timeout(PATIENCE, child.wait_with_output()).await.expect("it ends").unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_clean(&format!("{out}{err}"));
        Output { ok: output.status.success(), out, err }
    }

    pub fn spawn_with(&self, arguments: &[&str]) -> Child {
        self.command(arguments).spawn().unwrap()
    }

    /// Starts `ttt serve`, without waiting for it.
    pub fn spawn(&mut self) {
        self.spawn_command("serve");
    }

    /// Starts `ttt web` on a free port, and returns the address that it prints.
    pub async fn start_web(&mut self) -> SocketAddr {
        self.settings.insert(0, ("TTT_WEB_ADDR".into(), "127.0.0.1:0".into()));
        self.spawn_command("web");
        let stdout = self.process.as_mut().unwrap().0.stdout.as_mut().unwrap();
        let mut lines = BufReader::new(stdout).lines();
        let line = timeout(PATIENCE, lines.next_line()).await.unwrap().unwrap().expect("it starts");
        let address = line.rsplit([' ', '/']).find_map(|word| word.parse().ok()).unwrap();
        self.settings.push(("TTT_WEB_ADDR".into(), format!("{address}")));
        address
    }

    fn spawn_command(&mut self, command: &str) {
        self.log.lock().unwrap().clear();
        let mut child = self.spawn_with(&[command]);
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
        let log = self.log.clone();
        let reader = tokio::spawn(async move {
            while let Ok(Some(line)) = lines.next_line().await {
                log.lock().unwrap().push_str(&(line + "\n"));
            }
        });
        self.process = Some((child, reader));
    }

    pub async fn started(mut self) -> Self {
        self.start().await;
        self
    }

    pub async fn start(&mut self) {
        self.spawn();
        self.logs("is connected").await;
        self.logs("Registered /ttt").await;
    }

    pub fn log(&self) -> String {
        self.log.lock().unwrap().clone()
    }

    pub async fn logs(&self, text: &str) {
        eventually(text, || self.log().contains(text).then_some(())).await;
    }

    pub fn pid(&self) -> Pid {
        pid_of(&self.process.as_ref().unwrap().0)
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    /// Stops it in good order, which also has it log any repeats that it has held back.
    pub async fn stop(&mut self) {
        self.signal(Signal::TERM);
        assert!(self.exit().await.success());
    }

    pub async fn kill(&mut self) {
        self.signal(Signal::KILL);
        self.exit().await;
    }

    pub async fn exit(&mut self) -> ExitStatus {
        let (mut child, reader) = self.process.take().unwrap();
        let status = timeout(PATIENCE, child.wait()).await.expect("the bot ends").unwrap();
        reader.await.unwrap();
        status
    }

    /// The address of `/healthz` and `/metrics`, for a bot that was given port 0.
    pub fn http_address(&self) -> String {
        self.log().split("/metrics at http://").nth(1).unwrap().lines().next().unwrap().into()
    }

    pub async fn get(&self, path: &str) -> (u16, String) {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let response =
            client.get(format!("http://{}{path}", self.http_address())).send().await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    }

    /// Linux only.
    pub fn cpu(&self) -> Duration {
        let stat = self.proc("stat");
        let ticks = stat.rsplit(") ").next().unwrap().split(' ').skip(11).take(2);
        Duration::from_millis(10) * ticks.map(|field| field.parse::<u32>().unwrap()).sum::<u32>()
    }

    /// Linux only.
    pub fn resident_mib(&self) -> f64 {
        let status = self.proc("status");
        let kib = status.split("VmRSS:").nth(1).unwrap().split_whitespace().next().unwrap();
        kib.parse::<f64>().unwrap() / 1024.0
    }

    fn proc(&self, file: &str) -> String {
        fs::read_to_string(
            Path::new("/proc").join(self.pid().as_raw_nonzero().to_string()).join(file),
        )
        .unwrap()
    }
}

pub fn pid_of(child: &Child) -> Pid {
    Pid::from_raw(child.id().unwrap() as i32).unwrap()
}

fn assert_clean(log: &str) {
    assert!(!log.contains(TOKEN) && !log.contains("secret-"), "a token is in the log:\n{log}");
    assert!(!log.contains("panicked"), "{log}");
}

/// Every test also checks the log.
impl Drop for Bot {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The bot's log:\n{}", self.log());
        } else {
            assert_clean(&self.log());
        }
    }
}
