//! Game systems: their arguments, their odds, and rolling dice again.

use std::collections::BTreeMap;

use diceparser::{
    Choice, Command, Context, Error, Limits, Macro, Notation, Number, Roll, Roller, Scripted,
    Stats, System, Systems,
};

const PACK: &str = r#"
[pool]
keywords = ["pool"]
short = ["try+"]
number_first = true
arguments.size = { kind = "number", position = 1, min = 1, max = 30 }
arguments.target = { kind = "number", position = 2, words = ["tn"], default = 5, min = 2, max = 6 }
arguments.grade = { kind = "choice", choices = { hard = 2, "very hard" = 3 }, default = 1 }
arguments.help = { kind = "count", up = ["b", "boon"], down = ["p"], min = -2, max = 2 }
arguments.edge = { kind = "flag", words = ["edge"] }
codes = ["b", "p"]
unsupported.luck = "spend it by hand"
steps = [
    "dice = (size + help + pushed)d6 explode >= (if edge then 6 else 7)",
    "total = hits(dice >= target)",
    "ones = count_dice(dice = 1)",
]
working = "{total|hit|hits} of {grade} ({@dice})"
outcomes = [
    { id = "won", when = "total >= grade", text = "Won", success = true },
    { id = "lost", when = "ones < 2", text = "Lost", success = false },
    { id = "botch", text = "Botch", success = false, fumble = true },
]
push = { rerolls.dice = "face < target and face > 1" }

[check]
keywords = ["check"]
arguments.bonus = { kind = "modifier" }
arguments.dc = { kind = "number", words = ["dc"], default = 0 }
arguments.luck = { kind = "either", up = ["adv"], down = ["dis"] }
steps = [
    "die = if luck < 0 then 2d6 keep lowest 1 else (1 + luck)d6 reroll 1 keep 1",
    "total = die + bonus",
]
working = "{@die}{+bonus}"
outcomes = [
    { id = "total", when = "not given(dc)" },
    { id = "pair", when = "highest(die, 2) = 12", text = "Pair", success = true, critical = true },
    { id = "pass", when = "total >= dc", text = "Pass", success = true },
    { id = "fail", text = "Fail", success = false },
]

[fear]
keywords = ["fear"]
arguments.nerve = { kind = "number", position = 1, stat = ["nerve"], spend = "loss" }
arguments.mild = { kind = "number", after = ["/"], dice = true }
arguments.grave = { kind = "number", words = ["/"], dice = true }
steps = ["total = d6", "loss = if total <= nerve then mild else grave"]
working = "({@total})"
outcomes = [{ id = "shaken", text = "Lose {loss}" }]
"#;

fn systems() -> Systems {
    [System::new("test", &toml::from_str(PACK).unwrap()).unwrap()].into_iter().collect()
}

fn parse(text: &str) -> Result<Command, Error> {
    let variables = BTreeMap::from([("low".to_owned(), Number::from(-2))]);
    let mut stats = Stats::new();
    for (name, value) in [("dex", 1), ("hard luck", 2), ("nerve", 3), ("edge", 1)] {
        stats.set_number(name, value.into());
    }
    Context::new().systems(&systems(), &[]).variables(&variables).stats(&stats).parse(text)
}

fn roll(text: &str, faces: &[i64]) -> Roll {
    let roll = parse(text).and_then(|command| command.roll(&mut Scripted::new(faces.to_vec())));
    let roll = roll.unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(roll.faces_used(), faces.len(), "{text}");
    roll
}

