//! Loads the channel's deck, applies a command to it, and saves it.

use dicebot_chat::identity::Person;
use dicebot_chat::reply::{Audience, Line, Reply};
use dicebot_framework::{Call, Mention, OptionalText, Outcome, Refusal, Text, Word};
use dicebot_locales::text;
use dicebot_services::rights::{self, Right};
use dicebot_services::tables;
use dicebot_store::{Document, StoreError};
use dicebot_tabletop::deck::{Deck, Error};
use dicebot_tabletop::table::{self, Table};

use super::parse::{self, DeckSource};
use super::view;

pub async fn stored(call: &Call<'_>) -> Result<Document<Deck>, StoreError> {
    call.app.store.load(call.channel_as_owner(), "").await
}

/// The channel's deck, and the document that it was taken out of.
async fn load(call: &Call<'_>) -> Result<(Deck, Document<Deck>), Refusal> {
    let mut document = stored(call).await?;
    Ok((document.value.take().ok_or_else(|| view::no_deck(call))?, document))
}

async fn save(
    call: &Call<'_>,
    deck: &Deck,
    mut document: Document<Deck>,
) -> Result<(), StoreError> {
    document.value = Some(deck.clone());
    call.app.store.save(document).await
}

/// Applies `change` to the channel's deck and saves it. Returns the deck, and what `change` returned.
async fn apply<T>(
    call: &Call<'_>,
    change: impl FnOnce(&mut Deck) -> Result<T, Error>,
) -> Result<(Deck, T), Refusal> {
    let (mut deck, document) = load(call).await?;
    let changed = change(&mut deck).map_err(|error| view::refusal(call, error))?;
    save(call, &deck, document).await?;
    Ok((deck, changed))
}

/// Refuses a caller who may not take other people's cards away.
async fn ensure_may_collect(call: &Call<'_>, deck: &Deck) -> Result<(), Refusal> {
    if deck.holders().iter().all(|holder| *holder.id == call.request.person.id) {
        return Ok(());
    }
    let right = Right::PutAway { starter: deck.maker.as_ref() };
    rights::ensure(call, right, async { view::others_hold_cards() }).await
}

pub async fn show(call: &Call<'_>) -> Outcome {
    Ok(view::status(&load(call).await?.0))
}

pub async fn new(call: &Call<'_>, kind: Option<Text>) -> Outcome {
    let maker = call.request.person.id.clone();
    let deck = match parse::source(&kind.map_or(String::new(), |Text(kind)| kind.to_lowercase())) {
        DeckSource::Standard(kind) => Deck::standard(kind, maker),
        DeckSource::Table(name) => {
            let (store, key) = (&call.app.store, table::key(name));
            let table = store.load::<Table>(&call.request.community, &key).await?.value;
            let table = table.ok_or_else(|| view::no_table(call, name))?;
            let rows = table.rows.into_iter().map(|row| row.text).collect();
            Deck::from_table(&key, table.notation, rows, maker)
                .map_err(|error| view::refusal(call, error))?
        }
    };
    let document = stored(call).await?;
    if let Some(old) = &document.value {
        ensure_may_collect(call, old).await?;
    }
    let reply = view::started(call, &deck, document.value.is_some());
    save(call, &deck, document).await?;
    Ok(reply)
}

pub async fn draw(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    let (mut deck, document) = load(call).await?;
    let (count, comment) = parse::count_and_comment(call, &typed)?;
    let drawn = call.app.dice.with(|roller| deck.draw(count, roller));
    let cards = drawn.map_err(|error| view::refusal(call, error))?;
    save(call, &deck, document).await?;
    Ok(view::drawn(&deck, &cards, comment).lines(roll_brackets(call, &deck, &cards).await))
}

/// A line for each card of a table's deck, whose brackets are rolled when it comes face up.
async fn roll_brackets(call: &Call<'_>, deck: &Deck, cards: &[String]) -> Vec<Line> {
    let Some(notation) = deck.notation else { return Vec::new() };
    // The deck is already saved, so the cards must be shown even if their rolls fail.
    tables::fill(call, cards.to_vec(), notation).await.unwrap_or_else(|_| view::unrolled(cards))
}

pub async fn deal(call: &Call<'_>, first: Option<Mention>, rest: Option<Text>) -> Outcome {
    let typed = [first.map(|name| name.0), rest.map(|text| text.0)].into_iter().flatten();
    let (count, people) = parse::count_and_people(call, &Vec::from_iter(typed).join(" ")).await?;
    let (deck, ()) =
        apply(call, |deck| call.app.dice.with(|roller| deck.deal(count, &people, roller))).await?;
    Ok(send_hands(call, &deck, &people, view::dealt(&deck, count, &people)).await)
}

/// Tells each of `people` their hand in private, and returns `line` as the reply for the channel.
async fn send_hands(call: &Call<'_>, deck: &Deck, people: &[Person], line: Line) -> Reply {
    let mut unreached = Vec::new();
    for person in people {
        let hand = call.language_of(&person.id).await.scope(|| view::hand(call, deck, person));
        if !call.request.venue.whisper(person, hand).await {
            unreached.push(&*person.name);
        }
    }
    view::hands_sent(call, line, &unreached)
}

pub async fn hand(call: &Call<'_>) -> Outcome {
    let (deck, person) = (load(call).await?.0, &call.request.person);
    match deck.hand(&person.id).len() {
        0 => Err(view::refusal(call, Error::EmptyHand)),
        _ if !call.is_typed() || call.is_in_direct_messages() => {
            Ok(view::hand(call, &deck, person).shown_to(Audience::Private))
        }
        held => Ok(send_hands(call, &deck, std::slice::from_ref(person), view::held(held)).await),
    }
}

pub async fn play(call: &Call<'_>, Text(typed): Text) -> Outcome {
    let (player, selection) = (&call.request.person.id, parse::selection(call, &typed));
    let (deck, cards) = apply(call, |deck| deck.play(player, &selection)).await?;
    Ok(view::played(&deck, player, &cards).lines(roll_brackets(call, &deck, &cards).await))
}

pub async fn discard(call: &Call<'_>, Text(typed): Text) -> Outcome {
    let (player, selection) = (&call.request.person.id, parse::selection(call, &typed));
    let (deck, count) = apply(call, |deck| deck.discard(player, &selection)).await?;
    Ok(view::discarded(&deck, player, count))
}

pub async fn give(call: &Call<'_>, to: Mention, Text(typed): Text) -> Outcome {
    let (giver, selection) = (&call.request.person.id, parse::selection(call, &typed));
    let receiver = to.find(call).await?;
    let (deck, count) = apply(call, |deck| deck.give(giver, &receiver, &selection)).await?;
    let line = view::given(&deck, giver, &receiver, count);
    Ok(send_hands(call, &deck, &[receiver], line).await)
}

pub async fn shuffle(call: &Call<'_>, all: Option<Word>) -> Outcome {
    let (mut deck, document) = load(call).await?;
    match all {
        Some(word) if word.eq_ignore_ascii_case("all") => {
            ensure_may_collect(call, &deck).await?;
            deck.shuffle_all();
        }
        Some(_) => return Err(call.misuse(text!("cards-only-all-may-follow"))),
        None => deck.shuffle_discards(),
    }
    save(call, &deck, document).await?;
    Ok(view::shuffled(call, &deck))
}

pub async fn end(call: &Call<'_>) -> Outcome {
    let (deck, emptied) = load(call).await?;
    ensure_may_collect(call, &deck).await?;
    call.app.store.save(emptied).await?;
    Ok(view::ended())
}
