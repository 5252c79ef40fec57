//! One die of a pool.

use std::{fmt, slice};

use smallvec::{SmallVec, smallvec};

use crate::error::Result;
use crate::number::Number;

/// Red, green and blue.
pub type Color = [u8; 3];

/// How a die should be shown.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Look {
    /// The die was dropped or filtered out.
    pub dropped: bool,
    /// The die counted toward `c`, or belongs to a set of `o` or a group of `g`.
    pub counted: bool,
    /// The colour that the option `p` gave the die.
    pub paint: Option<Color>,
}

/// The range of a die's faces. It prints as `d6` or `d[0..9]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Sides {
    /// The lowest face.
    pub low: i64,
    /// The highest face.
    pub high: i64,
}

impl Sides {
    const FATE: Self = Self { low: -1, high: 1 };

    pub(crate) fn up_to(high: i64) -> Self {
        Self { low: 1, high }
    }

    pub(crate) fn count(self) -> i128 {
        i128::from(self.high) - i128::from(self.low) + 1
    }
}

impl fmt::Display for Sides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.low {
            1 => write!(f, "d{}", self.high),
            low => write!(f, "d[{low}..{}]", self.high),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum State {
    Kept,
    Dropped,
    /// The die was dropped by `f`, which also hides it from the tag `@n`.
    Filtered,
    /// The die is a penalty, which options pass over until it is subtracted.
    Aside,
}

/// Where a die came from. The details need this to show every rolled die once, however often `$n`,
/// `@` and `b` copy it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The die was rolled here, and appears in the details.
    Rolled,
    /// The die is a copy, whose marks appear on the original with the same id.
    Copy,
    /// The die is a copy that was rolled again, whose faces replace the original's in the details.
    RolledCopy,
    /// The die stands for a lone die with the same id, as in `[1d6,1d8]`. Dropping it drops that
    /// die too.
    StandIn,
    /// The die was made from a number, and so does not appear in the details.
    Given,
}

/// A die. It prints as what was rolled: `8`, or `29 [10,10,9]` once it has exploded. With `{:#}` it
/// prints as in the working, where a Fate die is a sign and `4→10` is a 4 that a branch made a 10.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Die {
    value: Number,
    /// The usual die is unpainted and has one face, so it has `None` here, which keeps big pools
    /// small.
    extra: Option<Box<Extra>>,
    pub(crate) sides: Sides,
    pub(crate) id: u32,
    pub(crate) origin: Origin,
    pub(crate) state: State,
    pub(crate) counted: bool,
    /// The die's first face came from another die's explosion.
    pub(crate) is_added: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Extra {
    faces: SmallVec<[Number; 2]>,
    /// The value before any `i` or `S` replaced it.
    rolled: Number,
    paint: Option<Color>,
    history: Option<Box<History>>,
}

/// The faces that a die has lost. Only a die that can be shown keeps them.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct History {
    rerolled: Vec<Number>,
    /// The die's value before the first `T` changed it.
    transformed: Option<Number>,
}

impl Die {
    pub(crate) fn new(face: Number, sides: Sides, id: u32, origin: Origin) -> Self {
        let (state, counted, is_added) = (State::Kept, false, false);
        Self { value: face, extra: None, sides, id, origin, state, counted, is_added }
    }

    /// What the die is worth: the sum of its faces, unless a branch has replaced it.
    pub fn value(&self) -> Number {
        self.value
    }

    /// The die's faces in the order rolled. A pick from a list has none.
    pub fn faces(&self) -> &[Number] {
        self.extra.as_ref().map_or(slice::from_ref(&self.value), |extra| &extra.faces)
    }

    /// The die's number within its roll, counted from 0, which its copies and its
    /// [draws](crate::Draw) share. The parts that `y` and `!` make of a die are new dice.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// The faces that `r` and `R` replaced, in the order rolled. They are kept for a pool of up to
    /// [`Term::MOST_DICE`](crate::Term::MOST_DICE), in a roll that keeps its draws.
    pub fn rerolled(&self) -> &[Number] {
        self.history().map_or(&[], |history| &history.rerolled)
    }

