//! The replies of the deck's commands.

use dicebot_chat::identity::{Id, Person};
use dicebot_chat::reply::{
    Button, Choice, Line, Menu, Reply, bold, clip, code, joined, with_digit_groups,
};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Refusal};
use dicebot_locales::text;
use dicebot_tabletop::deck::{Deck, Error, HeldCard, MOST_BYTES, MOST_CARDS, StandardDeck};

use super::parse::INDEX_MARK;

const FACE_UP_SHOWN: usize = 10;

fn with_draw_button(reply: Reply) -> Reply {
    Reply { buttons: vec![vec![Button::new(text!("cards-button-draw"), "deck draw")]], ..reply }
}

/// Cards that are face down are only because the pile's cards would give the hands away.
pub fn status(deck: &Deck) -> Reply {
    let (name, discards) = (&deck.name, deck.discards());
    let left = bold(text!("cards-some-of-all", left = deck.left(), size = deck.size()));
    let mut reply = Reply::new(match deck.left() {
        0 => sentence!("cards-status-empty", left, name, discards),
        _ => sentence!("cards-status", left, name, discards),
    });
    let holders = deck.holders();
    if !holders.is_empty() {
        let hands = holders.iter().map(|holder| format!("{} {}", holder.name, holder.cards));
        reply = reply.line(sentence!("cards-in-hands", hands = joined(hands, ", ")));
    }
    let face_up = Vec::from_iter(deck.face_up().take(FACE_UP_SHOWN).map(|card| clip(card, 30)));
    if !face_up.is_empty() {
        reply = reply.line(text!("cards-last-face-up", face_up = face_up.join(", ")));
    }
    with_draw_button(reply)
}

pub fn started(call: &Call<'_>, deck: &Deck, replaces_another: bool) -> Reply {
    let (size, name) = (deck.size(), &deck.name);
    let started = match replaces_another {
        true => text!("cards-new-deck-shuffled-place", size, name),
        false => text!("cards-new-deck-shuffled", size, name),
    };
    let (draw, deal) = (call.to_type("deck draw"), call.to_type("deck deal 5 @NAME"));
    let line = sentence!("cards-started-try-draw-or-deal", started, draw, deal);
    with_draw_button(Reply::new(line))
}

/// The sentence that says what is left in the pile.
fn left(deck: &Deck) -> String {
    text!("cards-left", count = deck.left())
}

/// A table's cards are only counted, as each gets a line of its own.
pub fn drawn(deck: &Deck, face_up: &[String], comment: &str) -> Reply {
    let left = left(deck);
    let line = match deck.notation {
        Some(_) => sentence!("cards-draws-counted", count = face_up.len(), left),
        None => sentence!("cards-draws-named", cards = bold(face_up.join(", ")), left),
    };
    with_draw_button(Reply::new(match comment {
        "" => line,
        _ => line.text(format!(" # {}", clip(comment, 300))),
    }))
}

/// Shows a table's cards as they are written.
pub fn unrolled(face_up: &[String]) -> Vec<Line> {
    let lines = face_up.iter().map(|card| Line::from("» ").bold(card));
    lines.chain([sentence!("cards-brackets-not-rolled")]).collect()
}

pub fn dealt(deck: &Deck, count: usize, people: &[Person]) -> Line {
    let names = Vec::from_iter(people.iter().map(|person| &*person.name)).join(", ");
    let left = left(deck);
    match people {
        [_] => text!("cards-dealt-to-one", count, name = names, left).into(),
        _ => text!("cards-dealt-to-several", count, names, left).into(),
    }
}

pub fn played(deck: &Deck, player: &Id, face_up: &[String]) -> Reply {
    let held = deck.hand(player).len();
    Reply::new(match deck.notation {
        Some(_) => sentence!("cards-plays-counted", count = face_up.len(), held),
        None => sentence!("cards-plays-named", cards = bold(face_up.join(", ")), held),
    })
}

pub fn discarded(deck: &Deck, player: &Id, count: usize) -> Reply {
    let held = deck.hand(player).len();
    Reply::new(text!("cards-discards-face-down-hand", count, held))
}

pub fn given(deck: &Deck, giver: &Id, receiver: &Person, count: usize) -> Line {
    let held = deck.hand(giver).len();
    text!("cards-gives-hand", name = receiver.name, count, held).into()
}

pub fn held(count: usize) -> Line {
    text!("cards-you-hold", count).into()
}

