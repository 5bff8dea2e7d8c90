//! The HUD: what is drawn over the world during a heist.

mod captions;
mod placement;
mod status;

use captions::Captions;
use macroquad::prelude::Rect;
use placement::{FADE_SECONDS, PanelPlacement};
use status::MARGIN;
pub use status::{clock_time, objective};

use crate::controls::Bindings;
use crate::geom::{Vec2, vec2};
use crate::sim::objects::{Exit, Hint, Usable};
use crate::sim::{Event, Outcome, Sim};
use crate::ui::{Canvas, RichText, around, inset};
use crate::view::palette::{self, faded};
use crate::view::{Align, Face, TextStyle, View, Viewport};

/// A hint stays this long after the burglar has left its area.
const HINT_SECONDS: f32 = 2.5;
const BANNER_SECONDS: f32 = 4.0;
/// The controls are shown for this long from the start.
const CONTROLS_SECONDS: f32 = 10.0;
pub const CONTROLS: &str =
    "{move} move    {throw} throw    {run} run    {use} use    {rewind} rewind    {pause} pause";

pub struct Hud {
    hint: FadingText,
    banner: FadingText,
    pub captions: Captions,
    prizes_left: usize,
}

/// Text that fades in, stays, and fades out.
#[derive(Default)]
struct FadingText {
    text: String,
    seconds_left: f32,
    opacity: f32,
    placement: PanelPlacement,
}

impl FadingText {
    fn show(&mut self, text: &str, seconds: f32) {
        if self.text != text {
            *self = Self { text: text.to_owned(), ..Self::default() };
        }
        self.seconds_left = seconds;
    }

    fn advance(&mut self, dt: f32) {
        self.seconds_left -= dt;
        self.opacity = (self.opacity + self.seconds_left.signum() * dt / FADE_SECONDS).clamp(0.0, 1.0);
    }
}

impl Hud {
    pub fn new(sim: &Sim) -> Self {
        let (hint, mut banner, captions): (_, FadingText, _) = Default::default();
        banner.show(&objective(sim), BANNER_SECONDS);
        Self { hint, banner, captions, prizes_left: sim.state().prizes_left }
    }

    /// Call it after every step.
    pub fn observe(&mut self, sim: &Sim) {
        let (burglar, prizes_left) = (sim.burglar(), sim.state().prizes_left);
        let query = sim.query();
        let here = query.zones::<Hint>().filter(|(_, area)| area.contains(burglar.pos));
        if let Some(hint) =
            here.filter_map(|(hint, _)| query.get::<Hint>(hint)).filter(|hint| !hint.text.is_empty()).last()
        {
            self.hint.show(&hint.text, HINT_SECONDS);
        }
        let at_exit = query.zones::<Exit>().any(|(_, area)| area.contains(burglar.pos));
        if std::mem::replace(&mut self.prizes_left, prizes_left) != prizes_left {
            self.banner.show(&objective(sim), BANNER_SECONDS);
        } else if at_exit && prizes_left > 0 && sim.seconds() > BANNER_SECONDS {
            self.banner.show("This is the way out, once you have the prize", BANNER_SECONDS / 2.0);
        } else if sim.events().iter().any(|event| matches!(event, Event::Locked { .. })) {
            self.banner.show("Locked. Its key must be somewhere about", BANNER_SECONDS / 2.0);
        }
    }

