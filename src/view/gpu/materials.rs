//! The shaders.

use std::cell::LazyCell;

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::{
    Material, MaterialParams, PipelineParams, ShaderSource, UniformDesc, UniformType, load_material,
};

/// All but `ground` and `blueprint` blend premultiplied colours.
pub struct Materials {
    pub ground: Material,
    pub blueprint: Material,
    pub plain: Material,
    pub sprite: Material,
    pub ripple: Material,
    pub cone: Material,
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
        use UniformType::{Float1, Float2, Float3};
        let over = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let over = Some(BlendState::new(Equation::Add, BlendFactor::One, over));

        let tones = [("Dark", Float3), ("Floor", Float3), ("Chalk", Float3), ("Tone", Float2)];
        Self {
            ground: material(include_str!("../shaders/ground.frag"), None, &tones, &["Light"]),
            blueprint: material(include_str!("../shaders/blueprint.frag"), None, &tones[..3], &[]),
            plain: material(include_str!("../shaders/plain.frag"), over, &[], &[]),
            sprite: material(include_str!("../shaders/sprite.frag"), over, &[], &[]),
            ripple: material(include_str!("../shaders/ripple.frag"), over, &[("Pixel", Float1)], &[]),
            cone: material(
                include_str!("../shaders/cone.frag"),
                over,
                &[("Zones", Float3), ("Pixel", Float1)],
                &[],
            ),
        }
    }
}

fn material(
    fragment: &str,
    color_blend: Option<BlendState>,
    uniforms: &[(&str, UniformType)],
    textures: &[&str],
) -> Material {
    let params = MaterialParams {
        pipeline_params: PipelineParams { color_blend, ..Default::default() },
        uniforms: uniforms.iter().map(|&(name, kind)| UniformDesc::new(name, kind)).collect(),
        textures: textures.iter().map(|&name| name.to_owned()).collect(),
    };
    let source = ShaderSource::Glsl { vertex: include_str!("../shaders/common.vert"), fragment };
    load_material(source, params).expect("the shaders are valid GLSL 100")
}
