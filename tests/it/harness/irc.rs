//! A real ngircd, and a bare line connection that plays a user or a scripted server.

use std::env::consts::ARCH;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::process::{Child, Command};

use super::in_time;
use super::program::{Home, Serving};

pub struct Ngircd {
    pub port: u16,
    /// Its certificate, for 127.0.0.1, is `certificate.pem` in `home`.
    pub tls_port: u16,
    pub home: Home,
    process: Child,
}

/// Finds ngircd on the path, or where `scripts/test` unpacks it.
fn ngircd() -> Command {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let installed = std::env::split_paths(&path)
        .chain(["/usr/sbin", "/usr/local/sbin"].map(PathBuf::from))
        .map(|folder| folder.join("ngircd"))
        .find(|program| program.is_file());
    match installed {
        Some(program) => server(&program),
        None => unpacked(concat!(env!("CARGO_MANIFEST_DIR"), "/target/ngircd/root"), "ngircd"),
    }
}

/// A server that `scripts/test` has unpacked into `root`, with the libraries that came with it.
pub(super) fn unpacked(root: &str, name: &str) -> Command {
    let program = Path::new(root).join("usr/sbin").join(name);
    assert!(program.is_file(), "these tests need {name}: run scripts/test, which fetches it");
    // Relative, as a list of paths cannot hold a checkout with a colon in its name.
    let libraries = format!("usr/lib:usr/lib/{ARCH}-linux-gnu:lib/{ARCH}-linux-gnu");
    let mut command = server(&program);
    command.current_dir(root).env("LD_LIBRARY_PATH", libraries);
    command
}

fn server(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.stdout(Stdio::null()).kill_on_drop(true);
    command
}

