// From where the noise was made, in tiles.
varying vec2 uv;
varying vec4 data;
// x: the way round, less the straight line and less the front's radius. y: the wake's length over 2 tiles.
varying vec2 extra;
// x: pixels per tile.
varying vec4 settings;

float line(float dist, float half_width) {
    return clamp((half_width - abs(dist)) * settings.x + 0.5, 0.0, 1.0);
}

void main() {
    float behind = -(length(uv) + extra.x);
    float wake = extra.y * 2.0;
    float left = clamp(1.0 - behind / wake, 0.0, 1.0) * step(0.0, behind);
    float echoes = 0.45 * line(behind - wake * 0.3, 0.018) + 0.2 * line(behind - wake * 0.62, 0.014);
    // Far from its source a quiet noise is a soft band: a bare line there would be taken for a wall or a cone.
    float soft = smoothstep(1.5, 4.0, length(uv)) * (1.0 - smoothstep(0.6, 1.2, wake));
    float front = line(behind, 0.014 + 0.011 * wake) * (1.0 - 0.7 * soft);
    float bloom = 0.3 * wake * max(1.0 - abs(behind) * 6.0, 0.0) * max(1.0 - abs(behind) * 6.0, 0.0);
    gl_FragColor = data * min(front + bloom + echoes * step(0.5, wake) + (0.24 + 0.3 * soft) * left * left, 1.0);
}
