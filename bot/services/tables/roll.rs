//! A table's roll, and its odds, as replies.

use dicebot_chat::reply::{Line, Reply, clip, collapsed};
use dicebot_chat::words::first_word;
use dicebot_framework::{Argument, Call, Offered, Outcome, Page, Refusal, Spent, resolve};
use diceparser::{Error, Notation, Stats};

use super::catalog::{self, Catalog};
use super::query::{Misread, Query};
use super::rolling::{self, Filled, Results, Step, as_sum};
use super::table::{Table, nested};
use super::{COMMAND_NAME, die};
use crate::odds::Chance;
use crate::rolls::{Origin, Readers, Rolled};

/// Of a die's totals with a modifier's.
const MOST_PAIRS: usize = 1_000_000;
/// In which an unexpected word is looked for: a long name, and all that can follow it.
const MOST_WORDS: usize = 30;

/// What follows `table` in a text that stands where a roll can, unless a macro has that word.
pub async fn asked(call: &Call<'_>, text: &str) -> Option<String> {
    // `3 table road`
    let (times, text) = match first_word(text) {
        (count, rest) if count.parse::<u32>().is_ok() => (Some(count), rest),
        _ => (None, text),
    };
    let (word, rest) = first_word(text);
    if !word.eq_ignore_ascii_case(COMMAND_NAME) || rest.is_empty() {
        return None;
    }
    Box::pin(resolve(call, text)).await?;
    let (verb, after_verb) = first_word(rest);
    let asked = if verb.eq_ignore_ascii_case("roll") { after_verb } else { rest };
    let Some(times) = times else { return Some(asked.to_owned()) };
    let (asked, comment) = asked.split_at(asked.find('#').unwrap_or(asked.len()));
    Some(format!("{} {times} times {comment}", asked.trim_end()).trim_end().to_owned())
}

/// Whether brackets in prose ask for a table, as a wiki's `[[Table of Contents]]` does not.
pub async fn is_meant_in_prose(call: &Call<'_>, bracket: &str) -> bool {
    let Some(asked) = nested(bracket) else { return false };
    if bracket.starts_with(COMMAND_NAME) && !asked.starts_with("of ") {
        return true;
    }
    let names = catalog::names(&call.app.store, &call.request.community).await;
    names.is_ok_and(|names| Query::read(asked, &names).is_ok())
}

pub fn no_such_table(call: &Call<'_>, name: &str, names: &[String]) -> Refusal {
    let cause = Line::from(format!("There is no table {}. ", clip(name, 40)));
    let nearest = Stats::nearest(name, names.iter().map(String::as_str));
    let verb = match name.split('-').next().unwrap_or_default() {
        "new" | "create" | "make" => Some("add"),
        "delete" | "del" | "remove" => Some("rm"),
        "edit" => Some("set"),
        word => Stats::nearest(
            word,
            call.commands
                .find(COMMAND_NAME)
                .into_iter()
                .flat_map(|command| command.forms)
                .map(|form| form.verb),
        ),
    };
    Refusal::new(match (nearest, verb) {
        (Some(nearest), _) => cause.text("There is ").code(nearest).text("."),
        (_, Some(verb)) => {
            cause.text("You may have meant ").code(call.typed(&format!("table {verb}")))
        }
        _ if names.is_empty() => {
            let example =
                format!("table add {} 1-3: [[1d4]] bandits | 4: a pedlar", clip(name, 32));
            cause.text("Make it with ").code(call.typed(&example))
        }
        _ => cause
            .text("See ")
            .code(call.typed("table list"))
            .text(" or ")
            .code(call.typed("help table")),
    })
}

/// The parts of `action; table theme` that ask for a table, if it has several parts.
fn several<'t>(typed: &'t str, names: &[String]) -> Option<Vec<&'t str>> {
    let parts = typed.split([';', ',', '&']).map(|part| nested(part.trim()).unwrap_or(part.trim()));
    let asked = Vec::from_iter(parts.take(5).filter(|part| Query::read(part, names).is_ok()));
    (asked.len() > usize::from(!typed.contains(';'))).then_some(asked)
}

/// `lead` is the words before the table's name, for what is offered.
async fn read(call: &Call<'_>, lead: &str, typed: &str) -> Result<(Query, Catalog), Refusal> {
    let catalog = Catalog::open(&call.app.store, &call.request.community).await?;
    let query = Query::read(typed, &catalog.names);
    if let Some(each) = query.is_err().then(|| several(typed, &catalog.names)).flatten() {
        let offers = Offered::plainly(each.iter().map(|it| call.typed(&format!("{lead} {it}"))));
        return Err(Refusal::new("Each table needs a line of its own.").offering(offers));
    }
    let query = query.map_err(|misread| match misread {
        Misread::NoSuchTable(name) => no_such_table(call, &name, &catalog.names),
        Misread::Unexpected(name, word) => {
            // What is offered keeps the modifier and all else that was typed.
            let words: Vec<&str> = typed.split_whitespace().collect();
            let fails_at = |at: &usize| {
                let read = Query::read(&words[..=*at].join(" "), &catalog.names);
                words[*at] == word && matches!(read, Err(Misread::Unexpected(..)))
            };
            let at = (0..words.len().min(MOST_WORDS)).find(fails_at);
            let with = |lead: &str, instead: &str| match at {
                Some(at) => {
                    let all = [&[lead], &words[..at], &[instead], &words[at + 1..]].concat();
                    collapsed(&all.join(" "))
                }
                None => collapsed(&format!("{lead} {name} {instead}")),
            };
            let word = clip(&word, 30);
            let meant = match word.parse::<u32>() {
                Ok(number) => {
                    vec![with(lead, &format!("{number} times")), with(lead, &format!("={number}"))]
                }
                Err(_) if word.to_lowercase().starts_with("secret") => {
                    vec![with("secret table", "")]
                }
                Err(_) => vec![with(lead, &format!("# {word}"))],
            };
            Refusal::new(
                Line::from("Not rolled: I did not expect ").code(&word).text(" after the name."),
            )
            .offering(Offered::plainly(meant.iter().map(|it| call.typed(it))))
        }
    })?;
    Ok((query, catalog))
}

