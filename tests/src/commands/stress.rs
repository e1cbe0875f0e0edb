//! `stress`: compares a solution with the reference, and shrinks the first failure.

use crate::problems::Problem;
use crate::random::Random;
use crate::run::program::Program;
use crate::run::verdict::Outcome;
use crate::settings::Settings;
use crate::shrink::shrink;
use crate::terminal::{excerpt, paint, say, Progress};
use crate::{cases, checkout, Result};
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

/// Without COUNT, a slow solution gets as many small inputs as fit in this time.
const SMALL_INPUT_TIME: Duration = Duration::from_secs(20);
const SHRINKING_TIME: Duration = Duration::from_secs(10);
const LARGEST_DRAWN_INPUT: usize = 400;

pub fn run(settings: &Settings) -> Result<bool> {
    let seed = settings.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let mut all_passed = true;
    for problem in settings.problems() {
        let Some(program) = super::contestant(problem, settings)? else {
            all_passed = false;
            continue;
        };
        say(format!("  SEED={seed}"));
        let stress = Stress { problem, program, seed };
        let failure = match stress.small_inputs(settings.count)? {
            None => stress.full_size_inputs()?,
            failure => failure,
        };
        if let Some(failure) = failure {
            stress.report(failure)?;
            all_passed = false;
        }
    }
    Ok(all_passed)
}

struct Stress {
    problem: &'static dyn Problem,
    program: Program,
    seed: u64,
}

struct Failure {
    /// Which input it was.
    origin: String,
    input: String,
    outcome: Outcome,
}

impl Stress {
    /// For an input that is known to be legal.
    fn judge(&self, input: &str) -> Result<Outcome> {
        self.program.judge(input, &self.problem.answer(input), self.problem.limits())
    }

    fn judge_generated(&self, input: &str) -> Result<Outcome> {
        self.problem
            .verify(input)
            .map_err(|reason| format!("a generator broke the statement: {reason}"))?;
        self.judge(input)
    }

    /// Gives the earliest failure, however the threads were scheduled.
    fn small_inputs(&self, count: Option<usize>) -> Result<Option<Failure>> {
        let (total, start) = (count.unwrap_or(self.problem.stress_count()), Instant::now());
        let (next, done, stop) = (AtomicUsize::new(0), AtomicUsize::new(0), AtomicBool::new(false));
        let progress = Progress { label: "small inputs", total };
        let work = || {
            while !stop.load(Relaxed) && (count.is_some() || start.elapsed() < SMALL_INPUT_TIME) {
                let index = Some(next.fetch_add(1, Relaxed)).filter(|&index| index < total)?;
                let input = self.problem.small_input(index, &mut Random::new(self.seed, index));
                let outcome = self.judge_generated(&input);
                if !outcome.as_ref().is_ok_and(Outcome::is_accepted) {
                    stop.store(true, Relaxed);
                    return Some((index, input, outcome));
                }
                progress.show(done.fetch_add(1, Relaxed) + 1);
            }
            None
        };
        let earliest = thread::scope(|scope| {
            let threads = thread::available_parallelism().map_or(1, |cores| cores.get().min(4));
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
            let failures =
                workers.into_iter().filter_map(|it| it.join().expect("judging does not panic"));
            failures.min_by_key(|&(index, ..)| index)
        });
        drop(progress);
        if let Some((index, input, outcome)) = earliest {
            return Ok(Some(Failure {
                origin: format!("small input {0} (COUNT={0} reaches it)", index + 1),
                input,
                outcome: outcome?,
            }));
        }
        let done = done.into_inner();
        let note = if done < total {
            format!(" (out of time; COUNT={total} runs them all)")
        } else {
            String::new()
        };
        say(format!("  {}   {done} small inputs{note}", paint("AC", true)));
        Ok(None)
    }

    /// One at a time, so that each is timed fairly.
    fn full_size_inputs(&self) -> Result<Option<Failure>> {
        let shapes = self.problem.shapes();
        let progress = Progress { label: "full-size inputs", total: shapes.len() };
        let mut slowest = (Duration::ZERO, String::new());
        for (index, &(name, generate)) in shapes.iter().enumerate() {
            let input = generate(&mut Random::new(self.seed, index));
            let outcome = self.judge_generated(&input)?;
            if !outcome.is_accepted() {
                return Ok(Some(Failure {
                    origin: format!("full-size input {name}"),
                    input,
                    outcome,
                }));
            }
            slowest = slowest.max((outcome.run.time, format!("{name}:{}", outcome.cost())));
            progress.show(index + 1);
        }
        drop(progress);
        say(format!(
            "  {}   {} full-size inputs; the slowest was {}",
            paint("AC", true),
            shapes.len(),
            slowest.1
        ));
        Ok(None)
    }

    fn report(&self, Failure { origin, input, mut outcome }: Failure) -> Result<()> {
        let (verdict, first_size) = (outcome.verdict, input.len());
        say(format!(
            "  {} {origin}:{}",
            paint(&format!("{:4}", verdict.code()), false),
            outcome.cost()
        ));
        let input = shrink(self.problem, input, Instant::now() + SHRINKING_TIME, |smaller| {
            let attempt = self.judge(smaller)?;
            let still_fails = attempt.verdict == verdict;
            if still_fails {
                outcome = attempt;
            }
            Ok(still_fails)
        })?;
        say(format!("\nInput, shrunk from {first_size} to {} bytes:", input.len()));
        say(format!("{}\n{}", excerpt(&input, 0, 30), outcome.details(0)));
        if input.len() <= LARGEST_DRAWN_INPUT {
            say(format!("\n{}", self.problem.draw(&input)));
        }
        let ([input, answer], kept) =
            cases::save(self.problem, &format!("seed-{}", self.seed), &input, &outcome.expected)?;
        say(format!("\nSaved as {}. To keep it as a case:", checkout::show(&input)));
        say(format!(
            "cp {} {} {}",
            shell_word(&input),
            shell_word(&answer),
            shell_word(&kept.join(""))
        ));
        Ok(())
    }
}

fn shell_word(path: &Path) -> String {
    let text = checkout::show(path);
    if text.chars().all(|next| next.is_alphanumeric() || "/._-".contains(next)) {
        return text;
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}
