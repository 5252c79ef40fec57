//! Reads what a player types after `table`, where prose may follow the options: `loot +2 for the goblin`.
//!
//! Prose is a label only if none of its words could change the roll. Otherwise the player is asked.

use diceparser::{Meaning, WordList, is_slip, phrase_at, tokens};

use dicebot_tabletop::brackets::mentions_dice;
use dicebot_tabletop::table::{DIFFERENT, Names, Partial, Query, UnknownName, after_keyword, key};
use dicebot_tabletop::text::MINUS_SIGNS;

/// A label of more words needs a `#`, because each word is compared with the names of all tables.
const LONGEST_LABEL: usize = 50;

/// Why a command was not taken for one roll of a table.
#[derive(Debug, PartialEq)]
pub enum CommandError {
    /// No table has this name.
    NoSuchTable(String),
    /// The command has these queries, each of which needs a command of its own.
    SeveralTables(Vec<Offer>),
    /// `word` follows the options, and is neither an option nor prose.
    Unexpected { word: String, offers: Vec<Offer> },
    /// `word` stands amid prose, but may be meant to change the roll.
    RuleInLabel { word: String, offers: Vec<Offer> },
}

/// One reading of an unclear command, as a query that works when it is typed.
#[derive(Debug, PartialEq)]
pub struct Offer {
    pub query: String,
    /// Whether this reading is a secret roll.
    pub is_secret: bool,
}

/// Reads a query, with any label as its comment. `is_stat` knows the stats of whoever rolls.
pub fn read_command(
    text: &str,
    names: &Names,
    is_stat: impl Fn(&str) -> bool,
) -> Result<Query, CommandError> {
    let or_several = |error| several(text, names).map_or(error, CommandError::SeveralTables);
    let partial = Query::read_start(text, names);
    let partial =
        partial.map_err(|UnknownName(name)| or_several(CommandError::NoSuchTable(name)))?;
    let is_lone_stat = matches!(partial.rest[..], [word] if is_stat(word));
    if let Some(at) = is_lone_stat.then_some(0).or_else(|| first_rule_word(&partial, names)) {
        let (word, offers) =
            (partial.rest[at].to_owned(), offers(&partial, at, is_lone_stat, names));
        return Err(or_several(match at {
            0 => CommandError::Unexpected { word, offers },
            _ => CommandError::RuleInLabel { word, offers },
        }));
    }
    let comment = labelled(&partial.rest.join(" "), &partial.query.comment);
    Ok(Query { comment: comment.trim_start_matches("# ").to_owned(), ..partial.query })
}

/// The query `text` with a count, which goes directly after the name so that no label can hold it.
pub fn with_count(text: &str, count: &str, names: &Names) -> String {
    let before_comment = text.split('#').next().unwrap_or_default();
    let after_name = names.split(before_comment).map_or(0, |(_, rest)| rest.len());
    let (name, rest) = text.split_at(before_comment.len() - after_name);
    format!("{} {count} times {}", name.trim_end(), rest.trim()).trim_end().to_owned()
}

fn labelled(text: &str, label: &str) -> String {
    if label.is_empty() { text.to_owned() } else { format!("{text} # {label}").trim().to_owned() }
}

/// The parts of `action; table theme` that ask for a table, if it has several parts.
fn several(text: &str, names: &Names) -> Option<Vec<Offer>> {
    let parts = text.split([';', ',', '&']).map(|part| after_keyword(part).unwrap_or(part.trim()));
    let queries = parts.take(5).filter(|part| Query::read(part, names).is_ok());
    let queries =
        Vec::from_iter(queries.map(|query| Offer { query: query.to_owned(), is_secret: false }));
    (queries.len() > usize::from(!text.contains(';'))).then_some(queries)
}

/// A word without the punctuation of the sentence around it.
fn bare(word: &str) -> &str {
    word.trim_matches([',', '.', ';', ':', '!', '?', '(', ')'])
}

fn is_like(word: &str, known: &[&str]) -> bool {
    let word = bare(word).to_lowercase();
    known.iter().any(|known| *known == word || is_slip(&word, known))
}

/// The place of the first word that was not understood, but could be meant to change the roll.
fn first_rule_word(Partial { query, rest, .. }: &Partial<'_>, names: &Names) -> Option<usize> {
    if rest.len() > LONGEST_LABEL {
        return Some(0);
    }
    let words = Vec::from_iter(rest.iter().map(|word| bare(word)));
    // `wild magc` must not roll `wild` where there is a table `wild-magic` too.
    let longer_name = key(&format!("{} {}", query.name, words.first()?));
    let is_cut_name = |name: &str| name.starts_with(&longer_name) || is_slip(&longer_name, name);
    // A number directly after the options may be a count or a total.
    if names.iter().any(is_cut_name) || words[0].parse::<f64>().is_ok_and(f64::is_finite) {
        return Some(0);
    }
    let label = words.join(" ");
    let tokens = Vec::from_iter(tokens(&label));
    let mut start = 0;
    (0..words.len()).find(|&at| {
        let (word, from_here) = (words[at], &label[start..]);
        let token = tokens.iter().position(|token| token.start == start);
        start += word.len() + 1;
        let is_dice_rule =
            match token.and_then(|at| phrase_at(&tokens, at)).map(|rule| rule.meaning) {
                None | Some(Meaning::Name | Meaning::Prose) => false,
                // Such rule words could change nothing of a table's roll, so amid prose they are prose.
                Some(
                    Meaning::Critical
                    | Meaning::Target
                    | Meaning::Die(_)
                    | Meaning::Amount(_)
                    | Meaning::Pool(_)
                    | Meaning::Loose(_),
                ) => at == 0,
                Some(_) => true,
            };
        let is_dash = word.trim_matches(MINUS_SIGNS).is_empty()
            && !words.get(at + 1).is_some_and(|next| next.starts_with(char::is_numeric));
        let is_option = !is_dash && Query::default().take(&words[at..]).is_some();
        let is_known =
            [&DIFFERENT[..], &["times", "thrice"]].iter().any(|known| is_like(word, known));
        is_dice_rule
            || is_option
            || is_known
            || WordList::SECRET.has(word)
            || mentions_dice(word)
            || names.split(from_here).is_some()
    })
}

