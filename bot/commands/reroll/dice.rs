//! The dice of a last roll as a player sees them: listed, and chosen by what they show.

use diceparser::{Choice, Error, Number, Roll};

use crate::commands::last_roll::MOST_DRAWS;
use crate::framework::{Call, Outcome, Refusal};
use crate::reply::{self, Audience, Line, Menu, Reply, clip};
use crate::rolls;

const MOST_LISTED: usize = 50;

/// They add nothing to the dice that are named.
const FILLERS: [&str; 2] = ["reroll", "again"];

pub struct ListedDie {
    id: u32,
    /// A number, or a symbol.
    face: String,
    has_symbol: bool,
    value: Number,
    is_dropped: bool,
    /// What its game calls its pool. Empty unless the roll has several.
    pool: String,
}

/// Those that have faces, which a list's picks lack.
pub fn of(roll: &Roll) -> Vec<ListedDie> {
    let all = || roll.dice().iter().filter(|die| !die.faces().is_empty());
    let first_pool = all().next().and_then(|die| roll.pool_name(die));
    let has_pools = all().any(|die| roll.pool_name(die) != first_pool);
    let listed = |die| {
        let pool = roll.pool_name(die).unwrap_or("other");
        let pool = pool.trim_end_matches(" dice").trim_end_matches(" die");
        ListedDie {
            face: rolls::face(roll, die),
            has_symbol: roll.symbol(die).is_some(),
            pool: if has_pools { pool.to_owned() } else { String::new() },
            id: die.id(),
            value: die.value(),
            is_dropped: die.look().dropped,
        }
    };
    all().map(listed).collect()
}

fn words(typed: &str) -> impl Iterator<Item = &str> {
    let typed = typed.split('#').next().unwrap_or_default();
    typed.split(|c: char| c.is_whitespace() || ",;".contains(c)).filter(|word| !word.is_empty())
}

fn is_filler(word: &str) -> bool {
    FILLERS.iter().any(|filler| word.eq_ignore_ascii_case(filler))
}

/// An error is the word that is no number.
pub fn numbers(typed: &str) -> Result<Vec<Number>, String> {
    let number = |word: &str| match word {
        // Fate dice show signs.
        "+" => Ok(1.into()),
        "-" | "−" => Ok((-1).into()),
        _ => word.parse().map_err(|_| clip(word, 20)),
    };
    words(typed).filter(|word| !is_filler(word)).take(MOST_DRAWS + 1).map(number).collect()
}

/// Faces name one die each. A pool's name narrows those that follow it, or alone means all its dice.
pub fn choose(typed: &str, dice: &[ListedDie]) -> Result<Choice, Error> {
    if dice.is_empty() {
        return Err(Error::new("your last roll has no dice to roll again"));
    }
    // The library also finds the last face of a die that has exploded.
    if let Ok(numbers) = numbers(typed)
        && !dice.iter().any(|die| die.has_symbol)
    {
        return Ok(Choice::Showing(numbers));
    }
    let all = Vec::from_iter(words(typed));
    let mut free = Vec::from_iter(dice);
    free.sort_by_key(|die| die.is_dropped);
    let (mut rest, mut ids) = (&all[..], Vec::new());
    // The pool that was named last, and whether none of its dice has been since.
    let (mut pool, mut is_whole_pool) = (None::<&str>, false);
    loop {
        let named =
            dice.iter().filter_map(|die| Some((length_of(&die.pool, rest)?, &*die.pool))).max();
        let is_all = rest.first().is_some_and(|word| word.eq_ignore_ascii_case("all"));
        let is_in_pool = |die: &ListedDie| pool.is_none_or(|pool| pool == die.pool);
        if is_whole_pool && (named.is_some() || is_all || rest.is_empty()) {
            ids.extend(free.extract_if(.., |die| is_in_pool(die)).map(|die| die.id));
        }
        let Some(word) = rest.first() else { return Ok(Choice::Ids(ids)) };
        let by_face = |(at, die): (usize, &&ListedDie)| {
            Some((length_of(&die.face, rest).filter(|_| is_in_pool(die))?, at))
        };
        // A symbol's face can also be named by its number.
        let by_number = |die: &&ListedDie| is_in_pool(die) && word.parse() == Ok(die.value);
        let showing = free.iter().enumerate().filter_map(by_face).next();
        let showing = showing.or_else(|| Some((1, free.iter().position(by_number)?)));
        let length = match (named, showing) {
            (Some((length, name)), _) => {
                (pool, is_whole_pool) = (Some(name), true);
                length
            }
            (None, Some((length, at))) => {
                ids.push(free.remove(at).id);
                is_whole_pool = false;
                length
            }
            (None, None) if is_all || is_filler(word) => {
                is_whole_pool |= is_all;
                1
            }
            (None, None) => {
                let which = pool.map_or(String::new(), |pool| format!("{pool} "));
                let other = if ids.is_empty() { "" } else { "other " };
                let (word, all) = (clip(word, 20), shown(dice));
                return Err(Error::new(format!(
                    "no {other}{which}die shows {word}; choose from {all}"
                )));
            }
        };
        rest = &rest[length..];
    }
}

/// How many of the `typed` words spell `name`, if they start with it.
fn length_of(name: &str, typed: &[&str]) -> Option<usize> {
    let own = Vec::from_iter(name.split_whitespace().map(str::to_lowercase));
    let start = typed.get(..own.len()).filter(|start| !start.is_empty())?;
    let folded = start.iter().map(|word| word.to_lowercase().replace('−', "-"));
    folded.eq(own).then_some(start.len())
}

/// `2, 6, 3`, or `regular 2, 6; hunger 3`.
fn shown(dice: &[ListedDie]) -> String {
    let pools = dice[..dice.len().min(MOST_LISTED)].chunk_by(|a, b| a.pool == b.pool).map(|pool| {
        let faces = Vec::from_iter(pool.iter().map(|die| &*die.face)).join(", ");
        format!("{} {faces}", pool[0].pool).trim_start().to_owned()
    });
    Vec::from_iter(pools).join("; ") + if dice.len() > MOST_LISTED { ", …" } else { "" }
}

/// With a menu, if the roll has a `stamp` and the place has menus.
pub fn list(call: &Call<'_>, dice: &[ListedDie], stamp: Option<&str>) -> Outcome {
    let first =
        dice.first().ok_or_else(|| Refusal::new("Your last roll has no dice to roll again."))?;
    let reply =
        Reply::new(format!("Your last roll shows {}.", shown(dice))).shown_to(Audience::Quiet);
    let Some(stamp) = stamp.filter(|_| call.can_show().buttons && dice.len() <= Menu::MAX_CHOICES)
    else {
        let [one, all] = [&shown(std::slice::from_ref(first)), "all"]
            .map(|it| call.typed(&format!("reroll {it}")));
        return Ok(reply.line(
            Line::from("Name those to roll again, as in ").code(one).text(", or ").code(all),
        ));
    };
    let choice = |(index, die): (usize, &ListedDie)| reply::Choice {
        label: shown(std::slice::from_ref(die)),
        value: die.id.to_string(),
        detail: format!("die {}{}", index + 1, if die.is_dropped { ", dropped" } else { "" }),
        ..reply::Choice::default()
    };
    let menu = Menu {
        prompt: "Dice to roll again".to_owned(),
        command: format!("reroll {stamp}"),
        choices: dice.iter().enumerate().map(choice).collect(),
        picks: 1..=dice.len(),
        picks_people: false,
    };
    Ok(Reply { menus: vec![menu], ..reply })
}
