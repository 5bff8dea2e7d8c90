//! What each of Aunt Philippa's exercises must be.

use std::sync::Arc;

use crate::level::{self, LevelSource, Pack};
use crate::replay::Replay;
use crate::sim::{LevelData, Mark, Sim};
use crate::solve::Trick::{self, *};
use crate::solve::{Constraints, Problem, Tricks, search_within};

/// That of each, in order.
const TRICKS: [Trick; 20] = [
    Fetch, Hover, Bang, Snuff, Curtain, Shield, Pocket, Plant, Switch, Hook, Bend, Chime, Wardrobe, Run,
    Recall, Snuff, Snuff, Switch, Curtain, Shield,
];

fn each_exercise(holds: impl Fn(&Arc<LevelData>, Replay, Trick) -> bool) {
    let pack = Pack::exercises();
    assert_eq!(pack.names.len(), TRICKS.len());
    let fails = |&index: &usize| {
        let level = level::load(&LevelSource::in_pack(pack, index)).unwrap().level;
        let (tuning, proof) = (level.player_tuning(), Replay::parse(pack.model_run(index).unwrap()).unwrap());
        !holds(&Arc::new(LevelData::new(level, tuning)), proof, TRICKS[index])
    };
    assert_eq!(
        Vec::from_iter((0..TRICKS.len()).filter(fails).map(|index| pack.names[index].as_str())),
        [""; 0]
    );
}

fn is_won_without_its_trick(level_data: &Arc<LevelData>, trick: Trick, steps: u64) -> bool {
    let constraints = Constraints { without: [trick].into_iter().collect(), ..Constraints::UNSEEN };
    search_within(&Problem::new(&Sim::new(level_data.clone()), constraints, 1), 2, steps, &|| false, &|_| {})
        .is_some()
}

#[test]
fn each_fits_on_a_screen_and_its_proof_earns_every_mark_by_its_trick() {
    each_exercise(|level_data, proof, trick| {
        let mut is_used = false;
        let sim = proof.play(level_data, |sim, input| is_used |= Tricks::of_step(sim, input).has(trick));
        is_used
            && sim.marks() == [Mark::Unseen, Mark::AllLoot, Mark::UnderPar]
            && level_data.level.tiles.size().cmple([32, 18].into()).all()
    });
}

#[test]
#[ignore = "it takes minutes: run it in a release build when an exercise or the solver has changed"]
fn none_is_won_unseen_without_its_trick() {
    each_exercise(|level_data, _, trick| !is_won_without_its_trick(level_data, trick, 3_000_000));
}
