//! The replies of `!monster`. The command line shares those that name no command.

use dicebot_chat::reply::{Line, Reply, bold, clip, code, joined};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Outcome, Page, Refusal};
use dicebot_locales::text;
use dicebot_services::sheets::view::{listed, of_game, stat};
use dicebot_store::Replacement;
use dicebot_tabletop::game::Game;
use dicebot_tabletop::monster::Monster;
use dicebot_tabletop::sheet::{GAME, Stat};
use diceparser::Stats;

const NAMES_A_LINE: usize = 10;

fn actions(monster: &Monster) -> impl Iterator<Item = &Stat> {
    monster.sheet.stats.iter().filter(|stat| stat.is_roll())
}

fn by_hand(monster: &Monster) -> Option<Line> {
    (!monster.by_hand.is_empty()).then(|| {
        sentence!("monsters-by-hand-names", names = clip(&monster.by_hand.join(", "), 500))
    })
}

/// Counts what these `changes` add.
pub fn summary(changes: &[Replacement<Monster>]) -> String {
    let all = || changes.iter().filter_map(|(_, monster)| monster.as_ref());
    let saved = text!(
        "monsters-saved-their-traits-actions",
        monsters = changes.len(),
        actions = all().flat_map(actions).count(),
        by_hand = all().map(|monster| monster.by_hand.len()).sum::<usize>()
    );
    match changes.iter().filter(|(document, _)| document.value.is_some()).count() {
        0 => saved,
        replaced => format!("{saved} {}", text!("monsters-took-place-one-same", replaced)),
    }
}

pub fn added(call: &Call<'_>, changes: &[Replacement<Monster>]) -> Reply {
    let key = changes.first().map_or("", |(document, _)| document.name());
    let next = sentence!(
        "monsters-fight-check-go-back",
        add = call.to_type(&format!("init add 2 {key}")),
        show = call.to_type(&format!("monster show {key}")),
        undo = call.to_type("monster undo")
    );
    let [(old, Some(monster))] = changes else { return Reply::new(summary(changes)).line(next) };
    let hit_points = monster.hit_points().map(|number| sentence!("monsters-hit-points", number));
    let armor_class = monster.armor_class().map(|number| sentence!("monsters-armor-class", number));
    let numbers = hit_points.into_iter().chain(armor_class);
    let (name, parts) = (
        bold(&monster.sheet.name),
        listed(numbers.chain(actions(monster).map(|action| code(&action.name)))),
    );
    let line = match old.value {
        Some(_) => sentence!("monsters-replaced-name-parts", name, parts),
        None => sentence!("monsters-saved-name-parts", name, parts),
    };
    Reply::new(line).lines(by_hand(monster)).line(next)
}

pub fn stat_block(game: &Game, monster: &Monster) -> Reply {
    let (sheet, values) = (&monster.sheet, game.values(&monster.sheet));
    let shown = |own: &Stat| {
        of_game(game, sheet, &values, &own.name).unwrap_or_else(|| match own.recharge {
            Some(lowest) => sentence!("monsters-recharge", counter = stat(own), lowest),
            None => stat(own),
        })
    };
    let (words, numbers): (Vec<_>, Vec<_>) = sheet
        .stats
        .iter()
        .filter(|own| !own.is_roll() && own.name != GAME)
        .partition(|own| own.value.words().is_some());
    let words =
        Some(joined(words.into_iter().map(stat), " · ")).filter(|line| !line.spans.is_empty());
    let all = Vec::from_iter(actions(monster).map(stat));
    // IRC has room for eight lines.
    let lines = all.chunks(all.len().div_ceil(5).max(1)).map(|line| joined(line.to_vec(), " · "));
    let title = sentence!(
        "monsters-name-numbers",
        name = bold(&sheet.name),
        numbers = listed(numbers.into_iter().map(shown))
    );
    Reply::new(title).lines(words).lines(by_hand(monster)).lines(lines)
}

pub fn list(call: &Call<'_>, page: Page, words: &str, keys: Vec<String>) -> Outcome {
    match (keys.is_empty(), words) {
        (true, "") => Ok(Reply::new(sentence!(
            "monsters-no-monsters-yet-paste",
            add = call.to_type("monster add")
        ))),
        (true, _) => {
            Ok(Reply::new(text!("monsters-no-monsters-name-has", words = clip(words, 40))))
        }
        _ => page.continued_by(
            call,
            format!("monster list {words}").trim_end(),
            &text!("monsters-title"),
            keys.chunks(NAMES_A_LINE).collect(),
            |keys| keys.join(", ").into(),
        ),
    }
}

pub fn removed(call: &Call<'_>, monster: &Monster) -> Reply {
    Reply::new(sentence!(
        "monsters-removed-get-back",
        name = bold(&monster.sheet.name),
        undo = call.to_type("monster undo")
    ))
}

/// Gives `None` if there are no `changes` to make.
pub fn undone(changes: &[Replacement<Monster>]) -> Option<String> {
    Some(match changes {
        [] => return None,
        [(document, None)] => {
            text!("monsters-undone-gone-undo-again", name = document.name())
        }
        [(document, Some(_))] => {
            text!("monsters-undone-was-undo-again", name = document.name())
        }
        _ => text!("monsters-undone-monsters-they-were", count = changes.len()),
    })
}

pub fn only_for_game_masters() -> Refusal {
    Refusal::new(text!("monsters-only-game-master-manager"))
}

pub fn nothing_to_add(call: &Call<'_>) -> Refusal {
    let by_host = code(format!("dicebot monster import FILE --owner '{}'", call.request.community));
    call.misuse(text!("monsters-attach-paste-stat-block"))
        .line(sentence!("monsters-where-no-file-can", by_host))
}

pub fn no_such_monster(call: &Call<'_>, typed: &str, keys: &[String]) -> Refusal {
    let (name, part) = (clip(typed, 40), Stats::key(typed));
    let nearest = Stats::nearest(typed, keys.iter().map(String::as_str));
    let alike = Vec::from_iter(
        keys.iter()
            .filter(|key| key.contains(&part) || nearest == Some(key))
            .take(NAMES_A_LINE)
            .map(code),
    );
    Refusal::new(match alike.is_empty() {
        true => {
            sentence!("monsters-no-monster-see", name, list = call.to_type("monster list"))
        }
        false => sentence!("monsters-no-monster-did-mean", name, alike = joined(alike, ", ")),
    })
}

pub fn belongs_to_host(monster: &Monster) -> Refusal {
    Refusal::new(text!("monsters-my-hosts-every-community", name = monster.sheet.name))
}
