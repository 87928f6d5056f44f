#version 330 core
// One unit mesh for each shape, placed and stretched for each instance. Positions are from the camera's eye.
layout(location = 0) in vec3 corner;
layout(location = 1) in vec4 normalAndEnd; // w says which end of a capsule the vertex is on, and is 0 for other shapes.
layout(location = 2) in vec3 center;
layout(location = 3) in mat3 axes;
layout(location = 6) in vec3 halves;
layout(location = 7) in vec4 colorAndRuling;

uniform mat4 projection;

out vec3 position;
out vec3 normal;
flat out vec4 paint;

void main() {
    float end = normalAndEnd.w;
    vec3 local = end == 0.0 ? corner * halves : corner * halves.x + vec3(0.0, end * (halves.y - halves.x), 0.0);
    position = center + axes * local;
    normal = axes * normalAndEnd.xyz;
    paint = colorAndRuling;
    gl_Position = projection * vec4(position, 1.0);
}
