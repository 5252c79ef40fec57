//! Numbers and pools that a world has not decided, and how it learns about them.
//!
//! To *split* or *narrow* one forks on a fact and leaves the rest open. To *take* one uses it up as
//! an independent distribution, which is sound only once, or when nothing about it is left open.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::chances::{Chances, Dense, OUTCOME, binomial};
use super::die::{DIE, Die};
use super::keep::kept_sum;
use super::world::World;
use super::{OrStop, Sharing, Solver, Stop};
use crate::ast::End;
use crate::number::Number;
use crate::place::Place;

pub type Numbers = Rc<Chances<Number>>;

/// Independent dice that are alike.
#[derive(Clone)]
pub struct DiceGroup {
    pub count: usize,
    pub die: Rc<Chances<Die>>,
}

/// The kept dice of a pool, in no order.
#[derive(Clone, Default)]
pub struct UndecidedPool {
    pub groups: Vec<DiceGroup>,
    pub pending: Option<Pending>,
}

/// An option that is put off, as a total can be had without carrying it out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pending {
    Keep(End, usize),
    Spread,
}

#[derive(Clone, Copy)]
pub struct UnknownId(usize);

pub struct Unknown {
    state: State,
    place: Place,
}

enum State {
    Dice(UndecidedPool),
    /// The value is a number, or a pool of which only the total is left.
    Total(Numbers),
    Taken,
}

/// The outcomes that share a key: that key, their total chance, and their chances among themselves.
type Class<K, T> = (K, f64, Rc<Chances<T>>);

impl World<'_, '_> {
    pub fn new_number(&mut self, numbers: Numbers) -> UnknownId {
        self.add(State::Total(numbers))
    }

    pub fn new_pool(&mut self, groups: Vec<DiceGroup>, pending: Option<Pending>) -> UnknownId {
        self.add(State::Dice(UndecidedPool { groups, pending }))
    }

    fn add(&mut self, state: State) -> UnknownId {
        self.unknowns.push(Unknown { state, place: self.place });
        UnknownId(self.unknowns.len() - 1)
    }

    fn sharing(&self, id: UnknownId) -> Sharing {
        self.solver.sharing(self.unknowns[id.0].place)
    }

    fn shared<T>(&self, id: UnknownId) -> OrStop<T> {
        Err(Stop::Shared(self.unknowns[id.0].place))
    }

    fn set(&mut self, id: UnknownId, state: State) {
        self.unknowns[id.0].state = state;
    }

