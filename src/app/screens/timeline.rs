//! The strip at the foot of the window that says how time is running, with a time line while it is wound.

use macroquad::prelude::Rect;

use crate::app::heist::Heist;
use crate::app::session::Session;
use crate::controls::Bindings;
use crate::geom::{Vec2, vec2};
use crate::hud::clock_time;
use crate::sim::{Outcome, TICK};
use crate::ui::{Canvas, Page, RichText, around, inset};
use crate::view::palette::{self, faded};
use crate::view::{Align, TextStyle};

fn words(session: &Session, out_of_focus: bool) -> Option<String> {
    let heist = &session.heist;
    Some(match heist.rewind_speed() {
        _ if out_of_focus => "Paused".into(),
        Some(speed) if heist.is_running_forward() => format!("▶▶  Forward ×{speed:.0}"),
        Some(_) if heist.sim().tick() <= 1 && heist.follows_restart() => {
            "◀◀  Keep holding to undo the restart".into()
        }
        Some(speed) => format!("◀◀  Rewinding ×{speed:.0}    {{forward}} forward"),
        None if session.behind_ghost().is_some() => "▶  Like so".into(),
        None if heist.sim().outcome() != Outcome::Playing => return None,
        None if heist.is_over() => "End of the replay    {rewind} rewind    {restart} again".into(),
        None if heist.script().is_some() => "▶  Replay".into(),
        None if heist.can_run_forward() => "Too far? Hold {forward} before you move".into(),
        None => return None,
    })
}

pub fn rect(page: Page, session: &Session, out_of_focus: bool) -> Option<Rect> {
    let heist = &session.heist;
    let size = match heist.rewind_speed() {
        Some(_) => vec2(720.0, 76.0),
        None if out_of_focus || heist.script().is_some() && !heist.is_over() => vec2(170.0, 38.0),
        None => vec2(480.0, 38.0),
    };
    words(session, out_of_focus)
        .map(|_| around(vec2(page.size.x / 2.0, page.size.y - 10.0 - size.y / 2.0), size))
}

pub fn draw(canvas: &mut Canvas, session: &Session, bindings: &Bindings, out_of_focus: bool) {
    let heist = &session.heist;
    let Some((text, panel)) = words(session, out_of_focus).zip(rect(canvas.page(), session, out_of_focus))
    else {
        return;
    };
    canvas.panel(panel, 0.85);
    let line = Rect { y: panel.bottom() - 36.0, h: 34.0, ..inset(panel, 14.0, 0.0) };
    RichText::new(&text, bindings).draw_fitted(
        canvas,
        line,
        TextStyle::new(17.0).align(Align::Centre).colour(palette::SKY),
    );
    if heist.rewind_speed().is_some() {
        draw_time_line(canvas, heist, Rect { h: 40.0, ..inset(panel, 78.0, 0.0) });
    }
}

/// The run that stands, with a mark for each throw, and beyond it what can be run forward again.
fn draw_time_line(canvas: &mut Canvas, heist: &Heist, rect: Rect) {
    let (now, end) = (heist.sim().tick(), heist.end().max(1));
    let at = |tick: u32| vec2(rect.x + rect.w * tick as f32 / end as f32, rect.center().y);
    canvas.line(at(0), at(end), 4.0, faded(palette::SLATE, 0.9));
    canvas.line(at(0), at(now), 6.0, palette::SKY);
    for throw in &heist.trace().throws {
        canvas.line(
            at(throw.tick) - Vec2::Y * 8.0,
            at(throw.tick) + Vec2::Y * 8.0,
            2.0,
            if throw.banged { palette::EMBER } else { palette::GLOW },
        );
    }
    canvas.disc(at(now), 8.0, palette::PAPER);
    for (tick, x) in [(now, rect.x - 72.0), (end, rect.right() + 12.0)] {
        canvas.label(
            &clock_time((tick as f32 * TICK).into(), true),
            Rect { x, w: 60.0, ..rect },
            TextStyle::new(16.0).align(Align::Centre).colour(palette::PEARL),
        );
    }
}
