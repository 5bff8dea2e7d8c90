//! The embedded SVG art, rasterised at any size.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};
use roxmltree::{Document, Node};

use crate::geom::{Vec2, vec2};

/// SVG units.
pub const UNITS_PER_TILE: f32 = 64.0;
/// The side of one frame of a character's sheet, in its units.
pub const FIGURE_CELL: f32 = 96.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Folder {
    Icons,
    Props,
    Characters,
    Pictures,
}

/// Parsed again for each render, as its tree would take thirty times the memory of its text.
pub struct Svg {
    pub name: &'static str,
    source: &'static [u8],
    size: OnceLock<Vec2>,
}

/// Identifies the picture of a cell. Cells that look alike share one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CellArtId(pub u32);

static ICONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art/icons");
static PROPS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art/props");
static CHARACTERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art/characters");
static PICTURES: [(&str, &[u8]); 4] = [
    ("town", include_bytes!("../../assets/art/town.svg")),
    ("title", include_bytes!("../../assets/art/title.svg")),
    ("mansion-plan", include_bytes!("../../assets/art/mansion-plan.svg")),
    ("logo", include_bytes!("../../assets/art/logo.svg")),
];

/// In the order of [`Folder`].
static FOLDERS: LazyLock<[HashMap<&str, Svg>; 4]> = LazyLock::new(|| {
    let svg = |(name, source)| (name, Svg { name, source, size: OnceLock::new() });
    let folder = |dir: &'static Dir| {
        let named =
            dir.files().filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents())));
        named.map(svg).collect()
    };
    [folder(&ICONS), folder(&PROPS), folder(&CHARACTERS), PICTURES.map(svg).into()]
});

impl Folder {
    pub fn find(self, name: &str) -> Option<&'static Svg> {
        FOLDERS[self as usize].get(name)
    }
}

impl Svg {
    /// In its own units.
    pub fn size(&self) -> Vec2 {
        *self.size.get_or_init(|| extent(&tree(self.source)))
    }

    /// Rasterises the whole image at `scale` pixels per unit.
    pub fn render(&self, scale: f32) -> Pixmap {
        let tree = tree(self.source);
        let mut pixels = blank(*self.size.get_or_init(|| extent(&tree)) * scale);
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
        pixels
    }

    /// One frame of a character's sheet, without the cost of the others. A sheet has a group for each row, and
    /// in that one for each frame, in order.
    pub fn render_frame(&self, [column, row]: [u8; 2], scale: f32, css: &str) -> Pixmap {
        let text = str::from_utf8(self.source).expect("the art is UTF-8");
        let sheet = Document::parse(text).expect("the art is valid SVG");
        let (mut filtered, mut next) = (Vec::new(), 0);
        for (y, frames) in groups(sheet.root_element()).enumerate() {
            for (_, other) in
                groups(frames).enumerate().filter(|&(x, _)| (x, y) != (column.into(), row.into()))
            {
                filtered.extend(&self.source[next..other.range().start]);
                next = other.range().end;
            }
        }
        filtered.extend(&self.source[next..]);

        let corner = vec2(column.into(), row.into()) * FIGURE_CELL;
        let mut pixels = blank(Vec2::splat(FIGURE_CELL * scale));
        let transform = Transform::from_scale(scale, scale).pre_translate(-corner.x, -corner.y);
        resvg::render(&styled_tree(&filtered, css), transform, &mut pixels.as_mut());
        pixels
    }
}

fn tree(source: &[u8]) -> Tree {
    styled_tree(source, "")
}

fn styled_tree(source: &[u8], css: &str) -> Tree {
    let options = Options { style_sheet: Some(css.to_owned()), ..Options::default() };
    Tree::from_data(source, &options, &Default::default()).expect("the art is valid SVG")
}

fn extent(tree: &Tree) -> Vec2 {
    vec2(tree.size().width(), tree.size().height())
}

fn groups<'a>(parent: Node<'a, 'a>) -> impl Iterator<Item = Node<'a, 'a>> {
    parent.children().filter(|child| child.has_tag_name("g"))
}

/// Transparent pixels, at least one.
pub fn blank(size: Vec2) -> Pixmap {
    let size = size.ceil().max(Vec2::ONE);
    Pixmap::new(size.x as u32, size.y as u32).expect("the size is not zero")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::{IVec2, cells_between};
    use crate::level::classes::Class;

    #[test]
    fn every_drawing_that_a_class_names_exists() {
        let arts = Class::variants().filter_map(|(_, variant)| variant.art.as_ref());
        for art in arts.flat_map(|art| [Some(art), art.turned.as_deref()]).flatten() {
            assert!([false, true].iter().all(|&on| Folder::Props.find(art.name(on)).is_some()), "{art:?}");
        }
    }

    #[test]
    fn each_frame_of_a_character_is_what_its_whole_sheet_shows_there() {
        const SCALE: f32 = 0.25;
        let side = (FIGURE_CELL * SCALE) as i32;
        for sheet in FOLDERS[Folder::Characters as usize].values() {
            let whole = sheet.render(SCALE);
            for cell in cells_between(IVec2::ZERO, (sheet.size() / FIGURE_CELL).as_ivec2() - 1) {
                let frame = sheet.render_frame([cell.x as u8, cell.y as u8], SCALE, "");
                let red =
                    |picture: &Pixmap, at: IVec2| picture.pixel(at.x as u32, at.y as u32).unwrap().red();
                let difference = |at| u32::from(red(&frame, at).abs_diff(red(&whole, cell * side + at)));
                let difference: u32 =
                    cells_between(IVec2::ZERO, IVec2::splat(side - 1)).map(difference).sum();
                assert!(difference < 200, "{} {cell}: {difference}", sheet.name);
            }
        }
    }
}
