//! A game's moves, such as a rest, and changes to a counter, such as `ki -1`.

use std::sync::Arc;

use dicebot_chat::reply::Reply;
use dicebot_chat::sentence;
use dicebot_chat::typed::Typed;
use dicebot_framework::{Call, Refusal, until_saved};
use dicebot_locales::text;
use dicebot_tabletop::game::{Creature, GameRoll, PlayError};
use dicebot_tabletop::sheet::{Damage, Edit, EditError, Editor, Impact, Value, ValueError};
use diceparser::{WordList, spaced};

use super::asked::Asked;
use super::stage::{self, History, Played, Stage};
use super::view;
use crate::fights::steps::with_consequences;
use crate::rolls::Readers;
use crate::sheets::refusals::explain;
use crate::sheets::{self, Amount, Seen};

async fn stage_for(call: &Call<'_>, asked: &Asked) -> Result<Stage, Refusal> {
    stage::ensure_trusted(call)?;
    if asked.count.is_some() {
        return Err(Refusal::new(sentence!(
            "actions-takes-no-number-before",
            name = asked.intent.name()
        )));
    }
    Stage::load(call, false).await
}

pub async fn make(
    call: &Call<'_>,
    asked: &Asked,
    name: &str,
    last: Option<GameRoll>,
    readers: Readers,
) -> Result<Played, Refusal> {
    let mut stage = stage_for(call, asked).await?;
    let before = stage.loaded.creature(stage.actor);
    let is_roll = last.is_some();
    let (creature, named, words) = (before.clone(), name.to_owned(), asked.words.clone());
    let (after, moved) = stage::roll(call, &asked.text(), readers, move |dice| {
        let mut creature = creature.clone();
        creature.make_move(&named, &words, last.as_ref(), dice).map(|moved| (creature, moved))
    })
    .await?;
    stage.loaded.put(stage.actor, &after);
    let show = || view::moved(name, &before, &after, &moved);
    let has_rolled = is_roll || !moved.rolls.is_empty();
    let history = if has_rolled { stage::summary(show) } else { History::NothingRolled };
    let reply = with_consequences(call, &mut stage.loaded, show(), &moved.notes);
    stage.save_roll(call, asked, Played { reply, history }, readers).await
}

pub async fn count(
    call: &Call<'_>,
    asked: &Asked,
    name: &str,
    readers: Readers,
) -> Result<Played, Refusal> {
    let mut stage = stage_for(call, asked).await?;
    let (before, typed) = (stage.loaded.creature(stage.actor), Typed::new(&asked.words));
    if typed.end() == 0 {
        return Ok(Played {
            reply: Reply::new(view::counted(name, &before, &before)),
            history: History::NothingRolled,
        });
    } else if !typed.is_sign(0, "+-=") {
        let signed = ["+", "-", "="].map(|sign| format!("{sign}{}", asked.words));
        return Err(asked.question(call, text!("actions-add-take-from-set", name), &signed));
    }
    let start = 1 + usize::from(typed.is_sign(1, "="));
    if start >= typed.end() || (typed.is_sign(start, "+-") && !typed.is_sign(0, "=")) {
        return Err(Refusal::new(sentence!(
            "actions-type-one-sign-number",
            change = call.to_type(&format!("{name} -1"))
        )));
    }
    let (what, text) =
        (format!("{} {name}", before.name()), &asked.words[typed.span(start..start + 1).start..]);
    let kind = kind_of_damage(call, asked, &before, name)?;
    let seen = if readers.is_secret() { Seen::ByFew } else { Seen::ByAll };
    let amount = Amount::roll_each(call, &what, text, 1, seen).await?.swap_remove(0);
    let is_damage = before.game.has_damage_types()
        && name == before.sheet.hit_points_name()
        && typed.is_sign(0, "-");
    let mut after = before.clone();
    let (stop, notes) = if is_damage {
        let damage = vec![Damage { amount: amount.signed(false).to_f64() as i64, kind }];
        (None, after.take(&Impact { damage, ..Impact::default() }).map_err(explain(call))?.1)
    } else {
        let edit = match typed.is_sign(0, "=") {
            true => Edit::Set(Value::Number(amount.number)),
            false => Edit::Add(amount.signed(typed.is_sign(0, "-"))),
        };
        let edited = Editor::new(&mut after.sheet).apply(name, edit).map_err(|error| match error {
            EditError::Value(error) => PlayError::Value(error),
            _ => PlayError::Value(ValueError::NotANumber),
        });
        (
            edited.map_err(explain(call))?.stop,
            after.settle_since(&before.sheet).map_err(explain(call))?,
        )
    };
    stage.loaded.put(stage.actor, &after);
    let stopped = stop.filter(|_| notes.is_empty()).zip(after.sheet.stat(name));
    let reply = Reply::new(view::counted(name, &before, &after).text(amount.remark()))
        .lines(stopped.map(|(stop, stat)| sheets::view::stopped(call, stat, stop)));
    let reply = with_consequences(call, &mut stage.loaded, reply, &notes);
    Ok(Played { reply: stage.save(call, reply, readers).await?, history: History::NothingRolled })
}

