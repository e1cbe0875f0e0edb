//! Players take turns spreading over a board. How many cells does each end with?
//!
//! # Only the frontier moves
//! A castle that has made a step has no free neighbour left, so a turn is `speed` levels
//! of breadth-first search from the cells taken last. The board is cut into 16×16 tiles,
//! and all of a player's frontier in one tile steps at once.
//!
//! # Corridors are not walked
//! A corridor has only two ways in. Its first visitor is paid for all of it, and comes out
//! when due. If a rival gets to the far end sooner, their speeds say where they meet.

use common::bfs::Search;
use common::input::{self, Result, Scanner};
use common::tile::{self, Solver, Text, Tile, SIDE};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

const HELP: &str = "\
Prints how many castles each player ends with. Standard input:
  N M P: rows and columns (up to 10000), players (up to 9)
  P speeds (1 to 1000000000)
  N rows of M cells: '.' empty, '#' wall, '1' to '9' a player's castle";

/// A turn at this speed lasts until the player is stuck.
const TOP_SPEED: u64 = 1_000_000_000;

fn main() {
    input::run(HELP, tile::solve_fastest::<Game>);
}

pub struct Game;

impl Solver for Game {
    #[inline(always)]
    fn solve<T: Tile>(scanner: &mut Scanner) -> Result<String> {
        let (mut board, players) = parse::<T>(scanner)?;
        board.play(players);
        Ok(board.scores.iter().map(usize::to_string).collect::<Vec<_>>().join(" "))
    }
}

struct Player<T> {
    seat: usize,
    speed: u64,
    /// Oldest first.
    frontier: Vec<Patch<T>>,
    /// The far doors of its corridors, by the step at which each is due.
    doors: BinaryHeap<Reverse<(u64, Door)>>,
}

/// Some cells of one tile.
#[derive(Clone, Copy)]
struct Patch<T> {
    tile: usize,
    cells: T,
}

/// An end of a corridor, as `256 * tile + bit`.
type Door = usize;

/// A player's `step`th step in the game, counting from 1.
#[derive(Clone, Copy)]
struct Moment {
    seat: usize,
    speed: u64,
    step: u64,
}

struct Board<T> {
    /// Tiles in a row, the last of them wall. Rows of wall lie above and below.
    across: usize,
    free: Vec<T>,
    /// Whether a tile began with no junction in it and no castle in or beside it.
    only_corridors: Vec<bool>,
    /// Where each tile was last seen in a frontier.
    slots: Vec<u32>,
    /// Room for the patches that step out of their tile.
    leaving: Vec<Patch<T>>,
    /// When the far door of each entered corridor is due. Only that cell of it is still free.
    due: BTreeMap<Door, Moment>,
    scores: Vec<usize>,
}

#[inline(always)]
fn parse<T: Tile>(scanner: &mut Scanner) -> Result<(Board<T>, Vec<Player<T>>)> {
    let height = scanner.number("the number of rows", 10_000)?;
    let width = scanner.number("the number of columns", 10_000)?;
    let count = scanner.number("the number of players", 9)?;
    let mut players = Vec::new();
    for seat in 0..count {
        let speed = scanner.number("a speed", TOP_SPEED as usize)?;
        // No way is longer than the board has cells.
        let speed = if speed < height * width { speed as u64 } else { TOP_SPEED };
        players.push(Player { seat, speed, frontier: Vec::new(), doors: BinaryHeap::new() });
    }
    let legend = format!("'.', '#' or a castle from 1 to {}", count);
    let is_cell = |it: u8| (it == b'.') | (it == b'#') | (it.wrapping_sub(b'1') < count as u8);

    let across = (width - 1) / SIDE + 2;
    let tiles = across * ((height - 1) / SIDE + 3);
    let mut board = Board {
        across,
        free: vec![T::from_words([0; 4]); tiles],
        only_corridors: vec![true; tiles],
        slots: vec![0; tiles],
        leaving: Vec::new(),
        due: BTreeMap::new(),
        scores: vec![0; count],
    };
    // A band of tiles is surveyed once the band below it has been read.
    let walls = vec![b'#'; width];
    let mut band: Vec<Text> = vec![[b'#'; SIDE * SIDE]; across];
    let mut above = band.clone();
    for top in (0..height + SIDE).step_by(SIDE) {
        for y in top..top + SIDE {
            let row = if y < height { scanner.row(width, &legend, is_cell)? } else { &walls };
            tile::write_row(&mut band, y % SIDE, row);
        }
        let first_above = top / SIDE * across;
        for (free, text) in board.free[first_above + across..].iter_mut().zip(&band) {
            *free = T::matching(text, b'.');
        }
        for (tile, text) in (first_above..).zip(&above).filter(|_| top > 0) {
            board.survey(tile, text, &mut players);
        }
        std::mem::swap(&mut band, &mut above);
    }
    scanner.finish()?;
    Ok((board, players))
}

