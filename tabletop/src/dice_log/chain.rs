//! What a log has come to so far, and how a line follows from that.

use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::entry::{FORMAT, RELEASE};
use super::faces::{Source, keyed, sha256};
use super::{Dice, Drawing, Entry, Hash, RollEntry};
use crate::identity::Person;
use crate::text::{clip, collapsed};

const LONGEST_TYPED: usize = 300;

/// The running values, which need no secret.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tip {
    /// Of all lines so far, whole.
    pub hash: Hash,
    /// Of the dice and the mixes so far, and of nothing else: by trying out times or names, which
    /// no player can check to the byte, a host could find a log for faces that it had made up.
    pub state: Hash,
    pub rolls: u64,
}

impl Tip {
    /// `line` is the entry as JSON, with any keys that a later release has added.
    pub fn advance(&mut self, entry: &Entry, mut line: Value) {
        line.sort_all_objects();
        self.hash = sha256(&[&self.hash.0, line.to_string().as_bytes()]);
        match entry {
            Entry::Start { commitment, .. } => self.state = *commitment,
            Entry::Mix { words, .. } => {
                self.state = sha256(&[&self.state.0, b"mix", words.as_bytes()]);
            }
            Entry::Roll(roll) => {
                let numbers = roll.parts.iter().flat_map(|part| Dice::each(&part.dice)).flatten();
                let dice: Vec<u8> = numbers.flat_map(i64::to_be_bytes).collect();
                self.state = sha256(&[&self.state.0, b"roll", &dice]);
                self.rolls += 1;
            }
            Entry::End { .. } => {}
        }
    }

    pub fn source(&self, secret: Hash) -> Source {
        Source { secret, state: self.state, number: self.rolls + 1 }
    }
}

/// A log as its writer has it. Its JSON is stored. It has no `Debug`, as it holds the secret.
#[derive(Clone, Serialize, Deserialize)]
pub struct Chain {
    secret: Hash,
    starter: String,
    tip: Tip,
}

/// The methods that give a `String` add an entry, and give its line.
impl Chain {
    pub fn start(secret: Hash, channel: String, by: &Person) -> (Self, String) {
        let mut chain = Self { secret, starter: String::new(), tip: Tip::default() };
        chain.starter = chain.player(by);
        let (commitment, name) = (chain.commitment(), by.name.clone());
        let line =
            chain.add(Entry::Start { format: FORMAT, commitment, channel, name, time: now() });
        (chain, line)
    }

    /// The dice of the next roll.
    pub fn drawing(&self) -> Drawing {
        Drawing::new(self.tip.source(self.secret))
    }

    pub fn roll(&mut self, by: &Person, typed: &str, drawn: &Drawing) -> String {
        self.add(Entry::Roll(RollEntry {
            number: drawn.number(),
            name: by.name.clone(),
            player: self.player(by),
            typed: clip(&collapsed(typed), LONGEST_TYPED),
            text: drawn.text().to_owned(),
            parts: drawn.parts_to_keep(),
            release: RELEASE.to_owned(),
            time: now(),
        }))
    }

    pub fn mix(&mut self, by: &Person, words: String) -> String {
        self.add(Entry::Mix { after: self.tip.rolls, name: by.name.clone(), words, time: now() })
    }

    pub fn end(&mut self, by: &Person) -> String {
        let (after, name) = (self.tip.rolls, by.name.clone());
        self.add(Entry::End { after, name, secret: self.secret, time: now() })
    }

    fn add(&mut self, entry: Entry) -> String {
        #[derive(Serialize)]
        struct Line {
            #[serde(flatten)]
            entry: Entry,
            hash: Hash,
        }
        self.tip.advance(&entry, json!(entry));
        let line = serde_json::to_string(&Line { entry, hash: self.tip.hash });
        escaped(&line.expect("all its keys are texts"))
    }

    fn player(&self, person: &Person) -> String {
        hex::encode(&keyed(&self.secret, &[b"player", person.id.as_str().as_bytes()]).0[..6])
    }

    pub fn was_started_by(&self, person: &Person) -> bool {
        self.starter == self.player(person)
    }

    pub fn commitment(&self) -> Hash {
        sha256(&[&self.secret.0])
    }

    /// The start of the commitment.
    pub fn name(&self) -> String {
        hex::encode(&self.commitment().0[..4])
    }

    /// Show it only once the end is committed.
    pub fn secret(&self) -> Hash {
        self.secret
    }

    pub fn hash(&self) -> Hash {
        self.tip.hash
    }

    pub fn rolls(&self) -> usize {
        self.tip.rolls as usize
    }

    pub fn stored(&self) -> String {
        json!(self).to_string()
    }
}

impl TryFrom<String> for Chain {
    type Error = &'static str;

    /// The parser's own error could quote the secret.
    fn try_from(stored: String) -> Result<Self, Self::Error> {
        serde_json::from_str(&stored).map_err(|_| "a log's state is damaged")
    }
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}

/// JSON lets through some characters that end a line for other programs, or drive a terminal.
fn escaped(json: &str) -> String {
    let mut out = String::with_capacity(json.len());
    for c in json.chars() {
        match crate::text::is_unsafe(c) {
            true => out.push_str(&format!("\\u{:04x}", u32::from(c))),
            false => out.push(c),
        }
    }
    out
}
