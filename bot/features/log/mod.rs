//! `!log`: a channel's log, which lets its players check the dice.

mod view;

use std::sync::Arc;
use std::time::SystemTime;

use dicebot_chat::reply::{Reply, collapsed, is_unsafe};
use dicebot_framework::{Call, Command, Outcome, Param, Refusal, Task, Text, form};
use dicebot_locales::{Language, lazy_text, text};
use dicebot_services::rights::{self, Right};
use dicebot_store::Log;
use dicebot_tabletop::dice_log::{self, Chain, Hash};

const LONGEST_MIX: usize = 200;

const WORDS: Param<Text> = Param::new("words", lazy_text!("commands-log-hint-words"));

pub static LOG: Command = Command::new(
    "log",
    lazy_text!("commands-log"),
    &[
        form!(Shows, "show", lazy_text!("commands-log-show"), show()),
        form!(Decides, "start", lazy_text!("commands-log-start"), start()).always_answered(),
        form!(Decides, "mix", lazy_text!("commands-log-mix"), mix(WORDS)),
        form!(Decides, "end", lazy_text!("commands-log-end"), end()),
        form!(Shows, "file", lazy_text!("commands-log-file"), file()),
    ],
)
.sharing(&["log"], |call| {
    Box::pin(async { Ok(call.app.store.log_in(call.channel_as_owner()).await?.is_some()) })
})
.about(Task::Story);

async fn latest(call: &Call<'_>) -> Result<Log, Refusal> {
    call.app.store.log_in(call.channel_as_owner()).await?.ok_or_else(|| view::no_log(call))
}

async fn open_log(call: &Call<'_>) -> Result<Log, Refusal> {
    let log = latest(call).await?;
    if log.is_open { Ok(log) } else { Err(Refusal::new(view::has_ended(call))) }
}

async fn show(call: &Call<'_>) -> Outcome {
    let log = latest(call).await?;
    Ok(if log.is_open { view::status(call, &log.chain) } else { Reply::new(view::has_ended(call)) })
}

async fn start(call: &Call<'_>) -> Outcome {
    let (store, request) = (&call.app.store, call.request);
    if let Some(log) = store.log_in(call.channel_as_owner()).await?.filter(|log| log.is_open) {
        return Err(view::open_already(call, &log.chain));
    }
    // The secret never comes from the bot's dice, which could be known if they are seeded or scripted.
    let mut secret = Hash::default();
    aws_lc_rs::rand::fill(&mut secret.0)
        .map_err(|_| Refusal::new(text!("log-could-not-make-secret")))?;
    let channel = Language::ENGLISH.scope(|| request.venue.channel_name());
    let (chain, line) = Chain::start(secret, channel, &request.person, SystemTime::now());
    store.start_log(&request.community, call.channel_as_owner(), &chain, line).await?;
    Ok(view::started(call, &chain))
}

async fn mix(call: &Call<'_>, Text(words): Text) -> Outcome {
    // The log gets exactly what the chat shows, so that the two can be compared.
    let words = collapsed(&words.replace(is_unsafe, " "));
    let _turn = call.app.store.log_turn(&call.request.community, call.channel_as_owner()).await;
    let mut log = open_log(call).await?;
    if !(1..=LONGEST_MIX).contains(&words.chars().count()) {
        return Err(call.misuse(text!("log-length-of-words", most = LONGEST_MIX)));
    }
    if log.bytes >= dice_log::MOST_BYTES {
        return Err(view::full(call));
    }
    let reply = view::mixed(log.chain.rolls() + 1, &words);
    let line = log.chain.mix(&call.request.person, words, SystemTime::now());
    call.app.store.append_to_log(log, line).await?;
    Ok(reply)
}

async fn end(call: &Call<'_>) -> Outcome {
    let (store, request) = (&call.app.store, call.request);
    let is_starter = open_log(call).await?.chain.was_started_by(&request.person);
    let right = Right::PutAway { starter: is_starter.then_some(&request.person.id) };
    let cause = text!("log-who-can-end");
    rights::ensure(call, right, async { Refusal::new(cause) }).await?;
    let turn = store.log_turn(&request.community, call.channel_as_owner()).await;
    let mut log = open_log(call).await?;
    let line = log.chain.end(&request.person, SystemTime::now());
    log.is_open = false;
    store.append_to_log(log.clone(), line).await?;
    drop(turn);
    recap(call, log).await.map_err(|refusal| refusal.line(view::ended_without_recap(call)))
}

async fn file(call: &Call<'_>) -> Outcome {
    let log = latest(call).await?;
    if log.is_open { Err(view::still_open(call)) } else { recap(call, log).await }
}

/// Works out the recap of a log that has ended, and replies with it and the file.
async fn recap(call: &Call<'_>, log: Log) -> Outcome {
    let text = call.app.store.log_text(&log).await?;
    let app = Arc::clone(call.app);
    let recapping = move || (dice_log::recap(&text, app.systems.rules()), text);
    let (recap, text) = call.app.workers.heavy(log.bytes, recapping).await?;
    Ok(view::ended(call, &log, &recap, text))
}
