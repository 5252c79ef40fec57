//! A community's settings.

use crate::app::App;
use crate::config::{Prefix, RollStyle};
use crate::rolls::Layout;
use crate::store::Profile;

#[derive(Clone)]
pub struct Settings {
    pub prefix: Prefix,
    pub everyone_edits: bool,
    short_details: bool,
    style: RollStyle,
    pub answers_bots: bool,
}

/// A setting with two values. Its key and values are stored, so they cannot be renamed.
pub struct Switch {
    pub key: &'static str,
    pub off: &'static str,
    pub on: &'static str,
    pub meaning: &'static str,
    pub is_on: fn(&Settings) -> bool,
}

const MACROS: Switch = Switch {
    key: "macros",
    off: "managers",
    on: "everyone",
    meaning: "who may edit macros, aliases and systems",
    is_on: |settings| settings.everyone_edits,
};
const DETAILS: Switch = Switch {
    key: "details",
    off: "full",
    on: "short",
    meaning: "how many dice a roll shows",
    is_on: |settings| settings.short_details,
};
const BOTS: Switch = Switch {
    key: "bots",
    off: "off",
    on: "on",
    meaning: "answer other bots and webhooks",
    is_on: |settings| settings.answers_bots,
};
const STYLE: Switch = Switch {
    key: "style",
    off: "classic",
    on: "working",
    meaning: "whether a roll shows its working",
    is_on: |settings| settings.style == RollStyle::Working,
};
pub const SWITCHES: [Switch; 4] = [MACROS, DETAILS, BOTS, STYLE];

impl Switch {
    /// `None` if the community has not chosen.
    fn stored(&self, community: &Profile) -> Option<bool> {
        community.settings.get(self.key).map(|value| value == self.on)
    }
}

impl Settings {
    pub fn of(community: &Profile, app: &App) -> Self {
        let prefix =
            community.settings.get("prefix").and_then(|prefix| prefix.clone().try_into().ok());
        Self {
            prefix: prefix.unwrap_or_else(|| app.prefix.clone()),
            everyone_edits: MACROS.stored(community).unwrap_or(false),
            short_details: DETAILS.stored(community).unwrap_or(false),
            answers_bots: BOTS.stored(community).unwrap_or(false),
            style: match STYLE.stored(community).filter(|_| !app.is_always_classic) {
                Some(true) => RollStyle::Working,
                Some(false) => RollStyle::Classic,
                None => app.style,
            },
        }
    }

    pub fn layout(&self) -> Layout {
        let layout = Layout::chat(self.style);
        if self.short_details { Layout { most_dice: 5, ..layout } } else { layout }
    }
}
