//! `!log`: a channel's log, which lets its players check the dice.

use std::sync::Arc;

use dicebot_chat::reply::{Block, File, Line, Reply, clip, collapsed, counted};
use dicebot_framework::{Call, Command, Outcome, Param, Refusal, Task, Text, form};
use dicebot_services::rights::{self, Right};
use dicebot_store::{ENDED_LOG_DAYS, Log};
use dicebot_tabletop::dice_log::{self, Chain, Hash, Recap, Tally};

const LONGEST_MIX: usize = 200;
/// As many as fit a message.
const MOST_PLAYERS: usize = 16;

const WORDS: Param<Text> = Param::new("words", "anything that nobody could have guessed");

pub static LOG: Command = Command::new(
    "log",
    "Keep a log of this channel's rolls, which lets anyone check the dice",
    &[
        form!(Shows, "show", "Say whether a log is open here", show()),
        form!(Decides, "start", "Open a log, and number each public roll", start())
            .always_answered(),
        form!(Decides, "mix", "Stir your own words into the dice to come", mix(WORDS)),
        form!(Decides, "end", "Reveal the secret, and give a recap and the file", end()),
        form!(Shows, "file", "Give the last log's recap and file again", file()),
    ],
)
.sharing(&["log"], |call| {
    Box::pin(async { Ok(call.app.store.log_in(&call.request.channel).await?.is_some()) })
})
.about(Task::Story);

async fn latest(call: &Call<'_>) -> Result<Log, Refusal> {
    call.app.store.log_in(&call.request.channel).await?.ok_or_else(|| {
        Refusal::new(
            Line::from("There is no log here. Open one with ").code(call.typed("log start")),
        )
    })
}

async fn open(call: &Call<'_>) -> Result<Log, Refusal> {
    let log = latest(call).await?;
    if log.is_open { Ok(log) } else { Err(Refusal::new(has_ended(call))) }
}

fn has_ended(call: &Call<'_>) -> Line {
    Line::from("The last log here has ended. Get it again with ")
        .code(call.typed("log file"))
        .text(", or open another with ")
        .code(call.typed("log start"))
}

fn commitment(chain: &Chain) -> Line {
    Line::from("Commitment (the SHA-256 of its secret): ").code(chain.commitment().to_string())
}

fn what_next(call: &Call<'_>) -> Line {
    Line::from("Anyone can stir the dice with ")
        .code(call.typed("log mix WORDS"))
        .text(". To reveal the secret and check them: ")
        .code(call.typed("log end"))
}

async fn show(call: &Call<'_>) -> Outcome {
    let log = latest(call).await?;
    if !log.is_open {
        return Ok(Reply::new(has_ended(call)));
    }
    let rolls = counted(log.chain.rolls(), "roll");
    Ok(Reply::new(format!("The log is open, with {rolls}."))
        .line(commitment(&log.chain))
        .line(what_next(call)))
}

async fn start(call: &Call<'_>) -> Outcome {
    let (store, request) = (&call.app.store, call.request);
    if let Some(log) = store.log_in(&request.channel).await?.filter(|log| log.is_open) {
        let rolls = counted(log.chain.rolls(), "roll");
        let cause = Line::from(format!("A log is open here already, with {rolls}. End it with "));
        return Err(Refusal::new(cause.code(call.typed("log end"))));
    }
    // Never from seeded or scripted dice, which could be known.
    let mut secret = Hash::default();
    aws_lc_rs::rand::fill(&mut secret.0)
        .map_err(|_| Refusal::new("I could not make a secret. Please tell my host."))?;
    let (chain, line) = Chain::start(secret, request.venue.channel_name(), &request.person);
    store.start_log(&request.channel, &request.community, &chain, &line).await?;
    Ok(Reply::new("The log is open. From now on, each public roll here shows its number.")
        .line(commitment(&chain))
        .line(what_next(call)))
}

async fn mix(call: &Call<'_>, Text(words): Text) -> Outcome {
    // Exactly what the chat shows, so that the file can be compared with it.
    let words = collapsed(&words.replace(dicebot_chat::reply::is_unsafe, " "));
    let _turn = call.app.store.log_turn(&call.request.channel).await;
    let mut log = open(call).await?;
    if !(1..=LONGEST_MIX).contains(&words.chars().count()) {
        return Err(call.misuse(&format!("WORDS are 1 to {LONGEST_MIX} characters")));
    }
    if log.bytes >= dice_log::MOST_BYTES {
        let cause = Line::from("The log is full. End it with ");
        return Err(Refusal::new(cause.code(call.typed("log end"))));
    }
    let next = log.chain.rolls() + 1;
    let line = log.chain.mix(&call.request.person, words.clone());
    call.app.store.append_to_log(log, line).await?;
    Ok(Reply::new(Line::from(format!("Mixed in, from roll #{next} on: ")).code(words)))
}

