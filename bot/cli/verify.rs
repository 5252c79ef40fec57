//! `dicebot verify`: checks a log's file, and prints what to compare with the chat.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, anyhow};
use clap::Args;
use dicebot_app::systems;
use dicebot_chat::reply::{Span, clip, collapsed};
use dicebot_chat::text_file;
use dicebot_locales::text;
use dicebot_tabletop::dice_log::{
    Checked, Entry, EntryKind, FaceRun, Fault, Forgery, Part, Replay, Replayed, RollEntry,
    Unreadable, Verifier,
};

use super::files;

const LONGEST_PART: usize = 1_000;
const MOST_NAMED: usize = 20;
/// The exit code for a log whose faces are sound, but with a result that could not be confirmed. 1 is
/// for a log that was changed, and 2 for a wrong flag.
const UNCONFIRMED: u8 = 3;

#[derive(Args)]
pub struct Verify {
    /// The .jsonl file that `!log end` gave, or - for standard input
    file: PathBuf,
    /// A folder of game systems that the host had, besides the built-in ones
    #[arg(long, value_name = "PATH")]
    systems_dir: Option<PathBuf>,
}

impl Verify {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let name = self.file.display();
        let text = files::read(&self.file).and_then(|bytes| Ok(text_file::decode(&bytes)?));
        let text = text.with_context(|| format!("cannot read {name}"))?;
        let systems = systems::load(self.systems_dir.as_deref())?;
        let mut report = Report::default();
        let verdict = report.check(&text, systems.rules()).map_err(|fault| anyhow!(explain(fault)));
        let printed = io::stdout().write_all(report.text.as_bytes());
        // The verdict goes before an error of printing, so that a closed pipe cannot hide a failure.
        verdict.with_context(|| format!("{name} does not verify"))?;
        if !report.unconfirmed.is_empty() {
            return Ok(UNCONFIRMED.into());
        }
        Ok(printed.map(|()| ExitCode::SUCCESS)?)
    }
}

#[derive(Default)]
struct Report {
    text: String,
    /// The rolls whose results were not confirmed.
    unconfirmed: Vec<u64>,
}

impl Report {
    fn line(&mut self, line: String) {
        self.text.extend([Span::plain(line).text(), "\n"]);
    }

    fn check(&mut self, text: &str, systems: &diceparser::Systems) -> Result<(), Fault> {
        let (mut verifier, mut rolls) = (Verifier::new(text, systems)?, 0);
        while let Some((entry, checked)) = verifier.next_entry()? {
            match entry {
                Entry::Start { commitment, channel, name, .. } => {
                    self.line(format!("The log of {channel}, started by {name}"));
                    self.line(format!("Commitment: {commitment}"));
                }
                Entry::Roll(roll) => self.roll(&roll, &checked),
                // The words are quoted with escapes, so that no character can hide.
                Entry::Mix { name, words, .. } => self.line(format!("{name} mixed in {words:?}")),
                Entry::End { after, secret, .. } => {
                    rolls = after as usize;
                    self.line(format!("Secret: {secret}"));
                    self.line(format!("Hash of the whole log: {}", verifier.hash()));
                }
            }
        }
        let rolls = text!("log-count-of-rolls", count = rolls);
        self.unconfirmed.dedup();
        if self.unconfirmed.is_empty() {
            self.line(format!("Verified: {rolls}, and every face follows from the secret."));
        } else {
            let some = text!("log-count-of-rolls", count = self.unconfirmed.len());
            let named = self.unconfirmed.iter().take(MOST_NAMED).map(|number| format!("#{number}"));
            let named = Vec::from_iter(named).join(", ");
            let more = if self.unconfirmed.len() > MOST_NAMED { ", …" } else { "" };
            self.line(format!(
                "⚠ Not verified: I could not confirm the result of {some}: {named}{more}. \
                 Work those out from their faces, as a host could have written anything there."
            ));
            self.line(format!("The log has {rolls}, and every face follows from the secret."));
        }
        self.line("Now compare the commitment, the hash and the rolls with the chat.".to_owned());
        Ok(())
    }

    /// Prints a roll. The faces come last, so no text that a host has written can stand in their place.
    fn roll(&mut self, roll: &RollEntry, checked: &[Checked]) {
        let RollEntry { number, name, typed, text, .. } = roll;
        let parts =
            roll.parts.iter().zip(checked).map(|(part, checked)| self.part(*number, part, checked));
        let parts = parts.collect::<Vec<_>>().join("; ");
        // Nothing checks these texts, so they must not pass for what follows the arrow.
        let asked = format!("{name}: {typed}").replace('→', "->");
        let parts = if text.is_empty() { parts } else { format!("{parts}, read as {text:?}") };
        let dice = roll.parts.iter().flat_map(|part| &part.dice);
        let faces = match Vec::from_iter(dice.map(FaceRun::to_string)).join("; ") {
            none if none.is_empty() => "no faces".to_owned(),
            faces => format!("faces {faces}"),
        };
        self.line(collapsed(&format!("#{number} {asked} → {parts} · {faces}")));
    }