pub(super) async fn listening(name: &str, port: u16) {
    in_time(&format!("{name} to listen"), async {
        while TcpStream::connect(("127.0.0.1", port)).await.is_err() {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    })
    .await;
}

/// Finds a port below the range that the system hands out, so that no outgoing connection takes it
/// meanwhile.
pub fn free_port() -> u16 {
    use std::sync::atomic::{AtomicU32, Ordering};
    static TAKEN: AtomicU32 = AtomicU32::new(0);
    let next = || {
        10_000
            + ((std::process::id() * 211 + TAKEN.fetch_add(1, Ordering::Relaxed)) % 20_000) as u16
    };
    std::iter::repeat_with(next)
        .find(|&port| std::net::TcpListener::bind(("127.0.0.1", port)).is_ok())
        .unwrap()
}

impl Ngircd {
    pub async fn start() -> Self {
        Self::with("").await
    }

    /// Starts a server with more lines in its `[Global]` section.
    pub async fn with(global: &str) -> Self {
        let (home, port, tls_port) = (Home::new(), free_port(), free_port());
        let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        home.write("certificate.pem", made.cert.pem());
        home.write("key.pem", made.signing_key.serialize_pem());
        home.write("include/empty", "");
        let [certificate, key, include] = ["certificate.pem", "key.pem", "include"]
            .map(|name| home.path(name).display().to_string());
        let config = format!(
            "[Global]\nName = irc.test.invalid\nInfo = test\nListen = 127.0.0.1\nPorts = {port}\nMotdPhrase = hi\n{global}\n\
             [Limits]\nMaxConnectionsIP = 0\nMaxJoins = 0\nMaxNickLength = 30\nMaxPenaltyTime = 0\n\
             [Options]\nDNS = no\nIdent = no\nPAM = no\nIncludeDir = {include}\n\
             [SSL]\nPorts = {tls_port}\nCertFile = {certificate}\nKeyFile = {key}\nDHFile = {}/tests/data/ffdhe2048.pem\n",
            env!("CARGO_MANIFEST_DIR"),
        );
        home.write("ngircd.conf", config);
        Self { port, tls_port, process: Self::spawn(&home, port).await, home }
    }

    async fn spawn(home: &Home, port: u16) -> Child {
        let process = ngircd().arg("-n").arg("-f").arg(home.path("ngircd.conf")).spawn().unwrap();
        listening("ngircd", port).await;
        process
    }

    pub async fn restart(&mut self) {
        self.process.kill().await.unwrap();
        self.process = Self::spawn(&self.home, self.port).await;
    }

    /// Someone in `#dice`. The first to join is its operator. All share one `user@host`.
    pub async fn user(&self, nick: &str) -> Wire {
        self.user_after("", nick).await
    }

    /// Puts someone in `#dice` who must first send a line such as `PASS`.
    pub async fn user_after(&self, first: &str, nick: &str) -> Wire {
        Wire::register(self.port, first, nick, "user").await.in_channel().await
    }

    /// Someone in `#dice` whose address has `user` before its `@`.
    pub async fn user_at(&self, nick: &str, user: &str) -> Wire {
        Wire::register(self.port, "", nick, user).await.in_channel().await
    }

    /// Starts the bot, and waits until it is in `#dice`.
    pub async fn serve(&self, home: &Home) -> Serving {
        let mut bot = home.serve(&config(self.port));
        bot.logs("joined").await;
        bot
    }
}

/// A network with `#dice`, and next to no flood control. More keys can follow.
pub fn config(port: u16) -> String {
    format!(
        "[[irc]]\nserver = '127.0.0.1'\nport = {port}\ntls = false\nchannels = ['#dice']\nline_interval_ms = 1\n"
    )
}

pub struct Wire(BufReader<TcpStream>);

impl Wire {
    fn new(socket: TcpStream) -> Self {
        socket.set_nodelay(true).unwrap();
        Self(BufReader::new(socket))
    }

    /// A user who sends `first`, if anything, before their nick.
    pub(super) async fn register(port: u16, first: &str, nick: &str, user: &str) -> Self {
        let mut wire = Self::new(TcpStream::connect(("127.0.0.1", port)).await.unwrap());
        wire.send(format!("{first}\r\nNICK {nick}\r\nUSER {user} 0 * :user").trim_start()).await;
        wire.until(" 001 ").await;
        wire
    }

    pub(super) async fn in_channel(mut self) -> Self {
        self.send("JOIN #dice").await;
        self.until(" 366 ").await;
        self
    }

    /// The server's end of the bot's next connection.
    pub async fn accept(listener: &TcpListener) -> Self {
        Self::new(in_time("the bot to connect", listener.accept()).await.unwrap().0)
    }

    pub async fn send(&mut self, line: impl AsRef<[u8]>) {
        self.0.write_all(&[line.as_ref(), b"\r\n"].concat()).await.unwrap();
    }

    /// Leaves the network, and waits until the nick is free.
    pub async fn quit(mut self) {
        self.send("QUIT").await;
        self.until("ERROR").await;
    }

    /// Changes the nick, and waits until the server has.
    pub async fn rename(&mut self, nick: &str) {
        self.send(format!("NICK {nick}")).await;
        self.until(&format!("NICK :{nick}")).await;
    }

    /// Skips to the next line that contains `part`.
    pub async fn until(&mut self, part: &str) -> String {
        loop {
            let mut line = Vec::new();
            assert_ne!(
                in_time(part, self.0.read_until(b'\n', &mut line)).await.unwrap(),
                0,
                "closed before {part:?}"
            );
            let line = String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).to_owned();
            if line.contains(part) {
                return line;
            }
        }
    }

    /// The target and text of the bot's next message, without formatting codes.
    pub async fn hear(&mut self) -> (String, String) {
        loop {
            let line = self.until("PRIVMSG ").await;
            if line.starts_with(":dicebot") || line.starts_with("PRIVMSG") {
                let (target, text) =
                    line.split_once("PRIVMSG ").unwrap().1.split_once(' ').unwrap();
                return (
                    target.to_owned(),
                    text.strip_prefix(':').unwrap_or(text).replace(['\x02', '\x0f'], ""),
                );
            }
        }
    }

    /// Says something in `#dice`, and gives all lines of the answer. A roll marks their end.
    pub async fn say(&mut self, text: &str) -> Vec<String> {
        self.send(format!("PRIVMSG #dice :{text}\r\nPRIVMSG #dice :dicebot: 0 # over")).await;
        let mut lines = Vec::new();
        loop {
            match self.hear().await.1 {
                line if line.ends_with(": 0 # over") => return lines,
                line => lines.push(line),
            }
        }
    }
}
