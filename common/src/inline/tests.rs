//! Each way in which inliners go wrong is either compiled and run, or seen to be refused.

use super::Source;
use std::process::Command;
use std::{env, fs, process, thread};

const CALLS_F: &str = "fn main() { print!(\"{}\", common::a::f()); }";
const F_IS_SEVEN: &str = "pub fn f() -> u8 { 7 }";

/// The joined text, each of whose lines must have a place.
fn submission(
    package: &str,
    title: &str,
    solver: &str,
    files: &[(&str, &str)],
) -> Result<String, String> {
    let joined = super::submission(package, title, solver, files)?;
    assert_eq!(joined.places.len(), joined.text.lines().count());
    Ok(joined.text)
}

/// Modules `a`, `b` and so on, declared in `lib.rs`.
fn inline(solver: &str, modules: &[&str]) -> Result<String, String> {
    let lib: String = ('a'..).zip(modules).map(|(name, _)| format!("pub mod {name};\n")).collect();
    let mut files = vec![("lib.rs", lib.as_str())];
    files.extend(["a.rs", "b.rs", "c.rs"].into_iter().zip(modules.iter().copied()));
    submission("demo", "A demo", solver, &files)
}

/// Compiles the submission with bare rustc, checks what it prints, and gives its text.
fn prints(solver: &str, modules: &[&str], expected: &str) -> String {
    let text = inline(solver, modules).unwrap();
    assert_eq!(run_alone(&text, ""), expected, "{text}");
    text
}

fn run_alone(text: &str, input: &str) -> String {
    try_alone(text, input).unwrap_or_else(|said| panic!("{text}\n{said}"))
}

/// The error is the compiler's.
fn try_alone(text: &str, input: &str) -> Result<String, String> {
    try_in_edition(text, input, "2015")
}

fn try_in_edition(text: &str, input: &str, edition: &str) -> Result<String, String> {
    let folder =
        env::temp_dir().join(format!("inline-{}-{:?}", process::id(), thread::current().id()));
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("main.rs"), text).unwrap();
    fs::write(folder.join("input"), input).unwrap();
    let built = Command::new("rustc")
        .args(["-O", "-Dwarnings", "--edition", edition, "main.rs"])
        .current_dir(&folder)
        .output()
        .unwrap();
    let ran = Command::new(folder.join("main"))
        .stdin(fs::File::open(folder.join("input")).unwrap())
        .output();
    fs::remove_dir_all(&folder).unwrap();
    if !built.status.success() {
        return Err(String::from_utf8(built.stderr).unwrap());
    }
    Ok(String::from_utf8(ran.unwrap().stdout).unwrap())
}

#[test]
fn a_box_of_over_128_cells_does_not_compile() {
    for set in
        ["<8, 8, 8>::cell(0, 0, 2)", "<43, 1, 3>::stack(&[0; 3])", "<12, 12, 1>::cell(0, 0, 0)"]
    {
        let solver = format!("fn main() {{ common::cube::Cuboid::{set}; }}");
        let said =
            try_alone(&submission("box", "", &solver, super::FILES).unwrap(), "").unwrap_err();
        assert!(said.contains("at most 128 cells"), "{said}");
    }
}

#[test]
fn the_examples_run_alone() {
    for (example, input, answer) in [
        (include_str!("../../examples/ripening.rs"), "3 2\n1 -1 0\n0 0 0\n", "4\n"),
        (include_str!("../../examples/shortest_way.rs"), "2 3\n101\n111\n", "4\n"),
        (include_str!("../../examples/distances.rs"), "1 4\n2 1 0 1\n", "0 1 0 -1\n"),
        (include_str!("../../examples/pictures.rs"), "2 3\n1 0 1\n1 0 0\n", "2\n2\n"),
        (include_str!("../../examples/fire.rs"), "3 3\n#F#\n#J.\n###\n", "2\n"),
    ] {
        assert!(example.lines().count() <= 50);
        let text = submission("example", "", example, super::FILES).unwrap();
        assert_eq!(run_alone(&text, input), answer);
    }
}