    /// Forks on `key` of the total.
    pub fn narrow<K: Ord + Clone + 'static>(
        &mut self,
        id: UnknownId,
        key: impl Fn(Number) -> K,
    ) -> OrStop<K> {
        let total = self.total(id)?;
        if let [(only, _)] = total[..] {
            return Ok(key(only));
        }
        let classes = self.remember(|solver| classes(&total, |&total| Ok(key(total)), solver))?;
        let (key, _, total) = &classes[self.fork_on(&classes)?];
        self.set(id, State::Total(Rc::clone(total)));
        Ok(key.clone())
    }

    pub fn take_total(&mut self, id: UnknownId) -> OrStop<Numbers> {
        if self.sharing(id) != Sharing::Once {
            return Ok(Rc::new(Chances::certain(self.narrow(id, |total| total)?)));
        }
        let total = self.total(id)?;
        if total.len() > 1 {
            self.set(id, State::Taken);
        }
        Ok(total)
    }

    fn total(&mut self, id: UnknownId) -> OrStop<Numbers> {
        let pool = match &self.unknowns[id.0].state {
            State::Total(total) => return Ok(Rc::clone(total)),
            State::Dice(_) => self.pool(id)?,
            State::Taken => return self.shared(id),
        };
        if self.sharing(id) != Sharing::Mixed
            && let Some(total) = &*self.remember(|solver| pool.total(solver))?
        {
            self.set(id, State::Total(Rc::clone(total)));
            return Ok(Rc::clone(total));
        }
        let mut total = Number::ZERO;
        for (value, group) in self.split(id, |die| Ok(die.value))? {
            total = total.plus(value.times(Number::count(group.count))?)?;
        }
        Ok(Rc::new(Chances::certain(total)))
    }

    /// How many outcomes a look at each die, or at the total, has to go through.
    pub fn outcomes(&self, id: UnknownId) -> OrStop<usize> {
        match &self.unknowns[id.0].state {
            State::Dice(pool) => Ok(pool.groups.iter().map(|group| group.die.len()).sum()),
            State::Total(total) => Ok(total.len()),
            State::Taken => self.shared(id),
        }
    }

    /// The pool as far as it is known.
    pub fn pool(&mut self, id: UnknownId) -> OrStop<UndecidedPool> {
        let State::Dice(pool) = &self.unknowns[id.0].state else { return self.shared(id) };
        self.solver.budget.spend(16 + 4 * pool.groups.len())?;
        Ok(pool.clone())
    }

    /// The pool's dice, once any pending option is carried out.
    pub fn groups(&mut self, id: UnknownId) -> OrStop<Vec<DiceGroup>> {
        let UndecidedPool { groups, pending } = self.pool(id)?;
        let groups = match pending {
            None => return Ok(groups),
            Some(Pending::Spread) => self.spread_out(groups)?,
            Some(Pending::Keep(end, count)) => self.kept(groups, end, count)?,
        };
        self.set(id, State::Dice(UndecidedPool { groups: groups.clone(), pending: None }));
        Ok(groups)
    }

    /// Forks on how the dice exploded, and leaves their latest faces open.
    fn spread_out(&mut self, groups: Vec<DiceGroup>) -> OrStop<Vec<DiceGroup>> {
        let mut spread = Vec::new();
        for (earlier, DiceGroup { count, die }) in self.split_groups(groups, Die::earlier_dice)? {
            self.solver.budget.spend(DIE * earlier.len())?;
            for alike in earlier.chunk_by(PartialEq::eq) {
                let die = Rc::new(Chances::certain(alike[0].clone()));
                spread.push(DiceGroup { count: count * alike.len(), die });
            }
            let die = self.remember(|solver| die.map(&mut solver.budget, Die::latest_die))?;
            spread.push(DiceGroup { count, die });
        }
        Ok(spread)
    }

    fn kept(
        &mut self,
        groups: Vec<DiceGroup>,
        end: End,
        mut wanted: usize,
    ) -> OrStop<Vec<DiceGroup>> {
        let mut sorted = self.split_groups(groups, |die| Ok(die.value))?;
        sorted.sort_by(|a, b| if end == End::Highest { b.0.cmp(&a.0) } else { a.0.cmp(&b.0) });
        let mut groups = Vec::new();
        for tied in sorted.chunk_by(|a, b| a.0 == b.0) {
            let available: usize = tied.iter().map(|(_, group)| group.count).sum();
            // Which of several unlike dice stays depends on their order, which the solver does not
            // track.
            if (1..available).contains(&wanted)
                && tied.iter().any(|(_, group)| group.die != tied[0].1.die)
            {
                return Err(Stop::Unsupported);
            }
            for (_, group) in tied {
                let count = group.count.min(wanted);
                groups.extend((count > 0).then(|| DiceGroup { count, ..group.clone() }));
                wanted -= count;
            }
        }
        Ok(groups)
    }

    /// Forks on how many dice have each `key`.
    pub fn split<K: Ord + Clone + 'static>(
        &mut self,
        id: UnknownId,
        key: impl Fn(&Die) -> OrStop<K>,
    ) -> OrStop<Vec<(K, DiceGroup)>> {
        let groups = self.groups(id)?;
        let parts = self.split_groups(groups, key)?;
        let groups = parts.iter().map(|(_, group)| group.clone()).collect();
        self.set(id, State::Dice(UndecidedPool { groups, pending: None }));
        Ok(parts)
    }

    pub fn split_groups<K: Ord + Clone + 'static>(
        &mut self,
        groups: Vec<DiceGroup>,
        key: impl Fn(&Die) -> OrStop<K>,
    ) -> OrStop<Vec<(K, DiceGroup)>> {
        let mut parts = Vec::new();
        for group in groups {
            self.solver.budget.spend(OUTCOME)?;
            if let [(only, _)] = &group.die[..] {
                parts.push((key(only)?, group));
                continue;
            }
            let classes = self.remember(|solver| classes(&group.die, &key, solver))?;
            let mut add = |(key, _, die): &Class<K, Die>, count| {
                parts.push((key.clone(), DiceGroup { count, die: Rc::clone(die) }));
            };
            if group.count == 1 {
                add(&classes[self.fork_on(&classes)?], 1);
                continue;
            }
            let mut left = group.count;
            for (index, class) in classes.iter().enumerate() {
                let count = self.fork(|solver| {
                    solver.budget.spend(classes.len() / 2)?;
                    let later = classes[index + 1..].iter().map(|class| class.1).sum();
                    Ok(binomial(left, class.1, later, &mut solver.budget)?)
                })?;
                if count > 0 {
                    add(class, count);
                }
                left -= count;
                if left == 0 {
                    break;
                }
            }
        }
        Ok(parts)
    }

    /// Takes the dice, for a use that sees no more of each than its `key`.
    pub fn take_for<K: Ord + Clone + 'static>(
        &mut self,
        id: UnknownId,
        key: impl Fn(&Die) -> OrStop<K>,
    ) -> OrStop<Vec<DiceGroup>> {
        if self.sharing(id) != Sharing::Once {
            return Ok(self.split(id, key)?.into_iter().map(|(_, group)| group).collect());
        }
        let groups = self.groups(id)?;
        self.set(id, State::Taken);
        Ok(groups)
    }

    pub fn take_dice(&mut self, id: UnknownId) -> OrStop<Vec<DiceGroup>> {
        self.take_for(id, |die| Ok(die.clone()))
    }

    /// Takes the dice that a pending `y` would spread, if nothing else needs them.
    pub fn take_unspread(&mut self, id: UnknownId) -> OrStop<Option<Vec<DiceGroup>>> {
        let UndecidedPool { groups, pending } = self.pool(id)?;
        if pending != Some(Pending::Spread) || self.sharing(id) != Sharing::Once {
            return Ok(None);
        }
        self.set(id, State::Taken);
        Ok(Some(groups))
    }

    fn fork_on<K, T>(&mut self, classes: &[Class<K, T>]) -> OrStop<usize> {
        self.fork(|_| Ok(classes.iter().map(|class| class.1).collect()))
    }
}

