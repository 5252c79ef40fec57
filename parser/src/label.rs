//! The labels of terms, and the sum of each.

use std::collections::HashMap;
use std::ops::Range;

use crate::ast::Operator;
use crate::die::Die;
use crate::number::Number;
use crate::term::{Term, TermKind};

impl<'r> Term<'r> {
    /// The `fire` of `2d6[fire]`, if it is [labelled](TermKind::Labelled).
    pub fn label(self) -> Option<&'r str> {
        let (_, Range { start, end }) = self.label_range()?;
        Some(self.roll.source.text.get(start + 1..end - 1)?.trim())
    }

    /// Gives the end of the labelled term, and the place of the label with its brackets.
    pub(crate) fn label_range(self) -> Option<(usize, Range<usize>)> {
        if self.node().kind != TermKind::Labelled {
            return None;
        }
        let (after, end) = (self.terms().next()?.range().end, self.range().end);
        Some((after, after + self.roll.source.text.get(after..end)?.find('[')?..end))
    }

    /// The total of each label, if the term is a sum with several. The totals add up to the term's value,
    /// with `None`
    /// for what has no label.
    ///
    /// A label also covers the unlabelled terms before it, but for a d20 and what comes before that.
    /// The list is empty if a label stands in a product or a function, as no totals would be true then.
    ///
    /// ```
    /// use diceparser::{Command, Scripted};
    ///
    /// let roll = Command::parse("1d8+3 [cut] + 2d6[fire]")?.roll(&mut Scripted::new([5, 3, 4]))?;
    /// let sums = roll.terms().next().unwrap().sums();
    /// assert_eq!(sums, [(Some("cut"), 8.into()), (Some("fire"), 7.into())]);
    /// # Ok::<(), diceparser::Error>(())
    /// ```
    pub fn sums(self) -> Vec<(Option<&'r str>, Number)> {
        let mut parts = Parts::default();
        let sums = self.has_label().then(|| parts.add(self, false).and_then(|()| parts.sums()));
        let has_several = |sums: &Vec<Sum>| sums.iter().filter(|sum| sum.0.is_some()).count() > 1;
        sums.flatten().filter(has_several).unwrap_or_default()
    }

    fn has_label(self) -> bool {
        let nodes = &self.roll.tree.nodes[self.inner().start..=self.index];
        nodes.iter().any(|node| node.kind == TermKind::Labelled)
    }

    fn has_d20(self) -> bool {
        let is_d20 = |index| Self { index, ..self }.dice().first().is_some_and(Die::is_d20);
        (self.inner().start..=self.index).any(is_d20)
    }
}

type Sum<'r> = (Option<&'r str>, Number);

/// The parts of a sum, from right to left.
#[derive(Default)]
struct Parts<'r> {
    found: Vec<Sum<'r>>,
    /// The label that covers the next unlabelled part.
    covering: Option<&'r str>,
}

impl<'r> Parts<'r> {
    /// Adds the parts of `term`. Gives `None` if the parts would not add up to the term's value.
    fn add(&mut self, term: Term<'r>, is_negated: bool) -> Option<()> {
        let inner = || term.terms().next();
        match term.node().kind {
            TermKind::Labelled if !inner()?.has_label() => {
                self.covering = term.label();
                self.push(term.value()?, is_negated)
            }
            TermKind::Chain => self.add_chain(term, is_negated),
            _ if !term.has_label() => self.add_unlabelled(&[term], term.value()?, is_negated),
            TermKind::Group | TermKind::Negation => {
                let outside = self.covering;
                self.add(inner()?, is_negated != (term.node().kind == TermKind::Negation))?;
                // A label does not reach out of its brackets.
                self.covering = self.covering.filter(|_| self.covering == outside);
                Some(())
            }
            _ => None,
        }
    }

    fn add_chain(&mut self, chain: Term<'r>, is_negated: bool) -> Option<()> {
        let (mut terms, mut left) = (chain.terms().collect::<Vec<_>>(), chain.value()?);
        terms.truncate(terms.len() - usize::from(chain.verdict().is_some()));
        while let [_, .., last] = terms[..]
            && let Some(sign @ (Operator::Add | Operator::Subtract)) = last.node().operator
        {
            self.add(last, is_negated != (sign == Operator::Subtract))?;
            left = left.minus(sign.apply(Number::ZERO, last.value()?).ok()?).ok()?;
            terms.pop();
        }
        match terms[..] {
            [first] => self.add(first, is_negated),
            _ if terms.iter().any(|term| term.has_label()) => None,
            _ => self.add_unlabelled(&terms, left, is_negated),
        }
    }

    fn add_unlabelled(
        &mut self,
        terms: &[Term<'r>],
        value: Number,
        is_negated: bool,
    ) -> Option<()> {
        // In `1d20+5[skill]+1d4[bless]`, the d20 is not part of the skill.
        if terms.iter().any(|term| term.has_d20()) {
            self.covering = None;
        }
        self.push(value, is_negated)
    }

    fn push(&mut self, value: Number, is_negated: bool) -> Option<()> {
        self.found.push((self.covering, if is_negated { value.negated().ok()? } else { value }));
        Some(())
    }

    /// Sums the parts by label, in the order in which the labels are first written.
    fn sums(&self) -> Option<Vec<Sum<'r>>> {
        let (mut sums, mut positions) = (Vec::<Sum>::new(), HashMap::new());
        for &(label, value) in self.found.iter().rev() {
            let at = *positions.entry(label.map(str::to_lowercase)).or_insert(sums.len());
            match sums.get_mut(at) {
                Some((_, sum)) => *sum = sum.plus(value).ok()?,
                None => sums.push((label, value)),
            }
        }
        Some(sums)
    }
}
