//! The guards' barks, in speech bubbles.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use macroquad::prelude::Rect;

use super::labels::{Label, padded_size};
use super::space::{Space, square};
use crate::geom::Vec2;
use crate::level::Role;
use crate::sim::{Event, Noise, Sim};
use crate::view::characters::GuardVisual;
use crate::view::context::DrawContext;
use crate::view::curves::smoothstep;
use crate::view::painter::{Face, TextStyle};
use crate::view::palette::{self, faded};

/// One speaks at a time, or words bury a close encounter. Another may cut in after this long.
const FLOOR_SECONDS: f32 = 1.2;
const MIN_SECONDS: f32 = 1.6;
const SECONDS_PER_LETTER: f32 = 0.04;
/// The key of the lines that a role falls back on.
const FALLBACK_KEY: &str = "otherwise";

/// By role, then by what they are about.
static LINES: LazyLock<BTreeMap<String, BTreeMap<String, Vec<String>>>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/text/barks.toml")).expect("the barks are valid TOML")
});

fn lines(role: Role, about: &str) -> &'static [String] {
    let of_role = &LINES[<&str>::from(role)];
    of_role.get(about).unwrap_or(&of_role[FALLBACK_KEY])
}

struct Bubble {
    /// An index into the level's guards.
    speaker: Option<usize>,
    /// It follows the speaker only while the speaker is visible, so as not to give a position away.
    pos: Vec2,
    line: &'static str,
    age: f32,
    slot: usize,
}

#[derive(Default)]
pub struct Speech {
    bubble: Option<Bubble>,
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
        let interrupts = |bubble: &Bubble| bubble.speaker != speaker && bubble.age < FLOOR_SECONDS;
        let is_far = pos.distance(sim.burglar().pos) > sim.tuning().throw_reach_across + 2.0;
        if is_far || self.bubble.as_ref().is_some_and(interrupts) {
            return;
        }
        // Otherwise every level would open with the same lines.
        let first_line = sim.seconds() as usize;
        let (lines, counter) =
            (lines(role, about), self.line_counters.entry((role.into(), about)).or_insert(first_line));
        *counter += 1;
        let line = lines[(*counter - 1) % lines.len()].as_str();
        self.bubble = Some(Bubble { speaker, pos, line, age: 0.0, slot: Space::ABOVE });
    }

    pub fn clear(&mut self) {
        self.bubble = None;
    }

    /// `bounds_of` gives the part of the window that a guard who is shown takes up, with the sign above.
    pub fn lay_out(
        &mut self,
        ctx: &DrawContext,
        visuals: &[GuardVisual],
        bounds_of: impl Fn(usize) -> Rect,
        space: &mut Space,
    ) -> Option<Label> {
        self.bubble.take_if(|bubble| bubble.age + ctx.frame.dt >= bubble.seconds());
        let bubble = self.bubble.as_mut()?;
        bubble.age += ctx.frame.dt;
        let seen = bubble.speaker.filter(|&speaker| visuals[speaker].shown() > 0.5);
        bubble.pos = seen.map_or(bubble.pos, |speaker| ctx.guards[speaker].pos);
        let anchor = seen.map_or(square(ctx.to_window(bubble.pos), ctx.tiles_to_window(0.4)), bounds_of);
        let margin = if ctx.is_on_another_floor(bubble.pos) { 0.0 } else { 2.0 };
        ctx.is_visible(bubble.pos, margin).then(|| bubble.label(ctx, anchor, seen.is_some(), space))?
    }
}

impl Bubble {
    fn seconds(&self) -> f32 {
        MIN_SECONDS + SECONDS_PER_LETTER * self.line.len() as f32
    }

    /// Light on dark for an unseen speaker, and dark on light for a visible one.
    fn label(&mut self, ctx: &DrawContext, anchor: Rect, seen: bool, space: &mut Space) -> Option<Label> {
        let opacity =
            smoothstep(0.0, 0.08, self.age) * smoothstep(self.seconds(), self.seconds() - 0.3, self.age);
        let (ink, paper, edge, face) = match seen {
            true => (palette::INK, palette::PAPER, palette::INK, Face::Regular),
            false => (palette::PAPER, palette::NIGHT, palette::MIST, Face::Italic),
        };
        let style = TextStyle::new(15.0 * ctx.text_scale()).face(face).colour(faded(ink, opacity));
        let rect = space.place(anchor, padded_size(self.line, style), &mut self.slot)?;
        Some(Label {
            rect,
            text: self.line.to_owned(),
            style,
            paper: faded(paper, 0.95 * opacity),
            edge: faded(edge, opacity),
            mouth: Some(anchor.center()),
        })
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
