//! What an adapter hands the router: who, where, and what they typed.

use std::sync::Arc;

use async_trait::async_trait;
use dicebot_locales::Language;

use crate::identity::{Id, Person, Role, Sighting};
use crate::reply::Reply;

pub struct Request {
    pub person: Person,
    pub channel: Id,
    pub community: Id,
    pub former: FormerIds,
    pub input: Input,
    /// Another bot or a webhook sent the request.
    pub from_bot: bool,
    /// The language that the platform gives for the sender, which counts until someone chooses one.
    pub locale: Option<Language>,
    pub venue: Arc<dyn Venue>,
}

/// Where an earlier release kept this person's or this community's data. It still applies, behind
/// what they have under their present ids.
#[derive(Default)]
pub struct FormerIds {
    pub person: Option<Id>,
    pub community: Option<Id>,
}

/// What one reply can show.
#[derive(Clone, Copy)]
pub struct Capabilities {
    pub lines: usize,
    pub images: bool,
    pub buttons: bool,
}

/// A file that came with a request.
pub struct Attached {
    pub name: String,
    pub content: Vec<u8>,
}

pub enum Input {
    /// A chat message. If `addressed`, by a mention or in private, it needs no prefix.
    Message { text: String, addressed: bool },
    /// The command of a pressed button.
    Button(String),
    /// A command whose arguments the platform has already told apart, by name.
    Form { command: String, verb: String, arguments: Vec<(String, String)> },
}

/// What the router and commands may ask of the place that a request came from.
#[async_trait]
pub trait Venue: Send + Sync {
    /// Sends the answer. A failure is the adapter's to retry and log.
    async fn send(&self, reply: Reply);

    /// Shows a reply to one person only, and says whether it arrived.
    async fn whisper(&self, to: &Person, reply: Reply) -> bool;

    /// Whether the latest whisper to someone failed because they share no server with the bot.
    fn is_stranger(&self, _person: &Person) -> bool {
        false
    }

    /// Whether the sender manages the community. It may ask the platform.
    async fn is_manager(&self) -> anyhow::Result<bool>;

    /// The person whom the sender means by `name`, given without its `@`.
    async fn find_person(&self, name: &str) -> Option<Person>;

    /// The role that the sender means by this word.
    async fn find_role(&self, _word: &str) -> Option<Role> {
        None
    }

    /// How the sender was recognised, if they are on IRC without an account.
    fn guest(&self) -> Option<&Sighting> {
        None
    }

    /// The ids of the sender's roles.
    fn roles(&self) -> Vec<String> {
        Vec::new()
    }

    /// Where someone who was stored earlier gets a private message now. `None` if they cannot be
    /// found, or have lost `role`.
    async fn locate(&self, person: &Person, _role: Option<&Role>) -> Option<Person> {
        Some(person.clone())
    }

    /// The channel that this thread or forum post belongs to. It may ask the platform.
    async fn parent_channel(&self) -> anyhow::Result<Option<Id>> {
        Ok(None)
    }

    /// The channel that the sender means by a word such as `#dice`. It need not exist.
    fn find_channel(&self, _word: &str) -> Option<Id> {
        None
    }

    /// The file that came with the request.
    async fn attachment(&self) -> anyhow::Result<Option<Attached>> {
        Ok(None)
    }

    fn capabilities(&self) -> Capabilities;

    /// The channel as people know it, such as `#dice`, for a message that is shown elsewhere.
    fn channel_name(&self) -> String;
}

impl Input {
    /// The length of all that was typed or filled in.
    pub fn bytes(&self) -> usize {
        match self {
            Self::Message { text, .. } | Self::Button(text) => text.len(),
            Self::Form { arguments, .. } => arguments.iter().map(|(_, value)| value.len()).sum(),
        }
    }

    /// Reads a line of chat. It is addressed to us if a name that `is_ours` knows stands at its
    /// start, or anywhere in prose with rolls, as in `I swing [[1d20]], dicebot`.
    pub fn line(text: &str, is_private: bool, is_ours: impl Fn(&str) -> bool) -> Self {
        let is_name =
            |word: &str| is_ours(word.trim_matches(['@', ',', ':', '.', '!', '?', '(', ')']));
        let is_named_in_prose = text.contains("[[") && text.split_whitespace().any(is_name);
        let rest = after_name(text, &is_ours);
        Self::Message {
            text: rest.unwrap_or(text).to_owned(),
            addressed: is_private || rest.is_some() || is_named_in_prose,
        }
    }
}

/// What follows `NAME:`, `NAME,` or `@NAME` at the start.
fn after_name(text: &str, is_ours: impl Fn(&str) -> bool) -> Option<&str> {
    let text = text.trim_start();
    let (word, rest) = text.split_at(text.find([':', ',', ' ']).unwrap_or(text.len()));
    let after_sign = rest.strip_prefix([':', ',']);
    match word.strip_prefix('@') {
        Some(name) => is_ours(name).then_some(after_sign.unwrap_or(rest)),
        None => after_sign.filter(|_| is_ours(word)),
    }
}
