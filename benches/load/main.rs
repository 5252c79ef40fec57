//! Drives the real `dicebot serve` through the Discord stand-in, with 10,000 communities.
//!
//! `cargo bench --profile release --bench load`. `SOAK_MINUTES` sets the length of the long stage, which is 10.
//! Words after `--` choose among its parts: `neighbours`, `files`, `fights`, `messages`, `slow-disk` and
//! `postgres`.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/it/harness/mod.rs"]
mod harness;
mod stores;

use std::collections::HashMap;
use std::time::Duration;

use axum::http::Method;
use diceparser::{Random, Roller};
use harness::assert_has;
use harness::discord::Discord;
use harness::discord::events::{ANN, attachment, message, with};
use harness::program::{Home, NO_RATE_LIMITS, Serving};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until};

const COMMUNITIES: i64 = 10_000;
const PEOPLE_EACH: i64 = 3;
const SET_UP: [&str; 2] = ["!macro add atk 1d20+5", r"!macro add ([0-9]+)w \1d10c[>=8] True"];
/// Six in ten are plain rolls, two use macros, one is a move in Pig and one in Keys.
const MIX: [&str; 10] = [
    "!1d20+5",
    "!3d10e10",
    "!4d6k3",
    "!2d6+3 # sword",
    "!8d10c[>=7]",
    "!1d100",
    "!atk",
    "!6w",
    "!pig roll",
    "!keys rd",
];
const FIGHTS: i64 = 2_000;
const SHEET: &str = "!char new Hero game=dnd5e level=5 str=16 dex=14 stealth=trained ac=16 ammo=900/900 hp=900 \
                     axe=\"d20+str+prof to hit; 1d12+str slashing\" burst=\"2d6 fire; dex save dc 13 half; uses ammo\"";
/// Who in the community says it, and what. Person 0 runs the fight.
const FIGHT_SET_UP: [(i64, &str); 10] = [
    (0, "!init add 6 Goblin +2 hp 900 ac 13 bite=\"d20+4 to hit; 1d6+2 piercing; melee\""),
    (1, SHEET),
    (2, SHEET),
    (3, SHEET),
    (4, SHEET),
    (1, "!init join"),
    (2, "!init join"),
    (3, "!init join"),
    (4, "!init join"),
    (0, "!init next"),
];
/// Two in ten are checks, and the others are each committed and shown in the tracker.
const FIGHT_MIX: [(i64, &str); 10] = [
    (1, "!axe g1"),
    (2, "!axe g2 adv"),
    (3, "!burst g1,g2,g3"),
    (0, "!as Goblin4 bite Hero"),
    (3, "!stealth"),
    (4, "!save dex dc 13"),
    (0, "!init next"),
    (0, "!init next"),
    (0, "!cond Goblin3 prone 2"),
    (2, "!ammo -1"),
];
const HEAVY: [&str; 3] = ["!1000000d6s", "!odds 10000d6", "!repeat(repeat(1d6,1000+),1000+)"];
const LIGHT: [&str; 2] = ["!1d20", "!odds 2d6"];
const FAILURES: [&str; 7] = [
    "not saved",
    "cannot tell",
    "cannot read",
    "went wrong",
    "too many commands",
    "kept coming first",
    "no fight",
];

fn event((community, person, text): (i64, i64, &str)) -> Value {
    let author =
        json!({"id": (100_000 + community * 10 + person).to_string(), "username": "player"});
    let place = (1_000 + community).to_string();
    with(message(ANN, text), json!({"guild_id": place, "channel_id": place, "author": author}))
}

struct Driver {
    discord: Discord,
    bot: Serving,
    random: Random,
}

