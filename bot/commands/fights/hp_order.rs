//! The grammar of `hp`: `[NAMES] CHANGE [words] [# comment]`.

use std::fmt;
use std::ops::Range;

use diceparser::{Meaning, TokenKind, phrase_at};

use super::names::{Mention, Names};
use crate::reply::clip;
use crate::typed::{Typed, spaced};

/// These words only put healing first among the offers, as a sign must still say what happens.
const HEALING: [&str; 6] = ["heal", "heals", "healed", "healing", "regain", "regains"];

/// One reading of what was typed.
#[derive(Clone, Default)]
pub struct Order {
    /// Empty for the caller's own.
    pub names: String,
    pub action: Action,
    pub amount: String,
    pub scale: Option<Scale>,
    pub label: String,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Action {
    #[default]
    Show,
    Hurt,
    Heal,
    Set,
    Fill,
}

/// What a word after the amount makes of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Half,
    Double,
    /// The amount moves the top.
    Top,
}

pub enum Unread {
    Misuse(&'static str),
    /// What is unclear, and each reading with the likeliest first.
    Unclear(String, Vec<Order>),
}

pub struct Reader<'a> {
    pub typed: Typed<'a>,
    pub names: &'a Names<'a>,
    /// The places of those whom a text names, if it names anyone. An empty one names the caller's own.
    pub find: &'a dyn Fn(&str) -> Option<Vec<usize>>,
    pub is_stat: &'a dyn Fn(&str) -> bool,
}

/// The words after a change, sorted by kind.
#[derive(Default)]
struct Words {
    mentions: Vec<Mention>,
    numbers: Vec<Range<usize>>,
    /// The places of words such as `half`.
    amounts: Vec<usize>,
    /// What the first of those does, and whether it does so in every game.
    scale: Option<(Scale, bool)>,
    /// Words of the dice language, each with the spellings that could follow the amount for it.
    rules: Vec<(Range<usize>, Vec<String>)>,
    has_prose: bool,
    has_names: bool,
    /// A name follows a combatant, who may then be the cause: `orc attack`.
    has_cause: bool,
}

