//! Rolls a syntax tree.
//!
//! Every expression gives a [`Value`]. Pools live in one [`Pools`] store for the whole command, so
//! a die that arithmetic has used up can still be shown, and texts are filled in only at the end.

mod arithmetic;
mod branch;
mod count;
mod cover;
mod draws;
mod error;
mod keep;
mod merge;
mod output;
mod pools;
mod repeat;
mod reroll;
mod score;
mod selection;
mod sort;
mod source;
mod system;
mod terms;
mod trial;
mod validator;
mod value;

pub use cover::most_groups;
use draws::Draws;
pub use error::{Endless, RollError, RollHint, RollWarning};
use pools::{Checkpoint, PoolId, Pools};
use smallvec::SmallVec;
use terms::{FirstNode, TreeBuilder};
pub use trial::{Trial, trial};
pub use validator::Test;
use value::{Amount, Value};
pub use value::{Text, TextPiece, TextRole};

use crate::ast::{Action, Expr, Operator, Step};
use crate::command::Command;
use crate::error::Result;
use crate::limits::{Budget, Limits};
use crate::notation::Notation;
use crate::number::Number;
use crate::place::Place;
use crate::reroll::DieIdentities;
use crate::roll::Roll;
use crate::roller::Roller;
use crate::term::{Term, TermKind};
use crate::warning::Warning;

pub fn roll<'r>(
    command: &Command,
    roller: &'r mut dyn Roller,
    identities: Option<&'r mut DieIdentities>,
) -> Result<Roll> {
    let Command { program, source, .. } = command;
    let mut evaluator = Evaluator::new(command, roller);
    (evaluator.terms, evaluator.draws.kept) = (TreeBuilder::recording(), Some(SmallVec::new()));
    (evaluator.draws.identities, evaluator.pushes) = (identities, source.remarks().pushes);

    for warning in &source.remarks().warnings {
        evaluator.warn(Warning::Reading(warning.clone()));
    }
    let place = evaluator.run(&program.instructions).map_err(|error| command.explain(error))?;
    let output = evaluator.output().map_err(|error| command.explain(error.at(place)))?;
    let (tree, dice) = evaluator.terms.finish(evaluator.pools);
    let comment = match tree.extras.as_ref().and_then(|extras| extras.system_rolls.values().next())
    {
        // Words of comment between a game's arguments join the comment after them.
        Some(first) if !first.label.is_empty() && !source.remarks().is_labelled => {
            format!("{} {}", first.label, program.comment).trim_end().to_owned()
        }
        _ if program.comment.is_empty() => String::new(),
        _ => program.comment.clone(),
    };
    Ok(Roll {
        result: output.result,
        is_text: output.is_text,
        number: output.number,
        tree,
        dice,
        comment,
        warnings: evaluator.warnings,
        faces_used: evaluator.draws.used,
        draws: evaluator.draws.kept,
        work: evaluator.budget.spent(),
        source: source.clone(),
    })
}

struct Evaluator<'c, 'r> {
    limits: &'c Limits,
    notation: Notation,
    budget: Budget,
    draws: Draws<'r>,
    pools: Pools,
    terms: TreeBuilder,
    scope: Scope<'c>,
    /// The value that a branch such as `{+1d6}` starts from. It is set just before such a branch
    /// runs.
    subject: Option<Value<'c>>,
    warnings: Vec<Warning>,
    pushes: u32,
    /// Where the latest game system's roll stands, and the index of its ending.
    last_outcome: Option<(Place, usize)>,
}

/// What `$n` and `@` can see: the whole command, or one run of a `repeat`.
#[derive(Default)]
struct Scope<'c> {
    results: SmallVec<[Value<'c>; 1]>,
    nearest: Option<PoolId>,
    start: Checkpoint,
    first_term: FirstNode,
    is_run: bool,
}

impl<'c, 'r> Evaluator<'c, 'r> {
    fn new(Command { limits, source, .. }: &'c Command, roller: &'r mut dyn Roller) -> Self {
        Self {
            limits,
            notation: source.notation,
            budget: Budget::new(limits),
            draws: Draws::new(roller, limits.faces),
            pools: Pools::default(),
            terms: TreeBuilder::default(),
            scope: Scope::default(),
            subject: None,
            warnings: Vec::new(),
            pushes: 0,
            last_outcome: None,
        }
    }

