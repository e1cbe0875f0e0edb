//! Stands in for `tracer` on the systems that have none.

use super::messages::Reserved;
use std::io;
use std::path::Path;
use std::process::{Child, Command};

pub fn invite(_: &mut Command) {}

pub fn follow(_: &Child, _: &Path) -> io::Result<Reserved> {
    Ok(Reserved::default())
}
