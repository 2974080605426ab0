//! The exports of the engine module.
