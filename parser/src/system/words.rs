//! Finds a pack's words in what was typed.

/// How many bytes of `text` spell `word`, which is in lower case. A space or a hyphen in it stands
/// for either, or for nothing.
pub fn spelled_at(text: &str, word: &str) -> Option<usize> {
    let mut rest = text;
    for (index, letter) in word.char_indices() {
        if index > 0 && [' ', '-'].contains(&letter) {
            rest = rest.trim_start_matches([' ', '-']);
            continue;
        }
        rest = rest.strip_prefix(|typed: char| typed.to_lowercase().eq([letter]))?;
    }
    Some(text.len() - rest.len())
}

/// How many bytes of `text` spell `word`, if no more letters or digits of the same word follow.
pub fn word_at(text: &str, word: &str) -> Option<usize> {
    let goes_on = |rest: &str| match word.chars().next_back() {
        Some('0'..='9') => !digits(rest).is_empty(),
        last => last.is_some_and(char::is_alphabetic) && !letters(rest).is_empty(),
    };
    spelled_at(text, word).filter(|&end| !goes_on(&text[end..]))
}

/// The letters that `text` starts with. The `'s` of a name is among them.
pub fn letters(text: &str) -> &str {
    let is_letter = |c: char| c.is_alphabetic() || ['\'', '’', '_'].contains(&c);
    &text[..text.find(|c| !is_letter(c)).unwrap_or(text.len())]
}

pub fn digits(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len())]
}
