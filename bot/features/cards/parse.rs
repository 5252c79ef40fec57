//! Reads the arguments of the deck's commands.

use dicebot_chat::identity::Person;
use dicebot_framework::{Call, Mention, Refusal};
use dicebot_locales::text;
use dicebot_tabletop::deck::{Selection, StandardDeck};

const MOST_AT_ONCE: usize = 100;
const MOST_PEOPLE: usize = 20;
/// Stands before a card's index in the value of a menu's choice.
pub const INDEX_MARK: char = '=';

/// What a new deck is made of.
pub enum DeckSource<'a> {
    Standard(StandardDeck),
    Table(&'a str),
}

/// Reads the kind of a new deck, which must be in lower case.
pub fn source(kind: &str) -> DeckSource<'_> {
    DeckSource::Standard(match kind {
        "" | "cards" | "standard" | "52" => StandardDeck::Cards,
        "jokers" | "joker" | "cards jokers" | "cards with jokers" | "54" => StandardDeck::Jokers,
        "tarot" => StandardDeck::Tarot,
        _ => {
            return DeckSource::Table(
                kind.trim_start_matches("from ").trim_start_matches("table "),
            );
        }
    })
}

fn count(call: &Call<'_>, typed: &str) -> Result<usize, Refusal> {
    let count = typed.trim_end_matches("cards").trim_end_matches("card").trim().parse().ok();
    let count = count.filter(|count| (1..=MOST_AT_ONCE).contains(count));
    count.ok_or_else(|| call.misuse(text!("cards-number-cards-from-1", MOST_AT_ONCE)))
}

/// Reads `2 cards # loot`. Both parts are optional.
pub fn count_and_comment<'t>(call: &Call<'_>, typed: &'t str) -> Result<(usize, &'t str), Refusal> {
    let (number, comment) = typed.split_once('#').unwrap_or((typed, ""));
    Ok((if number.is_empty() { 1 } else { count(call, number.trim())? }, comment.trim()))
}

/// Reads `5 @ann @bob` or `5 to ann and me`. With no name, the cards are for the caller.
pub async fn count_and_people(
    call: &Call<'_>,
    typed: &str,
) -> Result<(usize, Vec<Person>), Refusal> {
    let (mut each, mut people) = (None, Vec::<Person>::new());
    // In a slash command's text, a mention is still as Discord writes it.
    let typed = typed.replace("<@!", " @").replace("<@", " @").replace(['>', ','], " ");
    let is_filler = |word: &&str| ["to", "and", "each", "card", "cards"].contains(word);
    let words: Vec<&str> = typed.split_whitespace().filter(|word| !is_filler(word)).collect();
    if words.len() > MOST_PEOPLE + 1 {
        return Err(call.misuse(text!("cards-one-deal-goes-most", MOST_PEOPLE)));
    }
    for word in words {
        let person = match word {
            _ if word.starts_with(|c: char| c.is_ascii_digit() || c == '-') => {
                if each.replace(count(call, word)?).is_some() {
                    return Err(call.misuse(text!("cards-everyone-gets-same-number")));
                }
                continue;
            }
            "me" | "myself" => call.request.person.clone(),
            _ => Mention(word.to_owned()).find(call).await?,
        };
        if people.iter().all(|known| known.id != person.id) {
            people.push(person);
        }
    }
    people.extend(people.is_empty().then(|| call.request.person.clone()));
    Ok((each.unwrap_or(1), people))
}

/// Reads which cards of a hand are meant. Only a menu may name them by their indexes.
pub fn selection<'t>(call: &Call<'_>, typed: &'t str) -> Selection<'t> {
    let values = typed.split([' ', ',']).filter(|value| !value.is_empty());
    let indexes = values.map(|value| value.strip_prefix(INDEX_MARK)?.parse().ok());
    match indexes.collect::<Option<_>>() {
        Some(indexes) if call.is_button() => Selection::Indexes(indexes),
        _ if typed.eq_ignore_ascii_case("all") => Selection::All,
        _ => Selection::Named(typed),
    }
}
