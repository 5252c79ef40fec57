//! Rolls that the grammar reads without fault, and that may have been meant otherwise.

use super::asking::{Beside, command, quoted};
use super::offers::with_option;
use super::transforms::dice_terms;
use super::word_boundary::without_opening_sign;
use super::words::{Rule, sorted};
use crate::ast::Expr;
use crate::command::{Command, Context};
use crate::error::{Error, Result};
use crate::expand::Regions;
use crate::lexer::{TokenKind, tokens};
use crate::notation::Notation;
use crate::vocabulary::{Meaning, phrase_at};

/// Asks where the grammar may have taken the first words for a part of the roll, or where a word
/// is about the roller's sheet. The words start at `words_start` in `typed`.
pub fn about_roll(
    read: &Command,
    typed: &str,
    words_start: usize,
    remark: &str,
    context: &Context<'_>,
) -> Result<()> {
    let (roll, words) = typed.split_at(words_start);
    let beside = Beside { roll: roll.trim_end(), words: without_opening_sign(words), remark };
    let question =
        several_attacks(beside).or_else(|| advantage_in_brackets(read, beside)).or_else(|| {
            (!beside.words.is_empty()).then_some(())?;
            lone_option(read, beside)
                .or_else(|| dash_before_stat(beside, context))
                .or_else(|| versus_before_prose(read, beside, context))
                .or_else(|| spaced_option(read, beside))
                .or_else(|| stat_without_sign(read, beside, context))
        });
    question.map_or(Ok(()), Err)
}

/// `d20+11/+6/+1` is three attacks, and no division.
fn several_attacks(Beside { roll, words, remark }: Beside<'_>) -> Option<Error> {
    let (die, modifiers) = roll.split_at(roll.find(['+', '-']).filter(|_| roll.contains('/'))?);
    let is_modifier = |it: &str| it.starts_with(['+', '-']) && it.trim().parse::<i64>().is_ok();
    (die.trim_end().to_lowercase().ends_with("d20") && modifiers.split('/').all(is_modifier))
        .then_some(())?;
    let attacks = Vec::from_iter(
        modifiers.split('/').map(|modifier| command(&[&format!("{die}{modifier}"), words], &[])),
    );
    let offers =
        vec![command(&[&attacks.join("; ")], &[remark]), command(&[&attacks[0]], &[remark])];
    Some(Error::question(
        format!("{} looks like several attacks, and not like a division", quoted(modifiers)),
        offers,
    ))
}

/// Asks about `d20+5 [adv]`, as the grammar takes the brackets for a term's label and rolls one die.
fn advantage_in_brackets(
    read: &Command,
    Beside { roll, words, remark }: Beside<'_>,
) -> Option<Error> {
    let (before, rest) = roll.rsplit_once('[')?;
    // A text or a list may say anything.
    Regions::of(roll).around(before.len() + 1).is_none().then_some(())?;
    let (label, after) = rest.split_once(']')?;
    let mut all = read.single_instructions().into_iter().flat_map(dice_terms);
    all.any(|term| read.is_one_die(&term, 20)).then_some(())?;
    let rules = sorted(label, &Context::new(), false).0;
    let word = rules.iter().find(|word| matches!(word.rule, Rule::Advantage(_)))?;
    let (code, typed) = (format!("{}{after}", before.trim_end()), &label[word.span.clone()]);
    let offers = vec![
        command(&[&code, typed, words], &[remark]),
        command(&[&code, words], &[label, remark]),
    ];
    Some(Error::question(
        format!("I cannot tell whether {} should change this roll", quoted(typed)),
        offers,
    ))
}

/// Asks about `d20+5 - con save`, as the dash may only set off the words and subtract nothing.
fn dash_before_stat(
    Beside { roll, words, remark }: Beside<'_>,
    context: &Context<'_>,
) -> Option<Error> {
    let stats = context.stats?;
    let (code, name) = [" - ", " – "].iter().find_map(|dash| roll.rsplit_once(dash))?;
    stats.get(name)?;
    let offers = vec![
        command(&[code], &[name, words, remark]),
        command(&[&format!("{code}-{name}"), words], &[remark]),
    ];
    Some(Error::question(
        format!("the dash may subtract {}, or start a comment", quoted(name)),
        offers,
    ))
}

