//! Checks a log's file, with nothing but the file.
//!
//! The hashes and the faces are worked out alike by every release. A result is confirmed only by
//! replaying its command, which can fail for an honest log, as rules are corrected and hosts differ.

use std::collections::HashMap;

use anyhow::{Context, Result, anyhow, bail, ensure};
use diceparser::{Command, Limits, Record, Roll, Scripted, Systems};
use serde::Deserialize;
use serde_json::Value;

use super::chain::Tip;
use super::drawing::{brief_result, shown_result};
use super::entry::{FORMAT, RELEASE};
use super::faces::sha256;
use super::{Dice, Entry, Hash, Part, RollEntry};

/// No roll with fewer faces is too large for its record, so a smaller one that lacks it stays in doubt.
const FEWEST_FACES_IN_BRIEF: usize = 200;

/// What more could be told of a part whose faces are sound.
pub struct Checked {
    pub replay: Replay,
    /// For a reroll: the same player's latest roll that had its earlier dice.
    pub earlier_roll: Option<u64>,
}

pub enum Replay {
    /// Its faces give the result that it has.
    Same(Box<Replayed>),
    /// Its faces give this result instead: the rules have changed since, or it was forged.
    Differs(String),
    NotMade,
}

/// A part as this release rolls it with the same faces.
pub struct Replayed {
    pub command: String,
    pub roll: Roll,
}

pub struct Verifier<'t> {
    /// Those still to check, with their numbers, the next one last.
    lines: Vec<(usize, &'t str)>,
    /// `None` if the file lacks its end.
    secret: Option<Hash>,
    commitment: Option<Hash>,
    has_ended: bool,
    systems: &'t Systems,
    tip: Tip,
    rolls_by_dice: HashMap<(String, Vec<Dice>), u64>,
}

struct Line {
    entry: Entry,
    json: Value,
    hash: Hash,
}

fn read(text: &str) -> Result<Line> {
    let mut json: Value = serde_json::from_str(text).map_err(|_| anyhow!("it is not JSON"))?;
    let hash = json.as_object_mut().and_then(|keys| keys.remove("hash"));
    let hash = Hash::deserialize(hash.context("it has no hash")?)?;
    Ok(Line { entry: Entry::deserialize(&json)?, json, hash })
}

impl<'t> Verifier<'t> {
    pub fn new(text: &'t str, systems: &'t Systems) -> Result<Self> {
        let numbered = (1..).zip(text.lines());
        let mut lines: Vec<_> = numbered.filter(|(_, line)| !line.trim().is_empty()).collect();
        let first = lines.first().and_then(|(_, line)| serde_json::from_str::<Value>(line).ok());
        let start = first.filter(|first| first["type"] == "start");
        match start.and_then(|start| start["format"].as_u64()) {
            Some(format) if format == u64::from(FORMAT) => {}
            Some(format) => bail!("it is in format {format}, which needs a newer dicebot"),
            None => {
                bail!("it does not begin with a log's start. Give the .jsonl file of `!log end`")
            }
        }
        lines.reverse();
        let secret = lines.iter().find_map(|(_, line)| match read(line).ok()?.entry {
            Entry::End { secret, .. } => Some(secret),
            _ => None,
        });
        let (tip, rolls_by_dice) = (Tip::default(), HashMap::new());
        Ok(Self { lines, secret, commitment: None, has_ended: false, systems, tip, rolls_by_dice })
    }

