#version 330 core
layout(location = 0) in vec3 corner;
layout(location = 1) in vec4 cornerColor;

uniform mat4 projection;
uniform vec3 shift;

flat out vec4 paint;

void main() {
    paint = cornerColor;
    gl_Position = projection * vec4(corner + shift, 1.0);
}
