//! Everything that the judge knows about a built-in problem, behind one trait.

use super::diagnosis::{Ask, Mistake, Reply};
use crate::judges::Listing;
use crate::random::Random;
use crate::Result;

/// A kind of full-size input.
pub struct Shape {
    pub name: &'static str,
    /// For a TLE: what it is, and what usually makes it slow.
    pub about: &'static str,
    pub generate: fn(&mut Random) -> String,
}

pub const fn shape(
    name: &'static str,
    about: &'static str,
    generate: fn(&mut Random) -> String,
) -> Shape {
    Shape { name, about, generate }
}

/// Every `input` is in the statement's exact format, as `tidy` gives it.
pub trait Problem: Sync {
    /// The solver's package, and the folder of its cases.
    fn name(&self) -> &'static str;

    /// The judges that set it.
    fn listings(&self) -> &'static [Listing];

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

    /// The inputs that end a stress run and make up the benchmark. New ones go last, since
    /// a seed replays them by their place.
    fn shapes(&self) -> &'static [Shape];

    /// The `index`th way to make `input` simpler, boldest first, or `None` past the last.
    /// It need not be legal, but no chain of reductions may lead back to its start.
    fn reduction(&self, input: &str, index: usize) -> Option<String>;

    /// A picture of why the answer is what it is.
    fn draw(&self, input: &str) -> String;

    /// A picture of one round, if the problem has rounds.
    fn draw_round(&self, _input: &str, _round: usize) -> Option<Result<String>> {
        None
    }

    /// Whether a right solution needs next to no time for it, in any language.
    fn is_light(&self, _input: &str) -> bool {
        false
    }

    /// What a shape's `about` is for a full-size input.
    fn why_small_input_is_slow(&self) -> &'static str;

    /// The known mistake that a solution behaves like, given the input on which it failed.
    fn diagnose(&self, _input: &str, _reply: &Reply, _ask: Ask) -> Option<&'static Mistake> {
        None
    }
}