    /// Prints a [`rerolled`](Self::rerolled) face as the working does, which for a Fate die is a
    /// sign.
    pub fn display_face(&self, face: Number) -> impl fmt::Display {
        let is_fate = self.sides == Sides::FATE;
        fmt::from_fn(move |f| if is_fate { write_sign(face, f) } else { face.write(f) })
    }

    /// How to show the die.
    pub fn look(&self) -> Look {
        let paint = self.extra.as_ref().and_then(|extra| extra.paint);
        Look { dropped: !self.is_kept(), counted: self.counted, paint }
    }

    pub(crate) fn is_kept(&self) -> bool {
        self.state == State::Kept
    }

    /// The sum of the dice that are kept.
    pub(crate) fn total(dice: &[Self]) -> Result<Number> {
        Number::sum(dice.iter().filter(|die| die.is_kept()).map(Self::value))
    }

    pub(crate) fn is_untouched_copy(&self) -> bool {
        let is_changed = |extra: &Extra| extra.rolled != self.value || extra.history.is_some();
        self.origin == Origin::Copy
            && self.look() == Look::default()
            && !self.extra.as_deref().is_some_and(is_changed)
    }

    pub(crate) fn is_d20(&self) -> bool {
        self.sides == Sides::up_to(20)
    }

    /// The die's first face, if it is a kept d20 that still shows what it rolled.
    pub(crate) fn natural_d20(&self) -> Option<i64> {
        let is_natural = self.is_d20()
            && self.is_kept()
            && self.origin == Origin::Rolled
            && self.history().is_none_or(|history| history.transformed.is_none());
        let face = self.faces().first().filter(|_| is_natural)?.to_i64();
        // The 1 that ends an explosion is no fumble, and after `!p` it was rolled as a 2.
        face.filter(|&face| face != 1 || !self.is_added)
    }

