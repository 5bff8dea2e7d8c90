//! How much of the time each tile is watched.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::background::Background;
use crate::geom::{Grid, Vec2, cell_of, cells_between, centre_of};
use crate::sim::{Activity, Exposure, Input, LevelData, Sim, Traits, ticks};

const MAX_SECONDS: usize = 180;
const MIN_SECONDS: usize = 2;
/// A large household is followed for less time, so that the work stays within this.
const GUARD_SECONDS: usize = 20_000;
const LOOKS_PER_SECOND: usize = 4;
/// The burglar waits this far beyond the map, and disturbs no one.
const FAR_AWAY: f32 = 200.0;

pub struct Heatmap {
    /// From 0 to 1: how often someone would see a burglar who stood there holding the glow.
    pub shares: Grid<f32>,
    pub seconds: usize,
}

impl Heatmap {
    /// It follows a very slow household for less time, or for none, so as to end within `time`.
    pub fn within(level_data: &Arc<LevelData>, time: Duration) -> Self {
        let (began, shared) = (Instant::now(), level_data.clone());
        let work = Background::start(move |stop| {
            Self::of(&shared, &|| stop() || began.elapsed() > time.mul_f32(0.75))
        });
        work.wait(time).unwrap_or_else(|| Self { shares: level_data.level.tiles.map(|_| 0.0), seconds: 0 })
    }

    pub fn of(level_data: &LevelData, stop: &dyn Fn() -> bool) -> Self {
        let mut level = level_data.level.clone();
        level.start = level.tiles.origin().as_vec2() - FAR_AWAY;
        let seconds = (GUARD_SECONDS / level.guards.len().max(1)).clamp(MIN_SECONDS, MAX_SECONDS);
        let mut looks = 0;
        // How often each tile was seen, and on which look last, as two guards at once count as one.
        let mut seen = level.tiles.map(|_| (0u32, 0));
        // Whether each tile was lit, and on which look that was asked: many guards may look at it past many lights.
        let mut lit = level.tiles.map(|_| (false, 0));
        let mut sim = Sim::new(Arc::new(LevelData::new(level, level_data.tuning.clone())));
        for look in (1..=(seconds * LOOKS_PER_SECOND) as u32).take_while(|_| !stop()) {
            looks = look;
            for _ in 0..ticks(1.0 / LOOKS_PER_SECOND as f32) {
                sim.step(&Input::default());
            }
            let query = sim.query();
            let mut is_lit = |cell| {
                let known = lit.get(cell).filter(|&(_, asked)| asked == look);
                let answer =
                    known.map_or_else(|| query.fixed_light_on(centre_of(cell)), |(answer, _)| answer);
                lit.set(cell, (answer, look));
                answer
            };
            for guard in sim.guards().iter().filter(|guard| guard.activity != Activity::Asleep) {
                let range = |exposure| Traits::of(guard.role).sight_range(exposure, &level_data.tuning);
                let (in_light, by_glow) = (range(Exposure::HouseLight), range(Exposure::Glow));
                let farthest = in_light.max(by_glow);
                let corner = Vec2::splat(farthest);
                for cell in cells_between(cell_of(guard.pos - corner), cell_of(guard.pos + corner)) {
                    let point = centre_of(cell);
                    if let Some((count, last)) = seen.get(cell)
                        && last != look
                        && farthest > 0.0
                        && !level_data.level.tile(cell).stops_walkers()
                        && query.in_view(guard.pos, guard.facing, farthest, point)
                        && guard.pos.distance(point) <= if is_lit(cell) { in_light } else { by_glow }
                    {
                        seen.set(cell, (count + 1, look));
                    }
                }
            }
        }
        Self {
            shares: seen.map(|(count, _)| count as f32 / looks.max(1) as f32),
            seconds: looks as usize / LOOKS_PER_SECOND,
        }
    }
}
