//! Lines, arcs and rounded boxes. Their edges fade over a pixel, since multisampling would triple a frame.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::ops::Range;

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::Batch;
use crate::view::palette::faded;

const STEPS_A_CORNER: usize = 6;

impl Batch {
    /// A triangle with a colour at each corner and hard edges.
    pub fn wedge(&mut self, corners: [(Vec2, Color); 3]) {
        self.triangle(corners.map(|(pos, colour)| self.vertex(pos, self.white, colour)));
    }

    /// A quad with a colour at each corner and hard edges.
    pub fn patch(&mut self, corners: [(Vec2, Color); 4]) {
        self.quad(corners.map(|(pos, colour)| self.vertex(pos, self.white, colour)));
    }

    pub fn rect(&mut self, rect: Rect, colour: Color) {
        self.patch(Self::corners(rect).map(|corner| (corner, colour)));
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        self.fading_line((from, colour), (to, colour), width);
    }

    pub fn fading_line(&mut self, from: (Vec2, Color), to: (Vec2, Color), width: f32) {
        let across = (to.0 - from.0).normalize_or_zero().perp();
        self.band([(from.0, across, from.1), (to.0, across, to.1)], width);
    }

    /// Between two angles in radians, clockwise from east.
    pub fn arc(&mut self, centre: Vec2, radius: f32, angles: Range<f32>, width: f32, colour: Color) {
        let sweep = angles.end - angles.start;
        let steps = (sweep.abs() * (radius + width).sqrt()).ceil().clamp(1.0, 128.0);
        let station = |step: usize| {
            let outward = Vec2::from_angle(angles.start + sweep * step as f32 / steps);
            (centre + outward * radius, outward, colour)
        };
        for step in 0..steps as usize {
            self.band([station(step), station(step + 1)], width);
        }
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Color) {
        self.arc(centre, radius, 0.0..TAU, width, colour);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.rounded(
            Rect::new(centre.x - radius, centre.y - radius, 2.0 * radius, 2.0 * radius),
            radius,
            colour,
        );
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, colour: Color) {
        let (half, clear) = (self.pixel / 2.0, faded(colour, 0.0));
        for [(from, out_from), (to, out_to)] in outline(rect, radius) {
            let inner = [from - out_from * half, to - out_to * half];
            let outer = [from + out_from * half, to + out_to * half];
            self.wedge([(rect.center(), colour), (inner[0], colour), (inner[1], colour)]);
            self.patch([(inner[0], colour), (outer[0], clear), (outer[1], clear), (inner[1], colour)]);
        }
    }

    pub fn rounded_outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Color) {
        for ends in outline(rect, radius) {
            self.band(ends.map(|(pos, outward)| (pos, outward, colour)), width);
        }
    }

    /// A stroke between two ends, each a place, the unit vector across the stroke there, and a colour.
    fn band(&mut self, ends: [(Vec2, Vec2, Color); 2], width: f32) {
        let core = (width - self.pixel).max(0.0) / 2.0;
        let strength = (width / self.pixel).min(1.0);
        let rails =
            [(-core - self.pixel, 0.0), (-core, strength), (core, strength), (core + self.pixel, 0.0)];
        let corner = |end: usize, (offset, share): (f32, f32)| {
            let (pos, across, colour) = ends[end];
            (pos + across * offset, faded(colour, share))
        };
        for pair in rails.windows(2).filter(|pair| pair[0].0 < pair[1].0) {
            self.patch([corner(0, pair[0]), corner(1, pair[0]), corner(1, pair[1]), corner(0, pair[1])]);
        }
    }
}

/// The sides of a rounded box: for both ends of each, the place and the way out.
fn outline(rect: Rect, radius: f32) -> impl Iterator<Item = [(Vec2, Vec2); 2]> {
    const POINTS: usize = 4 * (STEPS_A_CORNER + 1);
    let radius = radius.min(rect.size().min_element() / 2.0).max(0.0);
    let reach = rect.size() / 2.0 - radius;
    let point = move |index: usize| {
        let (corner, step) = (index % POINTS / (STEPS_A_CORNER + 1), index % (STEPS_A_CORNER + 1));
        let outward = Vec2::from_angle(FRAC_PI_2 * (corner as f32 + step as f32 / STEPS_A_CORNER as f32));
        let quadrant = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)][corner];
        (rect.center() + reach * quadrant + outward * radius, outward)
    };
    (0..POINTS).map(move |index| [point(index), point(index + 1)])
}
