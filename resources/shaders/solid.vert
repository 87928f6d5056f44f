#version 330 core
// One unit mesh for each shape, placed and stretched for each instance.
layout(location = 0) in vec3 corner;
layout(location = 1) in vec4 normalAndEnd; // w says which end of a capsule the vertex is on, and is 0 for other shapes.
layout(location = 2) in vec4 centerAndCeiling;
layout(location = 3) in mat3x4 axesAndHalves;
layout(location = 6) in vec4 bodyColor;
layout(location = 7) in vec4 finishAndKerb;
layout(location = 8) in vec4 front;

uniform mat4 projection;
uniform vec3 shift; // To where positions are measured from the eye.
uniform vec4 eye; // Its w is 0 in a flat view, whose eye is only a direction.
uniform bool seeThrough;

void paintSurface(vec3 position, vec3 normal, vec4 paint, vec2 finish);

void main() {
    mat3 axes = mat3(axesAndHalves);
    vec3 halves = transpose(axesAndHalves)[3];
    float end = normalAndEnd.w;
    vec3 local = end == 0.0 ? corner * halves : corner * halves.x + vec3(0.0, end * (halves.y - halves.x), 0.0);
    vec3 placed = centerAndCeiling.xyz + axes * local;
    paintSurface(placed + shift, axes * normalAndEnd.xyz, bodyColor, finishAndKerb.xy);
    float ceiling = dot(front, eye) < -1e-4 ? finishAndKerb.z : centerAndCeiling.w;
    gl_ClipDistance[0] = (bodyColor.a < 1.0) == seeThrough ? ceiling - placed.y : -1.0;
    gl_Position = projection * vec4(placed + shift, 1.0);
}
