//! Finds the cards of a hand that a player names.

use super::cards::{RANKS, Suit};
use super::error::Error;

/// Other spellings of a word, each with the spelling that it is compared as.
const SPELLINGS: &str = "ace=a two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 ten=10 \
    jack=j queen=q king=k spades=♠ spade=♠ ♤=♠ hearts=♥ heart=♥ ♡=♥ diamonds=♦ diamond=♦ ♢=♦ \
    clubs=♣ club=♣ ♧=♣ judgment=judgement";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeldCard<'a> {
    /// The holder can name the card by this number, which tells the others nothing.
    pub number: usize,
    /// The card's place in the whole deck. It never changes, and it gives the card away.
    pub index: usize,
    pub text: &'a str,
}

/// Which cards of their hand a player means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Selection<'a> {
    All,
    /// Names or numbers as they were typed: `10s QH`, `ten of spades, #2`.
    Named(&'a str),
    /// Each card's [`HeldCard::index`], so that an old menu can never select another card.
    Indexes(Vec<usize>),
}

/// The cards that are still to choose from.
pub(super) struct Hand<'a> {
    pub cards: Vec<HeldCard<'a>>,
    /// Whether a bare number could be a card's rank.
    pub has_ranks: bool,
}

impl Hand<'_> {
    /// The indexes of the selected cards, in the order of the selection.
    pub fn select(mut self, selection: &Selection<'_>) -> Result<Vec<usize>, Error> {
        if self.cards.is_empty() {
            return Err(Error::EmptyHand);
        }
        let indexes: Vec<usize> = match selection {
            Selection::All => self.cards.iter().map(|card| card.index).collect(),
            Selection::Indexes(indexes) => {
                indexes.iter().map(|&index| self.take(index)).collect::<Result<_, _>>()?
            }
            // One card's name may have commas and spaces too, so the whole text is tried first.
            Selection::Named(typed) => match self.find(typed.trim()) {
                Ok(index) => vec![index],
                Err(_) => (split_names(typed))
                    .map(|name| self.take(self.find(name)?))
                    .collect::<Result<_, _>>()?,
            },
        };
        if indexes.is_empty() { Err(Error::NothingNamed) } else { Ok(indexes) }
    }

    fn take(&mut self, index: usize) -> Result<usize, Error> {
        let at = self.cards.iter().position(|card| card.index == index);
        Ok(self.cards.remove(at.ok_or(Error::NoLongerHeld)?).index)
    }

    /// The index of the card with this whole name, this number, or this part of a name.
    fn find(&self, name: &str) -> Result<usize, Error> {
        let not_held = || Error::NotHeld(name.to_owned());
        let (wanted, is_numbered) = (words(name), name.starts_with('#'));
        let exact = self.cards.iter().find(|card| !is_numbered && words(card.text) == wanted);
        if let Some(card) = exact {
            return Ok(card.index);
        }
        if let Ok(number) = name.trim_start_matches('#').parse::<usize>() {
            if !is_numbered && self.has_ranks && (2..=10).contains(&number) {
                return Err(Error::RankOrNumber(number));
            }
            let card = self.cards.iter().find(|card| card.number == number);
            return card.map(|card| card.index).ok_or_else(not_held);
        }
        let fits = |card: &&HeldCard<'_>| {
            let own = words(card.text);
            let has = |word: &String| {
                own.iter().any(|own| own == word || (word.len() > 2 && own.starts_with(word)))
            };
            (1..=own.len()).contains(&wanted.len()) && !name.contains('#') && wanted.iter().all(has)
        };
        let mut fitting = self.cards.iter().filter(fits);
        let first = fitting.next().ok_or_else(not_held)?;
        match fitting.all(|other| other.text == first.text) {
            true => Ok(first.index),
            false => Err(Error::Ambiguous(name.to_owned())),
        }
    }
}

/// Commas part the names of a list. Spaces do so only between words that each name a card.
fn split_names(typed: &str) -> impl Iterator<Item = &str> {
    let is_one_card = |word: &str| {
        let is_number = word.trim_start_matches('#').parse::<usize>().is_ok();
        is_number || words(word).len() == 2 || word.eq_ignore_ascii_case("joker")
    };
    typed.split(',').flat_map(move |part| match part.split_whitespace().all(is_one_card) {
        true => part.split_whitespace().collect(),
        false => vec![part.trim()],
    })
}

/// The words by which a card is found: `10♠`, `10s` and `ten of spades` have the same.
pub(super) fn words(name: &str) -> Vec<String> {
    let lower = name.to_lowercase();
    let spaced = lower.chars().flat_map(|c| match c {
        '♠'..='♧' => vec![' ', c, ' '],
        _ => vec![if c.is_alphanumeric() { c } else { ' ' }],
    });
    let spaced: String = spaced.collect();
    let words = spaced.split_whitespace().filter(|word| !["of", "the"].contains(word));
    let spelled = |word: &str| {
        let mut pairs = SPELLINGS.split(' ').filter_map(|pair| pair.split_once('='));
        pairs.find(|(other, _)| *other == word).map_or(word, |(_, usual)| usual).to_owned()
    };
    words.flat_map(|word| rank_and_suit(word).unwrap_or_else(|| vec![spelled(word)])).collect()
}

/// The two words of a playing card's short name, such as `qh`, `10s` or `ts`.
fn rank_and_suit(word: &str) -> Option<Vec<String>> {
    let (rank, suit) = word.split_at_checked(word.len() - 1)?;
    let rank = if rank == "t" { "10" } else { rank };
    let suit = Suit::ALL["cdhs".find(suit)?];
    let is_rank = RANKS.iter().any(|known| known.eq_ignore_ascii_case(rank));
    is_rank.then(|| vec![rank.to_owned(), suit.symbol().to_string()])
}
