//! Rows as people type them, and as they come out of a book: a row a line, under a heading.

use super::columns::{self, RangedRow};
use super::die::{self, is_die};
use super::draft::{Draft, MOST_ROWS, Row, Rows};
use super::error::{Error, Note};
use super::range::{Range, top_face};
use crate::brackets::split_at_bars;
use crate::text::{collapsed, first_word, unfenced};

/// Words that head a list's first column, and are unlikely to be one of its rows.
const HEADINGS: [&str; 8] =
    ["result", "results", "text", "entry", "item", "name", "description", "encounter"];

/// A row may take several lines, or several cells between bars. A file with more is refused unread.
pub(super) const MOST_PIECES: usize = 10 * MOST_ROWS;

/// One line of what was written: a row, a heading, or the rest of the row above.
struct Written {
    range: Option<Range>,
    /// Whether a sign such as `:` shows that the number is a range, and not a count of wolves.
    is_marked: bool,
    /// The line without its range.
    text: String,
    whole: String,
}

impl Written {
    fn read(line: &str) -> Self {
        let whole = collapsed(line);
        let line = line.trim();
        let Some((range, rest)) = Range::leading(line) else {
            return Self { range: None, is_marked: false, text: whole.clone(), whole };
        };
        let after_sign = rest.trim_start_matches(' ').strip_prefix([':', '=', '\t']);
        let after_sign = after_sign.or(rest.strip_prefix([')', '.']));
        let after_dash =
            ["- ", "– ", "— "].iter().find_map(|dash| rest.trim_start().strip_prefix(dash));
        let text = collapsed(after_sign.or(after_dash).unwrap_or(rest));
        Self { range: Some(range), is_marked: after_sign.is_some(), text, whole }
    }

    /// A row of a spreadsheet, where the range is a cell of its own.
    fn of_cells((range, cells): &RangedRow) -> Self {
        let text = &columns::joined(cells);
        let whole = collapsed(&format!("{range} {text}"));
        Self { range: Range::whole(range), is_marked: true, text: collapsed(text), whole }
    }
}

/// Where the rows come from, which decides what a line without a range may be.
#[derive(Clone, Copy, PartialEq)]
enum RowSource {
    /// A row without a range is a mistake.
    OneLine,
    /// A line without a range is a heading, or goes on with the row above.
    Lines,
    /// A line without a range is a heading if it stands above the first row, and else a mistake.
    Sheet,
}

/// Reads the rows that follow a table's name in a command. Both `|` and a new line part them.
pub fn read_typed(text: &str) -> Result<Draft, Error> {
    let text = unfenced(text).unwrap_or(text);
    let source = if text.trim().contains('\n') { RowSource::Lines } else { RowSource::OneLine };
    match columns::ranged(columns::cells(text)?).filter(|_| source == RowSource::Lines) {
        Some(rows) => read_ranged(&rows),
        None => draft(text.lines().flat_map(split_at_bars).map(Written::read).collect(), source),
    }
}

/// For one row whose commas may be meant to part several, such as `Ann, Bob, Cy`: the text that makes
/// it several rows, and the text that makes it one.
pub fn list_readings(text: &str) -> Option<[String; 2]> {
    let parts = text.split([',', ';']).map(str::trim).filter(|part| !part.is_empty());
    (!text.trim().contains(['\n', '|']) && text.contains([',', ';']))
        .then(|| [Vec::from_iter(parts).join(" | "), format!("{} |", text.trim())])
}

/// Reads a row from each line, or from several where a book's row goes on.
pub fn read_lines(lines: &[String]) -> Result<Draft, Error> {
    let parted = with_glued_numbers_parted(lines);
    let lines = parted.as_deref().unwrap_or(lines);
    draft(lines.iter().map(|line| Written::read(line)).collect(), RowSource::Lines)
}

/// Reads rows whose ranges are cells of their own.
pub(super) fn read_ranged(rows: &[RangedRow]) -> Result<Draft, Error> {
    draft(rows.iter().map(Written::of_cells).collect(), RowSource::Sheet)
}

/// Puts a colon after each range of rows such as `1A deer` and `2-32 boars`, which is how a browser may copy a table.
/// Where a range ends shows in the number that the next row starts with.
fn with_glued_numbers_parted(lines: &[String]) -> Option<Vec<String>> {
    let after = |line: &str, total: u32| {
        let rest = line.trim_start_matches('0').strip_prefix(&total.to_string())?;
        Some(line.len() - rest.len())
    };
    let first = lines.iter().position(|line| after(line, 1).is_some())?;
    let (mut parted, mut total, mut capitals) = (lines[..first].to_vec(), 1, 0);
    for (at, line) in lines.iter().enumerate().skip(first) {
        let mut end = after(line, total)?;
        if let Some(span) = line[end..].strip_prefix(['-', '–']) {
            let digits = span.bytes().take_while(u8::is_ascii_digit).count().min(5);
            let last = |length: usize| span[..length].parse::<u32>().ok();
            let next_follows = |length: &usize| {
                let (next, last) = (lines.get(at + 1), last(*length).unwrap_or(0));
                next.is_none_or(|next| last > total && after(next, last + 1).is_some())
            };
            let length = (1..=digits).rfind(next_follows)?;
            (total, end) = (last(length)?, line.len() - span.len() + length);
        }
        let (range, text) = line.split_at(end);
        capitals += usize::from(
            text.starts_with(|first: char| first.is_alphabetic() && !first.is_lowercase())
                && !is_die(first_word(line).0),
        );
        parted.push(format!("{range}: {text}"));
        total += 1;
    }
    (capitals > 1 && 2 * capitals > lines.len() - first).then_some(parted)
}