    /// Runs the instructions, of which there is at least one, and returns the place that they span.
    #[inline]
    fn run(&mut self, instructions: &'c [Expr]) -> Result<Place> {
        let mut all = instructions[0].place();
        for instruction in instructions {
            let (mut start, mut place) = (self.terms.start(), instruction.place());
            all = all.through(place);
            let earlier = self.scope.results.len();
            let value = self.evaluate(instruction)?;
            self.budget.store(2)?;
            // An `m` has taken in the earlier instructions.
            if self.scope.results.len() < earlier {
                (start, place) = (self.scope.first_term, all);
                self.terms.add(start, TermKind::Merge, place, value.amount);
            }
            self.terms.end_instruction(&value);
            if !self.scope.is_run {
                self.terms.omit_if_full(start, place, &value);
            }
            self.terms.attach_notes(self.scope.is_run);
            self.scope.results.push(value);
        }
        Ok(all)
    }

    fn evaluate(&mut self, expr: &'c Expr) -> Result<Value<'c>> {
        let start = self.terms.start();
        let value = self.value_of(expr);
        if let Ok(value) = &value {
            self.terms.add_expr(start, expr, value, &self.pools);
        }
        value
    }

    #[inline]
    fn value_of(&mut self, expr: &'c Expr) -> Result<Value<'c>> {
        self.budget.spend(4)?;
        let (value, place) = match expr {
            Expr::Number(number, _) => return Ok(Value::number(*number)),
            Expr::Text(template) => {
                return Ok(Value::text(Text::new(TextRole::Plain, vec![self.written(template)])));
            }
            Expr::Subject => return Ok(self.subject.take().unwrap_or_default()),
            Expr::Group(inner, _) | Expr::Labelled(inner, _) => return self.evaluate(inner),
            Expr::Chain(chain) => return self.chain(&chain.first, &chain.steps),
            Expr::Result(instruction, place) => (self.earlier_result(*instruction), place),
            Expr::Nearest(place) => (self.nearest_pool(), place),
            Expr::Dice(dice) => (self.dice(dice), &dice.place),
            Expr::List(list) => (self.list(list), &list.place),
            Expr::Values(items, place) => (self.values(items), place),
            Expr::Joined(items, place) => (self.joined(items), place),
            Expr::Call(function, arguments, place) => (self.call(*function, arguments), place),
            Expr::Repeat(repeat) => (self.repeat(repeat), &repeat.place),
            Expr::System(call) => (self.system_roll(call), &call.place),
            Expr::Negate(inner, place) => (self.negate(inner), place),
        };
        let value = value.map_err(|error| error.at(*place))?;
        self.scope.nearest = value.pool().or(self.scope.nearest);
        Ok(value)
    }

    fn chain(&mut self, first: &'c Expr, steps: &'c [Step]) -> Result<Value<'c>> {
        if only_last_term_is_tested(steps) {
            self.warn(RollWarning::OnlyLastDiceTested);
        }
        let chain = self.terms.start();
        let mut value = self.evaluate(first)?;
        // Once an `i` has given a text, the later ones in a run of options are skipped.
        let mut decided = false;
        for step in steps {
            self.budget.spend(4)?;
            let (start, subject) = (self.terms.start(), value.pool());
            let extended = self.terms.extended_by(step, chain, subject);
            let done = match (&step.action, subject) {
                (Action::Operation(operator, operand), _) => {
                    decided = false;
                    self.operation(*operator, &mut value, operand)
                }
                (Action::If(test), _) if decided => self.budget.spend(test.when.0.len()),
                (Action::Verdict(relation, bound), _) => self.verdict(*relation, bound, &value),
                (option, Some(pool)) if value.text.is_none() && option.changes_pool() => {
                    self.change_pool(option, pool).map(|()| self.scope.nearest = subject)
                }
                (option, _) => self.keeping_label(option, &mut value).map(|gave_text| {
                    decided |= gave_text && matches!(option, Action::If(_));
                }),
            };
            done.map_err(|error| error.at(step.place))?;
            self.terms.add_step(start, extended, step, subject, &value);
        }
        Ok(value)
    }

    /// Applies an option to the value without its text, and says whether the option gave a new
    /// text. If it gave none, the value keeps its label.
    fn keeping_label(&mut self, option: &'c Action, value: &mut Value<'c>) -> Result<bool> {
        if value.amount.is_none() {
            return Err(RollError::OptionOnText.into());
        }
        let drops_label = matches!(option, Action::Count(_) | Action::Group { shown: false, .. });
        let label = value.text.take().filter(|text| text.role == TextRole::Label && !drops_label);
        let subject = value.pool();
        *value = self.option(option, std::mem::take(value))?;
        let gave_text = value.text.is_some();
        value.text = value.text.take().or(label);
        self.scope.nearest =
            subject.map(|subject| value.pool().unwrap_or(subject)).or(self.scope.nearest);
        Ok(gave_text)
    }

    fn option(&mut self, option: &'c Action, value: Value<'c>) -> Result<Value<'c>> {
        match option {
            Action::Sets(sets) => self.sets(sets, value),
            Action::Filter(when) => self.filter(when, value),
            Action::Count(when) => self.count(when, value),
            Action::Score(score) => self.score(score, value),
            Action::Group { target, shown } => self.group(target, *shown, value),
            Action::Merge { keep_earlier } => self.merge(*keep_earlier, value),
            Action::Transform(cases) => self.transform(cases, value),
            Action::Switch { cases, first_only } => self.switch(cases, *first_only, value),
            Action::If(test) => self.condition(test, value),
            _ => self.change_pool(option, value.dice()?).map(|()| value),
        }
    }

