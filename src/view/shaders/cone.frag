// From the guard's eyes, in tiles.
varying vec2 uv;
varying vec4 data;
// x: how far the guard sees the burglar in the present light. y: how strong the fill is.
varying vec2 extra;
// xyz: how far the guard sees a hidden burglar, one lit by the glow, and one in house light. w: pixels per tile.
varying vec4 settings;

void main() {
    float dist = length(uv);
    vec3 within = settings.xyz - dist;
    vec3 inside = clamp(within * settings.w + 0.5, 0.0, 1.0);
    // Each zone is brightest toward its own edge, so the three read as steps.
    vec3 rims = inside * clamp(1.0 - within * vec3(1.2, 1.0, 1.0), 0.0, 1.0);
    vec3 lines = clamp(1.5 - abs(within) * settings.w, 0.0, 1.0);
    // The farthest zone is striped: there the guard sees only what the house lights.
    float stripe = clamp((abs(fract(dist * 3.0) - 0.5) - 0.3) * (settings.w / 3.0) + 0.5, 0.0, 1.0);
    float fill = dot(inside, vec3(0.11, 0.045, 0.025)) + 0.05 * stripe * (inside.z - inside.y);
    float emphasis = mix(0.6, 1.0, step((dist - extra.x) * settings.w, 2.0));
    fill += dot(rims * rims, vec3(0.12, 0.12, 0.05));
    // The fill is a deeper colour and hides more than it adds: so it is not grey on the blue dark, and shows on a bright floor.
    vec4 deep = vec4(data.rgb * data.rgb / max(data.a, 0.01) * 1.15, data.a * 1.7);
    gl_FragColor = (deep * (fill * extra.y) + data * dot(lines, vec3(0.7, 0.6, 0.45))) * (emphasis * min(dist * 1.5, 1.0));
}
