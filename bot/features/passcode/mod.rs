//! `!passcode`: how someone on IRC without an account gets their things back from a new address.

use dicebot_app::guests::passcode::{self, Passcode};
use dicebot_chat::identity::Sighting;
use dicebot_chat::reply::{Line, Reply};
use dicebot_framework::{Call, Command, OptionalText, Outcome, Param, Refusal, Task, form};

const CODE: Param<OptionalText> = Param::new("code", "the passcode that I sent you");

pub static PASSCODE: Command = Command::new(
    "passcode",
    "On IRC, get your things back from a new address",
    &[
        form!(Edits, "use", "Type your passcode, in private", redeem(CODE)),
        form!(Edits, "new", "Get a new one, and shut out your other addresses", renew()),
    ],
)
.about(Task::Settings)
.for_guests()
.sharing(&["passcode"], |call| Box::pin(async { Ok(call.request.venue.guest().is_some()) }));

fn guest<'c>(call: &'c Call<'_>) -> Result<&'c Sighting, Refusal> {
    let cause = "You need no passcode, as I know you by your account. It is for people on IRC who have none.";
    call.request.venue.guest().ok_or_else(|| Refusal::new(cause))
}

async fn redeem(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    let (seen, store, caller) = (guest(call)?, &call.app.store, &call.request.person.id);
    if typed.is_empty() {
        let how = Line::from("I know you by your address. From a new one, tell me in private ");
        let lost = Line::from("To get a new passcode now: ").code(call.typed("passcode new"));
        return Ok(
            Reply::new(how.code("passcode CODE").text(" to get your things back.")).line(lost)
        );
    }
    let has_others = store.has_belongings(caller).await?;
    let Some((owner, next)) = passcode::redeem(store, seen, caller, &typed).await? else {
        let refusal = Refusal::new(
            "That is nobody's passcode. Each works once, so use the latest that I sent you.",
        );
        return Err(match call.is_in_direct_messages() {
            true => refusal,
            false => {
                refusal.line("Others can read this channel. Send it to me in private, and soon.")
            }
        });
    };
    let left_behind = (has_others && owner != *caller).then(|| {
        "What you stored from this address until now stays under the passcode that I sent you for it.".into()
    });
    Ok(with_passcode(call, "Welcome back: your things are here again.", &next)
        .await
        .lines(left_behind))
}

async fn renew(call: &Call<'_>) -> Outcome {
    let next = passcode::renew(&call.app.store, guest(call)?, &call.request.person.id).await?;
    Ok(with_passcode(call, "Your old passcode and your other addresses open nothing now.", &next)
        .await)
}

/// `done`, and the caller's next passcode, which goes to them alone.
async fn with_passcode(call: &Call<'_>, done: &str, next: &Passcode) -> Reply {
    let line = Line::from("Your new passcode is ")
        .code(next.reveal())
        .text(" (keep it, and show it to nobody).");
    if call.is_in_direct_messages() {
        return Reply::new(done).line(line);
    }
    Reply::new(done).line(
        match call.request.venue.whisper(&call.request.person, Reply::new(line)).await {
            true => Line::from("I sent you the new passcode in private."),
            false => Line::from(
                "⚠ I could not send you the new passcode. Allow my private messages, then type ",
            )
            .code(call.typed("passcode new")),
        },
    )
}
