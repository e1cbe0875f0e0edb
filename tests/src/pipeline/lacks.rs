//! Tells a user which file a problem lacks, and where it goes. Following that overwrites nothing.

use super::problem::Problem;
use super::reference_program::ReferenceProgram;
use crate::catalog::Role;
use crate::checkout;

impl Problem<'_> {
    /// For an input that nobody has answered. It starts with `a reference`.
    pub fn lack_of_a_reference(&self) -> String {
        format!("{}: {}", self.needed_reference(), self.how_to_add(&["correct"]))
    }

    /// For a problem without a generator: what it lacks for small inputs.
    pub fn lack_for_stress(&self) -> String {
        if !self.references.is_empty() {
            return format!("a generator: {}", self.how_to_add(&["generator"]));
        }
        let remedy = self.how_to_add(&["correct", "generator"]);
        format!("{} and a generator: {remedy}", self.needed_reference())
    }

    /// For a WA by this reference, unless something has confirmed it.
    pub(super) fn lack_of_confirmation(&self, reference: &ReferenceProgram) -> Option<String> {
        // testcase.ac has tried the references of one folder against each other.
        let theirs = self.reference_programs().filter(|program| !program.is_own);
        if reference.is_confirmed() || !reference.is_own && theirs.count() > 1 {
            return None;
        }
        Some(format!(
            "nothing has confirmed that reference: add the statement's sample to {}, \
             as NAME.in and NAME.out",
            self.task.place()
        ))
    }

    /// Also says why what is there does not serve.
    fn needed_reference(&self) -> String {
        let roles = &self.task.roles;
        if !self.references.is_empty() {
            "a reference that can answer".into()
        } else if let Some(foreign) = roles.foreign_references().next() {
            format!("a reference ({} is in a language that we cannot run)", checkout::show(foreign))
        } else if roles.first(Role::Reference).is_some() {
            "a reference other than the solution itself".into()
        } else {
            "a reference".into()
        }
    }

    fn how_to_add(&self, stems: &[&str]) -> String {
        let free_name = |stem: &&str| self.task.roles.free_stem(stem) + ".cpp";
        let files: Vec<String> = stems.iter().map(free_name).collect();
        let place = self.task.place();
        format!("put {}, or the same in another language, in {place}", files.join(" and "))
    }
}
