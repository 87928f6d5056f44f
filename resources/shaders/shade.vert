#version 330 core
layout(location = 0) in vec4 cornerAndNearness; // w is 1 in the corner that is shaded, and 0 where the shade ends.
layout(location = 1) in vec4 front;

uniform mat4 projection;
uniform vec3 shift;
uniform vec4 eye;

out float nearness;

void main() {
    nearness = cornerAndNearness.w;
    gl_Position =
        dot(front, eye) < -1e-4 ? vec4(0.0, 0.0, 2.0, 1.0) : projection * vec4(cornerAndNearness.xyz + shift, 1.0);
}
