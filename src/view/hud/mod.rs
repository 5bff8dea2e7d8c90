//! What stands over the picture during a heist, and the means of drawing that the screens share with it.

mod berth;
mod canvas;
mod captions;
mod figures;
mod phrase;
mod status;

use berth::Berth;
pub use canvas::{Canvas, around, inset};
use captions::Captions;
pub use figures::{Figure, Figures};
use macroquad::prelude::Rect;
pub use phrase::{Cap, Caps, Phrase};
pub use status::{clock_time, objective};

use super::palette::{self, faded};
use super::{Align, Face, TextStyle, Viewport};
use crate::geom::{Vec2, vec2};
use crate::sim::{Event, Outcome, Sim, Usable};

const MARGIN: f32 = 22.0;
const FADE_SECONDS: f32 = 0.3;
/// A hint stays this long after he has left its place.
const HINT_SECONDS: f32 = 2.5;
const NEWS_SECONDS: f32 = 4.0;
/// The controls are shown for this long from the start.
const CONTROLS_SECONDS: f32 = 10.0;
pub const CONTROLS: &str =
    "{move} move    {throw} throw    {run} run    {use} use    {rewind} rewind    {pause} pause";

pub struct Hud {
    hint: Fading,
    news: Fading,
    pub captions: Captions,
    prizes_left: usize,
}

/// Words that fade in, stay, and fade out.
#[derive(Default)]
struct Fading {
    text: String,
    seconds_left: f32,
    opacity: f32,
    berth: Berth,
}

impl Fading {
    fn show(&mut self, text: &str, seconds: f32) {
        if self.text != text {
            *self = Self { text: text.to_owned(), ..Self::default() };
        }
        self.seconds_left = seconds;
    }

    fn pass(&mut self, dt: f32) {
        self.seconds_left -= dt;
        self.opacity = (self.opacity + self.seconds_left.signum() * dt / FADE_SECONDS).clamp(0.0, 1.0);
    }
}

impl Hud {
    pub fn new(sim: &Sim) -> Self {
        let (hint, mut news, captions): (_, Fading, _) = Default::default();
        news.show(&objective(sim), NEWS_SECONDS);
        Self { hint, news, captions, prizes_left: sim.state().prizes_left }
    }

    /// Call it after every step.
    pub fn observe(&mut self, sim: &Sim) {
        let (burglar, prizes_left) = (sim.burglar(), sim.state().prizes_left);
        if let Some(hint) = sim.level().hints.iter().rfind(|hint| hint.area.contains(burglar.pos)) {
            self.hint.show(&hint.text, HINT_SECONDS);
        }
        let at_exit = sim.level().exits.iter().any(|exit| exit.area.contains(burglar.pos));
        if std::mem::replace(&mut self.prizes_left, prizes_left) != prizes_left {
            self.news.show(&objective(sim), NEWS_SECONDS);
        } else if at_exit && prizes_left > 0 && sim.seconds() > NEWS_SECONDS {
            self.news.show("This is the way out, once you have the prize", NEWS_SECONDS / 2.0);
        } else if sim.events().iter().any(|event| matches!(event, Event::Locked { .. })) {
            self.news.show("Locked. Its key must be somewhere about", NEWS_SECONDS / 2.0);
        }
    }

    /// With no `caps`, as in a replay or a rewind, it draws only the corners and the captions.
    pub fn draw(&mut self, canvas: &mut Canvas, sim: &Sim, viewport: Viewport, caps: Option<Caps>, dt: f32) {
        self.hint.pass(dt);
        self.news.pass(dt);
        status::draw_exposure(canvas, sim);
        status::draw_haul(canvas, sim);
        self.captions.draw(canvas, dt);
        let Some(caps) = caps.filter(|_| sim.outcome() == Outcome::Playing) else { return };

        let household = if self.hint.opacity + self.news.opacity > 0.0 { sim.guards() } else { Vec::new() };
        let guards: Vec<Rect> = household.iter().map(|guard| place_of(guard.pos, viewport, canvas)).collect();
        let controls = (CONTROLS_SECONDS - sim.seconds()).clamp(0.0, 1.0);
        self.draw_news(canvas, caps, &guards, dt);
        draw_prompt(canvas, sim, viewport, caps);
        self.draw_hint(canvas, caps, &guards, controls, dt);
        if controls > 0.0 {
            let strip = Rect::new(MARGIN, canvas.size.y - 48.0, canvas.size.x - 2.0 * MARGIN, 40.0);
            let colour = faded(palette::PEARL, 0.8 * controls);
            let style = TextStyle::new(16.0).align(Align::Centre).colour(colour);
            Phrase::new(CONTROLS, caps).draw_fitted(canvas, strip, style);
        }
    }