#[test]
fn arguments_come_in_any_order_and_other_words_are_the_comment() {
    let cases: &[(&str, &[i64], &str, &str)] = &[
        ("pool 2", &[5, 1], "Won: 1 hit of 1 (5*, 1)", ""),
        ("2POOL6", &[5, 1], "Lost: 0 hits of 1 (5, 1)", ""),
        ("pool Very-Hard tn 4 2", &[5, 4], "Lost: 2 hits of 3 (5*, 4*)", ""),
        ("pool 2 climb, hard # 2nd", &[5, 1], "Lost: 1 hit of 2 (5*, 1)", "climb, 2nd"),
        ("pool 1 b shoot 2 guards", &[5, 1], "Won: 1 hit of 1 (5*, 1)", "shoot 2 guards"),
        ("pool 1 +2 boon", &[5, 1, 1], "Won: 1 hit of 1 (5*, 1, 1)", ""),
        ("pool 1 2nd try", &[5], "Won: 1 hit of 1 (5*)", "2nd try"),
        ("pool drive a truck 1", &[5], "Won: 1 hit of 1 (5*)", "drive a truck"),
        ("pool 1 Secure an Advantage", &[5], "Won: 1 hit of 1 (5*)", "Secure an Advantage"),
        ("check shove the ogre dc 4", &[4], "Pass: 4", "shove the ogre"),
        ("check+1 vs poison", &[4], "5 = 4 + 1", "vs poison"),
        ("check+1 stab goblin 2", &[4], "5 = 4 + 1", "stab goblin 2"),
        ("check stealth+1", &[4], "5 = 4 + 1", "stealth"),
        ("check+1 what is the dc", &[4], "5 = 4 + 1", "what is the dc"),
        ("pool 1 bb p", &[1, 1], "Botch: 0 hits of 1 (1, 1)", ""),
        ("pool 1 (hard)", &[5], "Lost: 1 hit of 2 (5*)", ""),
        ("pool 1 dice", &[5], "Won: 1 hit of 1 (5*)", "dice"),
        ("pool one tn six", &[5], "Lost: 0 hits of 1 (5)", ""),
        ("pool 1 4 two boon", &[5, 1, 1], "Won: 1 hit of 1 (5*, 1, 1)", ""),
        ("pool 1 two guards", &[5], "Won: 1 hit of 1 (5*)", "two guards"),
        ("check+1 two weapon fighting", &[4], "5 = 4 + 1", "two weapon fighting"),
        ("check+1 - two weapon fighting", &[4], "5 = 4 + 1", "two weapon fighting"),
        ("check+1 dis-arm the trap", &[4], "5 = 4 + 1", "dis-arm the trap"),
        ("pool b 1", &[2, 2], "Lost: 0 hits of 1 (2, 2)", ""),
        ("pool 1+dex *grins*", &[2, 6], "Won: 1 hit of 1 (2, 6*) · dex = 1", "*grins*"),
        ("pool hard luck", &[2, 6], "Won: 1 hit of 1 (2, 6*) · hard luck = 2", ""),
        ("pool dex 2", &[2], "Won: 1 hit of 1 (2*) · dex = 1", ""),
        ("pool 1 edge", &[6, 5], "Won: 2 hits of 1 (11 [6,5]*)", ""),
        ("check dc 5 adv +1-1d4", &[1, 3, 5, 2], "Fail: 1→5, ~3~ + 1 - 1d4 (2)", ""),
        ("check adv dis ${low} dc1", &[3], "Pass: 3 - 2 · low = -2", ""),
        ("check+1*2", &[3], "5 = check (3) + 1 * 2", ""),
        ("check 2;$1*2", &[3], "5 = 3 + 2\n10 = $1 (5) * 2", ""),
        ("2 check dc4", &[3, 4], "Fail: 3\nPass: 4", ""),
        ("check dc4 hit; 1d8 harm", &[4, 7], "Pass: 4 # hit\n7 = 1d8 (7) # harm", "hit; harm"),
        ("fear 1/1d6+1", &[2], "Lose 1 (2) · nerve = 3", ""),
        ("fear 1 1d4/1d6+1", &[2, 4], "Lose 5 (2) · grave 4", ""),
        ("pool edge", &[5], "Won: 1 hit of 1 (5*) · edge = 1", ""),
        ("check+1d4[bless] dc4.", &[2, 2], "Pass: 2 + 1d4 (2)", "[bless]"),
        ("check+max(1,2) push the door", &[2], "4 = check (2) + max(1,2)", "push the door"),
        ("1d6; pool", &[2], "2 = 1d6 (2)", "pool"),
    ];
    for (text, faces, working, comment) in cases {
        let roll = roll(text, faces);
        assert_eq!((roll.working().as_str(), roll.comment()), (*working, *comment), "{text}");
        let replayed = roll.record().unwrap().replay(&systems(), Limits::default());
        assert_eq!(replayed.unwrap().working(), *working, "{text}");
    }
    assert_eq!(
        roll("fear 1/2", &[6]).system_rolls().next().unwrap().spends(),
        [("nerve".into(), 2.into())]
    );
}

