//! Builds that are kept from run to run.
#![cfg(unix)]

use crate::harness::{said, without_costs, Checkout, Said, BOARDS};
use crate::sums::{assert_has, program, Sums, CHECKER};
use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::time::SystemTime;

/// The setting for a rustc that logs its runs, and that adds a variable to its version.
fn logging(checkout: &Checkout) -> String {
    let here = checkout.0.display();
    checkout.write(
        "logging.sh",
        format!("echo \"$*\" >> '{here}/log'; echo $RELEASE; exec rustc \"$@\""),
    );
    format!("JUDGE_RUSTC=sh '{here}/logging.sh'")
}

/// How many builds there were since the last call.
fn builds(checkout: &Checkout) -> usize {
    let count = checkout.read("log").lines().filter(|line| line.ends_with("Main.rs")).count();
    checkout.write("log", "");
    count
}

fn kept(checkout: &Checkout) -> Vec<PathBuf> {
    fs::read_dir(checkout.0.join("target/programs")).unwrap().map(|it| it.unwrap().path()).collect()
}

#[test]
fn only_a_program_that_has_changed_is_compiled_again() {
    let sums = Sums::new("kept");
    let tool = logging(&sums.0);
    let run =
        |command: &str| (sums.run(command, &["SOLUTION=mine.rs", &tool]).code, builds(&sums.0));
    sums.put("checker.rs", CHECKER).put("1.in", "1\n");
    assert_eq!([run("check"), run("stress")], [(Some(0), 3), (Some(0), 1)]);
    sums.put("2.in", "2\n").put("correct.rs", &program("8"));
    assert_eq!([run("check"), run("check")], [(Some(1), 1), (Some(1), 0)]);
}

#[test]
fn a_change_to_anything_that_a_build_is_made_from_is_seen() {
    let checkout = Checkout::empty("ingredients");
    checkout.add_case("one", 1);
    let (tool, header) = (logging(&checkout), checkout.0.join("my header"));
    let write_header = |text: &str| {
        fs::write(&header, text).unwrap();
        File::open(&header).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    };
    let source = format!(
        r#"fn main() {{ panic!("{{}}{{:?}}", include_str!({header:?}), option_env!("MINE")) }}"#
    );
    let check = |settings: &[&str], variables: &[(&str, &str)]| {
        let mut judge =
            checkout.command(&[&["check", BOARDS, "SOLUTION=a.rs", &tool], settings].concat());
        let Said { out, err, .. } = said(judge.envs(variables.iter().copied()));
        // Some releases of Rust give the thread's number.
        let report = without_costs(&(out + &err)).replace(char::is_numeric, "");
        (builds(&checkout), report)
    };
    checkout.write("a.rs", format!("{source} // ONLINE_JUDGE"));
    write_header("old");
    let (_, first) = check(&[], &[]);
    assert_has(&first, &["panicked at a.rs:", "oldNone", "note: BOJ does not set"]);
    assert_eq!(check(&[], &[]), (0, first));

    write_header("new");
    assert_has(&check(&[], &[]).1, &["newNone"]);
    checkout.write("a.rs", source);
    assert_eq!(check(&[], &[]).0, 1, "the source");
    assert_eq!(check(&[], &[("MINE", "1")]).0, 1, "a variable that it reads");
    let variables = [("MINE", "1"), ("RELEASE", "next")];
    assert_eq!(check(&[], &variables).0, 1, "the version");
    checkout.write("logging.sh", checkout.read("logging.sh") + " # edited");
    assert_eq!(check(&[], &variables).0, 1, "a file that the command names");
    assert_eq!(kept(&checkout).len(), 1, "each build replaces the last");
    assert_eq!(check(&["EDITION=2018"], &variables).0, 1, "the command");
    for flag in ["--cfg=unused", "--allow=unused"] {
        assert_eq!(check(&[&format!("{tool} {flag}")], &variables).0, 1, "{flag}");
    }
}

#[test]
fn a_damaged_build_is_never_trusted_and_only_so_many_are_kept() {
    let checkout = Checkout::empty("damaged");
    checkout.add_case("one", 1);
    checkout.write("a.rs", "fn main() { print!(\"1\") }");
    let check = || checkout.judge(&["check", BOARDS, "SOLUTION=a.rs"]).passed();
    check();
    let binary = kept(&checkout)[0].join("files/Main");
    fs::write(&binary, "").unwrap();
    check();
    fs::set_permissions(&binary, Permissions::from_mode(0o600)).unwrap();
    (0..100).for_each(|old| checkout.write(&format!("target/programs/{old:016x}/seal"), ""));
    checkout.write("target/programs/mine/notes", "");
    check();
    assert_eq!(kept(&checkout).len(), 64 + 1);
    assert!(binary.exists() && checkout.0.join("target/programs/mine/notes").exists());

    fs::remove_dir_all(checkout.0.join("target")).unwrap();
    checkout.write("target", "nothing can be kept in a file");
    check();
}
