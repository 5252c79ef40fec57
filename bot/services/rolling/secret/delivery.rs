//! Sends a hidden roll to those who may see it, and tells the channel who has.

use dicebot_chat::identity::Person;
use dicebot_chat::reply::{Line, Reply};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Offered, Outcome, Refusal};
use dicebot_locales::text;

/// What the channel is told has happened in secret.
#[derive(Clone, Copy)]
pub enum SecretEvent {
    Rolled,
    Rerolled,
}

/// The names of those who got a private message, and of those who did not.
#[derive(Default)]
struct Delivery<'p> {
    reached: Vec<&'p str>,
    missed: Vec<&'p str>,
}

/// Sends a roll to the roller and the witnesses, and gives what the channel is told.
pub async fn deliver(
    call: &Call<'_>,
    reply: Reply,
    offered: Offered,
    witnesses: &[Person],
    event: SecretEvent,
) -> Outcome {
    let (request, reply) = (call.request, marked_secret(call, reply));
    if !request.venue.whisper(&request.person, offered.after(reply.clone())).await {
        let cause = match request.venue.is_stranger(&request.person) {
            true => {
                text!("rolls-secret-not-sent-to-stranger")
            }
            false => {
                text!("rolls-secret-not-sent")
            }
        };
        let reveal = call.to_type("reveal");
        return Err(Refusal::new(cause).line(sentence!("rolls-show-roll-everyone", reveal)));
    }
    let delivery = send(call, witnesses, reply).await;
    let (names, count) = (delivery.reached.join(", "), delivery.reached.len());
    let news = match (event, count) {
        (SecretEvent::Rolled, 0) => sentence!("rolls-made-secret-roll"),
        (SecretEvent::Rolled, _) => sentence!("rolls-made-secret-roll-seen", names, count),
        (SecretEvent::Rerolled, 0) => sentence!("rolls-rerolled-secret-roll"),
        (SecretEvent::Rerolled, _) => sentence!("rolls-rerolled-secret-roll-seen", names, count),
    };
    Ok(Reply::new(delivery.with_missed(news)).lines(advice_for_strangers(call, witnesses)))
}

/// Sends a roll to the game masters alone, and gives what the channel is told.
pub async fn deliver_blind(call: &Call<'_>, reply: Reply, readers: &[Person]) -> Outcome {
    let (name, channel) = (&call.request.person.name, call.request.venue.channel_name());
    let lead = match call.is_in_direct_messages() {
        true => text!("rolls-blind-in-private", name),
        false => text!("rolls-blind-in-channel", name, channel),
    };
    let delivery = send(call, readers, reply.led_by(lead + " ")).await;
    let advice = advice_for_strangers(call, readers);
    if delivery.reached.is_empty() {
        let missed = delivery.missed.join(", ");
        let advice = advice.unwrap_or_else(|| {
            sentence!("rolls-they-must-allow-messages", count = delivery.missed.len())
        });
        return Err(Refusal::new(text!("rolls-could-not-send-roll", missed))
            .line(sentence!("rolls-then-roll-again", advice)));
    }
    let names = delivery.reached.join(", ");
    let news = sentence!("rolls-made-blind-roll-which", names);
    Ok(Reply::new(delivery.with_missed(news)).lines(advice))
}

/// Says whose secret a private reply is, and from where. That comes before anything that the roller
/// wrote, which could name another place.
pub fn marked_secret(call: &Call<'_>, reply: Reply) -> Reply {
    let (name, channel) = (&call.request.person.name, call.request.venue.channel_name());
    let lead = match call.is_in_direct_messages() {
        true => text!("rolls-secret-in-private", name),
        false => text!("rolls-secret-in-channel", name, channel),
    };
    reply.led_by(lead + " ")
}

async fn send<'p>(call: &Call<'_>, people: &'p [Person], reply: Reply) -> Delivery<'p> {
    let mut delivery = Delivery::default();
    for person in people {
        match call.request.venue.whisper(person, reply.clone()).await {
            true => delivery.reached.push(&person.name),
            false => delivery.missed.push(&person.name),
        }
    }
    delivery
}

impl Delivery<'_> {
    fn with_missed(&self, news: Line) -> Line {
        match self.missed.is_empty() {
            true => news,
            false => {
                news.text(" ").text(text!("rolls-could-not-send", missed = self.missed.join(", ")))
            }
        }
    }
}

/// Gives advice for those of `people` who share no server with the bot, as allowing private messages
/// would not help them.
fn advice_for_strangers(call: &Call<'_>, people: &[Person]) -> Option<Line> {
    let strangers = people.iter().filter(|person| call.request.venue.is_stranger(person));
    let names = Vec::from_iter(strangers.map(|person| &*person.name));
    (!names.is_empty()).then(|| {
        sentence!("rolls-get-my-private-messages", names = names.join(", "), count = names.len())
    })
}
