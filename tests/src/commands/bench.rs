//! `bench`: times whole processes, taking turns so that the ratios survive a noisy machine.

use crate::problems::{Limits, Problem};
use crate::random::Random;
use crate::run::program::{Compiled, Program};
use crate::run::scratch::Scratch;
use crate::run::verdict::mebibytes;
use crate::settings::Settings;
use crate::terminal::{say, Progress};
use crate::{about, Result};
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const ROUNDS: usize = 40;
/// A program sits out the later rounds of an input once it has had this long.
const TIME_EACH: Duration = Duration::from_millis(500);

const FLOOR: &str = "fn main() {
    let (mut buffer, mut stdin) = ([0; 1 << 15], std::io::stdin());
    while std::io::Read::read(&mut stdin, &mut buffer).unwrap() > 0 {}
    println!(\"read\");
}";

const REFERENCE_MAIN: &str = "fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    println!(\"{}\", answer(&input));
}";

/// A program's best time in milliseconds, and its peak memory in bytes.
type Cost = (f64, Option<u64>);

pub fn run(settings: &Settings) -> Result<bool> {
    for problem in settings.problems() {
        let programs = compile_all(problem, settings)?;
        let progress = Progress { label: problem.name(), total: problem.shapes().len() };
        let mut rows = Vec::new();
        for (index, &(shape, generate)) in problem.shapes().iter().enumerate() {
            let input = generate(&mut Random::new(settings.seed.unwrap_or(1), index));
            rows.push((
                shape,
                race(problem, &programs, &input).map_err(|reason| format!("{shape}: {reason}"))?,
            ));
            progress.show(index + 1);
        }
        drop(progress);
        say(table(problem.name(), &programs.iter().map(|it| it.0).collect::<Vec<_>>(), &rows));
    }
    Ok(true)
}

fn compile_all(problem: &dyn Problem, settings: &Settings) -> Result<Vec<(&'static str, Program)>> {
    let rust = |source: &str| {
        Program::rust(source.as_bytes(), settings.rustc.as_deref(), &["--edition", "2021"])
    };
    let mut programs: Vec<(&str, Compiled)> = vec![
        ("ours", super::compile_submission(problem, settings)?),
        ("floor", rust(FLOOR)?),
        ("reference", rust(&format!("{}{REFERENCE_MAIN}", problem.reference_source()))?),
    ];
    if let Some(path) = &settings.solution {
        programs.push(("solution", Program::from_file(path, settings)?));
    }
    let named = |(name, compiled): (&'static str, Compiled)| {
        Ok((name, compiled.map_err(|said| format!("{name}: CE\n{said}"))?))
    };
    programs.into_iter().map(named).collect()
}

/// Judges each program once, then times it without the supervisor's overhead.
fn race(problem: &dyn Problem, programs: &[(&str, Program)], input: &str) -> Result<Vec<Cost>> {
    let answer = problem.answer(input);
    // A solution too slow for a judge can still be measured.
    let limits = Limits { time: 10 * problem.limits().time, ..problem.limits() };
    let mut costs = Vec::new();
    for &(name, ref program) in programs {
        let outcome =
            program.judge(input, if name == "floor" { "read" } else { &answer }, limits)?;
        if !outcome.is_accepted() {
            return Err(format!("{name}: {}\n{}", outcome.verdict.code(), outcome.details(2)));
        }
        costs.push((f64::INFINITY, outcome.run.memory));
    }
    let folder = Scratch::new()?;
    let input = folder.write("input", input.as_bytes())?;
    let mut spent = vec![Duration::ZERO; programs.len()];
    for _ in 0..ROUNDS {
        for (((_, program), (best, _)), spent) in programs.iter().zip(&mut costs).zip(&mut spent) {
            // Twice, because the first run refills the caches that the last program emptied.
            for _ in 0..2 {
                if *spent < TIME_EACH {
                    let time = time(program, &input)?;
                    (*best, *spent) = (best.min(time.as_secs_f64() * 1000.0), *spent + time);
                }
            }
        }
    }
    Ok(costs)
}

fn time(program: &Program, input: &Path) -> Result<Duration> {
    let mut command = Command::new(&program.words[0]);
    command.args(&program.words[1..]).stdin(File::open(input).map_err(about(input))?);
    // Cargo's library path would have the loader search it on every start.
    command.env_remove("LD_LIBRARY_PATH").stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    let status = command.status().map_err(|error| format!("cannot start a program: {error}"))?;
    status.success().then(|| start.elapsed()).ok_or(format!("a timed run ended with {status}"))
}

/// Our program is first and the floor second. Against the floor the ratio is our cost;
/// against the others it is our lead.
fn table(title: &str, names: &[&str], rows: &[(&str, Vec<Cost>)]) -> String {
    let mut columns = vec![vec![title.to_string()]];
    columns[0]
        .extend(rows.iter().map(|row| row.0).chain(["geometric mean", "worst"]).map(String::from));
    for (at, &name) in names.iter().enumerate() {
        let mut add = |head: String, cells: Vec<String>| columns.push([vec![head], cells].concat());
        let memory = |bytes: Option<u64>| {
            bytes.map_or("not measured".into(), |it| format!("{:.1}", mebibytes(it)))
        };
        add(format!("{name} ms"), rows.iter().map(|row| format!("{:.2}", row.1[at].0)).collect());
        add("MiB".to_string(), rows.iter().map(|row| memory(row.1[at].1)).collect());
        let (top, bottom, worse): (usize, usize, fn(f64, f64) -> f64) = match at {
            0 => continue,
            1 => (0, at, f64::max),
            _ => (at, 0, f64::min),
        };
        let mut ratios: Vec<f64> = rows.iter().map(|row| row.1[top].0 / row.1[bottom].0).collect();
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / rows.len() as f64).exp();
        ratios.extend([mean, ratios.iter().copied().fold(mean, worse)]);
        add(
            format!("{}/{}", names[top], names[bottom]),
            ratios.iter().map(|it| format!("{it:.2}")).collect(),
        );
    }
    let mut lines = vec![String::new(); columns[0].len()];
    for (at, column) in columns.iter().enumerate() {
        let width = column.iter().map(String::len).max().unwrap_or(0);
        for (row, line) in lines.iter_mut().enumerate() {
            let cell = column.get(row).map_or("", String::as_str);
            *line += &if at == 0 { format!("{cell:width$}") } else { format!("  {cell:>width$}") };
        }
    }
    lines.join("\n") + "\n"
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_table_gives_cost_over_the_floor_and_lead_over_the_rest() {
        let rows = [
            ("easy", vec![(1.0, Some(2 << 20)), (1.0, Some(1 << 20)), (2.0, None)]),
            ("hard", vec![(4.0, Some(3 << 20)), (1.0, Some(1 << 20)), (32.0, None)]),
        ];
        insta::assert_snapshot!(super::table("problem", &["ours", "floor", "reference"], &rows));
    }
}
