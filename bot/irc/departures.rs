//! The latest changes of nick and quits, by which a connection is followed from nick to nick.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Only this many departures are kept. Someone whose change of nick is older is recognised by their
/// address alone.
const MOST_KEPT: usize = 10_000;
const MOST_NICKS_FOLLOWED: usize = 20;

/// A connection left a nick. Nicks here are case-folded.
pub struct Departure {
    pub user_at_host: String,
    pub from: String,
    /// The new nick, or `None` for a quit.
    pub to: Option<String>,
}

/// A point in time, as the number of departures before it.
#[derive(Clone, Copy)]
pub struct Moment(usize);

/// The shared list of departures, which a session writes and its venues read.
#[derive(Clone, Default)]
pub struct Departures(Arc<Mutex<Log>>);

#[derive(Default)]
struct Log {
    kept: VecDeque<Departure>,
    dropped: usize,
}

impl Departures {
    fn log(&self) -> MutexGuard<'_, Log> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, departure: Departure) {
        let mut log = self.log();
        log.kept.push_back(departure);
        if log.kept.len() > MOST_KEPT {
            log.kept.pop_front();
            log.dropped += 1;
        }
    }

    pub fn now(&self) -> Moment {
        let log = self.log();
        Moment(log.dropped + log.kept.len())
    }

    /// Lists the nicks of the connection that had `nick` at `then`, ending with `nick` itself.
    pub fn nicks_until(&self, nick: &str, user_at_host: &str, Moment(then): Moment) -> Vec<String> {
        let log = self.log();
        let mut nicks = vec![nick];
        let earlier = log.kept.iter().take(then.saturating_sub(log.dropped)).rev();
        for departure in earlier.filter(|departure| departure.user_at_host == user_at_host) {
            let nick = nicks[nicks.len() - 1];
            if departure.to.as_deref() == Some(nick) {
                nicks.push(&departure.from);
            } else if departure.from == nick {
                break;
            }
        }
        nicks.truncate(MOST_NICKS_FOLLOWED);
        nicks.into_iter().rev().map(str::to_owned).collect()
    }

    /// Finds the present nick of whoever had `nick` at `then`. Returns `None` if they have quit, or
    /// if it cannot be told.
    pub fn follow(&self, nick: &str, Moment(then): Moment) -> Option<String> {
        let log = self.log();
        let mut later = log.kept.iter().skip(then.checked_sub(log.dropped)?);
        let followed = later.try_fold(nick, |nick, departure| match departure.from == nick {
            true => departure.to.as_deref(),
            false => Some(nick),
        });
        followed.map(str::to_owned)
    }

    /// Lists the nicks under which to look for someone who once had `nick`: the present nicks of
    /// the last two people who left it, and then `nick` itself.
    pub fn places_to_look(&self, nick: &str) -> Vec<String> {
        let moments: Vec<Moment> = {
            let log = self.log();
            let left =
                log.kept.iter().enumerate().rev().filter(|(_, departure)| departure.from == nick);
            left.take(2).map(|(at, _)| Moment(log.dropped + at)).collect()
        };
        let mut nicks =
            Vec::from_iter(moments.into_iter().filter_map(|then| self.follow(nick, then)));
        nicks.push(nick.to_owned());
        nicks.dedup();
        nicks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_connection_is_followed_and_never_taken_for_the_next_holder_of_its_nick() {
        let departures = Departures::default();
        let start = departures.now();
        for (address, from, to) in [
            ("b", "bob", Some("away")),
            ("e", "eve", Some("bob")),
            ("b", "away", Some("lunch")),
            ("e", "bob", None),
        ] {
            let (user_at_host, from) = (address.to_owned(), from.to_owned());
            departures.add(Departure { user_at_host, from, to: to.map(str::to_owned) });
        }
        let now = departures.now();
        assert_eq!(departures.nicks_until("lunch", "b", now), ["bob", "away", "lunch"]);
        assert_eq!(departures.nicks_until("bob", "e", now), ["bob"]);
        assert_eq!(departures.follow("bob", start).as_deref(), Some("lunch"));
        assert_eq!(departures.follow("eve", start), None);
        assert_eq!(departures.places_to_look("bob"), ["lunch", "bob"]);
    }
}
