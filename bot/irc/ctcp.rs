//! Answers CTCP VERSION, which some networks ask of every client, and no other CTCP request.

use std::time::Duration;

use dicebot_chat::pace::{Pace, TokenBucket};
use irc::proto::Command;

/// One pace holds for all askers together, since each answer takes a line from the rolls.
const PACE: Pace = Pace { burst: 3, interval: Duration::from_secs(20) };
const VERSION: &str = concat!("\x01VERSION dicebot ", env!("CARGO_PKG_VERSION"), "\x01");

pub struct Ctcp(TokenBucket);

impl Ctcp {
    pub fn new() -> Self {
        Self(TokenBucket::full())
    }

    pub fn answer(&mut self, nick: &str, request: &str) -> Option<Command> {
        let is_version = request.trim_matches(['\x01', ' ']).eq_ignore_ascii_case("VERSION");
        (is_version && self.0.wait(PACE).is_zero()).then(|| {
            self.0.take(PACE);
            Command::NOTICE(nick.to_owned(), VERSION.to_owned())
        })
    }
}
