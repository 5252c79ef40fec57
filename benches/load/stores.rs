//! The parts of the benchmark that are about the store: a slow disk, and PostgreSQL.

use std::collections::HashMap;
use std::time::Duration;

use diceparser::{Random, Roller};
use tokio::time::{Instant, sleep, sleep_until};

use crate::harness::postgres::Postgres;
use crate::harness::program::{Home, NO_RATE_LIMITS};
use crate::{
    Driver, MIX, SHEET, add_macros, fighting, mixed, open_fights, percentile, start, start_command,
};

/// Each of these is typed once in each of 2,000 communities, so the first of a kind is measured too.
const CHANGES: [&str; 17] = [
    "!1d20+5",
    "!macro add atk 1d20+5",
    "!macro undo",
    "!var set edge 3",
    "!conf set style classic",
    "!alias add go 1d6 && 1d8",
    "!system use dnd5e",
    SHEET,
    "!init join",
    "!table add road a fox | a wolf",
    "!deck new",
    "!pig roll",
    "!keys daily",
    "!log start",
    "!2d6 in the log",
    "!log end",
    "!forgetme confirm",
];

pub async fn slow_disk() {
    let home = Home::new();
    let (source, library) = ("benches/load/slow_disk.c", home.path("slow_disk.so"));
    let compiled = std::process::Command::new("cc")
        .args(["-shared", "-fPIC", source, "-o"])
        .arg(&library)
        .status();
    assert!(compiled.unwrap().success());
    let mut command = home.command(&["serve"]);
    command.env("LD_PRELOAD", library);
    let mut driver = start_command(command, "").await;
    for text in CHANGES {
        let each = |_: &mut Random, number: u32| (i64::from(number), 0, text);
        driver.stage(&text[..text.len().min(22)], 500, 2_000, each).await;
    }
    driver.bot.stop().await;
}

pub async fn postgres() {
    let mut server = Postgres::start().await;
    let home = Home::using(&server.url());
    let mut driver = start(&home, "").await;
    add_macros(&mut driver).await;
    driver.stage("mixed, on PostgreSQL", 1_000, 30_000, mixed).await;
    open_fights(&mut driver, 500).await;
    driver.stage("fights, on PostgreSQL", 500, 15_000, fighting).await;
    driver.bot.stop().await;
    through_faults(&mut server, &home).await;
}

const COUNTERS: i64 = 1_000;
const COUNT: &str = "!var set n +=1";

/// How often each person's counter was confirmed to have grown, and how often it may have.
#[derive(Default, Clone, Copy)]
struct Tally {
    confirmed: u32,
    unknown: u32,
}

/// Two processes take 1,000 messages a second for 30 s, of which half add 1 to a counter that both
/// processes change. One process is killed after 10 s. The server crashes after 20 s, and starts again 2 s later.
async fn through_faults(server: &mut Postgres, home: &Home) {
    let (mut first, mut second) =
        (start(home, NO_RATE_LIMITS).await, start(home, NO_RATE_LIMITS).await);
    let begun = Instant::now();
    let crashing = async {
        sleep(Duration::from_secs(20)).await;
        server.crash();
        sleep(Duration::from_secs(2)).await;
        server.start_again().await;
    };
    let (tallies, ()) = tokio::join!(count(&mut first, &mut second, begun), crashing);
    let (mut lost, mut doubled) = (0, 0);
    for (community, Tally { confirmed, unknown }) in (0..).zip(tallies) {
        let reply = second.ask(community, "!var set n +=0").await;
        let stored: u32 = reply.rsplit("**").nth(1).unwrap().parse().unwrap();
        lost += confirmed.saturating_sub(stored);
        doubled += stored.saturating_sub(confirmed + unknown);
    }
    println!("confirmed changes lost {lost}  doubled {doubled}");
    second.bot.stop().await;
}

async fn count(first: &mut Driver, second: &mut Driver, begun: Instant) -> Vec<Tally> {
    let mut tallies = vec![Tally::default(); COUNTERS as usize];
    let (mut random, mut waiting, mut latencies) = (Random::seeded(1), HashMap::new(), Vec::new());
    let (mut sent, mut refused, mut doubtful) = (0, 0, 0);
    loop {
        let call = tokio::select! {
            biased;
            Some(call) = first.discord.calls.recv() => call,
            Some(call) = second.discord.calls.recv() => call,
            () = sleep_until(begun + Duration::from_millis(sent)), if sent < 30_000 => {
                let community = random.roll(0, COUNTERS - 1).unwrap();
                let text = if sent % 4 < 2 { COUNT } else { MIX[0] };
                let driver = if sent % 2 == 0 && sent <= 10_000 { &*first } else { &*second };
                waiting.insert(driver.send((community, 0, text)), (community as usize, text, Instant::now()));
                if sent == 10_000 {
                    first.bot.child.start_kill().unwrap();
                }
                sent += 1;
                continue;
            }
            () = sleep_until(begun + Duration::from_secs(40)) => break,
        };
        let (community, text, at) = waiting.remove(call.body["nonce"].as_str().unwrap()).unwrap();
        latencies.push(at.elapsed());
        match call.content() {
            _ if text != COUNT => {}
            reply if reply.contains("is now") => tallies[community].confirmed += 1,
            reply if reply.contains("cannot tell") => {
                tallies[community].unknown += 1;
                doubtful += 1;
            }
            _ => refused += 1,
        }
    }
    for (community, text, _) in waiting.values() {
        tallies[*community].unknown += u32::from(*text == COUNT);
    }
    latencies.sort_unstable();
    println!(
        "two processes: p50 {:.1} ms  p99 {:.1} ms  confirmed {}  refused {refused}  in doubt {doubtful}  unanswered {}",
        percentile(&latencies, 50),
        percentile(&latencies, 99),
        tallies.iter().map(|tally| tally.confirmed).sum::<u32>(),
        waiting.len(),
    );
    tallies
}
