//! The keys of `metadata.yaml` that bear on a verdict.

use crate::judges::Limits;
use crate::terminal::clip;
use crate::{checkout, text, Result};
use std::path::Path;
use std::time::Duration;

pub const KEYS: &str = "timeLimitMs, memoryLimitMb, outputOnly and isSpecialJudge";
/// testcase.ac has these too, to show a problem or to build its programs.
const NOT_NEEDED: [&str; 4] = ["title", "externalLink", "authors", "codes"];

const USUAL: Limits = Limits::new(2, 256);

/// Each key is `None` if it is not known.
#[derive(Default)]
pub struct Metadata {
    pub milliseconds: Option<u64>,
    pub mebibytes: Option<u64>,
    output_only: Option<bool>,
    special_judge: Option<bool>,
    /// The keys of the highest file that are not known, each after the number of its line.
    pub unread: Vec<(usize, String)>,
}

impl Metadata {
    /// Each key comes from the first of these files that has it.
    pub fn read(paths: &[&Path]) -> Result<Metadata> {
        let mut known = Metadata::default();
        for path in paths.iter().rev() {
            let higher = Metadata::parse(&text::read_leniently(path)?.0)
                .map_err(|reason| format!("{}: {reason}", checkout::show(path)))?;
            known = Metadata {
                milliseconds: higher.milliseconds.or(known.milliseconds),
                mebibytes: higher.mebibytes.or(known.mebibytes),
                output_only: higher.output_only.or(known.output_only),
                special_judge: higher.special_judge.or(known.special_judge),
                unread: higher.unread,
            };
        }
        Ok(known)
    }

    /// Whether the problem has no input.
    pub fn is_output_only(&self) -> bool {
        self.output_only == Some(true)
    }

    /// Whether several outputs are right.
    pub fn is_special(&self) -> bool {
        self.special_judge == Some(true)
    }

    fn parse(text: &str) -> Result<Metadata> {
        let mut metadata = Metadata::default();
        let mut margin = None;
        for (number, line) in (1_usize..).zip(text::with_plain_line_ends(text).lines()) {
            let line = line.split('#').next().unwrap_or_default();
            // A dash starts a document, or an item of a list.
            if text::is_blank(line) || line.trim_start().starts_with('-') {
                continue;
            }
            // A line that is indented further than the first one belongs to another.
            let indent = line.len() - line.trim_start().len();
            if indent > *margin.get_or_insert(indent) {
                continue;
            }
            let Some((key, value)) = line.split_once(':') else {
                metadata.unread.push((number, line.trim().into()));
                continue;
            };
            let [key, value] = [key, value].map(|part| part.trim().trim_matches(['"', '\'']));
            let is_set = ["true", "yes"].contains(&value.to_lowercase().as_str());
            match key {
                "outputOnly" => metadata.output_only = Some(is_set),
                "isSpecialJudge" => metadata.special_judge = Some(is_set),
                "timeLimitMs" | "memoryLimitMb" => metadata.take_limit(number, key, value)?,
                _ if NOT_NEEDED.contains(&key) => {}
                _ => metadata.unread.push((number, key.into())),
            }
        }
        // Zero says that no limit is known.
        metadata.milliseconds.take_if(|limit| *limit == 0);
        metadata.mebibytes.take_if(|limit| *limit == 0);
        Ok(metadata)
    }

    fn take_limit(&mut self, number: usize, key: &str, value: &str) -> Result<()> {
        let (slot, unit, most) = match key {
            "timeLimitMs" => (&mut self.milliseconds, "milliseconds", 3_600_000),
            _ => (&mut self.mebibytes, "megabytes", 1 << 20),
        };
        let found = clip(value, 20);
        let wrong = format!("line {number}: expected {unit} up to {most}, found \"{found}\"");
        let parsed = value.parse().ok().filter(|&limit| limit <= most).ok_or(wrong)?;
        if slot.replace(parsed).is_some() {
            return Err(format!("line {number}: {key} is given twice"));
        }
        Ok(())
    }

    pub fn limits(&self) -> Limits {
        Limits {
            time: self.milliseconds.map_or(USUAL.time, Duration::from_millis),
            memory: self.mebibytes.map_or(USUAL.memory, |mebibytes| mebibytes << 20),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_limits_are_read_however_they_are_typed_or_else_refused_with_their_line() {
        let read = |text: &str| {
            let limits = super::Metadata::parse(text)?.limits();
            Ok::<_, String>((limits.time.as_millis(), limits.memory >> 20))
        };
        assert_eq!(
            read("title: \"a: b\"\r\ntimeLimitMs: 500 # half\r\nmemoryLimitMb : '64'"),
            Ok((500, 64))
        );
        assert_eq!(read("# timeLimitMs: 1\rmemoryLimitMb: 8\r"), Ok((2000, 8)));
        assert_eq!(read("timeLimitMs: 0\nmemoryLimitMb: 0"), Ok((2000, 256)));
        assert_eq!(read("# a: b\n  old:\n    timeLimitMs: 1\n  memoryLimitMb: 8"), Ok((2000, 8)));
        for (text, reason) in [
            ("\ntimeLimitMs: 2s", "line 2: expected milliseconds up to 3600000, found \"2s\""),
            ("memoryLimitMb: -1", "line 1: expected megabytes up to 1048576, found \"-1\""),
            ("timeLimitMs: 1\ntimeLimitMs: 2", "line 2: timeLimitMs is given twice"),
        ] {
            assert_eq!(read(text).unwrap_err(), reason);
        }
    }
}