impl<T: Tile> Board<T> {
    /// Looks for junctions in a tile, and hands out its castles.
    #[inline(always)]
    fn survey(&mut self, tile: usize, text: &Text, players: &mut [Player<T>]) {
        // For each direction, the cells with a free neighbour there.
        let ([a, b, c, d], exits) = (self.free[tile].moves(), exits(&self.free, self.across, tile));
        let [a, b, c, d] = [a.or(exits[0]), b.or(exits[1]), c.or(exits[2]), d.or(exits[3])];
        let three_ways = a.and(b).and(c.or(d)).or(c.and(d).and(a.or(b)));
        let has_castles = text.iter().fold(0, |highest, &byte| byte.max(highest)) >= b'1';
        self.only_corridors[tile] &= !has_castles && !self.free[tile].meets(three_ways);
        if !has_castles {
            return;
        }
        let mut castles = T::from_words([0; 4]);
        for player in players {
            let cells = T::matching(text, b'1' + player.seat as u8);
            castles = castles.or(cells);
            self.scores[player.seat] += cells.count();
            // On a packed board, most castles cannot move.
            if cells.meets(T::union([a, b, c, d])) {
                player.frontier.push(Patch { tile, cells });
            }
        }
        for beside in &self.crossings(Patch { tile, cells: castles }) {
            self.only_corridors[beside.tile] &= beside.cells.is_empty();
        }
    }

    #[inline(always)]
    fn play(&mut self, mut players: Vec<Player<T>>) {
        let mut round = 0;
        while !players.is_empty() {
            if let [alone] = &mut players[..] {
                alone.speed = TOP_SPEED;
            }
            // With everybody in long corridors, most rounds are skipped.
            let (mut next_round, mut anyone_stuck) = (u64::MAX, false);
            for player in &mut players {
                match self.turn(player, round) {
                    Some(next) => next_round = next_round.min(next),
                    None => anyone_stuck = true,
                }
            }
            if anyone_stuck {
                players.retain(|player| !player.frontier.is_empty() || !player.doors.is_empty());
            }
            round = next_round;
        }
    }

    /// Plays a turn, and gives the next round in which the player has something to do.
    #[inline(always)]
    fn turn(&mut self, player: &mut Player<T>, round: u64) -> Option<u64> {
        let (mut step, last) = (round * player.speed + 1, (round + 1) * player.speed);
        loop {
            if player.frontier.is_empty() {
                let Reverse((due, _)) = *player.doors.peek()?;
                step = step.max(due);
                if step > last {
                    return Some((step - 1) / player.speed);
                }
            } else if step > last {
                return Some(round + 1);
            } else if player.speed == TOP_SPEED {
                self.flood_tiles(player);
            }
            self.step(player, step);
            step += 1;
        }
    }

    /// For a fast or lone player on an open board: each patch fills its tile at once.
    #[inline(always)]
    fn flood_tiles(&mut self, player: &mut Player<T>) {
        for patch in &mut player.frontier {
            let mut search = Search { frontier: patch.cells, free: self.free[patch.tile] };
            let taken = search.flood();
            self.free[patch.tile] = search.free;
            self.scores[player.seat] += taken.count();
            patch.cells = patch.cells.or(taken);
        }
    }

