varying vec2 uv;
// xy: the place in the light map. z: how strongly the explored floor shows. w: how strongly its chalk lines do.
varying vec4 data;
// x: the player's brightness. y: what a full light texel stands for.
varying vec4 settings;

// The cells' colours, with their chalk lines as alpha.
uniform sampler2D Texture;
// The light's colour, with how far it washes out theirs as alpha.
uniform sampler2D Light;

// Light shows a little on the blackest tile, as it would in dusty air.
const float HAZE = 0.055;
// The light, summed over its colours, at which the blueprint is hidden.
const float BLUEPRINT_CUTOFF = 0.48;

void main() {
    vec4 art = texture2D(Texture, uv);
    vec4 light = texture2D(Light, data.xy);
    vec3 colour = mix(art.rgb, vec3(dot(art.rgb, vec3(0.42, 0.46, 0.12))), light.a);
    vec3 lit = (colour + HAZE) * light.rgb * settings.y;
    // Green light hangs in the air, and so stays green over a brown floor.
    lit += vec3(0.0, 0.13, 0.12) * max(light.g - max(light.r, light.b * 0.8), 0.0) * 3.0;
    // Pale things in strong light are held back, so that they keep their pattern and people stand out on them.
    lit *= 1.18 - 0.22 * min(max(lit.r, lit.g), 1.4);
    vec3 blueprint = FLOOR * data.z + CHALK * (art.a * data.w);
    float blueprint_alpha = max(1.0 - (light.r + light.g + light.b) / BLUEPRINT_CUTOFF, 0.0);
    gl_FragColor = vec4(DARK * settings.x + blueprint * blueprint_alpha + lit, 1.0);
}
