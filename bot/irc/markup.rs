//! A reply as IRC lines: formatting codes, wrapping by bytes, and the limit on lines.

use dicebot_chat::reply::{Block, Emphasis, Hue, Line, Reply, Span, plain};

pub const MOST_LINES: usize = 8;
const MOST_ROLL_LINES: usize = 4;
const CONTINUED: &str = "… ";
/// The bytes of the invisible character that [`plain::defused`] may add.
const GUARD_BYTES: usize = 3;

/// Renders at most 4 lines for a roll and 8 for anything else, each of at most `bytes`.
pub fn render(reply: &Reply, bytes: usize) -> Vec<String> {
    let most_lines = if reply.is_roll { MOST_ROLL_LINES } else { MOST_LINES };
    let bytes = bytes - GUARD_BYTES;
    let mut layouts = reply.versions(most_lines * bytes).flat_map(|version| {
        let apart = version.blocks.iter().flat_map(|block| lines(block, bytes)).collect::<Vec<_>>();
        let tight = match &version.blocks[..] {
            // A picture stays whole, and its caption gives way.
            [caption @ Block::Line(_), picture @ (Block::Monospace(_) | Block::Table(_))] => {
                lines(caption, bytes).into_iter().take(1).chain(lines(picture, bytes)).collect()
            }
            blocks => wrapped(&run_together(blocks), bytes),
        };
        [apart, tight]
    });
    let fitting = layouts.find(|lines| lines.len() <= most_lines).unwrap_or_default();
    fitting.into_iter().filter(|line| !line.trim().is_empty()).map(plain::defused).collect()
}

fn lines(block: &Block, bytes: usize) -> Vec<String> {
    match block {
        Block::Line(line) => wrapped(line, bytes),
        // A reset hides a row's first sign from other bots, and cannot shift the row as a guard might.
        Block::Monospace(_) | Block::Table(_) => block
            .rows()
            .iter()
            .flat_map(|row| wrapped(row, bytes - 1))
            .map(|row| format!("\x0f{row}"))
            .collect(),
    }
}

/// Joins all blocks into one line, as the many short lines of a `repeat` fit better that way.
fn run_together(blocks: &[Block]) -> Line {
    let mut joined = Line::default();
    for line in blocks.iter().flat_map(|block| block.rows().into_owned()) {
        joined.spans.extend((!joined.spans.is_empty()).then(|| Span::plain("  ")));
        joined.spans.extend_from_slice(&line.spans);
    }
    joined
}

fn wrapped(line: &Line, bytes: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut current = String::new();
    for span in &line.spans {
        let overhead = styled(&Span::new("", span.style)).len();
        let mut rest = span.text();
        while !rest.is_empty() {
            let room = bytes.saturating_sub(current.len() + overhead);
            let fits = &rest[..rest.floor_char_boundary(room)];
            // A piece ends after a space or a comma, unless it would not fit on a line of its own.
            let end = match fits.rfind([' ', ',']) {
                _ if fits.len() == rest.len() => fits.len(),
                Some(gap) => gap + 1,
                None if current.len() > bytes / 2 => 0,
                None => fits.len(),
            };
            if end > 0 {
                current.push_str(&styled(&Span::new(&rest[..end], span.style)));
            }
            rest = &rest[end..];
            if !rest.is_empty() {
                lines.push(std::mem::replace(&mut current, CONTINUED.to_owned()));
            }
        }
    }
    lines.push(current);
    lines
}

/// Styles a span with bold and colour only, as irssi prints the codes for monospace and
/// strike-through as letters. Many clients and channels drop all codes, so the plain marks stay.
fn styled(span: &Span) -> String {
    let code = match span.style.emphasis {
        // Some channels refuse a message with colours, and a maze is clear without them.
        Emphasis::Tile | Emphasis::Solid => return span.to_string(),
        Emphasis::Plain | Emphasis::Code | Emphasis::Called | Emphasis::Dropped => "",
        Emphasis::Bold | Emphasis::Counted => "\x02",
    };
    match span.style.paint {
        // A colour has two digits and ends with a reset, so that a die's digits never join a
        // colour's.
        Some(hue) => format!("\x03{:02}{code}{span}\x0f", colour(hue)),
        None => format!("{code}{span}{code}"),
    }
}

fn colour(hue: Hue) -> u8 {
    match hue {
        Hue::Red => 4,
        Hue::Orange => 7,
        Hue::Yellow => 8,
        Hue::Green => 3,
        Hue::Blue => 12,
        Hue::Purple => 6,
        Hue::Brown => 5,
        // Black or white could be the client's background, so both are shown as grey.
        Hue::Black | Hue::White => 14,
    }
}

/// A rendered line without its codes, and still hidden from other bots.
pub fn plain_line(line: &str) -> String {
    match line.strip_prefix('\x0f') {
        // Every row of a picture gets the guard, so that none is shifted against the others.
        Some(row) => format!("\u{200b}{}", without_formatting(row)),
        None => plain::defused(without_formatting(line)),
    }
}

/// Removes formatting codes. The irc crate's own function knows only 16 colours, so it would read
/// `1d6` in colour 52 as `21d6`.
pub fn without_formatting(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        match c {
            '\x03' => rest = after_colours(rest, 2, u8::is_ascii_digit),
            '\x04' => rest = after_colours(rest, 6, u8::is_ascii_hexdigit),
            '\x02' | '\x0f' | '\x11' | '\x16' | '\x1d'..='\x1f' => {}
            _ => plain.push(c),
        }
    }
    plain
}

/// Skips a colour, and a background after a comma, of up to `most` digits each.
fn after_colours(text: &str, most: usize, is_digit: fn(&u8) -> bool) -> &str {
    let digits = |text: &str| text.bytes().take(most).take_while(is_digit).count();
    let rest = &text[digits(text)..];
    match rest.strip_prefix(',') {
        Some(background) if digits(text) > 0 && digits(background) > 0 => {
            &background[digits(background)..]
        }
        _ => rest,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_line_commands_no_other_bot() {
        let lines = ["\x02!op\x02 me", "\x0f#.#", "\x0f .#", "ann: \x0312🔵4\x0f,\x025*\x02"];
        assert_eq!(
            lines.map(plain_line),
            ["\u{200b}!op me", "\u{200b}#.#", "\u{200b} .#", "ann: 🔵4,5*"]
        );
    }
}
