//! Mansions of any size: rooms, doorways and pillars, with guards who each walk round a room.

use std::fmt::Write;

use crate::level::{self, Draft, sketch};

/// From one wall to the next.
const ROOM_SIDE: usize = 12;

/// From one outer wall to the other. What is left of the side is solid.
pub fn width(side: usize) -> usize {
    (side - 1) / ROOM_SIDE * ROOM_SIDE
}

/// The text of a map, as Tiled would hold it.
pub fn map(side: usize, guards: usize) -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut rows = vec![vec![b'#'; side]; side];
    let rooms = width(side) / ROOM_SIDE;
    let corners: Vec<_> =
        (0..rooms * rooms).map(|room| (room % rooms * ROOM_SIDE, room / rooms * ROOM_SIDE)).collect();
    for &(left, top) in &corners {
        rows[top + 1..top + ROOM_SIDE].iter_mut().for_each(|row| row[left + 1..left + ROOM_SIDE].fill(b'.'));
        for _ in 0..3 {
            rows[top + rng.usize(4..ROOM_SIDE - 3)][left + rng.usize(4..ROOM_SIDE - 3)] = b'#';
        }
        let (across, down) = (rng.usize(1..ROOM_SIDE - 1), rng.usize(1..ROOM_SIDE - 1));
        if left > 0 {
            rows[top + down..][..2].iter_mut().for_each(|row| row[left] = b'.');
        }
        if top > 0 {
            rows[top][left + across..][..2].fill(b'.');
        }
    }
    let (left, top) = corners[corners.len() / 2 + rooms / 2 * (1 - rooms % 2)];
    (rows[1][1], rows[top + 1][left + 1], rows[2][1]) = (b'E', b'@', b'*');

    let mut text = format!("[map]\n{}\n[objects]\n", String::from_utf8(rows.join(&b'\n')).unwrap());
    for guard in 0..guards {
        let (left, top) = corners[guard * corners.len() / guards];
        let (near, far) = (2, ROOM_SIDE - 2);
        let points = [(near, near), (far, near), (far, far), (near, far)]
            .map(|(x, y)| format!("{},{}", left + x, top + y));
        writeln!(text, "route {} name=r{guard} loop wait=1", points.join(" ")).unwrap();
        writeln!(text, "guard {} route=r{guard}", points[guard % 4]).unwrap();
    }
    sketch::to_map("mansion", text.as_bytes(), "Mansion").unwrap()
}

pub fn load(map: &str) -> Draft {
    level::load_bytes("mansion", map.as_bytes()).unwrap()
}