impl Reader<'_> {
    pub fn read(&self) -> Result<Order, Unread> {
        let typed = &self.typed;
        let (named, start) = self.start_of_change();
        // Avrae has `set` and `mod`, with a name before or after the verb.
        let is_verb = |&at: &usize| {
            at < start
                && typed.is_word(at, &["set", "mod"])
                && (self.find)(typed.text(at..at + 1)).is_none()
        };
        let verb = [0, start.saturating_sub(1)].into_iter().find(is_verb);
        // In `Orc takes -7`, a word may say what the sign does not.
        let is_small = |at| {
            typed.kind(at) == Some(TokenKind::Word)
                && typed.text(at..at + 1).starts_with(char::is_lowercase)
        };
        let is_between =
            verb.is_none() && 0 < named && start < typed.end() && (named..start).all(is_small);
        let between = if is_between { typed.text(named..start) } else { "" };
        let names = match verb {
            None if is_between => typed.text(0..named),
            Some(0) => typed.text(1..start),
            _ => typed.text(0..verb.unwrap_or(start)),
        };
        let names = names.trim_end_matches([':', ',']).to_owned();
        let mut order = Order { names, label: typed.comment.to_owned(), ..Order::default() };
        if start == typed.end() {
            return Ok(order);
        }
        let after_sign = start + 1 + usize::from(typed.is_sign(start + 1, "="));
        let (action, from) = match typed.kind(start) {
            _ if verb.is_some_and(|at| typed.is_word(at, &["set"])) => (Action::Set, start),
            Some(TokenKind::Sign('-')) => (Action::Hurt, after_sign),
            Some(TokenKind::Sign('+')) => (Action::Heal, after_sign),
            Some(TokenKind::Sign('=')) => (Action::Set, after_sign),
            _ if verb.is_some() => (Action::Heal, start),
            _ => (Action::Show, start),
        };
        if from == typed.end() {
            return Err(Unread::Misuse("A number or dice must follow the sign"));
        }
        if action != Action::Set && typed.is_sign(from, "+-") {
            return Err(Unread::Misuse("Type one sign: - hurts, + heals, and = sets"));
        }
        let mut end = typed.amount_end(from, true, self.is_stat).max(from + 1);
        let is_number = |at| typed.kind(at) == Some(TokenKind::Number);
        let may_set = matches!(action, Action::Show | Action::Set);
        if may_set && typed.is_word(end, &["of"]) && is_number(from) && is_number(end + 1) {
            end += 2;
        }
        (order.action, order.amount) = (action, typed.plain(from..end));
        if may_set && self.is_top(from) {
            (order.action, order.amount, end) = (Action::Fill, String::new(), from + 1);
        } else if may_set && crate::characters::Counter::read(&order.amount).is_some() {
            order.action = Action::Set;
        }
        let first = (end..typed.end()).find(|&at| !typed.is_sign(at, ",;:-"));
        let words = first.filter(|&at| !typed.is_operand(at)).unwrap_or(end);
        order.label =
            spaced(&[between, typed.rest(words).trim_start_matches([',', ';']), typed.comment]);
        let has_dice = (from..end).any(|at| typed.kind(at) == Some(TokenKind::Dice));
        let dash = self.dash_before_note(from..end);
        let noted = dash.map(|dash| {
            let label = spaced(&[between, typed.rest(dash + 1), typed.comment]);
            (Order { amount: typed.plain(from..dash), label, ..order.clone() }, dash)
        });
        let (unclear, readings) = match (order.action, noted) {
            (Action::Show, noted) => {
                let (order, end) = noted.unwrap_or((order, end));
                let mut actions = [Action::Hurt, Action::Heal, Action::Set];
                if (named..typed.end()).any(|at| typed.is_word(at, &HEALING)) {
                    actions.swap(0, 1);
                }
                let unclear = format!("Does {} hurt, heal or set?", clip(&order.amount, 30));
                (unclear, actions.map(|action| (Order { action, ..order.clone() }, end)).into())
            }
            (_, Some((noted, dash))) => {
                let stat = clip(typed.text(dash + 1..end), 30);
                let unclear = format!("Does \"{stat}\" start a note, or make the amount less?");
                (unclear, vec![(noted, dash), (order, end)])
            }
            _ if !between.is_empty() => {
                (format!("Is \"{}\" only a note?", clip(between, 40)), vec![(order, end)])
            }
            _ => {
                self.ensure_one_loss(&order, from..end)?;
                return self.with_words(order, end, has_dice);
            }
        };
        let likeliest = |(order, end)| match self.with_words(order, end, has_dice) {
            Err(Unread::Unclear(_, readings)) => readings.into_iter().next(),
            read => read.ok(),
        };
        Err(Unread::Unclear(unclear, readings.into_iter().filter_map(likeliest).collect()))
    }

    /// The place of a dash that may start a note as well as subtract a stat: `7 - con save failed`.
    fn dash_before_note(&self, amount: Range<usize>) -> Option<usize> {
        let typed = &self.typed;
        let is_word = |at| typed.kind(at) == Some(TokenKind::Word);
        let is_dash = |&at: &usize| {
            typed.is_sign(at, "-")
                && !typed.is_glued(at)
                && !typed.is_glued(at + 1)
                && is_word(at + 1)
        };
        let has_words =
            !typed.is_sign(amount.end - 1, ")") && (amount.end..typed.end()).any(is_word);
        (amount.start + 1..amount.end).find(is_dash).filter(|_| has_words)
    }

    /// Whether a word such as `half` stands whole at the end, unlike in `half-orc` and `double axe`.
    fn is_last_word(&self, at: usize, start: usize) -> bool {
        let typed = &self.typed;
        let is_whole = at == start || !typed.is_glued(at) || typed.is_sign(at - 1, ",;:");
        is_whole && at + 1 + usize::from(typed.is_word(at + 1, &["damage"])) == typed.end()
    }

    fn is_top(&self, at: usize) -> bool {
        self.typed.is_word(at, &["max", "full"]) && !self.typed.is_sign(at + 1, "(")
    }

    /// Where the known names end, and where the change starts. Names may have signs, numbers and what
    /// looks like dice, so the longest that fit come first.
    fn start_of_change(&self) -> (usize, usize) {
        /// Each try looks at all combatants.
        const MOST_TRIED: usize = 60;
        let (typed, end) = (&self.typed, self.typed.end());
        let is_sign = |at: usize| typed.is_sign(at, "+-=");
        let signed = (0..end).find(|&at| !typed.is_glued(at) && is_sign(at));
        let may_end = |&at: &usize| !typed.is_glued(at) || is_sign(at);
        let last = signed.unwrap_or(end);
        let mut ends = (1..last.min(MOST_TRIED)).chain([last]).rev().filter(may_end);
        let named =
            ends.find(|&at| at > 0 && (self.find)(typed.text(0..at)).is_some()).unwrap_or(0);
        let is_value = |at: usize| {
            !typed.is_glued(at) && (self.is_top(at) || typed.is_operand(at) && signed.is_none())
        };
        let start = match named {
            _ if is_sign(named) || is_value(named) => Some(named),
            _ => signed.or_else(|| (named..end).find(|&at| is_value(at))),
        };
        (named, start.unwrap_or(end))
    }

    /// `-1d4-1` is one roll, as a weapon has it. `-3-2`, `-7 +3` and `-2d6 -1d4` may be two changes.
    fn ensure_one_loss(&self, order: &Order, amount: Range<usize>) -> Result<(), Unread> {
        let typed = &self.typed;
        let is_plain = |at| typed.kind(at) == Some(TokenKind::Number) || typed.is_sign(at, "+-");
        let are_plain = amount.clone().all(is_plain);
        let is_second = |&at: &usize| {
            let is_apart = !typed.is_glued(at) && typed.is_glued(at + 1);
            match typed.is_sign(at, "-") {
                true => are_plain || (is_apart && typed.is_operand(at + 1)),
                false => typed.is_sign(at, "+") && are_plain && is_apart,
            }
        };
        let is_open = order.action == Action::Hurt && !typed.is_sign(amount.start, "(");
        let Some(at) = amount.clone().find(is_second).filter(|_| is_open) else { return Ok(()) };
        let [first, second] = [amount.start..at, at + 1..amount.end].map(|it| typed.plain(it));
        let both = sum(&first, "+", &second.replace(['-', '−', '–'], "+"));
        let difference = Some(sum(&first, "-", &second)).filter(|it| !it.starts_with('-'));
        let unclear =
            format!("Does {} come off as well, or make the damage less?", clip(&second, 30));
        let offers = [both].into_iter().chain(difference);
        Err(Unread::Unclear(
            unclear,
            offers.map(|amount| Order { amount, ..order.clone() }).collect(),
        ))
    }

    fn words(&self, mut at: usize, has_dice: bool) -> Words {
        let (typed, mut words) = (&self.typed, Words::default());
        while let Some(token) = typed.tokens.get(at) {
            if let Some(mention) = self.names.mention_at(typed, at) {
                at = mention.tokens.end;
                words.mentions.push(mention);
                continue;
            }
            let phrase = phrase_at(&typed.tokens, at);
            let mut end = at + phrase.map_or(1, |it| it.length);
            let number = phrase.and_then(|it| it.number).map(|it| it.plain());
            let spelled = |spellings: &str| {
                let number = number.as_deref().unwrap_or_default();
                spellings.split_whitespace().map(|it| it.replace('N', number)).collect()
            };
            if let Some(term) = self.stat_in_words(at) {
                words.rules.push((at..at + 2, vec![term]));
                at += 2;
                continue;
            }
            match phrase.map(|it| it.meaning) {
                _ if typed.is_word(at, &["max", "maximum"]) && number.is_some() => {
                    words.numbers.push(end - 1..end);
                }
                Some(Meaning::Name) if typed.is_word(at, &["and", "at"]) => {}
                Some(Meaning::Name) => {
                    words.has_names = true;
                    let is_of_amount = words.amounts.last().is_some_and(|it| it + 1 == at);
                    words.has_cause |= !words.mentions.is_empty() && !is_of_amount;
                }
                Some(Meaning::Amount(effect)) => {
                    words.scale =
                        words.scale.or(scale_of(effect).filter(|_| words.amounts.is_empty()));
                    words.amounts.push(at);
                }
                Some(Meaning::Term(it) | Meaning::Option(it) | Meaning::Unclear(it))
                    if has_dice || number.is_some() =>
                {
                    words.rules.push((at..end, spelled(it)));
                }
                Some(Meaning::Critical) if has_dice => {
                    words.rules.push((at..end, vec![" crit".to_owned()]));
                }
                _ if number.is_some() || token.kind == TokenKind::Mention => {
                    words.rules.push((at..end, Vec::new()));
                }
                _ if token.is_operand() => {
                    end = typed.amount_end(at, false, self.is_stat);
                    words.numbers.push(at..end);
                }
                _ => words.has_prose |= !matches!(token.kind, TokenKind::Sign(_)),
            }
            at = end;
        }
        words
    }

    /// The `+con` of `plus con`, if that starts at the token `at`.
    fn stat_in_words(&self, at: usize) -> Option<String> {
        let [word, stat] = self.typed.tokens.get(at..at + 2)? else { return None };
        (self.is_stat)(stat.text).then_some(())?;
        let with_number = format!("{} 1", word.text);
        match phrase_at(&Vec::from_iter(diceparser::tokens(&with_number)), 0)?.meaning {
            Meaning::Term(spelling) => Some(spelling.replace('N', stat.text)),
            _ => None,
        }
    }

    /// Without prose, combatants and words such as `half` count. Without those, all is the label.
    fn with_words(&self, plain: Order, start: usize, has_dice: bool) -> Result<Order, Unread> {
        let (typed, words) = (&self.typed, self.words(start, has_dice));
        let changed = (self.find)(&plain.names).unwrap_or_default();
        let other = words.mentions.iter().find(|it| {
            // A shortened name is too like a word to outweigh names that were given.
            !it.is_among(&changed) && (plain.names.is_empty() || !it.is_shortened)
        });
        let mut counted = plain.clone();
        if other.is_some() {
            let mentioned = words.mentions.iter().map(|it| self.names.typed(it));
            let given = Some(plain.names.clone()).filter(|it| !it.is_empty());
            counted.names = Vec::from_iter(given.into_iter().chain(mentioned)).join(",");
        }
        let is_by = matches!(plain.action, Action::Hurt | Action::Heal);
        let amount = words.amounts.first().filter(|_| is_by);
        let scale = amount.and(words.scale);
        counted.scale = scale.map(|(scale, _)| scale);
        let shown = |places: &Range<usize>| clip(typed.text(places.clone()), 40);
        let with_amount = |amount: String| Order { amount, ..counted.clone() };

        let mut is_likely_note = false;
        let (unclear, mut offers) = if let Some(number) = words.numbers.first() {
            self.about_number(&plain, &counted, &words, number, start)
        } else if let Some((places, spellings)) = words.rules.first() {
            let spelled = |spelling: &String| match spelling.starts_with(['*', '/']) {
                true => with_amount(format!("({}){spelling}", plain.amount)),
                false => with_amount(format!("{}{spelling}", plain.amount)),
            };
            let offers = Vec::from_iter(spellings.iter().filter(|_| is_by).map(spelled));
            if let [only] = &offers[..]
                && !words.has_prose
                && (words.rules.len(), other.is_some(), amount) == (1, false, None)
            {
                return Ok(only.clone());
            }
            (format!("Does \"{}\" count, or is it only a note?", shown(places)), offers)
        } else if other.is_some_and(|_| {
            let follows_own = typed.is_word(start, &["and"]) || typed.is_sign(start, "&");
            let are_sure = words.mentions.iter().all(|it| it.is_sure);
            words.has_prose
                || words.has_cause
                || follows_own
                || !are_sure
                || !plain.names.is_empty()
        }) {
            is_likely_note = words.has_cause;
            let too = if plain.names.is_empty() { "" } else { " too" };
            let others = counted.names[plain.names.len()..].trim_start_matches(',');
            let name = clip(&others.replace(',', ", "), 60);
            (format!("Is this change for {name}{too}, or is that only a note?"), vec![counted])
        } else if let Some(&at) = amount.filter(|&&at| {
            // With dice, `max` may be their highest total.
            let is_exact =
                scale.is_some_and(|(it, is_exact)| is_exact && !(has_dice && it == Scale::Top));
            words.has_prose || words.amounts.len() > 1 || !is_exact || !self.is_last_word(at, start)
        }) {
            let next = phrase_at(&typed.tokens, at + 1).map(|it| it.meaning);
            is_likely_note = (typed.is_sign(at + 1, "-") && typed.is_glued(at + 1))
                || (next == Some(Meaning::Name) && !typed.is_word(typed.end() - 1, &["damage"]));
            let word = shown(&(at..at + 1));
            let unclear = match scale {
                Some(_) => format!("Does \"{word}\" change the amount, or is it only a note?"),
                None => format!("I have no rule for \"{word}\", so is it only a note?"),
            };
            (unclear, vec![counted])
        } else {
            if !words.has_names && !words.has_prose && (other.is_some() || scale.is_some()) {
                counted.label = typed.comment.to_owned();
            }
            return Ok(counted);
        };
        offers.insert(if is_likely_note { 0 } else { offers.len() }, plain);
        Err(Unread::Unclear(unclear, offers))
    }

    /// A further number may be a second change, more of the first, a new top, or a note.
    fn about_number(
        &self,
        plain: &Order,
        counted: &Order,
        words: &Words,
        number: &Range<usize>,
        start: usize,
    ) -> (String, Vec<Order>) {
        let typed = &self.typed;
        let (at, amount) = (number.start, typed.plain(number.clone()));
        let owner = words.mentions.iter().find(|it| it.tokens.end + 1 == at);
        if let Some(owner) = owner.filter(|_| typed.is_sign(at - 1, "+-")) {
            let action = if typed.is_sign(at - 1, "-") { Action::Hurt } else { Action::Heal };
            let second =
                Order { names: self.names.typed(owner), action, amount, ..Order::default() };
            let unclear = "Those are two changes, and each needs a line of its own.";
            return (
                unclear.to_owned(),
                vec![Order { label: String::new(), ..plain.clone() }, second],
            );
        }
        if plain.action == Action::Fill && typed.is_sign(at - 1, "+-") {
            let action = if typed.is_sign(at - 1, "-") { Action::Hurt } else { Action::Heal };
            let (scale, label) = (Some(Scale::Top), typed.comment.to_owned());
            let unclear = format!("Does the top move by {}?", clip(&amount, 30));
            return (unclear, vec![Order { action, amount, scale, label, ..counted.clone() }]);
        }
        let in_word =
            at > start && typed.is_glued(at) && typed.kind(at - 1) == Some(TokenKind::Word);
        let shown = clip(typed.text(at - usize::from(in_word)..number.end), 30);
        let added = |total: String, next: &Range<usize>| {
            let is_less = plain.action == Action::Heal && typed.is_sign(next.start - 1, "-");
            sum(&total, if is_less { "-" } else { "+" }, &typed.plain(next.clone()))
        };
        let more = match plain.action {
            _ if in_word => None,
            Action::Fill => Some((Action::Set, format!("{amount}/{amount}"))),
            Action::Set => Some((Action::Set, format!("{}/{amount}", plain.amount))),
            action => {
                Some((action, words.numbers.iter().take(10).fold(plain.amount.clone(), added)))
            }
        };
        let more = more.filter(|(_, amount)| !amount.starts_with('-'));
        let more = more.map(|(action, amount)| Order { action, amount, ..counted.clone() });
        let mut offers = Vec::from_iter(more.into_iter().chain([counted.clone()]));
        // At the end of prose, a number is more likely a part of a name: `from Kobold 2`.
        if words.has_prose
            && number.end == typed.end()
            && typed.kind(at - 1) == Some(TokenKind::Word)
        {
            offers.reverse();
        }
        let unclear = match plain.action {
            _ if in_word => format!("Nobody here is named {shown}, so is it only a note?"),
            Action::Fill | Action::Set => format!("Is {shown} the new top, or only a note?"),
            _ => format!("Does the {shown} count as well, or is it only a note?"),
        };
        (unclear, offers)
    }
}

