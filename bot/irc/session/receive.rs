//! What each message from the server means for a session.

use std::sync::Arc;

use anyhow::bail;
use dicebot_chat::request::Input;
use irc::proto::{Command, Message, Prefix};
use tokio::time::Instant;
use tracing::{info, warn};

use super::{LONGEST_USER_AND_HOST, Session};
use crate::departures::Departure;
use crate::markup::without_formatting;
use crate::names::is_channel;
use crate::outbox::{Asker, Batch};
use crate::people::{self, People, user_at_host};
use crate::venue::{IrcVenue, LONGEST_NICK};

impl Session<'_> {
    pub(super) fn receive(&mut self, message: &Message) -> anyhow::Result<()> {
        // A ping goes out once in each time-out, and its answer may take another.
        self.reporter.alive_for(self.network.timeout() * 2);
        let source = message.source_nickname().unwrap_or_default();
        let is_ours = self.names.same(source, &self.nick);
        if let Command::NICK(_) | Command::QUIT(_) = message.command
            && !is_ours
            && self.names.same(source, &self.network.nickname.0)
        {
            self.retry_nick_at = Instant::now();
        }
        match &message.command {
            Command::PRIVMSG(target, text) if !is_ours => self.hear(message, target, text),
            Command::NICK(nick) if is_ours => self.nick.clone_from(nick),
            Command::NICK(nick) => self.departed(message, Some(nick)),
            Command::QUIT(_) => self.departed(message, None),
            Command::JOIN(channel, ..) if is_ours => {
                if let Some(Prefix::Nickname(_, user, host)) = &message.prefix {
                    self.user_and_host_bytes = 2 + user.len() + host.len();
                }
                self.channels.set_joined(&self.names, channel, true);
                self.formatting.joined(&self.names, channel);
                info!(channel, "joined");
            }
            Command::PART(channel, _) if is_ours => self.left(channel),
            Command::KICK(channel, nick, _) if self.names.same(nick, &self.nick) => {
                warn!(channel, "kicked; joining again soon");
                self.left(channel);
            }
            Command::INVITE(nick, channel) if self.names.same(nick, &self.nick) => {
                self.channels.invited(&self.names, channel)
            }
            Command::ChannelMODE(channel, modes) => {
                for flag in modes.iter().map(|mode| mode.flag()).filter(|flag| flag.ends_with('c'))
                {
                    self.formatting.set_mode_c(&self.names, channel, flag == "+c");
                }
            }
            // Some networks confirm a log-in only by a mode.
            Command::UserMODE(_, modes)
                if modes.iter().any(|mode| mode.flag().eq_ignore_ascii_case("+r")) =>
            {
                self.logged_in()
            }
            // The crate answers pings and sends its own, and those lines count too.
            Command::PING(..) => self.flood.charge_line(),
            Command::PONG(first, second) => {
                let token = second.as_ref().unwrap_or(first);
                if !self.probes.finish(token) && !self.formatting.finish_mark(token) {
                    self.flood.charge_line();
                }
            }
            Command::Response(code, arguments) => self.numeric(*code as u16, arguments),
            Command::Raw(code, arguments) => {
                if let Ok(code) = code.parse() {
                    self.numeric(code, arguments);
                }
            }
            Command::ERROR(reason) => bail!("the server closed the connection: {reason:?}"),
            _ => {}
        }
        Ok(())
    }

    /// Notes that someone has changed to a `new` nick, or has quit if there is none.
    fn departed(&mut self, message: &Message, new: Option<&str>) {
        let Some(Prefix::Nickname(nick, user, host)) = &message.prefix else { return };
        let (from, to) = (self.names.fold(nick), new.map(|new| self.names.fold(new)));
        self.departures.add(Departure { user_at_host: user_at_host(user, host), from, to });
        if let Some(new) = new {
            self.outbox.rename(nick, new);
        }
        let new = new.filter(|new| new.len() <= LONGEST_NICK);
        self.outbox.readdress(|target| self.names.same(target, nick), new);
        self.probes.readdress(&self.names, nick, new);
    }

    fn left(&mut self, channel: &str) {
        self.channels.set_joined(&self.names, channel, false);
        self.formatting.left(&self.names, channel);
    }

    fn logged_in(&mut self) {
        if self.nickserv.take().is_some() {
            info!("logged in with NickServ");
            self.channels.retry_all();
        }
    }

    fn numeric(&mut self, code: u16, arguments: &[String]) {
        let [_, about, rest @ ..] = arguments else {
            return;
        };
        self.probes.record(&self.names, code, &arguments[1..]);
        if let Some(nickserv) = &mut self.nickserv {
            nickserv.numeric(code, about);
        }
        // "Cannot send to channel", and the numeric that some servers keep for formatting.
        if matches!(code, 404 | 408) {
            self.formatting.refused(&self.names, about);
        }
        match (code, rest) {
            (5, _) => {
                for (key, value) in arguments.iter().filter_map(|token| token.split_once('=')) {
                    match key {
                        "CASEMAPPING" => self.names.set_casemapping(value),
                        "BOT" => self.bot_mode = Some(value.to_owned()),
                        _ => {}
                    }
                }
            }
            // A channel's modes.
            (324, [modes, ..]) if modes.contains('c') => {
                self.formatting.set_mode_c(&self.names, about, true)
            }
            // The server has changed our visible host.
            (396, _) => self.user_and_host_bytes = LONGEST_USER_AND_HOST,
            (470, [to, ..]) if is_channel(to) => {
                warn!(channel = about, to, "the server forwards us to another channel");
                self.channels.forwarded(&self.names, about, to);
            }
            (900, _) => self.logged_in(),
            (403..=405 | 408 | 470..=477, _) if is_channel(about) => {
                warn!(channel = about, reason = ?rest.last(), "the server refuses us")
            }
            _ => {}
        }
    }

    fn hear(&mut self, message: &Message, target: &str, text: &str) {
        let Some(Prefix::Nickname(nick, user, host)) = &message.prefix else {
            return;
        };
        let is_private = self.names.same(target, &self.nick);
        let is_served =
            is_private || (is_channel(target) && !self.channels.is_leaving(&self.names, target));
        let tag = |name: &str| message.tags.iter().flatten().find(|tag| tag.0 == name);
        // A network may replay a channel's history when we join, and it comes in a batch.
        if !is_served || tag("batch").is_some() {
            return;
        }
        let asker = Asker { nick: nick.clone(), user_at_host: user_at_host(user, host) };
        // `/me swings [[1d20]]` is prose like any other.
        let action = text.strip_prefix("\x01ACTION ").filter(|action| action.contains("[["));
        let text = action.map_or(text, |action| action.trim_end_matches('\x01'));
        if text.starts_with('\x01') {
            let lines = self.ctcp.answer(nick, text).into_iter().collect();
            self.outbox.push(&asker, Batch { target: nick.clone(), lines, ..Batch::default() });
            return;
        }
        let is_ours = |name: &str| self.names.same(name, &self.nick);
        let input = Input::line(&without_formatting(text), is_private, is_ours);
        let venue = IrcVenue {
            to_session: self.to_session.clone(),
            names: self.names.clone(),
            asker,
            own_nick: self.nick.clone(),
            target: if is_private { nick } else { target }.to_owned(),
            // The longer of our two nicks counts, as the nick may change back while the reply waits.
            source_bytes: self.nick.len().max(self.network.nickname.0.len())
                + self.user_and_host_bytes,
            people: People::new(Arc::clone(&self.router.app.store), self.departures.clone()),
        };
        let account = self.names.account(tag("account").and_then(|tag| tag.1.as_deref()));
        let from_bot = tag("bot").or(tag("draft/bot")).is_some();
        people::accept(self.router, venue, account, input, from_bot);
    }
}
