use crate::{ALGORITHMS, Algorithm, Error};

/// The algorithms that can be chosen by name, and that a comparison runs: by default the built-in
/// ones. No two have the same name, in any case.
///
/// ```
/// use maze_core::{Algorithm, Feature, Guarantee, Outcome, Registry};
///
/// let quit = Algorithm::from_fn("quit", "", Guarantee::Nothing, &[Feature::FourMoves], |_, _, _, _| {
///     Ok(Outcome::GaveUp)
/// });
/// let registry = Registry::default().with(quit)?;
/// assert!(registry.named("quit").is_ok() && registry.named("dfs").is_ok());
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Registry(Vec<&'static Algorithm>);

impl Default for Registry {
    fn default() -> Self {
        Self(ALGORITHMS.to_vec())
    }
}

impl Registry {
    /// These algorithms and then `algorithm`. Fails if its name is taken, or could not be given in a
    /// list of names.
    pub fn with(mut self, algorithm: &'static Algorithm) -> Result<Self, Error> {
        let name = algorithm.name;
        let refuse = |why| Err(Error::Invalid(format!("{name:?} cannot name an algorithm: {why}")));
        if name.is_empty() || name.contains(|letter: char| letter == ',' || letter.is_control()) {
            return refuse("a name is one line, with no comma");
        }
        if name.eq_ignore_ascii_case("auto") || self.named(name).is_ok() {
            return refuse("it is taken");
        }
        self.0.push(algorithm);
        Ok(self)
    }

    /// The algorithm called `name`, in any case.
    pub fn named(&self, name: &str) -> Result<&'static Algorithm, Error> {
        self.iter().find(|algorithm| algorithm.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let known: Vec<&str> = self.iter().map(|algorithm| algorithm.name).collect();
            Error::Invalid(format!("no algorithm is called {name:?}; use {}", known.join(", ")))
        })
    }

    /// Each algorithm, in the order of adding.
    pub fn iter(&self) -> impl Iterator<Item = &'static Algorithm> {
        self.0.iter().copied()
    }
}
