//! Finds what a text asks of a sheet: `stealth`, `save dex`, `a rapier`, `rest long`, `ki -1`.

use diceparser::{Stats, TokenKind, WordList};

use super::formula::Template;
use super::pack::Game;
use crate::sheet::{Character, Stat, Value};
use crate::typed::{LONGEST_NAME, Typed, spaced};

/// Without a verb before it, a shorter word is too likely to be meant for another bot.
const SHORTEST_PART: usize = 4;
/// An action's name is looked for only so many words after a verb such as `attack`, so that a long text is refused quickly.
const MOST_WORDS_BEFORE_ACTION: usize = 40;

/// Each variant holds the name of what is meant.
#[derive(Debug, Clone, PartialEq)]
pub enum Intent {
    Check(String),
    Action(String),
    Move(String),
    Counter(String),
}

/// A verb such as `check` stands before no one thing that it can roll.
#[derive(Debug, PartialEq)]
pub struct Unknown {
    pub verb: String,
    pub typed: String,
    /// The names that fit, or else all that the verb takes.
    pub names: Vec<String>,
    pub is_ambiguous: bool,
    /// The words after the name.
    pub rest: String,
}

/// Something that can be asked for, with its spellings.
type Candidate<'a> = (Intent, Vec<&'a str>);

impl Intent {
    pub fn name(&self) -> &str {
        let (Self::Check(name) | Self::Action(name) | Self::Move(name) | Self::Counter(name)) =
            self;
        name
    }
}

