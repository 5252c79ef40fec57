//! Rows as people type them, and as they come out of a book: a row a line, under a heading.

use anyhow::{bail, ensure};
use dicebot_chat::reply::{clip, collapsed, counted, with_commas};
use dicebot_chat::text_file;
use dicebot_chat::words::{first_word, unfenced};

use super::columns;
use super::die::{self, is_die};
use super::range::{Range, top_face};
use super::table::{Draft, MOST_BYTES, MOST_ROWS, Row, Rows};
use crate::brackets::split_at_bars;

/// What a list's first column is called, where that cannot be one of its rows.
const HEADINGS: [&str; 8] =
    ["result", "results", "text", "entry", "item", "name", "description", "encounter"];

/// A row may take several lines, or several cells between bars. A file with more is refused unread.
const MOST_PIECES: usize = 10 * MOST_ROWS;

/// A row as it was written, or a line that is none.
pub struct Written {
    pub range: Option<Range>,
    /// A sign after its range shows that it is one, and not how many wolves there are.
    is_marked: bool,
    /// After the range.
    pub text: String,
    whole: String,
}

impl Written {
    fn read(line: &str) -> Self {
        let whole = collapsed(line);
        let line = line.trim();
        // Markdown's `**1-2** wolves`.
        let line = line.replacen("**", "", if line.starts_with("**") { 2 } else { 0 });
        let Some((range, rest)) = Range::leading(&line) else {
            return Self { range: None, is_marked: false, text: whole.clone(), whole };
        };
        let after_sign = rest.trim_start_matches(' ').strip_prefix([':', '=', '\t']);
        let after_sign = after_sign.or(rest.strip_prefix([')', '.']));
        let after_dash =
            ["- ", "– ", "— "].iter().find_map(|it| rest.trim_start().strip_prefix(it));
        let text = collapsed(after_sign.or(after_dash).unwrap_or(rest));
        Self { range: Some(range), is_marked: after_sign.is_some(), text, whole }
    }

    /// From a spreadsheet, where `range` is a cell of its own.
    pub fn of_cells(range: &str, text: &str) -> Self {
        let whole = collapsed(&format!("{range} {text}"));
        Self { range: Range::whole(range), is_marked: true, text: collapsed(text), whole }
    }
}

/// Where the rows come from, which decides what a line without a range may be.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// It is a mistake.
    OneLine,
    /// It is a heading, or goes on with the row above.
    Lines,
    /// It is a heading, above the first row.
    Sheet,
}

/// What follows the name in a command. `|` splits its rows, and so does a new line.
pub fn typed(text: &str) -> anyhow::Result<Draft> {
    let text = unfenced(text).unwrap_or(text);
    let source = if text.trim().contains('\n') { Source::Lines } else { Source::OneLine };
    match columns::ranged(text)?.filter(|_| source == Source::Lines) {
        Some(rows) => draft(rows, Source::Sheet),
        None => draft(text.lines().flat_map(split_at_bars).map(Written::read).collect(), source),
    }
}

/// Whether the text is one row whose commas may be meant to part several: `Ann, Bob, Cy`.
pub fn may_be_list(text: &str) -> bool {
    !text.trim().contains(['\n', '|']) && text.contains([',', ';'])
}

/// A file, which has a row a line.
pub fn file(content: &[u8]) -> anyhow::Result<Draft> {
    ensure!(content.len() <= 4 * MOST_BYTES, "a table has at most {} MB of text", MOST_BYTES >> 20);
    ensure!(
        !content.starts_with(b"PK\x03\x04") && !content.starts_with(b"%PDF"),
        "that file is not text; save it as CSV, or paste its rows"
    );
    let text = text_file::decode(content)?;
    let text = unfenced(text.trim()).map(str::to_owned).unwrap_or(text);
    let has_text = |piece: &&str| piece.contains(|c: char| !c.is_whitespace() && !",;".contains(c));
    let (pieces, most) = (text.split(['\n', '|']).filter(has_text), with_commas(MOST_ROWS));
    ensure!(pieces.count() <= MOST_PIECES, "a table has at most {most} rows");
    if let Some(date) = columns::range_made_a_date(&text) {
        bail!(
            "the spreadsheet has made a date of a range ({date}); format that column as text, and type it again"
        );
    }
    if let Some(rows) = columns::ranged(&text)? {
        return draft(rows, Source::Sheet);
    }
    let first_cell = text.trim_start().split([',', ';', '\t', '\n']).next().unwrap_or_default();
    ensure!(
        !["roll", "range"].contains(&&*first_cell.to_lowercase()),
        "under its heading, each row needs a range and a text"
    );
    match &columns::lines(&text)[..] {
        [only] => typed(only).map(|mut draft| {
            let advice = "⚠ That is one row. Put | between rows, as in rain | sun.";
            draft.notes.extend(may_be_list(only).then(|| advice.to_owned()));
            draft
        }),
        lines => draft(lines.iter().map(|line| Written::read(line)).collect(), Source::Lines),
    }
}

