//! The borrowed spellings of the default notation, and the corners of the others.

use std::collections::BTreeMap;

use diceparser::Notation::{Avrae, DiceParser, Maiden, Roll20};
use diceparser::{
    Command, Context, Error, Limits, Notation, Random, Roll, Scripted, Systems, TermKind,
};

fn parse(notation: Notation, text: &str) -> Result<Command, Error> {
    let variables = BTreeMap::from([("dex".to_owned(), (-2).into()), ("n".to_owned(), 2.into())]);
    Context::new().notation(notation).variables(&variables).parse(text)
}

fn roll(notation: Notation, text: &str, faces: &[i64]) -> Roll {
    let rolled = parse(notation, text).and_then(|it| it.roll(&mut Scripted::new(faces.to_vec())));
    let roll = rolled.unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(roll.faces_used(), faces.len(), "{text}");
    roll
}

/// Each is a command, its faces and its working, which a replay must also give.
fn check(notation: Notation, cases: &[(&str, &[i64], &str)]) {
    for &(text, faces, working) in cases {
        let roll = roll(notation, text, faces);
        assert_eq!(roll.working(), working);
        assert_eq!(roll.warnings(), [], "{text}");
        let replayed = roll.record().unwrap().replay(&Systems::default(), Limits::default());
        assert_eq!(replayed.unwrap().working(), working);
    }
}

fn check_refusals(notation: Notation, cases: &[(&str, &str)]) {
    for &(text, words) in cases {
        let rolled = parse(notation, text).and_then(|it| it.roll(&mut Random::seeded(1)));
        let error = rolled.expect_err(text).to_string();
        assert!(error.contains(words), "{text}: {error}");
    }
}

#[test]
fn borrowed_spellings() {
    check(
        DiceParser,
        &[
            ("3d6ph1", &[1, 5, 3], "4 = 3d6ph1 (1, 3, ~5~)"),
            ("3d6r1d1", &[1, 5, 3, 2], "8 = 3d6r1d1 (5, 3, ~1~ ~2~)"),
            ("2D20KL", &[4, 16], "4 = 2D20KL (4, ~16~)"),
            ("2d6ro-1", &[1, 4, 1], "4 = 2d6ro (~1~ 1, 4) - 1"),
            ("1d6rr<3", &[1, 2, 3], "3 = 1d6rr<3 (~1~ ~2~ 3)"),
            ("2d20khmin8", &[3, 5], "8 = 2d20khmin8 (5→8, ~3~)"),
            ("1d6!!5", &[5, 6], "11 = 1d6!!5 (11 [5,6])"),
            ("1d6!p", &[6, 6, 1], "11 = 1d6!p (6, 5, 0)"),
            ("2d6!pl1", &[6, 2, 1], "8 = 2d6!pl1 (6, 2, ~1~)"),
            ("1d8 ie7", &[8, 7, 2], "17 = 1d8 ie7 (8, 7, 2)"),
            ("(1d6,3)kh1+1", &[2], "4 = (1d6 (2),3)kh1 (3, ~2~) + 1"),
            ("-7%3+7//2", &[], "5 = -7 % 3 + 7 // 2"),
        ],
    );
    check_refusals(
        DiceParser,
        &[
            ("4d6d4", "unexpected d"),
            ("4d6 d1", "unexpected d"),
            ("2d6ro<2", "disagree"),
            ("2d6!>4", "disagree"),
            ("(1,5)", "which to keep"),
            ("{4d6+3d8}k4", "several items"),
            ("1d6rr<7", "never end"),
            ("1d1!p", "never end"),
        ],
    );
}

#[test]
fn a_borrowed_spelling_never_changes_a_valid_command() {
    for words in ["ie", "ro", "!p", "% 10", ">= 4", "vs 15 + 2", "fire and d6 cold", "— 1"] {
        assert!(parse(DiceParser, &format!("2d6 {words}")).unwrap_err().is_question(), "{words}");
    }
    assert_eq!(roll(DiceParser, "1d6;1d6mi2{9}", &[2, 1]).result(), "10");
    assert_eq!(roll(DiceParser, "1d6!p[1:red]", &[6, 1]).result(), "7");
}

