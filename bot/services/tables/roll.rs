//! Rolls a table, gives its odds, and fills in the brackets of other texts.

use super::parse::{read_command, with_count};
use dicebot_app::RequestDice;
use dicebot_chat::reply::{Line, clip};
use dicebot_chat::words::first_word;
use dicebot_framework::{Argument, Call, Dialect, Offered, Outcome, Page, Refusal, Spent, resolve};
use dicebot_locales::text;
use dicebot_tabletop::table::{
    KEYWORD, Query, Results, RollError, Rolling, Table, Tables, after_keyword,
};
use diceparser::Notation;

use super::catalog::{Catalog, load_names};
use super::view;
use crate::rolls::{Origin, Readers, Rolled};

/// The query in a text such as `table road` or `3 table road`, unless a macro has taken that word.
pub async fn asked(call: &Call<'_>, text: &str) -> Option<String> {
    let (count, text) = match first_word(text) {
        (count, rest) if count.parse::<u32>().is_ok() => (Some(count), rest),
        _ => (None, text),
    };
    let (word, rest) = first_word(text);
    if !word.eq_ignore_ascii_case(KEYWORD) || rest.is_empty() {
        return None;
    }
    Box::pin(resolve(call, text)).await?;
    let (verb, after_verb) = first_word(rest);
    let query = if verb.eq_ignore_ascii_case("roll") { after_verb } else { rest };
    let Some(count) = count else { return Some(query.to_owned()) };
    // If the database fails, the roll that follows says so.
    let names = load_names(&call.app.store, &call.request.community).await.unwrap_or_default();
    Some(with_count(query, count, &names))
}

/// Whether brackets in prose ask for a table, as a wiki's `[[Table of Contents]]` does not.
pub async fn is_meant_in_prose(call: &Call<'_>, bracket: &str) -> bool {
    let Some(query) = after_keyword(bracket) else { return false };
    if bracket.starts_with(KEYWORD) && !query.starts_with("of ") {
        return true;
    }
    let names = load_names(&call.app.store, &call.request.community).await;
    names.is_ok_and(|names| Query::read(query, &names).is_ok())
}

/// Reads a query. `lead` is what was typed before `table`, which offers repeat.
async fn read(call: &Call<'_>, lead: &str, typed: &str) -> Result<(Query, Catalog), Refusal> {
    let catalog = Catalog::open(call).await?;
    let is_stat =
        |word: &str| call.character.iter().any(|active| active.character.stat(word).is_some());
    match read_command(typed, catalog.names(), is_stat) {
        Ok(query) => Ok((query, catalog)),
        Err(error) => Err(view::command_error(call, lead, error, catalog.names())),
    }
}

/// The most queries of one command.
const MOST_QUERIES: usize = 10;

/// Rolls the queries `typed`, as in `action; table theme`. `lead` is what was typed before `table`, such as `secret`.
pub async fn perform(
    call: &Call<'_>,
    lead: &str,
    typed: &str,
    readers: Readers,
) -> Result<Rolled, Refusal> {
    let before_comment = typed.split('#').next().unwrap_or_default();
    let further = before_comment.match_indices(';').filter_map(|(at, _)| {
        Some((at, after_keyword(call.settings.prefix.dropped_from(typed[at + 1..].trim_start()))?))
    });
    let (mut queries, mut rest) = (Vec::new(), typed);
    for (at, next) in Vec::from_iter(further) {
        queries.push(rest[..rest.len() - (typed.len() - at)].trim());
        rest = &typed[typed.trim_end().len() - next.len()..];
    }
    if queries.len() >= MOST_QUERIES {
        return Err(Refusal::new(text!("tables-one-command-rolls-on", MOST_QUERIES)));
    }
    // No dice are drawn unless every query can be read.
    for query in queries.iter().chain(queries.first().map(|_| &rest)) {
        read(call, lead, query).await?;
    }
    let mut earlier = None::<Rolled>;
    for query in queries.into_iter().chain([rest]) {
        let rolled = perform_one(call, lead, query, readers).await?;
        earlier = Some(match earlier {
            Some(all) => Rolled {
                reply: all.reply.join(rolled.reply),
                summary: format!("{} · {}", all.summary, rolled.summary),
                ..all
            },
            None => rolled,
        });
    }
    earlier.ok_or_else(|| call.misuse(text!("tables-name-table")))
}

