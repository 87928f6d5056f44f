#version 330 core
// The ends of lines that are one pixel wide, and not smoothed.
layout(location = 0) in vec3 end;
layout(location = 1) in vec4 lineColor;
layout(location = 2) in vec4 front;

uniform mat4 projection;
uniform vec3 shift;
uniform vec4 eye;

flat out vec4 paint;

void main() {
    paint = lineColor;
    gl_Position = dot(front, eye) < -1e-4 ? vec4(0.0, 0.0, 2.0, 1.0) : projection * vec4(end + shift, 1.0);
}
