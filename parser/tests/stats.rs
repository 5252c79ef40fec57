//! A character's stats and saved rolls.

use std::collections::BTreeMap;

use diceparser::{
    Command, Context, Error, Limits, Macro, Notation, Roll, Scripted, Stats, Systems,
};

fn ragna() -> Stats {
    let mut stats = Stats::new();
    let numbers =
        [("str", 3), ("dex", -2), ("spot", 5), ("Spot Hidden", 60), ("Сила", 4), ("Maß", 7)];
    for (name, number) in numbers.into_iter().chain([("शक्ति", 8), ("力", 9), ("Art/Craft", 1)])
    {
        stats.set_number(name, number.into());
    }
    for (name, roll) in [
        ("axe", "1d20+str+2 hit; 1d12+str damage"),
        ("bless", "1d4 blessed"),
        ("rage", "axe adv"),
        ("volley", "2 bless"),
        ("ping", "pong"),
        ("pong", "1+ping"),
    ] {
        stats.set_roll(name, roll, Notation::DiceParser);
    }
    stats.set_roll("pool", "3d10>8", Notation::Roll20);
    stats
}

fn roll(text: &str, faces: &[i64]) -> Result<Roll, Error> {
    let variables = BTreeMap::from([("str".to_owned(), 99.into()), ("edge".to_owned(), 6.into())]);
    let macros = [Macro::literal("check", "1d20+str")?, Macro::literal("pot", "d6")?];
    let stats = ragna();
    let context = Context::new().stats(&stats).variables(&variables).macros(&macros);
    let roll = context.parse(text)?.roll(&mut Scripted::new(faces.to_vec()))?;
    assert_eq!(roll.faces_used(), faces.len(), "{text}");
    Ok(roll)
}

#[test]
fn names_stand_for_their_numbers_and_rolls() {
    for (text, faces, result) in [
        ("d20+str", &[10][..], "13"),
        ("d20 - DEX", &[10], "12"),
        ("dex**2", &[], "4"),
        ("d20+spot  hidden+spot", &[10], "75"),
        ("d20+сила+MASS+शक्ति+力+art/craft", &[1], "30"),
        ("(str)d6", &[1, 2, 3], "6"),
        ("2d6c[>=str]", &[2, 3], "1"),
        ("d20+${STR}+${edge}", &[1], "10"),
        ("d20+bless*2", &[1, 3], "7"),
        ("check", &[1], "4"),
        ("2 d20+str", &[1, 2], "4\n5"),
        ("axe", &[10, 6], "15,9"),
        ("AXE adv", &[4, 10, 6], "15,9"),
        ("dis axe", &[4, 10, 6], "9,9"),
        ("axe +bless dis at the orc", &[4, 10, 2, 6], "11,9"),
        ("axe adv +1d4 vs 12", &[4, 10, 2, 6], "17,9"),
        ("d20 plus str", &[4], "7"),
        ("2d6 fire, dex save dc 15", &[4, 1], "5"),
        ("rage dis", &[4, 6], "9,9"),
        ("d6 first; axe", &[1, 10, 6], "1,15,9"),
        ("pool", &[7, 8, 9], "2"),
    ] {
        let roll = roll(text, faces).unwrap_or_else(|error| panic!("{text}: {error}"));
        let answers = roll.result().lines().map(|line| line.split(" - ").next().unwrap());
        assert_eq!(answers.collect::<Vec<_>>().join("\n"), result, "{text}");
        assert_eq!(roll.warnings(), [], "{text}");
        let replayed =
            roll.record().unwrap().replay(&Systems::default(), Limits::default()).unwrap();
        assert_eq!(replayed.working(), roll.working());
    }
    assert!(roll("volley", &[1, 2]).is_ok() && roll("2 axe", &[1, 2, 3, 4]).is_ok());
    assert!(roll("d100 <= spot hidden", &[60]).unwrap().working().ends_with("success"));
}

