//! A deck as it is stored. Each card has one place, so none can be lost or doubled.
//!
//! The pile has no order that could leak: a card is picked from it at random when it is drawn.

use diceparser::{Notation, Roller};
use serde::{Deserialize, Serialize};

use super::cards::{StandardDeck, take_any};
use super::error::Error;
use super::hand::{Hand, HeldCard, Selection};
use crate::identity::{Id, Person};

pub const MOST_CARDS: usize = 1_000;
/// The limit on the text of all cards. It is low because each draw stores the whole deck again.
pub const MOST_BYTES: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    /// The name of a [`StandardDeck`], or of the table whose rows are the cards.
    pub name: String,
    /// The notation of the rolls on the cards. Only a deck made from a table has one.
    pub notation: Option<Notation>,
    /// Who started the deck, unless they have asked to be forgotten.
    pub maker: Option<Id>,
    cards: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Card {
    text: String,
    place: Place,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Place {
    Pile,
    Hand {
        holder: Id,
        name: String,
        number: usize,
    },
    /// The card was drawn or played. Later cards have higher numbers.
    FaceUp(usize),
    FaceDown,
}

impl Place {
    fn is_discard(&self) -> bool {
        matches!(self, Self::FaceUp(_) | Self::FaceDown)
    }
}

/// Someone who holds cards, as everyone may see them.
#[derive(Debug, PartialEq, Eq)]
pub struct Holder<'a> {
    pub id: &'a Id,
    pub name: &'a str,
    pub cards: usize,
}

impl Deck {
    pub fn standard(kind: StandardDeck, maker: Id) -> Self {
        Self::of(kind.name(), kind.card_names(), maker)
    }

    /// A deck with a card for each row of a table.
    pub fn from_table(
        name: &str,
        notation: Notation,
        rows: Vec<String>,
        maker: Id,
    ) -> Result<Self, Error> {
        if rows.len() > MOST_CARDS || rows.iter().map(String::len).sum::<usize>() > MOST_BYTES {
            return Err(Error::TooLarge);
        }
        Ok(Self { notation: Some(notation), ..Self::of(name, rows, maker) })
    }

    fn of(name: &str, texts: Vec<String>, maker: Id) -> Self {
        let cards = texts.into_iter().map(|text| Card { text, place: Place::Pile }).collect();
        Self { name: name.to_owned(), notation: None, maker: Some(maker), cards }
    }

    /// How many cards the deck has, wherever they are.
    pub fn size(&self) -> usize {
        self.cards.len()
    }

    /// How many cards the pile has.
    pub fn left(&self) -> usize {
        self.indexes(|place| *place == Place::Pile).len()
    }

    /// How many cards were drawn, played or discarded since the last shuffle.
    pub fn discards(&self) -> usize {
        self.indexes(Place::is_discard).len()
    }

    /// How many cards are in hands.
    pub fn held(&self) -> usize {
        self.size() - self.left() - self.discards()
    }

