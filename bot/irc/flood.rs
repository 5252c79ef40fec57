//! Flood control: keeps count of what we send, as the server does.

use std::time::Duration;

use dicebot_chat::pace::{Pace, TokenBucket};
use irc::proto::Command;

pub struct FloodControl {
    pace: Pace,
    bucket: TokenBucket,
}

impl FloodControl {
    pub fn new(pace: Pace) -> Self {
        Self { pace, bucket: TokenBucket::full() }
    }

    /// How long until the next line may go.
    pub fn wait(&self) -> Duration {
        self.bucket.wait(self.pace)
    }

    /// Whether a whole burst may go.
    pub fn is_idle(&self) -> bool {
        self.bucket.is_full()
    }

    /// Counts a command that was sent. Some count as several lines, by InspIRCd's penalties.
    pub fn charge(&mut self, sent: &Command) {
        let lines = match sent {
            Command::PART(..) => 5,
            Command::NICK(_) => 4,
            Command::JOIN(..) | Command::WHOIS(..) => 2,
            _ => 1,
        };
        (0..lines).for_each(|_| self.charge_line());
    }

    pub fn charge_line(&mut self) {
        self.bucket.take(self.pace);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_costly_command_holds_the_next_line_longer() {
        let name = || "x".to_owned();
        let sent = [
            Command::PRIVMSG(name(), name()),
            Command::JOIN(name(), None, None),
            Command::WHOIS(None, name()),
            Command::NICK(name()),
            Command::PART(name(), None),
        ];
        let waits = sent.map(|command| {
            let mut flood = FloodControl::new(Pace { burst: 1, interval: Duration::from_secs(1) });
            flood.charge(&command);
            flood.wait().as_secs()
        });
        assert_eq!(waits, [1, 2, 2, 4, 5]);
    }
}
