//! What shows the player how a house is wired: a line from each source to all that it works, and the plates of triggers.

use super::context::DrawContext;
use super::curves::smoothstep;
use super::gpu::Batch;
use super::palette::{self, faded, mix};
use super::sprites::{Sprite, SpriteImage, SpriteStyle, Sprites, visibility};
use crate::geom::{Area, CORNERS, Vec2, cell_of, cells_between};
use crate::sim::objects::{Door, Hint, Loot, Source, Trigger, Zone};
use crate::sim::{Event, Object, Sim, Whereabouts};

/// A wire shows in full while the burglar or the pointer is this near its source, and fades by twice as far.
const NEAR_TILES: f32 = 2.5;
const PULSE_SECONDS: f32 = 1.2;
const DASH_TILES: f32 = 0.36;
const MAX_DASHES: usize = 4000;

/// The sources that have just changed, with the seconds since.
#[derive(Default)]
pub struct Wires(Vec<(Object, f32)>);

impl Wires {
    pub fn observe(&mut self, sim: &Sim, event: &Event) {
        if let Event::Toggled { object, .. } = *event
            && sim.query().has::<Source>(object)
        {
            self.0.retain(|&(other, _)| other != object);
            self.0.push((object, 0.0));
        }
    }

    pub fn draw(&mut self, ctx: &DrawContext, sprites: &mut Sprites, shapes: &mut Batch) {
        self.0.retain_mut(|(_, age)| {
            *age += ctx.frame.dt;
            *age < PULSE_SECONDS
        });
        let (query, mut dashes_left) = (ctx.sim.query(), MAX_DASHES);
        let pointer = ctx.frame.cursor.map(|cursor| ctx.viewport.to_world(cursor));
        for &source in query.level_data.objects_with::<Source>() {
            let area = query.get::<Zone>(source).map_or(Area::around(source.pos, Vec2::ZERO), |zone| zone.0);
            let is_plate = query.has::<Trigger>(source);
            if !ctx.is_visible(source.pos, area.size().max_element() + 1.0)
                || query.kind(source).class.row().unseen
            {
                continue;
            }
            // A trigger that only shows a hint or calls a guard is the story's, and stays out of sight.
            let targets: Vec<_> = query
                .final_targets(source)
                .into_iter()
                .filter(|&target| !query.has::<Hint>(target))
                .collect();
            if is_plate && !targets.is_empty() {
                draw_plate(ctx, shapes, area, query.is_on(source));
            }
            let nearness = |pos: Vec2| {
                smoothstep(2.0 * NEAR_TILES, NEAR_TILES, pos.distance(pos.clamp(area.min, area.max)))
            };
            let pulse =
                self.0.iter().find(|&&(other, _)| other == source).map(|&(_, age)| age / PULSE_SECONDS);
            let interest = nearness(ctx.burglar_pos()).max(pointer.map_or(0.0, nearness))
                * f32::from(!query.is_at(source, Whereabouts::Taken));
            let from_source = ctx.fog.opacity(cell_of(source.pos))
                * interest.max(pulse.map_or(0.0, |life| smoothstep(1.0, 0.6, life)));
            for target in targets {
                let opacity =
                    from_source.max(pointer.map_or(0.0, |pointer| traced_back(ctx, source, target, pointer)));
                if opacity == 0.0 {
                    continue;
                }
                draw_wire(ctx, shapes, [source.pos, target.pos], opacity, pulse, &mut dashes_left);
                // What lies in the unexplored dark is shown for what it is.
                if let Some(art) = &query.kind(target).variant.art {
                    let sprite = Sprite::new(SpriteImage::Prop(art.name(query.is_on(target))), target.pos)
                        .styled(SpriteStyle::Chalk);
                    sprites.add(sprite.tinted(faded(
                        palette::BRASS,
                        opacity * (1.0 - visibility(ctx.light.at(target.pos))),
                    )));
                }
            }
        }
    }
}

/// How plainly a wire shows when the player points at a gate to ask what works it. Loot keeps its surprises.
fn traced_back(ctx: &DrawContext, source: Object, target: Object, pointer: Vec2) -> f32 {
    let query = ctx.sim.query();
    let is_asked = query.has::<Door>(target) && !query.has::<Loot>(source);
    f32::from(is_asked)
        * ctx.fog.opacity(cell_of(target.pos))
        * smoothstep(1.5, 0.75, pointer.distance(target.pos))
}

/// Dashes along the axes, as wires are laid, and a ring where they end.
fn draw_wire(
    ctx: &DrawContext,
    shapes: &mut Batch,
    [from, to]: [Vec2; 2],
    opacity: f32,
    pulse: Option<f32>,
    dashes_left: &mut usize,
) {
    const RING: f32 = 0.62;
    let (offset, length) = (to - from, (to - from).abs().element_sum());
    let at = |along: f32| {
        from + offset.signum() * Vec2::new(along.min(offset.x.abs()), (along - offset.x.abs()).max(0.0))
    };
    let starts = (1..).map(|dash| dash as f32 * DASH_TILES).take_while(|&along| along < length - RING - 0.1);
    for along in starts.filter(|&along| ctx.is_visible(at(along), 1.0)).take(*dashes_left) {
        let spark = pulse.map_or(0.0, |life| smoothstep(0.25, 0.0, (along / length - 2.0 * life).abs()));
        let [from, to] = [along, along + DASH_TILES * 0.55].map(|along| ctx.to_window(at(along)));
        shapes.line(from, to, 4.0 * ctx.ui_scale(), faded(palette::INK, 0.6 * opacity));
        shapes.line(
            from,
            to,
            (1.8 + 2.0 * spark) * ctx.ui_scale(),
            faded(mix(palette::BRASS, palette::WHITE, spark), 0.9 * opacity),
        );
        *dashes_left -= 1;
    }
    shapes.ring(
        ctx.to_window(to),
        ctx.tiles_to_window(RING),
        1.8 * ctx.ui_scale(),
        faded(palette::BRASS, 0.9 * opacity),
    );
}

/// A brass-edged slab on each tile of floor that has been seen.
fn draw_plate(ctx: &DrawContext, shapes: &mut Batch, area: Area, is_down: bool) {
    let ((first, last), inset) = (ctx.visible_cells(), if is_down { 0.17 } else { 0.1 });
    for cell in cells_between(cell_of(area.min).max(first), cell_of(area.max - 1e-3).min(last))
        .filter(|&cell| !ctx.sim.level().tile(cell).stops_walkers())
    {
        let (min, max, opacity) = (
            cell.as_vec2().max(area.min) + inset,
            (cell.as_vec2() + 1.0).min(area.max) - inset,
            ctx.fog.opacity(cell).max(f32::from(ctx.frame.fullbright)),
        );
        let corners =
            CORNERS.map(|corner| ctx.to_window(min + (max - min).max(Vec2::ZERO) * corner.as_vec2()));
        shapes.gradient_quad(corners.map(|corner| (corner, faded(palette::INK, 0.3 * opacity))));
        for side in 0..4 {
            shapes.line(
                corners[side],
                corners[(side + 1) % 4],
                2.0 * ctx.ui_scale(),
                faded(palette::BRASS, 0.7 * opacity),
            );
        }
    }
}
