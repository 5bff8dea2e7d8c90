//! The guards' barks, in speech bubbles.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use macroquad::prelude::Rect;

use super::characters::{GuardVisual, overhead};
use super::context::DrawContext;
use super::curves::{ease_out, smoothstep};
use super::indicators::ICON_SIZE;
use super::painter::{Align, Face, Painter, TextStyle};
use super::palette::{self, faded};
use crate::geom::{Vec2, vec2};
use crate::level::Role;
use crate::sim::{Event, Noise, Sim};

const MAX_BUBBLES: usize = 3;
const MIN_SECONDS: f32 = 1.6;
const SECONDS_PER_LETTER: f32 = 0.04;
/// The key of the lines that a role falls back on.
const FALLBACK_KEY: &str = "otherwise";

/// By role, then by what they are about.
static LINES: LazyLock<BTreeMap<String, BTreeMap<String, Vec<String>>>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/text/barks.toml")).expect("the barks are valid TOML")
});

fn lines(role: Role, about: &str) -> &'static [String] {
    let of_role = &LINES[<&str>::from(role)];
    of_role.get(about).unwrap_or(&of_role[FALLBACK_KEY])
}

struct Bubble {
    /// An index into the level's guards.
    speaker: Option<usize>,
    role: Role,
    /// It follows the speaker only while the speaker is visible, so as not to give a position away.
    pos: Vec2,
    line: &'static str,
    age: f32,
}

#[derive(Default)]
pub struct Speech {
    bubbles: Vec<Bubble>,
    /// How often each bark has been said, so that its lines rotate.
    line_counters: BTreeMap<(&'static str, &'static str), usize>,
}

impl Speech {
    pub fn observe(&mut self, sim: &Sim, event: &Event) {
        let (speaker, role, pos, about) = match *event {
            Event::Bark { guard, role, pos, about } => (
                sim.level().guards.binary_search_by_key(&guard, |placed| placed.id).ok(),
                role,
                pos,
                about.into(),
            ),
            Event::Noise { kind: Noise::Yowl, pos, .. } => (None, Role::Cat, pos, "yowl"),
            _ => return,
        };
        if pos.distance(sim.burglar().pos) > sim.tuning().throw_reach_across + 2.0 {
            return;
        }
        // Otherwise every level would open with the same lines.
        let first_line = sim.seconds() as usize;
        let (lines, counter) =
            (lines(role, about), self.line_counters.entry((role.into(), about)).or_insert(first_line));
        *counter += 1;
        self.bubbles.retain(|bubble| bubble.speaker != speaker);
        if self.bubbles.len() == MAX_BUBBLES {
            self.bubbles.remove(0);
        }
        self.bubbles.push(Bubble {
            speaker,
            role,
            pos,
            line: &lines[(*counter - 1) % lines.len()],
            age: 0.0,
        });
    }

    pub fn clear(&mut self) {
        self.bubbles.clear();
    }

    pub fn draw(&mut self, ctx: &DrawContext, visuals: &[GuardVisual], painter: &mut Painter) {
        let mut occupied = [Rect::default(); MAX_BUBBLES];
        for (index, bubble) in self.bubbles.iter_mut().enumerate() {
            bubble.age += ctx.frame.dt;
            let seen = bubble.speaker.filter(|&speaker| visuals[speaker].opacity > 0.5);
            if let Some(guard) = seen.map(|speaker| &ctx.guards[speaker]) {
                bubble.pos = ctx.interpolate(guard.prev_pos, guard.pos);
            }
            if ctx.is_visible(bubble.pos, 2.0) {
                occupied[index] = bubble.draw(ctx, painter, seen.is_some(), &occupied[..index]);
            }
        }
        self.bubbles.retain(|bubble| bubble.age < bubble.seconds());
    }
}

impl Bubble {
    fn seconds(&self) -> f32 {
        MIN_SECONDS + SECONDS_PER_LETTER * self.line.len() as f32
    }

    /// Light on dark for an unseen speaker, and dark on light for a visible one.
    fn draw(&self, ctx: &DrawContext, painter: &mut Painter, seen: bool, occupied: &[Rect]) -> Rect {
        let unit = ctx.ui_scale() * ctx.frame.display.text_scale;
        let opacity =
            smoothstep(0.0, 0.08, self.age) * smoothstep(self.seconds(), self.seconds() - 0.3, self.age);
        let (ink, paper, face) = match seen {
            true => (palette::INK, palette::PAPER, Face::Regular),
            false => (palette::PAPER, palette::NIGHT, Face::Italic),
        };
        let style = TextStyle::new(15.0 * unit).face(face).align(Align::Centre).colour(faded(ink, opacity));
        let padding = vec2(9.0, 4.0) * unit;
        let size = painter.measure(self.line, style) + 2.0 * padding;

        let mouth = match seen {
            true => {
                ctx.to_window(overhead(self.pos, self.role)) - Vec2::Y * 1.25 * ICON_SIZE * ctx.ui_scale()
            }
            false => ctx.to_window(self.pos - Vec2::Y * 0.3),
        };
        let tail = (3.0 + 5.0 * ease_out(self.age / 0.15)) * unit;
        let margin = Vec2::splat(6.0 * unit);
        let corner = (mouth - vec2(size.x / 2.0, size.y + tail)).min(ctx.window - size - margin).max(margin);
        let mut rect = Rect::new(corner.x, corner.y, size.x, size.y);
        let away = if rect.y > 3.0 * size.y { -1.0 } else { 1.0 };
        while occupied.iter().any(|other| other.overlaps(&rect)) {
            rect.y += away * size.y / 4.0;
        }

        let (paper, edge) =
            (faded(paper, 0.95 * opacity), faded(if seen { ink } else { palette::MIST }, opacity));
        painter.shapes(|shapes| {
            shapes.rounded(rect, 9.0 * unit, paper);
            shapes.rounded_outline(rect, 9.0 * unit, 1.3 * unit, edge);
            if rect.bottom() < mouth.y
                && (rect.x + 14.0 * unit..rect.right() - 14.0 * unit).contains(&mouth.x)
            {
                let [left, right] = [-5.0, 5.0].map(|side| vec2(mouth.x + side * unit, rect.bottom()));
                let (tip, overlap) = (vec2(mouth.x, rect.bottom() + tail), Vec2::Y * 1.5 * unit);
                shapes
                    .gradient_triangle([left - overlap, right - overlap, tip].map(|corner| (corner, paper)));
                shapes.line(left, tip, 1.3 * unit, edge);
                shapes.line(right, tip, 1.3 * unit, edge);
            }
        });
        painter.text(self.line, vec2(rect.center().x, rect.y + padding.y), style);
        rect
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::sim::Bark;

    #[test]
    fn every_role_has_short_lines_for_every_bark_and_no_unknown_keys() {
        let known: Vec<&str> = Bark::iter().map(Into::into).chain([FALLBACK_KEY, "yowl"]).collect();
        for role in Role::iter() {
            for about in &known {
                assert!(!lines(role, about).is_empty(), "{role} {about}");
                assert!(lines(role, about).iter().all(|line| line.chars().count() <= 48), "{role} {about}");
            }
            for about in LINES[<&str>::from(role)].keys() {
                assert!(known.contains(&about.as_str()), "{role} has lines for `{about}`, which is no bark");
            }
        }
    }
}
