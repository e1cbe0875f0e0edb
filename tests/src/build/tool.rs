//! Finds a language's compiler or interpreter, as the settings name it.

use crate::judges::Limits;
use crate::languages::Language;
use crate::process::environment::{Environment, OF_THE_SYSTEM};
use crate::process::launch::Launch;
use crate::settings::Settings;
use crate::{text, Result};
use std::path;

pub const COMPILER_LIMITS: Limits = Limits::new(120, 4096);

/// How to start the tool, with any flags of the user's, and what it prints as its version.
pub fn find(language: &Language, settings: &Settings) -> Result<(Launch, String)> {
    let given = language.settings.first().and_then(|name| settings.value(name));
    let command = given.unwrap_or(language.tool);
    // A path with spaces is one word.
    let is_path = text::expand_home(command).is_file();
    let words = if is_path { vec![command.to_string()] } else { split_words(command) };
    let name = words.first().map_or(command, String::as_str);
    let missing = |reason: String| {
        let package = language.package;
        format!(
            "cannot start the compiler {name}: {reason}; is it installed? It comes with {package}"
        )
    };
    // A relative path would be lost in the other folder; a bare name is looked up on PATH.
    let mut program = text::expand_home(name);
    if program.components().count() > 1 {
        program = path::absolute(program).map_err(|error| missing(error.to_string()))?;
    }
    let steering = [language.steered_by, OF_THE_SYSTEM].concat();
    let tool = Launch {
        words: [program.into()].into_iter().chain(words.iter().skip(1).map(Into::into)).collect(),
        folder: None,
        environment: Environment::new(&steering, language.environment, &settings.variables),
    };
    let mut asking = tool.clone();
    asking.words.push("--version".into());
    let answer = asking.run(COMPILER_LIMITS, missing)?;
    Ok((tool, answer.output + &answer.errors))
}

/// Splits at spaces that are not in quotes. Nothing else is special.
pub fn split_words(command: &str) -> Vec<String> {
    let (mut words, mut quote) = (vec![String::new()], None);
    for next in command.chars() {
        match (quote, next) {
            (None, '"' | '\'') => quote = Some(next),
            (Some(open), _) if open == next => quote = None,
            (None, ' ' | '\t') => words.push(String::new()),
            _ => words.last_mut().into_iter().for_each(|word| word.push(next)),
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_command_is_split_outside_quotes() {
        let words = super::split_words(r#" 'my cc'  -I"a b's" $(x);"#);
        assert_eq!(words, ["my cc", "-Ia b's", "$(x);"]);
    }
}