    /// One level of the search: inside tiles, out of corridors, then into other tiles.
    #[inline(always)]
    fn step(&mut self, player: &mut Player<T>, step: u64) {
        let (leavers, spent) = self.step_inside_tiles(player);
        while let Some(&Reverse((_, door))) = player.doors.peek().filter(|next| next.0 .0 <= step) {
            player.doors.pop();
            if self.due.remove(&door).is_some() {
                let (tile, cells) = (door / 256, T::cell(door % 256));
                self.free[tile] = self.free[tile].minus(cells);
                player.frontier.push(Patch { tile, cells });
            }
        }
        for leaver in 0..leavers {
            let crossings = self.crossings(self.leaving[leaver]);
            // A bit a direction saves four branches.
            let mut ways = 0_u32;
            for (way, patch) in crossings.iter().enumerate() {
                ways |= u32::from(!patch.cells.is_empty()) << way;
            }
            while ways != 0 {
                self.arrive(player, crossings[ways.trailing_zeros() as usize], step);
                ways &= ways - 1;
            }
        }
        // Empty patches are dropped in batches.
        if spent * 8 > player.frontier.len() {
            let (frontier, mut kept) = (&mut player.frontier[..], 0);
            for index in 0..frontier.len() {
                frontier[kept] = frontier[index];
                kept += usize::from(!frontier[index].cells.is_empty());
            }
            player.frontier.truncate(kept);
        }
    }

    /// Gives how many patches were put in `leaving`, and how many are now empty.
    #[inline(always)]
    fn step_inside_tiles(&mut self, player: &mut Player<T>) -> (usize, usize) {
        let frontier = &mut player.frontier[..];
        if self.leaving.len() < frontier.len() {
            self.leaving.resize(frontier.len(), frontier[0]);
        }
        let (free, leaving) = (&mut self.free[..], &mut self.leaving[..]);
        let slots = &mut self.slots[..free.len()];
        let (mut leavers, mut spent, mut taken) = (0, 0, 0);
        // Newest first: on open ground, a tile then takes cells before older ones offer them.
        for index in (0..frontier.len()).rev() {
            let Patch { tile, cells } = frontier[index];
            // Always written, sometimes kept: a branch would be a coin toss.
            leaving[leavers] = frontier[index];
            leavers += usize::from(cells.meets(T::union(exits(free, self.across, tile))));

            let mut search = Search { frontier: cells, free: free[tile] };
            let count = search.step().count();
            (frontier[index].cells, free[tile]) = (search.frontier, search.free);
            slots[tile] = index as u32;
            spent += usize::from(count == 0);
            taken += count;
        }
        self.scores[player.seat] += taken;
        (leavers, spent)
    }

    /// The free cells one step from a patch in each of the four tiles around it.
    #[inline(always)]
    fn crossings(&self, Patch { tile, cells }: Patch<T>) -> [Patch<T>; 4] {
        let tiles = [tile - 1, tile + 1, tile - self.across, tile + self.across];
        let mut crossings = [Patch { tile, cells }; 4];
        for (way, &spill) in cells.spills().iter().enumerate() {
            crossings[way] = Patch { tile: tiles[way], cells: spill.and(self.free[tiles[way]]) };
        }
        crossings
    }

    /// Takes cells that were reached from another tile.
    #[inline(always)]
    fn arrive(&mut self, player: &mut Player<T>, Patch { tile, cells }: Patch<T>, step: u64) {
        if self.only_corridors[tile] {
            while cells.meets(self.free[tile]) {
                self.enter(player, 256 * tile + cells.and(self.free[tile]).first(), step);
            }
            return;
        }
        self.free[tile] = self.free[tile].minus(cells);
        self.scores[player.seat] += cells.count();
        match player.frontier.get_mut(self.slots[tile] as usize) {
            Some(patch) if patch.tile == tile => patch.cells = patch.cells.or(cells),
            _ => {
                self.slots[tile] = player.frontier.len() as u32;
                player.frontier.push(Patch { tile, cells });
            }
        }
    }