impl Game {
    /// Gives what the `text` starts with, and the words after that. It gives `None` for any other text,
    /// such as a plain roll.
    pub fn intent<'t>(
        &self,
        sheet: &Character,
        text: &'t str,
    ) -> Option<Result<(Intent, &'t str), Unknown>> {
        let typed = Typed::new(text);
        (typed.kind(0) == Some(TokenKind::Word) || typed.kind(0) == Some(TokenKind::Quoted))
            .then_some(())?;
        let rest = |end: usize| text[typed.span(0..end).end..].trim_start();
        let found = |intent: Intent, end: usize| {
            let tags =
                if let Intent::Check(stat) = &intent { self.tags_of(stat) } else { Vec::new() };
            // In `dex check` and `reflex save`, the last word only says again what is rolled.
            let end = tags
                .iter()
                .filter(|tag| self.sheet.verbs.contains_key(*tag))
                .find_map(|tag| typed.after_words(end, tag))
                .unwrap_or(end);
            Some(Ok((intent, rest(end))))
        };
        let all = self.candidates(sheet, None);
        let own = sheet.stats.iter().filter_map(|stat| {
            let is_counter = matches!(stat.value, Value::Counter(_));
            let others = is_counter
                .then(|| self.definition(&stat.name))
                .flatten()
                .into_iter()
                .flat_map(|(known, _)| &known.also);
            Some((
                stat,
                [&stat.name]
                    .into_iter()
                    .chain(others)
                    .filter(|name| typed.may_start(0, name))
                    .filter_map(|name| typed.after_words(0, &Stats::key(name)))
                    .max()?,
            ))
        });
        let (own, exact) = (own.max_by_key(|(_, end)| *end), whole_name(&typed, 0, &all));
        match (own, exact) {
            (Some((Stat { value: Value::Counter(_), name, .. }, end)), exact)
                if exact.as_ref().map_or(
                    typed.is_sign(end, "+-=")
                        || typed.kind(end).is_none_or(|kind| kind == TokenKind::Number),
                    |(_, longer)| typed.is_sign(end, "+-=") && *longer <= end,
                ) =>
            {
                return Some(Ok((Intent::Counter(name.clone()), rest(end))));
            }
            (Some((Stat { value: Value::Text { number: None, .. }, .. }, end)), exact)
                if exact.as_ref().is_none_or(|(_, longer)| *longer <= end) =>
            {
                return None;
            }
            (_, Some((Intent::Check(stat), end))) if self.is_in_sum(&stat, &typed, end) => {
                return None;
            }
            (_, Some((Intent::Check(stat), end)))
                if self.is_keyword(&stat) && end < typed.end() =>
            {
                let start = end + usize::from(typed.is_sign(end, "+"));
                return match whole_name(&typed, start, &all) {
                    Some((other @ Intent::Check(_), end)) => found(other, end),
                    Some(_) => found(Intent::Check(stat), end),
                    None if typed.is_operand(start) || typed.is_sign(end, "-") => {
                        Some(Err(self.stat_or_keyword(stat, rest(end))))
                    }
                    None if self.is_keyword(&Stats::key(typed.text(0..end + 1))) => None,
                    None => found(Intent::Check(stat), end),
                };
            }
            (_, Some((intent, end))) => return found(intent, end),
            (Some(_), None) => return None,
            (None, None) => {}
        }
        let mut verbs = self
            .sheet
            .verbs
            .iter()
            .flat_map(|(tag, verbs)| verbs.iter().map(move |verb| (tag.as_str(), verb)));
        let verb = verbs.find_map(|(tag, verb)| Some((tag, typed.after_words(0, verb)?)));
        let Some((tag, start)) = verb.or_else(|| Some(("action", typed.after(0, WordList::ACT)?)))
        else {
            let is_long =
                typed.text(0..1).chars().count() >= SHORTEST_PART && !self.knows(typed.text(0..1));
            let (fitting, end) = started(&typed, 0, &all).filter(|_| is_long)?;
            let names = Vec::from_iter(fitting.iter().map(|intent| intent.name().to_owned()));
            let (typed, rest) = (typed.text(0..end).to_owned(), rest(end).to_owned());
            return match &fitting[..] {
                [only] => found(only.clone(), end),
                _ => Some(Err(Unknown {
                    verb: String::new(),
                    typed,
                    names,
                    is_ambiguous: true,
                    rest,
                })),
            };
        };
        // In `attack +5` and `save adv`, the verb starts the game's own roll.
        let is_rule = diceparser::phrase_at(&typed.tokens, start).is_some_and(|word| {
            !matches!(word.meaning, diceparser::Meaning::Name | diceparser::Meaning::Prose)
        });
        // In `dnd athletics +3` the number is the whole modifier. In `vtm wits+1` it adds to the stat.
        let takes_modifier = self
            .sheet
            .groups
            .iter()
            .filter_map(|group| group.roll.as_ref())
            .any(Template::is_signed);
        let has_modifier = takes_modifier
            && (start..typed.end()).any(|at| typed.is_sign(at, "+-") && typed.is_operand(at + 1));
        let is_keyword = tag == "roll";
        if !matches!(typed.kind(start), None | Some(TokenKind::Word | TokenKind::Quoted))
            || (is_keyword && has_modifier)
        {
            return None;
        }
        let taken = self.candidates(sheet, Some(tag));
        let (names, end) = match whole_name(&typed, start, &taken) {
            // In `coc listen 60`, the name is only a label.
            Some((_, end)) if is_keyword && typed.kind(end) == Some(TokenKind::Number) => {
                return None;
            }
            Some((intent, end)) => return found(intent, end),
            None if is_rule
                || (is_keyword
                    && (typed.text(start..start + 1).len() < 3 || typed.is_operand(start + 1))) =>
            {
                return None;
            }
            None => started(&typed, start, &taken).unwrap_or((Vec::new(), start + 1)),
        };
        if let [only] = &names[..] {
            return found(only.clone(), end);
        } else if names.is_empty() && (is_keyword || has_modifier) {
            return None;
        }
        let is_ambiguous = !names.is_empty();
        let names = if is_ambiguous {
            names
        } else {
            taken.into_iter().map(|(intent, _)| intent).collect()
        };
        Some(Err(Unknown {
            verb: typed.text(0..start).to_owned(),
            typed: typed.text(start..end).to_owned(),
            names: names.iter().map(|intent| intent.name().to_owned()).collect(),
            is_ambiguous,
            rest: rest(end.min(typed.end())).to_owned(),
        }))
    }

    /// Turns `attack the ogre with my rapier` into `attack rapier the ogre`.
    pub fn with_action_first(&self, sheet: &Character, text: &str) -> Option<String> {
        let typed = Typed::new(text);
        // A verb of one letter also starts many a sentence.
        let start = typed.after(0, WordList::ACT).filter(|&end| typed.text(0..end).len() > 1)?;
        self.intent(sheet, text)?.err().filter(|unknown| !unknown.is_ambiguous)?;
        let actions = self.candidates(sheet, Some("action"));
        let places = (start + 1..typed.end()).take(MOST_WORDS_BEFORE_ACTION);
        let is_link = |&at: &usize| {
            typed.is_listed(at, WordList::FILLER) || typed.is_listed(at, WordList::MINE)
        };
        let action_at = |at: usize| Some((at, whole_name(&typed, at, &actions)?.1));
        let mut after_with = places
            .filter(|&at| typed.is_word(at - 1, &["with", "using"]))
            .filter_map(|first| (first..typed.end()).find(|at| !is_link(at)))
            .peekable();
        // An unknown word after `with` is put first too, so that the refusal names it and not the target.
        let unknown = after_with.peek().map(|&at| (at, at + 1));
        let (at, end) = after_with.find_map(action_at).or(unknown)?;
        let targets = start..at - (start..at).rev().take_while(is_link).count();
        let rest = text[typed.span(at..end).end..].trim_start();
        Some(spaced(&[typed.text(0..start), typed.text(at..end), typed.text(targets), rest]))
    }

    /// Whether a word starts the game's own roll.
    fn is_keyword(&self, word: &str) -> bool {
        self.sheet.verbs.get("roll").is_some_and(|all| all.iter().any(|keyword| keyword == word))
    }

    /// The question about `iron+1`, which may be a check of that stat with a bonus, or the game's roll with all of its bonus.
    fn stat_or_keyword(&self, stat: String, rest: &str) -> Unknown {
        let mut keywords = self.sheet.verbs.get("roll").into_iter().flatten();
        let other = keywords.find(|keyword| **keyword != stat).cloned();
        let names = [format!("check {stat}")].into_iter().chain(other).collect();
        Unknown {
            verb: String::new(),
            typed: stat,
            names,
            is_ambiguous: true,
            rest: rest.to_owned(),
        }
    }

    /// Whether a `stat` whose name ends at this place is a number in a plain roll, as in `str+1d8` and
    /// `stealth+d20`. In `stealth+1d4` it is a check with a bonus.
    fn is_in_sum(&self, stat: &str, typed: &Typed<'_>, end: usize) -> bool {
        let adds_dice = typed.is_sign(end, "+-") && typed.kind(end + 1) == Some(TokenKind::Dice);
        let adds_d20 = adds_dice && typed.plain(end + 1..end + 2).to_lowercase().contains("d20");
        let labels_roll = typed.is_sign(end, ":") && typed.kind(end + 1) == Some(TokenKind::Dice);
        typed.is_sign(end, "*/")
            || labels_roll
            || adds_d20
            || (adds_dice && self.ability(stat).is_some())
    }

    /// All that can be asked for after a verb for this `tag`, or with no verb.
    fn candidates<'a>(&'a self, sheet: &'a Character, tag: Option<&str>) -> Vec<Candidate<'a>> {
        let is_wanted = |tags: &[String]| {
            tag.is_none_or(|tag| tag == "roll" || tags.iter().any(|own| own == tag))
        };
        let rolled = self
            .stats_of(sheet)
            .filter(|(.., group)| group.roll.is_some() && is_wanted(&group.tags));
        let checks = rolled.map(|(name, stat, _)| {
            let spellings = [name].into_iter().chain(stat.also.iter().map(String::as_str));
            // After the verb `save`, the stat `dex save` is just `dex`.
            let short = |name: &'a str| Some(name.strip_suffix(tag?)?.trim_end());
            (
                Intent::Check(name.to_owned()),
                spellings.flat_map(|name| [name].into_iter().chain(short(name))).collect(),
            )
        });
        let is_action = |stat: &&Stat| {
            matches!(stat.value, Value::Action(_)) && tag.is_none_or(|tag| tag == "action")
        };
        let actions = sheet
            .stats
            .iter()
            .filter(is_action)
            .map(|stat| (Intent::Action(stat.name.clone()), vec![&*stat.name]));
        let is_own_check = |stat: &&Stat| {
            self.sheet.own_roll.is_some()
                && tag != Some("action")
                && matches!(stat.value, Value::Number(_))
                && !self.knows(&stat.name)
        };
        let own = sheet
            .stats
            .iter()
            .filter(is_own_check)
            .map(|stat| (Intent::Check(stat.name.clone()), vec![&*stat.name]));
        let mut all = Vec::from_iter(actions.chain(checks).chain(own));
        for name in self.moves.iter().flat_map(|each| &each.names).filter(|_| tag.is_none()) {
            all.push((Intent::Move(name.clone()), vec![name]));
        }
        all
    }

    /// The names that a verb such as `check` takes, for a command that completes them.
    pub fn names_after(&self, sheet: &Character, verb: &str) -> Vec<String> {
        let tag = self
            .sheet
            .verbs
            .iter()
            .find(|(_, verbs)| verbs.iter().any(|known| known == verb))
            .map(|(tag, _)| tag.as_str());
        let all = self.candidates(sheet, tag.or(WordList::ACT.has(verb).then_some("action")));
        let is_move = tag.is_none() && !WordList::ACT.has(verb);
        let names = all.iter().map(|(intent, _)| intent.name());
        names
            .filter_map(|name| {
                if is_move { name.strip_prefix(verb)?.strip_prefix(' ') } else { Some(name) }
            })
            .map(str::to_owned)
            .collect()
    }
}

