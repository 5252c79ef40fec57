//! The grammar of `init add`, `join` and `set`: `6 Goblin +2 hp 11 hidden`.

mod questions;

use std::ops::Range;

use dicebot_app::characters::check_name;
use dicebot_chat::reply::clip;
use dicebot_chat::typed::{Question, Typed, spaced};
use dicebot_framework::{Call, Refusal};
use dicebot_services::sheets::plain_name;
use diceparser::{Meaning, Notation, Stats, TokenKind, phrase_at};

use super::fight::Fight;
use super::names;

const KEYWORDS: [&str; 6] = ["hp", "ac", "hidden", "hide", "shown", "visible"];
const VISIBILITY: [&str; 4] = ["hidden", "hide", "shown", "visible"];

#[derive(Clone, Copy)]
pub enum Verb<'f> {
    Add,
    Join,
    Set(&'f Fight),
}

#[derive(Default)]
pub struct Entry {
    pub count: Option<usize>,
    /// The combatant's name, or several names with commas between them.
    pub name: String,
    /// A modifier with its sign, `=` and a result, or a roll.
    pub initiative: String,
    /// What is added to whichever roll that stands for, with its sign.
    pub bonus: String,
    /// `adv` or `dis`, as it was typed.
    pub advantage: String,
    pub hp: Option<String>,
    pub ac: Option<i64>,
    pub is_hidden: Option<bool>,
}

impl Entry {
    /// All that was typed about initiative.
    pub fn typed_initiative(&self) -> String {
        spaced(&[&self.initiative, &self.bonus, &self.advantage])
    }

    /// A modifier means a d20, and `=` a number as it is.
    pub fn initiative_roll(&self, call: &Call<'_>) -> String {
        let typed = Typed::new(&self.initiative);
        let stat = |end| call.character.as_ref()?.character.stat(typed.text(0..end));
        let stat = stat(typed.end()).or_else(|| stat(typed.word_end(0)));
        let roll = match typed.kind(0) {
            Some(TokenKind::Sign('=')) => typed.rest(1).to_owned(),
            None | Some(TokenKind::Sign('+' | '-')) => format!("d20{}", self.initiative),
            _ if stat.is_some_and(|it| it.value.number().is_some()) => {
                format!("d20+{}", self.initiative)
            }
            _ => self.initiative.clone(),
        };
        spaced(&[&format!("{roll}{}", self.bonus), &self.advantage])
    }
}

/// `apart` is what was typed besides, which each offer must keep.
pub fn read(call: &Call<'_>, verb: Verb<'_>, typed: &str, apart: &str) -> Result<Entry, Refusal> {
    let read = |text: &str| Reader::new(call, verb, text).read();
    read(typed).map_err(|question| {
        let Question { unclear, offers } = question.settled(read);
        call.ask(Question::new(unclear, offers.iter().map(|offer| spaced(&[offer, apart]))))
    })
}

struct Reader<'a> {
    call: &'a Call<'a>,
    verb: Verb<'a>,
    typed: Typed<'a>,
    entry: Entry,
    name: Range<usize>,
    /// One of Avrae's flags was typed, such as `-hp`.
    has_flag: bool,
    /// Dice of hit points, and a modifier that may be theirs or for initiative: `hp 2d8 +2`.
    after_hit_dice: Option<(usize, Range<usize>)>,
}

impl<'a> Reader<'a> {
    fn new(call: &'a Call<'a>, verb: Verb<'a>, text: &'a str) -> Self {
        let (typed, entry) = (Typed::new(text), Entry::default());
        Self { call, verb, typed, entry, name: 0..0, has_flag: false, after_hit_dice: None }
    }

    fn read(mut self) -> Result<Entry, Question> {
        let first_end = self.typed.word_end(0);
        let is_led = self.is_name(first_end)
            && (self.number(0..first_end).is_some()
                || self.typed.is_sign(0, "+-")
                || self.count(0..first_end).is_some());
        let start = if is_led { first_end } else { 0 };
        self.name = start..self.name_end(start);
        let name = self.typed.text(self.name.clone()).split([',', '，']).map(plain_name);
        self.entry.name = Vec::from_iter(name.filter(|it| !it.is_empty())).join(",");
        if let Some(at) = self.prose_in_name() {
            let quoted = format!("\"{}\"", self.entry.name.replace(',', "\",\""));
            let named = self.typed.with(self.name.clone(), &quoted);
            let may_be_name = match self.verb {
                Verb::Set(fight) => !names::candidates(fight, &self.entry.name).is_empty(),
                _ => self.entry.name.split(',').all(|it| check_name(it).is_ok()),
            };
            return Err(self.about_prose(at..self.name.end, may_be_name.then_some(named)));
        }
        let mut at = self.name.end;
        while at < self.typed.end() {
            at = self.part(at)?;
        }
        if is_led {
            self.lead(first_end)?;
        }
        if let Some((start, modifier)) = self.after_hit_dice.clone() {
            self.place_modifier(start, modifier)?;
        }
        Ok(self.entry)
    }

