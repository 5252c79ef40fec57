//! What `!help` says about each part of the dice language.

pub struct Topic {
    /// The words that find the topic. The index lists the first.
    pub names: &'static [&'static str],
    pub text: &'static str,
    pub example: &'static str,
    /// The faces that the example is rolled with.
    pub faces: &'static [i64],
}

/// The headings of the index, each with its topics.
pub const GROUPS: [(&str, &[Topic]); 7] = [
    ("Dice", DICE),
    ("Choose", CHOOSE),
    ("Roll again", ROLL_AGAIN),
    ("Count", COUNT),
    ("Decide", DECIDE),
    ("Combine", COMBINE),
    ("Show", SHOW),
];

pub fn all() -> impl Iterator<Item = &'static Topic> {
    GROUPS.into_iter().flat_map(|(_, topics)| topics)
}

const DICE: &[Topic] = &[
    Topic {
        names: &["d", "D", "%", "F", "dF", "d%", "du"],
        text: "NdS rolls N dice of S sides. Also d% (d100), dF (Fate), d[0..9], and du for dice that all differ.",
        example: "2d6+1d8+3",
        faces: &[3, 5, 7],
    },
    Topic {
        names: &["L", "l", "list", "lists", "Lu", "Ln"],
        text: "NL[a,b] picks N from a list. Lu: no repeats. Ln: no commas. A weight follows its item: [miss[3],hit].",
        example: "2Lu[sword,bow,axe]",
        faces: &[3, 1],
    },
    Topic {
        names: &["pool", "[", "[]"],
        text: "[a,b,c] makes a pool of any values, so that options work on them. {a,b}k1 and (a,b)k1 do too.",
        example: "[1d6,1d8]k1",
        faces: &[4, 7],
    },
    Topic {
        names: &[
            "math", "+", "-", "*", "/", "|", "//", "**", "floor", "ceil", "round", "abs", "min",
            "max",
        ],
        text: "+ - * / ** work as usual and | divides without remainder. // rounds down, and 7%2 is the remainder. Also floor, ceil, round, abs, min and max.",
        example: "floor(1d20/2)+max(1d4,2)",
        faces: &[15, 1],
    },
    Topic {
        names: &["repeat"],
        text: "repeat(roll,N) rolls N times, a line each. With N+ it gives the sum.",
        example: "repeat(1d20+5,2)",
        faces: &[12, 3],
    },
];

const CHOOSE: &[Topic] = &[
    Topic {
        names: &["adv", "advantage", "dis", "disadvantage"],
        text: "adv after a roll has its d20 rolled twice, and keeps the higher. dis keeps the lower.",
        example: "1d20+5 adv",
        faces: &[7, 16],
    },
    Topic {
        names: &["k", "kh", "kl", "KH", "KL", "keep"],
        text: "kN keeps the N highest dice and klN the N lowest. N is 1 if you leave it out.",
        example: "4d6k3",
        faces: &[1, 5, 3, 6],
    },
    Topic {
        names: &["dl", "dh", "pl", "ph", "DL", "DH", "drop"],
        text: "dlN drops the N lowest dice and dhN the N highest. Also plN and phN, and 4d6d1.",
        example: "4d6dl1",
        faces: &[1, 5, 3, 6],
    },
    Topic {
        names: &["K", "Kl"],
        text: "KN explodes each die on its top face, then keeps the N highest (KlN: lowest).",
        example: "3d10K2",
        faces: &[10, 4, 7, 3],
    },
    Topic {
        names: &["f", "filter"],
        text: "f keeps the dice that fit a test.",
        example: "4d6f[>2]",
        faces: &[5, 2, 6, 4],
    },
    Topic {
        names: &["u", "unique"],
        text: "u drops each die whose value has already come up.",
        example: "4d6u",
        faces: &[3, 3, 5, 1],
    },
    Topic {
        names: &["mi", "clamp"],
        text: "After dice, minN (or miN) raises each die to N, and maxN lowers each to N.",
        example: "3d6min2",
        faces: &[1, 2, 5],
    },
    Topic {
        names: &["s", "sl", "sort"],
        text: "s sorts from high to low, and sl from low to high.",
        example: "4d6s",
        faces: &[2, 6, 1, 4],
    },
];

const ROLL_AGAIN: &[Topic] = &[
    Topic {
        names: &["e", "!", "!!", "ie", "explode"],
        text: "e rolls again and adds while the die fits a test, or shows its top face. e(N): N times at most. !! is e, and ! is ey. Also !>=5, and ie5 for the same.",
        example: "3d10e10",
        faces: &[8, 10, 10, 2, 10, 9],
    },
    Topic {
        names: &["!p", "penetrate"],
        text: "!p explodes, and each added die counts one less.",
        example: "2d6!p",
        faces: &[6, 3, 4],
    },
    Topic {
        names: &["a", "add"],
        text: "a rolls again and adds, once, for each die that fits a test.",
        example: "3d10a10",
        faces: &[10, 10, 5, 10, 7],
    },
    Topic {
        names: &["r", "ro", "reroll"],
        text: "r replaces each die that fits a test with a new roll, once. Also ro.",
        example: "4d6r1",
        faces: &[1, 4, 5, 2, 6],
    },
    Topic {
        names: &["R", "rr"],
        text: "R replaces each die that fits a test until it no longer does. Also rr.",
        example: "2d6R[<3]",
        faces: &[1, 5, 2, 4],
    },
    Topic {
        names: &["t", "ties"],
        text: "t rolls all dice again and adds, while they all show the same face.",
        example: "2d6t",
        faces: &[2, 2, 1, 4],
    },
    Topic {
        names: &["y", "spread"],
        text: "y makes each face of an exploded die a die of its own.",
        example: "2d6e6y",
        faces: &[6, 3, 2],
    },
];

