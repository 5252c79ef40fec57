//! A real PostgreSQL server of a test's own, which can be crashed and started again.

use std::env::consts::ARCH;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use sqlx::{Connection, PgConnection};
use tokio::process::{Child, Command};

use super::in_time;
use super::irc::free_port;
use super::program::Home;

pub const PASSWORD: &str = "swordfish";
/// `scripts/test` unpacks PostgreSQL here, unless it is installed.
const UNPACKED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/postgresql/root");
/// PostgreSQL refuses to run as root, so root's tests run it as this user.
const NOBODY: u32 = 65_534;

pub struct Postgres {
    pub port: u16,
    /// This folder holds the data, and the server's certificate as `server.crt`.
    pub home: Home,
    /// The programs are under this root, which is `/` if they are installed.
    root: PathBuf,
    is_root_user: bool,
    process: Option<Child>,
}

/// Finds a program where Debian puts it.
fn debian_program(root: &Path, name: &str) -> Option<PathBuf> {
    let versions = std::fs::read_dir(root.join("usr/lib/postgresql")).ok()?;
    versions
        .map(|version| version.unwrap().path().join("bin").join(name))
        .filter(|path| path.is_file())
        .max()
}

impl Postgres {
    pub async fn start() -> Self {
        let home = Home::new();
        let is_root_user = home.path("").metadata().unwrap().uid() == 0;
        let root = PathBuf::from(if Path::new(UNPACKED).exists() { UNPACKED } else { "/" });
        let mut server = Self { port: free_port(), home, root, is_root_user, process: None };
        server.create().await;
        server.start_again().await;
        server
    }

    async fn create(&mut self) {
        let identity = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
        self.home.write("server.crt", identity.cert.pem());
        self.home.write("server.key", identity.signing_key.serialize_pem());
        self.home.write("password", PASSWORD);
        std::fs::set_permissions(self.home.path("server.key"), PermissionsExt::from_mode(0o600))
            .unwrap();
        if self.is_root_user {
            for name in ["", "server.key", "server.crt", "password"] {
                chown(self.home.path(name), Some(NOBODY), Some(NOBODY)).unwrap();
            }
        }
        // The other user may have no way into root's checkout, so it gets a copy.
        if self.is_root_user && self.root != Path::new("/") {
            let copy = self.home.path("root");
            let copying = Command::new("cp").arg("-a").args([&self.root, &copy]).status();
            assert!(copying.await.unwrap().success());
            self.root = copy;
        }
        let options =
            "-D data -U dicebot --pwfile password -A scram-sha-256 -E UTF8 --locale C --no-sync";
        let created = self.program("initdb").args(options.split(' ')).output().await;
        let created =
            created.expect("these tests need PostgreSQL: run scripts/test, which fetches it");
        assert!(created.status.success(), "{}", String::from_utf8_lossy(&created.stderr));
    }

    fn program(&self, name: &str) -> Command {
        let mut command =
            Command::new(debian_program(&self.root, name).unwrap_or_else(|| name.into()));
        let libraries = self.root.join(format!("usr/lib/{ARCH}-linux-gnu"));
        command
            .current_dir(self.home.path(""))
            .env("LD_LIBRARY_PATH", libraries)
            .env("LC_ALL", "C");
        if self.is_root_user {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    /// Starts the server on its data, and waits until it answers.
    pub async fn start_again(&mut self) {
        let mut command = self.program("postgres");
        command.args(["-D", "data", "-h", "127.0.0.1", "-k", "", "-p", &self.port.to_string()]);
        command.args(["--ssl=on", "--ssl_cert_file=../server.crt", "--ssl_key_file=../server.key"]);
        command.arg("--dynamic_shared_memory_type=mmap");
        let log = std::fs::File::create(self.home.path("server.log")).unwrap();
        let url = self.url();
        let process =
            self.process.insert(command.stdout(Stdio::null()).stderr(log).spawn().unwrap());
        in_time("PostgreSQL to answer", async {
            while PgConnection::connect(&url).await.is_err() {
                let log = || std::fs::read_to_string(self.home.path("server.log")).unwrap();
                assert!(process.try_wait().unwrap().is_none(), "{}", log());
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        })
        .await;
    }

    pub fn url(&self) -> String {
        format!("postgres://dicebot:{PASSWORD}@127.0.0.1:{}/postgres?sslmode=disable", self.port)
    }

    /// Ends the server with no shutdown, so that it must recover from its log when it starts again.
    pub fn crash(&mut self) {
        let Some(mut process) = self.process.take() else { return };
        let Some(id) = process.id() else { return };
        std::process::Command::new("kill").args(["-QUIT", &id.to_string()]).status().unwrap();
        while process.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.crash();
    }
}
