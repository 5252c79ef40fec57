//! One roll for each member of the party.

use std::sync::Arc;

use dicebot_app::RequestDice;
use dicebot_chat::reply::{Line, Reply, bold, clip};
use dicebot_chat::sentence;
use dicebot_chat::words::first_word;
use dicebot_framework::{Call, Dialect, Refusal, Spent, until_saved};
use dicebot_locales::text;
use dicebot_tabletop::fight::Combatant;
use dicebot_tabletop::game::{Creature, Game, GameRoll, Intent, Modifier, PlayError};
use diceparser::{Context, Number, Stats};

use super::asked::starts_roll;
use super::view::{changed, in_lines, with_modifiers};
use crate::fights::LoadedFight;
use crate::rolls::Readers;
use crate::sheets::refusals::explain;
use crate::sheets::view::note;

/// What one member rolls.
struct MemberRoll {
    name: String,
    game: Arc<Game>,
    /// The stat that is rolled, if the roll is a check.
    stat: Option<String>,
    stats: Stats,
    /// The command with what conditions have added to it, or why there is none.
    command: Result<(String, Vec<Modifier>), String>,
}

impl MemberRoll {
    fn of(call: &Call<'_>, member: Creature, typed: &str) -> Result<Self, Refusal> {
        let english = member.game.with_english_names(&member.sheet, typed);
        let intent = member.game.intent(&member.sheet, &english).filter(|_| !member.game.is_none());
        let stat = intent.iter().flatten().map(|(intent, _)| intent.name().to_owned()).next();
        let command = match intent {
            Some(Ok((Intent::Check(stat), words))) => match member.check(&stat, words) {
                Ok(check) => check
                    .failed_by
                    .as_ref()
                    .map_or(Ok((check.command(), check.modifiers.clone())), |condition| {
                        Err(text!("actions-member-fails", condition))
                    }),
                Err(PlayError::Missing { stat, .. }) => {
                    Err(text!("actions-member-lacks-stat", stat))
                }
                Err(error) => return Err(explain(call)(error)),
            },
            Some(Ok((Intent::Counter(_), _)))
                if starts_roll(call, &member.game, first_word(typed).0) =>
            {
                Ok((typed.to_owned(), Vec::new()))
            }
            Some(_) => {
                return Err(Refusal::new(text!("actions-party-can-roll-skill")));
            }
            None => Ok((typed.to_owned(), Vec::new())),
        };
        Ok(Self {
            stats: member.game.stats(&member.sheet),
            name: member.sheet.name,
            game: member.game,
            stat,
            command,
        })
    }
}

/// What a member's roll does to their sheet.
struct Effect {
    member: Combatant,
    stat: Option<String>,
    costs: Vec<(String, Number)>,
    rolls: Vec<GameRoll>,
}

/// Rolls for the `members` at these places, and changes their sheets as their own rolls would.
pub async fn roll(
    call: &Call<'_>,
    party: &LoadedFight,
    members: &[usize],
    typed: &str,
    readers: Readers,
) -> Result<Reply, Refusal> {
    let rolls = members
        .iter()
        .map(|&at| {
            MemberRoll::of(call, party.creature(at), typed)
                .map(|roll| (party.fight[at].clone(), roll))
        })
        .collect::<Result<Vec<_>, _>>()?;
    let work = move |dialect: &Dialect, dice: &mut RequestDice| {
        let (mut limits, mut lines, mut steps, mut first_error) =
            (dialect.limits, Vec::new(), 0, None);
        let mut effects = Vec::new();
        limits.work /= rolls.len();
        for (member, MemberRoll { name, game, stat, stats, command }) in &rolls {
            let context = Context::new()
                .limits(limits)
                .stats(stats)
                .systems(dialect.app.systems.rules(), std::slice::from_ref(&game.name));
            let result =
                match command.as_ref().map(|(command, added)| (context.parse(command), added)) {
                    Err(reason) => reason.clone(),
                    Ok((Err(error), _)) if error.is_out_of_work() => return Err(error),
                    Ok((Err(error), _)) => first_error.get_or_insert(error).message().to_owned(),
                    Ok((Ok(command), added)) => {
                        let roll = dice.roll(&command)?;
                        steps += command.work() + roll.work();
                        let costs = Vec::from_iter(
                            roll.system_rolls().flat_map(|roll| roll.spends().to_vec()),
                        );
                        effects.push(Effect {
                            member: member.clone(),
                            stat: stat.clone(),
                            costs,
                            rolls: GameRoll::all_in(&roll, false),
                        });
                        let result = with_modifiers(&clip(&roll.working(), 150), added);
                        match roll.faces_used() {
                            0 => text!("actions-no-dice", result),
                            _ => result,
                        }
                    }
                };
            lines.push(sentence!("actions-name-result", name = bold(name), result));
        }
        first_error.filter(|_| !dice.has_drawn()).map_or(Ok(Spent((lines, effects), steps)), Err)
    };
    let rolled = match readers.is_secret() {
        true => call.roll_hidden(work).await?,
        false => call.roll_public(&format!("party {typed}"), work).await?,
    };
    let (mut lines, effects) = rolled.map_err(|error| call.explain(&error).always_sent())?;
    if readers != Readers::Blind {
        let not_saved = || vec![sentence!("actions-party-not-saved")];
        lines.extend(until_saved(|| apply(call, &effects)).await.unwrap_or_else(|_| not_saved()));
    }
    Ok(in_lines(call, title(typed), lines))
}

pub fn title(typed: &str) -> Line {
    sentence!("actions-party-rolls", roll = clip(typed, 60))
}

/// Saves the effects, and says what has changed.
async fn apply(call: &Call<'_>, effects: &[Effect]) -> Result<Vec<Line>, Refusal> {
    let (mut party, mut lines) = (LoadedFight::party(call, None, true).await?, Vec::new());
    for Effect { member, stat, costs, rolls } in effects {
        let is_same = |other: &Combatant| {
            other.player == member.player && other.character == member.character
        };
        let Some(&at) = party.fight.places_where(is_same).first() else { continue };
        let before = party.creature(at);
        let notes = party.change(at, |creature| {
            creature.sheet.spend(costs).map_err(PlayError::Value)?;
            creature.after_rolls(rolls, stat.as_deref())
        });
        let notes = notes.map_err(explain(call))?;
        lines.extend(
            changed(&before, &party.creature(at)).into_iter().chain(notes.iter().map(note)),
        );
    }
    party.save(call).await?;
    Ok(lines)
}
