//! Posts a reply in a channel, without whatever Discord refuses there.
//!
//! Discord bans an address that collects 10,000 refusals in ten minutes, so what a channel keeps
//! refusing is not tried for a while.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use dicebot_chat::pace::{Pace, TokenBucket};
use dicebot_chat::reply::Reply;
use quick_cache::sync::Cache;
use reqwest::Method;
use serde_json::json;
use serenity::all::{ChannelId, MessageId};
use tokio::time::Instant;
use tracing::debug;

use super::draft::{Draft, Part};
use super::error::{CANNOT_MESSAGE_USER, CANNOT_REPLY, Error, NO_SHARED_SERVER};
use super::rest::{ApiCall, Rest};
use super::route::Route;

/// The wait after each refusal in a row. The first costs no wait, as whoever mends a permission
/// tries again at once.
const COOLDOWN_SECONDS: [u64; 6] = [0, 10, 20, 40, 80, 160];
const MOST_REMEMBERED: usize = 20_000;
/// We ask people to allow direct messages and roll again, so direct messages get spare tries during
/// a cooldown.
const SPARE_TRIES: Pace = Pace { burst: 5, interval: Duration::from_secs(10) };
/// This limit on everyone's spare tries together allows at most 1,300 refusals in ten minutes.
const ALL_SPARE_TRIES: Pace = Pace { burst: 100, interval: Duration::from_millis(500) };

#[derive(Clone, Copy)]
struct RefusalStreak {
    refusals: usize,
    cooldown_end: Instant,
    /// Only a channel of direct messages has spare tries.
    spare_tries: Option<TokenBucket>,
}

pub struct Poster {
    streaks: Cache<(ChannelId, Part), RefusalStreak>,
    all_spare_tries: Mutex<TokenBucket>,
}

impl Poster {
    pub fn new() -> Self {
        Self {
            streaks: Cache::new(MOST_REMEMBERED),
            all_spare_tries: Mutex::new(TokenBucket::full()),
        }
    }

    /// Refills the spare tries of someone who has written to us in private, as they have probably
    /// allowed our answer. A spare try that arrives ends the cooldown.
    pub fn heard_in_private(&self, channel: ChannelId) {
        let key = (channel, Part::Message);
        if let Some(streak) = self.streaks.get(&key) {
            self.streaks
                .insert(key, RefusalStreak { spare_tries: Some(TokenBucket::full()), ..streak });
        }
    }

    /// Whether Discord refused the latest message to this channel.
    pub fn is_refused(&self, channel: ChannelId) -> bool {
        self.streaks.contains_key(&(channel, Part::Message))
    }

    /// Posts a reply. Returns the message as Discord sends it back, or `None` if the channel is on
    /// cooldown.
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
        let mut draft = Draft::new(reply);
        draft.parts.extend(answering.map(|_| Part::Reference));
        draft.parts.retain(|&part| part == Part::Message || !self.is_on_cooldown(channel, part));
        let message = loop {
            let rendered = draft.render();
            let mut body = rendered.json(false);
            (body["nonce"], body["enforce_nonce"]) = (json!(nonce), json!(true));
            if draft.parts.contains(&Part::Reference) {
                body["message_reference"] = json!({
                    "message_id": answering, "channel_id": channel, "fail_if_not_exists": false,
                });
            }
            let call = ApiCall::new(Method::POST, Route::Messages(channel), body);
            let refusal = match rest.send(call.with_files(rendered.files)).await {
                Ok(message) => break message,
                Err(Error::Refused(refusal)) if refusal.may_be_of_a_part() => refusal,
                Err(error) => return Err(error),
            };
            let blamed = draft.drop_refused(&refusal);
            if refusal.status == 403 || refusal.code == CANNOT_REPLY {
                self.count_refusal(channel, blamed, refusal.code);
            }
            if blamed == Part::Message {
                return Err(Error::Refused(refusal));
            }
        };
        for part in draft.parts {
            self.streaks.remove(&(channel, part));
        }
        Ok(Some(message))
    }

    fn is_on_cooldown(&self, channel: ChannelId, part: Part) -> bool {
        self.streaks
            .get(&(channel, part))
            .is_some_and(|streak| streak.cooldown_end > Instant::now())
    }

    fn take_spare_try(&self, channel: ChannelId) -> bool {
        let mut all = self.all_spare_tries.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (channel, Part::Message);
        let Some(streak @ RefusalStreak { spare_tries: Some(mut own), .. }) =
            self.streaks.get(&key)
        else {
            return false;
        };
        let has_one = own.wait(SPARE_TRIES).is_zero() && all.wait(ALL_SPARE_TRIES).is_zero();
        if has_one {
            own.take(SPARE_TRIES);
            all.take(ALL_SPARE_TRIES);
            self.streaks.insert(key, RefusalStreak { spare_tries: Some(own), ..streak });
        }
        has_one
    }

    fn count_refusal(&self, channel: ChannelId, part: Part, code: u32) {
        // Replies that were already on their way when the cooldown began do not lengthen it.
        if self.is_on_cooldown(channel, part) {
            return;
        }
        let earlier = self.streaks.get(&(channel, part)).map_or(0, |streak| streak.refusals);
        let cooldown =
            Duration::from_secs(COOLDOWN_SECONDS[earlier.min(COOLDOWN_SECONDS.len() - 1)]);
        let streak = RefusalStreak {
            refusals: earlier + 1,
            cooldown_end: Instant::now() + cooldown,
            spare_tries: matches!(code, CANNOT_MESSAGE_USER | NO_SHARED_SERVER)
                .then(TokenBucket::full),
        };
        self.streaks.insert((channel, part), streak);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::MISSING_ACCESS;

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
