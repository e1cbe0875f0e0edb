//! Everything that the judge knows about a problem, behind one trait.

pub mod expansion_game;
pub mod maaaaaaaaze;

use crate::random::Random;
use crate::Result;
use std::time::Duration;

pub const ALL: &[&dyn Problem] = &[&expansion_game::ExpansionGame, &maaaaaaaaze::Maaaaaaaaze];

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

/// A kind of full-size input: its name and its generator.
pub type Shape = (&'static str, fn(&mut Random) -> String);

/// Every `input` is in the statement's exact format, as `tidy` gives it.
pub trait Problem: Sync {
    /// The solver's package, and the folder of its cases.
    fn name(&self) -> &'static str;

    fn limits(&self) -> Limits;

    /// Puts untidy text into the exact format, or names the line on which it is damaged.
    fn tidy(&self, text: &str) -> Result<String>;

    /// Checks what the statement promises beyond the format.
    fn check_promises(&self, input: &str) -> Result<()>;

    /// Checks that a judge could send exactly this text.
    fn verify(&self, text: &str) -> Result<()> {
        if self.tidy(text)? != text {
            return Err("not in the statement's exact format".to_string());
        }
        self.check_promises(text)
    }

    /// The reference's answer.
    fn answer(&self, input: &str) -> String;

    /// The reference as a file that needs only std and has `fn answer(&str) -> String`.
    fn reference_source(&self) -> &'static str;

    /// How many small inputs a stress run tries by default.
    fn stress_count(&self) -> usize;

    /// A stress input; the lower `index`, the smaller.
    fn small_input(&self, index: usize, random: &mut Random) -> String;

    /// The inputs that end a stress run and make up the benchmark.
    fn shapes(&self) -> &'static [Shape];

    /// The `index`th way to make `input` simpler, boldest first, or `None` past the last.
    /// It need not be legal, but no chain of reductions may lead back to its start.
    fn reduction(&self, input: &str, index: usize) -> Option<String>;

    /// A picture of why the answer is what it is.
    fn draw(&self, input: &str) -> String;
}
