//! Warnings on a command that is wholly DiceParser, and was probably not meant. The command keeps
//! DiceParser's result.

use super::error::ReadingWarning;
use super::written_option::{WrittenOption, respelled};
use super::{Reader, opens_with_dice};
use crate::ast::{Action, Expr};
use crate::command::Command;
use crate::lexer::tokens;
use crate::notation::Notation;

/// A warning, and what to type instead.
type Slip = (ReadingWarning, Vec<String>);

/// Other rollers' options that read as our `m` and one more option, with our spellings of them.
const MERGES: [(&str, &str); 3] = [("mrN", "minN"), ("maN", "maxN"), ("mt mtN", "oN")];

impl Reader<'_> {
    pub(super) fn with_notes(&mut self, typed: &str, mut command: Command) -> Command {
        let code = &command.text()[..command.code_length()];
        if (code.contains(['x', 'm', ' ']) || may_have_odd_keep(code))
            && self.is_diceparser()
            && command.notation() == Notation::DiceParser
            && !command.has_system_roll()
            && let Some((warning, offers)) = slip_of(typed, &command)
        {
            command.warn(warning);
            command.source.remarks_mut().offers = self.valid_offers(typed, offers);
        }
        command
    }
}

fn slip_of(typed: &str, command: &Command) -> Option<Slip> {
    let code = command.code();
    let after = typed.strip_prefix(&code);
    if after.is_some() && merges_nothing(&command.program.instructions[0]) {
        let options = WrittenOption::all_in(&code, &Vec::from_iter(tokens(&code)));
        let merges = options.iter().filter_map(|option| {
            Some((option, MERGES.iter().find(|(forms, _)| option.fits(forms))?.1))
        });
        return Some((ReadingWarning::NothingToMerge, vec![respelled(typed, merges)]));
    }
    // A slip counts if it was typed and is also rolled. What a macro wrote is its author's affair.
    if times_first(&code).is_some_and(|(roll, _)| opens_with_dice(roll))
        && let Some((_, offers)) = times_first(typed)
    {
        return Some((ReadingWarning::TimesMultiplies, offers.into()));
    }
    // Without dice there are no separate rolls, so an `x` can only multiply.
    command.has_dice().then_some(())?;
    let rolled = slip_in(&code).and_then(|(warning, _)| Some((warning, slip_in(typed)?.1)));
    rolled.or_else(|| word_as_options(&code, after?))
}

/// A quick look for `K`, `k<` and `k>`, which spares most rolls the search for their options.
fn may_have_odd_keep(text: &str) -> bool {
    text.contains('K') || text.as_bytes().windows(2).any(|pair| matches!(pair, b"k<" | b"k>"))
}

fn slip_in(text: &str) -> Option<Slip> {
    if let Some(slip) = times_last(text) {
        return Some(slip);
    }
    may_have_odd_keep(text).then_some(())?;
    let options = WrittenOption::all_in(text, &Vec::from_iter(tokens(text)));
    options.iter().find_map(|option| {
        let spelled = |text: &str, spelling| respelled(text, [(option, spelling)]);
        let (before, rest) = text.split_at(option.span.start);
        if option.fits("k<N k>N") {
            return Some((
                ReadingWarning::KeepBeforeTest,
                vec![spelled(text, "f~N"), spelled(text, "k1~N")],
            ));
        }
        // Whoever writes `2D20K1` writes all letters large, and means no explosion.
        let count =
            before.strip_suffix(option.sides)?.strip_suffix('D').filter(|_| option.fits("KN"))?;
        let lowered = format!("{count}d{}{rest}", option.sides);
        Some((ReadingWarning::CapitalKExplodes, vec![spelled(&lowered, "kN"), lowered]))
    })
}

/// If `text` starts with a count and an `x`, as `6x4d6` does: the roll, and the offers for separate
/// rolls and for a product.
pub fn times_first(text: &str) -> Option<(&str, [String; 2])> {
    let (count, roll) = text.split_once(['x', 'X'])?;
    let (count, roll) = (count.trim_end(), roll.trim_start());
    let is_count = !count.is_empty() && count.bytes().all(|byte| byte.is_ascii_digit());
    is_count.then(|| (roll, [format!("{count} {roll}"), format!("{count}*{roll}")]))
}

/// Finds the `x6` of `4d6k3 x6` and `d20+5 x6`, which may ask for separate rolls or for a product.
fn times_last(text: &str) -> Option<Slip> {
    let (roll, rest) = text.split_once(" x")?;
    let (count, after) = rest.split_at(rest.find(' ').unwrap_or(rest.len()));
    // `3d6 x5` and `(2d6+6) x5` are how many books write a product.
    let is_product = roll.ends_with(')')
        || roll.split_once(['d', 'D']).is_some_and(|(_, sides)| sides.parse::<u32>().is_ok());
    (count.parse::<u32>().is_ok() && !is_product && !roll.contains([';', '#'])).then(|| {
        use ReadingWarning::{TimesLastTerm, TimesMultiplies};
        let offers = vec![format!("{count} {roll}{after}"), format!("({roll})*{count}{after}")];
        (if roll.contains(['+', '-']) { TimesLastTerm } else { TimesMultiplies }, offers)
    })
}

/// Finds the `user1` of `1d20 user1`, which the grammar reads as `u`, `s`, `e` and `r1`.
fn word_as_options(code: &str, after: &str) -> Option<Slip> {
    let (dice, word) = code.rsplit_once(' ')?;
    let name = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_name = name.len() > 2
        && name.len() < word.len()
        && name.chars().all(|c| c.is_ascii_lowercase())
        && name.contains(['a', 'o', 'u', 'e'])
        && !["min", "max", "khmin", "klmin"].contains(&name);
    is_name.then(|| {
        let offers = vec![format!("{dice} # {word}{after}"), format!("{dice}{word}{after}")];
        (ReadingWarning::WordAsOptions { word: word.to_owned() }, offers)
    })
}

fn merges_nothing(first: &Expr) -> bool {
    let Expr::Chain(chain) = first else { return false };
    let is_merge = |action: &Action| matches!(action, Action::Merge { keep_earlier: false });
    matches!(chain.first, Expr::Dice(_)) && is_merge(&chain.steps[0].action)
}