#[test]
fn counts_and_verdicts() {
    check(
        DiceParser,
        &[
            ("3d10>=8", &[8, 3, 10], "2 = 3d10>=8 (8*, 3, 10*) · 2 of 3 dice"),
            ("2d6!6=6", &[6, 3, 6, 1], "2 = 2d6!6=6 (6*, 6*, 1, 3) · 2 of 4 dice"),
            ("3d10 t7 f1", &[7, 1, 9], "1 = 3d10 t7 f1 (7*, 1, 9*) · 2 of 3 dice, less 1 failure"),
            ("1d100<=60", &[45], "45 = 1d100 (45) <=60 · success"),
            ("2d6>=7", &[3, 3], "6 = 2d6 (3, 3) >=7 · failure"),
            ("2d6<=6", &[3, 4], "7 = 2d6 (3, 4) <=6 · failure"),
            ("2d20kh1>=15", &[3, 15], "15 = 2d20kh1 (15, ~3~) >=15 · success"),
            ("d20+5>15", &[10], "15 = d20 (10) + 5 >15 · failure"),
            ("d20+5 vs AC 15 to hit", &[10], "15 = d20 (10) + 5 vs AC 15 · success"),
            ("d6f[>1]>=4", &[5], "5 = d6f[>1] (5) >=4 · success"),
            ("d20 ac15", &[10], "10 = d20 (10) ac15 · failure"),
            ("repeat(d6>=4,2)", &[4, 3], "4, 3 = 2 rolls of d6 (4 | 3) >=4 · success | failure"),
        ],
    );
    check_refusals(
        DiceParser,
        &[
            ("5d10>8", "more than one way"),
            ("5d10e10>=8", "more than one way"),
            ("5d10>=8+1", "unexpected “>”"),
            ("6d10+1 t7", "several dice"),
            ("repeat(d20>=15,3+)", "cannot be summed"),
        ],
    );
    let both = roll(DiceParser, "d20 >= 15; 1d6", &[17, 2]);
    assert_eq!((both.result(), both.notes()), ("17,2", vec!["17: success".to_owned()]));
    assert_eq!(both.terms().map(|term| term.verdict()).collect::<Vec<_>>(), [Some(true), None]);
}

#[test]
fn labels_are_summed_only_where_that_is_true() {
    for (text, faces, sums) in [
        ("1d8+3 [cut] + 2d6[fire]", &[5, 3, 4][..], "8 [cut], 7 [fire]"),
        ("1d6e[fire]-1d4[cold]+2[Fire]+1", &[5, 3], "7 [fire], -3 [cold], 1 unlabelled"),
        ("1d20+5[skill]+1d4[bless]", &[9, 2], "9 unlabelled, 5 [skill], 2 [bless]"),
        ("2*1d6+1[a]-(1d4[b]-2[c]) DC9", &[3, 1], "failure, 7 [a], -1 [b], 2 [c]"),
        ("(1d6[a]+1d4[b])*2", &[3, 1], ""),
        ("1d6[a]+2*1d4[b]", &[3, 1], ""),
        ("1d6[a]+1d4[a]", &[3, 1], ""),
    ] {
        assert_eq!(roll(DiceParser, text, faces).notes().concat(), sums, "{text}");
    }
    assert_eq!(roll(Avrae, "1d6[a]+(1d4/2)[b]", &[3, 1]).notes(), [""; 0]);
    let roll = roll(DiceParser, "2d6[ cold iron ]", &[1, 2]);
    let term = roll.terms().next().unwrap();
    assert_eq!((term.kind(), term.label()), (TermKind::Labelled, Some("cold iron")));
}

#[test]
fn avrae() {
    check(
        Avrae,
        &[
            ("adv 1d20ro1+${dex}", &[1, 1, 7], "5 = 2d20kh1ro1 (~1~ 7, ~1~) + dex (-2)"),
            ("1d20 dis + 5", &[9, 4], "9 = 1d20 (4, ~9~) dis + 5"),
            ("1d20 adv dis", &[9], "9 = 1d20 (9)"),
            ("1d20 # adv", &[9], "9 = 1d20 (9)"),
            ("${n}d6/4", &[3, 4], "1 = 2d6 (3, 4) / 4 · n = 2"),
            ("1d6mi2ro2", &[1, 5], "5 = 1d6mi2ro2 (~1~ ~2~ 5)"),
            ("d%", &[87], "80 = d% (80)"),
            ("(1d6+2,)p<4", &[1], "0 = (1d6 (1) + 2,)p<4 (~3~)"),
            ("rrr 2 1d6/2 2", &[3, 5], "1, 2 = 2 rolls of 1d6 (3 | 5) / 2 2 · failure | success"),
        ],
    );
    check_refusals(
        Avrae,
        &[
            ("4d6rrl1", "never end"),
            ("1d6e<7", "never end"),
            ("d%ro0", "d100"),
            ("(1d6,1d8)e6", "only k and p"),
            ("4d6kh", "a number"),
            ("2d6!", "unexpected “!”"),
        ],
    );
}

