//! Reads somebody's route, in any usual notation.
