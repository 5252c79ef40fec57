//! What Keys shows. Only a game's last reply may say "escaped" or "caught".

use dicebot_chat::reply::{Block, Button, Emphasis, File, Hue, Line, Reply, Span, Style, counted};
use dicebot_framework::Call;
use dicebot_games::keys::{
    Capture, Direction, Game, KEYS, Outcome, Report, Seed, Square, Stop, Tile,
};
use time::OffsetDateTime;

use super::{Keys, description, picture, word};
use crate::games::buttons;
use crate::games::loaded::Rules;

const LARGE_MAZE_ROWS: usize = 11;
const YOU: Hue = Hue::Green;
const KEY: Hue = Hue::Yellow;
const DOOR: Hue = Hue::Purple;
const GHOST: Hue = Hue::Red;

/// Whether a reply has room only for the small maze and one line.
pub fn is_cramped(call: &Call<'_>) -> bool {
    call.can_show().lines <= LARGE_MAZE_ROWS
}

pub async fn opening(call: &Call<'_>, loaded: &Keys, old: Option<&Keys>) -> Reply {
    let first = Line::from(old.map(|old| given_up(old) + " ").unwrap_or_default())
        .text(format!("{}. Take the {KEYS} keys to the door, unseen by the ghost.", title(loaded)));
    let typed = |steps| call.typed(&format!("{} {steps}", Game::show(call)));
    let moves = |line: Line| {
        line.text("Move: ").code(typed("u")).text(" (or d, l, r, wait), ").code(typed("l4 u2"))
    };
    // It does not coalesce, as the instructions must not give way to a later grid.
    if is_cramped(call) {
        let line = status(moves(legend(first.text(" ")).text(". ")).text(". "), loaded);
        return with_maze(call, loaded, Reply::new(line), Vec::new()).await;
    }
    let how = match call.can_show().buttons {
        true => "Arrows take a step, double arrows run to the next junction, and ⏸️ waits.".into(),
        false => moves(Line::default())
            .text(", or ")
            .code(call.typed("keys run l"))
            .text(" to the next junction."),
    };
    let beside_grid = vec![legend(Line::from("Legend: ")), status(Line::default(), loaded)];
    with_maze(call, loaded, Reply::new(first).line(how), beside_grid).await
}

pub async fn standing(call: &Call<'_>, loaded: &Keys) -> Reply {
    let mut line = status(Line::default(), loaded).text(format!(" {}.", title(loaded)));
    if !call.can_show().buttons {
        let step = call.typed(&format!("{} u", Game::show(call)));
        line = line.text(" Move: ").code(step).text(" (or d, l, r, wait).");
    }
    latest(call, loaded, Reply::new(line)).await
}

pub async fn walked(call: &Call<'_>, loaded: &Keys, report: Report) -> Reply {
    let line = status(Line::default(), loaded).text(" ");
    let Some(outcome) = loaded.game.outcome() else {
        return latest(call, loaded, Reply::new(line.text(news(&loaded.game, report)))).await;
    };
    let line = match outcome {
        Outcome::Escaped => line.bold("You escaped!"),
        Outcome::Caught(capture) => line.bold("You are caught!").text(sighting(capture)),
    };
    let again = format!("keys new {}", word(loaded.game.difficulty()));
    let practice = if loaded.counts() { "" } else { " It was practice, and does not count." };
    let line = line.text(practice);
    let told = match to_share(loaded) {
        Some(share) if is_cramped(call) => {
            buttons::play_again(call, line.text(" To share: ").code(share).text(" ·"), &again)
        }
        share => buttons::play_again(call, line, &again)
            .lines(share.map(|share| Line::from("To share: ").code(share))),
    };
    latest(call, loaded, told).await
}

/// How a daily maze ended, with nothing of the way through it.
fn to_share(loaded: &Keys) -> Option<String> {
    let Seed::Daily(day) = loaded.game.seed() else { return None };
    let date = OffsetDateTime::from_unix_timestamp(i64::from(day) * 86_400).ok()?.date();
    let held = loaded.game.keys_held();
    let keys = "🔑".repeat(held) + &"⬛".repeat(KEYS - held);
    let end = if loaded.game.outcome()? == Outcome::Escaped { "🚪 out in" } else { "👻 after" };
    let practice = if loaded.counts() { "" } else { " (practice)" };
    Some(format!("Keys {date} {keys}{end} {}{practice}", counted(loaded.game.steps(), "step")))
}

pub fn given_up(loaded: &Keys) -> String {
    let result = match loaded.game.seed() {
        _ if loaded.counts() => "counts as lost",
        Seed::Daily(_) if loaded.session.board.is_some() => "was your try of the day",
        _ => "does not count",
    };
    format!("You gave up your maze; it {result}.")
}

fn title(loaded: &Keys) -> String {
    let difficulty = word(loaded.game.difficulty());
    match loaded.game.seed() {
        Seed::Daily(_) if loaded.session.board.is_some() => {
            "Daily maze, your one scored try".to_owned()
        }
        Seed::Daily(_) => "Daily maze again, as practice".to_owned(),
        Seed::Chosen(seed) => format!("Practice maze {seed} on {difficulty}"),
        _ => format!("A maze on {difficulty}"),
    }
}

