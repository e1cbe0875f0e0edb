//! The one way from an input to a result, for check and stress alike.
//!
//! A `problem` is data. The `supply` of its `sources` goes in `batches` through a `trial`, which
//! gives a verdict or a `Fault`. The trial takes a stored answer or else asks the `references`, of
//! which one's own must be in `agreement`. It has an `audit` made of whatever a verdict would rest
//! on, and lets a failure stand only on an input that the `validator` does not refuse. After a
//! failure, `coaching` or `shortening` looks for a smaller one.

pub mod coaching;
pub mod input;
pub mod problem;
pub mod reference_program;
pub mod references;
pub mod shortening;
pub mod sources;
pub mod trial;
pub mod validator;

mod agreement;
mod audit;
mod batches;
mod lacks;
mod legality;
mod no_verdict;
mod second_opinion;
mod stored_answers;
mod supply;
mod vetting;
mod waits;

pub use batches::results;
pub use input::{Input, Place, Source, StoredAnswer};
pub use problem::{Generator, Problem};
pub use trial::{Judged, Trial, Unjudged};
