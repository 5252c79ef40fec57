//! The lines of a log's file.

use std::fmt;

use diceparser::Draw;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::fault::EntryKind;

pub const FORMAT: u32 = 1;
pub const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// 32 bytes, written in hexadecimal.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hash(#[serde(with = "hex")] pub [u8; 32]);

impl fmt::Display for Hash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// A line, without its hash. Each `time` is in seconds since 1970.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Entry {
    Start { format: u32, commitment: Hash, channel: String, name: String, time: u64 },
    Roll(RollEntry),
    Mix { after: u64, name: String, words: String, time: u64 },
    End { after: u64, name: String, secret: Hash, time: u64 },
}

/// All the dice of one answer.
#[derive(Serialize, Deserialize)]
pub struct RollEntry {
    pub number: u64,
    pub name: String,
    /// A code that tells people apart, whatever they call themselves.
    pub player: String,
    pub typed: String,
    /// What the parts came to, where their results do not say.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    pub parts: Vec<Part>,
    /// The release that worked out the results.
    pub release: String,
    pub time: u64,
}

/// One command of the dice language that drew faces.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Part {
    /// `None` if the command failed, and then nobody saw its dice.
    pub result: Option<String>,
    /// What was drawn from the secret, in order.
    pub dice: Vec<FaceRun>,
    /// For a reroll: all the dice of the roll from which it keeps some.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<FaceRun>,
    /// Whether no result is better than another, as in a table, so that luck leaves the part out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_pick: bool,
    /// A [`diceparser::Record`]. The log is sound even if a release cannot read it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub record: Option<Value>,
    /// The record without its draws, where those would take too much room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub command: Option<Value>,
}

/// Consecutive faces of dice that have the same sides.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FaceRun {
    pub low: i64,
    pub high: i64,
    pub faces: Vec<i64>,
}

impl Entry {
    pub fn kind(&self) -> EntryKind {
        match self {
            Self::Start { .. } => EntryKind::Start,
            Self::Roll(roll) => EntryKind::Roll(roll.number),
            Self::Mix { .. } => EntryKind::Mix,
            Self::End { .. } => EntryKind::End,
        }
    }

    pub fn rolls_before(&self) -> u64 {
        match self {
            Self::Start { .. } => 0,
            Self::Roll(roll) => roll.number.saturating_sub(1),
            Self::Mix { after, .. } | Self::End { after, .. } => *after,
        }
    }
}

impl FaceRun {
    /// Adds a face to the last run, or starts a run if that has other dice.
    pub fn push(all: &mut Vec<Self>, low: i64, high: i64, face: i64) {
        match all.last_mut() {
            Some(last) if (last.low, last.high) == (low, high) => last.faces.push(face),
            _ => all.push(Self { low, high, faces: vec![face] }),
        }
    }

    pub fn of(draws: &[Draw]) -> Vec<Self> {
        let mut all = Vec::new();
        draws.iter().for_each(|draw| Self::push(&mut all, draw.low, draw.high, draw.face));
        all
    }

    /// One die of the run as it is typed: `d6`, `d[0..9]`.
    pub fn name(&self) -> String {
        match (self.low, self.high) {
            (1, high) => format!("d{high}"),
            (low, high) => format!("d[{low}..{high}]"),
        }
    }

    /// For each die of the runs: its lowest face, its highest, and the face that came.
    pub fn each(all: &[Self]) -> impl Iterator<Item = [i64; 3]> {
        all.iter().flat_map(|dice| dice.faces.iter().map(|&face| [dice.low, dice.high, face]))
    }
}

/// A run is printed as `d6: 3, 5`.
impl fmt::Display for FaceRun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faces = self.faces.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
        write!(f, "{}: {faces}", self.name())
    }
}
