//! From the peak memory that is measured here to the figure that the judge would give.

use super::program::{Footprint, Program};
use super::standards;
use crate::languages::Counting;
use crate::process::Request;
use crate::{Fault, Result};
use std::fs;

/// By the rule of its language and judge.
pub fn of(program: &Program) -> Result<Footprint, Fault> {
    let Some(built) = &program.built else { return Ok(Footprint::default()) };
    Ok(match built.recipe.terms().counting {
        Counting::Peak => Footprint::default(),
        Counting::AtLeastStaticData => {
            let executable = fs::read(built.binary()).unwrap_or_default();
            Footprint { least: static_data(&executable).unwrap_or(0), uncounted: 0 }
        }
        Counting::AboveEmpty { kilobytes } => {
            let empty = standards::as_the_judge(&built.recipe.empty())?;
            let request = Request::new(empty.limits, empty.limits.time);
            let here = empty.run("", request, "an empty program")?.memory.unwrap_or(0);
            Footprint { least: kilobytes << 10, uncounted: here.saturating_sub(kilobytes << 10) }
        }
    })
}

/// The bytes of the writable segments, if it is a 64-bit little-endian ELF file.
fn static_data(elf: &[u8]) -> Option<u64> {
    const LOADED: u64 = 1;
    const WRITABLE: u64 = 2;
    let number = |start: u64, length: usize| {
        let bytes = elf.get(start as usize..)?.get(..length)?;
        Some(bytes.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte)))
    };
    let (table, entry_length, entries) = (number(32, 8)?, number(54, 2)?, number(56, 2)?);
    let writable_bytes = |entry: u64| {
        let (kind, flags, size) =
            (number(entry, 4)?, number(entry + 4, 4)?, number(entry + 40, 8)?);
        Some(if kind == LOADED && flags & WRITABLE != 0 { size } else { 0 })
    };
    let segments = (0..entries).map(|index| writable_bytes(table + index * entry_length));
    elf.starts_with(b"\x7FELF\x02\x01").then(|| segments.sum())?
}