#[test]
fn a_solver_on_the_paths_of_the_first_release_runs_alone() {
    let solver = r#"
use common::bfs::Search;
use common::grid::Grid;
use common::input::{self, refusal, Result, Scanner};
use common::tile::{self, Portable, Solver, Text, Tile, SIDE};
struct Reach;
impl Solver for Reach {
    fn solve<T: Tile>(scanner: &mut Scanner) -> Result<String> {
        let (width, mut band): (usize, [Text; 1]) = (scanner.number("a width", SIDE - 1)?, [[0; 256]]);
        tile::write_row(&mut band, 0, scanner.row(width, "a cell", |_| true)?);
        scanner.finish()?;
        let taken = Search { frontier: T::cell(0), free: T::matching(&band[0], b'.') }.flood();
        let is_near = Portable::from_words(taken.words()).meets(Portable::cell(0).neighbours());
        Ok(refusal(taken.first(), &taken.count().to_string(), &is_near.to_string()))
    }
}
fn main() { input::run("", tile::solve_fastest::<Reach>) }"#;
    let text = submission("old", "", solver, super::FILES).unwrap();
    assert_eq!(run_alone(&text, "5\n1..#.\n"), "line 1: expected 2, found true\n");
    assert!(!text.contains("mod board"));
}

#[test]
fn modules_use_only_those_below_them_and_no_search_knows_the_scanner() {
    let source = |path: &str| {
        let mut source = Source::new("", super::FILES.iter().find(|it| it.0 == path)?.1).unwrap();
        super::cut::tests(&mut source).unwrap();
        Some(source)
    };
    for (parent, folder) in [("lib.rs", ""), ("board/mod.rs", "board/"), ("bits/mod.rs", "bits/")] {
        let parent = source(parent).unwrap();
        let declared = (0..parent.len()).filter(|&at| parent.has(at, &["mod", "_", ";"]));
        let names: Vec<&str> =
            declared.map(|at| parent.word(at + 1)).filter(|&it| it != "inline").collect();
        for (at, name) in names.iter().enumerate() {
            let is_its = |path: &&str| {
                [".rs", "/"].iter().any(|end| path.starts_with(&format!("{folder}{name}{end}")))
            };
            for path in super::FILES.iter().map(|it| it.0).filter(is_its) {
                let uses =
                    |other: &str| super::paths::names(&source(path).unwrap(), &[], other, &[]);
                assert!(!names[..at].iter().any(|above| uses(above)), "{path}");
                assert_eq!(uses("input"), ["tile", "spaced", "table"].contains(name), "{path}");
                assert!(folder != "board/" || !uses("Board"), "{path}");
            }
        }
    }
}

#[test]
fn each_line_knows_where_it_came_from() {
    let a = "\n\nconst A: u8 = 3;\n\n#[cfg(test)]\nmod tests {\n}\n\nconst B: u8 = 9;\n#[test] fn t() {} // 10\n// 11";
    let files = [("lib.rs", "pub mod a;"), ("a.rs", a)];
    let joined = super::submission("demo", "", "\nuse common::a; // 2", &files).unwrap();
    let place =
        |text: &str| &joined.places[joined.text.lines().position(|it| it.contains(text)).unwrap()];
    assert_eq!(place("// 2"), "demo/src/main.rs:2");
    for (text, line) in [("mod a", 1), ("= 3", 3), ("= 9", 9), ("// 10", 10), ("// 11", 11)] {
        assert_eq!(*place(text), format!("common/src/a.rs:{line}"));
    }
}

const TREE: super::Files = &[
    ("lib.rs", "pub mod a;\npub mod b;\npub mod deep;\npub mod unused;\n#[cfg(test)] mod tests;"),
    (
        "a/mod.rs",
        "pub mod deep; mod own;\n#[cfg(test)]\nmod tests;\nmod more_tests;\npub use deep::f;\n\
         pub mod inner { pub mod leaf; }\nconst LAST: u8 = 1;",
    ),
    ("a/more_tests.rs", "#![cfg(test)]\nuse crate::unused; const X: &str = include_str!(\"x\");"),
    ("a/own.rs", "pub(crate) enum Kind { Two = 2 }\nimpl crate::a::own::Kind {}"),
    ("a/inner/leaf.rs", "pub(in crate::a) fn four() -> u8 { 4 }"),
    ("a/deep.rs", "mod er;\nuse {er::sum, crate as top};\npub fn f() -> String { format!(\"{} crate::x {}\", sum() + top::b::N, stringify!(crate::y).len() < 11) }"),
    (
        "a/deep/er/mod.rs",
        "// crate::x\nuse crate::{a::{own::Kind, inner}, b};\nuse Kind::*;\n\
         macro_rules! last { () => { $crate::a::LAST } }\n\
         pub(super) fn sum() -> u8 { last!() + Two as u8 + inner::leaf::four() + b::N } // end",
    ),
    ("b.rs", "pub const N: u8 = 10;"),
    ("deep.rs", "compile_error!(\"only a's is named\");"),
    ("unused/mod.rs", "mod x; pub struct Own;"),
    ("unused/x.rs", "use super::Own; impl Own {} impl super::Own {} impl crate::unused::Own {}"),
];

