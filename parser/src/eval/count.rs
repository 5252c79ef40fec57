//! The options that count: `c` for dice, `o` for sets and `g` for groups.

use std::collections::HashMap;

use super::cover::most_groups;
use super::pools::kept_mut;
use super::value::{Amount, Text, TextRole, Value};
use super::{Evaluator, RollError};
use crate::ast::{Expr, Sets, Validator};
use crate::error::Result;
use crate::number::Number;
use crate::roll::Styled;

impl<'c> Evaluator<'c, '_> {
    pub(super) fn count(&mut self, when: &'c Validator, value: Value<'c>) -> Result<Value<'c>> {
        let pool = self.as_pool(&value)?;
        let test = self.test_of_faces(when, pool)?;
        if test.is_whole_pool() {
            return Ok(value.with_amount(Amount::Number(Number::count(test.verdict().into()))));
        }
        let counts_faces = test.looks_at_faces();
        let mut count = 0;
        for die in kept_mut(&mut self.pools[pool]) {
            let fitting = if counts_faces {
                test.fitting_faces(die)
            } else {
                test.fits_value(die.value()).into()
            };
            die.counted |= fitting > 0;
            count += fitting;
        }
        Ok(value.with_amount(Amount::Number(Number::count(count))))
    }

    pub(super) fn sets(&mut self, sets: &'c Sets, value: Value<'c>) -> Result<Value<'c>> {
        let pool = value.dice()?;
        let min_size = self.quantity(&sets.min_size, RollError::NegativeSetSize)?;
        let test = sets.when.as_ref().map(|when| self.test(when, pool)).transpose()?;
        let mut values = self.kept_values(pool)?;
        self.budget.sort(values.len())?;
        values.sort_unstable();
        let wanted = |set: &&[Number]| {
            set.len() >= min_size && test.as_ref().is_none_or(|test| test.fits_value(set[0]))
        };
        let found: Vec<&[Number]> = values.chunk_by(PartialEq::eq).filter(wanted).collect();

        self.budget.store(values.len() * 2 + found.len() * 4 + 8)?;
        let mut view = Styled::default();
        view.push_joined(found.iter().map(|set| format!("{}x{}", set.len(), set[0])), ",");
        // These words are a part of the result, which a log verifies, so they are never translated.
        view.push(if found.is_empty() { "No matching result - [" } else { " - [" });
        view.push_joined(&values, ",");
        view.push("]");

        let mut dice = Vec::with_capacity(found.len());
        for set in &found {
            dice.push(self.pools.given(set[0].times(Number::count(set.len()))?));
        }
        for die in kept_mut(&mut self.pools[pool]) {
            die.counted |= found.binary_search_by_key(&die.value(), |set| set[0]).is_ok();
        }
        Ok(value
            .with_amount(Amount::Pool(self.pools.add(dice)))
            .with_text(Text::made(TextRole::View, view)))
    }

    pub(super) fn group(
        &mut self,
        target: &'c Expr,
        shown: bool,
        value: Value<'c>,
    ) -> Result<Value<'c>> {
        let pool = self.as_pool(&value)?;
        let target = self.number(target)?;
        if target <= Number::ZERO {
            return Err(RollError::GroupSumTooLow.into());
        }
        let values = self.kept_values(pool)?;
        let groups = most_groups(&values, target, &mut self.budget)?;

        let mut grouped = HashMap::<Number, usize>::new();
        groups.iter().flatten().for_each(|&value| *grouped.entry(value).or_default() += 1);
        let mut left_over = Vec::new();
        for die in kept_mut(&mut self.pools[pool]) {
            match grouped.get_mut(&die.value()) {
                Some(left @ 1..) => (*left, die.counted) = (*left - 1, true),
                _ => left_over.push(die.value()),
            }
        }
        let value = value.with_amount(Amount::Number(Number::count(groups.len())));
        Ok(if shown {
            value.with_text(Text::made(TextRole::View, show_groups(&groups, left_over)))
        } else {
            value
        })
    }
}

/// Writes the result of `gs`, such as `2 ({7,3}, {6,4} - [2])`.
fn show_groups(groups: &[Vec<Number>], mut left_over: Vec<Number>) -> Styled {
    let mut view = Styled::default();
    view.push(format_args!("{} (", groups.len()));
    left_over.sort_unstable_by(|a, b| b.cmp(a));
    view.push_groups(groups, &left_over);
    view.push(")");
    view
}
