//! The rule for the words beside a roll.
//!
//! With no prose, every rule word counts. With no rule word, they are the label. With both, the codes
//! directly after the roll and a target at the very end count, and any other rule word is asked about.

use super::asking::{Beside, Doubt};
use super::transforms::{DiceTerm, Piece, Rank, dice_terms};
use super::words::{Rule, RuleWord, sorted};
use super::{Reader, mixing};
use crate::ast::{Action, Expr, Step};
use crate::error::Result;
use crate::lexer::{TokenKind, tokens};
use crate::notation::Notation;
use crate::stats::Stats;
use crate::vocabulary::{Meaning, Phrase, phrase_at};

/// The dice of all instructions of some pieces.
pub fn all_dice(pieces: &[Piece]) -> impl Iterator<Item = (&Piece, DiceTerm<'_>)> {
    pieces.iter().flat_map(|piece| {
        let terms = piece.command.single_instructions().into_iter().flat_map(dice_terms);
        terms.map(move |term| (piece, term))
    })
}

/// The piece and the instruction that words are about: the first with a d20, or else the first.
fn main_instruction(pieces: &[Piece]) -> (usize, &Expr) {
    let all = pieces.iter().enumerate().flat_map(|(index, piece)| {
        piece.command.single_instructions().into_iter().map(move |instruction| (index, instruction))
    });
    let has_d20 = |(_, instruction): &(usize, &Expr)| {
        dice_terms(instruction).iter().any(|it| it.has_sides(20))
    };
    all.clone()
        .find(has_d20)
        .or_else(|| all.into_iter().next())
        .unwrap_or((0, &pieces[0].command.program.instructions[0]))
}

