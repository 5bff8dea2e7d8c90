//! The things of the house: painted where light falls on them, and sketched where he remembers them.

use macroquad::prelude::Color;

use super::curves::{smooth, waver};
use super::palette::{self, Tones, faded, mix};
use super::scene::Scene;
use super::sprites::{Art, Finish, Sprite, Sprites, lit_by, showing};
use crate::geom::{Vec2, cell_of, centre_of, vec2};
use crate::level::{Door, LightKind, Loot, LootLook};
use crate::sim::Whereabouts;

/// No prop reaches farther from its place.
const LARGEST: f32 = 1.5;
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

pub fn draw(scene: &Scene, sprites: &mut Sprites) {
    let (level, state) = (scene.sim.level(), scene.sim.state());
    let chalk = Color::from_vec((Tones::at(scene.frame.display.brightness).chalk * 1.5).extend(1.0));
    let mut props = Props { scene, sprites, chalk };

    level.exits.iter().for_each(|exit| props.exit(exit.area.centre()));
    level.doors.iter().enumerate().for_each(|(index, door)| props.door(index, door));
    for (switch, &flipped) in level.switches.iter().zip(&state.switch_flipped) {
        props.thing(if flipped { "switch-down" } else { "switch-up" }, switch.pos);
    }
    let hiding_in = scene.sim.burglar().wardrobe;
    for (index, wardrobe) in level.wardrobes.iter().enumerate() {
        props.wardrobe(wardrobe.pos, hiding_in == Some(index));
    }
    level.clocks.iter().for_each(|clock| props.thing("clock", clock.pos));
    for (index, plant) in level.plants.iter().enumerate() {
        match state.plant_glows(index) {
            true => props.source(["plant-glowing", "plant-dim"], plant.pos, palette::GLOW, 1.7),
            false => props.thing("plant-dim", plant.pos),
        }
    }
    for (light, &on) in level.lights.iter().zip(&state.light_on) {
        match (light.kind, on) {
            (LightKind::Candle, true) => {
                props.source(["candle-on", "candle-off"], light.pos, palette::EMBER, 1.3)
            }
            (LightKind::Lamp, true) => props.source(["lamp-on", "lamp-off"], light.pos, palette::FLAME, 1.9),
            (LightKind::Candle, false) => props.thing("candle-off", light.pos),
            (LightKind::Lamp, false) => props.thing("lamp-off", light.pos),
            (LightKind::Moon, _) => {}
        }
    }
    for (loot, _) in level.loot.iter().zip(&state.loot).filter(|(_, at)| **at == Whereabouts::InPlace) {
        props.treasure(loot_art(loot), loot.pos, loot.id);
    }
    for (key, _) in level.keys.iter().zip(&state.keys).filter(|(_, at)| **at == Whereabouts::InPlace) {
        props.treasure("key", key.pos, key.id);
    }
}

struct Props<'a> {
    scene: &'a Scene<'a>,
    sprites: &'a mut Sprites,
    chalk: Color,
}

