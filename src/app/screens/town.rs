//! Nether Wick, whose lamps come on as the loot comes home.

use std::sync::LazyLock;

use macroquad::prelude::Rect;

use crate::app::game::Game;
use crate::geom::{Vec2, vec2};
use crate::ui::{Canvas, Ui};
use crate::view::palette::{self, faded};

const PICTURE: &str = include_str!("../../../assets/art/town.svg");
const SIZE: Vec2 = vec2(900.0, 150.0);
/// Each second this many more lamps come on, and this share of those that are still to.
const LIGHTING: (f32, f32) = (5.0, 0.8);

/// Where each lamp is in the picture, in the order in which they are lit.
static LAMPS: LazyLock<Vec<Vec2>> = LazyLock::new(|| {
    let picture = roxmltree::Document::parse(PICTURE).expect("a test reads the town");
    let lamps = picture.descendants().filter(|node| node.attribute("href") == Some("#lamp"));
    lamps
        .filter_map(|lamp| Some(vec2(lamp.attribute("x")?.parse().ok()?, lamp.attribute("y")?.parse().ok()?)))
        .collect()
});

pub fn update(ui: &mut Ui, game: &mut Game) {
    let lit = game.lamps_lit() as f32;
    ui.animate_if(game.lamps_shown < lit);
    game.lamps_shown =
        (game.lamps_shown + ui.dt * (LIGHTING.0 + LIGHTING.1 * (lit - game.lamps_shown))).min(lit);
}

/// `foot` is the middle of its lower edge.
pub fn draw(canvas: &mut Canvas, game: &Game, foot: Vec2, width: f32) {
    let (scale, shown) = (width / SIZE.x, game.lamps_shown);
    let corner = foot - SIZE * scale * vec2(0.5, 1.0);
    let warmth = (shown / LAMPS.len() as f32).sqrt();
    canvas.glow(
        foot - Vec2::Y * 50.0 * scale,
        SIZE * scale * vec2(0.55, 0.9),
        faded(palette::EMBER, 0.4 * warmth),
    );
    canvas.picture("town", Rect::new(corner.x, corner.y, width, SIZE.y * scale));
    for (index, &lamp) in LAMPS.iter().enumerate().take(shown.ceil() as usize) {
        canvas.icon(
            "street-lamp",
            corner + lamp * scale,
            34.0 * scale,
            faded(palette::WHITE, (shown - index as f32).min(1.0)),
        );
    }
}

pub fn caption(game: &Game) -> String {
    match game.lamps_shown as u32 {
        0 => "Nether Wick, without a lamp".to_owned(),
        lit => format!("Nether Wick: {lit} of {} lamps lit", game.story.town.lamps),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_picture_has_every_lamp_of_the_story() {
        assert_eq!(super::LAMPS.len(), crate::app::story::Story::read().town.lamps as usize);
    }
}
