//! The winning stack, with the steps of the way numbered.

use super::reference::Maze;

pub fn way(maze: &Maze) -> String {
    let Some(way) = maze.shortest_way() else {
        let titles = [1, 2, 3, 4, 5].map(|plate| format!("plate {plate}"));
        return format!(
            "The plates as given. '.' is open and '#' blocked.\n\n{}\n\
             No order and turns join two opposite corners. Answer: -1",
            side_by_side(maze, &titles, &[])
        );
    };
    let titles: Vec<String> = way
        .layers
        .iter()
        .map(|(plate, turns)| format!("plate {} turn {turns}", plate + 1))
        .collect();
    format!(
        "The stack from top to bottom, with quarter turns clockwise.\n\
         Numbers are the steps of the way, '.' is open and '#' blocked.\n\n{}\nAnswer: {}",
        side_by_side(&way.stacked, &titles, &way.cells),
        way.cells.len() - 1
    )
}

fn side_by_side(maze: &Maze, titles: &[String], way: &[usize]) -> String {
    let symbol = |cell: usize| match way.iter().position(|&on_way| on_way == cell) {
        Some(step) => format!("{step:2}"),
        None if maze.0[cell / 25][cell % 25] => " .".to_string(),
        None => " #".to_string(),
    };
    let line = |pieces: Vec<String>| pieces.join(" | ").trim_end().to_string() + "\n";
    let row = |first: usize| (first..first + 5).map(symbol).collect::<Vec<_>>().join(" ");
    let rows = (0..5).map(|y| line((0..5).map(|layer| row(25 * layer + 5 * y)).collect()));
    line(titles.iter().map(|title| format!("{title:14}")).collect()) + &rows.collect::<String>()
}
