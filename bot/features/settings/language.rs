//! `!language`: a person's own choice of the language that they are answered in.

use dicebot_chat::reply::{Audience, Choice, Line, Menu, Reply, bold, clip, code, joined};
use dicebot_chat::sentence;
use dicebot_framework::settings::{LANGUAGE as SETTING, chosen_language};
use dicebot_framework::{Call, Command, Outcome, Param, Refusal, Task, Text, form};
use dicebot_locales::{Language, lazy_text, text};

const NAME: Param<Option<Text>> =
    Param::new("name", lazy_text!("commands-language-hint")).choices(SETTING.values);

pub static LANGUAGE: Command = Command::new(
    "language",
    lazy_text!("commands-language"),
    &[form!(Decides, choose(NAME)).shown_to(Audience::Quiet)],
)
.translated_as(lazy_text!("language-language-words"))
.yielding_to_stats()
.about(Task::Settings);

async fn choose(call: &Call<'_>, name: Option<Text>) -> Outcome {
    let (store, caller) = (&call.app.store, &call.request.person.id);
    let own = match &name {
        None => chosen_language(&call.person),
        Some(Text(name)) => {
            let chosen = read(name.strip_prefix("set ").unwrap_or(name))?;
            match chosen {
                Some(chosen) => store.set_setting(caller, SETTING.key, chosen.code()).await?,
                None => drop(
                    store
                        .edit_entries(caller, |entries| entries.settings.remove(SETTING.key))
                        .await?,
                ),
            }
            chosen
        }
    };
    let language = own.unwrap_or_else(|| call.usual_language());
    language.speak();
    let mut reply = Reply::new(match own {
        Some(_) => sentence!(
            "settings-answer-english-everywhere-follow",
            reset = call.to_type("language auto")
        ),
        None => sentence!("settings-answer-english-usual"),
    });
    if name.is_none() {
        reply = reply.line(all(call)).line(sentence!(
            "settings-manager-chooses-everyone",
            set = call.to_type(&format!("conf set language {}", language.code()))
        ));
        reply.menus = vec![menu("language", None)];
    }
    Ok(reply)
}

/// Reads a language's name or code. `None` gives up the choice.
pub fn read(name: &str) -> Result<Option<Language>, Refusal> {
    if ["auto", "default"].iter().any(|word| name.eq_ignore_ascii_case(word)) {
        return Ok(None);
    }
    Language::named(name).map(Some).ok_or_else(|| {
        let codes = joined(SETTING.values.iter().map(code), ", ");
        Refusal::new(sentence!("settings-do-not-speak-choose", name = clip(name, 30), codes))
    })
}

/// Lists each language by its own name, so that people can find theirs whatever they are answered in.
fn all(call: &Call<'_>) -> Line {
    let entry = |language: Language| {
        joined([bold(language.name()), call.to_type(&format!("language {}", language.code()))], " ")
    };
    joined(Language::all().map(entry), " · ")
}

/// A menu of the languages, which runs `command` with the code that is picked.
pub fn menu(command: &str, picked: Option<Language>) -> Menu {
    let choice = |language: Language| Choice {
        label: language.name(),
        value: language.code().to_owned(),
        is_picked: Some(language) == picked,
        ..Choice::default()
    };
    Menu {
        prompt: text!("settings-language"),
        command: command.to_owned(),
        choices: Language::all().take(Menu::MAX_CHOICES).map(choice).collect(),
        picks: 1..=1,
        picks_people: false,
    }
}
