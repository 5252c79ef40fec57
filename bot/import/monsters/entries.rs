//! Splits the end of a stat block into its traits and actions. Text from a PDF has line ends anywhere, and text from
//! a slash command has none, so an entry is known by its name.

use super::MOST_ENTRIES;

pub struct Entry {
    pub name: String,
    /// How often it can be used, and the name of the entry whose uses those are.
    pub limit: Option<(String, Limit)>,
    pub text: String,
}

#[derive(Clone, Copy)]
pub enum Limit {
    /// The entry comes back at the start of a turn, on this roll or a higher one.
    Recharge(i64),
    PerRest(i64),
    PerDay(i64),
}

/// Gives the text before the first entry, and the entries.
pub fn split(text: &str) -> (String, Vec<Entry>) {
    let text =
        regex!(r"(?im)^ *((bonus|legendary|lair|mythic) +)?(actions|reactions|traits) *:? *$")
            .replace_all(text, ".");
    let text =
        regex!(r"(^|[.)0-9]) ((Bonus|Legendary) )?(Actions|ACTIONS|Reactions|Traits) ([A-Z])")
            .replace_all(&text, "$1.\n$5");
    // A name in bold or in a heading needs no full stop before its attack.
    let unstopped = regex!(
        r"(?m)^ *(\p{Lu}[^.:\n]{1,50}?)\s+((?:Melee or Ranged|Melee|Ranged)(?: Weapon| Spell)? Attack(?: Roll)?:)"
    );
    let text = unstopped.replace_all(&text, |found: &regex::Captures<'_>| {
        if &found[1] == "Melee or" {
            found[0].to_owned()
        } else {
            format!("{}. {}", &found[1], &found[2])
        }
    });
    let breaks = regex!(r"\n\s*|[.!] +").find_iter(&text).map(|found| found.end());
    let (mut starts, mut read) = (Vec::new(), 0);
    for at in [0].into_iter().chain(breaks) {
        if let Some((name, length)) = (at >= read).then(|| name_at(&text, at)).flatten() {
            read = at + length;
            starts.push((at, read, name));
        }
        if starts.len() > MOST_ENTRIES {
            break;
        }
    }
    let ends = starts.iter().skip(1).map(|(start, ..)| *start).chain([text.len()]);
    let entry = |(&(_, start, title), end): (&(usize, usize, &str), usize)| {
        let name = regex!(r"(?i)\s*\([^)]*(recharge|[0-9] ?/ ?(day|short|long))[^)]*\)")
            .replace(title, "")
            .into_owned();
        Entry {
            limit: limit(title).map(|limit| (name.clone(), limit)),
            name,
            text: text[start..end].to_owned(),
        }
    };
    let details = &text[..starts.first().map_or(text.len(), |(start, ..)| *start)];
    // An action whose name was not found must still be listed, or nobody would miss it.
    let has_action = regex!(r"(?i)\bto\shit\b|attack(\sroll)?:|saving\sthrow\b").is_match(details);
    let nameless = has_action.then(|| Entry {
        name: "its first action".to_owned(),
        limit: None,
        text: String::new(),
    });
    (details.to_owned(), nameless.into_iter().chain(starts.iter().zip(ends).map(entry)).collect())
}

