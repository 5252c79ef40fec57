//! The handlers of `!macro` and `!mymacro`.

use std::sync::Arc;

use dicebot_app::Workers;
use dicebot_chat::identity::Id;
use dicebot_chat::reply::Line;
use dicebot_framework::{
    Attachment, Call, Outcome, Page, Refusal, RollText, Spent, Suggestion, Text, Word,
};
use dicebot_store::MacroEntry;

use super::doubts::{self, MacroDoubt};
use super::entries::{self, MacroError, Merged};
use super::list::{self, owner, owner_of_new};
use super::parse::MacroParser;
use super::traps::{self, Trap};
use super::{file, view};

/// Reading or checking more macros than this at once is heavy work.
const FEW_MACROS: usize = 10;

pub async fn suggestions(call: &Call<'_>) -> Vec<Suggestion> {
    let macros = call.app.store.macros(owner(call)).await.unwrap_or_default();
    macros.iter().enumerate().map(view::suggestion).collect()
}

pub async fn list(call: &Call<'_>, page: Page) -> Outcome {
    view::list(call, page, call.app.store.macros(owner(call)).await?)
}

pub async fn show(call: &Call<'_>, id: Word) -> Outcome {
    let macros = call.app.store.macros(owner(call)).await?;
    let position = find(call, &macros, &id)?;
    Ok(view::in_full(position, &macros[position]))
}

fn find(call: &Call<'_>, macros: &[MacroEntry], id: &Word) -> Result<usize, Refusal> {
    list::position(macros, id).ok_or_else(|| view::no_such_macro(call, id))
}

pub async fn test(call: &Call<'_>, RollText(text): RollText) -> Outcome {
    let tested = text.clone();
    let testing = call.compute(move |dialect| {
        let steps = (dialect.context().rewrites(&tested)?, dialect.context().parse(&tested));
        Ok(Spent(steps, dialect.limits.work))
    });
    let (rewrites, parsed) = testing.await??;
    Ok(view::expansion(call, &text, &rewrites, parsed))
}

pub async fn export(call: &Call<'_>) -> Outcome {
    let macros = call.app.store.macros(owner(call)).await?;
    Ok(view::export(call, macros.len(), file::write(&macros)))
}

/// Adds one macro, or several pasted `add` lines. An unclear one is asked about, and not stored.
pub async fn add(call: &Call<'_>, pattern: Word, Text(rest): Text, regex: Option<bool>) -> Outcome {
    // Reading a macro takes a few parses, and all macros of a paste share one budget.
    let lines = rest.lines().count();
    let dialect = call.dialect(Workers::LIGHT_WORK.min(call.app.limits.work / (4 * lines.max(1))));
    let (prefix, command) = (call.settings.prefix.clone(), call.command.name);
    let reading = call.app.workers.run(lines > FEW_MACROS, move || {
        let parser = MacroParser { context: dialect.context(), prefix: &prefix };
        let (mut entries, are_quoted) = parser.read_all(command, &pattern, &rest, regex);
        entries.iter_mut().for_each(|entry| entry.notation = dialect.notation);
        let compiled = entries::compile(&entries)?;
        let (mut clear, mut unclear) = (Vec::new(), Vec::<(String, MacroDoubt)>::new());
        for (index, mut entry) in entries.into_iter().enumerate() {
            // The later macros of a paste will see what this one writes.
            let context = dialect.context().macros(&compiled[index + 1..]);
            match doubts::about_typed(&context, &mut entry, are_quoted[index]) {
                Some(doubt) => unclear.push((entry.pattern, doubt)),
                None => clear.push(entry),
            }
        }
        Ok::<_, MacroError>((clear, unclear))
    });
    let (clear, unclear) = reading.await??;
    match (&clear[..], &unclear[..]) {
        ([], [(pattern, doubt)]) => Err(call.ask(view::question(pattern, doubt))),
        ([entry], []) => add_one(call, entry).await,
        _ => {
            let (merged, warnings) = merge(call, clear).await?;
            Ok(view::pasted(call, &merged, &unclear).lines(warnings))
        }
    }
}

async fn add_one(call: &Call<'_>, entry: &MacroEntry) -> Outcome {
    let put = |macros: &mut Vec<MacroEntry>| {
        let before = macros.len();
        let position = entries::put(macros, entry.clone())?;
        Ok::<_, Refusal>(view::added(position, entry, position < before))
    };
    let reply = call.app.store.edit_macros(owner_of_new(call), put).await?;
    Ok(reply.lines(warnings(call, owner_of_new(call), vec![entry.pattern.clone()]).await))
}

