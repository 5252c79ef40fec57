//! The places in Discord's REST API that the bot calls.

use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use serenity::all::{ApplicationId, ChannelId, GuildId, InteractionId, MessageId, UserId};

/// What lets the bot answer one interaction. It has no `Debug`, so it cannot slip into a log.
#[derive(Clone)]
pub struct Token {
    pub application: ApplicationId,
    pub interaction: InteractionId,
    pub secret: Arc<str>,
}

#[derive(Clone)]
pub enum Route {
    Gateway,
    Application,
    Commands(ApplicationId),
    OpenDirectMessages,
    Channel(ChannelId),
    Messages(ChannelId),
    Message(ChannelId, MessageId),
    Server(GuildId),
    Member(GuildId, UserId),
    /// The first response to an interaction.
    Callback(Token),
    /// The message of the first response, or a button's own message if the response was an update.
    Original(Token),
    FollowUps(Token),
    FollowUp(Token, MessageId),
}

/// The requests that share one of Discord's limits: a kind of route, and its channel or server.
pub type RateLimitKey = (Discriminant<Route>, u64);

impl Route {
    /// The path below the API's version. It may hold a token, so it is never logged.
    pub fn path(&self) -> String {
        let webhook = |token: &Token| format!("/webhooks/{}/{}", token.application, token.secret);
        match self {
            Self::Gateway => "/gateway/bot".to_owned(),
            Self::Application => "/oauth2/applications/@me".to_owned(),
            Self::Commands(application) => format!("/applications/{application}/commands"),
            Self::OpenDirectMessages => "/users/@me/channels".to_owned(),
            Self::Channel(channel) => format!("/channels/{channel}"),
            Self::Messages(channel) => format!("/channels/{channel}/messages"),
            Self::Message(channel, message) => format!("/channels/{channel}/messages/{message}"),
            Self::Server(server) => format!("/guilds/{server}"),
            Self::Member(server, user) => format!("/guilds/{server}/members/{user}"),
            Self::Callback(Token { interaction, secret, .. }) => {
                format!("/interactions/{interaction}/{secret}/callback")
            }
            Self::Original(token) => webhook(token) + "/messages/@original",
            Self::FollowUps(token) => webhook(token),
            Self::FollowUp(token, message) => format!("{}/messages/{message}", webhook(token)),
        }
    }

    /// The key of the route's rate limit. Answers to interactions have none, as Discord exempts
    /// them from the bot's limits.
    pub fn rate_limit_key(&self) -> Option<RateLimitKey> {
        let place = match self {
            Self::Gateway | Self::Application | Self::Commands(_) | Self::OpenDirectMessages => 0,
            Self::Channel(channel) | Self::Messages(channel) | Self::Message(channel, _) => {
                channel.get()
            }
            Self::Server(server) | Self::Member(server, _) => server.get(),
            Self::Callback(_) | Self::Original(_) | Self::FollowUps(_) | Self::FollowUp(..) => {
                return None;
            }
        };
        Some((discriminant(self), place))
    }
}
