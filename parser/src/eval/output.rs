//! Fills in the tags of a scope's texts, and chooses its result.

use std::collections::HashSet;

use smallvec::SmallVec;

use super::pools::weight;
use super::value::{Text, TextPiece, Value};
use super::{Evaluator, RollError};
use crate::ast::Part;
use crate::die::{Die, Sides, State};
use crate::error::Result;
use crate::limits::{Budget, LimitError};
use crate::number::Number;
use crate::roll::Styled;

pub struct Output {
    pub result: Styled,
    pub is_text: bool,
    pub number: Option<Number>,
}

/// One instruction, as tags see it.
struct InstructionView<'v, 'c> {
    value: &'v Value<'c>,
    number: Option<Number>,
    has_tag: bool,
    text: Option<Filled>,
    /// Another text includes this instruction's text, which is therefore not shown by itself.
    taken_in: bool,
}

#[derive(Default)]
struct Filled {
    whole: Styled,
    /// Where each piece lies in `whole`.
    pieces: Vec<std::ops::Range<usize>>,
}

impl<'c> Evaluator<'c, '_> {
    #[inline]
    pub(super) fn output(&mut self) -> Result<Output> {
        // Most commands are one number, which needs none of the rest.
        if let [Value { amount: Some(amount), text: None, .. }] = self.scope.results[..] {
            let number = self.number_in(amount)?;
            let result = Styled::of_number(number);
            self.ensure_fits(result.as_str().len())?;
            return Ok(Output { result, is_text: false, number: Some(number) });
        }
        let results = std::mem::take(&mut self.scope.results);
        let output = self.output_of(&results);
        self.scope.results = results;
        output
    }

    pub(super) fn last_number(&mut self) -> Result<Option<Number>> {
        let amount = self.scope.results.iter().rev().find_map(|value| value.amount);
        self.number_of(&Value { amount, ..Value::default() })
    }

    #[inline(never)]
    fn output_of(&mut self, results: &[Value<'c>]) -> Result<Output> {
        let mut entries = SmallVec::<[InstructionView; 1]>::with_capacity(results.len());
        for value in results {
            let has_tag = value.text.as_ref().is_some_and(Text::has_tag);
            entries.push(InstructionView {
                value,
                number: self.number_of(value)?,
                has_tag,
                text: None,
                taken_in: false,
            });
        }
        // Texts without tags go first, so that even an earlier text can take them in.
        for has_tag in [false, true] {
            for (index, value) in results.iter().enumerate() {
                if let Some(text) =
                    value.text.as_ref().filter(|_| entries[index].has_tag == has_tag)
                {
                    entries[index].text = Some(self.fill(text, index, &mut entries)?);
                }
            }
        }

        let any_tag = entries.iter().any(|entry| entry.has_tag);
        let mut result = Styled::default();
        for (index, entry) in entries
            .iter()
            .filter(|entry| !any_tag || (entry.has_tag && !entry.taken_in))
            .enumerate()
        {
            if index > 0 {
                result.push(",");
            }
            match &entry.text {
                Some(text) => result.append(&text.whole),
                None => entry.number.into_iter().for_each(|number| result.push_number(number)),
            }
            self.ensure_fits(result.as_str().len())?;
        }
        let is_text = entries.iter().any(|entry| entry.text.is_some());
        Ok(Output { result, is_text, number: entries.iter().rev().find_map(|entry| entry.number) })
    }

    fn fill(
        &mut self,
        text: &Text<'c>,
        instruction: usize,
        entries: &mut [InstructionView<'_, 'c>],
    ) -> Result<Filled> {
        let mut filled = Filled::default();
        for (index, piece) in text.pieces.iter().enumerate() {
            let out = &mut filled.whole;
            let glued = index == 0 || matches!(piece, TextPiece::Written { glued: true, .. });
            out.push(if glued { "" } else { "," });
            let start = out.as_str().len();
            match piece {
                TextPiece::Made(made) => self.writing(out, |_, out| {
                    out.append(made);
                    Ok(())
                })?,
                TextPiece::Written { template, owner, .. } => {
                    for part in &template.parts {
                        let own = [instruction, *owner];
                        self.writing(out, |evaluator, out| {
                            evaluator.push_part(part, own, entries, out)
                        })
                        .map_err(|error| error.at(template.place))?;
                    }
                }
            }
            filled.pieces.push(start..out.as_str().len());
        }
        Ok(filled)
    }

    /// Pays for what `write` adds, the looks of dice included, and holds the text to its limit.
    pub(super) fn writing(
        &mut self,
        out: &mut Styled,
        write: impl FnOnce(&mut Self, &mut Styled) -> Result<()>,
    ) -> Result<()> {
        let before = out.as_str().len();
        write(self, out)?;
        self.ensure_fits(out.as_str().len())?;
        self.budget.spend(Budget::ITEM + 4 * (out.as_str().len() - before))
    }

    fn ensure_fits(&self, bytes: usize) -> Result<()> {
        if bytes > self.limits.text_bytes {
            return Err(LimitError::TextBytes(self.limits.text_bytes).into());
        }
        Ok(())
    }

    /// Writes one part of a template. A `$n` that names one of the instructions in `own` means its
    /// number, as its text is the one being written.
    fn push_part(
        &mut self,
        part: &Part,
        own: [usize; 2],
        entries: &mut [InstructionView<'_, 'c>],
        out: &mut Styled,
    ) -> Result<()> {
        match *part {
            Part::Words(ref words) => out.push(words),
            Part::NewLine => out.push("\n"),
            Part::Numbers | Part::LastNumber => {
                self.budget.spend(entries.len())?;
                let mut numbers = entries.iter().filter_map(|entry| entry.number);
                if matches!(part, Part::Numbers) {
                    out.push_joined(numbers, ",")
                } else {
                    out.push_joined(numbers.next_back(), "")
                }
            }
            Part::Details => self.push_details(out)?,
            Part::Dice(instruction) => {
                let entry =
                    entries.get(instruction - 1).ok_or(RollError::NoSuchDiceTag(instruction))?;
                self.push_trail(entry.value, out)?;
            }
            Part::Result { instruction, pick, width } => {
                self.ensure_fits(width)?;
                let entry = entries
                    .get_mut(instruction - 1)
                    .ok_or(RollError::NoSuchResultTag(instruction))?;
                let text = entry.text.as_ref().filter(|_| !own.contains(&(instruction - 1)));
                entry.taken_in |= text.is_some();
                let shown = match (text, pick) {
                    (Some(text), None) if width == 0 => {
                        out.append(&text.whole);
                        return Ok(());
                    }
                    (Some(text), None) => Some(text.whole.as_str().to_owned()),
                    (Some(text), Some(pick)) => text
                        .pieces
                        .get(pick)
                        .map(|piece| text.whole.as_str()[piece.clone()].to_owned()),
                    (None, pick) => {
                        self.picked_number(entry, pick)?.map(|number| number.to_string())
                    }
                };
                let absent = || match pick {
                    Some(pick) => RollError::NoSuchPick { instruction, pick },
                    None => RollError::NoNumberToShow(instruction),
                };
                push_padded(&shown.ok_or_else(absent)?, width, out);
            }
        }
        Ok(())
    }

    /// The entry's number, or with `pick` one of its kept dice.
    fn picked_number(
        &mut self,
        entry: &InstructionView<'_, 'c>,
        pick: Option<usize>,
    ) -> Result<Option<Number>> {
        Ok(match (pick, entry.value.pool()) {
            (Some(pick), Some(pool)) => self.kept_values(pool)?.get(pick).copied(),
            (None | Some(0), _) => entry.number,
            (Some(_), None) => None,
        })
    }

    pub(super) fn push_details(&mut self, out: &mut Styled) -> Result<()> {
        self.budget.store(self.pools.weight_since(self.scope.start))?;
        out.push_dice(&self.pools.details_since(self.scope.start));
        Ok(())
    }

    /// Writes the dice of a value: `4,5`, or `d6 [4,5],d8 [7]` where arithmetic joined dice of
    /// different sizes.
    fn push_trail(&mut self, value: &Value<'c>, out: &mut Styled) -> Result<()> {
        let mut seen = HashSet::new();
        let mut sizes: Vec<(Sides, Vec<&Die>)> = Vec::new();
        for &pool in &value.source_pools {
            let pool = &self.pools[pool];
            self.budget.store(2 * weight(pool) + sizes.len() / 8 + 1)?;
            let dice: Vec<&Die> = pool
                .iter()
                .filter(|die| die.state != State::Filtered && !seen.contains(&die.id))
                .collect();
            seen.extend(dice.iter().map(|die| die.id));
            let Some(sides) = dice.first().map(|die| die.sides) else { continue };
            match sizes.iter_mut().find(|(known, _)| *known == sides) {
                Some((_, same_size)) => same_size.extend(dice),
                None => sizes.push((sides, dice)),
            }
        }
        if let [(_, dice)] = &sizes[..] {
            out.push_dice(dice.iter().copied());
            return Ok(());
        }
        for (index, (sides, dice)) in sizes.into_iter().enumerate() {
            out.push(format_args!("{}{sides} [", if index == 0 { "" } else { "," }));
            out.push_dice(dice);
            out.push("]");
        }
        Ok(())
    }
}

/// Pads the text with zeros to `width`. The zeros go after a minus sign.
fn push_padded(text: &str, width: usize, out: &mut Styled) {
    let zeros = "0".repeat(width.saturating_sub(text.chars().count()));
    let (sign, rest) = text.split_at(text.starts_with('-').into());
    out.push(format_args!("{sign}{zeros}{rest}"));
}
