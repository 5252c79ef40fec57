//! `!notation`: a person's own choice of whose spellings their rolls are read in.

use dicebot_chat::reply::{Audience, Line, Reply};
use dicebot_framework::settings::{NOTATION as SETTING, chosen_notation};
use dicebot_framework::{Call, Command, Outcome, Param, Task, Word, form};
use dicebot_store::Kind;
use diceparser::Notation;

/// Gives up one's own choice.
const SHARED: &str = "default";

const NAMES: [&str; 5] = ["diceparser", "avrae", "roll20", "maiden", SHARED];

const NAME: Param<Option<Word>> =
    Param::new("name", "diceparser, avrae, roll20, maiden or default").choices(&NAMES);

pub static NOTATION: Command = Command::new(
    "notation",
    "Have your own rolls read as another roller reads them, everywhere",
    &[form!(Edits, choose(NAME)).shown_to(Audience::Quiet)],
)
.about(Task::Settings);

async fn choose(call: &Call<'_>, name: Option<Word>) -> Outcome {
    let (store, me) = (&call.app.store, &call.request.person.id);
    let own = match name.as_deref() {
        None => chosen_notation(&call.person),
        Some(name) if name.eq_ignore_ascii_case(SHARED) => {
            store.remove_entry(me, Kind::Setting, SETTING.key).await?;
            None
        }
        Some(name) => {
            let unknown = |_| {
                let offered = call.offer_nearest(name, NAMES, |it| Some(format!("notation {it}")));
                call.misuse(&format!("NAME is {}", NAME.spec.hint)).offering(offered)
            };
            let chosen: Notation = name.parse().map_err(unknown)?;
            store.set_entry(me, Kind::Setting, SETTING.key, chosen.name()).await?;
            Some(chosen)
        }
    };
    let read_as = Line::from("Your rolls are read as ");
    Ok(Reply::new(match own {
        Some(own) => read_as
            .bold(own.name())
            .text(" everywhere. To follow each community's choice again: ")
            .code(call.typed(&format!("notation {SHARED}"))),
        None => read_as
            .bold(call.settings.notation.name())
            .text(", as is usual here. To choose for yourself: ")
            .code(call.typed("notation NAME")),
    }))
}
