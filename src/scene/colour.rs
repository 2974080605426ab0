//! Colours, and the ones that a site may choose.

use super::curve::{clamp, mix};

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    /// A colour from `0xRRGGBB`.
    pub const fn hex(value: u32) -> Rgb {
        Rgb((value >> 16) as u8, (value >> 8) as u8, value as u8)
    }

    pub(super) fn mix(self, other: Rgb, share: f64) -> Rgb {
        let channel = |from: u8, to: u8| mix(from.into(), to.into(), share) as u8;
        Rgb(
            channel(self.0, other.0),
            channel(self.1, other.1),
            channel(self.2, other.2),
        )
    }

    /// Brightens no channel past white, so that the hue stays.
    pub(super) fn brighter(self, factor: f64) -> Rgb {
        let most = 255.0 / f64::from(self.0.max(self.1).max(self.2).max(1));
        Rgb(0, 0, 0).mix(self, factor.min(most))
    }

    pub(crate) const fn alpha(self, percent: u8) -> Ink {
        Ink {
            colour: self,
            percent,
        }
    }

    pub(super) fn faded(self, share: f64) -> Ink {
        self.alpha((clamp(share, 0.0, 1.0) * 100.0) as u8)
    }

    /// Nearer to white if it is pale, and to black if it is dark.
    pub(super) fn starker(self, share: f64) -> Rgb {
        let end = if self.lettering() == TAR { 255 } else { 0 };
        self.mix(Rgb(end, end, end), share)
    }

    /// Pale or dark, whichever can be read on this colour.
    pub(super) fn lettering(self) -> Rgb {
        let lightness = 3 * u32::from(self.0) + 6 * u32::from(self.1) + u32::from(self.2);
        if lightness > 1400 { TAR } else { CREAM }
    }
}

/// A colour and how opaque it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    pub colour: Rgb,
    pub percent: u8,
}

impl Ink {
    /// The colour as `#rrggbbaa`.
    pub fn css(self) -> String {
        let Rgb(red, green, blue) = self.colour;
        let alpha = (u32::from(self.percent) * 255 / 100) as u8;
        format!("#{red:02x}{green:02x}{blue:02x}{alpha:02x}")
    }
}

pub(super) const TAR: Rgb = Rgb::hex(0x24_1208);
pub(super) const CREAM: Rgb = Rgb::hex(0xff_f6df);
pub(super) const GOLD: Rgb = Rgb::hex(0xff_c93f);
pub(super) const BLOOD: Rgb = Rgb::hex(0xb3_1d12);
pub(super) const DEEP: Rgb = Rgb::hex(0x03_0d14);
pub(super) const OAK: Rgb = Rgb::hex(0x84_5029);
pub(super) const PINE: Rgb = Rgb::hex(0xd6_a868);
/// The plain board's deck. It is of middle lightness, so that both dark and pale pegs stand out.
pub(super) const PLAIN_DECK: Rgb = Rgb::hex(0x9f_8158);

/// The colours and theme of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// The pegs of sides a and b.
    pub sides: [Rgb; 2],
    /// Targets, arrows and marks.
    pub accent: Rgb,
    pub dark: bool,
    /// The plain board: flat colours of high contrast, and heavy lines.
    pub contrast: bool,
}

impl Default for Look {
    fn default() -> Look {
        Look {
            sides: [Rgb::hex(0xa3_2119), Rgb::hex(0xf7_efdb)],
            accent: Rgb::hex(0x0b_5876),
            dark: false,
            contrast: false,
        }
    }
}

/// The top and the bottom of the sea, in an exported picture.
pub(crate) const SEA: [Rgb; 2] = [Rgb::hex(0x2b_5a6b), Rgb::hex(0x17_394a)];
