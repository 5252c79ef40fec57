//! Reads Markdown into headings, lines and tables of plain text.

use std::ops::Range;

use dicebot_tabletop::spreadsheet::{MOST_CELLS, Row};
use dicebot_tabletop::text::collapsed;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::{Error, Unit};

/// The library's tree can take fifty times the bytes of its text.
const MOST_MEGABYTES: usize = 2;

pub enum Block {
    FrontMatter(Vec<Row>),
    Heading(String),
    /// The lines of a paragraph or a list, each as a row of one cell. A numbered item starts with its number.
    Lines {
        rows: Vec<Row>,
        is_list: bool,
    },
    Table {
        rows: Vec<Row>,
        has_headings: bool,
    },
    /// The name that Obsidian's `^name` gives to the block before it.
    Id(String),
}

impl Block {
    /// The block's lines, with a space between the cells of a row.
    pub fn lines(&self) -> Vec<String> {
        match self {
            Self::Heading(text) => vec![text.clone()],
            Self::Lines { rows, .. } | Self::Table { rows, .. } => {
                rows.iter().map(|row| row.cells.join(" ")).collect()
            }
            Self::FrontMatter(_) | Self::Id(_) => Vec::new(),
        }
    }
}

fn has_table_rule(text: &str) -> bool {
    regex!(r"(?m)^[ >]*(\| *:?-+:? *(\||$)|:?-+:? *\|)[-|: ]*$").is_match(text)
}

/// Whether a text has what only Markdown has: a table's rule, front matter, or a line that starts as a heading, in bold or as a task.
pub fn is_markdown(text: &str) -> bool {
    has_table_rule(text)
        || regex!(r"(?m)\A---\n\w+:|^[ >]*(#{1,6} +\w|([-*] )?\*\*+\w[^\n]*\*\*|\^[\w-]+$)")
            .is_match(text)
}

/// Takes the markup out of one line.
pub fn plain(text: &str) -> String {
    let blocks = blocks(&format!("\u{a0}{text}")).unwrap_or_default();
    collapsed(&Vec::from_iter(blocks.iter().flat_map(Block::lines)).join(" "))
}

pub fn read(text: &str) -> Result<Vec<Block>, Error> {
    let blocks = blocks(text)?;
    let has_table = blocks.iter().any(|block| matches!(block, Block::Table { .. }));
    if has_table_rule(text) && !has_table { Err(Error::MarkdownRule) } else { Ok(blocks) }
}

fn blocks(source: &str) -> Result<Vec<Block>, Error> {
    Error::check_size(source.len(), MOST_MEGABYTES, Unit::MarkdownMegabytes)?;
    let options = Options::ENABLE_TABLES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let line_starts = source.match_indices('\n').map(|(at, _)| at + 1).collect();
    let mut reader = Reader { source, line_starts, ..Reader::default() };
    for (event, span) in Parser::new_ext(source, options).into_offset_iter() {
        reader.take(event, span);
        Error::check(reader.cell_count, MOST_CELLS, Unit::Cells)?;
    }
    Ok(reader.blocks)
}

#[derive(Default)]
struct Reader<'t> {
    source: &'t str,
    line_starts: Vec<usize>,
    blocks: Vec<Block>,
    /// The rows of the block that is being read, the cells of its row, and the text of its cell or line.
    rows: Vec<Row>,
    cells: Vec<String>,
    text: String,
    /// Where in the source the last cell ended.
    cell_end: usize,
    cell_count: usize,
    list_depth: usize,
    has_headings: bool,
}