impl UndecidedPool {
    /// The chances of the pool's total, or `None` if it keeps only some dice and their values are
    /// ones that [`kept_sum`] cannot work on.
    pub fn total(&self, solver: &mut Solver) -> OrStop<Option<Numbers>> {
        let value = |die: &Die| Ok(die.value);
        let Some(Pending::Keep(end, keep)) = self.pending else {
            return Ok(Some(Rc::new(sum(&self.groups, value, solver)?)));
        };
        let mut kinds = Vec::new();
        for group in &self.groups {
            let Some(values) = Dense::of(&group.die.map(&mut solver.budget, value)?) else {
                return Ok(None);
            };
            kinds.push((group.count, values));
        }
        Ok(Some(Rc::new(kept_sum(&kinds, end, keep, &mut solver.budget)?)))
    }
}

/// The sum of what each die is `worth`.
pub fn sum(
    groups: &[DiceGroup],
    worth: impl Fn(&Die) -> OrStop<Number>,
    solver: &mut Solver,
) -> OrStop<Chances<Number>> {
    let budget = &mut solver.budget;
    let mut certain = Number::ZERO;
    let mut sum = Chances::certain(Number::ZERO);
    for group in groups {
        let each = group.die.map(budget, &worth)?;
        match each[..] {
            [(only, _)] => certain = certain.plus(only.times(Number::count(group.count))?)?,
            _ => sum = sum.plus(&each.times(group.count, budget)?, budget)?,
        }
    }
    Ok(sum.map(budget, |sum| sum.plus(certain))?)
}

fn classes<T: Ord + Clone, K: Ord>(
    outcomes: &Chances<T>,
    key: impl Fn(&T) -> OrStop<K>,
    solver: &mut Solver,
) -> OrStop<Vec<Class<K, T>>> {
    solver.budget.spend(DIE * outcomes.len())?;
    let mut members = BTreeMap::<K, Vec<(T, f64)>>::new();
    for outcome in outcomes.iter() {
        members.entry(key(&outcome.0)?).or_default().push(outcome.clone());
    }
    solver.budget.spend(2 * DIE * members.len())?;
    let class = |(key, members): (K, Vec<(T, f64)>)| {
        let members: Chances<T> = members.into_iter().collect();
        (key, members.mass(), Rc::new(members.normalized()))
    };
    Ok(members.into_iter().map(class).collect())
}
