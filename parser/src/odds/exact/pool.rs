//! The joint chances of what a game system asks of one pool.

use std::collections::HashMap;
use std::rc::Rc;

use smallvec::SmallVec;

use super::chances::{Chances, possible};
use super::die::Die;
use super::unknown::{DiceGroup, Numbers, Pending, UndecidedPool};
use super::{OrStop, Solver};
use crate::ast::RerollMode;
use crate::number::Number;
use crate::pool::Pool;
use crate::system::{Measure, Partial};

/// What each measure remembers of the dice so far.
type Partials = SmallVec<[Partial; 3]>;

/// Joining one measure's two partials, and finding them in a map, costs this many steps.
const JOIN: usize = 10;

/// Each combination of the measures' values, with its chance.
pub fn measured(
    solver: &mut Solver,
    pool: Pool,
    measures: &[Measure<i64>],
) -> OrStop<Vec<(Vec<Number>, f64)>> {
    if *measures == [Measure::total_of(&pool)]
        && let Some(totals) = totals(solver, pool)?
    {
        return Ok(totals.iter().map(|&(total, chance)| (vec![total], chance)).collect());
    }
    let die = one_die(solver, pool, measures)?;
    let none: Partials = measures.iter().map(|measure| measure.join(&[], &[])).collect();
    let mut states = HashMap::from([(none, 1.0)]);
    for _ in 0..pool.count {
        let mut next = HashMap::<Partials, f64>::with_capacity(states.len());
        for (state, chance) in &states {
            // Rare explosions on top of rare ones are cut too.
            let is_likely = |(_, share): &&(Partials, f64)| {
                *share > 1e-3 || chance * share > solver.tail * 1e-3
            };
            let ways = die.iter().take_while(|way| pool.explode.is_none() || is_likely(way));
            let size: usize = state.iter().map(|partial| JOIN + partial.len()).sum();
            solver.budget.spend(size * ways.clone().count())?;
            for (own, share) in ways {
                let joined = measures
                    .iter()
                    .zip(state.iter().zip(own))
                    .map(|(measure, (a, b))| measure.join(a, b));
                *next.entry(joined.collect()).or_default() += possible(chance * share);
            }
        }
        states = next;
    }
    let mut joint = HashMap::<Vec<Number>, f64>::new();
    for (state, chance) in states {
        let values = measures
            .iter()
            .zip(&state)
            .map(|(measure, partial)| measure.value(partial, &mut solver.budget));
        *joint.entry(values.collect::<Result<_, _>>()?).or_default() += chance;
    }
    Ok(joint.into_iter().collect())
}

/// The chances of a pool's total. Convolution finds them much quicker than a fold over the dice.
fn totals(solver: &mut Solver, pool: Pool) -> OrStop<Option<Numbers>> {
    let count = pool.size();
    if count == 0 || pool.kept().is_some_and(|(_, kept)| kept == 0) {
        return Ok(Some(Rc::new(Chances::certain(Number::ZERO))));
    }
    let (mut die, mut faces_per_die) = (Die::fair(pool.low, pool.high, solver)?, 1);
    let reroll = (pool.reroll, (RerollMode::Replace, Some(1)));
    for (test, how) in [reroll, (pool.explode, (RerollMode::Add, None))] {
        let Some((relation, bound)) = test else { continue };
        let fits =
            |die: &Die| Ok(die.latest()?.is_some_and(|face| relation.holds(face, bound.into())));
        let (rerolled, rounds) = die.rerolled(how, fits, solver.tail / count as f64, solver)?;
        (die, faces_per_die) = (rerolled, faces_per_die + rounds);
    }
    solver.ensure_faces_fit(count.saturating_mul(faces_per_die))?;
    let keep = pool.kept().filter(|&(_, kept)| kept < count);
    let pending = keep.map(|(end, kept)| Pending::Keep(end, kept));
    UndecidedPool { groups: vec![DiceGroup { count, die: Rc::new(die) }], pending }.total(solver)
}

/// The ways in which one die of the pool can end, as the measures see it, the likeliest first.
fn one_die(
    solver: &mut Solver,
    pool: Pool,
    measures: &[Measure<i64>],
) -> OrStop<Vec<(Partials, f64)>> {
    let all = pool.low..=pool.high;
    let each = (pool.sides().count() as f64).recip();
    solver.budget.spend(pool.sides().count() as usize)?;
    let rerolled = all.clone().filter(|&face| pool.rerolls(face)).count() as f64 * each;
    let tests_sum = measures.iter().any(|measure| matches!(measure, Measure::Dice(..)));

    let mut ended = HashMap::<Partials, f64>::new();
    // Dice that are still exploding, and that no measure can tell apart, are merged into one entry.
    let mut open = vec![(Vec::new(), 1.0)];
    while open.iter().map(|(_, chance)| chance).sum::<f64>()
        >= solver.tail / pool.size().max(1) as f64
    {
        let mut next = HashMap::<(Partials, i64), (Vec<i64>, f64)>::new();
        for (earlier, chance) in open {
            solver.budget.spend(
                pool.sides().count() as usize * measures.len() * (2 * JOIN + earlier.len()),
            )?;
            for face in all.clone() {
                let first = rerolled + f64::from(!pool.rerolls(face));
                let chance = chance * each * if earlier.is_empty() { first } else { 1.0 };
                let faces = [&earlier[..], &[face]].concat();
                let partials =
                    measures.iter().map(|measure| measure.of_die(&faces, pool.sides())).collect();
                let sum = if tests_sum { faces.iter().sum() } else { 0 };
                match pool.explodes(face) {
                    true => next.entry((partials, sum)).or_insert((faces, 0.0)).1 += chance,
                    false => *ended.entry(partials).or_default() += chance,
                }
            }
        }
        open = next.into_values().collect();
    }
    solver.is_cut |= !open.is_empty();
    let mut ended: Vec<_> = ended.into_iter().collect();
    ended.sort_by(|a, b| b.1.total_cmp(&a.1));
    Ok(ended)
}
