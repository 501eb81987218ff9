//! Describes a maze as a graph.