    /// Whether both dice are unpainted, have one face, and differ only in value and id.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let marks = |die: &Self| (die.sides, die.origin, die.state, die.counted);
        self.extra.is_none() && other.extra.is_none() && marks(self) == marks(other)
    }

    pub(crate) fn latest(&self) -> Option<Number> {
        self.faces().last().copied()
    }

    /// The die's size, in items of the work budget.
    pub(crate) fn weight(&self) -> usize {
        self.extra.as_ref().map_or(1, |extra| 2 + extra.faces.len())
    }

    fn extra(&mut self) -> &mut Extra {
        let rolled = self.value;
        self.extra.get_or_insert_with(|| {
            Box::new(Extra { faces: smallvec![rolled], rolled, paint: None, history: None })
        })
    }

    fn history(&self) -> Option<&History> {
        self.extra.as_ref()?.history.as_deref()
    }

    fn history_mut(&mut self) -> &mut History {
        self.extra().history.get_or_insert_default()
    }

    /// Saves the latest face for the working, before [`replace_latest`](Self::replace_latest) loses
    /// it.
    pub(crate) fn remember_latest(&mut self) {
        let latest = self.latest();
        let is_whole_die = self.faces().len() == 1;
        let history = self.history_mut();
        // A value from before a `T` moves to the lost faces too, or the working would show the new
        // face as made from it.
        history.rerolled.extend(history.transformed.take_if(|_| is_whole_die));
        history.rerolled.extend(latest);
    }

    /// Saves the value for the working, before [`set_only_face`](Self::set_only_face) loses it.
    pub(crate) fn remember_value(&mut self) {
        let rolled = self.extra().rolled;
        self.history_mut().transformed.get_or_insert(rolled);
    }

    /// Copies the lost faces to the first of the parts that `y` splits this die into.
    pub(crate) fn pass_history_to(&self, part: &mut Self) {
        if let Some(history) = self.history() {
            *part.history_mut() = history.clone();
        }
    }

    pub(crate) fn without_face(mut self) -> Self {
        self.extra().faces.clear();
        self
    }

    pub(crate) fn copy(&self) -> Self {
        let origin = match self.origin {
            Origin::Rolled | Origin::RolledCopy => Origin::Copy,
            other => other,
        };
        // The history stays with the original, and so needs no share of the budget.
        let extra = self.extra.as_deref().map(|Extra { faces, rolled, paint, .. }| {
            Box::new(Extra { faces: faces.clone(), rolled: *rolled, paint: *paint, history: None })
        });
        Self { origin, counted: false, extra, ..*self }
    }

    pub(crate) fn paint(&mut self, color: Color) {
        self.extra().paint = Some(color);
    }

    /// Changes what the die is worth, while the details still show what was rolled.
    pub(crate) fn set_value(&mut self, value: Number) {
        self.extra();
        self.value = value;
    }

    pub(crate) fn set_only_face(&mut self, face: Number) {
        self.value = face;
        if let Some(extra) = &mut self.extra {
            (extra.faces, extra.rolled) = (smallvec![face], face);
        }
    }

    pub(crate) fn add_face(&mut self, face: Number) -> Result<()> {
        let value = self.value.plus(face)?;
        let extra = self.extra();
        extra.faces.push(face);
        extra.rolled = extra.rolled.plus(face)?;
        self.value = value;
        Ok(())
    }

    /// Takes one off each of the die's last `count` faces.
    pub(crate) fn lower_last_faces(&mut self, count: usize) -> Result<()> {
        let Some(extra) = &mut self.extra else { return Ok(()) };
        for face in extra.faces.iter_mut().rev().take(count) {
            *face = face.minus(Number::ONE)?;
        }
        extra.rolled = extra.rolled.minus(Number::count(count))?;
        self.value = self.value.minus(Number::count(count))?;
        Ok(())
    }

    pub(crate) fn replace_latest(&mut self, face: Number) -> Result<()> {
        let Some(extra) = &mut self.extra else {
            self.value = face;
            return Ok(());
        };
        let old = extra.faces.pop().unwrap_or(Number::ZERO);
        extra.rolled = extra.rolled.minus(old)?;
        self.value = self.value.minus(old)?;
        self.add_face(face)
    }

    /// Takes the faces of a copy that was rolled again.
    pub(crate) fn show_faces_of(&mut self, copy: &Self) {
        (self.value, self.extra) = (copy.value, copy.extra.clone());
    }

    /// Prints the die as `Display` does, without the cost of a `Formatter`.
    #[inline]
    pub(crate) fn write(&self, out: &mut impl fmt::Write) -> fmt::Result {
        match &self.extra {
            None => self.value.write(out),
            Some(extra) => extra.write(out),
        }
    }

    #[inline(always)]
    pub(crate) fn write_working(&self, out: &mut impl fmt::Write) -> fmt::Result {
        match &self.extra {
            None if self.sides == Sides::FATE => write_sign(self.value, out),
            None => self.value.write(out),
            Some(extra) => self.write_changes(extra, out),
        }
    }

    fn write_changes(&self, extra: &Extra, out: &mut impl fmt::Write) -> fmt::Result {
        let transformed = extra.history.as_ref().and_then(|history| history.transformed);
        if let Some(before) = transformed {
            before.write(out)?;
            out.write_char('→')?;
        }
        match extra.faces[..] {
            [face] if self.sides == Sides::FATE && transformed.is_none() => write_sign(face, out)?,
            _ => extra.write(out)?,
        }
        if self.value != extra.rolled {
            out.write_char('→')?;
            self.value.write(out)?;
        }
        Ok(())
    }
}

fn write_sign(face: Number, out: &mut impl fmt::Write) -> fmt::Result {
    match face.to_i64() {
        Some(1) => out.write_char('+'),
        Some(-1) => out.write_char('-'),
        _ => face.write(out),
    }
}

impl Extra {
    fn write(&self, out: &mut impl fmt::Write) -> fmt::Result {
        self.rolled.write(out)?;
        if self.faces.len() < 2 {
            return Ok(());
        }
        for (index, face) in self.faces.iter().enumerate() {
            out.write_str(if index == 0 { " [" } else { "," })?;
            face.write(out)?;
        }
        out.write_char(']')
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() { self.write_working(f) } else { self.write(f) }
    }
}
