//! What the household says, in bubbles.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use macroquad::prelude::Rect;

use super::curves::{ease_out, smooth};
use super::figures::{Presence, overhead};
use super::painter::{Align, Face, Painter, TextStyle};
use super::palette::{self, faded};
use super::scene::Scene;
use super::signs::SIGN;
use crate::geom::{Vec2, vec2};
use crate::level::Role;
use crate::sim::{Event, Noise, Sim};

const MOST: usize = 3;
const MIN_SECONDS: f32 = 1.6;
const SECONDS_PER_LETTER: f32 = 0.04;
/// The key of the lines that a role falls back on.
const OTHERWISE: &str = "otherwise";

/// By role, then by what they are about.
static LINES: LazyLock<BTreeMap<String, BTreeMap<String, Vec<String>>>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/text/barks.toml")).expect("the remarks are valid TOML")
});

fn lines(role: Role, about: &str) -> &'static [String] {
    let of_role = &LINES[<&str>::from(role)];
    of_role.get(about).unwrap_or(&of_role[OTHERWISE])
}

struct Bubble {
    /// An index into the level's guards.
    speaker: Option<usize>,
    role: Role,
    /// It follows its speaker only while he can be seen, so as not to give him away.
    pos: Vec2,
    line: &'static str,
    age: f32,
}

#[derive(Default)]
pub struct Speech {
    bubbles: Vec<Bubble>,
    /// How often each thing has been said, so that the lines take turns.
    turns: BTreeMap<(&'static str, &'static str), usize>,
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
        // Or every level would open with the same lines.
        let first_turn = sim.seconds() as usize;
        let (lines, turn) =
            (lines(role, about), self.turns.entry((role.into(), about)).or_insert(first_turn));
        *turn += 1;
        self.bubbles.retain(|bubble| bubble.speaker != speaker);
        if self.bubbles.len() == MOST {
            self.bubbles.remove(0);
        }
        self.bubbles.push(Bubble { speaker, role, pos, line: &lines[(*turn - 1) % lines.len()], age: 0.0 });
    }

    pub fn clear(&mut self) {
        self.bubbles.clear();
    }

    pub fn draw(&mut self, scene: &Scene, presences: &[Presence], painter: &mut Painter) {
        let mut taken = [Rect::default(); MOST];
        for (index, bubble) in self.bubbles.iter_mut().enumerate() {
            bubble.age += scene.frame.dt;
            let seen = bubble.speaker.filter(|&speaker| presences[speaker].shown > 0.5);
            if let Some(guard) = seen.map(|speaker| &scene.guards[speaker]) {
                bubble.pos = scene.between(guard.prev_pos, guard.pos);
            }
            if scene.shows(bubble.pos, 2.0) {
                taken[index] = bubble.draw(scene, painter, seen.is_some(), &taken[..index]);
            }
        }
        self.bubbles.retain(|bubble| bubble.age < bubble.seconds());
    }
}

impl Bubble {
    fn seconds(&self) -> f32 {
        MIN_SECONDS + SECONDS_PER_LETTER * self.line.len() as f32
    }

    /// A voice from the dark is pale on dark, and one whose owner is seen is ink on paper.
    fn draw(&self, scene: &Scene, painter: &mut Painter, seen: bool, taken: &[Rect]) -> Rect {
        let unit = scene.unit() * scene.frame.display.text_scale;
        let opacity = smooth(0.0, 0.08, self.age) * smooth(self.seconds(), self.seconds() - 0.3, self.age);
        let (ink, paper, face) = match seen {
            true => (palette::INK, palette::PAPER, Face::Regular),
            false => (palette::PAPER, palette::NIGHT, Face::Italic),
        };
        let style = TextStyle::new(15.0 * unit).face(face).align(Align::Centre).colour(faded(ink, opacity));
        let padding = vec2(9.0, 4.0) * unit;
        let size = painter.measure(self.line, style) + 2.0 * padding;

        let mouth = match seen {
            true => scene.to_window(overhead(self.pos, self.role)) - Vec2::Y * 1.25 * SIGN * scene.unit(),
            false => scene.to_window(self.pos - Vec2::Y * 0.3),
        };
        let tail = (3.0 + 5.0 * ease_out(self.age / 0.15)) * unit;
        let margin = Vec2::splat(6.0 * unit);
        let corner =
            (mouth - vec2(size.x / 2.0, size.y + tail)).min(scene.window - size - margin).max(margin);
        let mut rect = Rect::new(corner.x, corner.y, size.x, size.y);
        let away = if rect.y > 3.0 * size.y { -1.0 } else { 1.0 };
        while taken.iter().any(|other| other.overlaps(&rect)) {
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
    fn everyone_has_a_short_line_for_every_remark_and_none_is_misfiled() {
        let known: Vec<&str> = Bark::iter().map(Into::into).chain([OTHERWISE, "yowl"]).collect();
        for role in Role::iter() {
            for about in &known {
                assert!(!lines(role, about).is_empty(), "{role} {about}");
                assert!(lines(role, about).iter().all(|line| line.chars().count() <= 48), "{role} {about}");
            }
            for about in LINES[<&str>::from(role)].keys() {
                assert!(
                    known.contains(&about.as_str()),
                    "{role} has lines for `{about}`, which nobody remarks"
                );
            }
        }
    }
}
