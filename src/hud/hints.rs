//! Hints: one at a time, in one place, until they are obeyed.

use std::collections::{BTreeMap, BTreeSet};

use macroquad::prelude::Rect;

use crate::controls::{Action, Bindings};
use crate::geom::{Vec2, vec2};
use crate::level::ObjectId;
use crate::sim::objects::Hint;
use crate::sim::{Anim, Event, Sim};
use crate::ui::{Canvas, Page, RichText, Ruler, around, inset};
use crate::view::curves::approach;
use crate::view::palette::{self, faded};
use crate::view::{Align, TextStyle};

pub const FADE_SECONDS: f32 = 0.25;
/// A hint stays this long after the burglar has left its area.
const LINGER_SECONDS: f32 = 2.5;
/// The time to read one: so much, and so much a letter.
const READING_SECONDS: (f32, f32) = (1.5, 0.05);
const LINES_PER_PAGE: usize = 3;
const MAX_WIDTH: f32 = 900.0;
const PADDING: Vec2 = vec2(20.0, 6.0);

#[derive(Default)]
pub struct Hints {
    current: Option<ShownHint>,
    obeyed: BTreeSet<ObjectId>,
    /// For how long each has been in view, on all visits.
    seconds_read: BTreeMap<ObjectId, f32>,
}

struct ShownHint {
    id: ObjectId,
    text: String,
    /// The actions that it names. Doing any of them obeys it.
    asks: Vec<Action>,
    is_obeyed: bool,
    seconds_left: f32,
    /// For how long it has been in view.
    age: f32,
    opacity: f32,
    /// The page in view, its place, and its number out of how many.
    page: Option<(RichText, Rect, (usize, usize))>,
}

impl Hints {
    /// Call it after every step.
    pub fn observe(&mut self, sim: &Sim) {
        let (query, burglar) = (sim.query(), sim.burglar());
        let here = query.zones::<Hint>().filter(|&(hint, area)| match sim.level_data().is_wired(hint.id) {
            true => sim.events().contains(&Event::Toggled { object: hint, on: true }),
            false => area.contains(burglar.pos) && !self.obeyed.contains(&hint.id),
        });
        let hints = here
            .filter_map(|(object, _)| Some((object.id, query.get::<Hint>(object)?)))
            .filter(|(_, hint)| !hint.text.trim().is_empty());
        if let Some((id, hint)) = hints.last() {
            if sim.level_data().is_wired(id) {
                // Each signal is news.
                self.seconds_read.remove(&id);
            }
            self.current.take_if(|shown| shown.id != id || shown.text != hint.text);
            self.current.get_or_insert_with(|| ShownHint::new(id, &hint.text)).seconds_left =
                LINGER_SECONDS + f32::from(sim.level_data().is_wired(id)) * reading_seconds(&hint.text);
        }
        let happened = |wanted: fn(&Event) -> bool| sim.events().iter().any(wanted);
        self.obey(|action| match action {
            Action::Up | Action::Left | Action::Down | Action::Right => burglar.pose.anim == Anim::Walk,
            Action::Run => burglar.pose.anim == Anim::Run,
            Action::Throw => happened(|event| matches!(event, Event::Throw { .. })),
            Action::Use => burglar.pose.anim == Anim::Use,
            _ => false,
        });
    }

    /// A hint that a signal showed may tell of what a rewind has undone.
    pub fn forget_news(&mut self, sim: &Sim) {
        self.current.take_if(|shown| sim.level_data().is_wired(shown.id));
    }

    pub fn obey(&mut self, was_done: impl Fn(Action) -> bool) {
        if let Some(shown) = &mut self.current {
            shown.is_obeyed |= shown.asks.iter().copied().any(was_done);
        }
    }

    /// Gives its panel, whose foot is `bottom`. While that would cover what must stay in view, it waits.
    pub fn lay_out(
        &mut self,
        page: Page,
        ruler: Ruler,
        bindings: &Bindings,
        bottom: f32,
        in_view: &[Rect],
        dt: f32,
    ) -> Option<Rect> {
        let shown = self.current.as_mut()?;
        let width = MAX_WIDTH.min(page.size.x - 120.0);
        let mut pages = RichText::new(&shown.text, bindings).pages(ruler, style(), width, LINES_PER_PAGE);
        let (reading, count) = (reading_seconds(&shown.text), pages.len());
        let number = (shown.age / reading * count as f32) as usize % count;
        let text = pages.swap_remove(number);
        let size =
            text.measure(ruler, style(), width) + 2.0 * PADDING + Vec2::Y * f32::from(count > 1) * 20.0;
        let panel = around(vec2(page.size.x / 2.0, bottom - size.y / 2.0), size);
        // One that names no action is obeyed by being read: twice over, or once if he has moved on.
        let read = self.seconds_read.entry(shown.id).or_default();
        let is_stale = *read > 2.0 * reading || shown.seconds_left <= 0.0;
        let is_done = *read > reading && (shown.is_obeyed || shown.asks.is_empty() && is_stale);
        let covers = in_view.iter().any(|rect| rect.overlaps(&panel));
        self.obeyed.extend(is_done.then_some(shown.id));
        shown.seconds_left -= dt;
        let wanted = !is_done && (shown.seconds_left > 0.0 || count > 1 && shown.age < reading);
        shown.opacity =
            if covers { 0.0 } else { approach(shown.opacity, f32::from(wanted), dt / FADE_SECONDS) };
        let elapsed = if covers { 0.0 } else { dt };
        (shown.age, *read) = (shown.age + elapsed, *read + elapsed);
        shown.page = (shown.opacity > 0.0).then_some((text, panel, (number + 1, count)));
        self.current.take_if(|shown| !wanted && shown.opacity == 0.0);
        self.current.as_ref()?.page.as_ref().map(|&(_, panel, _)| panel)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(ShownHint { page: Some((text, panel, (number, count))), opacity, .. }) = &self.current
        else {
            return;
        };
        canvas.panel(*panel, 0.9 * opacity);
        let mut rect = inset(*panel, PADDING.x, PADDING.y);
        if *count > 1 {
            rect.h -= 20.0;
            let folio = Rect { y: rect.bottom(), h: 20.0, ..rect };
            canvas.label(
                &format!("{number} / {count}"),
                folio,
                TextStyle::new(14.0).align(Align::Right).colour(faded(palette::BRASS, *opacity)),
            );
        }
        text.draw(canvas, rect, style().colour(faded(palette::PAPER, *opacity)));
    }
}

impl ShownHint {
    fn new(id: ObjectId, text: &str) -> Self {
        let placeholders =
            text.split('{').skip(1).filter_map(|part| Action::in_placeholder(part.split_once('}')?.0));
        Self {
            id,
            text: text.to_owned(),
            asks: placeholders.flatten().copied().collect(),
            is_obeyed: false,
            seconds_left: 0.0,
            age: 0.0,
            opacity: 0.0,
            page: None,
        }
    }
}

fn reading_seconds(text: &str) -> f32 {
    READING_SECONDS.0 + READING_SECONDS.1 * text.chars().count() as f32
}

fn style() -> TextStyle {
    TextStyle::new(20.0).align(Align::Centre)
}
