//! A board made for playouts: it follows chains and ataris as stones come and go, and knows only
//! the simple ko.

use crate::go::{Board, Color, Point};

/// The largest board with a frame around it. Smaller boards use a corner of it.
const WIDTH: usize = 27;
pub(super) const AREA: usize = WIDTH * WIDTH;

/// An index into the framed board.
pub(super) type Spot = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    Black,
    White,
    Empty,
    Edge,
}

impl Cell {
    pub fn of(color: Color) -> Self {
        if color == Color::Black {
            Self::Black
        } else {
            Self::White
        }
    }

    pub fn other(self) -> Self {
        if self == Self::Black {
            Self::White
        } else {
            Self::Black
        }
    }

    pub fn is_stone(self) -> bool {
        matches!(self, Self::Black | Self::White)
    }
}

pub(super) fn spot(at: Point) -> Spot {
    (usize::from(at.row()) + 1) * WIDTH + usize::from(at.column()) + 1
}

/// In clockwise order, with corner `i` between sides `i` and `i + 1`.
pub(super) fn sides(at: Spot) -> [Spot; 4] {
    [at + WIDTH, at + 1, at - WIDTH, at - 1]
}

pub(super) fn corners(at: Spot) -> [Spot; 4] {
    [
        at + WIDTH + 1,
        at - WIDTH + 1,
        at - WIDTH - 1,
        at + WIDTH - 1,
    ]
}

/// A liberty is counted once for each stone that it touches. All are the same spot, which is atari,
/// exactly when `count * squares == sum * sum`.
#[derive(Clone, Copy, Default)]
struct Chain {
    stones: u16,
    count: u16,
    sum: u32,
    squares: u32,
}

#[derive(Clone)]
pub(super) struct Grid {
    cells: [Cell; AREA],
    /// The stone under which each stone's chain is kept in `chains`.
    head: [u16; AREA],
    /// Links each chain's stones in a ring.
    next: [u16; AREA],
    chains: [Chain; AREA],
    empty: Vec<Spot>,
    place_in_empty: [u16; AREA],
    ko: Option<Spot>,
    /// The work done on this grid, as the number of points looked at in loops.
    steps: std::cell::Cell<u32>,
}

impl Grid {
    pub fn new(board: &Board) -> Self {
        let mut grid = Self {
            cells: [Cell::Edge; AREA],
            head: [0; AREA],
            next: [0; AREA],
            chains: [Chain::default(); AREA],
            empty: Vec::new(),
            place_in_empty: [0; AREA],
            ko: None,
            steps: 0.into(),
        };
        board.points().for_each(|at| grid.clear(spot(at)));
        for at in board.points() {
            if let Some(color) = board.get(at) {
                grid.put(Cell::of(color), spot(at));
            }
        }
        grid
    }

    pub fn steps(&self) -> u32 {
        self.steps.get()
    }

    pub fn add_steps(&self, steps: usize) {
        self.steps.set(self.steps.get() + steps as u32);
    }

    pub fn has_ko(&self) -> bool {
        self.ko.is_some()
    }

    pub fn get(&self, at: Spot) -> Cell {
        self.cells[at]
    }

    pub fn empty(&self) -> &[Spot] {
        &self.empty
    }

    pub fn count(&self, spots: [Spot; 4], cell: Cell) -> usize {
        spots
            .into_iter()
            .filter(|&at| self.cells[at] == cell)
            .count()
    }

    pub fn head(&self, stone: Spot) -> Spot {
        self.head[stone].into()
    }

    pub fn chain_size(&self, stone: Spot) -> usize {
        self.chains[self.head(stone)].stones.into()
    }

    pub fn stones(&self, first: Spot) -> impl Iterator<Item = Spot> {
        std::iter::successors(Some(first), move |&at| {
            self.add_steps(1);
            Some(self.next[at].into()).filter(|&next| next != first)
        })
    }

