//! How a sound in the house reaches the burglar.

use std::cell::OnceCell;

use super::mixer::{Placement, Track};
use super::sound::Sound;
use super::source::Source;
use crate::geom::{DistanceField, SIDES, Vec2, cell_of};
use crate::sim::Sim;

/// Tiles at which a sound has half its level.
const HALVING: f32 = 7.0;
/// The last share of its reach, over which a sound fades to nothing.
const FRINGE: f32 = 0.3;
/// Tiles to one side at which a sound is halfway to [`WIDEST_PAN`].
const PAN_HALFWAY: f32 = 3.0;
const WIDEST_PAN: f32 = 0.95;
/// Octaves of treble lost for each tile of the way, and for each tile that corners and doors add to it.
const AIR: f32 = 0.05;
const MUFFLING: f32 = 0.7;
const DULLEST: f32 = 550.0;
/// A bang loses little, so that it tops what happens at the burglar's own feet.
const BANG_HALVING: f32 = 60.0;
const BANG_DULLEST: f32 = 3000.0;
const BANG_PAN: f32 = 0.7;
/// Tiles of detour for what no floor leads to: the boomerang beyond a wall.
const THROUGH_A_WALL: f32 = 5.0;

pub struct Ear<'a> {
    sim: &'a Sim,
    pos: Vec2,
    /// Found only if something is out of the straight line.
    floor: OnceCell<DistanceField>,
    range: f32,
}

/// The way that a sound takes, in tiles.
struct Way {
    offset: Vec2,
    /// What corners and shut doors add to the straight line.
    detour: f32,
}

impl Way {
    fn length(&self) -> f32 {
        self.offset.length() + self.detour
    }

    fn placement(&self) -> Placement {
        let octaves = self.length() * AIR + self.detour * MUFFLING;
        Placement {
            gain: HALVING / (HALVING + self.length()),
            pan: WIDEST_PAN * self.offset.x / (PAN_HALFWAY + self.offset.length()),
            cutoff: (Placement::HERE.cutoff / octaves.exp2()).max(DULLEST),
            rate: 1.0,
        }
    }
}

impl<'a> Ear<'a> {
    /// It hears nothing round a corner from beyond `range`.
    pub fn new(sim: &'a Sim, range: f32) -> Self {
        Self { sim, pos: sim.burglar().pos, floor: OnceCell::new(), range }
    }

    /// `None` if he cannot hear it.
    pub fn place(&self, Source { sound, pos }: Source) -> Option<(Track, Placement)> {
        let Some(pos) = pos else {
            let jingle = matches!(sound, Sound::Caught | Sound::Escaped);
            return Some((if jingle { Track::Front } else { Track::Near }, Placement::HERE));
        };
        if sound == Sound::Bang {
            return Some((Track::Bang, self.place_bang(pos)));
        }
        let way = self.way_along_floor(pos, sound.reach())?;
        let fringe = ((1.0 - way.length() / sound.reach()) / FRINGE).min(1.0);
        let placement = way.placement();
        let track = if way.detour > 1.0 || way.length() > HALVING { Track::Far } else { Track::Near };
        (fringe > 0.0).then_some((track, Placement { gain: placement.gain * fringe, ..placement }))
    }

    /// The boomerang is heard wherever it is, since walls do not stop its return.
    pub fn follow(&self, pos: Vec2) -> Placement {
        self.way_of_boomerang(pos).placement()
    }

    fn place_bang(&self, pos: Vec2) -> Placement {
        let way = self.way_of_boomerang(pos);
        let Placement { pan, cutoff, rate, .. } = way.placement();
        let gain = BANG_HALVING / (BANG_HALVING + way.offset.length());
        Placement { gain, pan: pan * BANG_PAN, cutoff: cutoff.max(BANG_DULLEST), rate }
    }

    /// Whether no wall or shut door is between.
    fn in_line(&self, pos: Vec2) -> bool {
        self.sim.query().flight_hit(self.pos, pos).is_none()
    }

    fn way_of_boomerang(&self, pos: Vec2) -> Way {
        let detour = if self.in_line(pos) { 0.0 } else { THROUGH_A_WALL };
        Way { offset: pos - self.pos, detour }
    }

    fn way_along_floor(&self, pos: Vec2, reach: f32) -> Option<Way> {
        let offset = pos - self.pos;
        if offset.length() > reach {
            return None;
        }
        if self.in_line(pos) {
            return Some(Way { offset, detour: 0.0 });
        }
        // A door or a switch on a wall is heard from the floor beside it.
        let floor = self.floor.get_or_init(|| self.sim.query().noise_field(self.pos, self.range));
        let cell = cell_of(pos);
        let beside = SIDES.iter().filter_map(|&side| Some(floor.distance(cell + side)? + 1.0));
        let length = beside.chain(floor.distance(cell)).reduce(f32::min)?;
        Some(Way { offset, detour: (length - offset.length()).max(0.0) })
    }
}