    fn number(&self, places: Range<usize>) -> Option<i64> {
        self.typed.plain(places).replace(dicebot_chat::words::MINUS_SIGNS, "-").parse().ok()
    }

    /// `6`, `6x` or `x6`.
    fn count(&self, places: Range<usize>) -> Option<usize> {
        let plain = self.typed.plain(places);
        let digits = plain.trim_matches(['x', '×']);
        let is_digits = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_digits.then(|| digits.parse().unwrap_or(usize::MAX))
    }

    fn is_advantage(&self, at: usize) -> bool {
        let phrase = phrase_at(&self.typed.tokens, at).filter(|it| it.slip.is_none());
        phrase.is_some_and(|it| matches!(it.meaning, Meaning::Advantage | Meaning::Disadvantage))
    }

    /// The end of a rule word here that takes no value, as a sentence may hold one: `with advantage`.
    fn switch_end(&self, start: usize) -> Option<usize> {
        let at = start + usize::from(self.is_lead(start));
        (self.is_advantage(at) || self.typed.is_word(at, &VISIBILITY)).then_some(at + 1)
    }

    /// Where words start that were read as the name and may be a note: `+2 surprised`, `Bat no adv`.
    fn prose_in_name(&self) -> Option<usize> {
        let (typed, Range { start, end }) = (&self.typed, self.name.clone());
        let is_joining = matches!(self.verb, Verb::Join);
        let own = self.call.character.as_ref().filter(|_| is_joining).map(|it| it.character.key());
        if start == end
            || typed.kind(end - 1) == Some(TokenKind::Quoted)
            || own == Some(Stats::key(&self.entry.name))
        {
            return None;
        } else if own.is_some() && typed.is_sign(0, "+-") {
            return Some(start);
        }
        // The first word is a name for sure where one is needed.
        let first = match self.verb {
            Verb::Add => start + 1,
            Verb::Set(_) if start == 0 => return None,
            _ => start,
        };
        self.switch_end(end).filter(|_| self.typed.is_lowercase_word(end - 1))?;
        (first..end)
            .find(|&at| self.typed.is_lowercase_word(at) && (at == start || !typed.is_glued(at)))
    }

    /// Whether the word only leads up to what follows it: `with advantage`, `init +2`.
    fn is_lead(&self, at: usize) -> bool {
        let typed = &self.typed;
        let has_value = typed.is_operand(at + 1) || typed.is_sign(at + 1, "+-=");
        let is_field = typed.is_word(at, &["init", "initiative"]) && has_value;
        (is_field && at > 0 && !typed.is_glued(at))
            || (typed.is_word(at, &["with", "at"]) && self.is_advantage(at + 1))
    }

    /// Whether these tokens are a word that no stat or macro makes a roll of.
    fn is_prose(&self, places: Range<usize>) -> bool {
        let word = self.typed.text(places.clone());
        let mut macros = self.call.person.macros.iter().chain(&self.call.community.macros);
        places.len() == 1
            && !self.typed.is_operand(places.start)
            && !self.call.has_stat(word)
            && !macros.any(|it| it.is_regex() || it.pattern() == word)
    }

    fn is_name(&self, at: usize) -> bool {
        let typed = &self.typed;
        let is_counted = at > 0 && self.count(at..typed.word_end(at)).is_some();
        // `Hidden Archer` is a name.
        let is_keyword = typed.is_word(at, &KEYWORDS)
            && (at > 0 || typed.is_word(at, &["hp", "ac"]) || !self.is_name(1));
        let is_rule = is_keyword
            || is_counted
            || self.is_advantage(at)
            || self.is_lead(at)
            || typed.is_sign(at + 1, "(") && typed.is_glued(at + 1);
        match (typed.kind(at), self.verb) {
            (Some(TokenKind::Quoted), _) => true,
            (Some(TokenKind::Word), _) => !is_rule,
            // `w2` is Wolf2.
            (Some(TokenKind::Dice), Verb::Set(fight)) => {
                !names::candidates(fight, typed.text(at..at + 1)).is_empty()
            }
            _ => false,
        }
    }

