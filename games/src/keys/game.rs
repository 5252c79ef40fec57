//! The rules: what a step does, and when a run stops.

use serde::{Deserialize, Serialize};

use super::ghost::Ghost;
use super::maze::{DOOR, Maze, Point};
use super::random::Random;
use super::stored::SavedGame;
use super::{Difficulty, Direction, Error, Grid, KEYS, Run, Seed, Size, Square, Step, Tile};

/// A run stops when the ghost is at most this many steps away.
const NEAR: usize = 6;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player reached the door with every key, unseen.
    Escaped,
    /// The ghost raised the alarm.
    Caught(Capture),
}

/// How the ghost found the player. The last [`Grid`] shows that moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capture {
    /// The way the ghost faced.
    pub facing: Direction,
    /// How many tiles ahead of it the player was; 0 on its own tile.
    pub distance: usize,
    /// Whether the player stepped into the ghost's sight, rather than the ghost finding them.
    pub walked_in: bool,
}

/// Why a run ended where it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// Every step was taken.
    Done,
    /// The next step, in this direction, led into a wall. It cost no turn.
    Wall(Direction),
    /// The last step taken picked up a key.
    Key,
    /// There was further to go, but the ghost is within six steps.
    GhostNear,
    /// [`Game::run_to_junction`] reached a junction.
    Junction,
    /// The game has ended.
    Over(Outcome),
}

/// What came of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// How many steps were taken, waits included.
    pub taken: usize,
    /// How many of the steps were waits.
    pub waited: usize,
    /// Why no more steps were taken.
    pub stop: Stop,
    /// If the player stepped on the locked door on the way, how many keys are still missing.
    pub door_lacked: Option<usize>,
}

/// A game of Keys.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedGame", into = "SavedGame")]
pub struct Game {
    seed: Seed,
    size: Size,
    difficulty: Difficulty,
    pub(super) history: Vec<Step>,
    random: Random,
    maze: Maze,
    you: Point,
    keys: Vec<Point>,
    ghost: Ghost,
    outcome: Option<Outcome>,
}

impl Game {
    /// Starts a game, with the player at the bottom right. The difficulty changes only how far
    /// the ghost sees.
    pub fn new(seed: Seed, size: Size, difficulty: Difficulty) -> Self {
        let mut random = seed.generator();
        let maze = Maze::generate(size, &mut random);
        let you = maze.start();
        let is_free = |at: &Point, keys: &[Point]| ![DOOR, you].contains(at) && !keys.contains(at);
        let mut keys = Vec::new();
        for _ in 0..KEYS {
            let key = random.pick(maze.floor().filter(|at| is_free(at, &keys)));
            keys.extend(key);
        }
        let free = maze.floor().filter(|at| is_free(at, &keys));
        let ghost = Ghost::place(&maze, free, &mut random);
        Self {
            seed,
            size,
            difficulty,
            history: Vec::new(),
            random,
            maze,
            you,
            keys,
            ghost,
            outcome: None,
        }
    }

    /// Starts the game of a [day](Seed::Daily). It is small and normal, so that everyone can play
    /// the same one.
    pub fn daily(day: u32) -> Self {
        Self::new(Seed::Daily(day), Size::Small, Difficulty::Normal)
    }

    /// Takes the run's steps until something [stops](Stop) it. Only a wall stops the first step.
    pub fn run(&mut self, run: &Run) -> Result<Report, Error> {
        self.walk(|taken, _| run.steps().get(taken).copied().ok_or(Stop::Done))
    }

    /// Runs in a direction and follows the corridor, round its corners, to the next junction.
    /// Whatever stops any other run stops this one too.
    pub fn run_to_junction(&mut self, direction: Direction) -> Result<Report, Error> {
        let mut heading = direction;
        self.walk(|taken, game| {
            if taken > 0 {
                let ways: Vec<_> = game.maze.ways_on(game.you, heading).collect();
                heading = match ways[..] {
                    [only] => only,
                    _ => return Err(Stop::Junction),
                };
            }
            Ok(Step::Go(heading))
        })
    }

