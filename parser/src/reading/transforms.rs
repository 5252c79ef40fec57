//! What words do to a roll's tree, and the printing of the result.
//!
//! A transform finds its dice in the tree, and notes a change at their place. The command is printed
//! once, from its own text with those changes, so all else stays as it was typed.

use std::ops::Range;

use compact_str::{CompactString, format_compact};

use super::Reader;
use super::dice_terms::{DiceTerm, Few, dice_terms};
use crate::ast::{Action, End, RerollMode, Step};
use crate::command::Command;
use crate::error::Result;
use crate::notation::Notation;

/// One roll of a command, with what its words have made of it so far.
pub struct Piece {
    pub command: Command,
    pub label: String,
    /// Each d20 with the end of its rerolls, and which of two dice to keep. Opposites cancel.
    advantages: Few<(Range<usize>, usize, End)>,
    /// The counts of the dice that are doubled.
    doubled: Vec<Range<usize>>,
    insertions: Vec<Edit>,
}

/// Text for a place in a command. At one place, a lower `rank` comes first.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Edit {
    start: usize,
    rank: Rank,
    end: usize,
    text: CompactString,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// A change to dice, or the option that follows them.
    Dice,
    Term,
    Target,
    /// The `${name}` that goes back in the place of its number.
    Variable,
}

impl Piece {
    /// The label starts as the command's comment, unless that is read from what was typed.
    pub fn new(command: Command) -> Self {
        let label = if command.program.has_typed_comment {
            String::new()
        } else {
            command.comment().to_owned()
        };
        Self { command, label, advantages: Few::new(), doubled: Vec::new(), insertions: Vec::new() }
    }

    pub fn codes(pieces: &[Self]) -> String {
        Vec::from_iter(pieces.iter().map(|piece| piece.command.code())).join(";")
    }

    pub fn is_summed(&self) -> bool {
        self.command.source.remarks().is_summed
    }

    pub fn add_to_label(&mut self, words: &str) {
        if !self.label.is_empty() && !words.is_empty() {
            self.label.push(' ');
        }
        self.label.push_str(words);
    }

    /// Puts back the `;` that stood before the words that come next.
    pub fn end_sentence(&mut self) {
        self.label.extend((!self.label.is_empty()).then_some(';'));
    }

    /// Rolls the first single d20 twice, and keeps the die at `end`. Says whether there is one.
    pub fn give_advantage(&mut self, end: End) -> bool {
        let (command, text) = (&self.command, self.command.text());
        let mut all = command.single_instructions().into_iter().flat_map(dice_terms);
        let Some(d20) = all.find(|term| command.is_one_die(term, 20)) else { return false };
        // A halfling's `r1` goes for both dice before one is kept, but for Avrae it comes after.
        let is_reroll = |step: &&Step| match &step.action {
            Action::Reroll(reroll) => reroll.mode == RerollMode::Replace,
            other => matches!(other, Action::Clamp(..)),
        };
        let last = d20
            .steps
            .iter()
            .take_while(is_reroll)
            .last()
            .filter(|_| command.notation() != Notation::Avrae)
            .map_or(d20.dice.place, |step| step.place);
        self.advantages.push((command.count_range(d20.dice), last.range_in(text).end, end));
        true
    }

    /// Doubles the dice of each instruction that is damage, and says whether it could.
    pub fn double_damage(&mut self) -> bool {
        let damage = self
            .command
            .single_instructions()
            .into_iter()
            .map(dice_terms)
            .filter(|terms| is_damage(terms));
        let terms = Vec::from_iter(damage.flatten());
        self.doubled.extend(terms.iter().map(|term| self.command.count_range(term.dice)));
        terms.iter().all(|term| term.is_summed)
    }

    pub fn has_damage(&self) -> bool {
        self.command.single_instructions().into_iter().any(|expr| is_damage(&dice_terms(expr)))
    }

    pub fn has_target(&self) -> bool {
        self.insertions.iter().any(|edit| edit.rank == Rank::Target)
    }

    pub fn has_option(&self) -> bool {
        self.insertions.iter().any(|edit| edit.rank == Rank::Dice)
    }

    pub fn insert(&mut self, at: usize, rank: Rank, text: String) {
        self.insertions.push(Edit { start: at, rank, end: at, text: text.into() });
    }

