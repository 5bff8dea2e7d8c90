//! The level's objects: in colour where they are lit, and in chalk where they have been seen.

use macroquad::prelude::Color;

use super::context::DrawContext;
use super::curves::{smoothstep, wobble};
use super::exits;
use super::palette::{self, UnlitColours, faded, mix};
use super::sprites::{Sprite, SpriteImage, SpriteStyle, Sprites, light_tint, visibility};
use crate::geom::{Vec2, cell_of, direction, vec2};
use crate::level::classes::PropArt;
use crate::sim::objects::{
    Charge, Door, Exit, HidingPlace, Hook, Letter, Light, Loot, LootLook, Pickup, Sensor, Shield, Stairs,
    Trippable,
};
use crate::sim::{LightKind, Object, Whereabouts, WorldQuery};

/// No prop reaches more tiles from its position.
const MAX_PROP_EXTENT: f32 = 1.5;
const SECONDS_BETWEEN_GLINTS: f32 = 2.2;

/// The drawing of a key or a piece of loot.
pub fn pickup_art(query: WorldQuery, object: Object) -> &'static str {
    let Some(loot) = query.get::<Loot>(object) else {
        return query.kind(object).variant.art.as_ref().expect("every pickup has a drawing").name(false);
    };
    let small = query.get::<Pickup>(object).is_some_and(|pickup| pickup.fetchable);
    let choices: &[&str] = match loot.look {
        LootLook::Any if loot.heavy => &["prize-heavy"],
        LootLook::Any if loot.prize => &["prize-gem", "prize-crown"],
        LootLook::Any if small => &["loot-ring", "loot-necklace", "loot-purse"],
        LootLook::Any => &["loot-coins", "loot-goblet", "loot-candlestick"],
        LootLook::Coins => &["loot-coins"],
        LootLook::Purse => &["loot-purse"],
        LootLook::Ring => &["loot-ring"],
        LootLook::Goblet => &["loot-goblet"],
        LootLook::Candlestick => &["loot-candlestick"],
        LootLook::Necklace => &["loot-necklace"],
        LootLook::Gem => &["prize-gem"],
        LootLook::Crown => &["prize-crown"],
        LootLook::Statue => &["prize-heavy"],
        LootLook::Bottle => &["prize-bottle"],
        LootLook::Casket => &["prize-casket"],
        LootLook::Tureen => &["prize-tureen"],
        LootLook::Book => &["prize-book"],
        LootLook::Orchid => &["prize-orchid"],
        LootLook::Pendulum => &["prize-pendulum"],
        LootLook::Collar => &["prize-collar"],
    };
    choices[object.id.0 as usize % choices.len()]
}

pub fn draw(ctx: &DrawContext, sprites: &mut Sprites) {
    let query = ctx.sim.query();
    let chalk = Color::from_vec((UnlitColours::at(ctx.frame.display.brightness).chalk * 1.5).extend(1.0));
    let mut props = PropDrawer { ctx, sprites, chalk };
    let in_view = |objects: &[Object]| -> Vec<Object> {
        objects.iter().copied().filter(|object| ctx.is_visible(object.pos, MAX_PROP_EXTENT)).collect()
    };
    let hiding_in = ctx.sim.burglar().hiding_in;
    for object in in_view(query.level_data.objects()) {
        let Some(art) = &query.kind(object).variant.art else { continue };
        let (pos, on) = (object.pos, query.is_on(object));
        match query.get::<Light>(object).zip(art.halo) {
            Some((light, halo)) if on => props.light_source(art, pos, halo_colour(light.kind), halo),
            _ if query.has::<Pickup>(object) => {}
            _ if query.has::<Exit>(object) => {}
            _ if query.has::<Charge>(object) || query.has::<Hook>(object) => {
                props.ring_in_green(pos + Vec2::Y * 0.15, 1.0);
                props.prop(art.name(on), pos);
            }
            _ if query.has::<Letter>(object) => props.pickup(art.name(false), pos, object.id.0, false),
            _ if query.has::<Stairs>(object) => props.on_floor(art.name(false), pos),
            _ if query.has::<Trippable>(object) => props.switch(art, object),
            _ if query.is_secret(object) && !on => props.secret_door(art, object),
            _ if let Some(shield) = query.get::<Shield>(object) => props.shield(art, pos, shield.facing),
            _ if query.has::<Sensor>(object) && on => props.bright(art.name(true), pos),
            _ if query.has::<Door>(object) => props.door(art, object),
            _ if query.has::<HidingPlace>(object) && hiding_in == Some(object) => props.occupied(art, pos),
            _ => props.prop(art.name(on), pos),
        }
    }
    query
        .zones::<Exit>()
        .filter(|(_, area)| ctx.is_visible(area.centre(), area.size().max_element()))
        .for_each(|(exit, area)| exits::draw(ctx, props.sprites, exit, area));
    // Last, so that a pickup lies on top of whatever shares its row.
    for object in in_view(query.level_data.objects_with::<Pickup>()) {
        if query.is_at(object, Whereabouts::InPlace) {
            props.pickup(
                pickup_art(query, object),
                object.pos,
                object.id.0,
                query.responds_to_boomerang(object),
            );
        }
    }
}

