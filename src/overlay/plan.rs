//! Tile coordinates and object ids, as Tiled has them.

use super::world_canvas::{MIN_LABELLED_TILE, WorldCanvas, label_style};
use crate::geom::{Area, cell_of, centre_of, vec2};
use crate::level::SwitchTarget;
use crate::sim::Sim;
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
    let level = sim.level();
    let mut frame = |area: Area, colour| {
        let rect = around(world.to_canvas(area.centre()), area.size() * world.viewport.scale);
        world.canvas.outline(rect, 0.0, 1.5, faded(colour, 0.7));
    };
    level.exits.iter().for_each(|exit| frame(exit.area, palette::GLOW));
    level.hints.iter().for_each(|hint| frame(hint.area, palette::MIST));
    for switch in &level.switches {
        let target = switch.target.map(|target| match target {
            SwitchTarget::Light(light) => level.lights[light].pos,
            SwitchTarget::Door(door) => centre_of(level.doors[door].cell),
        });
        world.line(switch.pos, target.unwrap_or(switch.pos), 1.0, palette::BRASS);
    }

    let mut tag = |id, pos, what: &str| {
        let what = if world.viewport.scale >= MIN_LABELLED_TILE { what } else { "" };
        world.tag(pos, 20.0, format!("#{id} {what}").trim_end(), palette::SKY);
    };
    level.exits.iter().for_each(|exit| tag(exit.id, exit.area.centre(), "exit"));
    level.hints.iter().for_each(|hint| tag(hint.id, hint.area.min + vec2(0.8, -0.2), "hint"));
    level.loot.iter().for_each(|loot| tag(loot.id, loot.pos, if loot.prize { "prize" } else { "loot" }));
    level.routes.iter().for_each(|route| tag(route.id, route.points[0], "route"));
    level.doors.iter().for_each(|door| tag(door.id, centre_of(door.cell), "door"));
    level.keys.iter().for_each(|key| tag(key.id, key.pos, "key"));
    level.lights.iter().for_each(|light| tag(light.id, light.pos, light.kind.into()));
    level.switches.iter().for_each(|switch| tag(switch.id, switch.pos, "switch"));
    level.wardrobes.iter().for_each(|wardrobe| tag(wardrobe.id, wardrobe.pos, "wardrobe"));
    level.plants.iter().for_each(|plant| tag(plant.id, plant.pos, "plant"));
    level.clocks.iter().for_each(|clock| tag(clock.id, clock.pos, "clock"));
}
