//! A community's settings, and those that a person may override.

use dicebot_app::App;
use dicebot_app::config::{Prefix, RollStyle};
use dicebot_locales::{Language, LazyText, lazy_text};
use dicebot_store::Profile;
use diceparser::Notation;

#[derive(Clone)]
pub struct Settings {
    pub prefix: Prefix,
    pub everyone_edits: bool,
    pub short_details: bool,
    pub style: RollStyle,
    pub answers_bots: bool,
    /// `[[1d20]]` is rolled in any message, and not only after a mention.
    pub rolls_inline: bool,
    /// What a player's action does to others waits until a game master confirms it.
    pub confirms_damage: bool,
    /// The community's notation. [`Call::notation`](super::Call::notation) is the one in force.
    pub notation: Notation,
    /// The language that the community has chosen. [`Call::language`](super::Call::language) is the one in force.
    pub language: Option<Language>,
}

/// A setting that `!conf` can change. Its key and values are stored, so they cannot be renamed.
pub struct Setting {
    pub key: &'static str,
    pub values: &'static [&'static str],
    pub meaning: LazyText,
    /// The index of the value in force.
    current: fn(&Settings) -> usize,
}

const MACROS: Setting = Setting {
    key: "macros",
    values: &["managers", "everyone"],
    meaning: lazy_text!("general-who-may-edit-macros"),
    current: |settings| settings.everyone_edits.into(),
};
const DETAILS: Setting = Setting {
    key: "details",
    values: &["full", "short"],
    meaning: lazy_text!("general-how-many-dice-roll"),
    current: |settings| settings.short_details.into(),
};
const BOTS: Setting = Setting {
    key: "bots",
    values: &["off", "on"],
    meaning: lazy_text!("general-answer-other-bots-webhooks"),
    current: |settings| settings.answers_bots.into(),
};
const STYLE: Setting = Setting {
    key: "style",
    values: &["classic", "working"],
    meaning: lazy_text!("general-whether-roll-shows-working"),
    current: |settings| (settings.style == RollStyle::Working).into(),
};
pub const NOTATION: Setting = Setting {
    key: "notation",
    values: &["diceparser", "avrae", "roll20", "maiden"],
    meaning: lazy_text!("general-whose-spellings-rolls-read"),
    current: |settings| {
        NOTATION.values.iter().position(|name| *name == settings.notation.name()).unwrap_or(0)
    },
};
pub const INLINE: Setting = Setting {
    key: "inline",
    values: &["off", "on"],
    meaning: lazy_text!("general-roll-1d20-any-message"),
    current: |settings| settings.rolls_inline.into(),
};
const DAMAGE: Setting = Setting {
    key: "damage",
    values: &["auto", "gm"],
    meaning: lazy_text!("general-whether-game-master-confirms"),
    current: |settings| settings.confirms_damage.into(),
};
pub const LANGUAGE: Setting = Setting {
    key: "language",
    values: &LANGUAGES,
    meaning: lazy_text!("general-language-my-replies"),
    current: |settings| {
        let code = settings.language.map(Language::code);
        LANGUAGES.iter().position(|value| Some(*value) == code).unwrap_or(0)
    },
};
/// The value `auto`, which leaves the choice to the host or the platform, and then each language's code.
const LANGUAGES: [&str; Language::CODES.len() + 1] = {
    let mut values = ["auto"; _];
    values.split_at_mut(1).1.copy_from_slice(Language::CODES);
    values
};
pub const SETTINGS: [Setting; 8] =
    [LANGUAGE, MACROS, DETAILS, BOTS, STYLE, NOTATION, INLINE, DAMAGE];

impl Setting {
    pub fn value(&self, settings: &Settings) -> &'static str {
        self.values[(self.current)(settings)]
    }

    /// Gives the value in `profile`, or `None` if its owner has not chosen one.
    fn stored<'p>(&self, profile: &'p Profile) -> Option<&'p str> {
        profile.settings.get(self.key).map(String::as_str)
    }
}

/// The notation that a person or a community has chosen.
pub fn chosen_notation(profile: &Profile) -> Option<Notation> {
    NOTATION.stored(profile)?.parse().ok()
}

/// The language that a person or a community has chosen.
pub fn chosen_language(profile: &Profile) -> Option<Language> {
    Language::of_code(LANGUAGE.stored(profile)?)
}

impl Settings {
    /// The language for someone who has not chosen: the community's, the host's, or the platform's `locale`.
    pub(crate) fn usual_language(&self, app: &App, locale: Option<Language>) -> Language {
        self.language.or(app.language).or(locale).unwrap_or_default()
    }

    pub fn of(community: &Profile, app: &App) -> Self {
        let prefix =
            community.settings.get("prefix").and_then(|prefix| prefix.clone().try_into().ok());
        Self {
            prefix: prefix.unwrap_or_else(|| app.prefix.clone()),
            everyone_edits: MACROS.stored(community) == Some("everyone"),
            short_details: DETAILS.stored(community) == Some("short"),
            answers_bots: BOTS.stored(community) == Some("on"),
            rolls_inline: INLINE.stored(community) == Some("on"),
            confirms_damage: DAMAGE.stored(community) == Some("gm"),
            style: match STYLE.stored(community) {
                Some("working") => RollStyle::Working,
                Some(_) => RollStyle::Classic,
                None => app.style,
            },
            notation: chosen_notation(community).unwrap_or(app.notation),
            language: chosen_language(community),
        }
    }
}