    /// The last liberty of a chain in atari.
    pub fn atari(&self, stone: Spot) -> Option<Spot> {
        let Chain {
            count,
            sum,
            squares,
            ..
        } = self.chains[self.head(stone)];
        (count > 0 && u64::from(count) * u64::from(squares) == u64::from(sum).pow(2))
            .then(|| (sum / u32::from(count)) as Spot)
    }

    pub fn captures(&self, color: Cell, at: Spot) -> bool {
        sides(at)
            .into_iter()
            .any(|side| self.cells[side] == color.other() && self.atari(side).is_some())
    }

    pub fn is_legal(&self, color: Cell, at: Spot) -> bool {
        let gives_air = |side| match self.cells[side] {
            Cell::Empty => true,
            Cell::Edge => false,
            stone => (stone == color) == self.atari(side).is_none(),
        };
        self.cells[at] == Cell::Empty && self.ko != Some(at) && sides(at).into_iter().any(gives_air)
    }

    pub fn pass(&mut self) {
        self.ko = None;
    }

    /// Plays a legal move.
    pub fn play(&mut self, color: Cell, at: Spot) {
        self.put(color, at);
        let before = self.empty.len();
        for side in sides(at) {
            if self.cells[side] == color.other() && self.chains[self.head(side)].count == 0 {
                self.capture(side);
            }
        }
        self.ko = if self.empty.len() == before + 1 && self.chain_size(at) == 1 {
            self.atari(at)
        } else {
            None
        };
    }

    fn put(&mut self, color: Cell, at: Spot) {
        let place = self.place_in_empty[at];
        self.empty.swap_remove(place.into());
        if let Some(&moved) = self.empty.get(usize::from(place)) {
            self.place_in_empty[moved] = place;
        }
        self.cells[at] = color;
        self.head[at] = at as u16;
        self.next[at] = at as u16;
        self.chains[at] = Chain {
            stones: 1,
            ..Chain::default()
        };
        for side in sides(at) {
            match self.cells[side] {
                Cell::Empty => self.add_liberty(at, side),
                Cell::Edge => {}
                _ => self.take_liberty(side, at),
            }
        }
        for side in sides(at) {
            if self.cells[side] == color && self.head[side] != self.head[at] {
                self.join(self.head(at), self.head(side));
            }
        }
    }

    fn join(&mut self, one: Spot, other: Spot) {
        let (small, large) = if self.chain_size(one) < self.chain_size(other) {
            (one, other)
        } else {
            (other, one)
        };
        let added = self.chains[small];
        let chain = &mut self.chains[large];
        chain.stones += added.stones;
        chain.count += added.count;
        chain.sum += added.sum;
        chain.squares += added.squares;
        let mut stone = small;
        for _ in 0..added.stones {
            self.head[stone] = large as u16;
            stone = self.next[stone].into();
        }
        self.next.swap(small, large);
    }

    fn capture(&mut self, mut stone: Spot) {
        let captor = self.cells[stone].other();
        self.add_steps(self.chain_size(stone));
        for _ in 0..self.chain_size(stone) {
            self.clear(stone);
            for side in sides(stone) {
                if self.cells[side] == captor {
                    self.add_liberty(side, stone);
                }
            }
            stone = self.next[stone].into();
        }
    }

    fn clear(&mut self, at: Spot) {
        self.cells[at] = Cell::Empty;
        self.place_in_empty[at] = self.empty.len() as u16;
        self.empty.push(at);
    }

    fn add_liberty(&mut self, stone: Spot, liberty: Spot) {
        let chain = &mut self.chains[self.head(stone)];
        chain.count += 1;
        chain.sum += liberty as u32;
        chain.squares += (liberty * liberty) as u32;
    }

    fn take_liberty(&mut self, stone: Spot, liberty: Spot) {
        let chain = &mut self.chains[self.head(stone)];
        chain.count -= 1;
        chain.sum -= liberty as u32;
        chain.squares -= (liberty * liberty) as u32;
    }
}
