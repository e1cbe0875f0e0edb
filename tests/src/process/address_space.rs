//! The address space that a traced program reserves, less what it owes to us or to this machine.
//!
//! A thread that asks for no size gets a stack as large as our stack limit, which is the whole
//! memory limit. Nothing tells what share of a peak such stacks had, so with one there is no peak.

use super::messages::Reserved;
use super::system::{read, status_bytes};
use crate::text::number_after;
use std::ffi::c_int;
use std::ops::Range;
use std::path::{Path, PathBuf};

pub struct AddressSpace<'a> {
    /// The folder of the program's own file and of its input.
    own_files: &'a Path,
    seen: Reserved,
    /// The size of the stack that a thread gets if it asks for none.
    default_stack: Option<u64>,
    may_have_had_a_default_stack: bool,
}

impl<'a> AddressSpace<'a> {
    pub fn new(own_files: &'a Path) -> AddressSpace<'a> {
        AddressSpace {
            own_files,
            seen: Reserved::default(),
            default_stack: None,
            may_have_had_a_default_stack: false,
        }
    }

    pub fn reserved(&self) -> Reserved {
        if self.may_have_had_a_default_stack {
            return Reserved { peak: None, ..self.seen };
        }
        self.seen
    }

    /// The C library reads the stack limit as a program starts, and heeds no later change.
    pub fn note_new_program(&mut self, leader: c_int) {
        self.default_stack = number_after("Max stack size", &read(&folder_of(leader), "limits"));
    }

    /// Looks at the stack of a thread that has stopped before its first step.
    pub fn note_new_thread(&mut self, thread: c_int) {
        match self.default_stack.and_then(|default| chosen_stack(&folder_of(thread), default)) {
            Some(bytes) => self.seen.largest_stack = self.seen.largest_stack.max(bytes),
            None => self.may_have_had_a_default_stack = true,
        }
    }

    /// Reads the peak, while a thread is stopped after its last step.
    pub fn look_before_the_end_of(&mut self, thread: c_int) {
        let folder = folder_of(thread);
        let maps = read(&folder, "maps");
        // WSL1 has no such figure, and gives 0.
        let Some(peak @ 1..) = status_bytes(&folder, "VmPeak:") else { return };
        // Such as libraries and a locale archive, whose sizes differ from machine to machine.
        let is_the_machines = |mapping: &Mapping| {
            !mapping.is_writable
                && mapping.file.is_some_and(|file| !file.starts_with(self.own_files))
        };
        let of_the_machine: u64 =
            mappings(&maps).filter(is_the_machines).map(|mapping| mapping.bytes()).sum();
        // Without the maps, as when the program has just been killed, that share is not known.
        if !maps.is_empty() {
            self.seen.peak = Some(peak.saturating_sub(of_the_machine));
        }
    }
}

fn folder_of(thread: c_int) -> PathBuf {
    Path::new("/proc").join(thread.to_string())
}

/// The bytes of a new thread's stack, if that is seen to have another size than the `default`.
fn chosen_stack(folder: &Path, default: u64) -> Option<u64> {
    // The last two fields are its stack pointer and its next instruction.
    let top = hexadecimal(read(folder, "syscall").split_whitespace().nth_back(1)?)?;
    let maps = read(folder, "maps");
    let stack = mappings(&maps).find(|mapping| mapping.addresses.contains(&top))?;
    // The thread's own variables lie above `top`, and the mapping may have merged with the next.
    let possible_sizes = top - stack.addresses.start..=stack.bytes();
    (!possible_sizes.contains(&default)).then_some(*possible_sizes.start())
}

/// A line of `/proc/PID/maps`.
struct Mapping<'a> {
    addresses: Range<u64>,
    is_writable: bool,
    file: Option<&'a Path>,
}

impl Mapping<'_> {
    fn bytes(&self) -> u64 {
        self.addresses.end - self.addresses.start
    }
}

fn mappings(maps: &str) -> impl Iterator<Item = Mapping<'_>> {
    maps.lines().filter_map(|line| {
        let mut fields = line.split(' ');
        let (start, end) = fields.next()?.split_once('-')?;
        Some(Mapping {
            addresses: hexadecimal(start)?..hexadecimal(end)?,
            is_writable: fields.next()?.contains('w'),
            file: line.find('/').map(|start| Path::new(&line[start..])),
        })
    })
}

fn hexadecimal(digits: &str) -> Option<u64> {
    u64::from_str_radix(digits.trim_start_matches("0x"), 16).ok()
}
