//! After a change to a sheet: works its formulas out again, and checks its new rolls.

use std::collections::{HashMap, HashSet};

use diceparser::{Context, Error, Limits, Number, Random, Scripted, Stats, split_commands};

use super::{Character, Stat, Value};

pub enum Fault {
    /// The stats of a circle, the first one also last.
    Cycle(Vec<String>),
    /// A stat that was removed, and one that names it.
    InUse(String, String),
    /// A stat whose text does not roll.
    Invalid(String, Error),
}

pub struct Checked {
    /// A stat's name, and what is doubtful about its roll.
    pub warnings: Vec<(String, String)>,
    pub work: usize,
}

/// Whether [`update`] can have anything to do. Most changes are to a counter that nothing names.
pub fn are_affected(character: &Character, before: &[Stat]) -> bool {
    let mut changed = Stats::new();
    let same_place = character.stats.iter().zip(before);
    for (stat, _) in same_place.filter(|(stat, old)| stat != old) {
        if let Value::Text { .. } = stat.value {
            return true;
        }
        stat.add_to(&mut changed);
    }
    let mut texts = character.stats.iter().filter_map(text_of);
    let is_same_sheet =
        character.stats.iter().map(|it| &it.name).eq(before.iter().map(|it| &it.name));
    !is_same_sheet || texts.any(|text| !changed.named_in(text).is_empty())
}

/// `context` has all that its owner's rolls are read with here, but for stats. A character travels,
/// so what is no roll here may be one `elsewhere`.
pub fn update(
    character: &mut Character,
    before: &[Stat],
    [context, elsewhere]: [&Context<'_>; 2],
    mut limits: Limits,
) -> Result<Checked, Fault> {
    ensure_unused(character, before)?;
    let old: HashMap<&str, &Value> = before.iter().map(|it| (&*it.name, &it.value)).collect();
    let is_new = |stat: &Stat| old.get(&*stat.name) != Some(&&stat.value);
    let mut stats = character.for_rolls();
    let needs = needs(character, &stats);
    let (mut changed, mut checked) = (HashSet::new(), Checked { warnings: Vec::new(), work: 0 });
    let all_work = limits.work;

    for at in in_order(character, &needs)? {
        let stat = &mut character.stats[at];
        let is_new = is_new(stat);
        if !is_new && !needs[at].iter().any(|other| changed.contains(other)) {
            continue;
        }
        changed.insert(at);
        let Stat { name, value: Value::Text { text, notation, number } } = stat else { continue };
        let invalid = |error| Fault::Invalid(name.clone(), error);
        limits.work = all_work.saturating_sub(checked.work);

        let alone = Context::new().limits(limits).notation(*notation).stats(&stats);
        *number = number_of(&alone, text, &mut checked.work).map_err(invalid)?;
        if is_new && number.is_none() {
            let [context, elsewhere] = [context, elsewhere]
                .map(|it| it.clone().limits(limits).notation(*notation).stats(&stats));
            let command = context.parse(text).or_else(|error| match error.is_question() {
                true => Err(error),
                false => elsewhere.parse(text).map_err(|_| error),
            });
            let command = command.map_err(invalid)?;
            let trial = command.roll(&mut Random::seeded(0)).map_err(invalid)?;
            checked.work += command.work() + trial.work();
            // An instruction with a mistyped name would pass for the end of the label before it.
            let parts =
                split_commands(text, ";").into_iter().filter(|_| !trial.warnings().is_empty());
            let mut errors = parts.take(10).filter_map(|part| context.parse(part).err());
            errors
                .find(|error| error.missing_stat().is_some())
                .map_or(Ok(()), Err)
                .map_err(invalid)?;
            checked
                .warnings
                .extend(trial.warnings().iter().map(|it| (name.clone(), it.to_string())));
        }
        stat.add_to(&mut stats);
    }
    Ok(checked)
}

/// Its stats, each after those that it names.
pub fn by_need(character: &Character) -> impl Iterator<Item = &Stat> {
    let order = in_order(character, &needs(character, &character.for_rolls()));
    let order = order.unwrap_or_else(|_| (0..character.stats.len()).collect());
    order.into_iter().map(|at| &character.stats[at])
}

fn text_of(stat: &Stat) -> Option<&str> {
    match &stat.value {
        Value::Text { text, .. } => Some(text),
        _ => None,
    }
}

/// `None` if it rolls dice, or fails: a formula that divides by a counter at 0 must not keep that
/// counter from getting there.
fn number_of(context: &Context<'_>, text: &str, work: &mut usize) -> Result<Option<Number>, Error> {
    let rolled = context.parse(text).and_then(|command| {
        *work += command.work();
        command.roll(&mut Scripted::new([]))
    });
    match rolled {
        Ok(roll) => {
            *work += roll.work();
            Ok(roll.number().filter(|_| {
                roll.terms().len() == 1 && !roll.is_text() && roll.comment().is_empty()
            }))
        }
        Err(error) if error.is_out_of_work() => Err(error),
        Err(_) => Ok(None),
    }
}

fn ensure_unused(character: &Character, before: &[Stat]) -> Result<(), Fault> {
    let kept: HashSet<String> = character.stats.iter().map(|it| Stats::key(&it.name)).collect();
    let mut all = character.for_rolls();
    before.iter().for_each(|stat| stat.add_to(&mut all));
    for stat in &character.stats {
        let named = all.named_in(text_of(stat).unwrap_or_default());
        if let Some(gone) = named.into_iter().find(|name| !kept.contains(&Stats::key(name))) {
            return Err(Fault::InUse(gone.to_owned(), stat.name.clone()));
        }
    }
    Ok(())
}

/// For each stat, the places of those that it names.
fn needs(character: &Character, stats: &Stats) -> Vec<Vec<usize>> {
    let places: HashMap<&str, usize> =
        character.stats.iter().enumerate().map(|(at, stat)| (&*stat.name, at)).collect();
    let of = |stat: &Stat| {
        let named = stats.named_in(text_of(stat).unwrap_or_default());
        named.into_iter().filter_map(|name| places.get(name).copied()).collect()
    };
    character.stats.iter().map(of).collect()
}

/// All places, each after those that it needs.
fn in_order(character: &Character, needs: &[Vec<usize>]) -> Result<Vec<usize>, Fault> {
    let (mut order, mut is_done) = (Vec::new(), vec![false; needs.len()]);
    for start in 0..needs.len() {
        let mut path = vec![start];
        while let Some(&at) = path.last().filter(|_| !is_done[start]) {
            let Some(&next) = needs[at].iter().find(|&&other| !is_done[other]) else {
                is_done[at] = true;
                order.extend(path.pop());
                continue;
            };
            if let Some(from) = path.iter().position(|&other| other == next) {
                let circle = path[from..].iter().chain([&next]);
                return Err(Fault::Cycle(
                    circle.map(|&at| character.stats[at].name.clone()).collect(),
                ));
            }
            path.push(next);
        }
    }
    Ok(order)
}
