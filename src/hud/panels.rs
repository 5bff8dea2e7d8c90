//! The HUD's panels. They are laid out before the signs in the world, which then keep clear of them.

use macroquad::prelude::Rect;

use super::captions::Captions;
use super::hints::{FADE_SECONDS, Hints};
use super::status::{self, MARGIN, objective};
use crate::controls::{Action, Bindings};
use crate::geom::cell_of;
use crate::geom::{Vec2, vec2};
use crate::sim::objects::{Exit, Objective, Pickup, Stairs, Usable};
use crate::sim::{Bark, Event, Noise, Object, Outcome, Phase, Sim, Whereabouts};
use crate::ui::{Canvas, Page, RichText, Ruler, around, inset};
use crate::view::curves::approach;
use crate::view::palette::{self, faded};
use crate::view::{Align, Face, Space, TextStyle, View, Viewport};

const BANNER_SECONDS: f32 = 4.0;
/// The controls are shown for this long from the start.
const CONTROLS_SECONDS: f32 = 10.0;
pub const CONTROLS: &str = "{move} move   {throw} throw   {run} run   {use} use   {look} look   {map} map   {rewind} rewind   {pause} pause";

#[derive(Default)]
pub struct Hud {
    pub captions: Captions,
    hints: Hints,
    pub(super) banner: String,
    banner_seconds: f32,
    banner_opacity: f32,
    prizes_left: usize,
    /// Where the last layout put these, if they show.
    banner_rect: Option<Rect>,
    controls_rect: Option<Rect>,
}

impl Hud {
    pub fn new(sim: &Sim) -> Self {
        Self {
            banner: objective(sim),
            banner_seconds: BANNER_SECONDS,
            prizes_left: sim.state().prizes_left,
            ..Self::default()
        }
    }

    /// Call it after every step.
    pub fn observe(&mut self, sim: &Sim) {
        self.hints.observe(sim);
        let prizes_left = sim.state().prizes_left;
        let query = sim.query();
        let at_exit = query
            .zones::<Exit>()
            .find(|(_, area)| area.contains(sim.burglar_pos()))
            .map(|(exit, _)| query.is_on(exit));
        let objective_met = sim.events().iter().find_map(|event| {
            if let Event::Objective { object } = *event { query.get::<Objective>(object) } else { None }
        });
        let news = sim.events().iter().find_map(|event| match event {
            Event::Bark { about: Bark::Hunting, .. } => Some("The house is awake. Get to the exit"),
            Event::Noise { kind: Noise::Bell { alarm: true }, .. } => Some("The alarm has woken the house"),
            Event::Locked { pos }
                if query.level_data.door_at(cell_of(*pos)).is_some_and(|door| query.is_held(door)) =>
            {
                Some("It is held shut. Try another way")
            }
            Event::Locked { .. } => Some("Locked. Something about here must open it"),
            Event::Turn { pos } if is_over_unfetchable_loot(sim, *pos) => {
                Some("Take that by hand. Only what is ringed in green can be fetched")
            }
            Event::Toggled { object, on } if query.has::<Exit>(*object) => {
                Some(if *on { "A way out has opened" } else { "A way out has been barred" })
            }
            _ => None,
        });
        let text = match news {
            Some(news) => news.to_owned(),
            None if std::mem::replace(&mut self.prizes_left, prizes_left) != prizes_left => objective(sim),
            None if let Some(objective) = objective_met => {
                format!("Done: {}", objective.words.replace(char::is_control, " "))
            }
            None if at_exit == Some(false) && sim.seconds() > BANNER_SECONDS => {
                "This way out is barred".to_owned()
            }
            None if at_exit.is_some() && prizes_left > 0 && sim.seconds() > BANNER_SECONDS => {
                "This is the way out, once you have the prize".to_owned()
            }
            None => return,
        };
        (self.banner, self.banner_seconds) = (text, BANNER_SECONDS);
    }

    pub fn rewound(&mut self, sim: &Sim) {
        (self.prizes_left, self.banner_seconds) = (sim.state().prizes_left, 0.0);
        self.hints.forget_news(sim);
        self.obey(Action::Rewind);
    }

    /// Call it for an action that the simulation knows nothing of.
    pub fn obey(&mut self, done: Action) {
        self.hints.obey(|action| action == done);
    }

