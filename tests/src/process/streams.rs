//! A program's two output streams, as its supervisor keeps them.

use super::system::{self, Handle};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::time::Duration;

/// Of longer errors, this many bytes are kept from the start, and a piece from the end.
const KEPT_ERRORS: usize = 1 << 20;
/// What one read takes at most, and what a pipe usually holds.
const PIECE: usize = 1 << 16;

/// Standard output is a file, because some runtimes drop at exit what a pipe has not taken.
pub struct Output {
    /// For the program. It appends, and so follows when the file is cut back.
    pub end: File,
    file: File,
    most: u64,
}

impl Output {
    pub fn create(path: &Path, most: usize) -> io::Result<Output> {
        let file = File::create_new(path)?;
        Ok(Output { end: File::options().append(true).open(path)?, file, most: most as u64 })
    }

    /// Drops what is over the limit, but for one byte that shows it.
    pub fn cut_back(&self) -> io::Result<()> {
        if self.file.metadata()?.len() > self.most {
            self.file.set_len(self.most + 1)?;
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

/// Standard error is a pipe, so that its end is known however long it is.
pub struct Errors<Pipe> {
    /// `None` once it has ended.
    pipe: Option<BufReader<Pipe>>,
    kept: Vec<u8>,
}

impl<Pipe: Read + Handle> Errors<Pipe> {
    pub fn new(pipe: Option<Pipe>) -> Self {
        Errors { pipe: pipe.map(|pipe| BufReader::with_capacity(PIECE, pipe)), kept: Vec::new() }
    }

    pub fn have_ended(&self) -> bool {
        self.pipe.is_none()
    }

    /// Takes what has been written, waiting at most `patience`. Gives whether there was any.
    pub fn read(&mut self, patience: Duration) -> io::Result<bool> {
        let Some(pipe) =
            self.pipe.as_mut().filter(|pipe| system::is_readable(pipe.get_ref(), patience))
        else {
            return Ok(false);
        };
        self.kept.extend_from_slice(pipe.fill_buf()?);
        match pipe.buffer().len() {
            0 => self.pipe = None,
            length => pipe.consume(length),
        }
        if self.kept.len() > KEPT_ERRORS + 2 * PIECE {
            self.kept.drain(KEPT_ERRORS..self.kept.len() - PIECE);
        }
        Ok(true)
    }

    /// All that is kept, with what the pipe still holds. A stray child of the program may keep
    /// it open, or even full, so this waits for nothing and reads only so much.
    pub fn finish(mut self) -> io::Result<String> {
        for _ in 0..=KEPT_ERRORS / PIECE {
            if !self.read(Duration::ZERO)? {
                break;
            }
        }
        Ok(String::from_utf8_lossy(&self.kept).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::scratch::Scratch;

    /// A file stands in for a pipe that holds `text`, and gives it in whole pieces.
    fn kept(text: &str, reads_during_run: usize) -> String {
        let name = format!("errors {} {}", std::process::id(), text.len());
        let folder = Scratch::at(std::env::temp_dir().join(name)).unwrap();
        let mut errors = Errors::new(File::open(folder.write("a", text.as_bytes()).unwrap()).ok());
        (0..reads_during_run).for_each(|_| _ = errors.read(Duration::ZERO).unwrap());
        errors.finish().unwrap()
    }

    #[test]
    fn what_was_written_after_the_last_read_is_kept() {
        assert_eq!(kept("last words", 0), "last words");
    }

    #[test]
    fn of_long_errors_both_ends_are_kept_wherever_the_cuts_fall() {
        for pieces in 18..24 {
            let kept = kept(&format!("start{}end", "-".repeat(pieces * PIECE - 8)), pieces);
            assert!(kept.starts_with("start-") && kept.ends_with("-end"), "{pieces}");
            assert!(kept.len() <= KEPT_ERRORS + 2 * PIECE, "{pieces}");
        }
    }
}
