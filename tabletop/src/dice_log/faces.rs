//! The log's cryptography: SHA-256, and faces from HMAC-SHA-256.

use aws_lc_rs::{digest, hmac};

use super::entry::Hash;

pub fn sha256(pieces: &[&[u8]]) -> Hash {
    let mut context = digest::Context::new(&digest::SHA256);
    pieces.iter().for_each(|piece| context.update(piece));
    let mut hash = Hash::default();
    hash.0.copy_from_slice(context.finish().as_ref());
    hash
}

pub fn hmac_sha256(secret: &Hash, pieces: &[&[u8]]) -> Hash {
    let key = hmac::Key::new(hmac::HMAC_SHA256, &secret.0);
    let mut hash = Hash::default();
    hash.0.copy_from_slice(hmac::sign(&key, &pieces.concat()).as_ref());
    hash
}

/// All that the faces of one roll follow from.
#[derive(Clone, Copy)]
pub struct FaceSeed {
    pub secret: Hash,
    pub state: Hash,
    pub number: u64,
}

/// The endless faces of one part of a roll.
pub struct Faces {
    source: FaceSeed,
    part: u64,
    words_used: u64,
    block: Hash,
}

impl FaceSeed {
    pub fn faces(self, part: usize) -> Faces {
        Faces { source: self, part: part as u64, words_used: 0, block: Hash::default() }
    }
}

impl Faces {
    /// The next face from `low` to `high`, or `None` if the die has no faces.
    pub fn next(&mut self, low: i64, high: i64) -> Option<i64> {
        const WORDS: u128 = 1 << 64;
        let sides = (low <= high).then(|| u128::from(high.abs_diff(low)) + 1)?;
        loop {
            let word = u128::from(self.word());
            // A word beyond the last whole multiple of the sides would favour the low faces.
            if word < WORDS - WORDS % sides {
                return Some(low.wrapping_add_unsigned((word % sides) as u64));
            }
        }
    }

    fn word(&mut self) -> u64 {
        let (block, index) = (self.words_used / 4, self.words_used % 4);
        if index == 0 {
            let FaceSeed { secret, state, number } = &self.source;
            let counters = [*number, self.part, block].map(u64::to_be_bytes);
            self.block = hmac_sha256(secret, &[b"faces", &state.0, counters.as_flattened()]);
        }
        self.words_used += 1;
        u64::from_be_bytes(self.block.0.as_chunks().0[index as usize])
    }
}
