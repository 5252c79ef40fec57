//! Several commands in one text.

use crate::expand::after_literal;

/// Parts `text` at each `separator` that is not inside a quoted text, a list or a `${name}`.
///
/// ```
/// let commands = diceparser::split_commands(r#"1L[9" nail,rope] && "a && b""#, "&&");
/// assert_eq!(commands, [r#"1L[9" nail,rope] "#, r#" "a && b""#]);
/// ```
pub fn split_commands<'t>(text: &'t str, separator: &str) -> Vec<&'t str> {
    let (mut commands, mut start, mut at) = (Vec::new(), 0, 0);
    // After a quote or a list that is never closed, looking for more ends would take quadratic time.
    let (mut is_comment, mut has_unclosed) = (false, false);
    while let Some(sign) = text[at..].chars().next() {
        if !separator.is_empty() && text[at..].starts_with(separator) {
            commands.push(&text[start..at]);
            at += separator.len();
            (start, is_comment) = (at, false);
            continue;
        }
        is_comment |= sign == '#';
        let literal = (!is_comment && !has_unclosed).then(|| after_literal(text, at)).flatten();
        has_unclosed |= literal == Some(None);
        at = literal.flatten().map_or(at + sign.len_utf8(), |after| text.len() - after.len());
    }
    commands.push(&text[start..]);
    commands
}
