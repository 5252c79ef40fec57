//! The steps that actions and moves share: finding whoever acts, rolling, and saving.

use dicebot_app::RequestDice;
use dicebot_chat::reply::{Reply, clip, plain};
use dicebot_framework::{Call, Dialect, Refusal};
use dicebot_locales::{Language, text};
use dicebot_tabletop::fight::{Combatant, Step};
use dicebot_tabletop::game::{Dice, PlayError};

use super::asked::Asked;
use crate::fights::order::TrackerPlace;
use crate::fights::{LoadedFight, refusals, steps};
use crate::rolls::last_roll::LastRoll;
use crate::rolls::{Readers, past_roll};
use crate::sheets::refusals::explain;
use crate::sheets::{self, engine};

pub struct Played {
    pub reply: Reply,
    pub history: History,
}

/// Where a command stands with the history of rolls.
pub enum History {
    NothingRolled,
    /// The caller must save this result, which is one short line.
    ToSave(String),
    /// The result was saved together with the command's effects.
    Saved,
}

/// Gives the first line of a reply for the history, which is stored and so is the same in every language.
pub(super) fn summary(reply: impl FnOnce() -> Reply) -> History {
    let text = Language::ENGLISH.scope(|| plain::text(&reply().whole()));
    History::ToSave(clip(text.lines().next().unwrap_or_default(), 80))
}

/// Whoever acts, among those whom they can affect.
pub(super) struct Stage {
    pub loaded: LoadedFight,
    pub actor: usize,
    /// The channel's fight, if the actor is not in it.
    pub other_fight: Option<LoadedFight>,
    /// The actor's player may take back what is saved, as it may have hit the wrong target.
    pub is_for_player_to_undo: bool,
}

impl Stage {
    /// Loads the fight that the caller's character is in, or else its [party](LoadedFight::party).
    pub async fn load(call: &Call<'_>, with_others: bool) -> Result<Self, Refusal> {
        let active = call.character.as_ref().ok_or_else(|| refusals::no_fight(call))?;
        let key = Some(active.character.key());
        let is_actor = |each: &Combatant| match active.combatant {
            Some(id) => each.id == id,
            None => each.is_played_by(&call.request.person.id) && each.character == key,
        };
        let fight = LoadedFight::find(call).await?;
        let place =
            fight.as_ref().and_then(|loaded| loaded.fight.combatants().iter().position(is_actor));
        match (fight, place) {
            (Some(loaded), Some(actor)) => {
                Ok(Self { loaded, actor, other_fight: None, is_for_player_to_undo: false })
            }
            _ if active.combatant.is_some() => Err(refusals::no_fight(call)),
            (other_fight, _) => {
                let own = Some(sheets::active(call).await?);
                Ok(Self {
                    loaded: LoadedFight::party(call, own, with_others).await?,
                    actor: 0,
                    other_fight,
                    is_for_player_to_undo: false,
                })
            }
        }
    }

    /// Saves the step together with its entry in the history, if it gets one, so that the player waits for the disk only once.
    pub async fn save_roll(
        mut self,
        call: &Call<'_>,
        asked: &Asked,
        Played { reply, history }: Played,
        readers: Readers,
    ) -> Result<Played, Refusal> {
        let history = match (history, &asked.in_history_as) {
            (History::ToSave(summary), Some(command)) => {
                self.loaded.change.documents.push(LastRoll::Applied.to_write(call)?);
                self.loaded.change.rolls.push(past_roll(call, command, summary));
                History::Saved
            }
            (history, _) => history,
        };
        Ok(Played { reply: self.save(call, reply, readers).await?, history })
    }

    /// Saves all that has changed as one step. A blind roll changes nothing, as that would tell its result.
    pub async fn save(
        mut self,
        call: &Call<'_>,
        reply: Reply,
        readers: Readers,
    ) -> Result<Reply, Refusal> {
        if readers == Readers::Blind {
            return Ok(
                Reply { buttons: Vec::new(), ..reply }.line(text!("actions-blind-changes-nothing"))
            );
        }
        self.loaded.remember(call, Step::Action, self.loaded.fight.names(&[self.actor]));
        if self.is_for_player_to_undo {
            self.loaded.fight.let_player_undo();
        }
        let reply = steps::save(call, self.loaded, reply, TrackerPlace::WhereItWas).await?;
        Ok(if readers.is_secret() {
            Reply { tracker: None, buttons: Vec::new(), ..reply }
        } else {
            reply
        })
    }
}

/// Refuses to change sheets for a button or an alias that another member wrote.
pub(super) fn ensure_trusted(call: &Call<'_>) -> Result<(), Refusal> {
    if call.is_trusted() { Ok(()) } else { Err(Refusal::new(text!("actions-not-trusted"))) }
}

/// Runs a game's rules with dice that these `readers` see. The channel's log says that they were for `what`.
pub async fn roll<T: Send + 'static>(
    call: &Call<'_>,
    what: &str,
    readers: Readers,
    play: impl Fn(&mut Dice<'_>) -> Result<T, PlayError> + Send + 'static,
) -> Result<T, Refusal> {
    let work = move |dialect: &Dialect, dice: &mut RequestDice| {
        engine::run(dialect, |command| dice.roll(command), &play)
    };
    let played = match readers.is_secret() {
        true => call.roll_hidden(work).await?,
        false => call.roll_public(what, work).await?,
    };
    played.map_err(PlayError::Roll).flatten().map_err(explain(call))
}