#[test]
fn what_a_roll_cannot_take_is_refused() {
    let cases = [
        ("pool 0", "size must be from 1 to 30, and this is 0"),
        ("pool ${low}", "this is -2"),
        ("pool 3 ${low}", "target must be from 2 to 6"),
        ("pool 3 sneaking luck", "cannot apply “luck”: spend it by hand"),
        ("pool 3 with advantage", "no rule “advantage”"),
        ("pool 3 push", "type push by itself"),
        ("pool 3 hard very hard", "grade is given twice"),
        ("pool 3 b3", "help must be from -2 to 2"),
        ("3pool4+1", "could mean several things"),
        ("pool 3*2", "*2 is not part"),
        ("pool 3+dexx", "no stat named dexx"),
        ("pool 99999999999999999999", "no number here can be over"),
        ("check dc", "“dc” needs a number"),
        ("2 fear 1/", "“/” needs a number"),
        ("2 check dc", "“dc” needs a number"),
        ("check+2d6k1 dc4", "can only add numbers and plain dice"),
        ("check*2 adv", "and not *2"),
        ("pool 3.5", "whole numbers"),
        ("pool 3 tn 4 +1", "could mean several things"),
        ("pool dex 2 2 2", "what the 2 is for"),
    ];
    for (text, cause) in cases {
        let error = parse(text).err().unwrap_or_else(|| panic!("{text} rolls"));
        assert!(error.to_string().contains(cause) && !error.is_chatter(), "{text}: {error}");
    }
    let form = "write it as pool SIZE [TARGET] [b|p] [hard|very hard] [edge]";
    assert_eq!(parse("pool 0").unwrap_err().hint(), Some(form));
}

#[test]
fn a_rule_word_amid_prose_is_asked_about() {
    let cases: &[(&str, &[&str])] = &[
        ("pool 3 a hard climb", &["pool 3 hard # a climb", "pool 3 # a hard climb"]),
        ("pool 3 b hard to see # x", &["pool 3 b hard # to see x", "pool 3 b # hard to see x"]),
        ("pool 3 no hard; 1d6", &["pool 3 hard \"no\"; 1d6", "pool 3 \"no hard\"; 1d6"]),
        ("pool 3 hard-won", &["pool 3 hard", "pool 3 # hard-won"]),
        ("check 1 plus two", &["check 1 +2", "check 1 # plus two"]),
        ("fear 2 1d6", &["fear 2 0/1d6"]),
        ("pool 3 hard or very hard", &["pool 3 hard # or very hard", "pool 3 # hard or very hard"]),
        ("pool 3 adv as I flank", &["pool 3 # adv as I flank"]),
        ("pool 3 very hard?! no", &["pool 3 very hard # ?! no", "pool 3 # very hard?! no"]),
        ("pool 3 dc 4", &["pool 3 # dc 4"]),
        ("pool dex nerve", &["pool dex+nerve", "pool dex # nerve"]),
        ("fear 1/2 @bob", &["fear 1/2 # @bob"]),
        ("check ${low} no adv", &["check ${low} adv # no", "check ${low} # no adv"]),
        ("check 1 w/adv", &["check 1 adv", "check 1 # w/adv"]),
        ("check 1 in the dark -2", &["check 1 -2 # in the dark", "check 1 # in the dark -2"]),
        ("check 1 flanking+2", &["check 1 +2 # flanking", "check 1 # flanking+2"]),
        ("pool 3 4 tn about 5", &["pool 3 4 # tn about 5"]),
        ("check stealth 4", &["check +4 # stealth", "check dc 4 # stealth", "check # stealth 4"]),
        ("check 1 plus 2", &["check 1 +2", "check 1 # plus 2"]),
        ("check 1 1d4", &["check 1 +1d4", "check 1 # 1d4"]),
        ("check dc 3+2", &["check dc 3 +2", "check dc (3+2)"]),
        ("repeat(check no adv,2)", &["repeat(check adv,2) # no", "repeat(check,2) # no adv"]),
    ];
    for (text, offers) in cases {
        let error = parse(text).err().unwrap_or_else(|| panic!("{text} rolls"));
        assert!(error.is_question() && !error.is_chatter(), "{text}: {error}");
        assert_eq!(error.offers(), *offers, "{text}");
    }
}