/// Worked out, if both are whole numbers.
fn sum(first: &str, sign: &str, second: &str) -> String {
    match (first.parse::<i32>().map(i64::from), second.parse::<i32>().map(i64::from)) {
        (Ok(first), Ok(second)) if sign == "+" => (first + second).to_string(),
        (Ok(first), Ok(second)) => (first - second).to_string(),
        _ => format!("({first}{sign}{second})"),
    }
}

/// What the vocabulary says that a word of amounts does, and whether it does so in every game.
fn scale_of(effect: &str) -> Option<(Scale, bool)> {
    let scale = match effect.trim_end_matches('?') {
        "/2" => Scale::Half,
        "*2" => Scale::Double,
        "max" => Scale::Top,
        _ => return None,
    };
    Some((scale, !effect.ends_with('?')))
}

/// As it is typed after `hp`, so that it has no other reading.
impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match self.action {
            Action::Show => "",
            Action::Hurt => "-",
            Action::Heal => "+",
            Action::Set => "=",
            Action::Fill => "max",
        };
        let scale = match self.scale {
            None => "",
            Some(Scale::Half) => "half",
            Some(Scale::Double) => "double",
            Some(Scale::Top) => "max",
        };
        let mark = if self.label.is_empty() { "" } else { "#" };
        let change = format!("{sign}{}", self.amount);
        f.write_str(&spaced(&[&self.names, &change, scale, mark, &clip(&self.label, 100)]))
    }
}