#[test]
fn roll20() {
    check(
        Roll20,
        &[
            ("2d6k1!r1", &[1, 3, 6, 1, 6, 2], "6 = 2d6k1!r1 (~1~ ~1~ 6, ~6~, ~3~, ~2~)"),
            ("2d6r1r2", &[1, 5, 2, 3], "8 = 2d6r1r2 (~1~ ~2~ 3, 5)"),
            ("{2d6+2+1d8}k1+1", &[1, 5, 7], "10 = {2d6+2+1d8}k1 (7, ~5~, ~1~) + 1"),
            ("{2d20+5}>21", &[16, 15], "1 = {2d20+5}>21 (16*, 15) · 1 of 2 dice"),
            ("2d6>3f<4", &[3, 2], "0 = 2d6>3f<4 (3*, 2) · 1 of 2 dice, less 1 failure"),
            ("(5/2)d[[1d4]]", &[2, 1, 2, 2], "5 = (5 / 2)d[[1d4 (2)]] (1, 2, 2)"),
            ("round(-2.5)+-7%3", &[], "-3 = round(-2.5) + -7 % 3"),
            ("1d20cs>19cf2+${dex} # hit", &[19], "17 = 1d20cs>19cf2 (19) + dex (-2) · 1 critical"),
        ],
    );
    check_refusals(
        Roll20,
        &[
            ("6d6mt", "matching"),
            ("1d20+@{dex}", "sheets"),
            ("4d6f1", "with a count"),
            ("4d6r1ro2", "does not go with"),
            ("{2d6*2}k1", "plain sum"),
            ("1d6!>1", "never end"),
        ],
    );
}

#[test]
fn maiden() {
    check(
        Maiden,
        &[
            ("3d6 + 2 k2", &[1, 5, 3], "10 = 3d6 (5, 3, ~1~) + 2 k2"),
            ("2d20 + 5 t15 + 1", &[10, 9], "2 = 2d20 + 5 t15 (10*, 9) + 1 · 1 of 2 dice"),
            ("2d6 e i2", &[6, 2, 1, 4], "5 = 2d6 e i2 (6, 2, 1, 4→-4)"),
            (
                "2d10 t7ds10 b",
                &[10, 1],
                "2 = 2d10 t7ds10 b (10*, 1) · 1 of 2 dice, 1 doubled, 1 botch",
            ),
            ("2d6 d2", &[2, 5], "5 = 2d6 d2 (5, ~2~)"),
            ("+d%", &[3, 8, 4], "24 = +d% (3, ~8~ | 4)"),
            ("ul 2 d6 + ${dex} # a; b", &[3, 4], "1 = d6 (3) + dex (-2)\n2 = d6 (4) + dex (-2)"),
        ],
    );
    assert_eq!(roll(Maiden, "(Hit) 1d20 ! sword; 1d8 !cut", &[3, 4]).comment(), "Hit; sword; cut");
    check_refusals(
        Maiden,
        &[
            ("21 1d6", "2 to 20"),
            ("1;2;3;4;5", "up to 4"),
            ("p 1d20", "secret"),
            ("5d10 + 3d10 t7", "one group"),
            ("4d6 f1", "with a count"),
            ("-2d6", "sign"),
            ("1d6 ie1", "never end"),
        ],
    );
}

#[test]
fn a_comment_that_may_be_meant_to_be_rolled_is_asked_about() {
    for (notation, text) in [
        (Avrae, "1d6 kh3"),
        (Avrae, "1d6 adv"),
        (Avrae, "1d6 with advantage"),
        (Roll20, "1d6 !"),
        (Roll20, "1d6 adv"),
        (Maiden, "(1d4+1)d6"),
    ] {
        assert!(parse(notation, text).unwrap_err().is_question(), "{text}");
    }
}

#[test]
fn long_and_deep_commands_end() {
    let pieces =
        ["(", "{", "[[", "-", "+", "2**", "[a]", "kh1kl1", "eh1", "d1", "!1", " i6", "+1[a]"];
    for (&notation, piece) in Notation::ALL.iter().flat_map(|it| pieces.map(|piece| (it, piece))) {
        let run = piece.repeat(5_900 / piece.len());
        for text in [format!("{run}9d6"), format!("9d6{run}")] {
            match parse(notation, &text).and_then(|it| it.roll(&mut Random::seeded(1))) {
                Ok(roll) => assert!(roll.working().starts_with(roll.result())),
                Err(error) => assert!(error.column().is_some() || error.is_question(), "{error}"),
            }
        }
    }
}
