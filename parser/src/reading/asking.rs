//! Questions: what is unclear about a roll and its words, and a command for each reading.

use std::ops::Range;

use super::offers::with_option;
use super::rule::{all_dice, is_sum};
use super::transforms::Piece;
use super::words::{Rule, RuleWord};
use crate::ast::End;
use crate::error::Error;
use crate::notation::Notation;
use crate::syntax::is_quote;

/// In characters. A question quotes no more of a phrase.
const LONGEST_QUOTE: usize = 40;

/// A roll and what stands beside it, as they were typed.
#[derive(Clone, Copy)]
pub struct Beside<'t> {
    pub roll: &'t str,
    pub words: &'t str,
    /// What follows a `#`.
    pub remark: &'t str,
}

/// Why a rule word is asked about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    AmidProse,
    NoSingleD20,
    NoDamage,
    CannotDouble,
    NoGameDoubles,
    /// A term follows a target, and may be meant for that or for the roll.
    AfterTarget,
    AttackOrDamage,
    Unclear,
}

/// The parts with one space between them, and the comment after a `#`.
pub fn command(parts: &[&str], comment: &[&str]) -> String {
    let spaced = |parts: &[&str]| {
        Vec::from_iter(parts.iter().map(|it| it.trim()).filter(|it| !it.is_empty())).join(" ")
    };
    let (code, comment) = (spaced(parts), spaced(comment));
    if comment.is_empty() { code } else { format!("{code} # {comment}") }
}

pub fn quoted(words: &str) -> String {
    format!("“{}”", String::from_iter(words.chars().take(LONGEST_QUOTE)))
}

