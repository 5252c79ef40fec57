//! Which channels refuse bold and colours, and so get plain text.
//!
//! Mode `+c` tells us in advance. Other ways to block formatting show only in a refusal.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use irc::proto::Command;
use tokio::time::Instant;

use super::markup::plain_line;
use super::names::Names;

/// A refusal does not say which line it means, and is taken to mean none older than this.
const REFUSAL_WINDOW: Duration = Duration::from_secs(5);
/// The refusals of a burst come one by one. Waiting for them all keeps its lines in order.
const RESEND_DELAY: Duration = Duration::from_secs(1);
const PLAIN_AFTER_REFUSAL: Duration = Duration::from_secs(3_600);

/// By the folded names of the channels that we are in.
#[derive(Default)]
pub struct Formatting(HashMap<String, Channel>);

#[derive(Default)]
struct Channel {
    name: String,
    has_asked_modes: bool,
    has_mode_c: bool,
    refused_at: Option<Instant>,
    /// The plain versions of the formatted lines that may still be refused, and when they went.
    recent: VecDeque<(Instant, String)>,
    to_resend: VecDeque<String>,
}

impl Formatting {
    pub fn joined(&mut self, names: &Names, name: &str) {
        self.0.insert(names.fold(name), Channel { name: name.to_owned(), ..Channel::default() });
    }

    pub fn left(&mut self, names: &Names, name: &str) {
        self.0.remove(&names.fold(name));
    }

    pub fn set_mode_c(&mut self, names: &Names, name: &str, is_set: bool) {
        if let Some(channel) = self.0.get_mut(&names.fold(name)) {
            channel.has_mode_c = is_set;
            channel.refused_at = channel.refused_at.filter(|_| is_set);
        }
    }

    /// Says whether formatting may be to blame, in which case the line is sent again without it.
    pub fn refused(&mut self, names: &Names, name: &str) -> bool {
        let Some(channel) = self.0.get_mut(&names.fold(name)) else {
            return false;
        };
        channel.forget_old_lines();
        let Some((_, line)) = channel.recent.pop_back() else {
            return false;
        };
        channel.to_resend.push_front(line);
        channel.refused_at = Some(Instant::now());
        true
    }

    /// The line as its target will take it.
    pub fn adapt(&mut self, names: &Names, line: Command) -> Command {
        let Command::PRIVMSG(target, text) = &line else {
            return line;
        };
        let channel = self.0.get_mut(&names.fold(target));
        let Some(channel) = channel.filter(|_| text.contains(char::is_control)) else {
            return line;
        };
        let was_refused = channel.refused_at.is_some_and(|at| at.elapsed() < PLAIN_AFTER_REFUSAL);
        if channel.has_mode_c || was_refused {
            return Command::PRIVMSG(target.clone(), plain_line(text));
        }
        channel.forget_old_lines();
        channel.recent.push_back((Instant::now(), plain_line(text)));
        line
    }

    pub fn next_resend(&mut self) -> Option<Command> {
        self.0.values_mut().find_map(|channel| {
            if channel.refused_at.is_some_and(|at| at.elapsed() < RESEND_DELAY) {
                return None;
            }
            let line = channel.to_resend.pop_front()?;
            // If this is refused too, as when we are muted, no earlier line is to blame.
            channel.recent.clear();
            Some(Command::PRIVMSG(channel.name.clone(), line))
        })
    }

    pub fn next_mode_query(&mut self) -> Option<Command> {
        let channel = self.0.values_mut().find(|channel| !channel.has_asked_modes)?;
        channel.has_asked_modes = true;
        Some(Command::Raw("MODE".to_owned(), vec![channel.name.clone()]))
    }
}

impl Channel {
    fn forget_old_lines(&mut self) {
        while self.recent.pop_front_if(|(sent, _)| sent.elapsed() > REFUSAL_WINDOW).is_some() {}
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    fn line(text: &str) -> Command {
        Command::PRIVMSG("#a".to_owned(), text.to_owned())
    }

    #[tokio::test(start_paused = true)]
    async fn refused_lines_go_again_once_and_in_order() {
        let (mut formatting, names) = (Formatting::default(), Names::new("x"));
        formatting.joined(&names, "#a");
        for text in ["\x02delivered", "\x02one", "plain", "\x02two"] {
            assert_eq!(formatting.adapt(&names, line(text)), line(text));
        }
        assert!(formatting.refused(&names, "#A"));
        assert_eq!(formatting.next_resend(), None);
        assert!(formatting.refused(&names, "#a"));
        advance(RESEND_DELAY).await;
        let resent: Vec<_> = std::iter::from_fn(|| formatting.next_resend()).collect();
        assert_eq!(resent, [line("one"), line("two")]);
        assert!(!formatting.refused(&names, "#a"));

        assert_eq!(formatting.adapt(&names, line("\x02three")), line("three"));
        advance(PLAIN_AFTER_REFUSAL).await;
        assert_eq!(formatting.adapt(&names, line("\x02four")), line("\x02four"));
        advance(REFUSAL_WINDOW * 2).await;
        assert!(!formatting.refused(&names, "#a"));
    }
}
