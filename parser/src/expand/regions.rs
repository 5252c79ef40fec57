//! The parts of a command that macros leave alone.

use std::ops::Range;

use crate::syntax::{after_items, after_text, is_quote};

/// The insides of quotes, of a list's or paint's brackets, of `${…}` and of the comment.
pub(crate) struct Regions {
    protected: Vec<Range<usize>>,
    /// Where the comment starts, or the end of the text if there is no comment.
    pub comment_start: usize,
}

impl Regions {
    pub fn of(text: &str) -> Self {
        let mut regions = Self { protected: Vec::new(), comment_start: text.len() };
        let mut rest = text;
        while let Some(opener) = rest.chars().next() {
            let (at, inside) = (text.len() - rest.len(), &rest[opener.len_utf8()..]);
            let after = match after_literal(text, at) {
                Some(after) => after,
                None if opener == '#' => {
                    regions.comment_start = at;
                    None
                }
                None => {
                    rest = inside;
                    continue;
                }
            };
            // A region that is never closed reaches past the end, so that it covers an empty match
            // there too.
            let end = after.map_or(text.len() + 1, |after| text.len() - after.len());
            regions.protected.push(text.len() - inside.len()..end);
            rest = after.unwrap_or_default();
        }
        regions
    }

    pub fn around(&self, offset: usize) -> Option<&Range<usize>> {
        let index = self.protected.partition_point(|region| region.end <= offset);
        self.protected.get(index).filter(|region| region.contains(&offset))
    }
}

/// Skips a quoted text, a list's or paint's brackets, or a `${…}` that opens at `at`. Returns
/// `None` if none opens there, `Some(None)` if it is never closed, and else the text after it.
#[inline]
pub(crate) fn after_literal(text: &str, at: usize) -> Option<Option<&str>> {
    let mut chars = text[at..].chars();
    let (opener, inside) = (chars.next()?, chars.as_str());
    match opener {
        '$' if inside.starts_with('{') => Some(inside.split_once('}').map(|(_, after)| after)),
        '[' if opens_list(&text[..at]) => Some(after_items(inside)),
        _ => is_quote(opener).then(|| after_text(inside)),
    }
}

fn opens_list(before: &str) -> bool {
    let is_list = |flags| before.strip_suffix(flags).is_some_and(|rest| rest.ends_with(['L', 'l']));
    before.ends_with('p') || ["", "u", "n", "un", "nu"].into_iter().any(is_list)
}