fn draft(mut lines: Vec<Written>, source: Source) -> anyhow::Result<Draft> {
    ensure!(!lines.is_empty(), "it has no rows");
    // `2d6 2-6: wolves`
    let (word, rest) = first_word(&lines[0].whole);
    let named = Some(word.trim_end_matches([':', ',']).to_owned()).filter(|word| is_die(word));
    let after_die = named.as_ref().map(|_| Written::read(rest));
    let first = after_die.as_ref().unwrap_or(&lines[0]);
    if !is_ranged([first].into_iter().chain(&lines[1..]), named.is_some(), source) {
        return Ok(plain(lines.into_iter().map(|line| line.whole).collect(), source));
    }
    let die = match after_die {
        Some(first) if first.range.is_some() => {
            lines[0] = first;
            named
        }
        Some(first) if first.whole.is_empty() => {
            lines.remove(0);
            named
        }
        _ => None,
    };
    ranged(lines, die, source)
}

/// `10 gold | 20 gold` has no ranges, and `1 rain | 2 sun` has.
fn is_ranged<'w>(lines: impl Iterator<Item = &'w Written>, has_die: bool, source: Source) -> bool {
    let lines: Vec<&Written> = lines.filter(|line| !line.whole.is_empty()).collect();
    let numbered: Vec<(Range, &Written)> =
        lines.iter().filter_map(|line| Some((line.range?, *line))).collect();
    if numbered.iter().any(|(_, line)| line.is_marked) {
        return true;
    }
    // Copied from a web page, each cell may have a line of its own.
    let has_text = |at: &usize| {
        let is_text_next = lines.get(at + 1).is_some_and(|next| next.range.is_none());
        !lines[*at].text.is_empty() || (source == Source::Lines && is_text_next)
    };
    let numbered: Vec<Range> =
        (0..lines.len()).filter(has_text).filter_map(|at| lines[at].range).collect();
    let follows = |pair: &&[Range]| pair[0].high().checked_add(1) == Some(pair[1].low());
    let in_step = numbered.windows(2).filter(follows).count();
    let is_most = 2 * numbered.len() > lines.len();
    let counts_up = in_step > 0 && 2 * in_step + 1 >= numbered.len();
    let has_span = numbered.iter().any(|range| range.is_span());
    match source {
        Source::OneLine => {
            let is_all = numbered.len() == lines.len();
            (is_all && (counts_up || has_die)) || (is_most && has_span)
        }
        // A book's rows may each take several lines.
        _ => {
            (counts_up && (is_most || numbered[0].low() <= 1)) || (is_most && (has_span || has_die))
        }
    }
}

fn ranged(lines: Vec<Written>, die: Option<String>, source: Source) -> anyhow::Result<Draft> {
    let (mut rows, mut headings, mut joined) = (Vec::<Row>::new(), Vec::<String>::new(), 0);
    let last = lines.iter().rposition(|line| line.range.is_some());
    for (index, Written { range, text, whole, .. }) in lines.into_iter().enumerate() {
        let count = rows.len();
        match (range, rows.last_mut()) {
            (Some(range), above) => {
                let is_rising =
                    above.is_some_and(|above| above.range.high() > 1 || whole.starts_with("00"));
                let top = top_face(&whole)
                    .filter(|_| is_rising && Some(index) == last && !range.is_span());
                rows.push(Row { range: top.map_or(range, |top| Range::new(top, top)), text });
            }
            (None, None) if source != Source::OneLine => headings.push(whole),
            // A long table's heading comes again on its next page.
            (None, Some(_)) if headings.last() == Some(&whole) => {}
            (None, Some(above)) if source == Source::Lines => {
                above.text.extend([if above.text.is_empty() { "" } else { " " }, &whole]);
                joined += 1;
            }
            (None, None) if whole.contains(':') => bail!(
                "row 1 ({}) has no range; a name of several words goes in quotes, as in \"wild magic\" 1-3: fizz",
                clip(&whole, 24)
            ),
            (None, _) => bail!(
                "row {} ({}) has no range; give one to every row, as in 1-3: bandits, or to none",
                count + 1,
                clip(&whole, 24)
            ),
        }
    }
    // `d12 + d8` is one die, and `d20 + level` has one.
    let die_of =
        |it: &String| die_of_heading(&it.replace(" + ", "+")).or_else(|| die_of_heading(it));
    let die = die.or_else(|| headings.iter().rev().find_map(die_of));
    let mut notes = Vec::from_iter(left_out(&headings));
    if source != Source::OneLine && unfold(&mut rows) {
        notes.push("Read as columns side by side.".to_owned());
    }
    if joined > 0 {
        notes.push(format!(
            "Joined to the row above, for want of a range: {}.",
            counted(joined, "line")
        ));
    }
    Ok(Draft { die, rows: Rows::Ranged(rows), notes })
}

