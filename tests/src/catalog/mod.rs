//! Finding the problems, and the cases, programs and limits of each.

pub mod cases;
pub mod layout;
pub mod lookup;
pub mod metadata;
pub mod roles;
pub mod strays;
pub mod tasks;

pub use cases::Case;
pub use metadata::Metadata;
pub use roles::Role;
pub use strays::Stray;
pub use tasks::Task;
