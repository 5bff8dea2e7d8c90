// What `ground.frag` gives where there is no light, for less.
varying vec2 uv;
varying vec4 data;
varying vec4 settings;
uniform sampler2D Texture;

void main() {
    gl_FragColor = vec4(DARK * settings.x + FLOOR * data.z + CHALK * (texture2D(Texture, uv).a * data.w), 1.0);
}
