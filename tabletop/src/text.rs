//! Splits what people have typed, and keeps it short and safe for replies and stored data alike.

use dicebot_locales::text;

/// The signs that quote a text. Phones type the curly ones.
pub const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// The signs that mean minus. Phones and word processors turn a hyphen into the last two.
pub const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

/// The first word, and the rest without the space before it.
pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// What a code fence or a pair of backticks holds, if it wraps all of `text`.
pub fn unfenced(text: &str) -> Option<&str> {
    let inside = ["```", "``", "`"]
        .iter()
        .find_map(|fence| text.strip_prefix(fence)?.strip_suffix(fence))?;
    // A word alone on the fence's first line names a language.
    let named = inside.split_once('\n').filter(|(name, rest)| {
        name.chars().all(|c| c.is_ascii_alphabetic()) && !rest.trim().is_empty()
    });
    Some(named.map_or(inside, |(_, rest)| rest).trim())
}

/// At most `chars` characters of `text`, the last being `…` if any are missing.
pub fn clip(text: &str, chars: usize) -> String {
    match text.chars().nth(chars) {
        Some(_) => text.chars().take(chars.saturating_sub(1)).chain(['…']).collect(),
        None => text.to_owned(),
    }
}

/// Turns each run of white space into one space, so that none can push the rest out of sight.
pub fn collapsed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether a character could end a line, drive a terminal or an IRC client, or reorder the text around it.
pub fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Writes a number in groups of three digits, as the current language does: `1,000,000`.
pub fn with_digit_groups(number: usize) -> String {
    match number {
        ..1_000 => number.to_string(),
        _ => {
            let between = text!("language-digit-groups");
            format!("{}{between}{:03}", with_digit_groups(number / 1_000), number % 1_000)
        }
    }
}