#[test]
fn folders_and_crate_paths_work_in_every_edition() {
    let solver =
        "use common::a::{deep::f as g};\nfn main() { print!(\"{}\", common::a::f().max(g())); }";
    let joined = super::submission("demo", "", solver, TREE).unwrap();
    for edition in ["2015", "2018", "2021", "2024"] {
        assert_eq!(try_in_edition(&joined.text, "", edition).as_deref(), Ok("27 crate::x true"));
    }
    assert!(joined.text.contains("// crate::x\n") && !joined.text.contains("unused"));
    assert_eq!(joined.places.len(), joined.text.lines().count());
    let place =
        |text: &str| &joined.places[joined.text.lines().position(|it| it.contains(text)).unwrap()];
    for (text, line) in [
        ("fn sum", "a/deep/er/mod.rs:5"),
        ("fn f", "a/deep.rs:3"),
        ("const LAST", "a/mod.rs:7"),
        ("mod own", "a/mod.rs:1"),
    ] {
        assert_eq!(*place(text), format!("common/src/{line}"));
    }
}

/// What the solver prints when cargo builds it on a crate of these files.
fn under_cargo(solver: &str, files: super::Files) -> String {
    let folder = env::temp_dir().join(format!("inline-cargo-{}", process::id()));
    fs::create_dir_all(folder.join("src")).unwrap();
    let manifest = "[package]\nname = 'common'\nversion = '0.0.0'\nedition = '2021'\n[workspace]";
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    for (name, text) in files.iter().chain(&[("main.rs", solver)]) {
        fs::write(folder.join("src").join(name), text).unwrap();
    }
    let mut cargo = Command::new(env!("CARGO"));
    let ran = cargo
        .args(["run", "--offline", "--target-dir=target"])
        .current_dir(&folder)
        .output()
        .unwrap();
    fs::remove_dir_all(&folder).unwrap();
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    String::from_utf8(ran.stdout).unwrap()
}

