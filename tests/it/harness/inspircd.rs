//! A real InspIRCd, with accounts from Anope on request. `scripts/test` unpacks both.

use std::path::Path;
use std::time::Duration;

use tokio::process::Child;

use super::in_time;
use super::irc::{Wire, config, free_port, listening, unpacked};
use super::program::{Home, Serving};

pub const PASSWORD: &str = "open-sesame";
const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/inspircd/root");
const SERVICES: &str = "services.test.invalid";

pub struct Inspircd {
    /// This port has no flood limits.
    pub port: u16,
    /// This port has the stock flood limits. Going over them disconnects at once, where a stock
    /// server would first queue 8 kB of lines, so that a test need not flood for a minute to see
    /// it.
    pub limited_port: u16,
    link_port: u16,
    processes: Vec<Child>,
    home: Home,
}

impl Inspircd {
    pub async fn start() -> Self {
        let (home, [port, limited_port, link_port]) = (Home::new(), [(); 3].map(|()| free_port()));
        // By a link, as the checkout's path may hold signs that a configuration cannot.
        std::os::unix::fs::symlink(Path::new(ROOT).join("usr/lib"), home.path("lib")).unwrap();
        let folder = home.path("").display().to_string();
        let anyone = r#"allow="*" resolvehostnames="no" localmax="99" globalmax="99""#;
        let modules = "blockcolor botmode callerid cap hidechans ircv3_accounttag redirect sasl \
                       services_account spanningtree";
        let modules: Vec<_> =
            modules.split(' ').map(|module| format!("<module name=\"{module}\">")).collect();
        let modules = modules.concat();
        home.write(
            "inspircd.conf",
            format!(
                r#"<server name="irc.test.invalid" description="test" network="test" id="001">
                <path moduledir="{folder}lib/inspircd/modules" datadir="{folder}" logdir="{folder}">
                <dns server="127.0.0.1">
                <bind address="127.0.0.1" port="{link_port}" type="servers">
                <bind address="127.0.0.1" port="{limited_port},{port}" type="clients">
                <connect name="limited" port="{limited_port}" {anyone}
                    threshold="10" commandrate="1000" recvq="8192" fakelag="no">
                <connect name="free" {anyone} threshold="100000" commandrate="1000000" recvq="1M">
                <link name="{SERVICES}" ipaddr="127.0.0.1" port="{link_port}" allowmask="127.0.0.1"
                    sendpass="link" recvpass="link">
                <uline server="{SERVICES}">
                <sasl target="{SERVICES}" requiressl="no">
                {modules}"#
            ),
        );
        let process = unpacked(ROOT, "inspircd")
            .args(["--nofork", "--nopid", "--nolog", "--runasroot", "--config"])
            .arg(home.path("inspircd.conf"))
            .spawn()
            .unwrap();
        listening("InspIRCd", port).await;
        Self { port, limited_port, link_port, processes: vec![process], home }
    }

    /// Starts a server with NickServ and SASL, and an account `dicebot` whose password is
    /// [`PASSWORD`].
    pub async fn with_services() -> Self {
        let mut server = Self::start().await;
        let (folder, link_port) = (server.home.path("").display().to_string(), server.link_port);
        server.home.write(
            "services.conf",
            format!(
                r#"uplink {{ host = "127.0.0.1"; port = {link_port}; password = "link" }}
                serverinfo {{ name = "{SERVICES}"; description = "test"; id = "002"; pid = "{folder}pid"; motd = "none" }}
                networkinfo {{ networkname = "test"; nicklen = 30; userlen = 10; hostlen = 64; chanlen = 64 }}
                options {{ casemap = "rfc1459"; seed = 1; readtimeout = 5s; warningtimeout = 4h; timeoutcheck = 3s }}
                service {{ nick = "NickServ"; user = "services"; host = "{SERVICES}"; gecos = "test" }}
                module {{ name = "inspircd3" }}
                module {{ name = "enc_sha256" }}
                module {{ name = "m_sasl" }}
                module {{ name = "nickserv"; client = "NickServ"; forceemail = no }}
                module {{ name = "ns_register"; registration = "none" }}
                module {{ name = "ns_identify" }}
                command {{ service = "NickServ"; name = "REGISTER"; command = "nickserv/register" }}
                command {{ service = "NickServ"; name = "IDENTIFY"; command = "nickserv/identify" }}
                "#
            ),
        );
        let anope = unpacked(ROOT, "anope")
            .args(["--nofork".to_owned(), format!("--modulesdir={folder}lib/anope")])
            .args(["conf", "db", "log"].map(|kind| format!("--{kind}dir={folder}")))
            .spawn();
        server.processes.push(anope.unwrap());

        let mut owner = Wire::register(server.port, "", "dicebot", "owner").await;
        in_time("Anope to link", async {
            loop {
                owner.send("ISON NickServ").await;
                if owner.until(" 303 ").await.contains("NickServ") {
                    break;
                }
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        })
        .await;
        owner.send(format!("PRIVMSG NickServ :REGISTER {PASSWORD}")).await;
        owner.until(" 900 ").await;
        owner.send("QUIT").await;
        owner.until("ERROR").await;
        server
    }

    /// Someone in `#dice`, with a `user@host` of their own. The first to join is its operator.
    pub async fn user(&self, nick: &str) -> Wire {
        Wire::register(self.port, "", nick, nick).await.in_channel().await
    }

    /// Starts the bot with more keys for its network, and waits until it is in `#dice`.
    pub async fn serve(&self, home: &Home, keys: &str) -> Serving {
        let mut bot = home.serve(&(config(self.port) + keys));
        bot.logs("joined").await;
        bot
    }
}
