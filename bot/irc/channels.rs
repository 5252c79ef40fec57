//! The configured channels, and when to try again to join those that we are not in.

use std::time::Duration;

use dicebot_app::config::Channel;
use dicebot_chat::pace::Backoff;
use irc::proto::Command;
use tokio::time::Instant;

use super::names::Names;

/// A forwarded channel is tried rarely, as each try shows the other channel a join and a part.
const RETRY_AFTER_FORWARD: Duration = Duration::from_secs(600);
/// Invitations must not make us flood the server with joins that it refuses.
const INVITE_INTERVAL: Duration = Duration::from_secs(10);

pub struct Channels<'a>(Vec<Membership<'a>>);

struct Membership<'a> {
    channel: &'a Channel,
    /// When to try to join next, or `None` while we are in the channel.
    join_at: Option<Instant>,
    backoff: Backoff,
    /// When the JOIN for the latest invitation is or was due.
    invited_at: Option<Instant>,
    /// Where the server put us instead, until we leave.
    forwarded_to: Option<String>,
}

impl<'a> Channels<'a> {
    pub fn new(channels: &'a [Channel]) -> Self {
        Self(
            channels
                .iter()
                .map(|channel| Membership {
                    channel,
                    join_at: Some(Instant::now()),
                    backoff: Backoff::default(),
                    invited_at: None,
                    forwarded_to: None,
                })
                .collect(),
        )
    }

    fn named(&mut self, names: &Names, name: &str) -> impl Iterator<Item = &mut Membership<'a>> {
        self.0.iter_mut().filter(move |member| names.same(&member.channel.name, name))
    }

    pub fn set_joined(&mut self, names: &Names, name: &str, is_joined: bool) {
        for member in self.named(names, name) {
            member.join_at = (!is_joined).then(|| Instant::now() + member.backoff.after_failure());
        }
    }

    pub fn invited(&mut self, names: &Names, name: &str) {
        let now = Instant::now();
        for member in self.named(names, name) {
            let due = match member.invited_at {
                Some(pending) if pending > now => pending,
                Some(last) => now.max(last + INVITE_INTERVAL),
                None => now,
            };
            member.invited_at = Some(due);
            member.join_at = member.join_at.map(|at| at.min(due));
        }
    }

    /// Makes every join due now, as logging in may have opened any channel.
    pub fn retry_all(&mut self) {
        for member in &mut self.0 {
            member.join_at = member.join_at.map(|at| at.min(Instant::now()));
        }
    }

    /// Notes that the server has forwarded us, so that we leave that channel. We stay in any other
    /// channel that the server puts us in, as a bouncer does that at the host's wish.
    pub fn forwarded(&mut self, names: &Names, from: &str, to: &str) {
        let is_wanted = self.named(names, to).next().is_some();
        for member in self.named(names, from) {
            member.join_at = Some(Instant::now() + RETRY_AFTER_FORWARD);
            member.forwarded_to = (!is_wanted).then(|| to.to_owned());
        }
    }

    pub fn is_leaving(&self, names: &Names, name: &str) -> bool {
        self.0.iter().flat_map(|member| &member.forwarded_to).any(|to| names.same(to, name))
    }

    pub fn next_part(&mut self) -> Option<Command> {
        let channel = self.0.iter_mut().find_map(|member| member.forwarded_to.take())?;
        Some(Command::PART(channel, None))
    }

    /// The next JOIN that is due. It falls due again, later each time, until the server confirms it.
    pub fn next_join(&mut self) -> Option<Command> {
        let now = Instant::now();
        let member = self
            .0
            .iter_mut()
            .filter(|member| member.join_at.is_some_and(|at| at <= now))
            .min_by_key(|member| member.join_at)?;
        member.join_at = Some(now + member.backoff.after_failure() * 5);
        Some(Command::JOIN(
            member.channel.name.clone(),
            member.channel.key.as_ref().map(|key| key.reveal().to_owned()),
            None,
        ))
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn invitations_hasten_a_join_but_cannot_make_a_flood() {
        let (configured, names) = (["#a".to_owned().try_into().unwrap()], Names::new("x"));
        let mut channels = Channels::new(&configured);
        assert!(channels.next_join().is_some());
        let joins = [(); 3].map(|()| {
            channels.invited(&names, "#A");
            channels.next_join().is_some()
        });
        assert_eq!(joins, [true, false, false]);
        advance(INVITE_INTERVAL).await;
        assert!(channels.next_join().is_some());
        channels.set_joined(&names, "#a", true);
        channels.invited(&names, "#a");
        advance(INVITE_INTERVAL).await;
        assert_eq!(channels.next_join(), None);
    }

    #[tokio::test(start_paused = true)]
    async fn a_forward_is_left_unless_configured_and_tried_again_late() {
        let configured = ["#a", "#b"].map(|name| name.to_owned().try_into().unwrap());
        let (mut channels, names) = (Channels::new(&configured), Names::new("x"));
        channels.set_joined(&names, "#b", true);
        channels.forwarded(&names, "#a", "#B");
        assert_eq!(channels.next_part(), None);
        channels.forwarded(&names, "#a", "#c");
        assert!(channels.is_leaving(&names, "#C"));
        assert_eq!(channels.next_part(), Some(Command::PART("#c".to_owned(), None)));
        advance(RETRY_AFTER_FORWARD / 2).await;
        assert_eq!(channels.next_join(), None);
        advance(RETRY_AFTER_FORWARD / 2).await;
        assert!(channels.next_join().is_some());
    }
}
