//! Names each natural 20 and natural 1 of a d20 that counted.

use dicebot_locales::text;

use super::Part;
use crate::ast::Function;
use crate::die::Die;
use crate::number::Number;
use crate::record::Draw;
use crate::roll::Roll;
use crate::term::{Term, TermKind};

/// Beyond this many, the rolls of a `repeat` are counted and not listed.
const MOST_LISTED: usize = 5;

/// Writes the natural 20s and 1s of an instruction. `rolls` holds that instruction from each run.
#[inline]
pub fn write(rolls: &[Term<'_>], visit: &mut impl FnMut(Part<'_>)) {
    let note = &mut |note: &str| visit(Part::Text(&format!(" · {note}")));
    let may_be_natural = |die: &Die| {
        die.is_d20() && die.faces().iter().any(|face| FACES.map(Number::from).contains(face))
    };
    if rolls[0].roll.tree.extras.is_none() && !rolls[0].roll.dice.iter().any(may_be_natural) {
        return;
    }
    let [only] = rolls else {
        return write_by_roll(rolls, note);
    };
    let mut counts = [0; 2];
    count(*only, &mut counts);
    for (face, count) in FACES.into_iter().zip(counts) {
        match count {
            0 => {}
            1 => note(&text!("dice-natural", face)),
            _ => note(&format!("{} ×{count}", text!("dice-natural", face))),
        }
    }
}

impl Roll {
    /// How many d20s that counted show a 20 that they rolled.
    pub fn natural_20s(&self) -> usize {
        self.naturals()[0]
    }

    /// How many d20s that counted show a 1 that they rolled.
    pub fn natural_1s(&self) -> usize {
        self.naturals()[1]
    }

    fn naturals(&self) -> [usize; 2] {
        let mut counts = [0; 2];
        self.terms().for_each(|instruction| count(instruction, &mut counts));
        counts
    }
}

const FACES: [i64; 2] = [20, 1];

fn write_by_roll(rolls: &[Term<'_>], note: &mut impl FnMut(&str)) {
    let mut roll_numbers = [Vec::new(), Vec::new()];
    for (number, &roll) in (1_usize..).zip(rolls) {
        let mut counts = [0; 2];
        count(roll, &mut counts);
        for (roll_numbers, _) in roll_numbers.iter_mut().zip(counts).filter(|&(_, count)| count > 0)
        {
            roll_numbers.push(number.to_string());
        }
    }
    for (face, roll_numbers) in FACES.into_iter().zip(roll_numbers) {
        match roll_numbers.len() {
            0 => {}
            1 => note(&text!("dice-natural-in-roll", face, number = roll_numbers[0])),
            2..=MOST_LISTED => note(&text!(
                "dice-natural-in-listed-rolls",
                face,
                numbers = roll_numbers.join(", ")
            )),
            count => note(&text!("dice-natural-in-many-rolls", face, count)),
        }
    }
}

/// Adds the term's natural 20s and 1s to `counts`, which is in the order of [`FACES`].
fn count(term: Term<'_>, counts: &mut [usize; 2]) {
    let (node, dice) = (term.node(), term.dice());
    let inner = term.roll.last_terms_in(term.inner());
    match (node.kind, node.function) {
        // The inner terms of dice are counts and bounds, which are not natural rolls. All dice of
        // one term have the same size.
        (TermKind::Dice, _) if dice.first().is_some_and(Die::is_d20) => count_dice(term, counts),
        (TermKind::Dice | TermKind::Earlier, _) => {}
        (_, Some(Function::Min | Function::Max)) => {
            let chosen = inner.filter(|argument| argument.value() == term.value()).take(1);
            chosen.for_each(|argument| count(argument, counts));
        }
        (TermKind::Pool, _) if !dice.is_empty() => {
            // A pool such as `{2d20+1d20}` owns its dice. In `[1d20,1d20]` they are stand-ins, so
            // the items that were kept are counted instead.
            count_dice(term, counts);
            let mut kept: Vec<_> =
                dice.iter().filter(|die| die.is_kept()).map(Die::value).collect();
            for item in inner {
                if let Some(at) = kept.iter().position(|&value| Some(value) == item.value()) {
                    kept.swap_remove(at);
                    count(item, counts);
                }
            }
        }
        _ => {
            count_dice(term, counts);
            inner.for_each(|part| count(part, counts));
        }
    }
}

fn count_dice(term: Term<'_>, counts: &mut [usize; 2]) {
    let roll = term.roll;
    // A count of only some of the dice would be wrong.
    if term.dice().len() < term.dice_count() || roll.dice.len() > Draw::MOST {
        return;
    }
    for die in term.dice() {
        let Some(kind) = FACES.iter().position(|&face| die.natural_d20() == Some(face)) else {
            continue;
        };
        // A later instruction may have dropped the die, or rolled it again.
        let stands = roll
            .dice
            .iter()
            .any(|shown| shown.id == die.id && shown.natural_d20() == Some(FACES[kind]));
        counts[kind] += usize::from(stands);
    }
}