/// The kind of damage that ends a loss of hit points, as in `health -2 aggravated`. Such a word is refused
/// anywhere else, as it would not count there.
fn kind_of_damage(
    call: &Call<'_>,
    asked: &Asked,
    creature: &Creature,
    name: &str,
) -> Result<Option<String>, Refusal> {
    let typed = Typed::new(&asked.words);
    let found =
        (0..typed.end()).find_map(|at| Some((at, creature.game.damage_type_at(&typed, at)?)));
    let Some((at, (kind, end))) = found.filter(|_| creature.game.has_damage_types()) else {
        return Ok(None);
    };
    let is_last = typed.after(end, WordList::DAMAGE).unwrap_or(end) == typed.end();
    if name == creature.sheet.hit_points_name()
        && typed.is_sign(0, "-")
        && typed.is_operand(at - 1)
        && is_last
    {
        return Ok(Some(kind));
    }
    let as_note = spaced(&[typed.text(0..at), "#", typed.rest(at)]);
    let unclear = text!(
        "actions-counts-only-directly-after",
        kind,
        hit_points_name = creature.sheet.hit_points_name()
    );
    Err(asked.question(call, unclear, &[as_note]))
}

/// Changes the caller's sheet as its game says for `rolls` that they have made, perhaps as a check of a `stat`,
/// and adds that to the roll's `reply`. Gives whether the sheet has changed. The roll stands even if saving fails.
pub async fn after_rolls(
    call: &Call<'_>,
    rolls: &[GameRoll],
    stat: Option<&str>,
    readers: Readers,
    reply: Reply,
) -> (Reply, bool) {
    let Some(active) = call.character.as_ref().filter(|active| active.game.minds_rolls()) else {
        return (reply, false);
    };
    let mut trial = Creature::of(active.character.snapshot(), Arc::clone(&active.game));
    let is_same = |trial: &Creature| {
        trial.sheet.stats == active.character.stats
            && trial.sheet.conditions == active.character.conditions
    };
    if trial.after_rolls(rolls, stat).is_ok_and(|notes| notes.is_empty() && is_same(&trial)) {
        return (reply, false);
    } else if readers == Readers::Blind {
        return (reply.line(sheets::view::left_unpaid(trial.name())), false);
    }
    let saving = until_saved(|| async {
        stage::ensure_trusted(call)?;
        let mut stage = Stage::load(call, false).await?;
        let before = stage.loaded.creature(stage.actor);
        let notes = stage
            .loaded
            .change(stage.actor, |creature| creature.after_rolls(rolls, stat))
            .map_err(explain(call))?;
        let said =
            Reply::default().lines(view::changed(&before, &stage.loaded.creature(stage.actor)));
        let said = with_consequences(call, &mut stage.loaded, said, &notes);
        stage.save(call, said, readers).await
    });
    match saving.await {
        Ok(said) => (reply.join(said), true),
        Err(_) => (reply.line(sheets::view::not_paid(call, trial.name())), false),
    }
}
