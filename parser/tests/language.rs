//! The corners of the language that the case files leave out.

use std::collections::BTreeMap;

use diceparser::{Command, Context, Error, Limits, Macro, Random, Roll, Roller, Scripted};

#[track_caller]
fn roll(command: &str, faces: &[i64]) -> Roll {
    let rolled = Command::parse(command)
        .and_then(|command| command.roll(&mut Scripted::new(faces.to_vec())));
    let roll = rolled.unwrap_or_else(|error| panic!("{command}: {error}"));
    assert_eq!(roll.faces_used(), faces.len(), "{command}");
    roll
}

#[track_caller]
fn refusal(command: &str) -> Error {
    Command::parse(command)
        .and_then(|command| command.roll(&mut Random::seeded(1)))
        .expect_err(command)
}

#[test]
fn results() {
    let cases: &[(&str, &[i64], &str)] = &[
        ("2**-2;9**0.5;2**0.5;(-1)**9999999999", &[], "0.25,3,1.41421,-1"),
        ("-1/300000;2/3", &[], "0,0.66667"),
        ("2*3+4*5-6/2**2", &[], "24.5"),
        ("[7/2,3]k1", &[], "3.5"),
        ("7/2c[>3]", &[], "1"),
        ("2d6i[>3]{/2}", &[5, 1], "3.5"),
        ("1d6i:[>3]{*2+1}", &[4], "9"),
        ("-1d6i:[<0]{\"below\"}", &[4], "below"),
        ("1d20+5i:[>15]{10}{0}*2+1", &[11], "21"),
        ("3d6i*[=1|=6]{\"ends\"}{\"no\"}", &[1, 6, 6], "ends"),
        ("1d20i:[>10]{\"hit\"}{\"miss\"};$1i:[=20]{\"crit\"}{\"plain\"}", &[20], "hit,crit"),
        ("1d20i:[>10]{\"hit\"}{\"miss\"};$1c[>10]", &[20], "hit,1"),
        ("4dFc[%2=1];4dFc-1", &[-1, 1, 0, 0, -1, -1, 0, 1], "2,2"),
        ("3d6e-1", &[1, 2, 3], "5"),
        ("1d6e(1)", &[6, 6], "12"),
        ("4d6;$1dl1", &[1, 2, 3, 4], "10,9"),
        ("4d6k3c[>(1d4)]+@", &[1, 2, 3, 4, 2], "11"),
        ("5d10gs10+1", &[7, 4, 3, 6, 2], "3"),
        ("2d6gs20", &[1, 2], "0 ([2,1])"),
        ("[0.5,1/3,1/6,1.5]g1", &[], "2"),
        ("3Ln[0,1]", &[2, 1, 2], "101"),
        (
            "1L[\"a, b\"[2],9\" nail,sword[magic]];2L[\"a, b\"[2],9\" nail,sword[magic]]",
            &[2, 3, 4],
            "a, b,9\" nail,sword[magic]",
        ),
        ("1d6;1L[$1 gold,nothing]", &[4, 1], "4 gold"),
        ("\"a $2\";1L[cat,dog]", &[2], "a dog"),
        ("-7;\"$1{3}\"", &[], "-07"),
        ("3d6s;\"$1[0] and $1[2]\"", &[2, 6, 4], "6 and 2"),
        ("8d10c[>=7]+@c10;\"@1\"", &[1, 2, 3, 4, 5, 6, 7, 10], "1,2,3,4,5,6,7,10"),
        ("1d6;1d8mk1;\"@1\"", &[3, 7], "7,3"),
        ("1d4;repeat(1d6;$1+1,$1)", &[2, 3, 4], "2,3,4 - Details [3]\n4,5 - Details [4]"),
        ("repeat(repeat(1d6,2+),2)", &[1, 2, 3, 4], "3 - Details [1,2]\n7 - Details [3,4]"),
        ("Max(2d20 kh, 3) − 1", &[1, 2], "2"),
        ("1d6 x 2", &[3], "6"),
        ("1d20 i:[>10] {\"a\"} {\"b\"}", &[3], "b"),
        ("1d6; dF", &[3, -1], "3,-1"),
        ("1000000**2.5;(10**12)**1.5", &[], "1000000000000000,1000000000000000000"),
        ("1/3+2;2-1/3;1/6+1/3;1/20;-1/8", &[], "2.33333,1.66667,0.5,0.05,-0.125"),
        ("[7/2,5/2,-1/2]c[%2=1.5];[7/2,1]c[%1.5=0.5]", &[], "2,1"),
        ("2L[cold[-3..-2],cool[-1],mild[0..1]]", &[3, 4], "cool,mild"),
    ];
    for (command, faces, result) in cases {
        assert_eq!(roll(command, faces).result(), *result, "{command}");
    }
}

