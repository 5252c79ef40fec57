//! The `dicebot` program, in a folder of its own.

use std::path::PathBuf;
use std::process::{ExitStatus, Stdio};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, PgConnection, SqliteConnection};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};
use tokio::sync::watch;

use super::in_time;

/// Top-level keys, for a test that types faster than any person.
pub const NO_RATE_LIMITS: &str = "rate_limit.person = 0\nrate_limit.channel = 0\n";

pub struct Home {
    folder: TempDir,
    /// The database is a path or a URL.
    pub location: String,
}

pub struct Finished {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { location: folder.path().join("dicebot.db").to_str().unwrap().to_owned(), folder }
    }

    /// A home whose database is elsewhere.
    pub fn using(location: &str) -> Self {
        Self { location: location.to_owned(), ..Self::new() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    /// Any program, with nothing of the caller's environment, and this home's database.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("HOME", self.folder.path())
            .env("DICEBOT_DATABASE", &self.location)
            // A slow disk must not change a reply.
            .env("DICEBOT_SAVE_WAIT_MS", "30000")
            .current_dir(self.folder.path());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true);
        command
    }

    /// `dicebot` with exactly these arguments.
    fn exact_command(&self, arguments: &[&str]) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_dicebot"));
        command.args(arguments);
        command
    }

    /// `dicebot` with these arguments. A `chat` that names no style gets the classic one, whose
    /// short line keeps a test of some other feature apart from the layout of the working.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.exact_command(arguments);
        let has_style = arguments.iter().any(|argument| argument.starts_with("--style"));
        if arguments.first() == Some(&"chat") && !has_style {
            command.args(["--style", "classic"]);
        }
        command
    }

    pub async fn run(&self, arguments: &[&str], input: &str) -> Finished {
        Self::finish(self.command(arguments), input).await
    }

    /// Runs `dicebot` with no argument added, for a test of its defaults.
    pub async fn run_exactly(&self, arguments: &[&str], input: &str) -> Finished {
        Self::finish(self.exact_command(arguments), input).await
    }

    async fn finish(mut command: Command, input: &str) -> Finished {
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        // A program that refuses to start does not read its input.
        let feeding = async move { drop(stdin.write_all(input.as_bytes()).await) };
        let ((), output) =
            in_time("dicebot to end", async { tokio::join!(feeding, child.wait_with_output()) })
                .await;
        let output = output.unwrap();
        Finished {
            code: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// A second way into the database, as another process has.
    pub async fn database(&self) -> SqliteConnection {
        SqliteConnectOptions::new()
            .filename(self.path("dicebot.db"))
            .create_if_missing(true)
            .connect()
            .await
            .unwrap()
    }

    /// Runs a statement behind the bot's back, in either store.
    pub async fn sql(&self, statement: &'static str) {
        if self.location.starts_with("postgres://") {
            let mut database = PgConnection::connect(&self.location).await.unwrap();
            sqlx::raw_sql(statement).execute(&mut database).await.unwrap();
            return database.close().await.unwrap();
        }
        let mut database = self.database().await;
        sqlx::raw_sql(statement).execute(&mut database).await.unwrap();
        database.close().await.unwrap();
    }

    /// Holds the write lock until it is dropped.
    pub async fn lock_database(&self) -> SqliteConnection {
        let mut database = self.database().await;
        sqlx::raw_sql("BEGIN EXCLUSIVE").execute(&mut database).await.unwrap();
        database
    }

    /// `dicebot chat`, with options such as `--user ann --faces 3,5`.
    pub fn chat(&self, options: &str) -> Chat {
        let arguments: Vec<&str> = ["chat"].into_iter().chain(options.split_whitespace()).collect();
        Chat::start(&mut self.command(&arguments))
    }

    /// `dicebot serve`, with this configuration and the most talkative log.
    pub fn serve(&self, config: &str) -> Serving {
        Serving::start(
            self.command(&["serve"]).env("DICEBOT_SETTINGS", config).env("RUST_LOG", "trace"),
        )
    }
}

pub struct Chat {
    pub child: Child,
    pub input: ChildStdin,
    replies: Lines<BufReader<ChildStdout>>,
}

impl Chat {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        Self {
            input: child.stdin.take().unwrap(),
            replies: BufReader::new(child.stdout.take().unwrap()).lines(),
            child,
        }
    }

    /// Types a line, and gives the next reply.
    pub async fn say(&mut self, line: &str) -> String {
        self.input.write_all(format!("{line}\n").as_bytes()).await.unwrap();
        self.reply().await.unwrap_or_else(|| panic!("no reply to {line}"))
    }

    /// Types each line, and checks that its reply has the given words.
    pub async fn expect(&mut self, exchanges: &[(&str, &str)]) {
        for (line, words) in exchanges {
            let reply = self.say(line).await;
            assert!(reply.contains(words), "{line:?} gave {reply:?}, without {words:?}");
        }
    }

    /// Types a line again and again, until its reply has the given words.
    pub async fn repeat_until(&mut self, line: &str, words: &str) {
        let repeating = async {
            while !self.say(line).await.contains(words) {
                tokio::time::sleep(std::time::Duration::from_millis(20)).await;
            }
        };
        in_time(&format!("{line:?} to give {words:?}"), repeating).await;
    }

    /// Reads the next reply, or `None` once the program has ended.
    pub async fn reply(&mut self) -> Option<String> {
        let mut lines = Vec::new();
        loop {
            match in_time("a reply", self.replies.next_line()).await.ok()?? {
                line if line.is_empty() => return Some(lines.join("\n")),
                line => lines.push(line),
            }
        }
    }

    /// Ends the input, and waits until all is saved.
    pub async fn leave(mut self) {
        drop(self.input);
        assert!(in_time("chat to end", self.child.wait()).await.unwrap().success());
    }
}

pub struct Serving {
    pub child: Child,
    log: watch::Receiver<String>,
}

impl Serving {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
        let (writer, log) = watch::channel(String::new());
        tokio::spawn(async move {
            while let Ok(Some(line)) = lines.next_line().await {
                eprintln!("dicebot| {line}");
                writer.send_modify(|log| log.extend([&line, "\n"]));
            }
        });
        Self { child, log }
    }

    pub async fn logs(&mut self, part: &str) {
        in_time(part, self.log.wait_for(|log| log.contains(part)))
            .await
            .unwrap_or_else(|_| panic!("dicebot ended without logging {part:?}"));
    }

    pub fn terminate(&self) {
        assert!(
            std::process::Command::new("kill")
                .arg(self.child.id().unwrap().to_string())
                .status()
                .unwrap()
                .success()
        );
    }

    /// Waits for the program to end, and returns its status and its whole log.
    pub async fn ended(mut self) -> (ExitStatus, String) {
        let status = in_time("dicebot to end", self.child.wait()).await.unwrap();
        while self.log.changed().await.is_ok() {}
        (status, self.log.borrow().clone())
    }

    /// Sends SIGTERM, and gives the whole log.
    pub async fn stop(self) -> String {
        self.terminate();
        let (status, log) = self.ended().await;
        assert!(status.success(), "{status}");
        log
    }
}