impl Beside<'_> {
    /// The words without some of them.
    pub fn without<'w>(&self, removed: impl Iterator<Item = &'w RuleWord>) -> String {
        let (mut kept, mut copied) = (Vec::new(), 0);
        for RuleWord { span, .. } in removed {
            kept.push(&self.words[copied..span.start]);
            copied = span.end;
        }
        kept.push(&self.words[copied..]);
        command(&kept, &[]).replace("()", "").trim_matches([',', '.', ' ']).to_owned()
    }

    pub fn as_label(&self) -> String {
        command(&[self.roll], &[self.words, self.remark])
    }

    /// The reading in which `word` is a part of the label, while the codes before it still count.
    fn with_label_from(&self, word: &RuleWord, rules: &[RuleWord]) -> String {
        let codes =
            rules.iter().take_while(|it| it.is_code && it.is_direct && it.span != word.span);
        let (codes, label) = self.words.split_at(codes.last().map_or(0, |last| last.span.end));
        command(&[self.roll, codes], &[label.trim_start_matches([',', ' ']), self.remark])
    }

    /// The question about `word`, which is one of the `rules` among the words.
    pub fn question(
        &self,
        doubt: Doubt,
        word: &RuleWord,
        rules: &[RuleWord],
        pieces: &[Piece],
    ) -> Error {
        let Self { roll, words, remark } = *self;
        if let Some((Range { start, end }, meant)) = word.slip.clone() {
            let mended = [&words[..start], meant, &words[end..]].concat();
            let unclear =
                format!("{} may be a slip for {}", quoted(&words[start..end]), quoted(meant));
            return Error::question(
                unclear,
                vec![command(&[roll, &mended], &[remark]), self.with_label_from(word, rules)],
            );
        }
        let typed = quoted(&words[word.span.clone()]);
        let unclear = match (doubt, &word.rule) {
            (_, Rule::Roll) => {
                format!("{typed} may be added to this roll, or be a roll of its own")
            }
            (_, Rule::Die(term)) => format!("{typed} may be a label, or ask for {term}"),
            (Doubt::AmidProse, _) => {
                format!("I cannot tell whether {typed} should change this roll")
            }
            (Doubt::NoSingleD20, _) => {
                format!("{typed} needs a single d20, and this roll has none")
            }
            (Doubt::NoDamage, _) => format!("this roll has no damage dice for {typed} to double"),
            (Doubt::CannotDouble, _) => {
                format!("{typed} cannot double dice that are dropped or counted")
            }
            (Doubt::NoGameDoubles, _) => {
                format!("{typed} doubles the dice in some games, and none of those is switched on")
            }
            (Doubt::AfterTarget, _) => {
                format!("{typed} may be meant for the roll or for its target")
            }
            (Doubt::AttackOrDamage, _) => {
                format!("{typed} may be meant for the attack or for its damage")
            }
            (Doubt::Unclear, _) => format!("{typed} can be read in more than one way here"),
        };
        let mut offers = self.readings(doubt, word, rules, pieces);
        // After prose, a word that needs no number is likelier to be a part of the sentence.
        let is_in_sentence = doubt == Doubt::AmidProse
            && word.span.start > 0
            && matches!(
                word.rule,
                Rule::Advantage(_) | Rule::Critical | Rule::Option(_) | Rule::Test(..)
            );
        offers.insert(
            if is_in_sentence { 0 } else { offers.len() },
            self.with_label_from(word, rules),
        );
        Error::question(unclear, offers)
    }

    /// The commands in which `word` counts.
    fn readings(
        &self,
        doubt: Doubt,
        word: &RuleWord,
        rules: &[RuleWord],
        pieces: &[Piece],
    ) -> Vec<String> {
        let Self { roll, words, remark } = *self;
        let (before, typed, after) =
            (&words[..word.span.start], &words[word.span.clone()], &words[word.span.end..]);
        let with_rest = |roll: &str| command(&[roll, before, after], &[remark]);
        let glued = |start: usize| {
            command(
                &[
                    &format!("{roll}{}", words[start..word.span.end].replace(' ', "")),
                    &words[..start],
                    after,
                ],
                &[remark],
            )
        };
        let is_foreign = pieces[0].command.notation() != Notation::DiceParser;
        let is_as_typed = pieces.len() == 1 && pieces[0].command.macros().is_empty();
        let spelled = |spelling: &String| match spelling.starts_with(char::is_alphabetic) {
            true => with_rest(&with_option(roll, spelling)),
            false => with_rest(&format!("{roll}{spelling}")),
        };
        match (&word.rule, doubt) {
            (Rule::Roll, _) => {
                let before = before.trim_end_matches([',', ' ']);
                let added = command(&[&format!("{roll}+{typed}{after}"), before], &[remark]);
                let own = command(
                    &[&format!("{}; {typed}{after}", command(&[roll, before], &[]))],
                    &[remark],
                );
                // After a labelled d20 comes its damage, more often than a bonus.
                let is_attack =
                    !before.is_empty() && all_dice(pieces).any(|(_, term)| term.has_sides(20));
                if is_attack { vec![own, added] } else { vec![added, own] }
            }
            (Rule::Die(term), _) => vec![command(&[&format!("{roll}{term}"), words], &[remark])],
            (Rule::Unclear(_) | Rule::Option(_), _) if is_foreign => vec![glued(0)],
            (Rule::Unclear(spellings), _) => spellings.iter().map(spelled).collect(),
            (Rule::Option(spelling), _) => vec![spelled(spelling)],
            (Rule::Test(relation, bound), Doubt::Unclear) => {
                let is_sum = is_sum(bound);
                let test = if is_sum {
                    format!("{relation}({bound})")
                } else {
                    format!("{relation}{bound}")
                };
                let tested =
                    [format!("{roll}{test}"), format!("{roll}c{test}"), format!("({roll}){test}")];
                let with_letter = (before.trim().len() == 1).then(|| glued(0));
                let counts = |offer: &&String| {
                    !offer.starts_with(&format!("{roll}c")) || (!is_sum && relation.len() == 1)
                };
                with_letter
                    .into_iter()
                    .chain(tested.iter().filter(counts).map(|it| with_rest(it)))
                    .collect()
            }
            (Rule::Target(_, number), Doubt::Unclear) => Vec::from(
                ["<=", ">="].map(|relation| with_rest(&format!("{roll}{relation}{number}"))),
            ),
            (Rule::Term(term), Doubt::AttackOrDamage) => {
                let is_critical = rules.iter().any(|it| it.rule == Rule::Critical);
                let (critical, label) =
                    (if is_critical { "crit" } else { "" }, self.without(rules.iter()));
                let apart = format!(
                    "{}; {}",
                    command(&[roll, critical], &[]),
                    term.trim_start_matches('+')
                );
                let critical = if term.contains('d') { critical } else { "" };
                let others = rules
                    .iter()
                    .filter(|it| !matches!(it.rule, Rule::Critical | Rule::Term(_)))
                    .count();
                let for_attack = (!is_critical).then(|| command(&[roll, term], &[&label, remark]));
                let offers =
                    [command(&[&apart, critical], &[&label, remark])].into_iter().chain(for_attack);
                offers.filter(|_| others == 0).collect()
            }
            (Rule::Term(term), Doubt::AfterTarget) => {
                let test = pieces[0]
                    .command
                    .comparison_start()
                    .filter(|&at| is_as_typed && roll.is_char_boundary(at));
                let (code, test) = roll.split_at(test.unwrap_or(roll.len()));
                vec![command(
                    &[&format!("{}{term}", code.trim_end()), test, before, after],
                    &[remark],
                )]
            }
            (Rule::Advantage(end), Doubt::NoSingleD20) => Vec::from_iter(
                with_one_more_die(pieces, *end)
                    .filter(|_| is_as_typed && !is_foreign)
                    .map(|roll| command(&[&roll], &[words, remark])),
            ),
            (Rule::Critical, Doubt::NoGameDoubles) => Vec::from_iter(
                is_as_typed.then(|| command(&[&pieces[0].printed()], &[words, remark])),
            ),
            (_, Doubt::AmidProse) => {
                let counted = rules.iter().map(|word| match &word.rule {
                    Rule::Advantage(End::Highest) => "adv",
                    Rule::Advantage(End::Lowest) => "dis",
                    _ => &words[word.span.clone()],
                });
                let is_shown =
                    |word: &&RuleWord| !matches!(word.rule, Rule::Advantage(_) | Rule::Critical);
                let label = self.without(rules.iter().filter(is_shown));
                vec![command(&Vec::from_iter([roll].into_iter().chain(counted)), &[&label, remark])]
            }
            _ => Vec::new(),
        }
    }
}

