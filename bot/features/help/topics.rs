//! What `!help` says about each part of the dice language.

use dicebot_locales::{LazyText, lazy_text};

pub struct Topic {
    /// The words that find the topic. The index lists the first.
    pub names: &'static [&'static str],
    pub text: LazyText,
    pub example: &'static str,
    /// The faces that the example is rolled with.
    pub faces: &'static [i64],
}

/// The headings of the index, each with its topics.
pub const GROUPS: [(LazyText, &[Topic]); 7] = [
    (lazy_text!("help-group-dice"), DICE),
    (lazy_text!("help-group-choose"), CHOOSE),
    (lazy_text!("help-group-roll-again"), ROLL_AGAIN),
    (lazy_text!("help-group-count"), COUNT),
    (lazy_text!("help-group-decide"), DECIDE),
    (lazy_text!("help-group-combine"), COMBINE),
    (lazy_text!("help-group-show"), SHOW),
];

pub fn all() -> impl Iterator<Item = &'static Topic> {
    GROUPS.into_iter().flat_map(|(_, topics)| topics)
}

const DICE: &[Topic] = &[
    Topic {
        names: &["d", "D", "%", "F", "dF", "d%", "du"],
        text: lazy_text!("help-topic-dice"),
        example: "2d6+1d8+3",
        faces: &[3, 5, 7],
    },
    Topic {
        names: &["L", "l", "list", "lists", "Lu", "Ln"],
        text: lazy_text!("help-topic-list"),
        example: "2Lu[sword,bow,axe]",
        faces: &[3, 1],
    },
    Topic {
        names: &["pool", "[", "[]"],
        text: lazy_text!("help-topic-pool"),
        example: "[1d6,1d8]k1",
        faces: &[4, 7],
    },
    Topic {
        names: &[
            "math", "+", "-", "*", "/", "|", "//", "**", "floor", "ceil", "round", "abs", "min",
            "max",
        ],
        text: lazy_text!("help-topic-math"),
        example: "floor(1d20/2)+max(1d4,2)",
        faces: &[15, 1],
    },
    Topic {
        names: &["repeat"],
        text: lazy_text!("help-topic-repeat"),
        example: "repeat(1d20+5,2)",
        faces: &[12, 3],
    },
];

const CHOOSE: &[Topic] = &[
    Topic {
        names: &["adv", "advantage", "dis", "disadvantage"],
        text: lazy_text!("help-topic-advantage"),
        example: "1d20+5 adv",
        faces: &[7, 16],
    },
    Topic {
        names: &["k", "kh", "kl", "KH", "KL", "keep"],
        text: lazy_text!("help-topic-keep"),
        example: "4d6k3",
        faces: &[1, 5, 3, 6],
    },
    Topic {
        names: &["dl", "dh", "pl", "ph", "DL", "DH", "drop"],
        text: lazy_text!("help-topic-drop"),
        example: "4d6dl1",
        faces: &[1, 5, 3, 6],
    },
    Topic {
        names: &["K", "Kl"],
        text: lazy_text!("help-topic-explode-and-keep"),
        example: "3d10K2",
        faces: &[10, 4, 7, 3],
    },
    Topic {
        names: &["f", "filter"],
        text: lazy_text!("help-topic-filter"),
        example: "4d6f[>2]",
        faces: &[5, 2, 6, 4],
    },
    Topic {
        names: &["u", "unique"],
        text: lazy_text!("help-topic-unique"),
        example: "4d6u",
        faces: &[3, 3, 5, 1],
    },
    Topic {
        names: &["mi", "clamp"],
        text: lazy_text!("help-topic-clamp"),
        example: "3d6min2",
        faces: &[1, 2, 5],
    },
    Topic {
        names: &["s", "sl", "sort"],
        text: lazy_text!("help-topic-sort"),
        example: "4d6s",
        faces: &[2, 6, 1, 4],
    },
];

