//! Lines that wait for flood control. Channels take turns line by line, and within a channel people
//! take turns reply by reply, so nobody's backlog holds up anybody else.

use std::collections::VecDeque;

use irc::proto::Command;

use crate::identity::Id;

const MOST_PER_PERSON: usize = 60;
const MOST_LINES: usize = 10_000;

pub struct Batch {
    pub lines: VecDeque<Command>,
    /// It may go in between the lines of someone else's longer reply.
    pub is_urgent: bool,
    /// Until its first line is sent, a later batch with the same key replaces it.
    pub coalesce_key: Option<i64>,
}

#[derive(Default)]
pub struct Outbox {
    lanes: VecDeque<Lane>,
    lines: usize,
}

struct Lane {
    target: String,
    people: VecDeque<(Id, VecDeque<Batch>)>,
}

impl Outbox {
    pub fn is_empty(&self) -> bool {
        self.lanes.is_empty()
    }

    /// Says whether the batch was taken. The first that is not is replaced by a notice.
    pub fn push(&mut self, target: &str, person: &Id, batch: Batch) -> bool {
        if batch.lines.is_empty() || self.lines >= MOST_LINES {
            return false;
        }
        let lane = find_or_add(
            &mut self.lanes,
            |lane| lane.target == target,
            || Lane { target: target.to_owned(), people: VecDeque::new() },
        );
        let (_, batches) = find_or_add(
            &mut lane.people,
            |(known, _)| known == person,
            || (person.clone(), VecDeque::new()),
        );
        let is_outdated = |waiting: &Batch| {
            waiting.coalesce_key.is_some() && waiting.coalesce_key == batch.coalesce_key
        };
        if let Some(outdated) =
            batches.iter().position(is_outdated).and_then(|at| batches.remove(at))
        {
            self.lines -= outdated.lines.len();
        }
        let notice = Command::PRIVMSG(
            target.to_owned(),
            "⚠ Too many replies are waiting, so some were left out. Please slow down.".to_owned(),
        );
        let is_noticed = batches.iter().any(|waiting| waiting.lines.front() == Some(&notice));
        let has_room = batches.len() < MOST_PER_PERSON;
        if has_room || !is_noticed {
            let batch = if has_room {
                batch
            } else {
                Batch { lines: [notice].into(), is_urgent: false, coalesce_key: None }
            };
            self.lines += batch.lines.len();
            batches.push_back(batch);
        }
        has_room
    }

    pub fn pop(&mut self) -> Option<Command> {
        let mut lane = self.lanes.pop_front()?;
        let urgent = lane
            .people
            .iter()
            .position(|(_, batches)| batches.front().is_some_and(|batch| batch.is_urgent));
        let turn = urgent.unwrap_or(0);
        let batches = &mut lane.people[turn].1;
        let line = batches[0].lines.pop_front();
        batches[0].coalesce_key = None;
        if batches[0].lines.is_empty() {
            batches.pop_front();
            let person = lane.people.remove(turn);
            lane.people.extend(person.filter(|(_, batches)| !batches.is_empty()));
        }
        if !lane.people.is_empty() {
            self.lanes.push_back(lane);
        }
        self.lines -= 1;
        line
    }
}

fn find_or_add<T>(
    items: &mut VecDeque<T>,
    is_it: impl Fn(&T) -> bool,
    new: impl FnOnce() -> T,
) -> &mut T {
    let index = items.iter().position(is_it).unwrap_or_else(|| {
        items.push_back(new());
        items.len() - 1
    });
    &mut items[index]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn push(outbox: &mut Outbox, target: &str, person: &str, lines: &str, is_urgent: bool) -> bool {
        outbox.push(target, &Id::new(person), Batch { is_urgent, ..batch(target, lines) })
    }

    fn batch(target: &str, lines: &str) -> Batch {
        let lines = lines
            .split(' ')
            .map(|line| Command::PRIVMSG(target.to_owned(), line.to_owned()))
            .collect();
        Batch { lines, is_urgent: false, coalesce_key: None }
    }

    fn drain(outbox: &mut Outbox) -> Vec<String> {
        let text = |line| if let Command::PRIVMSG(_, text) = line { text } else { unreachable!() };
        std::iter::from_fn(|| outbox.pop()).map(text).collect()
    }

    #[test]
    fn channels_alternate_and_people_take_turns() {
        let mut outbox = Outbox::default();
        push(&mut outbox, "#a", "ann", "a1 a2", false);
        push(&mut outbox, "#a", "ann", "a3", false);
        push(&mut outbox, "#a", "bob", "b1 b2", false);
        push(&mut outbox, "#b", "cat", "c1 c2", false);
        assert_eq!(drain(&mut outbox), ["a1", "c1", "a2", "c2", "b1", "b2", "a3"]);
    }

    #[test]
    fn a_roll_passes_other_peoples_lines_but_not_its_own_senders() {
        let mut outbox = Outbox::default();
        push(&mut outbox, "#a", "ann", "help1 help2", false);
        push(&mut outbox, "#a", "ann", "ann-roll", true);
        push(&mut outbox, "#a", "bob", "bob-roll", true);
        assert_eq!(drain(&mut outbox), ["bob-roll", "help1", "help2", "ann-roll"]);
    }

    #[test]
    fn a_picture_replaces_one_that_waits_but_not_one_that_has_begun() {
        let mut outbox = Outbox::default();
        let show = |outbox: &mut Outbox, lines, coalesce_key| {
            outbox.push("#a", &Id::new("ann"), Batch { coalesce_key, ..batch("#a", lines) })
        };
        show(&mut outbox, "a1 a2", Some(1));
        outbox.pop();
        show(&mut outbox, "b1 b2", Some(1));
        show(&mut outbox, "text", None);
        show(&mut outbox, "c1 c2", Some(1));
        show(&mut outbox, "other", Some(2));
        assert_eq!(drain(&mut outbox), ["a2", "text", "c1", "c2", "other"]);
        assert_eq!(outbox.lines, 0);
    }

    #[test]
    fn a_backlog_is_bounded_and_gets_one_notice() {
        let mut outbox = Outbox::default();
        assert_eq!(
            (0..100).filter(|_| push(&mut outbox, "#a", "ann", "x", true)).count(),
            MOST_PER_PERSON
        );
        assert!(
            matches!(&drain(&mut outbox)[MOST_PER_PERSON..], [notice] if notice.contains("slow down"))
        );
    }
}
