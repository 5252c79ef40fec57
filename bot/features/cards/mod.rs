//! `!deck` and `!draw`: a channel's cards.

mod deck;
mod hands;
pub mod names;

pub use deck::take_any;
use deck::{Card, Deck, Place};
use dicebot_chat::identity::Id;
use dicebot_chat::reply::{Button, Line, Reply, clip, counted, with_commas};
use dicebot_framework::{
    Call, Command, Mention, OptionalText, Outcome, Param, Refusal, Suggestion, Task, Text, Word,
    form,
};
use dicebot_services::rights::{self, Right};
use dicebot_services::tables;
use dicebot_store::{Document, Store, StoreError, Write};

const KINDS: [&str; 3] = ["cards", "jokers", "tarot"];
const MOST_CARDS: usize = 1_000;
/// Each draw writes the whole deck.
const MOST_BYTES: usize = 200_000;
const MOST_AT_ONCE: usize = 100;
const FACE_UP_SHOWN: usize = 10;

const KIND: Param<Option<Text>> = Param::new("kind", "cards, jokers, tarot, or a table's name")
    .completed_by(|call, typing| {
        Box::pin(async {
            let tables = tables::names(call, typing).await;
            KINDS.map(Suggestion::from).into_iter().chain(tables).collect()
        })
    });
const COUNT: Param<OptionalText> = Param::new("count", "how many; one unless you say");
const PLAYER: Param<Option<Mention>> = Param::new("name", "who gets them; you, unless you say");
const DEALT: Param<Option<Text>> =
    Param::new("count", "how many each, and more names: 5 @ann @bob");
const RECEIVER: Param<Mention> = Param::new("name", "who gets them");
const CARDS: Param<Text> = Param::new("cards", "such as 10s QH, or #2 from your hand, or all");
const ALL: Param<Option<Word>> =
    Param::new("all", "all takes the hands back too").choices(&["all"]);

pub static DECK: Command = Command::new(
    "deck",
    "Draw and deal cards: playing cards, tarot, or your own",
    &[
        form!(Shows, "show", "Show what is left", show()).also(&["left", "status", "count"]),
        form!(Decides, "new", "Start one: cards, jokers, tarot, or a table's rows", new(KIND)),
        form!(Plays, "draw", "Turn cards face up", draw(COUNT)),
        form!(Plays, "deal", "Deal into hands, as in 5 @ann @bob", hands::deal(PLAYER, DEALT)),
        form!(Shows, "hand", "See your cards, in private", hands::hand()),
        form!(Decides, "play", "Play from your hand, face up", hands::play(CARDS)),
        form!(Decides, "discard", "Discard from your hand, face down", hands::discard(CARDS)),
        form!(Decides, "give", "Pass cards to someone", hands::give(RECEIVER, CARDS)),
        form!(Decides, "shuffle", "Shuffle the discards back in", shuffle(ALL))
            .also(&["reshuffle"]),
        form!(Decides, "end", "Put the deck away", end()).also(&["rm"]),
    ],
)
.about(Task::Story);

pub static DRAW: Command =
    Command::new("draw", "Turn cards of the deck face up", &[form!(Plays, draw(COUNT))])
        .about(Task::Story)
        .sharing(&["draw"], |call| Box::pin(async { Ok(stored(call).await?.value.is_some()) }));

/// The channel's deck, to be changed and saved.
struct LoadedDeck {
    deck: Deck,
    document: Document<Deck>,
}

async fn stored(call: &Call<'_>) -> Result<Document<Deck>, StoreError> {
    call.app.store.load(call.channel_as_owner(), "").await
}

impl LoadedDeck {
    async fn here(call: &Call<'_>) -> Result<Self, Refusal> {
        let mut document = stored(call).await?;
        let deck = document.value.take().ok_or_else(|| {
            let cause = Line::from("There is no deck here. Start one with ");
            Refusal::new(cause.codes(KINDS.map(|kind| call.typed(&format!("deck new {kind}")))))
        })?;
        Ok(Self { deck, document })
    }

