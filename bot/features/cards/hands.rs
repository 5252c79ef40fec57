//! Cards that only their holder sees: `deal`, `hand`, `play`, `discard` and `give`.

use dicebot_chat::identity::Person;
use dicebot_chat::reply::{Audience, Button, Choice, Line, Menu, Reply, clip, counted};
use dicebot_framework::{Call, Mention, Outcome, Refusal, Text};

use super::deck::{Deck, Place};
use super::names::words;
use super::{LoadedDeck, count_of, left, shown};

const MOST_PEOPLE: usize = 20;
/// Before a card's index in a menu's value. An old menu can then never play another card.
const INDEX_MARK: char = '=';

pub async fn deal(call: &Call<'_>, first: Option<Mention>, rest: Option<Text>) -> Outcome {
    let typed = [first.map(|it| it.0), rest.map(|it| it.0)].into_iter().flatten();
    let (count, people) = count_and_people(call, &typed.collect::<Vec<_>>().join(" ")).await?;
    let mut loaded = LoadedDeck::here(call).await?;
    let drawn = loaded.draw(call, count * people.len())?;
    for (person, cards) in people.iter().zip(drawn.chunks(count)) {
        loaded.deck.give(cards, person);
    }
    let deck = loaded.save(call).await?;
    let names = people.iter().map(|person| &*person.name).collect::<Vec<_>>().join(", ");
    let each = if people.len() > 1 { " each" } else { "" };
    let line = Line::from(format!("dealt {}{each} to {names}.", counted(count, "card")));
    Ok(send_hands(call, &deck, &people, line.text(left(&deck))).await)
}

