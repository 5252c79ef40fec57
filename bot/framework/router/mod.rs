//! Takes a request to its reply: decides whether it is for us and may run, and hands it to its command.

mod address;
mod throttle;
mod turns;
mod venue;
mod welcome;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Instant;

use dicebot_app::App;
use dicebot_app::config::RateLimit;
use dicebot_app::guests::passcode;
use dicebot_app::monitor::metrics;
use dicebot_chat::identity::Id;
use dicebot_chat::reply::Reply;
use dicebot_chat::request::Request;
use dicebot_locales::{Language, speaking, text};
use dicebot_store::{bulk, with_one_cache_check};
use futures_util::FutureExt;
use throttle::{Admission, Throttle};
use tokio_util::task::TaskTracker;
use tracing::{debug, error};
use turns::{Turn, Turns};
use venue::YieldingVenue;

use crate::{Answer, Call, Commands, Refusal, Suggestion};

/// Beyond this many requests in flight, as when a platform stops taking replies, new ones are dropped.
const MOST_IN_FLIGHT: usize = 20_000;
/// A reply with more text takes a while to fit into a platform's limits.
const SHORT_REPLY_BYTES: usize = 16 << 10;

pub struct Router {
    pub app: Arc<App>,
    pub commands: &'static Commands,
    throttle: Throttle,
    turns: Turns,
    in_flight: TaskTracker,
}

impl Router {
    pub fn new(app: Arc<App>, commands: &'static Commands, rate_limit: RateLimit) -> Arc<Self> {
        metrics::expect_commands(commands.all.iter().map(|command| command.name));
        Arc::new(Self {
            app,
            commands,
            throttle: Throttle::new(rate_limit),
            turns: Turns::default(),
            in_flight: TaskTracker::new(),
        })
    }

    /// Starts answering a request, in the order of these calls as [`Turns`] keeps it. The future
    /// only waits for the end, and may be dropped.
    pub fn accept(self: &Arc<Self>, request: Request) -> impl Future<Output = ()> + use<> {
        let (person, channel) = (request.person.id.clone(), request.channel.clone());
        self.accept_pending(&person, &channel, std::future::ready(request))
    }

    /// Starts answering a request that needs something from its platform first. If that gives `None`,
    /// nothing runs.
    pub fn accept_pending<
        Pending: Future<Output: Into<Option<Request>> + Send> + Send + 'static,
    >(
        self: &Arc<Self>,
        person: &Id,
        channel: &Id,
        request: Pending,
    ) -> impl Future<Output = ()> + use<Pending> {
        let has_room = !self.in_flight.is_closed() && self.in_flight.len() < MOST_IN_FLIGHT;
        let turn = has_room.then(|| self.turns.join(person, channel)).flatten();
        let (router, arrived, request) = (Arc::clone(self), Instant::now(), Box::pin(request));
        let task = turn.map(|mut turn| {
            self.in_flight.spawn(async move {
                turn.wait().await;
                let Some(request) = turn.yielding_during(request).await.into() else { return };
                speaking(
                    Language::ENGLISH,
                    Box::pin(router.serve(request, Arc::new(turn), arrived)),
                )
                .await;
            })
        });
        if task.is_none() {
            metrics::overloaded();
            debug!("a request was dropped, as too many are waiting or the bot is stopping");
        }
        futures_util::future::OptionFuture::from(task).map(drop)
    }

    /// Whether a request has our prefix, calls on us, or has brackets that we roll. It costs no query
    /// once the community's profile is cached.
    pub async fn may_be_for_us(&self, request: &Request) -> bool {
        let call = Call::new(&self.app, self.commands, request).await;
        let is_heard = !request.from_bot || call.settings.answers_bots;
        is_heard
            && (address::command(&call).or(call.prose()).is_some()
                || address::after_prose(&call).is_some())
    }

    /// The language in which a request is answered, for what an adapter says by itself.
    pub async fn language(&self, request: &Request) -> Language {
        Call::new(&self.app, self.commands, request).await.language_of(&request.person.id).await
    }

