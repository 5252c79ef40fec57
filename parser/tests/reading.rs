//! What people type from other habits: the readings, the questions and the offers.

use std::collections::BTreeMap;

use diceparser::{
    Ambiguity, Command, Context, ErrorKind, Limits, Link, Macro, Notation, Number, Random,
    ReadingError, Relation, Roll, Scripted, SyntaxError, SyntaxHint, Systems,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn macros(pairs: &[(&str, &str)]) -> Vec<Macro> {
    let build = |&(pattern, command): &(&str, &str)| {
        Macro::new(pattern, command, pattern.starts_with('^')).unwrap()
    };
    pairs.iter().map(build).collect()
}

fn some_macros() -> Vec<Macro> {
    macros(&[
        ("con", "1d20+2"),
        ("sword", "1d20+3;1d8+3"),
        ("best", "k1"),
        ("twice", "1d20;1d20"),
        ("burn", "2d6 # fire"),
        ("sneak", "1d20+5 adv"),
        ("bless", "+${bless}"),
        (r"^sw(\d+)$", r#"[1d\1e,1d6e]k1;"got $1""#),
    ])
}

fn rolled(command: &Command) -> Roll {
    command.roll(&mut Random::seeded(1)).unwrap()
}

#[track_caller]
fn assert_read(context: &Context<'_>, cases: &[(&str, &str)]) {
    for (typed, text) in cases {
        let command = context.parse(typed).unwrap_or_else(|error| panic!("{typed}: {error}"));
        assert_eq!(command.text(), *text, "{typed}");
        assert_eq!(rolled(&command).warnings(), [], "{typed}");
    }
}

fn offers(context: &Context<'_>, typed: &str) -> Vec<String> {
    context.parse(typed).map_or_else(|error| error.offers().to_vec(), |it| it.offers().to_vec())
}

#[test]
fn other_habits_are_read() {
    let cases = [
        ("6 4d6k3 stats", "repeat(4d6k3,6) # stats"),
        ("6 times 4d6k3", "repeat(4d6k3,6)"),
        ("a d20", "d20"),
        ("4d6 minus lowest", "4d6dl1 # minus lowest"),
        ("RR 2 d20+1", "repeat(d20+1,2)"),
        ("3#1d12+2", "repeat(1d12+2,3)"),
        ("3 d20;$1+2", "repeat(d20;$1+2,3)"),
        ("3 dF", "repeat(dF,3)"),
        ("6 4d6k3; 1d20", "repeat(4d6k3,6);1d20"),
        ("3#goblins", "3 # goblins"),
        ("3#1d20+5;1d8", "repeat(1d20+5,3);1d8"),
        ("1d8; 3#1d20", "1d8;repeat(1d20,3)"),
        ("5 # d20 fails", "5 # d20 fails"),
        ("100 # d100 target", "100 # d100 target"),
        ("r2к6", "2d6"),
        ("roll2к6", "2d6"),
        ("r1W20", "1d20"),
        ("1d20+5; 1d20+3 adv", "1d20+5;2d20k1+3 # adv"),
        ("1d20; 1d20 dis", "1d20;2d20kl1 # dis"),
        ("1d20; 1d8 dis", "2d20kl1;1d8 # dis"),
        ("adv 1d20+5; 1d20+3", "2d20k1+5;1d20+3 # adv"),
        ("2д6+1W4", "2d6+1d4"),
        ("３　２ｄ６　攻撃！", "repeat(2d6,3) # 攻撃！"),
        ("1к20 урон ２", "1d20 # урон ２"),
        ("2d6 －１", "2d6 -1"),
        ("２ｄ６;\"命中！\"", "2d6;\"命中！\""),
        ("Rd20", "d20"),
        ("1d20 + 1 d 4", "1d20 + 1d4"),
        ("2 к 6", "2d6"),
        ("1d20+5🔥", "1d20+5 # 🔥"),
        ("1d20 <:axe:12>", "1d20 # <:axe:12>"),
        ("2d20 kh (stealth)", "2d20 kh # (stealth)"),
        ("1d20 30ft away", "1d20 # 30ft away"),
        ("1d20 minion2", "1d20 # minion2"),
        ("d20 hit; 1d8; $2+1 more", "d20;1d8;$2+1 # hit; ; more"),
        ("1d20 attack; 2 goblins left", "1d20 # attack; 2 goblins left"),
        ("1d4+d20+1d20 Adv", "1d4+2d20k1+1d20 # Adv"),
        ("with disadvantage 1d20r1+5", "2d20r1kl1+5 # with disadvantage"),
        ("1d20>=15 adv # why", "(2d20k1)>=15 # adv # why"),
        ("d20+5 adv DC15", "2d20k1+5 DC15 # adv"),
        ("d20 hit; d20 save dis", "d20;2d20kl1 # hit; save dis"),
        ("3 d20 adv", "repeat(2d20k1,3) # adv"),
        ("1d20 adv stealth dis", "1d20 adv stealth dis"),
        ("d66", "d6*10+d6"),
        ("1d66+1 omen", "(d6*10+d6)+1 # omen"),
        ("2d66", "2d66"),
        ("1d[1..66]", "1d[1..66]"),
    ];
    assert_read(&Context::new(), &cases);
}

#[test]
fn rule_words_count_among_names_and_codes_before_prose() {
    let cases = [
        ("d20+5 stealth with advantage", "2d20k1+5 # stealth with advantage"),
        ("d20 (dis), dex save", "2d20kl1 # (dis), dex save"),
        ("d20+5 adv because I flank him", "2d20k1+5 # adv because I flank him"),
        ("d20+5 shove the ogre dc 15", "d20+5 dc 15 # shove the ogre"),
        ("d20+5 stealth >= 15", "d20+5 >= 15 # stealth"),
        ("1d20 adv +5", "2d20k1+5 # adv"),
        ("1d20 dis+5", "2d20kl1+5 # dis"),
        ("d20 adv +1d4 ac 12 at the orc", "2d20k1+1d4 ac 12 # adv at the orc"),
        ("d20+5 bless +d4", "d20+5+d4 # bless"),
        ("d20+5+1d4 bless", "d20+5+1d4 bless"),
        ("2d20k1+5 advantage", "2d20k1+5 advantage"),
        ("d20 minus 1d4 # bane", "d20-1d4 # bane"),
        ("d20 plus 5; 1d8 damage", "d20+5;1d8 # damage"),
        ("3 4d6 drop the lowest", "repeat(4d6dl1,3) # drop the lowest"),
        ("2d20+3 KL", "2d20kl1+3 # KL"),
        ("8d6 fire, dex save dc 15", "8d6 fire, dex save dc 15"),
        ("d20;\"[adv]\"", "d20;\"[adv]\""),
        ("d20+1L[adv]", "d20+1L[adv]"),
        ("d20+5, adv", "2d20k1+5 # adv"),
        ("d20+5: I sneak in", "d20+5 # I sneak in"),
        ("d20+5 - I sneak in", "d20+5 # I sneak in"),
        ("d20+5 -> goblin 2", "d20+5 # goblin 2"),
        ("d20+5 stealth DC: 15", "d20+5 DC 15 # stealth"),
        ("d20 attack +2hit", "d20+2 # attack hit"),
        ("d20 at a disadvantage", "2d20kl1 # at a disadvantage"),
        ("5d6 drop two lowest", "5d6dl2 # drop two lowest"),
        ("4d6 keep the highest three", "4d6k3 # keep the highest three"),
        ("d20 plus five", "d20+5"),
        ("d20 minus One", "d20-1"),
        ("d20+5 dc fifteen", "d20+5 dc 15"),
        ("d20+5 shove the ogre dc twenty-five", "d20+5 dc 25 # shove the ogre"),
        ("d20+7 dis advantage", "2d20kl1+7 # dis advantage"),
        ("d20+5 dis-advantage", "2d20kl1+5 # dis-advantage"),
        ("d20+5 sneak-attack adv", "2d20k1+5 # sneak-attack adv"),
        ("d20+5 advantage on attack", "2d20k1+5 # advantage on attack"),
        ("d20+5 dis - arm wrestling", "2d20kl1+5 # dis - arm wrestling"),
        ("d20+7 -- athletics", "d20+7 # athletics"),
        ("7 x2", "7 x2"),
        ("d20+5 DC is 15", "d20+5 DC 15"),
        ("d20 plus my 3", "d20+3"),
        ("d20 roll twice take higher", "2d20k1 # roll twice take higher"),
        ("d20 + 5 - 2 cover", "d20 + 5 - 2 cover"),
        ("d20 goblin 2", "d20 goblin 2"),
        ("2d6 lower the rope", "2d6 lower the rope"),
        ("2d6 read the letter", "2d6 read the letter"),
        ("8d6 fireball, half on a save", "8d6 fireball, half on a save"),
        ("2d6 I take advantage", "2d6 I take advantage"),
        ("d20 \"no adv\"; d8", "d20;d8 # \"no adv\""),
    ];
    assert_read(&Context::new(), &cases);
}

#[test]
fn punctuation_between_a_roll_and_its_words_only_sets_them_off() {
    for sign in
        [",", ", ", " ,", "，", ".", ". ", "... ", ":", ": ", " - ", " – ", "—", " | ", " // "]
    {
        let (labelled, with_rule) = (format!("d20+5{sign}stealth"), format!("d20+5{sign}adv"));
        assert_read(
            &Context::new(),
            &[(&labelled, "d20+5 # stealth"), (&with_rule, "2d20k1+5 # adv")],
        );
    }
    let cases = [
        ("d20+5.", "d20+5"),
        ("d20+5?", "d20+5 # ?"),
        ("d20+5(adv)", "2d20k1+5 # (adv)"),
        ("d20+5 - dex save", "d20+5 # dex save"),
        ("d20+5 :axe:", "d20+5 :axe:"),
        ("1d8(slashing)+2d6(fire)", "1d8+2d6 # (slashing) (fire)"),
        ("d20+5 :)", "d20+5 # :)"),
    ];
    assert_read(&Context::new(), &cases);
    let macros = some_macros();
    assert_eq!(offers(&Context::new().macros(&macros), "d20, con"), ["d20; con", "d20 # con"]);
    assert_eq!(offers(&Context::new().macros(&macros), "2x con"), ["2 con", "2*con"]);
}

#[test]
fn an_error_has_a_typed_cause_and_hint() {
    let error = Command::parse("2d").unwrap_err();
    assert_eq!(*error.kind(), SyntaxError::ExpectedSides.into());
    assert_eq!(error.hint_kind(), Some(&SyntaxHint::Sides.into()));
    for (typed, kind) in [
        ("d20+str", ErrorKind::from(ReadingError::UnknownStat { name: "str".into() })),
        ("d20 plus dex", ReadingError::UnknownStat { name: "dex".into() }.into()),
        ("stealth d20", ReadingError::WordsBeforeRoll.into()),
        ("d20+5adv", ReadingError::GluedWord { word: "adv".into() }.into()),
        ("d20adv+5", ReadingError::GluedWord { word: "adv".into() }.into()),
        ("d20+5 -10ft", ReadingError::GluedWord { word: "ft".into() }.into()),
        ("d20+5 3 orcs", ReadingError::LooseNumber { number: "3".into() }.into()),
        ("2d6 adv", Ambiguity::NoSingleD20("adv".into()).into()),
    ] {
        assert_eq!(*Command::parse(typed).unwrap_err().kind(), kind);
    }
}

#[test]
fn macros_leave_plain_words_alone() {
    let macros = some_macros();
    let cases = [
        ("1d20+3 concentration", "1d20+3 # concentration"),
        ("con I draw my longsword", "1d20+2 # I draw my longsword"),
        ("2d20 best second try", "2d20 k1 # second try"),
        ("burn my longsword", "2d6 # fire my longsword"),
        ("sneak past the con man", "2d20k1+5 # adv past the con man"),
        ("con; con adv", "1d20+2;2d20k1+2 # adv"),
        ("twice adv", "2d20k1;1d20 # adv"),
        ("sword dis", "2d20kl1+3;1d8+3 # dis"),
        ("sword attack; con save", "1d20+3;1d8+3;1d20+2 # attack; ; save"),
        ("burn+2", "2d6+2 # fire"),
        ("2 sw8", r#"repeat([1d8e,1d6e]k1;"got $1",2)"#),
    ];
    let context = Context::new().macros(&macros);
    assert_read(&context, &cases);
    assert_eq!(context.parse("1d20 bless").unwrap_err().missing_variable(), Some("bless"));
    // Its `$1` would be the first roll.
    assert_eq!(context.parse("1d6 first; sw8").unwrap_err().offers(), ["1d6 first", "sw8"]);
}

#[test]
fn what_may_be_a_slip_stays_an_error_and_chatter_stays_chatter() {
    let slips = ["2d6 k3x", "1d20 5", "1d20 (d6)", "1d20 - dex", "1d20 *str", "2d6 x"];
    for typed in slips.into_iter().chain(["4к6к3", "3 d6+", "adv 1d20+"]) {
        assert!(!Command::parse(typed).unwrap_err().is_chatter(), "{typed}");
    }
    for typed in ["3 (yes)", "roll20", "r2", "dis track", "play 2d20 song", "wow 5", "rr 2 me"] {
        assert!(Command::parse(typed).unwrap_err().is_chatter(), "{typed}");
    }
    for typed in ["w2g", "w 20", "к 5 часам"] {
        assert!(Command::parse(typed).unwrap_err().is_chatter(), "{typed}");
    }
    for (notation, typed, is_chatter) in [
        (Notation::Avrae, "rr 3 2d20kh", false),
        (Notation::Avrae, "rrr 3 1d20+5", false),
        (Notation::Maiden, "p 1d20", false),
        (Notation::Maiden, "p some song", true),
    ] {
        let error = Context::new().notation(notation).parse(typed).unwrap_err();
        assert_eq!(error.is_chatter(), is_chatter, "{typed}");
    }
}

#[test]
fn ordinary_words_are_a_label() {
    let comments = "to hit,keep watch,drop the sword,high jump,best guess,exploding barrel,\
        max damage,a 5 foot jump,crit confirm,even better,odd noise,I attack,re-roll,mod check,\
        shoot 2 arrows,stab his eye,take the high ground,keep low and hide,in 1/2 cover,at 5-10 ft,at R2D2,explore,vantage,advance,grit,\
        deep 3,diss,plush 5,critic,https://x.invalid/d6+1,<@12> <:d20:3>,bonus action,half-orc,\
        dis-engage,dis-arm the trap,I shoot two arrows,vs one-eyed orc,10 ft jump,a critter,\
        climb the highest tower,fire resistance,I knock twice,hide under 2 beds,distant,advent";
    for words in comments.split(',') {
        let command = Command::parse(&format!("1d20+5 {words}")).unwrap();
        assert_eq!((rolled(&command).warnings(), command.offers()), (&[][..], &[][..]), "{words}");
        assert!(command.text().starts_with("1d20+5 ") && command.comment() == words, "{words}");
    }
}

#[test]
fn the_first_offer_is_the_likely_fix() {
    let noted = [
        ("6x d20+2", "6 d20+2"),
        ("2D20K1+3", "2d20k1+3"),
        ("3d6 mr2", "3d6min2"),
        ("1d20 user1", "1d20 # user1"),
        ("4d6k>3", "4d6f>3"),
        ("4d6k3 x6", "6 4d6k3"),
        ("d20+5 x2 swords", "2 d20+5 swords"),
        ("6x 4d6 drop lowest", "6 4d6 drop lowest"),
        ("3 2D20K1", "3 2d20k1"),
        ("r2D20K1", "r2d20k1"),
    ];
    for (typed, offer) in noted {
        let command = Command::parse(typed).unwrap();
        assert_eq!((rolled(&command).warnings().len(), &*command.offers()[0]), (1, offer));
    }
    let refused = [
        ("5d10>8", "5d10>=8"),
        ("4d6ro<2", "4d6r<=2"),
        ("3d6xo", "3d6a6"),
        ("4d6 ir2", "4d6R<=2"),
        ("(Attack) 1d20+5", "1d20+5 # Attack"),
        ("rrr 3 1d20+5 15", "3 1d20+5 vs 15"),
        ("1d20 d6", "1d20+d6"),
        ("1d20 - dex", "1d20 # dex"),
        ("d20+5stealth", "d20+5 stealth"),
        ("d20 + advantage", "d20 advantage"),
        ("((1d8+3)*2", "((1d8+3)*2)"),
        ("1d20+5)", "1d20+5"),
        ("1d1,000", "1d1000"),
        ("2d6+1,5", "2d6+1.5"),
        ("d2O+5", "d20+5"),
        ("d20—1", "d20-1"),
        ("2(d6+1)", "2*(d6+1)"),
        ("d20+5 + guidance", "d20+5+1d4 guidance"),
        ("d20+5-stealth", "d20+5 # stealth"),
        ("d100%", "d100"),
        ("4d6 adv2 + 1", "6d6dl2 + 1"),
        ("2d20 rg16 tl13", "2d20r>=16c<=13"),
        ("3d6!=5", "3d6!5"),
        ("{4d6}>3", "4d6>=3"),
        ("stealth d20+5", "d20+5 # stealth"),
        ("con + 1 5", "con + 1+5"),
        ("1d100<=60/2", "1d100<=(60/2)"),
        ("1d20>=10+5", "1d20>=(10+5)"),
        ("3d6<=12+2", "(3d6)<=(12+2)"),
        ("атака 1к20+5", "1к20+5 # атака"),
        ("Angriff 1W20", "1W20 # Angriff"),
        ("6X4d6k3", "6 4d6k3"),
        ("1d20+5 ! stealth", "1d20+5 # stealth"),
        ("1d20+5 y luego", "1d20+5 # y luego"),
    ];
    let macros = some_macros();
    for (typed, offer) in refused {
        let error = Context::new().macros(&macros).parse(typed).unwrap_err();
        assert_eq!(error.offers()[0], offer);
        assert!(!error.is_chatter(), "{typed}");
    }
}

#[test]
fn what_is_unclear_is_asked_with_an_offer_for_each_reading() {
    let cases: &[(&str, &[&str])] = &[
        ("d20 lost my advantage", &["d20 # lost my advantage", "d20 adv # lost my advantage"]),
        ("d20 advantage on it", &["d20 adv # advantage on it", "d20 # advantage on it"]),
        ("1d20 je lui dis # x", &["1d20 # je lui dis x", "1d20 dis # je lui dis x"]),
        ("d20 no adv; d8", &["d20 \"no adv\"; d8", "d20 adv \"no adv\"; d8"]),
        ("d20 +2 dis, no adv", &["d20 +2 dis # no adv", "d20 +2 dis adv # dis, no adv"]),
        ("3 d20 no adv", &["3 d20 # no adv", "3 d20 adv # no adv"]),
        ("d20 cover gives +2", &["d20 +2 # cover gives", "d20 # cover gives +2"]),
        ("d20 Advantge", &["d20 advantage", "d20 # Advantge"]),
        ("4d6 drop lowset", &["4d6 drop lowest", "4d6 # drop lowset"]),
        ("1d8+3 critcal", &["2d8+3 # critical", "1d8+3 # critcal"]),
        ("1d8+d6+3 sneak crit", &["2d8+2d6+3 # sneak crit", "1d8+d6+3 # sneak crit"]),
        ("2d6+1 with advantage", &["3d6k2+1 # with advantage", "2d6+1 # with advantage"]),
        ("d20+5 [adv]", &["d20+5 adv", "d20+5 # adv"]),
        ("d20 cover-2", &["d20 -2 # cover", "d20 # cover-2"]),
        ("d20 love you <3", &["d20 # love you <3", "d20 <3 # love you"]),
        ("d20; d8; lost adv", &["d20; d8 # lost adv", "d20; d8 adv # lost adv"]),
        ("d20 sans avantage", &["d20 # sans avantage", "d20 adv # sans avantage"]),
        ("d20 dis-own him", &["d20 dis # dis-own him", "d20 # dis-own him"]),
        ("d20 three times", &["3 d20", "d20 # three times"]),
        ("2 d6 plus 3", &["2#d6 plus 3", "2d6 plus 3"]),
        (
            "d20 hit / 1d8+3 dmg",
            &["d20 hit; 1d8+3 dmg", "d20 hit +1d8+3 dmg", "d20 # hit / 1d8+3 dmg"],
        ),
        ("d20 crit", &["d20 # crit"]),
        ("d20+5 bless", &["d20+5+1d4 bless", "d20+5 # bless"]),
        (
            "d20 hit 1d8+3 fire",
            &["d20 hit; 1d8+3 fire", "d20 hit +1d8+3 fire", "d20 # hit 1d8+3 fire"],
        ),
        ("2d6 reroll 1s", &["2d6r1", "2d6R1", "2d6 # reroll 1s"]),
        ("3d8 ! lamp oil", &["3d8 # lamp oil", "3d8! lamp oil"]),
        ("d20+5 vs 2 goblins", &["d20+5 # vs 2 goblins", "d20+5 vs 2 # goblins"]),
        ("d20 dc15 +2", &["d20+2 dc15", "d20 dc15 # +2"]),
        ("5d10 >= 8", &["5d10>=8", "(5d10)>=8", "5d10 # >= 8"]),
        ("1d100 vs 60", &["1d100<=60", "1d100>=60", "1d100 # vs 60"]),
        ("1d100 <= 60/2", &["1d100<=(60/2)", "(1d100)<=(60/2)", "1d100 # <= 60/2"]),
        ("4d6 drop lowest x6", &["6 4d6 drop lowest", "4d6*6 drop lowest", "4d6 # drop lowest x6"]),
        ("4d6 drop lowest 6 times", &["6 4d6 drop lowest", "4d6 # drop lowest 6 times"]),
        ("1d8+3 fire times 2", &["(1d8+3)*2 fire", "1d8+3 # fire times 2"]),
        ("4d6 - lowest", &["4d6dl1", "4d6kl1", "4d6 # - lowest"]),
        ("6d10 difficulty 7", &["6d10>=7", "6d10 # difficulty 7"]),
        ("d20+5,d8+3", &["d20+5; d8+3", "d20+5+d8+3", "d20+5 # d8+3"]),
        ("d20+5 - 2 arrows left", &["d20+5 # 2 arrows left", "d20+5-2 arrows left"]),
        ("d20 -- 2 arrows", &["d20 # 2 arrows", "d20-2 arrows"]),
        ("d20 - 30 ft away", &["d20 # 30 ft away", "d20-30 ft away"]),
        ("4d6 remove lowest", &["4d6dl1 remove", "4d6kl1 remove", "4d6 # remove lowest"]),
        ("4d6 top 3", &["4d6k3", "4d6 # top 3"]),
        ("2d20 higher", &["2d20k1", "2d20dh1", "2d20 # higher"]),
        ("8d10 successes on 7", &["8d10c>=7", "8d10 # successes on 7"]),
        ("6d6 count sixes", &["6d6c6", "6d6 # count sixes"]),
        ("1d6 exploding damage", &["1d6e damage", "1d6 # exploding damage"]),
        ("d20 perception 5", &["d20+5 perception", "d20 # perception 5"]),
        ("d100 listen 45", &["d100<=45 listen", "d100 # listen 45"]),
        ("d20 negative 1", &["d20-1", "d20 # negative 1"]),
        ("8d6 halved", &["8d6/2", "8d6 # halved"]),
        ("2d6+3 doubled", &["(2d6+3)*2", "2d6+3 # doubled"]),
        ("2d6+4 double dice", &["4d6+4 # double dice", "2d6+4 # double dice"]),
        ("d20+5 twice", &["2 d20+5", "(d20+5)*2", "d20+5 # twice"]),
        ("d20 advan", &["d20 advantage", "d20 # advan"]),
        ("d20 disadvntg", &["d20 disadvantage", "d20 # disadvntg"]),
        ("d100 under 45", &["(d100)<=45", "(d100)<45", "d100 # under 45"]),
        ("d20+11/+6/+1", &["d20+11; d20+6; d20+1", "d20+11"]),
    ];
    for (typed, offers) in cases {
        let error = Command::parse(typed).unwrap_err();
        assert!(error.is_question() && error.offers() == *offers, "{typed}: {error}");
    }
}

#[test]
fn labels_and_sums_show_in_the_working_and_in_a_replay() {
    let variables = BTreeMap::from([("str".to_owned(), Number::from(3))]);
    let cases: [(&str, &[i64], &str); 3] = [
        (
            "d20+5 hit; 1d8+${str} damage",
            &[9, 4],
            "14 = d20 (9) + 5 # hit\n7 = 1d8 (4) + str (3) # damage",
        ),
        ("3 d6", &[1, 2, 4], "1, 2, 4 = 3 rolls of d6 (1 | 2 | 4) · sum 7"),
        ("d20+${str} adv", &[4, 16], "19 = 2d20k1 (16, ~4~) + str (3)"),
    ];
    for (typed, faces, working) in cases {
        let command = Context::new().variables(&variables).parse(typed).unwrap();
        let roll = command.roll(&mut Scripted::new(faces.to_vec())).unwrap();
        assert_eq!(roll.working(), working);
        let replayed = roll.record().unwrap().replay(&Systems::default(), Limits::default());
        assert_eq!(replayed.unwrap().working(), working);
    }
}

#[test]
fn a_macro_keeps_its_notation_and_the_rest_its_meaning() {
    let mut macros = macros(&[("pool", "5d10e10k3"), ("atk", "1d20+5"), ("sword", "1d8;1d6")]);
    macros.push(Macro::regex(r"^\+d20", "(2d20k1)").unwrap().of_system());
    macros.push(Macro::literal("stat", "4d6ro<3kh3").unwrap().written_in(Notation::Avrae));
    let (ours, avrae, maiden) = (Notation::DiceParser, Notation::Avrae, Notation::Maiden);
    let cases = [
        (avrae, "pool+2 to hit", "5d10e10k3+2 to hit", ours, false),
        (avrae, "atk+1d6rol1", "1d20+5+1d6rol1", avrae, false),
        (avrae, "pool+1d6k3", "5d10e10k3+1d6k3", ours, true),
        (avrae, "rr 2 pool", "repeat(5d10e10k3,2)", ours, false),
        (avrae, "4d6k3 my longsword", "4d6k3 # my longsword", avrae, false),
        (avrae, "2к6", "2d6", avrae, false),
        (Notation::Roll20, "+d20 luck", "+d20 luck", Notation::Roll20, false),
        (maiden, "pool ! longsword", "5d10e10k3 # longsword", ours, false),
        (maiden, "1d20 ! longsword", "1d20 # longsword", maiden, false),
        (maiden, "pool*2", "5d10e10k3*2", ours, true),
        (ours, "stat+1", "4d6ro<3kh3+1", avrae, false),
        (ours, "stat/2", "4d6ro<3kh3/2", avrae, true),
        (ours, "+d20", "(2d20k1)", ours, false),
    ];
    for (typed_in, typed, text, read_in, warns) in cases {
        let command = Context::new().notation(typed_in).macros(&macros).parse(typed).unwrap();
        let is_mixed =
            rolled(&command).warnings().iter().any(|it| it.to_string().contains("mixes"));
        assert_eq!((command.text(), command.notation(), is_mixed), (text, read_in, warns));
    }
}

#[test]
fn no_roll_is_lost_in_another_notation() {
    let avrae = [("hit", "1d20+7"), ("gs", "2d6+4"), ("stat", "4d6kh3")];
    let mut macros = macros(&[("sword", "1d8+3")]);
    macros.extend(
        avrae.map(|(name, roll)| Macro::literal(name, roll).unwrap().written_in(Notation::Avrae)),
    );
    let typed_in = |notation| Context::new().notation(notation).macros(&macros);
    let ours = [
        ("3 hit", "repeat(1d20+7,3)"),
        ("3#hit", "repeat(1d20+7,3)"),
        ("3 stat", "rr 3 4d6kh3"),
        ("hit attack; gs damage", "1d20+7;2d6+4 # attack; damage"),
        ("hit adv; gs damage", "2d20k1+7;2d6+4 # adv; damage"),
    ];
    assert_read(&typed_in(Notation::DiceParser), &ours);
    for notation in [Notation::Avrae, Notation::Roll20] {
        assert_read(&typed_in(notation), &[("3#1d6", "repeat(1d6,3)"), ("2 d 6", "2d6")]);
    }
    let maiden = [("3#1d6", "3 1d6"), ("(longsword) 1d20 + 5", "1d20 + 5 # longsword")];
    assert_read(&typed_in(Notation::Maiden), &maiden);

    assert_read(&typed_in(Notation::Avrae), &[("3 hit", "repeat(1d20+7,3)"), ("-7 x2", "-7*2")]);

    let asked: [(_, _, &[&str]); 4] = [
        (Notation::DiceParser, "hit attack; stat roll", &["hit attack", "stat roll"]),
        (Notation::Roll20, "3#4d6kh3", &["4d6kh3"]),
        (Notation::Avrae, "4d6 ro<3", &["4d6ro<3", "4d6 # ro<3"]),
        (Notation::Avrae, "d20 no adv", &["d20 # no adv", "d20 adv # no adv"]),
    ];
    for (notation, typed, offers) in asked {
        assert_eq!(typed_in(notation).parse(typed).unwrap_err().offers(), offers, "{typed}");
    }

    assert_read(&typed_in(Notation::Roll20), &[("adv 1d20+5", "2d20kh1+5 # adv")]);
}

#[test]
fn advantage_after_a_target_is_the_rolls() {
    for typed in ["1d20+5>=15 adv", "1d20+5 >= 15 with advantage"] {
        let question = Context::new().question(typed).unwrap();
        let (roll, target) = (question.first.1, question.second.unwrap().1);
        assert!(roll.text().starts_with("2d20k1+5 #"), "{typed}");
        assert_eq!((target.text(), rolled(&roll).warnings()), ("15", &[][..]));
    }
}

#[test]
fn odds_read_their_words_as_the_roll_does() {
    let context = Context::new();
    for typed in ["d20+5 vs 11", "d20+5 adv vs 11", "3d6 vs 11"] {
        assert_eq!(context.question(typed).unwrap().link, Some(Link::Is(Relation::AtLeast)));
    }
    assert_eq!(context.question("2d6 vs 1d12").unwrap().link, Some(Link::Versus));
    assert_eq!(context.question("2d6 or 1d12").unwrap().others[0].0, "1d12");
    let asked: [(_, &[&str]); 5] = [
        ("2d6 7 or more", &["2d6 >= 7", "2d6"]),
        ("2d6 under 7", &["2d6 < 7", "2d6"]),
        ("d20+5 to beat 15", &["d20+5 >= 15", "d20+5 > 15", "d20+5"]),
        ("d100 vs 60", &["d100<=60", "d100>=60", "d100 # vs 60"]),
        ("2d6 1d12", &["2d6+1d12", "2d6, 1d12"]),
    ];
    for (typed, offers) in asked {
        assert_eq!(context.question(typed).unwrap_err().offers(), offers, "{typed}");
    }
}

#[test]
fn long_runs_of_words_and_counts_end() {
    let macros = some_macros();
    for piece in ["adv ", "2 ", "con: ", "con, ", "d20 a; ", "rr 2 adv ", "+1 ", "\" ", "${", "<@"]
    {
        let run = piece.repeat(5_900 / piece.len());
        for typed in [format!("{run}d20"), format!("d20 no {run}")] {
            match Context::new().macros(&macros).parse(&typed) {
                Ok(command) => assert!(command.text().contains("d20") || piece == "2 ", "{piece}"),
                Err(error) => assert!(error.offers().len() <= 3 && !error.message().is_empty()),
            }
        }
    }
}

#[test]
fn all_readings_share_one_budget() {
    let macros = some_macros();
    let typed = "1d20 + 1 + 2 + 3 my second longsword; 2 d 6 fire; d20 concentration adv plus 5";
    let needed = Context::new().macros(&macros).parse(typed).unwrap().work();
    let mut limits = Limits::default();
    limits.work = needed / 2;
    assert!(
        Context::new().macros(&macros).limits(limits).parse(typed).unwrap_err().is_out_of_work()
    );
}

const PIECES: &str = "d20 1d20 2d6 4d6 3 6 + - * x ; # ! e k 1 ( ) [ ] \" adv dis with crit plus drop \
    KH >= > 8 vs к Ｄ ＋ ３ 🔥 rr r & d con sword best burn sw8 ${x} $1 fire goblin1 \\ L[a,b] mr2 K1";

proptest! {
    #![proptest_config(Config {
        cases: 3_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_offer_rolls_and_every_roll_replays(
        picks in prop::collection::vec((any::<prop::sample::Index>(), 0..3), 0..6),
        start in prop::sample::select(&["", "1d20", "4d6", "3 2d6", "con"][..]),
        notation in prop::sample::select(&[0, 0, 0, 1, 2, 3][..]),
    ) {
        let pieces: Vec<&str> = PIECES.split_whitespace().collect();
        let spaced = picks.iter().flat_map(|(at, gap)| [if *gap > 0 { " " } else { "" }, *at.get(&pieces)]);
        let typed: String = [start].into_iter().chain(spaced).collect();
        let (macros, variables) = (some_macros(), BTreeMap::from([("x".to_owned(), 2.into())]));
        let context = Context::new().macros(&macros).variables(&variables).notation(Notation::ALL[notation]);
        for offer in offers(&context, &typed) {
            let rolled = context.parse(&offer).and_then(|it| it.roll(&mut Random::seeded(0)));
            prop_assert!(rolled.as_ref().err().is_none_or(|it| it.is_out_of_work()), "{typed} offers {offer}");
        }
        let _ = context.question(&typed);
        if let Ok(roll) = context.parse(&typed).and_then(|it| it.roll(&mut Random::seeded(2)))
            && let Some(record) = roll.record()
        {
            let replayed = record.replay(&Systems::default(), Limits::default()).unwrap();
            prop_assert_eq!((replayed.working(), &replayed), (roll.working(), &roll), "{}", typed);
        }
    }
}