fn status(line: Line, loaded: &Keys) -> Line {
    line.text(format!("Keys {}/{KEYS}, steps {}.", loaded.game.keys_held(), loaded.game.steps()))
}

/// A reply that takes the place of the game's earlier ones.
async fn latest(call: &Call<'_>, loaded: &Keys, told: Reply) -> Reply {
    Reply {
        is_update: call.stamp.is_some(),
        coalesce_key: Some(loaded.session.stamp.id),
        ..with_maze(call, loaded, told, Vec::new()).await
    }
}

/// Adds the picture, or else the grid under what only a grid needs, and the pad while the game goes on.
async fn with_maze(
    call: &Call<'_>,
    loaded: &Keys,
    mut reply: Reply,
    beside_grid: Vec<Line>,
) -> Reply {
    if loaded.game.outcome().is_none() {
        reply.buttons = pad(loaded);
    }
    let fallback = beside_grid.into_iter().map(Block::Line).chain([grid(loaded)]).collect();
    if call.can_show().images {
        let game = loaded.game.clone();
        let drawing = move || (picture::png(&game), description::describe(&game));
        match call.app.workers.light(drawing).await {
            (Ok(content), description) => {
                let description = Some(description);
                reply.file = Some(File {
                    name: "keys.png".into(),
                    is_saved: false,
                    content,
                    description,
                    fallback,
                });
                return reply;
            }
            (Err(error), _) => tracing::warn!(%error, "cannot draw a maze"),
        }
    }
    reply.blocks.extend(fallback);
    reply
}

fn news(game: &Game, report: Report) -> String {
    let taken = counted(report.taken, "step");
    let mut news = match report.stop {
        Stop::Wall(way) if report.taken == 0 => {
            format!("A wall is {}; that cost no turn.", beside(way))
        }
        Stop::Wall(way) => format!("Stopped after {taken}: a wall is {}.", beside(way)),
        Stop::Key if game.keys_held() == KEYS => {
            "You found the last key! Now to the door.".to_owned()
        }
        Stop::Key => "You found a key!".to_owned(),
        Stop::GhostNear => format!("Stopped after {taken}: the ghost is near!"),
        Stop::Junction => format!("Ran {taken} to a junction."),
        _ if report.waited == report.taken => format!("Waited {}.", counted(report.waited, "turn")),
        _ => format!("Took {taken}."),
    };
    if let Some(missing) = report.door_lacked {
        news += &format!(" The door is locked: {} missing.", counted(missing, "key"));
    }
    if game.ghost_is_near() && report.stop != Stop::GhostNear {
        news += " The ghost is near!";
    }
    news
}

fn beside(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "above you",
        Direction::Down => "below you",
        Direction::Left => "to your left",
        Direction::Right => "to your right",
    }
}

fn sighting(Capture { facing, distance, walked_in, .. }: Capture) -> String {
    let facing = description::word(facing);
    let away = counted(distance, "tile");
    match (distance, walked_in) {
        (0, true) => " You walked into the ghost, and were eaten.".to_owned(),
        (0, false) => " The ghost walked into you, and ate you.".to_owned(),
        (_, true) => format!(
            " The ghost was looking {facing}, and you stepped into its sight {away} away. It raised the alarm."
        ),
        (_, false) => format!(
            " The ghost came looking {facing}, and saw you {away} away. It raised the alarm."
        ),
    }
}

/// The steps make a cross, and each one's run follows it clockwise. Three columns fit any phone.
fn pad(loaded: &Keys) -> Vec<Vec<Button>> {
    let step = |label, way| loaded.button(label, &format!("keys {way}")).primary();
    let run = |label, way| loaded.button(label, &format!("keys run {way}"));
    vec![
        vec![run("⏪", "l"), step("⬆️", "u"), run("⏫", "u")],
        vec![step("⬅️", "l"), loaded.button("⏸️", "keys wait"), step("➡️", "r")],
        vec![run("⏬", "d"), step("⬇️", "d"), run("⏩", "r")],
    ]
}

fn tile(symbol: impl Into<String>, paint: Option<Hue>) -> Span {
    Span::new(symbol, Style { emphasis: Emphasis::Tile, paint })
}

fn legend(line: Line) -> Line {
    let signs = [
        ("@", YOU, " you, "),
        ("k", KEY, " key, "),
        ("D", DOOR, " door, "),
        ("^>v<", GHOST, " ghost, "),
        (".", GHOST, " its sight"),
    ];
    signs
        .into_iter()
        .fold(line, |line, (sign, hue, meaning)| line.span(tile(sign, Some(hue))).text(meaning))
}

fn grid(loaded: &Keys) -> Block {
    let span = |square: &Square| match square.tile {
        Tile::Wall => Span::new(square.symbol(), Style { emphasis: Emphasis::Solid, paint: None }),
        _ if square.watched => tile(square.symbol(), Some(GHOST)),
        Tile::You => tile(square.symbol(), Some(YOU)),
        Tile::Key => tile(square.symbol(), Some(KEY)),
        Tile::Door => tile(square.symbol(), Some(DOOR)),
        _ => tile(square.symbol(), None),
    };
    let row = |row: &[Square]| row.iter().map(span).fold(Line::default(), Line::span);
    Block::Monospace(loaded.game.grid().rows().map(row).collect())
}
