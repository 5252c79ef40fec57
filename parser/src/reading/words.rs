//! The rule for the words beside a roll. Each is a rule word, a name or prose, by what is known.
//!
//! With no prose, every rule word counts. With no rule word, they are the label. With both, the codes
//! directly after the roll and a target at the very end count, and any other rule word is asked about.

use std::ops::Range;

use smallvec::SmallVec;

use super::asking::{Beside, Doubt};
use super::transforms::{DiceTerm, Piece, Rank, dice_terms};
use super::{Reader, mixing};
use crate::ast::{Action, End, Expr, Step};
use crate::command::Context;
use crate::error::Result;
use crate::lexer::{Token, TokenKind, tokens};
use crate::notation::Notation;
use crate::stats::{Stats, Value};
use crate::vocabulary::{Meaning, Phrase, phrase_at};

/// These signs only punctuate. Any other may say something, as `?` and an emoji do, and is prose.
const PUNCTUATION: &str = ",.:;!()[]*_/-&";

/// What a rule word asks for. A text is in the dice language's spelling.
#[derive(Clone, PartialEq, Eq)]
pub enum Rule {
    Advantage(End),
    Critical,
    /// `dc 15`, and its number.
    Target(String, String),
    /// `>= 15`: the relation and the bound.
    Test(String, String),
    /// `+1d4`.
    Term(String),
    /// `k3`.
    Option(String),
    /// The spellings that it may have.
    Unclear(Vec<String>),
    /// Dice or a saved roll with no sign before it, which may be added or be a roll of its own.
    Roll,
    /// The name of a die that is added, as `bless` is, with its term.
    Die(&'static str),
}

/// A rule word, where it stands in the words.
pub struct RuleWord {
    pub rule: Rule,
    pub span: Range<usize>,
    pub is_code: bool,
    /// Where a misspelt word stands, and its right spelling.
    pub slip: Option<(Range<usize>, &'static str)>,
    /// Nothing but codes and punctuation stands between it and the roll.
    pub is_direct: bool,
    /// Nothing but punctuation follows it.
    is_last: bool,
}

enum Kind {
    Rule(Rule),
    Name,
    Prose,
    Punctuation,
}

/// The rule words among `words`, and whether any of the others is prose. Saved rolls are rule words
/// only if `adds_saved_rolls`.
pub fn sorted(words: &str, context: &Context<'_>, adds_saved_rolls: bool) -> (Vec<RuleWord>, bool) {
    let stats = context.stats;
    let all: SmallVec<[Token<'_>; 12]> = tokens(words).collect();
    let (mut rules, mut has_prose, mut is_direct, mut next) =
        (Vec::<RuleWord>::new(), false, true, 0);
    while let Some(token) = all.get(next) {
        let phrase = phrase_at(&all, next);
        let stat = stats.and_then(|stats| stats.at_start(&words[token.start..]));
        let stat = stat.filter(|_| phrase.is_none_or(|it| it.number.is_none()));
        let signed =
            signed(words, &all, next, stats).or_else(|| stat_after_word(words, &all, next, stats?));
        let (kind, length, phrase) = match (signed, stat, phrase) {
            (Some((rule, length)), ..) => (Kind::Rule(rule), length, None),
            (_, Some((bytes, stat)), _) => {
                let is_added = matches!(&stat.value, Value::Roll(roll, _) if adds_saved_rolls && !roll.contains("d20"));
                let length =
                    all[next..].iter().take_while(|it| it.start < token.start + bytes).count();
                (if is_added { Kind::Rule(Rule::Roll) } else { Kind::Name }, length, None)
            }
            // The `/2` of `1/2` and the `x2` of `box2` are parts of a word.
            (.., Some(phrase)) if token.is_spaced || next == 0 || !all[next - 1].is_operand() => {
                (kind_of(&phrase, &all[next..next + phrase.length]), phrase.length, Some(phrase))
            }
            _ => match token.kind {
                TokenKind::Dice => (Kind::Rule(Rule::Roll), 1, None),
                TokenKind::Word if is_rule_with_digits(&all[next..]) => {
                    (Kind::Rule(Rule::Unclear(Vec::new())), 2, None)
                }
                TokenKind::Word
                    if context.doubling_words().any(|it| it.eq_ignore_ascii_case(token.text)) =>
                {
                    (Kind::Rule(Rule::Critical), 1, None)
                }
                TokenKind::Quoted => (Kind::Name, 1, None),
                TokenKind::Sign(sign) if PUNCTUATION.contains(sign) => (Kind::Punctuation, 1, None),
                _ => (Kind::Prose, 1, None),
            },
        };
        next += length;
        if !matches!(kind, Kind::Punctuation) {
            rules.last_mut().into_iter().for_each(|last| last.is_last = false);
        }
        has_prose |= matches!(kind, Kind::Prose);
        match kind {
            Kind::Rule(rule) => {
                let is_code =
                    phrase.map_or(matches!(rule, Rule::Term(_) | Rule::Test(..)), |it| it.is_code);
                let slip = phrase.and_then(|it| it.slip).map(|(typed, word)| (typed.span(), word));
                let span = token.start..all[next - 1].span().end;
                rules.push(RuleWord { rule, span, is_code, slip, is_direct, is_last: true });
                is_direct &= is_code;
            }
            Kind::Name | Kind::Prose => is_direct = false,
            Kind::Punctuation => {}
        }
    }
    (rules, has_prose)
}

/// The term of `plus dex`, and its number of tokens.
fn stat_after_word(
    words: &str,
    all: &[Token<'_>],
    start: usize,
    stats: &Stats,
) -> Option<(Rule, usize)> {
    let name = all.get(start + 1)?;
    let end = name.start + stats.at_start(&words[name.start..])?.0;
    let operand = Token { kind: TokenKind::Variable, text: &words[name.start..end], ..*name };
    let Meaning::Term(spelling) = phrase_at(&[all[start], operand], 0)?.meaning else {
        return None;
    };
    let length = all[start..].iter().take_while(|token| token.start < end).count();
    Some((Rule::Term(spelling.replace('N', operand.text)), length))
}

/// Whether the tokens start as `adv2` does, which some rollers take for two more dice.
pub fn is_rule_with_digits(all: &[Token<'_>]) -> bool {
    let changes_dice = |phrase: Phrase<'_>| {
        matches!(phrase.meaning, Meaning::Advantage | Meaning::Disadvantage | Meaning::Critical)
    };
    matches!(all, [_, next, ..] if next.is_operand() && !next.is_spaced)
        && phrase_at(&all[..1], 0).is_some_and(changes_dice)
}

fn kind_of(phrase: &Phrase<'_>, tokens: &[Token<'_>]) -> Kind {
    let number = phrase.number.map(|number| number.plain()).unwrap_or_default();
    let spelled = |spelling: &str| spelling.replace('N', &number);
    Kind::Rule(match phrase.meaning {
        Meaning::Advantage => Rule::Advantage(End::Highest),
        Meaning::Disadvantage => Rule::Advantage(End::Lowest),
        Meaning::Critical => Rule::Critical,
        Meaning::Target => {
            let is_known =
                |word: &String| ["dc", "ac"].iter().any(|known| word.eq_ignore_ascii_case(known));
            let word =
                tokens.iter().map(Token::plain).find(is_known).unwrap_or_else(|| "vs".to_owned());
            let space = if tokens.len() == 2 && !tokens[1].is_spaced { "" } else { " " };
            Rule::Target(format!("{word}{space}{number}"), number)
        }
        Meaning::Term(spelling) => Rule::Term(spelled(spelling)),
        Meaning::Option(spelling) => Rule::Option(spelled(spelling)),
        Meaning::Unclear(spellings) => {
            Rule::Unclear(spellings.split_whitespace().map(spelled).collect())
        }
        Meaning::Die(term) => Rule::Die(term),
        Meaning::Name => return Kind::Name,
        Meaning::Amount(_) | Meaning::Prose => return Kind::Prose,
    })
}

/// The term or the test that starts with the sign at `all[start]`, and its number of tokens.
fn signed(
    words: &str,
    all: &[Token<'_>],
    start: usize,
    stats: Option<&Stats>,
) -> Option<(Rule, usize)> {
    matches!(all[start].kind, TokenKind::Sign(_)).then_some(())?;
    let is_relation =
        |token: &&Token<'_>| matches!(token.kind, TokenKind::Sign('<' | '>' | '=' | '≥' | '≤'));
    let relation = all[start..].iter().take(2).take_while(is_relation).count();
    let (sign, before) = (
        &all[start],
        start.checked_sub(1).filter(|_| !all[start].is_spaced).map(|at| all[at].kind),
    );
    let is_sum =
        matches!(sign.kind, TokenKind::Sign('+' | '-')) && before != Some(TokenKind::Number);
    let is_test = relation > 0
        && !matches!(before, Some(TokenKind::Sign(_)))
        && (start == 0 || sign.kind != TokenKind::Sign('='));
    (is_sum || is_test).then_some(())?;

    let first = start + relation.max(1);
    let operand = all.get(first)?;
    let stat_end = stats
        .and_then(|stats| stats.at_start(&words[operand.start..]))
        .map(|(bytes, _)| operand.start + bytes);
    let is_added_word = sign.kind == TokenKind::Sign('+')
        && sign.is_spaced
        && !operand.is_spaced
        && operand.kind == TokenKind::Word
        && phrase_at(all, first).is_none_or(|it| it.meaning == Meaning::Name);
    let is_unit = operand.kind == TokenKind::Number
        && all.get(first + 1).is_some_and(|it| !it.is_spaced && it.kind == TokenKind::Word);
    if is_unit && is_sum && phrase_at(all, first + 1).is_some_and(|it| it.meaning == Meaning::Name)
    {
        return Some((Rule::Term(sign.plain() + &operand.plain()), 2));
    }
    let opens_bracket =
        operand.kind == TokenKind::Sign('(') && all.get(first + 1).is_some_and(Token::is_operand);
    ((operand.is_operand() && !is_unit) || stat_end.is_some() || is_added_word || opens_bracket)
        .then_some(())?;

    // The term goes on to the next space, but for punctuation at its end.
    let is_inside =
        |token: &&Token<'_>| !token.is_spaced || stat_end.is_some_and(|end| token.start < end);
    let mut end = first + 1 + all[first + 1..].iter().take_while(is_inside).count();
    let ends_term = |token: &Token<'_>| match token.kind {
        TokenKind::Sign(')') => words[operand.start..token.start].contains('('),
        TokenKind::Sign(sign) => sign == ']',
        _ => true,
    };
    while end > first + 1 && !ends_term(&all[end - 1]) {
        end -= 1;
    }
    let plain = |tokens: &[Token<'_>]| {
        String::from_iter(tokens.iter().enumerate().flat_map(|(index, it)| {
            [if index > 0 && it.is_spaced { " " } else { "" }.to_owned(), it.plain()]
        }))
    };
    let (signs, value) = (plain(&all[start..first]), plain(&all[first..end]));
    Some((if is_test { Rule::Test(signs, value) } else { Rule::Term(signs + &value) }, end - start))
}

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
        let is_stated = word.slip.is_none() && (!has_prose || (word.is_code && word.is_direct));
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
            Rule::Advantage(_) => is_stated || !has_prose,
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
