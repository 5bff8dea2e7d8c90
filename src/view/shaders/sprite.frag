varying vec2 uv;
varying vec4 data;
uniform sampler2D Texture;

void main() {
    gl_FragColor = texture2D(Texture, uv) * data;
}
