//! The maze in words, for those who cannot see its picture. It says enough to play by.

use dicebot_games::keys::{Direction, Game, Outcome, Square, Tile};
use dicebot_locales::text;

type Place = (isize, isize);

const OFFSETS: [(Direction, Place); 4] = [
    (Direction::Up, (0, -1)),
    (Direction::Down, (0, 1)),
    (Direction::Left, (-1, 0)),
    (Direction::Right, (1, 0)),
];

/// The word by which a message chooses its variant for a direction.
pub fn direction_word(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    }
}

pub fn describe(game: &Game) -> String {
    let (keys, steps) = (game.keys_held(), game.steps());
    match game.outcome() {
        None => surroundings(game),
        Some(Outcome::Escaped) => text!("keys-picture-escaped", steps),
        Some(Outcome::Caught(_)) => {
            text!("keys-picture-caught", steps, keys)
        }
    }
}

fn surroundings(game: &Game) -> String {
    let grid = game.grid();
    let mut squares = Vec::<(Place, Square)>::new();
    for (y, row) in (0..).zip(grid.rows()) {
        squares.extend((0..).zip(row).map(|(x, square)| ((x, y), *square)));
    }
    let places =
        |tile| squares.iter().filter(move |(_, square)| square.tile == tile).map(|(at, _)| *at);
    let you = places(Tile::You).next().unwrap_or_default();
    let from_you = |(x, y): Place| {
        let across = (x - you.0, if x < you.0 { Direction::Left } else { Direction::Right });
        let down = (y - you.1, if y < you.1 { Direction::Up } else { Direction::Down });
        let legs = [across, down].into_iter().filter(|(tiles, _)| *tiles != 0);
        legs.map(|(tiles, way)| {
            text!("keys-place-straight", tiles = tiles.abs(), way = direction_word(way))
        })
        .reduce(|across, down| text!("keys-place-diagonal", across, down))
        .unwrap_or_default()
    };
    let open = OFFSETS.into_iter().filter_map(|(way, (across, down))| {
        let ahead = (1..).map(|tiles| (you.0 + across * tiles, you.1 + down * tiles));
        let tiles = ahead.take_while(|at| places(Tile::Wall).all(|wall| wall != *at)).count();
        (tiles > 0).then(|| text!("keys-open-way", way = direction_word(way), tiles))
    });
    let mut sentences = vec![text!("keys-picture-ways", ways = Vec::from_iter(open).join(", "))];
    for (at, square) in &squares {
        if let Tile::Ghost(facing) = square.tile {
            let sight = squares.iter().filter(|(_, square)| square.watched).count() - 1;
            let (place, facing) = (from_you(*at), direction_word(facing));
            sentences.push(text!("keys-place-of-ghost", place, sight, facing));
        }
    }
    let mut keys: Vec<Place> = places(Tile::Key).collect();
    keys.sort_by_key(|(x, y)| x.abs_diff(you.0) + y.abs_diff(you.1));
    if !keys.is_empty() {
        let places = Vec::from_iter(keys.into_iter().map(from_you)).join("; ");
        sentences.push(text!("keys-places-of-keys", places));
    }
    sentences
        .extend(places(Tile::Door).map(|at| text!("keys-place-of-door", place = from_you(at))));
    sentences.join(" ")
}

#[cfg(test)]
mod tests {
    use dicebot_games::keys::{Difficulty, Seed, Size};

    use super::*;

    #[test]
    fn the_description_says_that_a_game_is_over_once_it_is() {
        let mut game = Game::new(Seed::Chosen(1), Size::Small, Difficulty::Hard);
        for (way, _) in OFFSETS.into_iter().cycle().take(10_000) {
            if game.outcome().is_none() {
                assert!(describe(&game).starts_with("A maze. The way is open"));
                game.run_to_junction(way).unwrap();
            }
        }
        assert!(describe(&game).starts_with("A maze. The game is over: the ghost caught you"));
    }
}
