//! Makes the names that other programs allow into names that can be typed in a command.

use dicebot_tabletop::game::Game;
use dicebot_tabletop::sheet::{GAME, LONGEST_NAME, is_valid_name};
use diceparser::{Stats, WordList};

/// Keeps a text's letters, digits and `signs`, from its first letter on, in at most `longest` characters.
fn words(text: &str, signs: &str, longest: usize) -> String {
    let is_kept = |c: char| c.is_alphanumeric() || signs.contains(c);
    let text = text.trim_start_matches(|c: char| !c.is_alphabetic());
    let mut name = String::new();
    for word in text.split(|c| !is_kept(c)).filter(|word| word.contains(char::is_alphanumeric)) {
        match name.chars().count() {
            0 => name.extend(word.chars().take(longest)),
            length if length + word.chars().count() < longest => name.extend([" ", word]),
            _ => break,
        }
    }
    name
}

/// The name of a character or a monster: `Vex "the Quick", of Ash` is `Vex the Quick of Ash`.
pub fn of_creature(text: &str) -> Option<String> {
    let text = text.trim();
    let is_whole = is_valid_name(text);
    Some(if is_whole { text.to_owned() } else { words(text, "-'’.", LONGEST_NAME) })
        .filter(|name| is_valid_name(name))
}

/// The name of an action or a counter, without what stands in brackets: `Longsword, +1 (silver)` is `longsword`.
/// It leaves room for a further word.
pub fn of_stat(text: &str) -> Option<String> {
    let bare = regex!(r"\([^)]*\)|\[[^\]]*\]|<[^>]*>").replace_all(text, " ").to_lowercase();
    let bare = regex!(r"\+\d\b").replace_all(&bare, " ");
    Some(words(&bare.replace('’', "'"), "-'", Stats::LONGEST_NAME - 11))
        .filter(|name| !name.is_empty())
}

/// Adds a word to an action's `name` if that means something else, as a weapon called `handgun` is a skill too.
pub fn for_action(game: &Game, name: String) -> String {
    let is_taken = game.knows(&name)
        || Stats::check_name(&name).is_err()
        || WordList::DEFENCE.has(&name)
        || WordList::DESCRIPTION.has(&name)
        || name == GAME;
    if is_taken { format!("{name} attack") } else { name }
}

/// The name of a table, or a part of one: `Wild Magic (d100)` is `wild-magic-d100`.
pub fn of_table(text: &str) -> String {
    let text = text.replace(['\'', '’'], "").to_lowercase();
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join("-")
}
