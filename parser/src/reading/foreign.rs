//! Offers our spelling of what other rollers write after their dice.

use super::error::ReadingHint;
use super::hints::Mend;
use super::written_option::{WrittenOption, respelled};
use crate::lexer::Token;
use crate::notation::Notation;

/// Other rollers' options in [their forms](WrittenOption::fits), each with a hint and our spellings.
const FOREIGN_OPTIONS: &[(&str, ReadingHint, &[&str])] = {
    use ReadingHint::{BoundsDiffer, MeaningsDiffer, MiddleDice, OtherNotation, OtherSpelling};
    &[
        ("!!<N !!>N", BoundsDiffer, &["e~=N", "e~N"]),
        ("!<N !>N", BoundsDiffer, &["!~=N", "e~Ny"]),
        ("!p<N !p>N", BoundsDiffer, &["!p~=N"]),
        ("ro<N ro>N", BoundsDiffer, &["r~=N", "r~N"]),
        ("cs~N cf~N", MeaningsDiffer, &["c~N", ""]),
        ("r", MeaningsDiffer, &["r1", "R1"]),
        ("!=N", OtherSpelling, &["!N"]),
        ("!!=N", OtherSpelling, &["!!N"]),
        ("!p=N", OtherSpelling, &["!pN"]),
        ("p<N", OtherSpelling, &["f>=N"]),
        ("p>N", OtherSpelling, &["f<=N"]),
        ("pN", OtherSpelling, &["f[!=N]"]),
        ("irgN", OtherSpelling, &["R>=N"]),
        ("irN", OtherSpelling, &["R<=N"]),
        ("rgN", OtherSpelling, &["r>=N"]),
        ("tlN", OtherSpelling, &["c<=N"]),
        ("xo~N ra~N", OtherSpelling, &["a~N"]),
        ("xo", OtherSpelling, &["aS"]),
        ("x<N x>N x=N x<=N x>=N", OtherSpelling, &["e~Ny"]),
        ("x", OtherSpelling, &["!"]),
        ("xkN xkhN", OtherSpelling, &["!kN"]),
        ("even", OtherSpelling, &["c[%2=0]"]),
        ("odd", OtherSpelling, &["c[%2=1]"]),
        ("ms<N ms<=N", OtherSpelling, &["*-1+N"]),
        ("ms~N", OtherSpelling, &["-N"]),
        ("sd", OtherSpelling, &["s"]),
        ("sa", OtherSpelling, &["sl"]),
        ("O", ReadingHint::LetterForZero, &["0"]),
        ("km kmN", MiddleDice, &[]),
        ("rohN rolN rrhN rrlN rahN ralN ehN elN", OtherNotation { notation: Notation::Avrae }, &[]),
        ("iN bN dsN advN disN", OtherNotation { notation: Notation::Maiden }, &[]),
    ]
};

/// Other rollers' signs and dice. Each row has what is replaced, and with what.
const FOREIGN_SIGNS: &[(ReadingHint, &[(&str, &str)])] = &[
    (ReadingHint::OtherSpelling, &[("<>", "!="), ("^", "**"), ("\\*", "x"), ("d100%", "d100")]),
    (ReadingHint::OtherSpelling, &[("dF.2", "dF"), ("dF.1", "L[-1,0[4],1]"), ("dc", "d[0..1]")]),
    (ReadingHint::OtherSpelling, &[("[[", "("), ("]]", ")")]),
    (ReadingHint::OtherSpelling, &[("—", "-")]),
    (ReadingHint::CommentSign, &[("/*", "#"), (" */", ""), ("*/", ""), ("\\", "#")]),
];

/// Spells all of another roller's options our way at once.
pub fn foreign_options(typed: &str, all: &[Token<'_>]) -> Option<Mend> {
    let options = WrittenOption::all_in(typed, all);
    let found = Vec::from_iter(options.iter().filter_map(|option| {
        // A letter or two after a space is likelier to be a word.
        let is_word = option.number.is_empty() && typed[..option.span.start].ends_with(' ');
        let (_, hint, spellings) = FOREIGN_OPTIONS.iter().find(|row| option.fits(row.0))?;
        (!is_word).then_some((option, hint, *spellings))
    }));
    if let Some((_, hint, _)) = found.iter().find(|(.., spellings)| spellings.is_empty()) {
        return Some(Mend::new((*hint).clone(), []));
    }
    let (_, hint, most) = found.iter().max_by_key(|(.., spellings)| spellings.len())?;
    let candidates = (0..most.len()).map(|choice| {
        respelled(typed, found.iter().map(|&(option, _, all)| (option, all[choice % all.len()])))
    });
    Some(Mend::new((*hint).clone(), Vec::from_iter(candidates)))
}

/// Spells `4d6 adv2`, which rolls two more dice and drops the worst two.
pub fn extra_dice(typed: &str, all: &[Token<'_>]) -> Option<Mend> {
    let options = WrittenOption::all_in(typed, all);
    let option = options.iter().find(|option| option.fits("advN disN"))?;
    let dice = all.iter().rfind(|token| token.start < option.span.start)?;
    let (count, sides) = typed[dice.start..option.span.start].trim_end().split_once('d')?;
    let count = count.parse::<u32>().ok()?.checked_add(option.number.parse().ok()?)?;
    let drop = option.spelled(if option.name == "adv" { "dlN" } else { "dhN" });
    let (before, after) = (&typed[..dice.start], &typed[option.span.end..]);
    Some(Mend::new(ReadingHint::OtherSpelling, [format!("{before}{count}d{sides}{drop}{after}")]))
}

/// Gives a mend for each row of [`FOREIGN_SIGNS`] that changes the text.
pub fn foreign_signs(typed: &str) -> impl Iterator<Item = Mend> {
    FOREIGN_SIGNS.iter().filter_map(move |(hint, signs)| {
        let mended = signs.iter().fold(typed.to_owned(), |text, (from, to)| text.replace(from, to));
        (mended != typed).then(|| Mend::new(hint.clone(), [mended]))
    })
}
