//! `!notation`: a person's own choice of whose spellings their rolls are read in.

use dicebot_chat::reply::{Audience, Reply, bold};
use dicebot_chat::sentence;
use dicebot_framework::settings::{NOTATION as SETTING, chosen_notation};
use dicebot_framework::{Call, Command, Outcome, Param, Task, Word, form};
use dicebot_locales::{lazy_text, text};
use diceparser::Notation;

/// The word with which a person gives up their own choice, and follows each community's.
const SHARED: &str = "default";

const NAMES: [&str; 5] = ["diceparser", "avrae", "roll20", "maiden", SHARED];

const NAME: Param<Option<Word>> =
    Param::new("name", lazy_text!("commands-settings-hint-name")).choices(&NAMES);

pub static NOTATION: Command = Command::new(
    "notation",
    lazy_text!("commands-notation"),
    &[form!(Edits, choose(NAME)).shown_to(Audience::Quiet)],
)
.about(Task::Settings);

async fn choose(call: &Call<'_>, name: Option<Word>) -> Outcome {
    let (store, caller) = (&call.app.store, &call.request.person.id);
    let own = match name.as_deref() {
        None => chosen_notation(&call.person),
        Some(name) if name.eq_ignore_ascii_case(SHARED) => {
            store.edit_entries(caller, |entries| entries.settings.remove(SETTING.key)).await?;
            None
        }
        Some(name) => {
            let unknown = |_| {
                let offered =
                    call.offer_nearest(name, NAMES, |meant| Some(format!("notation {meant}")));
                call.misuse(text!("settings-name-is-choices", choices = NAME.spec.hint))
                    .offering(offered)
            };
            let chosen: Notation = name.parse().map_err(unknown)?;
            store.set_setting(caller, SETTING.key, chosen.name()).await?;
            Some(chosen)
        }
    };
    Ok(Reply::new(match own {
        Some(own) => sentence!(
            "settings-rolls-read-everywhere-follow",
            own = bold(own.name()),
            reset = call.to_type(&format!("notation {SHARED}"))
        ),
        None => sentence!(
            "settings-rolls-read-usual-choose",
            usual = bold(call.settings.notation.name()),
            choose = call.to_type("notation NAME")
        ),
    }))
}
