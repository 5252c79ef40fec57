//! What kind of channel a request comes from, and whether the bot can post there by itself.

use serenity::all::{ChannelId, ChannelType, InteractionContext, Permissions};

use super::model::{Channel, Interaction};

pub fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
}

impl Channel {
    /// The channel that this thread or forum post belongs to.
    pub fn thread_parent(&self) -> Option<ChannelId> {
        self.parent_id.filter(|_| self.kind.is_some_and(is_thread))
    }
}

impl Interaction {
    pub fn channel_kind(&self) -> Option<ChannelType> {
        self.channel.as_ref()?.kind
    }

    /// Whether the interaction is in a chat among people, which the bot is not in.
    pub fn is_in_group(&self) -> bool {
        self.context == Some(InteractionContext::PrivateChannel)
            || self.channel_kind() == Some(ChannelType::GroupDm)
    }

    /// Whether the bot can use the channel's own routes. If not, only the interaction's token
    /// reaches the channel, as where only a user has installed the bot.
    pub fn bot_may_post(&self) -> bool {
        if self.guild_id.is_none() {
            return !self.is_in_group();
        }
        let sending = match self.channel_kind() {
            Some(kind) if is_thread(kind) => Permissions::SEND_MESSAGES_IN_THREADS,
            // Whoever may not connect to a voice channel may do nothing else in it either.
            Some(ChannelType::Voice | ChannelType::Stage) => {
                Permissions::SEND_MESSAGES | Permissions::CONNECT
            }
            _ => Permissions::SEND_MESSAGES,
        };
        let suffice = |held: Permissions| {
            held.administrator() || held.contains(sending | Permissions::VIEW_CHANNEL)
        };
        self.authorizing_integration_owners.as_ref().is_none_or(|owners| owners.server.is_some())
            && self.app_permissions.is_none_or(suffice)
    }
}
