//! Random boards, and a search that goes a cell at a time.

use std::collections::hash_map::DefaultHasher;
use std::hash::Hasher;
use std::ops::RangeInclusive;

pub struct Random(DefaultHasher);

impl Random {
    pub fn new(seed: u64, index: usize) -> Random {
        let mut hasher = DefaultHasher::new();
        hasher.write_u64(seed);
        hasher.write_usize(index);
        Random(hasher)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.write_u8(0);
        self.0.finish() as usize % bound
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

/// Row after row of `.`, `#` and the players' digits.
#[derive(Clone)]
pub struct Plain {
    pub width: usize,
    pub cells: Vec<u8>,
}

impl Plain {
    pub fn new(
        height: usize,
        width: usize,
        mut is_free: impl FnMut(usize, usize) -> bool,
    ) -> Plain {
        let symbol = |cell: usize| if is_free(cell / width, cell % width) { b'.' } else { b'#' };
        Plain { width, cells: (0..height * width).map(symbol).collect() }
    }

    /// Open ground, rooms or corridors, with a start for player 1 and perhaps for others.
    pub fn any(longest_side: usize, random: &mut Random) -> Plain {
        let [height, width] = [(); 2].map(|()| random.within(1..=longest_side));
        let (kind, walls, room) =
            (random.below(8), random.pick(&[0, 10, 30, 40, 60]), random.within(2..=17));
        let mut plain = Plain::new(height, width, |y, x| match kind {
            0 => y % 2 == 0 || x == if y % 4 == 1 { width - 1 } else { 0 },
            1 => (y + x) % 3 != 2 || random.percent(2),
            2 => y % room != 0 && x % room != 0 || random.percent(10),
            3 => (y % room == 0 || x % room == 0) && random.percent(97),
            _ => !random.percent(walls),
        });
        let others = random.pick(&[0, 0, 1, 2, 8, height * width / 10]);
        for dealt in (0..=others).rev() {
            plain.cells[random.below(height * width)] = b'1' + (dealt % 9) as u8;
        }
        plain.turned(random)
    }

    /// So that every direction gets what one does.
    pub fn turned(mut self, random: &mut Random) -> Plain {
        if random.percent(50) {
            self.cells.reverse();
        }
        if random.percent(50) {
            let height = self.height();
            let cells =
                (0..self.cells.len()).map(|it| self.cells[it % height * self.width + it / height]);
            return Plain { width: height, cells: cells.collect() };
        }
        self
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        let (width, area) = (self.width, self.cells.len());
        let near = [cell.wrapping_sub(1), cell + 1]
            .into_iter()
            .filter(move |it| it / width == cell / width);
        near.chain(
            [cell.wrapping_sub(width), cell + width].into_iter().filter(move |&it| it < area),
        )
    }

    pub fn showing(&self, symbol: u8) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == symbol).collect()
    }

    /// Takes up to `steps` levels, and gives how many took a cell.
    pub fn spread(&mut self, level: &mut Vec<usize>, owner: u8, steps: usize) -> usize {
        let step = |_: &usize| {
            let near: Vec<usize> = level.drain(..).flat_map(|cell| self.neighbours(cell)).collect();
            for cell in near {
                if self.cells[cell] == b'.' {
                    self.cells[cell] = owner;
                    level.push(cell);
                }
            }
            !level.is_empty()
        };
        (0..steps).take_while(step).count()
    }

    /// Takes the region of a free cell, and gives its cells.
    pub fn take_region(&mut self, start: usize) -> Vec<usize> {
        assert_eq!(std::mem::replace(&mut self.cells[start], b'#'), b'.');
        let (mut level, mut region) = (vec![start], vec![start]);
        while self.spread(&mut level, b'#', 1) == 1 {
            region.extend(&level);
        }
        region
    }
}
