//! The grammar of `cond`: `[off] [NAMES] CONDITION, CONDITION`.

use dicebot_chat::typed::{Question, Typed, spaced};
use dicebot_chat::words::{first_word, quoted_if_needed, without_full_stop};
use dicebot_framework::Call;
use dicebot_services::sheets::plain_name;
use dicebot_tabletop::fight::Fight;
use dicebot_tabletop::game::{Game, WrittenCondition, split_conditions};
use dicebot_tabletop::sheet::{MOST_CONDITIONS, MOST_ROUNDS, is_valid_name};
use diceparser::{Stats, TokenKind, WordList, is_one_edit};

use super::mentions::Names;
use crate::fights::view::questions::Doubt;
use dicebot_services::fights::targets::{self, TargetError};

pub enum ConditionChange {
    Add(String, Box<WrittenCondition>),
    /// An empty name ends all conditions.
    End(String),
}

pub struct ConditionCommand<'t> {
    /// The names and the condition.
    text: &'t str,
    /// A word such as `off` stood before the text.
    ends: bool,
}

impl<'t> ConditionCommand<'t> {
    pub fn new(fight: &Fight, typed: &'t str) -> Self {
        let text = without_full_stop(Typed::new(typed).rest(0));
        let (verb, rest) = first_word(text);
        let ends = is_ending(verb) && fight.candidates(verb).is_empty();
        Self { text: if ends { rest } else { text }, ends }
    }

    /// Gives the places of those whom the command is for, and the text after their names.
    pub fn targets(
        &self,
        call: &Call<'_>,
        fight: &Fight,
        game: &Game,
    ) -> Result<(Vec<usize>, &'t str), TargetError> {
        let (word, rest) = first_word(self.text);
        if WordList::SPEAKER.has(word) {
            return Ok((targets::find_or_own(call, fight, word)?, rest));
        }
        let is_like_name =
            || !fight.candidates(word).is_empty() || fight.nearest_name(word).is_some();
        let is_one_word = rest.is_empty()
            || is_ending(rest)
            || rest.trim_start_matches(['+', '-']).starts_with(|c: char| c.is_ascii_digit())
            || Typed::new(rest).spelled_number(0).is_some();
        let first = self.text.split(',').next().unwrap_or_default();
        let starts_with_condition = (game.condition(first).is_some()
            || game.with_condition_before_dice(first).is_some())
            && fight.candidates(word).is_empty();
        let names = Names::of(call, fight);
        let typed = Typed::new(self.text);
        let names_nobody = || {
            (1..typed.end())
                .all(|at| names.mention_at(&typed, at).is_none_or(|found| found.is_faint))
        };
        match targets::at_start(fight, self.text) {
            // A player's `prone 2` is about their own combatant.
            Err(error)
                if (is_one_word && !is_like_name())
                    || (starts_with_condition && names_nobody()) =>
            {
                Ok((targets::find_or_own(call, fight, "").map_err(|_| error)?, self.text))
            }
            found => found,
        }
    }

    /// Asks about a command such as `prone Goblin1`, whose name comes after the condition.
    pub fn names_last(&self, call: &Call<'_>, fight: &Fight, game: &Game) -> Option<Question> {
        let (typed, names) = (Typed::new(self.text), Names::of(call, fight));
        let mention = (1..typed.end()).find_map(|at| names.mention_at(&typed, at))?;
        let (whose, rest) = (names.typed(&mention), typed.with(mention.tokens.clone(), ""));
        let is_plain =
            mention.tokens.start == 1 && read(call, fight, game, &[], &whose, &rest, false).is_ok();
        let doubt = Doubt::NamesLast(whose.clone());
        is_plain.then(|| Question::new(doubt, [spaced(&[&whose, &rest])]))
    }

    /// Reads the `rest` after the names. It gives `None` if conditions are only to be shown.
    pub fn changes(
        &self,
        call: &Call<'_>,
        fight: &Fight,
        game: &Game,
        places: &[usize],
        rest: &str,
    ) -> Option<Result<Vec<ConditionChange>, Question>> {
        (self.ends || !rest.is_empty()).then_some(())?;
        let (whose, names) = (&self.text[..self.text.len() - rest.len()], Names::of(call, fight));
        let mut parts = split_conditions(game, rest);
        // In `prone, Ogre` the comma may part names, which is asked about.
        if parts[1..]
            .iter()
            .any(|part| names.mention_at(&Typed::new(part), 0).is_some_and(|found| !found.is_faint))
        {
            parts = vec![rest];
        }
        let is_off = |word: Option<&str>| word.is_some_and(is_ending);
        let ends = self.ends
            || (parts.len() > 1
                && (is_off(rest.split(' ').next()) || is_off(rest.rsplit(' ').next())));
        let of_part = |(index, part): (usize, &&str)| {
            let before = String::from_iter(parts[..index].iter().map(|part| format!("{part}, ")));
            let after =
                String::from_iter(parts[index + 1..].iter().map(|part| format!(", {part}")));
            let in_list = |offer: &String| match offer
                .strip_prefix(whose.trim_end())
                .filter(|rest| !rest.starts_with(','))
            {
                Some(rest) => {
                    Some(spaced(&[whose, &format!("{before}{}{after}", rest.trim_start())]))
                }
                None => (parts.len() == 1).then(|| offer.clone()),
            };
            read(call, fight, game, places, whose, part, ends).map_err(|question| {
                Question::new(question.unclear, question.offers.iter().filter_map(in_list))
            })
        };
        Some(parts.iter().take(MOST_CONDITIONS + 1).enumerate().map(of_part).collect())
    }
}

