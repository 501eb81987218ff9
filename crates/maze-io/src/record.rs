//! The JSON Lines records.
