//! Temporary folders that are removed however the judge ends.
//!
//! They all lie in one root. A second `judge` process, the janitor, removes that when its
//! standard input closes, which even a killed judge brings about.

use super::system;
use crate::{Fault, Result};
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{env, fs, io, thread};

/// The hidden command that makes `judge` a janitor.
pub const COMMAND: &str = "--clean-up";

/// More bytes than a build writes.
const ROOM: usize = 16 << 20;

struct Root {
    path: PathBuf,
    janitor: Child,
    folders_made: usize,
}

static ROOT: Mutex<Option<Root>> = Mutex::new(None);

impl Root {
    fn new() -> io::Result<Root> {
        // Absolute, because programs run in other folders.
        let name = format!("judge-{:x}", RandomState::new().hash_one(()));
        let path = path::absolute(env::temp_dir().join(name))?;
        let mut command = Command::new(system::own_executable()?);
        command.arg(COMMAND).arg(&path);
        system::start_group(
            command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()),
        );
        let janitor = command.spawn()?;
        fs::create_dir(&path)?;
        Ok(Root { path, janitor, folders_made: 0 })
    }
}

/// Lets the janitor go, and waits until the root is gone.
pub fn remove_all() {
    if let Some(mut root) = ROOT.lock().unwrap_or_else(PoisonError::into_inner).take() {
        let _ = root.janitor.wait();
    }
}

/// The janitor's side. Its argument is the root.
pub fn clean_up(arguments: &[OsString]) -> io::Result<()> {
    let [root] = arguments else { return Err(io::ErrorKind::InvalidInput.into()) };
    system::survive_signals();
    io::copy(&mut io::stdin(), &mut io::sink())?;
    // A program that is being stopped may still add a file.
    for _ in 0..20 {
        if fs::remove_dir_all(root).is_ok() || !Path::new(root).exists() {
            break;
        }
        thread::sleep(Duration::from_millis(50));
    }
    Ok(())
}

/// Gives the system's reason if a build in `folder` may have failed for want of room or of rights.
/// A compiler reports that as it does an error in the source.
pub fn check_room(folder: &Path) -> Result<(), Fault> {
    let probe = folder.join(".room");
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&probe, vec![1; ROOM]));
    let _ = fs::remove_file(&probe);
    written
        .map_err(|error| Fault::Machine(format!("cannot write in {}: {error}", folder.display())))
}

/// An empty folder that removes itself.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Scratch, Fault> {
        let root = &mut *ROOT.lock().unwrap_or_else(PoisonError::into_inner);
        let root = match root {
            Some(root) => root,
            None => root.insert(Root::new().map_err(Fault::of_machine_at(&env::temp_dir()))?),
        };
        root.folders_made += 1;
        let path = root.path.join(root.folders_made.to_string());
        fs::create_dir(&path).map_err(Fault::of_machine_at(&path))?;
        Ok(Scratch(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn write(&self, name: &str, contents: &[u8]) -> Result<PathBuf, Fault> {
        let path = self.0.join(name);
        let folder = fs::create_dir_all(path.parent().unwrap_or(&self.0));
        folder.and_then(|()| fs::write(&path, contents)).map_err(Fault::of_machine_at(&path))?;
        Ok(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
