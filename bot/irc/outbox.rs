//! Lines that wait for flood control.
//!
//! People take turns line by line, so a first line waits for one line of each other person. The rest
//! of a reply waits for earlier replies in its channel to end, or two pictures would mix.

use std::collections::VecDeque;

use dicebot_locales::{Language, text};
use irc::proto::Command;

const MOST_PER_NICK: usize = 60;
const MOST_PER_HOST: usize = 240;
const MOST_LINES: usize = 10_000;
/// Someone with more than this many replies waiting is flooding, and may not interrupt anyone
/// else's reply.
const MOST_TO_INTERRUPT: usize = 3;

/// Whom a batch is sent for.
#[derive(Clone, PartialEq)]
pub struct Asker {
    pub nick: String,
    /// All nicks at one address share a turn, so a new nick gains nothing.
    pub user_at_host: String,
}

#[derive(Default)]
pub struct Batch {
    /// A nick or a channel.
    pub target: String,
    pub lines: VecDeque<Command>,
    /// Every line of an urgent batch, and not only the first, may go between the lines of someone
    /// else's reply.
    pub is_urgent: bool,
    /// A command waits for the server's answer to a probe, so a probe goes before its asker's
    /// replies.
    pub is_probe: bool,
    /// Until its first line is sent, a later batch with the same key replaces it.
    pub coalesce_key: Option<i64>,
    /// The language of the notice that takes this batch's place if there is no room for it.
    pub language: Language,
    /// The batch is such a notice.
    pub is_overflow: bool,
}

#[derive(Default)]
pub struct Outbox {
    /// The queues are in the order of their turns, and none is empty.
    queues: Vec<Queue>,
    lines: usize,
    tickets: u64,
}

struct Queue {
    asker: Asker,
    batches: VecDeque<Batch>,
    /// Whether a line of the first batch has gone.
    has_begun: bool,
    /// A ticket is drawn when a batch comes to the front. Of the batches for one target, the one
    /// with the lowest ticket goes on.
    ticket: u64,
}

impl Batch {
    pub fn readdress(&mut self, nick: &str) {
        nick.clone_into(&mut self.target);
        for line in &mut self.lines {
            if let Command::PRIVMSG(target, _) | Command::NOTICE(target, _) = line {
                nick.clone_into(target);
            }
        }
    }
}

impl Outbox {
    pub fn is_empty(&self) -> bool {
        self.queues.is_empty()
    }

    /// Queues a batch, and says whether there was room. The first batch that finds no room is
    /// replaced by a notice.
    pub fn push(&mut self, asker: &Asker, batch: Batch) -> bool {
        if batch.lines.is_empty() || self.lines >= MOST_LINES {
            return false;
        }
        let replaces = self.remove_outdated(asker, &batch);
        let of_host =
            || self.queues.iter().filter(|queue| queue.asker.user_at_host == asker.user_at_host);
        let is_full = of_host().map(|queue| queue.batches.len()).sum::<usize>() >= MOST_PER_HOST
            || of_host().any(|queue| queue.asker == *asker && queue.batches.len() >= MOST_PER_NICK);
        let has_room = replaces || !is_full;
        let is_noticed =
            of_host().flat_map(|queue| &queue.batches).any(|waiting| waiting.is_overflow);
        if has_room {
            self.add(asker, batch);
        } else if !is_noticed && !batch.is_probe {
            let notice = batch.language.scope(|| text!("irc-too-many-replies"));
            let lines = [Command::PRIVMSG(batch.target.clone(), notice)].into();
            self.add(
                asker,
                Batch { target: batch.target, lines, is_overflow: true, ..Batch::default() },
            );
        }
        has_room
    }

    /// Removes the batch that `newer` replaces, and says whether there was one. `newer` must then
    /// take its place, as the queue may be empty.
    fn remove_outdated(&mut self, asker: &Asker, newer: &Batch) -> bool {
        let is_outdated = |waiting: &Batch| {
            waiting.coalesce_key.is_some() && waiting.coalesce_key == newer.coalesce_key
        };
        let queue = self.queues.iter_mut().find(|queue| queue.asker == *asker);
        let outdated = queue
            .and_then(|queue| queue.batches.remove(queue.batches.iter().position(is_outdated)?));
        outdated.inspect(|outdated| self.lines -= outdated.lines.len()).is_some()
    }