    fn part(&mut self, number: u64, part: &Part, checked: &Checked) -> String {
        let Some(result) = &part.result else { return "failed".to_owned() };
        let shown = match &checked.replay {
            Replay::Same(replayed) => confirmed(replayed),
            Replay::Differs(_) | Replay::NotMade => format!("{result:?}"),
        };
        let shown = match checked.earlier_roll {
            _ if part.earlier.is_empty() => shown,
            Some(earlier) => format!("{shown} [a reroll of #{earlier}]"),
            None => format!("{shown} [a reroll]"),
        };
        let doubt = match &checked.replay {
            Replay::Differs(now) => format!("today's rules make it {now:?}"),
            Replay::NotMade => "the result was not replayed".to_owned(),
            Replay::Same(_) if part.earlier.is_empty() || checked.earlier_roll.is_some() => {
                return shown;
            }
            Replay::Same(_) => "it keeps dice from outside this log".to_owned(),
        };
        self.unconfirmed.push(number);
        format!("{shown} ⚠ {doubt}")
    }
}

/// A roll's working. A text can say anything, so it is shown as one, with the command that wrote it.
fn confirmed(Replayed { command, roll }: &Replayed) -> String {
    match roll.has_working() {
        true => clip(&roll.working().replace('\n', "; "), LONGEST_PART),
        false => format!(
            "the text {:?}, from {}",
            clip(roll.result(), LONGEST_PART),
            clip(command, LONGEST_PART)
        ),
    }
}

fn explain(fault: Fault) -> String {
    let name = |kind| match kind {
        EntryKind::Start => "a start".to_owned(),
        EntryKind::Roll(number) => format!("roll {number}"),
        EntryKind::Mix => "a mix".to_owned(),
        EntryKind::End => "the end".to_owned(),
    };
    match fault {
        Fault::NoStart => {
            "it does not begin with a log's start. Give the .jsonl file of `!log end`".into()
        }
        Fault::NewerFormat(format) => {
            format!("it is in format {format}, which needs a newer dicebot")
        }
        Fault::NoEnd { due } => {
            format!("roll {due} or the end was left out: the file stops there, without the secret")
        }
        Fault::LineAfterEnd { line } => {
            format!("line {line} was added or moved: it comes after the end")
        }
        Fault::SecondStart { line } => format!("line {line} was added: it is a second start"),
        Fault::SecondEnd { line } => format!("line {line} was added: the log has two ends"),
        Fault::WrongSecret => "the secret was changed: its SHA-256 is not the commitment".into(),
        Fault::Unreadable { line, due, cause } => {
            let cause = match &cause {
                Unreadable::NotJson => "it is not JSON",
                Unreadable::NoHash => "it has no hash",
                Unreadable::WrongShape(message) => message,
            };
            match due {
                None => format!("the start was changed: line {line} cannot be read ({cause})"),
                Some(due) => format!(
                    "roll {due}, or the line in its place, was changed: line {line} cannot be read ({cause})"
                ),
            }
        }
        Fault::WrongHash { line, due, found } => match found {
            EntryKind::Start => "the start was changed".into(),
            EntryKind::Roll(_) => format!(
                "roll {due} was changed, or a mix just before it was left out (line {line})"
            ),
            EntryKind::Mix => {
                format!("a mix before roll {due} was changed, left out or moved (line {line})")
            }
            EntryKind::End => {
                format!("the end was changed, or a mix just before it was left out (line {line})")
            }
        },
        Fault::Repeated { line, due, found } => format!(
            "{} was repeated or moved: it is on line {line}, where roll {due} is due",
            name(found)
        ),
        Fault::Moved { line, due, found, later } => format!(
            "roll {due} was moved: it is on line {later}, after {} on line {line}",
            name(found)
        ),
        Fault::LeftOut { line, due, found } => {
            format!("roll {due} was left out: line {line} has {} in its place", name(found))
        }
        Fault::Forged { line, due, forgery } => {
            let cause = match forgery {
                Forgery::Padding => "it has parts that no roll could have left".into(),
                Forgery::FacesNotFromSecret => "its faces do not follow from the secret".into(),
                Forgery::RecordNotFromFaces => {
                    "its result is not from the faces that it drew".into()
                }
                Forgery::OtherResult(result) => {
                    format!("its faces give {result:?}, and not what it says")
                }
            };
            format!("roll {due} was changed: {cause} (line {line})")
        }
    }
}
