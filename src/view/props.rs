//! The level's objects: in colour where they are lit, and in chalk where they have been seen.

use macroquad::prelude::Color;

use super::context::DrawContext;
use super::curves::{smoothstep, wobble};
use super::palette::{self, UnlitColours, faded, mix};
use super::sprites::{Sprite, SpriteImage, SpriteStyle, Sprites, light_tint, visibility};
use crate::geom::{Vec2, cell_of, centre_of, vec2};
use crate::level::{Door, LightKind, Loot, LootLook};
use crate::sim::Whereabouts;

/// No prop reaches more tiles from its position.
const MAX_PROP_EXTENT: f32 = 1.5;
const SECONDS_BETWEEN_GLINTS: f32 = 2.2;

pub fn loot_art(loot: &Loot) -> &'static str {
    let choices: &[&str] = match loot.look {
        LootLook::Any if loot.heavy => &["prize-heavy"],
        LootLook::Any if loot.prize => &["prize-gem", "prize-crown"],
        LootLook::Any if loot.small => &["loot-ring", "loot-necklace", "loot-purse"],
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
    choices[loot.id as usize % choices.len()]
}

pub fn draw(ctx: &DrawContext, sprites: &mut Sprites) {
    let (level, state) = (ctx.sim.level(), ctx.sim.state());
    let chalk = Color::from_vec((UnlitColours::at(ctx.frame.display.brightness).chalk * 1.5).extend(1.0));
    let mut props = PropDrawer { ctx, sprites, chalk };

    level.exits.iter().for_each(|exit| props.exit(exit.area.centre()));
    level.doors.iter().enumerate().for_each(|(index, door)| props.door(index, door));
    for (switch, &flipped) in level.switches.iter().zip(&state.switch_flipped) {
        props.prop(if flipped { "switch-down" } else { "switch-up" }, switch.pos);
    }
    let hiding_in = ctx.sim.burglar().wardrobe;
    for (index, wardrobe) in level.wardrobes.iter().enumerate() {
        props.wardrobe(wardrobe.pos, hiding_in == Some(index));
    }
    level.clocks.iter().for_each(|clock| props.prop("clock", clock.pos));
    for (index, plant) in level.plants.iter().enumerate() {
        match state.plant_glows(index) {
            true => props.light_source(["plant-glowing", "plant-dim"], plant.pos, palette::GLOW, 1.7),
            false => props.prop("plant-dim", plant.pos),
        }
    }
    for (light, &on) in level.lights.iter().zip(&state.light_on) {
        match (light.kind, on) {
            (LightKind::Candle, true) => {
                props.light_source(["candle-on", "candle-off"], light.pos, palette::EMBER, 1.3)
            }
            (LightKind::Lamp, true) => {
                props.light_source(["lamp-on", "lamp-off"], light.pos, palette::FLAME, 1.9)
            }
            (LightKind::Candle, false) => props.prop("candle-off", light.pos),
            (LightKind::Lamp, false) => props.prop("lamp-off", light.pos),
            (LightKind::Moon, _) => {}
        }
    }
    for (loot, _) in level.loot.iter().zip(&state.loot).filter(|(_, at)| **at == Whereabouts::InPlace) {
        props.pickup(loot_art(loot), loot.pos, loot.id);
    }
    for (key, _) in level.keys.iter().zip(&state.keys).filter(|(_, at)| **at == Whereabouts::InPlace) {
        props.pickup("key", key.pos, key.id);
    }
}

struct PropDrawer<'a> {
    ctx: &'a DrawContext<'a>,
    sprites: &'a mut Sprites,
    chalk: Color,
}