#[test]
fn ordinary_words_need_the_system_on_and_macros_go_first() {
    let (systems, on) = (systems(), ["test".to_owned()]);
    let off = Context::new().systems(&systems, &[]);
    for text in ["try+3", "pool", "pool party", "check this out", "poolside 3"] {
        assert!(off.parse(text).unwrap_err().is_chatter(), "{text}");
    }
    let context = Context::new().systems(&systems, &on);
    assert!(context.parse("try+3").is_ok() && context.parse("try 3").is_err());
    assert!(!context.parse("pool party").unwrap_err().is_chatter());
    assert!(off.clone().notation(Notation::Maiden).parse("pool 3").is_ok());

    let macros = [("check", "1d4"), ("ar", "xx"), ("swim", "pool 2")]
        .map(|(a, b)| Macro::literal(a, b).unwrap());
    let text = |typed| off.clone().macros(&macros).parse(typed).unwrap().text().to_owned();
    assert_eq!(
        ["check+1", "pool 2 hard", "swim edge"].map(text),
        ["1d4+1", "pool 2 hard", "pool 2 edge"]
    );
}

/// Gives every sequence of faces in turn, but for those that are too rare to matter.
#[derive(Default)]
struct Odometer {
    faces: Vec<(i64, i64)>,
    drawn: usize,
    rolls: f64,
}

impl Roller for Odometer {
    fn roll(&mut self, low: i64, high: i64) -> Result<i64, Error> {
        if self.drawn == self.faces.len() {
            self.faces.push((low, if self.rolls > 1e9 { low } else { high }));
        }
        self.rolls *= (self.faces[self.drawn].1 - low + 1) as f64;
        self.drawn += 1;
        Ok(self.faces[self.drawn - 1].0)
    }
}

#[test]
fn a_formulas_pool_has_the_odds_of_the_same_dice_typed() {
    for (formula, typed) in [
        ("20d10 reroll 1 explode >= 9 keep 5", "20d10r1e[>=9]k5"),
        ("30d6 reroll < 3 keep lowest 2", "30d6r[<3]kl2"),
        ("40dF keep 50", "40d[-1..1]"),
        ("20d6 keep 0", "20d6k0"),
    ] {
        let pack = format!(
            "roll = {{ keywords = ['try'], steps = ['total = {formula}'], outcomes = [{{ id = 'total' }}] }}"
        );
        let systems = Systems::from_iter(System::new("test", &toml::from_str(&pack).unwrap()));
        let context = Context::new().systems(&systems, &[]);
        let [got, expected] = ["try", typed]
            .map(|text| context.parse(text).unwrap().odds(&mut Scripted::new([])).unwrap());
        assert_eq!(got.outcomes().len(), expected.outcomes().len(), "{formula}");
        for (got, expected) in got.outcomes().iter().zip(expected.outcomes()) {
            assert!(
                got.0 == expected.0 && (got.1 - expected.1).abs() < 1e-12,
                "{formula}: {got:?}"
            );
        }
    }
}

