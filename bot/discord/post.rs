//! Posts a reply in a channel, without whatever Discord refuses there.
//!
//! Discord bans an address that collects 10,000 refusals in ten minutes, so what a channel keeps
//! refusing is not tried for a while.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use quick_cache::sync::Cache;
use reqwest::Method;
use serde_json::json;
use serenity::all::{ChannelId, MessageId};
use tokio::time::Instant;
use tracing::debug;

use super::error::{Error, Refusal};
use super::markup::{render, render_without_files};
use super::rest::{Call, Rest};
use super::route::Route;
use crate::pace::{Bucket, Pace};
use crate::reply::Reply;

const MISSING_ACCESS: u32 = 50001;
const CANNOT_MESSAGE_USER: u32 = 50007;
const MISSING_PERMISSIONS: u32 = 50013;
const THREAD_ARCHIVED: u32 = 50083;
const CANNOT_REPLY: u32 = 160002;
const THREAD_LOCKED: u32 = 160005;

/// After each refusal in a row. The first costs no wait: whoever mends a permission tries at once.
const COOLDOWN_SECONDS: [u64; 6] = [0, 10, 20, 40, 80, 160];
const MOST_REMEMBERED: usize = 20_000;
/// We ask people to allow direct messages and roll again, so those get spare tries during a cooldown.
const SPARE_TRIES: Pace = Pace { burst: 5, interval: Duration::from_secs(10) };
/// However many people use theirs, that adds at most 1,300 refusals in ten minutes.
const ALL_SPARE_TRIES: Pace = Pace { burst: 100, interval: Duration::from_millis(500) };

/// Each needs a permission of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Message,
    Reference,
    Files,
}

#[derive(Clone, Copy)]
struct Streak {
    refusals: usize,
    cooldown_end: Instant,
    /// Only direct messages have any.
    spare_tries: Option<Bucket>,
}

pub struct Poster {
    streaks: Cache<(ChannelId, Part), Streak>,
    all_spare_tries: Mutex<Bucket>,
}

impl Poster {
    pub fn new() -> Self {
        Self { streaks: Cache::new(MOST_REMEMBERED), all_spare_tries: Mutex::new(Bucket::full()) }
    }

    /// Whoever writes to us in private has probably allowed our answer. In case they have not, it
    /// is a spare try, and ends the cooldown by arriving.
    pub fn heard_in_private(&self, channel: ChannelId) {
        let key = (channel, Part::Message);
        if let Some(streak) = self.streaks.get(&key) {
            self.streaks.insert(key, Streak { spare_tries: Some(Bucket::full()), ..streak });
        }
    }

    /// Gives the message as Discord sends it back, or `None` if the channel is on cooldown.
    pub async fn post(
        &self,
        rest: &Rest,
        channel: ChannelId,
        reply: &Reply,
        answering: Option<MessageId>,
    ) -> Result<Option<Vec<u8>>, Error> {
        if self.is_on_cooldown(channel, Part::Message) && !self.take_spare_try(channel) {
            debug!(%channel, "a reply is not sent, as its channel keeps refusing them");
            return Ok(None);
        }
        // The nonce makes Discord drop a second copy, if a try that seemed to fail did arrive.
        let nonce = answering.map_or_else(rand::random, MessageId::get).to_string();
        let mut parts = vec![Part::Message, Part::Files];
        parts.extend(answering.map(|_| Part::Reference));
        parts.retain(|&part| part == Part::Message || !self.is_on_cooldown(channel, part));
        let message = loop {
            let rendered = match parts.contains(&Part::Files) {
                true => render(reply),
                false => render_without_files(reply),
            };
            parts.retain(|&part| part != Part::Files || !rendered.files.is_empty());
            let mut body = rendered.json(false);
            (body["nonce"], body["enforce_nonce"]) = (json!(nonce), json!(true));
            if parts.contains(&Part::Reference) {
                body["message_reference"] = json!({
                    "message_id": answering, "channel_id": channel, "fail_if_not_exists": false,
                });
            }
            let call = Call::new(Method::POST, Route::Messages(channel), body);
            let refusal = match rest.send(call.with_files(rendered.files)).await {
                Ok(message) => break message,
                Err(Error::Refused(refusal)) if refusal.may_be_of_a_part() => refusal,
                Err(error) => return Err(error),
            };
            let blamed = blame(&refusal, &parts);
            if refusal.status == 403 || refusal.code == CANNOT_REPLY {
                self.count_refusal(channel, blamed, refusal.code);
            }
            if blamed == Part::Message {
                return Err(Error::Refused(refusal));
            }
            parts.retain(|&part| part != blamed);
        };
        for part in parts {
            self.streaks.remove(&(channel, part));
        }
        Ok(Some(message))
    }