    fn edits(&self) -> Vec<Edit> {
        let (command, text, mut edits) = (&self.command, self.command.text(), Vec::new());
        let mut edit = |Range { start, end }, text: &str| {
            edits.push(Edit { start, rank: Rank::Dice, end, text: text.into() })
        };
        for (count, end, kept) in &self.advantages {
            if self.advantages.iter().any(|(other, _, its)| other == count && its != kept) {
                continue;
            }
            let keep = match (kept, command.notation()) {
                (End::Lowest, _) => "kl1",
                (End::Highest, Notation::DiceParser | Notation::Maiden) => "k1",
                (End::Highest, _) => "kh1",
            };
            // Brackets keep a later option from taking the two dice for a pool.
            let next = text[*end..command.code_length().max(*end)].trim_start();
            let is_alone = next.is_empty()
                || next.starts_with(|sign| "+-−–;,)[".contains(sign))
                || command.notation() != Notation::DiceParser;
            edit(count.clone(), if is_alone { "2" } else { "(2" });
            edit(*end..*end, &CompactString::from_iter([keep, if is_alone { "" } else { ")" }]));
        }
        for count in &self.doubled {
            let written =
                if count.is_empty() { Some(1) } else { text[count.clone()].parse::<u64>().ok() };
            match written.filter(|_| !command.has_variable_in(count.clone())) {
                Some(written) => edit(count.clone(), &written.saturating_mul(2).to_string()),
                None => {
                    edit(count.start..count.start, "(2*");
                    edit(count.end..count.end, ")");
                }
            }
        }
        if command.notation() == Notation::DiceParser && text.contains("66") {
            for instruction in command.single_instructions() {
                let is_d66 = |term: &&DiceTerm<'_>| {
                    let is_plain = |step: &Step| {
                        matches!(step.action, Action::Operation(..) | Action::Verdict(..))
                    };
                    let range = term.dice.place.range_in(text);
                    command.is_one_die(term, 66)
                        && text[range].ends_with("66")
                        && term.steps.first().is_none_or(is_plain)
                };
                for term in dice_terms(instruction)
                    .iter()
                    .filter(is_d66)
                    .filter(|_| self.doubled.is_empty())
                {
                    let range = term.dice.place.range_in(text);
                    let is_all = range == command.range_of(instruction);
                    edit(range, if is_all { "d6*10+d6" } else { "(d6*10+d6)" });
                }
            }
        }
        edits.sort();
        edits.dedup();
        edits.extend(self.insertions.iter().cloned());
        edits
    }

    /// The roll's text with all its changes, and with each `${name}` in the place of its number.
    pub fn printed(&self) -> String {
        self.printed_with(self.edits())
    }

    fn printed_with(&self, mut edits: Vec<Edit>) -> String {
        let (text, length) = (self.command.text(), self.command.code_length());
        for variable in self.command.source.variables_in(0..length) {
            let (Range { start, end }, text) =
                (variable.at.clone(), format_compact!("${{{}}}", variable.name));
            edits.push(Edit { start, rank: Rank::Variable, end, text });
        }
        edits.sort_by_key(|edit| (edit.start, edit.rank));
        let (mut printed, mut copied) = (String::with_capacity(length + 16), 0);
        for edit in &edits {
            printed.extend([&text[copied..edit.start.max(copied)], edit.text.as_str()]);
            copied = copied.max(edit.end);
        }
        printed + &text[copied.min(length)..length]
    }
}

/// Whether an instruction with these dice is damage. A d20 or a d100 is rolled for a check or on a table.
fn is_damage(terms: &[DiceTerm<'_>]) -> bool {
    !terms.is_empty() && !terms.iter().any(|term| term.has_sides(20) || term.has_sides(100))
}

impl Reader<'_> {
    /// Joins `pieces` into one command, whose comment has their labels between `;`.
    pub(super) fn joined(&mut self, mut pieces: Vec<Piece>) -> Result<Command> {
        if let [only] = &pieces[..] {
            let edits = only.edits();
            if edits.is_empty() && only.label == only.command.comment() {
                return Ok(pieces.swap_remove(0).command);
            }
            return self.reprinted(&only.command, &only.printed_with(edits), &only.label);
        }
        let is_labelled = pieces.iter().rev().skip(1).any(|piece| !piece.label.is_empty());
        let code = Vec::from_iter(pieces.iter().map(Piece::printed)).join(";");
        let mut labels = Vec::new();
        for Piece { command, label, .. } in &pieces {
            let has_own_labels = command.source.remarks().is_labelled || !is_labelled;
            labels.push(if has_own_labels { label.clone() } else { label.replace(';', ",") });
            labels.extend(command.program.instructions.iter().skip(1).map(|_| String::new()));
        }
        let comment = labels.join("; ");
        let comment = if is_labelled {
            comment.trim_end_matches([';', ' '])
        } else {
            comment.trim_matches([';', ' '])
        };

        let mut all = pieces[0].command.clone();
        for Piece { command, .. } in &pieces[1..] {
            all.macros.extend_from_slice(command.macros());
            command.source.remarks().warnings.iter().for_each(|warning| all.warn(warning.clone()));
        }
        let remarks = all.source.remarks_mut();
        (remarks.is_labelled, remarks.is_summed) =
            (is_labelled, pieces.iter().any(Piece::is_summed));
        self.reprinted(&all, &code, comment)
    }

    /// Makes the terms that were added to some damage a part of its tree.
    pub(super) fn take_in_terms(&mut self, piece: &mut Piece) -> Result<()> {
        if !piece.insertions.is_empty() && piece.doubled.is_empty() && piece.has_damage() {
            let command = self.reprinted(&piece.command, &piece.printed(), "")?;
            *piece = Piece { label: std::mem::take(&mut piece.label), ..Piece::new(command) };
        }
        Ok(())
    }

    /// Parses `code` and `comment` as a new form of `command`, so that the tree's places fit the stored text.
    pub(super) fn reprinted(
        &mut self,
        command: &Command,
        code: &str,
        comment: &str,
    ) -> Result<Command> {
        let text =
            if comment.is_empty() { code.to_owned() } else { [code, " # ", comment].concat() };
        let mut reprinted = self.parse(&text, command.notation(), command.macros.clone())?;
        if *command.source.remarks() != Default::default() {
            *reprinted.source.remarks_mut() = command.source.remarks().clone();
        }
        Ok(reprinted)
    }
}
