//! The shaders.

use std::cell::LazyCell;

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::{
    Material, MaterialParams, PipelineParams, ShaderSource, UniformDesc, UniformType, load_material,
};

use crate::view::palette::UnlitColours;

/// All but `ground` and `blueprint` blend premultiplied colours. Each has one uniform: see `common.vert`.
pub struct Materials {
    pub ground: Material,
    pub blueprint: Material,
    pub plain: Material,
    pub sprite: Material,
    pub ripple: Material,
    pub danger: Material,
}

thread_local! {
    // Never dropped: macroquad panics if a material goes while a frame still uses it, or after the window.
    static MATERIALS: LazyCell<&'static Materials> = LazyCell::new(|| Box::leak(Box::new(Materials::compile())));
}

pub fn materials() -> &'static Materials {
    MATERIALS.with(|materials| **materials)
}

impl Materials {
    fn compile() -> Self {
        let over = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let over = Some(BlendState::new(Equation::Add, BlendFactor::One, over));

        Self {
            ground: material(include_str!("../shaders/ground.frag"), None, &["Light"]),
            blueprint: material(include_str!("../shaders/blueprint.frag"), None, &[]),
            plain: material(include_str!("../shaders/plain.frag"), over, &[]),
            sprite: material(include_str!("../shaders/sprite.frag"), over, &[]),
            ripple: material(include_str!("../shaders/ripple.frag"), over, &[]),
            danger: material(include_str!("../shaders/danger.frag"), over, &[]),
        }
    }
}

fn material(fragment: &str, color_blend: Option<BlendState>, textures: &[&str]) -> Material {
    let params = MaterialParams {
        pipeline_params: PipelineParams { color_blend, ..Default::default() },
        uniforms: vec![UniformDesc::new("Settings", UniformType::Float4)],
        textures: textures.iter().map(|&name| name.to_owned()).collect(),
    };
    let fragment = &(preamble() + fragment);
    let source = ShaderSource::Glsl { vertex: include_str!("../shaders/common.vert"), fragment };
    load_material(source, params).expect("the shaders are valid GLSL 100")
}

/// What every fragment shader starts with.
fn preamble() -> String {
    let UnlitColours { dark, floor, chalk } = UnlitColours::at(1.0);
    let tones = [("DARK", dark), ("FLOOR", floor), ("CHALK", chalk)]
        .map(|(name, tone)| format!("const vec3 {name} = vec3({:?}, {:?}, {:?});\n", tone.x, tone.y, tone.z));
    format!("#version 100\nprecision highp float;\n{}", tones.concat())
}
