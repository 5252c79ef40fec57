//! `!forgetme`.

use dicebot_app::guests;
use dicebot_chat::reply::{Audience, Reply, joined};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Command, Outcome, Param, Task, Word, form};
use dicebot_locales::{lazy_text, text};

const CONFIRM: Param<Option<Word>> =
    Param::new("confirm", lazy_text!("commands-forget-hint-confirm"));

pub static FORGET_ME: Command = Command::new(
    "forgetme",
    lazy_text!("commands-forgetme"),
    &[form!(Edits, forget(CONFIRM)).shown_to(Audience::Quiet)],
)
.reserved()
.about(Task::Settings);

async fn forget(call: &Call<'_>, confirm: Option<Word>) -> Outcome {
    if !confirm.is_some_and(|word| word.eq_ignore_ascii_case("confirm")) {
        return Ok(Reply::new(text!("forget-deletes-own-macros-variables"))
            .line(text!("forget-logs-stay"))
            .line(sentence!("forget-go-ahead-type", command = call.to_type("forgetme confirm"))));
    }
    let (store, person) = (&call.app.store, &call.request.person.id);
    store.forget(person, Vec::from_iter(guests::retiring(store, person).await?)).await?;
    let shared = call.request.former.person.is_some().then(|| {
        sentence!(
            "forget-what-share-other-names",
            commands = joined(["mymacro rm", "var rm"].map(|command| call.to_type(command)), ", ")
        )
    });
    Ok(Reply::new(text!("forget-all-had-stored-about"))
        .line(text!("forget-logs-stay"))
        .lines(shared))
}
