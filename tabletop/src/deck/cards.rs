//! The cards that everyone knows, and how one is drawn at random.

use std::fmt;

use diceparser::Roller;
use serde::{Deserialize, Serialize};

pub(super) const RANKS: [&str; 13] =
    ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

const TRUMPS: &str = "The Fool, The Magician, The High Priestess, The Empress, The Emperor, \
    The Hierophant, The Lovers, The Chariot, Strength, The Hermit, Wheel of Fortune, Justice, \
    The Hanged Man, Death, Temperance, The Devil, The Tower, The Star, The Moon, The Sun, \
    Judgement, The World";
const TAROT_RANKS: &str = "Ace Two Three Four Five Six Seven Eight Nine Ten Page Knight Queen King";
const TAROT_SUITS: [&str; 4] = ["Wands", "Cups", "Swords", "Pentacles"];

/// The suits of playing cards, in the order in which they break a tie, lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    pub fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }
}

/// One of the 52 playing cards, or one of the two Jokers. It is stored as its [index](Self::index).
///
/// Cards are ordered by rank and then by suit, from 2♣ to A♠. The Black and the Red Joker are higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayingCard(u8);

impl PlayingCard {
    /// How many playing cards there are, with the Jokers.
    pub const COUNT: usize = 54;

    /// Every card, lowest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The card's place in [`all`](Self::all), from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The rank from 2 to 14, where 11 is the Jack and 14 the Ace. A Joker has none.
    pub fn rank(self) -> Option<u8> {
        (!self.is_joker()).then_some(self.0 / 4 + 2)
    }

    pub fn is_joker(self) -> bool {
        self.0 >= 52
    }
}

impl fmt::Display for PlayingCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match RANKS.get(self.index() / 4) {
            Some(rank) => write!(f, "{rank}{}", Suit::ALL[self.index() % 4].symbol()),
            None => f.write_str(["Black Joker", "Red Joker"][self.index() % 2]),
        }
    }
}

/// One of the 78 cards of a tarot deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TarotCard {
    Trump(&'static str),
    Minor { rank: &'static str, suit: &'static str },
}

impl TarotCard {
    /// Every card: the trumps, and then each suit from its Ace to its King.
    pub fn all() -> impl Iterator<Item = Self> {
        let minors = |suit| TAROT_RANKS.split(' ').map(move |rank| Self::Minor { rank, suit });
        TRUMPS.split(", ").map(Self::Trump).chain(TAROT_SUITS.into_iter().flat_map(minors))
    }
}

impl fmt::Display for TarotCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Trump(name) => f.write_str(name),
            Self::Minor { rank, suit } => write!(f, "{rank} of {suit}"),
        }
    }
}

/// The decks that need no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StandardDeck {
    Cards,
    Jokers,
    Tarot,
}

impl StandardDeck {
    pub const ALL: [Self; 3] = [Self::Cards, Self::Jokers, Self::Tarot];

    /// The name that a player types, and under which the deck is stored.
    pub fn name(self) -> &'static str {
        ["cards", "jokers", "tarot"][self as usize]
    }

    pub(super) fn card_names(self) -> Vec<String> {
        let playing = PlayingCard::all().filter(|card| self == Self::Jokers || !card.is_joker());
        match self {
            Self::Cards | Self::Jokers => playing.map(|card| card.to_string()).collect(),
            Self::Tarot => TarotCard::all().map(|card| card.to_string()).collect(),
        }
    }
}

/// Takes a random card out of `pile`, unless it is empty.
///
/// Never pass a log's roller: its secret is revealed in the end, which would give hidden cards away.
pub fn take_any<T>(
    pile: &mut Vec<T>,
    roller: &mut dyn Roller,
) -> Result<Option<T>, diceparser::Error> {
    if pile.is_empty() {
        return Ok(None);
    }
    let place = roller.roll(1, pile.len() as i64)?;
    Ok(Some(pile.remove(place as usize - 1)))
}
