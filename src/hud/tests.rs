use std::collections::BTreeSet;
use std::sync::Arc;

use macroquad::prelude::Rect;

use super::panels::place_prompt;
use super::status::{corners, exposure};
use super::*;
use crate::controls::Bindings;
use crate::geom::{Vec2, ivec2, vec2};
use crate::level::{self, LevelSource, ObjectDef, ObjectId};
use crate::replay::Replay;
use crate::sim::objects::Loot;
use crate::sim::tests::{Room, Scene};
use crate::sim::{LevelData, Sim, TICK, Whereabouts};
use crate::ui::{Page, Ruler};
use crate::view::headless::HeadlessView;
use crate::view::{DisplayOptions, FrameParams};

/// Plays a proof, checks a frame in every few, and counts the words and the signs that it saw.
fn check_proof(name: &'static str, kind: &str, window: Vec2, text_scale: f32) -> [usize; 2] {
    const TICKS_PER_FRAME: u32 = 6;
    let path = format!("{}/levels/solutions/{name}-{kind}.replay", env!("CARGO_MANIFEST_DIR"));
    let level = level::load(&LevelSource::Campaign(name)).unwrap().level;
    let mut sim = Sim::new(Arc::new(LevelData::new(level.clone(), level.player_tuning())));
    let (mut view, mut hud, bindings, mut counts) =
        (HeadlessView::new(&sim), Hud::new(&sim), Bindings::default(), [0; 2]);
    let (page, ruler, dt) = (Page::fit(window), Ruler { text_scale }, TICKS_PER_FRAME as f32 * TICK);
    let frame = FrameParams {
        interpolation: 1.0,
        dt,
        display: DisplayOptions { text_scale, ..DisplayOptions::default() },
        ..FrameParams::default()
    };
    for input in Replay::read(path.as_ref()).unwrap().inputs() {
        sim.step(&input);
        view.observe(&sim);
        hud.observe(&sim);
        if !sim.tick().is_multiple_of(TICKS_PER_FRAME) {
            continue;
        }
        let mut panels = Vec::new();
        let viewport = view.lay_out(&sim, &frame, window, |in_view| {
            panels = hud.lay_out(&sim, page, ruler, Some(&bindings), in_view, dt);
            panels.clone()
        });
        let prompt = sim.usable().and_then(|object| {
            place_prompt(&sim, object, &bindings, (page, ruler), viewport, &mut view.annotations.space)
        });
        let (signs, mut words) = view.annotations.placed();
        let distinct: BTreeSet<_> = words.iter().map(|(_, text)| text).collect();
        assert_eq!(distinct.len(), words.len(), "{name} {kind}, tick {}: {words:?}", sim.tick());
        let fixed = corners(page, ruler).len();
        words.extend(
            panels[fixed..]
                .iter()
                .copied()
                .chain(prompt.map(|(_, rect)| rect))
                .map(|rect| (rect, "a panel".to_owned())),
        );
        let drawing = |pos: Vec2, min: Vec2, size: Vec2| {
            let (corner, size) = (viewport.to_window(pos + min), size * viewport.scale);
            Rect::new(corner.x, corner.y, size.x, size.y)
        };
        let query = sim.query();
        let prizes = query
            .each::<Loot>()
            .filter(|(prize, loot)| loot.prize && query.is_at(*prize, Whereabouts::InPlace))
            .map(|(prize, _)| drawing(prize.pos, Vec2::splat(-0.5), Vec2::ONE));
        for covered in prizes
            .chain([drawing(sim.burglar_pos(), vec2(-0.5, -1.15), vec2(1.0, 1.5))])
            .chain(signs.iter().copied())
        {
            assert_eq!(
                words.iter().find(|(rect, _)| rect.overlaps(&covered)),
                None,
                "{name} {kind}, tick {}",
                sim.tick()
            );
        }
        assert!(panels[..fixed].iter().all(|corner| signs.iter().all(|sign| !sign.overlaps(corner))));
        counts = [counts[0] + words.len(), counts[1] + signs.len()];
    }
    counts
}

#[test]
fn in_no_proof_does_text_cover_the_burglar_a_prize_a_meter_or_a_marker() {
    for name in level::campaign() {
        for (kind, window, text_scale) in
            [("par", vec2(1280.0, 720.0), 1.0), ("all-loot", vec2(1024.0, 768.0), 1.5)]
        {
            let [words, signs] = check_proof(name, kind, window, text_scale);
            assert!(words > 200 && signs > 20, "{name} {kind}: {words} words, {signs} signs");
        }
    }
}

