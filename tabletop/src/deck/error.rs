//! What a deck refuses.

/// Why a change to a deck was refused. The deck is as it was.
///
/// An error holds only what the player typed, and never a card's name, because everyone may read it.
#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// A new deck has more than [`MOST_CARDS`](super::MOST_CARDS) or [`MOST_BYTES`](super::MOST_BYTES).
    TooLarge,
    /// The pile has only `left` cards. The rest are among the discards or held in hands.
    TooFewCards { wanted: usize, left: usize, discards: usize, held: usize },
    /// The player holds no cards at all.
    EmptyHand,
    /// The selection names no card.
    NothingNamed,
    /// The player holds no card of this name or number.
    NotHeld(String),
    /// A card that was selected by its index has left the hand since.
    NoLongerHeld,
    /// This name fits several different cards of the hand.
    Ambiguous(String),
    /// This number could be a playing card's rank, or a card's number in the hand.
    RankOrNumber(usize),
    /// The roller gave no face.
    Dice(diceparser::Error),
}
