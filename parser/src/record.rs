//! A roll in the form in which it is stored: its command, its variables and its draws.

use std::collections::{BTreeMap, BTreeSet};

use dicebot_locales::{Language, text};

use crate::command::{Command, Context};
use crate::error::Error;
use crate::limits::Limits;
use crate::notation::Notation;
use crate::number::Number;
use crate::reading::Reader;
use crate::reroll::DieIdentities;
use crate::roll::Roll;
use crate::roller::Roller;
use crate::system::Systems;
use crate::warning::Warning;

/// One face that a [`Roller`] gave.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Draw {
    /// The [`Die::id`](crate::Die::id) that the face was drawn for. A die that is rolled again has
    /// several draws.
    pub die: u32,
    /// The lowest face that could have come.
    pub low: i64,
    /// The highest face that could have come.
    pub high: i64,
    /// The face that came. For `du` and lists this is a position among what was left, not the
    /// result.
    pub face: i64,
}

impl Draw {
    /// A roll with more draws than this keeps none, and so cannot be recorded.
    pub const MOST: usize = 10_000;
}

/// Everything that is needed to get a roll back. With the `serde` feature a record can be stored,
/// in a form that later releases read.
///
/// ```
/// use diceparser::{Command, Limits, Random, Systems};
///
/// let roll = Command::parse("4d6k3")?.roll(&mut Random::new())?;
/// let record = roll.record().expect("it has few draws");
/// let replayed = record.replay(&Systems::default(), Limits::default())?;
/// assert_eq!(replayed.working(), roll.working());
/// # Ok::<(), diceparser::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Record {
    /// The command is stored after macros and the reading stage, as both may have changed by the
    /// time of a replay.
    command: String,
    #[cfg_attr(feature = "serde", serde(default))]
    bindings: BTreeMap<String, Number>,
    #[cfg_attr(feature = "serde", serde(default))]
    notation: Notation,
    draws: Vec<Draw>,
    /// Warnings are stored because some are about macros, and so cannot be worked out again.
    #[cfg_attr(feature = "serde", serde(default))]
    warnings: Vec<String>,
    #[cfg_attr(feature = "serde", serde(default))]
    is_labelled: bool,
    #[cfg_attr(feature = "serde", serde(default))]
    is_summed: bool,
    /// The names of the game systems that the command uses.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    systems: Vec<String>,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_zero"))]
    rerolls: u32,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_zero"))]
    pushes: u32,
}

#[cfg(feature = "serde")]
fn is_zero(count: &u32) -> bool {
    *count == 0
}

/// Why a [`Record`] could not be replayed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "Each variant's sentence describes it.")]
pub enum RecordError {
    #[error("{}", text!("dice-missing-system", system = .0))]
    MissingSystem(String),
    #[error("{}", text!("dice-draws-differ"))]
    DrawsDiffer,
}

impl Roll {
    /// The roll in the form in which it is stored, unless it has too many [`draws`](Self::draws).
    pub fn record(&self) -> Option<Record> {
        let variables = self.source.variables().iter();
        let variables = variables.map(|variable| (variable.name.clone(), variable.value));
        let bare = self.system_rolls().flat_map(|roll| roll.bindings.clone());
        let systems: BTreeSet<_> = self.system_rolls().map(|roll| roll.system.clone()).collect();
        Some(Record {
            systems: systems.into_iter().collect(),
            rerolls: self.source.remarks().rerolls,
            pushes: self.source.remarks().pushes,
            draws: self.draws()?.to_vec(),
            warnings: self.stored_warnings(),
            notation: self.source.notation,
            is_labelled: self.source.remarks().is_labelled,
            is_summed: self.source.remarks().is_summed,
            command: self.source.with_names(),
            bindings: variables.chain(bare).collect(),
        })
    }

    /// The warnings in English, as a record is the same in every language.
    pub(crate) fn stored_warnings(&self) -> Vec<String> {
        Language::ENGLISH.scope(|| self.warnings.iter().map(Warning::to_string).collect())
    }
}

impl Record {
    /// Rebuilds the roll, which fails unless the command asks for exactly the recorded draws. A
    /// game system's rules are not part of a record, so they come from `systems`.
    pub fn replay(&self, systems: &Systems, limits: Limits) -> Result<Roll, Error> {
        self.replay_command(&self.command(systems, limits)?, None)
    }

    pub(crate) fn replay_command(
        &self,
        command: &Command,
        identities: Option<&mut DieIdentities>,
    ) -> Result<Roll, Error> {
        let roll = crate::eval::roll(command, &mut Replay(self.draws.iter()), identities)?;
        if roll.draws() != Some(&self.draws) {
            return Err(RecordError::DrawsDiffer.into());
        }
        Ok(Roll { warnings: self.warnings.iter().cloned().map(Warning::Text).collect(), ..roll })
    }

    /// The faces that were drawn, in order.
    pub fn draws(&self) -> &[Draw] {
        &self.draws
    }

    /// The recorded command, after macros.
    pub fn text(&self) -> &str {
        &self.command
    }

    /// The names of the game systems that the command uses.
    pub fn systems(&self) -> &[String] {
        &self.systems
    }

    /// Parses the recorded command, so that it can be rolled anew or asked for its odds.
    pub fn command(&self, systems: &Systems, limits: Limits) -> Result<Command, Error> {
        if let Some(name) = self.systems.iter().find(|name| systems.get(name).is_none()) {
            return Err(RecordError::MissingSystem(name.clone()).into());
        }
        let mut context = Context::new().limits(limits).variables(&self.bindings);
        context.systems = (!self.systems.is_empty()).then_some((systems, &self.systems[..]));
        let mut command = Reader::new(&context).parse(&self.command, self.notation, Vec::new())?;
        let remarks = command.source.remarks_mut();
        (remarks.is_labelled, remarks.is_summed) = (self.is_labelled, self.is_summed);
        (remarks.rerolls, remarks.pushes) = (self.rerolls, self.pushes);
        Ok(command)
    }
}

struct Replay<'r>(std::slice::Iter<'r, Draw>);

impl Roller for Replay<'_> {
    fn roll(&mut self, low: i64, high: i64) -> Result<i64, Error> {
        let face = self.0.next().map(|draw| draw.face);
        Ok(face.filter(|face| (low..=high).contains(face)).ok_or(RecordError::DrawsDiffer)?)
    }
}