#[test]
fn odds_agree_with_every_roll() {
    for text in
        ["pool 4 hard", "pool 2 edge tn4", "check adv+1d4 dc7", "check dis dc3", "fear 1d4/1d6"]
    {
        let (command, mut dice) = (parse(text).unwrap(), Odometer::default());
        let (mut by_id, mut mean) = (BTreeMap::<String, f64>::new(), 0.0);
        loop {
            (dice.drawn, dice.rolls) = (0, 1.0);
            let roll = command.roll(&mut dice).unwrap();
            let id = roll.system_rolls().next().unwrap().outcome().id.clone();
            *by_id.entry(id).or_default() += dice.rolls.recip();
            mean += roll.number().unwrap().to_f64() / dice.rolls;
            while dice.faces.pop_if(|(face, high)| face == high).is_some() {}
            let Some((face, _)) = dice.faces.last_mut() else { break };
            *face += 1;
        }
        let odds = command.odds(&mut Scripted::new([])).unwrap();
        assert!(odds.is_exact() && (odds.summary().unwrap().mean - mean).abs() < 1e-6, "{text}");
        assert_eq!(odds.system_outcomes().len(), if by_id.len() > 1 { by_id.len() } else { 0 });
        for (outcome, chance) in odds.system_outcomes() {
            assert!((by_id[&outcome.id] - chance).abs() < 1e-6, "{text}: {outcome:?}");
        }
    }
    let odds = parse("pool 2").unwrap().odds(&mut Scripted::new([])).unwrap();
    assert_eq!(
        Vec::from_iter(odds.system_outcomes().iter().map(|it| &it.0.name)),
        ["Won", "Lost", "Botch"]
    );
    assert!((odds.success().unwrap() - 5.0 / 9.0).abs() < 1e-12);
}

fn again(roll: &Roll, choice: Choice, faces: &[i64]) -> Result<Roll, Error> {
    let reroll = roll.record().unwrap().reroll(&choice, &systems(), Limits::default())?;
    let mut faces = Scripted::new(faces.to_vec());
    let roll = reroll.roll(&mut faces)?;
    assert!(faces.roll(i64::MIN, i64::MAX).is_err(), "faces are left over");
    let replayed = roll.record().unwrap().replay(&systems(), Limits::default());
    assert_eq!(replayed.unwrap().working(), roll.working());
    Ok(roll)
}

#[test]
fn a_reroll_keeps_every_other_die() {
    type Faces = &'static [i64];
    let cases: &[(&str, Faces, Faces, Faces, &str)] = &[
        ("4d6k3", &[1, 5, 1, 2], &[1, 2], &[6, 4], "15 = 4d6k3 (6, 5, 4, ~1~)"),
        ("2d6!;1d8", &[1, 3, 7], &[1], &[6, 2], "11 = 2d6! (6, 2, 3)\n7 = 1d8 (7)"),
        ("2d6!;1d8", &[6, 3, 2, 7], &[2], &[4], "13 = 2d6! (6, 4, 3)\n7 = 1d8 (7)"),
        ("2d6!;1d8", &[6, 3, 2, 7], &[6], &[4], "7 = 2d6! (4, 3)\n7 = 1d8 (7)"),
        ("2d6e", &[6, 3, 2], &[2], &[5], "14 = 2d6e (11 [6,5], 3)"),
        ("2d6r1", &[1, 4, 2], &[2], &[5], "9 = 2d6r1 (5, 4)"),
        ("(1d2)d6+1d8", &[1, 4, 8], &[1], &[2, 3], "15 = (1d2 (2))d6 (4, 3) + 1d8 (8)"),
        ("3 1d6", &[1, 2, 3], &[2], &[6], "1, 6, 3 = 3 rolls of 1d6 (1 | 6 | 3) · sum 10"),
        ("pool 2", &[1, 2], &[1], &[6], "Won: 1 hit of 1 (6*, 2)"),
    ];
    for (text, first, chosen, new, working) in cases {
        let choice = Choice::Showing(chosen.iter().map(|&face| face.into()).collect());
        let rerolled = again(&roll(text, first), choice, new).unwrap();
        assert_eq!((rerolled.working(), rerolled.rerolls()), (working.to_string(), 1), "{text}");
    }
    let refusal = |text, faces, face: i64| {
        again(&roll(text, faces), Choice::Showing(vec![face.into(); 2]), &[])
            .unwrap_err()
            .to_string()
    };
    assert_eq!(refusal("2d6", &[1, 2], 1), "no other die shows 1; choose from 1, 2");
    assert_eq!(refusal("2du6", &[1, 2], 1), "no die shows 1");
}

