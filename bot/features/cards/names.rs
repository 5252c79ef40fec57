//! What cards are called, and how people type that.

const RANKS: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
/// From the lowest, where suits break a tie.
const SUITS: [char; 4] = ['♣', '♦', '♥', '♠'];
const JOKERS: [&str; 2] = ["Black Joker", "Red Joker"];

const TRUMPS: &str = "The Fool, The Magician, The High Priestess, The Empress, The Emperor, \
    The Hierophant, The Lovers, The Chariot, Strength, The Hermit, Wheel of Fortune, Justice, \
    The Hanged Man, Death, Temperance, The Devil, The Tower, The Star, The Moon, The Sun, \
    Judgement, The World";
const TAROT_RANKS: &str = "Ace Two Three Four Five Six Seven Eight Nine Ten Page Knight Queen King";
const TAROT_SUITS: [&str; 4] = ["Wands", "Cups", "Swords", "Pentacles"];

/// Other spellings of a word, each with the one that they are compared as.
const SPELLINGS: &str = "ace=a two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 ten=10 \
    jack=j queen=q king=k spades=♠ spade=♠ ♤=♠ hearts=♥ heart=♥ ♡=♥ diamonds=♦ diamond=♦ ♢=♦ \
    clubs=♣ club=♣ ♧=♣ judgment=judgement";

pub const STANDARD: usize = 52;
pub const WITH_JOKERS: usize = 54;

/// They count up from 2♣, 2♦, 2♥, 2♠ to A♠, and then come the Jokers.
pub fn playing_card(index: usize) -> String {
    match RANKS.get(index / 4) {
        Some(rank) => format!("{rank}{}", SUITS[index % 4]),
        None => JOKERS[index % 2].to_owned(),
    }
}

pub fn tarot() -> Vec<String> {
    let minor = |suit| TAROT_RANKS.split(' ').map(move |rank| format!("{rank} of {suit}"));
    TRUMPS.split(", ").map(str::to_owned).chain(TAROT_SUITS.into_iter().flat_map(minor)).collect()
}

/// The words by which a card is found: `10♠`, `10s` and `ten of spades` have the same.
pub fn words(name: &str) -> Vec<String> {
    let lower = name.to_lowercase();
    let is_suit = |c: char| ('♠'..='♧').contains(&c);
    let spaced = lower.chars().flat_map(|c| match c {
        _ if is_suit(c) => vec![' ', c, ' '],
        _ => vec![if c.is_alphanumeric() { c } else { ' ' }],
    });
    let spaced: String = spaced.collect();
    let words = spaced.split_whitespace().filter(|word| !["of", "the"].contains(word));
    let spelled = |word: &str| {
        let mut pairs = SPELLINGS.split(' ').filter_map(|pair| pair.split_once('='));
        pairs.find(|(other, _)| *other == word).map_or(word, |(_, usual)| usual).to_owned()
    };
    words.flat_map(|word| short_card(word).unwrap_or_else(|| vec![spelled(word)])).collect()
}

/// `qh`, `10s`, `ts`.
fn short_card(word: &str) -> Option<Vec<String>> {
    let (rank, suit) = word.split_at_checked(word.len() - 1)?;
    let rank = if rank == "t" { "10" } else { rank };
    let suit = SUITS["cdhs".find(suit)?];
    let is_rank = RANKS.iter().any(|known| known.eq_ignore_ascii_case(rank));
    is_rank.then(|| vec![rank.to_owned(), suit.to_string()])
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_card_has_words_of_its_own_however_it_is_typed() {
        let all = (0..WITH_JOKERS).map(playing_card).chain(tarot());
        assert_eq!(all.map(|name| words(&name)).collect::<HashSet<_>>().len(), 54 + 78);
        for typed in ["10s", "TS", "10♠\u{fe0f}", "10 ♤", "ten of spades"] {
            assert_eq!(words(typed), words("10♠"), "{typed}");
        }
    }
}