impl Props<'_> {
    fn thing(&mut self, name: &'static str, pos: Vec2) {
        if self.scene.shows(pos, LARGEST) {
            let shown = self.paint(Sprite::new(Art::Prop(name), pos));
            self.sketch(Sprite::new(Art::Prop(name), pos), shown, self.chalk);
        }
    }

    /// Something that gives light: its drawing alight, and the one that he remembers it by.
    fn source(&mut self, [alight, unlit]: [&'static str; 2], pos: Vec2, colour: Color, halo: f32) {
        const FLAME: Vec2 = vec2(0.0, -0.18);
        if !self.scene.shows(pos, LARGEST) {
            return;
        }
        let shown = showing(self.scene.light.at(pos));
        let flicker = f32::from(self.scene.frame.display.flicker) * waver(self.scene.time, pos.x + pos.y);
        self.sprites.add(Sprite::new(Art::Prop(alight), pos).tinted(faded(palette::WHITE, shown)));
        self.sprites.add(Sprite::shine(
            Art::Halo,
            pos + FLAME,
            halo * (1.0 + 0.07 * flicker),
            faded(colour, 0.5 * shown),
        ));
        self.sketch(Sprite::new(Art::Prop(unlit), pos), shown, self.chalk);
    }

    fn treasure(&mut self, name: &'static str, pos: Vec2, id: u32) {
        if !self.scene.shows(pos, LARGEST) {
            return;
        }
        let sprite = Sprite::new(Art::Prop(name), pos);
        let shown = showing(self.scene.light.at(pos));
        let beat = (self.scene.time / SECONDS_BETWEEN_GLINTS + id as f32 * 0.37).fract();
        let glint = smooth(0.0, 0.1, beat) * smooth(0.28, 0.1, beat) * shown;
        // It is drawn at full brightness in any light, so that it is never taken for decoration.
        let halo = Sprite::shine(Art::Halo, pos, 1.5, faded(palette::BRASS, 0.45 * shown));
        self.sprites.add(Sprite { depth: sprite.depth, ..halo });
        self.sprites.add(sprite.tinted(faded(palette::WHITE, shown)));
        let star =
            Sprite::shine(Art::Glint, pos + vec2(-0.1, -0.12), 0.9 * glint, faded(palette::PAPER, glint));
        self.sprites.add(Sprite { turn: Vec2::from_angle(beat * 3.0), ..star });
        self.sketch(sprite, shown, faded(palette::BRASS, 0.75));
    }

    fn wardrobe(&mut self, pos: Vec2, occupied: bool) {
        if !occupied {
            return self.thing("wardrobe-empty", pos);
        }
        let sprite = Sprite::new(Art::Prop("wardrobe-occupied"), pos);
        self.sprites.add(sprite.tinted(mix(palette::HIDDEN, palette::WHITE, 0.35)));
        self.paint(sprite);
        self.sprites.add(sprite.finished(Finish::Outlined).tinted(palette::SKY));
    }

    /// He knows his way out, so it shows from the start. It beckons once he may take it.
    fn exit(&mut self, pos: Vec2) {
        if !self.scene.shows(pos, LARGEST) {
            return;
        }
        let sprite = Sprite { depth: Sprite::ON_FLOOR, ..Sprite::new(Art::Prop("exit"), pos) };
        let ready = self.scene.sim.state().prizes_left == 0;
        let shown = self.paint(sprite);
        let colour = if ready { mix(self.chalk, palette::PAPER, 0.7) } else { self.chalk };
        self.sprites.add(sprite.finished(Finish::Sketched).tinted(faded(colour, 1.0 - shown)));
        if ready {
            let pulse = 0.3 + 0.08 * (self.scene.time * 3.0).sin();
            let halo = Sprite::shine(Art::Halo, pos, 2.2, faded(palette::SKY, pulse));
            self.sprites.add(Sprite { depth: Sprite::ON_FLOOR, ..halo });
        }
    }

    fn door(&mut self, index: usize, door: &Door) {
        let (scene, pos) = (self.scene, centre_of(door.cell));
        if !scene.shows(pos, LARGEST) {
            return;
        }
        let sprite = |open| {
            let name = match (scene.builds.door_runs_across(door.cell), open) {
                (true, true) => "door-across-open",
                (true, false) => "door-across-shut",
                (false, true) => "door-along-open",
                (false, false) => "door-along-shut",
            };
            Sprite { depth: pos.y - 0.45, ..Sprite::new(Art::Prop(name), pos) }
        };
        let open = scene.sim.state().door_open[index];
        let lights = scene.light.on_thing(door.cell, scene.sim.query());
        let shown = showing(lights.into_iter().reduce(glam::Vec4::max).unwrap_or_default());
        self.sprites
            .add(Sprite { colours: lights.map(|light| faded(lit_by(light, scene), shown)), ..sprite(open) });
        self.sketch(sprite(scene.memory.door_open(index)), shown, self.chalk);
        if door.key.is_some() && !open {
            let padlock = Sprite::new(Art::Prop("padlock"), pos);
            self.sprites.add(
                padlock.tinted(faded(palette::WHITE, shown.max(0.5 * scene.memory.strength(door.cell)))),
            );
        }
    }

    /// Says how much of it shows.
    fn paint(&mut self, sprite: Sprite) -> f32 {
        let light = self.scene.light.at(sprite.pos);
        self.sprites.add(sprite.tinted(faded(lit_by(light, self.scene), showing(light))));
        showing(light)
    }

    fn sketch(&mut self, sprite: Sprite, shown: f32, colour: Color) {
        let recalled = self.scene.memory.strength(cell_of(sprite.pos));
        self.sprites.add(sprite.finished(Finish::Sketched).tinted(faded(colour, recalled * (1.0 - shown))));
    }
}
