#version 100
precision highp float;
// What `ground.frag` gives where there is no light, for less.
varying vec2 uv;
varying vec4 data;
uniform sampler2D Texture;
uniform vec3 Dark;
uniform vec3 Floor;
uniform vec3 Chalk;

void main() {
    gl_FragColor = vec4(Dark + Floor * data.z + Chalk * (texture2D(Texture, uv).a * data.w), 1.0);
}