    /// Under the left corner, and so clear of whatever lies straight ahead of the burglar.
    fn draw_news(&mut self, canvas: &mut Canvas, caps: Caps, guards: &[Rect], dt: f32) {
        if self.news.opacity > 0.0 {
            let (phrase, style) =
                (Phrase::new(&self.news.text, caps), TextStyle::new(20.0).face(Face::Italic));
            let size = phrase.measure(canvas, style, f32::MAX);
            let width = size.x.min(canvas.size.x / 2.0 - 60.0);
            let place = Rect::new(MARGIN + 12.0, MARGIN + 72.0, width, size.y);
            let panel = inset(place, -14.0, -2.0);
            let opacity = self.news.opacity * self.news.berth.settle(&[panel], guards, dt).1;
            canvas.panel(panel, 0.9 * opacity);
            phrase.draw_fitted(
                canvas,
                place,
                style.align(Align::Centre).colour(faded(palette::FLAME, opacity)),
            );
        }
    }

    /// At the bottom, above the controls while they show, or else between the corners.
    fn draw_hint(&mut self, canvas: &mut Canvas, caps: Caps, guards: &[Rect], controls: f32, dt: f32) {
        const WIDEST: f32 = 900.0;
        const PADDING: Vec2 = vec2(20.0, 6.0);
        const CORNER_WIDTH: f32 = 250.0;
        if self.hint.opacity == 0.0 || self.hint.text.trim().is_empty() {
            return;
        }
        let (phrase, style) = (Phrase::new(&self.hint.text, caps), TextStyle::new(20.0).align(Align::Centre));
        let size = |width: f32| phrase.measure(canvas, style, width.min(WIDEST)) + 2.0 * PADDING;
        let (middle, low) = (canvas.size.x / 2.0, size(WIDEST));
        let bottom = around(vec2(middle, canvas.size.y - 12.0 - 44.0 * controls - low.y / 2.0), low);
        let between_corners = canvas.size.x - 2.0 * (CORNER_WIDTH * canvas.text_scale + PADDING.x);
        // Where large text leaves no room between the corners, it goes below them.
        let (high, top) = match between_corners > WIDEST / 2.0 && self.news.opacity == 0.0 {
            true => (size(between_corners), 12.0),
            false => (low, 156.0),
        };
        let top = around(vec2(middle, top + high.y / 2.0), high);

        let (panel, solidity) = self.hint.berth.settle(&[bottom, top], guards, dt);
        let opacity = self.hint.opacity * solidity;
        canvas.panel(panel, 0.9 * opacity);
        phrase.draw(canvas, inset(panel, PADDING.x, PADDING.y), style.colour(faded(palette::PAPER, opacity)));
    }
}

/// The part of the page that a guard takes up, with the sign over his head or the ripple of his steps.
fn place_of(guard: Vec2, viewport: Viewport, canvas: &Canvas) -> Rect {
    let [from, to] =
        [vec2(-0.7, -2.0), vec2(0.7, 0.6)].map(|corner| viewport.to_window(guard + corner) / canvas.unit);
    around(from.midpoint(to), to - from)
}

/// Keeps the corners legible over a house with all its lights on.
pub fn shade_corners(canvas: &mut Canvas) {
    let (width, shade) = (200.0 * canvas.text_scale.max(1.0), faded(palette::DARK, 0.85));
    canvas.fill(Rect::new(MARGIN, MARGIN, width + 10.0, 38.0), 8.0, shade);
    canvas.fill(Rect::new(canvas.size.x - width - 12.0, MARGIN, width, 140.0), 8.0, shade);
}

/// Says what the use button would do, beside the thing and on its far side from the burglar.
fn draw_prompt(canvas: &mut Canvas, sim: &Sim, viewport: Viewport, caps: Caps) {
    let Some((usable, pos)) = sim.usable() else { return };
    let text = match usable {
        Usable::Door(door) if sim.state().door_open[door] => "{use} Shut",
        Usable::Door(door) if !sim.query().can_unlock(door) => "Locked",
        Usable::Door(door) if sim.level().doors[door].key.is_some() => "{use} Unlock",
        Usable::Door(_) => "{use} Open",
        Usable::Switch(_) => "{use} Switch",
        Usable::Wardrobe(_) if sim.burglar().wardrobe.is_some() => "{use} Come out",
        Usable::Wardrobe(_) => "{use} Hide",
    };
    let rise = if sim.burglar().pos.y < pos.y - 0.4 { -1.0 } else { 1.5 };
    let (phrase, style) = (Phrase::new(text, caps), TextStyle::new(15.0));
    let place = around(
        viewport.to_window(pos - Vec2::Y * rise) / canvas.unit,
        phrase.measure(canvas, style, f32::MAX),
    );
    canvas.fill(inset(place, -7.0, -2.0), 7.0, faded(palette::INK, 0.75));
    phrase.draw(canvas, place, style);
}
