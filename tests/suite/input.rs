//! The input policy: untidy text gets the clean answer, and damaged text gets none.

use crate::harness::{root, solve, Solve, FASTEST, MAZE_SOLVER, PORTABLE};
use common::input::Scanner;
use judge::problems::expansion_game::{generate, reference, GAME};
use judge::problems::maaaaaaaaze::MAZE;
use judge::problems::BuiltIn;
use judge::random::Random;
use std::io::{self, Read};

const BOARD: &str = "3 4 2\n2 1\n1...\n.#..\n...2\n";

fn maze() -> String {
    let path = root().join("tests/cases/maaaaaaaaze/answer-46.in");
    std::fs::read_to_string(path).unwrap().replace('\r', "")
}

/// A pipe that gives its bytes in pieces of random sizes, and is sometimes interrupted.
struct Pieces<'a>(&'a [u8], usize, Random);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.2.percent(5) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let length = self.2.within(1..=self.1).min(buffer.len());
        self.0.read(&mut buffer[..length])
    }
}

/// The result, which must be the same however the reads are split.
fn solve_in_pieces(solver: Solve, input: &[u8]) -> Result<String, String> {
    let whole = solve(solver, input);
    for longest in [1, 3, 50] {
        let mut pieces = Pieces(input, longest, Random::new(1, input.len()));
        assert_eq!(solver(&mut Scanner::new(&mut pieces)), whole, "{}", input.escape_ascii());
    }
    whole
}

fn untidy_forms(clean: &str) -> Vec<String> {
    let line_ends =
        ["\r\n", "\r", "\n\n", " \t\n\t ", "\u{A0}\n\u{A0}", "\u{200B}\r\n\u{200B}", "\n \u{A0}\n"];
    let mut forms: Vec<String> = line_ends.iter().map(|end| clean.replace('\n', end)).collect();
    forms.extend(["\t", "  ", "\n", "\u{A0}", "\u{200B} "].map(|space| clean.replace(' ', space)));
    forms.extend(["\u{FEFF}", "\n\n", "\u{FEFF}\r\n"].map(|start| format!("{start}{clean}")));
    forms.extend(
        ["", "\x1A", "\n\x1A", "\r\n\x1A\r\n"].map(|end| format!("{}{end}", clean.trim_end())),
    );
    forms.push(clean.replace('.', ".\u{200B}"));
    forms
}

#[test]
fn untidy_boards_get_the_clean_answer_from_every_parser() {
    // The last is longer than the scanner's buffer.
    for (index, size) in [(1, 1), (3, 15), (17, 16), (5, 33), (40, 1000)].into_iter().enumerate() {
        let clean = generate::any(size, &mut Random::new(1, index)).to_string();
        let expected = Ok(reference::answer(&clean));
        for form in untidy_forms(&clean).iter().chain([&clean.replacen('\n', " ", 1)]) {
            assert_eq!(solve_in_pieces(FASTEST, form.as_bytes()), expected, "{form:?}");
            assert_eq!(solve(PORTABLE, form), expected, "{form:?}");
        }
    }
}

