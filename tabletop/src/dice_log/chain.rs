//! Writes a log: each line has a hash that follows from all lines before it.

use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::drawing::Drawing;
use super::entry::{Entry, FORMAT, FaceRun, Hash, RELEASE, RollEntry};
use super::faces::{FaceSeed, hmac_sha256, sha256};
use crate::identity::Person;
use crate::text::{clip, collapsed};

const LONGEST_TYPED: usize = 300;

/// The running values of a log, which anyone can work out without its secret.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tip {
    /// The hash of all lines so far.
    pub hash: Hash,
    /// The hash of the dice and the mixes so far, from which the next faces follow. It leaves out times
    /// and names: no player can check those to the byte, so a host could vary them to get any faces.
    pub state: Hash,
    pub rolls: u64,
}

impl Tip {
    /// Takes in the next entry. `line` is the entry as JSON, with any keys that a later release has added.
    pub fn advance(&mut self, entry: &Entry, mut line: Value) {
        line.sort_all_objects();
        self.hash = sha256(&[&self.hash.0, line.to_string().as_bytes()]);
        match entry {
            Entry::Start { commitment, .. } => self.state = *commitment,
            Entry::Mix { words, .. } => {
                self.state = sha256(&[&self.state.0, b"mix", words.as_bytes()]);
            }
            Entry::Roll(roll) => {
                let numbers =
                    roll.parts.iter().flat_map(|part| FaceRun::each(&part.dice)).flatten();
                let dice: Vec<u8> = numbers.flat_map(i64::to_be_bytes).collect();
                self.state = sha256(&[&self.state.0, b"roll", &dice]);
                self.rolls += 1;
            }
            Entry::End { .. } => {}
        }
    }

    pub fn source(&self, secret: Hash) -> FaceSeed {
        FaceSeed { secret, state: self.state, number: self.rolls + 1 }
    }
}

/// A log as its writer has it. Its JSON is stored. It has no `Debug`, as it holds the secret.
#[derive(Clone, Serialize, Deserialize)]
pub struct Chain {
    secret: Hash,
    starter: String,
    tip: Tip,
}

/// Each method that takes a time adds an entry, and returns its line for the file.
impl Chain {
    pub fn start(secret: Hash, channel: String, by: &Person, at: SystemTime) -> (Self, String) {
        let mut chain = Self { secret, starter: String::new(), tip: Tip::default() };
        chain.starter = chain.player(by);
        let (commitment, name) = (chain.commitment(), by.name.clone());
        let line = chain.add(Entry::Start {
            format: FORMAT,
            commitment,
            channel,
            name,
            time: seconds(at),
        });
        (chain, line)
    }

    /// The dice of the next roll.
    pub fn drawing(&self) -> Drawing {
        Drawing::new(self.tip.source(self.secret))
    }

    pub fn roll(&mut self, by: &Person, typed: &str, drawn: &Drawing, at: SystemTime) -> String {
        self.add(Entry::Roll(RollEntry {
            number: drawn.number(),
            name: by.name.clone(),
            player: self.player(by),
            typed: clip(&collapsed(typed), LONGEST_TYPED),
            text: drawn.text().to_owned(),
            parts: drawn.parts_to_keep(),
            release: RELEASE.to_owned(),
            time: seconds(at),
        }))
    }

    pub fn mix(&mut self, by: &Person, words: String, at: SystemTime) -> String {
        self.add(Entry::Mix {
            after: self.tip.rolls,
            name: by.name.clone(),
            words,
            time: seconds(at),
        })
    }

    pub fn end(&mut self, by: &Person, at: SystemTime) -> String {
        let (after, name) = (self.tip.rolls, by.name.clone());
        self.add(Entry::End { after, name, secret: self.secret, time: seconds(at) })
    }

    fn add(&mut self, entry: Entry) -> String {
        #[derive(Serialize)]
        struct LineToWrite {
            #[serde(flatten)]
            entry: Entry,
            hash: Hash,
        }
        self.tip.advance(&entry, json!(entry));
        let line = serde_json::to_string(&LineToWrite { entry, hash: self.tip.hash });
        escaped(&line.expect("all its keys are texts"))
    }

    fn player(&self, person: &Person) -> String {
        hex::encode(&hmac_sha256(&self.secret, &[b"player", person.id.as_str().as_bytes()]).0[..6])
    }

    pub fn was_started_by(&self, person: &Person) -> bool {
        self.starter == self.player(person)
    }

    pub fn commitment(&self) -> Hash {
        sha256(&[&self.secret.0])
    }

    /// The log's name, which is the start of its commitment.
    pub fn name(&self) -> String {
        hex::encode(&self.commitment().0[..4])
    }

    /// The secret, which may be shown only once the log's end has been saved.
    pub fn secret(&self) -> Hash {
        self.secret
    }

    pub fn hash(&self) -> Hash {
        self.tip.hash
    }

    pub fn rolls(&self) -> usize {
        self.tip.rolls as usize
    }
}

fn seconds(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}

/// Escapes the characters that JSON allows, but that end a line for other programs or drive a terminal.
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
