//! A world is one path through a command's forks. It walks the tree in the evaluator's order.

use std::rc::Rc;

use super::chances::Chances;
use super::forks::Forks;
use super::unknown::{Numbers, Unknown, UnknownId};
use super::{OrStop, Solver, Stop};
use crate::ast::{Action, Expr, Function, Operator, Part, Step};
use crate::error::Result;
use crate::eval::{Text, TextPiece, TextRole};
use crate::limits::Budget;
use crate::number::Number;
use crate::odds::Wording;
use crate::place::Place;

/// Visiting one node of the tree costs this many steps.
const NODE: usize = 32;

pub struct World<'c, 's> {
    pub solver: &'s mut Solver,
    forks: &'s mut Forks,
    pub unknowns: Vec<Unknown>,
    /// The place of the dice or the option that is being worked on.
    pub place: Place,
    pub results: Vec<Value<'c>>,
    /// The pool that `@` refers to, or `None` if there is none or the solver has lost track of it.
    pub nearest: Option<UnknownId>,
    pub subject: Option<Value<'c>>,
    /// Where the latest game system's roll stands, and the index of its ending.
    pub last_outcome: Option<(Place, usize)>,
    faces: usize,
}

#[derive(Clone, Default)]
pub struct Value<'c> {
    pub amount: Option<Amount>,
    pub text: Option<Text<'c>>,
}

#[derive(Clone, Copy)]
pub enum Amount {
    Number(UnknownId),
    Pool(UnknownId),
}

pub struct Ending {
    pub numbers: Option<Numbers>,
    pub text: Option<Wording>,
    pub outcome: Option<(Place, usize)>,
    pub faces: usize,
}

impl Amount {
    pub fn id(self) -> UnknownId {
        let (Self::Number(id) | Self::Pool(id)) = self;
        id
    }

    pub fn pool(self) -> Option<UnknownId> {
        matches!(self, Self::Pool(_)).then(|| self.id())
    }
}

impl From<Amount> for Value<'_> {
    fn from(amount: Amount) -> Self {
        Self { amount: Some(amount), text: None }
    }
}

impl<'c, 's> World<'c, 's> {
    pub fn new(solver: &'s mut Solver, forks: &'s mut Forks) -> Self {
        Self {
            solver,
            forks,
            unknowns: Vec::new(),
            place: Place::NOWHERE,
            results: Vec::new(),
            nearest: None,
            subject: None,
            last_outcome: None,
            faces: 0,
        }
    }

    pub fn run(mut self, instructions: &'c [Expr]) -> OrStop<Ending> {
        for instruction in instructions {
            let value = self.evaluate(instruction)?;
            self.results.push(value);
        }
        self.ensure_tags_can_be_filled()?;
        let last = self.results.iter().rev().find_map(|value| value.amount);
        let numbers = last.map(|amount| self.take_total(amount.id())).transpose()?;
        let text = Wording::of_last(self.results.len(), |index| self.results[index].text.as_ref());
        Ok(Ending { numbers, text, outcome: self.last_outcome, faces: self.faces })
    }

    /// Stops unless every tag is sure to be filled in without an error.
    fn ensure_tags_can_be_filled(&mut self) -> OrStop<()> {
        let texts = self.results.iter().filter_map(|value| value.text.as_ref());
        for piece in texts.flat_map(|text| &text.pieces) {
            let TextPiece::Written { template, .. } = piece else { continue };
            self.solver.budget.store(template.parts.len())?;
            let is_safe = |part: &Part| match *part {
                Part::Dice(instruction) => instruction <= self.results.len(),
                Part::Result { instruction, pick, width } => {
                    let has_content = |value: &Value| {
                        value.amount.is_some() || value.text.as_ref().is_some_and(|t| !t.has_tag())
                    };
                    pick.is_none()
                        && width < 100
                        && self.results.get(instruction - 1).is_some_and(has_content)
                }
                _ => true,
            };
            if !template.parts.iter().all(is_safe) {
                return Err(Stop::Unsupported);
            }
        }
        Ok(())
    }

