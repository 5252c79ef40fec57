//! A game's buttons. Each carries the stamp of the state that it was shown with, as in
//! `pig roll #123.4`, and works in that state alone. One with no stamp can only start a game.

use dicebot_chat::reply::{Button, Line, Reply};
use dicebot_framework::{Call, Refusal};
use dicebot_store::{Session, Stamp};

pub fn stamped(label: &str, command: &str, Stamp { id, version }: Stamp) -> Button {
    Button::new(label, format!("{command} #{id}.{version}"))
}

/// A game's last line, with the `command` that starts another as a button, or else to type.
pub fn play_again(call: &Call<'_>, last: Line, command: &str) -> Reply {
    if call.can_show().buttons {
        let again = Button::new("Play again", command).primary();
        return Reply { buttons: vec![vec![again]], ..Reply::new(last) };
    }
    Reply::new(last.text(" Again: ").code(call.typed(command)))
}

/// Refuses a button that was not made for `own`, the presser's game, as it now stands. `show` is
/// the command that shows that game.
pub async fn check(call: &Call<'_>, own: Option<&Session>, show: &str) -> Result<(), Refusal> {
    if !call.is_button() {
        return Ok(());
    }
    let cause = match (call.stamp, own.map(|own| own.stamp)) {
        (pressed, own) if pressed == own => return Ok(()),
        (None, _) => "You have a game already.".to_owned(),
        (Some(pressed), Some(own)) if pressed.id == own.id => {
            "The game has moved on since that button, so it did nothing.".to_owned()
        }
        (Some(pressed), _) => match call.app.store.session(pressed.id).await? {
            Some(other) => format!("That is {}'s game.", other.player_name),
            None => "That game is over.".to_owned(),
        },
    };
    let advice = if own.is_some() { " To see yours: " } else { " To play: " };
    Err(Refusal::new(Line::from(cause + advice).code(call.typed(show))))
}