#[test]
fn a_pasted_file_prints_what_cargos_build_does() {
    let library = r#"
        use core::{cmp::max, mem};
        use ::core::cmp::min;
        pub struct Thing;
        impl Thing {
            pub(crate) fn size(&self) -> u8 { 1 }
            pub(in crate) fn weight(&self) -> u8 { 1 }
            pub(super) fn height(&self) -> u8 { 1 }
        }
        pub enum Side { Left = 3 }
        pub enum Colour { Red = 4 }
        mod own { mod core { pub const N: u8 = 5; } pub use self::core::N; }
        pub struct Wide<#[cfg(test)] const N: usize> {}
        #[cfg(test)] const unsafe fn gone() {}
        pub const KEPT: u8 = 6;
        pub fn values() -> Vec<u8> {
            use super::r#move::*;
            use {Colour::*, Side::*};
            let mut values = vec![Thing.size(), Left as u8, Red as u8, own::N, KEPT, r#use()];
            #[cfg(test)] const { assert!(false) }
            values.push(max(7, min(mem::size_of::<Side>() as u8, ::core::u8::MAX)));
            #[cfg(test)] const { assert!(false) };
            values.push(8);
            values
        }"#;
    let solver = r#"#![forbid(unsafe_code)]
        #![allow(dead_code)]
        #![deny(missing_debug_implementations)]
        use common::{a::Thing, *};
        use core::iter::once;
        trait Mine { fn size(&self) -> u8 { 2 } fn weight(&self) -> u8 { 2 } fn height(&self) -> u8 { 2 } }
        impl Mine for Thing {}
        enum Side { Left = 1 }
        mod inner { enum Side { Left = 2 } use Side::*; pub const N: u8 = Left as u8; }
        fn main() {
            let seen = [Thing.size(), Thing.weight(), Thing.height(), inner::N, u8::MAX];
            print!("{:?} {:?}", seen, once(a::values()).next());
        }"#;
    let files = &[
        ("lib.rs", "pub mod a;\nmod r#move;\npub(crate) mod u8;"),
        ("a.rs", library),
        ("move.rs", "pub fn r#use() -> u8 { unsafe { *[9].get_unchecked(0) } }"),
        ("u8.rs", "pub const MAX: u8 = 1;"),
    ];
    let expected = under_cargo(solver, files);
    assert_eq!(expected, "[2, 2, 2, 2, 255] Some([1, 3, 4, 5, 6, 9, 7, 8])");
    let text = submission("demo", "", solver, files).unwrap();
    for edition in ["2015", "2021"] {
        assert_eq!(try_in_edition(&text, "", edition).as_ref(), Ok(&expected), "{text}");
    }
}

#[test]
fn doctests_and_item_docs_go_but_no_other_comment_or_literal() {
    let example = "///\n/// ```no_run\n/// gone();\n///\n/// ```\n";
    let top = "//! Top.\n//! ```text\n//! 1 2\n//! ```\n";
    let kept = "// Plain.\npub fn f() -> usize { \"\n/// ```\n/// ```\n\".len() }\n\
                /// Why.\n///\n/// # Safety\n/// None.\npub unsafe fn g() {}\n/// Inner.\nmod inner {}\n";
    let fields = "pub struct S {\n    /// Gone.\n    a: u8, /** Gone. */ b: u8,\n}";
    let a = format!(
        "{top}{}\n/// Gone.\n{example}#[inline]\n/// Gone.\n{kept}{fields}",
        example.replace("///", "//!")
    );
    let solver = format!("/// Mine.\n{CALLS_F}");
    let text = prints(&solver, &[&a], "17");
    let expected = format!("{top}\n#[inline]\n{kept}pub struct S {{\n    a: u8,  b: u8,\n}}");
    assert!(text.contains(&expected) && text.contains(&solver), "{text}");
    let joined =
        super::submission("demo", "", CALLS_F, &[("lib.rs", "pub mod a;"), ("a.rs", &a)]).unwrap();
    let at = joined.text.lines().position(|line| line == "#[inline]").unwrap();
    assert_eq!(joined.places[at..at + 2], ["common/src/a.rs:17", "common/src/a.rs:19"]);
}

#[test]
fn a_solver_on_every_grid_module_has_room() {
    let solver =
        "use common::{bfs, board, cells, grid, input, output, regions, spaced};\nfn main() {}";
    let size = submission("empty", "", solver, super::FILES).unwrap().len();
    assert!(size <= 56_000, "{size} bytes");
}

#[test]
fn a_module_keeps_its_attributes() {
    let lib = "#![forbid(unsafe_code)]\n#[cfg(target_arch = \"wasm32\")] pub mod a;\npub mod b;";
    let b = "#[cfg(target_arch = \"wasm32\")] pub use super::a::f;\npub const SEVEN: u8 = 7;";
    let files = [("lib.rs", lib), ("a.rs", "compile_error!(\"not here\");"), ("b.rs", b)];
    let solver = "fn main() { print!(\"{}\", common::b::SEVEN); }";
    assert_eq!(run_alone(&submission("demo", "", solver, &files).unwrap(), ""), "7");
}

#[test]
fn a_small_fixture() {
    let solver = "//! Seven.\n\nuse common::a;\n\n// Say it.\nfn main() {\n    print!(\"{}\", a::f());\n}\n\n\
                  #[cfg(test)]\nmod tests {\n    #[test]\n    fn t() {}\n}\n";
    let a =
        "//! Used.\n\n/// One more than `b` has.\npub fn f() -> u8 {\n    super::b::SIX + 1\n}\n";
    insta::assert_snapshot!(prints(
        solver,
        &[a, "pub const SIX: u8 = 6;\n", "pub fn unused() {}\n"],
        "7"
    ));
}

#[test]
fn literals_are_untouched() {
    let module = r####"
pub fn f() -> String {
    fn first<'a>(text: &'a str) -> &'a str { 'done: loop { break 'done &text[..1]; } }
    let raw = r##"// x

  #[cfg(test)]
mod tests { crate::x "# }
}"##;
    format!("{}{}{}{}{}{}{}", raw, '"', '\'', '}', first("\"#[cfg(test)] fn x() {}"), r"\", br"\".len())
}
#[cfg(test)]
mod tests { const BRACES: (&str, char, u8) = (r#"}"}"#, '}', b'{'); }
"####;
    let text = prints(
        CALLS_F,
        &[module],
        "// x\n\n  #[cfg(test)]\nmod tests { crate::x \"# }\n}\"'}\"\\1",
    );
    assert!(!text.contains("BRACES"));
}

#[test]
fn other_conditions_are_left_to_rustc() {
    let module = "#[cfg(not(test))] const A: u8 = 1; #[cfg(test)] const A: u8 = 2;
        #[cfg(debug_assertions)] const B: u8 = 10; #[cfg(not(debug_assertions))] const B: u8 = 20;
        #[cfg(any(test, not(test)))] const C: u8 = 100;
        struct T(#[cfg(test)] fn(), u8);
        struct S { #[cfg(test)] hidden: u8, shown: u8 }
        pub fn f() -> u8 { #[cfg(test)] let A = 0; S { #[cfg(test)] hidden: 1, shown: T(A + B + C).0 }.shown }";
    prints(CALLS_F, &[module], "121");
}

#[test]
fn comments_are_kept_and_not_read_as_code() {
    let module = "/* a /* nested */ crate::x #[cfg(test)] */\n//! A \" quote, a { brace and crate::x.\n\
                  pub fn f() -> u8 { let/**/y = 7; y }\n// above\n#[cfg(test)] mod t { /* } */ // }\n} pub fn g() {}";
    let text =
        prints("fn main() { common::a::g(); print!(\"{}\", common::a::f()); }", &[module], "7");
    assert!(
        text.contains("/* a /* nested */")
            && text.contains("//! A \" quote")
            && !text.contains("mod t ")
    );
}

#[test]
fn what_a_macro_is_given_is_untouched() {
    prints(
        CALLS_F,
        &["pub fn f() -> bool { stringify!(#[cfg(test)] fn x() {}).contains('x') }"],
        "true",
    );
}

#[test]
fn a_name_is_not_taken_for_the_crate_or_a_module() {
    let solver = "fn f(common: u8, b: u8) -> u8 { common + b + common::a::f() }\nfn main() { print!(\"{}\", f(1, 1)); }";
    assert!(!prints(solver, &[F_IS_SEVEN, ""], "9").contains("mod b"));
}

#[test]
fn every_spelling_of_an_import_works() {
    for (import, call) in [
        ("", "common::a::f()"),
        ("use common::a;", "a::f()"),
        ("use common::{a, b};", "a::f() * b::f() / 7"),
        ("use common::{a::f as g};", "g()"),
        ("use common::a as z;", "z::f()"),
        ("use common::*;", "b::f()"),
        ("use common as shared;", "shared::b::f()"),
    ] {
        prints(
            &format!("{import}\nfn main() {{ print!(\"{{}}\", {call}); }}"),
            &[F_IS_SEVEN, F_IS_SEVEN],
            "7",
        );
    }
}

#[test]
fn the_shape_of_a_file_does_not_matter() {
    let module =
        "// 확장 게임\npub fn f() -> &'static str { \"a\nb\" }\n#[cfg(test)]\nmod tests {}\n// 끝";
    let windows = format!("\u{FEFF}{}", module.replace('\n', "\r\n"));
    let text = prints(&format!("{CALLS_F} // 끝"), &[&windows], "a\nb");
    assert_eq!(Ok(text), inline(&format!("{CALLS_F} // 끝"), &[module]));
}

#[test]
fn a_dropped_item_takes_its_attributes_along() {
    let module = "/// Gone.\n#[allow(unused)]\n#[cfg(test)]\n/** Gone. */\n#[deprecated]\npub(crate) mod tests {}\n\
                  #[cfg(test)] use std::{fs as gone, io};\n#[cfg(test)] const GONE: u8 = { 1 } + 1;\n\
                  #[cfg(test)] impl Gone<{ 1 + 1 }> { fn gone() {} }\n#[test] fn gone() {}\n\
                  #[cfg(test)] const fn gone_too() {}\n\
                  pub fn f() -> u8 { 7 }\n/// Gone.\n#[cfg(test)]\nmod more;";
    assert!(!prints(CALLS_F, &[module], "7").to_lowercase().contains("gone"));
}

#[test]
fn a_module_reached_through_another_is_kept() {
    prints(
        CALLS_F,
        &["pub use super::c::f;", F_IS_SEVEN, "pub fn f() -> u8 { super::b::f() }"],
        "7",
    );
}

#[test]
fn super_leads_past_a_nested_module_of_the_same_name() {
    prints(CALLS_F, &["mod b {} pub fn f() -> u8 { super::b::f() }", F_IS_SEVEN], "7");
}

#[test]
fn a_module_that_only_extends_a_type_is_kept() {
    let solver = "fn main() { let _ = common::a::Loud(1_u8); }";
    let extension = "struct Own; impl<T> Drop for super::a::Loud<T> { fn drop(&mut self) { print!(\"dropped\"); } }";
    let unneeded = "pub struct Own; impl Own { pub fn f(_: impl Copy) -> impl Copy {} }";
    let text = prints(solver, &["pub struct Loud<T>(pub T);", extension, unneeded], "dropped");
    assert!(!text.contains("mod c "));
    let own_argument = "struct Own; impl super::a::Loud<Own> { pub fn shout() {} }";
    assert!(inline(solver, &["", own_argument]).unwrap().contains("fn shout"));
}

#[test]
fn what_only_looks_like_a_refused_thing_is_kept() {
    for code in [
        "fn g(line: u8, file: u8) -> bool { line != 1 && file > (2) }",
        "fn g(path: u8) { let feature = path; drop(feature); }",
        "extern \"C\" fn g() {}",
        "mod inner { use std::io; fn g(common: u8) -> u32 { common as u32 } }",
        "mod inner {} common::a::items!();",
    ] {
        assert!(inline(&format!("{CALLS_F}\n{code}"), &[F_IS_SEVEN]).unwrap().contains(code));
    }
}

#[test]
fn what_cannot_be_kept_is_refused_with_file_line_and_remedy() {
    let mut refusals = String::new();
    let mut note = |code: &str, result: Result<String, String>| {
        refusals += &format!("{code}\n    {}\n", result.unwrap_err());
    };
    for code in [
        "mod b;",
        "#[path = \"x.rs\"] mod b {}",
        "include!(\"x.rs\");",
        "const X: &str = include_str!(\"x\");",
        "const X: &str = env!(\"CARGO_PKG_NAME\");",
        "const X: &str = module_path!();",
        "const X: u32 = line!();",
        "const X: u32 = column!();",
        "const X: &str = file!();",
        "#[macro_export] macro_rules! m { () => {} }",
        "#[cfg(feature = \"x\")] fn g() {}",
        "#[global_allocator] static A: System = System;",
        "extern crate alloc;",
        "/* open",
        "enum E { A } fn g() { enum E { A } use E::*; }",
        "fn g() { use std::cmp::{self}; if true { use {cmp::min}; } }",
        "enum E { A } mod m { pub enum E { A } } fn g() { use m::*; use E::A; }",
        "macro_rules! m { () => {} } pub(crate) use m;",
    ] {
        note(code, inline(CALLS_F, &[&format!("#[cfg(test)]\nmod tests {{}}\n{code}")]));
    }
    for code in [
        "mod helper;",
        "mod inner { use common::a; }",
        "mod inner { use common as shared; }",
        "use ::common::a;",
        "mod common {}",
        "macro_rules! vec { () => {} }",
        "enum E { A } fn g() { use E::*; enum E { A } }",
    ] {
        note(code, inline(&format!("{CALLS_F}\n{code}"), &[F_IS_SEVEN]));
    }
    for code in
        ["pub mod folder;", "#[path = \"x.rs\"] pub mod a;", "pub use a::f;", "pub mod b {}"]
    {
        note(code, submission("demo", "", CALLS_F, &[("lib.rs", code), ("a.rs", "")]));
    }
    insta::assert_snapshot!(refusals);
}
