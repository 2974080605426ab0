//! The board as drawing commands: layout, hit testing and animation.
