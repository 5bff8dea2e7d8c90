//! What the player had seen of the house by the end of a run, for one that is taken up again.

use super::camera::{TILES_ACROSS, Viewport};
use super::fog_of_war::FogOfWar;
use super::frame::FrameParams;
use super::light::Lighting;
use super::structure::StructureMap;
use crate::geom::Vec2;
use crate::sim::{Input, Sim, ticks};

/// The house's own lights are looked at this often, and in a long run no more than this many times.
const GLANCES: (f32, usize) = (1.0, 200);
/// It was all seen so long ago that nothing still fades in.
const LONG_AGO: f32 = -60.0;

pub fn explored(mut sim: Sim, inputs: &[Input], structures: &StructureMap, window: Vec2) -> FogOfWar {
    let (mut fog, mut lighting) = (FogOfWar::new(&sim), Lighting::default());
    let interval = (inputs.len() / GLANCES.1).max(ticks(GLANCES.0) as usize);
    for (index, input) in inputs.iter().enumerate() {
        sim.step(input);
        if index.is_multiple_of(interval) || index + 1 == inputs.len() {
            let visible =
                Viewport::centred(sim.burglar_pos(), TILES_ACROSS, window, 1.0).visible_area(window);
            lighting.update(&sim, structures, visible, &FrameParams::default(), 0.0);
            fog.reveal_lit(&sim, &lighting.map, LONG_AGO);
        }
        fog.observe(&sim);
    }
    fog
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::geom::{cell_of, vec2};
    use crate::level::{self, LevelSource};
    use crate::replay::Replay;
    use crate::sim::objects::Loot;
    use crate::sim::{LevelData, Tuning};

    #[test]
    fn the_way_that_he_came_is_known_and_the_rest_is_not() {
        let draft = level::load(&LevelSource::Campaign("01-cellar")).unwrap();
        let structures = StructureMap::new(&draft.level, &draft.scenery);
        let level_data = Arc::new(LevelData::new(draft.level, Tuning::default()));
        let proof = Replay::parse(include_str!("../../levels/solutions/01-cellar-par.replay")).unwrap();
        let inputs = Vec::from_iter(proof.inputs().take(ticks(6.0) as usize));
        let mut sim = Sim::new(level_data.clone());

        let fog = explored(Sim::new(level_data), &inputs, &structures, vec2(1280.0, 720.0));
        for input in &inputs {
            sim.step(input);
            assert!(fog.has_seen(cell_of(sim.burglar_pos())));
        }
        assert!(sim.query().each::<Loot>().any(|(loot, _)| !fog.has_seen(cell_of(loot.pos))));
    }
}
