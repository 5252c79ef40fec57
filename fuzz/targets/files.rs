//! Any file gives a character, monsters and tables, or an error.
#![no_main]

use std::sync::{Arc, LazyLock};

use dicebot_app::systems::{self, Systems};
use dicebot_import::{monsters, sheets, tables};
use dicebot_tabletop::sheet::Character;

static SYSTEMS: LazyLock<Systems> =
    LazyLock::new(|| systems::load(None).expect("the built-in packs are valid"));

libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    let games = ["dnd5e", "pf2e", "coc7"].map(|name| SYSTEMS.game(Some(name)));
    let dnd = Arc::clone(&games[0]);
    let request =
        sheets::Request { name: None, active: None, likely_game: None, games: games.into() };
    let naming = tables::Naming { given: None, file: "file".into() };
    let errors = [
        sheets::read(content, &request)
            .map(|mut sheet| sheet.fit(&Character::new("Hero"), &dnd, |_| false))
            .err(),
        monsters::read(content, &dnd, None).err(),
        tables::read(content, &naming).err(),
    ];
    assert!(errors.iter().flatten().all(|error| !error.to_string().is_empty()));
});