#[test]
fn untidy_mazes_get_the_clean_answer() {
    let mut forms = untidy_forms(&maze());
    forms.extend([
        maze().replace(' ', ""),
        maze().replace('\n', " "),
        maze().replace([' ', '\n'], ""),
    ]);
    for form in forms {
        assert_eq!(solve_in_pieces(MAZE_SOLVER, form.as_bytes()).as_deref(), Ok("46"), "{form:?}");
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn messages(solver: Solve, clean: &str, edits: &[(&str, &str, &str)]) -> String {
    let marked = format!("\u{FEFF}{clean}");
    let mut inputs: Vec<(&str, Vec<u8>)> = vec![
        ("empty", Vec::new()),
        ("cut off", clean[..clean.len() / 2].into()),
        ("title", format!("Example input 1\n{clean}").into()),
        ("trailing text", format!("{clean}\n7 5\n").into()),
        ("text after Ctrl-Z", format!("{clean}\x1A1").into()),
        ("UTF-16LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&marked, u16::to_be_bytes)),
        ("UTF-16LE unmarked", utf16(clean, u16::to_le_bytes)),
        ("UTF-16BE unmarked", utf16(clean, u16::to_be_bytes)),
    ];
    inputs.extend(edits.iter().map(|&(name, from, to)| (name, clean.replacen(from, to, 1).into())));
    let line = |(name, input): &(&str, Vec<u8>)| {
        let message = solve_in_pieces(solver, input).unwrap_err();
        if let Some(text) = std::str::from_utf8(input).ok().filter(|text| !text.contains('\0')) {
            for end in ["\r\n", "\r"] {
                assert_eq!(solve(solver, text.replace('\n', end)).as_ref(), Err(&message));
            }
        }
        format!("{name}: {message}\n")
    };
    inputs.iter().map(line).collect()
}

#[test]
fn damaged_boards_are_refused() {
    let edits = [
        ("short row", ".#..", ".#."),
        ("long row", ".#..", ".#..."),
        ("endless row", ".#..", &".".repeat(300_000)),
        ("two rows on a line", "\n.#..", " .#.."),
        ("missing row", ".#..\n", ""),
        ("spaced row", "1...", "1 . . ."),
        ("short row and a blank", ".#..", ".#. "),
        ("unknown cell", ".#..", ".#x."),
        ("escape code", ".#..", "\x1b[2J"),
        ("wide character", ".#..", ".…"),
        ("player 0", ".#..", ".0.."),
        ("player above P", ".#..", ".#.3"),
        ("no rows", "3 4", "0 4"),
        ("too wide", "3 4", "3 10001"),
        ("ten players", "4 2", "4 10"),
        ("negative", "2 1\n", "-2 1\n"),
        ("too fast", "2 1\n", "1000000001 1\n"),
        ("overflow", "2 1\n", "18446744073709551617 1\n"),
        ("zeros beyond the word limit", "2 1\n", "0000000000000000000021\n"),
        ("fraction", "2 1\n", "2.0 1\n"),
        ("missing speed", "2 1\n", "2\n"),
        ("extra speed", "2 1\n", "2 1 1\n"),
    ];
    insta::assert_snapshot!(messages(FASTEST, BOARD, &edits));
}

#[test]
fn damaged_mazes_are_refused() {
    let clean = "1 1 1 1 1\n".repeat(2) + "1 0 1 0 1\n" + &"1 1 1 1 1\n".repeat(22);
    let edits = [
        ("short row", "1 0 1 0 1", "1 0 1 0"),
        ("long row", "1 0 1 0 1", "1 0 1 0 1 0"),
        ("short row without spaces", "1 0 1 0 1", "1010"),
        ("ten", "1 0 1 0 1", "1 10 1 0 1"),
        ("missing row", "1 0 1 0 1\n", ""),
        ("one word that is too long", &clean, &"1".repeat(126)),
        ("two", "0", "2"),
        ("negative", "0", "-1"),
        ("commas", "1 0 1 0 1", "1,0,1,0,1"),
    ];
    insta::assert_snapshot!(messages(MAZE_SOLVER, &clean, &edits));
}

#[test]
fn the_judge_and_the_solver_agree_on_the_limits_of_a_header() {
    for header in ["0 1 1", "10001 1 1", "1 10001 1", "1 1 10", "1 1 1 1000000001", "10000 10000 9"]
    {
        assert_eq!((GAME.tidy)(header), solve(FASTEST, header));
    }
}

#[test]
fn a_failed_read_is_not_the_end_of_the_input() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("a bad disk"))
        }
    }
    let result = FASTEST(&mut Scanner::new(&mut BOARD.as_bytes().chain(Broken)));
    assert!(result.unwrap_err().ends_with("expected text, found a bad disk"));
}

