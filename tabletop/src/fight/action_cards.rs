//! The Action Deck of Savage Worlds, and how a combatant's Edges draw from it.

use diceparser::Roller;
use serde::{Deserialize, Serialize};

use super::error::Error;
use crate::deck::{PlayingCard, take_any};

/// A fight's own deck, with two Jokers.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ActionDeck {
    /// A bit for each card that has left the pile.
    pub used: u64,
    /// The round that the deck was last dealt for.
    pub round: u32,
}

/// A combatant's card, and how they come by it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Hand {
    pub card: Option<PlayingCard>,
    pub edges: Edges,
    /// Combatants with the same number act on one card.
    pub group: Option<u32>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Edges {
    /// Level Headed draws one more card and keeps the best, and its improved form draws two more.
    pub more_cards: u8,
    /// Quick draws again on a five or less.
    pub is_quick: bool,
    /// Hesitant draws two cards and keeps the worse, unless one is a Joker.
    pub is_hesitant: bool,
}

impl Hand {
    pub fn is_unused(&self) -> bool {
        *self == Self::default()
    }
}

impl ActionDeck {
    fn is_used(self, card: PlayingCard) -> bool {
        self.used & bit(card) != 0
    }

    pub fn has_dealt_joker(self) -> bool {
        PlayingCard::all().any(|card| card.is_joker() && self.is_used(card))
    }
}

pub(super) fn bit(card: PlayingCard) -> u64 {
    1 << card.index()
}

pub(super) struct Dealer<'r> {
    pub deck: ActionDeck,
    /// A bit for each card that someone acts on in this round. A reshuffle leaves those out.
    pub held: u64,
    pub has_run_out: bool,
    pub roller: &'r mut dyn Roller,
}

impl Dealer<'_> {
    pub fn draw(&mut self) -> Result<PlayingCard, Error> {
        if self.deck.used.count_ones() as usize == PlayingCard::COUNT {
            (self.deck.used, self.has_run_out) = (self.held, true);
        }
        let mut pile = PlayingCard::all().filter(|&card| !self.deck.is_used(card)).collect();
        let card = take_any(&mut pile, self.roller).map_err(Error::Roller)?;
        card.inspect(|&card| self.deck.used |= bit(card)).ok_or(Error::AllCardsHeld)
    }

    pub fn draw_with(&mut self, edges: Edges) -> Result<PlayingCard, Error> {
        let mut cards = vec![self.draw()?];
        for _ in 0..edges.more_cards.max(edges.is_hesitant.into()) {
            cards.push(self.draw()?);
        }
        cards.sort_unstable();
        let best = cards[cards.len() - 1];
        let mut card = if edges.is_hesitant && !best.is_joker() { cards[0] } else { best };
        // Quick's draws are limited, as in a crowd all higher cards may be held.
        for _ in 0..PlayingCard::COUNT {
            if edges.is_quick && card.rank().is_some_and(|rank| rank <= 5) {
                card = card.max(self.draw()?);
            }
        }
        Ok(card)
    }
}