    /// The game as the player sees it.
    pub fn grid(&self) -> Grid {
        let watched: Vec<_> = self.ghost.watched(&self.maze, self.difficulty).collect();
        let square = |at| Square { tile: self.tile(at), watched: watched.contains(&at) };
        let row = |y| (0..self.maze.width).map(|x| square(Point { x, y })).collect();
        Grid((0..self.maze.height).map(row).collect())
    }

    /// How the game ended, unless it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// How many of the [`KEYS`] the player holds.
    pub fn keys_held(&self) -> usize {
        KEYS - self.keys.len()
    }

    /// The steps taken so far, waits included. This is the score. It grows whenever the game
    /// changes, so it also tells whether a move was meant for an earlier state.
    pub fn steps(&self) -> usize {
        self.history.len()
    }

    /// Whether the ghost is within six steps, so that runs take one step at a time.
    pub fn ghost_is_near(&self) -> bool {
        self.maze.within(NEAR, self.you).contains(&self.ghost.at)
    }

    /// Whether the result should go unranked, because the player chose the seed.
    pub fn is_practice(&self) -> bool {
        matches!(self.seed, Seed::Chosen(_))
    }

    /// The seed that the game was made from.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The size of the maze.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How far the ghost sees.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    fn tile(&self, at: Point) -> Tile {
        match at {
            _ if at == self.ghost.at => Tile::Ghost(self.ghost.facing),
            _ if at == self.you => Tile::You,
            _ if self.keys.contains(&at) => Tile::Key,
            DOOR => Tile::Door,
            _ if self.maze.is_floor(at) => Tile::Floor,
            _ => Tile::Wall,
        }
    }

    /// Takes steps until something stops the run. `plan` gives each step from the number taken so
    /// far and the game.
    fn walk(
        &mut self,
        mut plan: impl FnMut(usize, &Self) -> Result<Step, Stop>,
    ) -> Result<Report, Error> {
        if self.outcome.is_some() {
            return Err(Error::GameOver);
        }
        let (mut taken, mut waited, mut tried_door) = (0, 0, false);
        let stop = loop {
            let step = match plan(taken, self) {
                Err(stop) => break stop,
                Ok(Step::Go(way)) if !self.maze.is_floor(self.you.step(way)) => {
                    break Stop::Wall(way);
                }
                Ok(_) if taken > 0 && self.ghost_is_near() => break Stop::GhostNear,
                Ok(step) => step,
            };
            let missing = self.keys.len();
            self.outcome = self.take(step);
            taken += 1;
            waited += usize::from(step == Step::Wait);
            tried_door |= self.you == DOOR && step != Step::Wait;
            if let Some(outcome) = self.outcome {
                break Stop::Over(outcome);
            } else if self.keys.len() < missing {
                break Stop::Key;
            }
        };
        let door_lacked = Some(self.keys.len()).filter(|&missing| tried_door && missing > 0);
        Ok(Report { taken, waited, stop, door_lacked })
    }

    /// One turn: the player's step, which must not lead into a wall, and then the ghost's.
    fn take(&mut self, step: Step) -> Option<Outcome> {
        self.history.push(step);
        if let Step::Go(direction) = step {
            self.you = self.you.step(direction);
        }
        self.keys.retain(|&key| key != self.you);
        if let Some(capture) = self.capture() {
            return Some(Outcome::Caught(Capture { walked_in: true, ..capture }));
        }
        if self.you == DOOR && self.keys.is_empty() {
            return Some(Outcome::Escaped);
        }
        self.ghost.patrol(&self.maze, &mut self.random);
        self.capture().map(Outcome::Caught)
    }

    fn capture(&self) -> Option<Capture> {
        let mut watched = self.ghost.watched(&self.maze, self.difficulty);
        Some(Capture {
            facing: self.ghost.facing,
            distance: watched.position(|at| at == self.you)?,
            walked_in: false,
        })
    }
}
