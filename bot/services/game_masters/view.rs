//! What several features say about game masters.

use dicebot_chat::reply::Line;
use dicebot_chat::sentence;
use dicebot_framework::{Call, Refusal};
use dicebot_locales::text;

use super::stored::{GameMaster, MOST_HERE, MOST_IN_COMMUNITY};

fn name(master: &GameMaster) -> String {
    let people = Vec::from_iter(master.people.iter().map(|person| &*person.name)).join(", ");
    match &master.role {
        Some(role) if people.is_empty() => text!("masters-role", role = role.name),
        Some(role) => text!("masters-role-with-people", role = role.name, people),
        None => people,
    }
}

pub fn names(masters: &[GameMaster]) -> String {
    Vec::from_iter(masters.iter().map(name)).join(", ")
}

pub fn nobody_named(call: &Call<'_>) -> Line {
    let set = call.to_type("gm set @NAME");
    sentence!("masters-no-game-master-named", set)
}

pub(super) enum GameMasterRefusal<'a> {
    ThreadLookupFailed,
    NobodyNamed,
    OnlyFor(&'a [GameMaster]),
    Unreachable(&'a GameMaster),
    NobodyGiven,
    TooMany,
}

impl GameMasterRefusal<'_> {
    pub(super) fn refusal(self, call: &Call<'_>) -> Refusal {
        Refusal::new(match self {
            Self::ThreadLookupFailed => {
                sentence!("masters-lookup-failed")
            }
            Self::NobodyNamed => nobody_named(call),
            Self::OnlyFor(masters) => {
                text!("masters-only-game-master-can", masters = names(masters)).into()
            }
            Self::Unreachable(master) => match master.role {
                Some(_) => sentence!("masters-cannot-reach-role", role = name(master)),
                None => sentence!("masters-cannot-reach-person", name = name(master)),
            },
            Self::NobodyGiven => return call.misuse(text!("masters-say-whom-to-name")),
            Self::TooMany => sentence!(
                "masters-channel-has-most-game",
                MOST_HERE,
                MOST_IN_COMMUNITY,
                remove = call.to_type("gm rm @NAME")
            ),
        })
    }
}
