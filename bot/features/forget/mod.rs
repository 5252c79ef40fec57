//! `!forgetme`.

use dicebot_app::guests;
use dicebot_chat::reply::{Audience, Reply, joined};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Command, Outcome, Param, Task, Word, form};

const CONFIRM: Param<Option<Word>> = Param::new("confirm", "type confirm to go ahead");

const LOGS_STAY: &str = "Your lines in a channel's log of rolls stay until it expires, as the others' proof rests on them.";

pub static FORGET_ME: Command = Command::new(
    "forgetme",
    "Delete all that is stored about you",
    &[form!(Edits, forget(CONFIRM)).shown_to(Audience::Quiet)],
)
.reserved()
.about(Task::Settings);

async fn forget(call: &Call<'_>, confirm: Option<Word>) -> Outcome {
    if !confirm.is_some_and(|word| word.eq_ignore_ascii_case("confirm")) {
        return Ok(Reply::new("This deletes your own macros, variables, characters, rolls and games, everywhere, and cannot be undone.")
            .line(LOGS_STAY)
            .line(sentence!("To go ahead, type {command}", command = call.to_type("forgetme confirm"))));
    }
    let (store, person) = (&call.app.store, &call.request.person.id);
    store.forget(person, Vec::from_iter(guests::retiring(store, person).await?)).await?;
    let shared = call.request.former.person.is_some().then(|| {
        sentence!(
            "What you share with other names of this webhook stays. To delete it: {commands}",
            commands = joined(["mymacro rm", "var rm"].map(|command| call.to_type(command)), ", ")
        )
    });
    Ok(Reply::new("All that I had stored about you is deleted.").line(LOGS_STAY).lines(shared))
}
