//! Which channels refuse bold and colours, and so get plain text.
//!
//! Mode `+c` tells us in advance. Other ways to block formatting show only in a refusal, which does
//! not say which line it means. So PINGs mark off stretches of lines: the server answers in order,
//! and by the PONG all of a stretch's refusals are in. Lines go again only if all were refused.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use irc::proto::Command;
use tokio::time::Instant;

use super::markup::plain_line;
use super::names::{Names, is_channel};

const PLAIN_AFTER_REFUSAL: Duration = Duration::from_secs(3_600);
/// A mark costs a line, so a busy bot sends few.
const MOST_UNMARKED: usize = 50;
const MARK: &str = "mark";

#[derive(Default)]
pub struct Formatting {
    /// The channels that we are in, by their folded names.
    channels: HashMap<String, Channel>,
    /// The stretches that wait for their PONG, oldest first.
    marked: VecDeque<Stretch>,
    unmarked: Stretch,
    /// A line that is held back, because a mark had to go before it.
    held: Option<Command>,
    to_resend: VecDeque<Command>,
}

#[derive(Default)]
struct Channel {
    name: String,
    has_asked_modes: bool,
    has_mode_c: bool,
    refused_at: Option<Instant>,
    /// A formatted line has arrived, and nothing has been refused since.
    takes_formatting: bool,
}

/// What was sent between two marks, by the folded name of the channel.
type Stretch = HashMap<String, Sent>;

#[derive(Default)]
struct Sent {
    plain: usize,
    /// The plain versions of the formatted lines.
    formatted: Vec<String>,
    refusals: usize,
}

impl Formatting {
    pub fn joined(&mut self, names: &Names, name: &str) {
        let channel = Channel { name: name.to_owned(), ..Channel::default() };
        self.channels.insert(names.fold(name), channel);
    }

    pub fn left(&mut self, names: &Names, name: &str) {
        self.channels.remove(&names.fold(name));
    }

    pub fn set_mode_c(&mut self, names: &Names, name: &str, is_set: bool) {
        if let Some(channel) = self.channels.get_mut(&names.fold(name)) {
            channel.has_mode_c = is_set;
            channel.refused_at = channel.refused_at.filter(|_| is_set);
        }
    }

    pub fn refused(&mut self, names: &Names, name: &str) {
        let name = names.fold(name);
        if let Some(sent) = self.marked.front_mut().unwrap_or(&mut self.unmarked).get_mut(&name) {
            sent.refusals += 1;
        }
        if let Some(channel) = self.channels.get_mut(&name) {
            channel.takes_formatting = false;
        }
    }

    /// Says whether the PONG was for a mark.
    pub fn finish_mark(&mut self, token: &str) -> bool {
        let Some(stretch) = self.marked.pop_front_if(|_| token == MARK) else {
            return false;
        };
        for (name, Sent { plain, formatted, refusals }) in stretch {
            let Some(channel) = self.channels.get_mut(&name) else { continue };
            if refusals == 0 {
                channel.takes_formatting |= !formatted.is_empty();
            } else if refusals > formatted.len() {
                // Plain text is refused too, as when we are muted.
                channel.refused_at = None;
            } else if refusals == formatted.len() && plain == 0 {
                channel.refused_at = Some(Instant::now());
                let line = |text| Command::PRIVMSG(channel.name.clone(), text);
                self.to_resend.extend(formatted.into_iter().map(line));
            }
        }
        true
    }

