//! `party`: everyone's counters and conditions, or one roll for each of them.

use dicebot_chat::reply::{Line, Reply, bold};
use dicebot_chat::sentence;
use dicebot_chat::words::first_word;
use dicebot_framework::{Call, Refusal};
use dicebot_locales::text;
use dicebot_tabletop::fight::Combatant;
use dicebot_tabletop::game::TEMPORARY_HIT_POINTS;
use dicebot_tabletop::sheet::{Stat, Value};

use super::party_rolls;
use super::stage::{self, History, Played};
use super::view::in_lines;
use crate::fights::LoadedFight;
use crate::game_masters;
use crate::rights::{self, Right};
use crate::rolling::secrecy;
use crate::rolls::Readers;
use crate::sheets::view::{self, listed};

pub const KEYWORD: &str = "party";
/// The most characters that are shown or rolled for.
const MOST_MEMBERS: usize = 30;

/// Gives `None` unless the text starts with `party`, and someone plays in the channel.
pub async fn perform(
    call: &Call<'_>,
    text: &str,
    readers: Readers,
) -> Result<Option<Played>, Refusal> {
    let (word, roll) = first_word(text);
    if !word.eq_ignore_ascii_case(KEYWORD) || call.has_stored(word) {
        return Ok(None);
    }
    let party = LoadedFight::party(call, None, true).await?;
    let masters = game_masters::here(call).await?;
    // A game master's character is likely a foe, whose numbers the players must not see.
    let is_player = |each: &Combatant| {
        each.player
            .as_ref()
            .is_some_and(|player| !masters.iter().any(|master| master.has(&player.id)))
    };
    let members = party.fight.places_where(is_player);
    if members.is_empty() && !call.is_addressed() && call.community.systems.is_empty() {
        return Ok(None);
    } else if members.is_empty() {
        let play = call.to_type("char use NAME");
        return Err(Refusal::new(sentence!("actions-nobody-plays-character-channel", play)));
    } else if members.len() > MOST_MEMBERS {
        return Err(Refusal::new(text!("actions-over-characters-played-channel", MOST_MEMBERS)));
    } else if roll.is_empty() {
        return Ok(Some(Played {
            reply: show(call, &party, &members).await?,
            history: History::NothingRolled,
        }));
    }
    rights::ensure(call, Right::PlayedSheets, game_masters::only_for_them(call)).await?;
    let in_secret = secrecy::find(call, roll).map(|found| found.roll);
    let seen_by =
        if in_secret.is_some() && !readers.is_secret() { Readers::Secret } else { readers };
    let typed = in_secret.as_deref().unwrap_or(roll);
    let reply = party_rolls::roll(call, &party, &members, typed, seen_by).await?;
    Ok(Some(match in_secret.as_ref().filter(|_| !readers.is_secret()) {
        Some(_) => Played {
            reply: Reply::new(text!("actions-rolled-party")).line(call.whisper(reply).await),
            history: History::NothingRolled,
        },
        None => Played { reply, history: stage::summary(|| Reply::new(party_rolls::title(typed))) },
    }))
}

/// Others than a game master see the sheets of games, but for those whose combatants are hidden.
async fn show(call: &Call<'_>, party: &LoadedFight, members: &[usize]) -> Result<Reply, Refusal> {
    let (fight, sees_all) =
        (LoadedFight::find(call).await?, rights::allows(call, Right::PlayedSheets).await?);
    let line = |&at: &usize| {
        let (own, member) = (&party.fight[at], &party.creature(at));
        let fighting = fight.as_ref().and_then(|loaded| {
            let is_same = |other: &Combatant| {
                own.player.as_ref().is_some_and(|player| other.is_played_by(&player.id))
                    && other.character == own.character
            };
            Some(loaded.creature(loaded.fight.combatants().iter().position(is_same)?))
        });
        let (member, name) = (fighting.as_ref().unwrap_or(member), bold(member.name()));
        if member.is_hidden
            || !(sees_all || !member.game.is_none() || own.is_played_by(&call.request.person.id))
        {
            return name;
        }
        let is_shown = |stat: &&Stat| {
            matches!(stat.value, Value::Counter(_))
                || (stat.name == TEMPORARY_HIT_POINTS && member.temporary_hit_points() > 0)
        };
        let counters = member
            .sheet
            .stats
            .iter()
            .filter(is_shown)
            .map(|stat| Line::from(format!("{} {}", stat.name, stat.value)));
        let all = Vec::from_iter(
            counters.take(12).chain(view::conditions(&member.sheet.conditions).map(Line::from)),
        );
        if all.is_empty() { name } else { sentence!("actions-name-all", name, all = listed(all)) }
    };
    Ok(in_lines(call, sentence!("actions-party-title"), members.iter().map(line).collect()))
}
