//! Perfect play, after Neller and Presser, *Optimal Play of the Dice Game Pig* (2004).

use std::sync::LazyLock;

use super::{Choice, GOAL, Position};

const SCORES: usize = GOAL as usize;
const TOLERANCE: f64 = 1e-13;

static PERFECT: LazyLock<Chances> = LazyLock::new(Chances::solve);

/// Solves the game now, unless that is done: a fraction of a second's work, of which 80 kB is kept.
///
/// Hints, reviews and [`Opponent::Perfect`](super::Opponent::Perfect) do this on first use. Call
/// it beforehand to choose which thread does the work.
pub fn solve() {
    LazyLock::force(&PERFECT);
}

/// The chance of winning after each choice, from 0 to 1, if both then play perfectly.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The choice with the better chance.
    pub best: Choice,
    /// The chance after rolling.
    pub roll: f64,
    /// The chance after holding; `None` before the turn's first roll.
    pub hold: Option<f64>,
}

impl Hint {
    /// Works out the hint for a position, in which nobody may have won yet.
    pub(super) fn at(position: Position) -> Self {
        let roll = PERFECT.after_roll(position);
        let hold = (position.turn_sum > 0).then(|| PERFECT.after_hold(position));
        let best = match hold {
            Some(hold) if hold > roll => Choice::Hold,
            _ => Choice::Roll,
        };
        Self { best, roll, hold }
    }
}

/// The chance of winning at the start of a turn, by own score and the other's. Chances within a
/// turn follow from these in a hundred steps, so they are not kept.
struct Chances(Vec<[f64; SCORES]>);

impl Chances {
    /// Value iteration. Banked scores never fall, so a pair of scores depends only on its mirror
    /// image and on pairs in which one score is higher, which are solved before it.
    fn solve() -> Self {
        let mut chances = Self(vec![[0.0; SCORES]; SCORES]);
        for high in (0..GOAL).rev() {
            for low in (0..=high).rev() {
                while chances.improve(high, low) + chances.improve(low, high) > TOLERANCE {}
            }
        }
        chances
    }

    /// Recomputes one chance, and returns by how much it changed.
    fn improve(&mut self, score: u32, other_score: u32) -> f64 {
        let chance = self.after_roll(Position { score, other_score, turn_sum: 0 });
        let before = std::mem::replace(&mut self.0[score as usize][other_score as usize], chance);
        (chance - before).abs()
    }

    fn after_hold(&self, at: Position) -> f64 {
        1.0 - self.0[at.other_score as usize][(at.score + at.turn_sum) as usize]
    }

    fn after_roll(&self, at: Position) -> f64 {
        let after_pig = self.after_hold(Position { turn_sum: 0, ..at });
        // Going down from the goal, `ahead[n]` is the chance with n + 1 more in the turn's sum.
        let mut ahead = [1.0; 6];
        let roll = |ahead: &[f64; 6]| (after_pig + ahead[1..].iter().sum::<f64>()) / 6.0;
        for turn_sum in (at.turn_sum + 1..GOAL - at.score).rev() {
            let best = roll(&ahead).max(self.after_hold(Position { turn_sum, ..at }));
            ahead = [best, ahead[0], ahead[1], ahead[2], ahead[3], ahead[4]];
        }
        roll(&ahead)
    }
}

#[cfg(test)]
mod tests;
