//! What holds for any message at all.

use dicebot_app::Dice;
use dicebot_chat::reply::plain;
use dicebot_chat::request::Input;
use dicebot_features::COMMANDS;
use dicebot_locales::{Language, text};
use diceparser::{Random, Roller};
use tempfile::TempDir;

use super::{ask, message, open};

struct BrokenD13;

impl Roller for BrokenD13 {
    fn roll(&mut self, _: i64, high: i64) -> Result<i64, diceparser::Error> {
        assert_ne!(high, 13);
        Ok(high)
    }
}

#[tokio::test]
async fn a_panic_costs_only_its_own_reply() {
    let folder = TempDir::new().unwrap();
    let router = open(&folder, Dice::fixed(BrokenD13), &COMMANDS).await;
    // More panics than there are workers, in case one kept its permit.
    for _ in 0..std::thread::available_parallelism().unwrap().get() + 3 {
        let replies = ask(&router, "ann", "#dice", message("1d13")).await;
        assert!(plain::text(&replies[0].whole()).contains("Something went wrong"));
    }
    let replies = ask(&router, "ann", "#dice", message("1d6")).await;
    assert_eq!(plain::text(&replies[0].whole()), "ann: 6 = 1d6 (6)");
}

const PIECES: &str = "[[1d6]] [[table x]] [[ ]] 1-3: 4: 6- 10+ 00 d66 times | | , ; \t cards tarot #1 all \
    1d6 2d20k1 3d6e6 900d6 1d6;\"$1\\n$1{900}\" repeat(2d6c6,90) x y x* (x) \\1 ^ $ ${x} 0 1 2 -1 9999999999999999999999 2.5 \
    True false \" “ \\\" ` ``` ! !! && @ @bob <@1> @everyone # ; ( ) [ ] { } = >= vs ** ~~ || [] [{\"pattern\":\"x\",\"cmd\":\"1\"}] \
    Ragna Goblin g1 Gob* , hp ac hidden adv +2 -2d6 =5 =é 7/9 max off down str=3 hp=9/9 hp-=1 a=str+1 axe=d20+a axe all csv me \
    macros everyone details short prefix wod dnd5e confirm to mk perfect easy race=5 seed=0.5 seed=7 rrdd u9 wait é 弓🎲 İ ß \u{202e} \0 \x01 \x03 \r \n";

/// A command's name, mostly a verb of it, and then anything.
fn generated(random: &mut Random) -> String {
    let pieces: Vec<&str> = PIECES.split(' ').collect();
    let mut below = |count: usize| random.roll(0, count as i64 - 1).unwrap() as usize;
    let mut text = String::new();
    for _ in 0..[0, 1, 1, 1, 1, 1, 1, 2][below(8)] {
        let command = COMMANDS.all[below(COMMANDS.all.len())];
        text.extend([
            command.name,
            " ",
            command.forms.get(below(command.forms.len() + 1)).map_or("", |form| form.verb),
            " ",
        ]);
    }
    for _ in 0..below(5) {
        text.push_str(&pieces[below(pieces.len())].repeat(if below(40) == 0 {
            below(400)
        } else {
            1
        }));
        text.push_str([" ", " ", ""][below(3)]);
    }
    text
}

/// Ann is answered in English, and Bob in each language in turn. `FUZZ_MESSAGES` sets a longer run.
#[tokio::test]
async fn every_generated_message_gets_an_answer_that_fits_each_platform() {
    let folder = TempDir::new().unwrap();
    let router = open(&folder, Dice::fixed(Random::seeded(1)), &COMMANDS).await;
    let mut random = Random::seeded(2);
    let panicked = Vec::from_iter(
        Language::all()
            .map(|language| language.scope(|| text!("general-something-went-wrong-inside"))),
    );
    for count in 0..std::env::var("FUZZ_MESSAGES").map_or(2_000, |count| count.parse().unwrap()) {
        if count % 100 == 0 {
            let code = Language::CODES[count / 100 % Language::CODES.len()];
            ask(&router, "bob", "#0", message(&format!("language {code}"))).await;
        }
        let text = generated(&mut random);
        let input = if count % 7 == 0 { Input::Button(text.clone()) } else { message(&text) };
        let replies =
            ask(&router, ["ann", "bob"][count % 2], &format!("#{}", count / 500), input).await;
        // Brackets that hold no roll get no answer.
        assert!(!replies.is_empty() || (text.contains("[[") && text.contains("]]")), "{text:?}");
        for reply in replies {
            let content = dicebot_discord::markup::render(&reply).content;
            assert!(
                (1..=2_000).contains(&content.chars().count())
                    && !panicked.iter().any(|apology| content.contains(apology)),
                "{text:?} gave {content:?}"
            );
            let lines = dicebot_irc::markup::render(&reply, 400);
            assert!(
                (1..=if reply.is_roll { 4 } else { 8 }).contains(&lines.len()),
                "{text:?} gave {lines:?}"
            );
            let is_safe = |line: &String| {
                line.len() <= 400
                    && !line.contains(|c: char| c.is_control() && !"\x02\x03\x0f".contains(c))
                    && !line.starts_with(['!', '/', '.'])
            };
            assert!(lines.iter().all(is_safe), "{text:?} gave {lines:?}");
        }
    }
}

#[tokio::test]
async fn no_help_page_is_cut_in_any_language() {
    let folder = TempDir::new().unwrap();
    let router = open(&folder, Dice::fixed(Random::seeded(1)), &COMMANDS).await;
    let commands = COMMANDS.all.iter().map(|command| format!("help {}", command.name));
    let systems = router.app.systems.keys().map(|name| format!("system help {name}"));
    let others = ["help", "help dice", "conf", "setup"].map(String::from);
    let pages = Vec::from_iter(commands.chain(systems).chain(others));
    let letters = |text: &str| text.replace(|sign: char| !sign.is_alphabetic(), "");
    let mut cut = Vec::new();
    for code in Language::CODES {
        ask(&router, "ann", "#dice", message(&format!("language {code}"))).await;
        for page in &pages {
            let reply = ask(&router, "ann", "#dice", message(page)).await.remove(0);
            let on_discord = dicebot_discord::markup::render(&reply).content;
            let on_irc = dicebot_irc::markup::render(&reply, 400).concat();
            for (platform, shown) in [("Discord", on_discord), ("IRC", on_irc)] {
                let is_cut = letters(&shown) != letters(&plain::text(&reply.whole()));
                cut.extend(is_cut.then(|| format!("{page} in {code} on {platform}")));
            }
        }
    }
    assert_eq!(cut, [""; 0]);
}
