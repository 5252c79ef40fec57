//! Text in to the working out, beside the tyche and caith crates; then the other speed goals.

use std::hint::black_box;
use std::time::Instant;

use diceparser::{Command, Context, Random};
use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};

#[path = "../tests/heavy/macros.rs"]
mod macros;

/// The same roll in our notation, tyche's and caith's.
const ROLLS: [[&str; 3]; 5] = [
    ["1d20+5", "1d20+5", "1d20+5"],
    ["3d10e10", "3d10x", "3d10ie10"],
    ["4d6k3", "4d6kh3", "4d6K3"],
    ["100d6", "100d6", "100d6"],
    ["250d10k10", "250d10kh10", "250d10K10"],
];

/// Microseconds per call. The contenders take turns, and each one's best batch counts, so that
/// other work on the machine favours none.
fn race<const N: usize>(batch: u32, mut contenders: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut best = [f64::MAX; N];
    for _ in 0..60 {
        for (contender, best) in contenders.iter_mut().zip(&mut best) {
            let start = Instant::now();
            (0..batch).for_each(|_| contender());
            *best = best.min(start.elapsed().as_secs_f64() * 1e6 / f64::from(batch));
        }
    }
    best
}

fn reply(command: &Command, random: &mut Random) {
    black_box(command.roll(random).unwrap().working());
}

fn ours(text: &str) -> impl FnMut() {
    let mut random = Random::new();
    move || reply(&Command::parse(black_box(text)).unwrap(), &mut random)
}

fn tyche(text: &str) -> impl FnMut() {
    let mut roller = tyche::dice::roller::FastRand::default();
    move || {
        let expr: tyche::Expr = black_box(text).parse().unwrap();
        let rolled = expr.eval(&mut roller).unwrap();
        black_box(format!("{} {rolled}", rolled.calc().unwrap()));
    }
}

fn caith(text: &str) -> impl FnMut() {
    move || {
        black_box(caith::Roller::new(black_box(text)).unwrap().roll().unwrap().to_string());
    }
}

fn big_sort() {
    let mut generator = ChaCha12Rng::seed_from_u64(1);
    let mut floor = || {
        let mut faces: Vec<i64> =
            (0..100_291).map(|_| generator.random_range(1..=66_666_666)).collect();
        faces.sort_unstable();
        black_box(faces);
    };
    // The working has only the first thousand dice, and the details have all.
    let mut random = Random::new();
    let mut ours = || {
        let command = Command::parse(black_box("100291D66666666s")).unwrap();
        black_box(command.roll(&mut random).unwrap().details());
    };
    let [ours, floor] = race(1, [&mut ours, &mut floor]);
    println!(
        "100291D66666666s: {ours:.0} µs, {:.1} times drawing and sorting alone ({floor:.0} µs)",
        ours / floor
    );
}

fn with_words() {
    for text in
        ["1d20+5 I stab the orc", "1d20+5 stealth", "1d20+5 adv", "1d20+5 stealth with advantage"]
    {
        let [with, plain] = race(2_000, [&mut ours(text), &mut ours("1d20+5")]);
        println!("{text}: {with:.2} µs, {:.1} times the plain roll", with / plain);
    }
}

fn many_macros() {
    let macros = macros::realistic();
    let context = Context::new().macros(&macros);
    let mut random = Random::new();
    let mut with = || {
        reply(&context.parse(black_box("7wod248+skill247 # attack")).unwrap(), &mut random);
    };
    let [with, without] = race(50, [&mut with, &mut ours("7d10e10c[>=8]+1d20+247 # attack")]);
    println!("{} macros add {:.1} µs", macros.len(), with - without);
}

fn main() {
    with_words();
    big_sort();
    many_macros();
    println!("{:<10} {:>8} {:>8} {:>8} {:>5}", "µs", "ours", "tyche", "caith", "lead");
    let mut smallest = f64::MAX;
    for [text, for_tyche, for_caith] in ROLLS {
        let [ours, tyche, caith] =
            race(200, [&mut ours(text), &mut tyche(for_tyche), &mut caith(for_caith)]);
        let lead = tyche.min(caith) / ours;
        println!("{text:<10} {ours:>8.2} {tyche:>8.2} {caith:>8.2} {lead:>5.1}");
        smallest = smallest.min(lead);
    }
    println!("smallest lead: {smallest:.1}");
}
