varying vec2 uv;
// xy: the place on the floor, in tiles.
varying vec4 data;
// x: pixels per tile.
varying vec4 settings;

// r: the burglar would be seen here. g: the glow would be. b: the glow is.
uniform sampler2D Texture;

// Each tone hides some of the floor and adds its own colour, so that it reads on dark and on lit floor alike.
const vec4 SEEN = vec4(0.34, 0.03, 0.09, 0.44);
const vec4 SEEN_STRIPE = vec4(0.15, 0.02, 0.04, 0.1);
const vec4 SEEN_RIM = vec4(1.0, 0.36, 0.42, 1.0);
const vec4 WATCHED = vec4(0.075, 0.05, 0.17, 0.2);
const vec4 WATCHED_RIM = vec4(0.42, 0.36, 0.72, 0.7);
const vec4 FLARE = vec4(0.42, 0.85, 0.4, 0.5);

void main() {
    vec3 map = texture2D(Texture, uv).rgb;
    vec3 inside = clamp(map * 3.0 - 1.0, 0.0, 1.0);
    vec2 rim = clamp(1.25 - abs(map.rg - 0.5) * vec2(3.2, 4.5), 0.0, 1.0);
    float stripe = clamp((0.17 - abs(fract((data.x + data.y) * 2.0) - 0.5)) * settings.x * 0.35 + 0.5, 0.0, 1.0);
    vec4 tone = mix(WATCHED * inside.g, WATCHED_RIM, rim.y);
    tone = mix(tone, SEEN + SEEN_STRIPE * stripe, inside.r);
    tone = mix(tone, FLARE, inside.b * (0.3 + 0.35 * stripe));
    gl_FragColor = mix(tone, SEEN_RIM, rim.x * 0.9);
}
