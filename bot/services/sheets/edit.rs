//! Applies assignments to a character, all or none.

use std::sync::Arc;

use dicebot_chat::reply::Line;
use dicebot_framework::{Call, Refusal, Spent};
use dicebot_tabletop::game::{EntryError, Game};
use dicebot_tabletop::sheet::formulas::{self, FormulaError};
use dicebot_tabletop::sheet::{
    Character, Counter, Edit, Edited, Editor, GAME, MOST_STATS, Stat, Value,
};
use diceparser::{Context, Stats};

use super::amount::Amount;
use super::assignment::{Assignment, Operation};
use super::loaded::game_of;
use super::{games, refusals, view};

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
    let before = character.snapshot();
    let (choices, assignments): (Vec<_>, Vec<_>) =
        assignments.iter().cloned().partition(|each| games::names_game(character, each));
    for choice in &choices {
        games::choose(call, character, choice)?;
    }
    let (game, adopted) = (game_of(call, character), character.snapshot());
    let mut applied = set_stats(call, character, &game, assignments).await?;
    if !game.is_none() {
        game.update_counters(character, &adopted);
        applied.warnings.extend(games::follow_rules(call, character, &game, &before)?);
    }
    let chosen = character.stat(GAME).filter(|_| !choices.is_empty());
    applied.shown.splice(..0, chosen.map(view::stat));
    Ok(applied)
}

/// Applies assignments to the stats of a character or a monster that plays by this `game`.
pub async fn set_stats(
    call: &Call<'_>,
    character: &mut Character,
    game: &Arc<Game>,
    mut assignments: Vec<Assignment>,
) -> Result<Applied, Refusal> {
    let (whose, before) = (character.name.clone(), character.snapshot());
    // A file's names stay as they are, as it may have both `level` and a stat of its own called `nivel`.
    for typed in assignments.iter_mut().filter(|each| each.operation != Operation::Import) {
        if let Some(english) = game.english_name(character, &typed.name) {
            english.clone_into(&mut typed.name);
        }
    }
    let has_scores =
        game.has_scores(character, assignments.iter().map(|each| (&*each.name, &*each.value)));
    let mut editor = Editor::new(character);
    let (mut moves, mut warnings) = (Vec::new(), Vec::new());
    for assignment in &mut assignments {
        let Assignment { name, operation, value, .. } = &*assignment;
        let refusal = |error| view::edit_refusal(call, &whose, assignment, error);
        let (mut name, mut remark) = (game.stored_name(editor.character(), name), String::new());
        let edits = match operation {
            Operation::Remove => vec![(name.clone(), Edit::Remove)],
            Operation::Set | Operation::Import => {
                setting(call, game, &editor, assignment, has_scores)
                    .map_err(|error| refusals::entry(assignment, error))?
            }
            Operation::Add | Operation::Subtract => {
                // No dice are drawn for a stat that is not there.
                editor.stat(&name).map_err(refusal)?;
                let amount = Amount::roll(call, &format!("{whose} {name}"), value).await?;
                remark = amount.remark();
                vec![(name.clone(), Edit::Add(amount.signed(*operation == Operation::Subtract)))]
            }
        };
        let mut edited = Edited::default();
        for (stored, edit) in edits {
            (edited, name) = (editor.apply(&stored, edit).map_err(refusal)?, stored);
        }
        warnings.extend(
            edited.stop.zip(editor.get(&name)).map(|(stop, stat)| view::stopped(call, stat, stop)),
        );
        moves.push((edited.moved, remark));
        assignment.name = name;
    }
    warnings.extend(update_formulas(call, character, game, &before.stats, &assignments).await?);
    let divided = character.stats.clone();
    if make_counters(call, character, &assignments)? {
        update_formulas(call, character, game, &divided, &assignments).await?;
    }
    games::try_actions(call, character, game, &before).await?;

    let (values, mut shown) = (game.values(character), Vec::new());
    let editor = Editor::new(character);
    for (Assignment { name, .. }, (moved, remark)) in assignments.iter().zip(moves) {
        let stat = editor.get(name);
        shown.push(match (stat, moved) {
            (Some(stat), Some((value, by))) => {
                view::moved(&Stat { value, ..stat.clone() }, by).text(remark)
            }
            (Some(stat), None) => view::of_game(game, editor.character(), &values, &stat.name)
                .unwrap_or_else(|| view::stat(stat)),
            (None, _) => view::stat_or_removed(name, None),
        });
        let is_new_roll = stat.is_some_and(Stat::is_roll);
        warnings.extend(is_new_roll.then(|| view::overshadowed(call, name)).flatten());
    }
    warnings.truncate(3);
    Ok(Applied { shown, warnings })
}

/// The edits that set a stat. The last one is that of the stat itself.
fn setting(
    call: &Call<'_>,
    game: &Game,
    editor: &Editor<'_>,
    assignment: &Assignment,
    has_scores: bool,
) -> Result<Vec<(String, Edit)>, EntryError> {
    let Assignment { name, operation, value: typed, notation, .. } = assignment;
    let (sheet, notation) = (editor.character(), notation.unwrap_or(call.notation));
    let stored = game.stored_name(sheet, name);
    let is_stat = |name: &str| editor.get(name).is_some() || game.knows(name);
    let edit = match editor.get(&stored).map(|stat| &stat.value) {
        _ if assignment
            .fraction()
            .is_some_and(|(now, _)| now.parse::<i64>().is_ok() || is_stat(&now)) =>
        {
            Edit::Replace(Value::read(typed, notation).map_err(EntryError::Value)?)
        }
        Some(Value::Counter(counter)) if ["max", "full"].contains(&&*typed.to_lowercase()) => {
            Edit::Set(Value::Number(counter.top.into()))
        }
        _ => {
            let as_asked = |(name, edit)| match edit {
                Edit::Set(value) if *operation == Operation::Import => (name, Edit::Replace(value)),
                edit => (name, edit),
            };
            return Ok(game
                .entry(sheet, name, typed, notation, has_scores)?
                .into_iter()
                .map(as_asked)
                .collect());
        }
    };
    Ok(vec![(stored, edit)])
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

/// Works out the formulas within the message's work budget, and gives the warnings about new rolls.
pub async fn update_formulas(
    call: &Call<'_>,
    character: &mut Character,
    game: &Arc<Game>,
    before: &[Stat],
    assignments: &[Assignment],
) -> Result<Vec<Line>, Refusal> {
    if !formulas::are_affected(character, before) {
        return Ok(Vec::new());
    }
    let (changed, before, game) = (character.clone(), before.to_vec(), Arc::clone(game));
    let updating = call.compute(move |dialect| {
        let (mut character, systems) = (changed.clone(), &dialect.app.systems);
        let all: Vec<String> = systems.keys().cloned().collect();
        let contexts = [&dialect.context(), &Context::new().systems(systems.rules(), &all)];
        match formulas::update(
            &mut character,
            &before,
            &|sheet| game.stats(sheet),
            contexts,
            dialect.limits,
        ) {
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