const ROLL_AGAIN: &[Topic] = &[
    Topic {
        names: &["e", "!", "!!", "ie", "explode"],
        text: lazy_text!("help-topic-explode"),
        example: "3d10e10",
        faces: &[8, 10, 10, 2, 10, 9],
    },
    Topic {
        names: &["!p", "penetrate"],
        text: lazy_text!("help-topic-penetrate"),
        example: "2d6!p",
        faces: &[6, 3, 4],
    },
    Topic {
        names: &["a", "add"],
        text: lazy_text!("help-topic-add"),
        example: "3d10a10",
        faces: &[10, 10, 5, 10, 7],
    },
    Topic {
        names: &["r", "ro", "reroll"],
        text: lazy_text!("help-topic-reroll"),
        example: "4d6r1",
        faces: &[1, 4, 5, 2, 6],
    },
    Topic {
        names: &["R", "rr"],
        text: lazy_text!("help-topic-reroll-until"),
        example: "2d6R[<3]",
        faces: &[1, 5, 2, 4],
    },
    Topic {
        names: &["t", "ties"],
        text: lazy_text!("help-topic-ties"),
        example: "2d6t",
        faces: &[2, 2, 1, 4],
    },
    Topic {
        names: &["y", "spread"],
        text: lazy_text!("help-topic-spread"),
        example: "2d6e6y",
        faces: &[6, 3, 2],
    },
];

const COUNT: &[Topic] = &[
    Topic {
        names: &["c", "count"],
        text: lazy_text!("help-topic-count"),
        example: "5d10c[>=8]",
        faces: &[8, 3, 10, 7, 9],
    },
    Topic {
        names: &["o", "sets"],
        text: lazy_text!("help-topic-sets"),
        example: "6d10o2",
        faces: &[7, 2, 7, 9, 2, 7],
    },
    Topic {
        names: &["g", "gs", "group", "groups"],
        text: lazy_text!("help-topic-groups"),
        example: "5d10gs10",
        faces: &[7, 4, 3, 6, 2],
    },
    Topic {
        names: &["tests", "test", "validator", "validators"],
        text: lazy_text!("help-topic-tests"),
        example: "4d10c[>4&%2=0]",
        faces: &[2, 6, 5, 10],
    },
];

const DECIDE: &[Topic] = &[
    Topic {
        names: &["vs", "DC", "dc", "AC", "ac", ">=", "<=", "verdict"],
        text: lazy_text!("help-topic-verdict"),
        example: "1d20+5 DC15",
        faces: &[12],
    },
    Topic {
        names: &["i", "if"],
        text: lazy_text!("help-topic-if"),
        example: r#"1d20+5i:[>=15]{"hit with %3"}{"miss"}"#,
        faces: &[12],
    },
    Topic {
        names: &["S", "S^", "switch"],
        text: lazy_text!("help-topic-switch"),
        example: r#"1d100S^[<25]{"low"}[<75]{"middle"}{"high"}"#,
        faces: &[30],
    },
    Topic {
        names: &["T", "transform"],
        text: lazy_text!("help-topic-transform"),
        example: "4d6T[>=5]{1}{0}",
        faces: &[6, 2, 5, 3],
    },
];

const COMBINE: &[Topic] = &[
    Topic {
        names: &[";", "$", "instructions"],
        text: lazy_text!("help-topic-instructions"),
        example: "6d10;$1c[>6];$1c1;$2-$3",
        faces: &[7, 1, 9, 4, 10, 2],
    },
    Topic {
        names: &["@"],
        text: lazy_text!("help-topic-nearest-dice"),
        example: "5d10c[>=7]+@c10",
        faces: &[10, 7, 1, 2, 4],
    },
    Topic {
        names: &["m", "merge"],
        text: lazy_text!("help-topic-merge"),
        example: "1d6;1d8mk1",
        faces: &[3, 7],
    },
    Topic {
        names: &["b", "bind"],
        text: lazy_text!("help-topic-bind"),
        example: "1d6;1d8bk1",
        faces: &[3, 7],
    },
];

const SHOW: &[Topic] = &[
    Topic {
        names: &["text", "texts", "\"", "tags", "output"],
        text: lazy_text!("help-topic-text"),
        example: r#"2d6+3;"$1 damage from [@1]""#,
        faces: &[4, 5],
    },
    Topic {
        names: &["p", "paint", "color", "colour"],
        text: lazy_text!("help-topic-paint"),
        example: "3d10p[1:red,2:blue]",
        faces: &[4, 9, 2],
    },
    Topic {
        names: &["label", "labels"],
        text: lazy_text!("help-topic-label"),
        example: "1d8+3[slashing]+2d6[fire]",
        faces: &[5, 3, 4],
    },
    Topic {
        names: &["#", "comment", "comments"],
        text: lazy_text!("help-topic-comment"),
        example: "1d20+5 to hit",
        faces: &[12],
    },
];
