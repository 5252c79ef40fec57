//! Applies assignments to a character, all or none.

use dicebot_chat::reply::Line;
use dicebot_framework::{Call, Refusal, Spent};
use dicebot_tabletop::sheet::formulas::{self, FormulaError};
use dicebot_tabletop::sheet::{
    Character, Counter, Edit, EditError, Editor, MOST_STATS, Stat, Value,
};
use diceparser::{Context, Stats};

use super::amount::Amount;
use super::assignment::{Assignment, Operation};
use super::view;

pub struct Applied {
    /// Each assignment's stat, as it is afterwards.
    pub shown: Vec<Line>,
    pub warnings: Vec<Line>,
}

/// After a refusal, `character` is half changed and must not be saved.
pub async fn apply(
    call: &Call<'_>,
    character: &mut Character,
    assignments: &[Assignment],
) -> Result<Applied, Refusal> {
    if assignments.len() > MOST_STATS {
        return Err(view::too_many_stats(call));
    }
    let (whose, before) = (character.name.clone(), character.stats.clone());
    let mut editor = Editor::new(character);
    let (mut moves, mut warnings) = (Vec::new(), Vec::new());
    for assignment in assignments {
        let Assignment { name, operation, value, .. } = assignment;
        let refusal = |error| view::edit_refusal(call, &whose, assignment, error);
        let mut remark = String::new();
        let edit = match operation {
            Operation::Remove => Edit::Remove,
            Operation::Set | Operation::Import => {
                setting(call, assignment, editor.get(name)).map_err(refusal)?
            }
            Operation::Add | Operation::Subtract => {
                // No dice are drawn for a stat that is not there.
                editor.stat(name).map_err(refusal)?;
                let amount = Amount::roll(call, &format!("{whose} {name}"), value).await?;
                remark = amount.remark();
                Edit::Add(amount.signed(*operation == Operation::Subtract))
            }
        };
        let edited = editor.apply(name, edit).map_err(refusal)?;
        let stopped = edited.stop.zip(editor.get(name));
        warnings.extend(stopped.map(|(stop, stat)| view::stopped(call, &stat.name, stop)));
        moves.push((edited.moved, remark));
    }
    warnings.extend(update_formulas(call, character, &before, assignments).await?);
    let divided = character.stats.clone();
    if make_counters(call, character, assignments)? {
        update_formulas(call, character, &divided, assignments).await?;
    }

    let (editor, mut shown) = (Editor::new(character), Vec::new());
    for (Assignment { name, .. }, (moved, remark)) in assignments.iter().zip(moves) {
        let stat = editor.get(name);
        shown.push(match (stat, moved) {
            (Some(stat), Some((value, by))) => {
                view::moved(&Stat { value, ..stat.clone() }, by).text(remark)
            }
            _ => view::stat_or_removed(name, stat),
        });
        let is_new_roll = stat.is_some_and(|stat| stat.value.number().is_none());
        warnings.extend(is_new_roll.then(|| view::overshadowed(call, name)).flatten());
    }
    warnings.truncate(3);
    Ok(Applied { shown, warnings })
}

fn setting(
    call: &Call<'_>,
    assignment: &Assignment,
    old: Option<&Stat>,
) -> Result<Edit, EditError> {
    let Assignment { operation, value: typed, notation, .. } = assignment;
    let value = Value::read(typed, notation.unwrap_or(call.notation)).map_err(EditError::Value)?;
    Ok(match old.map(|stat| &stat.value) {
        _ if *operation == Operation::Import || assignment.fraction().is_some() => {
            Edit::Replace(value)
        }
        Some(Value::Counter(counter)) if ["max", "full"].contains(&&*typed.to_lowercase()) => {
            Edit::Set(Value::Number(counter.top.into()))
        }
        _ => Edit::Set(value),
    })
}

/// Makes a counter of each value such as `12/maxhp`, and says whether there was one. The stats that
/// it names must have been worked out.
fn make_counters(
    call: &Call<'_>,
    character: &mut Character,
    assignments: &[Assignment],
) -> Result<bool, Refusal> {
    let (mut editor, mut has_made_one) = (Editor::new(character), false);
    for assignment in assignments {
        let number_of = |name: &str| editor.get(name)?.value.number()?.to_i64();
        let Some((now, top)) = assignment.fraction() else { continue };
        let Some(most) = number_of(&top) else { continue };
        let counter = |now: i64| Counter::new(now, most).ok();
        if let Some(counter) = now.parse().ok().and_then(counter) {
            let edit = Edit::Replace(Value::Counter(counter));
            has_made_one |= editor.apply(&assignment.name, edit).is_ok();
            continue;
        }
        let counter = number_of(&now).and_then(counter).map(|counter| counter.to_string());
        let division = (Stats::key(&now) != Stats::key(&top)).then(|| format!("({now})/{top}"));
        let unclear = view::counter_or_division(&assignment.value);
        let readings = counter.into_iter().chain(division).collect();
        if let Some(question) = assignment.question(unclear, readings) {
            return Err(call.ask(question));
        }
    }
    Ok(has_made_one)
}

/// Sets a character's hit points, and works out the formulas that depend on them.
pub async fn set_hit_points(
    call: &Call<'_>,
    character: &mut Character,
    value: Value,
) -> Result<(), Refusal> {
    let (name, before) = (character.hit_points_name().to_owned(), character.stats.clone());
    let edited = Editor::new(character).apply(&name, Edit::Replace(value));
    edited.map_err(|_| view::too_many_stats(call))?;
    update_formulas(call, character, &before, &[]).await.map(drop)
}

/// Works out the formulas within the message's work budget, and gives the warnings about new rolls.
pub(super) async fn update_formulas(
    call: &Call<'_>,
    character: &mut Character,
    before: &[Stat],
    assignments: &[Assignment],
) -> Result<Vec<Line>, Refusal> {
    if !formulas::are_affected(character, before) {
        return Ok(Vec::new());
    }
    let (changed, before) = (character.clone(), before.to_vec());
    let updating = call.compute(move |dialect| {
        let (mut character, systems) = (changed.clone(), &dialect.app.systems);
        let all: Vec<String> = systems.keys().cloned().collect();
        let contexts = [&dialect.context(), &Context::new().systems(systems.rules(), &all)];
        match formulas::update(&mut character, &before, contexts, dialect.limits) {
            Ok(checked) => Ok(Spent(Ok((character, checked.warnings)), checked.work)),
            Err(FormulaError::Invalid { error, .. }) if error.is_out_of_work() => Err(error),
            Err(error) => Ok(Spent(Err(error), dialect.limits.work)),
        }
    });
    let (updated, warnings) =
        updating.await??.map_err(|error| view::formula_refusal(call, error, assignments))?;
    *character = updated;
    Ok(warnings.into_iter().map(|(name, warning)| format!("⚠ {name}: {warning}").into()).collect())
}
