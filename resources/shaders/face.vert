#version 330 core
// Triangles that are already in their places. Each is seen only from in front of a plane.
layout(location = 0) in vec4 cornerAndTinting;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 front;
layout(location = 3) in vec4 faceColor;

uniform mat4 projection;
uniform vec3 shift;
uniform vec4 eye; // Its w is 0 in a flat view, whose eye is only a direction.

void paintSurface(vec3 position, vec3 normal, vec4 paint, vec2 finish);

void main() {
    vec3 corner = cornerAndTinting.xyz;
    vec3 seenSide = faceforward(normal, corner * eye.w - eye.xyz, normal);
    paintSurface(corner + shift, seenSide, faceColor, vec2(1.0, cornerAndTinting.w));
    gl_Position = dot(front, eye) < -1e-4 ? vec4(0.0, 0.0, 2.0, 1.0) : projection * vec4(corner + shift, 1.0);
}
