//! Why a change to a fight was refused.

#[derive(Debug, PartialEq)]
pub enum Error {
    /// A turn was to start with nobody in the fight.
    Empty,
    NotStarted,
    /// Going back a turn would cross the deal of this round's cards.
    RoundIsDealt,
    NothingToUndo,
    NoNewcomers,
    /// The fight has room for only so many more.
    Full {
        room: usize,
    },
    /// The combatant of this name has as many conditions as anyone can.
    TooManyConditions(String),
    RoundsOutOfRange,
    NoCards,
    HasCardsAlready,
    TooLateForCards,
    /// More combatants and groups need a card than the deck has.
    TooFewCards,
    AllCardsHeld,
    TooLateToRedraw,
    /// The roller gave no face for a card.
    Roller(diceparser::Error),
}
