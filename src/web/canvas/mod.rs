//! Paints a scene on a canvas.