#[test]
fn a_push_follows_the_rule_and_only_once() {
    let push = |roll: &Roll, faces: &[i64]| again(roll, Choice::Push(Vec::new()), faces);
    let pushed = push(&roll("pool 3 hard", &[1, 3, 5]), &[6, 2]).unwrap();
    assert_eq!(pushed.working(), "Won: 2 hits of 2 (1, 6*, 5*, 2)");
    assert!(push(&pushed, &[]).unwrap_err().message().contains("as often as"));
    assert!(push(&roll("pool 1", &[6]), &[]).unwrap_err().message().contains("no dice"));
    assert!(push(&roll("1d6", &[2]), &[]).unwrap_err().message().contains("only a game system"));
    assert!(pushed.record().unwrap().replay(&Systems::default(), Limits::default()).is_err());
}

#[test]
fn a_mistake_in_a_pack_has_its_key() {
    let cases = [
        ("total = die + bonus", "total = dye + bonus", "check.steps.1", "named dye"),
        ("total = die + bonus", "total = count(die > die)", "check.steps.1", "a step before it"),
        ("total = die + bonus", "total = (die", "check.steps.1", "expected )"),
        ("{@die}{+bonus}", "{@die", "check.working", "never closed"),
        ("when = \"ones < 2\", ", "", "pool.outcomes.1.when", "needs a when"),
        ("rerolls.dice", "rerolls.ones", "pool.push.rerolls.ones", "rolls dice"),
        ("words = [\"edge\"]", "words = [\"b\"]", "pool.arguments.help", "told from edge"),
    ];
    for (right, wrong, key, cause) in cases {
        let error =
            System::new("test", &toml::from_str(&PACK.replace(right, wrong)).unwrap()).unwrap_err();
        assert_eq!(error.key.join("."), format!("rolls.{key}"));
        assert!(error.mistake.to_string().contains(cause), "{error}");
    }
}

/// What `text` becomes where `crit` doubles dice, its warnings, and its offers.
fn with_crit(text: &str) -> Result<String, diceparser::Error> {
    let system = System::new("test", &toml::from_str(PACK).unwrap()).unwrap();
    let systems = Systems::from_iter([system.doubling_dice(&["crit", "brutal"].map(String::from))]);
    let (on, macros) = (["test".to_owned()], [Macro::literal("mace", "1d20;1d8;2d6").unwrap()]);
    let mut stats = Stats::new();
    stats.set_number("str", 3.into());
    for (name, roll) in [
        ("axe", "1d20+str hit; 1d12+str damage"),
        ("flame", "1d20; 1d8; 2d6"),
        ("sting", "1d4 piercing; 1d6 poison"),
        ("smite", "check dc 3; 1d8 damage"),
        ("bolt", "1d20;1d8;5"),
        ("swarm", &format!("1d20+str hit{}", "; 1d4+str bite".repeat(7))),
        ("volley", "1d20 hit; 2 1d8 arrows; 1d4 *sharp*; 1d6 # fire"),
    ] {
        stats.set_roll(name, roll, Notation::DiceParser);
    }
    let context = Context::new().systems(&systems, &on).macros(&macros).stats(&stats);
    let command = context.parse(text)?;
    let code = command.text().strip_suffix(command.comment()).unwrap();
    Ok(code.trim_end_matches([' ', '#']).replace("; ", ";"))
}