#[test]
fn details_show_each_rolled_die_once() {
    let cases: &[(&str, &[i64], &str)] = &[
        ("(1d2)d6", &[2, 3, 4], "2,3,4"),
        ("2d6;$1e6", &[6, 1, 2], "8 [6,2],1"),
        ("2d6;$1!", &[6, 1, 2], "8 [6,2],1"),
        ("2d6e6;$1y", &[6, 1, 2], "8 [6,2],1"),
        ("2d6k1;1d8m", &[2, 5, 7], "2,5,7"),
        ("2d6;1d8b;$2k1", &[2, 5, 7], "2,5,7"),
        ("1d6;1d8+1;[$1,$2,3]k1", &[2, 5], "2,5"),
        ("[10]e10", &[4], "14 [10,4]"),
        ("2d6i[<4]{3}", &[1, 5], "1,5"),
        ("2d6e6r2", &[6, 1, 2, 5], "11 [6,5],1"),
    ];
    for (command, faces, details) in cases {
        assert_eq!(roll(command, faces).details(), *details, "{command}");
    }
}

#[test]
fn dice_carry_their_look_through_copies_and_texts() {
    let looks = |roll: Roll| {
        roll.dice().iter().map(|die| (die.look().dropped, die.look().counted)).collect::<Vec<_>>()
    };
    assert_eq!(looks(roll("[1d6,1d8]k1", &[2, 5])), [(true, false), (false, false)]);
    assert_eq!(looks(roll("2d6;$1c6", &[2, 6])), [(false, false), (false, true)]);

    let painted = roll("3d6k2p[1:RebeccaPurple];\"[@1]\"", &[1, 2, 3]);
    let runs: Vec<_> =
        painted.result_runs().map(|(run, look)| (run, look.dropped, look.paint)).collect();
    assert_eq!(
        runs,
        [
            ("[", false, None),
            ("3", false, Some([102, 51, 153])),
            (",2,", false, None),
            ("1", true, None),
            ("]", false, None)
        ]
    );
}

#[test]
fn comments() {
    for (command, comment) in [
        ("1d20 xp", "xp"),
        ("1d20; to hit", "to hit"),
        ("-1d20 set up", "set up"),
        ("1d20 s#x", "x"),
        ("1d20 e-mail", "e-mail"),
        ("1d20 x-ray", "x-ray"),
    ] {
        assert_eq!(roll(command, &[7]).comment(), comment, "{command}");
    }
}

#[test]
fn warnings() {
    let cases: &[(&str, &[i64], &str)] = &[
        ("1d6k2", &[1], "keep 2 dice out of 1"),
        ("[$2,1]", &[], "$2 has not run"),
        ("1L[7,8]c[>6]", &[1], "c[?>6]"),
        ("1d20+1d4i:[>15]{2d6}{0}", &[20, 4], "parentheses"),
        ("1d20+2*1d4i:[>15]{2d6}{0}", &[20, 4], "parentheses"),
    ];
    for (command, faces, warning) in cases {
        assert!(
            matches!(roll(command, faces).warnings(), [only] if only.to_string().contains(warning)),
            "{command}"
        );
    }
    assert!(roll("1d6i:[>3]{10}{0}+1d6i:[>3]{10}{0}", &[1, 1]).warnings().is_empty());
}

