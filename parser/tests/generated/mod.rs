//! Commands in the other notations, for the property tests.

use diceparser::Notation;
use proptest::prelude::*;

pub fn one_of(words: &'static str) -> impl Strategy<Value = String> + Clone {
    proptest::sample::select(words.split(' ').map(str::to_owned).collect::<Vec<_>>())
}

/// Commands that parse, made of these `dice`.
pub fn in_other_notation(dice: &'static str) -> impl Strategy<Value = (Notation, String)> {
    prop_oneof![
        avrae(dice).prop_map(|text| (Notation::Avrae, text)),
        roll20(dice).prop_map(|text| (Notation::Roll20, text)),
        maiden(dice).prop_map(|text| (Notation::Maiden, text)),
    ]
}

/// Up to one word of each list, in any order.
fn some_of(lists: &[&'static str]) -> impl Strategy<Value = Vec<String>> + use<> {
    let each = lists.iter().map(|list| prop::option::weighted(0.4, one_of(list)));
    each.collect::<Vec<_>>()
        .prop_map(|all| all.into_iter().flatten().collect::<Vec<_>>())
        .prop_shuffle()
}

fn joined<L, R>(left: L, right: R) -> impl Strategy<Value = String>
where
    L: Strategy<Value = String>,
    R: Strategy<Value = Vec<String>>,
{
    (left, right).prop_map(|(left, right)| left + &right.concat())
}

fn avrae(dice: &'static str) -> impl Strategy<Value = String> {
    const KEEPS: &str = "kh1 kl2 pl1 ph1 k>1 k2 p<2 p1p3 kh1kl1";
    let rolls = "ro1 ro<3 rr1 rol1 ra2 rah1 e3 e>2 eh1 el1e3";
    let term = joined(one_of(dice), some_of(&[KEEPS, rolls, "mi2 ma2"]));
    let leaf = prop_oneof![6 => term, 1 => one_of("2 1.5 d%")];
    leaf.prop_recursive(2, 4, 2, |inner| {
        prop_oneof![
            (inner.clone(), one_of("+ - * / // % >= == !="), inner.clone())
                .prop_map(|(left, sign, right)| format!("{left} {sign} {right}")),
            (inner.clone(), inner.clone(), one_of(KEEPS))
                .prop_map(|(a, b, keep)| format!("({a},{b}){keep}")),
            (inner.clone(), one_of(KEEPS)).prop_map(|(only, keep)| format!("({only}){keep}")),
            (inner.clone(), inner).prop_map(|(a, b)| format!("{a}[fire]-({b}) [cold]")),
        ]
    })
}

fn roll20(dice: &'static str) -> impl Strategy<Value = String> {
    const KEEPS: &str = "k1 kl2 d1 dh1";
    const COUNTS: &str = ">2 <2 =3 >3f1 >2f<2";
    let pool = move || {
        joined(one_of(dice), some_of(&[KEEPS, "! !! !p !!p !>3 !p3", "r r1 ro ro<2", "sd cs>2"]))
    };
    let leaf = prop_oneof![
        4 => pool(),
        // The `s` keeps a bare `!` or `r` from taking the count for its test.
        2 => (pool(), one_of(COUNTS)).prop_map(|(pool, count)| format!("{pool}s{count}")),
        1 => one_of("2 2dF (1d3/2)d[[1d2+1]]"),
        1 => (pool(), one_of("+ +2+"), pool(), one_of(KEEPS)).prop_map(|(a, sign, b, keep)| format!("{{{a}{sign}{b}}}{keep}")),
        1 => (pool(), one_of(COUNTS)).prop_map(|(pool, count)| format!("{{{pool}+2-1}}{count}")),
    ];
    leaf.prop_recursive(2, 4, 2, |inner| {
        prop_oneof![
            (inner.clone(), one_of("+ - * / %"), inner.clone())
                .prop_map(|(left, sign, right)| format!("{left} {sign} {right}")),
            (inner.clone(), inner.clone(), some_of(&[KEEPS, COUNTS]))
                .prop_map(|(a, b, all)| format!("{{{a},{b}}}{}", all.concat())),
            (one_of("floor round abs -"), inner.clone())
                .prop_map(|(name, only)| format!("{name}({only})")),
            (inner.clone(), inner).prop_map(|(a, b)| format!("{a}[fire]+({b}) [cold]")),
        ]
    })
}

fn maiden(dice: &'static str) -> impl Strategy<Value = String> {
    let group = move || {
        let lists = ["k1 kl2 km1 km2 d1 d3", "e e2 ie ie3", "r1 rg3 ir1 irg3", "adv1 dis1 i i2 b"];
        (one_of(dice), one_of("  +1"), some_of(&lists))
            .prop_map(|(dice, number, modifiers)| format!("{dice}{number} {}", modifiers.join(" ")))
    };
    prop_oneof![
        2 => group(),
        2 => (group(), one_of("t2 tl2 t2ds3 t3f1 tl1ds+2")).prop_map(|(group, count)| format!("{group} {count}")),
        2 => (group(), one_of("+ - * /"), group()).prop_map(|(left, sign, right)| format!("{left} {sign} {right}")),
        1 => (one_of("+d3 -d4 +d% 2df"), one_of("+2 /2 ;1d2")).prop_map(|(first, rest)| first + &rest),
    ]
}
