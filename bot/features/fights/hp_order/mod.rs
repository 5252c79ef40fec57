//! The grammar of `hp`: `[NAMES] CHANGE [words] [# comment]`.

mod words;

use std::fmt;
use std::ops::Range;

use dicebot_chat::reply::clip;
use dicebot_chat::typed::{Typed, spaced};
use diceparser::TokenKind;

use super::names::Names;

/// These words only put healing first among the offers, as a sign must still say what happens.
const HEALING: [&str; 6] = ["heal", "heals", "healed", "healing", "regain", "regains"];

/// One reading of what was typed.
#[derive(Clone, Default)]
pub struct Order {
    /// Whom the change is for. It is empty for the caller's own combatant.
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
        let is_between = verb.is_none()
            && 0 < named
            && start < typed.end()
            && (named..start).all(|at| typed.is_lowercase_word(at));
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
        } else if may_set && dicebot_app::characters::Counter::read(&order.amount).is_some() {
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
}

/// The sum or the difference of two amounts, worked out if both are whole numbers.
fn sum(first: &str, sign: &str, second: &str) -> String {
    match (first.parse::<i32>().map(i64::from), second.parse::<i32>().map(i64::from)) {
        (Ok(first), Ok(second)) if sign == "+" => (first + second).to_string(),
        (Ok(first), Ok(second)) => (first - second).to_string(),
        _ => format!("({first}{sign}{second})"),
    }
}

/// An order is shown as it is typed after `hp`, so that it has no other reading.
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
