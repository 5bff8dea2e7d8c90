//! Choosing a level, on a plan of the house.

use macroquad::prelude::Rect;

use super::marks::{MARKS, PERFECT, SIDE_JOB, mark_icon, mark_row};
use super::screen::{Screen, Transition};
use super::town;
use crate::app::game::Game;
use crate::app::rivals::seconds_of;
use crate::app::store::LevelRecord;
use crate::app::story::Card;
use crate::audio::Cue;
use crate::geom::{Vec2, vec2};
use crate::hud::clock_time;
use crate::ui::theme::{backdrop, heading};
use crate::ui::{Canvas, Ui, around, inset};
use crate::view::palette::{self, faded};
use crate::view::{Align, Face, TextStyle};

const PLAN: &str = include_str!("../../../assets/art/mansion-plan.svg");
const PLAN_SIZE: Vec2 = vec2(900.0, 660.0);
const SIDE_WIDTH: f32 = 310.0;
const TOWN_HEIGHT: f32 = 96.0;

pub struct LevelSelect {
    /// In the plan's units, with the radius of its corners, in the order of the campaign.
    rooms: Vec<(Rect, f32)>,
    selected: usize,
    /// Aunt Philippa's, for each room.
    times_to_beat: Vec<Option<f64>>,
    /// False while the back button has the focus.
    plan_focused: bool,
}

/// The plan has a rectangle for each level, whose id is `room-` and the level's name.
fn rooms_of(campaign: &[String]) -> Option<Vec<(Rect, f32)>> {
    let plan = roxmltree::Document::parse(PLAN).ok()?;
    let room = |level: &String| {
        let node = plan.descendants().find(|node| node.attribute("id") == Some(&format!("room-{level}")))?;
        let number = |name| node.attribute(name)?.parse().ok();
        Some((
            Rect::new(number("x")?, number("y")?, number("width")?, number("height")?),
            number("rx").unwrap_or(2.0),
        ))
    };
    campaign.iter().map(room).collect()
}

struct LevelSelectLayout {
    plan: Rect,
    /// Page units per unit of the plan.
    scale: f32,
    side: Rect,
}

impl LevelSelectLayout {
    fn new(page_size: Vec2) -> Self {
        let content = inset(around(page_size / 2.0, page_size.min(vec2(1280.0, 780.0))), 22.0, 18.0);
        let side = Rect::new(content.right() - SIDE_WIDTH, content.center().y - 250.0, SIDE_WIDTH, 524.0);
        let space = Rect { w: content.w - SIDE_WIDTH - 10.0, h: content.h - TOWN_HEIGHT, ..content };
        let scale = (space.size() / PLAN_SIZE).min_element();
        Self { plan: around(space.center(), PLAN_SIZE * scale), scale, side }
    }

    /// From the plan's units to the page's.
    fn room(&self, room: Rect) -> Rect {
        around(self.plan.point() + room.center() * self.scale, room.size() * self.scale)
    }
}

impl LevelSelect {
    /// None unless every level of the pack has a room on the plan.
    pub fn new(game: &Game, room: usize) -> Option<Self> {
        let rooms = rooms_of(&game.pack.names).filter(|_| game.pack.is_campaign())?;
        Some(Self {
            selected: room.min(rooms.len().saturating_sub(1)),
            plan_focused: true,
            times_to_beat: (0..rooms.len())
                .map(|room| game.model_run(room).as_ref().map(seconds_of))
                .collect(),
            rooms,
        })
    }

    fn draw_plan(&self, canvas: &mut Canvas, game: &Game, layout: &LevelSelectLayout) {
        let rooms = self.rooms.iter().map(|&(room, radius)| (layout.room(room), radius * layout.scale));
        for (index, (room, radius)) in rooms.clone().enumerate() {
            let ground =
                if game.is_open(index) { faded(palette::CHALK, 0.2) } else { faded(palette::DARK, 0.6) };
            canvas.fill(room, radius, ground);
            if game.record_of(index).is_some_and(LevelRecord::robbed) {
                canvas.glow(room.center(), room.size() / 2.0, faded(palette::EMBER, 0.36));
            }
        }
        canvas.picture("mansion-plan", layout.plan);
        for (index, (room, radius)) in rooms.enumerate() {
            if self.plan_focused && index == self.selected {
                canvas.fill(room, radius, faded(palette::GLOW, 0.14));
                canvas.outline(room, radius, 5.0, palette::GLOW);
            }
            draw_room_label(canvas, game, index, room, layout.scale.min(1.15));
        }
    }

