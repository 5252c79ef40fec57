//! The answer to a request that changed nothing: the cause, and what to type.

use dicebot_app::Busy;
use dicebot_chat::reply::{Audience, Button, Line, Reply, clip};
use dicebot_store::{Cause, MOST_DOCUMENT_BYTES, StoreError, bulk};

use super::Offered;

pub type Outcome = Result<Reply, Refusal>;

pub struct Refusal {
    lines: Vec<Line>,
    buttons: Vec<Button>,
    kind: Kind,
    audience: Audience,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Plain,
    Chatter,
    VersionConflict,
}

impl Refusal {
    pub fn new(cause: impl Into<Line>) -> Self {
        Self {
            lines: vec![cause.into()],
            buttons: Vec::new(),
            kind: Kind::Plain,
            audience: Audience::Quiet,
        }
    }

    /// For what was typed or attached, and cannot be stored.
    pub fn nothing_changed(error: anyhow::Error) -> Self {
        Self::new(format!("Nothing was changed: {}.", clip(&format!("{error:#}"), 400)))
    }

    pub(super) fn unreadable() -> Self {
        Self::new("I cannot read my database just now. Try again, or tell my host.")
    }

    pub fn line(mut self, line: impl Into<Line>) -> Self {
        self.lines.push(line.into());
        self
    }

    /// With `line` before the cause.
    pub fn after(mut self, line: impl Into<Line>) -> Self {
        self.lines.insert(0, line.into());
        self
    }

    pub fn offering(mut self, offered: Offered) -> Self {
        self.lines.extend(offered.line);
        Self { buttons: offered.buttons, ..self }
    }

    /// The message may be for another bot, so it gets this answer only if it was addressed to us.
    pub fn is_chatter(&self) -> bool {
        self.kind == Kind::Chatter
    }

    pub fn is_private(&self) -> bool {
        self.audience == Audience::Private
    }

    /// What the command read changed before it could save, so it is worth another try.
    pub fn is_version_conflict(&self) -> bool {
        self.kind == Kind::VersionConflict
    }

    pub(super) fn into_chatter(self) -> Self {
        Self { kind: Kind::Chatter, ..self }
    }

    pub(super) fn always_sent(self) -> Self {
        Self { kind: Kind::Plain, ..self }
    }

    pub fn shown_to(self, audience: Audience) -> Self {
        Self { audience: self.audience.max(audience), ..self }
    }

    pub fn into_reply(self) -> Reply {
        let reply = Reply::default().lines(self.lines).led_by("⚠ ".to_owned());
        Offered { line: None, buttons: self.buttons }.after(reply.shown_to(self.audience))
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        let cause = match &error {
            StoreError::VersionConflict => {
                let cause = "Other changes kept coming first, so this one was not made. Try again.";
                return Self { kind: Kind::VersionConflict, ..Self::new(cause) };
            }
            StoreError::TooMuchStored => {
                let most = MOST_DOCUMENT_BYTES >> 20;
                return Self::new(format!(
                    "That was not saved: I keep at most {most} MB for each person, and for each \
                     community. To make room, delete a character of yours, or a table here."
                ));
            }
            StoreError::TooMuchRead => {
                let most = bulk::MOST_BYTES >> 20;
                return Self::new(format!(
                    "This reads too much: the commands of one message share a limit of {most} MB."
                ));
            }
            StoreError::NotSaved(error) => Cause::of(error),
            StoreError::Unreadable(_) => {
                tracing::error!(%error, "the database failed");
                return Self::unreadable();
            }
        };
        tracing::error!(%error, "the database failed");
        Self::new(match cause {
            Cause::Busy => {
                "That was not saved: too many changes are waiting. Try again in a moment."
            }
            Cause::Locked => {
                "That was not saved: another program has locked my database. Try again, or tell my host."
            }
            Cause::Disk => "That was not saved: my disk is full, or failing. Please tell my host.",
            Cause::ReadOnly => "That was not saved: my database is read-only. Please tell my host.",
            Cause::Damaged => "That was not saved: my database is damaged. Please tell my host.",
            Cause::Unknown => "That was not saved: my database failed. Try again, or tell my host.",
        })
    }
}

impl From<Busy> for Refusal {
    fn from(Busy: Busy) -> Self {
        Self::new(
            "That is heavy work, and too much of it is waiting already. Try again in a minute.",
        )
    }
}

impl From<diceparser::Error> for Refusal {
    fn from(error: diceparser::Error) -> Self {
        Self::of_roll(&error, |pattern| clip(pattern, 30))
            .offering(Offered::plainly(error.offers().to_vec()))
    }
}

impl Refusal {
    /// For a roll of a game system that is off. `how` is what switches it on.
    pub fn system_is_off(typed: &str, title: &str, how: &str) -> Self {
        let cause = format!(" is a roll of {}, which is off here.", clip(title, 60));
        Self::new(Line::default().code(typed).text(cause))
            .line(Line::from("Switch it on with ").code(how))
    }

    /// The place, the hint, and the macros that changed the command, each as `name_of` calls it.
    pub fn of_roll(error: &diceparser::Error, name_of: impl Fn(&str) -> String) -> Self {
        let kind = if error.is_chatter() { Kind::Chatter } else { Kind::Plain };
        if error.is_question() {
            return Self { kind, ..Self::new(Self::sentence_of(error)) };
        }
        let cause = Line::from(capitalised(&clip(error.message(), 200)));
        let mut refusal = Self::new(match error.column() {
            Some(column) => cause
                .text(format!(", at column {column}: "))
                .code(pointing_at(column, error.command())),
            None => cause.text("."),
        });
        if let Some(hint) = error.hint() {
            refusal = refusal.line(format!("Hint: {}", clip(hint, 200)));
        }
        if !error.macros().is_empty() {
            let mut names: Vec<String> =
                error.macros().iter().map(|pattern| name_of(pattern)).collect();
            names.dedup();
            names.truncate(5);
            refusal = refusal.line(Line::from("These macros changed your command: ").codes(names));
        }
        Self { kind, ..refusal }
    }

    /// What the parser's question says is unclear.
    pub fn sentence_of(question: &diceparser::Error) -> String {
        let sentence = capitalised(&clip(question.message(), 200));
        if sentence.ends_with(['?', '.']) { sentence } else { sentence + "." }
    }
}

/// Names of options, as in `t needs two dice`, keep their case.
fn capitalised(message: &str) -> String {
    match message.split_at_checked(1) {
        Some((first, rest))
            if !rest.starts_with(|c: char| c.is_ascii_digit() || c == '[')
                && (first == "a" || !rest.starts_with(' ')) =>
        {
            first.to_uppercase() + rest
        }
        _ => message.to_owned(),
    }
}

/// A mark inside the line survives any font and wrapping; a caret on the next line would not.
fn pointing_at(column: usize, command: &str) -> String {
    const AROUND: usize = 40;
    let skipped = (column - 1).saturating_sub(AROUND);
    let before: String = command.chars().take(column - 1).skip(skipped).collect();
    let after: String = command.chars().skip(column - 1).take(AROUND + 1).collect();
    format!("{}{before}▸{}", if skipped > 0 { "…" } else { "" }, clip(&after, AROUND))
}