    /// Gives the parts of the window that it will cover. With no `bindings`, as in a replay or a rewind, that is only
    /// the corners and the captions. `in_view` is what it must not cover.
    pub fn lay_out(
        &mut self,
        sim: &Sim,
        page: Page,
        ruler: Ruler,
        bindings: Option<&Bindings>,
        in_view: &[Rect],
        dt: f32,
    ) -> Vec<Rect> {
        let in_view: Vec<Rect> = in_view.iter().map(|&rect| scaled(rect, page.unit.recip())).collect();
        let is_clear = |panel: &Rect| !in_view.iter().any(|rect| rect.overlaps(panel));
        let mut panels = status::corners(page, ruler).to_vec();
        let captions = self.captions.lay_out(ruler, dt).filter(is_clear);
        self.captions.hidden = captions.is_none();
        panels.extend(captions);
        let bindings = bindings.filter(|_| sim.outcome() == Outcome::Playing);
        self.banner_seconds -= dt;
        self.banner_opacity =
            approach(self.banner_opacity, f32::from(self.banner_seconds > 0.0), dt / FADE_SECONDS);
        let size = ruler.measure(&self.banner, banner_style()).min(vec2(page.size.x / 2.0 - 60.0, f32::MAX))
            + vec2(28.0, 12.0);
        self.banner_rect = Some(Rect::new(MARGIN - 2.0, MARGIN + 72.0, size.x, size.y))
            .filter(|rect| bindings.is_some() && self.banner_opacity > 0.0 && is_clear(rect));
        let strip = Rect::new(MARGIN, page.size.y - 48.0, page.size.x - 2.0 * MARGIN, 40.0);
        self.controls_rect = Some(strip)
            .filter(|rect| bindings.is_some() && sim.seconds() < CONTROLS_SECONDS && is_clear(rect));
        let hint = bindings
            .and_then(|bindings| self.hints.lay_out(page, ruler, bindings, strip.y - 4.0, &in_view, dt));
        panels
            .into_iter()
            .chain([self.banner_rect, self.controls_rect, hint].into_iter().flatten())
            .map(|rect| scaled(rect, page.unit))
            .collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, sim: &Sim, view: &mut View, bindings: Option<&Bindings>) {
        status::draw_exposure(canvas, sim);
        status::draw_inventory(canvas, sim);
        self.captions.draw(canvas);
        let Some(bindings) = bindings.filter(|_| sim.outcome() == Outcome::Playing) else { return };
        if let Some(panel) = self.banner_rect {
            canvas.panel(panel, 0.9 * self.banner_opacity);
            canvas.label(
                &self.banner,
                inset(panel, 14.0, 0.0),
                banner_style().colour(faded(palette::FLAME, self.banner_opacity)),
            );
        }
        if let Some(strip) = self.controls_rect {
            let colour = faded(palette::PEARL, 0.8 * (CONTROLS_SECONDS - sim.seconds()).min(1.0));
            RichText::new(CONTROLS, bindings).draw_fitted(
                canvas,
                strip,
                TextStyle::new(16.0).align(Align::Centre).colour(colour),
            );
        }
        self.hints.draw(canvas);
        let (usable, viewport) = (view.known_usable(sim), view.viewport());
        if let Some((text, rect)) = usable.and_then(|object| {
            place_prompt(sim, object, bindings, (canvas.page(), canvas.ruler()), viewport, view.space())
        }) {
            let rect = scaled(rect, canvas.unit.recip());
            canvas.fill(rect, 7.0, faded(palette::INK, 0.75));
            text.draw(canvas, inset(rect, 7.0, 2.0), prompt_style());
        }
    }
}

fn is_over_unfetchable_loot(sim: &Sim, pos: Vec2) -> bool {
    let query = sim.query();
    query.each::<Pickup>().any(|(object, pickup)| {
        !pickup.fetchable
            && query.is_at(object, Whereabouts::InPlace)
            && query.boomerang_touches(pos, pos, object)
    })
}

/// What the use button would do, and a place for that in the window, beside the thing.
pub(super) fn place_prompt(
    sim: &Sim,
    object: Object,
    bindings: &Bindings,
    (page, ruler): (Page, Ruler),
    viewport: Viewport,
    space: &mut Space,
) -> Option<(RichText, Rect)> {
    let query = sim.query();
    let verbs = query.get::<Usable>(object)?;
    let text = match query.is_on(object) || sim.burglar().hiding_in.is_some() {
        true => format!("{{use}} {}", verbs.turn_off),
        false if query.has::<Stairs>(object) && sim.boomerang().phase != Phase::Held => {
            "Not without the boomerang".to_owned()
        }
        false if query.is_locked(object) && !query.has_keyhole(object) => "Worked from elsewhere".to_owned(),
        false if query.is_locked(object) => "Locked".to_owned(),
        false if query.has_lock(object) => "{use} Open with your key".to_owned(),
        false => format!("{{use}} {}", verbs.turn_on),
    };
    let text = RichText::new(&text, bindings);
    let size = (text.measure(ruler, prompt_style(), f32::MAX) + vec2(14.0, 4.0)) * page.unit;
    let anchor = around(viewport.to_window(object.pos - Vec2::Y * 0.2), vec2(1.2, 1.7) * viewport.scale);
    let mut slot = if sim.burglar_pos().y < object.pos.y - 0.4 { Space::BELOW } else { Space::ABOVE };
    Some((text, space.place(anchor, size, &mut slot)?))
}

fn scaled(rect: Rect, factor: f32) -> Rect {
    Rect::new(rect.x * factor, rect.y * factor, rect.w * factor, rect.h * factor)
}

fn banner_style() -> TextStyle {
    TextStyle::new(20.0).face(Face::Italic).align(Align::Centre)
}

fn prompt_style() -> TextStyle {
    TextStyle::new(15.0)
}
