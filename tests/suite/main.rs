//! The project's tests, in one program so that they share the cores and link once.

mod agreement;
mod answers;
mod boards;
mod broken_references;
mod building;
mod calls;
mod check;
mod comparing;
mod diagnosis;
mod drawings;
mod folders;
mod harness;
mod input;
mod keeping;
mod layers;
mod limits;
mod mazes;
mod memory;
mod numbered;
mod numbers;
mod own_references;
mod pairings;
mod paths;
mod references;
mod running;
mod settings;
mod shortening;
mod slow_references;
mod stored;
mod strength;
mod stress;
mod sums;
mod unanswered;
mod validators;

// These files are programs too, so their `main` goes unused here.
#[allow(dead_code)]
#[path = "../../expansion-game/src/main.rs"]
mod board_solver;
#[allow(dead_code)]
#[path = "../../maaaaaaaaze/src/main.rs"]
mod maze_solver;
