use std::{fmt, path::PathBuf};

use crate::Input;

/// Which maze a run was on. It prints as `a.txt`, or as `set.jsonl#3` for one of several.
#[derive(Clone, Debug)]
pub struct Label {
    pub(super) file: String,
    pub(super) index: Option<usize>,
    pub(super) id: Option<String>,
    /// The file's path below the directory that it was found in.
    relative: PathBuf,
}

impl Label {
    pub(super) fn named(name: &str) -> Self {
        Self { file: name.into(), index: None, id: None, relative: name.into() }
    }

    pub(super) fn of(input: &Input) -> Self {
        let relative = input.relative().into();
        Self { file: input.name(), index: input.index(), id: input.id(), relative }
    }

    /// A name that stays the same wherever the directory of mazes lies.
    pub(super) fn key(&self) -> PathBuf {
        let mut key = self.relative.clone();
        key.as_mut_os_string().push(self.suffix());
        key
    }

    pub(super) fn at(&self, index: usize) -> Self {
        Self { index: Some(index), ..self.clone() }
    }

    fn suffix(&self) -> String {
        self.index.map(|index| format!("#{index}")).unwrap_or_default()
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file, self.suffix())
    }
}
