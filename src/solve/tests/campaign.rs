//! What every level of the campaign must be. scripts/solve-campaign mends a replay that has broken.

use std::path::Path;
use std::sync::Arc;

use super::played;
use crate::level::{self, LevelSource};
use crate::replay::Replay;
use crate::sim::{Input, LevelData, Mark, Outcome, Sim, ticks};
use crate::solve::Constraints;
use crate::solve::bot::{Bot, Tolerance};
use crate::solve::guide::Manner;
use crate::solve::halt::Halt;
use crate::solve::moves::Pace;
use crate::solve::subgoal::Subgoal;
use crate::solve::subgoal_search::SubgoalSearch;

/// Fails with the name of every level that does not hold.
fn each_level(holds: impl Fn(&str, &Arc<LevelData>) -> bool) {
    let names = level::campaign();
    assert!(names.len() >= 12);
    let level_data = |name| {
        let level = level::load(&LevelSource::Campaign(name)).unwrap().level;
        LevelData::new(level.clone(), level.player_tuning())
    };
    let failing: Vec<_> =
        names.into_iter().filter(|name| !holds(name, &Arc::new(level_data(name)))).collect();
    assert_eq!(failing, [""; 0]);
}

fn solution(name: &str, kind: &str) -> Replay {
    Replay::read(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("levels/solutions/{name}-{kind}.replay")),
    )
    .unwrap()
}

#[test]
fn one_replay_earns_all_three_marks_and_meets_the_side_objective() {
    each_level(|name, level_data| {
        let sim = played(level_data, &solution(name, "all-loot"));
        sim.marks() == [Mark::Unseen, Mark::AllLoot, Mark::UnderPar]
            && matches!(sim.objectives()[..], [(_, true)])
    });
}

#[test]
fn a_replay_wins_unseen_under_par_with_a_fifth_of_it_to_spare() {
    each_level(|name, level_data| {
        let sim = played(level_data, &solution(name, "par"));
        sim.marks().contains(&Mark::Unseen)
            && level_data.level.par.is_some_and(|par| sim.seconds() <= par * 0.8)
    });
}

#[test]
fn the_start_is_safe_to_stand_in_for_five_minutes() {
    each_level(|_, level_data| {
        let mut sim = Sim::new(level_data.clone());
        (0..ticks(300.0)).all(|_| {
            sim.step(&Input::default());
            sim.outcome() == Outcome::Playing && sim.guards().iter().all(|guard| guard.suspicion == 0.0)
        })
    });
}

#[test]
fn from_the_second_level_on_running_the_shortest_way_does_not_win_unseen() {
    each_level(|name, level_data| {
        let (mut sim, constraints) = (Sim::new(level_data.clone()), Constraints::default());
        while sim.outcome() == Outcome::Playing && !sim.state().ever_chased {
            let subgoal = Subgoal::ranked(&sim, constraints)[0];
            let (is_done, mut rng) = (|sim: &Sim| subgoal.is_done(sim), fastrand::Rng::with_seed(1));
            let bot = Bot::new(&mut sim, Tolerance::Unchased, constraints, &is_done);
            let halted =
                SubgoalSearch::new(bot, subgoal, 0, false, &mut rng).advance(Pace::Run, Manner::Shortest);
            if !matches!(halted, Err(Halt::Done)) {
                break;
            }
        }
        !sim.marks().contains(&Mark::Unseen) || name == "01-cellar"
    });
}
