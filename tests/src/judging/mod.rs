//! The verdict that a run earns, and what may explain it.

pub mod checker;
pub mod comparison;
pub mod difference;
pub mod named_files;
pub mod referee;
pub mod rounding;
pub mod sanitizer;
pub mod verdict;

pub use checker::Checker;
pub use referee::Referee;
pub use sanitizer::{Finding, Sanitizer};
pub use verdict::{Outcome, Verdict, CLEARLY};
