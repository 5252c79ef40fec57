//! A player's decisions, measured against perfect play.

use super::{Choice, Hint, Position};

/// How well a player decided. A turn's first roll is forced, and is not a decision.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// How often the player chose between rolling and holding.
    pub decisions: usize,
    /// How many of those choices were the best.
    pub best: usize,
    /// The choice that cost most, unless all were the best.
    pub costliest: Option<Mistake>,
}

/// A choice that perfect play would not have made.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The position in which the mistake was made.
    pub position: Position,
    /// What the player chose.
    pub chosen: Choice,
    /// The chance of winning that the mistake gave away, from 0 to 1.
    pub cost: f64,
}

impl Review {
    pub(super) fn of(decisions: impl Iterator<Item = (Position, Choice)>) -> Self {
        let mut review = Self::default();
        for (position, chosen) in decisions {
            let hint = Hint::at(position);
            let cost = hint.hold.map_or(0.0, |hold| (hold - hint.roll).abs());
            review.decisions += 1;
            if chosen == hint.best {
                review.best += 1;
            } else if review.costliest.is_none_or(|worst| cost > worst.cost) {
                review.costliest = Some(Mistake { position, chosen, cost });
            }
        }
        review
    }
}
