//! Rolls some dice of a stored roll again, and keeps the others' faces.

use std::collections::{HashMap, HashSet, VecDeque};
use std::ops::Range;

use crate::die::{Die, Sides};
use crate::error::{Error, Result};
use crate::limits::Limits;
use crate::number::Number;
use crate::place::Place;
use crate::record::{Draw, Record};
use crate::roll::Roll;
use crate::roller::Roller;
use crate::system::Systems;
use crate::{Command, eval};

/// The dice that a player names.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    /// For each number, one die that shows it.
    Showing(Vec<Number>),
    /// By [`Die::id`].
    Ids(Vec<u32>),
    /// Those that the game system's rule picks for a push; or, if it lets them, these numbers.
    Push(Vec<Number>),
}

/// A reroll that is allowed, and not yet made.
#[derive(Debug, Clone)]
pub struct Reroll {
    command: Command,
    before: Roll,
    replaced: Vec<Number>,
    kept: Faces,
}

/// A die by where it is written, how often that place was rolled before, and its index there. Unlike
/// an id, that stays the same when other dice come or go.
type Key = (Place, usize, usize, u32);

type Faces = HashMap<Key, VecDeque<Draw>>;

/// Which die is which, in one evaluation.
#[derive(Default)]
pub(crate) struct Identities {
    keys: HashMap<u32, Key>,
    times: HashMap<(Place, usize), usize>,
    /// For each die that `!` or `y` made of a face: whose that was, and how many of its faces are
    /// that one or later.
    pub parts: HashMap<u32, (u32, usize)>,
    /// Those of `du`, whose draws mean nothing without the others'.
    pub without_replacement: HashSet<u32>,
    kept: Faces,
}

impl Identities {
    pub fn name(&mut self, place: Place, slot: usize, ids: Range<u32>) {
        let times = self.times.entry((place, slot)).or_default();
        self.keys.extend(ids.zip(0..).map(|(id, index)| (id, (place, slot, *times, index))));
        *times += 1;
    }

    #[cold]
    pub fn kept_face(&mut self, die: u32, sides: Sides) -> Option<i64> {
        if !self.keys.contains_key(&die) {
            // A part that is rolled again goes with the die that it came from.
            let whole = self
                .parts
                .get(&die)
                .and_then(|(whole, later)| Some((self.keys.get(whole)?, *later)));
            match whole {
                Some((&(place, slot, times, index), later)) => {
                    self.keys.insert(die, (place, slot + later, times, index));
                }
                None => self.name(Place::NOWHERE, 0, die..die + 1),
            }
        }
        let draw = self.kept.get_mut(&self.keys[&die])?.pop_front()?;
        (Sides { low: draw.low, high: draw.high } == sides).then_some(draw.face)
    }

    fn can_reroll(&self, die: &Die) -> bool {
        !die.faces().is_empty() && !self.without_replacement.contains(&die.id())
    }
}

impl Record {
    /// Prepares to roll some of its dice again. An error says why that cannot be done.
    ///
    /// ```
    /// use diceparser::{Choice, Command, Limits, Scripted, Systems};
    ///
    /// let record = Command::parse("3d6")?.roll(&mut Scripted::new([1, 5, 2]))?.record().unwrap();
    /// let ones = Choice::Showing(vec![1.into()]);
    /// let reroll = record.reroll(&ones, &Systems::default(), Limits::default())?;
    /// assert_eq!(reroll.roll(&mut Scripted::new([6]))?.working(), "13 = 3d6 (6, 5, 2)");
    /// # Ok::<(), diceparser::Error>(())
    /// ```
    pub fn reroll(&self, choice: &Choice, systems: &Systems, limits: Limits) -> Result<Reroll> {
        let (mut command, mut identities) =
            (self.command_with(systems, limits)?, Identities::default());
        let before = self.replay_command(&command, Some(&mut identities))?;
        let free: Vec<&Die> =
            before.dice().iter().filter(|die| identities.can_reroll(die)).collect();
        let chosen = match choice {
            Choice::Showing(numbers) => showing(numbers, free, "")?,
            Choice::Ids(ids) => with_ids(ids, &free),
            Choice::Push(numbers) => pushed(&before, numbers, &free)?,
        };
        if chosen.is_empty() {
            return Err(Error::new("that roll has no such dice to roll again"));
        }

        let mut kept = Faces::new();
        for draw in before.draws().unwrap_or_default() {
            kept.entry(identities.keys[&draw.die]).or_default().push_back(*draw);
        }
        let counts: HashMap<Key, usize> = kept.iter().map(|(key, all)| (*key, all.len())).collect();
        for &(die, is_last_face) in &chosen {
            let own = (die.id(), if is_last_face { 1 } else { usize::MAX });
            for (id, later) in identities.parts.get(&die.id()).copied().into_iter().chain([own]) {
                let Some(key) = identities.keys.get(&id) else { continue };
                kept.entry(*key)
                    .or_default()
                    .truncate(counts.get(key).map_or(0, |it| it.saturating_sub(later)));
            }
        }
        let shown = |&(die, is_last_face): &(&Die, bool)| {
            die.latest().filter(|_| is_last_face).unwrap_or(die.value())
        };
        let replaced = chosen.iter().map(shown).collect();
        let remarks = command.source.remarks_mut();
        remarks.rerolls += 1;
        remarks.pushes += u32::from(matches!(choice, Choice::Push(_)));
        Ok(Reroll { command, before, replaced, kept })
    }
}

