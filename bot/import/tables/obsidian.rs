//! Turns the links and marks that Obsidian adds to Markdown into a row's text.

use regex::Captures;

/// Rewrites a cell. `table_of` gives the name of the table that a block's id and a column's heading stand for.
pub fn row_text(cell: &str, table_of: impl Fn(&str, &str) -> String) -> String {
    let shown =
        regex!(r"%%.*?%%|~~.*?~~|!\[\[[^\[\]]*\]\]|==(\S(?:.*?\S)?)==").replace_all(cell, "$1");
    let link = |found: &Captures<'_>| {
        let inside = &found[1];
        if let Some(roll) = regex!(r"^table \^([^^]*)\^([^^]*)\^(.*)$").captures(inside) {
            format!("[[table {}{}]]", table_of(&roll[1], &roll[2]), &roll[3])
        } else if regex!(r"^table |[$+*|]|\b[0-9]*d[0-9%F]|[0-9]D[0-9]|^D[0-9]+$").is_match(inside)
        {
            found[0].to_owned()
        } else {
            label(inside).to_owned()
        }
    };
    regex!(r"\[\[([^\[\]]*)\]\]").replace_all(&shown, link).trim().to_owned()
}

/// The note that a link such as `Monsters/Goblin` or `Rules#^ab12cd` leads to. A link with a label of its own is not
/// shortened, as either half may be what the row is about.
fn label(link: &str) -> &str {
    let note = link.split(['#', '^']).find(|part| !part.is_empty()).unwrap_or(link);
    note.rsplit('/').next().unwrap_or(note)
}
