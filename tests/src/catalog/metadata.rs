//! The two keys of `metadata.yaml` that give a problem's limits.

use crate::judges::Limits;
use crate::terminal::clip;
use crate::{checkout, text, Result};
use std::path::Path;
use std::time::Duration;

const USUAL: Limits = Limits::new(2, 256);

#[derive(Default)]
pub struct Metadata {
    milliseconds: Option<u64>,
    mebibytes: Option<u64>,
}

impl Metadata {
    pub fn read(path: &Path) -> Result<Metadata> {
        Metadata::parse(&text::read(path)?)
            .map_err(|reason| format!("{}: {reason}", checkout::show(path)))
    }

    fn parse(text: &str) -> Result<Metadata> {
        let mut metadata = Metadata::default();
        for (number, line) in (1_usize..).zip(text::with_plain_line_ends(text).lines()) {
            let Some((key, value)) = line.split_once(':') else { continue };
            let (slot, unit, most) = match key.trim().trim_matches(['"', '\'']) {
                "timeLimitMs" => (&mut metadata.milliseconds, "milliseconds", 3_600_000),
                "memoryLimitMb" => (&mut metadata.mebibytes, "megabytes", 1 << 20),
                _ => continue,
            };
            let value =
                value.split('#').next().unwrap_or_default().trim().trim_matches(['"', '\'']);
            let parsed =
                value.parse().ok().filter(|it| (1..=most).contains(it)).ok_or_else(|| {
                    format!(
                        "line {number}: expected {unit} from 1 to {most}, found \"{}\"",
                        clip(value, 20)
                    )
                })?;
            if slot.replace(parsed).is_some() {
                return Err(format!("line {number}: {} is given twice", key.trim()));
            }
        }
        Ok(metadata)
    }

    pub fn limits(&self) -> Limits {
        Limits {
            time: self.milliseconds.map_or(USUAL.time, Duration::from_millis),
            memory: self.mebibytes.map_or(USUAL.memory, |it| it << 20),
        }
    }

    /// Whether the time, and the memory, are only the usual ones.
    pub fn assumed(&self) -> (bool, bool) {
        (self.milliseconds.is_none(), self.mebibytes.is_none())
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
        for (text, reason) in [
            ("\ntimeLimitMs: 2s", "line 2: expected milliseconds from 1 to 3600000, found \"2s\""),
            ("memoryLimitMb: 0", "line 1: expected megabytes from 1 to 1048576, found \"0\""),
            ("timeLimitMs: 1\ntimeLimitMs: 2", "line 2: timeLimitMs is given twice"),
        ] {
            assert_eq!(read(text).unwrap_err(), reason);
        }
    }
}
