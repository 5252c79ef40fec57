//! The questions about an `init add`, `join` or `set` that has several readings, with their offers.

use std::ops::Range;

use dicebot_chat::reply::clip;
use dicebot_chat::typed::{Question, spaced};
use dicebot_tabletop::sheet::is_valid_name;
use diceparser::{Stats, TokenKind, phrase_at};

use super::fields::Verb;
use super::words::{EntryParser, VISIBILITY};
use crate::fights::view::questions::Doubt;

impl EntryParser<'_> {
    fn near_keyword(&self, at: usize) -> Option<&'static str> {
        let word = self.typed.text(at..at + 1);
        let slip = phrase_at(&self.typed.tokens, at).and_then(|phrase| Some(phrase.slip?.1));
        let near = || Stats::nearest(word, ["hidden", "shown"]).filter(|_| word.len() > 3);
        slip.or_else(near)
    }

    /// Asks what a number with no sign is for, as in `Rat 2` and `Guard 2 =4`.
    pub(super) fn about_number(&self, at: usize) -> Question {
        let (typed, name) = (&self.typed, &self.entry.name);
        let number = clip(&typed.plain(at..at + 1), 20);
        let is_rolled = |&at: &usize| {
            !typed.is_glued(at)
                && (typed.is_sign(at, "+=") || typed.is_sign(at, "-") && typed.is_operand(at + 1))
        };
        let has_initiative =
            !self.entry.initiative.is_empty() || (at + 1..typed.end()).any(|at| is_rolled(&at));
        let is_adding = matches!(self.verb, Verb::Add);
        if is_adding && self.is_name(at + 1) && at > 0 {
            let is_joined = typed.is_sign(at - 1, ",;") || typed.is_word(at - 1, &["and"]);
            let first = typed.text(0..at - usize::from(is_joined));
            let whole = format!("\"{}\"", typed.text(self.name.start..self.name_end(at + 1)));
            let one = typed.with(self.name.start..self.name_end(at + 1), &whole);
            let offers = [first.to_owned(), typed.rest(at).to_owned()]
                .into_iter()
                .chain((!is_joined && at == self.name.end).then_some(one));
            return Question::new(Doubt::TwoKinds, offers);
        }
        let may_be_name =
            at == self.name.end && !name.is_empty() && !matches!(self.verb, Verb::Set(_));
        let may_be_count = may_be_name && is_adding && self.name.start == 0;
        let may_be_hp = !may_be_name && self.entry.hp.is_none();
        let doubt = match (has_initiative, may_be_count) {
            (false, true) => Doubt::InitiativeNameOrCount,
            (false, _) if may_be_name => Doubt::InitiativeOrName,
            (false, _) if may_be_hp => Doubt::InitiativeOrHitPoints,
            (false, _) => Doubt::ModifierOrResult,
            (true, true) => Doubt::NameOrCount,
            (true, false) => Doubt::SpareNumber,
        };
        let instead = |text: &str| typed.with(at..at + 1, text);
        let named = format!("\"{} {number}\"", name.replace(',', "\",\""));
        let mut offers = [
            (!has_initiative, instead(&format!("+{number}"))),
            (!has_initiative, instead(&format!("={number}"))),
            (may_be_name, typed.with(self.name.start..at + 1, &named)),
            (may_be_count, spaced(&[&format!("{number}x"), &instead("")])),
            (may_be_hp, instead(&format!("hp {number}"))),
            (has_initiative && !may_be_count, instead("")),
        ];
        // Few modifiers have two digits.
        if number.len() > 1 {
            offers.swap(0, 1);
        }
        let fitting = offers.into_iter().filter_map(|(fits, offer)| fits.then_some(offer));
        Question::new(doubt(number), fitting)
    }

    /// Asks about words that are no field: a slip, more of the name, or a note.
    pub(super) fn about_words(&self, at: usize) -> Question {
        let typed = &self.typed;
        let ends = |&end: &usize| !typed.is_glued(end) && !self.is_name(end);
        let end = (at + 1..typed.end()).find(ends).unwrap_or(typed.end());
        let name = spaced(&[&self.entry.name, typed.text(at..end)]);
        let may_be_name = !matches!(self.verb, Verb::Set(_)) && is_valid_name(&name);
        let named =
            [typed.text(0..self.name.start), &name, typed.text(self.name.end..at), typed.rest(end)];
        let may_be_name = may_be_name && self.near_keyword(at).is_none();
        self.about_prose(at..end, may_be_name.then(|| spaced(&named)))
    }

    /// Asks what `words` are for. `named` is the reading in which they belong to the name.
    pub(super) fn about_prose(&self, words: Range<usize>, named: Option<String>) -> Question {
        let (typed, Range { start, end }) = (&self.typed, words.clone());
        let without = typed.with(words.clone(), "");
        // After a remark such as `I got a`, the number is what is unclear.
        if matches!(self.verb, Verb::Join(_))
            && words == self.name
            && start == 0
            && typed.kind(end) == Some(TokenKind::Number)
            && !self.is_name(end + 1)
            && let Err(mut question) = EntryParser::new(self.call, self.verb, &without).read()
        {
            question.offers.extend(named);
            return question;
        }
        // A word such as `unhidden` holds a rule word, and may mean either that or its opposite.
        let word = typed.plain(start..start + 1).to_lowercase();
        let mended = match VISIBILITY.into_iter().find(|held| word.ends_with(held)) {
            Some(held) => vec![opposite(held), held],
            None => Vec::from_iter(self.near_keyword(start)),
        };
        // Leaving `hidden` out of a `set` would not show anyone.
        let denied = |switch_end: usize| match self.verb {
            Verb::Set(_) if typed.is_word(switch_end - 1, &VISIBILITY) => {
                opposite(&typed.plain(switch_end - 1..switch_end).to_lowercase())
            }
            _ => "",
        };
        // A rule word beside prose may belong to the sentence, so one reading leaves it out.
        let without_later_rule = (end..typed.end()).find_map(|at| {
            let after = self.switch_end(at)?;
            Some(spaced(&[
                typed.text(0..start),
                typed.text(end..at),
                denied(after),
                typed.rest(after),
            ]))
        });
        let without_earlier_rule =
            (self.name.end..start).filter(|_| mended.is_empty()).find_map(|at| {
                let after = self.switch_end(at)?;
                Some(spaced(&[
                    typed.text(0..at),
                    denied(after),
                    typed.text(after..start),
                    typed.rest(end),
                ]))
            });
        let is_note = (typed.is_lowercase_word(start) || typed.is_lowercase_word(end - 1))
            && (without_later_rule.is_some()
                || without_earlier_rule.is_some()
                || matches!(self.verb, Verb::Join(_)));
        // Prose between the initiative and a rule word is no name: `+3 no adv`.
        let is_among_rules = self.switch_end(end).is_some()
            && self.is_like_prose(end - 1)
            && start > 0
            && (start >= self.name.end
                || typed.is_sign(0, "+-") && matches!(self.verb, Verb::Join(_)));
        let named = named.filter(|_| !is_among_rules);
        let mut offers = [named, without_later_rule, Some(without), without_earlier_rule];
        offers.rotate_left(usize::from(is_note));
        let doubt = Doubt::Prose(typed.text(words).to_owned());
        let mended = mended.into_iter().map(|word| typed.with(start..start + 1, word));
        Question::new(doubt, mended.chain(offers.into_iter().flatten()))
    }
}

/// The opposite of a word of visibility.
fn opposite(word: &str) -> &'static str {
    if matches!(word, "shown" | "visible") { "hidden" } else { "shown" }
}
