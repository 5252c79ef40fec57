//! The replies of the log command.

use dicebot_chat::reply::{Block, File, Line, Reply, clip, code, joined};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Refusal};
use dicebot_locales::text;
use dicebot_store::{ENDED_LOG_DAYS, Log};
use dicebot_tabletop::dice_log::{Chain, Recap, Tally};

/// A recap lists as many players as fit one message.
const MOST_PLAYERS: usize = 16;

pub fn no_log(call: &Call<'_>) -> Refusal {
    Refusal::new(sentence!("log-no-log-open-one", start = call.to_type("log start")))
}

pub fn has_ended(call: &Call<'_>) -> Line {
    sentence!(
        "log-last-log-has-ended",
        file = call.to_type("log file"),
        start = call.to_type("log start")
    )
}

pub fn open_already(call: &Call<'_>, chain: &Chain) -> Refusal {
    let (rolls, end) = (chain.rolls(), call.to_type("log end"));
    Refusal::new(sentence!("log-log-open-already-end", rolls, end))
}

pub fn full(call: &Call<'_>) -> Refusal {
    Refusal::new(sentence!("log-log-full-end", end = call.to_type("log end")))
}

pub fn still_open(call: &Call<'_>) -> Refusal {
    let end = call.to_type("log end");
    Refusal::new(sentence!("log-log-still-open-gives", end))
}

pub fn ended_without_recap(call: &Call<'_>) -> Line {
    sentence!("log-log-has-ended-get", file = call.to_type("log file"))
}

pub fn started(call: &Call<'_>, chain: &Chain) -> Reply {
    Reply::new(text!("log-log-open-from-now")).lines(commitment_and_advice(call, chain))
}

pub fn status(call: &Call<'_>, chain: &Chain) -> Reply {
    Reply::new(text!("log-is-open", rolls = chain.rolls()))
        .lines(commitment_and_advice(call, chain))
}

fn commitment_and_advice(call: &Call<'_>, chain: &Chain) -> [Line; 2] {
    [
        sentence!("log-commitment-sha-256-secret", hash = code(chain.commitment())),
        sentence!(
            "log-anyone-can-stir-dice",
            mix = call.to_type("log mix WORDS"),
            end = call.to_type("log end")
        ),
    ]
}

pub fn mixed(next_roll: usize, words: &str) -> Reply {
    Reply::new(sentence!("log-mixed-from-roll-on", next_roll, words = code(words)))
}

/// The recap of a log that has ended, with the file whose `text` is given.
pub fn ended(call: &Call<'_>, log: &Log, recap: &Recap, text: String) -> Reply {
    let name = format!("dicebot-log-{}.jsonl", log.name);
    let by_host = sentence!(
        "log-days-my-host-can",
        ENDED_LOG_DAYS,
        export = code(format!("dicebot log export {} {name}", log.name))
    );
    let title = [text!("log-has-ended", rolls = log.chain.rolls())];
    let title = title.into_iter().chain(luckiest(&recap.tallies)).chain(left_out(recap));
    // Five lines are not for players: the title, the secret, the hash, and two about the file.
    let room = call.can_show().lines.saturating_sub(5).max(1);
    let reply = Reply::new(joined(title, " "))
        .lines(player_lines(&recap.tallies, room))
        .line(sentence!("log-secret", secret = code(log.chain.secret())))
        .line(sentence!("log-hash-whole-log", hash = code(log.chain.hash())))
        .line(sentence!("log-check-dice", verify = code(format!("dicebot verify {name}"))));
    let (content, fallback) = (text.into_bytes(), vec![Block::Line(by_host)]);
    Reply {
        file: Some(File { name, content, description: None, is_saved: true, fallback }),
        ..reply
    }
}

fn name(tally: &Tally) -> String {
    clip(&tally.name, 32)
}

/// The sentences that name the players whose luck was furthest above and below average.
fn luckiest(tallies: &[Tally]) -> impl Iterator<Item = String> {
    let lucks = Vec::from_iter(tallies.iter().filter_map(Tally::luck));
    let names = |luck: &u32| {
        let tied = tallies.iter().filter(|tally| tally.luck() == Some(*luck));
        Vec::from_iter(tied.take(3).map(name)).join(", ")
    };
    let lucky = lucks.iter().max().filter(|&&luck| luck > 50).map(names);
    let unlucky = lucks.iter().min().filter(|&&luck| luck < 50).map(names);
    let is_alone = lucks.len() == 1;
    let sentences = [
        lucky.map(|names| {
            if is_alone {
                text!("log-lucky-names", names)
            } else {
                text!("log-luckiest-names", names)
            }
        }),
        unlucky.map(|names| {
            if is_alone {
                text!("log-unlucky-names", names)
            } else {
                text!("log-unluckiest-names", names)
            }
        }),
        (!lucks.is_empty()).then(|| text!("log-average-luck")),
    ];
    sentences.into_iter().flatten()
}

fn left_out(recap: &Recap) -> Option<String> {
    let luck = recap.not_replayed + recap.not_weighed;
    match (recap.not_replayed, recap.not_weighed) {
        (0, 0) => None,
        (0, _) => Some(text!("log-luck-leaves-out", luck)),
        (naturals, _) => Some(text!("log-luck-and-naturals-leave-out", luck, naturals)),
    }
}

/// Each player's figures in at most `room` lines. Where lines are few, players share them.
fn player_lines(tallies: &[Tally], room: usize) -> Vec<Line> {
    let describe = |tally: &Tally| {
        let counts =
            text!("log-counts", rolls = tally.rolls, twenties = tally.twenties, ones = tally.ones);
        match tally.luck() {
            Some(luck) => format!("• {}: {counts}, {}", name(tally), text!("log-luck", luck)),
            None => format!("• {}: {counts}", name(tally)),
        }
    };
    let most = MOST_PLAYERS.min(room * 3);
    let shown = if tallies.len() > most { most - 1 } else { most };
    let mut players: Vec<String> = tallies.iter().take(shown).map(describe).collect();
    players.extend(
        (tallies.len() > most).then(|| text!("log-more-players", count = tallies.len() - shown)),
    );
    players.chunks(players.len().div_ceil(room).max(1)).map(|line| line.join(" ").into()).collect()
}