fn with_hint(text: &str) -> Scene {
    let mut hint = ObjectDef::new("hint", ObjectId(99), vec2(5.5, 5.5));
    hint.set("text", text);
    Room::empty(ivec2(20, 10)).with('@', 5, 5).edit(|level| level.add(hint)).play()
}

/// The hint's panel after this long.
fn hint_after(scene: &mut Scene, hud: &mut Hud, seconds: f32) -> Option<Rect> {
    let (page, mut panels) = (Page::fit(vec2(1280.0, 720.0)), Vec::new());
    scene.watch(seconds, |scene| {
        hud.observe(&scene.sim);
        panels =
            hud.lay_out(&scene.sim, page, Ruler { text_scale: 1.0 }, Some(&Bindings::default()), &[], TICK);
    });
    panels.into_iter().find(|panel| panel.y > 360.0 && panel.bottom() < 680.0)
}

#[test]
fn a_hint_keeps_its_place_until_it_is_obeyed_and_then_stays_away() {
    let mut scene = with_hint("{throw} throws it.");
    let hud = &mut Hud::new(&scene.sim);
    let first = hint_after(&mut scene, hud, 1.0);
    assert!(first.is_some() && hint_after(&mut scene, hud, 30.0) == first);
    scene.input.throw = Some(vec2(9.0, 5.0));
    assert_eq!([1.0, 10.0].map(|seconds| hint_after(&mut scene, hud, seconds)), [None; 2]);
}

#[test]
fn a_hint_that_is_only_ever_passed_through_goes_for_good_too() {
    let mut scene = with_hint("Pale boards creak at any pace.");
    let hud = &mut Hud::new(&scene.sim);
    let visits = [(); 4].map(|()| {
        scene.teleport(scene.at('@'));
        let is_shown = hint_after(&mut scene, hud, 0.5).is_some();
        scene.teleport(vec2(15.5, 5.5));
        hint_after(&mut scene, hud, 5.0);
        is_shown
    });
    assert_eq!(visits, [true, false, false, false]);
}

#[test]
fn a_rewind_takes_away_the_hint_that_a_signal_showed() {
    let mut hint = ObjectDef::new("hint", ObjectId(99), vec2(15.5, 8.5));
    hint.set("text", "The bell has rung.");
    let mut trigger = ObjectDef::new("trigger", ObjectId(98), vec2(9.5, 5.5));
    trigger.set("target", ObjectId(99));
    let room = Room::empty(ivec2(20, 10)).with('@', 5, 5);
    let mut scene =
        room.edit(|level| [hint, trigger].into_iter().for_each(|object| level.add(object))).play();
    let hud = &mut Hud::new(&scene.sim);
    scene.teleport(vec2(9.5, 5.5));
    hud.observe(&scene.sim);
    assert!(hint_after(&mut scene, hud, 0.5).is_some());
    hud.rewound(&scene.sim);
    assert_eq!(hint_after(&mut scene, hud, 0.1), None);
}

#[test]
fn a_long_hint_is_shown_whole_in_pages() {
    let text = "Mind the step. ".repeat(66);
    let pages = crate::ui::RichText::plain(&text).pages(
        Ruler { text_scale: 1.0 },
        crate::view::TextStyle::new(20.0),
        900.0,
        3,
    );
    assert!(pages.len() > 2);
    assert_eq!(format!("{pages:?}").matches("step.").count(), 66);
}

#[test]
fn the_corner_never_says_hidden_while_a_meter_fills_and_says_when_he_is_chased() {
    let mut scene = Room::empty(ivec2(30, 10)).with('@', 2, 2).with('h', 2, 8).with('F', 20, 5).play();
    scene.throw(scene.at('h'));
    scene.wait(1.0);
    assert_eq!(exposure(&scene.sim).1, "Hidden");
    scene.teleport(scene.at('F') + Vec2::X * 1.5);
    assert_eq!((exposure(&scene.sim).1, exposure(&scene.sim).2), ("Being seen", "too close"));
    scene.wait(0.9);
    assert_eq!(exposure(&scene.sim).1, "Chased!");
}

#[test]
fn a_throw_at_loot_that_cannot_be_fetched_says_why() {
    for (loot, is_heavy) in [('$', true), ('o', false)] {
        let mut scene = Room::empty(ivec2(12, 6)).with('@', 2, 2).with(loot, 7, 2).play();
        let mut hud = Hud::new(&scene.sim);
        scene.throw(scene.at(loot));
        for _ in 0..120 {
            scene.step();
            hud.observe(&scene.sim);
        }
        assert_eq!(hud.banner.starts_with("Take that by hand"), is_heavy);
    }
}
