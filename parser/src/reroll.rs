//! Rolls some dice of a stored roll again, and keeps the others' faces.

use std::collections::{HashMap, HashSet, VecDeque};
use std::ops::Range;

use dicebot_locales::text;

use crate::die::{Die, Sides};
use crate::error::{Error, Result};
use crate::eval::RollHint;
use crate::limits::Limits;
use crate::number::Number;
use crate::place::Place;
use crate::record::{Draw, Record};
use crate::roll::Roll;
use crate::roller::Roller;
use crate::system::Systems;
use crate::{Command, eval};

/// The dice that a player wants to roll again.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    /// For each number, one die that shows it.
    Showing(Vec<Number>),
    /// The dice with these [`Die::id`]s.
    Ids(Vec<u32>),
    /// The dice that the game's rule picks for a push. Where the rule lets the player choose, the
    /// numbers say what the chosen dice show.
    Push(Vec<Number>),
}

/// Why the dice that a player chose cannot be rolled again.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "Each variant's sentence describes it.")]
pub enum RerollError {
    #[error("{}", text!("dice-no-such-dice"))]
    NoSuchDice,
    #[error("{}", text!("dice-not-shown", number = .0))]
    NotShown(Number),
    #[error("{}", text!("dice-not-shown-again", number = .0))]
    NotShownAgain(Number),
    #[error("{}", text!("dice-not-allowed", number = .0))]
    NotAllowed(Number),
    #[error("{}", text!("dice-not-allowed-again", number = .0))]
    NotAllowedAgain(Number),
    #[error("{}", text!("dice-push-of-plain-dice"))]
    PushOfPlainDice,
    #[error("{}", text!("dice-push-of-several-rolls"))]
    PushOfSeveralRolls,
    #[error("{}", text!("dice-no-push-rule"))]
    NoPushRule,
    #[error("{}", text!("dice-no-push-left"))]
    NoPushLeft,
    #[error("{}", text!("dice-no-push-after-result"))]
    NoPushAfterResult,
    #[error("{}", text!("dice-no-dice-to-push"))]
    NoDiceToPush,
    #[error("{}", text!("dice-rule-picks-dice"))]
    RulePicksDice,
    #[error("{}", text!("dice-too-many-dice", most = .0))]
    TooManyDice(usize),
}

/// A reroll that is allowed, and not yet made.
#[derive(Debug, Clone)]
pub struct Reroll {
    command: Command,
    before: Roll,
    replaced: Vec<Number>,
    kept: KeptDraws,
}

/// Identifies a die by where it is written, its game system's slot, how often that place was rolled
/// before, and its index there. Unlike an id, this stays the same when other dice come or go.
type DieKey = (Place, usize, usize, u32);

type KeptDraws = HashMap<DieKey, VecDeque<Draw>>;

/// Tracks which die is which during one evaluation, so that a reroll can match dice with the roll
/// before it.
#[derive(Default)]
pub(crate) struct DieIdentities {
    keys: HashMap<u32, DieKey>,
    times: HashMap<(Place, usize), usize>,
    /// Maps each die that `!` or `y` made of a face to the die that had that face, and to the
    /// number of that die's faces from this one on.
    pub parts: HashMap<u32, (u32, usize)>,
    /// The dice of `du` cannot be rolled again, as each of their draws depends on the others.
    pub without_replacement: HashSet<u32>,
    kept: KeptDraws,
}

impl DieIdentities {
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
    /// Prepares to roll some of the recorded dice again. An error says why that cannot be done.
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
            (self.command(systems, limits)?, DieIdentities::default());
        let before = self.replay_command(&command, Some(&mut identities))?;
        let free: Vec<&Die> =
            before.dice().iter().filter(|die| identities.can_reroll(die)).collect();
        let chosen = match choice {
            Choice::Showing(numbers) => showing(numbers, free, false)?,
            Choice::Ids(ids) => with_ids(ids, &free),
            Choice::Push(numbers) => pushed(&before, numbers, &free)?,
        };
        if chosen.is_empty() {
            return Err(RerollError::NoSuchDice.into());
        }

