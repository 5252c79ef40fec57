//! `dicebot verify`: checks a log's file, and prints what to compare with the chat.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::Args;
use dicebot_app::systems;
use dicebot_chat::reply::{Span, clip, collapsed, counted};
use dicebot_chat::text_file;
use dicebot_tabletop::dice_log::{
    Checked, Dice, Entry, Part, Replay, Replayed, RollEntry, Verifier,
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
        let text = files::read(&self.file).and_then(|bytes| text_file::decode(&bytes));
        let text = text.with_context(|| format!("cannot read {name}"))?;
        let systems = systems::load(self.systems_dir.as_deref())?;
        let mut report = Report::default();
        let verdict = report.check(&text, systems.rules());
        let printed = io::stdout().write_all(report.text.as_bytes());
        // A reader that has left must not turn a failure into success.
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

    fn check(&mut self, text: &str, systems: &diceparser::Systems) -> anyhow::Result<()> {
        let (mut verifier, mut rolls) = (Verifier::new(text, systems)?, 0);
        while let Some((entry, checked)) = verifier.next_entry()? {
            match entry {
                Entry::Start { commitment, channel, name, .. } => {
                    self.line(format!("The log of {channel}, started by {name}"));
                    self.line(format!("Commitment: {commitment}"));
                }
                Entry::Roll(roll) => self.roll(&roll, &checked),
                // Quoted, so that no character can hide.
                Entry::Mix { name, words, .. } => self.line(format!("{name} mixed in {words:?}")),
                Entry::End { after, secret, .. } => {
                    rolls = after as usize;
                    self.line(format!("Secret: {secret}"));
                    self.line(format!("Hash of the whole log: {}", verifier.hash()));
                }
            }
        }
        let rolls = counted(rolls, "roll");
        self.unconfirmed.dedup();
        if self.unconfirmed.is_empty() {
            self.line(format!("Verified: {rolls}, and every face follows from the secret."));
        } else {
            let some = counted(self.unconfirmed.len(), "roll");
            let named = self.unconfirmed.iter().take(MOST_NAMED).map(|it| format!("#{it}"));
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

    /// The faces come last, so no text that a host has written can stand in their place.
    fn roll(&mut self, roll: &RollEntry, checked: &[Checked]) {
        let RollEntry { number, name, typed, text, .. } = roll;
        let parts = roll.parts.iter().zip(checked).map(|(part, it)| self.part(*number, part, it));
        let parts = parts.collect::<Vec<_>>().join("; ");
        // Nothing checks these texts, so they must not pass for what follows the arrow.
        let asked = format!("{name}: {typed}").replace('→', "->");
        let text = if text.is_empty() { String::new() } else { format!(", read as {text:?}") };
        let dice = roll.parts.iter().flat_map(|part| &part.dice);
        let faces = match Vec::from_iter(dice.map(Dice::to_string)).join("; ") {
            none if none.is_empty() => "no faces".to_owned(),
            faces => format!("faces {faces}"),
        };
        self.line(collapsed(&format!("#{number} {asked} → {parts}{text} · {faces}")));
    }

    fn part(&mut self, number: u64, part: &Part, checked: &Checked) -> String {
        let Some(result) = &part.result else { return "failed".to_owned() };
        let (mut shown, mut doubt) = match &checked.replay {
            Replay::Same(replayed) => (confirmed(replayed), None),
            Replay::Differs(now) => {
                (format!("{result:?}"), Some(format!("today's rules make it {now:?}")))
            }
            Replay::NotMade => {
                (format!("{result:?}"), Some("the result was not replayed".to_owned()))
            }
        };
        if !part.earlier.is_empty() {
            let earlier = checked.earlier_roll.map(|it| format!(" of #{it}")).unwrap_or_default();
            shown += &format!(" [a reroll{earlier}]");
            doubt = doubt.or_else(|| {
                earlier.is_empty().then(|| "it keeps dice from outside this log".to_owned())
            });
        }
        self.unconfirmed.extend(doubt.is_some().then_some(number));
        shown + &doubt.map(|doubt| format!(" ⚠ {doubt}")).unwrap_or_default()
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
