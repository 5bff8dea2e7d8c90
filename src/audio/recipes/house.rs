//! The sounds of doors, furniture, lights and weather.

use fastrand::Rng;

use crate::audio::music::{Instrument, phrase};
use crate::audio::synth::{Mode, Wave, burst, friction, harmonics, mix, noise, ring, sine_sweep, vary};

const BOARD: &[Mode] = &[
    (290.0, 0.7, 0.07),
    (520.0, 1.0, 0.06),
    (830.0, 0.9, 0.05),
    (1370.0, 0.6, 0.035),
    (2150.0, 0.3, 0.025),
    (3100.0, 0.1, 0.02),
];
const DOOR: &[Mode] =
    &[(92.0, 0.8, 0.3), (151.0, 1.0, 0.24), (243.0, 0.8, 0.18), (402.0, 0.6, 0.12), (655.0, 0.4, 0.08)];
const HINGE: &[Mode] = &[(780.0, 1.0, 0.03), (1240.0, 0.8, 0.03), (1950.0, 0.4, 0.025), (2900.0, 0.15, 0.02)];
const LATCH: &[Mode] = &[(1180.0, 0.7, 0.05), (1870.0, 1.0, 0.06), (2950.0, 0.6, 0.05), (4400.0, 0.3, 0.03)];

fn latch(rng: &mut Rng, pitch: f32) -> Wave {
    mix([(0.0, 1.0, ring(pitch * vary(rng, 0.04), LATCH)), (0.0, 0.7, burst(rng, 2200.0 * pitch, 0.025))])
}

fn thud(rng: &mut Rng, pitch: f32) -> Wave {
    mix([(0.0, 1.0, ring(pitch, DOOR)), (0.0, 0.5, burst(rng, 450.0 * pitch, 0.12))])
}

fn hinge(rng: &mut Rng, seconds: f32, rates: &[f32]) -> Wave {
    friction(rng, seconds, rates).envelope(&[0.0, 1.0, 0.6, 0.8, 0.0]).resonate(HINGE)
}

fn coats(rng: &mut Rng) -> Wave {
    noise(rng, 0.35)
        .band_pass(&[900.0, 1900.0, 1100.0], 0.9)
        .low_pass(4000.0)
        .envelope(&[0.0, 1.0, 0.3, 0.7, 0.0])
}

pub fn creak(rng: &mut Rng) -> Wave {
    let rates = [35.0, 90.0, 190.0, 230.0, 120.0, 45.0].map(|rate| rate * vary(rng, 0.3));
    let seconds = 0.45 * vary(rng, 0.2);
    friction(rng, seconds, &rates).envelope(&[0.3, 1.0, 0.8, 0.9, 0.0]).resonate(BOARD)
}

/// A loose board under any foot.
pub fn squeak(rng: &mut Rng) -> Wave {
    let rates = [70.0, 170.0, 110.0].map(|rate| rate * vary(rng, 0.3));
    friction(rng, 0.13, &rates).envelope(&[0.0, 1.0, 0.0]).resonate(BOARD)
}

pub fn door_open(rng: &mut Rng) -> Wave {
    mix([
        (0.0, 0.7, latch(rng, 0.8)),
        (0.07, 1.0, latch(rng, 1.0)),
        (0.07, 0.3, thud(rng, 1.3)),
        (0.12, 0.55, hinge(rng, 0.5, &[110.0, 260.0, 340.0, 420.0, 300.0])),
    ])
}

pub fn door_shut(rng: &mut Rng) -> Wave {
    mix([
        (0.0, 0.15, hinge(rng, 0.1, &[330.0, 180.0])),
        (0.07, 1.0, thud(rng, 1.0)),
        (0.075, 0.35, latch(rng, 0.8)),
        (0.13, 0.45, latch(rng, 1.05)),
    ])
}