#[test]
fn endless_input_is_refused() {
    for solver in [FASTEST, MAZE_SOLVER] {
        for byte in *b"\x0001x" {
            assert!(solver(&mut Scanner::new(&mut io::repeat(byte))).is_err());
        }
    }
}

/// The policy again for ASCII boards, written without the scanner.
fn clean_board(text: &str) -> Option<String> {
    let mut lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let mut numbers: Vec<usize> = Vec::new();
    while numbers.len() < 3 || numbers.len() < 3 + numbers[2] {
        for word in lines.next()?.split_whitespace() {
            numbers.push(word.parse().ok().filter(|number| (1..=1_000_000_000).contains(number))?);
        }
    }
    let (rows, symbols): (Vec<&str>, _) = (lines.collect(), ".#123456789".get(..2 + numbers[2])?);
    let is_row =
        |row: &&str| row.len() == numbers[1] && row.chars().all(|cell| symbols.contains(cell));
    let is_whole =
        numbers.len() == 3 + numbers[2] && rows.len() == numbers[0] && rows.iter().all(is_row);
    is_whole.then(|| {
        format!(
            "{}\n{}\n{}\n",
            reference::spaced(&numbers[..3]),
            reference::spaced(&numbers[3..]),
            rows.join("\n")
        )
    })
}

fn clean_maze(text: &str) -> Option<String> {
    let values: String = text.split_whitespace().collect();
    (values.len() == 125 && values.chars().all(|value| "01".contains(value))).then_some(values)
}

/// Cuts `clean` at every length, and mutates it at random.
fn mutants(clean: &str, count: usize, random: &mut Random) -> Vec<Vec<u8>> {
    let mut mutants: Vec<Vec<u8>> = (0..clean.len()).map(|length| clean[..length].into()).collect();
    mutants.extend((0..count).map(|_| {
        let mut bytes = clean.as_bytes().to_vec();
        for _ in 0..random.within(1..=2) {
            let (at, byte) =
                (random.below(bytes.len()), random.pick(b"01239.# \t\n\r-x/:\0\xFF\xC2\xE2"));
            bytes.splice(at..at + random.below(2), vec![byte; random.below(2)]);
        }
        bytes
    }));
    mutants
}

/// The judge must refuse the same inputs as the solver, in the same words.
fn assert_never_misread(
    solver: Solve,
    problem: &BuiltIn,
    input: &[u8],
    right: impl Fn(&str) -> Option<String>,
) {
    let result = solve_in_pieces(solver, input);
    assert_eq!(
        result.clone().ok(),
        right(&String::from_utf8_lossy(input)),
        "{}",
        input.escape_ascii()
    );
    if let Ok(text) = std::str::from_utf8(input) {
        assert_eq!((problem.tidy)(text).err(), result.clone().err(), "{text:?}");
    }
    if let Err(message) = result {
        assert!(
            message.starts_with("line ")
                && message.len() < 200
                && !message.contains(char::is_control)
        );
    }
}

#[test]
fn mutated_boards_are_never_misread() {
    for index in 0..60 {
        let random = &mut Random::new(2, index);
        let clean =
            generate::any((random.within(1..=4), random.within(1..=40)), random).to_string();
        for mutant in mutants(&clean, 300, random) {
            assert_never_misread(FASTEST, &GAME, &mutant, |text| {
                Some(reference::answer(&clean_board(text)?))
            });
            assert_eq!(solve(PORTABLE, &mutant), solve(FASTEST, &mutant));
        }
    }
}

#[test]
fn mutated_mazes_are_never_misread() {
    for mutant in mutants(&maze(), 1500, &mut Random::new(3, 0)) {
        assert_never_misread(MAZE_SOLVER, &MAZE, &mutant, |text| {
            Some(solve(MAZE_SOLVER, clean_maze(text)?).unwrap())
        });
    }
}
