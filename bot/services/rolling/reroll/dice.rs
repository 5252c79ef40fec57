//! The dice of a last roll as a player sees them.

use diceparser::{Number, Roll};

use crate::rolls;

pub struct ListedDie {
    pub id: u32,
    /// What the die shows: a number or a symbol.
    pub face: String,
    pub has_symbol: bool,
    pub value: Number,
    pub is_dropped: bool,
    /// The game's name for the die's pool, which is empty unless the roll has several.
    pub pool: String,
}

/// Gives the dice of a roll. What was picked from a list has no faces, and is left out.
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