impl Reader<'_> {
    /// Applies the words `beside` a roll, whose own pieces are those from `own_start` on. Advantage
    /// and a critical hit reach back to the earlier ones if they find no dice among those.
    pub(super) fn apply(
        &mut self,
        beside: Beside<'_>,
        pieces: &mut [Piece],
        own_start: usize,
    ) -> Result<()> {
        let paid = self.expander.spend(4 * beside.words.len());
        self.note_if_exhausted(paid)?;
        let (mut rules, has_prose) = sorted(beside.words, self.context, self.depth == 0);
        let mut label = std::borrow::Cow::from(beside.words);
        if !rules.is_empty() {
            let terms = String::from_iter(rules.iter().filter_map(|it| match &it.rule {
                Rule::Term(term) => Some(&**term),
                _ => None,
            }));
            rules.retain(|word| {
                self.is_rule_here(word, has_prose, beside, &terms, pieces, own_start)
            });
            let is_taken = |word: &&RuleWord| {
                let is_target = matches!(word.rule, Rule::Target(..));
                word.slip.is_none()
                    && (!has_prose
                        || (word.is_code && word.is_direct)
                        || (is_target && word.is_last))
            };
            if let Some(unclear) = rules.iter().find(|word| !is_taken(word)) {
                return Err(beside.question(
                    Doubt::AmidProse,
                    unclear,
                    &rules,
                    &pieces[own_start..],
                ));
            }
            // A critical hit comes last, as it also doubles the dice that other words add.
            let mut in_order = Vec::from_iter(rules.iter().enumerate());
            in_order.sort_by_key(|(_, word)| word.rule == Rule::Critical);
            for (index, word) in in_order {
                let follows_target = index > 0
                    && matches!(rules[index - 1].rule, Rule::Target(..) | Rule::Test(..))
                    && beside.words[rules[index - 1].span.end..word.span.start].trim().is_empty();
                let outcome = if follows_target && matches!(word.rule, Rule::Term(_)) {
                    Err(Doubt::AfterTarget)
                } else if matches!(word.rule, Rule::Term(_))
                    && may_be_for_damage(beside.words, &pieces[own_start..])
                {
                    Err(Doubt::AttackOrDamage)
                } else {
                    self.transform(word, beside, pieces, own_start)
                };
                outcome
                    .map_err(|doubt| beside.question(doubt, word, &rules, &pieces[own_start..]))?;
            }
            // The working shows the terms and the target, so the label does not repeat them.
            let is_shown = |word: &&RuleWord| {
                matches!(word.rule, Rule::Term(_) | Rule::Target(..) | Rule::Test(..))
            };
            if rules.iter().any(|word| is_shown(&word)) {
                label = beside.without(rules.iter().filter(is_shown)).into();
            }
        }
        let own = &mut pieces[own_start..];
        let main = if own.len() > 1 { main_instruction(own).0 } else { 0 };
        own[main].add_to_label(&label);
        if !label.is_empty() && !beside.remark.is_empty() && own.len() == 1 {
            own[main].add_to_label("#");
        }
        own[main].add_to_label(beside.remark);
        Ok(())
    }

    /// Whether a word could change this roll. Amid prose, one that could not is a part of the label.
    /// `terms` are all that the words add.
    fn is_rule_here(
        &self,
        word: &RuleWord,
        has_prose: bool,
        beside: Beside<'_>,
        terms: &str,
        pieces: &[Piece],
        own_start: usize,
    ) -> bool {
        let own = &pieces[own_start..];
        let has_d20 = || all_dice(own).any(|(_, term)| term.has_sides(20));
        match &word.rule {
            Rule::Advantage(_)
                if all_dice(pieces).any(|(piece, term)| piece.command.is_one_die(&term, 20)) =>
            {
                true
            }
            // In `2d20k1+5 adv`, the word only names what is written.
            Rule::Advantage(end)
                if all_dice(own).any(|(_, term)| term.kept_of_two() == Some(*end)) =>
            {
                false
            }
            Rule::Advantage(_) => {
                !has_prose || (word.slip.is_none() && word.is_code && word.is_direct)
            }
            Rule::Critical => {
                !has_prose
                    || (self.doubles_dice()
                        && pieces[damage_start(pieces, own_start)..].iter().any(Piece::has_damage))
            }
            Rule::Target(..) => word.span.start == 0 || has_d20(),
            Rule::Die(_) => {
                has_d20()
                    && !terms.contains("d4")
                    && !all_dice(own).any(|(_, term)| term.has_sides(4))
            }
            Rule::Option(_) => all_dice(own).any(|(_, term)| !has_prose || term.count() != Some(1)),
            // In `d20+smite smite`, the word only names what is written.
            Rule::Roll => {
                !Stats::key(beside.roll).contains(&Stats::key(&beside.words[word.span.clone()]))
                    || beside.words[word.span.clone()].contains(char::is_numeric)
            }
            Rule::Test(..) | Rule::Term(_) | Rule::Unclear(_) => true,
        }
    }

    fn doubles_dice(&self) -> bool {
        self.context.doubling_words().next().is_some()
    }

    fn transform(
        &mut self,
        word: &RuleWord,
        beside: Beside<'_>,
        pieces: &mut [Piece],
        own_start: usize,
    ) -> Applied {
        let mut with_stats = |text: String| self.with_stats(&text, 0).map_err(|_| Doubt::Unclear);
        match &word.rule {
            Rule::Advantage(end) => {
                let (earlier, own) = pieces.split_at_mut(own_start);
                let has_d20 = own.iter_mut().chain(earlier).any(|piece| piece.give_advantage(*end));
                has_d20.then_some(()).ok_or(Doubt::NoSingleD20)
            }
            Rule::Critical => {
                let start = damage_start(pieces, own_start);
                for piece in &mut pieces[start..] {
                    self.take_in_terms(piece).map_err(|_| Doubt::Unclear)?;
                }
                pieces[start..]
                    .iter()
                    .any(Piece::has_damage)
                    .then_some(())
                    .ok_or(Doubt::NoDamage)?;
                pieces[start..]
                    .iter_mut()
                    .all(Piece::double_damage)
                    .then_some(())
                    .ok_or(Doubt::CannotDouble)?;
                self.doubles_dice().then_some(()).ok_or(Doubt::NoGameDoubles)
            }
            Rule::Term(term) => {
                let follows_number =
                    word.span.start == 0 && beside.roll.ends_with(char::is_numeric);
                add_term(&mut pieces[own_start..], with_stats(term.clone())?, follows_number)
            }
            Rule::Test(_, bound) if is_sum(bound) => Err(Doubt::Unclear),
            Rule::Test(relation, bound) => {
                let test = with_stats(format!(" {relation} {bound}"))?;
                self.add_target(&mut pieces[own_start..], test)
            }
            Rule::Target(target, _) => {
                self.add_target(&mut pieces[own_start..], format!(" {target}"))
            }
            Rule::Option(option) => add_option(&mut pieces[own_start..], option),
            Rule::Unclear(_) | Rule::Roll | Rule::Die(_) => Err(Doubt::Unclear),
        }
    }

    /// Only a d20's total is judged without a question, as other dice are often counted or rolled under.
    fn add_target(&mut self, own: &mut [Piece], test: String) -> Applied {
        own.iter_mut().for_each(|piece| mixing::into_diceparser(self, piece));
        let (index, instruction) = main_instruction(own);
        let command = &own[index].command;
        let is_d20 = |term: &DiceTerm<'_>| {
            term.has_sides(20) && (term.count() == Some(1) || term.kept_of_two().is_some())
        };
        let is_open =
            ending(instruction).is_none() && !own[index].has_target() && !instruction.has_text();
        if !is_open
            || !dice_terms(instruction).iter().any(is_d20)
            || command.notation() != Notation::DiceParser
        {
            return Err(Doubt::Unclear);
        }
        let end = instruction.place().range_in(command.text()).end;
        own[index].insert(end, Rank::Target, test);
        Ok(())
    }
}

