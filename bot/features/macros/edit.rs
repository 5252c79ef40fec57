//! The commands that change a list of macros.

use dicebot_app::Workers;
use dicebot_chat::reply::{Line, Reply, counted};
use dicebot_framework::{Attachment, Call, Outcome, Refusal, Text, Word};
use dicebot_store::MacroEntry;

use super::{FEW_MACROS, MacroList, advice, describe, file, naming, typed};

pub async fn add(call: &Call<'_>, pattern: Word, Text(rest): Text, regex: Option<bool>) -> Outcome {
    let list = MacroList::for_adding(call);
    // Reading a macro tries a few ways to parse it, and a paste of many shares one budget.
    let lines = rest.lines().count();
    let dialect = call.dialect(Workers::LIGHT_WORK.min(call.app.limits.work / (4 * lines.max(1))));
    let prefix = call.settings.prefix.clone();
    let (command, is_quoted, pattern) = (list.command, pattern.is_quoted, pattern.to_owned());
    let reading = call.app.workers.run(lines > FEW_MACROS, move || {
        let reader = typed::Reader { context: dialect.context(), prefix: &prefix };
        let mut entries = reader.read_all(command, pattern, &rest, regex);
        entries.iter_mut().for_each(|entry| entry.notation = dialect.notation);
        file::check_all(&entries).map(|()| entries)
    });
    let mut entries = reading.await?.map_err(Refusal::nothing_changed)?;

    let [entry] = &mut entries[..] else {
        return merge(&list, entries).await;
    };
    naming::clarify(call, entry, is_quoted).await?;
    let put = |macros: &mut Vec<MacroEntry>| {
        let before = macros.len();
        file::put(macros, entry.clone())
            .map(|position| (position, position < before))
            .map_err(Refusal::nothing_changed)
    };
    let (position, replaced) = call.app.store.edit_macros(list.owner, put).await?;
    let stored =
        describe(if replaced { "Replaced macro " } else { "Added macro " }, position, entry, 1_000);
    Ok(Reply::new(stored).lines(advice::warnings(&list, vec![entry.pattern.clone()]).await))
}

pub async fn import(call: &Call<'_>, file: Attachment, json: Option<Text>) -> Outcome {
    let list = MacroList::for_adding(call);
    let attached = file.fetch(call).await.map_err(Refusal::nothing_changed)?;
    let pasted = json.map(|Text(json)| json.into_bytes());
    let content = attached.or(pasted).ok_or_else(|| {
        Refusal::new("Attach the file to that command, or paste its JSON after it.").line(
            Line::from("My host can also run ")
                .code(format!("dicebot macro import FILE --owner '{}'", list.owner)),
        )
    })?;
    let is_heavy = content.len() > 200 * FEW_MACROS;
    let reading = call.app.workers.run(is_heavy, move || file::read(&content));
    let entries = reading.await?.map_err(Refusal::nothing_changed)?;
    merge(&list, entries).await
}

async fn merge(list: &MacroList<'_>, entries: Vec<MacroEntry>) -> Outcome {
    let patterns = entries.iter().map(|entry| entry.pattern.clone()).collect();
    let put_all = |macros: &mut Vec<MacroEntry>| {
        file::merge(macros, entries).map_err(Refusal::nothing_changed)
    };
    let summary = list.call.app.store.edit_macros(list.owner, put_all).await?;
    let reply = Reply::new(Line::from(format!("{summary} See ")).code(list.typed("list")));
    Ok(reply.lines(advice::warnings(list, patterns).await))
}

pub async fn remove(call: &Call<'_>, id: Word) -> Outcome {
    let list = MacroList::of(call);
    let take = |macros: &mut Vec<MacroEntry>| {
        list.position(macros, &id).map(|position| (position, macros.remove(position)))
    };
    let (position, entry) = call.app.store.edit_macros(list.owner, take).await?;
    Ok(Reply::new(describe("Removed macro ", position, &entry, 200))
        .line(Line::from("To get it back: ").code(list.typed("undo"))))
}

pub async fn reorder(call: &Call<'_>, id: Word, to: Word) -> Outcome {
    let list = MacroList::of(call);
    let shift = |macros: &mut Vec<MacroEntry>| {
        let from = list.position(macros, &id)?;
        let to = to.parse().ok().filter(|&to| to < macros.len());
        let to = to.ok_or_else(|| {
            call.misuse(&format!("The positions go from 0 to {}", macros.len() - 1))
        })?;
        let entry = macros.remove(from);
        macros.insert(to, entry);
        Ok::<_, Refusal>((macros[to].pattern.clone(), describe("Moved to ", to, &macros[to], 200)))
    };
    let (pattern, moved) = call.app.store.edit_macros(list.owner, shift).await?;
    Ok(Reply::new(moved).lines(advice::warnings(&list, vec![pattern]).await))
}

pub async fn undo(call: &Call<'_>) -> Outcome {
    let list = MacroList::of(call);
    let count = call
        .app
        .store
        .undo_macros(list.owner)
        .await?
        .ok_or_else(|| Refusal::new("There is no change to undo."))?;
    Ok(Reply::new(format!(
        "The last change is undone, which leaves {}. Undo again to redo it.",
        counted(count, "macro")
    )))
}