    fn name_end(&self, start: usize) -> usize {
        let typed = &self.typed;
        let stat_end = typed.amount_end(0, false, &|name| self.call.has_stat(name));
        let stats = self.call.character.as_ref().filter(|_| matches!(self.verb, Verb::Join));
        if stats.is_some_and(|it| !it.stats.named_in(typed.text(0..stat_end)).is_empty()) {
            return start;
        }
        let is_known = |end: usize| matches!(self.verb, Verb::Set(fight) if !names::candidates(fight, typed.text(start..end)).is_empty());
        let goes_on = |at: usize| match typed.kind(at) {
            _ if at == start => self.is_name(at),
            Some(TokenKind::Sign(',')) => self.is_name(at + 1),
            Some(TokenKind::Sign('+' | '=')) => false,
            _ if typed.is_glued(at) => true,
            Some(TokenKind::Number) => at == start + 1 && is_known(at + 1),
            _ => self.is_name(at),
        };
        (start..typed.end()).find(|&at| !goes_on(at)).unwrap_or(typed.end())
    }

    fn amount_end(&self, start: usize) -> usize {
        self.typed.amount_end(start, false, &|name| self.call.has_stat(name))
    }

    /// Reads what starts at this place after the name, and gives its end.
    fn part(&mut self, start: usize) -> Result<usize, Question> {
        let is_flag = self.typed.is_sign(start, "-")
            && self.typed.is_glued(start + 1)
            && self.typed.kind(start + 1) == Some(TokenKind::Word)
            && (self.typed.is_word(start + 1, &KEYWORDS)
                || !self.call.has_stat(self.typed.text(start + 1..start + 2)));
        self.has_flag |= is_flag;
        let at = start + usize::from(is_flag);
        let (typed, word_end) = (&self.typed, self.typed.word_end(at));
        let value = at + 1 + usize::from(typed.is_sign(at + 1, "=:"));
        let (is_word, is_flag_of) =
            (|words| typed.is_word(at, words), |it| is_flag && typed.is_word(at, &[it]));
        let missing = |unclear: &str| Err(Question::new(unclear, []));
        if typed.is_sign(at, ",;") || self.is_lead(at) {
            return Ok(at + 1);
        } else if is_word(&VISIBILITY) || is_flag_of("h") {
            self.entry.is_hidden = Some(!is_word(&["shown", "visible"]));
            return Ok(at + 1);
        } else if self.is_advantage(at) {
            self.entry.advantage = spaced(&[&self.entry.advantage, typed.text(at..at + 1)]);
            return Ok(at + 1);
        }
        // `21 hp` is `hp 21`.
        let is_after = typed.is_operand(at)
            && typed.is_word(at + 1, &["hp", "ac"])
            && !typed.is_operand(at + 2)
            && !typed.is_sign(at + 2, "=:");
        if is_after && typed.is_word(at + 1, &["hp"]) {
            self.entry.hp = Some(typed.plain(at..at + 1));
            return Ok(at + 2);
        } else if let Some(ac) = self.number(at..at + 1).filter(|_| is_after) {
            self.entry.ac = Some(ac);
            return Ok(at + 2);
        }
        let end = self.amount_end(value);
        if is_word(&["hp"]) {
            if end == value || typed.is_word(value, &KEYWORDS) {
                return missing("A number or dice must follow hp, as in hp 11 or hp 2d6+2.");
            }
            self.entry.hp = Some(typed.plain(value..end));
            let is_bare_dice = end == value + 1 && typed.kind(value) == Some(TokenKind::Dice);
            if is_bare_dice
                && typed.is_sign(end, "+-")
                && typed.kind(end + 1) == Some(TokenKind::Number)
            {
                let modifier = end..self.amount_end(end);
                self.after_hit_dice = Some((start, modifier.clone()));
                return Ok(modifier.end);
            }
        } else if is_word(&["ac"]) {
            let Some(ac) = self.number(value..end) else {
                return missing("A number must follow ac, as in ac 15.");
            };
            self.entry.ac = Some(ac);
        } else if is_flag_of("p") {
            // Without a number of its own, it makes a result of the one before the name.
            let Some(result) = self.number(value..end) else {
                let first = self.number(0..self.name.start);
                let first = first.ok_or_else(|| Question::new("A number must follow -p.", []))?;
                self.entry.initiative = format!("={first}");
                return Ok(at + 1);
            };
            self.entry.initiative = format!("={result}");
        } else if is_flag_of("b") && end > value {
            let sign = if typed.is_sign(value, "+-") { "" } else { "+" };
            self.entry.bonus += &format!("{sign}{}", typed.plain(value..end));
        } else if let Some(count) = self.count(value..end).filter(|_| is_flag_of("n")) {
            self.entry.count = Some(count);
        } else if is_flag {
            let has_value = word_end < typed.end()
                && !typed.is_sign(word_end, "+-=")
                && !typed.is_word(word_end, &KEYWORDS);
            let end = if has_value { typed.word_end(word_end) } else { word_end };
            let unclear = format!("I have no {}.", clip(typed.text(start..word_end), 30));
            return Err(Question::new(unclear, [typed.with(start..end, "")]));
        } else if let Some(count) = self.count(at..word_end).filter(|_| word_end > at + 1) {
            self.entry.count = Some(count);
            return Ok(word_end);
        } else {
            return self.initiative(at);
        }
        Ok(end)
    }