/// Asks about `3d8 ! lamp oil` and `2d6 e depois`, as the lone sign or letter is also an option of the dice.
fn lone_option(read: &Command, Beside { roll, words, remark }: Beside<'_>) -> Option<Error> {
    let is_lone = |word: &str| {
        word == "!!" || (word.len() == 1 && word.starts_with(|c| "!bekmostuy".contains(c)))
    };
    let mut dice = roll;
    while let Some((before, _)) = dice.rsplit_once(' ').filter(|(_, last)| is_lone(last)) {
        dice = before.trim_end();
    }
    let options = Some(roll[dice.len()..].trim_start())
        .filter(|it| !it.is_empty() && read.code().ends_with(it))?;
    let offers = vec![
        command(&[dice], &[options.trim_start_matches('!'), words, remark]),
        command(&[&with_option(dice, &options.replace(' ', "")), words], &[remark]),
    ];
    Some(Error::question(
        format!("{} may be an option of the dice, or the start of a comment", quoted(options)),
        offers,
    ))
}

/// Asks about `d20+5 vs 2 goblins`, as the grammar takes the number for a target.
fn versus_before_prose(
    read: &Command,
    Beside { roll, words, remark }: Beside<'_>,
    context: &Context<'_>,
) -> Option<Error> {
    read.comparison_start()?;
    let all = Vec::from_iter(tokens(roll));
    let is_vague = |start: &usize| {
        phrase_at(&all, *start).is_some_and(|it| {
            it.meaning == Meaning::Target && !it.is_code && start + it.length == all.len()
        })
    };
    let (code, target) =
        roll.split_at(all[(all.len().saturating_sub(3)..all.len()).find(is_vague)?].start);
    sorted(words.split_whitespace().next()?, context, false).1.then_some(())?;
    let offers =
        vec![command(&[code], &[target, words, remark]), command(&[roll], &[words, remark])];
    Some(Error::question(
        format!("{} may be the number to reach, or a part of the comment", quoted(target)),
        offers,
    ))
}

/// Asks about `4d6 ro<3` in a notation whose options cannot follow a space, as that would be a comment.
fn spaced_option(read: &Command, beside: Beside<'_>) -> Option<Error> {
    (read.notation() != Notation::DiceParser).then_some(())?;
    let word = beside.words.split_whitespace().next()?;
    let rest = word.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let is_option = (1..=3).contains(&(word.len() - rest.len()))
        && rest.starts_with(|c: char| c.is_ascii_digit() || "<>=".contains(c));
    let is_target =
        phrase_at(&Vec::from_iter(tokens(word)), 0).is_some_and(|it| it.meaning == Meaning::Target);
    ((is_option && !is_target) || word.starts_with('!')).then(|| {
        let glued = command(&[&format!("{}{}", beside.roll, beside.words)], &[beside.remark]);
        Error::question(
            format!("{} may be an option of the dice, or the start of a comment", quoted(word)),
            vec![glued, beside.as_label()],
        )
    })
}

/// Asks about `d20 dex`, as a roll with no modifier was probably meant to have that stat.
fn stat_without_sign(read: &Command, beside: Beside<'_>, context: &Context<'_>) -> Option<Error> {
    let (Beside { roll, words, remark }, stats) = (beside, context.stats?);
    let [dice @ Expr::Dice(_)] = &read.program.instructions[..] else { return None };
    // Other dice are seldom a check, so a stat among their words is a part of the label: `2d6 con damage`.
    let is_check = [20, 100].into_iter().any(|sides| dice_terms(dice)[0].has_sides(sides));
    (is_check || stats.get(words).is_some()).then_some(())?;
    let (rules, has_prose) = sorted(words, context, false);
    let mut starts =
        tokens(words).filter(|token| token.is_spaced && (token.start == 0 || !has_prose));
    let (start, (length, _)) = starts.find_map(|token| {
        let is_signed = rules.iter().any(|word| word.span.contains(&token.start));
        Some(token.start).zip(
            stats
                .at_start(&words[token.start..])
                .filter(|(_, stat)| stat.number().is_some() && !is_signed),
        )
    })?;
    let (name, sign) = (
        &words[start..start + length],
        if dice_terms(dice)[0].has_sides(100) { "<=" } else { "+" },
    );
    let used = command(
        &[&format!("{roll}{sign}{name}"), &words[..start], &words[start + length..]],
        &[remark],
    );
    Some(Error::question(
        format!("{} may be your stat, or a label", quoted(name)),
        vec![used, beside.as_label()],
    ))
}

/// A mention after a roll that reads the roller's sheet may ask for that person's sheet.
pub fn about_mention(beside: Beside<'_>) -> Result<()> {
    match tokens(beside.words).any(|token| token.kind == TokenKind::Mention) {
        true => Err(Error::question(
            "this roll uses your own sheet, and not that of the person whom you mention",
            vec![beside.as_label()],
        )),
        false => Ok(()),
    }
}
