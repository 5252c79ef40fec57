//! Where a database is: in a file, or on a PostgreSQL server.

use std::convert::Infallible;
use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, ensure};
use serde::Deserialize;
use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use url::Url;

/// A URL may have these parameters. sqlx would ignore a mistyped one, and log its value.
const PARAMETERS: [&str; 11] = [
    "sslmode",
    "sslrootcert",
    "sslcert",
    "sslkey",
    "host",
    "port",
    "dbname",
    "user",
    "password",
    "application_name",
    "options",
];

/// A location has no `Debug`, and its `Display` leaves out all that may be secret.
#[derive(Clone, Deserialize)]
#[serde(from = "String")]
pub enum Location {
    File(PathBuf),
    Server(ServerUrl),
}

/// A URL as it was given. It is checked only when it is used, as whatever reads a flag or a key
/// would quote a bad one in its error.
#[derive(Clone)]
pub struct ServerUrl {
    text: String,
    /// A database that dicebot has never used is refused, and gets no tables.
    pub(crate) must_exist: bool,
}

impl From<String> for Location {
    /// Anything that looks like a connection string counts as one. Taken for a path, a mistyped one
    /// would become a new database, with the password in its name.
    fn from(text: String) -> Self {
        let start = text.trim_start().to_ascii_lowercase();
        let user = text.split_once('@').map_or("", |(user, _)| user);
        let is_url = text.contains("://")
            || (user.contains(':') && !user.contains(['/', '\\']))
            || text.contains("password=")
            || ["postgres:", "postgresql:", "postgres//", "postgresql//"]
                .iter()
                .any(|scheme| start.starts_with(scheme));
        if is_url {
            Self::Server(ServerUrl { text, must_exist: false })
        } else {
            Self::File(text.into())
        }
    }
}

impl From<OsString> for Location {
    fn from(text: OsString) -> Self {
        text.into_string().map_or_else(|path| Self::File(path.into()), Self::from)
    }
}

impl FromStr for Location {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(text.to_owned().into())
    }
}

impl Location {
    /// Refuses a URL that is not well formed, without connecting.
    pub fn check(&self) -> anyhow::Result<()> {
        match self {
            Self::File(_) => Ok(()),
            Self::Server(url) => url.options().map(drop),
        }
    }

    /// Insists on a database that exists, so that a mistyped name does not pass for an empty one. A
    /// server's is refused when it is opened.
    pub fn existing(mut self) -> anyhow::Result<Self> {
        match &mut self {
            Self::File(path) => {
                ensure!(path.exists(), "there is no database at {}", path.display())
            }
            Self::Server(url) => url.must_exist = true,
        }
        Ok(self)
    }
}

impl ServerUrl {
    /// Reads the URL. No error quotes any part of it.
    pub(crate) fn options(&self) -> anyhow::Result<PgConnectOptions> {
        const FORM: &str = "a database's URL looks like postgres://USER:PASSWORD@HOST:PORT/NAME, \
            with each @ / ? # or % of the password percent-encoded, such as %40 for @";
        let url = Url::parse(&self.text).ok().context(FORM)?;
        let is_postgres = ["postgres", "postgresql"].contains(&url.scheme()) && url.has_authority();
        // An @ after the host means that a part of the password was read as the host or the name.
        let is_cut_wrong =
            url[url::Position::BeforePath..].contains('@') || url.fragment().is_some();
        ensure!(is_postgres && !is_cut_wrong, FORM);
        ensure!(
            url.query_pairs().all(|(key, _)| PARAMETERS.contains(&&*key)),
            "the database's URL has an unknown parameter; it may have {}",
            PARAMETERS.join(", ")
        );
        let options = PgConnectOptions::from_url(&url).ok().context(
            "the database's URL has a bad port or sslmode, which is disable, prefer, require, verify-ca or verify-full",
        )?;
        let has_mode = url.query_pairs().any(|(key, _)| key == "sslmode")
            || std::env::var_os("PGSSLMODE").is_some();
        let host = options.get_host().trim_matches(['[', ']']);
        let is_local = options.get_socket().is_some()
            || host.starts_with('/')
            || host == "localhost"
            || host.parse::<std::net::IpAddr>().is_ok_and(|address| address.is_loopback());
        // PostgreSQL's own default would trust any server, and fall back to no encryption.
        Ok(if has_mode || is_local { options } else { options.ssl_mode(PgSslMode::VerifyFull) })
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Server(url) => match url.options() {
                Ok(to) => {
                    let name = to.get_database().unwrap_or_default();
                    write!(f, "postgres://{}:{}/{name}", to.get_host(), to.get_port())
                }
                Err(_) => f.write_str("at the given URL"),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn options(text: &str) -> anyhow::Result<PgConnectOptions> {
        match Location::from(text.to_owned()) {
            Location::Server(url) => url.options(),
            Location::File(_) => panic!("{text} was taken for a file"),
        }
    }

    #[test]
    fn a_bad_url_is_refused_without_a_word_of_it() {
        for text in [
            "postgress://ann:hunter2@db.invalid/dice",
            "postgres:/ann:hunter2@db.invalid/dice",
            "postgres//ann:hunter2@db.invalid/dice",
            "postgres://ann:12/hunter2@db.invalid/dice",
            "postgres://ann:12?hunter2@db.invalid/dice",
            "postgres://ann:12#hunter2@db.invalid/dice",
            "postgres://ann:hunter2/dice",
            "postgres://db.invalid/dice?pasword=hunter2",
            "postgres://db.invalid/dice?password=a&hunter2",
            "postgres://db.invalid/dice?sslmode=hunter2",
            "ann:hunter2@db.invalid/dice",
            "host=db.invalid password=hunter2",
        ] {
            let shown =
                format!("{:#} {}", options(text).unwrap_err(), Location::from(text.to_owned()));
            assert!(shown.contains("URL") && !shown.contains("hunter2"), "{text}: {shown}");
        }
    }

    #[test]
    fn a_good_url_is_shown_without_its_password() {
        for text in [
            " postgresql://ann:hunter2@db.invalid/dice\n",
            "postgres://ann:a@hunter2@db.invalid:5432/dice",
            "postgres://db.invalid/dice?user=ann&password=hunter2",
        ] {
            assert_eq!(
                Location::from(text.to_owned()).to_string(),
                "postgres://db.invalid:5432/dice"
            );
        }
    }

    #[test]
    fn a_server_elsewhere_must_prove_who_it_is_unless_the_url_says_otherwise() {
        let is_verified =
            |text| matches!(options(text).unwrap().get_ssl_mode(), PgSslMode::VerifyFull);
        assert!(is_verified("postgres://db.invalid/dice"));
        for text in [
            "postgres://db.invalid/dice?sslmode=disable",
            "postgres://127.0.0.1/dice",
            "postgres:///dice?host=/run/postgresql",
        ] {
            assert!(!is_verified(text), "{text}");
        }
    }
}
