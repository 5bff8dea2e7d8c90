#version 100
// `normal` and the position's z carry whatever each material needs, so that nothing breaks a batch.
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;

uniform mat4 Model;
uniform mat4 Projection;
// What holds for a whole frame. It is passed on, as the software renderer is slow to read a uniform for each pixel.
uniform vec4 Settings;

varying highp vec2 uv;
varying highp vec4 data;
varying highp vec2 extra;
varying highp vec4 settings;

void main() {
    gl_Position = Projection * Model * vec4(position.xy, 0.0, 1.0);
    uv = texcoord;
    data = normal;
    extra = vec2(position.z, color0.r / 255.0);
    settings = Settings;
}
