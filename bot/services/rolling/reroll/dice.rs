//! The dice of a last roll as a player sees them: listed, and chosen by what they show.

use dicebot_chat::reply::{self, Audience, Line, Menu, Reply, clip};
use dicebot_chat::words::MINUS_SIGNS;
use dicebot_framework::{Call, Outcome, Refusal};
use diceparser::{Choice, Error, Number, Roll};

use crate::rolling::last_roll::MOST_DRAWS;
use crate::rolls;

const MOST_LISTED: usize = 50;

/// They add nothing to the dice that are named.
const FILLERS: [&str; 5] = ["reroll", "again", "and", "the", "my"];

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
        _ if word.strip_prefix(MINUS_SIGNS) == Some("") => Ok((-1).into()),
        _ => word.parse().map_err(|_| clip(word, 20)),
    };
    words(typed).filter(|word| !is_filler(word)).take(MOST_DRAWS + 1).map(number).collect()
}

/// Faces name one die each, or after `all` every die that shows them. A pool's name narrows those
/// that follow it, or alone means all its dice.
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
    // The pool that was named last, and whether any face or `all` has been since.
    let (mut pool, mut has_face, mut is_every) = (None::<&str>, false, false);
    loop {
        let named =
            dice.iter().filter_map(|die| Some((length_of(&die.pool, rest)?, &*die.pool))).max();
        let is_in_pool = |die: &ListedDie| pool.is_none_or(|pool| pool == die.pool);
        let is_whole = !has_face && (pool.is_some() || (is_every && rest.is_empty()));
        if is_whole && (named.is_some() || rest.is_empty()) {
            ids.extend(free.extract_if(.., |die| is_in_pool(die)).map(|die| die.id));
        }
        let Some(word) = rest.first() else { return Ok(Choice::Ids(ids)) };
        let plural = word.strip_suffix('s').map(|it| it.trim_end_matches(['\'', '’']));
        let number = plural.unwrap_or(word).parse::<Number>().ok();
        let by_face = |die: &ListedDie| length_of(&die.face, rest).filter(|_| is_in_pool(die));
        // A symbol's face can also be named by its number.
        let by_number = |die: &ListedDie| is_in_pool(die) && number == Some(die.value);
        let face_length = free.iter().find_map(|die| by_face(die));
        let is_shown =
            |die: &mut &ListedDie| face_length.map_or(by_number(die), |_| by_face(die).is_some());
        let length = if let Some((length, name)) = named {
            (pool, has_face) = (Some(name), false);
            length
        } else if face_length.is_some() || free.iter().any(|die| by_number(die)) {
            let is_plural = plural.is_some() && face_length.is_none();
            let before = all[..all.len() - rest.len()].last();
            if let Some(count) = before.filter(|it| is_plural && it.parse::<Number>().is_ok()) {
                let both = clip(&format!("{count} and {word}"), 40);
                return Err(Error::new(format!(
                    "name each die by its face, as in 1 1, or type {both}"
                )));
            }
            let most = if is_every || is_plural { usize::MAX } else { 1 };
            ids.extend(free.extract_if(.., is_shown).take(most).map(|die| die.id));
            has_face = true;
            face_length.unwrap_or(1)
        } else if word.eq_ignore_ascii_case("all") && (!has_face || rest.len() > 1) {
            is_every = true;
            1
        } else if is_filler(word) || (!has_face && ["dice", "die"].contains(&&*word.to_lowercase()))
        {
            1
        } else {
            let which = pool.map_or(String::new(), |pool| format!("{pool} "));
            let other = if ids.is_empty() { "" } else { "other " };
            let (word, all) = (clip(word, 20), shown(dice));
            return Err(Error::new(format!(
                "no {other}{which}die shows {word}; choose from {all}"
            )));
        };
        rest = &rest[length..];
    }
}

/// How many of the `typed` words spell `name`, if they start with it.
fn length_of(name: &str, typed: &[&str]) -> Option<usize> {
    let own = Vec::from_iter(name.split_whitespace().map(str::to_lowercase));
    let start = typed.get(..own.len()).filter(|start| !start.is_empty())?;
    let folded = start.iter().map(|word| word.to_lowercase().replace(MINUS_SIGNS, "-"));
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
