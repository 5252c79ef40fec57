//! Where the ghost starts, how it patrols and what it sees.

use std::iter::successors;

use super::maze::{Maze, Point};
use super::random::Random;
use super::{Difficulty, Direction};

/// The fewest steps between the player and the ghost at the start.
const HEAD_START: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ghost {
    pub at: Point,
    /// The ghost faces the direction of its last step.
    pub facing: Direction,
}

impl Ghost {
    /// Puts the ghost on a free tile far from the player. It stays out of the player's row and
    /// column, where on hard it could see them at once.
    pub fn place(maze: &Maze, free: impl Iterator<Item = Point>, random: &mut Random) -> Self {
        let start = maze.start();
        let near = maze.within(HEAD_START - 1, start);
        let far = free.filter(|at| at.x != start.x && at.y != start.y && !near.contains(at));
        let at = random.pick(far).expect("most of a maze is far from its corner");
        let facing = random.pick(maze.exits(at)).expect("every tile has an exit");
        Self { at, facing }
    }

    pub fn patrol(&mut self, maze: &Maze, random: &mut Random) {
        let ways = maze.ways_on(self.at, self.facing);
        self.facing = random.pick(ways).expect("a maze has no dead ends");
        self.at = self.at.step(self.facing);
    }

    /// The ghost's own tile, and then the tiles that it sees, nearest first.
    pub fn watched(self, maze: &Maze, difficulty: Difficulty) -> impl Iterator<Item = Point> {
        let ahead =
            move |point: &Point| Some(point.step(self.facing)).filter(|&p| maze.is_floor(p));
        successors(Some(self.at), ahead).take(difficulty.sight().map_or(usize::MAX, |far| far + 1))
    }
}
