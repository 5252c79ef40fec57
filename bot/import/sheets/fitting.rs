//! Fits a file's stats to the character that gets them, so that importing again loses nothing of play.

use std::collections::HashSet;

use dicebot_tabletop::brackets::mentions_dice;
use dicebot_tabletop::game::Game;
use dicebot_tabletop::sheet::{Character, GAME, LONGEST_ROLL, Stat, Value};
use diceparser::{Stats, WordList};

use super::rows::headings::key;
use super::{Entry, Field, Format, Sheet, Skipped};

/// A value that starts with a word and has more words than this is a sentence, whatever dice it mentions.
const MOST_WORDS: usize = 8;

impl Sheet {
    /// Gives the names of the stats at which the `character` keeps what it has. `is_roll` knows the caller's
    /// macros and game systems.
    pub fn fit(
        &mut self,
        character: &Character,
        game: &Game,
        is_roll: impl Fn(&str) -> bool,
    ) -> Vec<String> {
        let own = |field: &Field| character.stat(&game.stored_name(character, &field.name));
        if self.format == Format::Rows {
            self.skip_words(character, game, is_roll);
            self.add_level_of_class(game);
            let has_hit_points =
                self.fields.iter().any(|field| ["hp", "hit points"].contains(&&*key(&field.name)));
            for field in &mut self.fields {
                respell(field, character, game, has_hit_points);
                own(field).into_iter().for_each(|own| as_counter(field, own, game));
            }
        }
        let mut named = HashSet::new();
        for field in self
            .fields
            .iter_mut()
            .filter(|field| named.insert(field.name.clone()) && own(field).is_none())
        {
            add_to_base(field, character, game);
        }
        let (mut kept, is_written_by_hand) =
            (Vec::new(), matches!(self.format, Format::Export | Format::Rows));
        self.fields.retain_mut(|field| {
            let Some(own) = own(field) else { return true };
            match (&own.value, &mut field.entry) {
                (Value::Counter(old), Entry::Counter { now, top, .. }) => {
                    let in_file = std::mem::replace(
                        now,
                        if old.now == old.top { *top } else { old.now.min(*top) },
                    );
                    kept.extend((in_file != *now).then(|| own.name.clone()));
                    true
                }
                // A player's own `second wind` heals, where the file's only counts its uses.
                (_, Entry::Counter { .. }) if own.is_roll() && !is_written_by_hand => {
                    kept.push(own.name.clone());
                    false
                }
                (Value::Action(old), Entry::Typed(new)) if !is_written_by_hand => {
                    *new = with_additions(new, old);
                    true
                }
                _ => true,
            }
        });
        kept
    }

    /// Passes over values in words, such as `Longsword and shield`, unless they describe the character or are
    /// a rank or a defence. A file that names its game is one of our exports, and all its words are the player's own.
    fn skip_words(&mut self, character: &Character, game: &Game, is_roll: impl Fn(&str) -> bool) {
        let mut known = character.for_rolls();
        self.fields.iter().for_each(|field| known.set_number(&field.name, 0.into()));
        let is_export = self.names_game() && !game.is_none();
        let is_stat = |name: &str| known.has(name) || game.knows(name);
        let is_unfit = |field: &mut Field| {
            let (name, Entry::Typed(value)) = (&field.name, &field.entry) else { return false };
            let first = value.split(['+', '-', '*', '/', ')', ';']).next().unwrap_or_default();
            let is_kept = is_export
                || WordList::DESCRIPTION.has(name)
                || WordList::DEFENCE.has(name)
                || game.knows(&key(name))
                || key(name) == GAME
                || is_stat(first.trim());
            match is_kept {
                true => value.chars().nth(LONGEST_ROLL).is_some() && !mentions_dice(value),
                false => is_prose(value, |text| is_roll(text) || is_call(text, &known)),
            }
        };
        let unfit = self.fields.extract_if(.., is_unfit);
        self.skipped.extend(unfit.map(|field| Skipped::Named(field.name)));
    }

    fn names_game(&self) -> bool {
        self.fields.iter().any(|field| key(&field.name) == GAME)
    }

    /// Takes the level from a row such as `Class: Fighter 3 / Wizard 2`, if no row gives it.
    fn add_level_of_class(&mut self, game: &Game) {
        let value = |name: &str| self.fields.iter().find(|field| key(&field.name) == name);
        if let (Some(Field { entry: Entry::Typed(class), .. }), None) =
            (value("class"), value("level").or(value("lvl")))
            && game.knows("level")
            && !self.names_game()
        {
            self.number("level", super::level_in(class));
        }
    }
}

