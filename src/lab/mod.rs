//! Training, solving, matches and benchmarks.
