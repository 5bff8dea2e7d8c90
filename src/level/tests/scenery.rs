//! A designer's own tileset is drawn as Tiled draws it.

use image::{Rgba, RgbaImage};

use super::*;
use crate::geom::{ivec2, vec2};

fn with_image(map: &str, image: &[u8]) -> Result<Draft, LoadError> {
    load_files(&[("m.tmx", map.as_bytes()), ("kit/objects.png", image)])
}

#[test]
fn flips_are_kept_and_the_fourth_flag_is_not_part_of_the_id() {
    let flagged = [0x8000_0001u32, 0x6000_0001, 0x1000_0001].map(|gid| gid.to_string()).join(",");
    let draft = draft(&edited("1,1,1,6", &format!("{flagged},6")));
    assert_eq!(draft.level, level(&map_with("")));
    let flips: Vec<_> = draft.scenery.layers[0].tiles[..3].iter().map(|tile| tile.flip).collect();
    let plain = Flip::default();
    assert_eq!(
        flips,
        [Flip { horizontal: true, ..plain }, Flip { vertical: true, diagonal: true, ..plain }, plain]
    );
}

#[test]
fn margin_spacing_offset_and_the_transparent_colour_are_followed() {
    let map = edited(
        r#"tilewidth="32" tileheight="32" tilecount"#,
        r#"tilewidth="16" tileheight="48" margin="1" spacing="2" tilecount"#,
    );
    let map = map.replace("<image ", r#"<tileoffset x="8" y="-16"/><image trans="ff00ff" "#);
    let picture = RgbaImage::from_fn(72, 100, |x, _| Rgba([255, x as u8, 255, 255]));
    let scenery = with_image(&map, &png(&picture)).unwrap().scenery;
    let wall = &scenery.sprites[scenery.layers[0].tiles[3].sprite as usize];
    assert_eq!(wall.source, (ivec2(19, 51), ivec2(16, 48)));
    assert_eq!((wall.size, wall.offset), (vec2(0.5, 1.5), vec2(0.25, -0.5)));
    assert_eq!([0, 1].map(|x| scenery.images[wall.image].get_pixel(x, 0)[3]), [0, 255]);
}

#[test]
fn a_groups_tint_and_opacity_pass_to_its_layers() {
    let map =
        edited("<layer ", r##"<group opacity="0.5" tintcolor="#ff0000"><layer opacity="0.5" offsetx="8" "##);
    let layer = &draft(&map.replace("</layer>", "</layer></group>")).scenery.layers[0];
    assert_eq!((layer.tint, layer.offset), ([1.0, 0.0, 0.0, 0.25], vec2(0.25, 0.0)));
}

#[test]
fn a_missing_image_is_a_mistake_and_gets_placeholders() {
    let draft = draft(&edited("kit/objects.png", "gone.png"));
    assert_eq!(draft.mistakes.len(), 1);
    assert!(draft.mistakes[0].to_string().starts_with("test.tmx:4: the image gone.png is missing"));
    assert_eq!(draft.scenery.images.len(), 6);
}

#[test]
fn a_damaged_or_huge_image_is_refused() {
    let refusal = |bytes: &[u8]| with_image(&map_with(""), bytes).unwrap_err().to_string();
    assert!(refusal(&png(&RgbaImage::new(256, 32))[..60]).contains("cannot read the image"));
    assert!(refusal(&png(&RgbaImage::new(8193, 1))).contains("limit of 8192 pixels a side"));
}
