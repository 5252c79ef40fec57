//! `!passcode`: how someone on IRC without an account gets their things back from a new address.

use dicebot_app::guests::passcode::{self, Passcode};
use dicebot_chat::identity::Sighting;
use dicebot_chat::reply::{Reply, code};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Command, OptionalText, Outcome, Param, Refusal, Task, form};
use dicebot_locales::{lazy_text, text};

const CODE: Param<OptionalText> = Param::new("code", lazy_text!("commands-passcode-hint-code"));

pub static PASSCODE: Command = Command::new(
    "passcode",
    lazy_text!("commands-passcode"),
    &[
        form!(Edits, "use", lazy_text!("commands-passcode-use"), redeem(CODE)),
        form!(Edits, "new", lazy_text!("commands-passcode-new"), renew()),
    ],
)
.about(Task::Settings)
.for_guests()
.sharing(&["passcode"], |call| Box::pin(async { Ok(call.request.venue.guest().is_some()) }));

fn guest<'c>(call: &'c Call<'_>) -> Result<&'c Sighting, Refusal> {
    let cause = text!("passcode-not-needed");
    call.request.venue.guest().ok_or_else(|| Refusal::new(cause))
}

async fn redeem(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    let (seen, store, caller) = (guest(call)?, &call.app.store, &call.request.person.id);
    if typed.is_empty() {
        let how = sentence!("passcode-know-address-from-new", redeem = code("passcode CODE"));
        let new = call.to_type("passcode new");
        return Ok(Reply::new(how).line(sentence!("passcode-get-new-passcode-now", new)));
    }
    let has_belongings = store.has_belongings(caller).await?;
    let Some((owner, next)) = passcode::redeem(store, seen, caller, &typed).await? else {
        let refusal = Refusal::new(text!("passcode-nobodys-passcode-each-works"));
        return Err(match call.is_in_direct_messages() {
            true => refusal,
            false => refusal.line(text!("passcode-send-in-private")),
        });
    };
    let left_behind =
        (has_belongings && owner != *caller).then(|| text!("passcode-left-behind").into());
    Ok(with_passcode(call, text!("passcode-welcome-back"), &next).await.lines(left_behind))
}

async fn renew(call: &Call<'_>) -> Outcome {
    let next = passcode::renew(&call.app.store, guest(call)?, &call.request.person.id).await?;
    Ok(with_passcode(call, text!("passcode-renewed"), &next).await)
}

/// Says what was `done`, and gives the caller their `next` passcode where nobody else can read it.
async fn with_passcode(call: &Call<'_>, done: String, next: &Passcode) -> Reply {
    let next = code(next.reveal());
    let secret = sentence!("passcode-new-passcode-keep-show", next);
    Reply::new(done).line(if call.is_in_direct_messages() {
        secret
    } else if call.request.venue.whisper(&call.request.person, Reply::new(secret)).await {
        text!("passcode-sent-in-private").into()
    } else {
        sentence!("passcode-could-not-send-new", new = call.to_type("passcode new"))
    })
}
