//! The library side of `stats`.
