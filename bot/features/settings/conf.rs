//! `!prefix` and `!conf`.

use dicebot_app::config::Prefix;
use dicebot_chat::reply::{Reply, bold, code, joined};
use dicebot_chat::sentence;
use dicebot_framework::settings::{LANGUAGE, SETTINGS, Setting};
use dicebot_framework::{
    Call, Command, Outcome, Param, Refusal, Rights, Suggestion, Task, Typing, Word, form,
};
use dicebot_locales::{Language, lazy_text, text};
use diceparser::Stats;

use super::language;

const NEW_PREFIX: Param<Word> =
    Param::new("prefix", lazy_text!("commands-settings-hint-new-prefix"));

pub static PREFIX: Command = Command::new(
    "prefix",
    lazy_text!("commands-prefix"),
    &[
        form!(Shows, "show", lazy_text!("commands-prefix-show"), show_prefix()),
        form!(Edits, "set", lazy_text!("commands-prefix-set"), set_prefix(NEW_PREFIX))
            .needs(Rights::Manager),
    ],
)
.reserved()
.about(Task::Settings);

const KEY: Param<Word> =
    Param::new("key", lazy_text!("commands-settings-hint-key")).completed_by(|_, _| {
        let keys = SETTINGS.map(|setting| setting.key).into_iter().chain(["prefix"]);
        Box::pin(std::future::ready(keys.map(Suggestion::from).collect()))
    });
const VALUE: Param<Word> = Param::new("value", lazy_text!("commands-settings-hint-value"))
    .completed_by(|call, typing| Box::pin(values(call, typing)));

pub static CONF: Command = Command::new(
    "conf",
    lazy_text!("commands-conf"),
    &[
        form!(Shows, "show", lazy_text!("commands-conf-show"), show()),
        form!(Edits, "set", lazy_text!("commands-conf-set"), set(KEY, VALUE))
            .needs(Rights::Manager),
    ],
)
.reserved()
.about(Task::Settings);

fn setting(key: &str) -> Option<Setting> {
    SETTINGS.into_iter().find(|setting| key.eq_ignore_ascii_case(setting.key))
}

async fn values(call: &Call<'_>, typing: &Typing<'_>) -> Vec<Suggestion> {
    match KEY.read(call, &typing.arguments).ok().and_then(|key| setting(&key)) {
        Some(setting) => setting.values.iter().copied().map(Suggestion::from).collect(),
        None => vec![typing.text.into()],
    }
}

async fn show_prefix(call: &Call<'_>) -> Outcome {
    Ok(Reply::new(sentence!(
        "settings-prefix-mention-always-works",
        prefix = code(call.settings.prefix.as_str()),
        roll = code(call.settings.prefix.before("2d6"))
    )))
}

async fn set_prefix(call: &Call<'_>, typed: Word) -> Outcome {
    let rule = text!("settings-will-not-do-prefix");
    let prefix = Prefix::try_from(typed.to_owned()).map_err(|_| Refusal::new(rule))?;
    let community = &call.request.community;
    call.app.store.set_setting(community, "prefix", prefix.as_str()).await?;
    Ok(Reply::new(sentence!(
        "settings-prefix-now-mention-always",
        prefix = code(prefix.as_str()),
        roll = code(prefix.before("2d6"))
    )))
}

async fn show(call: &Call<'_>) -> Outcome {
    let line = |setting: Setting| {
        let (Setting { key, meaning, .. }, now) = (&setting, setting.value(&call.settings));
        let others = joined(setting.values.iter().copied().filter(|value| *value != now), ", ");
        sentence!("settings-key-now-or-others-meaning", key, now = bold(now), others, meaning)
    };
    let title = sentence!("settings-settings-of-id", id = code(&call.request.community));
    let how =
        sentence!("settings-manager-changes-one", set = call.to_type("conf set details short"));
    let prefix = sentence!("settings-prefix-prefix", prefix = bold(call.settings.prefix.as_str()));
    Ok(match SETTINGS.len() < call.page_size() {
        true => Reply::new(title).line(prefix).lines(SETTINGS.map(line)).line(how),
        false => {
            let [language, others @ ..] = SETTINGS.map(line);
            Reply::new(joined([title, how, prefix, language], " · ")).lines(others)
        }
    })
}

async fn set(call: &Call<'_>, key: Word, value: Word) -> Outcome {
    if key.eq_ignore_ascii_case("prefix") {
        return set_prefix(call, value).await;
    }
    let chosen = setting(&key).ok_or_else(|| {
        let keys = joined(SETTINGS.map(|setting| code(setting.key)), ", ");
        let cause = sentence!("settings-the-settings-are-keys-and", keys, last = code("prefix"));
        let known = SETTINGS.map(|setting| setting.key).into_iter().chain(["prefix"]);
        let offered = call.offer_nearest(&key, known, |key| {
            let value = match setting(key) {
                Some(setting) => Stats::nearest(&value, setting.values.iter().copied())?,
                None => &value,
            };
            Some(format!("conf set {key} {value}"))
        });
        Refusal::new(cause).offering(offered)
    })?;
    change(call, &chosen, &value).await
}

pub async fn change(call: &Call<'_>, setting: &Setting, value: &str) -> Outcome {
    let Setting { key, values, meaning, .. } = setting;
    let language = (*key == LANGUAGE.key).then(|| language::read(value)).transpose()?;
    let value = language.map_or(value, |chosen| chosen.map_or(values[0], Language::code));
    let Some(value) = values.iter().find(|known| value.eq_ignore_ascii_case(known)) else {
        let (others, last) = values.split_at(values.len() - 1);
        let (others, last) = (joined(others.iter().map(code), ", "), code(last[0]));
        let cause = sentence!("settings-key-is-either-others-or", key, others, last);
        let corrected = |value| Some(format!("conf set {key} {value}"));
        let offered = call.offer_nearest(value, values.iter().copied(), corrected);
        return Err(Refusal::new(cause).offering(offered));
    };
    call.app.store.set_setting(&call.request.community, key, value).await?;
    if let Some(language) = language {
        let mut changed = call.clone();
        changed.settings.language = language;
        changed.language().speak();
    }
    Ok(Reply::new(sentence!(
        "settings-key-is-now-value-meaning",
        key,
        value = bold(value),
        meaning
    )))
}