#[test]
fn errors_give_the_place_and_the_fix() {
    let cases = [
        ("1d6+", 5, "2d6+3"),
        ("2d6zz", 4, "not a dice option"),
        ("4d6d10", 4, "dl1"),
        ("10d10c", 7, "5d10c>=8"),
        ("(1d6+1d8)k1", 10, "[1d6,1d8]k1"),
        ("5d10>8", 5, "5d10c>8"),
        ("1d20 adv2x", 7, "maiden notation"),
        ("\"é\";1/0", 6, "division by zero"),
        ("1d6;\"abc", 5, "closing quote"),
        ("1d6p[1:bad]", 8, "colour's name"),
        ("1L[a[12.5%],b]", 5, "whole number"),
        ("1L[a[-1],b]", 4, "0 or more"),
        ("(1-3)d6", 1, "cannot be -2"),
        ("1L[a,b]k1", 8, "this is a text"),
    ];
    for (command, column, words) in cases {
        let error = refusal(command);
        assert_eq!(error.column(), Some(column), "{command}: {error}");
        assert!(error.to_string().contains(words), "{command}: {error}");
    }
}

#[test]
fn what_cannot_end_is_refused_by_name() {
    for command in [
        "1d1e1",
        "1d1!",
        "1d1K1",
        "2d1t",
        "1d6R[<7]",
        "1d6e[<4|>=4]",
        "1d6R[%2=0|%2=1]",
        "1d6e[?>0]",
        "3d6e[:>0]",
        "2d6R[:<13]",
        "2d6e[*>0]",
        "2d6R[.<7]",
        "100d6e[.=6]",
        "1d66666666666R[>0]",
    ] {
        assert!(
            refusal(command).message().contains("never end"),
            "{command}: {}",
            refusal(command)
        );
    }
    assert_eq!(roll("1d1e(2)1;0d6e[*=6]", &[1, 1, 1]).result(), "3,0");
}

#[test]
fn each_limit_is_named() {
    let doubling: String = (1..30).map(|n| format!(";\"${n}${n}\"")).collect();
    let cases = [
        ("1+".repeat(3_001), "typed_chars"),
        ("(".repeat(65) + "1", "nesting"),
        ("-".repeat(65) + "1", "nesting"),
        ("1**".repeat(65) + "1", "nesting"),
        ("1000001d6".into(), "faces"),
        ("repeat(1,1001)".into(), "repeats"),
        (format!("\"ab\"{doubling}"), "text_bytes"),
        ("1;\"$1{99999999999}\"".into(), "text_bytes"),
        ("repeat(repeat(repeat(1,1000+),1000+),1000+)".into(), "work"),
        (format!("10000d6{}", ";$1".repeat(1_000)), "work"),
    ];
    for (command, limit) in cases {
        assert!(
            refusal(&command).message().contains(&format!("the {limit} limit")),
            "{limit}: {}",
            refusal(&command)
        );
    }
    let growing = vec![Macro::literal("1", "11").unwrap(); 20];
    assert!(
        Context::new()
            .macros(&growing)
            .parse("1")
            .unwrap_err()
            .message()
            .contains("expanded_bytes")
    );
}

#[test]
fn big_commands_within_the_limits_work() {
    let rolled =
        |command: &str| Command::parse(command).unwrap().roll(&mut Random::seeded(1)).unwrap();
    let sorted = rolled("100291D66666666s");
    assert!(
        sorted.dice().len() == 100_291 && sorted.dice().is_sorted_by(|a, b| a.value() >= b.value())
    );
    assert_eq!(rolled(&("1c1+".repeat(1_400) + "0")).result(), "0");
    assert_eq!(rolled(&("1d1i:[>0]{".repeat(63) + "5" + &"}".repeat(63))).result(), "5");
    assert_eq!(rolled("1000du1000").result(), "500500");
    assert_eq!(rolled("1000d1g10").result(), "100");
}

#[test]
fn limits_can_be_raised() {
    let mut limits = Limits::default();
    limits.repeats = 2_000;
    let command = Context::new().limits(limits).parse("repeat(1,2000+)").unwrap();
    assert_eq!(command.roll(&mut Random::new()).unwrap().result(), "2000");
}

