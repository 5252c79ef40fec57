//! Rate limits for each person and each channel.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use dicebot_app::config::RateLimit;
use dicebot_chat::identity::Id;
use dicebot_chat::pace::{Pace, TokenBucket};
use quick_cache::unsync::Cache;

#[derive(Debug, PartialEq, Eq)]
pub enum Admission {
    Go,
    /// The request is refused, and the person is to be told so.
    Notice,
    /// The request is refused, and the person has been told already.
    Drop,
}

pub struct Throttle {
    person: Option<Pace>,
    channel: Option<Pace>,
    meters: Mutex<Cache<Id, Meter>>,
}

#[derive(Clone, Copy)]
struct Meter {
    bucket: TokenBucket,
    /// This flag stays set until the bucket is full again, so that one flood gets one notice.
    was_told: bool,
}

impl Throttle {
    pub fn new(limit: RateLimit) -> Self {
        // A third of the minute's share may come at once.
        let pace = |per_minute: u32| {
            Some(Pace {
                burst: per_minute.div_ceil(3),
                interval: Duration::from_secs(60).checked_div(per_minute)?,
            })
        };
        Self {
            person: pace(limit.person),
            channel: pace(limit.channel),
            meters: Mutex::new(Cache::new(20_000)),
        }
    }

    /// Charges the person before the channel, so that one person's refused requests do not use up the channel's share.
    pub fn admit(&self, person: &Id, channel: &Id) -> Admission {
        match self.charge(person, self.person) {
            Admission::Go => self.charge(channel, self.channel),
            refused => refused,
        }
    }

    /// Whether to answer a message that is no command. Two bots that have been made to address each
    /// other would otherwise trade errors for ever.
    pub fn admit_chatter(&self, person: &Id) -> bool {
        let pace = self.person.map(|_| Pace { burst: 10, interval: Duration::from_secs(30) });
        self.charge(&Id::new(format!("{person} chatter")), pace) == Admission::Go
    }

    fn charge(&self, id: &Id, pace: Option<Pace>) -> Admission {
        let Some(pace) = pace else {
            return Admission::Go;
        };
        let mut meters = self.meters.lock().unwrap_or_else(PoisonError::into_inner);
        let known = meters.get(id).copied().filter(|meter| !meter.bucket.is_full());
        let mut meter = known.unwrap_or(Meter { bucket: TokenBucket::full(), was_told: false });
        let admission = if meter.bucket.wait(pace).is_zero() {
            meter.bucket.take(pace);
            Admission::Go
        } else if std::mem::replace(&mut meter.was_told, true) {
            Admission::Drop
        } else {
            Admission::Notice
        };
        meters.insert(id.clone(), meter);
        admission
    }
}

#[cfg(test)]
mod tests {
    use super::Admission::{Drop, Go, Notice};
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_flood_gets_one_notice_and_leaves_the_channel_to_others() {
        let throttle = Throttle::new(RateLimit { person: 6, channel: 9 });
        let admit = |person: &str| throttle.admit(&Id::new(person), &Id::new("#dice"));
        assert_eq!(["ann"; 5].map(admit), [Go, Go, Notice, Drop, Drop]);
        assert_eq!(["bob", "cat", "dan"].map(admit), [Go, Notice, Drop]);
        tokio::time::advance(Duration::from_secs(10)).await;
        assert_eq!(["ann"; 2].map(admit), [Go, Drop]);
        tokio::time::advance(Duration::from_secs(60)).await;
        assert_eq!(["ann"; 3].map(admit), [Go, Go, Notice]);
    }
}
