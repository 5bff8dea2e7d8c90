#version 100
precision highp float;
varying vec2 uv;
// xy: the place in the light map. z: how well the floor is remembered. w: how well its chalk lines are.
varying vec4 data;

// A cell's colours, with its chalk lines as alpha.
uniform sampler2D Texture;
// The light's colour, with how far it drowns the blueprint as alpha.
uniform sampler2D Light;
uniform vec3 Dark;
uniform vec3 Floor;
uniform vec3 Chalk;
// x: what a full light texel stands for. y: how much colour is washed out.
uniform vec2 Tone;

// Light shows a little on the blackest tile, as it would in dusty air.
const float HAZE = 0.055;

void main() {
    vec4 art = texture2D(Texture, uv);
    vec4 light = texture2D(Light, data.xy);
    // Green or blue light would turn a red rug to mud, so the colder it is, the more it shows shades alone.
    float cold = max(light.g, light.b);
    float coldness = max(cold - light.r, 0.0) / (cold + 0.02);
    vec3 colour = mix(art.rgb, vec3(dot(art.rgb, vec3(0.42, 0.46, 0.12))), max(Tone.y, min(1.15 * coldness, 0.8)));
    vec3 blueprint = Floor * data.z + Chalk * (art.a * data.w);
    vec3 lit = (colour + HAZE) * light.rgb * Tone.x;
    // Pale things in strong light are held back, so that they keep their pattern and people stand out on them.
    lit *= 1.18 - 0.22 * min(max(lit.r, lit.g), 1.4);
    gl_FragColor = vec4(Dark + blueprint * (1.0 - light.a) + lit, 1.0);
}
