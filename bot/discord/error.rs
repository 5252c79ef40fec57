//! Why a call to Discord failed, in words that are safe to log.

use std::fmt;
use std::time::Duration;

use dicebot_chat::text_file::MOST_FILE_BYTES;
use reqwest::header::HeaderMap;
use serde::Deserialize;
use serde_json::Value;

use super::json::Unreadable;
use super::rate_limits::{LONGEST_WAIT, Limit, header_number, seconds};

pub const UNKNOWN_INTERACTION: u32 = 10062;
pub const ALREADY_ACKNOWLEDGED: u32 = 40060;
pub const MISSING_ACCESS: u32 = 50001;
pub const CANNOT_MESSAGE_USER: u32 = 50007;
pub const MISSING_PERMISSIONS: u32 = 50013;
pub const THREAD_ARCHIVED: u32 = 50083;
pub const ENTRY_POINT_REMOVED: u32 = 50240;
pub const NO_SHARED_SERVER: u32 = 50278;
pub const CANNOT_REPLY: u32 = 160002;
pub const THREAD_LOCKED: u32 = 160005;

const MOST_FIELDS_LOGGED: usize = 10;

/// An error holds no URL, as that may have an interaction's token.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Refused(ErrorResponse),
    #[error("no answer in time")]
    TimedOut,
    /// The request never left.
    #[error("no connection: {0}")]
    NoConnection(String),
    /// The request may have arrived.
    #[error("the connection failed: {0}")]
    Broken(String),
    #[error("an answer that cannot be read: {0}")]
    Unreadable(Unreadable),
    #[error("an answer over {} MB", MOST_FILE_BYTES >> 20)]
    TooLarge,
    #[error("held up by rate limits for over {} s", LONGEST_WAIT.as_secs())]
    RateLimited,
    #[error("the interaction's first response failed")]
    Unacknowledged,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct ErrorResponse {
    #[serde(skip)]
    pub status: u16,
    /// Discord's own error code, or 0.
    pub code: u32,
    message: String,
    /// A tree in the shape of the request's body, with a list of `_errors` at each wrong field.
    errors: Value,
    /// How many seconds to wait before the next try.
    retry_after: Option<f64>,
    global: bool,
    /// The answer comes from Discord's edge servers and not from the API, whose 429s describe their
    /// limit.
    #[serde(skip)]
    is_from_edge: bool,
}

impl ErrorResponse {
    /// Reads both headers and body, as Discord's edge refuses with headers alone, and a proxy may
    /// pass on only the body.
    pub fn read(status: u16, headers: &HeaderMap, body: &[u8]) -> Self {
        let said: Self = serde_json::from_slice(body).unwrap_or_default();
        let names_limit = headers.keys().any(|name| name.as_str().starts_with("x-ratelimit-"));
        Self {
            status,
            is_from_edge: !names_limit && said.retry_after.is_none() && !said.global,
            retry_after: said.retry_after.or(header_number(headers, "retry-after")),
            global: said.global || headers.contains_key("x-ratelimit-global"),
            ..said
        }
    }

    /// Whether the message might be taken without some part of it, such as its files.
    pub fn may_be_of_a_part(&self) -> bool {
        matches!(self.status, 400 | 403 | 413) && self.code != ALREADY_ACKNOWLEDGED
    }

    /// Whether Discord finds fault with a field of this name, or with anything inside one.
    pub fn names(&self, field: &str) -> bool {
        faults(&self.errors).iter().any(|(path, _)| path.contains(&field))
    }

    pub fn limit(&self) -> Option<Limit> {
        let wait = seconds(self.retry_after.unwrap_or(1.0));
        let limit = match self {
            Self { is_from_edge: true, .. } => Limit::Edge(wait),
            Self { global: true, .. } => Limit::Global(wait),
            _ => Limit::Route(wait),
        };
        (self.status == 429).then_some(limit)
    }
}

/// An example is `400, code 50035: Invalid Form Body; content: BASE_TYPE_MAX_LENGTH (Too long.)`.
impl fmt::Display for ErrorResponse {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.status)?;
        if self.code != 0 {
            write!(out, ", code {}", self.code)?;
        }
        if !self.message.is_empty() {
            write!(out, ": {}", before_quotation(&self.message))?;
        }
        for (path, fault) in faults(&self.errors).into_iter().take(MOST_FIELDS_LOGGED) {
            let code = fault["code"].to_string();
            let message = before_quotation(fault["message"].as_str().unwrap_or_default());
            write!(out, "; {}: {} ({message})", path.join("."), code.trim_matches('"'))?;
        }
        Ok(())
    }
}

/// The leaves of a tree of errors, each with the keys that lead to it.
fn faults(tree: &Value) -> Vec<(Vec<&str>, &Value)> {
    let mut found = Vec::new();
    for (key, branch) in tree.as_object().into_iter().flatten() {
        match branch.as_array() {
            Some(leaves) => found.extend(leaves.iter().map(|leaf| (Vec::new(), leaf))),
            None => found.extend(
                faults(branch)
                    .into_iter()
                    .map(|(path, leaf)| ([vec![&**key], path].concat(), leaf)),
            ),
        }
    }
    found
}

/// Cuts a message off at its first quotation. Discord quotes a value that it refuses, which someone
/// may have typed, and a proxy may quote a path with a token in it.
fn before_quotation(message: &str) -> String {
    match message.split_once(|c: char| "\"'`/".contains(c) || c.is_control()) {
        Some((before, _)) => format!("{before}…"),
        None => message.to_owned(),
    }
}

impl Error {
    pub fn status(&self) -> Option<u16> {
        match self {
            Self::Refused(refusal) => Some(refusal.status),
            _ => None,
        }
    }

    pub fn code(&self) -> Option<u32> {
        match self {
            Self::Refused(refusal) => Some(refusal.code),
            _ => None,
        }
    }

    /// Whether Discord may have carried out the request all the same.
    pub fn may_have_arrived(&self) -> bool {
        match self {
            Self::Refused(refusal) => refusal.status >= 500,
            Self::TimedOut | Self::Broken(_) | Self::Unreadable(_) | Self::TooLarge => true,
            Self::NoConnection(_) | Self::RateLimited | Self::Unacknowledged => false,
        }
    }

    /// Whether other requests are likely to be lost too, as Discord is down, slow or blocking us.
    pub fn suggests_outage(&self) -> bool {
        match self {
            Self::Refused(ErrorResponse { status: 429, is_from_edge, .. }) => *is_from_edge,
            Self::Refused(refusal) => refusal.status >= 500 || refusal.code == UNKNOWN_INTERACTION,
            other => matches!(other, Self::TimedOut | Self::NoConnection(_) | Self::Broken(_)),
        }
    }

    /// The wait that Discord asks for, or `None` if another try would fail too.
    pub fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Refused(ErrorResponse { status: 429 | 500.., retry_after, .. }) => {
                Some(seconds(retry_after.unwrap_or_default()))
            }
            Self::TimedOut | Self::NoConnection(_) | Self::Broken(_) => Some(Duration::ZERO),
            _ => None,
        }
    }
}

impl From<reqwest::Error> for Error {
    fn from(error: reqwest::Error) -> Self {
        let (is_timeout, is_connect) = (error.is_timeout(), error.is_connect());
        // The real cause, such as a certificate or a name that is not found, is a source of sources.
        let causes = format!("{:#}", anyhow::Error::new(error.without_url()));
        match (is_connect, is_timeout) {
            (true, _) => Self::NoConnection(causes),
            (_, true) => Self::TimedOut,
            _ => Self::Broken(causes),
        }
    }
}
