//! What Discord shows properly only if it is not escaped: custom emoji, channel links, timestamps
//! and URLs. None of them can ping anyone, or format the text around it.

/// Returns the emoji, link or timestamp that `text` starts with.
pub fn leading(text: &str) -> Option<&str> {
    match text.strip_prefix('<') {
        Some(inside) => {
            let length = url(inside).or_else(|| tag(inside))?.len();
            inside[length..].starts_with('>').then(|| &text[..length + 2])
        }
        None => url(text),
    }
}

fn tag(text: &str) -> Option<&str> {
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let tag = text.split(|c| !is_name(c) && !"#:-".contains(c)).next()?;
    let is_known = match tag.split(':').collect::<Vec<_>>()[..] {
        [channel] => channel.strip_prefix('#').is_some_and(is_number),
        ["" | "a", name, id] => !name.is_empty() && name.chars().all(is_name) && is_number(id),
        ["t", time] | ["t", time, "t" | "T" | "d" | "D" | "f" | "F" | "s" | "S" | "R"] => {
            is_number(time.strip_prefix('-').unwrap_or(time))
        }
        _ => false,
    };
    is_known.then_some(tag)
}

/// Returns the URL that `text` starts with. It ends before anything that would be markup if Discord
/// did not take it for a link.
fn url(text: &str) -> Option<&str> {
    let host = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"))?;
    let is_end = |&(at, c): &(usize, char)| {
        c.is_whitespace()
            || "<>[]*|`\\".contains(c)
            || ["~~", "@everyone", "@here"].iter().any(|mark| text[at..].starts_with(mark))
    };
    let end = text.char_indices().find(is_end).map_or(text.len(), |(at, _)| at);
    // A last `~` could pair up with one that follows.
    host.starts_with(char::is_alphanumeric).then(|| text[..end].trim_end_matches('~'))
}

#[cfg(test)]
mod tests {
    use super::leading;

    #[test]
    fn only_the_harmless_passes() {
        let tags = ["<:d_20:12>", "<a:spin:12>", "<#12>", "<t:-12>", "<t:12:R>"];
        let urls = ["https://a.example/~b/@eve_(c)?d_e", "<http://a.example/b_c>"];
        for whole in tags.into_iter().chain(urls) {
            assert_eq!(leading(&format!("{whole} _x_")), Some(whole));
        }
        for text in
            ["<@1>", "<@!1>", "<@&1>", "<#>", "<#1", "<:**:1>", "<t:1:_>", "<", "http://_a_"]
        {
            assert_eq!(leading(text), None, "{text}");
        }
        for tail in ["**", "~~", "~", "||", "`", "<@1>", "@everyone", "@here", "[a](b)", "\\"] {
            assert_eq!(leading(&format!("http://a/{tail}")), Some("http://a/"), "{tail}");
        }
    }
}
