//! Keeps one message in each channel as its [`Tracker`], by editing.
//!
//! Which message that is lives in memory. After a restart the old one stays as it was, until its
//! button is pressed or a new one is posted.

use std::sync::{Arc, Mutex, PoisonError};

use quick_cache::sync::Cache;
use reqwest::Method;
use serenity::all::{ChannelId, MessageId};
use tracing::warn;

use super::api::Api;
use super::json;
use super::markup::render;
use super::model::Identified;
use super::rest::Call;
use super::route::Route;
use crate::reply::{Reply, Tracker};

const MOST_CHANNELS: usize = 10_000;

pub struct Trackers(Cache<ChannelId, Arc<Channel>>);

#[derive(Default)]
struct Channel {
    /// With a count of those before it. One version can come twice, as it may show other state too.
    newest: Mutex<(u64, Option<Tracker>)>,
    /// Held during an edit. Changes that come meanwhile share the next one.
    shown: tokio::sync::Mutex<Option<Shown>>,
}

struct Shown {
    message: MessageId,
    /// What the message says above the tracker.
    reply: Reply,
    /// That of the tracker in it, as `newest` had it.
    count: u64,
}

impl Trackers {
    pub fn new() -> Self {
        Self(Cache::new(MOST_CHANNELS))
    }
}

/// The id of a message that Discord has sent back.
pub fn message_id(body: &[u8]) -> Option<MessageId> {
    let message = json::read::<Identified<MessageId>>(body);
    message.inspect_err(|cause| warn!(%cause, "cannot read a sent message")).ok().map(|it| it.id)
}

/// After `reply` was sent as `message`.
pub fn follow(api: &Api, channel_id: ChannelId, mut reply: Reply, message: Option<MessageId>) {
    let Some(tracker) = reply.tracker.take() else { return };
    let Ok(channel) =
        api.trackers.0.get_or_insert_with(&channel_id, || Ok::<_, ()>(Arc::default()))
    else {
        return;
    };
    let (mut newest, mut count) =
        (channel.newest.lock().unwrap_or_else(PoisonError::into_inner), 0);
    let message = message.filter(|_| tracker.moves_here);
    if newest.1.as_ref().is_none_or(|it| it.id != tracker.id || it.version <= tracker.version) {
        count = newest.0 + 1;
        *newest = (count, Some(tracker));
    }
    drop(newest);
    let posted = message.map(|message| Shown { message, reply, count });
    tokio::spawn(update(api.clone(), channel_id, channel, posted));
}

async fn update(api: Api, channel_id: ChannelId, channel: Arc<Channel>, posted: Option<Shown>) {
    let edit = async |message_id, reply: &Reply| {
        let route = Route::Message(channel_id, message_id);
        let rendered = render(reply);
        let call = Call::new(Method::PATCH, route, rendered.json(false));
        let edited = api.rest.send(call.with_files(rendered.files)).await;
        edited.inspect_err(|error| warn!(%error, "cannot edit a tracker")).is_ok()
    };
    let mut shown = channel.shown.lock().await;
    if let Some(posted) = posted {
        let message = posted.message;
        if let Some(old) = shown.replace(posted).filter(|old| old.message != message) {
            edit(old.message, &old.reply).await;
        }
    }
    let (count, newest) = channel.newest.lock().unwrap_or_else(PoisonError::into_inner).clone();
    let (Some(old), Some(newest)) = (shown.as_mut(), newest) else { return };
    if std::mem::replace(&mut old.count, count) != count {
        let is_last = newest.buttons.is_empty();
        let whole =
            Reply { tracker: Some(Tracker { moves_here: true, ..newest }), ..old.reply.clone() };
        if !edit(old.message, &whole.with_tracker()).await || is_last {
            *shown = None;
        }
    }
}
