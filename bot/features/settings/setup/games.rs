//! The game systems, spread over as many menus as they need.
//!
//! A menu's command names its first and last game, as in `setup games blades..fate`. Those between
//! them that are not picked are switched off, and other menus' games are left alone.

use dicebot_chat::reply::{Choice, Menu, clip};
use dicebot_chat::sentence;
use dicebot_chat::words::first_word;
use dicebot_framework::{Call, Refusal};
use dicebot_locales::text;

use super::step::SetupStep;

/// Three menus leave a row for the notation's menu, and one for buttons.
const MENUS_A_PAGE: usize = 3;
/// A game with a longer name is in no menu, because a menu's command must hold two names.
const LONGEST_NAME: usize = 40;

struct Game<'a> {
    name: &'a str,
    title: &'a str,
}

pub fn is_on(call: &Call<'_>, name: &str) -> bool {
    call.community.systems.iter().any(|in_use| in_use == name)
}

/// The games in the order of their titles, as people know a game by its title.
fn sorted<'a>(call: &Call<'a>) -> Vec<Game<'a>> {
    let fitting = call.app.systems.iter().filter(|(name, _)| name.len() <= LONGEST_NAME);
    let mut games =
        Vec::from_iter(fitting.map(|(name, system)| Game { name, title: &system.title }));
    games.sort_by_cached_key(|game| game.title.to_lowercase());
    games
}

/// How many games each menu has, so that the menus are about equally long.
fn menu_size(games: &[Game<'_>]) -> usize {
    games.len().div_ceil(games.len().div_ceil(Menu::MAX_CHOICES).max(1)).max(1)
}

/// The menus of a page, counted from 0, and the page after it if there are several.
pub fn menus(call: &Call<'_>, page: usize) -> (Vec<Menu>, Option<usize>) {
    let games = sorted(call);
    let all = Vec::from_iter(games.chunks(menu_size(&games)));
    let pages = all.len().div_ceil(MENUS_A_PAGE).max(1);
    let page = page % pages;
    let menu = |games: &&[Game<'_>]| {
        let (first, last) = (&games[0], &games[games.len() - 1]);
        let start = |game: &Game<'_>| clip(first_word(game.title).0.trim_end_matches(':'), 16);
        let choice = |game: &Game<'_>| Choice {
            label: game.title.to_owned(),
            value: game.name.to_owned(),
            detail: game.name.to_owned(),
            is_picked: is_on(call, game.name),
        };
        Menu {
            prompt: text!("settings-games-to", first = start(first), last = start(last)),
            command: SetupStep::Games.command(&format!("{}..{}", first.name, last.name)),
            choices: games.iter().map(choice).collect(),
            picks: 0..=games.len(),
            picks_people: false,
        }
    };
    let menus = all.iter().skip(page * MENUS_A_PAGE).take(MENUS_A_PAGE).map(menu).collect();
    (menus, (pages > 1).then_some((page + 1) % pages))
}

/// Switches on the games that are named, and gives the page that they were picked from.
pub async fn choose(call: &Call<'_>, names: &str) -> Result<usize, Refusal> {
    let (games, names) = (sorted(call), names.to_lowercase());
    let is_span = |word: &str| word.contains("..");
    let found = |typed: &str| {
        call.app.systems.find(typed).filter(|_| !is_span(typed)).map(|(name, _)| name.as_str())
    };
    let mut picked = Vec::new();
    // A title has several words, so only a comma surely ends it.
    for part in names.split(',') {
        match found(part) {
            Some(name) => picked.push(name),
            None => picked.extend(part.split_whitespace().map(|word| found(word).unwrap_or(word))),
        }
    }
    let mut span = None;
    if let Some((first, last)) = picked.first().and_then(|word| word.split_once("..")) {
        let place = |name: &str| games.iter().position(|game| game.name == name);
        span = place(first).zip(place(last));
        picked.remove(0);
    }
    picked.sort_unstable();
    picked.dedup();
    if picked.iter().any(|name| ["off", "none"].contains(name)) {
        let drop = call.to_type("system drop NAME");
        return Err(Refusal::new(sentence!("settings-switch-game-off", drop)));
    }
    if let Some(unknown) = picked.iter().find(|name| call.app.systems.get(name).is_none()) {
        let cause = sentence!(
            "settings-have-no-game-system",
            name = clip(unknown, 30),
            list = call.to_type("system list")
        );
        let known = call.app.systems.keys().map(String::as_str);
        let offered = call.offer_nearest(unknown, known, |meant| {
            let corrected = picked.iter().map(|name| if name == unknown { meant } else { name });
            Some(SetupStep::Games.command(&Vec::from_iter(corrected).join(" ")))
        });
        return Err(Refusal::new(cause).offering(offered));
    }
    for &name in &picked {
        if !is_on(call, name) {
            let community = &call.request.community;
            call.app
                .store
                .edit_entries(community, |entries| entries.systems.insert(name.to_owned()))
                .await?;
        }
    }
    let offered = span.and_then(|(first, last)| games.get(first..=last)).unwrap_or_default();
    for game in offered {
        if is_on(call, game.name) && !picked.contains(&game.name) {
            call.remove_from_community(|entries| entries.systems.remove(game.name)).await?;
        }
    }
    Ok(span.map_or(0, |(first, _)| first / menu_size(&games) / MENUS_A_PAGE))
}