/// The name of the entry that starts here, with what stands in brackets after it, and the bytes up to its text.
fn name_at(text: &str, at: usize) -> Option<(&str, usize)> {
    let (before, here) = (&text[..at], &text[at..text.floor_char_boundary(at + 200)]);
    let found =
        regex!(r"^(((?:\+[0-9] )?\p{Lu}[\w'’/+-]*(?:,? [\w'’/+&-]+){0,5})(?:\s\([^()]{1,80}\))?)\s?([.:!])\s+")
            .captures(here)?;
    let (words, rest) = (&found[2], &here[found[0].len()..]);
    let is_label = regex!(
        r"(?i)^(hit|miss|(first |second )?failure|success|trigger|response|melee|ranged|\w+ saving throw|at will|speed|senses|languages|gear|skills|challenge|cr|proficiency bonus|saving throws|saves|((damage|condition) )?(resistances?|immunities|vulnerabilities)|cantrips|spells)\b"
    );
    let is_attack = regex!(
        r"(?i)^((melee|ranged)[\w ]{0,25} attack( roll)?|\w+ saving throw):|^\+[0-9]+ to hit"
    )
    .is_match(rest);
    let is_small = |word: &str| {
        ["of", "the", "and", "or", "a", "an", "in", "to", "from", "with", "on", "by", "at", "for"]
            .contains(&word)
    };
    let is_title =
        words.split(' ').all(|word| !word.starts_with(char::is_lowercase) || is_small(word));
    let starts_line = before.trim_end_matches(' ').ends_with('\n') || at == 0;
    let follows_end = before
        .trim_end()
        .chars()
        .next_back()
        .is_none_or(|last| ".!):-".contains(last) || last.is_ascii_digit());
    // A list of spells ends without a full stop.
    let follows_list = regex!(r"(?i)(at will|/day|slots?\))[^.]*$")
        .is_match(&before[before.floor_char_boundary(at.saturating_sub(300))..]);
    // A line of a PDF may also start with a short sentence, but not many words start one.
    let starts_sentence = regex!(
        r"^(The|An?|It|Its|If|Each|On|In|At|This|That|These|While|When|He|She|They|Any|Until|Otherwise|Then)\b"
    );
    let is_short = starts_line
        && words.split(' ').count() <= 4
        && !starts_sentence.is_match(words)
        && rest.starts_with(char::is_uppercase);
    let has_limit = limit(&found[1]).is_some();
    let ends_clause = regex!(r"(?i)[,(]$|\b(the|an?|of|and|or|to|by|with|is|be|in|on|casts|its)$")
        .is_match(before[before.floor_char_boundary(at.saturating_sub(20))..].trim_end());
    let is_name = match &found[3] {
        _ if is_attack => {
            (follows_end && is_title)
                || (starts_line && (follows_end || follows_list || rest.starts_with(['M', 'R'])))
        }
        _ if is_short && (follows_end || has_limit) => true,
        ":" => starts_line && follows_end && is_title && found[1].ends_with(')'),
        // The line before may lack its full stop.
        _ if is_short && !ends_clause => {
            words.contains(' ') && regex!(r"^[^\n]*\bDC [0-9]").is_match(rest)
        }
        _ => follows_end && is_title,
    };
    (is_name && (is_attack && &found[3] == "." || !is_label.is_match(words)))
        .then(|| (&here[..found[1].len()], found[0].len()))
}

/// Reads `(Recharge 5-6)`, `(3/Day)`, `(1/Short Rest)` or `(Recharges after a Short or Long Rest)` in an entry's `title`.
fn limit(title: &str) -> Option<Limit> {
    let brackets = title[title.find('(')?..].to_lowercase();
    let number = |pattern: &regex::Regex| pattern.captures(&brackets)?[1].parse().ok();
    let times = number(regex!(r"([1-9][0-9]?) ?/ ?(?:day|short|long)"));
    let times = times.or(regex!(r"recharges?\safter").is_match(&brackets).then_some(1));
    let by_rest = if brackets.contains("short") { Limit::PerRest } else { Limit::PerDay };
    number(regex!(r"recharges?:?\s*(?:on\s(?:a\s)?)?([1-6])"))
        .map(Limit::Recharge)
        .or(times.map(by_rest))
}

pub fn offers_choice(text: &str) -> bool {
    regex!(r"one\sof\sthe\sfollowing\sbreath").is_match(text)
}

/// Leaves out an entry that only offers several breaths, and gives its limit to each of those.
pub fn with_shared_limits(entries: Vec<Entry>) -> Vec<Entry> {
    let (mut all, mut shared) = (Vec::new(), None);
    for entry in entries {
        if offers_choice(&entry.text) {
            shared = entry.limit;
            continue;
        }
        shared = shared.filter(|_| entry.name.to_lowercase().contains("breath"));
        all.push(Entry { limit: entry.limit.or(shared.clone()), ..entry });
    }
    all
}
