//! Looks for an input on which a solution fails, with one line for each source that it passes.

use super::variety::Variety;
use crate::commands::coverage::Coverage;
use crate::commands::explanation;
use crate::commands::printer::{self, Mark, Printer};
use crate::pipeline::{results, Judged, Problem, Source, Trial, Unjudged};
use crate::text::counted;
use crate::{Doubt, Fault, Result};

/// After a TLE that is close to the limit, a clearer one is looked for, but not for ever.
const MOST_CLOSE_CALLS: usize = 3;

#[derive(Default)]
pub struct Search {
    /// The first clear failure, or else the slowest of the close calls.
    pub failure: Option<Judged>,
    /// The generated input that has ended it, if only the user can decide on that.
    pub undecided_input: Option<String>,
    pub coverage: Coverage,
    pub variety: Variety,
    /// Whether it has ended with the errors of every reference.
    pub has_blamed_the_references: bool,
    is_over: bool,
}

impl Search {
    pub fn run(trial: &Trial, printer: &mut Printer) -> Result<Search> {
        use Source::{FullSize, Small, Stored};
        // A built-in problem can shrink and draw a generated failure. In a folder, a stored case
        // reads best.
        let is_built_in = trial.problem.built_in.is_some();
        let sources =
            if is_built_in { [Small, FullSize, Stored] } else { [Stored, Small, FullSize] };
        let mut search = Search::default();
        for source in sources {
            if search.is_over || trial.problem.count(source) == 0 {
                continue;
            }
            trial.problem.build_helpers(source);
            search.try_source(trial, source, printer)?;
            // A close call on an input that is next to no work says more than a large one could.
            search.is_over |= search.failure.as_ref().is_some_and(|failure| {
                !failure.outcome.is_close_call() || trial.problem.is_light(&failure.input)
            });
        }
        Ok(search)
    }

    fn try_source(&mut self, trial: &Trial, source: Source, printer: &mut Printer) -> Result<()> {
        let problem = trial.problem;
        let total = trial.problem.count(source);
        let mut passed = Group::default();
        let mut uncompared = Group::default();
        let mut close_calls = 0;
        let mut spoiled = None;
        let mut first_tie = None;
        for (place, result) in results(trial, source) {
            match result {
                Ok(judged) if !judged.outcome.has_failed() => {
                    self.coverage.record(trial, &judged);
                    self.variety.record(problem, place, &judged.input);
                    let group =
                        if judged.outcome.is_accepted() { &mut passed } else { &mut uncompared };
                    group.add(problem, judged);
                }
                Ok(judged) if judged.outcome.is_close_call() => {
                    keep_slower(&mut self.failure, judged);
                    close_calls += 1;
                }
                Ok(judged) => {
                    self.failure = Some(judged);
                    return Ok(());
                }
                // A bad case spoils no other, but what leaves one undecided would recur later.
                Err(Unjudged { fault, .. }) if source == Source::Stored => {
                    self.is_over |= matches!(fault, Fault::Undecided(..));
                    printer.result(&problem.cases[place.1].name, Err(fault))?;
                }
                // Or ties would hide a plain mistake that is rarer than they are.
                Err(unjudged @ Unjudged { fault: Fault::Undecided(Doubt::Tie, _), .. }) => {
                    first_tie.get_or_insert((place, unjudged));
                }
                Err(unjudged) => spoiled = Some((place, unjudged)),
            }
            if close_calls == MOST_CLOSE_CALLS || spoiled.is_some() {
                break;
            }
        }
        if let Some((place, Unjudged { fault, undecided_input })) = spoiled.or(first_tie) {
            self.is_over = true;
            self.has_blamed_the_references = matches!(fault, Fault::References(_));
            self.undecided_input = undecided_input;
            printer.result(&format!("{}:", problem.title(place)), Err(fault))?;
        } else if close_calls == 0 {
            let mut cut_short = None;
            if source == Source::Small && passed.count + uncompared.count < total {
                cut_short = Some(format!(" (out of time; COUNT={total} runs them all)"));
            }
            for group in [passed, uncompared] {
                group.summarise(trial, &mut cut_short, printer);
            }
        }
        Ok(())
    }
}

/// The inputs of one source that got the same verdict, which is no failure.
#[derive(Default)]
struct Group {
    count: usize,
    slowest: Option<Judged>,
    /// The words on the first output that was cut, if one was.
    first_cut: Option<String>,
}

impl Group {
    fn add(&mut self, problem: &Problem, judged: Judged) {
        self.count += 1;
        if let Some(cut) = explanation::cut(&judged.outcome.run) {
            self.first_cut.get_or_insert(format!("on {}, {cut}", problem.title(judged.place)));
        }
        keep_slower(&mut self.slowest, judged);
    }

    /// Prints its line, if it has any input. That takes the `remark`.
    fn summarise(&self, trial: &Trial, remark: &mut Option<String>, printer: &mut Printer) {
        let Some(Judged { place, outcome, .. }) = &self.slowest else { return };
        let problem = trial.problem;
        let mut summary = counted(self.count, problem.kind_of(place.0));
        if !outcome.has_answer {
            summary += " within time and memory, but not compared";
        }
        summary.extend(remark.take());
        if place.0 == Source::FullSize || outcome.has_barely_passed() {
            let title = problem.title(*place);
            summary += &format!("; the slowest was {title}: {}", printer::cost(outcome));
        }
        let details = format!("\n{}", explanation::ending(outcome));
        printer.line_for(self.count, Mark::Judged(outcome.verdict), &summary, &details);
        printer::details(self.first_cut.as_deref().unwrap_or_default());
    }
}

fn keep_slower(kept: &mut Option<Judged>, new: Judged) {
    if kept
        .as_ref()
        .is_none_or(|old| new.outcome.run.charged_time() > old.outcome.run.charged_time())
    {
        *kept = Some(new);
    }
}