fn halo_colour(kind: LightKind) -> Color {
    match kind {
        LightKind::Glow | LightKind::Plant => palette::GLOW,
        LightKind::Candle => palette::EMBER,
        LightKind::Lantern | LightKind::Lamp | LightKind::Moon => palette::FLAME,
    }
}

struct PropDrawer<'a> {
    ctx: &'a DrawContext<'a>,
    sprites: &'a mut Sprites,
    chalk: Color,
}

impl PropDrawer<'_> {
    fn prop(&mut self, name: &'static str, pos: Vec2) {
        let opacity = self.draw_lit(Sprite::new(SpriteImage::Prop(name), pos));
        self.draw_chalk(Sprite::new(SpriteImage::Prop(name), pos), opacity, self.chalk);
    }

    /// One that people stand on.
    fn on_floor(&mut self, name: &'static str, pos: Vec2) {
        let sprite = Sprite { depth: pos.y - 0.6, ..Sprite::new(SpriteImage::Prop(name), pos) };
        let opacity = self.draw_lit(sprite);
        self.draw_chalk(sprite, opacity, palette::PEARL);
    }

    /// A prop that gives light: its lit art, and the unlit art for the blueprint.
    fn light_source(&mut self, art: &'static PropArt, pos: Vec2, colour: Color, halo: f32) {
        const FLAME: Vec2 = vec2(0.0, -0.18);
        let opacity = visibility(self.ctx.light.at(pos));
        let flicker = f32::from(self.ctx.frame.display.flicker) * wobble(self.ctx.time, pos.x + pos.y);
        self.sprites
            .add(Sprite::new(SpriteImage::Prop(art.name(true)), pos).tinted(faded(palette::WHITE, opacity)));
        self.sprites.add(Sprite::additive(
            SpriteImage::Halo,
            pos + FLAME,
            halo * (1.0 + 0.07 * flicker),
            faded(colour, 0.5 * opacity),
        ));
        self.draw_chalk(Sprite::new(SpriteImage::Prop(art.name(false)), pos), opacity, self.chalk);
    }

    fn pickup(&mut self, name: &'static str, pos: Vec2, id: u32, fetchable: bool) {
        let sprite = Sprite::new(SpriteImage::Prop(name), pos);
        let opacity = visibility(self.ctx.light.at(pos));
        let phase = (self.ctx.time / SECONDS_BETWEEN_GLINTS + id as f32 * 0.37).fract();
        let glint = smoothstep(0.0, 0.1, phase) * smoothstep(0.28, 0.1, phase) * opacity;
        // It is drawn at full brightness in any light, so that it is never taken for decoration.
        if fetchable {
            self.ring_in_green(pos, 0.85);
        }
        let halo = Sprite::additive(SpriteImage::Halo, pos, 1.5, faded(palette::BRASS, 0.45 * opacity));
        self.sprites.add(Sprite { depth: sprite.depth, ..halo });
        self.sprites.add(sprite.tinted(faded(palette::WHITE, opacity)));
        let star = Sprite::additive(
            SpriteImage::Glint,
            pos + vec2(-0.1, -0.12),
            0.9 * glint,
            faded(palette::PAPER, glint),
        );
        self.sprites.add(Sprite { rotation: Vec2::from_angle(phase * 3.0), ..star });
        self.draw_chalk(sprite, opacity, faded(palette::BRASS, 0.75));
    }

    /// The hiding place that the burglar is in.
    fn occupied(&mut self, art: &'static PropArt, pos: Vec2) {
        let sprite = Sprite::new(SpriteImage::Prop(art.name(true)), pos);
        self.sprites.add(sprite.tinted(mix(palette::HIDDEN, palette::WHITE, 0.35)));
        self.draw_lit(sprite);
        self.sprites.add(sprite.styled(SpriteStyle::Outlined).tinted(palette::SKY));
    }

    /// The mark of what the boomerang can fetch, charge or hang on, once that has been seen.
    fn ring_in_green(&mut self, pos: Vec2, size: f32) {
        let opacity = self.ctx.fog.opacity(cell_of(pos)).max(f32::from(self.ctx.frame.fullbright));
        let ring = Sprite {
            depth: pos.y - 0.4,
            rotation: Vec2::from_angle(self.ctx.time * 1.5),
            pixel_snap: false,
            ..Sprite::new(SpriteImage::Icon("ring"), pos)
        };
        self.sprites.add(ring.sized(size).tinted(faded(palette::WHITE, 0.9 * opacity)));
    }

    /// A plate on the wall that it is in or under, or else a lever that stands on the floor.
    fn switch(&mut self, art: &'static PropArt, switch: Object) {
        let (query, cell, on) =
            (self.ctx.sim.query(), cell_of(switch.pos), self.ctx.sim.query().is_on(switch));
        let face = query.wall_faces(switch).and_then(|mut faces| faces.next());
        let (name, shown_at) = match self.ctx.structures.at(cell).has_floor() {
            false => (art.name(on), face.map_or(switch.pos, |face| face.lerp(switch.pos, 0.6))),
            true => (if on { "lever-down" } else { "lever-up" }, switch.pos),
        };
        let lit_at = face.unwrap_or(switch.pos);
        let (sprite, light) = (Sprite::new(SpriteImage::Prop(name), shown_at), self.ctx.light.at(lit_at));
        self.sprites.add(sprite.tinted(faded(light_tint(light, self.ctx), visibility(light))));
        self.draw_chalk(sprite, visibility(light), self.chalk);
    }

    fn door(&mut self, art: &'static PropArt, door: Object) {
        let (ctx, pos, cell) = (self.ctx, door.pos, cell_of(door.pos));
        let art = art.turned.as_deref().filter(|_| !ctx.structures.door_is_horizontal(cell)).unwrap_or(art);
        let sprite =
            |open| Sprite { depth: pos.y - 0.45, ..Sprite::new(SpriteImage::Prop(art.name(open)), pos) };
        let open = ctx.sim.query().is_on(door);
        let lights = ctx.light.corner_lights(cell, ctx.sim.query());
        let opacity = visibility(lights.into_iter().reduce(glam::Vec4::max).unwrap_or_default());
        self.sprites.add(Sprite {
            colours: lights.map(|light| faded(light_tint(light, ctx), opacity)),
            ..sprite(open)
        });
        self.draw_chalk(sprite(ctx.fog.door_open(door)), opacity, self.chalk);
        if ctx.sim.query().has_keyhole(door) && !open {
            let padlock = Sprite::new(SpriteImage::Prop("padlock"), pos);
            self.sprites.add(padlock.tinted(faded(palette::WHITE, opacity.max(0.5 * ctx.fog.opacity(cell)))));
        }
    }

    /// Only its cracks, which glow once they are found. The ground draws the wall.
    fn secret_door(&mut self, art: &'static PropArt, door: Object) {
        let (ctx, cell) = (self.ctx, cell_of(door.pos));
        if ctx.fog.knows_door(ctx.sim.query(), door) || ctx.frame.fullbright {
            let art =
                art.turned.as_deref().filter(|_| !ctx.structures.door_is_horizontal(cell)).unwrap_or(art);
            let fresh = smoothstep(2.0, 0.0, ctx.fog.scouted_ago(cell).unwrap_or(0.0));
            let sprite = Sprite {
                depth: door.pos.y - 0.45,
                ..Sprite::new(SpriteImage::Prop(art.name(false)), door.pos)
            };
            self.sprites.add(sprite.tinted(faded(palette::WHITE, 0.65 + 0.35 * fresh)));
            self.sprites.add(Sprite::additive(
                SpriteImage::Halo,
                door.pos,
                2.4,
                faded(palette::NEON, 0.5 * fresh),
            ));
        }
    }

    fn shield(&mut self, art: &'static PropArt, pos: Vec2, facing: f32) {
        self.draw_lit(Sprite { depth: pos.y - 0.01, ..Sprite::new(SpriteImage::Prop(art.name(false)), pos) });
        let plate = Sprite {
            rotation: direction(facing).perp(),
            pixel_snap: false,
            ..Sprite::new(SpriteImage::Prop("shield-plate"), pos)
        };
        let opacity = self.draw_lit(plate);
        self.draw_chalk(plate, opacity, palette::PEARL);
    }

    /// In its own colours in any light, once it has been seen.
    fn bright(&mut self, name: &'static str, pos: Vec2) {
        self.sprites.add(
            Sprite::new(SpriteImage::Prop(name), pos)
                .tinted(faded(palette::WHITE, self.ctx.fog.opacity(cell_of(pos)))),
        );
    }

    /// Returns the sprite's opacity.
    fn draw_lit(&mut self, sprite: Sprite) -> f32 {
        let light = self.ctx.light.at(sprite.pos);
        self.sprites.add(sprite.tinted(faded(light_tint(light, self.ctx), visibility(light))));
        visibility(light)
    }

    fn draw_chalk(&mut self, sprite: Sprite, opacity: f32, colour: Color) {
        let revealed = self.ctx.fog.opacity(cell_of(sprite.pos));
        self.sprites.add(sprite.styled(SpriteStyle::Chalk).tinted(faded(colour, revealed * (1.0 - opacity))));
    }
}