fn is_ending(word: &str) -> bool {
    WordList::ENDING.has(word)
}

/// Reads `[off] NAME [off]`, or a name with its value, rounds and effects. It is for the combatants at
/// `places`, whose names were typed as `whose`.
fn read(
    call: &Call<'_>,
    fight: &Fight,
    game: &Game,
    places: &[usize],
    whose: &str,
    text: &str,
    ends: bool,
) -> Result<ConditionChange, Question> {
    let reordered = game.with_condition_before_dice(text);
    let typed = Typed::new(reordered.as_deref().unwrap_or(text));
    let last = typed.end();
    let is_last_off =
        last > 0 && typed.is_listed(last - 1, WordList::ENDING) && !typed.is_glued(last - 1);
    let last = last - usize::from(is_last_off);
    let is_first_off = typed.is_listed(0, WordList::ENDING) && !typed.is_glued(1)
        || typed.is_sign(0, "-") && last > 1;
    let start = usize::from(is_first_off || typed.is_sign(0, "+")).min(last);
    let is_link = |&at: &usize| {
        at + 1 < last && typed.is_listed(at, WordList::BECOMES) && !typed.is_glued(at + 1)
    };
    let start = start + (start..last).take_while(is_link).count();
    let written = WrittenCondition::read(game, &typed, start..last);
    let end = written.name.end;
    let name = plain_name(typed.text(start..end).trim_end_matches(','));
    let has_no_rounds = written.rounds.as_ref().is_some_and(|(count, _)| count == "0");
    if ends || is_first_off || is_last_off || has_no_rounds {
        return Ok(ConditionChange::End(written.with_kind_of_damage(name)));
    }

    if !name.starts_with(char::is_alphabetic) {
        return Ok(ConditionChange::Add(name, Box::new(written)));
    }
    // A number, a combatant or a condition within the name may have been meant to count.
    let (names, rest) = (Names::of(call, fight), typed.rest(end));
    let as_typed = is_valid_name(&name).then(|| spaced(&[whose, &format!("\"{name}\""), rest]));
    let ask = |doubt: Doubt, other: Option<String>| {
        Err(Question::new(doubt, other.into_iter().chain(as_typed.clone())))
    };
    let is_unquoted = typed.kind(start) != Some(TokenKind::Quoted);
    for at in (start..end).filter(|_| is_unquoted) {
        let is_joined =
            at > 0 && (typed.is_word(at - 1, &["and", "for"]) || typed.is_sign(at - 1, ",&"));
        let before = typed.text(start..at - usize::from(is_joined));
        let first =
            |more: &str| is_valid_name(before).then(|| spaced(&[more, &quoted_if_needed(before)]));
        let mention = names
            .mention_at(&typed, at)
            .filter(|found| at > start && !found.is_faint && !found.is_among(places));
        if let Some(mention) = mention {
            let other = names.typed_beside(&[mention], places);
            let doubt = Doubt::NameInCondition(other.clone());
            let both = first(format!("{},{other}", whose.trim_end()).trim_start_matches(','));
            let mut offers =
                Vec::from_iter(both.map(|both| spaced(&[&both, rest])).into_iter().chain(as_typed));
            if before.contains(' ') && !is_joined {
                offers.reverse();
            }
            return Err(Question::new(doubt, offers));
        }
        if (typed.is_operand(at) || typed.spelled_number(at).is_some()) && !typed.is_glued(at) {
            let number = typed.amount(at..at + 1);
            let doubt = Doubt::NumberInCondition(number.clone());
            let is_in_range =
                number.parse().map_or(true, |rounds| (1..=MOST_ROUNDS).contains(&rounds));
            return ask(
                doubt,
                first(whose).filter(|_| is_in_range).map(|start| spaced(&[&start, &number])),
            );
        }
    }
    let key = format!(" {} ", Stats::key(&name));
    let mut held = places.iter().flat_map(|&at| fight.conditions_of(at)).map(|held| held.name);
    let within = |other: &&str| {
        let part = format!(" {} ", Stats::key(other));
        // A long name is also noticed at the end of a word, as in `unrestrained`.
        let sought = &part[usize::from(other.len() > 4)..];
        is_unquoted && key != part && key.contains(sought)
    };
    let is_games =
        game.condition(&name).is_some_and(|(known, _)| known == game.condition_name(&name));
    if let Some(held) = held.find(|held| !is_games && within(&held.as_str())) {
        return ask(Doubt::HeldCondition(held.clone()), Some(spaced(&[whose, &held, "off"])));
    }
    let has_details = typed.is_listed(start + 1, WordList::DETAIL);
    let known = || {
        game.conditions
            .keys()
            .map(String::as_str)
            .chain(WordList::CONDITION.words().map(|(name, _)| name as &str))
    };
    // A mistyped condition of the game would change no roll.
    let mistyped = || {
        game.conditions
            .keys()
            .map(String::as_str)
            .find(|known| is_unquoted && known.len() > 4 && is_one_edit(key.trim(), known))
    };
    match known()
        .find(within)
        .or_else(mistyped)
        .filter(|_| !is_games && !has_details && as_typed.is_some())
    {
        Some(usual) => {
            ask(Doubt::KnownCondition(usual.to_owned()), Some(spaced(&[whose, usual, rest])))
        }
        None => Ok(ConditionChange::Add(name, Box::new(written))),
    }
}