async fn end(call: &Call<'_>) -> Outcome {
    let (store, request) = (&call.app.store, call.request);
    let is_starter = open(call).await?.chain.was_started_by(&request.person);
    let right = Right::PutAway { starter: is_starter.then_some(&request.person.id) };
    let cause = "Only whoever started this log, a game master or a manager can end it.";
    rights::ensure(call, right, async { Refusal::new(cause) }).await?;
    let turn = store.log_turn(&request.channel).await;
    let mut log = open(call).await?;
    let line = log.chain.end(&request.person);
    log.is_open = false;
    store.append_to_log(log.clone(), line).await?;
    drop(turn);
    summary(call, log).await.map_err(|refusal| {
        refusal.line(Line::from("The log has ended. Get it with ").code(call.typed("log file")))
    })
}

async fn file(call: &Call<'_>) -> Outcome {
    let log = latest(call).await?;
    if log.is_open {
        let cause = Line::from("The log is still open. It gives its file with ");
        return Err(Refusal::new(cause.code(call.typed("log end"))));
    }
    summary(call, log).await
}

/// Of a log that has ended.
async fn summary(call: &Call<'_>, log: Log) -> Outcome {
    let text = call.app.store.log_text(&log).await?;
    let app = Arc::clone(call.app);
    let recapping = move || (dice_log::recap(&text, app.systems.rules()), text);
    let (recap, text) = call.app.workers.heavy(log.bytes, recapping).await?;
    let name = format!("dicebot-log-{}.jsonl", log.name);
    let by_host = Line::from(format!("For {ENDED_LOG_DAYS} days, my host can get the file with "))
        .code(format!("dicebot log export {} {name}", log.name));
    let rolls = counted(log.chain.rolls(), "roll");
    // The other lines are the first, the secret, the hash, and two about the file.
    let room = call.can_show().lines.saturating_sub(5).max(1);
    let (luckiest, left_out) = (luckiest(&recap.tallies), left_out(&recap));
    let reply = Reply::new(format!("The log has ended, with {rolls}.{luckiest}{left_out}"))
        .lines(player_lines(&recap.tallies, room))
        .line(Line::from("Secret: ").code(log.chain.secret().to_string()))
        .line(Line::from("Hash of the whole log: ").code(log.chain.hash().to_string()))
        .line(Line::from("To check the dice: ").code(format!("dicebot verify {name}")));
    let (content, fallback) = (text.into_bytes(), vec![Block::Line(by_host)]);
    let file = File { name, content, description: None, is_saved: true, fallback };
    Ok(Reply { file: Some(file), ..reply })
}

fn name(tally: &Tally) -> String {
    clip(&tally.name, 32)
}

fn luckiest(tallies: &[Tally]) -> String {
    let judged = || tallies.iter().filter_map(|tally| Some((tally, tally.luck()?)));
    let named = |title: &str, luck: Option<u32>| {
        let tied = judged().filter(|it| Some(it.1) == luck).take(3);
        let names: Vec<String> = tied.map(|(tally, _)| name(tally)).collect();
        if names.is_empty() { String::new() } else { format!(" {title}: {}.", names.join(", ")) }
    };
    let lucks = || judged().map(|(_, luck)| luck);
    let [good, bad] =
        if lucks().count() == 1 { ["Lucky", "Unlucky"] } else { ["Luckiest", "Unluckiest"] };
    let lucky = named(good, lucks().max().filter(|&luck| luck > 50));
    let unlucky = named(bad, lucks().min().filter(|&luck| luck < 50));
    let scale = if lucks().next().is_some() { " A luck of 50% is average." } else { "" };
    lucky + &unlucky + scale
}

fn left_out(recap: &Recap) -> String {
    let luck = counted(recap.not_replayed + recap.not_weighed, "roll");
    match (recap.not_replayed, recap.not_weighed) {
        (0, 0) => String::new(),
        (0, _) => format!(" ⚠ Too much to work out: luck leaves out {luck}."),
        (naturals, _) => format!(
            " ⚠ Too much to work out: luck leaves out {luck}, and the count of natural 20s and 1s leaves out {naturals}."
        ),
    }
}

/// Where lines are few, players share them.
fn player_lines(tallies: &[Tally], room: usize) -> Vec<Line> {
    let describe = |tally: &Tally| {
        let luck = tally.luck().map(|luck| format!(", luck {luck}%")).unwrap_or_default();
        let counts =
            [(tally.rolls, "roll"), (tally.twenties, "natural 20"), (tally.ones, "natural 1")];
        let counts = counts.map(|(count, noun)| counted(count, noun)).join(", ");
        format!("• {}: {counts}{luck}", name(tally))
    };
    let most = MOST_PLAYERS.min(room * 3);
    let shown = if tallies.len() > most { most - 1 } else { most };
    let mut players: Vec<String> = tallies.iter().take(shown).map(describe).collect();
    players.extend((tallies.len() > most).then(|| format!("• and {} more", tallies.len() - shown)));
    players.chunks(players.len().div_ceil(room).max(1)).map(|line| line.join(" ").into()).collect()
}
