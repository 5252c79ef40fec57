//! Any text gives a roll or an error in each notation, and either can be shown.
#![no_main]

use diceparser::{Context, Limits, Notation, Random};

libfuzzer_sys::fuzz_target!(|text: &str| {
    Notation::ALL.iter().for_each(|&notation| roll(text, notation));
});

fn roll(text: &str, notation: Notation) {
    // Low limits buy more runs, and make work that the budget misses stand out as a timeout.
    let mut limits = Limits::default();
    (limits.faces, limits.work) = (5_000, 100_000);
    let command = Context::new().limits(limits).notation(notation).parse(text);
    match command.and_then(|command| command.roll(&mut Random::seeded(1))) {
        Ok(roll) => {
            assert_eq!(roll.result_runs().map(|(run, _)| run).collect::<String>(), roll.result());
            let dice: Vec<String> = roll.dice().iter().map(ToString::to_string).collect();
            assert_eq!(roll.details(), dice.join(","));
            let replayed = roll.record().unwrap().replay(&diceparser::Systems::default(), limits).unwrap();
            assert_eq!(replayed.working(), roll.working());
            assert_eq!(replayed.notes(), roll.notes());
        }
        Err(error) => {
            assert!(!error.to_string().is_empty());
            assert!(error.column().unwrap_or(0) <= error.command().chars().count() + 1);
        }
    }
}
