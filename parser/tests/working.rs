//! The working, the result tree, and stored rolls.

use std::collections::BTreeMap;

use diceparser::{
    Command, Context, Draw, Limits, Macro, Random, Roll, Scripted, Systems, Term, TermKind,
};

fn roll(text: &str, faces: &[i64]) -> Roll {
    let variables =
        [("str", "3"), ("malus", "-1"), ("half", "0.5"), ("1d20", "20"), ("tiny", "0.0000001")];
    let variables: BTreeMap<_, _> =
        variables.map(|(name, value)| (name.to_owned(), value.parse().unwrap())).into();
    let macros = [Macro::literal("sword", "1d[18..20]+${str}").unwrap()];
    let command = Context::new().variables(&variables).macros(&macros).parse(text).unwrap();
    let roll = command.roll(&mut Scripted::new(faces.to_vec())).unwrap();
    assert_eq!(roll.faces_used(), faces.len(), "{text}");
    roll
}

/// Each case is `COMMAND ⇒ FACES ⇒ WORKING`, with `⏎` between the working's lines.
fn check(cases: &str) {
    let mut failures = Vec::new();
    for case in cases.lines().map(str::trim).filter(|case| !case.is_empty()) {
        let [text, faces, expected] = case.split('⇒').map(str::trim).collect::<Vec<_>>()[..]
        else {
            panic!("{case}");
        };
        let faces: Vec<i64> = faces.split_whitespace().map(|it| it.parse().unwrap()).collect();
        let roll = roll(text, &faces);
        let working = roll.working().replace('\n', " ⏎ ");
        failures.extend((working != expected).then(|| format!("{case}\n  gave {working}")));
        let replayed =
            roll.record().unwrap().replay(&Systems::default(), Limits::default()).unwrap();
        assert_eq!(replayed.working(), roll.working());
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_answer_leads_and_each_term_has_its_dice() {
    check(
        "1d20+5 # longsword ⇒ 11 ⇒ 16 = 1d20 (11) + 5
        3d10e10 ⇒ 8 10 10 2 10 9 ⇒ 49 = 3d10e10 (8, 12 [10,2], 29 [10,10,9])
        4d6 k3 ⇒ 1 5 3 6 ⇒ 14 = 4d6 k3 (6, 5, 3, ~1~)
        1d20+5;2d6+3 ⇒ 7 3 3 ⇒ 12 = 1d20 (7) + 5 ⏎ 9 = 2d6 (3, 3) + 3
        (1d6+1d8)x2-1 ⇒ 2 7 ⇒ 17 = (1d6 (2) + 1d8 (7)) x 2 - 1
        -1d4*2**2 ⇒ 3 ⇒ -12 = -1d4 (3) * 2 ** 2
        (2d20k1)+5 ⇒ 3 17 ⇒ 22 = 2d20k1 (17, ~3~) + 5
        (1d100) ⇒ 7 ⇒ 7 = 1d100 (7)
        (3d6)k1 ⇒ 1 6 2 ⇒ 6 = 3d6 (6, ~2~, ~1~) k1
        (1d4)d6 ⇒ 2 5 6 ⇒ 11 = (1d4 (2))d6 (5, 6)
        max(1d6,3) ⇒ 2 ⇒ 3 = max(1d6 (2),3)
        [1d6,1d8]k1 ⇒ 4 7 ⇒ 7 = [1d6 (4),1d8 (7)]k1 (7, ~4~)
        3d10c[>=7]+@c10 ⇒ 7 2 10 ⇒ 3 = 3d10c[>=7] (7*, 2, 10*) + @c10 (7, 2, 10*)
        2d6;$1+1;$1k1 ⇒ 2 5 ⇒ 7 = 2d6 (2, 5) ⏎ 8 = $1 (7) + 1 ⏎ 5 = $1k1 (5, ~2~)
        2d6;$1e5 ⇒ 2 5 1 ⇒ 7 = 2d6 (2, 5) ⏎ 8 = $1e5 (2, 6 [5,1])
        1d6;1d8mk1 ⇒ 4 7 ⇒ 7 = 1d6; 1d8 mk1 (7, ~4~)
        1d6;1d8bk1 ⇒ 4 7 ⇒ 4 = 1d6 (4) ⏎ 7 = 1d8 bk1 (7, ~4~)
        3d6o2 ⇒ 3 3 5 ⇒ 2x3 - [3,3,5] = 3d6o2 (3*, 3*, 5)
        2d6! ⇒ 6 2 1 ⇒ 9 = 2d6! (6, 1, 2)
        2L[5,7] ⇒ 2 1 ⇒ 12 = 2L[5,7] (7, 5)
        0d6+1 ⇒ ⇒ 1 = 0d6 + 1
        7/2 ⇒ ⇒ 3.5 = 7 / 2
        -7 ⇒ ⇒ -7",
    );
}

#[test]
fn no_face_that_was_rolled_goes_missing() {
    check(
        "2d6r2 ⇒ 2 6 5 ⇒ 11 = 2d6r2 (~2~ 5, 6)
        1d6R[<3] ⇒ 1 2 4 ⇒ 4 = 1d6R[<3] (~1~ ~2~ 4)
        2d6r1k1 ⇒ 1 5 2 ⇒ 5 = 2d6r1k1 (5, ~1~ ~2~)
        1d6r1! ⇒ 1 6 3 ⇒ 9 = 1d6r1! (~1~ 6, 3)
        1d20      T[>0]{20} ⇒ 7 ⇒ 20 = 1d20 (7→20) T[>0]{20}
        2d6i[>3]{10}{0} ⇒ 4 2 ⇒ 10 = 2d6 (4→10, 2→0) i[>3]{10}{0}
        2d6i[>3]{+1d4} ⇒ 4 5 1 2 ⇒ 12 = 2d6 (4→5, 5→7) i[>3]{+1d4 (1 | 2)}
        1d8+5i:[>9]{2d6}{0} ⇒ 7 3 4 ⇒ 7 = 1d8 (7) + 5 i:[>9]{2d6 (3, 4)}{0}
        1d8;$1i:[>5]{1d6}{0} ⇒ 2 ⇒ 2 = 1d8 (2) ⏎ 0 = $1 (2) i:[>5]{1d6}{0}
        2d6;$1i[>3]{1}{0} ⇒ 4 2 ⇒ 6 = 2d6 (4, 2) ⏎ 1 = $1 (6) i[>3]{1}{0} (4→1, 2→0)
        sword ⇒ 19 ⇒ 22 = 1d[18..20] (19) + str (3)
        1d6c[  >  3  ] ⇒ 4 ⇒ 1 = 1d6c[ > 3 ] (4*)",
    );
}

#[test]
fn variables_show_their_names_and_fate_dice_their_signs() {
    check(
        "1d6+${str}+${malus} ⇒ 4 ⇒ 6 = 1d6 (4) + str (3) + malus (-1)
        ${malus}**2*${half} ⇒ ⇒ 0.5 = malus (-1) ** 2 * half (0.5)
        ${tiny}*10000000 ⇒ ⇒ 1 = tiny (0) * 10000000
        ${1d20}+5 ⇒ ⇒ 25 = ${1d20} (20) + 5
        ${str} ⇒ ⇒ 3 = str (3)
        ${str}d6k${str} ⇒ 1 2 3 ⇒ 6 = 3d6k3 (3, 2, 1) · str = 3
        1d6${malus} ⇒ 4 ⇒ 3 = 1d6 (4) - 1 · malus = -1
        2dFr[<0] ⇒ -1 1 0 ⇒ 1 = 2dFr[<0] (~-~ 0, +)
        4dF+1 ⇒ 1 0 -1 1 ⇒ 2 = 4dF (+, 0, -, +) + 1",
    );
}

#[test]
fn a_natural_is_named_only_on_a_d20_that_counted() {
    check(
        "1d20+5;2d6+3 ⇒ 20 1 3 ⇒ 25 = 1d20 (20) + 5 · natural 20 ⏎ 7 = 2d6 (1, 3) + 3
        2d20kl1 ⇒ 20 1 ⇒ 1 = 2d20kl1 (1, ~20~) · natural 1
        3d20 ⇒ 20 1 20 ⇒ 41 = 3d20 (20, 1, 20) · natural 20 ×2 · natural 1
        1d20r1 ⇒ 1 9 ⇒ 9 = 1d20r1 (~1~ 9)
        1d20e20 ⇒ 20 1 ⇒ 21 = 1d20e20 (21 [20,1]) · natural 20
        max(1d20,1d20) ⇒ 1 20 ⇒ 20 = max(1d20 (1),1d20 (20)) · natural 20
        [1d20,1d20]k1 ⇒ 1 9 ⇒ 9 = [1d20 (1),1d20 (9)]k1 (9, ~1~)
        1d20! ⇒ 20 1 ⇒ 21 = 1d20! (20, 1) · natural 20
        1d20!p ⇒ 20 2 ⇒ 21 = 1d20!p (20, 1) · natural 20
        1d20!pe1 ⇒ 20 2 7 ⇒ 28 = 1d20!pe1 (20, 8 [1,7]) · natural 20
        1d20!pe1y ⇒ 20 2 7 ⇒ 28 = 1d20!pe1y (20, 1, 7) · natural 20
        1d20!p1 ⇒ 1 2 ⇒ 2 = 1d20!p1 (1, 1) · natural 1
        1d20!1 ⇒ 1 1 5 ⇒ 7 = 1d20!1 (1, 1, 5) · natural 1
        1d20;@r20 ⇒ 20 3 ⇒ 20 = 1d20 (20) ⏎ 3 = @r20 (~20~ 3)
        1d20;1d20;[$1,$2]kl1 ⇒ 20 3 ⇒ 20 = 1d20 (20) ⏎ 3 = 1d20 (3) ⏎ 3 = [$1 (20),$2 (3)]kl1 (3, ~20~)
        1d20+5;1d20+5mkl1 ⇒ 20 3 ⇒ 8 = 1d20 (20) + 5; 1d20 (3) + 5 mkl1 (8, ~25~)
        1d100 ⇒ 20 ⇒ 20 = 1d100 (20)
        1d[18..20] ⇒ 20 ⇒ 20 = 1d[18..20] (20)
        [20,3]k1 ⇒ ⇒ 20 = [20,3]k1 (20, ~3~)
        (1d20)d2 ⇒ 1 2 ⇒ 2 = (1d20 (1))d2 (2)",
    );
}

#[test]
fn a_repeat_is_compact_and_a_text_stays_as_it_is() {
    check(
        r#"repeat(2d6k1,3) ⇒ 1 2 4 3 6 5 ⇒ 2, 4, 6 = 3 rolls of 2d6k1 (2, ~1~ | 4, ~3~ | 6, ~5~)
        repeat(1d20+5;1d6,2) ⇒ 3 4 20 6 ⇒ 8, 25 = 2 rolls of 1d20 (3 | 20) + 5 · natural 20 in roll 2 ⏎ 4, 6 = 2 rolls of 1d6 (4 | 6)
        repeat(1d6,(1d2)) ⇒ 2 4 5 ⇒ 4, 5 = 1d2 (2) rolls of 1d6 (4 | 5)
        repeat(1d6,${str}) ⇒ 4 5 6 ⇒ 4, 5, 6 = str (3) rolls of 1d6 (4 | 5 | 6)
        repeat(1d6,1) ⇒ 4 ⇒ 4 = 1 roll of 1d6 (4)
        repeat(1d6i:[=6]{+1d4},2) ⇒ 1 6 3 ⇒ 1 = 1d6 (1) i:[=6]{+1d4} ⏎ 9 = 1d6 (6) i:[=6]{+1d4 (3)}
        repeat(5,2) ⇒ ⇒ 5, 5 = 2 rolls of 5
        repeat(1d6;$1*2,2+) ⇒ 3 4 ⇒ 14 = repeat(1d6 (3 | 4);$1 (3 | 4) * 2,2+)
        1d20+5;"hit with $1" ⇒ 12 ⇒ hit with 17
        repeat(1L[a,b],2) ⇒ 2 1 ⇒ b ⏎ a"#,
    );
}

#[test]
fn terms_form_a_tree_and_draws_name_their_die() {
    fn outline(term: Term<'_>) -> String {
        let inner: String = term.terms().map(|inner| format!(" {}", outline(inner))).collect();
        let (sign, value) =
            (term.operator().map_or("", |operator| operator.sign()), term.value().unwrap());
        format!("{sign}{:?}<{}={value}{inner}>", term.kind(), term.notation())
    }
    let roll = roll("2d6r2-(1+${malus})", &[2, 6, 5]);
    assert_eq!(
        roll.terms().map(outline).collect::<String>(),
        "Chain<2d6r2-(1+-1)=11 Dice<2d6r2=11> -Group<(1+-1)=0 Chain<1+-1=0 Number<1=1> +Variable<-1=-1>>>>"
    );
    let draws = roll.draws().unwrap().iter().map(|it| (it.die, it.low, it.high, it.face));
    assert_eq!(draws.collect::<Vec<_>>(), [(0, 1, 6, 2), (1, 1, 6, 6), (0, 1, 6, 5)]);
    assert_eq!(roll.dice().iter().map(|die| die.id()).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn a_huge_roll_keeps_only_what_can_be_shown_or_replayed() {
    let huge = |text: &str| Command::parse(text).unwrap().roll(&mut Random::seeded(1)).unwrap();
    assert_eq!(huge("10000d6").draws().unwrap().len(), Draw::MOST);
    assert!(huge("10001d6").record().is_none());
    assert!(huge("20000d1").working().ends_with("1, 1 … 19000 more)"));
    assert!(huge("20000d1+1d1").working().ends_with("1, 1 … 19000 more) + 1d1 (1)"));

    assert!(huge("repeat(100d1,101+);1d1").working().ends_with("\n1 = 1d1 (1)"));

    let deep = huge("1d1;repeat(repeat(1d1,100+),100+);2d1");
    assert_eq!(deep.terms().map(Term::kind).nth(1), Some(TermKind::Omitted));
    assert_eq!(
        deep.working(),
        "1 = 1d1 (1)\n10000 = repeat(repeat(1d1,100+),100+) (too many parts to show)\n\
         2 = 2d1 (1, 1)"
    );
}

#[test]
fn a_replay_needs_no_macros_and_passes_the_limit_on_typing() {
    let macros = [Macro::literal("x", &"1+".repeat(2_000)).unwrap()];
    let command = Context::new().macros(&macros).parse("xx1d6").unwrap();
    let roll = command.roll(&mut Scripted::new([4])).unwrap();
    let replayed = roll.record().unwrap().replay(&Systems::default(), Limits::default());
    assert_eq!(replayed.unwrap().result(), "4004");
}
