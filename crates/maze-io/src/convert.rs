//! Writes a maze in any format, and says what the format cannot hold.
