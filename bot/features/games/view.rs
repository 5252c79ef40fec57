//! The buttons and sentences that both games use.

use dicebot_chat::reply::{Button, Line, Reply, clip};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Refusal};
use dicebot_store::Stamp;

/// Why a game's button did nothing.
pub enum StaleButton {
    /// The button starts a game, and the presser has one.
    AlreadyPlaying,
    MovedOn,
    BelongsTo(String),
    GameOver,
}

/// Makes a button such as `pig roll #123.4`, which works only in the state that `stamp` names.
pub fn stamped_button(label: &str, command: &str, Stamp { id, version }: Stamp) -> Button {
    Button::new(label, format!("{command} #{id}.{version}"))
}

/// Ends a game's `last` line with the `command` that starts another, as a button or else to type.
pub fn play_again(call: &Call<'_>, last: Line, command: &str) -> Reply {
    if call.can_show().buttons {
        let again = Button::new("Play again", command).primary();
        return Reply { buttons: vec![vec![again]], ..Reply::new(last) };
    }
    Reply::new(sentence!("{last} Again: {again}", last, again = call.to_type(command)))
}

/// `show` is the command that shows the presser's game, or how to start one.
pub fn stale_button(why: StaleButton, is_playing: bool, show: Line) -> Refusal {
    let cause = match why {
        StaleButton::AlreadyPlaying => "You have a game already.",
        StaleButton::MovedOn => "The game has moved on since that button, so it did nothing.",
        StaleButton::BelongsTo(player) => &format!("That is {player}'s game."),
        StaleButton::GameOver => "That game is over.",
    };
    Refusal::new(match is_playing {
        true => sentence!("{cause} To see yours: {show}", show),
        false => sentence!("{cause} To play: {show}", show),
    })
}

pub fn no_game(show: Line) -> Refusal {
    Refusal::new(sentence!("You have no game here. To play: {show}", show))
}

pub fn damaged_game() -> Refusal {
    Refusal::new("The stored game was damaged, so I ended it. It does not count.")
}

pub fn too_many_games(most: usize) -> Refusal {
    Refusal::new(format!(
        "You have {most} games going, which is the limit. Finish or quit one of them first."
    ))
}

pub fn unknown_option(name: &str) -> String {
    format!("I did not expect \"{}\".", clip(name, 30))
}

/// Refuses the options of a `new` command, and shows its `usage`.
pub fn bad_options(call: &Call<'_>, cause: &str, usage: &str) -> Refusal {
    Refusal::new(cause).line(sentence!("Type {usage}", usage = call.to_type(usage)))
}