    fn draw_details(&self, canvas: &mut Canvas, game: &Game, side: Rect) {
        let (card, record) = (card_of(game, self.selected), game.record_of(self.selected));
        canvas.panel(side, 1.0);
        let row = |top: f32, height| Rect::new(side.x + 20.0, side.y + top, side.w - 40.0, height);
        heading(canvas, row(16.0, 80.0), &format!("Room {}", self.selected + 1), &card.title);
        canvas.paragraph(
            &card.tagline,
            row(92.0, 54.0),
            TextStyle::new(18.0).face(Face::Italic).colour(palette::SKY),
        );
        let marks = MARKS.map(|(mark, icon, name, condition)| {
            ((icon, name, condition), record.is_some_and(|record| record.marks.contains(&mark)))
        });
        let extras = [
            (SIDE_JOB, record.is_some_and(|record| record.objectives)),
            (PERFECT, record.is_some_and(|record| record.perfect)),
        ];
        for (index, ((icon, name, condition), earned)) in marks.into_iter().chain(extras).enumerate() {
            mark_row(canvas, row(150.0 + 55.0 * index as f32, 52.0), icon, name, condition, earned);
        }
        let best = |record: &LevelRecord| {
            record.best_seconds.map(|time| format!("{}, £{}", clock_time(time, true), record.best_loot))
        };
        let earlier = game.progress.value.in_first_edition(&game.pack.names[self.selected]).and_then(best);
        let own = match record.map(best) {
            Some(Some(best)) => format!("Your best: {best}"),
            Some(None) if earlier.is_none() => "Skipped, for now.".into(),
            _ if game.is_open(self.selected) => "Not robbed yet.".into(),
            _ => "Locked. Rob or skip the room before it.".into(),
        };
        let hers = self.times_to_beat[self.selected]
            .filter(|_| game.is_open(self.selected))
            .map(|time| format!("Aunt Philippa: {}", clock_time(time, true)));
        let lines = [Some(own), hers, earlier.map(|best| format!("First edition: {best}"))];
        canvas.paragraph(
            &Vec::from_iter(lines.into_iter().flatten()).join("\n"),
            row(434.0, 80.0),
            TextStyle::new(18.0).colour(palette::FLAME),
        );
    }
}

fn card_of(game: &Game, room: usize) -> Card {
    let name = &game.pack.names[room];
    game.story.card(name).cloned().unwrap_or_else(|| Card::titled(name))
}

fn draw_room_label(canvas: &mut Canvas, game: &Game, index: usize, room: Rect, scale: f32) {
    let open = game.is_open(index);
    let at = |drop: f32| room.center() + Vec2::Y * drop * scale;
    let line = |drop| around(at(drop), vec2(room.w - 16.0, 26.0 * scale));
    let style = TextStyle::new(17.0 * scale).align(Align::Centre).face(Face::Bold);
    let style = style.colour(if open { palette::PAPER } else { palette::MIST });
    canvas.label(
        &(index + 1).to_string(),
        line(-36.0),
        style.colour(if open { palette::BRASS } else { palette::MIST }),
    );
    canvas.label(&card_of(game, index).title, line(-15.0), style);
    if !open {
        return canvas.icon("lock", at(17.0), 26.0 * scale, faded(palette::WHITE, 0.6));
    }
    let record = game.record_of(index);
    for (slot, (mark, icon, ..)) in MARKS.into_iter().enumerate() {
        let earned = record.is_some_and(|record| record.marks.contains(&mark));
        mark_icon(
            canvas,
            at(14.0) + Vec2::X * (slot as f32 - 1.0) * 32.0 * scale,
            28.0 * scale,
            icon,
            earned,
        );
    }
    let unrobbed = if game.progress.value.in_first_edition(&game.pack.names[index]).is_some() {
        "rebuilt"
    } else {
        "skipped"
    };
    let time =
        record.map(|record| record.best_seconds.map_or(unrobbed.into(), |time| clock_time(time, true)));
    for (side, icon, _) in [
        (-1.0, SIDE_JOB.0, record.is_some_and(|record| record.objectives)),
        (1.0, PERFECT.0, record.is_some_and(|record| record.perfect)),
    ]
    .into_iter()
    .filter(|extra| extra.2)
    {
        canvas.icon(icon, at(-38.0) + Vec2::X * side * 32.0 * scale, 26.0 * scale, palette::WHITE);
    }
    canvas.label(&time.unwrap_or_default(), line(40.0), style.face(Face::Regular).colour(palette::FLAME));
}

impl Screen for LevelSelect {
    fn name(&self) -> &'static str {
        "mansion"
    }

    fn initial_focus(&self) -> usize {
        self.selected
    }

    fn update(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Transition> {
        let layout = LevelSelectLayout::new(ui.page.size);
        let mut chosen = None;
        self.plan_focused = false;
        town::update(ui, game);
        for (index, &(room, _)) in self.rooms.iter().enumerate() {
            let response = ui.item(layout.room(room));
            if response.focused {
                (self.selected, self.plan_focused) = (index, true);
            }
            chosen = response.chosen.then_some(index).or(chosen);
        }
        if ui.back_button(Rect { y: layout.side.bottom() + 14.0, h: 48.0, ..layout.side }) {
            return Some(Transition::Back);
        }
        let room = chosen?;
        if !game.is_open(room) {
            game.notices
                .show("That room is locked. Rob the one before it, or skip that from its pause menu.");
            return None;
        }
        ui.play(Cue::Confirm);
        Some(Transition::Room(room))
    }

    fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let layout = LevelSelectLayout::new(canvas.size);
        backdrop(canvas);
        let foot = vec2(layout.plan.center().x, layout.plan.bottom() + TOWN_HEIGHT + 18.0);
        town::draw(canvas, game, foot, 760.0);
        canvas.text(
            &town::caption(game),
            foot - Vec2::Y * 12.0,
            TextStyle::new(15.0).face(Face::Italic).align(Align::Centre).colour(palette::PEARL),
        );
        self.draw_plan(canvas, game, &layout);
        let (marks, total) = game.pack_progress().marks(&game.pack.names);
        heading(
            canvas,
            layout.side.offset(vec2(6.0, -90.0)),
            &format!("{marks} of {total} marks"),
            &game.pack.title,
        );
        self.draw_details(canvas, game, layout.side);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_level_has_a_room_of_its_own_on_the_plan() {
        let rooms = super::rooms_of(&crate::level::Pack::campaign().names).unwrap();
        for (room, _) in &rooms {
            assert_eq!(rooms.iter().filter(|(other, _)| other.contains(room.center())).count(), 1);
        }
    }
}
