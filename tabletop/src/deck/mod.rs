//! A deck of playing cards, of tarot cards or of a table's rows, with its pile, hands and discards.
//!
//! ```
//! use dicebot_tabletop::deck::{Deck, StandardDeck};
//! use dicebot_tabletop::identity::Id;
//!
//! let mut deck = Deck::standard(StandardDeck::Cards, Id::new("ann"));
//! // A face is a card's place among those left, from 2♣ up.
//! let drawn = deck.draw(2, &mut diceparser::Scripted::new([52, 1]))?;
//! assert_eq!(drawn, ["A♠", "2♣"]);
//! assert_eq!(deck.left(), 50);
//! # Ok::<(), dicebot_tabletop::deck::Error>(())
//! ```

mod cards;
mod error;
mod hand;
mod state;
#[cfg(test)]
mod tests;

pub use cards::{PlayingCard, StandardDeck, Suit, TarotCard, take_any};
pub use error::Error;
pub use hand::{HeldCard, Selection};
pub use state::{Deck, Holder, MOST_BYTES, MOST_CARDS};
