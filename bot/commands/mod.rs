//! The commands. `framework` says how one is declared.

mod alias;
mod brackets;
mod cards;
mod characters;
mod definitions;
mod fights;
mod forget;
mod game_masters;
mod games;
mod help;
mod history;
mod inline;
mod last_roll;
mod log;
pub mod macros;
mod notation;
mod odds;
mod overview;
mod panel;
mod passcode;
mod reroll;
mod rights;
mod roll;
mod secret;
mod settings;
mod setup;
mod system;
pub mod tables;
mod topics;
mod variables;

use crate::framework::Commands;

pub static COMMANDS: Commands = Commands {
    all: &[
        &roll::ROLL,
        &odds::ODDS,
        &reroll::PUSH,
        &reroll::REROLL,
        &history::LAST,
        &history::HISTORY,
        &secret::SECRET,
        &secret::REVEAL,
        &secret::GM_ROLL,
        &secret::BLIND,
        &game_masters::GM,
        &characters::CHAR,
        &fights::HP,
        &fights::INIT,
        &fights::COND,
        &log::LOG,
        &macros::MACRO,
        &macros::MY_MACRO,
        &variables::VAR,
        &alias::ALIAS,
        &setup::SETUP,
        &system::SYSTEM,
        &tables::TABLE,
        &cards::DECK,
        &cards::DRAW,
        &inline::INLINE,
        &panel::PANEL,
        &games::pig::PIG,
        &games::keys::KEYS,
        &settings::PREFIX,
        &settings::CONF,
        &notation::NOTATION,
        &passcode::PASSCODE,
        &forget::FORGET_ME,
        &help::HELP,
    ],
    greeting: &help::HELP,
    welcome: overview::welcome,
    prose: &inline::INLINE,
    notice_caller: |call| Box::pin(game_masters::notice_caller(call)),
    fallback: &roll::ROLL,
    run_fallback: |call, text| Box::pin(roll::or_alias(call, text, roll::Readers::of(call))),
};
