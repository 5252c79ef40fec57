//! `dicebot verify`: checks a log's file, and prints what to compare with the chat.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;

use super::files;
use crate::app::systems;
use crate::dice_log::{Checked, Dice, Entry, Part, Replay, RollEntry, Verifier};
use crate::reply::{Span, clip, collapsed, counted};
use crate::text_file;

const LONGEST_PART: usize = 1_000;
const MOST_NAMED: usize = 20;

#[derive(Args)]
pub struct Verify {
    /// The .jsonl file that `!log end` gave, or - for standard input
    file: PathBuf,
    /// A folder of game systems that the host had, besides the built-in ones
    #[arg(long, value_name = "PATH")]
    systems_dir: Option<PathBuf>,
}

impl Verify {
    pub fn run(self) -> anyhow::Result<()> {
        let name = self.file.display();
        let text = files::read(&self.file).and_then(|bytes| text_file::decode(&bytes));
        let text = text.with_context(|| format!("cannot read {name}"))?;
        let systems = systems::load(self.systems_dir.as_deref())?;
        let mut report = Report::default();
        let verdict = report.check(&text, systems.rules());
        let printed = io::stdout().write_all(report.text.as_bytes());
        // A reader that has left must not turn a failure into success.
        verdict.with_context(|| format!("{name} does not verify"))?;
        Ok(printed?)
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
        while let Some((entry, checked)) = verifier.next()? {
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
        self.line(format!(
            "Verified: {}, and every face follows from the secret.",
            counted(rolls, "roll")
        ));
        self.unconfirmed.dedup();
        if !self.unconfirmed.is_empty() {
            let some = counted(self.unconfirmed.len(), "roll");
            let named = self.unconfirmed.iter().take(MOST_NAMED).map(|it| format!("#{it}"));
            let named = Vec::from_iter(named).join(", ");
            let more = if self.unconfirmed.len() > MOST_NAMED { ", …" } else { "" };
            self.line(format!(
                "⚠ But I could not confirm the result of {some}: {named}{more}. \
                 Work those out from their faces, as a host could have written anything there."
            ));
        }
        self.line("Now compare the commitment, the hash and the rolls with the chat.".to_owned());
        Ok(())
    }

    fn roll(&mut self, roll: &RollEntry, checked: &[Checked]) {
        let RollEntry { number, name, typed, text, .. } = roll;
        let parts = roll.parts.iter().zip(checked).map(|(part, it)| self.part(*number, part, it));
        let parts = parts.collect::<Vec<_>>().join("; ");
        // Nothing checks these texts, so they must not pass for what follows the arrow.
        let asked = collapsed(&format!("{name}: {typed}")).replace('→', "->");
        let text = if text.is_empty() { String::new() } else { format!(", read as “{text}”") };
        self.line(format!("#{number} {asked} → {parts}{text}"));
    }

    fn part(&mut self, number: u64, part: &Part, checked: &Checked) -> String {
        let Some(result) = &part.result else { return "failed".to_owned() };
        let listed = |dice: &[Dice]| {
            clip(&dice.iter().map(Dice::to_string).collect::<Vec<_>>().join("; "), LONGEST_PART)
        };
        let with_faces = || format!("{result} ({})", listed(&part.dice));
        let (mut shown, mut doubt) = match &checked.replay {
            // A text has no working.
            Replay::Same(working) if working == result => (with_faces(), None),
            Replay::Same(working) => (clip(&working.replace('\n', "; "), LONGEST_PART), None),
            Replay::Differs(now) => (with_faces(), Some(format!("today's rules make it {now}"))),
            Replay::NotMade => (with_faces(), Some("the result was not replayed".to_owned())),
        };
        if !part.earlier.is_empty() {
            let earlier = checked.earlier_roll.map(|it| format!(" of #{it}")).unwrap_or_default();
            shown += &format!(" [a reroll{earlier}, which drew {}]", listed(&part.dice));
            doubt = doubt.or_else(|| {
                earlier.is_empty().then(|| "it keeps dice from outside this log".to_owned())
            });
        }
        self.unconfirmed.extend(doubt.is_some().then_some(number));
        shown + &doubt.map(|doubt| format!(" ⚠ {doubt}")).unwrap_or_default()
    }
}
