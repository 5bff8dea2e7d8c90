//! The map of what the player has seen, and the symbols of its legend.

use macroquad::prelude::{Color, Rect};

use super::blueprint::{hangs_across, walled_sides};
use super::camera::{Viewport, window_size};
use super::characters::GuardVisual;
use super::fog_of_war::FogOfWar;
use super::painter::Painter;
use super::palette::{self, CHALK, faded};
use super::props::pickup_art;
use super::structure::{Structure, StructureMap};
use super::tracks::Tracks;
use crate::geom::{Area, Vec2, cell_of, centre_of, direction};
use crate::level::Tile;
use crate::sim::objects::{Door, Exit, Pickup, Shield, Zone};
use crate::sim::{GuardState, Sim, Traits, Whereabouts};

/// The map never spans fewer tiles, so that one room does not fill it.
const MIN_MAP_TILES: f32 = 16.0;

#[derive(Clone, Copy)]
pub enum MapSymbol {
    Icon(&'static str),
    Line(Color),
    Dots(Color),
}

impl MapSymbol {
    pub const LEGEND: [(Self, &str); 14] = [
        (Self::Icon("boomerang"), "You"),
        (Self::Icon("exit"), "Way out"),
        (Self::Icon("prize-gem"), "Loot"),
        (Self::Icon("key"), "Key"),
        (Self::Icon("guard"), "Last seen"),
        (Self::Dots(palette::ROSE), "Patrol"),
        (Self::Line(palette::BRASS), "Door"),
        (Self::Line(palette::GLOW), "Secret door"),
        (Self::Line(palette::VIOLET), "Curtain"),
        (Self::Line(palette::PAPER), "Shield"),
        (Self::Icon("hook"), "Hook"),
        (Self::Icon("wardrobe-empty"), "Hiding place"),
        (Self::Icon("stairs-up"), "Stairs"),
        (Self::Icon("letter"), "Letter"),
    ];
}

/// What the player knows of the house.
pub struct Knowledge<'a> {
    pub structures: &'a StructureMap,
    pub fog: &'a FogOfWar,
    pub tracks: &'a Tracks,
    pub guards: &'a [GuardVisual],
}

/// The explored part of the level, with its doors, loot and exits, and the burglar.
pub fn draw(sim: &Sim, known: Knowledge, painter: &mut Painter, rect: Rect) -> Viewport {
    let (Knowledge { structures, fog, tracks, guards }, query) = (known, sim.query());
    let floors = || fog.cells().filter(|&cell| structures.at(cell).has_floor());
    let exits = sim.level_data().objects_with::<Exit>().iter().map(|exit| exit.pos);
    let grow = |all: Area, point: Vec2| Area { min: all.min.min(point), max: all.max.max(point) };
    let bounds =
        floors().map(centre_of).chain(exits.clone()).fold(Area::around(sim.burglar().pos, Vec2::ZERO), grow);
    let scale = (rect.size() / (bounds.size() + 3.0).max(Vec2::splat(MIN_MAP_TILES))).min_element();
    let viewport = Viewport { origin: rect.center() - bounds.centre() * scale, scale };

    let line = (scale / 9.0).clamp(1.0, 2.5);
    painter.shapes(|shapes| {
        for cell in floors() {
            let shade = match sim.level().tile(cell) {
                _ if structures.at(cell) == Structure::Pillar => 0.6,

                Tile::Low => 0.36,
                Tile::Carpet => 0.2,
                _ => 0.13,
            };
            let corner = viewport.to_window(cell.as_vec2());
            shapes.rect(Rect::new(corner.x, corner.y, scale, scale), faded(CHALK, shade));
        }
        for [from, to] in floors().flat_map(|cell| walled_sides(cell, structures)) {
            let overshoot = (to - from) * line / 2.0;
            shapes.line(
                viewport.to_window(from) - overshoot,
                viewport.to_window(to) + overshoot,
                line,
                CHALK,
            );
        }
        for &door in
            sim.level_data().objects_with::<Door>().iter().filter(|&&door| fog.knows_door(sim.query(), door))
        {
            let (cell, colour) =
                (cell_of(door.pos), if sim.query().is_secret(door) { palette::GLOW } else { palette::BRASS });
            let half = if structures.door_is_horizontal(cell) { Vec2::X } else { Vec2::Y } / 2.0;
            let [from, to] = [-half, half].map(|end| viewport.to_window(centre_of(cell) + end));
            shapes.line(from, to, 2.0 * line, faded(colour, 0.8));
        }
        let mut stroke = |centre: Vec2, half: Vec2, colour| {
            shapes.line(
                viewport.to_window(centre - half),
                viewport.to_window(centre + half),
                2.0 * line,
                colour,
            )
        };
        for cell in floors().filter(|&cell| sim.level().tile(cell) == Tile::Curtain) {
            stroke(
                centre_of(cell),
                if hangs_across(sim.level(), cell) { Vec2::X } else { Vec2::Y } / 2.0,
                palette::VIOLET,
            );
        }
        for (object, shield) in query.each::<Shield>().filter(|(object, _)| fog.has_seen(cell_of(object.pos)))
        {
            stroke(object.pos, direction(shield.facing).perp() * 0.6, palette::PAPER);
        }
        for ghost in last_seen(guards) {
            stroke(ghost.pos + direction(ghost.facing) * 0.8, direction(ghost.facing) * 0.5, palette::ROSE);
        }
        for pos in
            floors().filter(|&cell| fog.scouted_ago(cell).is_some()).flat_map(|cell| tracks.marks_in(cell))
        {
            shapes.disc(viewport.to_window(pos), 0.7 * line, palette::ROSE);
        }
    });

    let size = (scale * 1.3).max(window_size().min_element() / 40.0);
    let mut mark = |name, pos| painter.icon(name, viewport.to_window(pos), size, palette::WHITE);
    let is_gadget = |object| {
        !query.has::<Pickup>(object)
            && !query.has::<Door>(object)
            && !query.has::<Zone>(object)
            && !query.has::<Shield>(object)
            && !query.is_house_light(object)
    };
    for &object in query
        .level_data
        .objects()
        .iter()
        .filter(|&&object| fog.has_seen(cell_of(object.pos)) && is_gadget(object))
    {
        query.kind(object).variant.art.iter().for_each(|art| mark(art.name(false), object.pos));
    }
    last_seen(guards).for_each(|ghost| mark("guard", ghost.pos));
    for &object in sim.level_data().objects_with::<Pickup>() {
        if sim.query().is_at(object, Whereabouts::InPlace) && fog.has_seen(cell_of(object.pos)) {
            mark(pickup_art(sim.query(), object), object.pos);
        }
    }
    exits.for_each(|pos| mark("exit", pos));
    mark("boomerang", sim.burglar().pos);
    viewport
}

/// Of those who keep watch, which a cat does not.
fn last_seen(guards: &[GuardVisual]) -> impl Iterator<Item = GuardState> {
    guards.iter().filter_map(|guard| guard.last_seen).filter(|ghost| Traits::of(ghost.role).guards)
}