        let mut kept = KeptDraws::new();
        for draw in before.draws().unwrap_or_default() {
            kept.entry(identities.keys[&draw.die]).or_default().push_back(*draw);
        }
        let counts: HashMap<DieKey, usize> =
            kept.iter().map(|(key, all)| (*key, all.len())).collect();
        for &(die, is_last_face) in &chosen {
            let own = (die.id(), if is_last_face { 1 } else { usize::MAX });
            for (id, later) in identities.parts.get(&die.id()).copied().into_iter().chain([own]) {
                let Some(key) = identities.keys.get(&id) else { continue };
                kept.entry(*key)
                    .or_default()
                    .truncate(counts.get(key).map_or(0, |count| count.saturating_sub(later)));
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

    /// What the game calls a push of this roll, such as `Willpower`, if it allows one.
    pub fn push_name(&self) -> Option<&str> {
        Some(&self.before.system_rolls().next()?.push.as_ref().ok()?.name)
    }

    /// Asks `roller` for the new faces alone. All else is worked out anew, so a new face may explode.
    pub fn roll(&self, roller: &mut dyn Roller) -> Result<Roll> {
        let mut identities = DieIdentities { kept: self.kept.clone(), ..DieIdentities::default() };
        eval::roll(&self.command, roller, Some(&mut identities))
    }
}

/// Each chosen die, with whether only the last face of its explosion is meant.
type Chosen<'r> = Vec<(&'r Die, bool)>;

/// Finds a die among `free` for each number, and prefers kept dice to dropped ones. `is_push` says
/// that a game's rule has narrowed `free`, which an error must mention.
fn showing<'r>(numbers: &[Number], mut free: Vec<&'r Die>, is_push: bool) -> Result<Chosen<'r>> {
    let shown: Vec<Number> = free.iter().take(30).map(|die| die.value()).collect();
    free.sort_by_key(|die| !die.is_kept());
    let take = |(index, &number): (usize, &Number)| {
        let by_value = free.iter().position(|die| die.value() == number).map(|at| (at, false));
        let by_face = || free.iter().position(|die| die.latest() == Some(number));
        if let Some((at, is_last_face)) = by_value.or_else(|| by_face().map(|at| (at, true))) {
            return Ok((free.remove(at), is_last_face));
        }
        let error = Error::from(match (is_push, numbers[..index].contains(&number)) {
            (false, false) => RerollError::NotShown(number),
            (false, true) => RerollError::NotShownAgain(number),
            (true, false) => RerollError::NotAllowed(number),
            (true, true) => RerollError::NotAllowedAgain(number),
        });
        Err(if shown.is_empty() {
            error
        } else {
            error.with_hint(RollHint::ChooseFrom(shown.clone()))
        })
    };
    numbers.iter().enumerate().map(take).collect()
}

fn with_ids<'r>(ids: &[u32], free: &[&'r Die]) -> Chosen<'r> {
    let ids: HashSet<&u32> = ids.iter().collect();
    free.iter().filter(|die| ids.contains(&die.id())).map(|&die| (die, false)).collect()
}

fn pushed<'r>(roll: &Roll, numbers: &[Number], free: &[&'r Die]) -> Result<Chosen<'r>> {
    let push = match Vec::from_iter(roll.system_rolls())[..] {
        [] => Err(RerollError::PushOfPlainDice),
        [only] => only.push.as_ref().map_err(RerollError::clone),
        _ => Err(RerollError::PushOfSeveralRolls),
    }?;
    match numbers.len() {
        0 if push.dice.is_empty() => Err(RerollError::NoDiceToPush.into()),
        0 => Ok(with_ids(&push.dice, free)),
        _ if push.choices.is_empty() => Err(RerollError::RulePicksDice.into()),
        many if many > push.most => Err(RerollError::TooManyDice(push.most).into()),
        _ => {
            let choices = with_ids(&push.choices, free).into_iter().map(|(die, _)| die);
            showing(numbers, choices.collect(), true)
        }
    }
}
