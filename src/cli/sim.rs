//! `sim`: runs a replay without a window, and prints what happens as JSON lines.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;

use super::inputs::{LevelArguments, Setup};
use crate::geom::Vec2;
use crate::level::ObjectId;
use crate::sim::objects::{Door, Pickup};
use crate::sim::{Alert, Anim, Cause, Event, Facing, Mark, Noise, Outcome, Phase, Sim, WorldQuery};

/// Run a replay with no window and no sound, and print what happens as JSON lines
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    level: LevelArguments,
    /// The inputs to play, recorded or typed
    replay: PathBuf,
    /// Also print the state after every step
    #[arg(long)]
    trace: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let Setup { level_data, replay, .. } = arguments.level.load(Some(&arguments.replay))?;
    let mut sim = Sim::new(level_data);
    let mut out = BufWriter::new(io::stdout().lock());
    let mut print = |sim: &Sim, report| {
        serde_json::to_writer(&mut out, &Line { tick: sim.tick().saturating_sub(1), report })?;
        out.write_all(b"\n")
    };

    for input in replay.unwrap_or_default().inputs() {
        sim.step(&input);
        for report in sim.events().iter().filter_map(|event| Report::of(event, sim.query())) {
            print(&sim, report)?;
        }
        if arguments.trace {
            print(&sim, Report::State(State::of(&sim)))?;
        }
        if sim.outcome() != Outcome::Playing {
            break;
        }
    }
    let (outcome, loot, marks) = (sim.outcome(), sim.haul().value_taken, sim.marks());
    print(
        &sim,
        Report::End { state: State::of(&sim), outcome, loot, marks, hash: format!("{:016x}", sim.hash()) },
    )?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

#[derive(Serialize)]
struct Line {
    tick: u32,
    #[serde(flatten)]
    report: Report,
}

/// Programs are written against these names: add to them, but never rename or remove.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Report {
    Throw {
        target: Vec2,
    },
    Turn {
        pos: Vec2,
    },
    Bang {
        pos: Vec2,
    },
    Catch {
        pos: Vec2,
    },
    Alert {
        guard: ObjectId,
        level: Alert,
    },
    Loot {
        value: u32,
    },
    Noticed {
        guard: ObjectId,
        cause: Cause,
    },
    Door {
        object: ObjectId,
        open: bool,
    },
    Light {
        object: ObjectId,
        on: bool,
    },
    Key {
        object: ObjectId,
    },
    Hook {
        object: ObjectId,
        pos: Vec2,
    },
    Ricochet {
        object: ObjectId,
        pos: Vec2,
    },
    Objective {
        object: ObjectId,
    },
    Dazzle {
        guard: ObjectId,
    },
    Signal {
        object: ObjectId,
        on: bool,
    },
    Bell {
        pos: Vec2,
        alarm: bool,
    },
    Climb {
        object: ObjectId,
    },
    Hide {
        object: ObjectId,
        inside: bool,
    },
    State(State),
    End {
        #[serde(flatten)]
        state: State,
        outcome: Outcome,
        loot: u64,
        marks: Vec<Mark>,
        hash: String,
    },
}

impl Report {
    fn of(event: &Event, query: WorldQuery) -> Option<Self> {
        Some(match *event {
            Event::Throw { target } => Self::Throw { target },
            Event::Turn { pos } => Self::Turn { pos },
            Event::Bang { pos, .. } => Self::Bang { pos },
            Event::Catch { pos } => Self::Catch { pos },
            Event::Alert { guard, level, .. } => Self::Alert { guard, level },
            Event::Loot { value, .. } => Self::Loot { value },
            Event::Noticed { guard, cause } => Self::Noticed { guard, cause },
            Event::Toggled { object, on } if query.has::<Door>(object) => {
                Self::Door { object: object.id, open: on }
            }
            Event::Toggled { object, on } if query.is_house_light(object) => {
                Self::Light { object: object.id, on }
            }
            Event::Toggled { object, on } if !query.has::<Pickup>(object) => {
                Self::Signal { object: object.id, on }
            }
            Event::Noise { kind: Noise::Bell { alarm }, pos, .. } => Self::Bell { pos, alarm },
            Event::Climbed { to, guard: None, .. } => Self::Climb { object: to.id },
            Event::Hid { object, entered } => Self::Hide { object: object.id, inside: entered },
            Event::Key { object, .. } => Self::Key { object: object.id },
            Event::Lantern { guard, on, .. } => Self::Light { object: guard, on },
            Event::Hooked { object } => Self::Hook { object: object.id, pos: object.pos },
            Event::Ricochet { object, pos } => Self::Ricochet { object: object.id, pos },
            Event::Objective { object } => Self::Objective { object: object.id },
            Event::Dazzled { guard, .. } => Self::Dazzle { guard },
            _ => return None,
        })
    }
}

#[derive(Serialize)]
struct State {
    player: PlayerJson,
    boomerang: BoomerangJson,
    guards: Vec<GuardJson>,
}

#[derive(Serialize)]
struct PlayerJson {
    pos: Vec2,
    vel: Vec2,
    anim: Anim,
    facing: Facing,
    lit: bool,
}

#[derive(Serialize)]
struct BoomerangJson {
    state: Phase,
    pos: Vec2,
    spin: f32,
    visible: bool,
    hooked: bool,
}

#[derive(Serialize)]
struct GuardJson {
    id: ObjectId,
    pos: Vec2,
    facing: f32,
    alert: Alert,
    anim: Anim,
}

impl State {
    fn of(sim: &Sim) -> Self {
        let (burglar, boomerang) = (sim.burglar(), sim.boomerang());
        let guards = sim.guards().into_iter().map(|guard| GuardJson {
            id: guard.id,
            pos: guard.pos,
            facing: guard.facing,
            alert: guard.alert,
            anim: guard.pose.anim,
        });
        Self {
            player: PlayerJson {
                pos: burglar.pos,
                vel: burglar.vel,
                anim: burglar.pose.anim,
                facing: burglar.pose.facing,
                lit: burglar.lit(),
            },
            boomerang: BoomerangJson {
                state: boomerang.phase,
                pos: boomerang.pos,
                spin: boomerang.spin,
                visible: boomerang.phase != Phase::Held,
                hooked: boomerang.hooked.is_some(),
            },
            guards: guards.collect(),
        }
    }
}
