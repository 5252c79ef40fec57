//! Words for choosing dice to roll again: the list to choose from, and why a choice is unclear.

use dicebot_chat::reply::{self, Audience, Menu, Reply, clip};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Outcome, Refusal};
use dicebot_locales::text;

use super::choosing::ChoiceError;
use super::dice::ListedDie;
use crate::rolls::last_roll::{MOST_BYTES, MOST_DRAWS};

const MOST_LISTED: usize = 50;

/// Lists faces as `2, 6, 3`, or `regular 2, 6; hunger 3`.
fn shown(dice: &[ListedDie]) -> String {
    let pools = dice[..dice.len().min(MOST_LISTED)].chunk_by(|a, b| a.pool == b.pool).map(|pool| {
        let faces = Vec::from_iter(pool.iter().map(|die| &*die.face)).join(", ");
        format!("{} {faces}", pool[0].pool).trim_start().to_owned()
    });
    Vec::from_iter(pools).join("; ") + if dice.len() > MOST_LISTED { ", …" } else { "" }
}

/// Shows the dice to choose from, with a menu if the roll has a `stamp` and the place has menus.
pub fn list(call: &Call<'_>, dice: &[ListedDie], stamp: Option<&str>) -> Outcome {
    let first = dice.first().ok_or_else(|| Refusal::new(text!("rolls-no-dice-to-reroll")))?;
    let reply =
        Reply::new(text!("rolls-last-roll-shows", dice = shown(dice))).shown_to(Audience::Quiet);
    let Some(stamp) = stamp.filter(|_| call.can_show().buttons && dice.len() <= Menu::MAX_CHOICES)
    else {
        let [one, all] = [&shown(std::slice::from_ref(first)), "all"]
            .map(|dice| call.to_type(&format!("reroll {dice}")));
        return Ok(reply.line(sentence!("rolls-name-those-roll-again", one, all)));
    };
    let choice = |(index, die): (usize, &ListedDie)| reply::Choice {
        label: shown(std::slice::from_ref(die)),
        value: die.id.to_string(),
        detail: match die.is_dropped {
            true => text!("rolls-menu-dropped-die", number = index + 1),
            false => text!("rolls-menu-die", number = index + 1),
        },
        ..reply::Choice::default()
    };
    let menu = Menu {
        prompt: text!("rolls-menu-prompt"),
        command: format!("reroll {stamp}"),
        choices: dice.iter().enumerate().map(choice).collect(),
        picks: 1..=dice.len(),
        picks_people: false,
    };
    Ok(Reply { menus: vec![menu], ..reply })
}

/// Says why the dice that someone named are not among `dice`.
pub fn unclear(error: &ChoiceError, dice: &[ListedDie]) -> Refusal {
    Refusal::new(match error {
        ChoiceError::NoDice => text!("rolls-no-dice-to-reroll"),
        ChoiceError::CountOrFace { count, faces } => {
            let (count, faces) = (clip(count, 20), clip(faces, 20));
            text!("rolls-name-each-die-face", count, faces)
        }
        ChoiceError::NoSuchFace { face, pool, has_chosen } => {
            let (face, all) = (clip(face, 20), clip(&shown(dice), 160));
            match (pool, has_chosen) {
                (None, false) => text!("rolls-no-die-shows-choose", face, all),
                (None, true) => text!("rolls-no-other-die-shows", face, all),
                (Some(pool), false) => text!("rolls-no-die-of-pool-shows", pool, face, all),
                (Some(pool), true) => {
                    text!("rolls-no-other-die-of-pool-shows", pool, face, all)
                }
            }
        }
    })
}

pub fn too_large() -> Refusal {
    Refusal::new(text!("rolls-last-roll-too-large", MOST_DRAWS, MOST_BYTES))
}
