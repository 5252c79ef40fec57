//! Tells whether a typed word is a misspelling of a known one.

/// Shorter words are one edit away from too many others.
pub(crate) const SHORTEST_WITH_SLIPS: usize = 6;

/// Whether `typed` is `word` with letters left out after the third, as `advan` and `disadvntg` are.
pub(crate) fn is_shortened(typed: &str, word: &str) -> bool {
    let mut letters = word.bytes();
    typed.len() + 1 >= SHORTEST_WITH_SLIPS
        && word.is_ascii()
        && word.as_bytes().starts_with(&typed.as_bytes()[..3])
        && typed.bytes().all(|letter| letters.any(|next| next == letter))
}

/// Whether `typed` is one edit away from `word`, and that has six letters or more. Both are in lower case.
pub fn is_slip(typed: &str, word: &str) -> bool {
    is_one_edit(typed, word) && word.chars().count() >= SHORTEST_WITH_SLIPS
}

/// Whether `typed` is `word` with one letter wrong, missing or extra, or with two swapped.
pub fn is_one_edit(typed: &str, word: &str) -> bool {
    // In three letters or more, one edit leaves the first or the last alone, which is much quicker to see.
    let is_alike = typed.len().abs_diff(word.len()) <= if word.is_ascii() { 1 } else { 4 }
        && (word.chars().nth(2).is_none()
            || typed.chars().next() == word.chars().next()
            || typed.chars().next_back() == word.chars().next_back());
    is_alike && strsim::osa_distance(typed, word) == 1
}