    /// Steps into a corridor, of which spirals, combs and rings are made.
    #[inline(always)]
    fn enter(&mut self, player: &mut Player<T>, door: Door, step: u64) {
        let now = Moment { seat: player.seat, speed: player.speed, step };
        let (length, end) = self.dig(door / 256, T::cell(door % 256));
        if length > 1 {
            let (far_door, step) = (256 * end.tile + end.cells.first(), step + length as u64 - 1);
            self.free[end.tile] = self.free[end.tile].or(end.cells);
            self.due.insert(far_door, Moment { step, ..now });
            player.doors.push(Reverse((step, far_door)));
            self.scores[now.seat] += length;
        } else if let Some(due) = self.due.remove(&door) {
            let won = if now.seat == due.seat { 0 } else { cells_won(now, due) };
            self.scores[due.seat] -= won;
            self.scores[now.seat] += won;
        } else {
            player.frontier.push(end);
            self.scores[now.seat] += 1;
        }
    }

    /// Takes a corridor off the board, and gives its length and its last cell.
    #[inline(always)]
    fn dig(&mut self, mut tile: usize, mut door: T) -> (usize, Patch<T>) {
        let mut length = 0;
        loop {
            let mut search = Search { frontier: door, free: self.free[tile].minus(door) };
            let mut end = Patch { tile, cells: door };
            for level in &mut search {
                end.cells = level;
            }
            let way = self.free[tile].minus(search.free);
            self.free[tile] = search.free;
            length += way.count();

            let mut next = end;
            for &crossing in &self.crossings(end) {
                if !crossing.cells.is_empty() && self.only_corridors[crossing.tile] {
                    next = crossing;
                }
            }
            if next.tile == tile {
                return (length, end);
            }
            // A straight corridor takes the same way through tile after tile.
            let stride = next.tile.wrapping_sub(tile);
            tile = next.tile;
            while next.cells.meets(door) && way.minus(self.free[tile]).is_empty() {
                let beyond = tile.wrapping_add(stride);
                if !self.only_corridors[beyond] || !self.free[beyond].meets(door) {
                    break;
                }
                self.free[tile] = self.free[tile].minus(way);
                (tile, length) = (beyond, length + way.count());
            }
            door = next.cells;
        }
    }
}

/// The cells of `tile` with a free neighbour in the tile to the right, left, below, above.
#[inline(always)]
fn exits<T: Tile>(free: &[T], across: usize, tile: usize) -> [T; 4] {
    let [right, left] = [free[tile + 1].spills()[0], free[tile - 1].spills()[1]];
    [right, left, free[tile + across].spills()[2], free[tile - across].spills()[3]]
}

/// How much of a corridor goes to a rival who takes its far door `now`, before it is `due`.
fn cells_won(now: Moment, due: Moment) -> usize {
    let turn = |of: Moment, step: u64| ((step - 1) / of.speed, of.seat);
    // Bisect for the least depth behind the door at which the rival is too late.
    let (mut low, mut high) = (0, due.step);
    while high - low > 1 {
        let depth = (low + high) / 2;
        if turn(now, now.step + depth) < turn(due, due.step - depth) {
            low = depth;
        } else {
            high = depth;
        }
    }
    high as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rivals_meet_where_walking_would_bring_them() {
        for (first_speed, rival_speed) in (1..6).flat_map(|a| (1..6).map(move |b| (a, b))) {
            for (seat, due) in
                (0..2).flat_map(|seat| (first_speed + 1..40).map(move |due| (seat, due)))
            {
                // The rival's first step takes the far door, which is `due` steps along.
                let (mut left, mut won) = (due, 0);
                for mover in (0..2).cycle().take(100) {
                    let taken = left.min(if mover == seat { first_speed } else { rival_speed });
                    left -= taken;
                    won += if mover == seat { 0 } else { taken };
                }
                let now = Moment { seat: 1 - seat, speed: rival_speed, step: 1 };
                assert_eq!(
                    cells_won(now, Moment { seat, speed: first_speed, step: due }),
                    won as usize
                );
            }
        }
    }
}