    /// Picks all of `count` cards from the pile, or none. They are still to be given their place.
    fn draw(&self, call: &Call<'_>, count: usize) -> Result<Vec<usize>, Refusal> {
        let mut pile = self.deck.pile();
        if pile.len() < count {
            let cause = Line::from(match pile.len() {
                0 => "The deck is empty. ".to_owned(),
                left => format!("That takes {count} cards, and the deck has only {left} left. "),
            });
            return Err(Refusal::new(match self.deck.discards().len() {
                0 if self.deck.holders().is_empty() => cause.text("Take fewer."),
                0 => cause.text("To take the hands back: ").code(call.typed("deck shuffle all")),
                _ => cause.text("To put the discards back: ").code(call.typed("deck shuffle")),
            }));
        }
        let drawn = (0..count).filter_map(|_| take_any(&mut pile, &call.app.dice).transpose());
        Ok(drawn.collect::<Result<_, _>>()?)
    }

    async fn save(mut self, call: &Call<'_>) -> Result<Deck, Refusal> {
        self.document.value = Some(self.deck.clone());
        call.app.store.save(self.document).await?;
        Ok(self.deck)
    }
}

/// Taking other people's cards away is not for everyone.
async fn ensure_may_collect(call: &Call<'_>, deck: &Deck) -> Result<(), Refusal> {
    let caller = &call.request.person.id;
    if deck.holders().iter().all(|(holder, ..)| *holder == caller) {
        return Ok(());
    }
    let cause =
        "Others hold cards, so that is for whoever started this deck, a game master or a manager.";
    let right = Right::PutAway { starter: deck.maker.as_ref() };
    rights::ensure(call, right, async { Refusal::new(cause) }).await
}

fn count_of(call: &Call<'_>, typed: &str) -> Result<usize, Refusal> {
    let count = typed.trim_end_matches("cards").trim_end_matches("card").trim().parse().ok();
    let count = count.filter(|count| (1..=MOST_AT_ONCE).contains(count));
    count.ok_or_else(|| call.misuse(&format!("The number of cards is from 1 to {MOST_AT_ONCE}")))
}

fn left(deck: &Deck) -> String {
    match deck.pile().len() {
        0 => " The deck is now empty.".to_owned(),
        count => format!(" {} left.", counted(count, "card")),
    }
}

fn with_draw_button(reply: Reply) -> Reply {
    Reply { buttons: vec![vec![Button::new("Draw", "deck draw")]], ..reply }
}

/// Cards that have come face up. What stands in brackets on a table's cards is rolled now.
async fn shown(call: &Call<'_>, deck: &Deck, verb: &str, cards: &[usize], end: String) -> Reply {
    let texts: Vec<String> = cards.iter().map(|&index| deck.cards[index].text.clone()).collect();
    let Some(notation) = deck.notation else {
        return Reply::new(
            Line::from(format!("{verb} ")).bold(texts.join(", ")).text(format!(".{end}")),
        );
    };
    let reply = Reply::new(format!("{verb} {}.{end}", counted(cards.len(), "card")));
    match tables::fill(call, texts.clone(), notation).await {
        Ok(lines) => reply.lines(lines),
        // The cards have left their place all the same.
        Err(_) => reply
            .lines(texts.iter().map(|text| Line::from("» ").bold(text)))
            .line("⚠ I could not roll what stands in their brackets."),
    }
}

async fn new(call: &Call<'_>, kind: Option<Text>) -> Outcome {
    let kind = kind.map_or(KINDS[0].to_owned(), |Text(kind)| kind.to_lowercase());
    let playing = |count| (0..count).map(names::playing_card).collect();
    let (name, notation, texts): (String, _, Vec<String>) = match kind.as_str() {
        "cards" | "standard" | "52" => (KINDS[0].into(), None, playing(names::STANDARD)),
        "jokers" | "joker" | "cards jokers" | "cards with jokers" | "54" => {
            (KINDS[1].into(), None, playing(names::WITH_JOKERS))
        }
        "tarot" => (kind, None, names::tarot()),
        other => {
            let name = other.trim_start_matches("from ").trim_start_matches("table ");
            let (store, community) = (&call.app.store, &call.request.community);
            let mut document =
                store.load::<tables::Table>(community, &tables::catalog::key(name)).await?;
            let table = document.value.take().ok_or_else(|| {
                let cause = Line::from(format!("There is no table {}. A deck is ", clip(name, 40)));
                Refusal::new(cause.codes(KINDS).text(", or one of ").code(call.typed("table list")))
            })?;
            let texts = table.rows.into_iter().map(|row| row.text).collect();
            (document.name().to_owned(), Some(table.notation), texts)
        }
    };
    if texts.len() > MOST_CARDS || texts.iter().map(String::len).sum::<usize>() > MOST_BYTES {
        let (cards, size) = (with_commas(MOST_CARDS), MOST_BYTES / 1_000);
        return Err(Refusal::new(format!(
            "A deck has at most {cards} cards, and {size} kB of text."
        )));
    }
    let mut document = stored(call).await?;
    if let Some(old) = &document.value {
        ensure_may_collect(call, old).await?;
    }
    let replaces = if document.value.is_some() { ", in the place of the old one" } else { "" };
    let title =
        format!("A new deck of {} ({name}) is shuffled{replaces}.", counted(texts.len(), "card"));
    let cards = texts.into_iter().map(|text| Card { text, place: Place::Pile }).collect();
    document.value =
        Some(Deck { name, notation, maker: Some(call.request.person.id.clone()), cards });
    call.app.store.save(document).await?;
    let how = Line::from(format!("{title} Try ")).code(call.typed("deck draw"));
    Ok(with_draw_button(Reply::new(how.text(" or ").code(call.typed("deck deal 5 @NAME")))))
}