/// Whether a value is words, be there dice among them. `is_roll` knows what else may start with a word.
fn is_prose(value: &str, is_roll: impl Fn(&str) -> bool) -> bool {
    let is_long = value.split(' ').count() > MOST_WORDS && !value.contains(';');
    if regex!(r"^([-+−($0-9]|[dD][0-9%F])").is_match(value) {
        !mentions_dice(value) && regex!(r"^[0-9]+ \p{L}+,? \p{L}+ \p{L}").is_match(value)
    } else {
        // These are a link or a list, and a name with a remark: `Longsword (1d8+3)`.
        is_long
            || regex!(r"^\[|^[\p{L} ]+ \(").is_match(value)
            || !(mentions_dice(value) || is_roll(value))
    }
}

/// Whether a text is a function of `known` stats, as `floor(str/2)` is.
fn is_call(text: &str, known: &Stats) -> bool {
    text.contains('(') && !known.named_in(text).is_empty()
}

/// Makes a value of a change such as `+5` to a skill that stands at its game's base, as the sheet lacks such a skill.
fn add_to_base(field: &mut Field, character: &Character, game: &Game) {
    let change = match &field.entry {
        Entry::Add(amount) => amount.parse::<i32>().ok(),
        Entry::Subtract(amount) => amount.parse::<u16>().ok().map(|amount| -i32::from(amount)),
        _ => None,
    };
    if let Some((change, base)) =
        change.and_then(|change| Some((change, game.values(character).of(&field.name)?)))
    {
        field.entry = Entry::Typed((base + i64::from(change)).to_string());
    }
}

/// Gives a field the name that the `game` has for it, and undoes a spreadsheet's 0.6 for 60%.
fn respell(field: &mut Field, character: &Character, game: &Game, has_hit_points: bool) {
    let key = key(&field.name);
    let known = [&*key, if key == "health" && !has_hit_points { "hp" } else { &key }]
        .into_iter()
        .find(|name| game.knows(name));
    if let Some(name) = known.filter(|_| character.stat(&field.name).is_none()) {
        field.name = name.to_owned();
    }
    if let (Some(_), Entry::Typed(value)) = (known, &mut field.entry)
        && let Some(digits) = regex!(r"^0\.([0-9]{1,2})$").captures(value)
    {
        *value = format!("{:0<2}", &digits[1]).trim_start_matches('0').to_owned();
    }
}

/// Takes a row's number, or its full counter, as the top of the counter that the character `own`s. A row such as
/// `10 of 12` says where the counter stands, and stays as it is.
fn as_counter(field: &mut Field, own: &Stat, game: &Game) {
    let (Value::Counter(old), Entry::Typed(value)) = (&own.value, &field.entry) else { return };
    let Some(found) = regex!(r"^([0-9]{1,9})(?: *(?:of|/) *([0-9]{1,9}))?$").captures(value) else {
        return;
    };
    let number = |group| found.get(group)?.as_str().parse::<i64>().ok();
    let (now, top) = match (number(1), number(2)) {
        (Some(now), None) if game.starts_below_top(&own.name) => (now, old.top.max(now)),
        (Some(now), top) if top.is_none_or(|top| top == now) => (now, now),
        _ => return,
    };
    field.entry = Entry::Counter { now, top, rest: None };
}

/// Gives a file's attack what its player has added to the `old` one: words such as `agile`, costs, conditions and a note.
fn with_additions(new: &str, old: &str) -> String {
    let (old, note) = old.split_at(old.find(" #").unwrap_or(old.len()));
    let words = old.split(';').next().and_then(|attack| attack.split_once("to hit"));
    let is_added = |part: &&str| {
        regex!(r"^ *(uses|gives)\b|\bsave\b").is_match(part) && !new.contains(" save ")
    };
    let parts =
        String::from_iter(old.split(';').skip(1).filter(is_added).map(|part| format!(";{part}")));
    let whole =
        new.replacen("to hit", &format!("to hit{}", words.map_or("", |(_, words)| words)), 1)
            + &parts
            + note;
    if whole.chars().count() <= LONGEST_ROLL { whole } else { new.to_owned() }
}
