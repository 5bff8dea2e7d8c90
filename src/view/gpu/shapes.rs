//! Lines, arcs and rounded boxes. Their edges fade over a pixel, since multisampling would triple a frame.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::ops::Range;

use macroquad::prelude::{Color, Rect, Vec2};

use super::batch::Batch;
use crate::view::palette::faded;

impl Batch {
    /// A triangle with a colour at each corner and hard edges.
    pub fn gradient_triangle(&mut self, corners: [(Vec2, Color); 3]) {
        self.triangle(corners.map(|(pos, colour)| self.vertex(pos, self.white, colour)));
    }

    /// A quad with a colour at each corner and hard edges.
    pub fn gradient_quad(&mut self, corners: [(Vec2, Color); 4]) {
        self.quad(corners.map(|(pos, colour)| self.vertex(pos, self.white, colour)));
    }

    pub fn rect(&mut self, rect: Rect, colour: Color) {
        self.gradient_quad(Self::corners(rect).map(|corner| (corner, colour)));
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        self.gradient_line((from, colour), (to, colour), width);
    }

    pub fn gradient_line(&mut self, from: (Vec2, Color), to: (Vec2, Color), width: f32) {
        let across = (to.0 - from.0).normalize_or_zero().perp();
        self.stroke([(from.0, across, from.1), (to.0, across, to.1)], width);
    }

    /// Between two angles in radians, clockwise from east.
    pub fn arc(&mut self, centre: Vec2, radius: f32, angles: Range<f32>, width: f32, colour: Color) {
        let sweep = angles.end - angles.start;
        let steps = (sweep.abs() * (radius + width).sqrt()).ceil().clamp(1.0, 128.0);
        let point_at = |step: usize| {
            let outward = Vec2::from_angle(angles.start + sweep * step as f32 / steps);
            (centre + outward * radius, outward, colour)
        };
        for step in 0..steps as usize {
            self.stroke([point_at(step), point_at(step + 1)], width);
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
        let (core, radius) = inner_rect(rect, radius);
        let (solid, fringe) = (radius - self.pixel / 2.0, radius + self.pixel / 2.0);
        if core.w > 0.0 && core.h > 0.0 {
            self.rect(core, colour);
        }
        for ends @ [from, to] in outline(core, radius / self.pixel) {
            let [inner, outer] = [solid, fringe].map(|away| ends.map(|(pos, outward)| pos + outward * away));
            if from.0 == to.0 {
                self.gradient_triangle([from.0, inner[0], inner[1]].map(|corner| (corner, colour)));
            } else {
                self.gradient_quad([from.0, inner[0], inner[1], to.0].map(|corner| (corner, colour)));
            }
            let clear = faded(colour, 0.0);
            self.gradient_quad([
                (inner[0], colour),
                (outer[0], clear),
                (outer[1], clear),
                (inner[1], colour),
            ]);
        }
    }

    pub fn rounded_outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Color) {
        let (core, radius) = inner_rect(rect, radius);
        for ends in outline(core, radius / self.pixel) {
            self.stroke(ends.map(|(pos, outward)| (pos + outward * radius, outward, colour)), width);
        }
    }

    /// A stroke between two ends, each a position, a unit normal and a colour.
    fn stroke(&mut self, ends: [(Vec2, Vec2, Color); 2], width: f32) {
        let core = (width - self.pixel).max(0.0) / 2.0;
        let strength = (width / self.pixel).min(1.0);
        let edges =
            [(-core - self.pixel, 0.0), (-core, strength), (core, strength), (core + self.pixel, 0.0)];
        let corner = |end: usize, (offset, alpha): (f32, f32)| {
            let (pos, across, colour) = ends[end];
            (pos + across * offset, faded(colour, alpha))
        };
        for pair in edges.windows(2).filter(|pair| pair[0].0 < pair[1].0) {
            self.gradient_quad([
                corner(0, pair[0]),
                corner(1, pair[0]),
                corner(1, pair[1]),
                corner(0, pair[1]),
            ]);
        }
    }
}

/// The box between the centres of a rounded one's corners, and the radius that fits.
fn inner_rect(rect: Rect, radius: f32) -> (Rect, f32) {
    let radius = radius.min(rect.size().min_element() / 2.0).max(0.0);
    (Rect::new(rect.x + radius, rect.y + radius, rect.w - 2.0 * radius, rect.h - 2.0 * radius), radius)
}

/// The segments of a rounded box: for both ends of each, the nearest inner point and the outward normal.
fn outline(core: Rect, radius_in_pixels: f32) -> impl Iterator<Item = [(Vec2, Vec2); 2]> {
    // So many keep it within a seventh of a pixel of the true curve.
    let steps = (1.5 * radius_in_pixels.sqrt()).ceil().clamp(1.0, 16.0) as usize;
    let (corners, turn) = (Batch::corners(core), Vec2::from_angle(FRAC_PI_2 / steps as f32));
    (0..4).flat_map(move |index| {
        let (corner, next) = (corners[index], corners[(index + 1) % 4]);
        let first = [Vec2::NEG_X, Vec2::NEG_Y, Vec2::X, Vec2::Y][index];
        let bend = (1..=steps).scan(first, move |outward, step| {
            let turned = if step == steps { first.perp() } else { turn.rotate(*outward) };
            Some([(corner, std::mem::replace(outward, turned)), (corner, turned)])
        });
        bend.chain((corner != next).then_some([(corner, first.perp()), (next, first.perp())]))
    })
}
