//! How the judge and a supervisor write to each other: a message is a list of texts.

use std::io::{self, BufRead, Write};

/// The number of fields, and then each one after its length.
pub fn send(to: &mut dyn Write, fields: &[String]) -> io::Result<()> {
    let body: String = fields.iter().map(|field| format!("{}\n{field}", field.len())).collect();
    to.write_all(format!("{}\n{body}", fields.len()).as_bytes())?;
    to.flush()
}

/// `None` once the other side has gone.
pub fn receive(from: &mut dyn BufRead) -> Option<Vec<String>> {
    let count = number(from)?;
    let field = |_| {
        let mut bytes = vec![0; number(from)?];
        from.read_exact(&mut bytes).ok()?;
        String::from_utf8(bytes).ok()
    };
    (0..count).map(field).collect()
}

fn number(from: &mut dyn BufRead) -> Option<usize> {
    from.lines().next()?.ok()?.parse().ok()
}
