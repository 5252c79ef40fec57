//! Takes faces from the roller, counts them, and keeps them while they are few.

use smallvec::SmallVec;

use crate::die::Sides;
use crate::error::Result;
use crate::limits::over_limit;
use crate::record::Draw;
use crate::roller::Roller;

pub struct Draws<'r> {
    roller: &'r mut dyn Roller,
    pub used: usize,
    limit: usize,
    /// `None` if they are not wanted, or too many.
    pub kept: Option<SmallVec<[Draw; 4]>>,
}

impl<'r> Draws<'r> {
    pub fn new(roller: &'r mut dyn Roller, limit: usize) -> Self {
        Self { roller, used: 0, limit, kept: None }
    }

    /// Makes room for this many, which [`face`](Self::face) must then draw.
    #[inline]
    pub fn reserve(&mut self, faces: usize) -> Result<()> {
        if faces > self.limit - self.used {
            return Err(over_limit("this rolls too many dice", "faces", self.limit));
        }
        self.used += faces;
        match &mut self.kept {
            Some(_) if self.used > Draw::MOST => self.kept = None,
            Some(kept) if self.used > kept.capacity() => kept.reserve(faces.max(12)),
            _ => {}
        }
        Ok(())
    }

    #[inline]
    pub fn face(&mut self, die: u32, Sides { low, high }: Sides) -> Result<i64> {
        let face = self.roller.roll(low, high)?;
        if let Some(kept) = &mut self.kept {
            kept.push(Draw { die, low, high, face });
        }
        Ok(face)
    }
}
