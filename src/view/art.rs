//! The drawings inside the binary, turned into pixels at whatever size is asked for.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Group, Node, Options, Tree};

use crate::geom::{Area, Vec2, vec2};

/// The units of a drawing that span one tile.
pub const UNITS_A_TILE: f32 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Folder {
    Icons,
    Props,
    Characters,
    Pictures,
}

pub struct Drawing {
    pub name: &'static str,
    source: &'static [u8],
    tree: OnceLock<Tree>,
}

static ICONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art/icons");
static PROPS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art/props");
static CHARACTERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art/characters");
const PICTURES: [(&str, &[u8]); 3] = [
    ("title", include_bytes!("../../assets/art/title.svg")),
    ("mansion-plan", include_bytes!("../../assets/art/mansion-plan.svg")),
    ("logo", include_bytes!("../../assets/art/logo.svg")),
];

/// In the order of [`Folder`].
static FOLDERS: LazyLock<[HashMap<&str, Drawing>; 4]> = LazyLock::new(|| {
    let drawing = |(name, source)| (name, Drawing { name, source, tree: OnceLock::new() });
    let folder = |dir: &'static Dir| {
        let named =
            dir.files().filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents())));
        named.map(drawing).collect()
    };
    [folder(&ICONS), folder(&PROPS), folder(&CHARACTERS), PICTURES.map(drawing).into()]
});

impl Folder {
    pub fn find(self, name: &str) -> Option<&'static Drawing> {
        FOLDERS[self as usize].get(name)
    }
}

impl Drawing {
    /// In its own units.
    pub fn size(&self) -> Vec2 {
        let size = self.tree().size();
        vec2(size.width(), size.height())
    }

    /// All of it, at this many pixels a unit.
    pub fn render(&self, scale: f32) -> Pixmap {
        let mut pixels = blank(self.size() * scale);
        resvg::render(self.tree(), Transform::from_scale(scale, scale), &mut pixels.as_mut());
        pixels
    }

    /// One cell of a sheet, without the cost of the others.
    pub fn render_part(&self, part: Area, scale: f32) -> Pixmap {
        let mut pixels = blank(part.size() * scale);
        let transform = Transform::from_scale(scale, scale).pre_translate(-part.min.x, -part.min.y);
        render_within(self.tree().root(), part, transform, &mut pixels);
        pixels
    }

    fn tree(&self) -> &Tree {
        self.tree.get_or_init(|| {
            Tree::from_data(self.source, &Options::default(), &Default::default())
                .expect("the art is valid SVG")
        })
    }
}

/// Transparent pixels, at least one.
pub fn blank(size: Vec2) -> Pixmap {
    let size = size.ceil().max(Vec2::ONE);
    Pixmap::new(size.x as u32, size.y as u32).expect("the size is not zero")
}

fn render_within(group: &Group, part: Area, transform: Transform, pixels: &mut Pixmap) {
    for node in group.children() {
        let Some(bounds) = node.abs_layer_bounding_box() else { continue };
        let (min, max) = (vec2(bounds.left(), bounds.top()), vec2(bounds.right(), bounds.bottom()));
        match node {
            _ if min.cmpge(part.max).any() || max.cmple(part.min).any() => {}
            Node::Group(inner) if !inner.should_isolate() && bounds.width() > 2.0 * part.size().x => {
                render_within(inner, part, transform.pre_concat(inner.transform()), pixels);
            }
            // `render_node` moves the node to the origin, which this undoes.
            _ => _ = resvg::render_node(node, transform.pre_translate(min.x, min.y), &mut pixels.as_mut()),
        }
    }
}
