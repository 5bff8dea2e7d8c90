varying vec4 data;

void main() {
    gl_FragColor = data;
}