/// Each reading of a command whose unclear word is at this place of its rest.
fn offers(partial: &Partial<'_>, at: usize, is_stat: bool, names: &Names) -> Vec<Offer> {
    let Partial { query, understood, rest } = partial;
    let (word, mut readings) = (bare(rest[at]), Vec::new());
    // The command with `option` in the place of `length` words, and the other words as its label.
    let with = |option: &str, length: usize| {
        let others = [&rest[..at], &rest[at + length..]].concat();
        let mut options = [&understood[..], &[option]].concat().join(" ").trim_end().to_owned();
        let (mut probe, mut label) = (Query::default(), &others[..]);
        while let Some(length) = probe.take(label) {
            options = format!("{options} {}", label[..length].join(" "));
            label = &label[length..];
        }
        labelled(&labelled(&options, &label.join(" ")), &query.comment)
    };
    let is_secret = WordList::SECRET.has(word);
    let from_word = Vec::from_iter(rest[at..].iter().map(|word| bare(word)));
    match Query::default().take(&from_word) {
        _ if is_secret => readings.push(with("", 1)),
        _ if is_stat => readings.push(with(&format!("+{word}"), 1)),
        Some(length) => readings.push(with(&from_word[..length].join(" "), length)),
        None if word.parse::<u32>().is_ok() => {
            readings.extend(
                [format!("{word} times"), format!("={word}")].map(|option| with(&option, 1)),
            );
        }
        None => {}
    }
    let works = |query: &String| Query::read(query, names).is_ok();
    let readings = readings.into_iter().filter(works).map(|query| Offer { query, is_secret });
    let mut offers = Vec::from_iter(readings);
    let has_prose = rest
        .iter()
        .enumerate()
        .any(|(place, word)| place != at && word.starts_with(char::is_alphabetic));
    if has_prose || is_stat || offers.is_empty() {
        let query = labelled(&labelled(&understood.join(" "), &rest.join(" ")), &query.comment);
        offers.push(Offer { query, is_secret: false });
    }
    offers
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(names: &[&str]) -> Names {
        Names::new(names.iter().map(|&name| name.to_owned()))
    }

    fn command(text: &str) -> Result<Query, CommandError> {
        read_command(text, &names(&["loot", "loot-dragon", "road"]), |word| word == "luck")
    }

    #[test]
    fn prose_without_a_rule_word_is_a_label() {
        for (typed, meant) in [
            ("loot for the goblin", "loot # for the goblin"),
            ("loot +2 x3 at night", "loot +2 x3 # at night"),
            ("loot for Bob - the tall one # late", "loot # for Bob - the tall one # late"),
            ("loot in room 12", "loot # in room 12"),
            ("loot first time, with luck", "loot # first time, with luck"),
            ("loot after a critical hit", "loot # after a critical hit"),
        ] {
            assert_eq!(command(typed), Ok(command(meant).unwrap()), "{typed}");
        }
        assert_eq!(command("loot for the goblin").unwrap().comment, "for the goblin");
        assert_eq!(
            with_count("loot for me # x", "2", &names(&["loot"])),
            "loot 2 times for me # x"
        );
    }

    #[test]
    fn a_word_that_could_change_the_roll_is_asked_about() {
        for (typed, expected) in [
            ("loot at night +2", "loot +2 # at night | loot # at night +2"),
            ("loot for them, 3 times", "loot 3 times # for them, | loot # for them, 3 times"),
            ("loot for them twice!", "loot twice # for them | loot # for them twice!"),
            ("loot 3", "loot 3 times | loot =3"),
            ("loot 3 -1 # x", "loot 3 times -1 # x | loot =3 -1 # x"),
            ("loot 3 goblins", "loot 3 times # goblins | loot =3 # goblins | loot # 3 goblins"),
            ("loot +2 secretly", "secret loot +2"),
            ("loot in private", "secret loot # in | loot # in private"),
            ("loot luck", "loot +luck | loot # luck"),
            ("loot with advantage", "loot # with advantage"),
            ("loot x2 diferent", "loot x2 # diferent"),
            ("loot x2 x3", "loot x2 # x3"),
            ("loot dragn", "loot # dragn"),
            ("loot and road", "loot # and road"),
            ("loot & road", "loot | road"),
        ] {
            let Err(
                CommandError::SeveralTables(offers)
                | CommandError::Unexpected { offers, .. }
                | CommandError::RuleInLabel { offers, .. },
            ) = command(typed)
            else {
                panic!("{typed} is not asked about");
            };
            assert!(offers.iter().all(|offer| command(&offer.query).is_ok()), "{typed}");
            let printed = |offer: &Offer| {
                format!("{}{}", if offer.is_secret { "secret " } else { "" }, offer.query)
            };
            assert_eq!(Vec::from_iter(offers.iter().map(printed)).join(" | "), expected);
        }
    }
}
