//! `!st`: the line that Chinese character spreadsheets write for SealDice.

use dicebot_chat::reply::Reply;
use dicebot_chat::words::first_word;
use dicebot_framework::{Call, OptionalText, Outcome, Refusal, Text};
use dicebot_import::sheets::sealdice;
use dicebot_services::sheets::view::stats_of;
use dicebot_tabletop::sheet::name_of_player;

use super::{export, handle, import, show, view};

/// A line with more stats is a whole sheet, whose reply counts them.
const FEW_STATS: usize = 8;

pub async fn st(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    let (verb, rest) = first_word(&typed);
    let game = import::likely_game(call);
    let own_names = rest
        .split_whitespace()
        .map(|name| sealdice::stat_name(game.as_deref().unwrap_or_default(), name));
    let names = Vec::from_iter(own_names).join(", ");
    match &*verb.to_lowercase() {
        "" | "show" | "list" => {
            return show::sheet(&call.as_command("char"), OptionalText(names)).await;
        }
        "del" | "rm" if !names.is_empty() => return handle::unset(call, Text(names)).await,
        "export" => return export::export(call, OptionalText(String::new())).await,
        "clr" | "clear" => return Err(view::how_to_clear(call)),
        _ => {}
    }
    let mut read = sealdice::read(&typed, game.as_deref())
        .map_err(|error| Refusal::nothing_changed(error.into()))?;
    let active = call.character.as_ref().map(|active| active.character.name.clone());
    let name =
        read.name.take().or(active).unwrap_or_else(|| name_of_player(&call.request.person.name));
    let mut sheet = handle::open(call, &name).await?;
    let (applied, kept) = import::apply(call, &mut sheet, &mut read).await?;
    let reply = match sheet.is_new() || read.fields.len() > FEW_STATS {
        true => view::imported(call, &sheet, read.fields.len()).lines(kept),
        false => Reply::new(stats_of(&sheet.character.name, applied.shown)),
    };
    let reply = reply.lines(view::skipped(&read.skipped)).lines(applied.warnings);
    sheet.save_and_play(call, Vec::new()).await?;
    Ok((call.commands.notice_sheet_change)(call, reply).await)
}