/// The handle is tried three times against the bolt.
pub fn locked(rng: &mut Rng) -> Wave {
    mix([(0.0, 1.0), (0.11, 0.7), (0.2, 0.9)].map(|(start, level)| {
        let tug = [(0.0, 0.8, latch(rng, 0.6)), (0.012, 0.7, thud(rng, 1.6)), (0.04, 0.4, latch(rng, 0.85))];
        (start, level, mix(tug))
    }))
}

pub fn switch(rng: &mut Rng) -> Wave {
    mix([(0.0, 0.4, latch(rng, 1.3)), (0.045, 1.0, latch(rng, 0.9)), (0.045, 0.8, ring(0.9, BOARD))])
}

pub fn snuff(rng: &mut Rng) -> Wave {
    let puff = noise(rng, 0.22).band_pass(&[1100.0, 450.0, 250.0], 1.2).low_pass(2500.0);
    let smoke = noise(rng, 0.4).band_pass(&[4200.0, 3000.0], 2.0).low_pass(6000.0);
    mix([
        (0.0, 1.0, puff.envelope(&[0.0, 1.0, 0.5, 0.2, 0.05, 0.0])),
        (0.06, 0.15, smoke.envelope(&[0.0, 1.0, 0.4, 0.1, 0.0])),
    ])
}

/// A match scrapes and flares, and the wick takes.
pub fn relight(rng: &mut Rng) -> Wave {
    let scrape =
        noise(rng, 0.13).band_pass(&[1800.0, 3400.0], 1.5).tremolo(11.0, 0.7).envelope(&[0.0, 0.8, 1.0, 0.0]);
    let flare =
        noise(rng, 0.5).band_pass(&[3000.0, 1500.0, 900.0], 1.0).envelope(&[0.0, 1.0, 0.4, 0.15, 0.0]);
    let flame = noise(rng, 0.45)
        .band_pass(&[180.0, 420.0, 250.0], 1.5)
        .tremolo(7.0, 0.4)
        .envelope(&[0.0, 1.0, 0.3, 0.0]);
    mix([(0.0, 0.9, scrape), (0.11, 0.6, flare), (0.2, 1.0, flame)]).low_pass(6000.0)
}

/// Mains hum, and the tick of a filament.
pub fn lamp(levels: &[f32], hertz: &[f32]) -> Wave {
    let hum = harmonics(0.45, hertz, &[0.6, 1.0, 0.7, 0.3, 0.4, 0.15, 0.2, 0.1, 0.1]).envelope(levels);
    mix([(0.0, 1.0, hum), (0.01, 0.5, ring(1.0, &[(3100.0, 1.0, 0.15), (4900.0, 0.4, 0.1)]))])
}

/// Leaves stir, and a glassy chord wells up.
pub fn plant(rng: &mut Rng) -> Wave {
    let glass = [587.3, 880.0, 1318.5, 1760.0].into_iter().enumerate().map(|(index, hertz)| {
        let order = index as f32;
        let tone = sine_sweep(1.0, &[hertz * 0.97, hertz, hertz, hertz, hertz]).tremolo(6.0 + order, 0.4);
        (order * 0.07, 1.0 / (1.0 + order * 0.5), tone.envelope(&[0.0, 1.0, 0.5, 0.2, 0.06, 0.0]))
    });
    let sparkle = phrase(rng, Instrument::Celesta, 0.09, "A5 E6");
    mix([(0.0, 0.4, coats(rng)), (0.03, 1.0, mix(glass)), (0.15, 0.3, sparkle)])
}

pub fn wardrobe_in(rng: &mut Rng) -> Wave {
    mix([
        (0.0, 0.4, hinge(rng, 0.18, &[300.0, 520.0])),
        (0.06, 0.5, coats(rng)),
        (0.2, 0.15, ring(1.0, &[(1480.0, 1.0, 0.3), (2310.0, 0.6, 0.25)])),
        (0.34, 1.0, thud(rng, 1.45).low_pass(900.0)),
    ])
}