    /// Returns the line as its target will take it, or a mark that must go before the line.
    pub fn adapt(&mut self, names: &Names, line: Command) -> Command {
        let (target, text) = match &line {
            Command::PRIVMSG(target, text) if is_channel(target) => (target, text),
            _ => return line,
        };
        let name = names.fold(target);
        let channel = self.channels.get(&name);
        let has_codes = text.contains(char::is_control);
        let is_formatted = has_codes && !channel.is_some_and(Channel::wants_plain);
        let sent = self.unmarked.entry(name).or_default();
        // Where formatting is in doubt, a stretch of both kinds would not tell which was refused.
        let mixes = if is_formatted { sent.plain > 0 } else { !sent.formatted.is_empty() };
        if mixes && channel.is_some_and(|channel| !channel.takes_formatting) {
            self.held = Some(line);
            return self.mark();
        }
        if is_formatted {
            sent.formatted.push(plain_line(text));
            return line;
        }
        sent.plain += 1;
        if has_codes { Command::PRIVMSG(target.clone(), plain_line(text)) } else { line }
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    /// Returns a line that must go before any other.
    pub fn next_urgent(&mut self, names: &Names) -> Option<Command> {
        if let Some(line) = self.held.take() {
            return Some(self.adapt(names, line));
        }
        let is_due = |sent: &Sent| {
            (sent.refusals > 0 && !sent.formatted.is_empty())
                || sent.plain + sent.formatted.len() >= MOST_UNMARKED
        };
        self.unmarked.values().any(is_due).then(|| self.mark())
    }

    /// Returns a mark that sets delivered lines apart from lines that may yet be refused.
    pub fn next_idle_mark(&mut self) -> Option<Command> {
        (!self.unmarked.is_empty()).then(|| self.mark())
    }

    pub fn next_resend(&mut self) -> Option<Command> {
        self.to_resend.pop_front()
    }

    pub fn next_mode_query(&mut self) -> Option<Command> {
        let channel = self.channels.values_mut().find(|channel| !channel.has_asked_modes)?;
        channel.has_asked_modes = true;
        Some(Command::Raw("MODE".to_owned(), vec![channel.name.clone()]))
    }

    fn mark(&mut self) -> Command {
        self.marked.push_back(std::mem::take(&mut self.unmarked));
        Command::PING(MARK.to_owned(), None)
    }
}

impl Channel {
    fn wants_plain(&self) -> bool {
        self.has_mode_c || self.refused_at.is_some_and(|at| at.elapsed() < PLAIN_AFTER_REFUSAL)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(text: &str) -> Command {
        Command::PRIVMSG("#a".to_owned(), text.to_owned())
    }

    /// Starts in a channel that has taken a formatted line.
    fn in_channel() -> (Formatting, Names) {
        let (mut formatting, names) = (Formatting::default(), Names::new("x"));
        formatting.joined(&names, "#a");
        exchange(&mut formatting, &["\x02delivered"], 0);
        (formatting, names)
    }

    /// Sends a stretch, and gives what goes again after so many refusals.
    fn exchange(formatting: &mut Formatting, texts: &[&str], refusals: usize) -> Vec<Command> {
        let names = Names::new("x");
        for text in texts {
            assert_eq!(formatting.adapt(&names, line(text)), line(text));
        }
        formatting.next_idle_mark().unwrap();
        (0..refusals).for_each(|_| formatting.refused(&names, "#A"));
        assert!(!formatting.finish_mark("probe1") && formatting.finish_mark(MARK));
        std::iter::from_fn(|| formatting.next_resend()).collect()
    }

    #[tokio::test(start_paused = true)]
    async fn refused_lines_go_again_in_order_and_plain_text_lasts_an_hour() {
        let (mut formatting, names) = in_channel();
        let resent = exchange(&mut formatting, &["\x02one", "\x02two"], 2);
        assert_eq!(resent, [line("one"), line("two")]);
        assert_eq!(formatting.adapt(&names, line("\x02three")), line("three"));
        tokio::time::advance(PLAIN_AFTER_REFUSAL).await;
        assert!(!formatting.channels["#a"].wants_plain());
    }

    #[test]
    fn a_line_that_may_have_arrived_never_goes_again() {
        for texts in [["\x02one", "two"], ["one", "\x02two"], ["\x02one", "\x02two"]] {
            let (mut formatting, _) = in_channel();
            assert_eq!(exchange(&mut formatting, &texts, 1), []);
            assert_eq!(exchange(&mut formatting, &["\x02three"], 0), []);
        }
    }

    #[test]
    fn a_late_refusal_is_not_blamed_on_a_later_stretch() {
        let (mut formatting, names) = in_channel();
        for text in ["refused", "\x02delivered"] {
            formatting.adapt(&names, line(text));
            formatting.next_idle_mark().unwrap();
        }
        formatting.refused(&names, "#a");
        assert!(formatting.finish_mark(MARK) && formatting.finish_mark(MARK));
        assert_eq!(formatting.next_resend(), None);
    }

    #[test]
    fn formatting_is_back_once_plain_text_is_refused_too() {
        let (mut formatting, _) = in_channel();
        assert_eq!(exchange(&mut formatting, &["\x02one"], 1), [line("one")]);
        assert_eq!(exchange(&mut formatting, &["one"], 1), []);
        assert_eq!(exchange(&mut formatting, &["\x02two"], 0), []);
    }

    #[test]
    fn while_formatting_is_in_doubt_a_mark_parts_it_from_plain_text() {
        let (mut formatting, names) = (Formatting::default(), Names::new("x"));
        formatting.joined(&names, "#a");
        formatting.adapt(&names, line("\x02one"));
        assert!(matches!(formatting.adapt(&names, line("two")), Command::PING(..)));
        assert_eq!(formatting.next_urgent(&names), Some(line("two")));
        formatting.refused(&names, "#a");
        assert!(formatting.finish_mark(MARK));
        assert_eq!(formatting.next_resend(), Some(line("one")));
    }
}