    fn initiative(&mut self, at: usize) -> Result<usize, Question> {
        let typed = &self.typed;
        if typed.is_sign(at, "=") {
            let end = self.amount_end(at + 1);
            self.entry.initiative = format!("={}", typed.plain(at + 1..end));
            return Ok(end);
        }
        let mut end = self.amount_end(at).max(at + 1);
        let is_first = self.entry.initiative.is_empty();
        let option = phrase_at(&typed.tokens, at)
            .filter(|it| !is_first && matches!(it.meaning, Meaning::Option(_)));
        if let Some(option) = option {
            end = at + option.length;
        } else if typed.plain(at..end) == "0" {
            self.entry.initiative += "+0";
            return Ok(end);
        } else if typed.kind(at) == Some(TokenKind::Number) && end == at + 1 {
            return Err(self.about_number(at));
        } else if !(typed.is_sign(at, "+-") || is_first) || self.is_prose(at..end) {
            return Err(self.about_words(at));
        }
        self.entry.initiative += if is_first { "" } else { " " };
        self.entry.initiative += &typed.plain(at..end);
        Ok(end)
    }

    /// The number before the name says how many. Avrae has its modifier there.
    fn lead(&mut self, end: usize) -> Result<(), Question> {
        let (typed, lead) = (&self.typed, self.typed.plain(0..end));
        let has_initiative = !self.entry.initiative.is_empty();
        let is_bare = self.number(0..end).is_some();
        let is_avraes =
            self.has_flag && (!has_initiative || self.entry.initiative.starts_with('='));
        let count = self
            .count(0..end)
            .filter(|&count| count > 0 && !(is_bare && (is_avraes || self.entry.count.is_some())));
        match count {
            Some(count) if is_bare && !has_initiative && self.call.notation == Notation::Avrae => {
                let offers =
                    [format!("+{count}"), format!("{count}x")].map(|it| typed.with(0..end, &it));
                return Err(Question::new(
                    format!("Is {count} the modifier, or how many?"),
                    offers,
                ));
            }
            Some(count) => self.entry.count = Some(count),
            None if has_initiative => {}
            None if typed.is_sign(0, "+-") => self.entry.initiative = lead,
            None => self.entry.initiative = format!("+{lead}"),
        }
        Ok(())
    }

    /// With another initiative, the modifier is that of the hit points.
    fn place_modifier(&mut self, start: usize, modifier: Range<usize>) -> Result<(), Question> {
        let typed = &self.typed;
        let (hp, shown) = (typed.text(start..modifier.start), typed.plain(modifier.clone()));
        if self.entry.initiative.is_empty() {
            let offers = [format!("{hp}{shown}"), format!("{shown} {hp}")];
            let unclear = format!("Is {} for hit points, or for initiative?", clip(&shown, 20));
            return Err(Question::new(
                unclear,
                offers.map(|it| typed.with(start..modifier.end, &it)),
            ));
        }
        self.entry.hp.get_or_insert_default().push_str(&shown);
        Ok(())
    }
}
