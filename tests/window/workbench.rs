//! Live reload and the designer's overlay.

use crate::harness::*;
use crate::heist::{Hall, hall};

const SMALL: &str = "--size 480x360";
const MIDDLE: (u32, u32) = (240, 180);
const TILE: u32 = 20;

/// As editors do it: a new file takes the old one's place.
fn save(desktop: &Desktop, name: &str, text: &str) {
    desktop.write("saving", text);
    std::fs::rename(desktop.path("saving"), desktop.path(name)).unwrap();
}

/// The hall with a lamp in this column, this many tiles south of the burglar's row.
fn hall_with_lamp(desktop: &Desktop, column: i32, south: i32) -> String {
    let name = format!("lamp{south}.tmx");
    desktop.level(&name, &format!("{}[objects]\nlamp {column},{} radius=3\n", hall(), 8 + south));
    desktop.read(&name)
}

fn is_lit(game: &Game, south: i32) -> bool {
    let pixel = (MIDDLE.0 + TILE, MIDDLE.1.saturating_add_signed(south * TILE as i32));
    colour_near(&game.screenshot(), pixel, TILE / 2)[0] > 60.0
}

fn shows_error(game: &Game) -> bool {
    let is_red = |&[red, green, blue]: &[u8; 3]| red > 180 && green < 100 && blue < 100;
    game.screenshot().rows().take(40).flatten().filter(|pixel| is_red(&pixel.0)).count() > 50
}

#[test]
fn a_good_save_shows_a_broken_one_is_named_and_the_next_good_one_mends_it() {
    let desktop = Desktop::new();
    let mut hall = Hall::open(&desktop, SMALL);
    hall.walk_east("d");
    let position = hall.position();
    // On a busy machine the key comes up late, and he walks farther.
    let [south, north] = [5, -5].map(|south| hall_with_lamp(&desktop, position.0 as i32 + 1, south));
    assert!(!is_lit(&hall.game, 5) && !shows_error(&hall.game));

    save(&desktop, "hall.tmx", &south);
    wait_until("the lamp", || is_lit(&hall.game, 5));
    save(&desktop, "hall.tmx", &south[..south.len() / 2]);
    hall.game.expect("error: hall.tmx");
    wait_until("the error", || shows_error(&hall.game));
    assert!(is_lit(&hall.game, 5));

    // The designer is in Tiled, so the game has lost the focus.
    hall.game.focus(true);
    hall.game.focus(false);
    save(&desktop, "hall.tmx", &north);
    wait_until("the lamp to move", || is_lit(&hall.game, -5) && !is_lit(&hall.game, 5));
    assert!(!shows_error(&hall.game));
    hall.game.focus(true);
    wait_until("the new run's recording", || desktop.read("run.replay").contains("teleport"));
    assert_eq!(hall.position(), position);
}

#[test]
fn the_tileset_its_image_a_template_and_the_tuning_are_watched_too() {
    let desktop = Desktop::new();
    desktop.write("tuning.toml", "walk_speed = 3\n");
    desktop.level("hall.tmx", &hall());
    let loot = r#"<object id="99" template="kit/templates/loot.tx" x="128" y="128"/></objectgroup>"#;
    desktop.write("hall.tmx", &desktop.read("hall.tmx").replacen("</objectgroup>", loot, 1));
    let mut game = desktop.start(&format!("play hall.tmx {SMALL} --tuning tuning.toml"));
    for name in ["kit/mansion.tsx", "kit/mansion.png", "kit/templates/loot.tx"] {
        std::fs::copy(desktop.path(name), desktop.path("saving")).unwrap();
        std::fs::rename(desktop.path("saving"), desktop.path(name)).unwrap();
        game.expect("log: reloaded");
    }
    desktop.write("tuning.toml", "walk_sped = 3\n");
    game.expect("error: tuning.toml");
    desktop.write("tuning.toml", "glow_radius = 7\nglow_length = 8\n");
    wait_until("the wider glow", || {
        colour_near(&game.screenshot(), (MIDDLE.0 + 4 * TILE, MIDDLE.1), TILE / 2)[1] > 50.0
    });
}

#[test]
fn the_folder_may_be_swapped_for_a_copy_and_saves_in_that_show_too() {
    let desktop = Desktop::new();
    let [south, north] = [5, -5].map(|south| hall_with_lamp(&desktop, 18, south));
    ["work", "copy"].into_iter().for_each(|folder| desktop.level(&format!("{folder}/hall.tmx"), &hall()));
    desktop.write("copy/hall.tmx", &south);
    let game = desktop.start(&format!("play work/hall.tmx {SMALL}"));
    for (from, to) in [("work", "old"), ("copy", "work")] {
        std::fs::rename(desktop.path(from), desktop.path(to)).unwrap();
    }
    wait_until("the copy's lamp", || is_lit(&game, 5));
    save(&desktop, "work/hall.tmx", &north);
    wait_until("the lamp to move", || is_lit(&game, -5) && !is_lit(&game, 5));
}

#[test]
fn the_overlay_lights_the_house_moves_the_burglar_and_steps_through_time() {
    let desktop = Desktop::new();
    let hall = Hall::open(&desktop, SMALL);
    hall.game.press("F1");
    wait_until("the lights", || is_lit(&hall.game, 5));
    hall.game.click(LEFT, MIDDLE.0 - 4 * TILE, MIDDLE.1 + 2 * TILE);
    wait_until("the burglar to be moved", || hall.position() == (11.5, 10.5));

    hall.game.press("F3 F5");
    wait_until("the restart", || hall.position() == (15.5, 8.5));
    for steps in 1..=3 {
        hall.game.press("F4");
        wait_until("one more step", || desktop.read("run.replay").contains(&format!("\n{} end", steps - 1)));
    }
    assert_eq!(hall.tick(), 2);
}
