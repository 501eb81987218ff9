//! Grades a route.