/// The community, the person in it, and the text.
type Said = (i64, i64, &'static str);

impl Driver {
    fn memory(&self, field: &str) -> f64 {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.bot.child.id().unwrap()))
                .unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
        line.trim_matches([':', ' ', '\t', 'k', 'B']).parse::<f64>().unwrap() / 1024.0
    }

    /// The processor time that the bot has used, in milliseconds. Linux counts it in hundredths of a second.
    fn processor_time(&self) -> f64 {
        let path = format!("/proc/{}/stat", self.bot.child.id().unwrap());
        let status = std::fs::read_to_string(path).unwrap();
        let in_user_and_kernel = status.split(' ').skip(13).take(2);
        in_user_and_kernel.map(|ticks| ticks.parse::<f64>().unwrap() * 10.0).sum()
    }

    fn send(&self, said: (i64, i64, &str)) -> String {
        self.send_event(event(said))
    }

    /// Gives the message's id, which its answer has as a nonce.
    fn send_event(&self, event: Value) -> String {
        self.discord.send(&event);
        event["id"].as_str().unwrap().to_owned()
    }

    /// Sends on schedule however the bot keeps up, and times each answer from its message's sending.
    async fn stage(
        &mut self,
        name: &str,
        per_second: u32,
        count: u32,
        mut next: impl FnMut(&mut Random, u32) -> Said,
    ) {
        let (start, processor_time) = (Instant::now(), self.processor_time());
        let (mut waiting, mut latencies) = (HashMap::new(), Vec::with_capacity(count as usize));
        let (mut sent, mut twice, mut failed, mut last_event) = (0, 0, 0, start);
        while sent < count || !waiting.is_empty() {
            let due = start + Duration::from_secs(1) * sent / per_second;
            tokio::select! {
                biased;
                Some(call) = self.discord.calls.recv() => {
                    // An edit of a fight's tracker answers no message.
                    if call.method == Method::PATCH {
                        continue;
                    }
                    last_event = Instant::now();
                    failed += usize::from(FAILURES.iter().any(|words| call.content().contains(words)));
                    match waiting.remove(call.body["nonce"].as_str().unwrap()) {
                        Some((at, text)) if !HEAVY.contains(&text) => latencies.push(last_event - at),
                        Some(_) => {}
                        None => twice += 1,
                    }
                }
                () = sleep_until(due), if sent < count => {
                    let said = next(&mut self.random, sent);
                    last_event = Instant::now();
                    waiting.insert(self.send(said), (last_event, said.2));
                    sent += 1;
                }
                () = sleep_until(last_event + Duration::from_secs(20)) => break,
            }
        }
        latencies.sort_unstable();
        println!(
            "{name:<22} {:>5.0}/s  p50 {:>7.1} ms  p99 {:>7.1} ms  processor {:.2} ms each  lost {}  twice {twice}  failed {failed}  resident {:.0} MB",
            f64::from(count) / (last_event - start).as_secs_f64(),
            percentile(&latencies, 50),
            percentile(&latencies, 99),
            (self.processor_time() - processor_time) / f64::from(count),
            waiting.len(),
            self.memory("VmRSS"),
        );
    }

    async fn ask(&mut self, community: i64, text: &str) -> String {
        let id = self.send((community, 0, text));
        loop {
            let call = self.discord.call().await;
            if call.body["nonce"] == id {
                return call.content();
            }
        }
    }

    /// Times a bystander's light commands, twenty a second, while each of a crowd of `people` sends
    /// their `heavy` message again as soon as it is answered, with a reply that has `words`.
    async fn beside(&mut self, name: &str, people: i64, words: &str, heavy: impl Fn(i64) -> Value) {
        let end = Instant::now() + Duration::from_secs(20);
        let mut crowd: HashMap<_, _> =
            (0..people).map(|it| (self.send_event(heavy(it)), it)).collect();
        let mut answered = 0;
        let (mut waiting, mut latencies) = (HashMap::new(), [Vec::new(), Vec::new()]);
        let (mut ticks, mut sent) = (tokio::time::interval(Duration::from_millis(50)), 0);
        while !crowd.is_empty() || !waiting.is_empty() {
            tokio::select! {
                Some(call) = self.discord.calls.recv() => {
                    let nonce = call.body["nonce"].as_str().unwrap_or_default();
                    if let Some((kind, at)) = waiting.remove::<str>(nonce) {
                        Vec::push(&mut latencies[kind as usize], Instant::elapsed(&at));
                    } else if let Some(who) = crowd.remove(nonce) {
                        assert_has(&call.content(), words);
                        answered += 1;
                        if Instant::now() < end {
                            crowd.insert(self.send_event(heavy(who)), who);
                        }
                    }
                }
                _ = ticks.tick(), if Instant::now() < end => {
                    let kind = sent % 2;
                    waiting.insert(self.send((100 + sent, 0, LIGHT[kind as usize])), (kind, Instant::now()));
                    sent += 1;
                }
            }
        }
        print!("beside {people:>2} {name:<28} {answered:>6} answered");
        for (command, mut latencies) in LIGHT.into_iter().zip(latencies) {
            latencies.sort_unstable();
            print!("  {command} p99 {:>6.1} ms", percentile(&latencies, 99));
        }
        println!("  peak {:.0} MB", self.peak_memory());
    }

    /// Since the last call.
    fn peak_memory(&self) -> f64 {
        let peak = self.memory("VmHWM");
        std::fs::write(format!("/proc/{}/clear_refs", self.bot.child.id().unwrap()), "5").unwrap();
        peak
    }
}