impl PropDrawer<'_> {
    fn prop(&mut self, name: &'static str, pos: Vec2) {
        if self.ctx.is_visible(pos, MAX_PROP_EXTENT) {
            let opacity = self.draw_lit(Sprite::new(SpriteImage::Prop(name), pos));
            self.draw_chalk(Sprite::new(SpriteImage::Prop(name), pos), opacity, self.chalk);
        }
    }

    /// A prop that gives light: its lit art, and the unlit art for the blueprint.
    fn light_source(&mut self, [lit, unlit]: [&'static str; 2], pos: Vec2, colour: Color, halo: f32) {
        const FLAME: Vec2 = vec2(0.0, -0.18);
        if !self.ctx.is_visible(pos, MAX_PROP_EXTENT) {
            return;
        }
        let opacity = visibility(self.ctx.light.at(pos));
        let flicker = f32::from(self.ctx.frame.display.flicker) * wobble(self.ctx.time, pos.x + pos.y);
        self.sprites.add(Sprite::new(SpriteImage::Prop(lit), pos).tinted(faded(palette::WHITE, opacity)));
        self.sprites.add(Sprite::additive(
            SpriteImage::Halo,
            pos + FLAME,
            halo * (1.0 + 0.07 * flicker),
            faded(colour, 0.5 * opacity),
        ));
        self.draw_chalk(Sprite::new(SpriteImage::Prop(unlit), pos), opacity, self.chalk);
    }

    fn pickup(&mut self, name: &'static str, pos: Vec2, id: u32) {
        if !self.ctx.is_visible(pos, MAX_PROP_EXTENT) {
            return;
        }
        let sprite = Sprite::new(SpriteImage::Prop(name), pos);
        let opacity = visibility(self.ctx.light.at(pos));
        let phase = (self.ctx.time / SECONDS_BETWEEN_GLINTS + id as f32 * 0.37).fract();
        let glint = smoothstep(0.0, 0.1, phase) * smoothstep(0.28, 0.1, phase) * opacity;
        // It is drawn at full brightness in any light, so that it is never taken for decoration.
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

    fn wardrobe(&mut self, pos: Vec2, occupied: bool) {
        if !occupied {
            return self.prop("wardrobe-empty", pos);
        }
        let sprite = Sprite::new(SpriteImage::Prop("wardrobe-occupied"), pos);
        self.sprites.add(sprite.tinted(mix(palette::HIDDEN, palette::WHITE, 0.35)));
        self.draw_lit(sprite);
        self.sprites.add(sprite.styled(SpriteStyle::Outlined).tinted(palette::SKY));
    }

    /// An exit shows from the start, and pulses once the burglar may take it.
    fn exit(&mut self, pos: Vec2) {
        if !self.ctx.is_visible(pos, MAX_PROP_EXTENT) {
            return;
        }
        let sprite = Sprite { depth: Sprite::ON_FLOOR, ..Sprite::new(SpriteImage::Prop("exit"), pos) };
        let ready = self.ctx.sim.state().prizes_left == 0;
        let opacity = self.draw_lit(sprite);
        let colour = if ready { mix(self.chalk, palette::PAPER, 0.7) } else { self.chalk };
        self.sprites.add(sprite.styled(SpriteStyle::Chalk).tinted(faded(colour, 1.0 - opacity)));
        if ready {
            let pulse = 0.3 + 0.08 * (self.ctx.time * 3.0).sin();
            let halo = Sprite::additive(SpriteImage::Halo, pos, 2.2, faded(palette::SKY, pulse));
            self.sprites.add(Sprite { depth: Sprite::ON_FLOOR, ..halo });
        }
    }

    fn door(&mut self, index: usize, door: &Door) {
        let (ctx, pos) = (self.ctx, centre_of(door.cell));
        if !ctx.is_visible(pos, MAX_PROP_EXTENT) {
            return;
        }
        let sprite = |open| {
            let name = match (ctx.structures.door_is_horizontal(door.cell), open) {
                (true, true) => "door-across-open",
                (true, false) => "door-across-shut",
                (false, true) => "door-along-open",
                (false, false) => "door-along-shut",
            };
            Sprite { depth: pos.y - 0.45, ..Sprite::new(SpriteImage::Prop(name), pos) }
        };
        let open = ctx.sim.state().door_open[index];
        let lights = ctx.light.corner_lights(door.cell, ctx.sim.query());
        let opacity = visibility(lights.into_iter().reduce(glam::Vec4::max).unwrap_or_default());
        self.sprites.add(Sprite {
            colours: lights.map(|light| faded(light_tint(light, ctx), opacity)),
            ..sprite(open)
        });
        self.draw_chalk(sprite(ctx.fog.door_open(index)), opacity, self.chalk);
        if door.key.is_some() && !open {
            let padlock = Sprite::new(SpriteImage::Prop("padlock"), pos);
            self.sprites
                .add(padlock.tinted(faded(palette::WHITE, opacity.max(0.5 * ctx.fog.opacity(door.cell)))));
        }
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