pub fn wardrobe_out(rng: &mut Rng) -> Wave {
    mix([
        (0.0, 0.7, thud(rng, 1.9)),
        (0.03, 0.6, hinge(rng, 0.25, &[500.0, 380.0, 220.0])),
        (0.1, 0.6, coats(rng)),
    ])
}

/// Three strokes, to fill the time for which a chime covers noise. Close pairs of partials beat.
pub fn chime(rng: &mut Rng) -> Wave {
    const BELL: &[Mode] = &[
        (0.5, 0.5, 4.5),
        (1.0, 0.8, 4.0),
        (1.003, 0.4, 4.0),
        (1.19, 0.6, 3.0),
        (1.5, 0.25, 2.2),
        (2.0, 1.0, 2.8),
        (2.007, 0.4, 2.6),
        (2.66, 0.3, 1.4),
        (3.01, 0.5, 1.3),
        (4.16, 0.35, 0.8),
        (5.43, 0.2, 0.5),
        (6.8, 0.12, 0.3),
    ];
    mix([(0.0, 440.0), (0.95, 349.23), (1.9, 293.66)].map(|(start, hertz)| {
        let stroke = mix([(0.0, 1.0, ring(hertz, BELL)), (0.0, 0.3, burst(rng, 1800.0, 0.04))]);
        (start, 1.0, stroke.truncate(2.6))
    }))
}

/// Weather at the windows. It holds nothing that could be taken for a footstep or a door.
pub fn wind(rng: &mut Rng) -> Wave {
    const SECONDS: f32 = 11.0;
    let gusts = [0.4, 0.6, 1.0, 0.5, 0.3, 0.7, 0.85, 0.4, 0.4];
    let rooms = noise(rng, SECONDS).low_pass(160.0).high_pass(45.0);
    let gale = noise(rng, SECONDS).band_pass(&gusts.map(|gust| 200.0 + 380.0 * gust), 1.6).low_pass(1500.0);
    let chimney = noise(rng, SECONDS).band_pass(&gusts.map(|gust| 480.0 + 330.0 * gust), 28.0);
    mix([
        (0.0, 0.7, rooms),
        (0.0, 1.0, gale.envelope(&gusts)),
        (0.0, 0.35, chimney.envelope(&gusts.map(|gust| gust * gust))),
    ])
    .looped(1.0)
}

/// Its tin door rattles as the flame goes.
pub fn lantern_out(rng: &mut Rng) -> Wave {
    mix([(0.0, 0.6, latch(rng, 0.7)), (0.07, 0.4, latch(rng, 0.75)), (0.02, 1.0, snuff(rng))])
}

/// Three blows, to fill the time for which a door holds.
pub fn pounding(rng: &mut Rng) -> Wave {
    mix([(0.0, 1.0), (0.5, 0.75), (0.95, 0.9)].map(|(start, level)| {
        (start, level, mix([(0.0, 1.0, thud(rng, 0.9).saturate(2.5)), (0.02, 0.35, latch(rng, 0.65))]))
    }))
}

/// Heavy cloth, and its rings on the rail.
pub fn curtain(rng: &mut Rng) -> Wave {
    mix([
        (0.0, 1.0, coats(rng).low_pass(2200.0)),
        (0.08, 0.15, latch(rng, 1.6)),
        (0.17, 0.1, latch(rng, 1.75)),
    ])
}

/// Five quick treads, each a little higher and fainter.
pub fn stairs(rng: &mut Rng) -> Wave {
    mix([0.0, 1.0, 2.0, 3.0, 4.0]
        .map(|tread| (tread * 0.11, 1.0 - tread * 0.15, burst(rng, 220.0 + 35.0 * tread, 0.08))))
}

/// A sheet is unfolded twice, and flattened.
pub fn paper(rng: &mut Rng) -> Wave {
    mix([(0.0, 0.7, 3400.0, 0.07), (0.09, 1.0, 2600.0, 0.1), (0.2, 0.5, 4200.0, 0.16)]
        .map(|(start, level, hertz, seconds)| (start, level, burst(rng, hertz, seconds))))
}