    pub fn remember<T: 'static>(
        &mut self,
        work: impl FnOnce(&mut Solver) -> OrStop<T>,
    ) -> OrStop<Rc<T>> {
        self.forks.remember(self.solver, work)
    }

    pub fn fork(&mut self, chances: impl FnOnce(&mut Solver) -> OrStop<Vec<f64>>) -> OrStop<usize> {
        self.forks.fork(self.solver, chances)
    }

    pub fn draw(&mut self, faces: usize) -> OrStop<()> {
        self.faces = self.faces.saturating_add(faces);
        self.solver.ensure_faces_fit(self.faces)
    }

    pub fn evaluate(&mut self, expr: &'c Expr) -> OrStop<Value<'c>> {
        self.solver.budget.spend(NODE)?;
        let value = match expr {
            Expr::Number(number, _) => return Ok(self.certain(*number).into()),
            Expr::Text(template) => {
                let piece =
                    TextPiece::Written { template, owner: self.results.len(), glued: false };
                return Ok(Value {
                    amount: None,
                    text: Some(Text::new(TextRole::Plain, vec![piece])),
                });
            }
            Expr::Subject => return self.subject.take().ok_or(Stop::Unsupported),
            Expr::Group(inner, _) | Expr::Labelled(inner, _) => return self.evaluate(inner),
            Expr::Chain(chain) => return self.chain(&chain.first, &chain.steps),
            Expr::Result(instruction, _) => self.earlier_result(*instruction)?,
            Expr::Nearest(_) => Amount::Pool(self.nearest.ok_or(Stop::Unsupported)?).into(),
            Expr::Dice(dice) => self.dice(dice)?.into(),
            Expr::List(list) => self.list(list)?,
            Expr::Values(items, place) => self.values(items, *place)?.into(),
            Expr::Joined(items, place) => self.joined(items, *place)?.into(),
            Expr::System(call) => self.system_roll(call)?.into(),
            Expr::Repeat(repeat) => self.repeat(repeat)?.into(),
            Expr::Call(function, arguments, place) => self.call(*function, arguments, *place)?,
            Expr::Negate(inner, place) => {
                let zero = self.certain(Number::ZERO).into();
                self.operation(Operator::Subtract, zero, inner, *place)?
            }
        };
        self.nearest = value.amount.and_then(Amount::pool).or(self.nearest);
        Ok(value)
    }

    fn chain(&mut self, first: &'c Expr, steps: &'c [Step]) -> OrStop<Value<'c>> {
        let mut value = self.evaluate(first)?;
        let mut decided = false;
        for Step { action, place } in steps {
            self.solver.budget.spend(NODE)?;
            match action {
                Action::Operation(operator, operand) => {
                    decided = false;
                    value = self.operation(*operator, value, operand, *place)?;
                }
                Action::If(_) if decided => {}
                // A verdict changes no number, so it is skipped unless working out its bound could
                // fail.
                Action::Verdict(_, bound) if bound.constant().is_some() => {}
                option => {
                    let subject = value.amount.ok_or(Stop::Unsupported)?;
                    let stays = |text: &Text| {
                        text.role == TextRole::Label && !matches!(option, Action::Count(_))
                    };
                    let label = value.text.filter(stays);
                    self.place = *place;
                    value = self.option(option, subject)?;
                    decided |= matches!(option, Action::If(_)) && value.text.is_some();
                    value.text = value.text.or(label);
                    if let Some(subject) = subject.pool() {
                        let unchanged = Some(subject).filter(|_| !may_change_subject(option));
                        self.nearest = value.amount.and_then(Amount::pool).or(unchanged);
                    }
                }
            }
        }
        Ok(value)
    }

    pub fn certain(&mut self, number: Number) -> Amount {
        Amount::Number(self.new_number(Rc::new(Chances::certain(number))))
    }

    /// Forks on the value of a count, a limit or a bound.
    pub fn number(&mut self, expr: &'c Expr) -> OrStop<Number> {
        if let Expr::Number(number, _) = expr {
            return Ok(*number);
        }
        let nearest = self.nearest;
        let amount = self.aside(expr)?.amount.ok_or(Stop::Unsupported)?;
        self.nearest = nearest;
        self.narrow(amount.id(), |number| number)
    }

    pub fn quantity(&mut self, expr: &'c Expr) -> OrStop<usize> {
        usize::try_from(self.number(expr)?.floor()).map_err(|_| Stop::Unsupported)
    }

    /// Evaluates a bound or a branch of an option, and stops if an `m` in it takes away the
    /// option's dice.
    pub fn aside(&mut self, expr: &'c Expr) -> OrStop<Value<'c>> {
        let (place, results) = (self.place, self.results.len());
        let value = self.evaluate(expr)?;
        self.place = place;
        if self.results.len() == results { Ok(value) } else { Err(Stop::Unsupported) }
    }

    fn operation(
        &mut self,
        operator: Operator,
        left: Value<'c>,
        right: &'c Expr,
        place: Place,
    ) -> OrStop<Value<'c>> {
        let right = self.evaluate(right)?;
        self.place = place;
        self.combine(left, right, |left, right, budget| left.apply(operator, right, budget))
    }

    fn call(&mut self, function: Function, items: &'c [Expr], place: Place) -> OrStop<Value<'c>> {
        let mut result = self.certain(Number::ZERO).into();
        for (index, item) in items.iter().enumerate() {
            let next = self.evaluate(item)?;
            self.place = place;
            result = self.combine(result, next, |so_far, next, budget| {
                so_far.combine(next, budget, |so_far, next| {
                    function.apply(if index == 0 { next } else { so_far }, next)
                })
            })?;
        }
        Ok(result)
    }

    pub fn combine(
        &mut self,
        left: Value<'c>,
        right: Value<'c>,
        apply: impl FnOnce(&Chances<Number>, &Chances<Number>, &mut Budget) -> Result<Chances<Number>>,
    ) -> OrStop<Value<'c>> {
        let mut value = Value::default();
        if let Some((left, right)) = left.amount.zip(right.amount) {
            let (left, right) = (self.take_total(left.id())?, self.take_total(right.id())?);
            let numbers = self.remember(|solver| Ok(apply(&left, &right, &mut solver.budget)?))?;
            value.amount = Some(Amount::Number(self.new_number(numbers)));
        }
        let surviving = if value.amount.is_some() { TextRole::Label } else { TextRole::Words };
        for text in [left.text, right.text].into_iter().flatten() {
            match text.role {
                TextRole::Plain => return Err(Stop::Unsupported),
                role if role == surviving => Text::join(&mut value.text, text),
                _ => {}
            }
        }
        Ok(value)
    }
}

/// Whether a branch applies options to its subject, which `@` would then see.
fn may_change_subject(option: &Action) -> bool {
    let Action::If(test) = option else { return false };
    [&test.then].into_iter().chain(&test.otherwise).any(|branch| {
        matches!(branch, Expr::Chain(chain)
            if branch.starts_with_subject() && chain.steps.iter().any(|step| step.operand().is_none()))
    })
}
