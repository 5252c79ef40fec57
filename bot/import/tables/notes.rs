//! Finds the tables among the prose of a Markdown note.

use std::collections::HashMap;

use dicebot_tabletop::table::{self, Grid, Reading, is_die};

use super::{Naming, Tables, obsidian};
use crate::source::markdown::Block;
use crate::{Error, names};

/// A table, a list or a paragraph, with the words that may name it.
struct Candidate {
    rows: Grid,
    layout: Layout,
    heading: String,
    id: Option<String>,
    /// The die that the heading or the sentence above it names.
    die: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Table { has_headings: bool },
    List,
    Paragraph,
}

impl Candidate {
    fn is_table(&self) -> bool {
        matches!(self.layout, Layout::Table { .. })
    }

    fn lines(&self) -> Vec<String> {
        self.rows.iter().map(|row| row.join(" ")).collect()
    }

    /// Whether it has ranges, a die or a name to link to, as only what is meant to be rolled has.
    fn is_for_rolling(&self) -> bool {
        let names_die = |text: &str| text.split([' ', '(', ')', ':']).any(is_die);
        match self.layout {
            Layout::Table { .. } => {
                self.id.is_some()
                    || self.rows[0].len() == 1
                    || self.die.is_some()
                    || names_die(&self.rows[0][0])
                    || table::has_ranges(&self.rows)
            }
            Layout::List => self.id.is_some() || self.die.is_some(),
            Layout::Paragraph => {
                self.rows.len() > 1
                    && table::read_lines(&self.lines()).is_ok_and(|draft| draft.has_ranges())
            }
        }
    }

    fn title(&self) -> String {
        let is_words = |cell: &&String| !is_die(cell) && !cell.is_empty();
        let of_column = self.rows[0]
            .iter()
            .find(is_words)
            .filter(|_| self.layout == Layout::Table { has_headings: true });
        let heading =
            dice().replace_all(&self.heading, "").trim_matches([' ', '(', ')', ':']).to_owned();
        // Obsidian makes up ids of six letters and digits, which name nothing.
        let id = self
            .id
            .as_ref()
            .filter(|id| !(id.len() == 6 && id.contains(|c: char| c.is_ascii_digit())));
        id.or(Some(&heading).filter(|heading| !heading.is_empty()))
            .or(of_column)
            .cloned()
            .unwrap_or_default()
    }

    fn read(&self) -> Result<Reading, table::Error> {
        let mut reading = self.read_rows()?;
        // A column without ranges may have fewer rows than the die is for.
        let columns =
            reading.columns.iter_mut().map(|(_, draft)| draft).filter(|draft| draft.has_ranges());
        for draft in reading.whole.iter_mut().chain(columns) {
            draft.die = draft.die.take().or_else(|| self.die.clone());
        }
        Ok(reading)
    }

    fn read_rows(&self) -> Result<Reading, table::Error> {
        match self.layout {
            Layout::Table { has_headings } => table::read_grid(&self.rows, has_headings),
            _ => {
                let mut lines = self.lines();
                // In Markdown, every item of a numbered list may have the number 1.
                if lines.iter().all(|line| line.starts_with("1. ")) {
                    lines.iter_mut().for_each(|line| drop(line.drain(..3)));
                }
                table::read_lines(&lines).map(Reading::from)
            }
        }
    }
}

pub fn read(blocks: Vec<Block>, naming: &Naming) -> Result<Tables, Error> {
    let all = candidates(blocks);
    // Each rule serves only where those before it find nothing.
    let is_only_lines = |each: &Candidate| all.len() == 1 && each.rows.len() > 1;
    let rules: [&dyn Fn(&Candidate) -> bool; 4] = [
        &Candidate::is_for_rolling,
        &Candidate::is_table,
        &|each| each.layout == Layout::List,
        &is_only_lines,
    ];
    let mut verdicts = rules.iter().map(|rule| Vec::from_iter(all.iter().map(rule)));
    let mut is_chosen =
        verdicts.find(|verdicts| verdicts.contains(&true)).unwrap_or_default().into_iter();
    let (mut chosen, others): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|_| is_chosen.next() == Some(true));

    let names = naming.assign(&Vec::from_iter(chosen.iter().map(Candidate::title)))?;
    let by_id = chosen.iter().zip(&names).filter_map(|(each, name)| {
        let columns = each.rows[0].iter().filter(|heading| !is_die(heading)).count();
        Some((each.id.clone()?, (name, columns > 1)))
    });
    let by_id = HashMap::<_, _>::from_iter(by_id);
    let table_of = |id: &str, column: &str| match by_id.get(id) {
        Some((name, true)) if !column.is_empty() => format!("{name}-{}", names::of_table(column)),
        Some((name, _)) => (*name).clone(),
        None => names::of_table(id),
    };
    for cell in chosen.iter_mut().flat_map(|each| &mut each.rows).flatten() {
        if cell.contains(['[', '%', '~', '=']) {
            *cell = obsidian::row_text(cell, table_of);
        }
    }
    let passed_over = others.iter().filter(|each| each.layout != Layout::Paragraph).map(|each| {
        match each.title() {
            title if title.is_empty() => each.rows[0].join(" "),
            title => title,
        }
    });
    Ok(Tables {
        passed_over: passed_over.collect(),
        ..Tables::of(names, chosen.iter().map(Candidate::read))
    })
}

