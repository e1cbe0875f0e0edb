//! What nobody uses costs nothing, and what is used is never cut.

use super::{prints, submission, CALLS_F};
use crate::inline::FILES;

/// Each stands in a module that nobody names, and many have names that the solvers use too.
const UNUSED_MODULES: [(&str, &str); 14] = [
    ("modint", "pub struct Mint(u64); impl From<Mint> for u64 { fn from(it: Mint) -> u64 { it.0 } }
        pub type Other = Mint; impl From<Other> for (u8, [u8; 2]) {} impl crate::grid::Grid for Other {}"),
    ("geometry", "use std::ops::*; pub struct Point; impl Mul<Point> for i64 {} impl<'a> Sub for &'a Point {}
        impl From<Point> for crate::board::Board {} impl<T: Into<Point>> Add<T> for Point {}"),
    ("polygon", "use crate::geometry::*; impl std::iter::Sum<Point> for f64 {} impl Point { fn new() {} }"),
    ("random", "thread_local! { static BOARD: crate::board::Board = todo!(); } const _: () = assert!(true);"),
    ("monoid", "pub trait Monoid {} macro_rules! all { ($($t:ty),*) => { $(impl Monoid for $t {})* } }
        all!(u8, usize); impl Monoid for crate::board::Board {} pub fn f(_: &'static impl crate::grid::Grid) {}"),
    ("newtype", "macro_rules! declare { ($name:ident) => { pub(crate) struct $name; impl Drop for $name {} } }
        declare!(Id); impl std::fmt::Display for Id { fn fmt(&self) -> std::fmt::Result {} }"),
    ("io", "extern \"C\" { fn read(); } pub fn stdin() {} pub struct Scanner; impl Drop for Scanner {}"),
    ("sum", "pub fn gen() {} pub trait Tile { fn count(self, (a, b): (u8, u8)) {} } impl Tile for u8 {}"),
    ("tiles", "pub type Board = u8; pub use std::fmt::Debug as Frontier; pub trait Patch {} pub trait Text {}"),
    ("debug", "#[macro_export] macro_rules! debug { () => { line!() } } macro_rules! format { () => {} }
        macro_rules! assert_eq { () => {} } pub(crate) use format;"),
    ("walk", "pub fn f() { enum E { A } use E::*; env!(\"X\"); } extern crate alloc; mod frontier {}"),
    ("fmt", "pub fn f() { struct Search; impl Drop for Search {} } #[cfg(feature = \"x\")] fn g() {}"),
    ("process", "pub mod inner { impl Clone for super::Search {} } pub struct Search; pub fn exit() {}"),
    ("array", "pub struct Wrapper<T>(T); impl Default for Wrapper<crate::board::Board> {}"),
];

#[test]
fn a_module_that_no_solver_names_changes_no_submission() {
    let lib = FILES.iter().find(|file| file.0 == "lib.rs").unwrap().1;
    let lib = UNUSED_MODULES.map(|(name, _)| format!("pub mod {name};\n")).concat() + lib;
    let paths = UNUSED_MODULES.map(|(name, _)| format!("{name}.rs"));
    let mut files = vec![("lib.rs", lib.as_str())];
    files.extend(paths.iter().map(String::as_str).zip(UNUSED_MODULES.map(|(_, text)| text)));
    files.extend(FILES);
    for solver in [
        include_str!("../../../examples/fire.rs"),
        include_str!("../../../examples/pictures.rs"),
        "use common::{bfs::Search, cube::Cube, input::run, table::read};",
    ] {
        let [with, without] =
            [&files, FILES].map(|files| submission("a", "", solver, files).unwrap());
        let added: Vec<&str> = with.lines().filter(|line| !without.contains(line)).collect();
        assert!(with == without, "{added:#?}");
    }
}

#[test]
fn an_unused_extern_block_or_thread_local_goes_from_a_module_that_stays() {
    let a =
        "extern \"C\" { fn gone(); static mut GONE: u8; } thread_local!(static GONE_TOO: u8 = 1);
        extern \"C\" { fn abs(it: i32) -> i32; } thread_local! { static N: i32 = -7; }
        pub fn f() -> i32 { N.with(|n| unsafe { abs(*n) }) }";
    assert!(!prints(CALLS_F, &[a], "7").to_lowercase().contains("gone"));
}

#[test]
fn a_type_that_only_inference_names_is_kept() {
    let a = "pub struct Thing; #[derive(Default)] pub struct Unnamed;
        impl std::ops::Mul<Unnamed> for Thing { type Output = u8; fn mul(self, _: Unnamed) -> u8 { 7 } }";
    prints("fn main() { print!(\"{}\", common::a::Thing * Default::default()); }", &[a], "7");
}

#[test]
fn a_default_that_is_overridden_stays_though_nobody_calls_it() {
    let shape =
        "pub trait Shape { fn sides(&self) -> u8; fn name(&self) -> u8 { 0 } fn gone(&self) {} }";
    let body = "{ fn sides(&self) -> u8 { 7 } fn name(&self) -> u8 { 1 } }";
    let calls = "use common::a::Shape; fn main() { print!(\"{}\", 0_u8.sides()); }";
    for (in_library, in_solver) in [
        (format!("impl Shape for u8 {body}"), calls.to_string()),
        (
            format!("macro_rules! m {{ ($t:ty) => {{ impl Shape for $t {body} }} }} m!(u8);"),
            calls.into(),
        ),
        (format!("const _: () = {{ impl Shape for u8 {body} }};"), calls.into()),
        (String::new(), format!("#![allow(dead_code)] {calls} impl Shape for u8 {body}")),
    ] {
        assert!(!prints(&in_solver, &[&format!("{shape} {in_library}")], "7").contains("gone"));
    }
}

#[test]
fn a_doc_comment_at_the_end_of_a_line_harms_no_cut() {
    let a = "\npub const A: u8 = 1; /// the first\npub const B: u8 = 2; /// the second\npub const C: u8 = 4;\n";
    for (names, sum) in [("0", "0"), ("A", "1"), ("B", "2"), ("C", "4"), ("A + C", "5")] {
        let solver = format!(
            "#[allow(unused)] use common::a::*; fn main() {{ print!(\"{{}}\", {names}); }}"
        );
        prints(&solver, &[a], sum);
    }
}

#[test]
fn the_drop_of_a_struct_that_a_macro_declares_is_not_taken_for_a_namesakes() {
    let a = "macro_rules! declare { ($name:ident) => { pub struct $name; } } declare!(Loud);";
    let body = "{ fn drop(&mut self) { print!(\"dropped\"); } }";
    for b in [
        "impl Drop for crate::a::Loud",
        "use crate::a::Loud; impl Drop for Loud",
        "use super::a::*; impl Drop for Loud",
        "macro_rules! import { () => { use crate::a::Loud; } } import!(); impl Drop for Loud",
        "use crate as top; type Same = top::a::Loud; impl Drop for Same",
    ] {
        let solver = "fn main() { let _loud = common::a::Loud; }";
        prints(solver, &[a, &format!("{b} {body}"), "pub struct Loud;"], "dropped");
    }
}

#[test]
fn a_method_keeps_no_function_of_its_name_but_the_end_of_a_range_does() {
    let a = "pub const END: u8 = 7; pub fn count() { let _gone = 0; } pub fn f() -> usize { (0..END).count() }";
    assert!(!prints(CALLS_F, &[a], "7").contains("gone"));
}

/// Each choice of the flags in the grammar of `std::fmt`, with a constant of its own for each count.
#[test]
fn a_width_or_a_precision_stays_after_any_flags() {
    let mut specs = vec![String::new()];
    for choices in [&["", "<", "0^", "x>", "$<"][..], &["", "+", "-"], &["", "#"], &["", "0"]] {
        let longer = |spec: &String| Vec::from_iter(choices.iter().map(|it| format!("{spec}{it}")));
        specs = specs.iter().flat_map(longer).collect();
    }
    let mut a = String::from("pub const GONE: usize = 0;");
    let mut formats = String::new();
    for (at, spec) in specs.iter().enumerate() {
        a += &format!("const W{at}: usize = 1; const P{at}: usize = 0; const Q{at}: usize = 0;");
        formats += &format!("{{0:{spec}W{at}$.P{at}$e}}{{0:{spec}.Q{at}$?}}");
    }
    a +=
        &format!("pub fn f() -> usize {{ format!(\"0GONE{formats}\", 7.0).matches('7').count() }}");
    assert!(!prints(CALLS_F, &[&a], &(2 * specs.len()).to_string()).contains("const GONE"));
}

#[test]
fn the_method_that_write_calls_stays_only_for_its_sake() {
    let a = "pub struct Out; impl Out { pub fn write(&self) { print!(\"7\") }
        pub fn write_fmt(&self, text: std::fmt::Arguments) { print!(\"{}\", text) } }";
    let solver = |code: &str| format!("use common::a::Out; fn main() {{ {code}; }}");
    for code in [
        "write!(Out, \"7\")",
        "std::writeln!(Out, \"7\")",
        "use std::write as put; put!(Out, \"7\")",
    ] {
        let printed = if code.contains("writeln") { "7\n" } else { "7" };
        prints(&solver(code), &[a], printed);
    }
    assert!(!prints(&solver("Out.write()"), &[a], "7").contains("write_fmt"));
}

#[test]
fn a_type_that_only_gives_an_arrays_length_rules_out_no_impl() {
    let a =
        "pub trait Seven { fn seven(&self) -> u8 { 7 } } #[allow(dead_code)] pub struct Wide(u16);";
    let b = "impl crate::a::Seven for [u8; std::mem::size_of::<crate::a::Wide>()] {}";
    prints("use common::a::Seven; fn main() { print!(\"{}\", [0_u8; 2].seven()); }", &[a, b], "7");
}