/// Whether a roll has both an attack and its damage, and `words` speak of the damage.
fn may_be_for_damage(words: &str, own: &[Piece]) -> bool {
    let all = Vec::from_iter(tokens(words));
    let is_of_damage = |phrase: Phrase<'_>| phrase.is_damage || phrase.meaning == Meaning::Critical;
    own.iter().any(Piece::has_damage)
        && all_dice(own).any(|(_, term)| term.has_sides(20))
        && (0..all.len()).filter_map(|start| phrase_at(&all, start)).any(is_of_damage)
}

/// Whether a rule word could be applied, or why it must be asked about.
type Applied = std::result::Result<(), Doubt>;

/// Whether the bound of a test has arithmetic or dice.
pub fn is_sum(bound: &str) -> bool {
    tokens(bound).any(|token| matches!(token.kind, TokenKind::Dice | TokenKind::Sign(_)))
}

/// The verdict or the count of successes that ends an instruction.
fn ending(instruction: &Expr) -> Option<&Step> {
    instruction
        .as_chain()
        .1
        .last()
        .filter(|step| matches!(step.action, Action::Verdict(..) | Action::Score(_)))
}

/// A term goes before a target, unless it `follows_number` of that and so may be meant for it.
fn add_term(own: &mut [Piece], term: String, follows_number: bool) -> Applied {
    let (index, instruction) = main_instruction(own);
    let text = own[index].command.text();
    let end = match ending(instruction) {
        Some(Step { action: Action::Verdict(..), place }) if !follows_number => {
            text[..place.offset_in(text)].trim_end().len()
        }
        Some(_) => return Err(Doubt::AfterTarget),
        None if instruction.has_text() => return Err(Doubt::Unclear),
        None => instruction.place().range_in(text).end,
    };
    own[index].insert(end, Rank::Term, term);
    Ok(())
}

/// An option in words counts only where there is one pool that it can be for.
fn add_option(own: &mut [Piece], option: &str) -> Applied {
    let [piece] = own else { return Err(Doubt::Unclear) };
    let [(_, term)] = &Vec::from_iter(all_dice(std::slice::from_ref(piece)))[..] else {
        return Err(Doubt::Unclear);
    };
    if piece.command.notation() != Notation::DiceParser
        || !term.is_summed
        || term.count() == Some(1)
        || piece.has_option()
    {
        return Err(Doubt::Unclear);
    }
    let end = term.end_of_options().range_in(piece.command.text()).end;
    piece.insert(end, Rank::Dice, option.to_owned());
    Ok(())
}

/// The first of the pieces that a critical hit doubles: the roll's own if they have damage, and else
/// also those before them that have no label.
fn damage_start(pieces: &[Piece], own_start: usize) -> usize {
    let unlabelled =
        pieces[..own_start].iter().rev().take_while(|piece| piece.label.is_empty()).count();
    if pieces[own_start..].iter().any(Piece::has_damage) {
        own_start
    } else {
        own_start - unlabelled
    }
}
