//! Making a program from a source, as a judge does.

pub mod activity;
pub mod built;
pub mod cache;
pub mod compile;
pub mod error;
pub mod helper;
pub mod program;
pub mod recipe;
pub mod submission;

mod ingredients;
mod tool;