/// The candidate with the longest spelling that starts at this place, and the place after it.
fn whole_name(typed: &Typed<'_>, at: usize, all: &[Candidate<'_>]) -> Option<(Intent, usize)> {
    let quoted = (typed.kind(at) == Some(TokenKind::Quoted))
        .then(|| Stats::key(typed.text(at..at + 1).trim_matches(crate::text::QUOTES)));
    let end_of = |spelling: &str| match &quoted {
        Some(name) => (*name == Stats::key(spelling)).then_some(at + 1),
        None if !typed.may_start(at, spelling) => None,
        None => typed.after_words(at, &Stats::key(spelling)),
    };
    let fitting = all.iter().flat_map(|(intent, spellings)| {
        spellings.iter().filter_map(move |spelling| Some((intent, end_of(spelling)?)))
    });
    // Of equally long ones the first counts, so that one's own action comes before the game's names.
    fitting.rev().max_by_key(|(_, end)| *end).map(|(intent, end)| (intent.clone(), end))
}

/// The candidates that have a word which starts as the most words from this place on do, and the place after those.
fn started(typed: &Typed<'_>, at: usize, all: &[Candidate<'_>]) -> Option<(Vec<Intent>, usize)> {
    (at + 1..=typed.end().min(at + LONGEST_NAME))
        .rev()
        .filter(|&end| !typed.is_glued(end) || typed.is_sign(end, "+-,"))
        .find_map(|end| {
            let start = format!(" {}", Stats::key(typed.text(at..end)));
            let fits = |spelling: &&str| {
                format!(" {}", Stats::key(spelling).replace(['(', '/'], " ")).contains(&start)
            };
            let fitting = all.iter().filter(|(intent, spellings)| {
                !matches!(intent, Intent::Move(_)) && spellings.iter().any(fits)
            });
            Some((Vec::from_iter(fitting.map(|(intent, _)| intent.clone())), end))
                .filter(|(fitting, _)| !fitting.is_empty())
        })
}