#[test]
fn crit_doubles_the_damage_of_its_own_instruction() {
    let cases = [
        ("1d8 crit; 2d4 healing", "2d8;2d4"),
        ("2d4 healing; 1d8+str crit", "2d4;2d8+3"),
        ("2d4; 1d8 crit", "2d4;2d8"),
        ("1d8; 1d20 crit", "2d8;1d20"),
        ("axe crit", "1d20+3;2d12+3"),
        ("axe crit adv; 2d4 healing", "2d20k1+3;2d12+3;2d4"),
        ("flame crit", "1d20;2d8;4d6"),
        ("sting crit", "2d4;2d6"),
        ("smite crit", "check dc 3;2d8"),
        ("bolt crit", "1d20;2d8;5"),
        ("swarm crit adv", &format!("2d20k1+3{}", ";2d4+3".repeat(7))),
        ("volley crit", "1d20;repeat(2d8,2);2d4;2d6"),
        ("2d4; mace crit", "2d4;1d20;2d8;4d6"),
        ("2 mace crit", "repeat(1d20;2d8;4d6,2)"),
        ("1d8 brutal", "2d8"),
        ("1d8+3 crits; 1d6 critted", "2d8+3;2d6"),
        ("1d8 fire +1d6 cold crit", "2d8+2d6"),
        ("(str)d6+1d[2..5] crit", "(2*(3))d6+2d[2..5]"),
        ("repeat(1d20;1d8,2) crit", "repeat(1d20;2d8,2)"),
        ("1d20 I hope for a crit", "1d20"),
        ("1d8+3; sting", "1d8+3;1d4;1d6"),
        ("1d8+3; axe crit adv", "1d8+3;2d20k1+3;2d12+3"),
        ("1d200+4dF crit", "2d200+8dF"),
        ("round(2xd6/3)+1d8[add2] crit", "round(2x2d6/3)+2d8[add2]"),
    ];
    for (typed, code) in cases {
        assert_eq!(with_crit(typed), Ok(code.to_owned()), "{typed}");
    }
}

#[test]
fn a_crit_amid_prose_or_with_nothing_to_double_is_asked_about() {
    let sentences =
        ["not a crit", "didn’t crit", "crit if it hits", "w/o crit", "critical failure"];
    let after_damage =
        sentences.iter().flat_map(|words| [format!("1d8 {words}"), format!("axe {words}")]);
    let others = ["1d6+1du4 crit", "(4d6)dl1 crit", "1d20 crit; 1d8 damage"].map(String::from);
    for typed in after_damage.chain(others) {
        assert!(with_crit(&typed).unwrap_err().is_question(), "{typed}");
    }
    let offers = ["axe adv; 1d6 # fire", "axe adv +1d6 # fire", "axe adv # +1d6 fire"];
    assert_eq!(with_crit("axe adv +1d6 fire").unwrap_err().offers(), offers);
    let with_no_game = parse("1d8 crit; 2d4 healing").unwrap_err();
    assert_eq!(with_no_game.offers(), ["2d8 \"crit\"; 2d4 healing", "1d8 \"crit\"; 2d4 healing"]);
}

#[test]
fn a_number_that_could_belong_elsewhere_is_asked_about() {
    for clear in ["check dc 3 +2", "check dc (3+2)", "check+1 dc 3+2"] {
        assert!(roll(clear, &[2]).warnings().is_empty(), "{clear}");
    }

    assert_eq!(parse("2 pool 3").unwrap_err().offers(), ["2pool 3", "2#pool 3"]);
    for (clear, faces) in [("2pool 3", 2), ("2#pool 3", 6), ("2 pool", 2), ("2 pool tn 3", 2)] {
        assert!(roll(clear, &vec![2; faces]).warnings().is_empty(), "{clear}");
    }
}