async fn draw(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    let mut loaded = LoadedDeck::here(call).await?;
    let (count, comment) = typed.split_once('#').unwrap_or((&typed, ""));
    let count = if count.is_empty() { 1 } else { count_of(call, count.trim())? };
    let cards = loaded.draw(call, count)?;
    loaded.deck.turn_up(&cards);
    let deck = loaded.save(call).await?;
    let end = match comment.trim() {
        "" => left(&deck),
        comment => format!("{} # {}", left(&deck), clip(comment, 300)),
    };
    Ok(with_draw_button(shown(call, &deck, "draws", &cards, end).await))
}

/// Only counts of what is face down: the pile's cards would give the hands away.
async fn show(call: &Call<'_>) -> Outcome {
    let deck = LoadedDeck::here(call).await?.deck;
    let (pile, all, discards) = (deck.pile().len(), deck.cards.len(), deck.discards().len());
    let state = if pile == 0 { "The deck is empty: " } else { "" };
    let title = Line::from(state).bold(format!("{pile} of {}", counted(all, "card")));
    let title = title.text(format!(" left ({}), and {discards} drawn or discarded.", deck.name));
    let hands =
        Vec::from_iter(deck.holders().iter().map(|(_, name, count)| format!("{name} {count}")));
    let face_up = deck.face_up().into_iter().rev().take(FACE_UP_SHOWN);
    let face_up = Vec::from_iter(face_up.map(|(_, index)| clip(&deck.cards[index].text, 30)));
    let line = |lead: &str, items: Vec<String>| {
        (!items.is_empty()).then(|| Line::from(format!("{lead}: {}", items.join(", "))))
    };
    let reply =
        Reply::new(title).lines(line("In hands", hands)).lines(line("Last face up", face_up));
    Ok(with_draw_button(reply))
}

async fn shuffle(call: &Call<'_>, all: Option<Word>) -> Outcome {
    let mut loaded = LoadedDeck::here(call).await?;
    let returned = match all {
        Some(word) if word.eq_ignore_ascii_case("all") => {
            ensure_may_collect(call, &loaded.deck).await?;
            loaded.deck.those(|_| true)
        }
        Some(_) => return Err(call.misuse("Only all may follow, which takes the hands back too")),
        None => loaded.deck.discards(),
    };
    loaded.deck.put(&returned, &Place::Pile);
    let deck = loaded.save(call).await?;
    let line =
        Line::from(format!("Shuffled: the deck has {}.", counted(deck.pile().len(), "card")));
    Ok(with_draw_button(Reply::new(match deck.cards.len() - deck.pile().len() {
        0 => line,
        held => line
            .text(format!(" Hands keep their {held}; to take those back: "))
            .code(call.typed("deck shuffle all")),
    })))
}

async fn end(call: &Call<'_>) -> Outcome {
    let LoadedDeck { deck, document } = LoadedDeck::here(call).await?;
    ensure_may_collect(call, &deck).await?;
    call.app.store.save(document).await?;
    Ok(Reply::new("The deck is put away."))
}

/// What discards a person's hands, in every channel.
pub async fn forgetting(store: &Store, person: &Id) -> Result<Vec<Write>, StoreError> {
    let without = |mut document: Document<Deck>| {
        if let Some(deck) = &mut document.value {
            let hand = Vec::from_iter(deck.hand(person).into_iter().map(|(_, index)| index));
            deck.put(&hand, &Place::FaceDown);
            deck.maker.take_if(|maker| maker == person);
        }
        document.to_write()
    };
    store.mentioning(person).await?.into_iter().map(without).collect()
}