#[test]
fn macros() {
    let expanded = |entry: Result<Macro, Error>, text| {
        let rewrites = Context::new().macros(&[entry.unwrap()]).rewrites(text).unwrap();
        rewrites.last().map_or(text.to_owned(), |rewrite| rewrite.text.clone())
    };
    assert_eq!(
        expanded(Macro::literal("a", "X"), "a\"a\\\"a\"1Lu[a[2],\"]a\"]p[a][a]${a}“a”a#a"),
        "X\"a\\\"a\"1Lu[a[2],\"]a\"]p[a][X]${a}“a”X#a"
    );
    assert_eq!(expanded(Macro::regex("(a)|(b)", "<\\2\\7\\n>"), "ab"), "<\\n><b\\n>");
    assert_eq!(expanded(Macro::literal("a", "\\1"), "a"), "\\1");
    assert_eq!(expanded(Macro::regex("x*", "-"), "éé"), "-é-é-");
    assert_eq!(
        Macro::regex("(a", "").unwrap_err().message(),
        "this is not a regular expression: opening parenthesis without closing parenthesis"
    );

    let macros = [Macro::literal("a", "1d10").unwrap(), Macro::literal("aa", "2d10").unwrap()];
    let error = Context::new().macros(&macros).parse("aa").unwrap_err();
    assert_eq!(
        (error.command(), error.macros(), error.column()),
        ("1d101d10", &["a".to_owned()][..], Some(6))
    );
}

#[test]
fn variables_are_put_in_exactly() {
    let variables = BTreeMap::from([
        ("edge".to_owned(), (-3).into()),
        ("tiny".to_owned(), "0.0000001".parse().unwrap()),
    ]);
    let command = Context::new()
        .variables(&variables)
        .parse("1+${edge};${tiny}*10000000;${edge}**2 # ${other}")
        .unwrap();
    let roll = command.roll(&mut Random::new()).unwrap();
    assert_eq!((roll.result(), roll.comment()), ("-2,1,9", "${other}"));
}

#[test]
fn chatter_is_told_from_bad_rolls() {
    for text in [
        "play x", "8ball", "daily", "!!", "", "2day", "dance 3", "round 2", "list", "@ann hi",
        "dfa",
    ] {
        assert!(refusal(text).is_chatter(), "{text}");
    }
    for text in [
        "1d6+", "3d", "d20x", "-d%q", "4dFz", "2L[a", "floor(", "(a", "[a", "\"a", "1/0", "5+1d",
        "${x}d6", "2 d6+",
    ] {
        assert!(!refusal(text).is_chatter(), "{text}");
    }
}

#[test]
fn a_seed_gives_the_same_faces_in_every_release() {
    let mut random = Random::seeded(7);
    let faces: Vec<i64> =
        [6, 6, 20, 100, 66_666_666_666].map(|sides| random.roll(1, sides).unwrap()).into();
    assert_eq!(faces, [1, 2, 3, 55, 18_166_485_144]);
}

#[test]
fn a_macros_comment_does_not_hide_the_rest_of_the_roll() {
    let macros = [diceparser::Macro::literal("dmg", "2d6 # damage +1").unwrap()];
    let read =
        |text| diceparser::Context::new().macros(&macros).parse(text).unwrap().text().to_owned();
    assert_eq!(
        ["dmg+3", "dmg + 3", "dmg;1d6", "dmg k1", "dmg to the orc"].map(read),
        [
            "2d6+3 # damage +1",
            "2d6+3 # damage +1",
            "2d6;1d6 # damage +1",
            "2d6k1 # damage +1 k1",
            "2d6 # damage +1 to the orc"
        ]
    );
}

#[test]
fn a_sign_that_counts_as_a_letter_starts_no_name() {
    for sign in ['Ⓜ', '🅰', 'ͺ'] {
        for text in [format!("d20+{sign}"), format!("1;5d10.t[{sign}; aat;["), format!("2-${sign}")]
        {
            assert!(diceparser::Context::new().parse(&text).is_err(), "{text}");
        }
    }
}
