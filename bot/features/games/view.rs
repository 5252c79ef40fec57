//! The buttons and sentences that both games use.

use dicebot_chat::reply::{Button, Line, Reply, clip};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Refusal};
use dicebot_locales::text;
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
pub fn stamped_button(
    label: impl Into<String>,
    command: &str,
    Stamp { id, version }: Stamp,
) -> Button {
    Button::new(label, format!("{command} #{id}.{version}"))
}

/// Ends a game's `last` line with the `command` that starts another, as a button or else to type.
pub fn play_again(call: &Call<'_>, last: Line, command: &str) -> Reply {
    if call.can_show().buttons {
        let again = Button::new(text!("games-play-again"), command).primary();
        return Reply { buttons: vec![vec![again]], ..Reply::new(last) };
    }
    Reply::new(sentence!("games-type-to-play-again", last, again = call.to_type(command)))
}

/// `show` is the command that shows the presser's game, or how to start one.
pub fn stale_button(why: StaleButton, is_playing: bool, show: Line) -> Refusal {
    let cause = match why {
        StaleButton::AlreadyPlaying => text!("games-already-playing"),
        StaleButton::MovedOn => text!("games-moved-on"),
        StaleButton::BelongsTo(player) => text!("games-belongs-to", player),
        StaleButton::GameOver => text!("games-is-over"),
    };
    Refusal::new(match is_playing {
        true => sentence!("games-see-yours", cause, show),
        false => sentence!("games-cause-to-play-show", cause, show),
    })
}

pub fn no_game(show: Line) -> Refusal {
    Refusal::new(sentence!("games-have-no-game-play", show))
}

pub fn damaged_game() -> Refusal {
    Refusal::new(text!("games-stored-game-was-damaged"))
}

pub fn too_many_games(most: usize) -> Refusal {
    Refusal::new(text!("games-have-games-going-which", most))
}

pub fn unknown_option(name: &str) -> String {
    text!("games-did-not-expect", name = clip(name, 30))
}

/// Refuses the options of a `new` command, and shows its `usage`.
pub fn bad_options(call: &Call<'_>, cause: &str, usage: &str) -> Refusal {
    Refusal::new(cause).line(sentence!("games-type-usage", usage = call.to_type(usage)))
}
