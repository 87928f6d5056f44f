#version 330 core
in float nearness;

uniform float darkness;

out vec4 color;

void main() {
    color = vec4(0.0, 0.0, 0.0, darkness * nearness * nearness);
}
