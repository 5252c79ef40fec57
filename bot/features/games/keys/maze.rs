//! Shows the maze, as a picture or as a grid of signs, with the buttons that move in it.

use dicebot_chat::reply::{Block, Button, Emphasis, File, Hue, Line, Reply, Span, Style};
use dicebot_chat::sentence;
use dicebot_framework::Call;
use dicebot_games::keys::Direction::{Down, Left, Right, Up};
use dicebot_games::keys::{Square, Tile};

use super::parse::letter;
use super::state::Keys;
use super::{description, picture};

const YOU: Hue = Hue::Green;
const KEY: Hue = Hue::Yellow;
const DOOR: Hue = Hue::Purple;
const GHOST: Hue = Hue::Red;

/// Adds the maze to `reply`. The lines `above_grid` are shown only where no picture can be.
pub async fn add(call: &Call<'_>, keys: &Keys, mut reply: Reply, above_grid: Vec<Line>) -> Reply {
    if keys.game.outcome().is_none() {
        reply.buttons = arrow_pad(keys);
    }
    let fallback = above_grid.into_iter().map(Block::Line).chain([grid(keys)]).collect();
    if call.can_show().images {
        let game = keys.game.clone();
        let drawing = move || (picture::png(&game), Some(description::describe(&game)));
        match call.app.workers.light(drawing).await {
            (Ok(content), description) => {
                let name = "keys.png".into();
                let file = File { name, is_saved: false, content, description, fallback };
                return Reply { file: Some(file), ..reply };
            }
            (Err(error), _) => tracing::warn!(%error, "cannot draw a maze"),
        }
    }
    reply.blocks.extend(fallback);
    reply
}

/// The steps make a cross, with each direction's run clockwise of it. Three columns fit any phone.
fn arrow_pad(keys: &Keys) -> Vec<Vec<Button>> {
    let step = |label, way| keys.button(label, &format!("keys {}", letter(way))).primary();
    let run = |label, way| keys.button(label, &format!("keys run {}", letter(way)));
    vec![
        vec![run("⏪", Left), step("⬆️", Up), run("⏫", Up)],
        vec![step("⬅️", Left), keys.button("⏸️", "keys wait"), step("➡️", Right)],
        vec![run("⏬", Down), step("⬇️", Down), run("⏩", Right)],
    ]
}

fn tile(symbol: impl Into<String>, paint: Option<Hue>) -> Span {
    Span::new(symbol, Style { emphasis: Emphasis::Tile, paint })
}

pub fn legend() -> Line {
    let sign = |symbol: &str, hue| Line::default().span(tile(symbol, Some(hue)));
    sentence!(
        "keys-signs",
        you = sign("@", YOU),
        key = sign("k", KEY),
        door = sign("D", DOOR),
        ghost = sign("^>v<", GHOST),
        sight = sign(".", GHOST)
    )
}

fn grid(keys: &Keys) -> Block {
    let span = |square: &Square| match square.tile {
        Tile::Wall => Span::new(square.symbol(), Style { emphasis: Emphasis::Solid, paint: None }),
        _ if square.watched => tile(square.symbol(), Some(GHOST)),
        Tile::You => tile(square.symbol(), Some(YOU)),
        Tile::Key => tile(square.symbol(), Some(KEY)),
        Tile::Door => tile(square.symbol(), Some(DOOR)),
        _ => tile(square.symbol(), None),
    };
    let row = |row: &[Square]| row.iter().map(span).fold(Line::default(), Line::span);
    Block::Monospace(keys.game.grid().rows().map(row).collect())
}
