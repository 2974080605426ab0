//! Easing, angles and noise. The sine is approximated to keep libm out of the board's download.

use kurbo::Vec2;

pub fn mix(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// Like `f64::clamp`, but never panics and never gives NaN, since a box can have any size.
pub fn clamp(value: f64, low: f64, high: f64) -> f64 {
    value.max(low).min(high)
}

/// How far `value` has come from `start` to `end`, from 0 to 1.
pub fn progress(value: f64, start: f64, end: f64) -> f64 {
    clamp((value - start) / (end - start), 0.0, 1.0)
}

pub fn ease(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}

/// A parabola: 0 at both ends and 1 halfway.
pub fn arch(share: f64) -> f64 {
    4.0 * share * (1.0 - share)
}

/// The sine of an angle in whole turns, to about a thousandth.
pub fn sine(turns: f64) -> f64 {
    let half = 2.0 * (turns - (turns + 0.5).floor());
    let parabola = 4.0 * half * (1.0 - half.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// The unit vector at an angle in whole turns, clockwise from the right.
pub fn heading(turns: f64) -> Vec2 {
    Vec2::new(sine(turns + 0.25), sine(turns))
}

/// The unit vector along `vector`, or zero for a zero vector.
pub fn direction(vector: Vec2) -> Vec2 {
    vector / vector.length().max(1e-9)
}

/// Pseudo-random numbers for wood grain and ripples, the same on every device.
pub struct Noise(pub u32);

impl Noise {
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        mix(low, high, f64::from(self.0 >> 16) / 65536.0)
    }
}