/// In milliseconds.
fn percentile(sorted: &[Duration], share: usize) -> f64 {
    sorted[(sorted.len() - 1) * share / 100].as_secs_f64() * 1e3
}

/// `settings` go before the `[discord]` table.
async fn start(home: &Home, settings: &str) -> Driver {
    start_command(home.command(&["serve"]), settings).await
}

async fn start_command(mut command: tokio::process::Command, settings: &str) -> Driver {
    let mut discord = Discord::start().await;
    let mut bot = Serving::start(
        command
            .env_remove("DICEBOT_SAVE_WAIT_MS")
            .env("DICEBOT_SETTINGS", format!("{settings}\n{}", discord.config())),
    );
    discord.login().await;
    bot.logs("connected to Discord").await;
    Driver { discord, bot, random: Random::seeded(1) }
}

/// What one person, or a crowd, can do to everyone else.
async fn neighbours() {
    let home = Home::new();
    let mut driver = start(&home, NO_RATE_LIMITS).await;
    let lines = format!("!macro add lines repeat(\"{}\",1000)", r"\n".repeat(500));
    let alias = |command| format!("!alias add all {}", [command; 10].join(" && "));
    driver.ask(0, &lines).await;
    for command in ["lines", "990000d6;1d6b", "odds 100d100u"] {
        driver.ask(0, &alias(command)).await;
        driver.peak_memory();
        let sent = Instant::now();
        driver.ask(0, "!all").await;
        let (time, peak) = (sent.elapsed().as_millis(), driver.peak_memory());
        println!("an alias of ten {command:<14} {time:>4} ms  peak {peak:.0} MB");
    }
    driver.beside("heavy rollers", 50, "player: ", |who| event((who, 0, "!990000d6;1d6b"))).await;
    driver.beside("heavy odds", 20, "mean", |who| event((who, 0, "!odds 100d100u"))).await;

    let pattern =
        |number| json!({"pattern": format!("z{{1990}}{number}"), "cmd": "1", "regexp": true});
    let import =
        format!("!mymacro import {}", (0..750).map(pattern).collect::<serde_json::Value>());
    for person in 0..40 {
        assert!(driver.ask(person, &import).await.contains("750 new"));
    }
    driver.beside("large lists", 40, "1d6", |who| event((who, 0, "!1d6"))).await;
    driver.bot.stop().await;

    home.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 350000)
         INSERT INTO history (channel, person, name, command, result, rolled_at)
         SELECT abs(random()) % 10000, abs(random()) % 30000, 'old', '1d6', '1', 0 FROM n",
    )
    .await;
    let mut driver = start(&home, "").await;
    let writing = |_: &mut Random, number: u32| (i64::from(number), 1, "!var set x 1");
    driver.stage("while 350,000 expire", 50, 1_500, writing).await;
    driver.bot.stop().await;
}

/// What large files, tables, sheets, fights and logs do to everyone else.
async fn files() {
    let home = Home::new();
    let mut driver = start(&home, NO_RATE_LIMITS).await;
    let file = json!([attachment(&driver.discord.api_url)]);
    let with_file = |who, text| with(event((who, 0, text)), json!({"attachments": file}));
    let in_private = |who| with(with_file(who, "!char import Ann"), json!({"guild_id": null}));
    let lines = |count, line: fn(usize) -> String| String::from_iter((1..=count).map(line));

    driver.discord.script().attachment = lines(200_000, |it| format!("s{it},1\n")).into();
    driver.beside("2 MB sheets, refused", 6, "limit", in_private).await;
    let stat = |it| format!("roll{it},1d20{}{}\n", "+1".repeat(240), ",".repeat(3_400));
    driver.discord.script().attachment = lines(500, stat).into();
    driver.beside("2 MB sheets", 6, "Ann", in_private).await;
    let rolling = |who| with(event((who, 0, "!roll7")), json!({"guild_id": null}));
    driver.beside("rolls with the largest sheet", 6, "Ann", rolling).await;

    driver.discord.script().attachment = "a\n".repeat(1_000_000).into();
    driver
        .beside("million-row tables", 6, "at most", |who| with_file(who, "!table import a"))
        .await;
    let row = |it| format!("{it},{} [[1d6]]\n", "word ".repeat(30));
    driver.discord.script().attachment = lines(10_000, row).into();
    driver.beside("2 MB tables", 6, "10000 rows", |who| with_file(who, "!table import a")).await;
    assert_has(&driver.discord.ask(with_file(0, "!table import b")).await.content(), "Saved");
    driver.ask(0, "!table add road 1: a fox | 2: [[table a]] and [[table b]]").await;
    driver.beside("rolls that reach 4 MB", 50, "»", |who| event((0, who, "!table road"))).await;
    driver.beside("exports of 2 MB", 20, "rows", |who| event((0, who, "!table export a"))).await;

    for who in 10..30 {
        driver.ask(who, "!init add 200 Rat +1 hp 1000000").await;
    }
    driver.beside("fights of 200", 20, "Rat1", |who| event((10 + who, 0, "!hp Rat* -1"))).await;

    driver.ask(30, "!log start").await;
    while !driver.ask(30, "!1000d1000").await.contains("full") {}
    driver.ask(30, "!log end").await;
    driver.beside("recaps of a full log", 20, "Secret", |who| event((30, who, "!log file"))).await;

    let start = Instant::now();
    for number in 0..1_000 {
        let command =
            format!("!table add t{} [[table t{number}]] | [[table t{number}]]", number + 1);
        assert_has(&driver.ask(31, &command).await, "Saved");
    }
    println!("adding 1,000 chained tables: {:.1} s", start.elapsed().as_secs_f64());
    driver.bot.stop().await;
}

