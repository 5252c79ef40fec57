//! Draws the faces of one roll from a log's secret, and notes what its line will say.

use dicebot_locales::Language;
use diceparser::RollerError;
use diceparser::{Draw, Error, Record, Roll, Roller, Scripted};
use serde_json::json;

use super::entry::{FaceRun, Part};
use super::faces::{FaceSeed, Faces};
use crate::text::{clip, collapsed};

const LONGEST_TEXT: usize = 300;
/// Over this size, the parts of a roll lose the draws of their records, which repeat their faces.
const MOST_PART_BYTES: usize = 64 << 10;
/// Over this size, the parts lose their commands too, and keep only the start of their results.
const MOST_BRIEF_BYTES: usize = 1 << 20;
const LONGEST_BRIEF_RESULT: usize = 12;

#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    Roll,
    /// A roll in which no result is better than another, such as a table's.
    Pick,
    Reroll(&'a Record),
}

/// The dice of one logged roll, which may be several commands.
#[derive(Clone)]
pub struct Drawing {
    source: FaceSeed,
    parts: Vec<Part>,
    text: String,
    faces_used: usize,
    /// Whether any attempt has drawn a face.
    has_drawn: bool,
}

impl Drawing {
    pub(super) fn new(source: FaceSeed) -> Self {
        Self { source, parts: Vec::new(), text: String::new(), faces_used: 0, has_drawn: false }
    }

    /// Starts the roll over, so that the same faces come again.
    pub fn start_attempt(&mut self) {
        *self = Self { has_drawn: self.has_drawn, ..Self::new(self.source) };
    }

    /// Makes a roll and notes it. A log is in English, so in any other language `roll` runs a second
    /// time with the same faces.
    pub fn draw(
        &mut self,
        purpose: Purpose<'_>,
        mut roll: impl FnMut(&mut dyn Roller) -> Result<Roll, Error>,
    ) -> Result<Roll, Error> {
        let faces = self.source.faces(self.parts.len());
        let mut roller = Recording { faces, dice: Vec::new(), used: &mut self.faces_used };
        let rolled = roll(&mut roller);
        let dice = roller.dice;
        if dice.is_empty() {
            return rolled;
        }
        self.has_drawn = true;
        let is_translated = Language::current() != Language::ENGLISH;
        let noted = Language::ENGLISH.scope(|| {
            let shown = rolled?;
            let faces = FaceRun::each(&dice).map(|[.., face]| face);
            let english = is_translated.then(|| roll(&mut Scripted::new(faces))).transpose()?;
            let english = english.as_ref().unwrap_or(&shown);
            let part = Part {
                result: Some(shown_result(english)),
                dice,
                earlier: match purpose {
                    Purpose::Reroll(earlier) => FaceRun::of(earlier.draws()),
                    _ => Vec::new(),
                },
                is_pick: matches!(purpose, Purpose::Pick),
                record: english.record().map(|record| json!(record)),
                command: None,
            };
            Ok((shown, part))
        });
        let (rolled, part) = match noted {
            Ok((shown, part)) => (Ok(shown), part),
            Err(error) => (Err(error), Part::default()),
        };
        self.parts.push(part);
        rolled
    }

    pub fn describe(&mut self, text: &str) {
        self.text = clip(&collapsed(text), LONGEST_TEXT);
    }

    /// Marks the roll as failed. An error can tell something of the faces, so they are spent all the same.
    pub fn fail(&mut self) {
        self.start_attempt();
        self.parts.push(Part::default());
    }

    pub fn has_drawn(&self) -> bool {
        self.has_drawn
    }

    pub fn number(&self) -> u64 {
        self.source.number
    }

    pub fn came_out_as(&self, other: &Self) -> bool {
        self.parts == other.parts && self.text == other.text
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// The parts in the fullest form that is small enough for a line.
    pub(super) fn parts_to_keep(&self) -> Vec<Part> {
        let bytes = |parts: &[Part]| json!(parts).to_string().len();
        if bytes(&self.parts) <= MOST_PART_BYTES {
            return self.parts.clone();
        }
        let mut parts = self.parts.clone();
        for part in &mut parts {
            part.command = part.record.take();
            part.command.iter_mut().for_each(|record| record["draws"] = json!([]));
        }
        if bytes(&parts) > MOST_BRIEF_BYTES {
            for part in &mut parts {
                (part.command, part.result) = (None, part.result.as_deref().map(brief_result));
            }
        }
        parts
    }
}

pub(super) fn brief_result(result: &str) -> String {
    clip(result, LONGEST_BRIEF_RESULT)
}

pub(super) fn shown_result(roll: &Roll) -> String {
    clip(roll.result(), LONGEST_TEXT)
}

struct Recording<'a> {
    faces: Faces,
    dice: Vec<FaceRun>,
    used: &'a mut usize,
}

impl Roller for Recording<'_> {
    fn roll(&mut self, low: i64, high: i64) -> Result<i64, Error> {
        if *self.used == Draw::MOST {
            return Err(RollerError::TooManyToLog.into());
        }
        *self.used += 1;
        let face = self.faces.next(low, high).ok_or(RollerError::NoFaces)?;
        FaceRun::push(&mut self.dice, low, high, face);
        Ok(face)
    }
}
