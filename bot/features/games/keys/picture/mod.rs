//! The maze as a picture, in the manner of the ZX Spectrum.

mod screen;
mod sprites;

use dicebot_games::keys::{Direction, Game, KEYS, Outcome, Square, Tile};
use screen::{Ink, LETTER_WIDTH, Screen, dots};

/// The side of a tile, in the screen's pixels.
const TILE: usize = 16;
/// The height of the status bar above the maze.
const BAR: usize = 26;
const MARGIN: usize = 6;

pub fn png(game: &Game) -> Result<Vec<u8>, png::EncodingError> {
    let grid = game.grid();
    let rows: Vec<&[Square]> = grid.rows().collect();
    let width = TILE * rows[0].len();
    let mut screen = Screen::new(width, BAR + TILE * rows.len());
    let facing = rows.iter().copied().flatten().find_map(|square| match square.tile {
        Tile::Ghost(facing) => Some(facing),
        _ => None,
    });
    let edge = match game.outcome() {
        None => Ink::Cyan,
        Some(Outcome::Escaped) => Ink::Green,
        Some(Outcome::Caught(_)) => Ink::Red,
    };
    let door = if game.keys_held() == KEYS { sprites::OPEN_DOOR } else { sprites::LOCKED_DOOR };
    for (y, row) in rows.iter().enumerate() {
        for (x, square) in row.iter().enumerate() {
            let (left, top) = (TILE * x, BAR + TILE * y);
            if square.watched {
                screen.fill(left..left + TILE, top..top + TILE, Ink::Red);
            }
            match (square.tile, facing.filter(|_| square.watched)) {
                (Tile::Wall, _) => wall(&mut screen, &rows, (x, y), edge),
                (Tile::Floor, Some(facing)) => gaze(&mut screen, facing, left, top),
                // A dot on each floor tile lets the player count steps.
                (Tile::Floor, None) => screen.fill(left + 7..left + 9, top + 7..top + 9, Ink::Grey),
                (Tile::Door, _) => screen.draw(door, left, top),
                (Tile::Key, _) => screen.draw(sprites::KEY, left, top),
                (Tile::You, _) => screen.draw(sprites::YOU, left, top),
                (Tile::Ghost(facing), _) => ghost(&mut screen, facing, left, top),
            }
        }
    }
    status_bar(&mut screen, game, width);
    screen.into_png()
}

/// Draws a tile of bricks, with a bright edge wherever it meets the floor.
fn wall(screen: &mut Screen, rows: &[&[Square]], (x, y): (usize, usize), edge: Ink) {
    let (left, top) = (TILE * x, BAR + TILE * y);
    screen.fill(left..left + TILE, top..top + TILE, Ink::Blue);
    for course in 0..4 {
        let top = top + 4 * course;
        screen.fill(left..left + TILE, top + 3..top + 4, Ink::Navy);
        for joint in [1, 9].map(|joint| left + joint + 4 * (course % 2)) {
            screen.fill(joint..joint + 1, top..top + 3, Ink::Navy);
        }
    }
    let sides = [(-1, 0..1), (0, 0..TILE), (1, TILE - 1..TILE)];
    for (down, ys) in &sides {
        for (across, xs) in &sides {
            let row = rows.get(y.wrapping_add_signed(*down));
            let beside = row.and_then(|row| row.get(x.wrapping_add_signed(*across)));
            if beside.is_some_and(|square| square.tile != Tile::Wall) {
                screen.fill(left + xs.start..left + xs.end, top + ys.start..top + ys.end, edge);
            }
        }
    }
}

fn gaze(screen: &mut Screen, facing: Direction, left: usize, top: usize) {
    for (ahead, aside, ink) in dots(sprites::GAZE) {
        let (x, y) = match facing {
            Direction::Right => (ahead, aside),
            Direction::Left => (TILE - 1 - ahead, aside),
            Direction::Down => (aside, ahead),
            Direction::Up => (aside, TILE - 1 - ahead),
        };
        screen.dot(left + x, top + y, ink);
    }
}

fn ghost(screen: &mut Screen, facing: Direction, left: usize, top: usize) {
    let (x, y) = match facing {
        Direction::Right => (6, 4),
        Direction::Left => (2, 4),
        Direction::Down => (4, 5),
        Direction::Up => (4, 2),
    };
    screen.draw(sprites::GHOST, left, top);
    screen.draw(sprites::FACE, left + x, top + y);
}

/// Draws the keys that are held, the number of steps or the outcome, and the Spectrum's stripes.
fn status_bar(screen: &mut Screen, game: &Game, width: usize) {
    for key in 0..KEYS {
        let ink = if key < game.keys_held() { Ink::Yellow } else { Ink::Grey };
        for (x, y, _) in dots(sprites::KEY) {
            screen.dot(MARGIN + (TILE + 4) * key + x, 5 + y, ink);
        }
    }
    let stripes = width - 52;
    for y in 0..BAR {
        for (index, ink) in [Ink::Red, Ink::Yellow, Ink::Green, Ink::Cyan].into_iter().enumerate() {
            let left = stripes + 8 * index + (BAR - y) / 2;
            screen.fill(left..left + 8, y..y + 1, ink);
        }
    }
    let (text, ink) = match game.outcome() {
        None => (format!("STEPS {}", game.steps().min(99_999)), Ink::White),
        Some(Outcome::Escaped) => ("ESCAPED".to_owned(), Ink::Green),
        Some(Outcome::Caught(_)) => ("CAUGHT".to_owned(), Ink::Red),
    };
    screen.write(&text, stripes - MARGIN - LETTER_WIDTH * text.len(), 8, ink);
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use dicebot_games::keys::{Difficulty, Seed, Size};

    use super::*;

    /// Games of both sizes, some new, some under way and some lost.
    fn games() -> impl Iterator<Item = Game> {
        (0..40).map(|seed| {
            let size = if seed % 4 == 0 { Size::Small } else { Size::Large };
            let mut game = Game::new(Seed::Chosen(seed), size, Difficulty::Hard);
            let ways = [Direction::Up, Direction::Left, Direction::Down];
            for way in ways.into_iter().cycle().take(seed as usize) {
                drop(game.run_to_junction(way));
            }
            game
        })
    }

    #[test]
    fn a_picture_is_small_and_shows_just_what_the_ghost_sees() {
        for game in games() {
            let file = png(&game).unwrap();
            assert!(file.len() < 20_000, "{} bytes", file.len());
            let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
            let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
            let row_bytes = reader.next_frame(&mut pixels).unwrap().line_size;
            for (y, row) in game.grid().rows().enumerate() {
                for (x, square) in
                    row.iter().enumerate().filter(|(_, square)| square.tile != Tile::Wall)
                {
                    let corner = pixels[2 * (BAR + TILE * y) * row_bytes + TILE * x];
                    assert_eq!(corner == Ink::Red as u8 * 0x11, square.watched);
                }
            }
        }
    }

    #[test]
    #[ignore = "a measurement: see docs/performance.md"]
    fn time_the_maze_picture() {
        let games: Vec<Game> = games().collect();
        let time = |game: &Game| {
            let start = Instant::now();
            let bytes = png(game).unwrap().len();
            (start.elapsed(), bytes)
        };
        let (mut times, bytes): (Vec<_>, Vec<_>) =
            games.iter().cycle().take(1_000).map(time).unzip();
        times.sort();
        let largest = bytes.into_iter().max().unwrap();
        println!("median {:?}, p99 {:?}, largest {largest} bytes", times[500], times[990]);
    }
}
