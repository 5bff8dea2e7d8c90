//! Spatial audio: the gain, pan and low-pass with which a sound reaches the burglar.

use std::cell::OnceCell;

use super::mixer::{Bus, VoiceParams};
use super::sound::Sound;
use super::source::SoundEvent;
use crate::geom::{DistanceField, SIDES, Vec2, cell_of};
use crate::sim::Sim;

/// Tiles at which a sound has half its level.
const HALF_GAIN_DISTANCE: f32 = 7.0;
/// The last fraction of its range, over which a sound fades out.
const FADE_FRACTION: f32 = 0.3;
/// Tiles to one side at which a sound is halfway to [`MAX_PAN`].
const HALF_PAN_DISTANCE: f32 = 3.0;
const MAX_PAN: f32 = 0.95;
/// Octaves of treble lost per tile of the path, and per tile that corners and doors add to it.
const AIR_OCTAVES_PER_TILE: f32 = 0.05;
const DETOUR_OCTAVES_PER_TILE: f32 = 0.7;
const MIN_CUTOFF: f32 = 550.0;
/// A bang loses little, so that it stays louder than sounds beside the burglar.
const BANG_HALF_GAIN_DISTANCE: f32 = 60.0;
const MIN_BANG_CUTOFF: f32 = 3000.0;
const BANG_PAN: f32 = 0.7;
/// The detour in tiles where there is no path along the floor: the boomerang beyond a wall.
const WALL_DETOUR: f32 = 5.0;

pub struct Listener<'a> {
    sim: &'a Sim,
    pos: Vec2,
    /// Computed only for a sound that is obstructed.
    floor: OnceCell<DistanceField>,
    range: f32,
}

/// The path that a sound takes, in tiles.
struct SoundPath {
    offset: Vec2,
    /// What corners and shut doors add to the straight line.
    detour: f32,
}

impl SoundPath {
    fn length(&self) -> f32 {
        self.offset.length() + self.detour
    }

    fn params(&self) -> VoiceParams {
        let octaves = self.length() * AIR_OCTAVES_PER_TILE + self.detour * DETOUR_OCTAVES_PER_TILE;
        VoiceParams {
            gain: HALF_GAIN_DISTANCE / (HALF_GAIN_DISTANCE + self.length()),
            pan: MAX_PAN * self.offset.x / (HALF_PAN_DISTANCE + self.offset.length()),
            cutoff: (VoiceParams::CENTRED.cutoff / octaves.exp2()).max(MIN_CUTOFF),
            rate: 1.0,
        }
    }
}

impl<'a> Listener<'a> {
    /// It hears nothing round a corner from beyond `range`.
    pub fn new(sim: &'a Sim, range: f32) -> Self {
        Self { sim, pos: sim.burglar().pos, floor: OnceCell::new(), range }
    }

    /// `None` if the burglar cannot hear it.
    pub fn spatialise(&self, SoundEvent { sound, pos }: SoundEvent) -> Option<(Bus, VoiceParams)> {
        let Some(pos) = pos else {
            let jingle = matches!(sound, Sound::Caught | Sound::Escaped);
            return Some((if jingle { Bus::Ui } else { Bus::Near }, VoiceParams::CENTRED));
        };
        if sound == Sound::Bang {
            return Some((Bus::Bang, self.spatialise_bang(pos)));
        }
        let path = self.floor_path(pos, sound.range())?;
        let fade = ((1.0 - path.length() / sound.range()) / FADE_FRACTION).min(1.0);
        let params = path.params();
        let bus = if path.detour > 1.0 || path.length() > HALF_GAIN_DISTANCE { Bus::Far } else { Bus::Near };
        (fade > 0.0).then_some((bus, VoiceParams { gain: params.gain * fade, ..params }))
    }

    /// The boomerang is heard wherever it is, since walls do not stop its return.
    pub fn spatialise_boomerang(&self, pos: Vec2) -> VoiceParams {
        self.boomerang_path(pos).params()
    }

    fn spatialise_bang(&self, pos: Vec2) -> VoiceParams {
        let path = self.boomerang_path(pos);
        let VoiceParams { pan, cutoff, rate, .. } = path.params();
        let gain = BANG_HALF_GAIN_DISTANCE / (BANG_HALF_GAIN_DISTANCE + path.offset.length());
        VoiceParams { gain, pan: pan * BANG_PAN, cutoff: cutoff.max(MIN_BANG_CUTOFF), rate }
    }

    /// Whether no wall or shut door is between.
    fn is_unobstructed(&self, pos: Vec2) -> bool {
        self.sim.query().flight_hit(self.pos, pos).is_none()
    }

    fn boomerang_path(&self, pos: Vec2) -> SoundPath {
        let detour = if self.is_unobstructed(pos) { 0.0 } else { WALL_DETOUR };
        SoundPath { offset: pos - self.pos, detour }
    }

    fn floor_path(&self, pos: Vec2, range: f32) -> Option<SoundPath> {
        let offset = pos - self.pos;
        if offset.length() > range {
            return None;
        }
        if self.is_unobstructed(pos) {
            return Some(SoundPath { offset, detour: 0.0 });
        }
        // A door or a switch on a wall is heard from the floor beside it.
        let floor = self.floor.get_or_init(|| self.sim.query().noise_field(self.pos, self.range));
        let cell = cell_of(pos);
        let beside = SIDES.iter().filter_map(|&side| Some(floor.distance(cell + side)? + 1.0));
        let length = beside.chain(floor.distance(cell)).reduce(f32::min)?;
        Some(SoundPath { offset, detour: (length - offset.length()).max(0.0) })
    }
}
