//! Takes faces from the roller, counts them, and keeps them while they are few.

use smallvec::SmallVec;

use crate::die::Sides;
use crate::error::Result;
use crate::limits::LimitError;
use crate::place::Place;
use crate::record::Draw;
use crate::reroll::DieIdentities;
use crate::roller::Roller;

pub struct Draws<'r> {
    roller: &'r mut dyn Roller,
    pub used: usize,
    limit: usize,
    /// The draws so far, or `None` if they are not wanted or there are too many.
    pub kept: Option<SmallVec<[Draw; 4]>>,
    /// Only a reroll tracks which die is which.
    pub identities: Option<&'r mut DieIdentities>,
}

impl<'r> Draws<'r> {
    pub fn new(roller: &'r mut dyn Roller, limit: usize) -> Self {
        Self { roller, used: 0, limit, kept: None, identities: None }
    }

    /// Counts `faces` against the limit. [`face`](Self::face) must then draw that many.
    #[inline]
    pub fn reserve(&mut self, faces: usize) -> Result<()> {
        if faces > self.limit - self.used {
            return Err(LimitError::Faces(self.limit).into());
        }
        self.used += faces;
        match &mut self.kept {
            Some(_) if self.used > Draw::MOST => self.kept = None,
            Some(kept) if self.used > kept.capacity() => kept.reserve(faces.max(12)),
            _ => {}
        }
        Ok(())
    }

    /// Says where the next dice are written. `slot` tells a game system's pools apart.
    #[inline]
    pub fn name_dice(&mut self, place: Place, slot: usize, first: u32, count: usize) {
        if let Some(identities) = &mut self.identities {
            identities.name(place, slot, first..first + count as u32);
        }
    }

    #[inline]
    pub fn face(&mut self, die: u32, sides @ Sides { low, high }: Sides) -> Result<i64> {
        let face = match self.identities.as_mut().and_then(|all| all.kept_face(die, sides)) {
            Some(face) => face,
            None => self.roller.roll(low, high)?,
        };
        if let Some(kept) = &mut self.kept {
            kept.push(Draw { die, low, high, face });
        }
        Ok(face)
    }
}