impl Reroll {
    /// The roll as it was.
    pub fn before(&self) -> &Roll {
        &self.before
    }

    /// What the chosen dice showed.
    pub fn replaced(&self) -> &[Number] {
        &self.replaced
    }

    /// What its game calls a push of this roll, such as `Willpower`, if it allows one.
    pub fn push_name(&self) -> Option<&str> {
        Some(&self.before.system_rolls().next()?.push.as_ref().ok()?.name)
    }

    /// Asks `roller` for the new faces alone. All else is worked out anew, so a new face may explode.
    pub fn roll(&self, roller: &mut dyn Roller) -> Result<Roll> {
        let mut identities = Identities { kept: self.kept.clone(), ..Identities::default() };
        eval::roll(&self.command, roller, Some(&mut identities))
    }
}

/// A die, and whether only the last face of its explosion is meant.
type Chosen<'r> = Vec<(&'r Die, bool)>;

/// Kept dice go before dropped ones.
fn showing<'r>(numbers: &[Number], mut free: Vec<&'r Die>, which: &str) -> Result<Chosen<'r>> {
    let all: Vec<String> = free.iter().take(30).map(|die| die.value().to_string()).collect();
    free.sort_by_key(|die| !die.is_kept());
    let take = |(index, &number): (usize, &Number)| {
        let by_value = free.iter().position(|die| die.value() == number).map(|at| (at, false));
        let by_face = || free.iter().position(|die| die.latest() == Some(number));
        let (at, is_last_face) =
            by_value.or_else(|| by_face().map(|at| (at, true))).ok_or_else(|| {
                let other = if numbers[..index].contains(&number) { "other " } else { "" };
                let error = Error::new(format!("no {other}die {which}shows {number}"));
                if all.is_empty() {
                    error
                } else {
                    error.with_hint(format!("choose from {}", all.join(", ")))
                }
            })?;
        Ok((free.remove(at), is_last_face))
    };
    numbers.iter().enumerate().map(take).collect()
}

fn with_ids<'r>(ids: &[u32], free: &[&'r Die]) -> Chosen<'r> {
    let ids: HashSet<&u32> = ids.iter().collect();
    free.iter().filter(|die| ids.contains(&die.id())).map(|&die| (die, false)).collect()
}

fn pushed<'r>(roll: &Roll, numbers: &[Number], free: &[&'r Die]) -> Result<Chosen<'r>> {
    let push = match Vec::from_iter(roll.system_rolls())[..] {
        [] => Err("only a game system's roll can be pushed; for other dice, type reroll"),
        [only] => only.push.as_ref().map_err(|why| *why),
        _ => Err("several rolls cannot be pushed at once"),
    };
    let push = push.map_err(Error::new)?;
    match numbers.len() {
        0 if push.dice.is_empty() => {
            Err(Error::new("the rule leaves no dice of that roll to push"))
        }
        0 => Ok(with_ids(&push.dice, free)),
        _ if push.choices.is_empty() => {
            Err(Error::new("the rule picks the dice of this push, so name none"))
        }
        many if many > push.most => {
            Err(Error::new(format!("the rule allows at most {} dice", push.most)))
        }
        _ => {
            let choices = with_ids(&push.choices, free).into_iter().map(|(die, _)| die);
            showing(numbers, choices.collect(), "that the rule allows ")
        }
    }
}
