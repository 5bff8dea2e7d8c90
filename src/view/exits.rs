//! The ways out, each drawn to suit its place: a door or a window in the wall that it lies by, or else a hatch.

use super::context::DrawContext;
use super::palette::{self, faded, mix};
use super::sprites::{Sprite, SpriteImage, Sprites};
use super::structure::Structure;
use crate::geom::{Area, Cell, Vec2, cell_of};
use crate::sim::Object;
use crate::sim::objects::{Exit, Way};

/// An exit shows from the start, in the moonlight that comes in by it, and brightens once the burglar may take it.
pub fn draw(ctx: &DrawContext, sprites: &mut Sprites, exit: Object, area: Area) {
    let open = ctx.sim.query().is_on(exit);
    let ready = open && ctx.sim.state().prizes_left == 0;
    let wall = wall_beside(ctx, area);
    let (way, outward) = (
        ctx.sim.query().get::<Exit>(exit).map_or(Way::Any, |exit| exit.way),
        wall.map_or(Vec2::NEG_Y, |(side, _)| side.as_vec2()),
    );
    let name = match (way, wall) {
        (Way::Window, _) | (Way::Any, Some((_, Structure::Window))) => "exit-window",
        (Way::Door, _) | (Way::Any, Some(_)) => "exit-door",
        (Way::Gate, _) => "exit-gate",
        (Way::Hatch | Way::Any, _) => "exit",
    };
    let in_wall = name != "exit";
    let threshold = area.centre() + outward * area.size() / 2.0 * f32::from(in_wall);
    let strength = if ready {
        0.55 + 0.12 * (ctx.time * 3.0).sin() * f32::from(ctx.frame.display.flicker)
    } else {
        0.25
    };
    let on_floor = |sprite| Sprite { depth: Sprite::ON_FLOOR, ..sprite };
    sprites.add(on_floor(Sprite::additive(
        SpriteImage::Halo,
        threshold.lerp(area.centre(), 0.6),
        3.2,
        faded(palette::SKY, strength),
    )));
    let rotation = if in_wall { outward.perp() } else { Vec2::X };
    let sprite = Sprite {
        rotation,
        ..Sprite::new(SpriteImage::Prop(name), threshold + outward * 0.5 * f32::from(in_wall))
    };
    sprites.add(on_floor(sprite).tinted(if ready {
        palette::WHITE
    } else {
        mix(palette::HIDDEN, palette::WHITE, 0.5)
    }));
    if !open {
        sprites.add(on_floor(Sprite { art: SpriteImage::Prop("bars"), ..sprite }));
    }
}

/// The side of the area that lies against a wall, with what is there: a window for choice, and then the north.
fn wall_beside(ctx: &DrawContext, area: Area) -> Option<(Cell, Structure)> {
    let beyond = |side: Cell| {
        (side, ctx.structures.at(cell_of(area.centre() + side.as_vec2() * (area.size() / 2.0 + 0.5))))
    };
    let sides = [Cell::NEG_Y, Cell::Y, Cell::NEG_X, Cell::X]
        .map(beyond)
        .into_iter()
        .filter(|(_, structure)| !structure.has_floor());
    // A long side is the likelier way out than the end of a passage's mouth.
    sides.min_by_key(|&(side, structure)| {
        (structure != Structure::Window, area.size().dot(side.as_vec2().abs()).to_bits())
    })
}