/// For `2d6+1`, the `3d6k2+1` that many games mean by advantage.
fn with_one_more_die(pieces: &[Piece], end: End) -> Option<String> {
    let [(piece, term)] = &Vec::from_iter(all_dice(pieces))[..] else { return None };
    let (count, sides) = (term.count()?, term.dice.high.constant()?);
    let range = term.dice.place.range_in(piece.command.text());
    let code = piece.command.code();
    let (before, after) = (code.get(..range.start)?, code.get(range.end..)?);
    let keep = if end == End::Highest { "k" } else { "kl" };
    let is_plain = term.is_summed
        && term.dice.low.constant() == Some(1.into())
        && !before.contains('$')
        && !term.has_sides(66);
    is_plain.then(|| format!("{before}{}d{sides}{keep}{count}{after}", count.saturating_add(1)))
}

/// For rolls that cannot share a command, as one of them looks back with `$1` or has another notation.
pub fn cannot_be_joined(typed: &str, parts: &[Range<usize>]) -> Error {
    let offers = parts.iter().map(|part| typed[part.clone()].to_owned()).collect();
    Error::question("these rolls cannot share one command, so send them one by one", offers)
}

/// The whole command for an `offer` that stands for a part of one. A `#` would make a comment of all
/// that comes `after` the part, so its words go in quotes.
pub fn within(before: &str, offer: &str, after: &str) -> String {
    match offer.split_once(" # ").filter(|_| !after.trim().is_empty()) {
        Some((code, label)) => {
            format!("{before}{code} \"{}\"{after}", label.replace(is_quote, "'"))
        }
        None => format!("{before}{offer}{after}"),
    }
}

impl Error {
    /// Puts back in each offer what was typed after a `#`.
    pub(super) fn with_remark(self, remark: &str) -> Self {
        let whole = |offer: &String| match offer.split_once(" # ") {
            Some((code, label)) => command(&[code], &[label, remark]),
            None => command(&[offer], &[remark]),
        };
        let offers = self.offers().iter().map(whole).collect();
        self.offering(offers)
    }

    /// Puts each offer [`within`] the rest of its command.
    pub(super) fn offering_within(self, before: &str, after: &str) -> Self {
        let offers = self.offers().iter().map(|offer| within(before, offer, after)).collect();
        self.offering(offers)
    }
}