    /// With no `bindings`, as in a replay or a rewind, it draws only the corners and the captions.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        sim: &Sim,
        view: &View,
        bindings: Option<&Bindings>,
        dt: f32,
    ) {
        let viewport = view.viewport();
        self.hint.advance(dt);
        self.banner.advance(dt);
        status::draw_exposure(canvas, sim);
        status::draw_inventory(canvas, sim);
        self.captions.draw(canvas, dt);
        let Some(bindings) = bindings.filter(|_| sim.outcome() == Outcome::Playing) else { return };

        let guards = if self.hint.opacity + self.banner.opacity > 0.0 { sim.guards() } else { Vec::new() };
        let guards: Vec<Rect> =
            guards.iter().map(|guard| guard_bounds(guard.pos, viewport, canvas)).collect();
        let controls = (CONTROLS_SECONDS - sim.seconds()).clamp(0.0, 1.0);
        self.draw_banner(canvas, bindings, &guards, dt);
        draw_prompt(canvas, sim, view, bindings);
        self.draw_hint(canvas, bindings, &guards, controls, dt);
        if controls > 0.0 {
            let strip = Rect::new(MARGIN, canvas.size.y - 48.0, canvas.size.x - 2.0 * MARGIN, 40.0);
            let colour = faded(palette::PEARL, 0.8 * controls);
            let style = TextStyle::new(16.0).align(Align::Centre).colour(colour);
            RichText::new(CONTROLS, bindings).draw_fitted(canvas, strip, style);
        }
    }

    /// Under the left corner, and so clear of whatever lies straight ahead of the burglar.
    fn draw_banner(&mut self, canvas: &mut Canvas, bindings: &Bindings, guards: &[Rect], dt: f32) {
        if self.banner.opacity > 0.0 {
            let (text, style) =
                (RichText::new(&self.banner.text, bindings), TextStyle::new(20.0).face(Face::Italic));
            let size = text.measure(canvas, style, f32::MAX);
            let width = size.x.min(canvas.size.x / 2.0 - 60.0);
            let rect = Rect::new(MARGIN + 12.0, MARGIN + 72.0, width, size.y);
            let panel = inset(rect, -14.0, -2.0);
            let opacity = self.banner.opacity * self.banner.placement.choose(&[panel], guards, dt).1;
            canvas.panel(panel, 0.9 * opacity);
            text.draw_fitted(canvas, rect, style.align(Align::Centre).colour(faded(palette::FLAME, opacity)));
        }
    }

    /// At the bottom, above the controls while they show, or else between the corners.
    fn draw_hint(
        &mut self,
        canvas: &mut Canvas,
        bindings: &Bindings,
        guards: &[Rect],
        controls: f32,
        dt: f32,
    ) {
        const MAX_WIDTH: f32 = 900.0;
        const PADDING: Vec2 = vec2(20.0, 6.0);
        const CORNER_WIDTH: f32 = 250.0;
        if self.hint.opacity == 0.0 || self.hint.text.trim().is_empty() {
            return;
        }
        let (text, style) =
            (RichText::new(&self.hint.text, bindings), TextStyle::new(20.0).align(Align::Centre));
        let size = |width: f32| text.measure(canvas, style, width.min(MAX_WIDTH)) + 2.0 * PADDING;
        let (middle, low) = (canvas.size.x / 2.0, size(MAX_WIDTH));
        let bottom = around(vec2(middle, canvas.size.y - 12.0 - 44.0 * controls - low.y / 2.0), low);
        let between_corners = canvas.size.x - 2.0 * (CORNER_WIDTH * canvas.text_scale + PADDING.x);
        // Where large text leaves no room between the corners, it goes below them.
        let (high, top) = match between_corners > MAX_WIDTH / 2.0 && self.banner.opacity == 0.0 {
            true => (size(between_corners), 12.0),
            false => (low, 156.0),
        };
        let top = around(vec2(middle, top + high.y / 2.0), high);

        let (panel, visibility) = self.hint.placement.choose(&[bottom, top], guards, dt);
        let opacity = self.hint.opacity * visibility;
        canvas.panel(panel, 0.9 * opacity);
        text.draw(canvas, inset(panel, PADDING.x, PADDING.y), style.colour(faded(palette::PAPER, opacity)));
    }
}

/// The part of the page that a guard takes up, with the indicator above and the footstep ripples below.
fn guard_bounds(guard: Vec2, viewport: Viewport, canvas: &Canvas) -> Rect {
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
fn draw_prompt(canvas: &mut Canvas, sim: &Sim, view: &View, bindings: &Bindings) {
    let (query, viewport) = (sim.query(), view.viewport());
    let Some((object, verbs)) =
        view.known_usable(sim).and_then(|object| Some((object, query.get::<Usable>(object)?)))
    else {
        return;
    };
    let pos = object.pos;
    let text = match query.is_on(object) || sim.burglar().hiding_in.is_some() {
        true => format!("{{use}} {}", verbs.turn_off),
        false if query.is_locked(object) => "Locked".to_owned(),
        false if query.has_lock(object) => "{use} Unlock".to_owned(),
        false => format!("{{use}} {}", verbs.turn_on),
    };
    let rise = if sim.burglar().pos.y < pos.y - 0.4 { -1.0 } else { 1.5 };
    let (text, style) = (RichText::new(&text, bindings), TextStyle::new(15.0));
    let rect =
        around(viewport.to_window(pos - Vec2::Y * rise) / canvas.unit, text.measure(canvas, style, f32::MAX));
    canvas.fill(inset(rect, -7.0, -2.0), 7.0, faded(palette::INK, 0.75));
    text.draw(canvas, rect, style);
}
