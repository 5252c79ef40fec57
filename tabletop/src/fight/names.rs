//! Numbers newcomers of one kind, and finds combatants by a part of their names.

use diceparser::Stats;

use super::state::Fight;
use crate::text::QUOTES;

/// The form in which combatants' names are compared: `Goblin 3` is `goblin3`.
pub fn name_key(name: &str) -> String {
    Stats::key(&diceparser::narrowed(name)).replace(|c| c == ' ' || QUOTES.contains(&c), "")
}

/// Splits `goblin3` into `goblin` and `3`.
pub fn split_number(key: &str) -> (&str, &str) {
    key.split_at(key.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}

impl Fight {
    /// Names `count` newcomers. Their numbers go on from those of that name who are there.
    pub(super) fn numbered(&self, name: &str, count: usize) -> Vec<String> {
        let dash = if name.ends_with(|c: char| c.is_ascii_digit()) { "-" } else { "" };
        let stem = format!("{name}{dash}");
        let (whole, start) = (name_key(name), name_key(&stem));
        let numbers = self.combatants.iter().filter_map(|other| match name_key(&other.name) {
            other if other == whole => Some(1),
            other => other.strip_prefix(&start)?.parse::<u32>().ok(),
        });
        match numbers.max().map(|highest| highest as usize) {
            None if count == 1 => vec![name.to_owned()],
            highest => {
                (1..=count).map(|at| format!("{stem}{}", highest.unwrap_or(0) + at)).collect()
            }
        }
    }

    /// The places of all whom `typed` could mean, by the first rule that fits anyone.
    pub fn candidates(&self, typed: &str) -> Vec<usize> {
        let typed = name_key(typed);
        let (letters, number) = split_number(&typed);
        let rules: [&dyn Fn(&str) -> bool; 4] = [
            &|name| name_key(name) == typed,
            // `g3` is Goblin3. Its number must be whole, or `Goblin1` could come to mean Goblin10.
            &|name| {
                let name = name_key(name);
                !number.is_empty() && name.starts_with(letters) && split_number(&name).1 == number
            },
            &|name| number.is_empty() && name_key(name).starts_with(&typed),
            &|name| {
                number.is_empty() && name.split(' ').any(|word| name_key(word).starts_with(&typed))
            },
        ];
        let rules = rules.into_iter().filter(|_| !letters.is_empty());
        let mut found = rules.map(|rule| self.places_where(|combatant| rule(&combatant.name)));
        found.find(|places| !places.is_empty()).unwrap_or_default()
    }

    /// The name that was most likely meant by one that is mistyped.
    pub fn nearest_name(&self, typed: &str) -> Option<&str> {
        Stats::nearest(typed, self.combatants.iter().map(|combatant| &*combatant.name))
    }
}
