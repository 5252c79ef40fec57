//! The totals that lead to a row, as books print them: `4`, `01–05`, `96–00`, `10+`, `6 or less`.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::MINUS_SIGNS;

/// A range of totals that includes both ends. An end that is `None` is open.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Range {
    pub from: Option<i64>,
    pub to: Option<i64>,
}

const DASHES: [&str; 7] = ["-", "–", "—", "−", "‑", "..", "to "];
const LOWER: [&str; 4] = ["or less", "or lower", "or under", "or below"];
const HIGHER: [&str; 4] = ["or more", "or higher", "or over", "or above"];

impl Range {
    pub fn new(from: i64, to: i64) -> Self {
        Self { from: Some(from), to: Some(to) }
    }

    pub fn low(self) -> i64 {
        self.from.unwrap_or(i64::MIN)
    }

    pub fn high(self) -> i64 {
        self.to.unwrap_or(i64::MAX)
    }

    /// Whether the range has more than one total.
    pub(super) fn is_span(self) -> bool {
        self.from != self.to
    }

    /// The range that starts `text`, and what follows it.
    pub(super) fn leading(text: &str) -> Option<(Self, &str)> {
        let (range, rest) = Self::compared(text)
            .or_else(|| Self::listed(text))
            .or_else(|| Self::from_number(text))?;
        ends_range(rest).then_some((range, rest))
    }

    /// Reads a text that is a range and nothing else.
    pub(super) fn whole(text: &str) -> Option<Self> {
        let (range, rest) = Self::leading(text.trim_start_matches('\''))?;
        matches!(rest, "" | "." | ":" | ")").then_some(range)
    }

    /// Reads a range such as `<=6` or `>9`.
    fn compared(text: &str) -> Option<(Self, &str)> {
        let signs = [("<=", 0), ("≤", 0), ("<", -1), (">=", 0), ("≥", 0), (">", 1)];
        let (sign, shift) = signs.into_iter().find(|(sign, _)| text.starts_with(sign))?;
        let (bound, rest) = number(text[sign.len()..].trim_start())?;
        let bound = Some(bound + shift);
        Some(match sign.starts_with(['<', '≤']) {
            true => (Self { from: None, to: bound }, rest),
            false => (Self { from: bound, to: None }, rest),
        })
    }

    /// Reads a range such as `1, 2, 3`, which stands before a colon or by itself.
    fn listed(text: &str) -> Option<(Self, &str)> {
        let (list, rest) = text.split_at(text.find(':').unwrap_or(text.len()));
        let totals = list.split(',').map(|total| total.trim().parse::<i32>().ok().map(i64::from));
        let totals: Vec<i64> = totals.collect::<Option<_>>()?;
        let counts_up = totals.len() > 1 && totals.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        counts_up.then(|| (Self::new(totals[0], totals[totals.len() - 1]), rest))
    }

    /// Reads a range such as `4`, `1-3`, `10+` or `6 or less`.
    fn from_number(text: &str) -> Option<(Self, &str)> {
        let (first, rest) = number(text)?;
        let after_any =
            |starts: &[&str]| starts.iter().find_map(|start| rest.trim_start().strip_prefix(start));
        if let Some(second) = after_any(&DASHES).map(str::trim_start)
            && let Some((last, after)) = number(second).filter(|(_, after)| ends_range(after))
        {
            let last = if first > 0 { top_face(second).unwrap_or(last) } else { last };
            // `4 - 2 wolves` is row 4.
            if first <= last || !rest.starts_with(' ') {
                return Some((Self::new(first, last), after));
            }
        }
        // `1- wolves` is row 1.
        let dashed =
            rest.strip_prefix(['-', '–']).filter(|rest| rest.is_empty() || rest.starts_with(':'));
        Some(match (dashed.or(after_any(&LOWER)), rest.strip_prefix('+').or(after_any(&HIGHER))) {
            (Some(rest), _) => (Self { from: None, to: Some(first) }, rest),
            (_, Some(rest)) => (Self { from: Some(first), to: None }, rest),
            _ => (Self::new(first, first), rest),
        })
    }
}

/// What the zeros that start `text` stand for at a die's top: `0` is 10, and `00` is 100.
pub(super) fn top_face(text: &str) -> Option<i64> {
    let zeros = text.bytes().take_while(|&byte| byte == b'0').count();
    let is_all = (1..=4).contains(&zeros) && !text[zeros..].starts_with(char::is_numeric);
    is_all.then(|| 10_i64.pow(zeros as u32))
}

fn number(text: &str) -> Option<(i64, &str)> {
    let unsigned = text.strip_prefix(MINUS_SIGNS).or(text.strip_prefix('+')).unwrap_or(text);
    let (digits, rest) = unsigned.split_at(unsigned.bytes().take_while(u8::is_ascii_digit).count());
    let size = i64::from(digits.parse::<i32>().ok()?);
    Some((if text.starts_with(MINUS_SIGNS) { -size } else { size }, rest))
}

/// Whether a range can end before `rest`. None ends within `2d6 wolves`, `1.5 litres` or `3rd`.
fn ends_range(rest: &str) -> bool {
    let after_sign = rest.strip_prefix(['.', '-', '–', '—']).unwrap_or(rest);
    rest.starts_with([':', ')', '=']) || after_sign.chars().next().is_none_or(char::is_whitespace)
}

/// A range is printed with signs that a spreadsheet takes for neither a date nor a formula.
impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let signed = |number: i64| number.to_string().replace('-', "−");
        match (self.from.map(signed), self.to.map(signed)) {
            (Some(from), Some(to)) if from == to => f.write_str(&from),
            (Some(from), Some(to)) => write!(f, "{from}–{to}"),
            (Some(from), None) => write!(f, "{from}+"),
            (None, to) => write!(f, "≤{}", to.unwrap_or_default()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_read_as_books_print_them_and_as_we_do() {
        let cases = "01-05=1–5|96–00=96–100|9-0=9–10|00-04=0–4|1 to 3=1–3|2..4=2–4|-4--2=−4–−2|\
                     6-=≤6|6 or less=≤6|<7=≤6|10+=10+|≥10=10+|10 or more=10+|7.=7|+1=1";
        for (typed, shown) in cases.split('|').filter_map(|case| case.split_once('=')) {
            let range = Range::whole(typed).unwrap_or_else(|| panic!("{typed}"));
            assert_eq!((range.to_string(), Range::whole(shown)), (shown.to_owned(), Some(range)));
        }
        for text in ["2d6 wolves", "1.5 litres", "3rd", "1,000 gold", "-", "99999999999"] {
            assert_eq!(Range::leading(text), None, "{text}");
        }
        assert_eq!(Range::leading("4 - 2 wolves"), Some((Range::new(4, 4), " - 2 wolves")));
    }
}
