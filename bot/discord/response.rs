//! The responses to one interaction: the first, which has three seconds, and then edits and follow-ups.

use std::sync::Arc;

use dicebot_chat::reply::Reply;
use dicebot_framework::Suggestion;
use dicebot_locales::text;
use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{CreateModal, MessageFlags, MessageId};
use tokio::sync::Mutex;
use tracing::warn;

use super::error::Error;
use super::markup::Rendered;
use super::rest::{ApiCall, Rest};
use super::route::{Route, Token};
use super::{components, draft, json};

const NEW_MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE_MESSAGE: u8 = 7;
const SUGGESTIONS: u8 = 8;
const FORM: u8 = 9;

pub struct Responder {
    rest: Arc<Rest>,
    pub token: Token,
    trigger: Trigger,
    stage: Mutex<Stage>,
}

/// What someone did to start an interaction.
#[derive(Clone, Copy)]
pub enum Trigger {
    /// A deferral fixes who sees the response, so that must be known before the command runs.
    Command { is_private: bool },
    /// A button or a menu of this message was used.
    Control(Option<MessageId>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Fresh,
    /// A "thinking…" waits to be replaced.
    Thinking,
    Answered,
    /// The first response failed, and the token died with it.
    Lost,
}

/// The message that shows a reply.
pub struct Sent {
    /// Discord's answer to a first response does not name the message.
    pub id: Option<MessageId>,
    /// The route by which the token can edit the message, for 15 minutes.
    pub route: Option<Route>,
    /// The reply replaced an earlier message, and so pinged nobody.
    pub is_edit: bool,
}

impl Responder {
    pub fn new(rest: Arc<Rest>, token: Token, trigger: Trigger) -> Self {
        Self { rest, token, trigger, stage: Mutex::new(Stage::Fresh) }
    }

    pub async fn suggest(&self, suggestions: Vec<Suggestion>) {
        let choices = json!({"choices": components::suggested(suggestions)});
        // A second try would come after the next keystroke.
        if let Err(error) = self.rest.send_once(&self.callback(SUGGESTIONS, choices)).await {
            warn!(%error, "cannot send suggestions");
        }
    }

    /// Opens a form, which can only be an interaction's first and last response.
    pub async fn open_form(&self, form: CreateModal) {
        if let Err(error) = self.rest.send(self.callback(FORM, json!(form))).await {
            warn!(%error, "cannot open a form");
        }
    }

    /// Acknowledges the interaction, unless it has had its first response.
    pub async fn defer(&self) {
        let mut stage = self.stage.lock().await;
        if *stage != Stage::Fresh {
            return;
        }
        let (kind, data, next) = match self.trigger {
            Trigger::Control(_) => (DEFERRED_UPDATE, Value::Null, Stage::Answered),
            Trigger::Command { is_private } => {
                let flags =
                    if is_private { MessageFlags::EPHEMERAL } else { MessageFlags::empty() };
                (DEFERRED_MESSAGE, json!({"flags": flags}), Stage::Thinking)
            }
        };
        let sent = self.rest.send(self.callback(kind, data)).await;
        let sent = sent.inspect_err(|error| warn!(%error, "cannot defer an interaction"));
        *stage = if sent.is_ok() { next } else { Stage::Lost };
    }

    /// Whether no reply can be sent any more. A deferral that is on its way is awaited.
    pub async fn is_lost(&self) -> bool {
        *self.stage.lock().await == Stage::Lost
    }

    pub async fn send(&self, reply: &Reply) -> Result<Sent, Error> {
        let mut stage = self.stage.lock().await;
        let is_update = reply.is_update && matches!(self.trigger, Trigger::Control(_));
        let is_public = matches!(self.trigger, Trigger::Command { is_private: false });
        let sent = match *stage {
            Stage::Lost => return Err(Error::Unacknowledged),
            Stage::Fresh => self.respond(reply, is_update).await.inspect_err(|error| {
                if !matches!(error, Error::Refused(refusal) if refusal.may_be_of_a_part()) {
                    *stage = Stage::Lost;
                }
            })?,
            // A follow-up would take the place of the public "thinking…", and be public too.
            Stage::Thinking if is_public && reply.is_for_asker() => {
                self.edit(&Reply::new(text!("discord-answered-private"))).await?;
                *stage = Stage::Answered;
                let sent = self.follow_up(reply).await?;
                if let Err(error) = self.rest.send(ApiCall::delete(self.original())).await {
                    warn!(%error, "cannot delete the placeholder of a private answer");
                }
                sent
            }
            Stage::Thinking => self.edit(reply).await?,
            Stage::Answered if is_update => self.edit(reply).await?,
            Stage::Answered => self.follow_up(reply).await?,
        };
        *stage = Stage::Answered;
        Ok(sent)
    }

    async fn respond(&self, reply: &Reply, is_update: bool) -> Result<Sent, Error> {
        let call = |message: &Rendered| match is_update {
            true => self.callback(UPDATE_MESSAGE, message.json(false)),
            false => self.callback(NEW_MESSAGE, message.json(reply.is_for_asker())),
        };
        draft::send(&self.rest, reply, call).await?;
        let id = self.pressed().filter(|_| is_update);
        Ok(Sent { id, route: Some(self.original()), is_edit: is_update })
    }

    async fn edit(&self, reply: &Reply) -> Result<Sent, Error> {
        let call =
            |message: &Rendered| ApiCall::new(Method::PATCH, self.original(), message.json(false));
        let body = draft::send(&self.rest, reply, call).await?;
        let id = self.pressed().or_else(|| json::message_id(&body));
        Ok(Sent { id, route: Some(self.original()), is_edit: true })
    }

    async fn follow_up(&self, reply: &Reply) -> Result<Sent, Error> {
        let call = |message: &Rendered| {
            let route = Route::FollowUps(self.token.clone());
            ApiCall::new(Method::POST, route, message.json(reply.is_for_asker()))
        };
        let id = json::message_id(&draft::send(&self.rest, reply, call).await?);
        Ok(Sent { id, route: id.map(|id| Route::FollowUp(self.token.clone(), id)), is_edit: false })
    }

    fn callback(&self, kind: u8, data: Value) -> ApiCall {
        ApiCall::new(
            Method::POST,
            Route::Callback(self.token.clone()),
            json!({"type": kind, "data": data}),
        )
    }

    fn original(&self) -> Route {
        Route::Original(self.token.clone())
    }

    fn pressed(&self) -> Option<MessageId> {
        match self.trigger {
            Trigger::Control(message) => message,
            Trigger::Command { .. } => None,
        }
    }
}
