//! The answer to a request that changed nothing: the cause, and what to type.

use dicebot_app::Busy;
use dicebot_chat::reply::{Audience, Button, Line, Reply, clip};
use dicebot_locales::text;
use dicebot_store::{Cause, MOST_DOCUMENT_BYTES, MayConflict, StoreError, bulk};

use super::Offered;

pub type Outcome = Result<Reply, Refusal>;

pub struct Refusal {
    lines: Vec<Line>,
    buttons: Vec<Button>,
    kind: RefusalKind,
    audience: Audience,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RefusalKind {
    Other,
    Chatter,
    VersionConflict,
}

impl Refusal {
    pub fn new(cause: impl Into<Line>) -> Self {
        Self {
            lines: vec![cause.into()],
            buttons: Vec::new(),
            kind: RefusalKind::Other,
            audience: Audience::Quiet,
        }
    }

    /// Refuses something that was typed or attached, and cannot be stored.
    pub fn nothing_changed(error: anyhow::Error) -> Self {
        Self::new(text!("general-nothing-was-changed", cause = clip(&format!("{error:#}"), 400)))
    }

    /// Refuses an import. `file` is the name of what was attached, and is empty for what was pasted.
    pub fn not_imported(file: &str, cause: impl std::fmt::Display) -> Self {
        Self::new(match clip(file, 60) {
            file if file.is_empty() => {
                text!("general-nothing-was-imported", cause = format!("{cause:#}"))
            }
            file => text!("general-nothing-was-imported-from", file, cause = format!("{cause:#}")),
        })
    }

    pub(super) fn unreadable() -> Self {
        Self::new(text!("general-database-unreadable"))
    }

    pub fn line(mut self, line: impl Into<Line>) -> Self {
        self.lines.push(line.into());
        self
    }

    /// Puts `line` before the cause.
    pub fn after(mut self, line: impl Into<Line>) -> Self {
        self.lines.insert(0, line.into());
        self
    }

    pub fn offering(mut self, offered: Offered) -> Self {
        self.lines.extend(offered.line);
        Self { buttons: offered.buttons, ..self }
    }

    /// Whether the message may be for another bot, so that it gets this answer only if it was addressed to us.
    pub fn is_chatter(&self) -> bool {
        self.kind == RefusalKind::Chatter
    }

    pub fn is_private(&self) -> bool {
        self.audience == Audience::Private
    }

    pub(super) fn into_chatter(self) -> Self {
        Self { kind: RefusalKind::Chatter, ..self }
    }

    /// Makes sure that the refusal is sent, even where its text may have been for another bot.
    pub fn always_sent(self) -> Self {
        Self { kind: RefusalKind::Other, ..self }
    }

    pub fn shown_to(self, audience: Audience) -> Self {
        Self { audience: self.audience.max(audience), ..self }
    }

    pub fn into_reply(self) -> Reply {
        let reply = Reply::default().lines(self.lines).led_by("⚠ ".to_owned());
        Offered { line: None, buttons: self.buttons }.after(reply.shown_to(self.audience))
    }
}

impl MayConflict for Refusal {
    fn is_version_conflict(&self) -> bool {
        self.kind == RefusalKind::VersionConflict
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        let cause = match &error {
            StoreError::VersionConflict => {
                let cause = text!("general-version-conflict");
                return Self { kind: RefusalKind::VersionConflict, ..Self::new(cause) };
            }
            StoreError::TooMuchStored => {
                let most = MOST_DOCUMENT_BYTES >> 20;
                return Self::new(text!("general-was-not-saved-keep", most));
            }
            StoreError::TooMuchRead => {
                let most = bulk::MOST_BYTES >> 20;
                return Self::new(text!("general-reads-too-much-commands", most));
            }
            StoreError::InDoubt => {
                tracing::error!(%error, "the database failed");
                return Self::new(text!("general-save-in-doubt"));
            }
            StoreError::NotSaved(error) => Cause::of(error),
            StoreError::Unreadable(_) => {
                tracing::error!(%error, "the database failed");
                return Self::unreadable();
            }
        };
        tracing::error!(%error, "the database failed");
        Self::new(match cause {
            Cause::Unreachable => {
                text!("general-not-saved-unreachable")
            }
            Cause::Busy | Cause::Deadlock => {
                text!("general-not-saved-busy")
            }
            Cause::Locked => {
                text!("general-not-saved-locked")
            }
            Cause::Disk => text!("general-not-saved-disk"),
            Cause::ReadOnly => text!("general-not-saved-read-only"),
            Cause::Damaged => text!("general-not-saved-damaged"),
            Cause::Unknown => text!("general-not-saved-unknown"),
        })
    }
}

impl From<Busy> for Refusal {
    fn from(Busy: Busy) -> Self {
        Self::new(text!("general-too-much-heavy-work"))
    }
}