async fn open_fights(driver: &mut Driver, per_second: u32) {
    let setting_up = |_: &mut Random, number: u32| {
        let (person, text) = FIGHT_SET_UP[(i64::from(number) / FIGHTS) as usize];
        (i64::from(number) % FIGHTS, person, text)
    };
    let count = FIGHTS as u32 * FIGHT_SET_UP.len() as u32;
    driver.stage("opening fights", per_second, count, setting_up).await;
}

fn fighting(random: &mut Random, _: u32) -> Said {
    let (person, text) = FIGHT_MIX[random.roll(0, 9).unwrap() as usize];
    (random.roll(0, FIGHTS - 1).unwrap(), person, text)
}

async fn fights() {
    let home = Home::new();
    let mut driver = start(&home, "").await;
    open_fights(&mut driver, 1_000).await;
    let among_others = |random: &mut Random, number: u32| match number % 4 {
        0 => fighting(random, number),
        _ => mixed(random, number),
    };
    driver.stage("fights only, slowly", 200, 4_000, fighting).await;
    driver.stage("fights only", 1_000, 30_000, fighting).await;
    add_macros(&mut driver).await;
    driver.stage("a quarter in fights", 1_000, 30_000, among_others).await;
    driver.bot.stop().await;
}

async fn add_macros(driver: &mut Driver) {
    let setting_up = |_: &mut Random, number: u32| {
        (i64::from(number) % COMMUNITIES, 0, SET_UP[(i64::from(number) / COMMUNITIES) as usize])
    };
    driver.stage("adding macros", 500, COMMUNITIES as u32 * SET_UP.len() as u32, setting_up).await;
}

fn mixed(random: &mut Random, _: u32) -> Said {
    let mut below = |count: i64| random.roll(0, count - 1).unwrap();
    (below(COMMUNITIES), below(PEOPLE_EACH), MIX[below(MIX.len() as i64) as usize])
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let chosen = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    let is_chosen = |part: &str| chosen.is_empty() || chosen.iter().any(|word| word == part);
    if is_chosen("neighbours") {
        neighbours().await;
    }
    if is_chosen("files") {
        files().await;
    }
    if is_chosen("fights") {
        fights().await;
    }
    if is_chosen("messages") {
        messages().await;
    }
    if is_chosen("slow-disk") {
        stores::slow_disk().await;
    }
    if is_chosen("postgres") {
        stores::postgres().await;
    }
}

async fn messages() {
    let home = Home::new();
    let mut driver = start(&home, "").await;
    println!("idle: {:.0} MB resident", driver.memory("VmRSS"));

    add_macros(&mut driver).await;
    driver.stage("mixed, cold", 1_000, 30_000, mixed).await;
    driver.stage("mixed, fast", 5_000, 150_000, mixed).await;
    driver.stage("mixed", 1_000, 30_000, mixed).await;
    for minute in 1..=std::env::var("SOAK_MINUTES").map_or(10, |minutes| minutes.parse().unwrap()) {
        driver.stage(&format!("soak, minute {minute}"), 1_000, 60_000, mixed).await;
    }
    println!("peak: {:.0} MB resident", driver.memory("VmHWM"));

    let beside_heavy = |random: &mut Random, number: u32| match number % 400 {
        0 => (0, PEOPLE_EACH, HEAVY[number as usize / 400 % HEAVY.len()]),
        _ => mixed(random, number),
    };
    driver.stage("beside heavy commands", 1_000, 20_000, beside_heavy).await;
    driver.stage("after them", 1_000, 20_000, mixed).await;
    println!("peak with heavy commands: {:.0} MB resident", driver.memory("VmHWM"));
    driver.bot.stop().await;
}
