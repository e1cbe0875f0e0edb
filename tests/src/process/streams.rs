//! The files of a run's standard streams.
//!
//! They are no pipes, so no reader can hold a program up, and because some runtimes drop at exit
//! what a pipe has not taken.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

pub const INPUT: &str = "input";
pub const OUTPUT: &str = "output";
pub const ERRORS: &str = "errors";

/// Of longer errors, so many bytes are kept from the start and from the end.
pub const ERRORS_START: usize = 1 << 20;
const ERRORS_END: usize = 1 << 16;
/// Their file may grow by this much more before it is cut back, so that a cut seldom hits their
/// end.
pub const ERRORS_SLACK: usize = 64 << 20;

/// A stream that a program writes, as its supervisor holds it.
pub struct Stream {
    /// For the program. It appends, and so follows when the file is cut back.
    pub end: File,
    file: File,
}

impl Stream {
    pub fn create(path: &Path) -> io::Result<Stream> {
        let file = File::create_new(path)?;
        Ok(Stream { end: File::options().append(true).open(path)?, file })
    }

    /// Once it is over by more than `slack`, keeps `most` bytes and one that shows it.
    pub fn cut_back(&self, most: usize, slack: usize) -> io::Result<()> {
        if self.file.metadata()?.len() > (most + slack) as u64 {
            self.file.set_len(most as u64 + 1)?;
        }
        Ok(())
    }

    /// Fails if the disk is full, since the program's writes may then have failed too.
    pub fn finish(mut self) -> io::Result<()> {
        let length = self.file.metadata()?.len();
        self.end.write_all(&[0; 4096])?;
        self.file.set_len(length)
    }
}

/// At most so many bytes, since a stray child of the program may still be writing.
pub fn read(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_errors(path: &Path) -> io::Result<String> {
    let mut bytes = read(path, 4 * ERRORS_SLACK)?;
    if bytes.len() > ERRORS_START + ERRORS_END {
        bytes.drain(ERRORS_START..bytes.len() - ERRORS_END);
    }
    Ok(String::from_utf8_lossy(&bytes).into())
}
