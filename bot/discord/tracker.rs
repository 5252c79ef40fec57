//! Keeps one message in each channel as its [`Tracker`], by editing.
//!
//! Which message that is lives in memory. After a restart the old one stays as it was, until its
//! button is pressed or a new one is posted.
//!
//! Where the bot cannot post by itself, only an interaction's token can edit the message, and only
//! for 15 minutes. The next change after that posts the tracker anew.

use std::sync::{Arc, Mutex, PoisonError};

use dicebot_chat::reply::{Reply, Tracker};
use dicebot_locales::{Language, speaking};
use quick_cache::sync::Cache;
use reqwest::Method;
use serenity::all::{ChannelId, MessageId};
use tracing::{debug, warn};

use super::api::Api;
use super::markup::Rendered;
use super::rest::{ApiCall, Rest};
use super::route::{Route, Token};
use super::{draft, json};

const MOST_CHANNELS: usize = 10_000;

pub struct Trackers(Cache<ChannelId, Arc<Channel>>);

#[derive(Default)]
struct Channel {
    /// The newest tracker, with its serial number. Its version would not do, as one version can be
    /// rendered twice with different sheets or cards.
    newest: Mutex<(u64, Option<Tracker>)>,
    /// This lock is held during an edit. Changes that come meanwhile share the next edit.
    shown: tokio::sync::Mutex<Option<Shown>>,
}

/// A message of the bot's, with the route that edits it.
pub struct Posted {
    pub id: MessageId,
    pub route: Route,
}

struct Shown {
    message: Posted,
    /// What the message says above the tracker.
    reply: Reply,
    /// The serial number of the tracker that the message shows.
    count: u64,
}

impl Trackers {
    pub fn new() -> Self {
        Self(Cache::new(MOST_CHANNELS))
    }
}

/// Brings the channel's tracker up to date, after `reply` was sent as `message`. Where the bot
/// cannot post by itself, `token` is that of the interaction which the reply answered.
pub fn follow(
    api: &Api,
    channel_id: ChannelId,
    mut reply: Reply,
    message: Option<Posted>,
    token: Option<Token>,
) {
    let Some(tracker) = reply.tracker.take() else { return };
    let Ok(channel) =
        api.trackers.0.get_or_insert_with(&channel_id, || Ok::<_, ()>(Arc::default()))
    else {
        return;
    };
    let (mut newest, mut count) =
        (channel.newest.lock().unwrap_or_else(PoisonError::into_inner), 0);
    let message = message.filter(|_| tracker.moves_here);
    if newest
        .1
        .as_ref()
        .is_none_or(|known| known.id != tracker.id || known.version <= tracker.version)
    {
        // An edit that changes nothing, as after a miss, would only use up the channel's rate limit.
        let looks_the_same =
            |known: &Tracker| known.lines == tracker.lines && known.buttons == tracker.buttons;
        count = newest.0 + u64::from(!newest.1.as_ref().is_some_and(looks_the_same));
        *newest = (count, Some(tracker));
    }
    drop(newest);
    let posted = message.map(|message| Shown { message, reply, count });
    let updating = update(Arc::clone(&api.rest), channel, posted, token);
    tokio::spawn(speaking(Language::current(), updating));
}

async fn update(
    rest: Arc<Rest>,
    channel: Arc<Channel>,
    posted: Option<Shown>,
    token: Option<Token>,
) {
    let mut shown = channel.shown.lock().await;
    if let Some(posted) = posted {
        let id = posted.message.id;
        if let Some(old) = shown.replace(posted).filter(|old| old.message.id != id) {
            edit(&rest, &old.message, &old.reply).await;
        }
    }
    let (count, newest) = channel.newest.lock().unwrap_or_else(PoisonError::into_inner).clone();
    let Some(newest) = newest else { return };
    let has_ended = newest.buttons.is_empty();
    let below = |reply: &Reply| {
        let tracker = Some(Tracker { moves_here: true, ..newest.clone() });
        Reply { tracker, ..reply.clone() }.with_tracker()
    };
    if let Some(old) = shown.as_mut()
        && std::mem::replace(&mut old.count, count) != count
        && (!edit(&rest, &old.message, &below(&old.reply)).await || has_ended)
    {
        *shown = None;
    }
    if let Some(token) = token.filter(|_| shown.is_none() && !has_ended) {
        let reply = Reply::default();
        let message = post_anew(&rest, token, &below(&reply)).await;
        *shown = message.map(|message| Shown { message, reply, count });
    }
}

/// Edits a message, and says whether that worked. A message that is left with nothing to say is
/// deleted.
async fn edit(rest: &Rest, message: &Posted, reply: &Reply) -> bool {
    let call =
        |edit: &Rendered| ApiCall::new(Method::PATCH, message.route.clone(), edit.json(false));
    let edited = match reply.blocks.is_empty() {
        true => rest.send(ApiCall::delete(message.route.clone())).await,
        false => draft::send(rest, reply, call).await,
    };
    match &edited {
        Err(error) if error.status() == Some(401) => {
            debug!(%error, "a tracker's token has expired")
        }
        Err(error) => warn!(%error, "cannot edit a tracker"),
        Ok(_) => {}
    }
    edited.is_ok()
}

async fn post_anew(rest: &Rest, token: Token, reply: &Reply) -> Option<Posted> {
    let call = |message: &Rendered| {
        ApiCall::new(Method::POST, Route::FollowUps(token.clone()), message.json(false))
    };
    let sent = draft::send(rest, reply, call).await;
    let id =
        json::message_id(&sent.inspect_err(|error| warn!(%error, "cannot post a tracker")).ok()?)?;
    Some(Posted { id, route: Route::FollowUp(token, id) })
}