    /// A person's cards, in the order in which they got them.
    pub fn hand(&self, person: &Id) -> Vec<HeldCard<'_>> {
        self.numbered(|place| match place {
            Place::Hand { holder, number, .. } if holder == person => Some(*number),
            _ => None,
        })
    }

    /// The cards that everyone has seen, the latest first.
    pub fn face_up(&self) -> impl Iterator<Item = &str> {
        self.numbered_face_up().into_iter().rev().map(|card| card.text)
    }

    /// Who holds cards. They are sorted by name, so that their order tells nothing of the cards.
    pub fn holders(&self) -> Vec<Holder<'_>> {
        let mut holders: Vec<Holder<'_>> = Vec::new();
        for card in &self.cards {
            let Place::Hand { holder: id, name, .. } = &card.place else { continue };
            match holders.iter_mut().find(|holder| holder.id == id) {
                Some(holder) => holder.cards += 1,
                None => holders.push(Holder { id, name, cards: 1 }),
            }
        }
        holders.sort_by_key(|holder| (holder.name, holder.id.as_str()));
        holders
    }

    /// Turns `count` cards of the pile face up, and returns them.
    pub fn draw(&mut self, count: usize, roller: &mut dyn Roller) -> Result<Vec<String>, Error> {
        let drawn = self.pick_from_pile(count, roller)?;
        Ok(self.turn_up(&drawn))
    }

    /// Gives `count` cards of the pile to each of `people`.
    pub fn deal(
        &mut self,
        count: usize,
        people: &[Person],
        roller: &mut dyn Roller,
    ) -> Result<(), Error> {
        let drawn = self.pick_from_pile(count.saturating_mul(people.len()), roller)?;
        for (person, cards) in people.iter().zip(drawn.chunks(count.max(1))) {
            self.put_in_hand(cards, person);
        }
        Ok(())
    }

    /// Turns cards of a hand face up, and returns them.
    pub fn play(&mut self, player: &Id, cards: &Selection<'_>) -> Result<Vec<String>, Error> {
        let cards = self.select(player, cards)?;
        Ok(self.turn_up(&cards))
    }

    /// Discards cards of a hand face down, and returns how many.
    pub fn discard(&mut self, player: &Id, cards: &Selection<'_>) -> Result<usize, Error> {
        let cards = self.select(player, cards)?;
        self.put(&cards, &Place::FaceDown);
        Ok(cards.len())
    }

    /// Passes cards from one hand to another, and returns how many.
    pub fn give(&mut self, from: &Id, to: &Person, cards: &Selection<'_>) -> Result<usize, Error> {
        let cards = self.select(from, cards)?;
        self.put_in_hand(&cards, to);
        Ok(cards.len())
    }

    /// Returns the discards to the pile. Hands keep their cards.
    pub fn shuffle_discards(&mut self) {
        self.put(&self.indexes(Place::is_discard), &Place::Pile);
    }

    /// Returns every card to the pile.
    pub fn shuffle_all(&mut self) {
        self.put(&self.indexes(|_| true), &Place::Pile);
    }

    /// Lists everyone whom the deck names, some of them more than once.
    pub fn people(&self) -> Vec<Id> {
        let holders = self.cards.iter().filter_map(|card| match &card.place {
            Place::Hand { holder, .. } => Some(holder),
            _ => None,
        });
        holders.chain(&self.maker).cloned().collect()
    }

    /// Removes every mention of a person. Their cards are discarded face down.
    pub fn forget(&mut self, person: &Id) {
        let hand = Vec::from_iter(self.hand(person).iter().map(|card| card.index));
        self.put(&hand, &Place::FaceDown);
        self.maker.take_if(|maker| maker == person);
    }

    fn indexes(&self, is_wanted: impl Fn(&Place) -> bool) -> Vec<usize> {
        (0..self.cards.len()).filter(|&index| is_wanted(&self.cards[index].place)).collect()
    }

    /// The cards whose place has a number, in the order of those numbers.
    fn numbered(&self, number_of: impl Fn(&Place) -> Option<usize>) -> Vec<HeldCard<'_>> {
        let cards = self.cards.iter().enumerate().filter_map(|(index, Card { text, place })| {
            Some(HeldCard { number: number_of(place)?, index, text })
        });
        let mut cards = Vec::from_iter(cards);
        cards.sort_by_key(|card| card.number);
        cards
    }

    fn numbered_face_up(&self) -> Vec<HeldCard<'_>> {
        self.numbered(|place| if let Place::FaceUp(number) = place { Some(*number) } else { None })
    }

    fn select(&self, player: &Id, selection: &Selection<'_>) -> Result<Vec<usize>, Error> {
        Hand { cards: self.hand(player), has_ranks: self.notation.is_none() }.select(selection)
    }

    /// Picks all of `wanted` cards, or none. The caller gives them their new place.
    fn pick_from_pile(&self, wanted: usize, roller: &mut dyn Roller) -> Result<Vec<usize>, Error> {
        let mut pile = self.indexes(|place| *place == Place::Pile);
        if pile.len() < wanted {
            let (left, discards, held) = (pile.len(), self.discards(), self.held());
            return Err(Error::TooFewCards { wanted, left, discards, held });
        }
        let picked = (0..wanted).filter_map(|_| take_any(&mut pile, roller).transpose());
        picked.collect::<Result<_, _>>().map_err(Error::Dice)
    }

    fn put(&mut self, indexes: &[usize], place: &Place) {
        indexes.iter().for_each(|&index| self.cards[index].place = place.clone());
    }

    fn turn_up(&mut self, indexes: &[usize]) -> Vec<String> {
        let last = self.numbered_face_up().last().map_or(0, |card| card.number);
        for (&index, number) in indexes.iter().zip(last + 1..) {
            self.cards[index].place = Place::FaceUp(number);
        }
        indexes.iter().map(|&index| self.cards[index].text.clone()).collect()
    }

    fn put_in_hand(&mut self, indexes: &[usize], person: &Person) {
        let last = self.hand(&person.id).last().map_or(0, |card| card.number);
        for (&index, number) in indexes.iter().zip(last + 1..) {
            let (holder, name) = (person.id.clone(), person.name.clone());
            self.cards[index].place = Place::Hand { holder, name, number };
        }
    }
}