    fn add(&mut self, asker: &Asker, batch: Batch) {
        self.lines += batch.lines.len();
        match self.queues.iter_mut().find(|queue| queue.asker == *asker) {
            Some(queue) if batch.is_probe => queue.batches.insert(queue.has_begun.into(), batch),
            Some(queue) => queue.batches.push_back(batch),
            None => {
                let (asker, batches, ticket) = (asker.clone(), [batch].into(), self.draw_ticket());
                self.queues.push(Queue { asker, batches, has_begun: false, ticket });
            }
        }
    }

    /// Moves someone's queue to their new nick.
    pub fn rename(&mut self, old: &str, new: &str) {
        for queue in self.queues.iter_mut().filter(|queue| queue.asker.nick == old) {
            new.clone_into(&mut queue.asker.nick);
        }
    }

    /// Redirects the lines that wait for a nick to its holder's `new` nick. If the holder has quit,
    /// the lines are dropped, so that they never reach the nick's next holder.
    pub fn readdress(&mut self, is_old: impl Fn(&str) -> bool, new: Option<&str>) {
        for queue in &mut self.queues {
            queue.has_begun &= new.is_some() || !is_old(&queue.batches[0].target);
            queue.batches.retain_mut(|batch| match new {
                _ if !is_old(&batch.target) => true,
                Some(new) => {
                    batch.readdress(new);
                    true
                }
                None => {
                    self.lines -= batch.lines.len();
                    false
                }
            });
        }
        self.queues.retain(|queue| !queue.batches.is_empty());
    }

    pub fn pop(&mut self) -> Option<Command> {
        let turn = self.queues.iter().position(|queue| self.may_send(queue))?;
        let mut queue = self.queues.remove(turn);
        let batch = &mut queue.batches[0];
        let line = batch.lines.pop_front();
        self.lines -= 1;
        batch.coalesce_key = None;
        queue.has_begun = !batch.lines.is_empty();
        if !queue.has_begun {
            queue.batches.pop_front();
            queue.ticket = self.draw_ticket();
        }
        // The whole host has had its turn.
        self.queues.sort_by_key(|other| other.asker.user_at_host == queue.asker.user_at_host);
        if !queue.batches.is_empty() {
            self.queues.push(queue);
        }
        line
    }

    fn may_send(&self, queue: &Queue) -> bool {
        let batch = &queue.batches[0];
        let may_interrupt = batch.is_probe
            || (queue.batches.len() <= MOST_TO_INTERRUPT && (batch.is_urgent || !queue.has_begun));
        let is_earlier =
            |other: &Queue| other.ticket < queue.ticket && other.batches[0].target == batch.target;
        may_interrupt || !self.queues.iter().any(is_earlier)
    }