/// A person's cards. The reply has menus only where it is shown in the deck's own channel.
pub fn hand(call: &Call<'_>, deck: &Deck, person: &Person) -> Reply {
    let (hand, channel) = (deck.hand(&person.id), call.request.venue.channel_name());
    let numbered = hand.iter().map(|card| bold(card.text).text(format!(" (#{})", card.number)));
    let mut reply = match deck.notation {
        // A table's cards may be long, so each gets a line.
        Some(_) => Reply::new(text!("cards-your-hand-heading", channel))
            .lines(numbered.map(|card| Line::from("• ").append(card))),
        None => Reply::new(sentence!("cards-your-hand", channel, cards = joined(numbered, ", "))),
    };
    if !call.is_typed() && person.id == call.request.person.id {
        let choice = |card: &HeldCard<'_>| Choice {
            label: clip(card.text, 80),
            value: format!("{INDEX_MARK}{}", card.index),
            ..Choice::default()
        };
        let menu = |(prompt, command): (String, &str)| Menu {
            prompt,
            command: command.to_owned(),
            choices: hand.iter().take(Menu::MAX_CHOICES).map(choice).collect(),
            picks: 1..=Menu::MAX_CHOICES,
            picks_people: false,
        };
        reply.menus = [
            (text!("cards-menu-play"), "deck play"),
            (text!("cards-menu-discard"), "deck discard"),
        ]
        .map(menu)
        .into();
    }
    reply
}

/// Follows `line` with a warning if the people in `unreached` could not be told their hands.
pub fn hands_sent(call: &Call<'_>, line: Line, unreached: &[&str]) -> Reply {
    let warning = sentence!(
        "cards-could-not-send-private",
        names = unreached.join(", "),
        hand = if call.can_show().buttons { code("/deck hand") } else { call.to_type("deck hand") }
    );
    let buttons = vec![vec![Button::new(text!("cards-button-hand"), "deck hand")]];
    Reply { buttons, ..Reply::new(line).lines((!unreached.is_empty()).then_some(warning)) }
}

pub fn shuffled(call: &Call<'_>, deck: &Deck) -> Reply {
    let left = deck.left();
    with_draw_button(Reply::new(match deck.held() {
        0 => sentence!("cards-shuffled-deck-has", left),
        held => sentence!(
            "cards-shuffled-deck-has-hands",
            left,
            held,
            all = call.to_type("deck shuffle all")
        ),
    }))
}

pub fn ended() -> Reply {
    Reply::new(text!("cards-deck-put-away"))
}

pub fn no_deck(call: &Call<'_>) -> Refusal {
    let new = StandardDeck::ALL.map(|kind| call.to_type(&format!("deck new {}", kind.name())));
    Refusal::new(sentence!("cards-no-deck-start-one", new = joined(new, ", ")))
}

pub fn no_table(call: &Call<'_>, name: &str) -> Refusal {
    Refusal::new(sentence!(
        "cards-no-table-deck-one",
        name = clip(name, 40),
        kinds = joined(StandardDeck::ALL.map(|kind| code(kind.name())), ", "),
        list = call.to_type("table list")
    ))
}

pub fn others_hold_cards() -> Refusal {
    Refusal::new(text!("cards-others-hold-cards-whoever"))
}

pub fn refusal(call: &Call<'_>, error: Error) -> Refusal {
    let see_hand =
        |cause: &str| sentence!("cards-cause-see-hand", cause, hand = call.to_type("deck hand"));
    Refusal::new(match error {
        Error::Dice(error) => return error.into(),
        Error::NothingNamed => return call.misuse(text!("cards-name-card")),
        Error::TooLarge => sentence!(
            "cards-deck-has-most-cards",
            cards = with_digit_groups(MOST_CARDS),
            size = MOST_BYTES / 1_000
        ),
        Error::TooFewCards { wanted, left, discards, held } => {
            let cause = match left {
                0 => sentence!("cards-deck-empty"),
                _ => sentence!("cards-takes-cards-deck-has", wanted, left),
            };
            let (shuffle, all) = (call.to_type("deck shuffle"), call.to_type("deck shuffle all"));
            let advice = match (discards, held) {
                (0, 0) => sentence!("cards-take-fewer"),
                (0, _) => sentence!("cards-take-hands-back", all),
                _ => sentence!("cards-put-discards-back", shuffle),
            };
            joined([cause, advice], " ")
        }
        Error::EmptyHand => {
            sentence!("cards-hold-no-cards-take", deal = call.to_type("deck deal 5"))
        }
        Error::NotHeld(name) => see_hand(&text!("cards-hold-no", name = clip(&name, 40))),
        Error::NoLongerHeld => see_hand(&text!("cards-no-longer-held")),
        Error::Ambiguous(name) => {
            see_hand(&text!("cards-could-several-cards-type", name = clip(&name, 40)))
        }
        Error::RankOrNumber(number) => see_hand(&text!("cards-add-suit-type-card", number)),
    })
}
