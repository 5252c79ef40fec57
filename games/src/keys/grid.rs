//! The maze as the player sees it.

use std::fmt::{self, Write};

use super::Direction;

/// What a square shows. The ghost hides whatever it stands on, and the player hides the door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// A wall, drawn as `#`.
    Wall,
    /// Bare floor, drawn as a space, or as `.` where the ghost sees it.
    Floor,
    /// The door, drawn as `D`.
    Door,
    /// A key, drawn as `k`.
    Key,
    /// The player, drawn as `@`.
    You,
    /// The ghost, drawn as `^`, `v`, `<` or `>` by the way it faces.
    Ghost(Direction),
}

/// One place in the [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Square {
    /// What is there.
    pub tile: Tile,
    /// Whether the ghost sees the square or stands on it. The plain grid shows this only on bare
    /// floor.
    pub watched: bool,
}

impl Square {
    /// The square's character in the plain grid.
    pub fn symbol(self) -> char {
        match self.tile {
            Tile::Wall => '#',
            Tile::Floor if self.watched => '.',
            Tile::Floor => ' ',
            Tile::Door => 'D',
            Tile::Key => 'k',
            Tile::You => '@',
            Tile::Ghost(Direction::Up) => '^',
            Tile::Ghost(Direction::Down) => 'v',
            Tile::Ghost(Direction::Left) => '<',
            Tile::Ghost(Direction::Right) => '>',
        }
    }
}

/// A picture of a game. It displays as the plain grid: a row a line, with no newline at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid(pub(super) Vec<Vec<Square>>);

impl Grid {
    /// The rows from top to bottom, each from left to right.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Square]> {
        self.0.iter().map(Vec::as_slice)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (y, row) in self.rows().enumerate() {
            if y > 0 {
                f.write_char('\n')?;
            }
            row.iter().try_for_each(|square| f.write_char(square.symbol()))?;
        }
        Ok(())
    }
}
