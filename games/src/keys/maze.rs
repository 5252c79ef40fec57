//! The walls, and how they are generated.

use std::collections::VecDeque;

use super::Size;
use super::random::Random;

/// A way to step or to face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// North.
    Up,
    /// South.
    Down,
    /// West.
    Left,
    /// East.
    Right,
}

impl Direction {
    /// The four directions.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Point {
    pub x: usize,
    pub y: usize,
}

impl Point {
    /// The next point in a direction. This point must not be in the outer wall.
    pub fn step(self, direction: Direction) -> Self {
        let Self { x, y } = self;
        match direction {
            Direction::Up => Self { x, y: y - 1 },
            Direction::Down => Self { x, y: y + 1 },
            Direction::Left => Self { x: x - 1, y },
            Direction::Right => Self { x: x + 1, y },
        }
    }
}

/// A maze gets this many extra passages. Without them, long corridors trap even a careful player
/// too often.
const SHORTCUTS: usize = 2;

pub(super) const DOOR: Point = Point { x: 1, y: 1 };

/// Tiles with two odd coordinates are rooms, which are always floor. The tile between two rooms
/// is a wall or a passage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Maze {
    pub width: usize,
    pub height: usize,
    floor: Vec<bool>,
}

impl Maze {
    pub fn generate(size: Size, random: &mut Random) -> Self {
        let (width, height) = size.width_and_height();
        let floor = vec![false; width * height];
        let mut maze = Self { width, height, floor };
        maze.join_all_rooms(random);
        maze.open_dead_ends(random);
        maze.open_shortcuts(random);
        maze
    }

    /// Digs a spanning tree by a random depth-first walk.
    fn join_all_rooms(&mut self, random: &mut Random) {
        self.dig(DOOR);
        let mut trail = vec![DOOR];
        while let Some(&room) = trail.last() {
            let unvisited = self.walls_around(room).filter(|&(_, next)| !self.is_floor(next));
            if let Some((wall, next)) = random.pick(unvisited) {
                self.dig(wall);
                self.dig(next);
                trail.push(next);
            } else {
                trail.pop();
            }
        }
    }

    fn open_dead_ends(&mut self, random: &mut Random) {
        for point in self.floor().collect::<Vec<_>>() {
            if self.exits(point).count() == 1
                && let Some((wall, _)) = random.pick(self.walls_around(point))
            {
                self.dig(wall);
            }
        }
    }

    fn open_shortcuts(&mut self, random: &mut Random) {
        for _ in 0..SHORTCUTS {
            let rooms = self.floor().filter(|at| at.x % 2 == 1 && at.y % 2 == 1);
            if let Some((wall, _)) = random.pick(rooms.flat_map(|room| self.walls_around(room))) {
                self.dig(wall);
            }
        }
    }

    /// Each inner wall of a room, with the room behind it.
    fn walls_around(&self, room: Point) -> impl Iterator<Item = (Point, Point)> {
        Direction::ALL.into_iter().filter_map(move |direction| {
            let wall = room.step(direction);
            let inner =
                (1..self.width - 1).contains(&wall.x) && (1..self.height - 1).contains(&wall.y);
            (inner && !self.is_floor(wall)).then(|| (wall, wall.step(direction)))
        })
    }

    fn index(&self, point: Point) -> usize {
        point.y * self.width + point.x
    }

    fn dig(&mut self, point: Point) {
        let index = self.index(point);
        self.floor[index] = true;
    }

    /// The corner opposite the door.
    pub fn start(&self) -> Point {
        Point { x: self.width - 2, y: self.height - 2 }
    }

    pub fn is_floor(&self, point: Point) -> bool {
        self.floor[self.index(point)]
    }

    /// Every floor tile, in reading order.
    pub fn floor(&self) -> impl Iterator<Item = Point> {
        (0..self.height)
            .flat_map(|y| (0..self.width).map(move |x| Point { x, y }))
            .filter(|&point| self.is_floor(point))
    }

    pub fn exits(&self, point: Point) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.is_floor(point.step(direction)))
    }

    /// The exits of a tile that was entered by a step in `heading`, except the way back.
    pub fn ways_on(&self, point: Point, heading: Direction) -> impl Iterator<Item = Direction> {
        self.exits(point).filter(move |&exit| exit != heading.opposite())
    }

    /// The tiles that a walk of at most `steps` reaches.
    pub fn within(&self, steps: usize, from: Point) -> Vec<Point> {
        let mut reached = vec![from];
        let mut queue = VecDeque::from([(from, steps)]);
        while let Some((point, steps_left @ 1..)) = queue.pop_front() {
            for next in self.exits(point).map(|exit| point.step(exit)) {
                if !reached.contains(&next) {
                    reached.push(next);
                    queue.push_back((next, steps_left - 1));
                }
            }
        }
        reached
    }
}
