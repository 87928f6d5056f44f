#version 330 core
// Triangles that are already in their places. Each is seen only from in front of a plane.
layout(location = 0) in vec3 corner;
layout(location = 1) in vec4 front;
layout(location = 2) in vec4 faceColor;
layout(location = 3) in vec2 faceFinish;

uniform mat4 projection;
uniform vec3 shift;
uniform vec4 eye; // Its w is 0 in a flat view, whose eye is only a direction.

out vec3 position;
out vec3 normal;
flat out vec4 paint;
flat out vec2 finish;

void main() {
    position = corner + shift;
    normal = vec3(0.0);
    paint = faceColor;
    finish = faceFinish;
    gl_Position = dot(front, eye) < -1e-4 ? vec4(0.0, 0.0, 2.0, 1.0) : projection * vec4(position, 1.0);
}
