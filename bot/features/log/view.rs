//! The replies of the log command.

use dicebot_chat::reply::{Block, File, Line, Reply, clip, code, counted, joined};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Refusal};
use dicebot_store::{ENDED_LOG_DAYS, Log};
use dicebot_tabletop::dice_log::{Chain, Recap, Tally};

/// A recap lists as many players as fit one message.
const MOST_PLAYERS: usize = 16;

fn rolls(chain: &Chain) -> String {
    counted(chain.rolls(), "roll")
}

pub fn no_log(call: &Call<'_>) -> Refusal {
    Refusal::new(sentence!(
        "There is no log here. Open one with {start}",
        start = call.to_type("log start")
    ))
}

pub fn has_ended(call: &Call<'_>) -> Line {
    sentence!(
        "The last log here has ended. Get it again with {file}, or open another with {start}",
        file = call.to_type("log file"),
        start = call.to_type("log start"),
    )
}

pub fn open_already(call: &Call<'_>, chain: &Chain) -> Refusal {
    let (rolls, end) = (rolls(chain), call.to_type("log end"));
    Refusal::new(sentence!("A log is open here already, with {rolls}. End it with {end}", end))
}

pub fn full(call: &Call<'_>) -> Refusal {
    Refusal::new(sentence!("The log is full. End it with {end}", end = call.to_type("log end")))
}

pub fn still_open(call: &Call<'_>) -> Refusal {
    let end = call.to_type("log end");
    Refusal::new(sentence!("The log is still open. It gives its file with {end}", end))
}

pub fn ended_without_recap(call: &Call<'_>) -> Line {
    sentence!("The log has ended. Get it with {file}", file = call.to_type("log file"))
}

pub fn started(call: &Call<'_>, chain: &Chain) -> Reply {
    Reply::new("The log is open. From now on, each public roll here shows its number.")
        .lines(commitment_and_advice(call, chain))
}

pub fn status(call: &Call<'_>, chain: &Chain) -> Reply {
    Reply::new(format!("The log is open, with {}.", rolls(chain)))
        .lines(commitment_and_advice(call, chain))
}

fn commitment_and_advice(call: &Call<'_>, chain: &Chain) -> [Line; 2] {
    [
        sentence!(
            "Commitment (the SHA-256 of its secret): {hash}",
            hash = code(chain.commitment())
        ),
        sentence!(
            "Anyone can stir the dice with {mix}. To reveal the secret and check them: {end}",
            mix = call.to_type("log mix WORDS"),
            end = call.to_type("log end"),
        ),
    ]
}

pub fn mixed(next_roll: usize, words: &str) -> Reply {
    Reply::new(sentence!("Mixed in, from roll #{next_roll} on: {words}", words = code(words)))
}

/// The recap of a log that has ended, with the file whose `text` is given.
pub fn ended(call: &Call<'_>, log: &Log, recap: &Recap, text: String) -> Reply {
    let name = format!("dicebot-log-{}.jsonl", log.name);
    let by_host = sentence!(
        "For {ENDED_LOG_DAYS} days, my host can get the file with {export}",
        export = code(format!("dicebot log export {} {name}", log.name)),
    );
    let title = [format!("The log has ended, with {}.", rolls(&log.chain))];
    let title = title.into_iter().chain(luckiest(&recap.tallies)).chain(left_out(recap));
    // Five lines are not for players: the title, the secret, the hash, and two about the file.
    let room = call.can_show().lines.saturating_sub(5).max(1);
    let reply = Reply::new(joined(title, " "))
        .lines(player_lines(&recap.tallies, room))
        .line(sentence!("Secret: {secret}", secret = code(log.chain.secret())))
        .line(sentence!("Hash of the whole log: {hash}", hash = code(log.chain.hash())))
        .line(sentence!(
            "To check the dice: {verify}",
            verify = code(format!("dicebot verify {name}"))
        ));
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
            if is_alone { format!("Lucky: {names}.") } else { format!("Luckiest: {names}.") }
        }),
        unlucky.map(|names| {
            if is_alone { format!("Unlucky: {names}.") } else { format!("Unluckiest: {names}.") }
        }),
        (!lucks.is_empty()).then(|| "A luck of 50% is average.".to_owned()),
    ];
    sentences.into_iter().flatten()
}

fn left_out(recap: &Recap) -> Option<String> {
    let luck = counted(recap.not_replayed + recap.not_weighed, "roll");
    match (recap.not_replayed, recap.not_weighed) {
        (0, 0) => None,
        (0, _) => Some(format!("⚠ Too much to work out: luck leaves out {luck}.")),
        (naturals, _) => Some(format!(
            "⚠ Too much to work out: luck leaves out {luck}, and the count of natural 20s and 1s leaves out {naturals}."
        )),
    }
}

/// Each player's figures in at most `room` lines. Where lines are few, players share them.
fn player_lines(tallies: &[Tally], room: usize) -> Vec<Line> {
    let describe = |tally: &Tally| {
        let counts =
            [(tally.rolls, "roll"), (tally.twenties, "natural 20"), (tally.ones, "natural 1")];
        let counts = counts.map(|(count, noun)| counted(count, noun)).join(", ");
        match tally.luck() {
            Some(luck) => format!("• {}: {counts}, luck {luck}%", name(tally)),
            None => format!("• {}: {counts}", name(tally)),
        }
    };
    let most = MOST_PLAYERS.min(room * 3);
    let shown = if tallies.len() > most { most - 1 } else { most };
    let mut players: Vec<String> = tallies.iter().take(shown).map(describe).collect();
    players.extend((tallies.len() > most).then(|| format!("• and {} more", tallies.len() - shown)));
    players.chunks(players.len().div_ceil(room).max(1)).map(|line| line.join(" ").into()).collect()
}
