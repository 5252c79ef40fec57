//! Checks a log's file, with nothing but the file.
//!
//! Every release works out the hashes and the faces alike, so any difference in them is a fault.

use std::collections::HashMap;

use dicebot_locales::Language;
use diceparser::{Record, Systems};
use serde::Deserialize;
use serde_json::Value;

use super::chain::Tip;
use super::entry::{Entry, FORMAT, FaceRun, Hash, Part, RollEntry};
use super::faces::sha256;
use super::fault::{EntryKind, Fault, Forgery, Unreadable};
use super::replay::{self, Replay};

/// What else was found out about a part whose faces follow from the secret.
pub struct Checked {
    pub replay: Replay,
    /// For a reroll: the same player's latest roll that had its earlier dice.
    pub earlier_roll: Option<u64>,
}

pub struct Verifier<'t> {
    /// The lines that are still to check, with their numbers, the next one last.
    lines: Vec<(usize, &'t str)>,
    /// `None` if the file lacks its end.
    secret: Option<Hash>,
    commitment: Option<Hash>,
    has_ended: bool,
    systems: &'t Systems,
    tip: Tip,
    rolls_by_dice: HashMap<(String, Vec<FaceRun>), u64>,
}

struct LineRead {
    entry: Entry,
    json: Value,
    hash: Hash,
}

fn read(text: &str) -> Result<LineRead, Unreadable> {
    let wrong_shape = |error: serde_json::Error| Unreadable::WrongShape(error.to_string());
    let mut json: Value = serde_json::from_str(text).map_err(|_| Unreadable::NotJson)?;
    let hash = json.as_object_mut().and_then(|keys| keys.remove("hash"));
    let hash = Hash::deserialize(hash.ok_or(Unreadable::NoHash)?).map_err(wrong_shape)?;
    Ok(LineRead { entry: Entry::deserialize(&json).map_err(wrong_shape)?, json, hash })
}

impl<'t> Verifier<'t> {
    pub fn new(text: &'t str, systems: &'t Systems) -> Result<Self, Fault> {
        let numbered = (1..).zip(text.lines());
        let mut lines: Vec<_> = numbered.filter(|(_, line)| !line.trim().is_empty()).collect();
        let first = lines.first().and_then(|(_, line)| serde_json::from_str::<Value>(line).ok());
        let start = first.filter(|first| first["type"] == "start");
        let format = start.and_then(|start| start["format"].as_u64()).ok_or(Fault::NoStart)?;
        ensure(format == u64::from(FORMAT), Fault::NewerFormat(format))?;
        lines.reverse();
        let secret = lines.iter().find_map(|(_, line)| match read(line).ok()?.entry {
            Entry::End { secret, .. } => Some(secret),
            _ => None,
        });
        let (tip, rolls_by_dice) = (Tip::default(), HashMap::new());
        Ok(Self { lines, secret, commitment: None, has_ended: false, systems, tip, rolls_by_dice })
    }

    /// The next entry, if all is sound up to there, with what was found of each of a roll's parts.
    pub fn next_entry(&mut self) -> Result<Option<(Entry, Vec<Checked>)>, Fault> {
        let due = self.tip.rolls + 1;
        let Some((line, text)) = self.lines.pop() else {
            return ensure(self.has_ended, Fault::NoEnd { due }).map(|()| None);
        };
        ensure(!self.has_ended, Fault::LineAfterEnd { line })?;
        let unreadable =
            |cause| Fault::Unreadable { line, due: self.commitment.and(Some(due)), cause };
        let LineRead { entry, json, hash } = read(text).map_err(unreadable)?;
        let before = self.tip.clone();
        self.check_place(&entry, line)?;
        self.tip.advance(&entry, json);
        ensure(self.tip.hash == hash, Fault::WrongHash { line, due, found: entry.kind() })?;
        let mut checked = Vec::new();
        match &entry {
            Entry::Start { commitment, .. } => {
                ensure(self.commitment.is_none(), Fault::SecondStart { line })?;
                let fits = self.secret.is_none_or(|secret| sha256(&[&secret.0]) == *commitment);
                ensure(fits, Fault::WrongSecret)?;
                self.commitment = Some(*commitment);
            }
            Entry::Roll(roll) => {
                let forged = |forgery| Fault::Forged { line, due, forgery };
                checked = self.check_roll(roll, &before).map_err(forged)?;
            }
            Entry::Mix { .. } => {}
            Entry::End { secret, .. } => {
                ensure(self.secret == Some(*secret), Fault::SecondEnd { line })?;
                self.has_ended = true;
            }
        }
        Ok(Some((entry, checked)))
    }