    fn is_on_cooldown(&self, channel: ChannelId, part: Part) -> bool {
        self.streaks.get(&(channel, part)).is_some_and(|it| it.cooldown_end > Instant::now())
    }

    fn take_spare_try(&self, channel: ChannelId) -> bool {
        let mut all = self.all_spare_tries.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (channel, Part::Message);
        let Some(streak @ Streak { spare_tries: Some(mut own), .. }) = self.streaks.get(&key)
        else {
            return false;
        };
        let has_one = own.wait(SPARE_TRIES).is_zero() && all.wait(ALL_SPARE_TRIES).is_zero();
        if has_one {
            own.take(SPARE_TRIES);
            all.take(ALL_SPARE_TRIES);
            self.streaks.insert(key, Streak { spare_tries: Some(own), ..streak });
        }
        has_one
    }

    fn count_refusal(&self, channel: ChannelId, part: Part, code: u32) {
        // Replies that were already on their way are no news.
        if self.is_on_cooldown(channel, part) {
            return;
        }
        let earlier = self.streaks.get(&(channel, part)).map_or(0, |streak| streak.refusals);
        let cooldown =
            Duration::from_secs(COOLDOWN_SECONDS[earlier.min(COOLDOWN_SECONDS.len() - 1)]);
        let streak = Streak {
            refusals: earlier + 1,
            cooldown_end: Instant::now() + cooldown,
            spare_tries: (code == CANNOT_MESSAGE_USER).then(Bucket::full),
        };
        self.streaks.insert((channel, part), streak);
    }
}

/// Which of the `sent` parts to do without.
fn blame(refusal: &Refusal, sent: &[Part]) -> Part {
    let suspects: &[Part] = match (refusal.status, refusal.code) {
        (_, MISSING_ACCESS | CANNOT_MESSAGE_USER | THREAD_ARCHIVED | THREAD_LOCKED) => &[],
        (_, MISSING_PERMISSIONS) | (413, _) => &[Part::Files],
        (_, CANNOT_REPLY) => &[Part::Reference],
        _ => &[Part::Reference, Part::Files],
    };
    suspects.iter().copied().find(|part| sent.contains(part)).unwrap_or(Part::Message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_channel_that_keeps_refusing_is_tried_ever_more_rarely() {
        let (poster, channel, mut tries) = (Poster::new(), ChannelId::new(1), Vec::new());
        for second in 0..500 {
            if !poster.is_on_cooldown(channel, Part::Message) {
                tries.push(second);
                poster.count_refusal(channel, Part::Message, MISSING_ACCESS);
            }
            tokio::time::advance(Duration::from_secs(1)).await;
        }
        assert_eq!(tries, [0, 1, 11, 31, 71, 151, 311, 471]);
    }

    #[tokio::test(start_paused = true)]
    async fn spare_tries_are_bounded_however_many_people_write() {
        let poster = Poster::new();
        let is_tried = |&channel: &ChannelId| {
            (0..2).for_each(|_| poster.count_refusal(channel, Part::Message, CANNOT_MESSAGE_USER));
            poster.heard_in_private(channel);
            poster.take_spare_try(channel)
        };
        assert_eq!((1..500).map(ChannelId::new).filter(is_tried).count(), 100);
    }
}