async fn perform_one(
    call: &Call<'_>,
    lead: &str,
    typed: &str,
    readers: Readers,
) -> Result<Rolled, Refusal> {
    let (query, catalog) = read(call, lead, typed).await?;
    let (what, comment) = (format!("{KEYWORD} {typed}"), query.comment.clone());
    let is_public = matches!(readers, Readers::SawCommand | Readers::Channel);
    let results = run(call, &what, is_public, catalog, move |rolling| rolling.roll(&query)).await?;
    Ok(Rolled {
        reply: view::rolled(&results, &comment),
        summary: clip(&view::summary(&results), 60),
        origin: Origin::default(),
        record: None,
        push: None,
        offered: Offered::default(),
    })
}

/// A line for each of `texts`, with its brackets rolled for all to see.
pub async fn fill(
    call: &Call<'_>,
    texts: Vec<String>,
    notation: Notation,
) -> Result<Vec<Line>, Refusal> {
    let (catalog, what) = (Catalog::open(call).await?, clip(&texts.join("; "), 200));
    let filling = run(call, &what, true, catalog, move |rolling| rolling.fill(&texts, notation));
    Ok(view::lines(&filling.await?, ""))
}

/// Rolls on a worker thread. If the roll is public, an open log records it as `what`.
async fn run(
    call: &Call<'_>,
    what: &str,
    is_public: bool,
    mut catalog: Catalog,
    roll: impl Fn(Rolling<'_>) -> Result<Results, RollError> + Send + 'static,
) -> Result<Results, Refusal> {
    let work = move |dialect: &Dialect, dice: &mut RequestDice| {
        let mut pick = |command: &diceparser::Command| dice.pick(command);
        let rolling = Rolling::new(&mut catalog, dialect.context(), dialect.limits, &mut pick);
        let results = roll(rolling).map_err(view::roll_error)?;
        dice.describe(&view::summary(&results));
        let steps = results.work;
        Ok(Spent(results, steps))
    };
    let rolled = match is_public {
        true => call.roll_public(what, work).await?,
        false => call.roll_hidden(work).await?,
    };
    rolled.map_err(|error| view::failed_roll(call, &error))
}

/// The chance of each row, for `!odds table road +2`.
pub async fn odds(call: &Call<'_>, typed: &str) -> Outcome {
    let (typed, page) = typed.rsplit_once(" page ").unwrap_or((typed, ""));
    let (query, _) = read(call, "odds", typed).await?;
    let table = call.app.store.load::<Table>(&call.request.community, &query.name).await?.value;
    let table = table.ok_or_else(|| view::no_such_table(call, &query.name, &Default::default()))?;
    if query.times.is_some() || query.total.is_some() {
        return Err(view::odds_need_one_roll(call, &query));
    }
    let title = view::odds_title(&query, &table);
    let weighing = call.compute(move |dialect| {
        let chances = table.chances(&query, &dialect.context()).map_err(view::roll_error)?;
        Ok(Spent(Vec::from_iter(table.rows.iter().cloned().zip(chances)), dialect.limits.work))
    });
    let rows = weighing.await?.map_err(|error| call.explain(&error))?;
    let is_certain = rows.iter().filter(|(_, chance)| *chance > 0.0).count() == 1;
    let next_page = format!("odds table {typed} page");
    Page::read(call, page.trim())?.continued_by(call, &next_page, &title, rows, |(row, chance)| {
        view::row_with_chance(&row, chance, is_certain)
    })
}
