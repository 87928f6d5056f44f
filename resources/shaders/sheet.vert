#version 330 core
layout(location = 0) in vec3 corner;
layout(location = 1) in vec4 cornerColor;

uniform mat4 projection;

flat out vec4 paint;

void main() {
    paint = cornerColor;
    // Drawn a little toward the eye, so that it wins against the floor that it lies on.
    gl_Position = projection * vec4(corner * 0.998, 1.0);
}
