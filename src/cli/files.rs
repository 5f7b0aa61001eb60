//! Keeps the command from writing over its input, or two outputs to one file.
//!
//! Files are told apart by identity, so links and other spellings of a path do not matter.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use same_file::Handle;

/// The files that a subcommand is about to use. Standard output is always one more output.
#[derive(Default)]
pub(super) struct Files<'a> {
    /// `-` is standard input.
    pub(super) inputs: Vec<&'a Path>,
    pub(super) outputs: Vec<&'a Path>,
}

struct Target {
    name: String,
    handle: Handle,
}

impl<'a> Files<'a> {
    pub(super) fn reading(inputs: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        Self {
            inputs: inputs.into_iter().map(PathBuf::as_path).collect(),
            outputs: Vec::new(),
        }
    }

    /// Names the first clash, if there is one. It leaves every file as it was.
    pub(super) fn check(&self) -> Result<(), String> {
        // Only the file system knows whether two names will be one file, so new ones are tried out.
        let is_created = |path: &&&Path| !path.exists() && File::create(path).is_ok();
        let created: Vec<_> = self.outputs.iter().filter(is_created).collect();
        let result = self.compare();
        for path in created {
            // Through a link, the new file is the link's target.
            let _ = fs::canonicalize(path).and_then(fs::remove_file);
        }
        result
    }

    fn compare(&self) -> Result<(), String> {
        let standard = Target::new("standard output", Handle::stdout().ok());
        let named = self.outputs.iter().filter_map(|path| Target::at(path));
        let outputs: Vec<Target> = named.chain(standard).collect();
        for (index, output) in outputs.iter().enumerate() {
            if let Some(other) = output.among(&outputs[..index]) {
                let name = &output.name;
                return Err(format!(
                    "{other} and {name} are the same file. Give each output its own."
                ));
            }
        }
        if outputs.is_empty() {
            return Ok(());
        }
        let open = |path: &&Path| match path.to_str() {
            Some("-") => Target::new("on standard input", Handle::stdin().ok()),
            _ => Target::at(path),
        };
        // An empty input has nothing to lose, and reading it gives the plainer error.
        for input in self
            .inputs
            .iter()
            .filter_map(open)
            .filter(Target::has_content)
        {
            if let Some(output) = input.among(&outputs) {
                let name = &input.name;
                return Err(format!(
                    "Writing to {output} would change the input {name}. Choose another file."
                ));
            }
        }
        Ok(())
    }
}

impl Target {
    /// `None` for a terminal, pipe or device, which can be shared.
    fn new(name: impl ToString, handle: Option<Handle>) -> Option<Self> {
        let handle = handle.filter(|it| it.as_file().metadata().is_ok_and(|it| it.is_file()))?;
        let name = name.to_string();
        Some(Self { name, handle })
    }

    fn at(path: &Path) -> Option<Self> {
        // Opening a named pipe would wait for its other end.
        let handle = path.is_file().then(|| Handle::from_path(path).ok())?;
        Self::new(path.display(), handle)
    }

    fn has_content(&self) -> bool {
        self.handle
            .as_file()
            .metadata()
            .is_ok_and(|it| it.len() > 0)
    }

    fn among<'t>(&self, others: &'t [Self]) -> Option<&'t str> {
        let same = others.iter().find(|other| other.handle == self.handle);
        same.map(|other| other.name.as_str())
    }
}
