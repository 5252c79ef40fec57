//! A channel's deck as it is stored. Each card has one place, so none can be lost or doubled.
//!
//! The pile has no order that could leak: a card is picked from it at random when it is drawn.

use dicebot_app::Dice;
use dicebot_chat::identity::{Id, Person};
use dicebot_store::Stored;
use diceparser::{Error, Notation};
use serde::{Deserialize, Serialize};

/// After its last change.
const KEPT_DAYS: u32 = 180;

#[derive(Clone, Serialize, Deserialize)]
pub struct Deck {
    /// `cards`, `jokers`, `tarot`, or that of its table.
    pub name: String,
    /// If it is a table's: what the rolls on its cards are read in.
    pub notation: Option<Notation>,
    pub maker: Option<Id>,
    pub cards: Vec<Card>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Card {
    pub text: String,
    pub place: Place,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Pile,
    /// Its holder can name it by its number, which tells the others nothing.
    Hand {
        holder: Id,
        name: String,
        number: usize,
    },
    /// Drawn or played. Later cards have higher numbers.
    FaceUp(usize),
    FaceDown,
}

impl Stored for Deck {
    const KIND: &'static str = "deck";
    const KEPT_DAYS: Option<u32> = Some(KEPT_DAYS);
}

/// Takes one of `pile` at random. These dice are never a log's, whose secret is revealed.
pub fn take_any<T>(pile: &mut Vec<T>, dice: &Dice) -> Result<Option<T>, Error> {
    if pile.is_empty() {
        return Ok(None);
    }
    let place = dice.with(|roller| roller.roll(1, pile.len() as i64))?;
    Ok(Some(pile.remove(place as usize - 1)))
}

impl Deck {
    /// The indexes of the cards whose place is `wanted`.
    pub fn those(&self, wanted: impl Fn(&Place) -> bool) -> Vec<usize> {
        (0..self.cards.len()).filter(|&index| wanted(&self.cards[index].place)).collect()
    }

    pub fn pile(&self) -> Vec<usize> {
        self.those(|place| *place == Place::Pile)
    }

    pub fn discards(&self) -> Vec<usize> {
        self.those(|place| matches!(place, Place::FaceUp(_) | Place::FaceDown))
    }

    /// Each card's number and index, in the order in which they came.
    pub fn hand(&self, person: &Id) -> Vec<(usize, usize)> {
        self.in_order(|place| match place {
            Place::Hand { holder, number, .. } if holder == person => Some(*number),
            _ => None,
        })
    }

    /// The same for the cards that all have seen.
    pub fn face_up(&self) -> Vec<(usize, usize)> {
        self.in_order(|place| if let Place::FaceUp(number) = place { Some(*number) } else { None })
    }

    fn in_order(&self, number: impl Fn(&Place) -> Option<usize>) -> Vec<(usize, usize)> {
        let numbered = self.cards.iter().zip(0..);
        let mut found: Vec<_> =
            numbered.filter_map(|(card, index)| Some((number(&card.place)?, index))).collect();
        found.sort_unstable();
        found
    }

    /// Who holds cards, by which name, and how many. The order tells nothing of the cards.
    pub fn holders(&self) -> Vec<(&Id, &str, usize)> {
        let mut holders: Vec<(&Id, &str, usize)> = Vec::new();
        for card in &self.cards {
            let Place::Hand { holder, name, .. } = &card.place else { continue };
            match holders.iter_mut().find(|(known, ..)| *known == holder) {
                Some((.., count)) => *count += 1,
                None => holders.push((holder, name, 1)),
            }
        }
        holders.sort_by_key(|&(id, name, _)| (name, id.as_str()));
        holders
    }

    pub fn put(&mut self, indexes: &[usize], place: &Place) {
        indexes.iter().for_each(|&index| self.cards[index].place = place.clone());
    }

    pub fn turn_up(&mut self, indexes: &[usize]) {
        let last = self.face_up().last().map_or(0, |&(number, _)| number);
        for (&index, number) in indexes.iter().zip(last + 1..) {
            self.cards[index].place = Place::FaceUp(number);
        }
    }

    pub fn give(&mut self, indexes: &[usize], person: &Person) {
        let last = self.hand(&person.id).last().map_or(0, |&(number, _)| number);
        for (&index, number) in indexes.iter().zip(last + 1..) {
            let (holder, name) = (person.id.clone(), person.name.clone());
            self.cards[index].place = Place::Hand { holder, name, number };
        }
    }
}