    /// The next entry, if all is sound up to there, with what was found of each of a roll's parts.
    pub fn next_entry(&mut self) -> Result<Option<(Entry, Vec<Checked>)>> {
        let due = self.tip.rolls + 1;
        let Some((at, text)) = self.lines.pop() else {
            ensure!(
                self.has_ended,
                "roll {due} or the end was left out: the file stops there, without the secret"
            );
            return Ok(None);
        };
        ensure!(!self.has_ended, "line {at} was added or moved: it comes after the end");
        let Line { entry, json, hash } = read(text).map_err(|cause| {
            let blamed = match self.commitment {
                None => "the start".to_owned(),
                Some(_) => format!("roll {due}, or the line in its place,"),
            };
            anyhow!("{blamed} was changed: line {at} cannot be read ({cause})")
        })?;
        let before = self.tip.clone();
        self.check_place(&entry, at)?;
        self.tip.advance(&entry, json);
        if self.tip.hash != hash {
            bail!(match entry {
                Entry::Start { .. } => "the start was changed".to_owned(),
                Entry::Roll(_) => format!(
                    "roll {due} was changed, or a mix just before it was left out (line {at})"
                ),
                Entry::Mix { .. } =>
                    format!("a mix before roll {due} was changed, left out or moved (line {at})"),
                Entry::End { .. } =>
                    format!("the end was changed, or a mix just before it was left out (line {at})"),
            });
        }
        let mut checked = Vec::new();
        match &entry {
            Entry::Start { commitment, .. } => {
                ensure!(self.commitment.is_none(), "line {at} was added: it is a second start");
                let fits = self.secret.is_none_or(|secret| sha256(&[&secret.0]) == *commitment);
                ensure!(fits, "the secret was changed: its SHA-256 is not the commitment");
                self.commitment = Some(*commitment);
            }
            Entry::Roll(roll) => {
                checked = self
                    .check_roll(roll, &before)
                    .map_err(|cause| anyhow!("roll {due} was changed: {cause} (line {at})"))?;
            }
            Entry::Mix { .. } => {}
            Entry::End { secret, .. } => {
                ensure!(self.secret == Some(*secret), "line {at} was added: the log has two ends");
                self.has_ended = true;
            }
        }
        Ok(Some((entry, checked)))
    }

    /// Of all lines so far.
    pub fn hash(&self) -> Hash {
        self.tip.hash
    }

    fn check_place(&self, entry: &Entry, at: usize) -> Result<()> {
        let due = self.tip.rolls + 1;
        if entry.rolls_before() == self.tip.rolls
            && !matches!(entry, Entry::Roll(RollEntry { number: 0, .. }))
        {
            return Ok(());
        }
        let found = match entry {
            Entry::Start { .. } => "a start".to_owned(),
            Entry::Roll(roll) => format!("roll {}", roll.number),
            Entry::Mix { .. } => "a mix".to_owned(),
            Entry::End { .. } => "the end".to_owned(),
        };
        let is_due = |text: &str| {
            read(text).is_ok_and(|line| matches!(line.entry, Entry::Roll(it) if it.number == due))
        };
        match self.lines.iter().rev().find(|(_, text)| is_due(text)) {
            _ if entry.rolls_before() < self.tip.rolls => {
                bail!("{found} was repeated or moved: it is on line {at}, where roll {due} is due")
            }
            Some((later, _)) => {
                bail!("roll {due} was moved: it is on line {later}, after {found} on line {at}")
            }
            None => bail!("roll {due} was left out: line {at} has {found} in its place"),
        }
    }

    fn check_roll(&mut self, roll: &RollEntry, before: &Tip) -> Result<Vec<Checked>> {
        ensure!(has_no_padding(&roll.parts), "it has parts that no roll could have left");
        let mut checked = Vec::new();
        for (index, part) in roll.parts.iter().enumerate() {
            if let Some(secret) = self.secret {
                let mut faces = before.source(secret).faces(index);
                let follows = |[low, high, face]: [i64; 3]| faces.next(low, high) == Some(face);
                ensure!(
                    Dice::each(&part.dice).all(follows),
                    "its faces do not follow from the secret"
                );
            }
            let record = part.record.as_ref().and_then(|json| Record::deserialize(json).ok());
            let used = record.as_ref().map_or_else(|| part.dice.clone(), |it| Dice::of(it.draws()));
            ensure!(uses_its_dice(part, &used), "its result is not from the faces that it drew");
            let replay = match record {
                Some(record) => replay(&record, self.systems, part, roll)?,
                None => replay_brief(self.systems, part, roll)?,
            };
            let earlier = (roll.player.clone(), part.earlier.clone());
            let earlier_roll = self.rolls_by_dice.get(&earlier).copied();
            if !used.is_empty() {
                self.rolls_by_dice.insert((roll.player.clone(), used), roll.number);
            }
            checked.push(Checked { replay, earlier_roll });
        }
        Ok(checked)
    }
}

