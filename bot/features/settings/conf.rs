//! `!prefix` and `!conf`.

use dicebot_app::config::Prefix;
use dicebot_chat::reply::{Line, Reply};
use dicebot_framework::settings::{SETTINGS, Setting};
use dicebot_framework::{
    Call, Command, Outcome, Param, Refusal, Rights, Suggestion, Task, Typing, Word, form,
};
use dicebot_store::Kind;
use diceparser::Stats;

const NEW_PREFIX: Param<Word> = Param::new("prefix", "a sign or a word, such as ? or dice");

pub static PREFIX: Command = Command::new(
    "prefix",
    "Show or change what starts a command",
    &[
        form!(Shows, "show", "Show the prefix", show_prefix()),
        form!(Edits, "set", "Change the prefix", set_prefix(NEW_PREFIX)).needs(Rights::Manager),
    ],
)
.reserved()
.about(Task::Settings);

const KEY: Param<Word> = Param::new("key", "which setting").completed_by(|_, _| {
    let keys = SETTINGS.map(|setting| setting.key).into_iter().chain(["prefix"]);
    Box::pin(std::future::ready(keys.map(Suggestion::from).collect()))
});
const VALUE: Param<Word> = Param::new("value", "the new value")
    .completed_by(|call, typing| Box::pin(values(call, typing)));

pub static CONF: Command = Command::new(
    "conf",
    "Show or change this community's settings",
    &[
        form!(Shows, "show", "Show the settings", show()),
        form!(Edits, "set", "Change a setting", set(KEY, VALUE)).needs(Rights::Manager),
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

fn prefix_line(lead: &str, prefix: &Prefix) -> Line {
    Line::from(lead)
        .code(prefix.as_str())
        .text(", as in ")
        .code(prefix.before("2d6"))
        .text(". A mention always works too.")
}

async fn show_prefix(call: &Call<'_>) -> Outcome {
    Ok(Reply::new(prefix_line("The prefix is ", &call.settings.prefix)))
}

async fn set_prefix(call: &Call<'_>, typed: Word) -> Outcome {
    let prefix = Prefix::try_from(typed.to_owned())
        .map_err(|rule| Refusal::new(format!("That will not do: {rule}.")))?;
    let community = &call.request.community;
    call.app.store.set_entry(community, Kind::Setting, "prefix", prefix.as_str()).await?;
    Ok(Reply::new(prefix_line("The prefix is now ", &prefix)))
}

async fn show(call: &Call<'_>) -> Outcome {
    let line = |setting: Setting| {
        let now = setting.value(&call.settings);
        let others: Vec<_> = setting.values.iter().copied().filter(|it| *it != now).collect();
        let rest = format!(" (or {}): {}", others.join(", "), setting.meaning);
        Line::from(format!("• {}: ", setting.key)).bold(now).text(rest)
    };
    let title = Line::from("Settings of ").code(call.request.community.as_str());
    let how = |lead: Line| {
        lead.text("A manager changes one with ").code(call.typed("conf set details short"))
    };
    let (title, last) = match SETTINGS.len() < call.page_size() {
        true => (title, Some(how(Line::default()))),
        false => (how(title.text(" · ")), None),
    };
    Ok(Reply::new(title)
        .line(Line::from("• prefix: ").bold(call.settings.prefix.as_str()))
        .lines(SETTINGS.map(line))
        .lines(last))
}

async fn set(call: &Call<'_>, key: Word, value: Word) -> Outcome {
    if key.eq_ignore_ascii_case("prefix") {
        return set_prefix(call, value).await;
    }
    let chosen = setting(&key).ok_or_else(|| {
        let keys = Line::from("The settings are ").codes(SETTINGS.map(|setting| setting.key));
        let known = SETTINGS.map(|setting| setting.key).into_iter().chain(["prefix"]);
        let offered = call.offer_nearest(&key, known, |key| {
            let value = match setting(key) {
                Some(setting) => Stats::nearest(&value, setting.values.iter().copied())?,
                None => &value,
            };
            Some(format!("conf set {key} {value}"))
        });
        Refusal::new(keys.text(" and ").code("prefix")).offering(offered)
    })?;
    change(call, &chosen, &value).await
}

pub async fn change(call: &Call<'_>, setting: &Setting, value: &str) -> Outcome {
    let Setting { key, values, meaning, .. } = setting;
    let value =
        *values.iter().find(|known| value.eq_ignore_ascii_case(known)).ok_or_else(|| {
            let (others, last) = values.split_at(values.len() - 1);
            let others = Line::from(format!("{key} is either ")).codes(others.iter().copied());
            let corrected = |value| Some(format!("conf set {key} {value}"));
            let offered = call.offer_nearest(value, values.iter().copied(), corrected);
            Refusal::new(others.text(" or ").code(last[0])).offering(offered)
        })?;
    call.app.store.set_entry(&call.request.community, Kind::Setting, key, value).await?;
    Ok(Reply::new(Line::from(format!("{key} is now ")).bold(value).text(format!(" ({meaning})."))))
}
