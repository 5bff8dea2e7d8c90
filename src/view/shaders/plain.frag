#version 100
precision highp float;
varying vec4 data;

void main() {
    gl_FragColor = data;
}