    fn draw_ticket(&mut self) -> u64 {
        self.tickets += 1;
        self.tickets
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Makes an asker from `nick`, or from `nick@host` for one who shares a host.
    fn asker(name: &str) -> Asker {
        let (nick, host) = name.split_once('@').unwrap_or((name, name));
        Asker { nick: nick.to_owned(), user_at_host: host.to_owned() }
    }

    fn batch(target: &str, lines: &str) -> Batch {
        let line = |text: &str| Command::PRIVMSG(target.to_owned(), text.to_owned());
        let lines = lines.split(' ').map(line).collect();
        Batch { target: target.to_owned(), lines, ..Batch::default() }
    }

    fn push(outbox: &mut Outbox, name: &str, target: &str, lines: &str) -> bool {
        outbox.push(&asker(name), batch(target, lines))
    }

    fn roll(outbox: &mut Outbox, name: &str, lines: &str) -> bool {
        outbox.push(&asker(name), Batch { is_urgent: true, ..batch("#a", lines) })
    }

    fn take(outbox: &mut Outbox, most: usize) -> String {
        let text = |line| if let Command::PRIVMSG(_, text) = line { text } else { unreachable!() };
        std::iter::from_fn(|| outbox.pop()).take(most).map(text).collect::<Vec<_>>().join(" ")
    }

    fn drain(outbox: &mut Outbox) -> String {
        let sent = take(outbox, usize::MAX);
        assert!(outbox.is_empty() && outbox.lines == 0);
        sent
    }

    #[test]
    fn first_lines_and_rolls_get_in_between_but_two_long_replies_do_not_mix() {
        let mut outbox = Outbox::default();
        push(&mut outbox, "ann", "#a", "a1 a2 a3 a4");
        roll(&mut outbox, "ann", "a5");
        push(&mut outbox, "bob", "#a", "b1 b2 b3");
        roll(&mut outbox, "cat", "c1 c2");
        push(&mut outbox, "dan", "#b", "d1 d2");
        assert_eq!(drain(&mut outbox), "a1 b1 c1 d1 a2 c2 d2 a3 a4 b2 a5 b3");
    }

    #[test]
    fn a_flood_of_rolls_neither_holds_up_a_picture_nor_breaks_it() {
        let mut outbox = Outbox::default();
        (0..50).for_each(|_| assert!(roll(&mut outbox, "ann", "a")));
        push(&mut outbox, "bob", "#a", "b1 b2 b3");
        assert_eq!(take(&mut outbox, 5), "a b1 b2 b3 a");
    }

    #[test]
    fn a_backlog_is_not_starved_by_others_who_keep_getting_in_between() {
        let mut outbox = Outbox::default();
        (0..50).for_each(|_| assert!(roll(&mut outbox, "ann", "a")));
        for _ in 0..3 {
            push(&mut outbox, "bob", "#a", "b b b");
            push(&mut outbox, "cat", "#a", "c c c");
        }
        assert_eq!(take(&mut outbox, 21).matches('a').count(), 3);
    }

    #[test]
    fn more_channels_and_more_nicks_buy_no_more_turns() {
        let mut outbox = Outbox::default();
        for number in 1..=3 {
            push(&mut outbox, "ann", &format!("#{number}"), "a");
            push(&mut outbox, &format!("bob{number}@home"), "#a", "b");
            push(&mut outbox, "cat", "#c", "c");
        }
        assert_eq!(drain(&mut outbox), "a b c a b c a b c");
    }

    #[test]
    fn people_on_one_host_take_turns_and_a_backlog_follows_its_nick() {
        let mut outbox = Outbox::default();
        for number in 1..=3 {
            roll(&mut outbox, &format!("ann{number}@home"), &format!("a{number}"));
            outbox.rename(&format!("ann{number}"), &format!("ann{}", number + 1));
        }
        roll(&mut outbox, "bob@home", "b");
        assert_eq!(drain(&mut outbox), "a1 b a2 a3");
    }

    #[test]
    fn a_private_reply_follows_its_reader_and_never_waits_for_the_next_holder_of_their_nick() {
        let mut outbox = Outbox::default();
        for (target, lines) in [("bob", "b1 b2"), ("cat", "c1 c2"), ("#a", "a")] {
            push(&mut outbox, "ann", target, lines);
        }
        outbox.pop();
        outbox.readdress(|target| target == "bob", None);
        outbox.readdress(|target| target == "cat", Some("kitty"));
        assert_eq!(outbox.pop(), Some(Command::PRIVMSG("kitty".into(), "c1".into())));
        assert_eq!(drain(&mut outbox), "c2 a");
    }

    #[test]
    fn a_probe_passes_its_askers_replies_but_not_one_that_has_begun() {
        let mut outbox = Outbox::default();
        push(&mut outbox, "ann", "#a", "a1 a2");
        push(&mut outbox, "ann", "#a", "a3");
        outbox.pop();
        outbox.push(&asker("ann"), Batch { is_probe: true, ..batch("ann", "secret ping") });
        assert_eq!(drain(&mut outbox), "a2 secret ping a3");
    }

    #[test]
    fn a_picture_replaces_one_that_waits_but_not_one_that_has_begun() {
        let mut outbox = Outbox::default();
        let show = |outbox: &mut Outbox, lines, coalesce_key| {
            outbox.push(&asker("ann"), Batch { coalesce_key, ..batch("#a", lines) })
        };
        show(&mut outbox, "replaced", Some(1));
        show(&mut outbox, "a1 a2", Some(1));
        outbox.pop();
        show(&mut outbox, "b1 b2", Some(1));
        show(&mut outbox, "text", None);
        show(&mut outbox, "c1 c2", Some(1));
        show(&mut outbox, "other", Some(2));
        assert_eq!(drain(&mut outbox), "a2 text c1 c2 other");
    }

    #[test]
    fn a_backlog_is_bounded_under_any_number_of_nicks_and_gets_one_notice() {
        for (nicks, most) in [(1, MOST_PER_NICK), (500, MOST_PER_HOST)] {
            let mut outbox = Outbox::default();
            let is_taken = |n: &usize| roll(&mut outbox, &format!("ann{}@home", n % nicks), "x");
            assert_eq!((0..500).filter(is_taken).count(), most);
            assert_eq!(drain(&mut outbox).matches("Too many replies").count(), 1);
        }
    }
}