/// Books print a long table side by side: `1 Al 4 Di`, `2 Bo 5 Ed`, `3 Cy 6 Fi`. Whether this was one.
fn unfold(rows: &mut Vec<Row>) -> bool {
    let mut start = 0;
    while let Some(next) = rows.last().and_then(|last| last.range.to) {
        let column: Vec<(String, Row)> = rows[start..]
            .iter()
            .scan(next, |total, row| {
                let (own, beside) = split_at_total(&row.text, total.saturating_add(1))?;
                *total = beside.range.high();
                Some((own, beside))
            })
            .collect();
        // Fewer could be chance. The last column may be a row shorter.
        if column.len() < 3 || start + column.len() + 1 < rows.len() {
            break;
        }
        let end = rows.len();
        for (index, (own, beside)) in (start..).zip(column) {
            rows[index].text = own;
            rows.push(beside);
        }
        start = end;
    }
    start > 0
}

/// The text before a range that starts at `total`, and the row that starts there.
fn split_at_total(text: &str, total: i64) -> Option<(String, Row)> {
    let words: Vec<&str> = text.split(' ').collect();
    (1..words.len() - 1).find_map(|at| {
        let word = words[at].trim_end_matches(',');
        let range = Range::whole(word)?;
        let top = top_face(word).filter(|_| !range.is_span());
        let range = top.map_or(range, |top| Range::new(top, top));
        (range.low() == total).then(|| {
            let own = words[..at].join(" ").trim_end_matches(',').to_owned();
            (own, Row { range, text: words[at + 1..].join(" ") })
        })
    })
}

/// `d8 Encounter`, `On the road (2d6)`, but not `Roll 1d4 times`.
fn die_of_heading(heading: &str) -> Option<String> {
    let words: Vec<&str> = heading.split_whitespace().collect();
    let bracketed = words.iter().filter(|word| word.starts_with('(') || word.ends_with(')'));
    let after_roll = words
        .get(1)
        .filter(|_| words[0].eq_ignore_ascii_case("roll") && !heading.contains("times"));
    let candidates =
        words.first().into_iter().chain(words.last()).chain(bracketed).chain(after_roll);
    let mut candidates = candidates.map(|word| word.trim_matches(['(', ')', ':', ',', '.']));
    candidates.find(|word| is_die(word)).map(str::to_owned)
}

fn left_out(headings: &[String]) -> Option<String> {
    (!headings.is_empty())
        .then(|| format!("Taken as a heading: {}", clip(&headings.join(" / "), 100)))
}

/// `Name`, `Name,Cost`.
fn is_heading(line: &str) -> bool {
    let first_cell = line.split([',', ';']).next().unwrap_or_default();
    HEADINGS.contains(&&*first_cell.to_lowercase())
}

/// Dice at the start are the table's only if they cannot be the first row's, as in `2d6 gold | a gem`.
fn plain(mut texts: Vec<String>, source: Source) -> Draft {
    let (word, rest) = first_word(&texts[0]);
    let named = word.trim_end_matches(':').to_owned();
    let is_list_of_dice = texts.get(1).is_some_and(|next| is_die(first_word(next).0));
    let has_totals = |count: usize| {
        let die = die::named(&named, |sides| sides == count);
        let totals = die::totals(&die).map_or(0, |totals| totals.len());
        match word.starts_with(['d', 'D']) {
            true => count > 1 && totals > 0 && totals.is_multiple_of(count),
            // `1d4 bandits` may be the first of four rows.
            false => totals == count && !word.starts_with("1d"),
        }
    };
    let (mut die, mut headings) = (None, Vec::new());
    if is_die(&named) && !is_list_of_dice {
        if rest.is_empty() {
            texts.remove(0);
            die = Some(named);
        } else if source == Source::Lines && has_totals(texts.len() - 1) {
            headings.push(texts.remove(0));
            die = Some(named);
        } else if word.ends_with(':') || has_totals(texts.len()) {
            texts[0] = rest.to_owned();
            die = Some(named);
        }
    } else if source == Source::Lines && is_heading(&texts[0]) {
        headings.push(texts.remove(0));
    }
    if texts.iter().all(|text| text.starts_with("• ") || text.starts_with("- ")) {
        texts = texts.iter().map(|text| first_word(text).1.to_owned()).collect();
    }
    Draft { die, rows: Rows::Plain(texts), notes: Vec::from_iter(left_out(&headings)) }
}
