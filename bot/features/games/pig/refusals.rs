//! Why a Pig command is refused, and the words for each reason.

use dicebot_chat::reply::Line;
use dicebot_chat::sentence;
use dicebot_framework::{Call, Refusal};
use dicebot_games::pig::{Error, GOAL, Opponent};
use dicebot_locales::text;
use dicebot_store::StoredGame;

use super::duel_view::{minutes_left, rival_name};
use super::parse::OptionError;
use super::state::{Pig, TIMEOUT_MINUTES, has_time_left, opponent_word};
use crate::games::view;

pub enum PigRefusal<'a> {
    BadTarget,
    BadMove(&'a Pig, Error),
    HintInDuel,
    ChallengedCalculator(Opponent),
    ChallengedInPrivate,
    ChallengedSelf,
    CallerBusy,
    /// The named challenger has started another game since the challenge.
    Busy(String),
    OthersChallenge(&'a StoredGame),
    ChallengeClosed,
    NoChallenge,
    SeveralChallenges {
        first: &'a StoredGame,
    },
    ClaimInOwnTurn,
    NoLastDuel,
}

impl PigRefusal<'_> {
    pub fn refusal(self, call: &Call<'_>) -> Refusal {
        let typed = |command: &str| call.to_type(command);
        Refusal::new(match self {
            Self::BadTarget => {
                sentence!("pig-target-number-from-1", GOAL, example = typed("pig roll to 20"))
            }
            Self::BadMove(pig, error) => bad_move(call, pig, error),
            Self::HintInDuel => sentence!("pig-no-hints-in-duel"),
            Self::ChallengedCalculator(opponent) => {
                let new = format!("pig new {}", opponent_word(opponent));
                sentence!("pig-play-calculator", new = typed(&new))
            }
            Self::ChallengedInPrivate => {
                sentence!("pig-challenge-in-channel")
            }
            Self::ChallengedSelf => {
                sentence!("pig-cannot-challenge-yourself-mk", roll = typed("pig roll"))
            }
            Self::CallerBusy => sentence!("pig-you-must-finish", quit = typed("pig quit")),
            Self::Busy(name) => {
                sentence!("pig-they-must-finish", name, quit = typed("pig quit"))
            }
            Self::OthersChallenge(challenge) => {
                text!("pig-that-challenge-is-for", rival = rival_name(challenge)).into()
            }
            Self::ChallengeClosed => sentence!("pig-challenge-closed"),
            Self::NoChallenge => sentence!(
                "pig-have-no-such-challenge",
                TIMEOUT_MINUTES,
                challenge = typed("pig vs @NAME")
            ),
            Self::SeveralChallenges { first } => sentence!(
                "pig-have-several-challenges-say",
                example = typed(&format!("pig {} @{}", call.form.verb, first.player_name))
            ),
            Self::ClaimInOwnTurn => {
                sentence!("pig-own-turn-nothing-claim", roll = typed("pig roll"))
            }
            Self::NoLastDuel => {
                sentence!("pig-rematch-follows-own-last", challenge = typed("pig vs @NAME"))
            }
        })
    }
}

fn bad_move(call: &Call<'_>, pig: &Pig, error: Error) -> Line {
    let [roll, hold, claim] = ["pig roll", "pig hold", "pig claim"].map(|text| call.to_type(text));
    let (player, minutes) = (pig.name(pig.game.turn().seat()), minutes_left(&pig.session));
    match error {
        Error::NotYourTurn if has_time_left(&pig.session) => {
            sentence!("pig-not-turn-die-if", player, minutes, claim)
        }
        Error::NotYourTurn => sentence!("pig-not-turn-die-their", player, claim),
        Error::NothingToHold => {
            sentence!("pig-nothing-hold-yet-roll", roll)
        }
        Error::TargetReached(sum) => {
            sentence!("pig-turn-has-already-name", sum, hold)
        }
        // The other errors need a finished game or a faulty die, and chat has neither.
        _ => sentence!("pig-move-impossible"),
    }
}

/// Adds the way to play alone to the refusal of a name, as people try to challenge the bot itself.
pub fn no_such_rival(call: &Call<'_>, refusal: Refusal) -> Refusal {
    refusal.line(sentence!("pig-play-me-instead", roll = call.to_type("pig roll")))
}

pub fn bad_options(call: &Call<'_>, error: OptionError) -> Refusal {
    let cause = match error {
        OptionError::Unknown(name) => view::unknown_option(&name),
        OptionError::Repeated => text!("pig-option-repeated"),
        OptionError::BadRace => text!("pig-race-takes-whole-number", GOAL),
        OptionError::BadHold => text!("pig-hold-takes-whole-number", GOAL),
        OptionError::BadSeed => {
            text!("pig-seed-takes-number")
        }
        OptionError::OnlyForMk => text!("pig-option-only-for-mk"),
    };
    view::bad_options(call, &cause, "pig new [mk|easy|perfect] [race=N] [hold=N] [seed=X]")
}