fn draft(mut lines: Vec<Written>, source: RowSource) -> Result<Draft, Error> {
    if lines.is_empty() {
        return Err(Error::NoRows);
    }
    // The die may stand before the first row: `2d6 2-6: wolves`.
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

/// Whether the numbers that start the lines are ranges, as in `1 rain | 2 sun` but not `10 gold | 20 gold`.
fn is_ranged<'w>(
    lines: impl Iterator<Item = &'w Written>,
    has_die: bool,
    source: RowSource,
) -> bool {
    let lines: Vec<&Written> = lines.filter(|line| !line.whole.is_empty()).collect();
    if lines.iter().any(|line| line.range.is_some() && line.is_marked) {
        return true;
    }
    // Copied from a web page, each cell may have a line of its own.
    let has_text = |at: &usize| {
        let is_text_next = lines.get(at + 1).is_some_and(|next| next.range.is_none());
        !lines[*at].text.is_empty() || (source == RowSource::Lines && is_text_next)
    };
    let numbered: Vec<Range> =
        (0..lines.len()).filter(has_text).filter_map(|at| lines[at].range).collect();
    let follows = |pair: &&[Range]| pair[0].high().checked_add(1) == Some(pair[1].low());
    let in_step = numbered.windows(2).filter(follows).count();
    let is_most = 2 * numbered.len() > lines.len();
    let counts_up = in_step > 0 && 2 * in_step + 1 >= numbered.len();
    let has_span = numbered.iter().any(|range| range.is_span());
    match source {
        RowSource::OneLine => {
            let is_all = numbered.len() == lines.len();
            (is_all && (counts_up || has_die)) || (is_most && has_span)
        }
        // A book's rows may each take several lines.
        _ => {
            (counts_up && (is_most || numbered[0].low() <= 1)) || (is_most && (has_span || has_die))
        }
    }
}

fn ranged(lines: Vec<Written>, die: Option<String>, source: RowSource) -> Result<Draft, Error> {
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
            (None, None) if source != RowSource::OneLine => headings.push(whole),
            // A long table's heading comes again on its next page.
            (None, Some(_)) if headings.last() == Some(&whole) => {}
            (None, Some(above)) if source == RowSource::Lines => {
                above.text.extend([if above.text.is_empty() { "" } else { " " }, &whole]);
                joined += 1;
            }
            (None, None) if whole.contains(':') => return Err(Error::NameNotQuoted(whole)),
            (None, _) => return Err(Error::NoRange { number: count + 1, text: whole }),
        }
    }
    // All of `d12 + d8` is the die, but only the start of `d20 + level`.
    let die_of =
        |line: &String| die_of_heading(&line.replace(" + ", "+")).or_else(|| die_of_heading(line));
    let die = die.or_else(|| headings.iter().rev().find_map(die_of));
    let mut notes = Vec::from_iter(note_on(headings));
    if source != RowSource::OneLine && unfold(&mut rows) {
        notes.push(Note::SideBySide);
    }
    if joined > 0 {
        notes.push(Note::JoinedLines(joined));
    }
    Ok(Draft { die, rows: Rows::Ranged(rows), notes })
}

/// Splits rows that a book printed side by side: `1 Al 4 Di`, `2 Bo 5 Ed`, `3 Cy 6 Fi`. Returns whether
/// there were any.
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
        // Fewer than three rows could fit by chance. The last column may be a row shorter.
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

/// The die of a heading such as `d8 Encounter` or `On the road (2d6)`, but not of `Roll 1d4 times`.
pub(super) fn die_of_heading(heading: &str) -> Option<String> {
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

fn note_on(headings: Vec<String>) -> Option<Note> {
    (!headings.is_empty()).then_some(Note::Headings(headings))
}

/// Whether the first line of a list is a heading, such as `Name` or `Name,Cost`.
pub(super) fn is_heading(line: &str) -> bool {
    let first_cell = line.split([',', ';']).next().unwrap_or_default();
    HEADINGS.contains(&&*first_cell.to_lowercase())
}

/// Reads rows without ranges. Dice at the start are the table's die only if they cannot belong to the
/// first row, as they do in `2d6 gold | a gem`.
fn plain(mut texts: Vec<String>, source: RowSource) -> Draft {
    let (word, rest) = first_word(&texts[0]);
    let named = word.trim_end_matches(':').to_owned();
    let is_list_of_dice = texts.get(1).is_some_and(|next| is_die(first_word(next).0));
    let has_totals = |count: usize| {
        let die = die::as_stored(&named, |sides| sides == count);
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
        } else if source == RowSource::Lines && has_totals(texts.len() - 1) {
            headings.push(texts.remove(0));
            die = Some(named);
        } else if word.ends_with(':') || has_totals(texts.len()) {
            texts[0] = rest.to_owned();
            die = Some(named);
        }
    } else if source == RowSource::Lines && is_heading(&texts[0]) {
        headings.push(texts.remove(0));
    }
    if texts.iter().all(|text| text.starts_with("• ") || text.starts_with("- ")) {
        texts = texts.iter().map(|text| first_word(text).1.to_owned()).collect();
    }
    Draft { die, rows: Rows::Plain(texts), notes: Vec::from_iter(note_on(headings)) }
}