    /// Applies an option that [only changes its pool](Action::changes_pool).
    fn change_pool(&mut self, option: &'c Action, pool: PoolId) -> Result<()> {
        match option {
            Action::Keep(keep) => self.keep(keep, pool),
            Action::Sort(end) => self.sort(*end, pool),
            Action::Reroll(reroll) => self.reroll(reroll, pool),
            Action::RollTies => self.roll_ties(pool),
            Action::Spread => self.spread(pool),
            Action::Unique => self.unique(pool),
            Action::Paint(strokes) => self.paint(strokes, pool),
            Action::Clamp(end, bound) => self.clamp(*end, *bound, pool),
            Action::Tens => self.tens(pool),
            Action::Select(select) => self.select(select, pool),
            Action::Implode { when, starting } => self.implode(when, *starting, pool),
            Action::SubtractPenalties => self.subtract_penalties(pool),
            Action::Mark(note, when) => self.mark(*note, when, pool),
            _ => Err(RollError::NotAPoolOption.into()),
        }
    }

    fn number_of(&mut self, value: &Value<'c>) -> Result<Option<Number>> {
        value.amount.map(|amount| self.number_in(amount)).transpose()
    }

    #[inline]
    fn number_in(&mut self, amount: Amount) -> Result<Number> {
        match amount {
            Amount::Number(number) => self.budget.spend(number.cost()).map(|()| number),
            Amount::Pool(pool) => pools::total(&self.pools[pool], &mut self.budget),
        }
    }

    /// Evaluates a count, a limit or a bound. A later `@` does not refer to dice that are rolled
    /// here.
    #[inline]
    fn number(&mut self, expr: &'c Expr) -> Result<Number> {
        match expr {
            Expr::Number(number, _) => Ok(*number),
            _ => self.computed_number(expr),
        }
    }

    fn computed_number(&mut self, expr: &'c Expr) -> Result<Number> {
        let nearest = self.scope.nearest;
        let value = self.evaluate(expr)?;
        self.scope.nearest = nearest;
        Ok(self.number_of(&value)?.ok_or(RollError::TextForNumber)?)
    }

    /// Evaluates a number of things, rounded down. `if_negative` makes the error that names them.
    fn quantity(&mut self, expr: &'c Expr, if_negative: fn(Number) -> RollError) -> Result<usize> {
        let number = self.number(expr)?;
        usize::try_from(number.floor()).map_err(|_| if_negative(number).into())
    }

    /// Whether it is worth keeping the faces that this pool's dice lose.
    fn can_be_shown(&self, pool: PoolId) -> bool {
        self.draws.kept.is_some() && self.pools[pool].len() <= Term::MOST_DICE
    }

    /// Warnings can arise once per die, so each is kept once and their number is bounded.
    fn warn(&mut self, warning: impl Into<Warning>) {
        let warning = warning.into();
        if self.warnings.len() < 8 && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

/// Whether this is `1d20+1d4i:[>15]{2d6}{0}`, whose author probably meant the sum.
fn only_last_term_is_tested(steps: &[Step]) -> bool {
    steps.split_last().is_some_and(|(last, earlier)| {
        matches!(last.action, Action::Operation(Operator::Add | Operator::Subtract, _))
            && has_test(last)
            && !earlier.iter().any(has_test)
    })
}

/// Whether the step, or one outside brackets in its operand, is `i:` or `S`.
fn has_test(step: &Step) -> bool {
    step.action.tests_total()
        || matches!(step.operand(), Some(Expr::Chain(chain)) if chain.steps.iter().any(has_test))
}
