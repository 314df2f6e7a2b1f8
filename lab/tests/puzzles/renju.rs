//! Renju. A stone can harm its owner here, so the search tries every move, except that the attacker's last but one
//! must make a four.

use std::cmp::Reverse;

use super::{Cell, Game};

const SIDE: usize = 15;
/// The board has a border of this many cells, so that no step needs a check.
const BORDER: usize = 6;
const WIDTH: usize = SIDE + 2 * BORDER;
const STEPS: [isize; 4] = [1, WIDTH as isize, WIDTH as isize + 1, WIDTH as isize - 1];
const X: u8 = 0;
const EMPTY: u8 = 2;
const WALL: u8 = 3;

#[derive(Clone)]
pub struct Renju {
    points: [u8; WIDTH * WIDTH],
    mover: u8,
}

fn point((row, col): Cell) -> usize {
    (row + BORDER) * WIDTH + col + BORDER
}

fn cells() -> impl Iterator<Item = Cell> {
    (0..SIDE * SIDE).map(|index| (index / SIDE, index % SIDE))
}

impl Renju {
    pub fn new() -> Self {
        let mut points = [WALL; WIDTH * WIDTH];
        cells().for_each(|cell| points[point(cell)] = EMPTY);
        Self { points, mover: X }
    }

    fn with<T>(&mut self, side: u8, at: usize, look: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.points[at], side);
        let seen = look(self);
        self.points[at] = before;
        seen
    }

    /// The first point beyond `at` that does not hold a stone of `side`.
    fn end(&self, side: u8, at: usize, step: isize) -> usize {
        let mut points = (1..).map(|n| at.wrapping_add_signed(n * step));
        points.find(|&it| self.points[it] != side).unwrap()
    }

    /// The length of the row that a stone on `at` is in.
    fn length(&self, side: u8, at: usize, step: isize) -> usize {
        (self.end(side, at, step) - self.end(side, at, -step)) / step as usize - 1
    }

    fn wins(&self, side: u8, at: usize) -> bool {
        STEPS
            .iter()
            .map(|&step| self.length(side, at, step))
            .any(|it| it == 5 || it > 5 && side != X)
    }

    /// The empty points at the two ends of X's row through `at`.
    fn open_ends(&self, at: usize, step: isize) -> Vec<usize> {
        [step, -step]
            .map(|it| self.end(X, at, it))
            .into_iter()
            .filter(|&it| self.points[it] == EMPTY)
            .collect()
    }

    /// The number of ends that turn X's row through its stone on `at` into five.
    fn fives(&self, at: usize, step: isize) -> usize {
        self.open_ends(at, step).into_iter().filter(|&end| self.length(X, end, step) == 5).count()
    }

    fn is_straight_four(&self, at: usize, step: isize) -> bool {
        self.length(X, at, step) == 4 && self.fives(at, step) == 2
    }

    fn is_forbidden(&mut self, at: usize) -> bool {
        let is_busy = self.promise(X, at).iter().sum::<u32>() >= 4;
        is_busy
            && !self.wins(X, at)
            && self.with(X, at, |game| {
                let fours =
                    |step| if game.is_straight_four(at, step) { 1 } else { game.fives(at, step) };
                if STEPS.iter().any(|&step| game.length(X, at, step) > 5)
                    || STEPS.map(fours).iter().sum::<usize>() > 1
                {
                    return true;
                }
                let is_three = |&step: &isize| {
                    game.open_ends(at, step).into_iter().any(|end| {
                        game.with(X, end, |it| it.is_straight_four(at, step))
                            && !game.wins(X, end)
                            && !game.is_forbidden(end)
                    })
                };
                STEPS.into_iter().filter(is_three).count() > 1
            })
    }

    /// The stones of `side` within four points of `at`, on each of its lines.
    fn promise(&self, side: u8, at: usize) -> [u32; 4] {
        let holds = |steps: isize| u32::from(self.points[at.wrapping_add_signed(steps)] == side);
        STEPS.map(|step| (1..5).map(|n| holds(n * step) + holds(-n * step)).sum())
    }

    fn empty_points(&self) -> Vec<usize> {
        cells().map(point).filter(|&at| self.points[at] == EMPTY).collect()
    }

    fn is_legal(&mut self, side: u8, at: usize) -> bool {
        side != X || !self.is_forbidden(at)
    }

    fn winning_points(&self, side: u8) -> Vec<usize> {
        self.empty_points().into_iter().filter(|&at| self.wins(side, at)).collect()
    }

    /// Whether the attacker, who is to move, wins in `moves`.
    fn attack(&mut self, moves: u8) -> bool {
        let attacker = self.mover;
        let wins_at_once = !self.winning_points(attacker).is_empty();
        if wins_at_once || moves == 1 {
            return wins_at_once;
        }
        let mut points = self.empty_points();
        points.retain(|&at| {
            moves > 2 || self.promise(attacker, at).iter().any(|&stones| stones >= 3)
        });
        points.sort_by_cached_key(|&at| {
            Reverse(self.promise(attacker, at).map(|it| it * it).iter().sum::<u32>())
        });
        moves > 2 && self.attack(moves - 1)
            || points.into_iter().any(|at| {
                self.is_legal(attacker, at)
                    && self.with(attacker, at, |it| it.defence_fails(moves - 1))
            })
    }

    /// Whether the defender, who is to move, loses against `moves` more of the attacker's.
    fn defence_fails(&mut self, moves: u8) -> bool {
        let (attacker, defender) = (self.mover, 1 - self.mover);
        let mut replies = self.winning_points(attacker);
        if moves == 1 && replies.is_empty() || !self.winning_points(defender).is_empty() {
            return false;
        }
        if replies.is_empty() {
            replies = self.empty_points();
            replies.sort_by_cached_key(|&at| Reverse(self.promise(attacker, at).into_iter().max()));
        }
        replies.into_iter().all(|at| {
            !self.is_legal(defender, at) || self.with(defender, at, |it| it.attack(moves))
        })
    }
}

impl Game for Renju {
    fn moves(&self) -> Vec<Cell> {
        let mut game = self.clone();
        cells()
            .filter(|&cell| {
                self.points[point(cell)] == EMPTY && game.is_legal(self.mover, point(cell))
            })
            .collect()
    }

    fn play(&mut self, cell: Cell) -> bool {
        let mover = self.mover;
        (self.points[point(cell)], self.mover) = (mover, 1 - mover);
        self.wins(mover, point(cell))
    }

    fn wins_with(&self, cell: Cell, length: u8) -> bool {
        self.wins(self.mover, point(cell))
            || length > 1
                && self.clone().with(self.mover, point(cell), |it| it.defence_fails(length - 1))
    }
}
