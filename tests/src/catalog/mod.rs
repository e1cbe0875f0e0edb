//! Finding the problems, and the cases, programs and limits of each.

pub mod cases;
pub mod metadata;
pub mod roles;
pub mod tasks;