    /// The hash of all lines that have been checked.
    pub fn hash(&self) -> Hash {
        self.tip.hash
    }

    /// Checks that the entry comes after as many rolls as it says.
    fn check_place(&self, entry: &Entry, line: usize) -> Result<(), Fault> {
        let (due, found) = (self.tip.rolls + 1, entry.kind());
        if entry.rolls_before() == self.tip.rolls && found != EntryKind::Roll(0) {
            return Ok(());
        }
        ensure(entry.rolls_before() >= self.tip.rolls, Fault::Repeated { line, due, found })?;
        let is_due = |text| read(text).is_ok_and(|line| line.entry.kind() == EntryKind::Roll(due));
        Err(match self.lines.iter().rev().find(|(_, text)| is_due(text)) {
            Some(&(later, _)) => Fault::Moved { line, due, found, later },
            None => Fault::LeftOut { line, due, found },
        })
    }

    fn check_roll(&mut self, roll: &RollEntry, before: &Tip) -> Result<Vec<Checked>, Forgery> {
        ensure(has_no_padding(&roll.parts), Forgery::Padding)?;
        let mut checked = Vec::new();
        for (index, part) in roll.parts.iter().enumerate() {
            if let Some(secret) = self.secret {
                let mut faces = before.source(secret).faces(index);
                let follows = |[low, high, face]: [i64; 3]| faces.next(low, high) == Some(face);
                ensure(FaceRun::each(&part.dice).all(follows), Forgery::FacesNotFromSecret)?;
            }
            let record = part.record.as_ref().and_then(|json| Record::deserialize(json).ok());
            let used = record
                .as_ref()
                .map_or_else(|| part.dice.clone(), |record| FaceRun::of(record.draws()));
            ensure(uses_its_dice(part, &used), Forgery::RecordNotFromFaces)?;
            let replay = Language::ENGLISH.scope(|| match record {
                Some(record) => replay::from_record(&record, self.systems, part, roll),
                None => replay::without_record(self.systems, part, roll),
            })?;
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

fn ensure<E>(holds: bool, fault: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(fault) }
}

/// Whether each part has both dice and a result. An empty part or hidden dice would change the faces
/// that come later, so a host could try them out until it got the faces that it wanted.
fn has_no_padding(parts: &[Part]) -> bool {
    let has_dice = |part: &Part| FaceRun::each(&part.dice).next().is_some();
    match parts {
        [] => false,
        [failed] if failed.result.is_none() => !has_dice(failed),
        _ => parts.iter().all(|part| part.result.is_some() && has_dice(part)),
    }
}

/// Whether `used` has all faces that the part drew, in order, and otherwise only faces that it kept.
fn uses_its_dice(part: &Part, used: &[FaceRun]) -> bool {
    let mut drawn = FaceRun::each(&part.dice).peekable();
    let mut spare = HashMap::<_, isize>::new();
    FaceRun::each(&part.earlier).for_each(|die| *spare.entry(die).or_default() += 1);
    for die in FaceRun::each(used) {
        if drawn.next_if_eq(&die).is_none() {
            *spare.entry(die).or_default() -= 1;
        }
    }
    drawn.next().is_none() && spare.values().all(|&count| count >= 0)
}
