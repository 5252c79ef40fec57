//! Random words after every kind of roll give the plain result with its label, or a question.

use diceparser::{Context, Macro, Notation, Random, Roll, Stats};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

const ROLLS: &[&str] = &[
    "d20+5",
    "1d8+3",
    "4d6k3",
    "8d10>=7",
    "3 d20+2",
    "2к6",
    "d20+dex",
    "strike",
    "axe",
    "2 axe",
    "d20 hit; 2d6",
    "d20+5 adv",
];
const PROSE: &str = "no not never lost hardly my his the orc because I almost without lui pas kein \
    нет 没有 🔥 it's don't wish had barely nearly against on maybe ?";
const NAMES: &str = "stealth longsword with fire damage dex save , attack";
const RULE_WORDS: &str = "adv|dis|advantage|disadvantage|crit|critical|advantge|+2|-1d4|1d6|keep 3|plus 5|bless|reroll 1";

fn rolled(typed: &str, notation: Notation) -> Result<Roll, diceparser::Error> {
    let macros = [Macro::literal("strike", "1d20+4;1d6+2")?, Macro::literal("orc", "1d12")?];
    let mut stats = Stats::new();
    stats.set_number("dex", 2.into());
    stats.set_roll("axe", "d20+dex hit; 1d12+dex damage", Notation::DiceParser);
    let context = Context::new().macros(&macros).stats(&stats).notation(notation);
    context.parse(typed)?.roll(&mut Random::seeded(3))
}

fn words(lists: &[&'static str]) -> impl Strategy<Value = Vec<&'static str>> + use<> {
    let all = Vec::from_iter(lists.iter().flat_map(|list| list.split_whitespace()));
    prop::collection::vec(select(all), 0..4)
}

proptest! {
    #![proptest_config(Config {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn words_with_no_rule_word_are_the_label(
        roll in select(ROLLS),
        first in select(Vec::from_iter(PROSE.split_whitespace())),
        others in words(&[PROSE, NAMES]),
    ) {
        // A macro's name after another macro is asked about.
        prop_assume!((roll, first) != ("strike", "orc"));
        let label = [&[first][..], &others].concat().join(" ");
        let typed = format!("{roll} {label}");
        let (plain, labelled) = (rolled(roll, Notation::DiceParser)?, rolled(&typed, Notation::DiceParser)?);
        prop_assert_eq!((labelled.result(), labelled.draws()), (plain.result(), plain.draws()), "{}", typed);
        prop_assert!(labelled.comment().contains(&label) && labelled.warnings().is_empty(), "{typed}");
    }

    #[test]
    fn a_rule_word_after_prose_changes_nothing_unasked(
        roll in select(ROLLS),
        notation in select(&[Notation::DiceParser, Notation::Avrae, Notation::Roll20][..]),
        first in select(Vec::from_iter(PROSE.split_whitespace())),
        before in words(&[PROSE, NAMES]),
        rule in select(Vec::from_iter(RULE_WORDS.split('|'))),
        after in words(&[PROSE, NAMES]),
    ) {
        let typed = [&[roll, first][..], &before, &[rule], &after].concat().join(" ");
        let plain = rolled(roll, notation)?;
        match rolled(&typed, notation) {
            Ok(labelled) => {
                prop_assert_eq!(labelled.draws(), plain.draws(), "{}", typed);
                prop_assert_eq!(labelled.result(), plain.result(), "{}", typed);
                prop_assert!(labelled.comment().contains(rule) && labelled.warnings().is_empty(), "{typed}");
            }
            Err(question) => {
                prop_assert!(question.is_question() && !question.offers().is_empty(), "{typed}: {question}");
                for offer in question.offers() {
                    prop_assert!(rolled(offer, notation).is_ok(), "{typed} offers {offer}");
                }
            }
        }
    }
}