/// Matches `2d6` and `d12 + d8`.
fn dice() -> &'static regex::Regex {
    regex!(r"\b[0-9]*[dD][0-9]+(?: ?\+ ?[0-9]*[dD][0-9]+)*\b")
}

/// The die that a text names, unless it names several, or says how often to roll.
fn only_die(text: &str) -> Option<String> {
    let [only] = Vec::from_iter(dice().find_iter(text).take(2))[..] else { return None };
    let die = only.as_str().replace(' ', "");
    (is_die(&die) && !text[only.end()..].starts_with(" times")).then_some(die)
}

fn candidates(blocks: Vec<Block>) -> Vec<Candidate> {
    let (mut all, mut heading, mut follows_heading) =
        (Vec::<Candidate>::new(), String::new(), true);
    let (mut die, mut die_to_roll) = (None, None);
    for block in blocks {
        let (rows, layout) = match block {
            Block::Table { rows, has_headings } => (rows, Layout::Table { has_headings }),
            Block::Lines { rows, is_list } => {
                (rows, if is_list { Layout::List } else { Layout::Paragraph })
            }
            Block::Heading(text) => {
                (die, die_to_roll) = (only_die(&text), None);
                (heading, follows_heading) = (text, true);
                continue;
            }
            Block::Id(id) => {
                all.last_mut().into_iter().for_each(|last| last.id = Some(id.clone()));
                continue;
            }
            Block::FrontMatter(_) => continue,
        };
        let mut rows = Vec::from_iter(rows.into_iter().map(|row| row.cells));
        rows[0].iter_mut().for_each(plain_die);
        let mut new = Candidate { rows, layout, heading: heading.clone(), id: None, die: None };
        let text = &new.rows[0][0];
        if layout != Layout::Paragraph || new.is_for_rolling() {
            // Beside rows without ranges, a sentence's dice are likelier to say how many there are.
            let has_ranges =
                |_: &String| layout == Layout::Paragraph || table::has_ranges(&new.rows);
            let to_roll = die_to_roll.take().filter(has_ranges);
            new.die = die.take().or(to_roll);
        } else if ["\\page", "\\column"].contains(&&**text) {
            continue;
        } else if regex!(r"(?i)\broll (an? )?[0-9]*d[0-9][0-9d +]*($|[.:,]|\b(on|to|and)\b)")
            .is_match(text)
            && new.rows.len() == 1
        {
            die_to_roll = only_die(text);
        }
        // Markdown ends a numbered list at a row such as `2-3. Wolves`, but its author does not.
        let is_numbered = |each: &Candidate| {
            !each.is_table()
                && each.rows[each.rows.len() - 1][0].starts_with(|c: char| c.is_ascii_digit())
        };
        // A table that goes on after a page break repeats its headings.
        let repeated = usize::from(new.is_table());
        let first_total = new.rows.get(repeated).and_then(|row| total_at_start(&row[0]));
        let goes_on = |last: &&mut Candidate| match new.is_table() {
            true => {
                let last_total = total_at_start(&last.rows[last.rows.len() - 1][0]);
                last.rows[0] == new.rows[0] && last_total.is_some() && first_total > last_total
            }
            false => first_total != Some(1) && is_numbered(last) && is_numbered(&new),
        };
        match all.last_mut().filter(|_| !follows_heading).filter(goes_on) {
            Some(last) => last.rows.extend(new.rows.into_iter().skip(repeated)),
            None => all.push(new),
        }
        follows_heading = false;
    }
    all
}

fn total_at_start(cell: &str) -> Option<u32> {
    cell.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// Makes `d12+d8` of a heading such as `dice: d12 + d8`.
fn plain_die(heading: &mut String) {
    let found = regex!(r"^(?:dice: *|\[\[)([^\]]*)\]*$").captures(heading);
    if let Some(die) = found.map(|found| found[1].replace(' ', "")).filter(|die| is_die(die)) {
        *heading = die;
    }
}
