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

#[test]
fn a_hidden_layer_gives_rules_and_no_picture() {
    let draft = draft(&with_layer(
        r#"<group visible="0"><layer width="4" height="3"><data encoding="csv">0,4,0,0,0,0,0,0,0,0,0,0</data></layer></group>"#,
    ));
    assert_eq!((draft.level.tile(ivec2(1, 0)), draft.scenery.layers.len()), (Tile::Low, 1));
}

#[test]
fn a_tile_object_with_no_class_is_drawn_turned_scaled_and_flipped_and_an_image_layer_too() {
    let objects = format!(
        r#"<object id="2" gid="{}" x="32" y="64" width="64" height="32" rotation="90"/><object id="3" gid="7" visible="0"/>"#,
        0x8000_0007_u32
    );
    let map = map_with(&objects).replace(
        "</map>",
        r#"<imagelayer offsetx="16" repeatx="1"><image source="kit/objects.png"/></imagelayer></map>"#,
    );
    let layers = draft(&map).scenery.layers;
    let ([object], [image]) = (&layers[1].pictures[..], &layers[2].pictures[..]) else {
        panic!("{layers:?}")
    };
    assert_eq!(
        [vec2(0.0, 0.0), vec2(1.0, 1.0)].map(|corner| object.transform.transform_point2(corner)),
        [vec2(2.0, 4.0), vec2(1.0, 2.0)]
    );
    assert_eq!(
        (image.transform.transform_point2(vec2(1.0, 1.0)), image.repeats),
        (vec2(14.5, 6.0), [true, false])
    );
}

#[test]
fn an_animation_has_its_frames_and_a_stale_count_of_tiles_does_no_harm() {
    let map = edited(
        r#"<tile id="0" type="floor"/>"#,
        r#"<tile id="0" type="floor"><animation><frame tileid="20" duration="100"/><frame tileid="0" duration="50"/></animation></tile>"#,
    );
    let scenery = draft(&map.replace("1,4,1,6", "1,4,1,30")).scenery;
    let frames = &scenery.sprites[scenery.layers[0].tiles[0].sprite as usize].frames;
    assert_eq!(
        Vec::from_iter(frames.iter().map(|&(sprite, end)| (scenery.sprites[sprite as usize].source.0, end))),
        [(ivec2(192, 32), 100), (ivec2(0, 0), 150)]
    );
}

#[test]
fn a_tileset_that_gives_neither_its_count_nor_its_size_is_read_from_its_image() {
    let bare = edited(r#" tilecount="8" columns="8""#, "").replace(r#" width="448" height="192""#, "");
    assert_eq!(draft(&bare).scenery, draft(&map_with("")).scenery);
}

#[test]
fn what_the_game_leaves_out_is_named() {
    let map = map_with(r#"<object id="2"><text>Hello</text></object>"#)
        .replace("<layer ", r#"<layer parallaxx="0.5" mode="add" "#);
    let warnings = Vec::from_iter(draft(&map).warnings.into_iter().map(|warning| warning.message)).concat();
    assert!(
        ["parallax", "blend mode", "text object"].iter().all(|words| warnings.contains(words)),
        "{warnings}"
    );
}