/// `5 @ann @bob`, `5 to ann and me`. With no name, the cards are for the caller.
async fn count_and_people(call: &Call<'_>, typed: &str) -> Result<(usize, Vec<Person>), Refusal> {
    let (mut count, mut people) = (None, Vec::<Person>::new());
    // In a slash command's text, a mention is still as Discord writes it.
    let typed = typed.replace("<@!", " @").replace("<@", " @").replace(['>', ','], " ");
    let is_filler = |word: &&str| ["to", "and", "each", "card", "cards"].contains(word);
    let words: Vec<&str> = typed.split_whitespace().filter(|word| !is_filler(word)).collect();
    if words.len() > MOST_PEOPLE + 1 {
        return Err(call.misuse(&format!("One deal goes to at most {MOST_PEOPLE} people")));
    }
    for word in words {
        let person = match word {
            _ if word.starts_with(|c: char| c.is_ascii_digit() || c == '-') => {
                if count.replace(count_of(call, word)?).is_some() {
                    return Err(call.misuse("Everyone gets the same number of cards"));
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
    Ok((count.unwrap_or(1), people))
}

/// Tells each of `people` their hand, and gives the channel's reply.
async fn send_hands(call: &Call<'_>, deck: &Deck, people: &[Person], line: Line) -> Reply {
    let mut unreached = Vec::new();
    for person in people {
        if !call.request.venue.whisper(person, hand_of(call, deck, person)).await {
            unreached.push(&*person.name);
        }
    }
    let warning = (!unreached.is_empty()).then(|| {
        let line = format!(
            "⚠ I could not send {} a private message. To see the cards: ",
            unreached.join(", ")
        );
        Line::from(line).code(if call.can_show().buttons {
            "/deck hand".to_owned()
        } else {
            call.typed("deck hand")
        })
    });
    let buttons = vec![vec![Button::new("My hand", "deck hand")]];
    Reply { buttons, ..Reply::new(line).lines(warning) }
}

/// With menus only where it is shown in the deck's own channel.
fn hand_of(call: &Call<'_>, deck: &Deck, person: &Person) -> Reply {
    let (hand, place) = (deck.hand(&person.id), call.request.venue.channel_name());
    let text = |index: usize| &deck.cards[index].text;
    let title = Line::from(format!("Your hand in {place}: "));
    let card = |line: Line, &(number, index): &(usize, usize)| {
        line.bold(text(index)).text(format!(" (#{number})"))
    };
    // A table's cards may be sentences.
    let mut reply = match deck.notation {
        Some(_) => Reply::new(title).lines(hand.iter().map(|held| card("• ".into(), held))),
        None => Reply::new(hand.iter().zip(0..).fold(title, |line, (held, at)| {
            card(line.text(if at == 0 { "" } else { ", " }), held)
        })),
    };
    if !call.is_typed() && person.id == call.request.person.id {
        let choice = |&(_, index): &(usize, usize)| Choice {
            label: clip(text(index), 80),
            value: format!("{INDEX_MARK}{index}"),
            ..Choice::default()
        };
        let menu = |(prompt, command): (&str, &str)| Menu {
            prompt: prompt.to_owned(),
            command: command.to_owned(),
            choices: hand.iter().take(Menu::MAX_CHOICES).map(choice).collect(),
            picks: 1..=Menu::MAX_CHOICES,
            picks_people: false,
        };
        reply.menus =
            [("Play face up", "deck play"), ("Discard face down", "deck discard")].map(menu).into();
    }
    reply
}

/// The deck, if the caller holds any of it.
async fn holding(call: &Call<'_>) -> Result<LoadedDeck, Refusal> {
    let loaded = LoadedDeck::here(call).await?;
    if loaded.deck.hand(&call.request.person.id).is_empty() {
        let cause = Line::from("You hold no cards. To take some: ");
        return Err(Refusal::new(cause.code(call.typed("deck deal 5"))));
    }
    Ok(loaded)
}

pub async fn hand(call: &Call<'_>) -> Outcome {
    let (deck, person) = (holding(call).await?.deck, &call.request.person);
    if !call.is_typed() || call.is_in_direct_messages() {
        return Ok(hand_of(call, &deck, person).shown_to(Audience::Private));
    }
    let line = format!("You hold {}.", counted(deck.hand(&person.id).len(), "card"));
    Ok(send_hands(call, &deck, std::slice::from_ref(person), line.into()).await)
}

pub async fn play(call: &Call<'_>, Text(typed): Text) -> Outcome {
    let mut loaded = holding(call).await?;
    let cards = chosen(call, &loaded.deck, &typed)?;
    loaded.deck.turn_up(&cards);
    let deck = loaded.save(call).await?;
    Ok(shown(call, &deck, "plays", &cards, still_held(call, &deck)).await)
}

pub async fn discard(call: &Call<'_>, Text(typed): Text) -> Outcome {
    let mut loaded = holding(call).await?;
    let cards = chosen(call, &loaded.deck, &typed)?;
    loaded.deck.put(&cards, &Place::FaceDown);
    let deck = loaded.save(call).await?;
    let count = counted(cards.len(), "card");
    Ok(Reply::new(format!("discards {count} face down.{}", still_held(call, &deck))))
}

pub async fn give(call: &Call<'_>, to: Mention, Text(typed): Text) -> Outcome {
    let (person, mut loaded) = (to.find(call).await?, holding(call).await?);
    let cards = chosen(call, &loaded.deck, &typed)?;
    loaded.deck.give(&cards, &person);
    let deck = loaded.save(call).await?;
    let count = counted(cards.len(), "card");
    let line = format!("gives {} {count}.{}", person.name, still_held(call, &deck));
    Ok(send_hands(call, &deck, &[person], line.into()).await)
}

fn still_held(call: &Call<'_>, deck: &Deck) -> String {
    format!(" {} in hand.", deck.hand(&call.request.person.id).len())
}

/// The caller's cards that `typed` names. A refusal names no card, as everyone may read it.
fn chosen(call: &Call<'_>, deck: &Deck, typed: &str) -> Result<Vec<usize>, Refusal> {
    let mut hand = deck.hand(&call.request.person.id);
    if typed.eq_ignore_ascii_case("all") {
        return Ok(hand.into_iter().map(|(_, index)| index).collect());
    }
    let mut cards = Vec::new();
    let mut take = |name: &str| {
        let index = find(call, deck, &hand, name.trim())?;
        hand.retain(|&(_, other)| other != index);
        cards.push(index);
        Ok::<_, Refusal>(())
    };
    // One name may have commas and spaces too.
    if take(typed).is_err() {
        for name in typed.split(',').filter(|name| !name.trim().is_empty()) {
            let is_list = name.split_whitespace().all(is_one_card);
            match is_list {
                true => name.split_whitespace().try_for_each(&mut take)?,
                false => take(name)?,
            }
        }
    }
    if cards.is_empty() { Err(call.misuse("Name a card")) } else { Ok(cards) }
}

/// Whether a word names a card by itself, so that a space may part it from the next.
fn is_one_card(word: &str) -> bool {
    let is_number = word.trim_start_matches(['#', INDEX_MARK]).parse::<usize>().is_ok();
    is_number || words(word).len() == 2 || word.eq_ignore_ascii_case("joker")
}

fn find(
    call: &Call<'_>,
    deck: &Deck,
    hand: &[(usize, usize)],
    name: &str,
) -> Result<usize, Refusal> {
    let refusal = |cause: String| {
        Refusal::new(Line::from(format!("{cause} See ")).code(call.typed("deck hand")))
    };
    let missing = || refusal(format!("You hold no {}.", clip(name, 40)));
    if let Some(index) = name.strip_prefix(INDEX_MARK).filter(|_| call.is_button()) {
        let held = hand.iter().find(|(_, held)| index.parse() == Ok(*held));
        return held.map(|it| it.1).ok_or_else(|| refusal("You no longer hold that card.".into()));
    }
    let wanted = words(name);
    let words_of = |index: usize| words(&deck.cards[index].text);
    if let Some(exact) = hand.iter().find(|it| !name.starts_with('#') && words_of(it.1) == wanted) {
        return Ok(exact.1);
    }
    if let Ok(number) = name.trim_start_matches('#').parse::<usize>() {
        if !name.starts_with('#') && deck.notation.is_none() && (2..=10).contains(&number) {
            return Err(refusal(format!(
                "Add the suit, as in {number}s, or type #{number} for your card of that number."
            )));
        }
        return hand.iter().find(|it| it.0 == number).map(|it| it.1).ok_or_else(missing);
    }
    let has_all = |index: &usize| {
        let own = words_of(*index);
        let has = |word: &String| {
            own.iter().any(|it| it == word || (word.len() > 2 && it.starts_with(word)))
        };
        (1..=own.len()).contains(&wanted.len()) && !name.contains('#') && wanted.iter().all(has)
    };
    let mut fitting = hand.iter().map(|it| it.1).filter(has_all);
    let first = fitting.next().ok_or_else(missing)?;
    match fitting.all(|other| deck.cards[other].text == deck.cards[first].text) {
        true => Ok(first),
        false => {
            Err(refusal(format!("{} could be several cards; type more of it.", clip(name, 40))))
        }
    }
}
