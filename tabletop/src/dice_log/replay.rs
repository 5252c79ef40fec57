//! Confirms the result of a logged part by rolling its command again with its faces.
//!
//! A replay can fail for an honest log, as rules are corrected and hosts differ.

use diceparser::{Command, Limits, Record, Roll, Scripted, Systems};
use serde::Deserialize;

use super::drawing::{brief_result, shown_result};
use super::entry::{FaceRun, Part, RELEASE, RollEntry};
use super::fault::Forgery;

/// No roll with fewer faces is too large for its record, so a smaller one that lacks it stays in doubt.
const FEWEST_FACES_IN_BRIEF: usize = 200;

pub enum Replay {
    /// The part's faces give the result that it has.
    Same(Box<Replayed>),
    /// The part's faces give this result instead: the rules have changed since, or it was forged.
    Differs(String),
    /// This release cannot roll the part.
    NotMade,
}

/// A part as this release rolls it with the same faces.
pub struct Replayed {
    pub command: String,
    pub roll: Roll,
}

pub fn from_record(
    record: &Record,
    systems: &Systems,
    part: &Part,
    entry: &RollEntry,
) -> Result<Replay, Forgery> {
    // A host may have had higher limits, or a game system that we lack.
    match record.replay(systems, Limits::default()) {
        Ok(replayed) => compare(record, replayed, part, entry),
        Err(_) => Ok(Replay::NotMade),
    }
}

/// Compares a part's result with what its record's command gives with its faces.
fn compare(
    record: &Record,
    replayed: Roll,
    part: &Part,
    entry: &RollEntry,
) -> Result<Replay, Forgery> {
    let result = shown_result(&replayed);
    if part.result.as_ref() == Some(&result) {
        let command = record.text().to_owned();
        return Ok(Replay::Same(Box::new(Replayed { command, roll: replayed })));
    }
    // Any host can change a game system.
    let has_same_rules = entry.release == RELEASE && record.systems().is_empty();
    if has_same_rules { Err(Forgery::OtherResult(result)) } else { Ok(Replay::Differs(result)) }
}

/// A part that was too large for its record is rolled again from its command. Where it lacks that too,
/// what was typed, or the plain sum of its dice, may give its result.
pub fn without_record(
    systems: &Systems,
    part: &Part,
    entry: &RollEntry,
) -> Result<Replay, Forgery> {
    let rolled = |command: &Command| {
        let faces = FaceRun::each(&part.dice).map(|[.., face]| face);
        let roll = command.roll(&mut Scripted::new(faces)).ok()?;
        (FaceRun::of(roll.draws()?) == part.dice).then_some(roll)
    };
    if let Some(kept) = part.command.as_ref().and_then(|json| Record::deserialize(json).ok())
        && let Some(roll) =
            kept.command(systems, Limits::default()).ok().and_then(|command| rolled(&command))
        // A reroll's new faces may fit its command by chance, without those that it keeps.
        && (part.earlier.is_empty() || part.result == Some(shown_result(&roll)))
    {
        return compare(&kept, roll, part, entry);
    }
    let sum = part.dice.iter().map(|dice| format!("{}{}", dice.faces.len(), dice.name()));
    let faces: usize = entry.parts.iter().map(|part| FaceRun::each(&part.dice).count()).sum();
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
