//! The project's tests, in one program so that they share the cores and link once.

mod answers;
mod boards;
mod building;
mod check;
mod diagnosis;
mod drawings;
mod examples;
mod folders;
mod harness;
mod input;
mod library;
mod mazes;
mod running;
mod settings;
mod strength;
mod stress;

// These files are programs too, so their `main` goes unused here.
#[allow(dead_code)]
#[path = "../../expansion-game/src/main.rs"]
mod board_solver;
#[allow(dead_code)]
#[path = "../../common/examples/distances.rs"]
mod distances;
#[allow(dead_code)]
#[path = "../../common/examples/fire.rs"]
mod fire;
#[allow(dead_code)]
#[path = "../../maaaaaaaaze/src/main.rs"]
mod maze_solver;
#[allow(dead_code)]
#[path = "../../common/examples/pictures.rs"]
mod pictures;
#[allow(dead_code)]
#[path = "../../common/examples/ripening.rs"]
mod ripening;
#[allow(dead_code)]
#[path = "../../common/examples/shortest_way.rs"]
mod shortest_way;