/// A part that drew nothing would give those after it other faces, and dice that nobody saw would
/// do that to all later rolls. By trying such things out, a host could get any faces.
fn has_no_padding(parts: &[Part]) -> bool {
    let has_dice = |part: &Part| Dice::each(&part.dice).next().is_some();
    match parts {
        [] => false,
        [failed] if failed.result.is_none() => !has_dice(failed),
        _ => parts.iter().all(|part| part.result.is_some() && has_dice(part)),
    }
}

/// All that it drew, in that order, and besides those only some that it keeps from earlier.
fn uses_its_dice(part: &Part, used: &[Dice]) -> bool {
    let mut drawn = Dice::each(&part.dice).peekable();
    let mut spare = HashMap::<_, isize>::new();
    Dice::each(&part.earlier).for_each(|die| *spare.entry(die).or_default() += 1);
    for die in Dice::each(used) {
        if drawn.next_if_eq(&die).is_none() {
            *spare.entry(die).or_default() -= 1;
        }
    }
    drawn.next().is_none() && spare.values().all(|&count| count >= 0)
}

fn replay(record: &Record, systems: &Systems, part: &Part, entry: &RollEntry) -> Result<Replay> {
    // A host may have had higher limits, or a game system that we lack.
    match record.replay(systems, Limits::default()) {
        Ok(replayed) => compare(record, replayed, part, entry),
        Err(_) => Ok(Replay::NotMade),
    }
}

/// Holds a part's result against what its record's command gives with its faces.
fn compare(record: &Record, replayed: Roll, part: &Part, entry: &RollEntry) -> Result<Replay> {
    let result = shown_result(&replayed);
    if part.result.as_ref() == Some(&result) {
        let command = record.text().to_owned();
        return Ok(Replay::Same(Box::new(Replayed { command, roll: replayed })));
    }
    // Any host can change a game system.
    let has_same_rules = entry.release == RELEASE && record.systems().is_empty();
    ensure!(!has_same_rules, "its faces give {result:?}, and not what it says");
    Ok(Replay::Differs(result))
}

/// A part that was too large for its record is rolled again from its command. Where it lacks that too,
/// what was typed, or the plain sum of its dice, may give its result.
fn replay_brief(systems: &Systems, part: &Part, entry: &RollEntry) -> Result<Replay> {
    let rolled = |command: &Command| {
        let faces = Dice::each(&part.dice).map(|[.., face]| face);
        let roll = command.roll(&mut Scripted::new(faces)).ok()?;
        (Dice::of(roll.draws()?) == part.dice).then_some(roll)
    };
    if let Some(kept) = part.command.as_ref().and_then(|json| Record::deserialize(json).ok())
        && let Some(roll) =
            kept.command(systems, Limits::default()).ok().and_then(|it| rolled(&it))
        // A reroll's new faces may fit its command by chance, without those that it keeps.
        && (part.earlier.is_empty() || part.result == Some(shown_result(&roll)))
    {
        return compare(&kept, roll, part, entry);
    }
    let sum = part.dice.iter().map(|dice| format!("{}{}", dice.faces.len(), dice.name()));
    let faces: usize = entry.parts.iter().map(|part| Dice::each(&part.dice).count()).sum();
    let texts = [entry.typed.clone(), Vec::from_iter(sum).join("+")];
    let texts = if faces < FEWEST_FACES_IN_BRIEF { &[] } else { &texts[..] };
    let confirming = |command: Command| {
        let roll = rolled(&command)?;
        let results = [shown_result(&roll), brief_result(roll.result())];
        let is_same = results.contains(part.result.as_ref()?);
        is_same.then(|| Box::new(Replayed { command: command.text().to_owned(), roll }))
    };
    let mut commands = texts.iter().flat_map(|text| Command::parse(text));
    Ok(commands.find_map(confirming).map_or(Replay::NotMade, Replay::Same))
}
