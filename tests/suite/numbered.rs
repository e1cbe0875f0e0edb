//! The problem of the sums under a number, with a clone of testcase.ac beside the checkout.
#![cfg(unix)]

use crate::harness::{Checkout, Said};
use crate::sums::GENERATOR;

pub const THEIRS: &str = "../testcase-ac/testcase/boj/7";
pub const RIGHT: &str = "RUN=awk '{ sum += $1 } END { print sum }'";

/// A checkout with a clone beside it, which has a generator for problem 7.
pub struct Numbered {
    pub ours: Checkout,
    _both: Checkout,
}

impl Numbered {
    pub fn new(name: &str) -> Numbered {
        let both = Checkout::empty(name);
        let ours = Checkout(both.0.join("ours"));
        ours.write("tests/.keep", "");
        let numbered = Numbered { ours, _both: both };
        numbered.theirs("generator.rs", GENERATOR);
        numbered
    }

    pub fn theirs(&self, name: &str, text: &str) -> &Numbered {
        self.ours.write(&format!("{THEIRS}/{name}"), text);
        self
    }

    pub fn own(&self, name: &str, text: &str) -> &Numbered {
        self.ours.write(&format!("tests/cases/7/{name}"), text);
        self
    }

    pub fn check(&self, settings: &[&str]) -> Said {
        self.ours.judge(&[&["check", "PROBLEM=7"], settings].concat())
    }

    pub fn stress(&self, settings: &[&str]) -> Said {
        self.ours.judge(&[&["stress", "PROBLEM=7", "SEED=1", "COUNT=10"], settings].concat())
    }
}