const COUNT: &[Topic] = &[
    Topic {
        names: &["c", "count"],
        text: "c counts the faces that fit a test. 5d10>=8 counts dice too, and so does 5d10 t8, where f1 takes one off for each 1.",
        example: "5d10c[>=8]",
        faces: &[8, 3, 10, 7, 9],
    },
    Topic {
        names: &["o", "sets"],
        text: "o shows sets of equal dice. oN: of N dice or more. oN,M: worth M or more.",
        example: "6d10o2",
        faces: &[7, 2, 7, 9, 2, 7],
    },
    Topic {
        names: &["g", "gs", "group", "groups"],
        text: "gN counts the most groups that each sum to N or more, and gsN shows them.",
        example: "5d10gs10",
        faces: &[7, 4, 3, 6, 2],
    },
    Topic {
        names: &["tests", "test", "validator", "validators"],
        text: "A test is 10, >7, [8..10] or [%2=0]; join them with & | ^. Start with ? for a die's sum, * for all dice, . for any, : for the total.",
        example: "4d10c[>4&%2=0]",
        faces: &[2, 6, 5, 10],
    },
];

const DECIDE: &[Topic] = &[
    Topic {
        names: &["vs", "DC", "dc", "AC", "ac", ">=", "<=", "verdict"],
        text: "A comparison after a total says success or failure: 1d100<=60, 2d6>=7. DC15, vs 15 and ac 15 mean >=15.",
        example: "1d20+5 DC15",
        faces: &[12],
    },
    Topic {
        names: &["i", "if"],
        text: "i[test]{then}{else} decides for each die. i: tests the total, i* all dice and i. any die. A branch such as {+1d6} works on what was tested.",
        example: r#"1d20+5i:[>=15]{"hit with %3"}{"miss"}"#,
        faces: &[12],
    },
    Topic {
        names: &["S", "S^", "switch"],
        text: "S gives every branch whose test fits, and S^ only the first. A last {…} is for everything else.",
        example: r#"1d100S^[<25]{"low"}[<75]{"middle"}{"high"}"#,
        faces: &[30],
    },
    Topic {
        names: &["T", "transform"],
        text: "T turns each die into the first branch whose test fits it.",
        example: "4d6T[>=5]{1}{0}",
        faces: &[6, 2, 5, 3],
    },
];

const COMBINE: &[Topic] = &[
    Topic {
        names: &[";", "$", "instructions"],
        text: "; separates instructions, and $2 is the second one's result.",
        example: "6d10;$1c[>6];$1c1;$2-$3",
        faces: &[7, 1, 9, 4, 10, 2],
    },
    Topic {
        names: &["@"],
        text: "@ is the nearest dice to its left, to count them a second way.",
        example: "5d10c[>=7]+@c10",
        faces: &[10, 7, 1, 2, 4],
    },
    Topic {
        names: &["m", "merge"],
        text: "m merges the dice of the earlier instructions into this one.",
        example: "1d6;1d8mk1",
        faces: &[3, 7],
    },
    Topic {
        names: &["b", "bind"],
        text: "b is as m, but the earlier instructions keep their results.",
        example: "1d6;1d8bk1",
        faces: &[3, 7],
    },
];

const SHOW: &[Topic] = &[
    Topic {
        names: &["text", "texts", "\"", "tags", "output"],
        text: r#"In a text, $2 is instruction 2's result and @2 its dice; %1 is all numbers, %2 all dice, %3 the last number; \n starts a line."#,
        example: r#"2d6+3;"$1 damage from [@1]""#,
        faces: &[4, 5],
    },
    Topic {
        names: &["p", "paint", "color", "colour"],
        text: "p[N:colour] paints the first N dice, then the next ones. Colours are CSS names or #rrggbb.",
        example: "3d10p[1:red,2:blue]",
        faces: &[4, 9, 2],
    },
    Topic {
        names: &["label", "labels"],
        text: "[words] after a term label it. A sum with several labels also gives the total of each.",
        example: "1d8+3[slashing]+2d6[fire]",
        faces: &[5, 3, 4],
    },
    Topic {
        names: &["#", "comment", "comments"],
        text: "# starts a comment, and so does a plain word after a space.",
        example: "1d20+5 to hit",
        faces: &[12],
    },
];