/// Stores every macro of a file, even an unclear one, because an import must lose nothing.
pub async fn import(call: &Call<'_>, file: Attachment, json: Option<Text>) -> Outcome {
    let attached = file.fetch(call).await.map_err(Refusal::nothing_changed)?;
    let pasted = json.map(|Text(json)| json.into_bytes());
    let content =
        attached.map(|file| file.content).or(pasted).ok_or_else(|| view::no_file(call))?;
    let is_heavy = content.len() > 200 * FEW_MACROS;
    let dialect = call.dialect(if is_heavy { usize::MAX } else { 4 * Workers::LIGHT_WORK });
    let reading = move || file::read(&content, &dialect.context(), dialect.limits);
    let file::Import { entries, unclear } = call.app.workers.run(is_heavy, reading).await??;
    let (merged, warnings) = merge(call, entries).await?;
    Ok(view::imported(call, &merged, &unclear).lines(warnings))
}

async fn merge(call: &Call<'_>, entries: Vec<MacroEntry>) -> Result<(Merged, Vec<Line>), Refusal> {
    let patterns = entries.iter().map(|entry| entry.pattern.clone()).collect();
    let put_all = |macros: &mut Vec<_>| entries::merge(macros, entries).map_err(Refusal::from);
    let merged = call.app.store.edit_macros(owner_of_new(call), put_all).await?;
    Ok((merged, warnings(call, owner_of_new(call), patterns).await))
}

pub async fn remove(call: &Call<'_>, id: Word) -> Outcome {
    let take = |macros: &mut Vec<MacroEntry>| {
        let position = find(call, macros, &id)?;
        Ok(view::removed(call, position, &macros.remove(position)))
    };
    call.app.store.edit_macros(owner(call), take).await
}

pub async fn reorder(call: &Call<'_>, id: Word, to: Word) -> Outcome {
    let shift = |macros: &mut Vec<MacroEntry>| {
        let from = find(call, macros, &id)?;
        let to = to.parse().ok().filter(|&to| to < macros.len());
        let to = to.ok_or_else(|| view::no_such_position(call, macros.len() - 1))?;
        let entry = macros.remove(from);
        macros.insert(to, entry);
        Ok::<_, Refusal>((macros[to].pattern.clone(), view::moved(to, &macros[to])))
    };
    let (pattern, reply) = call.app.store.edit_macros(owner(call), shift).await?;
    Ok(reply.lines(warnings(call, owner(call), vec![pattern]).await))
}

pub async fn undo(call: &Call<'_>) -> Outcome {
    view::undone(call.app.store.undo_macros(owner(call)).await?)
}

/// Warns of the first few traps in those stored macros of `owner` that have these `patterns`.
async fn warnings(call: &Call<'_>, owner: &Id, patterns: Vec<String>) -> Vec<Line> {
    let profile = call.app.store.profile(owner).await.unwrap_or_default();
    let (checked, community) = (Arc::clone(&profile), Arc::clone(&call.community));
    // Warnings are a courtesy, so all of them together get less work than one roll.
    let (mut limits, commands) = (call.app.limits, call.commands);
    let is_heavy = patterns.len() > FEW_MACROS;
    let work = if is_heavy { limits.work } else { limits.work.min(4 * Workers::LIGHT_WORK) };
    limits.work = work / (traps::MOST_EXPANSIONS * patterns.len().max(1));
    let finding = call.app.workers.run(is_heavy, move || {
        let all = checked.macros.iter().enumerate();
        let chosen = all.filter(|(_, stored)| patterns.iter().any(|new| new == stored.pattern()));
        let found = chosen.flat_map(|(position, new)| {
            let mut traps = traps::find(&checked.macros[..position], new, limits, commands);
            let is_alias = community.aliases.contains_key(&new.pattern().to_lowercase());
            traps.extend(is_alias.then_some(Trap::IsAlias));
            traps.into_iter().map(move |trap| (position, trap))
        });
        Vec::from_iter(found.take(3))
    });
    let found = finding.await.unwrap_or_default().into_iter();
    found.map(|(position, trap)| view::warning(call, &profile.macros, position, trap)).collect()
}