/// `lead` is what was typed before `table`, such as `secret`.
pub async fn perform(
    call: &Call<'_>,
    lead: &str,
    typed: &str,
    readers: Readers,
) -> Result<Rolled, Refusal> {
    let (query, catalog) = read(call, format!("{lead} table").trim(), typed).await?;
    let comment = clip(&query.comment, 300);
    let pending = move || vec![Step::Query { query: query.clone(), is_nested: false }];
    let is_public = matches!(readers, Readers::SawCommand | Readers::Channel);
    let results = run(call, &format!("table {typed}"), is_public, catalog, pending).await?;

    let texts: Vec<&str> = results.rows.iter().map(|row| row.text.as_str()).collect();
    let summary = clip(&texts.join("; "), 60);
    let mut lines: Vec<Line> = results.rows.iter().map(line).collect();
    if !comment.is_empty() {
        let last = lines.pop().unwrap_or_default();
        lines.push(last.text(format!(" # {comment}")));
    }
    let reply = Reply { is_roll: true, ..Reply::default() }.lines(lines).lines(warning(&results));
    Ok(Rolled {
        reply,
        summary,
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
    let catalog = Catalog::open(&call.app.store, &call.request.community).await?;
    let what = clip(&texts.join("; "), 200);
    let pending = move || {
        texts
            .iter()
            .flat_map(|text| [Step::NewResult, Step::Fill(text.clone(), notation)])
            .collect()
    };
    let results = run(call, &what, true, catalog, pending).await?;
    Ok(results.rows.iter().map(line).chain(warning(&results)).collect())
}

async fn run(
    call: &Call<'_>,
    what: &str,
    is_public: bool,
    mut catalog: Catalog,
    pending: impl Fn() -> Vec<Step> + Send + 'static,
) -> Result<Results, Refusal> {
    let work =
        move |dialect: &_, dice: &mut _| rolling::run(pending(), &mut catalog, dialect, dice);
    let rolled = match is_public {
        true => call.roll_public(what, work).await?,
        false => call.roll_hidden(work).await?,
    };
    rolled.map_err(|error| match error.is_out_of_work() {
        true => Refusal::new("This takes too many steps: a table and all that it rolls share one message's work limit."),
        false => call.explain(&error),
    })
}

/// The mark keeps a row that someone wrote from passing for a roll.
fn line(Filled { text, working }: &Filled) -> Line {
    let line = Line::from("» ").bold(text.trim());
    match working.is_empty() {
        true => line,
        false => line.text(format!(" ← {}", working.join(", "))).working_after(2),
    }
}

fn warning(results: &Results) -> Option<Line> {
    let warnings = Vec::from_iter(results.warnings.iter().map(String::as_str)).join("; ");
    (!warnings.is_empty()).then(|| format!("⚠ {}", clip(&warnings, 300)).into())
}

/// The chance of each row, for `!odds table road +2`.
pub async fn odds(call: &Call<'_>, typed: &str) -> Outcome {
    let (typed, page) = typed.rsplit_once(" page ").unwrap_or((typed, ""));
    let (query, _) = read(call, "odds table", typed).await?;
    let gone = || no_such_table(call, &query.name, &[]);
    let table = call
        .app
        .store
        .load::<Table>(&call.request.community, &query.name)
        .await?
        .value
        .ok_or_else(gone)?;
    if query.times.is_some() || query.total.is_some() {
        let plain = call.typed(&format!("odds table {}", query.name));
        return Err(Refusal::new(Line::from("I give the odds of one roll: ").code(plain)));
    }
    let (die, modifier) =
        (query.die.unwrap_or(table.die.clone()), query.modifier.unwrap_or_default());
    let title = format!("Odds of {}, on {die}{}", query.name, clip(&modifier, 40));
    let weighing = call.compute(move |dialect| {
        let totals = die::totals(&die).map_err(|error| Error::new(error.to_string()))?;
        let shifts = match modifier.parse::<i32>() {
            _ if modifier.is_empty() => vec![(0, 1.0)],
            Ok(shift) => vec![(shift.into(), 1.0)],
            Err(_) => {
                let odds = dialect.context().parse(&as_sum(&modifier))?.quick_odds()?;
                odds.outcomes().iter().map(|(it, p)| (it.to_f64().floor() as i64, *p)).collect()
            }
        };
        if totals.len() * shifts.len() > MOST_PAIRS {
            return Err(Error::new("that modifier has too many results to weigh"));
        }
        let mut rows: Vec<_> = table.rows.iter().map(|row| (row.clone(), 0.0)).collect();
        for (total, p) in &totals {
            for (shift, q) in &shifts {
                rows[table.row_at(total.saturating_add(*shift))].1 += p * q;
            }
        }
        Ok(Spent(rows, dialect.limits.work))
    });
    let rows = weighing.await?.map_err(|error| call.explain(&error))?;
    let is_certain = rows.iter().filter(|(_, p)| *p > 0.0).count() == 1;
    let words = format!("odds table {typed} page");
    Page::read(call, page.trim())?.continued_by(call, &words, &title, rows, |(row, p)| {
        let chance = Chance { p, is_possible: p > 0.0, is_certain, margin: None };
        Line::from("• ").bold(chance.to_string()).text(format!(
            " {}: {}",
            row.range,
            clip(&row.text, 60)
        ))
    })
}
