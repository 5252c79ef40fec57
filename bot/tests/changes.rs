//! Words after a change give that change, or a question whose offers all work.

use std::sync::Arc;

use dicebot_app::Dice;
use dicebot_chat::reply::plain;
use dicebot_features::COMMANDS;
use dicebot_framework::router::Router;
use diceparser::{Random, Roller};
use tempfile::TempDir;

use super::{ask, message, open};

const PROSE: &str = "I stab burning hands the of a from against then no not lost trap ouch his with \
    and fire longsword poison yesterday épée удар";
const RULE_WORDS: &str =
    "Goblin2 g3 goblins Mira Gobiln3 Kobold1 3 -2 +4 1d4 half saved resistant double temp max";

/// Each change, and the command that shows what it changes.
const CHANGES: [(&str, &str); 10] = [
    ("hp -3", "init"),
    ("hp Goblin1 -7", "init"),
    ("init hp g1,g2 +2", "init"),
    ("hp g1 =9", "init"),
    ("hp g1 max", "init"),
    ("init add 2 Orc =4 hp 5", "init"),
    ("init set Goblin1 =15", "init"),
    ("cond Goblin1 prone 2", "init"),
    ("char set str=4", "char"),
    ("var set chaos 3", "var"),
];

const SETUP: [&str; 5] = [
    "char new Mira hp=12/20 str=1",
    "init add 3 Goblin =10 hp 20/30",
    "init join =5",
    "var set chaos 5",
    "init next",
];

/// Someone with a character and a fight of their own.
struct Table<'r> {
    router: &'r Arc<Router>,
    name: String,
}

impl<'r> Table<'r> {
    async fn new(router: &'r Arc<Router>, count: &mut usize) -> Self {
        *count += 1;
        let table = Self { router, name: format!("p{count}") };
        for line in SETUP {
            table.say(line).await;
        }
        table
    }

    async fn say(&self, line: &str) -> String {
        let replies = ask(self.router, &self.name, &format!("#{}", self.name), message(line)).await;
        let tracker = replies[0].tracker.iter().flat_map(|tracker| tracker.lines.clone());
        plain::text(&replies[0].clone().lines(tracker).whole()).replace(&self.name, "")
    }
}

#[tokio::test]
async fn words_after_a_change_give_that_change_or_a_question() {
    let folder = TempDir::new().unwrap();
    let router = open(&folder, Dice::fixed(Random::seeded(1)), &COMMANDS).await;
    let (mut random, mut tables, mut offered) = (Random::seeded(2), 0, 0);
    let mut pick = |words: &'static str| {
        let words = Vec::from_iter(words.split_whitespace());
        words[random.roll(0, words.len() as i64 - 1).unwrap() as usize]
    };
    for (change, show) in CHANGES {
        let table = Table::new(&router, &mut tables).await;
        let before = table.say(show).await;
        table.say(change).await;
        let after = table.say(show).await;
        assert_ne!(before, after, "{change}");
        for round in 0..16 {
            let has_rule_word = round % 2 == 1;
            let middle = pick(if has_rule_word { RULE_WORDS } else { PROSE });
            let typed = format!("{change} {} {middle} {}", pick("I then ouch"), pick(PROSE));
            let table = Table::new(&router, &mut tables).await;
            let (reply, state) = (table.say(&typed).await, table.say(show).await);
            if !reply.starts_with(": ⚠") {
                assert!(!reply.contains('⚠') && state == after, "{typed} gave {reply}\n{state}");
                let has_number = middle.contains(char::is_numeric) && middle != "Goblin2";
                assert!(!has_number, "{typed} passed over {middle}");
                continue;
            }
            assert_eq!(state, before, "{typed} gave {reply}");
            let takes_notes = change.trim_start_matches("init ").starts_with("hp");
            assert!(has_rule_word || !takes_notes, "{typed} needlessly gave {reply}");
            let offers = reply.lines().filter_map(|line| line.strip_prefix("You may have meant "));
            for offer in offers.flat_map(|offers| offers.split(" or ")) {
                assert_eq!(offer[1..].split(' ').next(), change.split(' ').next(), "{typed}");
                let reply = Table::new(&router, &mut tables).await.say(offer).await;
                assert!(!reply.contains('⚠'), "{typed} offered {offer}, which gave {reply}");
                offered += 1;
            }
        }
    }
    assert!(offered > 100, "{offered}");
}
