use std::collections::HashSet;

use diceparser::{Notation, Scripted};

use super::Selection::{All, Indexes, Named};
use super::hand::words;
use super::*;
use crate::identity::{Id, Person};

fn person(name: &str) -> Person {
    Person { id: Id::new(name), name: name.to_owned(), address: String::new() }
}

fn hand(deck: &Deck, name: &str) -> Vec<String> {
    let cards = deck.hand(&Id::new(name));
    cards.iter().map(|card| format!("#{} {}", card.number, card.text)).collect()
}

/// Ann holds 10♠, Q♥, 2♣ and 2♥.
fn dealt_to_ann() -> (Deck, Id) {
    let mut deck = Deck::standard(StandardDeck::Cards, Id::new("ann"));
    deck.deal(4, &[person("ann")], &mut Scripted::new([36, 42, 1, 2])).unwrap();
    (deck, Id::new("ann"))
}

#[test]
fn playing_cards_count_up_by_rank_and_then_by_suit() {
    let cards = Vec::from_iter(PlayingCard::all());
    let described = [0, 3, 16, 51, 52, 53].map(|at| (cards[at].to_string(), cards[at].rank()));
    let expected = [
        ("2♣", Some(2)),
        ("2♠", Some(2)),
        ("6♣", Some(6)),
        ("A♠", Some(14)),
        ("Black Joker", None),
        ("Red Joker", None),
    ];
    assert_eq!(described, expected.map(|(name, rank)| (name.to_owned(), rank)));
    assert_eq!(serde_json::to_string(&cards[51]).unwrap(), "51");
}

#[test]
fn each_card_has_words_of_its_own_however_it_is_typed() {
    assert_eq!(StandardDeck::ALL.map(|kind| kind.card_names().len()), [52, 54, 78]);
    let names = StandardDeck::ALL.into_iter().flat_map(StandardDeck::card_names);
    assert_eq!(HashSet::<_>::from_iter(names.map(|name| words(&name))).len(), 54 + 78);
    for typed in ["10s", "TS", "10♠\u{fe0f}", "10 ♤", "ten of spades"] {
        assert_eq!(words(typed), ["10", "♠"], "{typed}");
    }
}

#[test]
fn a_selection_names_cards_by_name_number_or_index() {
    for (selection, expected) in [
        (All, Ok(vec!["10♠", "Q♥", "2♣", "2♥"])),
        (Named("qh 10s"), Ok(vec!["Q♥", "10♠"])),
        (Named("queen, #4, two of clubs"), Ok(vec!["Q♥", "2♥", "2♣"])),
        (Named("1"), Ok(vec!["10♠"])),
        (Indexes(vec![35, 0]), Ok(vec!["10♠", "2♣"])),
        (Indexes(vec![35, 1]), Err(Error::NoLongerHeld)),
        (Named("10s 10s"), Err(Error::NotHeld("10s".into()))),
        (Named("#5"), Err(Error::NotHeld("#5".into()))),
        (Named("2"), Err(Error::RankOrNumber(2))),
        (Named("hearts"), Err(Error::Ambiguous("hearts".into()))),
        (Named(" , "), Err(Error::NothingNamed)),
    ] {
        let (mut deck, ann) = dealt_to_ann();
        let played = deck.play(&ann, &selection);
        assert_eq!(played.is_err(), deck == dealt_to_ann().0, "{selection:?}");
        assert_eq!(played, expected.map(|cards| cards.into_iter().map(String::from).collect()));
    }
}

#[test]
fn cards_move_between_the_pile_the_hands_and_the_discards() {
    let (mut deck, ann) = dealt_to_ann();
    assert_eq!(deck.give(&ann, &person("al"), &Named("#2")), Ok(1));
    assert_eq!(deck.discard(&ann, &Named("2c")), Ok(1));
    deck.play(&ann, &Named("10s")).unwrap();
    deck.draw(1, &mut Scripted::new([48])).unwrap();
    assert_eq!([hand(&deck, "ann"), hand(&deck, "al")], [["#4 2♥"], ["#1 Q♥"]]);
    assert_eq!(Vec::from_iter(deck.holders().iter().map(|holder| holder.name)), ["al", "ann"]);
    assert_eq!(Vec::from_iter(deck.face_up()), ["A♠", "10♠"]);
    assert_eq!(
        deck.deal(24, &[person("ann"), person("al")], &mut Scripted::new([])),
        Err(Error::TooFewCards { wanted: 48, left: 47, discards: 3, held: 2 })
    );

    deck.shuffle_discards();
    assert_eq!((deck.left(), deck.discards(), deck.held()), (50, 0, 2));
    deck.forget(&ann);
    assert_eq!((&deck.maker, deck.discards(), deck.face_up().count()), (&None, 1, 0));
    assert_eq!(deck.discard(&ann, &All), Err(Error::EmptyHand));
    deck.shuffle_all();
    assert_eq!(deck.left(), 52);
}

#[test]
fn a_deck_from_a_table_is_limited_in_cards_and_in_text() {
    let size = |rows| Deck::from_table("loot", Notation::DiceParser, rows, Id::new("ann"));
    let size = |rows| size(rows).map(|deck| deck.size());
    assert_eq!(size(vec!["x".repeat(200); 1_000]), Ok(1_000));
    assert_eq!(size(vec!["x".into(); 1_001]), Err(Error::TooLarge));
    assert_eq!(size(vec!["x".repeat(200_001)]), Err(Error::TooLarge));
}

#[test]
fn a_stored_deck_opens_whole() {
    let stored = r#"{"name":"cards","notation":null,"maker":"ann","cards":[
        {"text":"2♣","place":"pile"},{"text":"2♦","place":"face_down"},
        {"text":"2♥","place":{"face_up":1}},
        {"text":"2♠","place":{"hand":{"holder":"bob","name":"Bob","number":3}}}]}"#;
    let deck: Deck = serde_json::from_str(stored).unwrap();
    assert_eq!((deck.left(), deck.discards(), hand(&deck, "bob")), (1, 2, vec!["#3 2♠".into()]));
    assert_eq!(serde_json::to_string(&deck).unwrap(), stored.replace(['\n', ' '], ""));
}