impl Reader<'_> {
    fn take(&mut self, event: Event<'_>, span: Range<usize>) {
        match event {
            Event::Text(text) | Event::Html(text) => {
                for (index, line) in text.split('\n').enumerate() {
                    if index > 0 {
                        self.end_line(span.start);
                    }
                    self.text += line;
                }
            }
            Event::Code(code) => self.text += &rolled(&code),
            Event::InlineHtml(tag) => self.text += &without_tags(&tag),
            Event::SoftBreak | Event::HardBreak => self.end_line(span.start),
            // The stars of `2d6*10 and 1d4*5` are no emphasis.
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis)
                if self.source[..span.start]
                    .ends_with(|c: char| c.is_ascii_digit() || ")]".contains(c))
                    && self.source[span.clone()].starts_with('*') =>
            {
                self.text.push('*');
            }
            Event::Start(Tag::List(_)) => self.list_depth += 1,
            Event::Start(Tag::Item) => self.start_item(span),
            Event::Start(Tag::Table(_)) => self.end_lines(span.start, self.list_depth > 0),
            Event::End(end) => self.end(end, span),
            _ => {}
        }
    }

    /// Starts an item's line with the number that its author wrote, as the library counts on from the first.
    fn start_item(&mut self, span: Range<usize>) {
        if self.list_depth > 1 {
            return self.text += "; ";
        }
        self.end_line(span.start.saturating_sub(1));
        let number = regex!(r"\A\s*([0-9]+)[.)]").captures(&self.source[span]);
        self.text.extend(number.map(|number| format!("{}. ", &number[1])));
    }

    fn end(&mut self, tag: TagEnd, span: Range<usize>) {
        let last = span.end.saturating_sub(1);
        match tag {
            TagEnd::Heading(_) => {
                self.end_line(last);
                let lines = std::mem::take(&mut self.rows).into_iter().flat_map(|row| row.cells);
                self.blocks.extend(lines.map(Block::Heading));
            }
            TagEnd::MetadataBlock(_) => {
                self.end_line(last);
                self.blocks.push(Block::FrontMatter(std::mem::take(&mut self.rows)));
            }
            TagEnd::TableCell => {
                self.cells.push(collapsed(&std::mem::take(&mut self.text)));
                (self.cell_count, self.cell_end) = (self.cell_count + 1, span.end);
            }
            TagEnd::TableHead | TagEnd::TableRow => self.end_row(tag, span),
            TagEnd::Table => {
                let has_headings = self.has_headings;
                self.push_block(|rows| Block::Table { rows, has_headings });
            }
            TagEnd::List(_) => {
                self.list_depth -= 1;
                if self.list_depth == 0 {
                    self.end_lines(last, true);
                }
            }
            TagEnd::HtmlBlock => {
                self.end_line(last);
                self.rows
                    .iter_mut()
                    .for_each(|row| row.cells[0] = collapsed(&without_tags(&row.cells[0])));
                self.rows.retain(|row| !row.cells[0].is_empty());
                self.end_lines(last, false);
            }
            TagEnd::Paragraph | TagEnd::CodeBlock if self.list_depth == 0 => {
                self.end_lines(last, false)
            }
            TagEnd::Paragraph => self.text.push(' '),
            _ => {}
        }
    }

    fn end_row(&mut self, tag: TagEnd, span: Range<usize>) {
        // The library drops the cells beyond the last heading, which an unescaped bar in a text makes.
        let beyond = self.source.get(self.cell_end..span.end).unwrap_or_default();
        let beyond = beyond.trim_matches(|c: char| c == '|' || c.is_whitespace());
        if let Some(last) = self.cells.last_mut().filter(|_| !beyond.is_empty()) {
            *last += &format!("|{beyond}");
        }
        while self.cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if tag == TagEnd::TableHead {
            self.has_headings = !self.cells.is_empty();
        }
        self.push_row(span.start);
    }

    fn end_line(&mut self, at: usize) {
        let line = std::mem::take(&mut self.text);
        self.cells.extend(Some(line.trim().to_owned()).filter(|line| !line.is_empty()));
        self.cell_count += 1;
        self.push_row(at);
    }

    fn push_row(&mut self, at: usize) {
        let (line, cells) = (
            1 + self.line_starts.partition_point(|&start| start <= at),
            std::mem::take(&mut self.cells),
        );
        self.rows.extend((!cells.is_empty()).then_some(Row { line, cells }));
    }

    fn end_lines(&mut self, at: usize, is_list: bool) {
        self.end_line(at);
        self.push_block(|rows| Block::Lines { rows, is_list });
    }

    /// Ends a block, whose last row may be its name.
    fn push_block(&mut self, block: impl FnOnce(Vec<Row>) -> Block) {
        let is_id =
            |row: &mut Row| row.cells.len() == 1 && regex!(r"^\^[\w-]+$").is_match(&row.cells[0]);
        let id = self.rows.pop_if(is_id).map(|row| Block::Id(row.cells[0][1..].to_owned()));
        let rows = std::mem::take(&mut self.rows);
        self.blocks.extend((!rows.is_empty()).then(|| block(rows)).into_iter().chain(id));
    }
}

/// Puts what Obsidian's dice roller would roll in double brackets. `dice: 1d4` is `[[1d4]]`, and
/// `dice: 3[[Note^gems]]|Colour` is `[[table ^gems^Colour^ 3 times]]`, for whoever knows the tables to finish.
fn rolled(code: &str) -> String {
    let Some(verb) = regex!(r"^dice(?:-mod|\+|-)?: *").find(code) else { return code.to_owned() };
    let roll = &code[verb.end()..];
    let link = regex!(r"^([0-9d]*) *\[[^^]*\^([\w-]+)(?:\]\]|\))(?:\\?\|([^|^\[\]]*))?");
    match link.captures(roll) {
        Some(link) => {
            let times = Some(link[1].trim_end_matches('d')).filter(|count| !count.is_empty());
            let times = times.map(|count| format!(" {count} times")).unwrap_or_default();
            format!(
                "[[table ^{}^{}^{times}]]",
                &link[2],
                link.get(3).map_or("", |column| column.as_str())
            )
        }
        None if roll.starts_with("[[") => roll.to_owned(),
        None => format!("[[{}]]", roll.split('|').next().unwrap_or_default().trim()),
    }
}

/// Takes HTML's tags out of a text, and decodes its entities. A word such as `<name>` is no tag, and stays.
pub fn without_tags(html: &str) -> String {
    let parted = regex!(
        r"(?i)</?(br|p|div|li|[uo]l|h[1-6r]|t[dhr]|table|tbody|thead|blockquote|section)\b[^>]*>"
    )
    .replace_all(html, " ");
    let bare = regex!(r"(?is)<!--.*?-->|</?(a|b|i|u|s|em|strong|span|sup|sub|small|code|font|img|mark|center)\b[^>]*>").replace_all(&parted, "");
    html_escape::decode_html_entities(&bare).into_owned()
}