#[test]
fn words_after_a_roll_stay_words() {
    assert_eq!(roll("d20+str str check, as dex is lower", &[1]).unwrap().result(), "4");
    assert_eq!(roll("d20+str # + dex", &[1]).unwrap().comment(), "+ dex");
    for (typed, offers) in [
        ("d20 str", &["d20+str", "d20 # str"][..]),
        ("d100 spot hidden", &["d100<=spot hidden", "d100 # spot hidden"]),
        ("d20+5 - dex save", &["d20+5 # dex save", "d20+5-dex save"]),
        ("axe +1d6 fire", &["axe; 1d6 # fire", "axe +1d6 # fire", "axe # +1d6 fire"]),
        ("d20+str @bob", &["d20+str # @bob"]),
        ("d8 bless", &["d8+bless", "d8; bless", "d8 # bless"]),
        ("axe lost my advantage", &["axe # lost my advantage", "axe adv # lost my advantage"]),
    ] {
        assert_eq!(roll(typed, &[]).unwrap_err().offers(), offers);
    }
    assert_eq!(roll("str save", &[]).unwrap_err().offers(), ["d20+str save"]);
    assert_eq!(roll("str d20", &[]).unwrap_err().offers(), ["d20 # str"]);
}

#[test]
fn what_rolled_without_stats_rolls_the_same_with_them() {
    let stats = ragna();
    for line in include_str!("cases/observed.jsonl")
        .lines()
        .chain(include_str!("cases/manual.jsonl").lines())
    {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = case["command"].as_str().unwrap();
        if let Ok(plain) = Command::parse(text) {
            assert_eq!(Context::new().stats(&stats).parse(text).unwrap().text(), plain.text());
        }
    }
}

#[test]
fn an_unknown_name_suggests_the_nearest() {
    for (typed, offer) in [
        ("d20+dxe", "d20+dex"),
        ("d20+strength save", "d20+str save"),
        ("d20+${stt}", "d20+${str}"),
        ("axee adv", "axe adv"),
    ] {
        let error = roll(typed, &[]).unwrap_err();
        assert!(!error.is_chatter() && error.offers() == [offer], "{typed}: {error}");
    }
    assert_eq!(roll("d20+wis", &[]).unwrap_err().missing_stat(), Some("wis"));
    assert!(roll("play x", &[]).unwrap_err().is_chatter());
}

#[test]
fn saved_rolls_end_however_they_name_each_other() {
    assert!(roll("ping", &[]).is_err());
    assert!(roll("1+axe", &[]).unwrap_err().message().contains("by itself"));
    let mut stats = Stats::new();
    stats.set_roll("again", "2 again", Notation::DiceParser);
    for level in 0..9 {
        let next = vec![format!("r_{}", level + 1); 9];
        stats.set_roll(&format!("r_{level}"), &next.join("+"), Notation::DiceParser);
        stats.set_roll(
            &format!("s_{level}"),
            &next.join(";").replace('r', "s"),
            Notation::DiceParser,
        );
    }
    stats.set_roll("r_9", "d6", Notation::DiceParser);
    stats.set_roll("s_9", "d6", Notation::DiceParser);
    assert_eq!(stats.named_in("2 again; adv r_9"), ["again", "r_9"]);
    for text in ["r_0", "s_0"] {
        assert!(Context::new().stats(&stats).parse(text).is_err(), "{text}");
    }
}

#[test]
fn a_name_that_means_something_in_a_roll_is_refused() {
    for name in [
        "d6",
        "D20",
        "dF",
        "d",
        "d20 bonus",
        "k3",
        "e6",
        "max",
        "floor",
        "adv",
        "Crit",
        "2nd",
        "a+b",
        "",
    ] {
        assert!(Stats::check_name(name).is_err(), "{name}");
    }
    for name in ["dex", "KL", "s", "ac", "defense", "dodge", "spell1", "Firearms (Handgun)", "शक्ति"]
    {
        assert_eq!(Stats::check_name(name), Ok(()), "{name}");
    }
}
