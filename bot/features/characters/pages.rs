//! Lays a sheet out in pages. That of a game starts with what its player looks up most, as totals.

use dicebot_chat::reply::{Line, code, joined};
use dicebot_chat::sentence;
use dicebot_framework::Call;
use dicebot_locales::pack_text;
use dicebot_services::sheets::game_of;
use dicebot_services::sheets::view::{self, PAGE_CHARS, width};
use dicebot_tabletop::game::{Game, GroupKind, TEMPORARY_HIT_POINTS, score_of};
use dicebot_tabletop::sheet::{Character, GAME, Stat, Value};

/// Items that share a line, for as long as the page has room.
type Row = Vec<Line>;

pub fn pages(call: &Call<'_>, character: &Character) -> Vec<Vec<Line>> {
    let game = game_of(call, character);
    if game.is_none() {
        return paged(call, plain_rows(character.stats.iter()));
    }
    [paged(call, overview(&game, character)), paged(call, details(&game, character))].concat()
}

/// Counters share a row, and so do numbers and descriptions. Each saved roll has its own.
fn plain_rows<'s>(stats: impl Iterator<Item = &'s Stat>) -> Vec<Row> {
    let mut rows = vec![Row::new(); 3];
    for stat in stats {
        match stat.value {
            _ if stat.is_roll() => rows.push(vec![view::stat(stat)]),
            Value::Counter(_) => rows[0].push(view::stat(stat)),
            Value::Words(_) => rows[2].push(view::stat(stat)),
            _ => rows[1].push(view::stat(stat)),
        }
    }
    rows
}

/// Each group's totals: all of them `in_full`, and else those that were typed or that are always shown.
fn totals(game: &Game, sheet: &Character, in_full: bool) -> Vec<Row> {
    let (values, mut rows) = (game.values(sheet), Vec::<(&str, Row)>::new());
    for group in game
        .sheet
        .groups
        .iter()
        .filter(|group| group.kind != GroupKind::Counters && !(in_full && group.always_shown))
    {
        let is_typed =
            |name: &str| sheet.stat(name).or_else(|| sheet.stat(&score_of(name))).is_some();
        let is_shown = |name: &&str| match *name {
            TEMPORARY_HIT_POINTS => !in_full && values.of(name) > Some(0),
            name => in_full || group.always_shown || is_typed(name),
        };
        let shown = game
            .names_in(group, sheet)
            .filter(is_shown)
            .filter_map(|name| view::of_game(game, sheet, &values, name));
        match rows.iter_mut().find(|(title, _)| *title == group.title) {
            Some((_, row)) => row.extend(shown),
            None => rows.push((&group.title, shown.collect())),
        }
    }
    let titled = |(title, mut row): (&str, Row)| {
        if let Some(first) = row.first_mut().filter(|_| !title.is_empty()) {
            let title = pack_text(&game.name, title);
            *first =
                sentence!("characters-group-title-and-first-stat", title, first = first.clone());
        }
        row
    };
    rows.into_iter().map(titled).collect()
}

fn overview(game: &Game, sheet: &Character) -> Vec<Row> {
    let is_own = |stat: &&Stat| {
        matches!(stat.value, Value::Counter(_))
            || !(game.knows(&stat.name)
                || stat.is_roll()
                || stat.name == GAME
                || stat.value.words() == Some(""))
    };
    let mut rows = plain_rows(sheet.stats.iter().filter(is_own));
    rows[0].extend(view::conditions(&sheet.conditions).map(Line::from));
    let own = rows.split_off(1).concat();
    let actions = sheet
        .stats
        .iter()
        .filter(|stat| stat.is_roll() && !game.knows(&stat.name))
        .map(|stat| code(&stat.name));
    let actions = Some(joined(actions, ", "))
        .filter(|list| !list.spans.is_empty())
        .map(|list| sentence!("characters-actions-list", list));
    [rows, totals(game, sheet, false), vec![own, Vec::from_iter(actions)]].concat()
}

fn details(game: &Game, sheet: &Character) -> Vec<Row> {
    let is_written =
        |stat: &&Stat| stat.is_roll() || stat.name == GAME || stat.value.text().is_some();
    [totals(game, sheet, true), plain_rows(sheet.stats.iter().filter(is_written))].concat()
}

fn paged(call: &Call<'_>, rows: Vec<Row>) -> Vec<Vec<Line>> {
    let (mut pages, mut page, mut used) = (Vec::new(), Vec::<Line>::new(), 0);
    for (index, item) in rows.into_iter().flat_map(|row| row.into_iter().enumerate()) {
        if used + width(&item) > PAGE_CHARS || (index == 0 && page.len() >= call.page_size()) {
            pages.push(std::mem::take(&mut page));
            used = 0;
        }
        used += width(&item);
        let line = page.pop_if(|_| index > 0).map(|line| line.text(", ")).unwrap_or_default();
        page.push(line.append(item));
    }
    pages.push(page);
    pages
}
