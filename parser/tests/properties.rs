//! What must hold for every command.

mod generated;

use diceparser::{
    Command, Context, Die, Error, ErrorKind, Limits, Macro, Notation, Part, Random, Roller,
    Scripted, Systems, Term,
};
use generated::{in_other_notation, one_of};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn small_limits() -> Limits {
    let mut limits = Limits::default();
    (limits.faces, limits.work) = (2_000, 200_000);
    limits
}

fn context<'a>(notation: Notation) -> Context<'a> {
    Context::new().limits(small_limits()).notation(notation)
}

/// Pieces of the language in any order, so mostly errors.
fn token_soup() -> impl Strategy<Value = String> {
    let token = prop_oneof![
        8 => one_of(r#"0 1 2 6 1d6 3d4 d D L u n F % [ ] ( ) { } , ; : .. - + * ** / | x $ $1 ${ @ # " “ \ \n %2 ? . = > < != & ^ ! k K l h s e a r R t y f c o g p m b T S i repeat( min( 2.5 9223372036854775807 é"#),
        4 => one_of("1d20 d% kh pl ro rr ra mi ma max ie ir !p cs ds tl km adv dis vs DC >= // % [x] [[ ]] ul"),
        2 => Just(" ".to_owned()),
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(token, 0..14).prop_map(|tokens| tokens.concat())
}

/// Commands that parse, with every option after every source and every other option.
fn default_command() -> impl Strategy<Value = String> {
    let source = one_of(
        r#"3d6 2d4 1d8 0d6 4dF 3du6 2d[0..2] 2L[1,2,3] 2Lu[a,b,3] 2Ln[1,2] 7 2.5 $1 @ [1,2d4,$1] 2d9223372036854775807 "t$1@1%2""#,
    );
    let expression = source.prop_recursive(3, 16, 3, |inner| {
        let test = one_of("1 >2 [<3] [?>3] [*>1] [.=1] [:>5] [%2=0] [2..4] [>1&:<9] [=1|=6^?>4] [>$1]");
        let option = prop_oneof![
            3 => one_of("k1 kl2 K1 dl dh2 s sl e ! !! t y u o o2,2 g5 gs4 p[1:red] m b"),
            1 => one_of("pl1 KH2 ro rr1 min2 max3 ie5 !>=5 !!p"),
            3 => (one_of("e e(2) a r R f c"), test.clone()).prop_map(|(name, test)| name + &test),
            1 => (one_of("i i: i* i. i? S S^ T"), test.clone(), inner.clone(), inner.clone())
                .prop_map(|(name, test, then, otherwise)| format!("{name}{test}{{{then}}}{{{otherwise}}}")),
            1 => (test, one_of("+1d4 *2 /2 i:[>2]{1}")).prop_map(|(test, then)| format!("i{test}{{{then}}}")),
        ];
        prop_oneof![
            5 => (inner.clone(), prop::collection::vec(option, 1..4)).prop_map(|(term, options)| format!("({term}){}", options.concat())),
            2 => (inner.clone(), one_of("+ - * / | ** % //"), inner.clone()).prop_map(|(left, sign, right)| left + &sign + &right),
            1 => (one_of("floor abs max"), inner.clone()).prop_map(|(name, argument)| format!("{name}({argument})")),
            1 => (inner.clone(), one_of("[fire] [cold]")).prop_map(|(term, label)| format!("(({term}){label})")),
            1 => (inner.clone(), inner.clone()).prop_map(|(one, two)| format!("({{{one},{two}}}kh1)")),
            1 => (inner, one_of("2 2+")).prop_map(|(body, count)| format!("repeat(2d6;{body},{count})")),
        ]
    });
    let ending = one_of("  ;5d10>=8 ;4d6t5f1 ;1d20+$1>=12 ;2d6[a]+3-1d4[b]");
    (prop::collection::vec(expression, 1..4), ending)
        .prop_map(|(instructions, ending)| format!("3d6;{}{ending}", instructions.join(";")))
}

fn command() -> impl Strategy<Value = (Notation, String)> {
    prop_oneof![
        default_command().prop_map(|text| (Notation::DiceParser, text)),
        in_other_notation("4d6 2d4 1d20 3d8 0d6"),
    ]
}

fn add_dice(term: Term<'_>, ids: &mut Vec<u32>) {
    ids.extend(term.dice().iter().map(Die::id));
    term.terms().for_each(|inner| add_dice(inner, ids));
}

struct Recording(Random, Vec<i64>);

impl Roller for Recording {
    fn roll(&mut self, low: i64, high: i64) -> Result<i64, Error> {
        self.0.roll(low, high).inspect(|&face| self.1.push(face))
    }
}

/// The most groups, by trying every subset as the next group.
fn most_groups(values: &[i64], target: i64) -> usize {
    let sum = |set: usize| {
        (0..values.len()).filter(|bit| set >> bit & 1 == 1).map(|bit| values[bit]).sum::<i64>()
    };
    let reaches: Vec<bool> = (0..1 << values.len()).map(|set| sum(set) >= target).collect();
    let mut best = vec![0; reaches.len()];
    for set in 1..best.len() {
        let subsets = std::iter::successors(Some(set), |subset| {
            Some((subset - 1) & set).filter(|&next| next > 0)
        });
        best[set] = subsets
            .filter(|&group| reaches[group])
            .map(|group| 1 + best[set ^ group])
            .max()
            .unwrap_or(0);
    }
    best[best.len() - 1]
}

proptest! {
    #![proptest_config(seeded(7_000))]

    #[test]
    fn no_text_panics_and_errors_lie_inside_the_command(
        text in token_soup(),
        notation in proptest::sample::select(Notation::ALL),
        seed: u64,
    ) {
        let macros = [Macro::literal("é", "2d").unwrap()];
        let rolled = context(notation).macros(&macros).parse(&text)
            .and_then(|command| command.roll(&mut Random::seeded(seed)))
            .map(|roll| (roll.working(), roll.notes()));
        // An error about words quotes them, and needs no column.
        let is_about_words = |error: &Error| matches!(error.kind(), ErrorKind::Question(_) | ErrorKind::Reading(_));
        if let Some(error) = rolled.err().filter(|error| !is_about_words(error)) {
            prop_assert!(error.column().is_some_and(|column| column <= error.command().chars().count() + 1), "{error}");
        }
    }

    #[test]
    fn a_replay_gives_the_same_roll((notation, text) in command(), seed: u64) {
        let command = context(notation).parse(&text).unwrap();
        let mut recording = Recording(Random::seeded(seed), Vec::new());
        let first = command.roll(&mut recording);
        if let Ok(roll) = &first {
            prop_assert_eq!(roll.faces_used(), recording.1.len());
            prop_assert_eq!(roll.result_runs().map(|(run, _)| run).collect::<String>(), roll.result());
        }
        prop_assert_eq!(command.roll(&mut Scripted::new(recording.1)), first);
    }

    #[test]
    fn the_working_leaves_out_no_notation_and_no_die((notation, text) in command(), seed: u64) {
        let command = context(notation).parse(&text).unwrap();
        let Ok(roll) = command.roll(&mut Random::seeded(seed)) else { return Ok(()) };
        let working = roll.working();
        prop_assert_eq!(&roll.record().unwrap().replay(&Systems::default(), small_limits()).unwrap().working(), &working);

        let mut shown = Vec::new();
        roll.terms().for_each(|term| add_dice(term, &mut shown));
        // A die that a branch rolls again is shown as the change that it makes.
        for die in roll.dice().iter().filter(|_| !text.contains("{i")) {
            prop_assert!(shown.contains(&die.id()), "die {} is not in {}", die.id(), working);
        }
        if roll.has_working() && !roll.is_text() {
            let mut listed = 0;
            roll.visit_working(|part| if let Part::Dice(list) = part { listed += list.iter().count() });
            prop_assert!(listed == shown.len() || notation == Notation::DiceParser, "{} lacks dice", working);
            for instruction in roll.terms().filter(|it| !it.sums().is_empty()) {
                let sum: f64 = instruction.sums().iter().map(|(_, sum)| sum.to_f64()).sum();
                let total = instruction.value().unwrap().to_f64();
                prop_assert!((sum - total).abs() <= 1e-9 * total.abs().max(1.0), "{}", working);
            }
            let mut written = working.chars();
            for sign in text.chars().filter(|sign| !"(); ".contains(*sign)) {
                prop_assert!(written.any(|it| it == sign), "{} lacks a {}", working, sign);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn g_equals_brute_force(values in prop::collection::vec(-1..=12_i64, 1..=9), target in 1..=25_i64) {
        let command = Command::parse(&format!("{}d[-1..12]g{target}", values.len())).unwrap();
        let roll = command.roll(&mut Scripted::new(values.clone())).unwrap();
        prop_assert_eq!(roll.result(), most_groups(&values, target).to_string());
    }

    /// A pool that was just rolled has its own way to be sorted; a painted one takes the other.
    #[test]
    fn sorts_are_stable_either_way(
        steps in prop::collection::vec(-4..=4_i64, 1..30),
        size in proptest::sample::select(vec![1, 1_i64 << 37, 1 << 55]),
        sort in one_of("s sl k3 kl3 dh2"),
    ) {
        let faces: Vec<i64> = steps.iter().map(|step| step * size).collect();
        // The copy is painted before the sort, so each die's colour tells where it stood.
        let colors: Vec<String> = (0..faces.len()).map(|index| format!("1:#{index:06x}")).collect();
        let roll = |before: &str| {
            let (count, most, colors) = (faces.len(), 4 * size, colors.join(","));
            let text = format!("{count}d[-{most}..{most}]{before}f[!=(@p[{colors}]*0+0.5)]{sort}");
            Command::parse(&text).unwrap().roll(&mut Scripted::new(faces.clone())).unwrap()
        };
        let (plain, painted) = (roll(""), roll("p[1:red]"));
        prop_assert_eq!(&plain, &painted);
        let sign = if ["s", "k3"].contains(&sort.as_str()) { -1 } else { 1 };
        let key = |die: &Die| (sign * die.value().to_i64().unwrap(), die.look().paint);
        prop_assert!(plain.dice().iter().map(key).is_sorted_by(|a, b| a < b));
    }

    /// A twentieth of the usual work limit stands for "instant".
    #[test]
    fn g_on_30d10_is_cheap_and_its_groups_are_real(target in 2..=60_i64, seed: u64) {
        let mut limits = Limits::default();
        limits.work /= 20;
        let command = Context::new().limits(limits).parse(&format!("30d10gs{target}")).unwrap();
        let roll = command.roll(&mut Random::seeded(seed)).unwrap();
        let groups: Vec<i64> = roll.result().split('{').skip(1)
            .map(|group| group.split_once('}').unwrap().0.split(',').map(|die| die.parse::<i64>().unwrap()).sum())
            .collect();
        prop_assert_eq!(roll.number(), Some((groups.len() as i64).into()));
        prop_assert!(groups.iter().all(|&sum| sum >= target));
    }
}
