//! The bot's commands, one folder for each feature. No feature imports another: what they share is
//! in `dicebot_services`.

mod actions;
mod aliases;
mod cards;
mod characters;
mod clocks;
mod fights;
mod forget;
mod game_masters;
mod games;
mod help;
mod history;
mod inline;
mod log;
pub mod macros;
pub mod monsters;
mod odds;
mod panels;
mod passcode;
mod reroll;
mod roll;
mod secret;
mod settings;
mod systems;
pub mod tables;
mod variables;

use dicebot_framework::Commands;
use dicebot_services::fights::steps::notice_sheet_change;
use dicebot_services::game_masters::notice_caller;
use dicebot_services::rolling::roll_or_run_alias;
use dicebot_services::rolls::Readers;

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
        &characters::ST,
        &actions::CHECK,
        &actions::SAVE,
        &actions::ATTACK,
        &actions::CAST,
        &actions::REST,
        &actions::AS,
        &actions::PARTY,
        &fights::HP,
        &fights::DAMAGE,
        &fights::HEAL,
        &fights::TEMPORARY,
        &fights::INIT,
        &fights::COND,
        &monsters::MONSTER,
        &log::LOG,
        &macros::MACRO,
        &macros::MY_MACRO,
        &variables::VAR,
        &aliases::ALIAS,
        &settings::setup::SETUP,
        &systems::SYSTEM,
        &clocks::CLOCK,
        &tables::TABLE,
        &cards::DECK,
        &cards::DRAW,
        &inline::INLINE,
        &panels::PANEL,
        &games::pig::PIG,
        &games::keys::KEYS,
        &settings::conf::PREFIX,
        &settings::conf::CONF,
        &settings::notation::NOTATION,
        &settings::language::LANGUAGE,
        &passcode::PASSCODE,
        &forget::FORGET_ME,
        &help::HELP,
    ],
    greeting: &help::HELP,
    welcome: help::overview::welcome,
    prose: &inline::INLINE,
    notice_caller: |call| Box::pin(notice_caller(call)),
    notice_sheet_change: |call, reply| Box::pin(notice_sheet_change(call, reply)),
    fallback: &roll::ROLL,
    run_fallback: |call, text| Box::pin(roll_or_run_alias(call, text, Readers::of(call))),
};