    /// Takes no more requests, and waits for those in flight.
    pub async fn finish(&self) {
        self.in_flight.close();
        self.in_flight.wait().await;
    }

    /// Gives suggestions for the parameter named `focused` of a slash command that is being filled in.
    pub async fn complete(&self, request: &Request, focused: &str) -> Vec<Suggestion> {
        let completing = async {
            let mut call = Call::new(&self.app, self.commands, request).await;
            call.load_person().await;
            call.language().speak();
            crate::complete(&call, focused).await.unwrap_or_default()
        };
        speaking(Language::ENGLISH, bulk::metered(Box::pin(completing))).await
    }

    async fn serve(&self, mut request: Request, turn: Arc<Turn>, arrived: Instant) {
        request.venue = Arc::new(YieldingVenue { venue: request.venue, turn: Arc::clone(&turn) });
        let answering = with_one_cache_check(Box::pin(self.answer(&request)));
        let reply =
            AssertUnwindSafe(bulk::metered(answering)).catch_unwind().await.unwrap_or_else(|_| {
                error!("a command panicked");
                Some(Refusal::new(text!("general-something-went-wrong-inside")).into_reply())
            });
        turn.finish_running().await;
        if let Some(reply) = reply {
            let sending = async {
                if reply.text_bytes() > SHORT_REPLY_BYTES {
                    bulk::leave_async_threads().await;
                }
                request.venue.send(reply.led_by(format!("{}: ", request.person.name))).await;
            };
            bulk::metered(Box::pin(sending)).await;
            metrics::replied(arrived);
        }
    }

    async fn answer(&self, request: &Request) -> Option<Reply> {
        let mut call = Call::new(&self.app, self.commands, request).await;
        if request.from_bot && !call.settings.answers_bots {
            return None;
        }
        let post = address::after_prose(&call);
        let command = post.map(|(_, command)| command).or_else(|| address::command(&call));
        let prose = call.prose();
        let text = command.or(prose)?;
        call.language().speak();
        let slow_down = || Refusal::new(text!("general-too-many-commands-once")).into_reply();
        let admission = self.throttle.admit(&request.person.id, &request.channel);
        if admission != Admission::Go {
            metrics::rate_limited();
        }
        match admission {
            Admission::Go => {}
            // Brackets without a digit are most likely a card bot's.
            Admission::Notice if command.is_none() && !text.contains(char::is_numeric) => {
                return None;
            }
            Admission::Notice => return Some(slow_down()),
            // A click or a slash command that gets no answer looks like an outage.
            Admission::Drop => return (!call.is_typed()).then(slow_down),
        }
        // Overheard prose is no command, and stays out of the log.
        debug!(person = %request.person.id, channel = %request.channel, text = ?passcode::redacted(command.unwrap_or("[[…]]")), "request");
        bulk::before_reading(request.input.bytes()).await;
        call.load_person().await;
        call.language().speak();
        (self.commands.notice_caller)(&call).await;
        let text = if call.is_button() { call.press(text) } else { text };
        let Answer { command, outcome } = match (post, prose) {
            (Some((prose, command)), _) => {
                Box::pin(crate::prose::answer_post(&call, prose, command)).await
            }
            (_, Some(prose)) => Box::pin(crate::answer_prose(&call, prose, command)).await?,
            _ => crate::answer(&call, text).await,
        };
        let outcome = outcome.map_err(|refusal| call.unless_unreadable(refusal));
        if outcome.as_ref().is_err_and(Refusal::is_chatter) {
            let is_admitted =
                || !call.is_typed() || self.throttle.admit_chatter(&request.person.id);
            if !call.is_addressed() || !is_admitted() {
                return None;
            }
        } else {
            metrics::ran(command.name, outcome.is_ok());
        }
        Some(Reply {
            is_spoiler: address::has_spoiler(&call),
            ..outcome.unwrap_or_else(Refusal::into_reply)
        })
    }
}
