//! Tile coordinates and object ids, as Tiled has them.

use super::world_canvas::{MIN_LABELLED_TILE, WorldCanvas, label_style};
use crate::geom::{cell_of, direction, vec2};
use crate::sim::objects::{Exit, Hint, Shield, Source, Zone};
use crate::sim::{Sim, Whereabouts};
use crate::ui::around;
use crate::view::palette::{self, faded};

pub fn draw_grid(world: &mut WorldCanvas, sim: &Sim) {
    let tiles = &sim.level().tiles;
    let first = cell_of(world.visible.min).max(tiles.origin());
    let last = (cell_of(world.visible.max) + 1).min(tiles.origin() + tiles.size());
    let every =
        [1, 5, 10, 50].into_iter().find(|&every| every as f32 * world.viewport.scale >= MIN_LABELLED_TILE);
    let numbered = |number: &i32| number % every.unwrap_or(100) == 0;
    let (min, max, colour) = (first.as_vec2(), last.as_vec2(), faded(palette::WHITE, 0.13));
    for x in (first.x..last.x).filter(numbered) {
        world.line(vec2(x as f32, min.y), vec2(x as f32, max.y), 1.0, colour);
        let pos =
            vec2(world.to_canvas(vec2(x as f32 + 0.5, 0.0)).x, (world.to_canvas(min).y - 10.0).max(10.0));
        world.canvas.bright_text(&x.to_string(), pos, label_style(palette::PAPER));
    }
    for y in (first.y..last.y).filter(numbered) {
        world.line(vec2(min.x, y as f32), vec2(max.x, y as f32), 1.0, colour);
        let pos =
            vec2((world.to_canvas(min).x - 12.0).max(12.0), world.to_canvas(vec2(0.0, y as f32 + 0.5)).y);
        world.canvas.bright_text(&y.to_string(), pos, label_style(palette::PAPER));
    }
}

pub fn draw_ids(world: &mut WorldCanvas, sim: &Sim) {
    let query = sim.query();
    for (object, area) in query.zones::<Zone>() {
        let colour = if query.has::<Exit>(object) { palette::GLOW } else { palette::MIST };
        let rect = around(world.to_canvas(area.centre()), area.size() * world.viewport.scale);
        world.canvas.outline(rect, 0.0, 1.5, faded(colour, 0.7));
    }
    for [from, to] in query.wires() {
        world.line(from, to, 1.5, palette::BRASS);
        world.canvas.arrow(
            world.to_canvas(from.lerp(to, 0.6)),
            (to - from).normalize_or_zero(),
            14.0,
            palette::BRASS,
        );
    }
    for (object, shield) in query.each::<Shield>() {
        let normal = direction(shield.facing) * 0.8;
        world.line(object.pos - normal, object.pos + normal, 1.0, palette::SKY);
    }
    let mut tag = |id, pos, what: &str| {
        let what = if world.viewport.scale >= MIN_LABELLED_TILE { what } else { "" };
        world.tag(pos, 20.0, format!("#{id} {what}").trim_end(), palette::SKY);
    };
    sim.level().routes.iter().for_each(|route| tag(route.id, route.points[0], "route"));
    for &object in
        query.level_data.objects().iter().filter(|&&object| !query.is_at(object, Whereabouts::OnBelt))
    {
        // A hint's tag is in its corner, as other objects stand in its middle.
        let corner = query.get::<Zone>(object).filter(|_| query.has::<Hint>(object));
        let pos = corner.map_or(object.pos, |zone| zone.0.min + vec2(0.8, -0.2));
        let state = if query.has::<Source>(object) && query.is_on(object) { ": on" } else { "" };
        tag(object.id, pos, &format!("{}{state}", query.kind(object).variant.name));
    }
}
